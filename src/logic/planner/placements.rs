//! Which suppositions are worth refuting.
//!
//! One removal seldom helps a puzzle that the usual techniques cannot touch. What helps is a *placement*: refuting all
//! the possibilities of one premise but one, so that a digit is written. Refuting is slow and writing is quick, so
//! placements are ranked by writing their digits and seeing what follows. The solution only guides this choice, and no
//! proof uses it.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::look_ahead::LookAhead;
use super::memo::{GridKey, Memo};
use super::openness::{openness, openness_after_pairs, openness_after_singles};
use super::polish::supposing;
use super::target::Target;
use crate::engine::count::Solution;
use crate::grid::{Candidate, Grid};
use crate::logic::premise::Premise;

/// A placement's premise has at most so many possibilities, unless the grid has few so narrow. Each but one takes a
/// net.
const WIDEST: usize = 3;

/// So many placements get a second look. A 9x9 has about as many, but a large grid has thousands.
const MOST_PLACEMENTS: usize = 150;

/// So many placements are played out in a row. The hardest puzzles take about five.
const DEPTH: usize = 8;

/// It takes about so many passes over a grid to use up its locked candidates and pairs.
const PASSES_FOR_PAIRS: usize = 8;

/// The square of the openness that goes with one premise still to be read: the hardest puzzles begin near an openness
/// of 10,000, and cost some 400 by quick searches.
const SQUARED_OPENNESS_PER_PREMISE: u64 = 250_000;

/// One net takes about this share of what its grid would take to the end, and at least the shortest net's cost.
const NET_DIVISOR: usize = 6;
const SHORTEST_NET: usize = 8;

pub(super) struct Placement {
    /// These possibilities have to be refuted.
    pub(super) wrong: Vec<Candidate>,
    /// This estimates the cost of refuting them.
    refuting: usize,
    /// This estimates the cost of all that comes after.
    pub(super) rest: usize,
    /// This possibility is left, and is written.
    written: Candidate,
}

impl Placement {
    fn estimate(&self) -> usize {
        self.refuting + self.rest
    }
}

/// Returns the grid's placements, the most promising first. On a grid without a solution, any possibility may be the
/// one left.
pub(super) fn ranked(grid: &Grid, solution: Option<&Solution>, budget: &mut Budget) -> Vec<Placement> {
    let narrowest = grid.candidates().map(|candidate| narrowest_premise(candidate, grid)).min().unwrap_or(0);
    let mut placements = list(grid, solution, WIDEST.max(narrowest + 1), budget);
    placements.truncate(MOST_PLACEMENTS);
    let mut nets: BTreeMap<Candidate, usize> = BTreeMap::new();
    let mut rests: BTreeMap<Candidate, usize> = BTreeMap::new();
    let mut best_placements = BestPlacements { solution, known: Memo::new() };
    for placement in &mut placements {
        let estimate_net = |&wrong: &Candidate| {
            *nets.entry(wrong).or_insert_with(|| {
                budget.spend_passes(PASSES_FOR_PAIRS, grid);
                cost_of_net(openness_after_pairs(&mut supposing(wrong, grid)))
            })
        };
        placement.refuting = placement.wrong.iter().map(estimate_net).sum();
        placement.rest = *rests
            .entry(placement.written)
            .or_insert_with(|| estimate_rest(placement.written, grid, &mut best_placements, budget));
    }
    placements.sort_by_key(Placement::estimate);
    placements
}

/// Estimates the cost to the end once this digit is written. It takes the mean of two estimates: playing out sees
/// further, but hangs on placements that may prove dear, and takes no account of what pairs give for next to nothing.
fn estimate_rest(
    written: Candidate,
    grid: &Grid,
    best_placements: &mut BestPlacements<'_>,
    budget: &mut Budget,
) -> usize {
    budget.spend_passes(PASSES_FOR_PAIRS, grid);
    let mut after = supposing(written, grid);
    let at_first_sight = cost_to_end(openness_after_pairs(&mut after));
    if at_first_sight == 0 { 0 } else { play_out(after, best_placements, budget).midpoint(at_first_sight) }
}

fn cost_to_end(openness: usize) -> usize {
    ((openness as u64).pow(2) / SQUARED_OPENNESS_PER_PREMISE) as usize
}

fn cost_of_net(openness: usize) -> usize {
    SHORTEST_NET + cost_to_end(openness) / NET_DIVISOR
}

/// Returns the fewest possibilities among the candidate's premises.
fn narrowest_premise(candidate: Candidate, grid: &Grid) -> usize {
    Premise::all_of(candidate, grid.shape).map(|premise| premise.open_indexes(grid).len()).min().unwrap_or(0)
}

/// Lists the narrowest premises of each candidate that may be left as placements, ranked by what singles make of them.
fn list(grid: &Grid, solution: Option<&Solution>, widest: usize, budget: &mut Budget) -> Vec<Placement> {
    let mut ahead = LookAhead::from(grid, Target::DeadEnd);
    let one_net = cost_of_net(ahead.openness);
    let may_be_left =
        |candidate: &Candidate| solution.is_none_or(|digits| digits[candidate.cell.index()] == candidate.digit);
    let mut placements: Vec<Placement> = Vec::new();
    for written in grid.candidates().filter(may_be_left) {
        let width = narrowest_premise(written, grid);
        if !(2..=widest).contains(&width) || budget.is_spent() {
            continue;
        }
        budget.spend_passes(1, grid);
        // A dead end is as much an end as a solution.
        let rest = cost_to_end(ahead.after(&[], Some(written)).map_or(0, |progress| progress.openness));
        let own = placements.len();
        for premise in Premise::all_of(written, grid.shape).filter(|&premise| premise.open_indexes(grid).len() == width)
        {
            let wrong: Vec<Candidate> = premise.possibilities(grid).filter(|&other| other != written).collect();
            if placements[own..].iter().all(|known| known.wrong != wrong) {
                placements.push(Placement { refuting: wrong.len() * one_net, wrong, rest, written });
            }
        }
    }
    placements.sort_by_key(Placement::estimate);
    placements
}

/// Estimates the cost to the end, by making placement after placement without proving any. It finds the few digits that
/// between them bring a puzzle down, which the first of them alone does not show.
fn play_out(mut grid: Grid, best_placements: &mut BestPlacements<'_>, budget: &mut Budget) -> usize {
    let mut paid = 0;
    for _ in 0..DEPTH {
        let Some((written, refuting)) = best_placements.on(&grid, budget) else { break };
        paid += refuting;
        grid.put(written);
        if openness_after_singles(&mut grid) == 0 {
            return paid;
        }
    }
    paid + cost_to_end(openness(&grid))
}

/// The candidate that a placement writes, and the estimated cost of refuting the others.
type BestPlacement = Option<(Candidate, usize)>;

/// Remembers the most promising placement on each grid that has been played out. Different beginnings soon come to the
/// same grids.
struct BestPlacements<'a> {
    solution: Option<&'a Solution>,
    known: Memo<GridKey, BestPlacement>,
}

impl BestPlacements<'_> {
    fn on(&mut self, grid: &Grid, budget: &mut Budget) -> BestPlacement {
        let key = GridKey::of(grid);
        let before = budget.left();
        if let Some((placement, work)) = self.known.recall(&key, before) {
            budget.spend(work);
            return placement;
        }
        let placement =
            list(grid, self.solution, WIDEST, budget).first().map(|placement| (placement.written, placement.refuting));
        self.known.keep(key, placement, before - budget.left());
        placement
    }
}
