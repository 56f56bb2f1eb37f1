//! Nim in disguise, held against searches that know only how the coins and pawns move.

use std::collections::{BTreeSet, HashMap};

use nimlab::theory::{Outcome, Part, Work};

use super::{position, refusal, solve};

fn listed(numbers: &[u64]) -> String {
    format!("{numbers:?}").replace(' ', "")
}

/// What the product's moves leave, each as its numbers.
fn options(line: &str) -> BTreeSet<Vec<u64>> {
    let (start, work) = (position(line), Work::default());
    let moves = start.moves(1000, &work).unwrap();
    assert!(moves.iter().all(|chosen| start.allows(chosen, &work).unwrap()), "{line}");
    moves
        .iter()
        .map(|chosen| start.after(chosen).terms[0].parts.iter().flat_map(Part::sizes).collect())
        .collect()
}

fn value(
    state: &[u64],
    moves: &dyn Fn(&[u64]) -> BTreeSet<Vec<u64>>,
    known: &mut HashMap<Vec<u64>, u64>,
) -> u64 {
    if let Some(&value) = known.get(state) {
        return value;
    }
    let seen: Vec<u64> = moves(state).iter().map(|next| value(next, moves, known)).collect();
    let mex = (0..).find(|candidate| !seen.contains(candidate)).unwrap();
    known.insert(state.to_vec(), mex);
    mex
}

fn with(state: &[u64], at: usize, number: u64) -> Vec<u64> {
    [&state[..at], &[number], &state[at + 1..]].concat()
}

#[test]
fn nimble_and_sliding_coins_follow_their_rules() {
    let slides = |coins: &[u64], passes: bool| -> BTreeSet<Vec<u64>> {
        let all = (0..coins.len()).flat_map(|at| (0..coins[at]).map(move |square| with(coins, at, square)));
        all.filter(|next| passes || next.is_sorted_by(|a, b| a < b)).collect()
    };
    let (mut sliding, mut nimble) = (HashMap::new(), HashMap::new());
    for held in 1..512_u32 {
        let coins: Vec<u64> = (0..9).filter(|square| held >> square & 1 == 1).collect();
        let line = format!("sliding {}", listed(&coins));
        assert_eq!(options(&line), slides(&coins, false), "{line}");
        let solution = solve(&line);
        assert_eq!(
            solution.grundy,
            Some(value(&coins, &|coins| slides(coins, false), &mut sliding)),
            "{line}"
        );
        let wins = slides(&coins, false).into_iter().filter(|next| sliding[next] == 0);
        assert_eq!(solution.winning_moves.len(), wins.count(), "{line}");
        if coins.len() <= 3 {
            let line = coins.iter().fold("nimble".to_owned(), |line, coin| format!("{line} {coin}"));
            assert_eq!(options(&line), slides(&coins, true), "{line}");
            assert_eq!(solve(&line).grundy, Some(value(&coins, &|coins| slides(coins, true), &mut nimble)));
        }
    }
}

/// Play has cycles, so the outcomes are found backwards from the ends, which also shows that none is a draw.
#[test]
fn northcotts_game_is_won_as_a_backward_search_says() {
    let rows: Vec<[u64; 2]> = (0..12).flat_map(|right| (0..right).map(move |left| [left, right])).collect();
    let boards = rows.iter().flat_map(|a| rows.iter().map(move |b| [*a, *b].concat()));
    let states: Vec<Vec<u64>> =
        boards.flat_map(|board| [0, 1].map(|side| [&[side], &board[..]].concat())).collect();
    let moves = |state: &Vec<u64>| -> BTreeSet<Vec<u64>> {
        let own = [1, 3].map(|at| at + state[0] as usize);
        let slid = own.into_iter().flat_map(|at| (0..12).map(move |square| with(state, at, square)));
        let legal = slid.filter(|next| next != state && next[1] < next[2] && next[3] < next[4]);
        legal.map(|next| with(&next, 0, 1 - state[0])).collect()
    };
    let mut open: Vec<_> = states.iter().map(|state| (state, moves(state))).collect();
    let mut wins: HashMap<&Vec<u64>, bool> = HashMap::new();
    while !open.is_empty() {
        let before = open.len();
        open.retain(|(state, next)| {
            let is_won = next.iter().any(|next| wins.get(next) == Some(&false));
            let is_known = is_won || next.iter().all(|next| wins.contains_key(next));
            wins.extend(is_known.then_some((*state, is_won)));
            !is_known
        });
        assert!(open.len() < before, "{:?} is a draw", open[0].0);
    }
    for state in states.iter().step_by(7) {
        let line = format!("northcott {}", listed(state));
        let solution = solve(&line);
        assert_eq!(solution.outcome == Outcome::N, wins[state], "{line}");
        assert_eq!(options(&line), moves(state), "{line}");
        assert_eq!(
            solution.winning_moves.len(),
            moves(state).iter().filter(|next| !wins[next]).count(),
            "{line}"
        );
    }
}

#[test]
fn a_pawn_of_dawsons_chess_puts_its_neighbours_out_of_play() {
    let pushes = |free: &[u64]| -> BTreeSet<Vec<u64>> {
        free.iter()
            .map(|pushed| free.iter().copied().filter(|other| other.abs_diff(*pushed) > 1).collect())
            .collect()
    };
    let mut known = HashMap::new();
    for columns in 0..=14 {
        let expected = value(&Vec::from_iter(0..columns), &pushes, &mut known);
        assert_eq!(solve(&format!("dawson {columns}")).grundy, Some(expected), "{columns}");
    }
}

#[test]
fn a_board_that_cannot_be_is_refused() {
    for line in ["sliding 1 4", "sliding [4,1]", "sliding [2,2]", "sliding [-1,3]"] {
        assert!(refusal(line).contains("sliding [1,4,6,10]"), "{line}");
    }
    for line in [
        "northcott 1 5",
        "northcott [1,5]",
        "northcott [2,1,5]",
        "northcott [0,5,1]",
        "northcott [0,1,12]",
        "northcott []",
    ] {
        assert!(refusal(line).contains("northcott [0,1,5,2,8]"), "{line}");
    }
}
