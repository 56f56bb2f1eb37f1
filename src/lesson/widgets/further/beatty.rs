//! The multiples of φ and φ² on a number line: one between each two whole numbers.

use serde::Deserialize;

use super::PHI;
use crate::games::wythoff::Wythoff;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::Result;

pub const LARGEST: u64 = 999;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    n: u64,
}

pub struct GoldenMultiples {
    pub n: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Multiple {
    pub k: u64,
    /// Whether it is kφ² rather than kφ.
    pub of_square: bool,
    pub value: f64,
}

impl Widget for GoldenMultiples {
    fn position(&self) -> Option<String> {
        Some(format!("wythoff {} {}", self.n, Wythoff::partner(self.n)))
    }
}

impl GoldenMultiples {
    pub fn build(parameters: Parameters, _: &Setting<'_>) -> Result<Self> {
        Ok(Self { n: within("n", parameters.n, 1..=LARGEST)? })
    }

    /// The one multiple between `n` and `n + 1`.
    pub fn after(n: u64) -> Multiple {
        let partner = Wythoff::partner(n);
        let (k, of_square) = (partner.abs_diff(n), partner < n);
        Multiple { k, of_square, value: k as f64 * if of_square { PHI * PHI } else { PHI } }
    }

    /// How many multiples of φ, and of φ², are below `n`.
    pub fn counts(&self) -> (usize, usize) {
        let below = || (1..self.n).map(Wythoff::losing_pair);
        (below().filter(|pair| pair.0 < self.n).count(), below().filter(|pair| pair.1 < self.n).count())
    }

    pub fn sentence(&self) -> Message {
        let ((above, below), Multiple { k, of_square, value }) = (self.counts(), Self::after(self.n));
        let multiple = format!("{k}{}", if of_square { "φ²" } else { "φ" });
        let count =
            msg!("further-multiples-count", n = self.n, above = above, below = below, total = above + below);
        let value = format!("{value:.4}");
        count.then(msg!(
            "further-multiples-next",
            n = self.n,
            next = self.n + 1,
            multiple = multiple,
            value = value
        ))
    }
}
