//! Subsets: some cells of a house and as many digits belong to each other.

use crate::grid::{Cell, Digit, Digits, Grid, House};
use crate::logic::collector::{Changed, Collector, Flow};
use crate::logic::deduction::{Argument, Cover};
use crate::logic::indexes::matrix::Matrix;
use crate::logic::premise::Premise;

/// Returns the houses that have changed, and have an open cell to spare beside a subset of `count`.
fn worth_searching(grid: &Grid, changed: Changed, count: usize) -> impl Iterator<Item = House> {
    let houses = grid.shape.houses().iter().copied();
    houses.filter(move |&house| changed.is_in(house) && grid.open_places(house).len() > count)
}

/// Finds `count` cells that have only `count` digits, which the rest of the house then loses.
pub(super) fn naked(grid: &Grid, collector: &mut Collector<'_>, count: usize) -> Flow {
    let shape = grid.shape;
    for house in worth_searching(grid, collector.changed, count) {
        let matrix =
            Matrix::new(grid.open_places(house), count, |place| grid.marks(shape.members(house)[place]).cast());
        matrix.choose(count, &mut |places, digits| {
            let cells = shape.cells_at(house, places);
            let digits: Digits = digits.cast();
            // Cells that share a box and a line use up their digits in both.
            let second = shape.segment_with(house, places);
            let losers = |(house, digit): (House, Digit)| {
                let others = grid.cells_for(house, digit).filter(|&other| cells.clone().all(|cell| cell != other));
                others.map(move |other| other.with(digit))
            };
            let houses = [house].into_iter().chain(second);
            let cover = houses.flat_map(|house| digits.iter().map(move |digit| (house, digit)));
            collector.removes(cover.clone().flat_map(losers), || {
                Argument::Cover(Cover {
                    base: cells.clone().map(Premise::Cell).collect(),
                    cover: cover
                        .filter(|&set| losers(set).next().is_some())
                        .map(|(house, digit)| Premise::House(house, digit))
                        .collect(),
                    fins: Vec::new(),
                })
            })
        })?;
    }
    Ok(())
}

/// Finds `count` digits that have only `count` places, which then lose their other candidates.
pub(super) fn hidden(grid: &Grid, collector: &mut Collector<'_>, count: usize) -> Flow {
    for house in worth_searching(grid, collector.changed, count) {
        let scarce = grid.with_few_places(house, count);
        if scarce.len() < count {
            continue;
        }
        let matrix = Matrix::new(scarce.cast(), count, |digit| grid.places(house, Digit::at(digit)));
        matrix.choose(count, &mut |digits, places| {
            let cells = grid.shape.cells_at(house, places);
            let digits: Digits = digits.cast();
            if cells.clone().fold(digits, |all, cell| all | grid.marks(cell)) == digits {
                return Ok(());
            }
            let others = |cell: Cell| (grid.marks(cell) - digits).iter().map(move |digit| cell.with(digit));
            collector.removes(cells.clone().flat_map(others), || {
                Argument::Cover(Cover {
                    base: digits.iter().map(|digit| Premise::House(house, digit)).collect(),
                    cover: cells.map(Premise::Cell).collect(),
                    fins: Vec::new(),
                })
            })
        })?;
    }
    Ok(())
}

#[cfg(test)]
#[path = "../../../tests/unit/logic/finders/subsets.rs"]
mod tests;
