//! Strong links on one digit, and the candidates that a set of cells rules out.
//!
//! A strong link joins two ends of which at least one is true.

use smallvec::smallvec;

use crate::grid::{Candidate, Cell, CellSet, Digit, Grid, House, Kind, Places, Rules, Shape};
use crate::logic::deduction::{End, Link};
use crate::logic::premise::Premise;

/// Says which strong links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum LinkKinds {
    /// It uses a digit's two places, and keeps to that digit.
    InHouses,
    /// It uses a cell's two candidates, and starts and ends on one digit.
    InCells,
    /// It uses both kinds, and groups of places too.
    All,
}

/// A house's places for a digit, in two groups that each share a box and a line.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Split {
    pub(in crate::logic) house: House,
    pub(in crate::logic) digit: Digit,
    pub(in crate::logic) groups: [Places; 2],
}

impl Split {
    pub(in crate::logic) fn is_grouped(self) -> bool {
        self.groups.iter().any(|group| group.has_several())
    }

    pub(in crate::logic) fn cells(self, shape: &Shape, end: usize) -> impl Iterator<Item = Cell> + Clone {
        shape.cells_at(self.house, self.groups[end])
    }

    pub(in crate::logic) fn reversed(self) -> Self {
        Self { groups: [self.groups[1], self.groups[0]], ..self }
    }

    pub(in crate::logic) fn link(self, shape: &Shape) -> Link {
        let ends = [0, 1].map(|end| End { digit: self.digit, cells: self.cells(shape, end).collect() });
        Link { premises: smallvec![Premise::House(self.house, self.digit)], ends }
    }
}

/// Returns a split for each house that has just two places for the digit.
pub(in crate::logic) fn pair_splits(grid: &Grid, digit: Digit) -> Vec<Split> {
    let split = |&house| Some(Split { house, digit, groups: grid.places(house, digit).pair()?.map(Places::of) });
    grid.shape.houses().iter().filter_map(split).collect()
}

/// Returns every split of the digit's places, with groups of any size.
pub(in crate::logic) fn all_splits(grid: &Grid, digit: Digit) -> Vec<Split> {
    let mut found: Vec<Split> = Vec::with_capacity(grid.shape.houses().len());
    for &house in grid.shape.houses() {
        let places = grid.places(house, digit);
        if let Some(pair) = places.pair() {
            found.push(Split { house, digit, groups: pair.map(Places::of) });
        } else if places.has_several() {
            let earlier = found.len();
            let segments = grid.shape.segments(house);
            for first in segments.iter().map(|&(_, segment)| places & segment) {
                let rest = places - first;
                let is_split = !first.is_empty() && !rest.is_empty() && grid.shape.segment_with(house, rest).is_some();
                if is_split && found[earlier..].iter().all(|known| !known.groups.contains(&first)) {
                    found.push(Split { house, digit, groups: [first, rest] });
                }
            }
        }
    }
    found
}

/// Returns the open cells that have the digit as a candidate.
pub(in crate::logic) fn cells_with(grid: &Grid, digit: Digit) -> CellSet {
    grid.shape.houses_of_kind(Kind::Row).iter().flat_map(|&row| grid.cells_for(row, digit)).collect()
}

pub(in crate::logic) fn cells_with_two_candidates(grid: &Grid) -> CellSet {
    grid.shape.cells().filter(|&cell| grid.marks(cell).is_pair()).collect()
}

/// Returns those of `among` that are peers of every one of `cells`.
pub(in crate::logic) fn seeing(rules: Rules<'_>, among: CellSet, cells: impl IntoIterator<Item = Cell>) -> CellSet {
    cells.into_iter().fold(among, |seen, cell| seen & *rules.peers(cell))
}

/// Returns the candidates that must go if at least one of these cells holds the digit.
pub(in crate::logic) fn ruled_out(grid: &Grid, digit: Digit, cells: &[Cell]) -> impl Iterator<Item = Candidate> {
    let seen = seeing(grid.rules(), *grid.rules().peers(cells[0]), cells[1..].iter().copied());
    seen.iter().map(move |cell| cell.with(digit)).filter(|&candidate| grid.is_marked(candidate))
}
