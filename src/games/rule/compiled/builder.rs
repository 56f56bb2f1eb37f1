//! What the compiler knows as it goes: the instructions so far, the registers and the variables in scope.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use rhai::{AST, ImmutableString, Position, Stmt};

use super::Program;
use super::columns::Plan;
use super::op::{Label, ListRegister, Op, Register};
use crate::games::rule::language::MOST_VARIABLES;
use crate::games::rule::shape::ShapeCheck;

/// Rhai takes fewer steps than this for a node of the tree.
const NODE_COST: usize = 3;
/// With inlined calls. It keeps a cost within 16 bits, and compiling within a frame.
const MOST_NODES: usize = 10_000;
const MOST_DEPTH: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// What code that is not reached, or that gives up, has.
    Never,
    Unit,
    Number(Register),
    Boolean(Register),
    List(ListRegister),
    /// An index into `closures`. Like text, it is known while compiling.
    Closure(usize),
    /// Only what `type_of` gives is told apart.
    Text(Option<&'static str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Number,
    Boolean,
    /// A list of integers
    Row,
}

/// What becomes of the value of a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Dropped,
    /// It is the result of `moves`, where a list may be a mistake.
    Ending,
    /// An index into `results`
    Kept(usize),
}

/// Where a parameter or a loop variable is declared: the function or the place, and the name.
pub type Site = (String, ImmutableString);

#[derive(Clone)]
pub struct Variable {
    pub name: ImmutableString,
    pub value: Value,
    pub access: Access,
}

#[derive(Clone)]
pub enum Access {
    Own,
    Constant,
    Captured,
    /// Its register is another's, so changing it needs another pass.
    Borrowed(Rc<Site>),
}

/// Which registers and variables are in use.
#[derive(Clone, Copy)]
pub struct Mark {
    numbers: usize,
    lists: usize,
    variables: usize,
}

#[derive(Clone, Copy)]
pub struct Exits {
    pub next_round: Option<Label>,
    pub after_loop: Option<Label>,
    pub after_call: Option<(Label, Fate)>,
}

/// Its parameters, and its body once it has been called.
type Function<'a> = (Vec<&'a str>, Option<Rc<[Stmt]>>);

pub struct Builder<'a> {
    pub tree: &'a AST,
    pub shape_check: ShapeCheck,
    /// By name and number of parameters
    pub functions: HashMap<(&'a str, usize), Function<'a>>,
    pub variables: Vec<Variable>,
    pub closures: Vec<(String, Vec<Variable>)>,
    /// The functions that are being inlined, and at most how many of Rhai's call levels each takes.
    pub calls: Vec<(String, usize)>,
    pub exits: Exits,
    /// What the open chains of methods began with. Rhai refuses to call a closure that has captured one.
    pub locked: Vec<Value>,
    /// Each variable that has been changed, with `Unit` for each move that has been offered.
    pub effects: Vec<Value>,
    pub uncovered: Option<usize>,
    pub ops: Vec<Op>,
    /// Whether the next instruction can be reached.
    pub is_live: bool,
    plans: Vec<Plan>,
    copied: HashSet<Site>,
    /// The registers for the value of a block, and the value once a branch has given one.
    results: Vec<(Register, ListRegister, Value)>,
    /// For each list register in use. That of `[]` is settled by its first use.
    items: Vec<Option<Item>>,
    numbers: usize,
    most_numbers: usize,
    most_lists: usize,
    constants: Vec<i64>,
    /// Each label's place, and whether anything jumps to it.
    labels: Vec<(usize, bool)>,
    last_label: usize,
    nodes: usize,
    depth: usize,
    line: usize,
    /// The line at which it ran out of registers or of room.
    overflow: Option<usize>,
}

impl<'a> Builder<'a> {
    pub fn new(tree: &'a AST, shape_check: ShapeCheck, copied: HashSet<Site>) -> Self {
        let functions = tree
            .iter_functions()
            .map(|function| ((function.name, function.params.len()), (function.params, None)));
        Self {
            tree,
            shape_check,
            functions: functions.collect(),
            variables: Vec::new(),
            closures: Vec::new(),
            calls: Vec::new(),
            exits: Exits { next_round: None, after_loop: None, after_call: None },
            locked: Vec::new(),
            effects: Vec::new(),
            uncovered: None,
            ops: Vec::new(),
            is_live: false,
            plans: Vec::new(),
            copied,
            results: Vec::new(),
            items: Vec::new(),
            numbers: 0,
            most_numbers: 1,
            most_lists: 1,
            constants: Vec::new(),
            labels: Vec::new(),
            last_label: 0,
            nodes: 0,
            depth: 0,
            line: 1,
            overflow: None,
        }
    }

    pub fn begin(&mut self) -> Label {
        self.release(Mark { numbers: 0, lists: 0, variables: 0 });
        (self.is_live, self.nodes) = (true, 0);
        self.here()
    }

    pub fn finish(
        mut self,
        mut entries: [Label; 2],
        uncovered: [Option<usize>; 2],
    ) -> (Program, HashSet<Site>) {
        if let Some(line) = self.overflow {
            return (Program::giving_up(line), self.copied);
        }
        let labels = self.ops.iter_mut().filter_map(Op::label).chain(&mut entries);
        labels.for_each(|label| *label = self.labels[usize::from(*label)].0 as Label);
        let Self { ops, plans, constants, most_numbers: numbers, most_lists: lists, copied, .. } = self;
        (Program { ops, plans, constants, numbers, lists, entries, uncovered }, copied)
    }

    /// Compiles one node of the tree, if it can be reached.
    pub fn node(&mut self, place: Position, compile: impl FnOnce(&mut Self) -> Value) -> Value {
        let outer = self.line;
        self.line = place.line().unwrap_or(outer);
        self.count_nodes(1);
        self.depth += 1;
        let is_open = self.is_live && self.overflow.is_none() && self.depth <= MOST_DEPTH;
        let value = if is_open { compile(self) } else { self.give_up() };
        (self.depth, self.line) = (self.depth - 1, outer);
        if self.is_live { value } else { Value::Never }
    }

    pub fn count_nodes(&mut self, count: usize) {
        self.nodes += count;
        self.require(self.nodes <= MOST_NODES && self.ops.len().max(self.labels.len()) < 3 * MOST_NODES);
    }

    /// At least the steps that Rhai takes for what `compile` reads, with each of its loops gone through once.
    pub fn cost_of(&mut self, compile: impl FnOnce(&mut Self)) -> u16 {
        let before = self.nodes;
        compile(self);
        (NODE_COST * (1 + self.nodes - before)) as u16
    }

    fn require(&mut self, fits: bool) {
        self.overflow = self.overflow.or((!fits).then_some(self.line));
    }

    /// From here on, the position is Rhai's.
    pub fn leave_to_rhai(&mut self) {
        self.uncovered = self.uncovered.or(self.is_live.then_some(self.line));
        self.emit(Op::GiveUp);
    }

    /// The same, where a value is wanted.
    pub fn give_up(&mut self) -> Value {
        self.leave_to_rhai();
        Value::Never
    }

    pub fn emit(&mut self, mut op: Op) {
        if !self.is_live {
            return;
        }
        if let Some(&mut label) = op.label() {
            self.labels[usize::from(label)].1 = true;
        }
        self.is_live = !matches!(op, Op::Jump(_) | Op::Done | Op::GiveUp);
        self.ops.push(op);
    }

    pub fn label(&mut self) -> Label {
        self.labels.push((0, false));
        (self.labels.len() - 1) as Label
    }

    pub fn place(&mut self, label: Label) {
        if self.last_label < self.ops.len() && matches!(self.ops.last(), Some(&Op::Jump(to)) if to == label) {
            self.ops.pop();
        }
        let (place, is_used) = &mut self.labels[usize::from(label)];
        (*place, self.last_label) = (self.ops.len(), self.ops.len());
        self.is_live |= *is_used;
    }

    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.place(label);
        label
    }

    /// Works in columns, if it can, for the loop that has just filled the list cleared by instruction `clear`.
    pub fn try_at_once(&mut self, clear: usize) {
        let place = |label| self.labels[usize::from(label)].0.checked_sub(clear + 1);
        if let Some(plan) = self.ops.get(clear + 1..).and_then(|ops| Plan::new(ops, place)) {
            self.ops[clear] = Op::AtOnce { plan: self.plans.len() as u16, after: self.here() };
            self.plans.push(plan);
        }
    }

    /// The last instruction, if it is the only way here and `register` is its result and no variable's.
    pub fn producer(&mut self, register: Register, mark: Mark) -> Option<&mut Op> {
        let is_alone = self.is_live
            && self.last_label < self.ops.len()
            && self.is_temporary(Value::Number(register), mark);
        let last = self.ops.last_mut().filter(|_| is_alone)?;
        (last.result()? == &register).then_some(last)
    }

    /// Sets an item. Reading it, changing it and setting it become one instruction.
    pub fn set(&mut self, list: ListRegister, place: Register, new: Register, mark: Mark) {
        if self.producer(new, mark).is_some()
            && let [Op::Get(old, from, at), change] =
                self.ops[self.last_label.max(self.ops.len().saturating_sub(2))..]
            && (from, at) == (list, place)
            && self.is_temporary(Value::Number(old), mark)
            && !self.is_temporary(Value::Number(place), mark)
            && let Some(op) = change.in_place(old, list, place)
        {
            self.ops.truncate(self.ops.len() - 2);
            return self.emit(op);
        }
        self.emit(Op::Set(list, place, new));
    }

    pub fn mark(&self) -> Mark {
        Mark { numbers: self.numbers, lists: self.items.len(), variables: self.variables.len() }
    }

    pub fn release(&mut self, mark: Mark) {
        self.numbers = mark.numbers;
        self.items.truncate(mark.lists);
        self.variables.truncate(mark.variables);
    }

    /// Whether its register was taken after `mark`.
    pub fn is_temporary(&self, value: Value, mark: Mark) -> bool {
        match value {
            Value::Number(register) | Value::Boolean(register) => {
                usize::from(register) >= mark.numbers && self.known(register).is_none()
            }
            Value::List(register) => usize::from(register) >= mark.lists,
            _ => false,
        }
    }

    pub fn number(&mut self) -> Register {
        self.numbers += 1;
        self.most_numbers = self.most_numbers.max(self.numbers);
        self.require(self.most_numbers + self.constants.len() <= 256);
        (self.numbers - 1) as Register
    }

    pub fn list(&mut self, item: Option<Item>) -> ListRegister {
        self.items.push(item);
        self.most_lists = self.most_lists.max(self.items.len());
        self.require(self.most_lists <= 256);
        (self.items.len() - 1) as ListRegister
    }

    pub fn constant(&mut self, number: i64) -> Register {
        let index = self.constants.iter().position(|&known| known == number).unwrap_or(self.constants.len());
        self.constants.extend((index == self.constants.len()).then_some(number));
        self.require(self.most_numbers + self.constants.len() <= 256);
        !(index as Register)
    }

    pub fn known(&self, register: Register) -> Option<i64> {
        self.constants.get(usize::from(!register)).copied()
    }

    /// The result of an instruction, in a new register.
    pub fn computed(&mut self, op: impl FnOnce(Register) -> Op) -> Register {
        let result = self.number();
        self.emit(op(result));
        result
    }

    /// What a list holds. If that is not settled yet, it now holds `guess`.
    pub fn item(&mut self, list: ListRegister, guess: Item) -> Item {
        *self.items[usize::from(list)].get_or_insert(guess)
    }

    /// Makes two lists hold the same, if they can. The first is about to get items of the second.
    pub fn unify(&mut self, to: ListRegister, from: ListRegister) -> bool {
        let item = self.item(from, self.items[usize::from(to)].unwrap_or(Item::Number));
        self.item(to, item) == item
    }

    /// The value in a register that was taken after `mark`, which may be changed.
    pub fn owned(&mut self, value: Value, mark: Mark) -> Value {
        let copy = match value {
            _ if self.is_temporary(value, mark) => return value,
            Value::Number(_) => Value::Number(self.number()),
            Value::Boolean(_) => Value::Boolean(self.number()),
            Value::List(_) => Value::List(self.list(None)),
            _ => return value,
        };
        self.assign(copy, value, self.mark());
        copy
    }

    /// What was taken after `mark` is not needed afterwards.
    pub fn assign(&mut self, target: Value, value: Value, mark: Mark) {
        match (target, value) {
            _ if target == value => {}
            (Value::Number(to), Value::Number(from)) | (Value::Boolean(to), Value::Boolean(from)) => {
                match self.producer(from, mark).and_then(Op::result) {
                    Some(result) => *result = to,
                    None => self.emit(Op::Move(to, from)),
                }
            }
            (Value::List(to), Value::List(from)) if self.unify(to, from) => self.emit(Op::Copy(to, from)),
            _ => self.leave_to_rhai(),
        }
    }

    /// The value of code that has branches. They must all give one type.
    pub fn kept(&mut self, compile: impl FnOnce(&mut Self, Fate)) -> Value {
        let result = (self.number(), self.list(None), Value::Never);
        self.results.push(result);
        compile(self, Fate::Kept(self.results.len() - 1));
        self.results.pop().map_or(Value::Never, |(.., value)| value)
    }

    pub fn deliver(&mut self, value: Value, fate: Fate, mark: Mark) {
        match (fate, value) {
            _ if !self.is_live => {}
            (Fate::Ending, Value::List(_)) | (Fate::Kept(_), Value::Closure(_) | Value::Text(_)) => {
                self.leave_to_rhai()
            }
            (Fate::Kept(index), _) => {
                let (number, list, kept) = &mut self.results[index];
                *kept = match (*kept, value) {
                    (Value::Never, Value::Number(_)) => Value::Number(*number),
                    (Value::Never, Value::Boolean(_)) => Value::Boolean(*number),
                    (Value::Never, Value::List(_)) => Value::List(*list),
                    (Value::Never, other) | (other, _) => other,
                };
                self.assign(self.results[index].2, value, mark);
            }
            _ => {}
        }
    }

    pub fn declare(&mut self, name: &str, value: Value, access: Access) {
        self.variables.push(Variable { name: name.into(), value, access });
        self.require(self.variables.len() < MOST_VARIABLES / 2);
    }

    /// Declares a parameter or a loop variable, which shares the register of `value` unless the script changes it.
    pub fn bind(&mut self, owner: &str, name: &str, value: Value) {
        let site = (owner.to_owned(), name.into());
        if self.copied.contains(&site) {
            let copy = self.owned(value, self.mark());
            self.declare(name, copy, Access::Own);
        } else {
            self.declare(name, value, Access::Borrowed(site.into()));
        }
    }

    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().rfind(|variable| variable.name == name)
    }

    /// The value of a variable that is about to be changed.
    pub fn changed(&mut self, name: &str) -> Value {
        match self.variable(name).cloned() {
            Some(Variable { value, access: Access::Own, .. }) => {
                self.effects.push(value);
                value
            }
            Some(Variable { value, access: Access::Borrowed(site), .. }) => {
                // This pass is thrown away, but goes on to find the others.
                self.copied.insert(Site::clone(&site));
                value
            }
            _ => self.give_up(),
        }
    }
}
