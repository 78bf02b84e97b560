//! All that is known of a run once it has been judged, from which its bug is worked out.

use super::evidence::Evidence;
use super::playback::Run;
use super::program_grid::ProgramGrid;
use super::sightings::Sighting;
use super::verdict::{Judged, Misstep, Ruling};
use crate::grid::{Candidate, Cell, Digits};

/// A cell that the program gave up on without having tried its right digit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Untried {
    pub(super) right: Candidate,
    pub(super) tried: Digits,
}

/// A run, with its verdict and the evidence.
#[derive(Clone, Copy)]
pub(super) struct JudgedRun<'a> {
    pub(super) run: Run<'a>,
    pub(super) ruling: &'a Ruling,
    pub(super) evidence: &'a Evidence,
    pub(super) furthest: &'a ProgramGrid,
}

impl JudgedRun<'_> {
    pub(super) fn odd_sightings(&self) -> impl Iterator<Item = &Sighting> + Clone {
        self.evidence.sightings.odd(self.furthest.rules())
    }

    /// Returns a given that the program erases as it goes back from the furthest grid.
    pub(super) fn erased_given(self) -> Option<Candidate> {
        let Judged::GaveUp(update) = self.ruling.judged else { return None };
        let playback = self.run.play_to(update.number);
        let reopened =
            playback.changed.iter().map(|&(cell, _)| cell).filter(|cell| playback.marks[cell.index()].has_several());
        reopened.filter_map(|cell| Some(cell.with(self.run.puzzle.digit(cell)?))).next()
    }

    /// Returns the cell that the program gave up on from the furthest grid, if the log shows which that is.
    pub(super) fn untried(self) -> Option<Untried> {
        let Self { ruling, evidence, furthest, .. } = self;
        let guesses = &evidence.guesses_at_furthest;
        let last_failed = guesses.failures().last().map(|failure| failure.attempt.claim.candidate.cell);
        let in_cell = |cell: Cell, tried: Digits| {
            let untried = Untried { right: ruling.right_digit(cell), tried: tried | guesses.failed_digits(cell) };
            (furthest.marks(cell).has_several() && !untried.tried.has(untried.right.digit)).then_some(untried)
        };
        let is_overwritten = |misstep: &Misstep| misstep.before.settled(misstep.act.cell()).is_some();
        match &ruling.judged {
            _ if evidence.has_gaps => None,
            Judged::Lost(misstep) if !is_overwritten(misstep) => {
                evidence.sequel.abandoned.and_then(|_| in_cell(misstep.act.cell(), evidence.sequel.tried))
            }
            Judged::Lost(_) | Judged::GaveUp(_) => in_cell(last_failed.or_else(|| self.next_cell())?, Digits::NONE),
            Judged::Unfinished => in_cell(last_failed?, Digits::NONE),
            _ => None,
        }
    }

    /// Returns the next open cell, if the program has filled the cells row by row or column by column, from either end.
    fn next_cell(self) -> Option<Cell> {
        let shape = self.furthest.shape;
        let by_rows = |cell: Cell| cell.index() as isize;
        let by_columns = |cell: Cell| (shape.column(cell) * shape.size + shape.row(cell)) as isize;
        let orders: [&dyn Fn(Cell) -> isize; 4] =
            [&by_rows, &by_columns, &|cell| -by_rows(cell), &|cell| -by_columns(cell)];
        let next_in = |order: &dyn Fn(Cell) -> isize| {
            let next = self.furthest.open_cells().min_by_key(|&cell| order(cell))?;
            let filled = self.evidence.guesses_at_furthest.standing().map(|attempt| attempt.claim.candidate.cell);
            filled.chain([next]).map(order).is_sorted().then_some(next)
        };
        orders.into_iter().find_map(next_in).filter(|_| !self.evidence.has_marks)
    }
}
