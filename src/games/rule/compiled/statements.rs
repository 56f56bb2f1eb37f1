//! Compiling statements and loops.

use rhai::{ASTFlags, BinaryExpr, Expr, FlowControl, Stmt};

use super::builder::{Access, Builder, Exits, Fate, Item, Value};
use super::op::{Label, ListRegister, Op, Register};

impl Builder<'_> {
    pub fn block(&mut self, statements: &[Stmt], fate: Fate) {
        let mark = self.mark();
        match statements.split_last() {
            Some((last, others)) => {
                others.iter().for_each(|statement| self.statement(statement, Fate::Dropped));
                self.statement(last, fate);
            }
            None => self.deliver(Value::Unit, fate, mark),
        }
        self.release(mark);
    }

    pub fn statement(&mut self, statement: &Stmt, fate: Fate) {
        self.node(statement.position(), |this| {
            let mark = this.mark();
            match statement {
                Stmt::Expr(expression) => this.result(expression, fate),
                Stmt::FnCall(call, _) => this.call_for(call, fate),
                Stmt::Block(block) => this.block(block.statements(), fate),
                Stmt::If(flow, _) => this.branches(flow, fate),
                Stmt::Var(parts, flags, _) => {
                    let value = this.expression(&parts.1);
                    if !flags.contains(ASTFlags::CONSTANT) {
                        let value = this.owned(value, mark);
                        this.declare(&parts.0.name, value, Access::Own);
                    } else {
                        let is_known =
                            matches!(value, Value::Number(register) if this.known(register).is_some());
                        let value = if is_known { value } else { this.owned(value, mark) };
                        this.declare(&parts.0.name, value, Access::Constant);
                    }
                    this.deliver(Value::Unit, fate, mark);
                    return Value::Unit;
                }
                other => {
                    this.action(other);
                    this.deliver(Value::Unit, fate, mark);
                }
            }
            this.release(mark);
            Value::Unit
        });
    }

    /// A statement that has no value.
    fn action(&mut self, statement: &Stmt) {
        match (statement, self.exits) {
            (Stmt::Noop(_), _) => {}
            (Stmt::Assignment(parts), _) => {
                self.assignment(&parts.1, parts.0.get_op_assignment_info().map(|info| info.5))
            }
            (Stmt::While(flow, _), _) => self.repeat(flow, None),
            (Stmt::Do(flow, flags, _), _) => self.repeat(flow, Some(flags.contains(ASTFlags::NEGATED))),
            (Stmt::For(parts, place), _) => {
                let (variable, counter, flow) = &**parts;
                let owner = format!("{place:?}");
                self.for_each(&flow.expr, counter.is_some(), |this, item, index| {
                    counter.iter().for_each(|counter| this.bind(&owner, &counter.name, Value::Number(index)));
                    this.bind(&owner, &variable.name, item);
                    this.block(flow.body.statements(), Fate::Dropped);
                });
            }
            (
                Stmt::BreakLoop(None, flags, _),
                Exits { next_round: Some(next), after_loop: Some(after), .. },
            ) => {
                self.emit(Op::Jump(if flags.contains(ASTFlags::BREAK) { after } else { next }));
            }
            // A `throw` is an error, and nothing that the compiler lacks.
            (Stmt::Return(_, flags, _), _) if flags.contains(ASTFlags::BREAK) => self.emit(Op::GiveUp),
            (Stmt::Return(value, ..), Exits { after_call: Some((after, fate)), .. }) => {
                match value {
                    Some(value) => self.result(value, fate),
                    None => self.deliver(Value::Unit, fate, self.mark()),
                }
                self.emit(Op::Jump(after));
            }
            _ => self.leave_to_rhai(),
        }
    }

    pub fn result(&mut self, expression: &Expr, fate: Fate) {
        match expression {
            Expr::Stmt(block) if !matches!(block.statements(), [Stmt::Share(_), _]) => {
                self.block(block.statements(), fate)
            }
            Expr::FnCall(call, place) => {
                self.node(*place, |this| {
                    this.call_for(call, fate);
                    Value::Unit
                });
            }
            _ => {
                let mark = self.mark();
                let value = self.expression(expression);
                self.deliver(value, fate, mark);
            }
        }
    }

    fn branches(&mut self, flow: &FlowControl, fate: Fate) {
        let (otherwise, after, mark) = (self.label(), self.label(), self.mark());
        self.jump_when(&flow.expr, false, otherwise);
        self.release(mark);
        self.block(flow.body.statements(), fate);
        if flow.branch.is_empty() && !matches!(fate, Fate::Kept(_)) {
            return self.place(otherwise);
        }
        self.emit(Op::Jump(after));
        self.place(otherwise);
        self.block(flow.branch.statements(), fate);
        self.place(after);
    }

    fn assignment(&mut self, BinaryExpr { lhs, rhs }: &BinaryExpr, sign: Option<&str>) {
        let mark = self.mark();
        let (name, place) = match lhs {
            Expr::Variable(variable, ..) => (&variable.1, None),
            Expr::Index(pair, flags, _) if flags.contains(ASTFlags::BREAK) => match &pair.lhs {
                Expr::Variable(variable, ..) => (&variable.1, Some(&pair.rhs)),
                _ => return self.leave_to_rhai(),
            },
            _ => return self.leave_to_rhai(),
        };
        self.count_nodes(2);
        let operands = self.operands(None, [rhs].into_iter().chain(place));
        match (self.changed(name), &operands[..], sign) {
            (list @ Value::List(_), &[more], Some("+")) => {
                self.change(if matches!(more, Value::List(_)) { "append" } else { "push" }, list, &[more]);
            }
            (target, &[value], _) => {
                let value = sign.map_or(value, |sign| self.builtin(sign, &[target, value]));
                self.assign(target, value, mark);
            }
            (Value::List(list), &[value, Value::Number(place)], _) => {
                let value = sign.map_or(value, |sign| {
                    let old = self.get(list, place);
                    self.builtin(sign, &[old, value])
                });
                match self.as_item(list, value) {
                    Some(item) => self.set(list, place, item, mark),
                    None => self.leave_to_rhai(),
                }
            }
            _ => self.leave_to_rhai(),
        }
    }

    /// A `while` or `loop`, or a `do` that ends when its test gives `ends_when`.
    fn repeat(&mut self, flow: &FlowControl, ends_when: Option<bool>) {
        let (top, next, after) = (self.here(), self.label(), self.label());
        let cost = self.cost_of(|this| {
            if ends_when.is_none() && !matches!(flow.expr, Expr::Unit(_)) {
                this.jump_when(&flow.expr, false, after);
            }
            this.round(next, after, |this| this.block(flow.body.statements(), Fate::Dropped));
            ends_when.into_iter().for_each(|when| this.jump_when(&flow.expr, when, after));
        });
        // In Rhai, `continue` skips the test of a `do` too.
        self.place(next);
        self.emit(Op::Charge(cost));
        self.emit(Op::Jump(top));
        self.place(after);
    }

    fn round(&mut self, next: Label, after: Label, body: impl FnOnce(&mut Self)) {
        let (outer, mark) = (self.exits, self.mark());
        self.exits = Exits { next_round: Some(next), after_loop: Some(after), ..outer };
        body(self);
        self.exits = outer;
        self.release(mark);
    }

    /// Runs `body` for each number from `first` to `last`, with or without that one. It gets the label after the loop.
    pub fn count(
        &mut self,
        [first, last]: [Register; 2],
        is_inclusive: bool,
        body: impl FnOnce(&mut Self, Register, Label),
    ) {
        let (next, after, one) = (self.label(), self.label(), self.constant(1));
        self.emit(if is_inclusive {
            Op::JumpIfLess(last, first, after)
        } else {
            Op::JumpIfAtMost(last, first, after)
        });
        let counter = self.computed(|counter| Op::Move(counter, first));
        let last = self
            .computed(|end| if is_inclusive { Op::Move(end, last) } else { Op::Subtract(end, last, one) });
        let top = self.here();
        let cost = self.cost_of(|this| this.round(next, after, |this| body(this, counter, after)));
        self.place(next);
        self.emit(Op::Next { counter, last, body: top, cost });
        self.place(after);
    }

    /// Runs `body` with each item of a list that it does not change, its index and the label after the loop.
    pub fn for_items(&mut self, list: ListRegister, body: impl FnOnce(&mut Self, Value, Register, Label)) {
        let kind = match self.item(list, Item::Number) {
            Item::Number => Value::Number,
            Item::Boolean => Value::Boolean,
            Item::Row => {
                let ends = [self.constant(0), self.length(list)];
                return self.count(ends, false, |this, index, after| {
                    let row = this.get(list, index);
                    body(this, row, index, after);
                });
            }
        };
        let (next, after, item, index) = (self.label(), self.label(), self.number(), self.number());
        self.emit(Op::FirstItem { item, list, index, after });
        let top = self.here();
        let cost = self.cost_of(|this| this.round(next, after, |this| body(this, kind(item), index, after)));
        self.place(next);
        self.emit(Op::NextItem { item, list, index, body: top, cost });
        self.place(after);
    }

    fn for_each(&mut self, items: &Expr, is_counted: bool, body: impl FnOnce(&mut Self, Value, Register)) {
        let mark = self.mark();
        let Some((name, operands)) = self.range(items) else {
            let list = self.expression(items);
            let Value::List(list) = self.owned(list, mark) else { return self.leave_to_rhai() };
            self.item(list, Item::Number);
            return self.for_items(list, |this, item, index, _| body(this, item, index));
        };
        match operands[..] {
            [Value::Number(first), Value::Number(last)] if !is_counted => {
                self.count([first, last], name == "..=", |this, counter, _| {
                    body(this, Value::Number(counter), counter)
                });
            }
            [Value::Number(first), Value::Number(end), Value::Number(step)] if !is_counted => {
                // Rhai ends a range early where a step overflows, so the machine gives up there.
                let [zero, one] = [0, 1].map(|number| self.constant(number));
                let [first, step] = [first, step].map(|from| self.computed(|to| Op::Move(to, from)));
                self.computed(|unused| Op::Add(unused, first, step));
                self.computed(|unused| Op::Add(unused, end, step));
                let span = self.computed(|span| Op::Subtract(span, end, first));
                let Value::Number(sign) = self.builtin("sign", &[Value::Number(step)]) else { return };
                let padded = self.computed(|padded| Op::Add(padded, span, step));
                let padded = self.computed(|less| Op::Subtract(less, padded, sign));
                let rounds = self.computed(|rounds| Op::Divide(rounds, padded, step));
                let last = self.computed(|last| Op::Subtract(last, rounds, one));
                self.count([zero, last], true, |this, round, _| {
                    let offset = this.computed(|offset| Op::Multiply(offset, round, step));
                    let item = this.computed(|item| Op::Add(item, first, offset));
                    body(this, Value::Number(item), round);
                });
            }
            _ => self.leave_to_rhai(),
        }
    }
}
