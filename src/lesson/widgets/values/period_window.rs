//! A window that slides over a subtraction game's values until it shows what it has shown before.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Deserialize;

use crate::games::subtract::Subtract;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget, written};
use crate::msg;
use crate::text::{Message, all_of};
use crate::theory::{Nimber, Result, Rules, Work};

pub const LARGEST_AMOUNT: u64 = 9;
/// Every set of amounts that can be chosen has repeated by here.
const LAST_PLACE: u64 = 200;
/// The values drawn beyond the window's left edge, at most.
const MARGIN: u64 = 64;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    set: Vec<u64>,
}

pub struct PeriodWindow {
    game: Subtract,
    values: Arc<Vec<u32>>,
    /// The first pile in the window.
    place: u64,
}

impl Widget for PeriodWindow {
    fn position(&self) -> Option<String> {
        Some(format!("{} {}", self.game.name(), self.next_pile()))
    }
}

impl PeriodWindow {
    pub fn build(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let amounts = parameters.set.into_iter().map(|amount| within("set", amount, 1..=LARGEST_AMOUNT));
        Self::new(amounts.collect::<Result<Vec<_>>>()?, setting.work)
    }

    fn new(amounts: impl IntoIterator<Item = u64>, work: &Work) -> Result<Self> {
        let game = Subtract::new(amounts)?;
        Ok(Self { values: game.sequence(LAST_PLACE + MARGIN, work)?, game, place: 0 })
    }

    pub fn amounts(&self) -> &[u64] {
        self.game.amounts().listed().unwrap_or_default()
    }

    /// Fails, changing nothing, if no amount would be left.
    pub fn toggle(&mut self, amount: u64) -> Result<()> {
        let amounts = &self.amounts().iter().copied().collect::<BTreeSet<_>>() ^ &BTreeSet::from([amount]);
        *self = Self::new(amounts, &Work::default())?;
        Ok(())
    }

    pub fn width(&self) -> u64 {
        self.amounts().last().copied().unwrap_or(1)
    }

    pub fn place(&self) -> u64 {
        self.place
    }

    pub fn can_advance(&self) -> bool {
        self.place < LAST_PLACE
    }

    pub fn slide_to(&mut self, place: u64) {
        self.place = place.min(LAST_PLACE);
    }

    /// The pile whose value the window decides.
    pub fn next_pile(&self) -> u64 {
        self.place + self.width()
    }

    pub fn value(&self, pile: u64) -> Nimber {
        self.values.get(pile as usize).copied().unwrap_or(0).into()
    }

    fn window(&self, place: u64) -> &[u32] {
        &self.values[place as usize..(place + self.width()) as usize]
    }

    fn twin_of(&self, place: u64) -> Option<u64> {
        (0..place).rev().find(|&earlier| self.window(earlier) == self.window(place))
    }

    /// The latest earlier place where the window showed the same values.
    pub fn twin(&self) -> Option<u64> {
        self.twin_of(self.place)
    }

    pub fn first_repeat(&self) -> u64 {
        (0..LAST_PLACE).find(|&place| self.twin_of(place).is_some()).unwrap_or(LAST_PLACE)
    }

    pub fn sentence(&self) -> Message {
        let pile = self.next_pile();
        let Some(twin) = self.twin() else {
            let options = || self.amounts().iter().rev().map(|amount| pile - amount);
            let seen: BTreeSet<Nimber> = options().map(|option| self.value(option)).collect();
            let (piles, set) = (all_of(options()), written::set(seen));
            return msg!(
                "values-window-new",
                pile = pile,
                piles = piles,
                set = set,
                value = self.value(pile)
            );
        };
        let (length, first) = (self.place - twin, self.first_repeat());
        if self.place == first {
            msg!("values-window-repeat", place = self.place, start = twin, length = length)
        } else {
            msg!("values-window-lockstep", start = first - length, length = length)
        }
    }
}
