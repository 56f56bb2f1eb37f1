//! The values of an octal game or of Grundy's game, without looking at every split of every pile.
//!
//! Each pile marks the values of its splits that have a rare part (see [`Rarity`]) and of its first few
//! splits. A [`Sweep`] does much of that for many piles at once.
//! Then the mex scan looks for each value still unmarked among the other splits, a vector at a time.
//! It stops at the first split that has the value, and does not look at all where rarity rules one out.

use std::fmt::Debug;
use std::ops::BitXor;

use fearless_simd::{Level, dispatch};

use super::Code;
use super::marks::{BLOCK, Marks};
use super::rarity::Rarity;
use super::sweep::Sweep;
use crate::games::pile_table::Filler;
use crate::theory::{Result, Work};

/// How many splits a search compares between two branches.
const LANES: usize = 128;
/// Marking more splits leaves fewer searches. The two cost least together at about this many a pile.
const SEARCHES_A_PILE: usize = 6;
/// No amount and small part together go back further. A smaller pile marks all its options.
const RECENT: usize = 128;

pub fn take_and_break(code: Code) -> Box<dyn Filler> {
    Box::new(Sieve::<u8>::new(code, &[]))
}

/// The narrower the values, the more of them fit a vector.
trait Value:
    Copy + Debug + Default + Eq + BitXor<Output = Self> + Into<u32> + TryFrom<u32> + Send + 'static
{
    type Wider: Value;
}

impl Value for u8 {
    type Wider = u16;
}

impl Value for u16 {
    type Wider = u32;
}

impl Value for u32 {
    type Wider = Self;
}

#[derive(Debug)]
struct Sieve<V> {
    code: Code,
    level: Level,
    narrow: Vec<V>,
    /// Ends with `narrow` reversed, so that both parts of a split are read forwards.
    mirror: Vec<V>,
    rarity: Rarity,
    /// Only while few piles are rare.
    sweep: Option<Sweep>,
    /// The amounts that may leave two piles.
    splitting: Vec<usize>,
    seen: Marks,
    /// The moves that leave one pile, or a part below `BLOCK` beside it: where that pile is among the recent
    /// ones, and the part's value. The latest pile comes last, since its value has only just been found.
    near: Vec<(usize, V)>,
    /// A split whose smaller part is below this is marked; the others are searched.
    marked_splits: usize,
    /// Takes over when a value does not fit `V`.
    wider: Option<Box<dyn Filler>>,
}

impl<V: Value> Filler for Sieve<V> {
    fn fill(&mut self, values: &mut Vec<u32>, count: usize, work: &Work) -> Result<()> {
        if self.wider.is_none() {
            dispatch!(self.level, _ => self.fill_narrow(values, count, work))?;
        }
        self.wider.as_mut().map_or(Ok(()), |wider| wider.fill(values, count, work))
    }
}

impl<V: Value> Sieve<V> {
    fn new(code: Code, values: &[u32]) -> Self {
        Self {
            level: Level::new(),
            narrow: values.iter().filter_map(|&value| value.try_into().ok()).collect(),
            mirror: Vec::new(),
            rarity: Rarity::choose(&code, values),
            seen: Marks::above(values.iter().copied().max().unwrap_or(0)),
            sweep: None,
            near: Vec::new(),
            marked_splits: 0,
            splitting: code.amounts_leaving(2).map(|amount| amount as usize).collect(),
            wider: None,
            code,
        }
    }

    #[inline(always)]
    fn fill_narrow(&mut self, values: &mut Vec<u32>, count: usize, work: &Work) -> Result<()> {
        while values.len() < count && self.wider.is_none() {
            if self.rarity.is_due(values.len()) {
                self.choose(values);
            }
            if let Some(sweep) = &mut self.sweep {
                sweep.advance(values);
            }
            work.spend(
                (BLOCK
                    * (self.seen.bound() as usize + self.marked_splits + self.rarity.count())
                    * self.splitting.len().max(1)) as u64,
            )?;
            self.add_block(values);
        }
        Ok(())
    }

    fn choose(&mut self, values: &[u32]) {
        self.rarity = Rarity::choose(&self.code, values);
        if self.rarity.is_sparse() && self.seen.bound() <= Sweep::MOST_VALUES {
            self.sweep.get_or_insert_default().choose(values, &self.code, &mut self.rarity);
        } else {
            self.sweep = None;
        }
    }

    fn near_moves(&self) -> Vec<(usize, V)> {
        let whole = self.code.amounts_leaving(1).map(|amount| (amount as usize, 0));
        let split = self.splitting.iter().flat_map(|&amount| (1..BLOCK).map(move |part| (amount, part)));
        let mut near = Vec::from_iter(
            whole.chain(split).map(|(amount, part)| (RECENT - amount - part, self.narrow[part])),
        );
        near.sort_by_key(|&(place, _)| place);
        near
    }

    #[inline(always)]
    fn add_block(&mut self, values: &mut Vec<u32>) {
        // Whatever was taken, a part below this leaves another in every pile of the block.
        let room = values.len().saturating_sub(self.code.digits.len());
        self.marked_splits = self.marked_splits.min(room / 2).max(BLOCK);
        let (shared, mut searches) = ((room >> u8::from(self.code.unequal)).max(BLOCK), 0);
        if self.near.is_empty() && values.len() >= RECENT {
            self.near = self.near_moves();
        }
        if self.mirror.len() < values.len() + BLOCK {
            self.mirror = vec![V::default(); values.len() / 2 + BLOCK];
            self.mirror.extend(self.narrow.iter().rev());
        }
        self.mark_block(shared);
        for lane in 0..BLOCK {
            self.mark_pile(lane, shared);
            let value = self.scan(lane, &mut searches);
            values.push(value);
            let Ok(narrow) = value.try_into() else {
                // The wider table begins this block again, so that no block lies across two spans of a sweep.
                values.truncate(values.len() - 1 - lane);
                (self.narrow, self.mirror, self.sweep) = Default::default();
                self.wider = Some(Box::new(Sieve::<V::Wider>::new(self.code.clone(), values)));
                return;
            };
            self.rarity.note(value, self.narrow.len());
            self.narrow.push(narrow);
            let mirrored = self.mirror.len() - self.narrow.len();
            self.mirror[mirrored] = narrow;
            self.seen.make_room(value);
        }
        self.sweep.iter_mut().for_each(|sweep| sweep.searches += searches);
        self.marked_splits = (self.marked_splits + searches / 4).saturating_sub(BLOCK * SEARCHES_A_PILE / 4);
    }

    /// For the whole block, marks the splits with an early or rare part from `BLOCK` up to `shared`.
    /// Their other parts lie before the block and side by side.
    #[inline(always)]
    fn mark_block(&mut self, shared: usize) {
        let narrow = self.narrow.as_slice();
        match &self.sweep {
            Some(sweep) => self.seen.reset(|lane, word| sweep.reached(narrow.len() + lane, word)),
            None => self.seen.reset(|_, _| 0),
        }
        for &amount in self.splitting.iter().filter(|_| shared > BLOCK) {
            let before = &narrow[..narrow.len() - amount];
            let early = narrow[BLOCK..self.marked_splits].iter().copied().zip(before.array_windows().rev());
            let rare = self.rarity.within(self.marked_splits..shared).iter();
            let rare =
                rare.filter_map(|&part| Some((narrow[part], narrow[before.len() - part..].first_chunk()?)));
            self.seen.mark_block(early, rare);
        }
    }

    /// Marks what [`Self::mark_block`] left of the next pile's options.
    #[inline(always)]
    fn mark_pile(&mut self, lane: usize, shared: usize) {
        let (narrow, seen) = (self.narrow.as_slice(), &mut self.seen);
        let Some(recent) = narrow.last_chunk::<RECENT>() else {
            for (rest, whole, splits) in Code::takings(&self.code, narrow.len() as u64) {
                let parts = usize::from(!whole)..=splits as usize;
                seen.mark_all(lane, parts.map(|part| (narrow[part] ^ narrow[rest as usize - part]).into()));
            }
            return;
        };
        seen.mark_all(lane, self.near.iter().map(|&(place, value)| (recent[place % RECENT] ^ value).into()));
        for &part in self.rarity.within(shared..narrow.len()) {
            for rest in self.splitting.iter().map(|amount| narrow.len() - amount) {
                if part < rest && (!self.code.unequal || 2 * part != rest) {
                    seen.mark(lane, (narrow[part] ^ narrow[rest - part]).into());
                }
            }
        }
    }

    /// The mex of the marked options and the unmarked splits.
    #[inline(always)]
    fn scan(&self, lane: usize, searches: &mut usize) -> u32 {
        let (first, mut value) = (self.marked_splits, 0);
        loop {
            value = self.seen.first_unmarked(lane, value);
            let Some(wanted) = V::try_from(value).ok().filter(|_| value < self.seen.bound()) else {
                return value;
            };
            let mut found = false;
            for rest in self.splitting.iter().map_while(|&amount| self.narrow.len().checked_sub(amount)) {
                let splits = self.code.largest_half(rest as u64) as usize;
                if !found && splits >= first && self.rarity.common_parts_may_give(value, rest) {
                    let larger = &self.mirror[self.mirror.len() - 1 - (rest - first)..];
                    found = any_xor_is(wanted, &self.narrow[first..=splits], larger);
                }
            }
            if !found {
                return value;
            }
            value += 1;
            *searches += 1;
        }
    }
}

/// Whether some value of `smaller`, XORed with the value at the same place in `larger`, is `wanted`.
#[inline(always)]
fn any_xor_is<V: Value>(wanted: V, smaller: &[V], larger: &[V]) -> bool {
    let ((smaller_blocks, smaller_rest), (larger_blocks, larger_rest)) =
        (smaller.as_chunks::<LANES>(), larger[..smaller.len()].as_chunks::<LANES>());
    for (smaller, larger) in smaller_blocks.iter().zip(larger_blocks) {
        let mut found = false;
        for (&a, &b) in smaller.iter().zip(larger) {
            found |= a ^ b == wanted;
        }
        if found {
            return true;
        }
    }
    smaller_rest.iter().zip(larger_rest).any(|(&a, &b)| a ^ b == wanted)
}
