//! Piles in binary, with bits to toggle.

use serde::Deserialize;

use super::piles::read_piles;
use super::{BitTable, LARGEST_PILE, Piles, powers};
use crate::lesson::widgets::written::equation;
use crate::lesson::widgets::{Remark, Setting, Tone, Widget};
use crate::msg;
use crate::play::Edit;
use crate::text::{Message, all_of};
use crate::theory::{Position, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Show {
    Binary,
    #[default]
    NimSum,
    Addition,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    #[serde(default)]
    show: Show,
}

pub struct Bits {
    piles: Position,
    show: Show,
}

impl Widget for Bits {
    fn position(&self) -> Option<String> {
        Some(self.piles.to_string())
    }
}

impl Bits {
    pub fn build(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self { piles: read_piles(setting, &parameters.position)?, show: parameters.show })
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.piles = BitTable::of(&self.piles).edited(edit);
    }

    pub fn takes_more_piles(&self) -> bool {
        self.show == Show::NimSum
    }

    pub fn table(&self) -> BitTable {
        let (piles, mut table) = (&self.piles, BitTable::of(&self.piles));
        match self.show {
            Show::Binary => table.totals.clear(),
            Show::NimSum => {
                // Equal groups pair off from the top, so an odd one out is in the last pile that has one.
                for power in powers(piles.nim_sum()) {
                    table = table.ringing(piles.holders(power).pop(), power);
                }
            }
            Show::Addition => {
                table.totals.push((
                    equation(&piles.sizes().collect::<Vec<_>>(), '+', piles.stones()),
                    piles.stones(),
                ));
                table.places = (LARGEST_PILE * table.rows.len() as u64).ilog2() + 1;
                let all = 0..table.rows.len();
                table = table.ringing(all, self.shared()).lighting(self.shared());
            }
        }
        table
    }

    pub fn remark(&self) -> Remark {
        let (sum, total) = (self.piles.nim_sum(), self.piles.stones());
        Tone::Plain.says(match self.show {
            Show::Binary => {
                let each = self.piles.sizes().map(in_binary);
                each.reduce(Message::then).unwrap_or_else(|| in_binary(0))
            }
            Show::NimSum if sum == 0 => msg!("nim-bits-paired"),
            Show::NimSum => {
                msg!("nim-bits-unpaired", groups = all_of(powers(sum)), count = sum.count_ones(), sum = sum)
            }
            Show::Addition if sum == total => msg!("nim-bits-no-carry", sum = sum),
            Show::Addition => msg!(
                "nim-bits-carry",
                columns = all_of(powers(self.shared())),
                count = self.shared().count_ones(),
                sum = sum,
                total = total
            ),
        })
    }

    /// The columns that hold more than one 1.
    fn shared(&self) -> u64 {
        powers(LARGEST_PILE).filter(|&power| self.piles.holders(power).len() > 1).sum()
    }
}

fn in_binary(size: u64) -> Message {
    let groups: Vec<u64> = powers(size).collect();
    msg!("nim-bits-binary", sum = equation(&groups, '+', size), digits = format!("{size:04b}"))
}
