//! Each game's shortcuts against its rules, and its answers at 10^18.

use std::collections::BTreeSet;

use fastrand::Rng;
use nimlab::games::wythoff::Wythoff;
use nimlab::theory::machine::{Memo, evaluate};
use nimlab::theory::{Outcome, Part, Remainder, Work, mex};

use super::brute::{Brute, Rules, sequence};
use super::{position, refusal, solve, winning_lines};

const LARGEST: u64 = 1_000_000_000_000_000_000;

fn numbers(leaves: &Remainder) -> Vec<u64> {
    leaves.iter().flat_map(Part::sizes).collect()
}

/// Holds the moves, the value, `moves_to` and `allows` of one game to its rules on each of `parts`.
fn hold_to_rules(rules: &Rules, parts: &[Vec<u64>]) {
    let (work, mut memo) = (Work::default().untimed(), Memo::default());
    let game = position(&rules.name()).terms[0].game.clone();
    let part_of = |numbers: &[u64]| match rules {
        Rules::Staircase | Rules::Euclid | Rules::Wythoff => Part::list(numbers.iter().copied()),
        _ => Part::pile(numbers[0]),
    };
    let mut earlier_moves: Vec<Remainder> = Vec::new();
    for start in parts {
        let (part, context) = (part_of(start), format!("{} {start:?}", rules.name()));
        let moves: Vec<Remainder> = game.moves(&part, &work).unwrap().collect();
        let legal: BTreeSet<Vec<u64>> = rules.options(start).into_iter().collect();
        assert_eq!(moves.iter().map(numbers).collect::<BTreeSet<_>>(), legal, "{context}");
        assert_eq!(moves.len(), legal.len(), "{context}");
        assert_eq!(
            game.slow_moves(&part, &work).unwrap().map(|left| numbers(&left)).collect::<BTreeSet<_>>(),
            legal
        );

        let value = game.value(&part, &work).unwrap();
        assert_eq!(value, evaluate(&*game, &part, &mut memo, &mut (), &work).unwrap(), "{context}");
        let left: Vec<u64> = moves.iter().map(|leaves| game.value_left(leaves, &work).unwrap()).collect();
        for target in 0..=left.iter().max().map_or(1, |largest| largest + 2) {
            let found: BTreeSet<Remainder> =
                game.moves_to(&part, target, &work).unwrap().map(Result::unwrap).collect();
            let expected = moves.iter().zip(&left).filter(|(_, left)| **left == target);
            assert_eq!(found, expected.map(|(leaves, _)| leaves.clone()).collect(), "{context} to {target}");
        }

        for leaves in moves.iter().chain(&earlier_moves).chain([&part.clone().alone()]) {
            let mut turned = numbers(leaves);
            if leaves.len() == 2 || (*rules == Rules::Euclid && start[0] == start[1]) {
                turned.reverse();
            }
            let is_legal = legal.contains(&numbers(leaves)) || legal.contains(&turned);
            assert_eq!(game.allows(&part, leaves, &work).unwrap(), is_legal, "{context} leaving {leaves:?}");
        }
        earlier_moves = moves;
    }
}

/// From the largest down, so that the moves of one are near misses for the next.
fn piles(last: u64) -> Vec<Vec<u64>> {
    (0..=last).rev().map(|size| vec![size]).collect()
}

fn pairs(last: u64) -> Vec<Vec<u64>> {
    (0..=last).rev().flat_map(|a| (0..=last).rev().map(move |b| vec![a, b])).collect()
}

#[test]
fn mex_is_the_least_missing_number() {
    assert_eq!([mex([]), mex([1]), mex([0, 0, 2]), mex([2, 1, 0]), mex(0..200)], [0, 0, 1, 3, 200]);
}

#[test]
fn shortcuts_of_piles_follow_the_rules() {
    let mut rng = Rng::with_seed(1);
    hold_to_rules(&Rules::Nim, &piles(20));
    hold_to_rules(&Rules::Split, &piles(35));
    hold_to_rules(&Rules::Grundy, &piles(80));
    hold_to_rules(&Rules::Octal(vec![0, 7, 7]), &[vec![400], vec![399]]);
    for _ in 0..15 {
        hold_to_rules(&Rules::random_subtraction(&mut rng, 12), &piles(110));
        hold_to_rules(
            &Rules::random_octal(&mut rng),
            &[vec![150], vec![149], vec![3], vec![2], vec![1], vec![0]],
        );
    }
}

#[test]
fn shortcuts_of_pairs_and_stairs_follow_the_rules() {
    let mut rng = Rng::with_seed(2);
    hold_to_rules(&Rules::Euclid, &pairs(70));
    hold_to_rules(&Rules::Wythoff, &pairs(14));
    hold_to_rules(&Rules::Wythoff, &[vec![70, 61]]);
    let stairs: Vec<Vec<u64>> =
        (0..120).map(|_| (0..rng.usize(1..=5)).map(|_| rng.u64(..=2)).collect()).collect();
    hold_to_rules(&Rules::Staircase, &stairs);
}

#[test]
fn split_values_match_the_textbook_table() {
    for (size, value) in sequence(&Rules::Split, 130).into_iter().enumerate() {
        assert_eq!(solve(&format!("split {size}")).grundy, Some(value.into()));
    }
}

#[test]
fn wythoff_moves_by_formula_are_those_of_the_search() {
    let (game, mut brute) = (position("wythoff").terms[0].game.clone(), Brute::default());
    for pair in pairs(30) {
        let found = game.winning_moves_alone(&Part::pair(pair[0], pair[1])).unwrap();
        let mut options = Rules::Wythoff.options(&pair);
        options.retain(|left| !brute.mover_wins(&vec![(Rules::Wythoff, left.clone())], false));
        assert_eq!(found.len(), options.len(), "{pair:?}");
        assert!(found.iter().all(|leaves| options.contains(&numbers(leaves))), "{pair:?}");
    }
}

#[test]
fn far_wythoff_pairs_are_exact() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let k = rng.u64(3000..LARGEST / 3);
        let (a, b) = Wythoff::losing_pair(k);
        // a = ⌊kφ⌋ exactly when x² − kx − k² changes sign between a and a + 1.
        let excess = |x: u64| i128::from(x) * (i128::from(x) - i128::from(k)) - i128::from(k).pow(2);
        assert!(excess(a) < 0 && excess(a + 1) > 0 && b == a + k);
        assert_eq!((Wythoff::partner(a), Wythoff::partner(b)), (b, a));
        assert_eq!(solve(&format!("wythoff {b} {a}")).outcome, Outcome::P);
        assert!(winning_lines(&format!("wythoff {} {}", a + 1, b + 1)).contains(&format!("wythoff {a} {b}")));
    }
    assert_eq!(solve("wythoff 1e18 1e17").grundy, None);
    assert!(refusal("wythoff 1e18 1e17 + nim 3").contains("limit"));
}

#[test]
fn at_the_largest_size_every_winning_move_is_legal_and_leaves_a_loss() {
    let (mut rng, work) = (Rng::with_seed(4), Work::default().untimed());
    for game in
        ["nim", "split", "euclid", "staircase", "subtract:2,4,7", "kayles", "octal:0.137", "misere nim"]
    {
        for _ in 0..8 {
            let [a, b] = [0; 2].map(|_| rng.u64(..=LARGEST / 2) >> rng.u32(..20));
            let start = position(&format!("{game} {a} {b} + nim {}", rng.u64(..4)));
            let solution = start.solve(&work).unwrap();
            assert_eq!(solution.winning_moves.is_empty(), solution.outcome == Outcome::P, "{start}");
            for winning in solution.winning_moves.iter().step_by(9) {
                assert!(start.allows(winning, &work).unwrap(), "{start}");
                assert_eq!(start.after(winning).solve(&work).unwrap().outcome, Outcome::P, "{start}");
            }
        }
    }
}

#[test]
fn the_list_of_winning_moves_is_capped_at_a_hundred() {
    let listed = |text| Some(solve(text)).map(|found| (found.winning_moves.len(), found.more_winning_moves));
    assert_eq!(listed("split 100"), Some((100, false)));
    assert_eq!(listed("split 101"), Some((100, true)));
    assert_eq!(listed("split 1e18"), Some((100, true)));
    assert_eq!(solve("split 1e18").grundy, Some(1_999_999_999_999_999_998));
}

#[test]
fn an_amount_may_be_far_larger_than_any_table() {
    assert_eq!(solve("subtract:1,1e18 5").grundy, Some(1));
    assert_eq!(solve("subtract:1e18 1e17").grundy, Some(0));
}

#[test]
fn a_deep_recursion_needs_no_deep_stack() {
    let game = position("subtract:1").terms[0].game.clone();
    assert_eq!(
        evaluate(&*game, &Part::pile(200_001), &mut Memo::default(), &mut (), &Work::default().untimed()),
        Ok(1)
    );
}

#[test]
fn wythoff_values_past_a_word_of_bits_are_the_mex_of_their_options() {
    let rows = nimlab::pair_table("wythoff", 200).unwrap();
    for (a, b) in (0..=200).flat_map(|a| (0..=200).map(move |b| (a, b))) {
        let mut is_option = [false; 401];
        let diagonal = (1..=a.min(b)).map(|take| rows[a - take][b - take]);
        let options = (0..a).map(|x| rows[x][b]).chain(rows[a][..b].iter().copied()).chain(diagonal);
        options.for_each(|value| is_option[value as usize] = true);
        assert_eq!(is_option.iter().position(|&met| !met), Some(rows[a][b] as usize), "({a}, {b})");
    }
}
