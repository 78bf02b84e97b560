//! Putting the singles into a route that implies them: all of them, or only those that its target needs.

use smallvec::SmallVec;

use super::step::{Step, candidate_at, cost, positions, premises_of};
use super::target::Target;
use super::trim::{Singles, trim};
use crate::grid::{Candidate, Grid, Kind};
use crate::logic::deduction::{Deduction, Premise};
use crate::logic::support::bits::{add_all, has, insert};
use crate::logic::technique::Technique;

/// The easiest way to see that the candidate is a single, if it is one.
pub(super) fn easiest_single(candidate: Candidate, grid: &Grid) -> Option<Deduction> {
    let premises = premises_of(candidate, grid.shape);
    let cornered = premises.filter(|&premise| !positions(premise, grid).has_several());
    cornered.map(|premise| single(premise, candidate, grid)).min_by_key(|single| single.technique)
}

fn single(premise: Premise, candidate: Candidate, grid: &Grid) -> Deduction {
    let technique = match premise {
        Premise::House(house, _) if !grid.open_places(house).has_several() => Technique::FullHouse,
        Premise::House(..) => Technique::HiddenSingle,
        Premise::Cell(_) => Technique::NakedSingle,
    };
    Deduction::single(technique, premise, candidate)
}

/// The route with only the singles that its target needs, none of them harder than `hardest`.
///
/// It writes all singles between the route's steps, always the one that rests on the least, and notes what each step
/// rests on. What the target rests on is then a short route, and [`trim`] makes sure that none of it can be spared.
pub(in crate::logic) fn with_needed_singles(
    start: &Grid,
    route: &[Step],
    target: Target,
    hardest: Technique,
) -> Option<Vec<Step>> {
    let mut trail = Trail::new(start, route.len(), target, hardest);
    for step in route {
        trail.write_singles();
        if step.holds_on(&trail.grid) {
            let needs = trail.needs_of(step.obstacles(start));
            trail.take(step.clone(), needs);
        }
    }
    trail.write_singles();
    let needs = trail.ending?;
    let needed = trail.steps.into_iter().enumerate().filter(|&(at, _)| has(&needs.steps, at));
    Some(trim(start, needed.map(|(_, step)| step).collect(), target, Singles::Listed))
}

/// Singles are easiest to see in a box, then in a line, and then in a cell. Of one sort, they come in reading order.
fn ease(premise: Premise) -> (u8, Option<Kind>, usize, usize) {
    match premise {
        Premise::House(house, digit) => {
            (u8::from(house.kind != Kind::Box), Some(house.kind), house.index(), digit.index())
        }
        Premise::Cell(cell) => (2, None, cell.index(), 0),
    }
}

/// All that are not met, and have one possibility or none.
fn cornered_premises(grid: &Grid) -> Vec<Premise> {
    let in_house = |&house| grid.cornered(house).iter().map(move |digit| Premise::House(house, digit));
    let cells = grid.open_cells().filter(|&cell| !grid.marks(cell).has_several());
    grid.shape.houses().iter().flat_map(in_house).chain(cells.map(Premise::Cell)).collect()
}

/// The same of those that a candidate has just left.
fn add_cornered_of(Candidate { cell, digit }: Candidate, grid: &Grid, cornered: &mut Vec<Premise>) {
    for house in grid.shape.houses_of(cell) {
        if !grid.places(house, digit).has_several() & grid.missing(house).has(digit) {
            cornered.push(Premise::House(house, digit));
        }
    }
    if !grid.marks(cell).has_several() & grid.is_open(cell) {
        cornered.push(Premise::Cell(cell));
    }
}

/// The steps that something rests on, and all that those rest on.
#[derive(Clone)]
struct Needs {
    /// A bit for each step of the trail.
    steps: SmallVec<[u64; 2]>,
    cost: usize,
}

/// A single that could be written.
struct Waiting {
    premise: Premise,
    candidate: Candidate,
    needs: Needs,
}

/// Steps from a grid, with what each rests on.
struct Trail<'a> {
    start: &'a Grid,
    target: Target,
    hardest: Technique,
    grid: Grid,
    steps: Vec<Step>,
    /// For each step, its needs with itself among them.
    needs: Vec<Needs>,
    /// The length of a set of steps.
    words: usize,
    /// The steps that cost more than one, and by how much.
    surcharges: Vec<(usize, usize)>,
    /// For each cell and digit, every step that rules it out, whether or not another did so first.
    causes: Vec<SmallVec<[u16; 4]>>,
    /// The premises that the last step has left with one possibility or none.
    cornered: Vec<Premise>,
    waiting: Vec<Waiting>,
    /// The cheapest way to the target so far.
    ending: Option<Needs>,
}

impl<'a> Trail<'a> {
    fn new(start: &'a Grid, beyond_singles: usize, target: Target, hardest: Technique) -> Self {
        let shape = start.shape;
        let mut trail = Self {
            start,
            target,
            hardest,
            grid: start.clone(),
            steps: Vec::new(),
            needs: Vec::new(),
            words: (start.open_count() + beyond_singles).div_ceil(64),
            surcharges: Vec::new(),
            causes: vec![SmallVec::new(); shape.cell_count() * shape.size],
            cornered: cornered_premises(start),
            waiting: Vec::new(),
            ending: None,
        };
        if target.is_met(start) {
            trail.ending = Some(trail.needs_of(std::iter::empty()));
        }
        trail
    }

    /// Stops early when no single could lead to a cheaper ending.
    fn write_singles(&mut self) {
        loop {
            self.look_around();
            self.waiting.retain(|waiting| self.grid.is_marked(waiting.candidate));
            let Some(cheapest) = (0..self.waiting.len()).min_by_key(|&at| self.waiting[at].needs.cost) else { return };
            let Waiting { premise, candidate, needs } = self.waiting.remove(cheapest);
            if self.ending.as_ref().is_some_and(|ending| needs.cost + 1 >= ending.cost) {
                return;
            }
            self.take(Step::new(single(premise, candidate, &self.grid), &self.grid), needs);
        }
    }

    /// Notes the new singles and dead ends, the easiest to see first.
    fn look_around(&mut self) {
        let mut cornered = std::mem::take(&mut self.cornered);
        cornered.sort_unstable_by_key(|&premise| ease(premise));
        cornered.dedup();
        for premise in cornered.drain(..) {
            if premise.cell().is_none() || self.hardest >= Technique::NakedSingle {
                self.notice(premise);
            }
        }
        self.cornered = cornered;
    }

    fn notice(&mut self, premise: Premise) {
        let shape = self.grid.shape;
        let left = positions(premise, &self.grid);
        let lost = positions(premise, self.start) - left;
        let needs = self.needs_of(lost.iter().map(|at| candidate_at(premise, at, shape)));
        match left.first() {
            Some(at) => self.waiting.push(Waiting { premise, candidate: candidate_at(premise, at, shape), needs }),
            None if self.target == Target::DeadEnd => self.offer_ending(needs),
            None => {}
        }
    }

    fn offer_ending(&mut self, needs: Needs) {
        if self.ending.as_ref().is_none_or(|ending| needs.cost < ending.cost) {
            self.ending = Some(needs);
        }
    }

    fn causes_of(&self, candidate: Candidate) -> &[u16] {
        &self.causes[candidate.cell.index() * self.grid.shape.size + candidate.digit.index()]
    }

    /// What it takes to remove all of these. Those with one cause go first, as it may serve for others too.
    fn needs_of(&self, lost: impl Iterator<Item = Candidate> + Clone) -> Needs {
        let mut steps: SmallVec<[u64; 2]> = SmallVec::from_elem(0, self.words);
        let causes = lost.map(|candidate| self.causes_of(candidate));
        for causes in causes.clone().filter(|causes| causes.len() == 1).chain(causes.filter(|causes| causes.len() > 1))
        {
            let ways = causes.iter().map(|&cause| &self.needs[usize::from(cause)].steps);
            let added = |way: &&SmallVec<[u64; 2]>| -> u32 {
                way.iter().zip(&steps).map(|(way, known)| (way & !known).count_ones()).sum()
            };
            if let Some(way) = ways.min_by_key(added) {
                add_all(&mut steps, way);
            }
        }
        let count: usize = steps.iter().map(|word| word.count_ones() as usize).sum();
        let surcharge: usize = self.surcharges.iter().filter(|&&(at, _)| has(&steps, at)).map(|(_, more)| more).sum();
        Needs { steps, cost: count + surcharge }
    }

    fn take(&mut self, step: Step, mut needs: Needs) {
        let shape = self.grid.shape;
        let at = self.steps.len();
        let deduction = &step.deduction;
        let price = cost(deduction);
        insert(&mut needs.steps, at);
        needs.cost += price;
        if price > 1 {
            self.surcharges.push((at, price - 1));
        }
        let mut lost: SmallVec<[Candidate; 32]> = SmallVec::new();
        let mut blame = |gone: Candidate| {
            let causes = &mut self.causes[gone.cell.index() * shape.size + gone.digit.index()];
            if causes.is_empty() {
                lost.push(gone);
            }
            if causes.last() != Some(&(at as u16)) {
                causes.push(at as u16);
            }
        };
        deduction.removed.iter().copied().for_each(&mut blame);
        if let Some(placed) = deduction.placed {
            for premise in premises_of(placed, shape) {
                positions(premise, self.start).iter().for_each(|at| blame(candidate_at(premise, at, shape)));
            }
        }
        let was_open = self.target != Target::DeadEnd && self.ending.is_none();
        deduction.make(&mut self.grid);
        lost.iter().for_each(|&gone| add_cornered_of(gone, &self.grid, &mut self.cornered));
        if was_open && self.target.is_met(&self.grid) {
            self.offer_ending(needs.clone());
        }
        self.needs.push(needs);
        self.steps.push(step);
    }
}
