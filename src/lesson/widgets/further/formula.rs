//! Three ways to compute ⌊kφ⌋, each judged by the solver.

use serde::Deserialize;

use super::PHI;
use crate::games::wythoff::Wythoff;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Outcome, Position, Result, Work};

/// The larger pile of this pair is still below 10^18.
pub const LARGEST: u64 = 380_000_000_000_000_000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    k: u64,
    #[serde(default)]
    tries: Vec<u64>,
}

pub struct WythoffFormula {
    k: u64,
    pub tries: Vec<u64>,
    pub attempts: Vec<Attempt>,
}

pub struct Attempt {
    pub method: Message,
    pub pair: (u64, u64),
    pub outcome: Outcome,
    /// What a winning move leaves, which shows that the pair is not P.
    pub refutation: Option<(u64, u64)>,
}

impl Widget for WythoffFormula {
    fn position(&self) -> Option<String> {
        let (smaller, larger) = Wythoff::losing_pair(self.k);
        Some(format!("wythoff {smaller} {larger}"))
    }
}

impl WythoffFormula {
    pub fn build(Parameters { k, mut tries }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        tries.truncate(8);
        tries.iter().try_for_each(|&k| within("tries", k, 0..=LARGEST).map(drop))?;
        Ok(Self { k: within("k", k, 0..=LARGEST)?, tries, attempts: attempts(k, setting.work)? })
    }

    pub fn k(&self) -> u64 {
        self.k
    }

    pub fn set(&mut self, k: u64) {
        if let Ok(attempts) = attempts(k, &Work::default()) {
            (self.k, self.attempts) = (k, attempts);
        }
    }
}

fn attempts(k: u64, work: &Work) -> Result<Vec<Attempt>> {
    let exact = Wythoff::losing_pair(k).0;
    // Rounding x is ⌊(⌊2x⌋ + 1) / 2⌋, so that this row shows the one mistake alone.
    let rounded = Wythoff::losing_pair(2 * k).0.div_ceil(2);
    let floating = (k as f64 * PHI) as u64;
    let methods = [
        (msg!("further-formula-exact"), exact),
        (msg!("further-formula-rounded"), rounded),
        (msg!("further-formula-floating"), floating),
    ];
    methods.into_iter().map(|(method, smaller)| judge(method, (smaller, smaller + k), work)).collect()
}

fn judge(method: Message, pair: (u64, u64), work: &Work) -> Result<Attempt> {
    let position: Position = format!("wythoff {} {}", pair.0, pair.1).parse()?;
    let solution = position.solve(work)?;
    let left = solution.winning_moves.iter().filter_map(|chosen| Some(chosen.leaves.first()?.as_pair()));
    Ok(Attempt { method, pair, outcome: solution.outcome, refutation: left.max_by_key(|&(a, b)| a + b) })
}
