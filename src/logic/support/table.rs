//! An array that is indexed without a check of bounds, and yet safely.

use std::ops::{Index, IndexMut};

/// Something for each number below `ROOM`, which is a power of two.
///
/// An index is taken modulo the room. That changes none that is below it, but it shows the compiler that no check is
/// needed, and in the innermost loops those checks would be a third of the instructions.
pub(super) struct Table<T, const ROOM: usize>(Box<[T; ROOM]>);

impl<T: Copy, const ROOM: usize> Table<T, ROOM> {
    pub(super) fn filled_with(value: T) -> Self {
        let filled = vec![value; ROOM].into_boxed_slice().try_into();
        Self(filled.unwrap_or_else(|_| unreachable!("it was made with that length")))
    }

    /// Its first so many.
    #[inline(always)]
    pub(super) fn start(&mut self, count: usize) -> &mut [T] {
        &mut self.0[..count]
    }
}

impl<T, Number: Into<usize>, const ROOM: usize> Index<Number> for Table<T, ROOM> {
    type Output = T;

    #[inline(always)]
    fn index(&self, number: Number) -> &T {
        &self.0[within::<ROOM>(number.into())]
    }
}

impl<T, Number: Into<usize>, const ROOM: usize> IndexMut<Number> for Table<T, ROOM> {
    #[inline(always)]
    fn index_mut(&mut self, number: Number) -> &mut T {
        &mut self.0[within::<ROOM>(number.into())]
    }
}

#[inline(always)]
fn within<const ROOM: usize>(index: usize) -> usize {
    debug_assert!(index < ROOM);
    index % ROOM
}
