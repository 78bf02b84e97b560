//! The techniques of a killer: some cells have a known total, which only some of their candidates can make.
//!
//! Each finder picks sums, and perhaps a [`Restriction`] on one. [`conclude`] says what follows from those.

use crate::grid::{Cell, Digit, Digits, Grid, House, Sum};
use crate::logic::arithmetic::{Arithmetic, Restriction, Rival};
use crate::logic::collector::{Collector, Flow};
use crate::logic::deduction::{Argument, Deduction, Removals};
use crate::logic::indexes::strong_links::ruled_out;
use crate::logic::indexes::sums::{MOST_LEFTOVERS, SumOnGrid};
use crate::logic::open_sum::{OpenSum, TermDigits, in_every_way};
use crate::logic::technique::Technique;

/// Working one sum through takes about so many units of work.
const WORK_OF_A_SUM: usize = 300;

pub(super) fn in_cages(grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    collector.cage_sums().iter().try_for_each(|cage| offer(cage, Restriction::None, grid, collector))
}

pub(super) fn in_leftovers(grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    collector.leftover_sums()?.iter().try_for_each(|sum| offer(sum, Restriction::None, grid, collector))
}

pub(super) fn cage_claiming(grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    for cage in collector.cage_sums() {
        let cells = cage.open.cells();
        let mut houses: Vec<House> = cells.iter().flat_map(|&cell| grid.shape.houses_of(cell)).collect();
        houses.sort_unstable();
        houses.dedup();
        for house in houses {
            let inside = cells.iter().filter(|&&cell| grid.shape.contains(house, cell));
            for digit in grid.confined(house, inside.map(|&cell| grid.shape.place(cell, house)).collect()) {
                offer(cage, Restriction::Claimed(house, digit), grid, collector)?;
            }
        }
    }
    Ok(())
}

pub(super) fn cage_conflict(grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    let (shape, cages) = (grid.shape, collector.cage_sums());
    for cage in cages.iter().filter(|cage| cage.ways.as_ref().is_some_and(|ways| ways.len() > 1)) {
        for house in shape.houses_of(cage.open.terms[0].cell).filter(|&house| lies_in(&cage.open, house, grid)) {
            let cells = shape.cells_at(house, grid.open_places(house)).map(Rival::Cell);
            let inside = cages.iter().filter(|other| lies_in(&other.open, house, grid));
            for rival in cells.chain(inside.filter_map(|other| other.sum.as_cage()).map(Rival::Cage)) {
                offer(cage, Restriction::Rival(house, rival), grid, collector)?;
            }
        }
    }
    Ok(())
}

fn lies_in(open: &OpenSum, house: House, grid: &Grid) -> bool {
    open.terms.iter().all(|term| grid.shape.contains(house, term.cell))
}

fn offer(sum: &SumOnGrid, restriction: Restriction, grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    let length = Arithmetic::length_of(&sum.sum, sum.open.terms.len(), restriction);
    if length > collector.longest() || !suits(collector.technique(), &sum.open) {
        return Ok(());
    }
    collector.spend(WORK_OF_A_SUM)?;
    conclude(collector.technique(), sum, restriction, grid).map_or(Ok(()), |deduction| collector.offer(deduction))
}

/// Returns what the same technique makes of the same sum on another grid.
pub(in crate::logic) fn redo(technique: Technique, earlier: &Arithmetic, grid: &Grid) -> Option<Deduction> {
    let sum = SumOnGrid::new(earlier.sum.clone(), grid);
    suits(technique, &sum.open).then(|| conclude(technique, &sum, earlier.restriction, grid))?
}

/// Returns the deduction that fills the one open cell of a cage, if it can be filled.
pub(in crate::logic) fn last_of_its_cage(cell: Cell, grid: &Grid) -> Option<Deduction> {
    let cage = SumOnGrid::new(Sum::of_cage(grid.cages.at(cell)?, grid.rules()), grid);
    conclude(Technique::CageSum, &cage, Restriction::None, grid).filter(Deduction::is_routine)
}

/// The three techniques of the rule of 45 differ only in what is left open.
fn suits(technique: Technique, open: &OpenSum) -> bool {
    let count = open.terms.len();
    match technique {
        Technique::CageSum => count > 0,
        Technique::RuleOf45 => count == 1,
        Technique::HiddenCage => (2..=MOST_LEFTOVERS.unknown).contains(&count) && !open.is_a_difference(),
        Technique::InnieOutie => count <= MOST_LEFTOVERS.unknown && open.is_a_difference(),
        _ => count > 1,
    }
}

fn conclude(technique: Technique, sum: &SumOnGrid, restriction: Restriction, grid: &Grid) -> Option<Deduction> {
    let SumOnGrid { open, ways, .. } = sum;
    let mut required = Digits::NONE;
    if matches!(technique, Technique::RequiredDigit | Technique::HiddenCage) {
        required = ways.as_deref().map_or(Digits::NONE, in_every_way);
    }
    if technique == Technique::RequiredDigit && required.is_empty() {
        return None;
    }
    let left = match restriction {
        Restriction::None => left_unrestricted(sum, grid),
        Restriction::Claimed(house, digit) => left_if_claimed(sum, house, digit, grid)?,
        Restriction::Rival(house, rival) => left_beside(sum, house, rival, grid)?,
    };
    let mut removed = Removals::new();
    for digit in required {
        let places: Vec<Cell> =
            open.cells().into_iter().zip(&left).filter(|(_, left)| left.has(digit)).map(|(cell, _)| cell).collect();
        let before = removed.len();
        // A digit with one place is left alone in its cell, and a single then takes it from the peers.
        if places.len() > 1 {
            removed.extend(ruled_out(grid, digit, &places).filter(|gone| !open.cells().contains(&gone.cell)));
        }
        if removed.len() == before {
            required.remove(digit);
        }
    }
    let placed = open.only_digit().map(|digit| open.terms[0].cell.with(digit)).filter(|&last| grid.has(last));
    for (term, &left) in open.terms.iter().zip(&left).filter(|_| placed.is_none()) {
        removed.extend((term.marks - left).iter().map(|digit| term.cell.with(digit)));
    }
    if placed.is_none() && removed.is_empty() || technique == Technique::RequiredDigit && required.is_empty() {
        return None;
    }
    removed.sort_unstable();
    let left = open.cells().into_iter().zip(left).collect();
    let argument = Argument::Arithmetic(Box::new(Arithmetic { sum: sum.sum.clone(), restriction, left, required }));
    Some(Deduction { technique, argument, placed, removed })
}

fn left_unrestricted(SumOnGrid { open, ways, .. }: &SumOnGrid, grid: &Grid) -> TermDigits {
    ways.as_ref().map_or_else(|| open.left_without_ways(grid.rules()), |ways| open.left_by(ways))
}

/// Returns `None` unless the house has its digit only within the cage, and that rules out more than the sum alone.
fn left_if_claimed(cage: &SumOnGrid, house: House, digit: Digit, grid: &Grid) -> Option<TermDigits> {
    let cells = cage.open.cells();
    if !grid.places(house, digit).has_several() || grid.cells_for(house, digit).any(|place| !cells.contains(&place)) {
        return None;
    }
    let open = cage.open.claimed(house, digit, grid.shape);
    let left = open.ways(grid.rules()).map_or_else(
        || open.marks(),
        |mut ways| {
            ways.retain(|way| way.has(digit));
            open.left_by(&ways)
        },
    );
    rules_out_more(left, cage, grid)
}

/// Returns `None` unless the cage and its rival lie in the house, and the rival rules out more than the sum alone.
fn left_beside(cage: &SumOnGrid, house: House, rival: Rival, grid: &Grid) -> Option<TermDigits> {
    let (cells, choices) = rival.choices(grid)?;
    let mut ways = cage.ways.clone()?;
    let count = ways.len();
    ways.retain(|&mut way| choices.iter().any(|choice| !choice.meets(way)));
    let is_beside = |cell: &Cell| grid.shape.contains(house, *cell) && !cage.sum.plus.contains(cell);
    // A rival with one choice is settled, and an easier technique takes its digits from the cage.
    let holds =
        ways.len() < count && choices.len() > 1 && cells.iter().all(is_beside) && lies_in(&cage.open, house, grid);
    holds.then(|| rules_out_more(cage.open.left_by(&ways), cage, grid))?
}

fn rules_out_more(left: TermDigits, cage: &SumOnGrid, grid: &Grid) -> Option<TermDigits> {
    left_unrestricted(cage, grid).iter().zip(&left).any(|(plain, &left)| !plain.is_within(left)).then_some(left)
}

#[cfg(test)]
#[path = "../../../tests/unit/logic/finders/sums.rs"]
mod tests;
