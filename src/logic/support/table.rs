//! An array that is indexed without a check of bounds, and yet safely.

use std::ops::{DerefMut, Index, IndexMut};

/// Something for each number below `ROOM`, which is a power of two.
///
/// An index is taken modulo the room. That changes none that is below it, but it shows the compiler that no check is
/// needed, and in the innermost loops those checks would be a third of the instructions.
pub(super) type Table<T, const ROOM: usize> = Wrapping<Box<[T; ROOM]>>;

/// A [`Table`], or one that is borrowed.
pub(super) struct Wrapping<Array>(Array);

impl<T: Copy, const ROOM: usize> Table<T, ROOM> {
    pub(super) fn filled_with(value: T) -> Self {
        // By way of a vector, as a large array would first be built on the stack.
        let filled = vec![value; ROOM].into_boxed_slice().try_into();
        Self(filled.unwrap_or_else(|_| unreachable!("it was made with that length")))
    }

    /// Its first so many.
    #[inline(always)]
    pub(super) fn start(&mut self, count: usize) -> &mut [T] {
        &mut self.0[..count]
    }

    /// For a loop, through which its address then stays in a register.
    #[inline(always)]
    pub(super) fn borrowed(&mut self) -> Wrapping<&mut [T; ROOM]> {
        Wrapping(&mut self.0)
    }
}

impl<T, Array: DerefMut<Target = [T; ROOM]>, Number: Into<usize>, const ROOM: usize> Index<Number> for Wrapping<Array> {
    type Output = T;

    #[inline(always)]
    fn index(&self, number: Number) -> &T {
        &self.0[within::<ROOM>(number.into())]
    }
}

impl<T, Array: DerefMut<Target = [T; ROOM]>, Number: Into<usize>, const ROOM: usize> IndexMut<Number>
    for Wrapping<Array>
{
    #[inline(always)]
    fn index_mut(&mut self, number: Number) -> &mut T {
        &mut self.0[within::<ROOM>(number.into())]
    }
}

#[inline(always)]
fn within<const ROOM: usize>(index: usize) -> usize {
    const { assert!(ROOM.is_power_of_two()) };
    debug_assert!(index < ROOM);
    index % ROOM
}
