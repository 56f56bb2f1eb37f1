//! The machine's mistakes, held against a plain recursion that is written with each of them.

use std::collections::{BTreeSet, HashMap};

use nimlab::theory::trace::{Action, Answer, Approach, Tally};
use nimlab::theory::{Mistake, Work};
use nimlab::tracer::{Recording, Stride};

use super::{SMALL, recording};
use crate::theory::brute::{Rules, Sum, line};
use crate::theory::position;

#[derive(Default)]
struct Program {
    mistake: Option<Mistake>,
    memo: HashMap<u64, u64>,
    shared: BTreeSet<u64>,
    calls: usize,
}

impl Program {
    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn together(&mut self, rules: &Rules, piles: &[u64], start: u64) -> u64 {
        let adds = self.has(Mistake::AddForXor);
        piles.iter().map(|&pile| self.sg(rules, pile)).fold(start, |a, b| if adds { a + b } else { a ^ b })
    }

    fn sg(&mut self, rules: &Rules, pile: u64) -> u64 {
        self.calls += 1;
        if let Some(&value) =
            self.memo.get(&pile).filter(|&&value| value != 0 || !self.has(Mistake::ZeroMeansUnknown))
        {
            return value;
        }
        let mut own = BTreeSet::new();
        for piles in rules.options(&[pile]) {
            let value = self.together(rules, &piles, 0);
            own.insert(value);
            self.shared.insert(value);
        }
        let seen = if self.has(Mistake::SharedSet) { &self.shared } else { &own };
        let value = (u64::from(self.has(Mistake::MexFromOne))..).find(|value| !seen.contains(value)).unwrap();
        self.memo.insert(pile, value);
        value
    }

    fn run(mistake: Option<Mistake>, sum: &Sum) -> Tally {
        let (mut program, mut value) = (Self { mistake, ..Self::default() }, 0);
        for (rules, piles) in sum {
            // Each game has a function of its own, and so a set of its own to share.
            program.shared.clear();
            if !program.has(Mistake::StaleMemo) {
                program.memo.clear();
            }
            value = program.together(rules, piles, value);
        }
        Tally { value, calls: program.calls }
    }
}

fn compared(text: &str, mistake: Mistake) -> Recording {
    Recording::compared(&position(text), mistake, &Work::default()).unwrap()
}

#[test]
fn each_mistake_gives_what_a_program_with_it_gives() {
    let take = |amounts: &[u64], piles: &[u64]| (Rules::Subtract(amounts.to_vec()), piles.to_vec());
    let sums = (0..12).flat_map(|pile| {
        [
            vec![take(&[2, 5], &[pile])],
            vec![take(&[1, 3, 4], &[pile, 6])],
            vec![take(&[1, 2], &[4]), take(&[2, 5], &[pile])],
            vec![(Rules::Grundy, vec![pile])],
        ]
    });
    for sum in sums {
        for mistake in Mistake::ALL {
            let text = line(&sum, false);
            let comparison = compared(&text, mistake).comparison.unwrap();
            let (right, wrong) = (Program::run(None, &sum), Program::run(Some(mistake), &sum));
            assert_eq!(
                (comparison.right, comparison.wrong),
                (Some(right), Some(wrong)),
                "{mistake:?} on {text}"
            );
            assert!(right == wrong || comparison.parting.is_some(), "{mistake:?} on {text}");
        }
    }
}

#[test]
fn each_mistake_first_shows_in_its_own_way() {
    let probe = |candidate, present| Answer::InSet { candidate, present };
    for (mistake, right, wrong) in [
        (Mistake::SharedSet, probe(0, false), probe(0, true)),
        (Mistake::StaleMemo, Answer::InMemo(None), Answer::InMemo(Some(1))),
        (Mistake::ZeroMeansUnknown, Answer::InMemo(Some(0)), Answer::InMemo(None)),
        (Mistake::MexFromOne, probe(0, false), probe(1, false)),
        (Mistake::AddForXor, Answer::OfMove(0), Answer::OfMove(2)),
    ] {
        let parting = compared(mistake.example(), mistake).comparison.unwrap().parting.unwrap();
        assert_eq!((parting.right, parting.wrong), (right, wrong), "{mistake:?}");
    }
}

#[test]
fn a_stride_stops_at_the_same_steps_in_both_directions() {
    for text in SMALL {
        let trace = recording(text, Approach::Memo).trace;
        let last = trace.step_count() - 1;
        for stride in Stride::ALL {
            let is_stop = |&index: &usize| {
                let step = trace.step(index);
                let Some(call) = step.call() else { return true };
                match stride {
                    Stride::Line => true,
                    Stride::Call => call.begin() == index || call.end() == Some(index),
                    Stride::Return => index == 0 || step.action() == Action::Return,
                }
            };
            for stops in Vec::from_iter((0..=last).filter(is_stop)).windows(2) {
                assert_eq!(stride.after(trace.step(stops[0])), stops[1], "{stride:?} in {text}");
                assert_eq!(stride.before(trace.step(stops[1])), stops[0], "{stride:?} in {text}");
            }
        }
    }
}

#[test]
fn each_mistakes_example_ends_otherwise_than_the_right_run() {
    for mistake in Mistake::ALL {
        let comparison = compared(mistake.example(), mistake).comparison.unwrap();
        assert_ne!(comparison.right, comparison.wrong, "{mistake:?}");
    }
}
