//! Singles: one premise with one possibility left.

use smallvec::smallvec;

use crate::deduction::{Argument, Choice, Deduction, Finds, Flow, Premise, Technique, evidence};
use crate::grid::{Candidate, Grid, Kind};
use crate::prose::{An, Capital, Prose, agree, and, or, say};

pub(crate) static FULL_HOUSE: Technique = Technique {
    name: "full-house",
    title: "Full house",
    summary: "A row, column or box has one open cell left.",
    rating: 10,
    choice: Choice::First,
    find: full_houses,
    tell: tell_full_house,
};

pub(crate) static HIDDEN_SINGLE: Technique = Technique {
    name: "hidden-single",
    title: "Hidden single",
    summary: "A digit has one place left in a row, column or box.",
    rating: 12,
    choice: Choice::First,
    find: hidden_singles,
    tell: tell_hidden_single,
};

pub(crate) static NAKED_SINGLE: Technique = Technique {
    name: "naked-single",
    title: "Naked single",
    summary: "A cell has one candidate left.",
    rating: 23,
    choice: Choice::First,
    find: naked_singles,
    tell: tell_naked_single,
};

fn offer(finds: &mut Finds<'_>, premise: Premise, candidate: Candidate) -> Flow {
    finds.places(candidate, Argument::Cover { base: smallvec![premise], cover: smallvec![], fins: Vec::new() })
}

fn full_houses(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    for &house in grid.shape.houses() {
        if let Some(digit) = grid.missing(house).only()
            && let Some(cell) = grid.cells_for(house, digit).next()
        {
            offer(finds, Premise::House(house, digit), cell.with(digit))?;
        }
    }
    Ok(())
}

fn hidden_singles(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    // Boxes first: the eye finds a single there most easily.
    for houses in [grid.shape.houses_of_kind(Kind::Box), grid.shape.lines()] {
        for &house in houses {
            for digit in grid.cornered(house) {
                if let Some(cell) = grid.cells_for(house, digit).next() {
                    offer(finds, Premise::House(house, digit), cell.with(digit))?;
                }
            }
        }
    }
    Ok(())
}

fn naked_singles(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    for cell in grid.open_cells() {
        if let Some(digit) = grid.marks(cell).only() {
            offer(finds, Premise::Cell(cell), cell.with(digit))?;
        }
    }
    Ok(())
}

/// A single's premise and what it writes.
pub(crate) fn as_single(deduction: &Deduction) -> Option<(Premise, Candidate)> {
    let Argument::Cover { base, .. } = &deduction.argument else { return None };
    Some((*base.first()?, deduction.placed?))
}

fn tell_full_house(prose: &mut Prose, _: &Grid, deduction: &Deduction) {
    let Some((Premise::House(house, digit), placed)) = as_single(deduction) else { return };
    say!(
        prose,
        Capital(house),
        " has one open cell left and lacks only ",
        An(digit),
        ". So ",
        placed.cell,
        " is ",
        digit,
        "."
    );
}

fn tell_hidden_single(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Some((Premise::House(house, digit), placed)) = as_single(deduction) else { return };
    let (blockers, earlier) = evidence::blockers(grid, house, digit);
    say!(prose, Capital(house), " needs ", An(digit));
    for (at, blocker) in blockers.iter().enumerate() {
        let opening = match at {
            0 => ". The ",
            _ if at + 1 == blockers.len() => ", and the ",
            _ => ", the ",
        };
        say!(
            prose,
            opening,
            digit,
            " at ",
            blocker.cell,
            " rules out ",
            and(grid.shape.cells_at(house, blocker.places))
        );
    }
    if !earlier.is_empty() {
        say!(prose, ". ", and(grid.shape.cells_at(house, earlier)), " lost the ", digit, " earlier");
    } else if blockers.is_empty() {
        say!(prose, " and has one open cell");
    }
    say!(prose, ". So ", placed.cell, " is ", digit, ".");
}

fn tell_naked_single(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Some((_, placed)) = as_single(deduction) else { return };
    let takers = evidence::takers(grid, placed.cell);
    let held = takers.clone().filter_map(|(digit, taker)| Some((digit, " (", taker?, ")")));
    let earlier = takers.filter(|(_, taker)| taker.is_none()).map(|(digit, _)| digit);
    let (has_held, lost) = (held.clone().next().is_some(), earlier.clone().count());
    if has_held {
        say!(prose, "The peers of ", placed.cell, " already hold ", and(held), ". ");
    }
    if lost > 0 {
        say!(prose, placed.cell, " cannot be ", or(earlier), has_held.then_some(" either"));
        say!(prose, ": ", agree(lost, "that", "those"), " went earlier. ");
    }
    say!(prose, "Only one digit is left, so ", placed.cell, " is ", placed.digit, ".");
}

#[cfg(test)]
mod tests {
    use super::super::position::{conclusions, conclusions_on, explanation};
    use super::*;
    use crate::deduction::Aim;
    use crate::grid::{Digit, Puzzle};
    use crate::samples::CLASSIC;

    #[test]
    fn a_full_house_needs_all_other_cells_filled() {
        let on = |puzzle| conclusions_on(&FULL_HOUSE, &Grid::marked(&Puzzle::sample(puzzle)));
        assert_eq!(on("123............."), "r1c4=4");
        assert_eq!(on("12.............."), "");
    }

    #[test]
    fn a_hidden_single_has_one_place() {
        assert_eq!(conclusions(&HIDDEN_SINGLE, "r3 5 r3c6"), "r3c6=5");
        assert_eq!(conclusions(&HIDDEN_SINGLE, "r3 5 r3c6 r3c7"), "");
    }

    #[test]
    fn a_naked_single_has_one_candidate() {
        assert_eq!(conclusions(&NAKED_SINGLE, "r2c2 7"), "r2c2=7");
        assert_eq!(conclusions(&NAKED_SINGLE, "r2c2 78"), "");
    }

    #[test]
    fn a_hidden_single_names_the_digits_that_block() {
        let aim = Aim { house: Some(Kind::Column.house(1)), digit: Digit::new(8), at: None };
        assert_eq!(
            explanation(&HIDDEN_SINGLE, &Grid::marked(&Puzzle::sample(CLASSIC)), aim),
            "Hidden single. Column 2 needs an 8. The 8 at r3c3 rules out r2c2, the 8 at r4c1 rules out r4c2, r5c2 \
             and r6c2, and the 8 at r9c5 rules out r9c2. So r8c2 is 8."
        );
    }
}
