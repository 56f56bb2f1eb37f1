//! Compiling expressions and conditions.

use rhai::{ASTFlags, Expr, FnCallExpr, FnPtr, Stmt};

use super::builder::{Access, Builder, Item, Value};
use super::op::{Combination, FUNCTIONS, Label, ListRegister, Op, Register};
use crate::games::rule::compare::sign_of;

const TYPES: [&str; 3] = ["i64", "array", "bool"];

fn is_comparison(name: &str) -> bool {
    Op::comparing(sign_of(name), true, 0, 0, 0).is_some()
}

impl Builder<'_> {
    pub fn expression(&mut self, expression: &Expr) -> Value {
        self.node(expression.position(), |this| match expression {
            Expr::Unit(_) => Value::Unit,
            Expr::IntegerConstant(number, _) => Value::Number(this.constant(*number)),
            Expr::BoolConstant(holds, _) => Value::Boolean(this.constant((*holds).into())),
            Expr::StringConstant(text, _) => Value::Text(TYPES.into_iter().find(|name| text == name)),
            Expr::Variable(variable, ..) => {
                this.variable(&variable.1).map(|variable| variable.value).unwrap_or_else(|| this.give_up())
            }
            Expr::Array(items, _) => {
                let list = this.list(None);
                this.emit(Op::Clear(list));
                for item in items {
                    let mark = this.mark();
                    let item = this.expression(item);
                    this.change("push", Value::List(list), &[item]);
                    this.release(mark);
                }
                Value::List(list)
            }
            Expr::And(..) | Expr::Or(..) => {
                this.truth(|this, label| this.jump_when(expression, false, label))
            }
            Expr::FnCall(call, _) => this.call(call),
            Expr::Index(..) | Expr::Dot(..) => this.chain(expression),
            Expr::DynamicConstant(constant, _) => this.closure(constant.read_lock::<FnPtr>().as_deref(), &[]),
            Expr::Stmt(block) => match block.statements() {
                // This is how Rhai reads a closure that captures variables.
                [Stmt::Share(_), Stmt::Expr(curried)] => match &**curried {
                    Expr::FnCall(call, _)
                        if let [Expr::DynamicConstant(constant, _), captured @ ..] = &call.args[..] =>
                    {
                        this.closure(constant.read_lock::<FnPtr>().as_deref(), captured)
                    }
                    _ => this.give_up(),
                },
                statements => this.kept(|this, fate| this.block(statements, fate)),
            },
            _ => this.give_up(),
        })
    }

    /// A variable is read only when the operands are used, so none of them may change one that is among them.
    pub fn operands<'e>(
        &mut self,
        first: Option<Value>,
        others: impl IntoIterator<Item = &'e Expr>,
    ) -> Vec<Value> {
        let (mark, before) = (self.mark(), self.effects.len());
        let values: Vec<Value> =
            first.into_iter().chain(others.into_iter().map(|operand| self.expression(operand))).collect();
        let is_changed = |value: &Value| {
            *value != Value::Unit
                && !self.is_temporary(*value, mark)
                && self.effects[before..].contains(value)
        };
        if values.iter().any(is_changed) {
            self.give_up();
        }
        values
    }

    /// The name and the operands, if the expression makes a range.
    pub fn range<'e>(&mut self, expression: &'e Expr) -> Option<(&'e str, Vec<Value>)> {
        let Expr::FnCall(call, _) = expression else { return None };
        self.count_nodes(1);
        let is_range = matches!(&*call.name, ".." | "..=" | "range") && self.is_builtin(call);
        is_range.then(|| (call.name.as_str(), self.operands(None, &call.args)))
    }

    /// A boolean, from code that jumps to a label if it is false.
    pub fn truth(&mut self, test: impl FnOnce(&mut Self, Label)) -> Value {
        let (after, [no, yes]) = (self.label(), [0, 1].map(|number| self.constant(number)));
        let result = self.computed(|result| Op::Move(result, no));
        let start = self.ops.len();
        test(self, after);
        // One comparison needs no branch, which the processor could guess wrong.
        if let Some(&[mut jump]) = self.ops.get(start..)
            && jump.label().is_some_and(|label| *label == after)
            && let Some(compare) = jump.falls_through(result)
        {
            self.ops.truncate(start - 1);
            self.emit(compare);
            return Value::Boolean(result);
        }
        self.emit(Op::Move(result, yes));
        self.place(after);
        Value::Boolean(result)
    }

    pub fn jump_when(&mut self, test: &Expr, when: bool, label: Label) {
        self.node(test.position(), |this| {
            match test {
                Expr::And(sides, _) | Expr::Or(sides, _) => {
                    let (decider, after) = (matches!(test, Expr::Or(..)), this.label());
                    for (index, side) in sides.iter().enumerate() {
                        match index + 1 == sides.len() || when == decider {
                            true => this.jump_when(side, when, label),
                            false => this.jump_when(side, decider, after),
                        }
                    }
                    this.place(after);
                }
                Expr::FnCall(call, _)
                    if call.name == "!"
                        && let [negated] = &call.args[..] =>
                {
                    this.jump_when(negated, !when, label)
                }
                Expr::FnCall(call, _) if is_comparison(&call.name) => this.compare(call, when, label),
                _ => {
                    let value = this.expression(test);
                    this.jump_on(value, when, label);
                }
            }
            Value::Unit
        });
    }

    pub fn jump_on(&mut self, value: Value, when: bool, label: Label) {
        let (Value::Boolean(test), no) = (value, self.constant(0)) else { return self.leave_to_rhai() };
        match self.known(test) {
            Some(known) if (known != 0) == when => self.emit(Op::Jump(label)),
            Some(_) => {}
            None => self.emit(if when {
                Op::JumpIfUnequal(test, no, label)
            } else {
                Op::JumpIfEqual(test, no, label)
            }),
        }
    }

    fn compare(&mut self, call: &FnCallExpr, when: bool, label: Label) {
        let (sign, operands) = (sign_of(&call.name), self.operands(None, &call.args));
        let is_equal = match operands[..] {
            [Value::Number(left), Value::Number(right)] => {
                return Op::comparing(sign, when, left, right, label)
                    .into_iter()
                    .for_each(|op| self.emit(op));
            }
            _ if !matches!(sign, "==" | "!=") => self.give_up(),
            [Value::Boolean(left), Value::Boolean(right)] => {
                self.truth(|this, label| this.emit(Op::JumpIfUnequal(left, right, label)))
            }
            [Value::List(left), Value::List(right)] if left != right && self.unify(left, right) => {
                Value::Boolean(
                    self.computed(|result| Op::Combine(left, right, result, result, Combination::Equal)),
                )
            }
            [Value::Text(left), Value::Text(right)] if left.or(right).is_some() => {
                Value::Boolean(self.constant((left == right).into()))
            }
            [Value::List(_), Value::Number(_)] | [Value::Number(_), Value::List(_)] => {
                Value::Boolean(self.constant(0))
            }
            _ => self.give_up(),
        };
        self.jump_on(is_equal, when == (sign == "=="), label);
    }

    /// A call of one of Rhai's functions or ours, written with its name first.
    pub fn builtin_call(&mut self, call: &FnCallExpr) -> Value {
        if is_comparison(&call.name) {
            return self.truth(|this, label| this.compare(call, false, label));
        }
        if let ("contains", [range, item]) = (call.name.as_str(), &call.args[..])
            && let Some((name, ends)) = self.range(range)
        {
            // The ends are copied, in case the item changes them.
            let ends = Vec::from_iter(ends.into_iter().map(|end| self.owned(end, self.mark())));
            let (&[Value::Number(first), Value::Number(last)], Value::Number(item)) =
                (&ends[..], self.expression(item))
            else {
                return self.give_up();
            };
            return self.truth(|this, label| {
                this.emit(Op::JumpIfLess(item, first, label));
                this.emit(if name == "..=" {
                    Op::JumpIfLess(last, item, label)
                } else {
                    Op::JumpIfAtMost(last, item, label)
                });
            });
        }
        let operands = self.operands(None, &call.args);
        self.builtin(&call.name, &operands)
    }

    /// A function that changes none of its operands.
    pub fn builtin(&mut self, name: &str, operands: &[Value]) -> Value {
        let numbers: Vec<_> = operands
            .iter()
            .map_while(|&value| if let Value::Number(number) = value { Some(number) } else { None })
            .collect();
        let function = FUNCTIONS
            .iter()
            .position(|function| function.name == name && function.arguments == operands.len());
        match (name, operands, Op::arithmetic(name), function) {
            (_, &[Value::Number(a), Value::Number(b)], Some(op), _) => {
                Value::Number(self.computed(|result| op(result, a, b)))
            }
            ("&" | "|" | "^", &[Value::Boolean(a), Value::Boolean(b)], Some(op), _) => {
                Value::Boolean(self.computed(|result| op(result, a, b)))
            }
            (.., Some(index)) if numbers.len() == operands.len() => {
                let result = self.computed(|result| {
                    Op::Apply(result, numbers[0], numbers[numbers.len() - 1], index as u8)
                });
                if FUNCTIONS[index].is_test { Value::Boolean(result) } else { Value::Number(result) }
            }
            ("!", &[test @ Value::Boolean(_)], ..) => {
                self.truth(|this, label| this.jump_on(test, true, label))
            }
            ("type_of", [Value::Number(_)], ..) => Value::Text(Some(TYPES[0])),
            ("type_of", [Value::List(_)], ..) => Value::Text(Some(TYPES[1])),
            ("type_of", [Value::Boolean(_)], ..) => Value::Text(Some(TYPES[2])),
            ("call", [closure @ Value::Closure(_), arguments @ ..], ..) => {
                self.call_closure(*closure, arguments)
            }
            (_, [Value::List(list), arguments @ ..], ..) => self.query(name, *list, arguments),
            _ => self.give_up(),
        }
    }

    /// `a[i].f(x).g` nests to the right, and a flag on an index says whether the chain ends with it.
    fn chain(&mut self, mut link: &Expr) -> Value {
        let (Expr::Index(first, ..) | Expr::Dot(first, ..)) = link else { return self.give_up() };
        let (mark, start, before) = (self.mark(), self.ops.len(), self.effects.len());
        let mut name =
            if let Expr::Variable(variable, ..) = &first.lhs { Some(variable.1.as_str()) } else { None };
        let (mut value, mut is_plain) = (self.expression(&first.lhs), name.is_some());
        let mut is_item = false;
        let mut is_constant = name
            .and_then(|name| self.variable(name))
            .is_some_and(|first| matches!(first.access, Access::Constant));
        self.locked.push(value);
        while let Expr::Index(pair, flags, _) | Expr::Dot(pair, flags, _) = link {
            let (step, rest) = match &pair.rhs {
                Expr::Index(next, ..) | Expr::Dot(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                    (&next.lhs, Some(&pair.rhs))
                }
                last => (last, None),
            };
            value = self.node(step.position(), |this| match step {
                _ if flags.contains(ASTFlags::NEGATED) => this.give_up(),
                _ if matches!(link, Expr::Index(..)) => match this.operands(Some(value), [step])[..] {
                    [Value::List(list), Value::Number(place)] => this.get(list, place),
                    ref operands => this.builtin("get_bit", operands),
                },
                Expr::MethodCall(call, _) if this.is_builtin(call) => {
                    let operands = this.operands(Some(value), &call.args);
                    match (this.changes(&call.name), name) {
                        _ if operands.iter().any(|&operand| this.races(operand)) => this.give_up(),
                        // These change nothing, but Rhai refuses them on a constant.
                        _ if is_constant && (call.name == "extract" || call.name.starts_with("order")) => {
                            this.give_up()
                        }
                        (false, _) => this.builtin(&call.name, &operands),
                        (true, Some(name)) => {
                            let list = this.changed(name);
                            this.change(&call.name, list, &operands[1..])
                        }
                        // A row is read as a copy, so a change to it would be lost.
                        (true, None) if is_item || !this.is_temporary(value, mark) => this.give_up(),
                        (true, None) => this.change(&call.name, value, &operands[1..]),
                    }
                }
                Expr::Property(names, _)
                    if matches!(&*names.2, "len" | "is_empty" | "is_odd" | "is_even" | "is_zero") =>
                {
                    this.builtin(&names.2, &[value])
                }
                _ => this.give_up(),
            });
            let Some(rest) = rest else { break };
            (is_item, link, name, is_plain) = (matches!(link, Expr::Index(..)), rest, None, false);
            is_constant &= is_item;
        }
        self.locked.pop();
        // Rhai works out every argument of a chain before anything else in it.
        if !is_plain && self.effects[before..].iter().any(|&changed| !self.is_temporary(changed, mark)) {
            self.is_live |= self.ops.len() > start;
            self.ops.truncate(start);
            return self.give_up();
        }
        value
    }

    /// An item of a list. A row is copied.
    pub fn get(&mut self, list: ListRegister, place: Register) -> Value {
        match self.item(list, Item::Number) {
            Item::Number => Value::Number(self.computed(|item| Op::Get(item, list, place))),
            Item::Boolean => Value::Boolean(self.computed(|item| Op::Get(item, list, place))),
            Item::Row => {
                let row = self.list(Some(Item::Number));
                self.emit(Op::Combine(row, list, place, place, Combination::Row));
                Value::List(row)
            }
        }
    }
}
