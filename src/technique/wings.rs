//! Wings: three short links that force a digit into one of two or three cells.

use super::chain_words;
use super::links::ruled_out;
use crate::deduction::{Argument, Choice, Deduction, End, Finds, Flow, Form, Link, Premise, Technique};
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::prose::{Capital, Prose, and, or, say};

pub(super) static XY_WING: Technique = Technique {
    name: "xy-wing",
    title: "XY-wing",
    summary: "Either digit of a cell forces the same digit into one of two peers.",
    rating: 42,
    choice: Choice::Shortest,
    find: |grid, finds| pivots(grid, finds, 2),
    tell: tell_pivot,
};

pub(super) static XYZ_WING: Technique = Technique {
    name: "xyz-wing",
    title: "XYZ-wing",
    summary: "An xy-wing whose middle cell can also take the forced digit itself.",
    rating: 44,
    choice: Choice::Shortest,
    find: |grid, finds| pivots(grid, finds, 3),
    tell: tell_pivot,
};

pub(super) static W_WING: Technique = Technique {
    name: "w-wing",
    title: "W-wing",
    summary: "Two cells have the same two digits, and cannot both take the first.",
    rating: 44,
    choice: Choice::Shortest,
    find: w_wings,
    tell: tell_w_wing,
};

fn pairs(grid: &Grid) -> CellSet {
    grid.open_cells().filter(|&cell| grid.marks(cell).is_pair()).collect()
}

/// Wings whose pivot has `count` candidates.
fn pivots(grid: &Grid, finds: &mut Finds<'_>, count: usize) -> Flow {
    let pairs = pairs(grid);
    for pivot in grid.open_cells().filter(|&cell| grid.marks(cell).len() == count) {
        let pincers = pairs & *grid.shape.peers(pivot);
        for left in pincers.iter() {
            for right in pincers.iter().filter(|&right| right > left) {
                let (ours, theirs) = (grid.marks(left), grid.marks(right));
                let Some(z) = (ours & theirs).only() else { continue };
                let (Some(x), Some(y)) = (ours.without(z).only(), theirs.without(z).only()) else { continue };
                if grid.marks(pivot).with(z) != ours | theirs {
                    continue;
                }
                let holders = &[left, right, pivot][..count];
                finds.removes(ruled_out(grid, z, holders), || {
                    let mut links =
                        vec![Link::in_cell(left, z, x), Link::in_cell(pivot, x, y), Link::in_cell(right, y, z)];
                    if count == 3 {
                        // The pivot and one pincer are an almost locked set: without z they need y.
                        let ends = [End { digit: z, cells: vec![left, pivot] }, pivot.with(y).into()];
                        links.splice(..2, [Link { premises: vec![Premise::Cell(left), Premise::Cell(pivot)], ends }]);
                    }
                    Argument::Chain { links, form: Form::Wing(pivot) }
                })?;
            }
        }
    }
    Ok(())
}

fn w_wings(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    let (shape, pairs) = (grid.shape, pairs(grid));
    for left in pairs.iter() {
        let twins =
            (pairs - *shape.peers(left)).iter().filter(|&right| right > left && grid.marks(right) == grid.marks(left));
        let Some([one, other]) = grid.marks(left).pair() else { continue };
        for (right, (x, z)) in twins.flat_map(|right| [(right, (one, other)), (right, (other, one))]) {
            let holders = [left, right];
            if ruled_out(grid, z, &holders).next().is_some()
                && let Some(bridge) = bridge(grid, x, left, right)
            {
                let links = vec![Link::in_cell(left, z, x), bridge, Link::in_cell(right, x, z)];
                finds.removes(ruled_out(grid, z, &holders), || Argument::Chain { links, form: Form::Open })?;
            }
        }
    }
    Ok(())
}

/// A house whose two places for the digit are a peer of `left` and a peer of `right`.
fn bridge(grid: &Grid, digit: Digit, left: Cell, right: Cell) -> Option<Link> {
    let shape = grid.shape;
    shape.houses().iter().find_map(|&house| {
        let [one, other] = grid.places(house, digit).pair()?.map(|place| shape.members(house)[place]);
        let joins = |&(from, to): &(Cell, Cell)| shape.are_peers(left, from) && shape.are_peers(to, right);
        let (from, to) = [(one, other), (other, one)].into_iter().find(joins)?;
        Some(Link::in_house(house, digit, from, to))
    })
}

fn tell_pivot(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Chain { links, form: Form::Wing(pivot) } = &deduction.argument else { return };
    let (z, pincers) =
        (deduction.removed[0].digit, [links[0].ends[0].cells[0], links[links.len() - 1].ends[1].cells[0]]);
    say!(prose, "The pivot ", pivot, " is ", or(grid.marks(*pivot)), ". ");
    for pincer in pincers {
        say!(prose, "If it is ", grid.marks(pincer).without(z), ", its peer ", pincer, ", which has only ");
        say!(prose, and(grid.marks(pincer)), ", must be ", z, ". ");
    }
    let holders = pincers.into_iter().chain(grid.marks(*pivot).has(z).then_some(*pivot));
    say!(prose, "So at least one of ", and(holders), " is ", z, ". ");
    chain_words::seen_by_all(prose, &deduction.removed);
}

fn tell_w_wing(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Chain { links, .. } = &deduction.argument else { return };
    let ([start, x], [from, to], [_, end]) = (&links[0].ends, &links[1].ends, &links[2].ends);
    let (left, right, x) = (start.cells[0], end.cells[0], x.digit);
    say!(
        prose,
        left,
        " and ",
        right,
        " each have only ",
        and(grid.marks(left)),
        ". ",
        Capital(links[1].premises[0].house())
    );
    say!(
        prose,
        " must have its ",
        x,
        " at ",
        from.cells[0],
        ", a peer of ",
        left,
        ", or at ",
        to.cells[0],
        ", a peer of ",
        right
    );
    say!(prose, ". Whichever it is, one of the two loses its ", x, ". ");
    chain_words::conclude(prose, start, end, &deduction.removed);
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    #[test]
    fn an_xy_wing_clears_what_both_pincers_see() {
        assert_eq!(conclusions(&XY_WING, "r1c1 12; r1c5 13; r5c1 23"), "r5c5<>3");
        assert_eq!(conclusions(&XY_WING, "r1c1 12; r1c5 13; r5c1 24"), "");
    }

    #[test]
    fn an_xyz_wing_clears_what_all_three_see() {
        assert_eq!(conclusions(&XYZ_WING, "r1c1 123; r1c5 13; r2c2 23"), "r1c2<>3 r1c3<>3");
        assert_eq!(conclusions(&XYZ_WING, "r1c1 123; r1c5 13; r5c1 23"), "");
    }

    #[test]
    fn a_w_wing_needs_a_bridge() {
        assert_eq!(conclusions(&W_WING, "r1c1 12; r5c5 12; r9 1 r9c1 r9c5"), "r1c5<>2 r5c1<>2");
        assert_eq!(conclusions(&W_WING, "r1c1 12; r5c5 12; r9 1 r9c1 r9c5 r9c9"), "");
    }
}
