//! Sets of small numbers in one integer, so that one search can be compiled both narrow and wide.

use std::ops::{BitAnd, BitOr, BitXor};

pub(in crate::logic) trait Word:
    Copy + Eq + BitOr<Output = Self> + BitAnd<Output = Self> + BitXor<Output = Self>
{
    const NONE: Self;
    const BITS: usize;

    fn bit(member: usize) -> Self;
    fn without_first(self) -> Self;
    fn count(self) -> usize;
    fn first(self) -> Option<usize>;

    /// In rising order.
    #[inline(always)]
    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|_| self = self.without_first()))
    }
}

macro_rules! word {
    ($integer:ty) => {
        impl Word for $integer {
            const NONE: Self = 0;
            const BITS: usize = Self::BITS as usize;

            #[inline(always)]
            fn bit(member: usize) -> Self {
                1 << member
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn first(self) -> Option<usize> {
                (self != 0).then(|| self.trailing_zeros() as usize)
            }
        }
    };
}

word!(u64);
word!(u128);
