//! Choosing a move by its numbers.

use std::collections::{BTreeSet, HashSet};

use nimlab::games::staircase::{FromStep, Staircase};
use nimlab::play::words;
use nimlab::theory::{Aim, Choices, Direction, Part, Position, Remainder, Work};

use super::position;

fn small_positions() -> Vec<Position> {
    let piles =
        ["nim", "subtract:2,5,6", "split", "kayles", "grundy", "octal:4.3", "octal:0.137", "octal:0.0426"];
    let piles = piles.into_iter().flat_map(|game| (0..11).map(move |size| format!("{game} {size}")));
    let pairs = ["euclid", "wythoff", "staircase"]
        .into_iter()
        .flat_map(|game| (0..49).map(move |at| format!("{game} {} {}", at / 7, at % 7)));
    piles.chain(pairs).map(|text| position(&text)).collect()
}

fn sorted(mut leaves: Remainder) -> Remainder {
    leaves.sort();
    leaves
}

fn choices(position: &Position) -> Vec<Choices<'_>> {
    let (_, game, part) = position.parts().next().unwrap();
    let own = Choices::new(&**game, part);
    let steps = [&FromStep(0), &FromStep(1)].map(|picker| Choices { picker, ..own });
    if game.is::<Staircase>() { steps.into() } else { vec![own] }
}

#[test]
fn the_arrow_keys_reach_every_move_and_nothing_else() {
    for position in small_positions() {
        let mut reached = BTreeSet::new();
        for choices in choices(&position) {
            let (mut seen, mut waiting) = (HashSet::new(), Vec::from_iter(choices.first()));
            while let Some(aim) = waiting.pop() {
                if seen.insert(aim) {
                    reached.insert(sorted(choices.leaves(aim).unwrap()));
                    waiting.extend(
                        [Direction::Left, Direction::Right, Direction::Up, Direction::Down]
                            .map(|arrow| choices.nudge(aim, arrow)),
                    );
                }
            }
        }
        let moves = position.moves(1000, &Work::default()).unwrap();
        assert_eq!(reached, moves.into_iter().map(|chosen| sorted(chosen.leaves)).collect(), "in {position}");
    }
}

#[test]
fn every_move_has_an_aim_that_makes_it() {
    for position in small_positions() {
        for chosen in position.moves(1000, &Work::default()).unwrap() {
            let made =
                |choices: &Choices<'_>| choices.leaves(choices.picker.aim_of(choices.part, &chosen.leaves)?);
            assert_eq!(
                choices(&position).iter().filter_map(made).collect::<Vec<_>>(),
                [chosen.leaves],
                "in {position}"
            );
        }
    }
}

#[test]
fn any_numbers_in_the_form_give_a_legal_move_or_none() {
    const MOST: u64 = 10_u64.pow(18);
    let games =
        ["nim 1e18", "subtract:2,1e18 1e18", "split 1e18", "kayles 1e18", "grundy 1e18", "euclid 1e18 1"];
    let numbers = [0, 1, 2, MOST / 2, MOST - 1, MOST];
    for position in games.into_iter().chain(["wythoff 1e18 1e18", "staircase 0 1e18"]).map(position) {
        let choices = choices(&position).pop().unwrap();
        let aims = numbers.into_iter().flat_map(|first| numbers.map(|second| Aim(first, second)));
        for leaves in aims.filter_map(|aim| choices.leaves(aim)) {
            assert!(choices.game.allows(choices.part, &leaves, &Work::default()).unwrap(), "in {position}");
        }
        for share in [-0.1, 0.0, 0.5, 1.0, 1.1] {
            assert!(choices.allows(choices.near(share).unwrap()), "{share} of {position}");
        }
    }
}

#[test]
fn moves_are_put_in_words() {
    let cases = [
        ("subtract:2,5 12", Part::pile(10).alone(), "Take 2", "12 → 10"),
        ("kayles 7", Part::two_piles(2, 4), "Take 1, leaving 2 and 4", "7 → 2 + 4"),
        ("grundy 7", Part::two_piles(3, 4), "Split into 3 and 4", "7 → 3 + 4"),
        ("split 3", Part::two_piles(2, 2), "Replace by 2 and 2", "3 → 2 + 2"),
        ("euclid 25 7", Part::pair(11, 7).alone(), "Subtract 2 × 7", "(25, 7) → (11, 7)"),
        ("wythoff 5 4", Part::pair(2, 1).alone(), "Take 3 from both", "(5, 4) → (2, 1)"),
        ("staircase 1 5", Part::list([3, 3]).alone(), "Move 2 down from step 2", "step 2: 5 → 3"),
        ("graph:{a>b} a", Part::pile(1).alone(), "Move to b", "a → b"),
    ];
    for (text, leaves, action, change) in cases {
        let position = position(text);
        let (_, game, was) = position.parts().next().unwrap();
        let wording = game.wording(was, &leaves);
        assert_eq!([wording.action.to_string(), wording.change.to_string()], [action, change]);
    }
}

#[test]
fn only_long_numbers_are_abridged() {
    let text = "第 123456789012 级：1000000000000000007 → 1234567890123";
    assert_eq!(words::abridged(text), "第 123456789012 级：1000…0007 → 1234…0123");
}
