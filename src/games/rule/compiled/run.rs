//! The machine. It can stop at any move, be put aside, and go on later.

use super::Program;
use super::columns::Columns;
use super::lists;
use super::op::{FUNCTIONS, Op};
use crate::games::rule::language::MOST_LIST_ITEMS;
use crate::games::rule::sandbox::MOST_STEPS;
use crate::theory::Part;

/// The steps after which a run pauses, so that its work can be checked.
const SLICE: i32 = 1 << 15;
/// Code outside loops is not counted, and costs less than the margin.
const MOST_COUNTED_STEPS: u32 = MOST_STEPS - (1 << 17);

/// Takes the moves of a position. Each part of a move comes first, and then the XOR of what they gave.
pub trait Offers {
    /// `None` stops the run before the move.
    fn number(&mut self, number: i64) -> Option<u32>;
    fn list(&mut self, numbers: &[i64]) -> Option<u32>;
    fn pair(&mut self, first: i64, second: i64) -> Option<u32> {
        self.list(&[first, second])
    }
    fn offer(&mut self, value: u32);
}

pub enum Exit {
    Done,
    Paused,
    /// This part was not taken. The next run offers it again.
    Waits(Part),
    GaveUp,
}

#[derive(Debug)]
pub struct Runner {
    next: usize,
    /// At least as many as Rhai would have taken for this position.
    pub steps: u32,
    numbers: [i64; 256],
    /// One for each register, so that none needs a bounds check.
    lists: Box<[Vec<i64>; 256]>,
    columns: Columns,
}

impl Runner {
    pub fn new(program: &Program) -> Self {
        let mut numbers = [0; 256];
        numbers
            .iter_mut()
            .rev()
            .zip(&program.constants)
            .for_each(|(register, &constant)| *register = constant);
        Self {
            next: 0,
            steps: 0,
            numbers,
            lists: Box::new([const { Vec::new() }; 256]),
            columns: Columns::default(),
        }
    }

    #[inline]
    pub fn start(&mut self, program: &Program, part: &Part) {
        match part {
            Part::Number(number) => self.numbers[0] = *number,
            Part::List(numbers) => numbers[..].clone_into(&mut self.lists[0]),
        }
        self.next = program.entries[usize::from(matches!(part, Part::List(_)))].into();
        // A list that is too long is left to Rhai, like a run that is.
        self.steps = if part.numbers().len() <= MOST_LIST_ITEMS { 0 } else { MOST_STEPS };
    }

    pub fn put_aside(&mut self, program: &Program, stack: &mut Vec<i64>) {
        for list in &mut self.lists[..program.lists] {
            stack.extend_from_slice(list);
            stack.push(list.len() as i64);
            // Otherwise every call above this one would save it again.
            list.clear();
        }
        stack.extend_from_slice(&self.numbers[..program.numbers]);
        stack.push((self.next as i64) << 32 | i64::from(self.steps));
    }

    pub fn take_up(&mut self, program: &Program, stack: &mut Vec<i64>) {
        let place = stack.pop().unwrap_or_default();
        (self.next, self.steps) = ((place >> 32) as usize, place as u32);
        let mut end = stack.len() - program.numbers;
        self.numbers[..program.numbers].copy_from_slice(&stack[end..]);
        for list in self.lists[..program.lists].iter_mut().rev() {
            let start = end - 1 - stack[end - 1] as usize;
            stack[start..end - 1].clone_into(list);
            end = start;
        }
        stack.truncate(end);
    }

    /// On its own, it keeps its state in the processor's registers.
    #[inline(never)]
    pub fn run(&mut self, program: &Program, offers: &mut impl Offers) -> Exit {
        let (numbers, lists, ops) = (&mut self.numbers, &mut *self.lists, &program.ops[..]);
        let (mut next, mut fuel) = (self.next, SLICE);
        let exit = loop {
            let Some(op) = ops.get(next) else { break Exit::GaveUp };
            next += 1;
            macro_rules! at {
                ($register:expr) => {
                    numbers[usize::from($register)]
                };
            }
            macro_rules! list {
                ($register:expr) => {
                    lists[usize::from($register)]
                };
            }
            macro_rules! checked {
                ($option:expr) => {
                    match $option {
                        Some(value) => value,
                        None => break Exit::GaveUp,
                    }
                };
            }
            macro_rules! change {
                ($list:expr, $place:expr, $change:expr) => {{
                    let item = checked!(lists::item(&mut list!($list), at!($place)));
                    *item = checked!($change(*item));
                }};
            }
            macro_rules! taken {
                ($value:expr, $part:expr) => {
                    match $value {
                        Some(value) => value,
                        None => break Exit::Waits($part),
                    }
                };
            }
            macro_rules! number {
                ($number:expr) => {
                    taken!(offers.number($number), Part::Number($number))
                };
            }
            macro_rules! pair {
                ($a:expr, $b:expr) => {
                    taken!(offers.pair(at!($a), at!($b)), Part::List([at!($a), at!($b)].into()))
                };
            }
            macro_rules! whole {
                ($list:expr) => {
                    taken!(offers.list(&list!($list)), Part::List(list!($list)[..].into()))
                };
            }
            macro_rules! jump_if {
                ($test:expr, $label:expr) => {
                    if $test {
                        // A branch, since a conditional move would make each fetch wait for the test.
                        std::hint::black_box(());
                        next = $label.into();
                    }
                };
            }
            macro_rules! charge {
                ($cost:expr) => {{
                    fuel -= i32::from($cost);
                    if fuel < 0 {
                        break Exit::Paused;
                    }
                }};
            }
            match *op {
                Op::Move(result, a) => at!(result) = at!(a),
                Op::Add(result, a, b) => at!(result) = checked!(at!(a).checked_add(at!(b))),
                Op::Subtract(result, a, b) => at!(result) = checked!(at!(a).checked_sub(at!(b))),
                Op::Multiply(result, a, b) => at!(result) = checked!(at!(a).checked_mul(at!(b))),
                Op::Divide(result, a, b) => at!(result) = checked!(at!(a).checked_div(at!(b))),
                Op::Remainder(result, a, b) => at!(result) = checked!(at!(a).checked_rem(at!(b))),
                Op::And(result, a, b) => at!(result) = at!(a) & at!(b),
                Op::Or(result, a, b) => at!(result) = at!(a) | at!(b),
                Op::Xor(result, a, b) => at!(result) = at!(a) ^ at!(b),
                Op::ShiftLeft(result, a, b) => at!(result) = at!(a) << checked!(distance(at!(b))),
                Op::ShiftRight(result, a, b) => at!(result) = at!(a) >> checked!(distance(at!(b))),
                Op::Min(result, a, b) => at!(result) = at!(a).min(at!(b)),
                Op::Max(result, a, b) => at!(result) = at!(a).max(at!(b)),
                Op::Compare(result, a, b, orders) => {
                    at!(result) = (orders >> (at!(a).cmp(&at!(b)) as i8 + 1) & 1).into();
                }
                Op::Apply(result, a, b, function) => {
                    at!(result) = checked!((FUNCTIONS[usize::from(function)].apply)(at!(a), at!(b)));
                }

                Op::Jump(label) => {
                    next = label.into();
                }
                Op::JumpIfLess(a, b, label) => jump_if!(at!(a) < at!(b), label),
                Op::JumpIfAtMost(a, b, label) => jump_if!(at!(a) <= at!(b), label),
                Op::JumpIfEqual(a, b, label) => jump_if!(at!(a) == at!(b), label),
                Op::JumpIfUnequal(a, b, label) => jump_if!(at!(a) != at!(b), label),
                Op::Next { counter, last, body, cost } => {
                    if at!(counter) < at!(last) {
                        (at!(counter), next) = (at!(counter) + 1, body.into());
                        charge!(cost);
                    }
                }
                Op::FirstItem { item, list, index, after } => match list!(list).first() {
                    Some(&first) => (at!(item), at!(index)) = (first, 0),
                    None => next = after.into(),
                },
                Op::NextItem { item, list, index, body, cost } => {
                    let place = at!(index) + 1;
                    if let Some(&found) = list!(list).get(place as usize) {
                        (at!(item), at!(index), next) = (found, place, body.into());
                        charge!(cost);
                    }
                }
                Op::AtOnce { plan, after } => {
                    let plan = &program.plans[usize::from(plan)];
                    let [from, to] =
                        checked!(lists.get_disjoint_mut([plan.from.into(), usize::from(plan.to)]).ok());
                    to.clear();
                    if plan.run(from, to, numbers, &mut self.columns) {
                        next = after.into();
                        charge!(from.len().saturating_sub(1) as i32 * i32::from(plan.cost));
                    } else {
                        to.clear();
                    }
                }
                Op::Charge(cost) => charge!(cost),

                Op::Length(result, list) => at!(result) = list!(list).len() as i64,
                Op::Get(result, list, place) => {
                    at!(result) = *checked!(lists::item(&mut list!(list), at!(place)))
                }
                Op::Set(list, place, new) => *checked!(lists::item(&mut list!(list), at!(place))) = at!(new),
                Op::AddAt(list, place, b) => change!(list, place, |a: i64| a.checked_add(at!(b))),
                Op::SubtractAt(list, place, b) => change!(list, place, |a: i64| a.checked_sub(at!(b))),
                Op::MinAt(list, place, b) => change!(list, place, |a: i64| Some(a.min(at!(b)))),
                Op::MaxAt(list, place, b) => change!(list, place, |a: i64| Some(a.max(at!(b)))),
                Op::Push(list, item) => checked!(lists::push(&mut list!(list), at!(item))),
                Op::PushIf(list, item, is_wanted) => {
                    let list = &mut list!(list);
                    let length = list.len() + at!(is_wanted) as usize;
                    list.push(at!(item));
                    list.truncate(length);
                }
                Op::Clear(list) => list!(list).clear(),
                Op::Copy(to, from) => {
                    let [to, from] = checked!(lists.get_disjoint_mut([to.into(), usize::from(from)]).ok());
                    lists::copy(to, from);
                    fuel -= from.len() as i32 / 8;
                }
                Op::Method(result, list, a, b, method) => {
                    at!(result) = checked!(lists::apply(method, &mut list!(list), at!(a), at!(b)));
                    fuel -= 2 * list!(list).len() as i32;
                }
                Op::Combine(first, second, a, b, combination) => {
                    let [first, second] =
                        checked!(lists.get_disjoint_mut([first.into(), usize::from(second)]).ok());
                    let b = at!(b);
                    checked!(lists::combine(combination, first, second, &mut at!(a), b));
                    fuel -= 2 * second.len() as i32;
                }

                Op::To(a) => {
                    let value = number!(at!(a));
                    offers.offer(value);
                }
                Op::ToDifference(a, b) => {
                    let difference = checked!(at!(a).checked_sub(at!(b)));
                    let value = number!(difference);
                    offers.offer(value);
                }
                Op::ToTwo(a, b) => {
                    let value = number!(at!(a)) ^ number!(at!(b));
                    offers.offer(value);
                }
                Op::ToPair(a, b) => {
                    let value = pair!(a, b);
                    offers.offer(value);
                }
                Op::ToTwoPairs(a, b, c, d) => {
                    let value = pair!(a, b) ^ pair!(c, d);
                    offers.offer(value);
                }
                Op::ToList(list) => {
                    let value = whole!(list);
                    offers.offer(value);
                }
                Op::Leave(sum, a) => at!(sum) ^= i64::from(number!(at!(a))),
                Op::LeavePair(sum, a, b) => at!(sum) ^= i64::from(pair!(a, b)),
                Op::LeaveList(sum, list) => at!(sum) ^= i64::from(whole!(list)),
                Op::Offer(sum) => offers.offer(at!(sum) as u32),

                Op::Done => break Exit::Done,
                Op::GiveUp => break Exit::GaveUp,
            }
        };
        // Only a pause goes on with what follows.
        next -= usize::from(!matches!(exit, Exit::Paused));
        (self.next, self.steps) = (next, self.steps.saturating_add(SLICE.abs_diff(fuel)));
        if self.steps > MOST_COUNTED_STEPS { Exit::GaveUp } else { exit }
    }
}

fn distance(bits: i64) -> Option<i64> {
    (0..64).contains(&bits).then_some(bits)
}
