//! A grid's candidates and premises as numbers, with the tables that lead from each to the others.
//!
//! A candidate's *rivals* are the candidates that it rules out: the other possibilities of its premises, and its digit
//! in the rest of its cage.

use crate::grid::{Cages, Candidate, Cell, Digit, Grid};
use crate::logic::premise::Premise;

/// This number stands for no candidate. Theirs start at 1.
pub(super) const NO_CANDIDATE: u16 = 0;

/// On a 9x9 a candidate seldom has more rivals than this.
pub(super) const BATCH: usize = 12;

/// Some rivals, padded with [`NO_CANDIDATE`]. A loop over them has a fixed length, so its end is never mispredicted.
pub(super) type Batch = [u16; BATCH];

/// The numbers of one candidate's premises: its cell, row, column and box, and then any extra houses.
#[derive(Clone, Copy, Default)]

pub(super) struct PremisesOf {
    numbers: [u16; Self::MOST],
    count: u8,
}

impl PremisesOf {
    const BASIC: usize = 4;
    pub(super) const MOST: usize = Self::BASIC + 2;

    pub(super) fn all(&self) -> &[u16] {
        &self.numbers[..self.count.into()]
    }

    /// Visits [`Self::all`]. The four that every candidate has are a loop of their own, which the compiler unrolls.
    #[inline(always)]
    pub(super) fn each(&self, mut visit: impl FnMut(usize)) {
        let (basic, extra) = self.numbers.split_at(Self::BASIC);
        basic.iter().for_each(|&number| visit(number.into()));
        if usize::from(self.count) > Self::BASIC {
            extra[..usize::from(self.count) - Self::BASIC].iter().for_each(|&number| visit(number.into()));
        }
    }
}

/// A house has a premise only for the digits that it has a place for, which keeps the numbers small.
pub(in crate::logic) struct CandidateIndex {
    size: usize,
    candidates: Vec<Candidate>,
    premises_of: Vec<PremisesOf>,
    premises: Vec<Premise>,
    /// Each premise has room for as many as there are digits.
    possibilities: Vec<u16>,
    possibility_counts: Vec<u8>,
    /// This has each candidate's rivals, premise by premise, and one candidate after the other.
    rivals: Vec<Batch>,
    /// This says where each candidate's rivals begin, and then where the last one's end.
    first_batches: Vec<u32>,
    most_rivals: usize,
}

impl CandidateIndex {
    pub(in crate::logic) fn new(grid: &Grid) -> Self {
        let shape = grid.shape;
        let size = shape.size;
        let mut premises = Vec::with_capacity(shape.constraint_count());
        // The number of each house's premise for each digit.
        let mut in_houses = vec![0; shape.houses().len() * size];
        for (&house, numbers) in shape.houses().iter().zip(in_houses.chunks_exact_mut(size)) {
            for digit in shape.digits().iter().filter(|&digit| !grid.places(house, digit).is_empty()) {
                numbers[digit.index()] = premises.len() as u16;
                premises.push(Premise::House(house, digit));
            }
        }
        let candidate_limit = grid.candidate_count() + 1;
        let mut candidates = Vec::with_capacity(candidate_limit);
        let mut premises_of = Vec::with_capacity(candidate_limit);
        // These stand in the place of `NO_CANDIDATE`.
        candidates.push(Cell::at(0).with(Digit::at(0)));
        premises_of.push(PremisesOf::default());
        for cell in grid.open_cells() {
            let own = premises.len() as u16;
            premises.push(Premise::Cell(cell));
            // Where each of its houses begins in `in_houses`.
            let mut starts = [0; PremisesOf::MOST - 1];
            let mut count = 1;
            for (start, house) in starts.iter_mut().zip(shape.houses_of(cell)) {
                *start = shape.slot(house) * size;
                count += 1;
            }
            for digit in grid.marks(cell) {
                let [row, column, square, first, second] = starts.map(|start| in_houses[start + digit.index()]);
                candidates.push(cell.with(digit));
                premises_of.push(PremisesOf { numbers: [own, row, column, square, first, second], count });
            }
        }
        let mut index = Self {
            size,
            possibilities: vec![NO_CANDIDATE; premises.len() * size],
            possibility_counts: vec![0; premises.len()],
            rivals: Vec::with_capacity(candidates.len()),
            first_batches: Vec::with_capacity(candidates.len() + 1),
            most_rivals: 0,
            candidates,
            premises_of,
            premises,
        };
        index.list_possibilities();
        index.list_rivals(&grid.cages);
        index
    }

    fn list_possibilities(&mut self) {
        for (candidate, premises) in (0_u16..).zip(&self.premises_of).skip(1) {
            premises.each(|premise| {
                let count = &mut self.possibility_counts[premise];
                self.possibilities[premise * self.size + usize::from(*count)] = candidate;
                *count += 1;
            });
        }
    }

    fn list_rivals(&mut self, cages: &Cages) {
        // For each candidate, this is the last one among whose rivals it was met.
        let mut met_by = vec![NO_CANDIDATE; self.candidates.len()];
        let mut list = vec![NO_CANDIDATE; (PremisesOf::MOST + 1) * self.size + BATCH];
        // `NO_CANDIDATE` has no rivals.
        self.first_batches.extend([0, 0]);
        for (candidate, premises) in (0_u16..).zip(&self.premises_of).skip(1) {
            met_by[usize::from(candidate)] = candidate;
            let mut count = 0;
            for &premise in premises.all() {
                for &rival in self.possibilities_of(premise.into()) {
                    list[count] = rival;
                    count += usize::from(met_by[usize::from(rival)] != candidate);
                    met_by[usize::from(rival)] = candidate;
                }
            }
            let Candidate { cell, digit } = self.candidate(candidate);
            for rival in cages.mates(cell).filter_map(|mate| self.number_of(mate.with(digit))) {
                list[count] = rival;
                count += usize::from(met_by[usize::from(rival)] != candidate);
            }
            self.most_rivals = self.most_rivals.max(count);
            list[count..][..BATCH].fill(NO_CANDIDATE);
            self.rivals.extend_from_slice(&list.as_chunks().0[..count.div_ceil(BATCH)]);
            self.first_batches.push(self.rivals.len() as u32);
        }
    }

    fn number_of(&self, candidate: Candidate) -> Option<u16> {
        self.candidates[1..].binary_search(&candidate).ok().map(|at| at as u16 + 1)
    }

    fn possibilities_of(&self, premise: usize) -> &[u16] {
        &self.possibilities[premise * self.size..][..self.possibility_counts[premise].into()]
    }

    /// Returns the candidates in reading order, each after its number.
    pub(in crate::logic) fn candidates(&self) -> impl Iterator<Item = (u16, Candidate)> {
        (0..).zip(self.candidates.iter().copied()).skip(1)
    }

    /// Returns one more than the highest number of a candidate.
    pub(super) fn candidate_limit(&self) -> usize {
        self.candidates.len()
    }

    /// Returns the most rivals that any one candidate has.
    pub(super) fn most_rivals(&self) -> usize {
        self.most_rivals
    }

    pub(super) fn premise_count(&self) -> usize {
        self.premises.len()
    }

    pub(super) fn candidate(&self, number: u16) -> Candidate {
        self.candidates[usize::from(number)]
    }

    pub(super) fn premise(&self, number: u16) -> Premise {
        self.premises[usize::from(number)]
    }

    /// Returns the possibilities of each premise in turn.
    pub(super) fn possibilities(&self) -> impl Iterator<Item = &[u16]> {
        (0..self.premises.len()).map(|premise| self.possibilities_of(premise))
    }

    /// Returns each candidate's premises, by the candidate's number.
    pub(super) fn premises_of(&self) -> &[PremisesOf] {
        &self.premises_of
    }

    #[inline(always)]
    pub(super) fn rivals(&self, candidate: u16) -> &[Batch] {
        let at = usize::from(candidate);
        &self.rivals[self.first_batches[at] as usize..self.first_batches[at + 1] as usize]
    }
}
