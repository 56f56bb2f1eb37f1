//! The values that each pile of a block is known to reach.

/// How many piles are marked together.
pub const BLOCK: usize = 8;

/// A small part's value, and for each pile of the block that of the other part.
type Splits<'a, V> = (V, &'a [V; BLOCK]);

#[derive(Debug)]
pub struct Marks {
    /// A bit for each value, 32 in a word. Their number is a power of two above every value so far.
    words: Vec<[u32; BLOCK]>,
    /// A byte for each value, for when the words are too many for the registers or cannot be shifted.
    bytes: Vec<[u8; BLOCK]>,
    /// Whether one instruction shifts each lane by its own count.
    has_shifts: bool,
}

impl Marks {
    pub fn above(value: u32) -> Self {
        #[cfg(target_arch = "x86_64")]
        let has_shifts = fearless_simd::Level::new().as_avx2().is_some();
        #[cfg(not(target_arch = "x86_64"))]
        let has_shifts = cfg!(target_arch = "aarch64");
        Self {
            words: vec![[0; BLOCK]; (value as usize / 32 + 1).next_power_of_two()],
            bytes: Vec::new(),
            has_shifts,
        }
    }

    /// No XOR of the values so far reaches it.
    #[inline(always)]
    pub fn bound(&self) -> u32 {
        32 * self.words.len() as u32
    }

    #[inline(always)]
    pub fn make_room(&mut self, value: u32) {
        if value == self.bound() {
            self.words.resize(2 * self.words.len(), [0; BLOCK]);
        }
    }

    /// Begins a block with what is `known` of each lane, in words of 64 values.
    #[inline(always)]
    pub fn reset(&mut self, known: impl Fn(usize, usize) -> u64) {
        for (index, word) in self.words.iter_mut().enumerate() {
            *word = std::array::from_fn(|lane| (known(lane, index / 2) >> (index % 2 * 32)) as u32);
        }
    }

    #[inline(always)]
    pub fn mark(&mut self, lane: usize, value: u32) {
        self.words[value as usize / 32][lane] |= 1 << (value % 32);
    }

    /// The first word stays in a register, since each mark in memory waits for the one before.
    #[inline(always)]
    pub fn mark_all(&mut self, lane: usize, values: impl Iterator<Item = u32>) {
        let mut first = 0;
        for value in values {
            if value < 32 { first |= 1 << value } else { self.mark(lane, value) }
        }
        self.words[0][lane] |= first;
    }

    /// The least value from `from` on that has no mark.
    #[inline(always)]
    pub fn first_unmarked(&self, lane: usize, mut from: u32) -> u32 {
        while let Some(word) = self.words.get(from as usize / 32) {
            match !word[lane] >> (from % 32) {
                0 => from = (from | 31) + 1,
                unmarked => return from + unmarked.trailing_zeros(),
            }
        }
        from
    }

    /// Two lists, since a chain of them would not become one tight loop each.
    #[inline(always)]
    pub fn mark_block<'a, V: Copy + Into<u32> + 'a>(
        &mut self,
        first: impl Iterator<Item = Splits<'a, V>>,
        second: impl Iterator<Item = Splits<'a, V>>,
    ) {
        match self.words.len() {
            _ if !self.has_shifts => self.scatter(first, second),
            1 => self.shift_in::<1, V>(first, second),
            2 => self.shift_in::<2, V>(first, second),
            4 => self.shift_in::<4, V>(first, second),
            8 => self.shift_in::<8, V>(first, second),
            _ => self.scatter(first, second),
        }
    }

    /// A shift by 32 or more gives 0, so every word can take every value with no branch and no store.
    #[inline(always)]
    fn shift_in<'a, const WORDS: usize, V: Copy + Into<u32> + 'a>(
        &mut self,
        first: impl Iterator<Item = Splits<'a, V>>,
        second: impl Iterator<Item = Splits<'a, V>>,
    ) {
        let mut words = [[0_u32; BLOCK]; WORDS];
        // If the compiler knew how small these are, it would work in bytes, which it cannot shift.
        let starts: [u32; WORDS] = std::hint::black_box(std::array::from_fn(|word| 32 * word as u32));
        for splits in first {
            shift(&mut words, starts, splits);
        }
        for splits in second {
            shift(&mut words, starts, splits);
        }
        for (own, new) in self.words.iter_mut().zip(words) {
            *own = std::array::from_fn(|lane| own[lane] | new[lane]);
        }
    }

    #[inline(always)]
    fn scatter<'a, V: Copy + Into<u32> + 'a>(
        &mut self,
        first: impl Iterator<Item = Splits<'a, V>>,
        second: impl Iterator<Item = Splits<'a, V>>,
    ) {
        // Masking an index with `last` spares its bounds check.
        let last = self.bound() as usize - 1;
        self.bytes.clear();
        self.bytes.resize(last + 1, [0; BLOCK]);
        let bytes = &mut self.bytes[..=last];
        let mut mark = |(value, others): Splits<'a, V>| {
            for (lane, &other) in others.iter().enumerate() {
                bytes[(value.into() ^ other.into()) as usize & last][lane] = 1;
            }
        };
        for splits in first {
            mark(splits);
        }
        for splits in second {
            mark(splits);
        }
        for (word, values) in self.words.iter_mut().zip(bytes.as_chunks::<32>().0) {
            for (bit, marks) in values.iter().enumerate() {
                *word = std::array::from_fn(|lane| word[lane] | u32::from(marks[lane]) << bit);
            }
        }
    }
}

#[inline(always)]
fn shift<const WORDS: usize, V: Copy + Into<u32>>(
    words: &mut [[u32; BLOCK]; WORDS],
    starts: [u32; WORDS],
    (value, others): Splits<'_, V>,
) {
    for (word, start) in words.iter_mut().zip(starts) {
        for (own, &other) in word.iter_mut().zip(others) {
            *own |= 1_u32.unbounded_shl(value.into() ^ other.into() ^ start);
        }
    }
}
