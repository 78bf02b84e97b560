//! Where finders offer their deductions. It, not the finder, decides when to stop.

use std::cell::OnceCell;

use smallvec::SmallVec;

use crate::engine::settle;
use crate::grid::{Candidate, Cell, Digit, Digits, Grid, House, Places, Shape};
use crate::logic::deduction::{Argument, Deduction, Premise, Removals};
use crate::logic::support::catalogue::Catalogue;
use crate::logic::support::sets::Sets;
use crate::logic::technique::{Choice, Technique};

/// The units of work that one technique may spend on one grid. No 9x9 that we know comes near it.
const BUDGET: usize = 20_000_000;

/// Listing more deductions than this counts as giving up.
const MOST_DEDUCTIONS: usize = 5_000;

/// The units of work in building one deduction, which allocates.
const OFFER_WORK: usize = 100;

/// How many kept deductions a new one is compared with for one unit of work.
const COMPARISONS_PER_UNIT: usize = 8;

/// A technique seldom has more deductions on a 9x9, and for so many nothing is allocated beside them.
const USUALLY_KEPT: usize = 32;

/// A finder need not go on.
pub(crate) struct Stop;

pub(crate) type Flow = Result<(), Stop>;

/// What a wanted deduction is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub(crate) digit: Option<Digit>,
    pub(crate) house: Option<House>,
    pub(crate) at: Option<Cell>,
}

impl Filter {
    /// Whether a deduction with just this conclusion could be wanted.
    pub(super) fn allows_conclusion(&self, candidate: Candidate) -> bool {
        self.digit.is_none_or(|digit| digit == candidate.digit) && self.at.is_none_or(|cell| cell == candidate.cell)
    }

    pub(super) fn admits(&self, deduction: &Deduction, grid: &Grid) -> bool {
        let is_about = |house, premise| match premise {
            Premise::Cell(cell) => grid.shape.contains(house, cell),
            Premise::House(own, _) => own == house,
        };
        self.digit.is_none_or(|digit| deduction.conclusions().any(|found| found.digit == digit))
            && self.at.is_none_or(|cell| deduction.conclusions().any(|found| found.cell == cell))
            && self.house.is_none_or(|house| deduction.argument.premises().into_iter().any(|one| is_about(house, one)))
    }
}

/// What has changed since a technique last found nothing. Only there can it find something now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changed {
    pub(crate) digits: Digits,
    /// The indexes of the rows, columns and boxes. The two diagonals always count as changed.
    pub(crate) houses: [Places; 3],
}

impl Changed {
    pub(crate) const NONE: Self = Self { digits: Digits::NONE, houses: [Places::NONE; 3] };

    pub(crate) fn everything(shape: &Shape) -> Self {
        Self { digits: shape.digits(), houses: [Places::first_n(shape.size); 3] }
    }

    pub(crate) fn is_in(self, house: House) -> bool {
        self.houses.get(house.kind as usize).is_none_or(|indexes| indexes.has(house.index()))
    }
}

/// What one technique found.
#[derive(Debug, Default)]
pub(crate) struct Found {
    pub(crate) deductions: Vec<Deduction>,
    /// The budget ran out, so there may be more.
    pub(crate) gave_up: bool,
    /// The units of work that the finder counted.
    pub(crate) work: usize,
}

/// A grid on which techniques are tried in turn, with what several of them need and the first works out.
pub(crate) struct Groundwork<'a> {
    pub(super) grid: &'a Grid,
    sets: OnceCell<Option<Box<Sets>>>,
    catalogue: OnceCell<Box<Catalogue>>,
}

impl<'a> Groundwork<'a> {
    pub(crate) fn on(grid: &'a Grid) -> Self {
        Self { grid, sets: OnceCell::new(), catalogue: OnceCell::new() }
    }
}

pub(crate) struct Collector<'a> {
    technique: Technique,
    grid: &'a Grid,
    groundwork: &'a Groundwork<'a>,
    filter: Filter,
    all: bool,
    pub(crate) changed: Changed,
    /// Whether forcing should also suppose candidates false. That nearly doubles its work, and adds little where
    /// singles follow each deduction: a denial goes on only by making some other candidate true.
    pub(crate) wants_denials: bool,
    longest: usize,
    budget: usize,
    found: Found,
    /// For each deduction that is kept, its [`fingerprint`] and the length of its argument.
    fingerprints: SmallVec<[u32; USUALLY_KEPT]>,
    lengths: SmallVec<[usize; USUALLY_KEPT]>,
}

impl<'a> Collector<'a> {
    pub(crate) fn new(
        technique: Technique,
        on: &'a Groundwork<'_>,
        filter: Filter,
        all: bool,
        changed: Changed,
    ) -> Self {
        Self {
            technique,
            grid: on.grid,
            groundwork: on,
            filter,
            all,
            changed,
            wants_denials: true,
            longest: usize::MAX,
            budget: BUDGET,
            found: Found::default(),
            fingerprints: SmallVec::new(),
            lengths: SmallVec::new(),
        }
    }

    /// Wants no deduction with more premises than `longest`, which is one at least, and no denials.
    pub(crate) fn for_search(self, longest: usize) -> Self {
        Self { longest, wants_denials: false, ..self }
    }

    /// The one best deduction, or all of them.
    #[inline(always)] // Most collectors hold one single or nothing, and a call would cost more than that.
    pub(crate) fn finish(mut self) -> Found {
        self.found.work = BUDGET - self.budget;
        if self.found.deductions.len() > 1 {
            self.rank();
        }
        self.found
    }

    /// Puts the shortest first or, if only one is wanted, keeps the one that gets furthest.
    fn rank(&mut self) {
        let (grid, deductions) = (self.grid, &mut self.found.deductions);
        if self.all {
            return deductions.sort_by_cached_key(|deduction| deduction.argument.length());
        }
        let mut scratch = grid.clone();
        let ties = std::mem::take(deductions).into_iter();
        deductions.extend(ties.min_by_key(|deduction| candidates_left(grid, deduction, &mut scratch)));
    }

    /// The most premises that a wanted deduction can have.
    pub(crate) fn longest(&self) -> usize {
        self.longest
    }

    pub(crate) fn spend(&mut self, work: usize) -> Flow {
        self.budget = self.budget.saturating_sub(work);
        self.found.gave_up |= self.budget == 0;
        if self.budget == 0 { Err(Stop) } else { Ok(()) }
    }

    /// The grid's almost locked sets. Each technique pays for them as if it had found them itself.
    pub(super) fn almost_locked_sets(&mut self) -> Result<&'a Sets, Stop> {
        let sets = self.groundwork.sets.get_or_init(|| Sets::new(self.grid, BUDGET).map(Box::new)).as_deref();
        self.spend(sets.map_or(BUDGET, |sets| sets.work))?;
        let sets = sets.ok_or(Stop)?;
        self.found.gave_up |= sets.is_cut_short;
        Ok(sets)
    }

    pub(super) fn catalogue(&self) -> &'a Catalogue {
        self.groundwork.catalogue.get_or_init(|| Box::new(Catalogue::new(self.grid)))
    }

    /// Notes that a part of the search was left out.
    pub(crate) fn skip(&mut self) {
        self.found.gave_up = true;
    }

    pub(crate) fn places(&mut self, candidate: Candidate, argument: Argument) -> Flow {
        self.offer(Deduction { technique: self.technique, argument, placed: Some(candidate), removed: Removals::new() })
    }

    /// Offers the removals, if there are any. Only then is the argument built.
    #[inline]
    pub(crate) fn removes(
        &mut self,
        candidates: impl IntoIterator<Item = Candidate>,
        argument: impl FnOnce() -> Argument,
    ) -> Flow {
        let removed = in_order(candidates);
        if removed.is_empty() { Ok(()) } else { self.offer_removals(removed, argument()) }
    }

    /// The same for an argument of this length that is often found again. It is not built if one as short is known.
    pub(crate) fn removes_by(
        &mut self,
        length: usize,
        candidates: impl IntoIterator<Item = Candidate>,
        argument: impl FnOnce() -> Argument,
    ) -> Flow {
        let removed = in_order(candidates);
        if removed.is_empty() {
            return Ok(());
        }
        let lists_all = self.all && self.filter == Filter::default();
        if lists_all && self.twin_of(None, &removed).is_some_and(|at| self.lengths[at] <= length) {
            return self.pay_for_an_offer();
        }
        self.offer_removals(removed, argument())
    }

    fn offer_removals(&mut self, removed: Removals, argument: Argument) -> Flow {
        self.offer(Deduction { technique: self.technique, argument, placed: None, removed })
    }

    /// The index of the kept deduction with these conclusions.
    fn twin_of(&self, placed: Option<Candidate>, removed: &[Candidate]) -> Option<usize> {
        let wanted = fingerprint(placed, removed);
        // Mostly there is none, which this shows with a few vector instructions.
        if !self.fingerprints.contains(&wanted) {
            return None;
        }
        let is_twin = |known: &Deduction| known.placed == placed && known.removed[..] == *removed;
        let mut kept = self.fingerprints.iter().zip(&self.found.deductions);
        kept.position(|(&print, known)| print == wanted && is_twin(known))
    }

    fn pay_for_an_offer(&mut self) -> Flow {
        let kept = self.found.deductions.len();
        self.spend(if kept < MOST_DEDUCTIONS { OFFER_WORK + kept / COMPARISONS_PER_UNIT } else { BUDGET })
    }

    fn offer(&mut self, deduction: Deduction) -> Flow {
        if !self.filter.admits(&deduction, self.grid) {
            return self.spend(OFFER_WORK);
        }
        if !self.all && self.technique.choice() == Choice::First {
            self.found.deductions = vec![deduction];
            return Err(Stop);
        }
        let length = deduction.argument.length();
        if !self.all && length < self.longest {
            self.longest = length;
            self.found.deductions.clear();
            self.fingerprints.clear();
            self.lengths.clear();
        }
        match self.twin_of(deduction.placed, &deduction.removed) {
            Some(at) if length < self.lengths[at] => {
                self.lengths[at] = length;
                self.found.deductions[at] = deduction;
            }
            None if length <= self.longest => {
                self.fingerprints.push(fingerprint(deduction.placed, &deduction.removed));
                self.lengths.push(length);
                self.found.deductions.push(deduction);
            }
            _ => {}
        }
        self.pay_for_an_offer()
    }
}

/// In reading order, and each once.
#[inline]
fn in_order(candidates: impl IntoIterator<Item = Candidate>) -> Removals {
    let mut all = Removals::new();
    candidates.into_iter().for_each(|candidate| all.push(candidate));
    if all.len() > 1 {
        sort_and_dedup(&mut all);
    }
    all
}

/// Apart, so that it is compiled once and not for each finder.
fn sort_and_dedup(all: &mut Removals) {
    all.sort_unstable();
    all.dedup();
}

/// A number that is the same for the same conclusions, and seldom for others.
fn fingerprint(placed: Option<Candidate>, removed: &[Candidate]) -> u32 {
    /// Any large odd number spreads them well enough.
    const SPREAD: u32 = 0x9e37_79b9;
    let number = |candidate: &Candidate| (candidate.cell.index() * Shape::LARGEST + candidate.digit.index()) as u32;
    placed.iter().chain(removed).fold(1, |print: u32, candidate| print.wrapping_mul(SPREAD) ^ number(candidate))
}

/// How far a deduction gets: the candidates that are left once singles have followed it.
fn candidates_left(grid: &Grid, deduction: &Deduction, scratch: &mut Grid) -> usize {
    scratch.clone_from(grid);
    deduction.make(scratch);
    match settle::singles(scratch) {
        Ok(()) => scratch.candidate_count(),
        Err(_) => 0,
    }
}
