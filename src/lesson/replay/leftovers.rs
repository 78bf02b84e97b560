//! Finds what a failed guess leaves behind, in a program that does not undo all of it.

use super::guesses::Attempt;
use super::playback::{Playback, Printed, Update};
use super::program_grid::ProgramGrid;
use super::reasoner::{Act, Reason, Reasoner};
use crate::grid::{Candidate, Cell, Digits, Shape};
use crate::lesson::request::Claim;

/// A look for leftovers takes a pass over the grid, so there are only so many. A program that leaves any does so early.
const MOST_LOOKS_FOR_LEFTOVERS: usize = 2_000;

/// A change that a guess made, and that is still there after the guess was given up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leftover {
    pub(super) guess: Claim,
    /// The program goes on at this line.
    pub(super) resumed: usize,
    pub(super) loss: Loss,
}

/// How a cell lost a candidate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loss {
    pub(super) act: Act,
    pub(super) line: usize,
}

/// For each candidate, this tells how it was lost last.
#[derive(Clone)]
pub(super) struct Losses {
    size: usize,
    all: Vec<Option<Loss>>,
}

impl Losses {
    pub(super) fn new(shape: &Shape) -> Self {
        Self { size: shape.size, all: vec![None; shape.cell_count() * shape.size] }
    }

    pub(super) fn of(&self, candidate: Candidate) -> Option<Loss> {
        self.all[self.slot(candidate)]
    }

    fn slot(&self, candidate: Candidate) -> usize {
        candidate.cell.index() * self.size + candidate.digit.index()
    }

    /// Returns the losses that stand in these cells of a grid.
    fn standing(&self, grid: &ProgramGrid, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Loss> {
        let gone =
            cells.flat_map(|cell| (grid.shape.digits() - grid.marks(cell)).iter().map(move |digit| cell.with(digit)));
        gone.filter_map(|gone| self.of(gone))
    }
}

/// What a log has shown so far of how it is printed. [`super::evidence::Evidence`] explains the fields.
#[derive(Clone, Copy)]
pub(super) struct Printing {
    pub(super) has_gaps: bool,
    pub(super) has_undone: bool,
}

pub(super) struct LeftoverFinder {
    pub(super) losses: Losses,
    /// This is the first leftover.
    pub(super) found: Option<Leftover>,
    passes: usize,
    line: usize,
    is_grid: bool,
    /// Whether the log marks its guesses with `try`.
    has_tries: bool,
    /// Whether the update in hand is known to show all that the program gave back.
    shows_all_undoing: bool,
    /// Whether the last act gave candidates back, and whether any of the update in hand did.
    is_undoing: bool,
    update_undoes: bool,
    last_failed: Option<Attempt>,
}

impl LeftoverFinder {
    pub(super) fn new(shape: &Shape) -> Self {
        Self {
            losses: Losses::new(shape),
            found: None,
            passes: MOST_LOOKS_FOR_LEFTOVERS,
            line: 0,
            is_grid: false,
            has_tries: false,
            shows_all_undoing: true,
            is_undoing: false,
            update_undoes: false,
            last_failed: None,
        }
    }

    pub(super) fn begin(&mut self, playback: &Playback<'_>, update: Update, so_far: Printing) {
        let is_replaced = |&&(cell, before): &&(Cell, Digits)| !playback.marks[cell.index()].is_within(before);
        let replaces_one = playback.changed.iter().filter(is_replaced).count() == 1;
        self.line = update.line;
        self.is_grid = update.printed == Printed::Grid;
        self.has_tries |= update.printed == Printed::Try;
        self.update_undoes = false;
        // Between two grids a program may have undone a change and made it again, unless it never undoes anything.
        let is_one_change = playback.changed.len() == 1 && !so_far.has_gaps;
        self.shows_all_undoing = !self.is_grid || is_one_change || (replaces_one && !so_far.has_undone);
    }

    /// Is shown an act just before it is made.
    pub(super) fn note(&mut self, Reasoner { grid, guesses, .. }: &Reasoner, act: Act) {
        let was_undoing = std::mem::replace(&mut self.is_undoing, matches!(act, Act::Restore(..)));
        self.update_undoes |= self.is_undoing;
        if was_undoing && !self.is_undoing {
            self.last_failed = guesses.failures().last().map(|failure| failure.attempt);
            if self.shows_all_undoing {
                self.look(|finder, failed| finder.made_after(grid, failed));
            }
        }
        let is_without_reason = match act {
            Act::Remove(_, reason) => matches!(reason, Reason::Unproved | Reason::Unexplained),
            Act::Write(_, reason) => reason == Reason::Guess && self.has_tries,
            Act::Restore(..) => false,
        };
        let lost = grid.marks(act.cell()) - act.on(grid.marks(act.cell()));
        if self.is_grid && self.has_tries && is_without_reason {
            self.look(|_, failed| taken_by(grid, failed, act.cell(), lost));
        }
        for digit in lost {
            let slot = self.losses.slot(act.cell().with(digit));
            self.losses.all[slot] = Some(Loss { act, line: self.line });
        }
    }

    /// Ends an update, which has left this grid.
    pub(super) fn end(&mut self, grid: &ProgramGrid) {
        if self.is_grid && self.update_undoes && !self.is_undoing {
            self.look(|finder, _| finder.without_its_cause(grid));
        }
    }

    fn look(&mut self, find: impl FnOnce(&Self, Attempt) -> Option<Loss>) {
        if let Some(failed) = self.last_failed.filter(|_| self.found.is_none() && self.passes > 0) {
            self.passes -= 1;
            self.found = find(self, failed).map(|loss| Leftover { guess: failed.claim, resumed: self.line, loss });
        }
    }

    /// Returns the first change that was made after a guess, and stands although the guess has been given up.
    fn made_after(&self, grid: &ProgramGrid, failed: Attempt) -> Option<Loss> {
        let guessed = failed.claim.candidate.cell;
        // What a grid shows on the guess's own line may have come before the guess, unless the guess is its cause.
        let is_caused = |act| matches!(act, Act::Remove(_, Reason::Peer(by)) if by == guessed);
        let is_later = |loss: &Loss| loss.line > failed.line || (loss.line == failed.line && is_caused(loss.act));
        let others = grid.shape.cells().filter(|&cell| cell != guessed);
        self.losses.standing(grid, others).filter(is_later).min_by_key(|loss| loss.line)
    }

    /// Returns the first removal by a peer that stands although no peer has that digit any more.
    fn without_its_cause(&self, grid: &ProgramGrid) -> Option<Loss> {
        // On a dead grid the peer may have lost its digit since.
        if grid.contradiction().is_some() {
            return None;
        }
        let is_orphan =
            |loss: &Loss| matches!(loss.act, Act::Remove(lost, Reason::Peer(_)) if grid.blocker(lost).is_none());
        self.losses.standing(grid, grid.open_cells()).filter(is_orphan).min_by_key(|loss| loss.line)
    }
}

/// A log may say `back`, and then print a grid that still lacks what the guess took. Returns such a loss among these.
fn taken_by(grid: &ProgramGrid, failed: Attempt, cell: Cell, lost: Digits) -> Option<Loss> {
    let guess = failed.claim.candidate;
    let removed = cell.with(guess.digit);
    let fits = lost.has(guess.digit) && grid.rules().are_peers(cell, guess.cell) && grid.blocker(removed).is_none();
    fits.then_some(Loss { act: Act::Remove(removed, Reason::Peer(guess.cell)), line: failed.line })
}
