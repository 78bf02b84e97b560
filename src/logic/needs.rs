//! What it takes to be sure of a digit, on a marked grid that has exactly one solution.
//!
//! The ladder takes a technique only where all easier ones have stalled. So the hardest that it takes on the way to a
//! digit is one that no route to that digit can stay below.

use super::deduction::Deduction;
use super::ladder::{Ladder, Uniqueness};
use super::planner::needed_singles::easiest_single;
use super::technique::{BEYOND_SINGLES, Technique, USUAL};
use crate::grid::{Candidate, Grid};

/// What one digit needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Need {
    /// This is the hardest technique on the easiest way to the digit.
    pub(crate) technique: Technique,
    /// Whether that way writes other digits first.
    pub(crate) is_leap: bool,
}

/// Returns what a digit of the solution needs. Its cell is open.
pub(crate) fn of_digit(grid: &Grid, digit: Candidate) -> Need {
    if let Some(single) = easiest_single(digit, grid) {
        return Need { technique: single.technique, is_leap: false };
    }
    let technique = hardest_until(grid, USUAL, |step, _| step.placed == Some(digit)).unwrap_or(Technique::NestedNet);
    // A practised player sees a basic pattern as readily as a single, even where singles would have done.
    let is_fair = |other: &Technique| other.is_basic() || *other <= technique;
    let removing = &BEYOND_SINGLES[..BEYOND_SINGLES.partition_point(is_fair)];
    let mut has_written_another = false;
    let shortcut = hardest_until(grid, removing, |step, after| {
        has_written_another = step.placed.is_some_and(|placed| placed != digit);
        step.placed.is_some() || easiest_single(digit, after).is_some()
    });
    Need { technique, is_leap: shortcut.is_none() || has_written_another }
}

/// Returns the hardest technique on the easiest way to any digit. The grid is not full.
pub(crate) fn of_any_digit(grid: &Grid) -> Technique {
    hardest_until(grid, USUAL, |step, _| step.placed.is_some()).unwrap_or(Technique::NestedNet)
}

/// Makes the easiest step again and again, until `is_last` accepts one with the grid after it. Returns the hardest
/// technique that this took, or `None` if the techniques stall first.
fn hardest_until(
    start: &Grid,
    techniques: &[Technique],
    mut is_last: impl FnMut(&Deduction, &Grid) -> bool,
) -> Option<Technique> {
    let mut grid = start.clone();
    let mut ladder = Ladder::new(techniques);
    let mut hardest = None;
    loop {
        let step = ladder.easiest(&grid, Uniqueness::Assumed)?;
        hardest = hardest.max(Some(step.technique));
        step.make(&mut grid);
        if is_last(&step, &grid) {
            return hardest;
        }
    }
}

#[cfg(test)]
#[path = "../../tests/unit/logic/needs.rs"]
mod tests;
