//! Each house's places for each digit, laid out so that four digits can be handled at once.
//!
//! The three vectors of a 9x9 are written out, as a loop over them costs more than their work.

use wide::u32x4;

use super::cell::{Candidate, Cell};
use super::set::{Digit, Digits, Places};
use super::shape::{Seat, Shape, stride};

/// Houses are named by their [`Shape::slot`].
#[derive(Debug, PartialEq, Eq)]
pub(super) struct PlaceTable {
    stride: usize,
    words: Vec<u32>,
}

impl Clone for PlaceTable {
    fn clone(&self) -> Self {
        Self { stride: self.stride, words: self.words.clone() }
    }

    fn clone_from(&mut self, other: &Self) {
        self.stride = other.stride;
        self.words.clone_from(&other.words);
    }
}

impl PlaceTable {
    /// From each cell's marks.
    pub(super) fn new(shape: &Shape, marks: &[Digits]) -> Self {
        let stride = stride(shape.size);
        let mut words = vec![0; shape.houses().len() * stride];
        for (&house, row) in shape.houses().iter().zip(words.chunks_exact_mut(stride)) {
            let members = shape.members(house);
            match row.as_chunks_mut().0 {
                [low, middle, high] => [*low, *middle, *high] = places_among(members, marks, 0),
                fours => {
                    for (four, first_digit) in fours.iter_mut().zip((0..).step_by(4)) {
                        [*four] = places_among(members, marks, first_digit);
                    }
                }
            }
        }
        Self { stride, words }
    }

    /// The same where every open cell has every digit, from each house's open places and the filled cells.
    pub(super) fn unmarked(
        shape: &Shape,
        open: impl Iterator<Item = Places>,
        filled: impl Iterator<Item = Candidate>,
    ) -> Self {
        let stride = stride(shape.size);
        let mut table = Self { stride, words: vec![0; shape.houses().len() * stride] };
        for (row, open) in table.words.chunks_exact_mut(stride).zip(open) {
            row[..shape.size].fill(open.bits());
        }
        filled.for_each(|Candidate { cell, digit }| shape.each_seat(cell, |seat| table.insert(seat, digit)));
        table
    }

    pub(super) fn get(&self, slot: usize, digit: Digit) -> Places {
        Places::from_bits(self.words[slot * self.stride + digit.index()])
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, seat: Seat, digit: Digit) {
        self.words[usize::from(seat.start) + digit.index()] &= seat.others;
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Places> {
        self.words.iter().map(|&word| Places::from_bits(word))
    }

    #[inline(always)]
    pub(super) fn of_digit(&mut self, digit: Digit) -> DigitPlaces<'_> {
        DigitPlaces { stride: self.stride, words: &mut self.words[digit.index()..] }
    }

    pub(super) fn insert(&mut self, seat: Seat, digit: Digit) {
        self.words[usize::from(seat.start) + digit.index()] |= !seat.others;
    }

    /// Takes the seat from every digit.
    #[inline]
    pub(super) fn vacate(&mut self, seat: Seat) {
        let vacate = |four: &mut [u32; 4]| *four = (u32x4::new(*four) & u32x4::splat(seat.others)).to_array();
        match self.words[usize::from(seat.start)..][..self.stride].as_chunks_mut().0 {
            [low, middle, high] => [low, middle, high].into_iter().for_each(vacate),
            fours => fours.iter_mut().for_each(vacate),
        }
    }

    fn fours(&self, slot: usize) -> &[[u32; 4]] {
        self.words[slot * self.stride..][..self.stride].as_chunks().0
    }

    #[inline(always)]
    pub(super) fn with_at_most(&self, slot: usize, count: usize) -> Digits {
        emptied(self.fours(slot), |places| (0..count).fold(places, |rest, _| without_first(rest)))
    }

    #[inline]
    pub(super) fn confined_to(&self, slot: usize, within: Places) -> Digits {
        emptied(self.fours(slot), |places| places & u32x4::splat(!within.bits()))
    }

    /// Of the houses from this slot on, the first in which one of its `wanted` digits has one place or none.
    #[inline(always)]
    pub(super) fn first_cornered(&self, slot: usize, wanted: impl Iterator<Item = Digits>) -> Option<(usize, Digits)> {
        let fours = self.words[slot * self.stride..].as_chunks().0;
        let cornered = |(at, (fours, wanted)): (usize, (&[[u32; 4]], Digits))| {
            let digits = emptied(fours, without_first) & wanted;
            (!digits.is_empty()).then_some((at, digits))
        };
        match self.stride / 4 {
            // For a 9x9, as the compiler writes out a known number of vectors.
            3 => fours.chunks_exact(3).zip(wanted).enumerate().find_map(cornered),
            count => fours.chunks_exact(count).zip(wanted).enumerate().find_map(cornered),
        }
    }
}

/// The places among these cells of `FOURS` times four digits, from the one with this index on.
#[inline(always)]
fn places_among<const FOURS: usize>(cells: &[Cell], marks: &[Digits], first_digit: usize) -> [[u32; 4]; FOURS] {
    let digits: [u32x4; FOURS] = std::array::from_fn(|at| u32x4::new([1, 2, 4, 8]) << (first_digit + 4 * at) as u32);
    let mut places = [u32x4::ZERO; FOURS];
    for cell in cells.iter().rev() {
        let marks = u32x4::splat(marks[cell.index()].bits());
        for (places, digits) in places.iter_mut().zip(digits) {
            // A true comparison is minus one.
            *places = *places + *places - (marks & digits).simd_eq(digits);
        }
    }
    places.map(u32x4::to_array)
}

#[inline(always)]
fn without_first(places: u32x4) -> u32x4 {
    places & (places - u32x4::ONE)
}

/// The digits of one house whose places `reduce` leaves empty. Those past the size are among them.
#[inline(always)]
fn emptied(fours: &[[u32; 4]], reduce: impl Fn(u32x4) -> u32x4) -> Digits {
    let add = |digits: u32, &four: &[u32; 4]| digits << 4 | reduce(u32x4::new(four)).simd_eq(u32x4::ZERO).to_bitmask();
    Digits::from_bits(match fours {
        [low, middle, high] => add(add(add(0, high), middle), low),
        fours => fours.iter().rfold(0, add),
    })
}

/// One digit's part of the table. It is small enough to stay in registers through many removals.
pub(super) struct DigitPlaces<'a> {
    stride: usize,
    words: &'a mut [u32],
}

impl DigitPlaces<'_> {
    #[inline(always)]
    pub(super) fn get(&self, slot: usize) -> Places {
        Places::from_bits(self.words[slot * self.stride])
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, seat: Seat) {
        self.words[usize::from(seat.start)] &= seat.others;
    }
}
