//! The reader, which offers lines to the formats and accounts for what they leave.

use std::collections::VecDeque;
use std::io::Read;

use super::buffer::LineBuffer;
use super::leftovers::Leftovers;
use super::line::{Line, LineKind};
use super::sieve::Sieve;
use super::solutions::SolutionFilter;
use super::types::{FoundGrid, GridResult, Match, Offer, ReadError, Reading};
use super::{formats, walls};
use crate::grid::{Layout, Numbering, Puzzle};
use crate::language::complaint;

/// The puzzles of an input, read in bounded memory.
///
/// A bad puzzle is an error among the others. An input that is not text, cannot be read or has an
/// overlong line ends with that error, and one without any puzzle gives exactly one.
pub(crate) struct Puzzles<R: Read> {
    buffer: LineBuffer<R>,
    reading: Reading,
    ready: VecDeque<GridResult>,
    leftovers: Leftovers,
    /// `None` where solutions count as grids too.
    solutions: Option<SolutionFilter>,
    /// The last line of prose.
    title: Option<Line>,
    has_found: bool,
    /// Whether any line so far might have been a row.
    has_cells: bool,
    has_ended: bool,
}

impl<R: Read> Puzzles<R> {
    pub(crate) fn new(reader: R, reading: Reading) -> Self {
        Self {
            buffer: LineBuffer::new(reader),
            reading,
            ready: VecDeque::new(),
            leftovers: Leftovers::default(),
            solutions: Some(SolutionFilter::default()),
            title: None,
            has_found: false,
            has_cells: false,
            has_ended: false,
        }
    }

    /// Reads what a program printed, in which a solution is a grid like any other.
    pub(super) fn printed(reader: R, numbering: Numbering, sieve: Option<Sieve>) -> Self {
        let mut puzzles = Self { solutions: None, ..Self::new(reader, Reading::players_grid(numbering)) };
        puzzles.buffer.sieve = sieve;
        puzzles
    }

    pub(super) fn into_sieve(self) -> Option<Sieve> {
        self.buffer.sieve
    }

    /// Tells whether anything so far was a grid, good or bad.
    pub(super) fn has_found(&self) -> bool {
        self.has_found
    }

    pub(super) fn next_grid(&mut self) -> Option<GridResult> {
        while self.ready.is_empty() && !self.has_ended {
            match self.buffer.take_if(formats::plain::read) {
                Some((line, puzzle)) => self.keep(Ok(FoundGrid::new(puzzle, line))),
                None => self.read_on(),
            }
        }
        let Reading { numbering, allow_clash, layout } = self.reading;
        let mut found = self.ready.pop_front()?;
        if layout != Layout::USUAL {
            found = found.and_then(|find| find.laid_out(layout));
        }
        Some(if allow_clash { found } else { found.and_then(|find| find.into_givens(numbering)) })
    }

    /// Accounts for at least a part of one more line.
    fn read_on(&mut self) {
        let lines = self.buffer.lines();
        let Some(first) = lines.first() else { return self.end() };
        let is_first = !self.has_found && !self.has_cells;
        self.has_cells |= first.row().is_some();
        let (numbering, is_output) = (self.reading.numbering, self.solutions.is_none());
        let offer = Offer { lines, numbering, title: self.title.as_ref(), is_first, is_output };
        if let Some(Match { lines, found, rest }) = formats::try_read(offer) {
            let framed = |find: FoundGrid| walls::in_drawn_houses(find, &offer.lines[..lines]);
            let found: Vec<GridResult> = found.into_iter().map(|found| found.and_then(framed)).collect();
            self.buffer.advance(lines, rest);
            found.into_iter().for_each(|found| self.keep(found));
            return;
        }
        let error = self.leftovers.add(first);
        if first.kind() == LineKind::Prose || !first.comment.is_empty() {
            if let Some(solutions) = &mut self.solutions {
                solutions.note_title(&format!("{}{}", first.text, first.comment));
            }
            self.title = Some(first.clone());
        }
        self.buffer.advance(1, None);
        if let Some(error) = error {
            self.keep(Err(error));
        }
    }

    /// Returns the one puzzle that there must be.
    pub(crate) fn only(mut self) -> Result<Puzzle, ReadError> {
        let puzzle = self.next().unwrap_or_else(|| Err(ReadError::new(0, complaint("there is no puzzle here"))))?;
        match self.next_grid().transpose()? {
            None => Ok(puzzle),
            Some(second) => {
                Err(ReadError::new(second.line, complaint("a second puzzle starts here, but only one is wanted")))
            }
        }
    }

    fn keep(&mut self, found: GridResult) {
        self.has_found = true;
        self.ready.extend(self.leftovers.finish().map(Err));
        match &mut self.solutions {
            Some(solutions) => solutions.sift(found, &mut self.ready),
            None => self.ready.push_back(found),
        }
    }

    fn end(&mut self) {
        self.has_ended = true;
        self.ready.extend(self.solutions.as_mut().and_then(SolutionFilter::finish).map(Ok));
        self.ready.extend(self.leftovers.finish().map(Err));
        self.ready.extend(self.buffer.failure().map(|error| Err(ReadError { ends_input: true, ..error })));
        if !self.has_found && self.ready.is_empty() {
            self.ready.push_back(Err(self.leftovers.no_puzzle()));
        }
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_grid()?.map(|find| find.puzzle))
    }
}

/// The one puzzle in a text.
pub(crate) fn one(text: &str, reading: Reading) -> Result<Puzzle, ReadError> {
    Puzzles::new(text.as_bytes(), reading).only()
}

/// Every grid that a program printed, solutions included, and an error for each that is damaged. There is at least one.
pub(crate) fn printed_grids(bytes: &[u8], numbering: Numbering) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    let mut puzzles = Puzzles::printed(bytes, numbering, None);
    std::iter::from_fn(move || Some(puzzles.next_grid()?.map(FoundGrid::into_output)))
}
