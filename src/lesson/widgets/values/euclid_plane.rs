//! Every small pair of Euclid's game, beside the variant that stops at equal numbers.

use serde::Deserialize;

use super::euclid::{Pair, notation, numbers_within};
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Nimber, Result, mex};

const SIDE_FOR_OUTCOMES: u64 = 26;
const SIDE_FOR_VALUES: u64 = 12;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    pair: [u64; 2],
    #[serde(default)]
    values: bool,
}

pub struct EuclidPlane {
    pub numbers: [u64; 2],
    pub side: u64,
    pub shows_values: bool,
    pub shows_wedge: bool,
    /// Whether a move must leave both numbers positive.
    pub stops_at_equal: bool,
    /// The values of that variant, by the smaller number and then the larger.
    variant: Vec<Vec<Nimber>>,
}

fn variant_values(side: usize) -> Vec<Vec<Nimber>> {
    let mut values = vec![vec![0; side + 1]; side + 1];
    for large in 1..=side {
        for small in 1..large {
            let left = (1..large).rev().filter(|left| (large - left).is_multiple_of(small));
            values[small][large] = mex(left.map(|left| values[small.min(left)][small.max(left)]));
        }
    }
    values
}

impl Widget for EuclidPlane {
    fn position(&self) -> Option<String> {
        (!self.stops_at_equal).then(|| notation(self.numbers))
    }
}

impl EuclidPlane {
    pub fn build(parameters: Parameters, _: &Setting<'_>) -> Result<Self> {
        let side = if parameters.values { SIDE_FOR_VALUES } else { SIDE_FOR_OUTCOMES };
        Ok(Self {
            numbers: numbers_within(parameters.pair, side)?,
            side,
            shows_values: parameters.values,
            shows_wedge: false,
            stops_at_equal: false,
            variant: variant_values(side as usize),
        })
    }

    pub fn value(&self, numbers: [u64; 2]) -> Nimber {
        let pair = Pair::new(numbers);
        if self.stops_at_equal {
            self.variant[pair.small as usize][pair.large as usize]
        } else {
            pair.value()
        }
    }

    /// Whether the variant, if it is shown, gives this pair another value.
    pub fn differs(&self, numbers: [u64; 2]) -> bool {
        self.stops_at_equal && self.value(numbers) != Pair::new(numbers).value()
    }

    /// The cells one move from the chosen one.
    pub fn options(&self) -> Vec<[u64; 2]> {
        let [a, b] = self.numbers;
        let left = |large: u64, small: u64| (1..=(large - 1) / small).map(move |times| large - times * small);
        left(a, b).map(|a| [a, b]).chain(left(b, a).map(|b| [a, b])).collect()
    }

    /// Names the chosen pair, or one a move away, as the grid has it: the smaller number keeps its axis.
    fn cell_of(&self, pair: Pair) -> String {
        let [a, b] = self.numbers;
        let other = pair.small + pair.large - a.min(b);
        if a <= b { format!("({a}, {other})") } else { format!("({other}, {b})") }
    }

    pub fn sentence(&self) -> Message {
        let pair = Pair::new(self.numbers);
        let (label, value) = (self.cell_of(pair), self.value(self.numbers));
        if self.differs(self.numbers) {
            msg!("values-plane-differs", pair = label, value = value, usual = pair.value())
        } else if self.stops_at_equal {
            msg!("values-plane-same", pair = label, value = value)
        } else if self.shows_values {
            let (quotient, rest) = (pair.quotient(), pair.keeping(0));
            let found = msg!(
                "values-plane-rest",
                pair = label,
                q = quotient,
                rest = self.cell_of(rest),
                h = rest.value()
            );
            found.then(if quotient > rest.value() {
                msg!("values-plane-above", value = value)
            } else {
                msg!("values-plane-below", value = value)
            })
        } else {
            let sign = if (1000 * pair.large).is_multiple_of(pair.small) { '=' } else { '≈' };
            let ratio = format!(
                "{} / {} {sign} {:.3}",
                pair.large,
                pair.small,
                pair.large as f64 / pair.small as f64
            );
            let verdict = match pair.winning_move() {
                _ if pair.small == pair.large => return msg!("values-plane-equal", pair = label),
                Some(target) => msg!("values-plane-won", pair = &label, target = self.cell_of(target)),
                None => msg!("values-plane-lost", pair = &label, target = self.cell_of(pair.keeping(0))),
            };
            if self.shows_wedge { verdict.then(msg!("values-plane-ratio", ratio = ratio)) } else { verdict }
        }
    }
}
