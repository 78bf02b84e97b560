//! Putting back into a route the singles that its target needs.

use crate::logic::finders::sums;
use smallvec::SmallVec;

use super::route_step::{RouteStep, cost};
use super::target::Target;
use super::trim::{Singles, trim};
use crate::grid::{Candidate, Cell, Grid, Kind};
use crate::logic::deduction::Deduction;
use crate::logic::indexes::bit_rows::{add_all, count, has, insert};
use crate::logic::premise::Premise;
use crate::logic::technique::Technique;

/// Returns the easiest way to see that the candidate is a single, if it is one.
pub(in crate::logic) fn easiest_single(candidate: Candidate, grid: &Grid) -> Option<Deduction> {
    let premises = Premise::all_of(candidate, grid.shape);
    let forced = premises.filter(|&premise| !premise.open_indexes(grid).has_several());
    forced.map(|premise| single(premise, candidate, grid)).min_by_key(|single| single.technique)
}

fn single(premise: Premise, candidate: Candidate, grid: &Grid) -> Deduction {
    let technique = match premise {
        Premise::House(house, _) if !grid.open_places(house).has_several() => Technique::FullHouse,
        Premise::House(..) => Technique::HiddenSingle,
        Premise::Cell(_) => Technique::NakedSingle,
    };
    Deduction::single(technique, premise, candidate)
}

/// Returns the route with only the singles that its target needs, none of them harder than `hardest`.
///
/// It writes all singles between the route's steps, always the one that rests on the least, and notes what each step
/// rests on. What the target rests on is then a short route, and [`trim`] makes sure that none of it can be spared.
pub(in crate::logic) fn with_needed_singles(
    start: &Grid,
    route: &[RouteStep],
    target: Target,
    hardest: Technique,
) -> Option<Vec<RouteStep>> {
    let mut log = DependencyLog::new(start, route.len(), target, hardest);
    for step in route {
        log.write_singles();
        if let Some(step) = step.on(&log.grid) {
            let needs = log.needs_of(step.obstacles(start));
            log.take(step.into_owned(), needs);
        }
    }
    log.write_singles();
    let needs = log.ending?;
    let needed = log.steps.into_iter().enumerate().filter(|&(at, _)| has(&needs.steps, at));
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

/// Returns every premise that is not met, and has one possibility or none.
fn forced_premises(grid: &Grid) -> Vec<Premise> {
    let in_house = |&house| grid.forced(house).iter().map(move |digit| Premise::House(house, digit));
    let cells = grid.open_cells().filter(|&cell| !grid.marks(cell).has_several());
    grid.shape.houses().iter().flat_map(in_house).chain(cells.map(Premise::Cell)).collect()
}

/// Adds those premises of a candidate that its removal has left with one possibility or none.
fn add_forced_of(Candidate { cell, digit }: Candidate, grid: &Grid, forced: &mut Vec<Premise>) {
    for house in grid.shape.houses_of(cell) {
        if !grid.places(house, digit).has_several() && grid.missing(house).has(digit) {
            forced.push(Premise::House(house, digit));
        }
    }
    if !grid.marks(cell).has_several() && grid.is_open(cell) {
        forced.push(Premise::Cell(cell));
    }
}

/// The steps that something rests on, and all that those rest on.
#[derive(Clone)]
struct Needs {
    /// This has a bit for each step of the log.
    steps: SmallVec<[u64; 2]>,
    cost: usize,
}

/// A single that could be written.
struct PendingSingle {
    /// It has none if it is the last open cell of a cage.
    premise: Option<Premise>,
    candidate: Candidate,
    needs: Needs,
}

/// Takes steps from a grid, and notes what each rests on.
struct DependencyLog<'a> {
    start: &'a Grid,
    target: Target,
    hardest: Technique,
    grid: Grid,
    steps: Vec<RouteStep>,
    /// For each step, this has its needs with itself among them.
    needs: Vec<Needs>,
    /// A set of steps has so many words.
    words: usize,
    /// These steps cost more than one, and by so much.
    surcharges: Vec<(usize, usize)>,
    /// For each cell and digit, this has every step that rules it out, whether or not another did so first.
    causes: Vec<SmallVec<[u16; 4]>>,
    /// The last step has left these premises with one possibility or none.
    forced: Vec<Premise>,
    pending: Vec<PendingSingle>,
    /// This is the cheapest way to the target so far.
    ending: Option<Needs>,
}

impl<'a> DependencyLog<'a> {
    fn new(start: &'a Grid, beyond_singles: usize, target: Target, hardest: Technique) -> Self {
        let shape = start.shape;
        let mut log = Self {
            start,
            target,
            hardest,
            grid: start.clone(),
            steps: Vec::new(),
            needs: Vec::new(),
            words: (start.open_count() + beyond_singles).div_ceil(64),
            surcharges: Vec::new(),
            causes: vec![SmallVec::new(); shape.cell_count() * shape.size],
            forced: forced_premises(start),
            pending: Vec::new(),
            ending: None,
        };
        if target.is_met(start) {
            log.ending = Some(log.needs_of(std::iter::empty()));
        }
        log
    }

    /// Writes singles, the cheapest first. It stops early when none could lead to a cheaper ending.
    fn write_singles(&mut self) {
        loop {
            self.look_around();
            self.pending.retain(|pending| self.grid.is_marked(pending.candidate));
            let Some(cheapest) = (0..self.pending.len()).min_by_key(|&at| self.pending[at].needs.cost) else { return };
            let PendingSingle { premise, candidate, needs } = self.pending.remove(cheapest);
            if self.ending.as_ref().is_some_and(|ending| needs.cost + 1 >= ending.cost) {
                return;
            }
            let deduction = match premise {
                Some(premise) => single(premise, candidate, &self.grid),
                None => sums::last_of_its_cage(candidate.cell, &self.grid).expect("the cell still has the candidate"),
            };
            self.take(RouteStep::new(deduction, &self.grid), needs);
        }
    }

    /// Notes the new singles and dead ends, the easiest to see first.
    fn look_around(&mut self) {
        let mut forced = std::mem::take(&mut self.forced);
        forced.sort_unstable_by_key(|&premise| ease(premise));
        forced.dedup();
        for premise in forced.drain(..) {
            if premise.cell().is_none() || self.hardest >= Technique::NakedSingle {
                self.notice(premise);
            }
        }
        self.forced = forced;
        self.look_at_cages();
    }

    /// Notes each cage that has newly come down to one open cell, and one that is a dead end.
    fn look_at_cages(&mut self) {
        let start = self.start;
        for &cage in start.cages.all() {
            let Some((last, Some(digit))) = self.grid.last_of(cage) else { continue };
            let candidate = last.with(digit);
            if self.pending.iter().all(|pending| pending.premise.is_some() || pending.candidate != candidate) {
                let needs = self.needs_of_cells(start.cages.mates(last));
                self.pending.push(PendingSingle { premise: None, candidate, needs });
            }
        }
        if self.target == Target::DeadEnd
            && let Some(cage) = self.grid.broken_cage()
        {
            self.offer_ending(self.needs_of_cells(start.cages.members(cage).iter().copied()));
        }
    }

    /// Returns what it takes to bring these cells to the state that they are in.
    fn needs_of_cells(&self, cells: impl Iterator<Item = Cell> + Clone) -> Needs {
        let open_at_first = cells.filter(|&cell| self.start.is_open(cell));
        let candidates = open_at_first.flat_map(|cell| Premise::Cell(cell).possibilities(self.start));
        self.needs_of(candidates.filter(|&candidate| !self.grid.is_marked(candidate)))
    }

    fn notice(&mut self, premise: Premise) {
        let shape = self.grid.shape;
        let left = premise.open_indexes(&self.grid);
        let lost = premise.open_indexes(self.start) - left;
        let needs = self.needs_of(lost.iter().map(|at| premise.candidate_at(at, shape)));
        match left.first() {
            Some(at) => self.pending.push(PendingSingle {
                premise: Some(premise),
                candidate: premise.candidate_at(at, shape),
                needs,
            }),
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

    /// Returns what it takes to remove all of these. Those with one cause go first, as it may serve for others too.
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

        let surcharge: usize = self.surcharges.iter().filter(|&&(at, _)| has(&steps, at)).map(|(_, more)| more).sum();
        Needs { cost: count(&steps) + surcharge, steps }
    }

    fn take(&mut self, step: RouteStep, mut needs: Needs) {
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
        let mut note_loss = |gone: Candidate| {
            let causes = &mut self.causes[gone.cell.index() * shape.size + gone.digit.index()];
            if causes.is_empty() {
                lost.push(gone);
            }
            if causes.last() != Some(&(at as u16)) {
                causes.push(at as u16);
            }
        };
        deduction.removed.iter().copied().for_each(&mut note_loss);
        if let Some(placed) = deduction.placed {
            for premise in Premise::all_of(placed, shape) {
                premise.open_indexes(self.start).iter().for_each(|at| note_loss(premise.candidate_at(at, shape)));
            }
            let in_its_cage = self.start.cages.mates(placed.cell).map(|mate| mate.with(placed.digit));
            in_its_cage.filter(|&rival| self.start.is_marked(rival)).for_each(note_loss);
        }
        let was_open = self.target != Target::DeadEnd && self.ending.is_none();
        deduction.make(&mut self.grid);
        lost.iter().for_each(|&gone| add_forced_of(gone, &self.grid, &mut self.forced));
        if was_open && self.target.is_met(&self.grid) {
            self.offer_ending(needs.clone());
        }
        self.needs.push(needs);
        self.steps.push(step);
    }
}
