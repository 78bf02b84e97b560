//! What a program printed while it solved a puzzle: its moves and its grids, each with its line.

use std::io::Read;

use super::moves::LoggedMove;
use super::puzzles::Puzzles;
use super::sieve::{MOST_LINES, Sieve, log_too_long};
use super::splits::CellText;
use super::types::{FoundGrid, ReadError};
use crate::grid::{Cell, Digits, Entry, Names, Numbering, Shape};
use crate::language::complain;

/// A grid is kept only as the cells in which it differs from the grid before it, so a long log needs little memory.
#[derive(Debug, PartialEq)]
pub(crate) struct Log {
    shape: &'static Shape,
    moves: Vec<(u32, LoggedMove)>,
    /// Each grid has its line, and the number of its `differences`.
    grids: Vec<(u32, u32)>,
    /// The first grid's differences are from an empty one. An open cell without marks has every digit.
    differences: Vec<(Cell, Digits)>,
    /// The numbering that its cells prove, by naming a first row or column 0 or a last one by the size.
    pub(crate) numbering: Option<Numbering>,
    /// The first line that looked like a grid, but could not be read as one.
    pub(crate) damaged: Option<usize>,
    pub(crate) source: LogSource,
    /// Whether the program was seen to take up grids again that it had left, as a breadth-first search does.
    pub(crate) resumes_grids: bool,
}

/// Where a log comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LogSource {
    /// The program printed it, and nothing tells whether it is whole.
    #[default]
    Printed,
    /// The program's grid was watched to the end of its run. Each change to that grid counts as a line.
    Watched,
    /// The grid was watched until the run was stopped, or failed.
    WatchedInPart,
}

impl LogSource {
    pub(crate) fn is_watched(self) -> bool {
        self != Self::Printed
    }
}

pub(crate) enum LogEntry<'a> {
    Move(LoggedMove),
    /// It holds the cells that differ from the last grid that was printed.
    Grid(&'a [(Cell, Digits)]),
}

impl Log {
    pub(super) fn empty(shape: &'static Shape, source: LogSource) -> Self {
        let (moves, grids, differences) = Default::default();
        Self { shape, moves, grids, differences, numbering: None, damaged: None, source, resumes_grids: false }
    }

    /// Reads a log of work on a grid with these names. Grids of other sizes are chatter.
    pub(crate) fn read(reader: impl Read, names: Names) -> Result<Self, ReadError> {
        let shape = names.shape;
        let mut log = Self::empty(shape, LogSource::Printed);
        let mut last_grid = vec![shape.digits(); shape.cell_count()];
        let mut first_error = None;
        let mut printed = Puzzles::printed(reader, names.numbering, Some(Sieve::new(shape)));
        while let Some(found) = printed.next_grid() {
            match found {
                Ok(found) if found.puzzle.shape.size == shape.size => log.add_grid(found, &mut last_grid)?,
                Ok(_) => {}
                Err(error) if error.ends_input => return Err(error),
                // The reader also complains of an input with no grid at all, which is no fault in a log.
                Err(error) if printed.has_found() => drop(first_error.get_or_insert(error)),
                Err(_) => {}
            }
        }
        log.moves = printed.into_sieve().map(|sieve| sieve.moves).unwrap_or_default();
        if log.moves.is_empty() && log.grids.is_empty() {
            return Err(first_error.unwrap_or_else(|| nothing_to_replay(shape)));
        }
        log.numbering = log.proven_numbering()?;
        log.damaged = first_error.map(|error| error.line);
        Ok(log)
    }

    fn add_grid(&mut self, found: FoundGrid, last_grid: &mut [Digits]) -> Result<(), ReadError> {
        let line = found.line;
        // Among candidates, a cell that is printed as nothing at all has none left.
        let is_unprinted = |(_, word): &(Cell, &CellText)| word.text.trim().is_empty() && found.puzzle.has_marks();
        let emptied: Vec<Cell> =
            self.shape.cells().zip(&found.words).filter(is_unprinted).map(|(cell, _)| cell).collect();
        let mut grid = found.into_output();
        emptied.into_iter().for_each(|cell| grid.set(cell, Entry::Marks(Digits::NONE)));
        self.push_grid(line, |cell| grid.marks(cell), last_grid);
        if self.differences.len() > MOST_LINES { Err(log_too_long(line)) } else { Ok(()) }
    }

    /// Adds the grid whose cells have these marks, and brings the last grid up to date.
    pub(super) fn push_grid(&mut self, line: usize, marks: impl Fn(Cell) -> Digits, last_grid: &mut [Digits]) {
        let known = self.differences.len();
        for (cell, last) in self.shape.cells().zip(last_grid) {
            if marks(cell) != *last {
                *last = marks(cell);
                self.differences.push((cell, *last));
            }
        }
        self.grids.push((line as u32, (self.differences.len() - known) as u32));
    }

    fn proven_numbering(&self) -> Result<Option<Numbering>, ReadError> {
        let size = self.shape.size;
        let first_misfit = |numbering| self.moves.iter().find(|(_, logged)| !logged.fits(size, numbering));
        match (first_misfit(Numbering::One), first_misfit(Numbering::Zero)) {
            (Some((with_zero, _)), Some((with_size, _))) => {
                let cause = complain!(
                    "line {with_zero} has a row or column 0, and line {with_size} has a row or column {size}; count \
                     both from 0 or both from 1",
                    with_zero,
                    with_size,
                    size
                );
                Err(ReadError::new(*with_zero.max(with_size) as usize, cause))
            }
            (Some(_), None) => Ok(Some(Numbering::Zero)),
            (None, Some(_)) => Ok(Some(Numbering::One)),
            (None, None) => Ok(None),
        }
    }

    pub(crate) fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Returns its moves and grids in order, each with its line. On one line the moves come first.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, LogEntry<'_>)> {
        let (mut moves, mut grids) = (self.moves.iter().peekable(), self.grids.iter().peekable());
        let mut differences = self.differences.as_slice();
        std::iter::from_fn(move || {
            let line_of_grid = grids.peek().map_or(u32::MAX, |(line, _)| *line);
            if let Some(&(line, logged)) = moves.next_if(|(line, _)| *line <= line_of_grid) {
                return Some((line as usize, LogEntry::Move(logged)));
            }
            let &(line, count) = grids.next()?;
            Some((line as usize, LogEntry::Grid(differences.split_off(..count as usize)?)))
        })
    }

    /// Writes it without its chatter, so that it reads back with every move and grid on the same line.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        let mut last_line = 1;
        let mut grid = vec![self.shape.digits(); self.shape.cell_count()];
        for (line, entry) in self.entries() {
            // A watched log opens with its puzzle, on line 0. That says nothing unless it is all that there is.
            if let (0, LogEntry::Grid(differences), 2..) = (line, &entry, self.grids.len()) {
                differences.iter().for_each(|&(cell, marks)| grid[cell.index()] = marks);
                continue;
            }
            let line = line.max(1);
            text += &"\n".repeat(line - std::mem::replace(&mut last_line, line));
            if !text.is_empty() && !text.ends_with('\n') {
                text.push(' ');
            }
            match entry {
                LogEntry::Move(logged) => text += &logged.to_string(),
                LogEntry::Grid(differences) => {
                    differences.iter().for_each(|&(cell, marks)| grid[cell.index()] = marks);
                    text += &self.on_one_line(&grid);
                }
            }
        }
        text + "\n"
    }

    /// Spells a grid as a list of rows, which is the one form that is never taken for a part of another grid.
    fn on_one_line(&self, grid: &[Digits]) -> String {
        let cell = |&marks: &Digits| match marks.only() {
            Some(digit) => digit.number().to_string(),
            None if marks == self.shape.digits() => "0".to_owned(),
            None => list(marks.iter().map(|digit| digit.number().to_string())),
        };
        list(grid.chunks(self.shape.size).map(|row| list(row.iter().map(cell))))
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn nothing_to_replay(shape: &Shape) -> ReadError {
    let size = shape.size;
    let cause = complain!(
        "this log has no move and no {size}x{size} grid; have the program print its grid after each change, or moves \
         such as `r1c3=4`, `r1c3<>2` and `r1c3=0`",
        size
    );
    ReadError::new(0, cause)
}

#[cfg(test)]
#[path = "../../tests/unit/read/log.rs"]
mod tests;
