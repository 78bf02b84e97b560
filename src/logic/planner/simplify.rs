//! Making a route easier to follow, where its search saw only how short it was.
//!
//! A search does not care in which order two steps come, and it takes each pattern as the finders report it. A reader
//! does care. A long argument may spell out a pair that the route presents by itself two steps later, and a hidden pair
//! may come back as a naked one. A chain may be told twice, for two of its conclusions. These passes mend that, on a
//! route whose singles are implied.

use super::polish::restate;
use super::route_step::{RouteStep, cost, total_cost};
use super::target::Target;
use super::trim::{Singles, replay};
use crate::grid::{Cell, Grid, House};
use crate::logic::collector::FinderCache;
use crate::logic::deduction::{Argument, Cover, Deduction};
use crate::logic::finders::gather_short;
use crate::logic::premise::Premise;
use crate::logic::technique::BEYOND_SINGLES;

pub(in crate::logic) fn simplify(start: &Grid, mut steps: Vec<RouteStep>, target: Target) -> Vec<Deduction> {
    let mut grid = start.clone();
    let mut told = Vec::new();
    while !target.is_met_by_singles(&mut grid) && !steps.is_empty() {
        // Each of these lowers the cost, so the loop ends.
        while let Some(cheaper) = (1..steps.len()).find_map(|at| with_one_moved_up(&grid, &steps, at, target)) {
            steps = cheaper;
        }
        // Either of two steps with the same premises may give way.
        let mut neighbours = told.last().into_iter().chain(steps.get(1).map(|next| &next.deduction));
        if neighbours.any(|neighbour| steps[0].deduction.has_the_premises_of(neighbour)) {
            steps = with_another_first(&grid, &steps, told.last(), target).unwrap_or(steps);
        }
        let mut step = steps.remove(0).deduction;
        if let Some(wide) = in_both_houses(&step, &grid)
            && let Some(rest) = still_needed(&grid_after(&wide, &grid), &steps, target)
            && rest.len() < steps.len()
        {
            (step, steps) = (wide, rest);
        }
        step.make(&mut grid);
        told.push(step);
    }
    told
}

fn grid_after(step: &Deduction, grid: &Grid) -> Grid {
    let mut after = grid.clone();
    step.make(&mut after);
    after
}

/// Returns those of the steps that hold in their turn, if they reach the target.
fn still_needed(grid: &Grid, steps: &[RouteStep], target: Target) -> Option<Vec<RouteStep>> {
    replay(grid.clone(), steps, target, Singles::Implied)
}

/// Returns a cheaper route that opens with the step at this index, if that is a basic one which shortens the first.
fn with_one_moved_up(grid: &Grid, steps: &[RouteStep], at: usize, target: Target) -> Option<Vec<RouteStep>> {
    let (dear, cheap) = (&steps[0].deduction, &steps[at].deduction);
    // To look again for an argument by contradiction would take longer than all the rest.
    let is_pattern = !dear.argument.is_by_contradiction();
    if !(is_pattern && cheap.technique.is_basic() && cost(cheap) < cost(dear) && steps[at].holds_on(grid)) {
        return None;
    }
    let premises = dear.argument.premises();
    let shares_a_premise = |other: &Deduction| other.argument.premises().iter().any(|own| premises.contains(own));
    if !shares_a_premise(cheap) {
        return None;
    }
    let first = RouteStep::new(restate(cheap, grid)?, grid);
    let mut next = grid_after(&first.deduction, grid);
    target.is_met_by_singles(&mut next);
    let mut shorter = gather_short(dear.technique, &FinderCache::on(&next), dear.argument.length() - 1).deductions;
    shorter.retain(shares_a_premise);
    let others = [&steps[1..at], &steps[at + 1..]].concat();
    // The long step may also have nothing left to do.
    let seconds = shorter.into_iter().map(|step| vec![RouteStep::new(step, &next)]).chain([Vec::new()]);
    let rests = seconds.filter_map(|second| still_needed(&next, &[second, others.clone()].concat(), target));
    let route = [vec![first], rests.min_by_key(|rest| total_cost(rest))?].concat();
    (total_cost(&route) < total_cost(steps)).then_some(route)
}

/// Returns the cheapest route whose first step is replaced by one with other premises, by no harder a technique.
fn with_another_first(
    grid: &Grid,
    steps: &[RouteStep],
    last: Option<&Deduction>,
    target: Target,
) -> Option<Vec<RouteStep>> {
    /// Not to be told the same again is worth so many premises more.
    const ALLOWANCE: usize = 8;
    let (repeat, cache) = (&steps[0].deduction, FinderCache::on(grid));
    let hardest = steps.iter().map(|step| step.deduction.technique).max()?;
    let techniques = BEYOND_SINGLES.iter().filter(|&&technique| {
        technique <= hardest && technique.applies_to(grid.rules()) && !technique.assumes_unique()
    });
    let others = techniques
        .flat_map(|&technique| gather_short(technique, &cache, repeat.argument.length() + ALLOWANCE).deductions);
    let route = |other: Deduction| {
        let rest = still_needed(&grid_after(&other, grid), &steps[1..], target)?;
        Some([vec![RouteStep::new(other, grid)], rest].concat())
    };
    others
        .filter(|other| last.into_iter().chain([repeat]).all(|known| !other.has_the_premises_of(known)))
        .filter_map(route)
        .min_by_key(|route| total_cost(route))
}

/// Extends a hidden subset whose cells share a second house: its digits are used up in that house too.
///
/// The result must not be tried on another grid. A [`RouteStep`] would let its digits gain places in the second house.
fn in_both_houses(step: &Deduction, grid: &Grid) -> Option<Deduction> {
    let Argument::Cover(Cover { base, cover, .. }) = &step.argument else { return None };
    let cells: Vec<Cell> = cover.iter().map(|set| set.cell()).collect::<Option<_>>()?;
    let (first, shape) = (base[0].house()?, grid.shape);
    let holds_them = |house: &House| *house != first && cells.iter().all(|&cell| shape.contains(*house, cell));
    let second = shape.houses_of(*cells.first()?).find(holds_them)?;
    let (mut cover, mut removed) = (cover.clone(), step.removed.clone());
    for digit in base.iter().filter_map(|premise| premise.digit()) {
        let losers = grid.cells_for(second, digit).filter(|cell| !cells.contains(cell));
        cover.extend(losers.clone().next().map(|_| Premise::House(second, digit)));
        removed.extend(losers.map(|cell| cell.with(digit)));
    }
    removed.sort_unstable();
    let argument = Argument::Cover(Cover { base: base.clone(), cover, fins: Vec::new() });
    Some(Deduction { technique: step.technique, argument, placed: None, removed })
}
