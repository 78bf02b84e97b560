//! Makes the moves and grids of a log, one after another.

use crate::engine::interruption;
use crate::grid::{Cell, Digits, Numbering, Puzzle};
use crate::read::{Log, LogEntry, LoggedMove, PrintedCell};

/// A log, with what it takes to play it.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) log: &'a Log,
    pub(super) numbering: Numbering,
}

/// What was printed for an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Printed {
    Write,
    Remove,
    /// It is a write or a removal that follows `try`.
    Try,
    /// It reopens a cell, or is a `back`.
    Undo,
    Grid,
}

/// A move or a grid of the log that changes something.
#[derive(Clone, Copy, Debug)]
pub(super) struct Update {
    /// Updates count from 1, so that 0 stands for the puzzle.
    pub(super) number: usize,
    pub(super) line: usize,
    pub(super) printed: Printed,
}

pub(super) struct Playback<'a> {
    run: Run<'a>,
    entries: Box<dyn Iterator<Item = (usize, LogEntry<'a>)> + 'a>,
    /// These are the candidates of each cell. A cell with just one counts as filled.
    pub(super) marks: Vec<Digits>,
    /// These are the cells that the last update changed, each with the candidates that it had before.
    pub(super) changed: Vec<(Cell, Digits)>,
    /// So many updates have been made.
    pub(super) count: usize,
    /// Whether any move, or any grid of this puzzle, has been met.
    pub(super) has_played: bool,
    last_printed: Vec<Digits>,
    /// While a try is open, this lists every change, so that `back` can undo it.
    trail: Vec<(Cell, Digits)>,
    /// Each open try has the length that the trail had before it.
    tries: Vec<usize>,
}

impl<'a> Run<'a> {
    pub(super) fn start(self) -> Vec<Digits> {
        self.puzzle.shape.cells().map(|cell| self.puzzle.marks(cell)).collect()
    }

    /// Scales down a 9x9's budget of searches for a larger grid, on which each takes time in step with the square of
    /// the number of cells.
    pub(super) fn budget(self, on_a_9x9: usize) -> usize {
        on_a_9x9 * 81 * 81 / self.puzzle.shape.cell_count().max(81).pow(2)
    }

    pub(super) fn play(self) -> Playback<'a> {
        let shape = self.puzzle.shape;
        Playback {
            run: self,
            entries: Box::new(self.log.entries()),
            marks: self.start(),
            changed: Vec::new(),
            count: 0,
            has_played: false,
            last_printed: vec![shape.digits(); shape.cell_count()],
            trail: Vec::new(),
            tries: Vec::new(),
        }
    }

    /// Returns a playback that has made so many updates.
    pub(super) fn play_to(self, count: usize) -> Playback<'a> {
        let mut playback = self.play();
        while playback.count < count && playback.advance().is_some() {}
        playback
    }

    fn cell(self, PrintedCell { row, column }: PrintedCell) -> Cell {
        let first = self.numbering.first();
        self.puzzle.shape.cell(usize::from(row) - first, usize::from(column) - first)
    }
}

impl Playback<'_> {
    /// Makes the next update, if there is one.
    pub(super) fn advance(&mut self) -> Option<Update> {
        interruption::allow();
        self.changed.clear();
        let mut is_after_try = false;
        loop {
            let (line, entry) = self.entries.next()?;
            let is_tried = std::mem::take(&mut is_after_try);
            self.has_played |= matches!(entry, LogEntry::Move(_));
            let printed = match entry {
                LogEntry::Move(LoggedMove::Try) => {
                    self.tries.push(self.trail.len());
                    is_after_try = true;
                    continue;
                }
                LogEntry::Move(LoggedMove::Write(cell, digit)) => {
                    self.set(self.run.cell(cell), Digits::of(digit));
                    if is_tried { Printed::Try } else { Printed::Write }
                }
                LogEntry::Move(LoggedMove::Remove(cell, digit)) => {
                    let cell = self.run.cell(cell);
                    self.set(cell, self.marks[cell.index()].without(digit));
                    if is_tried { Printed::Try } else { Printed::Remove }
                }
                LogEntry::Move(LoggedMove::Reopen(cell)) => {
                    self.set(self.run.cell(cell), self.run.puzzle.shape.digits());
                    Printed::Undo
                }
                LogEntry::Move(LoggedMove::Back) => {
                    self.go_back();
                    Printed::Undo
                }
                LogEntry::Grid(differences) => {
                    differences.iter().for_each(|&(cell, marks)| self.last_printed[cell.index()] = marks);
                    self.take_printed_grid();
                    Printed::Grid
                }
            };
            if !self.changed.is_empty() {
                self.count += 1;
                return Some(Update { number: self.count, line, printed });
            }
        }
    }

    fn set(&mut self, cell: Cell, marks: Digits) {
        let before = std::mem::replace(&mut self.marks[cell.index()], marks);
        if before != marks {
            self.changed.push((cell, before));
            if !self.tries.is_empty() {
                self.trail.push((cell, before));
            }
        }
    }

    fn go_back(&mut self) {
        let Self { marks, changed, trail, tries, .. } = self;
        let Some(length) = tries.pop() else { return };
        for (cell, earlier) in trail.drain(length..).rev() {
            changed.push((cell, std::mem::replace(&mut marks[cell.index()], earlier)));
        }
        // A cell that changed several times is listed once, with what it had last. The sort keeps that entry first.
        changed.sort_by_key(|(cell, _)| *cell);
        changed.dedup_by_key(|(cell, _)| *cell);
        changed.retain(|&(cell, before)| marks[cell.index()] != before);
    }

    fn take_printed_grid(&mut self) {
        let Some(grid) = self.grid_of_this_puzzle() else { return };
        let shape = self.run.puzzle.shape;
        self.has_played = true;
        // A program with candidates may print its digits alone. If those agree, it has not gone back to every digit.
        let shows_less = |(&printed, &held): (&Digits, &Digits)| match printed.only() {
            Some(digit) => held.has(digit),
            None => printed == shape.digits() && held.has_several(),
        };
        let is_digits_only = grid.iter().zip(&self.marks).all(shows_less);
        for (cell, marks) in shape.cells().zip(grid) {
            if !(is_digits_only && marks.has_several()) {
                self.set(cell, marks);
            }
        }
    }

    /// Returns the grid that was printed last, unless it is of something else, such as the puzzle before it was read.
    fn grid_of_this_puzzle(&self) -> Option<Vec<Digits>> {
        let puzzle = self.run.puzzle;
        let givens = || puzzle.shape.cells().filter(|&cell| puzzle.digit(cell).is_some()).map(Cell::index);
        // A bug may eat the givens one by one, so they are compared with the grid in hand and not with the puzzle.
        let keeps_givens = |grid: &[Digits]| {
            givens().filter(|&at| grid[at] != self.marks[at]).count() * Puzzle::GIVENS_A_SLIP <= givens().count()
        };
        if keeps_givens(&self.last_printed) {
            return Some(self.last_printed.clone());
        }
        let mut box_by_box = self.last_printed.clone();
        puzzle
            .shape
            .cells_box_by_box()
            .zip(&self.last_printed)
            .for_each(|(cell, &marks)| box_by_box[cell.index()] = marks);
        keeps_givens(&box_by_box).then_some(box_by_box)
    }
}
