//! Where a route ends.

use crate::engine::settle;
use crate::grid::{Candidate, Cell, Grid, Places};
use crate::logic::deduction::DeadEnd;
use crate::logic::premise::Premise;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Target {
    /// At most this many cells are open.
    OpenCells(usize),
    /// The candidate is written or gone.
    Candidate(Candidate),
    /// The cell is filled.
    Cell(Cell),
    /// Some premise has no possibility, or some cage cannot make its sum.
    DeadEnd,
}

impl Target {
    pub(in crate::logic) fn is_met(self, grid: &Grid) -> bool {
        match self {
            Self::OpenCells(most) => grid.open_count() <= most,
            Self::Candidate(candidate) => !grid.is_marked(candidate),
            Self::Cell(cell) => !grid.is_open(cell),
            Self::DeadEnd => dead_end(grid).is_some(),
        }
    }

    /// Writes all singles, and tells whether that meets it.
    pub(in crate::logic) fn is_met_by_singles(self, grid: &mut Grid) -> bool {
        let is_broken = settle::routine(grid).is_err();
        if self == Self::DeadEnd { is_broken } else { self.is_met(grid) }
    }

    /// Tells whether every route to it has the same singles, so that they do not count.
    pub(in crate::logic) fn needs_all_singles(self) -> bool {
        matches!(self, Self::OpenCells(_))
    }
}

/// Returns what has gone wrong on a grid, if anything has. An empty cell comes first, as it is the easiest to see.
pub(in crate::logic) fn dead_end(grid: &Grid) -> Option<DeadEnd> {
    if let Some(empty) = grid.all_marks().iter().position(|marks| marks.is_empty()) {
        return Some(DeadEnd::Empty(Premise::Cell(Cell::at(empty))));
    }
    let unplaceable = |house| grid.confined(house, Places::NONE).first();
    let empty = grid.shape.houses().iter().find_map(|&house| Some(Premise::House(house, unplaceable(house)?)));
    empty.map(DeadEnd::Empty).or_else(|| grid.broken_cage().map(DeadEnd::WrongSum))
}
