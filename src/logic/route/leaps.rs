//! Which suppositions are worth refuting.
//!
//! One removal seldom helps a puzzle that the usual techniques cannot touch. What helps is a *leap*: refuting all the
//! possibilities of one premise but one, so that a digit is written. Refuting is slow and writing is quick, so leaps
//! are ranked by writing their digits and seeing what follows. The solution only guides this choice, and no proof uses
//! it.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::memo::{Marks, Memo};
use super::openness::{openness, openness_after_pairs, openness_after_singles};
use super::outlook::LookAhead;
use super::polish::supposing;
use super::step::{positions, premises_of};
use super::target::Target;
use crate::engine::count::Solution;
use crate::grid::{Candidate, Grid};

/// The most possibilities of a premise to leap on, unless the grid has few so narrow. Each but one takes a net.
const WIDEST: usize = 3;

/// How many leaps get a second look. A 9x9 has about as many, but a large grid has thousands.
const MOST_LEAPS: usize = 150;

/// How many leaps are played out in a row. The hardest puzzles take about five.
const DEPTH: usize = 8;

/// The passes over a grid that it takes to use up its locked candidates and pairs.
const PASSES_FOR_PAIRS: usize = 8;

/// The square of the openness that goes with one premise still to be read: the hardest puzzles begin near an openness
/// of 10,000, and cost some 400 by quick searches.
const SQUARED_OPENNESS_PER_PREMISE: u64 = 250_000;

/// One net takes about this share of what its grid would take to the end, and at least the shortest net's cost.
const NET_DIVISOR: usize = 6;
const SHORTEST_NET: usize = 8;

pub(super) struct Leap {
    /// The possibilities to refute.
    pub(super) wrong: Vec<Candidate>,
    /// A guess at the cost of refuting them.
    refuting: usize,
    /// A guess at the cost of all that comes after.
    pub(super) rest: usize,
    survivor: Candidate,
}

impl Leap {
    fn guess(&self) -> usize {
        self.refuting + self.rest
    }
}

/// The grid's leaps, the most promising first. On a grid without a solution, any possibility may be the one left.
pub(super) fn ranked(grid: &Grid, solution: Option<&Solution>, budget: &mut Budget) -> Vec<Leap> {
    let narrowest = grid.candidates().map(|candidate| narrowest_premise(candidate, grid)).min().unwrap_or(0);
    let mut leaps = list(grid, solution, WIDEST.max(narrowest + 1), budget);
    leaps.truncate(MOST_LEAPS);
    let mut nets: BTreeMap<Candidate, usize> = BTreeMap::new();
    let mut rests: BTreeMap<Candidate, usize> = BTreeMap::new();
    let mut first_leaps = FirstLeaps { solution, known: Memo::new() };
    for leap in &mut leaps {
        let guess_net = |&wrong: &Candidate| {
            *nets.entry(wrong).or_insert_with(|| {
                budget.spend_passes(PASSES_FOR_PAIRS, grid);
                cost_of_net(openness_after_pairs(&mut supposing(wrong, grid)))
            })
        };
        leap.refuting = leap.wrong.iter().map(guess_net).sum();
        leap.rest =
            *rests.entry(leap.survivor).or_insert_with(|| guess_rest(leap.survivor, grid, &mut first_leaps, budget));
    }
    leaps.sort_by_key(Leap::guess);
    leaps
}

/// A guess at the cost to the end once this digit is written. It is the mean of two: playing out sees further, but
/// hangs on leaps that may prove dear, and takes no account of what pairs give for next to nothing.
fn guess_rest(survivor: Candidate, grid: &Grid, first_leaps: &mut FirstLeaps<'_>, budget: &mut Budget) -> usize {
    budget.spend_passes(PASSES_FOR_PAIRS, grid);
    let mut after = supposing(survivor, grid);
    let at_first_sight = cost_to_end(openness_after_pairs(&mut after));
    if at_first_sight == 0 { 0 } else { play_out(after, first_leaps, budget).midpoint(at_first_sight) }
}

fn cost_to_end(openness: usize) -> usize {
    ((openness as u64).pow(2) / SQUARED_OPENNESS_PER_PREMISE) as usize
}

fn cost_of_net(openness: usize) -> usize {
    SHORTEST_NET + cost_to_end(openness) / NET_DIVISOR
}

/// The fewest possibilities among the candidate's premises.
fn narrowest_premise(candidate: Candidate, grid: &Grid) -> usize {
    premises_of(candidate, grid.shape).map(|premise| positions(premise, grid).len()).min().unwrap_or(0)
}

/// For each candidate that may be left, its narrowest premises as leaps, ranked by what singles make of them.
fn list(grid: &Grid, solution: Option<&Solution>, widest: usize, budget: &mut Budget) -> Vec<Leap> {
    let mut ahead = LookAhead::from(grid, Target::DeadEnd);
    let one_net = cost_of_net(ahead.openness);
    let may_be_left =
        |candidate: &Candidate| solution.is_none_or(|digits| digits[candidate.cell.index()] == candidate.digit);
    let mut leaps: Vec<Leap> = Vec::new();
    for survivor in grid.candidates().filter(may_be_left) {
        let width = narrowest_premise(survivor, grid);
        if !(2..=widest).contains(&width) || budget.is_spent() {
            continue;
        }
        budget.spend_passes(1, grid);
        // A dead end is as much an end as a solution.
        let rest = cost_to_end(ahead.after(&[], Some(survivor)).map_or(0, |outlook| outlook.openness));
        let own = leaps.len();
        for premise in premises_of(survivor, grid.shape).filter(|&premise| positions(premise, grid).len() == width) {
            let wrong: Vec<Candidate> = premise.possibilities(grid).filter(|&other| other != survivor).collect();
            if leaps[own..].iter().all(|known| known.wrong != wrong) {
                leaps.push(Leap { refuting: wrong.len() * one_net, wrong, rest, survivor });
            }
        }
    }
    leaps.sort_by_key(Leap::guess);
    leaps
}

/// A guess at the cost to the end, by making leap after leap without proving any. It finds the few digits that between
/// them bring a puzzle down, which the first of them alone does not show.
fn play_out(mut grid: Grid, first_leaps: &mut FirstLeaps<'_>, budget: &mut Budget) -> usize {
    let mut paid = 0;
    for _ in 0..DEPTH {
        let Some((survivor, refuting)) = first_leaps.on(&grid, budget) else { break };
        paid += refuting;
        grid.put(survivor);
        if openness_after_singles(&mut grid) == 0 {
            return paid;
        }
    }
    paid + cost_to_end(openness(&grid))
}

/// A leap's survivor, and the guess at the cost of refuting the others.
type FirstLeap = Option<(Candidate, usize)>;

/// The most promising leap on each grid that has been played out. Different beginnings soon come to the same grids.
struct FirstLeaps<'a> {
    solution: Option<&'a Solution>,
    known: Memo<Marks, FirstLeap>,
}

impl FirstLeaps<'_> {
    fn on(&mut self, grid: &Grid, budget: &mut Budget) -> FirstLeap {
        let marks = Marks::of(grid);
        let before = budget.left();
        if let Some((leap, work)) = self.known.recall(&marks, before) {
            budget.spend(work);
            return leap;
        }
        let leap = list(grid, self.solution, WIDEST, budget).first().map(|leap| (leap.survivor, leap.refuting));
        self.known.keep(marks, leap, before - budget.left());
        leap
    }
}
