//! What is recorded.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use nimlab::ErrorKind;
use nimlab::games::registry::GAMES;
use nimlab::theory::machine::{Event, Memo, evaluate};
use nimlab::theory::trace::{Action, Approach, Trace};
use nimlab::theory::{Error, GameRef, Part, Work};
use nimlab::tracer::{Cell, Frame};

use super::{SMALL, random_line, recording, returns, small_recordings};
use crate::theory::{brute, position};

#[test]
fn the_calls_for_ten_stones_return_in_the_textbook_order() {
    let found = returns(&recording("subtract:2,5 10", Approach::Memo).trace);
    let expected = [(0, 0), (2, 1), (4, 0), (1, 0), (6, 1), (3, 1), (8, 0), (5, 2), (10, 1)];
    assert_eq!(found, expected.map(|(pile, value): (u64, u64)| (pile.to_string(), value)));
}

/// The textbook function, which notes its whole stack and memo at every step.
struct Textbook {
    game: GameRef,
    memo: HashMap<Part, u64>,
    stack: Vec<(Part, BTreeSet<u64>)>,
    states: Vec<State>,
}

type State = (Vec<(Part, Vec<u64>)>, usize);

impl Textbook {
    fn step(&mut self) {
        let stack = self.stack.iter().map(|(part, seen)| (part.clone(), seen.iter().copied().collect()));
        self.states.push((stack.collect(), self.memo.len()));
    }

    fn sg(&mut self, part: &Part) -> u64 {
        self.stack.push((part.clone(), BTreeSet::new()));
        self.step(); // enter
        self.step(); // look in the memo
        let value = self.memo.get(part).copied().unwrap_or_else(|| self.compute(part));
        self.stack.pop();
        value
    }

    fn compute(&mut self, part: &Part) -> u64 {
        let game = self.game.clone();
        for leaves in game.moves(part, &Work::default()).unwrap() {
            self.step(); // try
            let mut value = 0;
            for leaf in &leaves {
                self.step(); // wait
                value ^= self.sg(leaf);
            }
            if leaves.len() != 1 {
                self.step(); // XOR
            }
            self.stack.last_mut().unwrap().1.insert(value);
            self.step(); // insert
        }
        game.misfits(part).iter().for_each(|_| self.step());
        let mex = (0..).find(|value| !self.stack.last().unwrap().1.contains(value)).unwrap();
        (0..=mex).for_each(|_| self.step());
        self.memo.insert(part.clone(), mex);
        self.step(); // store
        self.step(); // return
        mex
    }
}

#[test]
fn every_step_shows_the_stack_and_memo_of_a_plain_recursive_function() {
    for text in &SMALL[..11] {
        let (recording, position) = (recording(text, Approach::Memo), position(text));
        let game = position.terms[0].game.clone();
        let mut textbook = Textbook { game, memo: HashMap::new(), stack: Vec::new(), states: Vec::new() };
        for part in &position.terms[0].parts {
            textbook.sg(part);
        }
        let states = recording.trace.steps().filter(|step| step.call().is_some()).map(|step| {
            let frames =
                (0..Frame::count(step)).map(|depth| Frame::at(&recording.outline, step, depth).unwrap());
            let known =
                recording.trace.nodes().filter(|node| matches!(Cell::of(*node, step), Cell::Known(_)));
            (frames.map(|frame| (frame.call.node().part().clone(), frame.seen)).collect(), known.count())
        });
        assert_eq!(states.collect::<Vec<State>>(), textbook.states, "{text}");
    }
}

#[test]
fn values_and_winning_moves_agree_with_brute_force() {
    let (mut rng, mut oracle) = (Rng::with_seed(3), brute::Brute::default());
    for _ in 0..60 {
        let (sum, line) = random_line(&mut rng);
        for approach in [Approach::Memo, Approach::BottomUp] {
            let (position, work) = (position(&line), Work::default());
            let trace = Trace::record(&position, approach, &work).unwrap();
            let value = trace.conclusion().map_or_else(|| returns(&trace).last().unwrap().1, |end| end.total);
            assert_eq!(value, oracle.value(&sum), "{line}");
            let Some(end) = trace.conclusion() else { continue };
            assert_eq!(end.winning_move.is_some(), value != 0, "{line}");
            if let Some(winning) = &end.winning_move {
                assert!(position.allows(&winning.chosen, &work).unwrap(), "{line}");
                assert_eq!(position.after(&winning.chosen).value(&work), Ok(0), "{line}");
            }
        }
    }
}

#[test]
fn every_game_of_the_registry_is_traced_to_its_value() {
    for entry in GAMES {
        let text = if entry.keyword == "staircase" { "staircase 2 1 2" } else { entry.example };
        let trace = recording(text, Approach::Memo).trace;
        if entry.keyword == "northcott" {
            assert!(trace.cut().unwrap().to_string().contains("go round for ever"));
            continue;
        }
        assert_eq!(trace.cut(), None, "{text}");
        for node in trace.nodes() {
            assert_eq!(Ok(node.value()), node.game().value(node.part(), &Work::default()), "{text}");
        }
    }
}

#[test]
fn one_pile_ends_on_its_return_and_several_on_a_verdict_and_a_move() {
    let ending = |text: &str, count: usize| {
        let trace = recording(text, Approach::Memo).trace;
        trace
            .steps()
            .skip(trace.step_count() - count)
            .map(|step| format!("{:?}", step.action()))
            .collect::<Vec<_>>()
    };
    assert_eq!(ending("nim 3", 1), ["Return"]);
    assert_eq!(ending("nim 3 2", 4), ["MemoHit", "Total", "Verdict", "WinningMove"]);
    assert_eq!(ending("nim 2 + nim 2", 3), ["MemoHit", "Total", "Verdict"]);
    assert_eq!(ending("nim", 1), ["Verdict"]);
}

#[test]
fn the_loop_fills_the_whole_table_in_order_and_never_goes_deeper() {
    let recording = recording("subtract:2,5 10", Approach::BottomUp);
    let (piles, values): (Vec<_>, Vec<_>) = returns(&recording.trace).into_iter().unzip();
    assert_eq!(piles.join(" "), "0 1 2 3 4 5 6 7 8 9 10");
    assert_eq!(values, [0, 0, 1, 1, 0, 2, 1, 0, 0, 1, 1]);
    for loops in small_recordings().filter(|recording| recording.trace.approach() == Approach::BottomUp) {
        assert!(loops.trace.calls().all(|call| call.depth() == 0 || call.is_from_memo()));
    }
}

#[test]
fn the_tally_counts_calls_and_memo_answers() {
    for recording in small_recordings() {
        let mut hits = 0;
        for step in recording.trace.steps() {
            hits += usize::from(step.action() == Action::MemoHit);
            assert_eq!(step.memo_hits_so_far(), hits);
        }
        assert_eq!(recording.trace.last_step().calls_so_far(), recording.trace.calls().len());
    }
}

#[test]
fn a_step_takes_at_most_32_bytes_and_depth_is_no_obstacle() {
    for (text, approach) in [
        ("subtract:1 20001", Approach::Memo),
        ("split 5", Approach::NoMemo),
        ("split 20", Approach::BottomUp),
    ] {
        let recording = recording(text, approach);
        let bytes = recording.trace.step_bytes() + recording.outline.bytes();
        assert!(bytes <= 32 * recording.trace.step_count(), "{text}: {bytes}");
        assert_eq!(recording.trace.last_step().action(), Action::Return);
    }
}

#[test]
fn misere_play_is_refused_with_the_reason() {
    let error = Trace::record(&position("misere nim 2"), Approach::Memo, &Work::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Input);
    assert!(error.to_string().contains("do not apply in misère play"));
}

#[test]
fn a_stopped_machine_leaves_a_memo_that_can_go_on() {
    let (game, work) = (position("split").terms[0].game.clone(), Work::default());
    for stop in 0..200 {
        let (mut memo, mut seen) = (Memo::default(), 0);
        let mut observer = |_: Event<'_>| {
            seen += 1;
            if seen > stop { Err(Error::limit(nimlab::text::Message::verbatim("stop"))) } else { Ok(()) }
        };
        assert!(evaluate(&*game, &Part::pile(5), &mut memo, &mut observer, &work).is_err());
        assert_eq!(evaluate(&*game, &Part::pile(5), &mut memo, &mut (), &work), Ok(8));
    }
}

#[test]
fn a_trace_past_the_limit_keeps_its_first_steps() {
    let recording = recording("subtract:1-100000 200", Approach::Memo);
    let last = recording.trace.last_step();
    assert_eq!(recording.trace.cut().map(Error::kind), Some(ErrorKind::Limit));
    assert_eq!(recording.trace.step_count(), 10_000_000);
    assert!(matches!(last.action(), Action::Misfit(_)));
    assert_eq!(Frame::at(&recording.outline, last, 0).unwrap().call.node().part().size(), 200);
    assert_eq!(returns(&recording.trace)[50], ("50".to_owned(), 50));
}
