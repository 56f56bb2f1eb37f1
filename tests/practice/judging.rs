//! Every possible answer is judged as a brute force would judge it.

use std::collections::HashSet;

use fastrand::Rng;
use nimlab::lesson::widgets::Tone;
use nimlab::lesson::widgets::exercises::{BuildPosition, BuildSet, FindMove, Number, Predict};
use nimlab::lesson::widgets::graphs::{Label, LabelGraph, ThreePartTest};
use nimlab::theory::{Outcome, Position, Work};

use crate::lesson::widgets::build;
use crate::theory::brute::{Brute, Rules, Sum, line, options, random_sum, sequence};

/// Seeded sums of any games, half of them in misère play.
fn cases() -> impl Iterator<Item = (Sum, bool)> {
    (0..80).map(|seed| (random_sum(&mut Rng::with_seed(seed), 2), seed % 2 == 1))
}

/// A position of the same games as `like`, as the brute force knows it.
fn as_sum(like: &Sum, position: &Position) -> Sum {
    let numbers = |index: usize| {
        let term = &position.terms[index];
        let words: Vec<String> = term.parts.iter().map(|part| term.game.notation(part)).collect();
        words.join(" ").split_whitespace().map(|word| word.parse().unwrap()).collect()
    };
    like.iter().enumerate().map(|(index, (rules, _))| (rules.clone(), numbers(index))).collect()
}

fn judge(exercise: &Number, guess: u64) -> (bool, String) {
    let mut trial = exercise.clone();
    trial.typed = guess.to_string();
    trial.submit();
    if trial.marking.is_wrong() {
        // Only a second miss is explained.
        trial.submit();
    }
    let feedback = trial.marking.feedback.unwrap();
    assert_ne!(feedback.tone, Tone::Plain, "{}", feedback.words);
    (feedback.tone == Tone::Good, feedback.words.to_string())
}

#[test]
fn every_winning_move_is_accepted_and_every_other_is_answered() {
    let mut brute = Brute::default();
    for (sum, misere) in cases() {
        let exercise = build(FindMove::build, &format!("position = '{}'\nnone = true", line(&sum, misere)));
        let position = exercise.asked.position();
        for chosen in position.moves(100, &Work::default()).unwrap() {
            let wins = !brute.mover_wins(&as_sum(&sum, &position.after(&chosen)), misere);
            let mut trial = exercise.clone();
            trial.play(chosen);
            assert_eq!((trial.marking.solved, trial.marking.is_wrong()), (wins, !wins), "{position}");
            let end = as_sum(&sum, &trial.replay.0.last().unwrap().1);
            assert!(!brute.mover_wins(&end, misere) || options(&end).is_empty(), "{position}");
        }
        let mut trial = exercise.clone();
        trial.deny();
        assert_eq!(trial.marking.solved, options(&sum).iter().all(|next| brute.mover_wins(next, misere)));
    }
}

#[test]
fn a_missed_prediction_comes_back_with_another_position() {
    let (mut brute, mut wins, mut rounds) = (Brute::default(), 0, 0);
    for (sum, misere) in cases().filter(|(sum, _)| sum.len() == 1 && !options(sum).is_empty()) {
        let mut exercise = build(Predict::build, &format!("position = '{}'", line(&sum, misere)));
        for _ in 0..3 {
            let asked = exercise.asked.position().clone();
            let truth = brute.mover_wins(&as_sum(&sum, &asked), misere);
            exercise.answer(!truth);
            exercise.answer(truth);
            assert!(exercise.marking.is_wrong() && !exercise.marking.solved, "{asked}");
            exercise.next_position();
            assert_ne!(*exercise.asked.position(), asked);
            (wins, rounds) = (wins + usize::from(exercise.truth()), rounds + 1);
        }
        exercise.answer(brute.mover_wins(&as_sum(&sum, exercise.asked.position()), misere));
        assert!(exercise.marking.solved);
    }
    assert!((rounds / 3..=2 * rounds / 3).contains(&wins), "{wins} of {rounds} new positions are N");
}

#[test]
fn a_wrong_value_is_reached_by_a_move_or_has_a_smaller_one_missing() {
    let mut brute = Brute::default();
    for (sum, _) in cases() {
        let exercise = build(Number::build, &format!("value = '{}'", line(&sum, false)));
        let value = brute.value(&sum);
        let reached: HashSet<u64> = options(&sum).iter().map(|next| brute.value(next)).collect();
        for guess in 0..value + 4 {
            let (is_right, words) = judge(&exercise, guess);
            assert_eq!(is_right, guess == value, "{words}");
            assert_eq!(words.contains(&format!("So {guess} is taken")), reached.contains(&guess), "{words}");
            assert_eq!(
                words.contains(&format!("No move reaches the value {value}.")),
                !is_right && !reached.contains(&guess)
            );
        }
    }
}

#[test]
fn winning_moves_are_counted() {
    let mut brute = Brute::default();
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let (sum, misere) = (vec![(Rules::Nim, (0..3).map(|_| rng.u64(..6)).collect())], rng.bool());
        let exercise = build(Number::build, &format!("winning_moves = '{}'", line(&sum, misere)));
        let count = options(&sum).iter().filter(|next| !brute.mover_wins(next, misere)).count() as u64;
        (0..5).for_each(|guess| assert_eq!(judge(&exercise, guess).0, guess == count, "{sum:?}"));
    }
}

#[test]
fn only_the_least_period_and_its_first_start_are_accepted() {
    for amounts in [vec![1, 2, 3], vec![2, 5], vec![2, 4, 7], vec![1, 6, 9], vec![4]] {
        let rules = Rules::Subtract(amounts);
        let values = sequence(&rules, 400);
        let repeats =
            |start: usize, length: usize| (start..300).all(|pile| values[pile] == values[pile + length]);
        let length = (1..).find(|&length| repeats(200, length)).unwrap();
        let start = (0..).find(|&start| repeats(start, length)).unwrap();
        let mut exercise = build(Number::build, &format!("period = '{}'\nstart = true", rules.name()));
        for answer in [length as u64, start as u64] {
            for guess in (0..40).chain([10_u64.pow(18)]) {
                assert_eq!(judge(&exercise, guess).0, guess == answer, "{rules:?}");
            }
            exercise.typed = answer.to_string();
            exercise.submit();
        }
        assert!(exercise.marking.solved);
    }
}

#[test]
fn the_usual_mistakes_are_named() {
    for (keys, guess, refutation) in [
        ("mex = [1]", 2, "so is 0, which is smaller"),
        ("mex = [1]", 1, "1 is in the set"),
        ("nim_sum = [3, 6]", 9, "XOR does not carry"),
        ("nim_sum = [3, 6]", 7, "column worth 2 the count of ones is 2"),
        ("value = 'subtract:2,5 4'", 2, "No move reaches the value 0"),
        ("value = 'subtract:1-3 1 5'", 4, "XOR of the sizes"),
        ("period = 'subtract:2,5'", 14, "shorter equal blocks"),
        ("period = 'subtract:2,5'", 4, "sg(1) = 0, but sg(5) = 2"),
    ] {
        let (is_right, words) = judge(&build(Number::build, keys), guess);
        assert!(!is_right && words.contains(refutation), "{keys}: {words}");
    }
}

#[test]
fn a_built_position_is_accepted_exactly_when_it_meets_the_goal() {
    type Test = fn(&mut Brute, &Sum) -> bool;
    fn wins(brute: &mut Brute, sum: &Sum) -> Vec<Sum> {
        options(sum).into_iter().filter(|next| brute.value(next) == 0).collect()
    }
    fn alone(brute: &mut Brute, sum: &Sum, pile: usize) -> u64 {
        brute.value(&vec![(sum[0].0.clone(), vec![sum[0].1[pile]])])
    }
    let goals: [(&str, Test); 8] = [
        ("outcome = 'P', distinct = true", |brute, sum| brute.value(sum) == 0 && sum[0].1[0] != sum[0].1[1]),
        ("value = 3, least = 3, most = 8", |brute, sum| {
            brute.value(sum) == 3 && sum[0].1.iter().all(|n| (3..=8).contains(n))
        }),
        ("winning_moves = [2, 3], total = 9", |brute, sum| {
            wins(brute, sum).len() > 1 && sum[0].1.iter().sum::<u64>() == 9
        }),
        ("misere_differs = true", |brute, sum| brute.mover_wins(sum, true) != brute.mover_wins(sum, false)),
        ("outcome = 'N', xor_zero = false, each = 'N'", |brute, sum| {
            brute.value(sum) != 0 && (0..2).all(|pile| alone(brute, sum, pile) != 0)
        }),
        ("raises = true", |brute, sum| {
            wins(brute, sum)
                .iter()
                .any(|next| (0..2).any(|pile| alone(brute, next, pile) > alone(brute, sum, pile)))
        }),
        ("outcome = 'N', largest_wins = false", |brute, sum| {
            let largest = |next: &Sum| {
                (0..2).any(|pile| next[0].1[pile] < sum[0].1[pile] && sum[0].1[pile] >= sum[0].1[1 - pile])
            };
            brute.value(sum) != 0 && !wins(brute, sum).iter().any(largest)
        }),
        ("value = 0, xor_zero = true", |_, sum| sum[0].1[0] == sum[0].1[1]),
    ];
    let (mut brute, rules) = (Brute::default(), Rules::Subtract(vec![2, 5]));
    for (goal, meets) in goals {
        let exercise = build(
            BuildPosition::build,
            &format!("position = 'subtract:2,5 1'\ngoal = {{ piles = 2, {goal} }}"),
        );
        let like = vec![(rules.clone(), Vec::new())];
        assert!(meets(&mut brute, &as_sum(&like, exercise.example.as_ref().expect(goal))), "{goal}");
        for (a, b) in (0..11).flat_map(|a| (0..11).map(move |b| (a, b))) {
            let mut trial = exercise.clone();
            assert!(trial.type_numbers(0, &format!("{a} {b}")));
            trial.accept(trial.inspection().run(&Work::default()).unwrap());
            assert_eq!(
                trial.marking.solved,
                meets(&mut brute, &vec![(rules.clone(), vec![a, b])]),
                "{goal}: {a} {b}"
            );
        }
    }
}

#[test]
fn every_set_with_the_mex_is_accepted() {
    let exercise = build(BuildSet::build, "mex = 2\nsize = [3, 4]\nwith = [5]\nmost = 6");
    for bits in 0..1_u32 << 7 {
        let mut trial = exercise.clone();
        (0..7).filter(|number| bits >> number & 1 == 1).for_each(|number| trial.toggle(number));
        trial.submit();
        assert_eq!(trial.marking.solved, bits & 0b100111 == 0b100011 && bits.count_ones() <= 4, "{bits:b}");
    }
}

#[test]
fn only_the_p_positions_pass_the_three_part_test_and_labels_agree() {
    let mut brute = Brute::default();
    for seed in 0..24 {
        let mut rng = Rng::with_seed(seed);
        let edges = (0..6).flat_map(|from| (0..from).map(move |to| (from, to))).filter(|_| rng.bool());
        let (rules, misere) = (Rules::Graph(edges.collect()), seed % 2 == 1);
        let keys = format!("position = '{}'", line(&vec![(rules.clone(), Vec::new())], misere));
        let (mut test, labelling) = (build(ThreePartTest::build, &keys), build(LabelGraph::build, &keys));
        let token = |node: usize| vec![(rules.clone(), vec![test.chart.name(node).parse().unwrap()])];
        // Node 0 has no move, so the brute force may drop a token on it.
        let lost: Vec<bool> = (0..6).map(|node| !brute.mover_wins(&token(node), misere)).collect();
        for bits in 0..1 << 6 {
            test.members = (0..6).map(|node| bits >> node & 1 == 1).collect();
            assert_eq!(test.passes(), test.members == lost, "{keys}");
        }
        for (node, guess) in (0..6).flat_map(|node| [(node, Outcome::P), (node, Outcome::N)]) {
            let mut trial = labelling.clone();
            trial.select(node);
            trial.answer(Label::Outcome(guess));
            assert_eq!(trial.labelled[node], lost[node] == (guess == Outcome::P), "{keys}");
            let shown = trial.refutation.map(|reason| reason.targets).unwrap_or_default();
            assert!(shown.iter().all(|&target| lost[target] != lost[node]), "{keys}");
        }
    }
}
