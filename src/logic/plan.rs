//! Plans: a solution, or the proof of one claim, in as little reasoning as can be found.
//!
//! [`plan`] is the way into the planner. It first solves as `solve` does, for a [`Baseline`]. That shows which
//! techniques the grid needs and gives a route to beat. It then picks among the searches in `planner`, whose
//! introduction says how they work and why their results are sound.

use super::deduction::Deduction;
use super::finders::{singles, sums};
use super::ladder::Uniqueness;
use super::planner::beam::{self, Effort, Query, Route};
use super::planner::budget::Budget;
use super::planner::needed_singles::with_needed_singles;
use super::planner::nested;
use super::planner::polish::{polish, supposing};
use super::planner::route_step::RouteStep;
use super::planner::simplify::simplify;
use super::planner::target::Target;
use super::planner::trim::{Singles, trim};
use super::premise::Premise;
use super::rate;
use super::solving::{self, Solver, SolvingEnd};
use super::technique::{BEYOND_SINGLES, SINGLES, Technique};
use crate::engine::count::{Solution, Solutions};
use crate::engine::settle;
use crate::grid::{Candidate, Cell, Contradiction, Grid};

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Every cell is filled.
    Solution,
    /// One more cell is filled, whichever is easiest. The grid is not full.
    NextDigit,
    /// The candidate is written if it is true, and gone if it is false. So this serves a claim either way.
    Candidate(Candidate),
    /// The cell is filled.
    Cell(Cell),
}

/// How a plan ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Reached,
    /// The grid's solutions differ on the goal.
    SeveralSolutions,
    NoSolution,
    /// A budget of work ran out.
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Each holds on the grid after those before it, where a written digit leaves its peers. Short of a solution, they
    /// write all that the usual techniques can. Short of a claim, there are none.
    pub(crate) steps: Vec<Deduction>,
    pub(crate) finish: Finish,
}

impl Plan {
    fn without_steps(finish: Finish) -> Self {
        Self { steps: Vec::new(), finish }
    }
}

/// Plans for a marked grid that has these solutions. It uses no technique above the one that rates the grid, and those
/// that assume one solution only if there is exactly one.
pub(crate) fn plan(grid: &Grid, goal: Goal, solutions: &Solutions) -> Plan {
    if *solutions == Solutions::None {
        return Plan::without_steps(Finish::NoSolution);
    }
    if goal == Goal::NextDigit
        && let Some(single) = first_routine(grid)
    {
        return Plan { steps: vec![single], finish: Finish::Reached };
    }
    let Ok(baseline) = Baseline::of(grid, Uniqueness::of(solutions)) else {
        return Plan::without_steps(Finish::NoSolution);
    };
    let mut planner = Planner { start: grid, solutions, baseline, budget: Budget::full() };
    let claim = match goal {
        Goal::Solution => return planner.solve(),
        Goal::NextDigit => planner.next_digit(),
        Goal::Candidate(candidate) => planner.decide(Target::Candidate(candidate), candidate.cell),
        Goal::Cell(cell) => planner.decide(Target::Cell(cell), cell),
    };
    claim.map_or_else(Plan::without_steps, |steps| Plan { steps, finish: Finish::Reached })
}

/// Returns the easiest single, or else the last open cell of a cage.
fn first_routine(grid: &Grid) -> Option<Deduction> {
    singles::first(SINGLES, grid).or_else(|| sums::last_of_its_cage(settle::last_of_a_cage(grid)?.cell, grid))
}

/// The way that `solve` goes, easiest first. It shows how far the usual techniques get and which of them it takes, and
/// it is the route to beat.
#[derive(Clone)]
struct Baseline {
    /// The singles between these are implied.
    steps: Vec<RouteStep>,
    /// This is where the steps have got to.
    grid: Grid,
    uniqueness: Uniqueness,
}

impl Baseline {
    fn of(start: &Grid, uniqueness: Uniqueness) -> Result<Self, Contradiction> {
        let mut baseline = Self { steps: Vec::new(), grid: start.clone(), uniqueness };
        settle::routine(&mut baseline.grid)?;
        let (SolvingEnd::Solved | SolvingEnd::Stuck(_)) = solving::solve(&mut baseline, BEYOND_SINGLES)?;
        Ok(baseline)
    }

    /// Goes on to the target as `rate` does: by the easiest nested net wherever the usual techniques stall, and on
    /// a budget of its own. So it gets as far as a rating, though by a long way.
    fn continued_to(mut self, target: Target) -> Option<Vec<RouteStep>> {
        let mut budget = Budget::full();
        while !target.is_met(&self.grid) {
            let tenths = self.steps.iter().map(|step| rate::difficulty(&step.deduction)).max().unwrap_or(0);
            self.make(rate::easiest_nested_net(&self.grid, tenths, &mut budget)?).ok()?;
            solving::solve(&mut self, BEYOND_SINGLES).ok()?;
        }
        Some(self.steps)
    }

    /// Returns the techniques beyond singles, up to the hardest that it took.
    fn techniques(&self) -> Vec<Technique> {
        let hardest = self.steps.iter().map(|step| step.deduction.technique).max();
        self.allowed().filter(|&technique| Some(technique) <= hardest).collect()
    }

    fn allowed(&self) -> impl Iterator<Item = Technique> {
        BEYOND_SINGLES
            .iter()
            .copied()
            .filter(|technique| self.uniqueness == Uniqueness::Assumed || !technique.assumes_unique())
    }
}

impl Solver for Baseline {
    type Stop = Contradiction;

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn make(&mut self, deduction: Deduction) -> Result<(), Contradiction> {
        let step = RouteStep::new(deduction, &self.grid);
        step.deduction.make(&mut self.grid);
        self.steps.push(step);
        settle::routine(&mut self.grid)
    }

    fn uniqueness(&mut self) -> Result<Uniqueness, Contradiction> {
        Ok(self.uniqueness)
    }
}

struct Planner<'a> {
    start: &'a Grid,
    solutions: &'a Solutions,
    baseline: Baseline,
    budget: Budget,
}

impl Planner<'_> {
    fn solve(&mut self) -> Plan {
        let left_open = self.baseline.grid.open_count();
        let solved = Target::OpenCells(0);
        if left_open > 0
            && let Some(route) = self.route_by_nets(solved).or_else(|| self.long_route(solved))
        {
            return Plan { steps: self.with_all_singles(route.steps, solved), finish: Finish::Reached };
        }
        let finish = match self.solutions {
            _ if left_open == 0 => Finish::Reached,
            Solutions::Several(..) => Finish::SeveralSolutions,
            _ => Finish::GaveUp,
        };
        let target = Target::OpenCells(left_open);
        let route = self.usual_route(target).map(|route| route.steps).unwrap_or_default();
        Plan { steps: self.with_all_singles(route, target), finish }
    }

    /// Returns the steps up to the first digit, on a grid that has no single.
    fn next_digit(&mut self) -> Result<Vec<Deduction>, Finish> {
        let target = Target::OpenCells(self.start.open_count() - 1);
        let route = if target.is_met(&self.baseline.grid) {
            // A hint is no place for a technique that only a later part of the puzzle needs.
            self.baseline.steps = trim(self.start, std::mem::take(&mut self.baseline.steps), target, Singles::Implied);
            self.usual_route(target)
        } else {
            self.route_by_nets(target).or_else(|| self.long_route(target))
        };
        let is_undecided = matches!(self.solutions, Solutions::Several(..));
        let route = route.ok_or(if is_undecided { Finish::SeveralSolutions } else { Finish::GaveUp })?;
        let mut steps = self.with_all_singles(route.steps, target);
        let last = steps.iter().position(|step| step.placed.is_some()).ok_or(Finish::GaveUp)?;
        steps.truncate(last + 1);
        Ok(steps)
    }

    /// Returns the steps that decide a claim about this cell.
    fn decide(&mut self, target: Target, cell: Cell) -> Result<Vec<Deduction>, Finish> {
        let hardest_single =
            match rate::by_ladder(&self.start.to_puzzle(), Technique::NakedSingle, || Some(Uniqueness::Unknown)) {
                Some(rating) => rating.hardest().unwrap_or(Technique::FullHouse),
                None => Technique::NakedSingle,
            };
        if hardest_single == Technique::FullHouse {
            return Ok(self.by_full_houses(target));
        }
        let route = if target.is_met(&self.baseline.grid) {
            self.usual_route(target)
        } else {
            self.claim_by_nets(target, cell)?.or_else(|| self.long_route(target))
        };
        let steps = route.and_then(|route| with_needed_singles(self.start, &route.steps, target, hardest_single));
        let steps = polish(self.start, steps.ok_or(Finish::GaveUp)?, target, Singles::Listed);
        Ok(steps.into_iter().map(|step| step.deduction).collect())
    }

    /// Returns the best route to a target that the baseline reaches.
    fn usual_route(&mut self, target: Target) -> Option<Route> {
        let plain = Route::new(self.start, self.baseline.steps.clone(), target)?;
        // Any route that tells nothing twice is better than one that does.
        let limit = if plain.has_a_repeat() { usize::MAX } else { plain.cost };
        let query = Query { target, techniques: &self.baseline.techniques(), effort: Effort::CAREFUL, limit };
        Some(beam::search(self.start, query, &mut self.budget).unwrap_or(plain))
    }

    /// Returns a route by nested nets towards the solution, unless there are known to be several.
    fn route_by_nets(&mut self, target: Target) -> Option<Route> {
        if matches!(self.solutions, Solutions::Several(..)) {
            return None;
        }
        let solution = self.solutions.any()?;
        let techniques: Vec<Technique> = self.baseline.allowed().collect();
        nested::search(self.start, target, &techniques, Some(solution), &mut self.budget)
    }

    /// This is the last resort, where the search for a short route has spent the budget. Like a rating, it needs a grid
    /// with one solution.
    fn long_route(&self, target: Target) -> Option<Route> {
        self.solutions.unique()?;
        Route::new(self.start, self.baseline.clone().continued_to(target)?, target)
    }

    /// Returns the cheaper of two routes: refuting the claim's opposite outright, and solving until the claim is
    /// decided.
    fn claim_by_nets(&mut self, target: Target, cell: Cell) -> Result<Option<Route>, Finish> {
        let solution = self.solutions.any().ok_or(Finish::GaveUp)?;
        let wrong = opposite_of(target, cell, solution, self.start);
        if wrong.iter().any(|&wrong| nested::any_solution(&supposing(wrong, self.start), &mut self.budget).is_some()) {
            return Err(Finish::SeveralSolutions);
        }
        let outright = nested::refute_all(self.start, &wrong, target, &mut self.budget);
        let by_solving = self.route_by_nets(target);
        Ok([outright, by_solving].into_iter().flatten().min_by_key(|route| route.cost))
    }

    /// Returns the route's deductions, each after all the singles that can be written, the easiest to see first.
    fn with_all_singles(&self, route: Vec<RouteStep>, target: Target) -> Vec<Deduction> {
        let polished = polish(self.start, route, target, Singles::Implied);
        let mut route = simplify(self.start, polished, target).into_iter();
        let mut grid = self.start.clone();
        let mut steps = Vec::new();
        while let Some(deduction) = first_routine(&grid).or_else(|| route.next()) {
            deduction.make(&mut grid);
            steps.push(deduction);
        }
        steps
    }

    /// Serves a grid so easy that even a hidden single would be above its rating.
    fn by_full_houses(&self, target: Target) -> Vec<Deduction> {
        let mut grid = self.start.clone();
        let mut steps = Vec::new();
        while let Some(single) = singles::first(SINGLES, &grid) {
            let step = RouteStep::full_house(single, &grid);
            step.deduction.make(&mut grid);
            steps.push(step);
        }
        trim(self.start, steps, target, Singles::Listed).into_iter().map(|step| step.deduction).collect()
    }
}

/// Returns the fewest candidates whose removal decides a claim about this cell in the way of the solution.
fn opposite_of(claim: Target, cell: Cell, solution: &Solution, grid: &Grid) -> Vec<Candidate> {
    let truth = cell.with(solution[cell.index()]);
    match claim {
        Target::Candidate(candidate) if candidate != truth => vec![candidate],
        _ => {
            let rivals = Premise::all_of(truth, grid.shape)
                .map(|premise| premise.possibilities(grid).filter(|&other| other != truth).collect());
            rivals.into_iter().min_by_key(Vec::len).unwrap_or_default()
        }
    }
}
