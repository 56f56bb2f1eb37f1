//! Compiling the methods of lists.

use super::builder::{Builder, Item, Value};
use super::op::{Combination, ListRegister, Method, Op, Register};

const CHANGING: &str =
    "push append insert remove pop shift clear truncate pad reverse sort sort_by sort_desc dedup";

impl Builder<'_> {
    pub fn changes(&self, method: &str) -> bool {
        CHANGING.split(' ').any(|name| name == method)
    }

    pub fn length(&mut self, list: ListRegister) -> Register {
        match self.item(list, Item::Number) {
            Item::Row => self.method(Method::CountRows, list, &[]),
            _ => self.computed(|length| Op::Length(length, list)),
        }
    }

    /// Its register, if it is a number or a boolean that the list can hold.
    pub fn as_item(&mut self, list: ListRegister, value: Value) -> Option<Register> {
        match value {
            Value::Number(item) => (self.item(list, Item::Number) == Item::Number).then_some(item),
            Value::Boolean(item) => (self.item(list, Item::Boolean) == Item::Boolean).then_some(item),
            _ => None,
        }
    }

    fn method(&mut self, method: Method, list: ListRegister, arguments: &[Register]) -> Register {
        let [a, b] = [0, 1].map(|index| arguments.get(index).copied().unwrap_or_default());
        self.computed(|result| Op::Method(result, list, a, b, method))
    }

    fn empty_list(&mut self, item: Option<Item>) -> ListRegister {
        let list = self.list(item);
        self.emit(Op::Clear(list));
        list
    }

    /// A method that changes its list.
    pub fn change(&mut self, name: &str, target: Value, arguments: &[Value]) -> Value {
        let Value::List(list) = target else { return self.give_up() };
        match (name, arguments) {
            ("clear", []) => self.emit(Op::Clear(list)),
            ("push", &[Value::List(row)])
                if row != list
                    && self.item(list, Item::Row) == Item::Row
                    && self.item(row, Item::Number) == Item::Number =>
            {
                self.emit(Op::Combine(list, row, 0, 0, Combination::PushRow));
            }
            ("push", &[item]) if let Some(item) = self.as_item(list, item) => self.emit(Op::Push(list, item)),
            ("append", &[Value::List(more)]) if more != list && self.unify(list, more) => {
                self.emit(Op::Combine(list, more, 0, 0, Combination::Append));
            }
            ("insert" | "pad", &[Value::Number(place), item])
                if let Some(item) = self.as_item(list, item) =>
            {
                self.method(if name == "pad" { Method::Pad } else { Method::Insert }, list, &[place, item]);
            }
            _ if self.item(list, Item::Number) != Item::Number => return self.give_up(),
            ("remove", &[Value::Number(place)]) => {
                return Value::Number(self.method(Method::Remove, list, &[place]));
            }
            ("pop" | "shift", []) => {
                let place = self.constant(if name == "pop" { -1 } else { 0 });
                return Value::Number(self.method(Method::Remove, list, &[place]));
            }
            ("truncate", &[Value::Number(length)]) => _ = self.method(Method::Truncate, list, &[length]),
            ("reverse", []) => _ = self.method(Method::Reverse, list, &[]),
            ("dedup", []) => _ = self.method(Method::Dedup, list, &[]),
            ("sort", []) => _ = self.method(Method::Sort, list, &[]),
            ("sort_desc", []) => {
                _ = [Method::Sort, Method::Reverse].map(|method| self.method(method, list, &[]))
            }
            ("sort" | "sort_by", &[comparer @ Value::Closure(_)]) => {
                let sorted = self.sorted(list, comparer);
                self.emit(Op::Copy(list, sorted));
            }
            _ => return self.give_up(),
        }
        Value::Unit
    }

    /// A method that leaves its list as it is.
    pub fn query(&mut self, name: &str, list: ListRegister, arguments: &[Value]) -> Value {
        let (zero, whole) = (self.constant(0), Value::List(list));
        match (name, arguments) {
            ("len", []) => Value::Number(self.length(list)),
            ("is_empty", []) => {
                let length = self.computed(|length| Op::Length(length, list));
                self.truth(|this, label| this.emit(Op::JumpIfUnequal(length, zero, label)))
            }
            ("+", &[more @ Value::List(_)]) => {
                let joined = Value::List(self.empty_list(None));
                _ = [whole, more].map(|part| self.change("append", joined, &[part]));
                joined
            }
            ("contains" | "index_of", &[item]) if let Some(item) = self.as_item(list, item) => {
                let place = self.method(Method::IndexOf, list, &[item]);
                if name == "contains" {
                    self.truth(|this, label| this.emit(Op::JumpIfLess(place, zero, label)))
                } else {
                    Value::Number(place)
                }
            }
            ("extract", [Value::Number(start), length @ ..])
                if let [] | [Value::Number(_)] = length
                    && self.item(list, Item::Number) != Item::Row =>
            {
                let length =
                    if let [Value::Number(length)] = *length { length } else { self.constant(i64::MAX) };
                let item = self.item(list, Item::Number);
                let part = self.list(Some(item));
                self.emit(Op::Combine(part, list, *start, length, Combination::Extract));
                Value::List(part)
            }
            ("order" | "order_by" | "order_desc", _) => {
                let copy = self.owned(whole, self.mark());
                self.change(&name.replace("order", "sort"), copy, arguments);
                copy
            }
            (_, [closure @ Value::Closure(_), rest @ ..]) => self.with_closure(name, list, *closure, rest),
            _ => self.give_up(),
        }
    }

    fn with_closure(&mut self, name: &str, list: ListRegister, closure: Value, rest: &[Value]) -> Value {
        let ask = |this: &mut Self, item: Value, index: Register| {
            this.call_back(closure, &[item, Value::Number(index)])
        };
        match (name, rest) {
            ("map" | "filter", []) => {
                let (clear, kept) = (self.ops.len(), self.empty_list(None));
                let results = Value::List(kept);
                self.for_items(list, |this, item, index, _| {
                    let (answer, skip) = (ask(this, item, index), this.label());
                    if let ("filter", Value::Boolean(is_wanted)) = (name, answer)
                        && let Some(item) = this.as_item(kept, item)
                    {
                        return this.emit(Op::PushIf(kept, item, is_wanted));
                    }
                    if name == "filter" {
                        this.jump_on(answer, false, skip);
                    }
                    this.change("push", results, &[if name == "filter" { item } else { answer }]);
                    this.place(skip);
                });
                self.try_at_once(clear);
                results
            }
            ("some" | "all", []) => {
                let decider = name == "some";
                let [decided, undecided] = [decider, !decider].map(|holds| self.constant(holds.into()));
                let result = self.computed(|result| Op::Move(result, undecided));
                self.for_items(list, |this, item, index, after| {
                    let (answer, skip) = (ask(this, item, index), this.label());
                    this.jump_on(answer, !decider, skip);
                    this.emit(Op::Move(result, decided));
                    this.emit(Op::Jump(after));
                    this.place(skip);
                });
                Value::Boolean(result)
            }
            ("reduce", &[first]) => {
                let total = self.owned(first, self.mark());
                self.for_items(list, |this, item, index, _| {
                    let mark = this.mark();
                    let next = this.call_back(closure, &[total, item, Value::Number(index)]);
                    this.assign(total, next, mark);
                });
                total
            }
            _ => self.give_up(),
        }
    }

    /// By binary insertion, which asks the same questions as the `sort` that Rhai is given.
    fn sorted(&mut self, list: ListRegister, comparer: Value) -> ListRegister {
        let (sorted, [zero, one]) =
            (self.empty_list(Some(Item::Number)), [0, 1].map(|number| self.constant(number)));
        self.for_items(list, |this, item, high, _| {
            let [low, high] = [zero, high].map(|from| this.computed(|to| Op::Move(to, from)));
            let (top, later, found) = (this.here(), this.label(), this.label());
            this.emit(Op::JumpIfAtMost(high, low, found));
            let middle = this.computed(|sum| Op::Add(sum, low, high));
            this.emit(Op::ShiftRight(middle, middle, one));
            let (other, mut order) = (this.get(sorted, middle), Value::Never);
            let cost = this.cost_of(|this| order = this.call_closure(comparer, &[item, other]));
            this.emit(Op::Charge(cost));
            match order {
                Value::Number(order) => this.emit(Op::JumpIfAtMost(zero, order, later)),
                other => this.jump_on(other, false, later),
            }
            this.emit(Op::Move(high, middle));
            this.emit(Op::Jump(top));
            this.place(later);
            this.emit(Op::Add(low, middle, one));
            this.emit(Op::Jump(top));
            this.place(found);
            this.change("insert", Value::List(sorted), &[Value::Number(low), item]);
        });
        sorted
    }
}
