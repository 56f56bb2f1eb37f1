//! The two classic bugs, against programs that really have them.

use std::collections::{BTreeSet, HashMap};

use nimlab::lesson::widgets::tracing::{NegativeIndex, SharedSeen};
use nimlab::lesson::widgets::{Build, PositionOnly};
use nimlab::theory::Result;

fn build<W>(build: Build<PositionOnly, W>, position: &str) -> Result<W> {
    crate::lesson::widgets::try_build(build, &format!("position = '{position}'"))
}

#[derive(Default)]
struct OneSet {
    amounts: Vec<u64>,
    clears: bool,
    seen: BTreeSet<u64>,
    memo: HashMap<u64, u64>,
    returned: Vec<u64>,
}

impl OneSet {
    fn sg(&mut self, x: u64) -> u64 {
        if let Some(&value) = self.memo.get(&x) {
            return value;
        }
        if self.clears {
            self.seen.clear();
        }
        for take in self.amounts.clone().into_iter().filter(|&take| take <= x) {
            let value = self.sg(x - take);
            self.seen.insert(value);
        }
        let mex = (0..).find(|value| !self.seen.contains(value)).unwrap();
        self.memo.insert(x, mex);
        self.returned.push(mex);
        mex
    }
}

#[test]
fn the_shared_set_goes_wrong_as_a_real_program_does() {
    for (set, amounts) in [("1", vec![1]), ("2,5", vec![2, 5]), ("1,3,4", vec![1, 3, 4])] {
        for clears in [false, true] {
            let mut widget = build(SharedSeen::build, &format!("subtract:{set} 12")).unwrap();
            widget.clears = clears;
            let mut program = OneSet { amounts: amounts.clone(), clears, ..OneSet::default() };
            program.sg(12);
            assert_eq!(
                widget.comparisons().iter().map(|row| row.buggy_value).collect::<Vec<_>>(),
                program.returned
            );
        }
    }
    let rows = build(SharedSeen::build, "subtract:1 2").unwrap().comparisons();
    assert!(rows[2].explanation().to_string().contains("sg(2) = 2, and the true value is 0"));
}

#[test]
fn a_negative_index_spoils_the_table_until_it_is_guarded() {
    let mut widget = build(NegativeIndex::build, "subtract:2,5 6").unwrap();
    assert_eq!(widget.table(), [1, 1, 2, 2, 1, 0, 0]);
    widget.junk = 9;
    assert_eq!(widget.table(), widget.true_values);
    assert!(widget.explanation().to_string().contains("only by luck"));
    (widget.junk, widget.is_guarded) = (0, true);
    assert_eq!(widget.table(), [0, 0, 1, 1, 0, 2, 1]);
}

#[test]
fn other_positions_are_refused() {
    for position in ["nim 3", "subtract:2,50 3", "subtract:2 3 4", "subtract:2 1000", "misere subtract:2 3"] {
        assert!(build(NegativeIndex::build, position).is_err(), "{position}");
    }
}
