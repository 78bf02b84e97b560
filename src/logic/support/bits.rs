//! Sets of numbered things, as rows of bits whose length is known only at run time.

pub(in crate::logic) fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

pub(in crate::logic) fn has(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 != 0
}

pub(in crate::logic) fn add_all(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(set, other)| *set |= other);
}

pub(super) fn remove_below(set: &mut [u64], member: usize) {
    for (word, first) in set.iter_mut().zip((0..).step_by(64)) {
        *word &= u64::MAX.unbounded_shl(member.saturating_sub(first) as u32);
    }
}

/// In rising order.
pub(super) fn members(mut words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let mut word = 0_u64;
    let mut end = 0;
    std::iter::from_fn(move || {
        while word == 0 {
            word = words.next()?;
            end += 64;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(end - 64 + bit)
    })
}

/// So many words are handled at once, and a row is made up to a whole number of them. One or two serve a 9x9.
pub(super) const WORDS_IN_A_BLOCK: usize = 4;

pub(super) type Block = wide::u64x4;

/// One row by itself.
pub(super) type Row = smallvec::SmallVec<[[u64; WORDS_IN_A_BLOCK]; 2]>;

/// Rows of one length.
#[derive(Default)]
pub(super) struct Rows {
    words: usize,
    bits: Vec<u64>,
}

impl Rows {
    pub(super) fn new(rows: usize, members: usize) -> Self {
        let words = members.div_ceil(64).next_multiple_of(WORDS_IN_A_BLOCK);
        Self { words, bits: vec![0; rows * words] }
    }

    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.bits[row * self.words..][..self.words]
    }

    pub(super) fn insert(&mut self, row: usize, member: usize) {
        insert(&mut self.bits, row * self.words * 64 + member);
    }

    /// How many blocks a row has.
    pub(super) fn blocks(&self) -> usize {
        self.words / WORDS_IN_A_BLOCK
    }

    #[inline(always)]
    pub(super) fn block(&self, row: usize, at: usize) -> Block {
        Block::new(self.bits.as_chunks().0[row * self.blocks() + at])
    }

    #[inline(always)]
    pub(super) fn meets(&self, row: usize, other: &[[u64; WORDS_IN_A_BLOCK]]) -> bool {
        let both = |(at, &other)| self.block(row, at) & Block::new(other);
        let [a, b, c, d] = other.iter().enumerate().map(both).fold(Block::ZERO, |any, both| any | both).to_array();
        a | b | c | d != 0
    }

    /// Adds these members to one block of a row.
    #[inline(always)]
    pub(super) fn add(&mut self, row: usize, at: usize, members: Block) {
        let index = row * self.blocks() + at;
        let block = &mut self.bits.as_chunks_mut().0[index];
        *block = (Block::new(*block) | members).to_array();
    }
}
