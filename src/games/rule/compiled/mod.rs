//! Scripts, compiled for a register machine whose registers have fixed types.
//!
//! The machine only ever succeeds or gives up. It gives up at an error, near a limit and at code that is not
//! covered, and Rhai then runs the same position. So every error, with its line, is Rhai's own.

mod builder;
mod calls;
mod columns;
mod expressions;
mod lists;
mod methods;
mod op;
mod run;
mod statements;

use std::collections::HashSet;

use builder::{Builder, Fate, Item, Value};
use columns::Plan;
use op::{Label, Op};
use rhai::AST;
pub use run::{Exit, Offers, Runner};

use super::shape::ShapeCheck;
use crate::theory::Part;

const MOST_PASSES: usize = 5;

#[derive(Debug)]
pub struct Program {
    ops: Vec<Op>,
    plans: Vec<Plan>,
    /// They stand in the last registers, the first of them last.
    constants: Vec<i64>,
    /// How many registers of each kind it writes.
    numbers: usize,
    lists: usize,
    /// Where `moves` begins for an integer, and for a list. Each is given in register 0.
    entries: [Label; 2],
    /// For each entry, the first line that is left to Rhai.
    uncovered: [Option<usize>; 2],
}

impl Program {
    pub fn new(tree: &AST, shape_check: ShapeCheck) -> Self {
        // A pass finds the parameters and loop variables that are changed, and so need copies in the next.
        let mut copied = HashSet::new();
        for _ in 0..MOST_PASSES {
            let (count, program);
            (count, (program, copied)) = (copied.len(), Self::pass(tree, shape_check, copied));
            if copied.len() == count {
                return program;
            }
        }
        Self::giving_up(1)
    }

    pub fn giving_up(line: usize) -> Self {
        Self {
            ops: vec![Op::GiveUp],
            plans: Vec::new(),
            constants: Vec::new(),
            numbers: 1,
            lists: 1,
            entries: [0; 2],
            uncovered: [Some(line); 2],
        }
    }

    fn pass(
        tree: &AST,
        shape_check: ShapeCheck,
        copied: HashSet<builder::Site>,
    ) -> (Self, HashSet<builder::Site>) {
        let (mut builder, mut uncovered) = (Builder::new(tree, shape_check, copied), [None; 2]);
        let entries = [false, true].map(|is_list| {
            let entry = builder.begin();
            let position = if is_list {
                Value::List(builder.list(Some(Item::Number)))
            } else {
                Value::Number(builder.number())
            };
            // What the top of the script declares stays in scope for `moves`.
            tree.statements().iter().for_each(|statement| builder.statement(statement, Fate::Dropped));
            builder.inline("moves", &[position], builder.variables.clone(), Fate::Ending, 1);
            builder.emit(Op::Done);
            uncovered[usize::from(is_list)] = builder.uncovered.take();
            entry
        });
        builder.finish(entries, uncovered)
    }

    /// The first line that makes Rhai run a position of this shape, if that line is reached.
    pub fn uncovered_line(&self, part: &Part) -> Option<usize> {
        self.uncovered[usize::from(matches!(part, Part::List(_)))]
    }
}
