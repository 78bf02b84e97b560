//! What on a killer would lead a person to a step by its sums.

use super::names::HousesOfAKind;
use super::phrases::{and, or};
use crate::explain::prose::{Prose, say};
use crate::grid::{Cage, Grid, Sum};
use crate::logic::open_sum::OpenSum;
use crate::logic::{Arithmetic, Restriction, Rival};

pub(super) fn cue(prose: &mut Prose, grid: &Grid, arithmetic: &Arithmetic) {
    let sum = &arithmetic.sum;
    let open = OpenSum::of(sum, grid);
    let Some(cage) = sum.as_cage() else { return of_houses(prose, grid, sum, &open) };
    match arithmetic.restriction {
        Restriction::None => of_a_cage(prose, grid, cage, &open),
        Restriction::Claimed(house, digit) => {
            say!(prose, "{House} has all its places for {digit:a} in {cage}.", house, digit, cage);
            say!(prose, "See what that means for the cage.");
        }
        Restriction::Rival(house, Rival::Cell(cell)) => {
            let digits = or(grid.marks(cell));
            say!(prose, "{Cage} shares {house} with {cell} ({digits}).", cage, house, cell, digits);
            say!(prose, "Try each way to make its sum.");
        }
        Restriction::Rival(house, Rival::Cage(other)) => {
            say!(prose, "{Cage} shares {house} with {other}.", cage, house, other);
            say!(prose, "Hold the ways of each against those of the other.");
        }
    }
    if !arithmetic.required.is_empty() {
        say!(prose, "See which digits it cannot do without.");
    }
}

fn of_a_cage(prose: &mut Prose, grid: &Grid, cage: Cage, open: &OpenSum) {
    let (count, total) = (open.terms.len(), open.total);
    let is_untouched = count == grid.cages.members(cage).len();
    let ways = open.ways(grid.rules()).map(|ways| ways.len());
    let all_ways = open.combinations(grid.shape.digits()).map(|all| all.len());
    match ways {
        _ if count == 1 => say!(prose, "{Cage} has just one open cell.", cage),
        Some(ways) if is_untouched && Some(ways) == all_ways => say!(
            prose,
            "{Cage} has {count:word} cells, which can make that sum in {ways|1:only one way|2:only two ways|{ways:word} ways}.",
            cage,
            count,
            ways
        ),
        Some(ways) => say!(
            prose,
            "{Cage} has {count:word} open cells, whose candidates can make {total} in {ways|1:only one way|2:only two ways|{ways:word} ways}.",
            cage,
            count,
            total,
            ways
        ),
        None => say!(
            prose,
            "Compare the {total} that {cage} needs with the least and the most that its cells can be.",
            total,
            cage
        ),
    }
}

fn of_houses(prose: &mut Prose, grid: &Grid, sum: &Sum, open: &OpenSum) {
    let houses = HousesOfAKind(&sum.houses);
    let are_open = |cells: &[_]| and(cells.iter().copied().filter(|&cell| grid.is_open(cell)).collect::<Vec<_>>());
    let (innies, outies) = (are_open(&sum.plus), are_open(&sum.minus));
    let has = |cells: &[_]| open.terms.iter().any(|term| cells.contains(&term.cell));
    if sum.minus.is_empty() {
        say!(prose, "Add up the cages that lie wholly inside {houses}.", houses);
    } else if sum.plus.is_empty() {
        say!(prose, "Add up the cages that cover {houses}.", houses);
    } else {
        say!(prose, "The cages in and around {houses} fit nearly exactly, so add them up.", houses);
    }
    match (has(&sum.plus), has(&sum.minus)) {
        (true, false) => say!(prose, "Of the open cells, only {innies|1:# is|# are} left over.", innies),
        (false, _) => say!(prose, "Of the open cells, only {outies|1:# sticks|# stick} out.", outies),
        (true, true) => say!(
            prose,
            "Of the open cells, only {innies|1:# is|# are} left over, and only {outies|1:# sticks|# stick} out.",
            innies,
            outies
        ),
    }
}
