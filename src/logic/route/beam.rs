//! The search for a cheap route by techniques other than the nested net.
//!
//! A state is a grid with its singles written, and each deduction on it leads to another. States are taken up in the
//! order of what they cost to reach, and one is followed only if it is less open than those that were: a dearer state
//! has to have got further. So the search needs no rate of exchange between cost and progress. A long chain that breaks
//! the puzzle and a run of small steps both stay in it, until one of them arrives. Each arrival is then trimmed of
//! the steps that turned out to be needless, and the cheapest is kept.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::rc::Rc;

use super::budget::Budget;
use super::memo::Marks;
use super::outlook::{LookAhead, Outlook};
use super::singles::with_needed_singles;
use super::step::{OVERHEAD, Step, cost, total_cost};
use super::target::Target;
use super::trim::{Singles, trim};
use crate::grid::Grid;
use crate::logic::collector::Groundwork;
use crate::logic::deduction::Deduction;
use crate::logic::technique::Technique;

/// Trimming makes a route cheaper, so the search goes on past the best so far by this share of it.
const SLACK_DIVISOR: usize = 10;

/// How many of the deductions that arrive from one state are priced. Later ones are longer, and seldom trim better.
const ARRIVALS_PRICED: usize = 2;

/// Of the singles that follow a step, about one in this many proves to be needed for a claim or a dead end.
const SINGLES_PER_NEEDED_ONE: usize = 2;

/// Among states of about one cost, the openness that one premise more has to make up for. It is about what a premise
/// gains on average in a hard puzzle.
const OPENNESS_PER_PREMISE: usize = 75;

/// Where there are other deductions, none with more premises than this is looked for. It would seldom pay.
const LONGEST_WORTH_SEEKING: usize = 24;

/// The same for almost locked sets, whose large combinations are very many.
const LONGEST_OF_SETS: usize = 6;

/// How thoroughly to search.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Effort {
    /// How many states may be followed at one level of cost.
    pub(in crate::logic) width: usize,
    /// How many premises apart the levels are.
    pub(in crate::logic) stride: usize,
}

impl Effort {
    /// Next to greedy: it follows about one state for each step.
    pub(in crate::logic) const QUICK: Self = Self { width: 1, stride: 24 };
    /// It may follow a state at every cost. Twice the width would save three premises in a hundred, in twice the time.
    pub(in crate::logic) const CAREFUL: Self = Self { width: 1, stride: 1 };
}

#[derive(Clone, Copy)]
pub(in crate::logic) struct Task<'a> {
    pub(in crate::logic) target: Target,
    /// In the ladder's order, without the singles.
    pub(in crate::logic) techniques: &'a [Technique],
    pub(in crate::logic) effort: Effort,
    /// Only a route that costs less is wanted.
    pub(in crate::logic) limit: usize,
}

/// Steps that reach a target, with singles implied, and none to spare.
#[derive(Clone, Debug)]
pub(in crate::logic) struct Route {
    pub(in crate::logic) steps: Vec<Step>,
    /// With the singles that count.
    pub(in crate::logic) cost: usize,
}

impl Route {
    /// Trims and prices steps that reach the target.
    pub(in crate::logic) fn new(start: &Grid, steps: Vec<Step>, target: Target) -> Option<Self> {
        let steps = trim(start, steps, target, Singles::Implied);
        let cost = if target.needs_all_singles() {
            total_cost(&steps)
        } else {
            total_cost(&with_needed_singles(start, &steps, target, Technique::NakedSingle)?)
        };
        Some(Self { steps, cost })
    }
}

/// The cheapest route that it finds, before the techniques stall or the budget is spent.
pub(in crate::logic) fn search(start: &Grid, task: Task<'_>, budget: &mut Budget) -> Option<Route> {
    let mut grid = start.clone();
    if task.target.is_met_by_singles(&mut grid) {
        budget.spend_passes(grid.shape.size, &grid);
        return Route::new(start, Vec::new(), task.target).filter(|route| route.cost < task.limit);
    }
    let mut beam = Beam {
        start,
        task,
        budget,
        states: Vec::new(),
        leads: BinaryHeap::new(),
        deductions: Vec::new(),
        least_open: Vec::new(),
        best: None,
    };
    beam.follow(State { grid, cost: 0, level: 0, arrival: None });
    beam.run();
    beam.best
}

/// One of a list of deductions that the budget may hand out again.
struct Listed(Rc<Vec<Deduction>>, usize);

impl Listed {
    fn deduction(&self) -> &Deduction {
        &self.0[self.1]
    }
}

/// A state that has been followed.
struct State {
    grid: Grid,
    cost: usize,
    level: usize,
    /// The state before it, and the step from there.
    arrival: Option<(usize, Step)>,
}

/// A state that may be followed. The order of the fields is the order in which leads are taken up.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    level: usize,
    score: usize,
    openness: usize,
    cost: usize,
    parent: usize,
    deduction: usize,
}

struct Beam<'a> {
    start: &'a Grid,
    /// Its limit falls as routes are found.
    task: Task<'a>,
    budget: &'a mut Budget,
    states: Vec<State>,
    leads: BinaryHeap<Reverse<Lead>>,
    /// What the leads refer to.
    deductions: Vec<Listed>,
    /// The openness of the states that were followed, in rising order.
    least_open: Vec<usize>,
    best: Option<Route>,
}

impl Beam<'_> {
    fn run(&mut self) {
        let mut followed: HashSet<Marks> = HashSet::new();
        while let Some(Reverse(lead)) = self.leads.pop().filter(|_| !self.budget.is_spent()) {
            let at_this_level = self.states.iter().rev().take_while(|state| state.level == lead.level).count();
            if at_this_level >= self.task.effort.width || !self.gets_further(lead.openness) || self.room(lead.cost) == 0
            {
                continue;
            }
            let mut grid = self.states[lead.parent].grid.clone();
            let step = Step::new(self.deductions[lead.deduction].deduction().clone(), &grid);
            step.deduction.make(&mut grid);
            self.task.target.is_met_by_singles(&mut grid);
            if followed.insert(Marks::of(&grid)) {
                self.least_open.insert(self.least_open.partition_point(|&other| other < lead.openness), lead.openness);
                self.follow(State { grid, cost: lead.cost, level: lead.level, arrival: Some((lead.parent, step)) });
            }
        }
    }

    /// Whether fewer states than the width have got as far.
    fn gets_further(&self, openness: usize) -> bool {
        self.least_open.get(self.task.effort.width - 1).is_none_or(|&other| openness < other)
    }

    /// The most premises that a next step can have, after this much has been paid.
    fn room(&self, paid: usize) -> usize {
        self.task.limit.saturating_add(self.task.limit / SLACK_DIVISOR).saturating_sub(paid + OVERHEAD)
    }

    /// Makes each deduction on the state's grid into a lead, or into a route if it arrives.
    fn follow(&mut self, state: State) {
        let parent = self.states.len();
        let mut ahead = LookAhead::from(&state.grid, self.task.target);
        let mut arrivals = Vec::new();
        let lists = self.deductions_on(&state);
        for found in lists.iter().flat_map(|list| (0..list.len()).map(|at| Listed(Rc::clone(list), at))) {
            self.budget.spend_passes(1, &state.grid);
            let Some(Outlook { openness, written }) = ahead.after(&found.deduction().removed, found.deduction().placed)
            else {
                arrivals.push(found);
                continue;
            };
            if !self.gets_further(openness) {
                continue;
            }
            let mut cost = state.cost + cost(found.deduction());
            if !self.task.target.needs_all_singles() {
                cost += written / SINGLES_PER_NEEDED_ONE;
            }
            let level = (cost / self.task.effort.stride).max(state.level + 1);
            let score = openness + cost * OPENNESS_PER_PREMISE;
            self.leads.push(Reverse(Lead { level, score, openness, cost, parent, deduction: self.deductions.len() }));
            self.deductions.push(found);
        }
        self.states.push(state);
        arrivals.sort_by_key(|last| cost(last.deduction()));
        arrivals.iter().take(ARRIVALS_PRICED).for_each(|last| self.price(parent, last.deduction().clone()));
    }

    /// The deductions worth trying, the easiest techniques first.
    fn deductions_on(&mut self, state: &State) -> Vec<Rc<Vec<Deduction>>> {
        let marks = Marks::of(&state.grid);
        let groundwork = Groundwork::on(&state.grid);
        let mut lists: Vec<Rc<Vec<Deduction>>> = Vec::new();
        for &technique in self.task.techniques {
            let worth_seeking = match technique {
                // The search for nets finds the chains too.
                Technique::ForcingChain if self.task.techniques.contains(&Technique::ForcingNet) => 0,
                _ if lists.iter().all(|list| list.is_empty()) => usize::MAX,
                Technique::AlsXz | Technique::AlsXyWing => LONGEST_OF_SETS,
                _ => LONGEST_WORTH_SEEKING,
            };
            let longest = worth_seeking.min(self.room(state.cost));
            if longest > 0 && !self.budget.is_spent() {
                lists.push(self.budget.gather(technique, &groundwork, &marks, longest));
                self.budget.spend_passes(1, &state.grid);
            }
        }
        lists
    }

    /// Keeps the route that ends with this deduction from this state, if it is the best so far.
    fn price(&mut self, mut at: usize, last: Deduction) {
        if last.argument.length() > self.room(self.states[at].cost) {
            return;
        }
        let mut steps = vec![Step::new(last, &self.states[at].grid)];
        while let Some((parent, step)) = &self.states[at].arrival {
            steps.push(step.clone());
            at = *parent;
        }
        steps.reverse();
        // Trimming replays the rest of the route once for each step.
        self.budget.spend_passes(steps.len() * steps.len() / 2 + self.start.shape.size, self.start);
        let route = Route::new(self.start, steps, self.task.target);
        if let Some(route) = route.filter(|route| route.cost < self.task.limit) {
            self.task.limit = route.cost;
            self.best = Some(route);
        }
    }
}
