//! A `map` or a `filter` whose closure only adds, compares and chooses, worked out for several items at once.
//! Each instruction is then read once for them all, and the processor has no branch to guess.

use std::array::from_fn;

use super::op::{Label, ListRegister, Op, Register};

const ITEMS_AT_ONCE: usize = 8;
const MOST_COLUMNS: usize = 16;
/// A step at most doubles a number, so numbers below this size never overflow a column.
const SMALL: i64 = 1 << (31 - MOST_COLUMNS);
/// The most instructions to follow, along all the branches of a closure.
const MOST_FOLLOWED: usize = 64;

/// One number of the closure, for each item.
type Column = [i32; ITEMS_AT_ONCE];
pub type Columns = [Column; MOST_COLUMNS];
const ITEM: usize = 0;
const INDEX: usize = 1;

/// What fills a column, from earlier ones.
#[derive(Clone, Copy, Debug)]
enum Step {
    Add(usize, usize),
    Subtract(usize, usize),
    Min(usize, usize),
    Max(usize, usize),
    /// As in [`Op::Compare`]
    Compare(usize, usize, u8),
    /// The test, and what it gives if true and if false
    Choose(usize, usize, usize),
}

#[derive(Debug, Default)]
pub struct Plan {
    pub from: ListRegister,
    pub to: ListRegister,
    /// What the loop charges for a round.
    pub cost: u16,
    is_filter: bool,
    /// The columns that repeat a captured variable or a constant.
    inputs: Vec<(usize, Register)>,
    steps: Vec<(usize, Step)>,
    answer: usize,
}

impl Plan {
    /// For the loop that is `ops`, if it can be done so. `place` finds a label among them.
    pub fn new(ops: &[Op], place: impl Fn(Label) -> Option<usize>) -> Option<Self> {
        let &[Op::FirstItem { item, list, index, .. }, .., last, Op::NextItem { cost, .. }] = ops else {
            return None;
        };
        let (to, answer, is_filter) = match last {
            Op::Push(to, answer) => (to, answer, false),
            Op::PushIf(to, _, answer) => (to, answer, true),
            _ => return None,
        };
        let plan = Self { from: list, to, cost, is_filter, ..Self::default() };
        let mut reader = Reader { plan, ops: &ops[..ops.len() - 2], place: &place, answer, followed: 0 };
        let answer = reader.follow(1, vec![(item, ITEM), (index, INDEX)])?;
        Some(Self { answer, ..reader.plan })
    }

    /// Adds the results to `to`. They are right only if it gives true: no number was too large for a column.
    #[inline(never)]
    pub fn run(&self, from: &[i64], to: &mut Vec<i64>, numbers: &[i64; 256], columns: &mut Columns) -> bool {
        let mut is_small = true;
        let mut narrow = |number: i64| {
            is_small &= (1 - SMALL..SMALL).contains(&number);
            number as i32
        };
        for &(column, register) in &self.inputs {
            columns[column] = [narrow(numbers[usize::from(register)]); ITEMS_AT_ONCE];
        }
        narrow(from.len() as i64);
        for (first, items) in (0..).step_by(ITEMS_AT_ONCE).zip(from.chunks(ITEMS_AT_ONCE)) {
            columns[ITEM] = from_fn(|at| narrow(items.get(at).copied().unwrap_or_default()));
            columns[INDEX] = from_fn(|at| first + at as i32);
            for &(column, step) in &self.steps {
                columns[column] = step.apply(columns);
            }
            let answers = &columns[self.answer][..items.len()];
            if self.is_filter {
                let mut length = to.len();
                to.extend_from_slice(items);
                for (&item, &is_wanted) in items.iter().zip(answers) {
                    to[length] = item;
                    length += usize::from(is_wanted != 0);
                }
                to.truncate(length);
            } else {
                to.extend(answers.iter().map(|&answer| i64::from(answer)));
            }
        }
        is_small
    }
}

impl Step {
    #[inline(always)]
    fn apply(self, columns: &Columns) -> Column {
        fn each(a: &Column, b: &Column, apply: impl Fn(i32, i32) -> i32) -> Column {
            from_fn(|at| apply(a[at], b[at]))
        }
        match self {
            Self::Add(a, b) => each(&columns[a], &columns[b], i32::wrapping_add),
            Self::Subtract(a, b) => each(&columns[a], &columns[b], i32::wrapping_sub),
            Self::Min(a, b) => each(&columns[a], &columns[b], i32::min),
            Self::Max(a, b) => each(&columns[a], &columns[b], i32::max),
            Self::Compare(a, b, orders) => {
                let [less, equal, greater] = [0, 1, 2].map(|bit| i32::from(orders >> bit & 1));
                each(&columns[a], &columns[b], |a, b| {
                    i32::from(a < b) & less | i32::from(a == b) & equal | i32::from(a > b) & greater
                })
            }
            Self::Choose(test, yes, no) => {
                let [test, yes, no] = [test, yes, no].map(|column| columns[column]);
                from_fn(|at| if test[at] != 0 { yes[at] } else { no[at] })
            }
        }
    }
}

/// Follows every branch of a closure's instructions. A closure changes nothing outside itself.
struct Reader<'a> {
    plan: Plan,
    ops: &'a [Op],
    place: &'a dyn Fn(Label) -> Option<usize>,
    /// Where the instructions leave the closure's result.
    answer: Register,
    followed: usize,
}

impl Reader<'_> {
    /// The column of the result, from instruction `at` on. `written` has the column of each register so far.
    fn follow(&mut self, at: usize, mut written: Vec<(Register, usize)>) -> Option<usize> {
        self.followed += 1;
        if at == self.ops.len() {
            return self.read(self.answer, &written);
        }
        let mut op = *self.ops.get(at).filter(|_| self.followed <= MOST_FOLLOWED)?;
        if let Some(&mut label) = op.label() {
            let target = (self.place)(label).filter(|&target| target > at)?;
            if let Op::Jump(_) = op {
                return self.follow(target, written);
            }
            let test = self.column(op.falls_through(0)?, &written)?;
            let (yes, no) = (self.follow(at + 1, written.clone())?, self.follow(target, written)?);
            return self.add(Step::Choose(test, yes, no));
        }
        written.push((*op.result()?, self.column(op, &written)?));
        self.follow(at + 1, written)
    }

    fn column(&mut self, op: Op, written: &[(Register, usize)]) -> Option<usize> {
        let mut read = |register| self.read(register, written);
        let step = match op {
            Op::Move(_, a) => return read(a),
            Op::Add(_, a, b) => Step::Add(read(a)?, read(b)?),
            Op::Subtract(_, a, b) => Step::Subtract(read(a)?, read(b)?),
            Op::Min(_, a, b) => Step::Min(read(a)?, read(b)?),
            Op::Max(_, a, b) => Step::Max(read(a)?, read(b)?),
            Op::Compare(_, a, b, orders) => Step::Compare(read(a)?, read(b)?, orders),
            _ => return None,
        };
        self.add(step)
    }

    fn read(&mut self, register: Register, written: &[(Register, usize)]) -> Option<usize> {
        let inputs = self.plan.inputs.iter().map(|&(column, register)| (register, column));
        inputs
            .chain(written.iter().copied())
            .rfind(|known| known.0 == register)
            .map(|known| known.1)
            .or_else(|| self.unused().inspect(|&column| self.plan.inputs.push((column, register))))
    }

    fn add(&mut self, step: Step) -> Option<usize> {
        self.unused().inspect(|&column| self.plan.steps.push((column, step)))
    }

    fn unused(&self) -> Option<usize> {
        Some(INDEX + 1 + self.plan.inputs.len() + self.plan.steps.len())
            .filter(|&column| column < MOST_COLUMNS)
    }
}
