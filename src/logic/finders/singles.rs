//! Singles: one premise with one possibility left.

use crate::engine::settle;
use crate::grid::{Candidate, Grid};
use crate::logic::collector::{Collector, Flow};
use crate::logic::deduction::{Argument, Deduction};
use crate::logic::premise::Premise;
use crate::logic::technique::Technique;

/// Visits the singles of one technique in order, until told to stop.
fn visit<Stop>(
    technique: Technique,
    grid: &Grid,
    mut visit: impl FnMut(Premise, Candidate) -> Result<(), Stop>,
) -> Result<(), Stop> {
    match technique {
        Technique::FullHouse => {
            for house in grid.nearly_full() {
                if let Some(last) = settle::full_house(grid, house) {
                    visit(Premise::House(house, last.digit), last)?;
                }
            }
        }
        Technique::HiddenSingle => {
            for house in grid.shape.boxes_first() {
                for digit in grid.forced(house) {
                    if let Some(cell) = grid.cells_for(house, digit).next() {
                        visit(Premise::House(house, digit), cell.with(digit))?;
                    }
                }
            }
        }
        Technique::NakedSingle => {
            for cell in grid.open_cells() {
                if let Some(digit) = grid.marks(cell).only() {
                    visit(Premise::Cell(cell), cell.with(digit))?;
                }
            }
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn find(technique: Technique, grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    visit(technique, grid, |premise, placed| collector.places(placed, Argument::single(premise)))
}

/// Returns the first single by the easiest of these techniques that has one. A climb of the ladder would find the same.
pub(in crate::logic) fn first(techniques: &[Technique], grid: &Grid) -> Option<Deduction> {
    for &technique in techniques.iter().take_while(|technique| technique.is_single()) {
        if let Err((premise, placed)) = visit(technique, grid, |premise, placed| Err((premise, placed))) {
            return Some(Deduction::single(technique, premise, placed));
        }
    }
    None
}

#[cfg(test)]
#[path = "../../../tests/unit/logic/finders/singles.rs"]
mod tests;
