//! An octal code, edited one permission at a time.

use std::sync::Arc;

use serde::Deserialize;

use crate::games::octal::{Code, Octal};
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::theory::{Error, GameRef, Result};

pub const PLACES: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    code: String,
    #[serde(default)]
    tries: Vec<String>,
}

/// The digits after the point.
pub type Digits = [u8; PLACES];

pub struct OctalCode {
    pub digits: Digits,
    pub tries: Vec<Digits>,
}

impl Widget for OctalCode {
    fn position(&self) -> Option<String> {
        Some(format!("{} 10", self.game().name()))
    }
}

impl OctalCode {
    pub fn build(parameters: Parameters, _: &Setting<'_>) -> Result<Self> {
        let tries = parameters.tries.iter().take(8).map(|code| read(code)).collect::<Result<_>>()?;
        Ok(Self { digits: read(&parameters.code)?, tries })
    }

    /// Whether taking `place + 1` stones may leave this many piles.
    pub fn allows(&self, place: usize, piles: usize) -> bool {
        self.digits[place] & (1 << piles) != 0
    }

    pub fn toggle(&mut self, place: usize, piles: usize) {
        self.digits[place] ^= 1 << piles;
    }

    pub fn game(&self) -> GameRef {
        Arc::new(Octal::new(code_of(self.digits)))
    }
}

pub fn code_of(digits: Digits) -> Code {
    let used = digits.iter().rposition(|&digit| digit != 0).map_or(0, |last| last + 1);
    Code { digits: [&[0], &digits[..used]].concat(), unequal: false }
}

fn read(text: &str) -> Result<Digits> {
    match Code::read(text)?.digits.split_first() {
        Some((0, places)) if places.len() <= PLACES => {
            Ok(std::array::from_fn(|place| places.get(place).copied().unwrap_or(0)))
        }
        _ => Err(Error::input(msg!("further-code-too-long", places = PLACES))),
    }
}
