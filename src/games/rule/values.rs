//! The memo of a compiled rule: flat tables where positions are dense, and packed keys where they are not.

use foldhash::fast::FixedState;

use crate::theory::Part;

/// Not `rustc_hash`: a table never sees the top ten bits of its keys, where the first number of a list is packed.
type HashMap<Key, Value> = std::collections::HashMap<Key, Value, FixedState>;

/// What a cell holds: nothing, an open call, or a value with `FIRST_VALUE` added.
pub type Cell = u32;
pub const EMPTY: Cell = 0;
pub const OPEN: Cell = 1;
pub const FIRST_VALUE: Cell = 2;

const LONGEST_FLAT: usize = 8;
/// A flat table may be this large, or else this many times as large as its contents.
const FREE_CELLS: usize = 1 << 16;
const SPARSENESS: usize = 16;
const MOST_BITS: u32 = 28;

#[derive(Default)]
pub struct Values {
    numbers: Table,
    /// By length. Longer lists are all packed.
    lists: [Table; LONGEST_FLAT + 1],
    packed: HashMap<u128, Cell>,
    long: HashMap<Box<[i64]>, Cell>,
    long_bytes: usize,
}

/// The positions that have one count of numbers.
#[derive(Default)]
struct Table {
    /// How many bits of an index each number has.
    bits: [u32; LONGEST_FLAT],
    cells: Vec<Cell>,
    /// Those outside the flat table, and the bits that it would take to hold them too.
    others: HashMap<u64, Cell>,
    wanted_bits: [u32; LONGEST_FLAT],
    count: usize,
}

/// How many of `room` bits each of `count` numbers gets.
#[inline]
fn share(room: u32, count: usize) -> u32 {
    (room / count.max(1) as u32).min(63)
}

/// The numbers side by side in `room` bits, if each fits its share.
#[inline(always)]
fn pack<Key: From<u64> + std::ops::Shl<u32, Output = Key> + std::ops::BitOr<Output = Key>>(
    numbers: &[i64],
    room: u32,
) -> Option<Key> {
    let width = share(room, numbers.len());
    let (mut key, mut all) = (Key::from(0), 0);
    for &number in numbers {
        (key, all) = (key << width | Key::from(number as u64), all | number as u64);
    }
    (all >> width == 0).then_some(key)
}

/// With its length, for a map of lists of every length.
#[inline]
fn pack_any(numbers: &[i64]) -> Option<u128> {
    pack::<u128>(numbers, 120).filter(|_| numbers.len() <= 120).map(|key| key << 8 | numbers.len() as u128)
}

impl Table {
    #[inline(always)]
    fn index(&self, numbers: &[i64]) -> Option<usize> {
        if self.cells.is_empty() {
            return None;
        }
        let (mut index, mut excess) = (0, 0);
        for (&number, &bits) in numbers.iter().zip(&self.bits) {
            (index, excess) = (index << bits | number as usize, excess | number as u64 >> bits);
        }
        (excess == 0 && index < self.cells.len()).then_some(index)
    }

    /// `None` if the position cannot be kept here.
    #[inline(always)]
    fn get(&self, numbers: &[i64]) -> Option<Cell> {
        match self.index(numbers) {
            Some(index) => Some(self.cells[index]),
            None => pack(numbers, 64).map(|key: u64| self.others.get(&key).copied().unwrap_or(EMPTY)),
        }
    }

    #[inline]
    fn cell(&mut self, numbers: &[i64]) -> Option<&mut Cell> {
        if self.index(numbers).is_none() {
            pack::<u64>(numbers, 64)?;
            self.make_room(numbers);
        }
        match self.index(numbers) {
            Some(index) => Some(&mut self.cells[index]),
            None => pack(numbers, 64).map(|key| self.others.entry(key).or_default()),
        }
    }

    /// Grows the flat table to hold every position so far and this one, if it would not be too empty.
    fn make_room(&mut self, numbers: &[i64]) {
        let length = numbers.len();
        for (wanted, number) in self.wanted_bits.iter_mut().zip(numbers) {
            *wanted = (*wanted).max(i64::BITS - number.leading_zeros());
        }
        let bits: u32 = self.wanted_bits.iter().sum();
        if bits > MOST_BITS || 1 << bits > FREE_CELLS.max(SPARSENESS * self.count) {
            return;
        }
        let (old_bits, cells) = (
            std::mem::replace(&mut self.bits, self.wanted_bits),
            std::mem::replace(&mut self.cells, vec![EMPTY; 1 << bits]),
        );
        let flat =
            (0..).zip(cells).filter(|&(_, cell)| cell != EMPTY).map(|(index, cell)| (index, cell, old_bits));
        let packed_bits = [share(64, length); LONGEST_FLAT];
        for (mut key, cell, bits) in flat
            .chain(std::mem::take(&mut self.others).into_iter().map(|(key, cell)| (key, cell, packed_bits)))
        {
            let (mut index, mut shift) = (0, 0);
            for (old, new) in bits.iter().zip(&self.bits).take(length).rev() {
                (index, shift, key) =
                    (index | (key & ((1_u64 << old) - 1)) << shift, shift + new, key >> old);
            }
            self.cells[index as usize] = cell;
        }
    }

    /// A table that grows is held twice while it moves.
    fn bytes(&self) -> usize {
        2 * size_of_val(&self.cells[..]) + 3 * self.others.capacity() * size_of::<(u64, Cell)>()
    }
}

impl Values {
    /// The cells of the piles from 0, as far as they are flat.
    pub fn piles(&self) -> &[Cell] {
        &self.numbers.cells
    }

    /// The same for pairs, with the length of a row, which is a power of two.
    pub fn pairs(&self) -> (&[Cell], u64) {
        (&self.lists[2].cells, 1 << self.lists[2].bits[1])
    }

    #[inline(never)]
    pub fn number(&self, number: i64) -> Cell {
        // No list is so long, so the key of a negative number is its own.
        self.numbers
            .get(&[number])
            .unwrap_or_else(|| self.packed.get(&Self::key_of(number)).copied().unwrap_or(EMPTY))
    }

    fn key_of(number: i64) -> u128 {
        u128::from(number as u64) << 8 | 0xFF
    }

    #[inline]
    pub fn list(&self, numbers: &[i64]) -> Cell {
        // Each arm knows its length, so its loops unroll and its shifts are constants.
        let short = match numbers.len() {
            3 => self.lists[3].get(numbers),
            4 => self.lists[4].get(numbers),
            5 => self.lists[5].get(numbers),
            6 => self.lists[6].get(numbers),
            7 => self.lists[7].get(numbers),
            8 => self.lists[8].get(numbers),
            length => self.lists.get(length).and_then(|table| table.get(numbers)),
        };
        short.unwrap_or_else(|| {
            pack_any(numbers)
                .map_or_else(|| self.long.get(numbers), |key| self.packed.get(&key))
                .copied()
                .unwrap_or(EMPTY)
        })
    }

    #[inline]
    pub fn get(&self, part: &Part) -> Cell {
        match part {
            Part::Number(number) => self.number(*number),
            Part::List(numbers) => self.list(numbers),
        }
    }

    #[inline]
    pub fn set(&mut self, part: &Part, cell: Cell) {
        match *part {
            Part::Number(pile)
                if let Some(place) =
                    usize::try_from(pile).ok().and_then(|pile| self.numbers.cells.get_mut(pile)) =>
            {
                *place = cell;
                self.numbers.count += usize::from(cell == OPEN);
            }
            _ => self.set_elsewhere(part, cell),
        }
    }

    fn set_elsewhere(&mut self, part: &Part, cell: Cell) {
        let (numbers, is_list) = (part.numbers(), matches!(part, Part::List(_)));
        let table = if is_list { self.lists.get_mut(numbers.len()) } else { Some(&mut self.numbers) };
        if let Some(table) = table
            && let Some(place) = table.cell(numbers)
        {
            *place = cell;
            table.count += usize::from(cell == OPEN);
        } else if let Some(key) = if is_list { pack_any(numbers) } else { Some(Self::key_of(numbers[0])) } {
            self.packed.insert(key, cell);
        } else if let Some(place) = self.long.get_mut(numbers) {
            *place = cell;
        } else {
            self.long_bytes += 96 + size_of_val(numbers);
            self.long.insert(numbers.into(), cell);
        }
    }

    pub fn bytes(&self) -> usize {
        let tables: usize = self.lists.iter().chain([&self.numbers]).map(Table::bytes).sum();
        tables + 3 * self.packed.capacity() * size_of::<(u128, Cell)>() + self.long_bytes
    }
}
