//! Where singles lead once a 9x9 has lost some candidates or gained a digit. The planner asks that of every deduction.
//!
//! Singles end in the same grid in any order, or else every order meets a dead end. So all can be written at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::{self, Lanes};
use super::planes::{ALL_CELLS, BANDS, Plane, Planes, ROW_BITS, ROWS, each_row, spot_of};
use super::work::{Tier, Work};
use crate::grid::{Candidate, Grid};

/// What a cell, or a digit in a house, counts for with each number of possibilities.
/// They never fall, and begin at 0.
pub(crate) type Weights = [u8; 16];

/// A grid whose singles are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settled {
    pub(crate) open_count: usize,
    /// Of all its cells, and of all digits in all its houses.
    pub(crate) weight: usize,
}

/// A marked grid to look ahead from.
pub(crate) struct Ahead {
    planes: Planes,
    open: Plane,
    weights: Weights,
}

impl Ahead {
    /// `None` unless it is the usual 9x9.
    pub(crate) fn of(grid: &Grid, weights: Weights) -> Option<Self> {
        let (planes, open) = (grid.shape.size == 9 && grid.shape.is_usual).then(|| Planes::of_grid(grid))?;
        Some(Self { planes, open, weights })
    }

    /// `None` at a dead end. All are candidates of open cells.
    pub(crate) fn after(&self, removed: &[Candidate], placed: Option<Candidate>) -> Option<Settled> {
        self.after_at(Level::new(), removed, placed)
    }

    pub(super) fn after_at(&self, level: Level, removed: &[Candidate], placed: Option<Candidate>) -> Option<Settled> {
        let mut planes = self.planes;
        let mut open = self.open;
        for gone in removed {
            let (band, bit) = spot_of(gone.cell);
            planes.0[gone.digit.index()][band] &= !(1 << bit);
        }
        if let Some(Candidate { cell, digit }) = placed {
            let (band, bit) = spot_of(cell);
            planes.0.iter_mut().for_each(|plane| plane[band] &= !(1 << bit));
            planes.0[digit.index()][band] |= 1 << bit;
            open[band] &= !(1 << bit);
        }
        dispatch!(level, simd => self.settle(simd, &planes, open))
    }

    #[inline(always)]
    fn settle<S: Simd>(&self, simd: S, planes: &Planes, open: Plane) -> Option<Settled> {
        let mut work = Work::new(simd, planes, open);
        loop {
            work.clear_peers();
            if lacks_a_possibility(simd, &work) {
                return None;
            }
            if !work.write_singles(Tier::Naked) {
                break;
            }
        }
        if !work.has_no_clash() {
            return None;
        }
        let open_count = work.open.first_plane().map(u32::count_ones).iter().sum::<u32>() as usize;
        Some(Settled { open_count, weight: self.weight_of_houses(simd, &work) + self.weight_of_cells(&work) })
    }

    #[inline(always)]
    fn weight_of_houses<S: Simd>(&self, simd: S, work: &Work<S>) -> usize {
        let words = self.weights.as_chunks().0;
        let weights = lanes::repeat(simd, std::array::from_fn(|at| u32::from_le_bytes(words[at])));
        let in_first_band = lanes::repeat(simd, [u32::MAX, 0, 0, 0]);
        let mut total = weights.emptied();
        for &places in &work.places[..lanes::used::<S>()] {
            for third in 0..3 {
                total += weigh::<S>(weights, (places & (0o777 << (third * ROW_BITS))).count_ones());
                total += weigh::<S>(weights, (places & each_row(0o7 << (third * 3))).count_ones());
            }
            // Each row's cells are spread three bits apart, so that a column's count of up to three has room.
            for offset in 0..3 {
                let spread = (places >> offset) & each_row(0o111);
                let in_band = (spread + (spread >> ROW_BITS) + (spread >> (2 * ROW_BITS))) & 0o777;
                for stack in 0..3 {
                    let count = (in_band >> (3 * stack)) & 0o7;
                    total += weigh::<S>(weights, (count + count.turned::<1>() + count.turned::<2>()) & in_first_band);
                }
            }
        }
        total.reduce_sum() as usize
    }

    #[inline(always)]
    fn weight_of_cells<S: Simd>(&self, work: &Work<S>) -> usize {
        let mut planes = self.planes;
        lanes::store::<S>(&work.places, &mut planes);
        // The cells that have at least each number of candidates.
        let mut at_least = [Plane::default(); 10];
        at_least[0] = ALL_CELLS;
        for plane in &planes.0[..9] {
            // Early planes cannot reach the high counts, but a loop of fixed length is unrolled.
            for count in (0..9).rev() {
                at_least[count + 1] =
                    std::array::from_fn(|band| at_least[count + 1][band] | at_least[count][band] & plane[band]);
            }
        }
        let mut total = 0;
        for (cells, weights) in at_least[1..].iter().zip(self.weights.windows(2)) {
            let count: u32 = cells[..BANDS].iter().map(|cells| cells.count_ones()).sum();
            total += count as usize * usize::from(weights[1] - weights[0]);
        }
        total
    }
}

/// Each lane has a count in its lowest byte, which picks one of the weights' bytes.
#[inline(always)]
fn weigh<S: Simd>(weights: S::u32s, counts: S::u32s) -> S::u32s {
    weights.swizzle_dyn_within_blocks(counts.to_bytes())
}

/// Whether a cell has no candidate, or a house no place for a digit.
#[inline(always)]
fn lacks_a_possibility<S: Simd>(simd: S, work: &Work<S>) -> bool {
    let rows = lanes::load(simd, &ROWS);
    let mut lacking = lanes::tally::<S>(&work.places).0 ^ lanes::repeat(simd, ALL_CELLS);
    for (&places, &rows) in work.places[..lanes::used::<S>()].iter().zip(&rows) {
        let columns = places.column_crossings();
        let is_served = (columns | columns.of_other_bands()) & (columns | columns.of_other_columns());
        let all_columns = (rows - (rows >> 9)) & 0o777;
        lacking |= rows & !places.less_one() | all_columns & !is_served;
    }
    !lacking.is_nothing()
}
