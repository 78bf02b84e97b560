//! A grid's candidates and premises as numbers, with the tables that lead from each to the others.

use crate::grid::{Candidate, Cell, Digit, Grid, Shape};
use crate::logic::deduction::Premise;

/// The number of no candidate. Theirs start at 1.
pub(super) const NOBODY: u16 = 0;

/// On a 9x9 a candidate seldom has more rivals than this.
pub(super) const BATCH: usize = 12;

/// Rivals, made up with [`NOBODY`]. A loop over them has a fixed length, so its end is never mispredicted.
pub(super) type Batch = [u16; BATCH];

/// The most rivals that a candidate has in one premise. So many are always copied, which spares a loop.
const WINDOW: usize = Shape::LARGEST - 1;

/// The numbers of one candidate's premises: its cell, row, column and box, and then any diagonals.
#[derive(Clone, Copy, Default)]
#[repr(align(16))] // So that one is found by a shift.
pub(super) struct PremisesOf {
    numbers: [u16; Self::MOST],
    count: u8,
}

impl PremisesOf {
    /// The box's slot.
    const BOX: usize = 3;
    const BASIC: usize = 4;
    pub(super) const MOST: usize = Self::BASIC + 2;

    /// The four that every candidate has are a loop of their own, which the compiler writes out.
    #[inline(always)]
    pub(super) fn each(&self, mut visit: impl FnMut(usize)) {
        let (basic, diagonals) = self.numbers.split_at(Self::BASIC);
        basic.iter().for_each(|&number| visit(number.into()));
        if usize::from(self.count) > Self::BASIC {
            diagonals[..usize::from(self.count) - Self::BASIC].iter().for_each(|&number| visit(number.into()));
        }
    }
}

/// A house has a premise only for the digits that it has a place for, which keeps the numbers small.
pub(in crate::logic) struct Catalogue {
    size: usize,
    candidates: Vec<Candidate>,
    premises_of: Vec<PremisesOf>,
    premises: Vec<Premise>,
    /// Each premise has room for as many as there are digits.
    possibilities: Vec<u16>,
    possibility_counts: Vec<u8>,
    /// Each candidate's rivals, premise by premise, and one candidate after the other.
    rivals: Vec<Batch>,
    /// Where each candidate's rivals begin, and then where the last one's end.
    first_batches: Vec<u32>,
    most_rivals: usize,
}

impl Catalogue {
    pub(in crate::logic) fn new(grid: &Grid) -> Self {
        let shape = grid.shape;
        let size = shape.size;
        let mut premises = Vec::with_capacity(shape.constraint_count());
        // The number of each house's premise for each digit.
        let mut in_houses = vec![0; shape.houses().len() * size];
        for (&house, numbers) in shape.houses().iter().zip(in_houses.chunks_exact_mut(size)) {
            for digit in grid.placeable(house) {
                numbers[digit.index()] = premises.len() as u16;
                premises.push(Premise::House(house, digit));
            }
        }
        let candidate_limit = grid.candidate_count() + 1;
        let mut candidates = Vec::with_capacity(candidate_limit);
        let mut premises_of = Vec::with_capacity(candidate_limit);
        // These stand in the place of nobody.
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
        let mut catalogue = Self {
            size,
            possibilities: vec![NOBODY; premises.len() * size + WINDOW],
            possibility_counts: vec![0; premises.len()],
            rivals: Vec::with_capacity(candidates.len()),
            first_batches: Vec::with_capacity(candidates.len() + 1),
            most_rivals: 0,
            candidates,
            premises_of,
            premises,
        };
        catalogue.list_possibilities();
        catalogue.list_rivals();
        catalogue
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

    fn list_rivals(&mut self) {
        let mut list = [NOBODY; PremisesOf::MOST * WINDOW + BATCH];
        // How many of each premise's possibilities have had their turn, which is the place of the next among them.
        let mut turns = vec![0_u8; self.premises.len()];
        // Nobody has no rivals.
        self.first_batches.extend([0, 0]);
        for own in &self.premises_of[1..] {
            let mut count = 0;
            let (apart, overlapping) = own.numbers[..own.count.into()].split_at(PremisesOf::BOX);
            // A cell, a row and a column have only the candidate itself in common. The second copy closes its gap.
            for premise in apart.iter().map(|&premise| usize::from(premise)) {
                let all = &self.possibilities[premise * self.size..];
                let place = usize::from(turns[premise]);
                turns[premise] += 1;
                list[count..][..WINDOW].copy_from_slice(&all[..WINDOW]);
                list[count + place..][..WINDOW].copy_from_slice(&all[place + 1..][..WINDOW]);
                count += usize::from(self.possibility_counts[premise]) - 1;
            }
            let [_, own_row, own_column, own_box, ..] = own.numbers;
            for (slot, &premise) in (PremisesOf::BOX..).zip(overlapping) {
                for &rival in self.possibilities_of(premise.into()) {
                    let [_, row, column, square, ..] = self.premises_of[usize::from(rival)].numbers;
                    let shares_a_line = (row == own_row) | (column == own_column);
                    let shares_the_box = (slot > PremisesOf::BOX) & (square == own_box);
                    list[count] = rival;
                    count += usize::from(!(shares_a_line | shares_the_box));
                }
            }
            self.most_rivals = self.most_rivals.max(count);
            list[count..][..BATCH].fill(NOBODY);
            for batch in &list.as_chunks().0[..count.div_ceil(BATCH)] {
                self.rivals.push(*batch);
            }
            self.first_batches.push(self.rivals.len() as u32);
        }
    }

    fn possibilities_of(&self, premise: usize) -> &[u16] {
        &self.possibilities[premise * self.size..][..self.possibility_counts[premise].into()]
    }

    /// In reading order, each with its number.
    pub(in crate::logic) fn candidates(&self) -> impl Iterator<Item = (u16, Candidate)> {
        (0..).zip(self.candidates.iter().copied()).skip(1)
    }

    /// One more than the highest number of a candidate.
    pub(super) fn candidate_limit(&self) -> usize {
        self.candidates.len()
    }

    /// Of any one candidate.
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

    /// Those of each premise in turn.
    pub(super) fn possibilities(&self) -> impl Iterator<Item = &[u16]> {
        (0..self.premises.len()).map(|premise| self.possibilities_of(premise))
    }

    /// By the candidate's number.
    pub(super) fn premises_of(&self) -> &[PremisesOf] {
        &self.premises_of
    }

    #[inline(always)]
    pub(super) fn rivals(&self, candidate: u16) -> &[Batch] {
        let at = usize::from(candidate);
        &self.rivals[self.first_batches[at] as usize..self.first_batches[at + 1] as usize]
    }
}
