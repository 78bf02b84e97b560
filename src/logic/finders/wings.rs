//! Wings: three short links that force a digit into one of two or three cells.

use smallvec::smallvec;

use crate::grid::{Cell, Digit, Grid};
use crate::logic::collector::{Collector, Flow};
use crate::logic::deduction::{Argument, Chain, End, Form, Link};
use crate::logic::indexes::strong_links::{cells_with_two_candidates, ruled_out};
use crate::logic::premise::Premise;

/// Finds wings whose pivot has `count` candidates. That is two for an XY-wing, and three for an XYZ-wing.
pub(super) fn on_pivots(grid: &Grid, collector: &mut Collector<'_>, count: usize) -> Flow {
    let pairs = cells_with_two_candidates(grid);
    let mut pincers: Vec<Cell> = Vec::new();
    for pivot in grid.open_cells().filter(|&cell| grid.marks(cell).len() == count) {
        // A pincer shares one digit with a pivot of two, and both with a pivot of three.
        let is_pincer = |cell: &Cell| (grid.marks(*cell) & grid.marks(pivot)).len() == count - 1;
        pincers.clear();
        pincers.extend((pairs & *grid.rules().peers(pivot)).iter().filter(is_pincer));
        for (at, &left) in pincers.iter().enumerate() {
            for &right in &pincers[at + 1..] {
                let (ours, theirs) = (grid.marks(left), grid.marks(right));
                let Some(z) = (ours & theirs).only() else { continue };
                let (Some(x), Some(y)) = (ours.without(z).only(), theirs.without(z).only()) else { continue };
                if grid.marks(pivot).with(z) != ours | theirs {
                    continue;
                }
                let holders = &[left, right, pivot][..count];
                collector.removes(ruled_out(grid, z, holders), || {
                    let last = Link::in_cell(right, y, z);
                    let links = if count == 2 {
                        vec![Link::in_cell(left, z, x), Link::in_cell(pivot, x, y), last]
                    } else {
                        // The pivot and one pincer are an almost locked set: without z they need y.
                        let ends = [End { digit: z, cells: smallvec![left, pivot] }, pivot.with(y).into()];
                        vec![Link { premises: smallvec![Premise::Cell(left), Premise::Cell(pivot)], ends }, last]
                    };
                    Argument::Chain(Chain { links, form: Form::Wing(pivot) })
                })?;
            }
        }
    }
    Ok(())
}

pub(super) fn w_wing(grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    let pairs = cells_with_two_candidates(grid);
    for left in pairs.iter() {
        let twins = (pairs - *grid.rules().peers(left))
            .iter()
            .filter(|&right| right > left && grid.marks(right) == grid.marks(left));
        let Some([one, other]) = grid.marks(left).pair() else { continue };
        for (right, (x, z)) in twins.flat_map(|right| [(right, (one, other)), (right, (other, one))]) {
            let holders = [left, right];
            if ruled_out(grid, z, &holders).next().is_some()
                && let Some(bridge) = bridge(grid, x, left, right)
            {
                let links = vec![Link::in_cell(left, z, x), bridge, Link::in_cell(right, x, z)];
                collector
                    .removes(ruled_out(grid, z, &holders), || Argument::Chain(Chain { links, form: Form::Open }))?;
            }
        }
    }
    Ok(())
}

/// Returns the link in a house whose two places for the digit are a peer of `left` and a peer of `right`.
fn bridge(grid: &Grid, digit: Digit, left: Cell, right: Cell) -> Option<Link> {
    let shape = grid.shape;
    shape.houses().iter().find_map(|&house| {
        let [one, other] = grid.places(house, digit).pair()?.map(|place| shape.members(house)[place]);
        let joins =
            |&(from, to): &(Cell, Cell)| grid.rules().are_peers(left, from) && grid.rules().are_peers(to, right);
        let (from, to) = [(one, other), (other, one)].into_iter().find(joins)?;
        Some(Link::in_house(house, digit, from, to))
    })
}

#[cfg(test)]
#[path = "../../../tests/unit/logic/finders/wings.rs"]
mod tests;
