//! Where one deduction and its singles would leave a grid.

use super::openness::{fall_without, openness};
use super::target::Target;
use crate::grid::Grid;
use crate::logic::deduction::Deduction;

pub(super) struct Outlook {
    pub(super) openness: usize,
    /// How many more cells are filled.
    pub(super) written: usize,
}

/// Looks ahead again and again from a grid that has no singles, and falls short of its target.
pub(super) struct LookAhead<'a> {
    grid: &'a Grid,
    target: Target,
    openness: usize,
    open_cells: usize,
    scratch: Grid,
}

impl<'a> LookAhead<'a> {
    pub(super) fn from(grid: &'a Grid, target: Target) -> Self {
        Self { grid, target, openness: openness(grid), open_cells: grid.open_count(), scratch: grid.clone() }
    }

    /// `None` if the deduction meets the target.
    pub(super) fn after(&mut self, deduction: &Deduction) -> Option<Outlook> {
        // Four in five remove one candidate and leave no single. Those need not be made to be weighed.
        if let (None, &[gone]) = (deduction.placed, &deduction.removed[..])
            && self.target != Target::Candidate(gone)
            && let Some(fall) = fall_without(gone, self.grid)
        {
            return Some(Outlook { openness: self.openness - fall, written: 0 });
        }
        self.scratch.clone_from(self.grid);
        deduction.make(&mut self.scratch);
        if self.target.is_met_by_singles(&mut self.scratch) {
            return None;
        }
        Some(Outlook { openness: openness(&self.scratch), written: self.open_cells - self.scratch.open_count() })
    }
}
