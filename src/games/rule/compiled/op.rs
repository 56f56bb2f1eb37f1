//! The machine's instructions. A result's register comes first, and a boolean is 0 or 1.

use std::cmp::Ordering;

pub type Register = u8;
/// A register that holds a list. A list of lists is flat, with each row's length before it.
pub type ListRegister = u8;
/// While a script is compiled it names a place, and afterwards it is the index of an instruction.
pub type Label = u16;

#[derive(Clone, Copy, Debug)]
pub enum Op {
    Move(Register, Register),
    Add(Register, Register, Register),
    Subtract(Register, Register, Register),
    Multiply(Register, Register, Register),
    Divide(Register, Register, Register),
    Remainder(Register, Register, Register),
    And(Register, Register, Register),
    Or(Register, Register, Register),
    Xor(Register, Register, Register),
    ShiftLeft(Register, Register, Register),
    ShiftRight(Register, Register, Register),
    Min(Register, Register, Register),
    Max(Register, Register, Register),
    /// The last number has a bit for each order that gives true: less, equal and greater.
    Compare(Register, Register, Register, u8),
    /// The last number is an index into [`FUNCTIONS`].
    Apply(Register, Register, Register, u8),

    Jump(Label),
    JumpIfLess(Register, Register, Label),
    JumpIfAtMost(Register, Register, Label),
    JumpIfEqual(Register, Register, Label),
    JumpIfUnequal(Register, Register, Label),
    /// Goes round again with the next `counter`, unless that was the last. `cost` is at least Rhai's steps for a round.
    Next {
        counter: Register,
        last: Register,
        body: Label,
        cost: u16,
    },
    /// Begins a loop over a list, or goes to `after` if it is empty.
    FirstItem {
        item: Register,
        list: ListRegister,
        index: Register,
        after: Label,
    },
    /// Like `Next`, for such a loop.
    NextItem {
        item: Register,
        list: ListRegister,
        index: Register,
        body: Label,
        cost: u16,
    },
    /// Does the whole loop that follows and goes to `after`, or else clears the list that the loop fills.
    AtOnce {
        plan: u16,
        after: Label,
    },
    Charge(u16),

    Length(Register, ListRegister),
    Get(Register, ListRegister, Register),
    /// The index, and then the item.
    Set(ListRegister, Register, Register),
    /// The index, and then the second operand. The item is the first, and takes the result.
    AddAt(ListRegister, Register, Register),
    SubtractAt(ListRegister, Register, Register),
    MinAt(ListRegister, Register, Register),
    MaxAt(ListRegister, Register, Register),
    Push(ListRegister, Register),
    /// The item, and then whether it is wanted. It needs no branch, and filters, so no list outgrows the limit.
    PushIf(ListRegister, Register, Register),
    Clear(ListRegister),
    Copy(ListRegister, ListRegister),
    /// It has up to two arguments, and its result goes to the first register.
    Method(Register, ListRegister, Register, Register, Method),
    /// It changes the first list or compares it with the second, and has up to two more arguments.
    Combine(ListRegister, ListRegister, Register, Register, Combination),

    To(Register),
    ToDifference(Register, Register),
    ToTwo(Register, Register),
    ToPair(Register, Register),
    ToTwoPairs(Register, Register, Register, Register),
    ToList(ListRegister),
    /// XORs the value of one part of a move into the first register.
    Leave(Register, Register),
    LeavePair(Register, Register, Register),
    LeaveList(Register, ListRegister),
    /// Offers the move whose parts have been left.
    Offer(Register),

    Done,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Sort,
    Reverse,
    Dedup,
    Insert,
    Remove,
    Truncate,
    Pad,
    IndexOf,
    CountRows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combination {
    Append,
    PushRow,
    Row,
    Extract,
    /// Into its first argument
    Equal,
}

impl Op {
    pub fn label(&mut self) -> Option<&mut Label> {
        use Op::*;
        match self {
            Jump(label) | Next { body: label, .. } | AtOnce { after: label, .. } => Some(label),
            FirstItem { after: label, .. } | NextItem { body: label, .. } => Some(label),
            JumpIfLess(.., label)
            | JumpIfAtMost(.., label)
            | JumpIfEqual(.., label)
            | JumpIfUnequal(.., label) => Some(label),
            _ => None,
        }
    }

    pub fn result(&mut self) -> Option<&mut Register> {
        use Op::*;
        match self {
            Move(result, _) | Length(result, _) | Get(result, ..) | Apply(result, ..) => Some(result),
            Add(result, ..)
            | Subtract(result, ..)
            | Multiply(result, ..)
            | Divide(result, ..)
            | Remainder(result, ..) => Some(result),
            And(result, ..)
            | Or(result, ..)
            | Xor(result, ..)
            | ShiftLeft(result, ..)
            | ShiftRight(result, ..) => Some(result),
            Min(result, ..) | Max(result, ..) | Compare(result, ..) => Some(result),
            _ => None,
        }
    }

    /// For a function of two integers that has an instruction of its own.
    pub fn arithmetic(name: &str) -> Option<fn(Register, Register, Register) -> Self> {
        Some(match name {
            "+" => Self::Add,
            "-" => Self::Subtract,
            "*" => Self::Multiply,
            "/" => Self::Divide,
            "%" => Self::Remainder,
            "&" => Self::And,
            "|" => Self::Or,
            "^" => Self::Xor,
            "<<" => Self::ShiftLeft,
            ">>" => Self::ShiftRight,
            "min" => Self::Min,
            "max" => Self::Max,
            _ => return None,
        })
    }

    /// For arithmetic on `item` and another register, the same on that item in its list.
    pub fn in_place(self, item: Register, list: ListRegister, place: Register) -> Option<Self> {
        let (op, a, b): (fn(_, _, _) -> _, _, _) = match self {
            Self::Add(_, a, b) => (Self::AddAt, a, b),
            Self::Subtract(_, a, b) => (Self::SubtractAt, a, b),
            Self::Min(_, a, b) => (Self::MinAt, a, b),
            Self::Max(_, a, b) => (Self::MaxAt, a, b),
            _ => return None,
        };
        (a == item && b != item).then(|| op(list, place, b))
    }

    /// For a jump on a comparison, the instruction that gives whether it is not taken.
    pub fn falls_through(self, result: Register) -> Option<Self> {
        Some(match self {
            Self::JumpIfLess(a, b, _) => Self::Compare(result, a, b, 0b110),
            Self::JumpIfAtMost(a, b, _) => Self::Compare(result, a, b, 0b100),
            Self::JumpIfEqual(a, b, _) => Self::Compare(result, a, b, 0b101),
            Self::JumpIfUnequal(a, b, _) => Self::Compare(result, a, b, 0b010),
            _ => return None,
        })
    }

    /// A jump that is taken when the comparison `sign` comes out as `when`.
    pub fn comparing(sign: &str, when: bool, left: Register, right: Register, label: Label) -> Option<Self> {
        let (order, holds) = match sign {
            "<" | ">=" => (Ordering::Less, sign == "<"),
            ">" | "<=" => (Ordering::Greater, sign == ">"),
            "==" | "!=" => (Ordering::Equal, sign == "=="),
            _ => return None,
        };
        Some(match (order, holds == when) {
            (Ordering::Less, true) => Self::JumpIfLess(left, right, label),
            (Ordering::Less, false) => Self::JumpIfAtMost(right, left, label),
            (Ordering::Greater, true) => Self::JumpIfLess(right, left, label),
            (Ordering::Greater, false) => Self::JumpIfAtMost(left, right, label),
            (Ordering::Equal, true) => Self::JumpIfEqual(left, right, label),
            (Ordering::Equal, false) => Self::JumpIfUnequal(left, right, label),
        })
    }
}

pub struct Function {
    pub name: &'static str,
    pub arguments: usize,
    pub is_test: bool,
    /// One of a single argument gets it twice.
    pub apply: fn(i64, i64) -> Option<i64>,
}

const fn number(name: &'static str, arguments: usize, apply: fn(i64, i64) -> Option<i64>) -> Function {
    Function { name, arguments, is_test: false, apply }
}

const fn test(name: &'static str, arguments: usize, apply: fn(i64, i64) -> Option<i64>) -> Function {
    Function { name, arguments, is_test: true, apply }
}

/// The other functions of integers.
pub const FUNCTIONS: [Function; 14] = [
    number("-", 1, |n, _| n.checked_neg()),
    number("+", 1, |n, _| Some(n)),
    number("**", 2, |n, power| n.checked_pow(power.try_into().ok()?)),
    number("abs", 1, |n, _| n.checked_abs()),
    number("sign", 1, |n, _| Some(n.signum())),
    number("isqrt", 1, |n, _| n.checked_isqrt()),
    number("ilog2", 1, |n, _| n.checked_ilog2().map(i64::from)),
    number("count_ones", 1, |n, _| Some(n.count_ones().into())),
    number("trailing_zeros", 1, |n, _| Some(n.trailing_zeros().into())),
    number("gcd", 2, |a, b| crate::theory::arithmetic::signed_gcd(a, b).checked_abs()),
    test("is_odd", 1, |n, _| Some(n & 1)),
    test("is_even", 1, |n, _| Some(!n & 1)),
    test("is_zero", 1, |n, _| Some((n == 0).into())),
    test("get_bit", 2, |n, bit| Some(n.checked_shr(bit.try_into().ok()?)? & 1)),
];
