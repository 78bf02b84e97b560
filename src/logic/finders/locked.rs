//! Locked candidates: a house's places for a digit all lie in a second house.

use smallvec::smallvec;

use crate::grid::{Grid, House, Kind};
use crate::logic::collector::{Collector, Flow};
use crate::logic::deduction::{Argument, Cover};
use crate::logic::premise::Premise;

pub(super) fn pointing(grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    locked_candidates(grid, collector, grid.shape.houses_of_kind(Kind::Box).iter().copied())
}

pub(super) fn claiming(grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    locked_candidates(grid, collector, grid.shape.all_but_boxes())
}

fn locked_candidates(grid: &Grid, collector: &mut Collector<'_>, houses: impl Iterator<Item = House>) -> Flow {
    let shape = grid.shape;
    let changed = collector.changed;
    for base in houses.filter(|&house| changed.is_in(house)) {
        let wanted = (changed.digits & grid.missing(base)) - grid.forced(base);
        if wanted.is_empty() {
            continue;
        }
        for &(cover, shared) in shape.segments(base) {
            // Fewer than two open cells lock nothing, and that is quicker to see.
            if !(shared & grid.open_places(base)).has_several() {
                continue;
            }
            let locked = grid.confined(base, shared) & wanted;
            if locked.is_empty() {
                continue;
            }
            let Some(&(_, in_cover)) = shape.segments(cover).iter().find(|(house, _)| *house == base) else { continue };
            for digit in locked - grid.confined(cover, in_cover) {
                let outside = shape.cells_at(cover, grid.places(cover, digit) - in_cover);
                collector.removes(outside.map(|cell| cell.with(digit)), || {
                    Argument::Cover(Cover {
                        base: smallvec![Premise::House(base, digit)],
                        cover: smallvec![Premise::House(cover, digit)],
                        fins: Vec::new(),
                    })
                })?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
#[path = "../../../tests/unit/logic/finders/locked.rs"]
mod tests;
