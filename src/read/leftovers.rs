//! The lines that no format takes. Those that look like part of a grid are an error.

use super::counts::miscount;
use super::formats::labelled::heading;
use super::fragments::{FEWEST_CELLS, Fragment};
use super::line::{Line, LineKind};
use super::types::ReadError;
use crate::language::{complain, complaint};

#[derive(Default)]
pub(super) struct Leftovers {
    /// The lines of cells since the last match or the last words.
    stretch: Option<Stretch>,
    /// What to say if the input has no puzzle at all.
    no_puzzle: Option<ReadError>,
}

struct Stretch {
    first: Line,
    last_line: usize,
    fragment: Fragment,
}

impl Leftovers {
    /// Words end a run, and may so bring its error.
    pub(super) fn add(&mut self, line: &Line) -> Option<ReadError> {
        if self.no_puzzle.is_none() && line.kind() != LineKind::Empty {
            let cause = |start| {
                complain!(
                    "there is no puzzle in the text that starts {start}; a puzzle has a digit or a dot for each cell, \
                     all on one line or a row on each line",
                    start
                )
            };
            self.no_puzzle = Some(ReadError::quoting(line.number, &format!("{}{}", line.text, line.comment), cause));
        }
        let Some(row) = line.row() else {
            return line.text.contains(char::is_alphabetic).then(|| self.finish())?;
        };
        if let Some(fragment) = Fragment::of(row.text).filter(|_| heading(row).is_none()) {
            let stretch = self.stretch.get_or_insert_with(|| Stretch {
                first: line.clone(),
                last_line: 0,
                fragment: Fragment::default(),
            });
            stretch.last_line = line.number;
            stretch.fragment = stretch.fragment.and(fragment);
        }
        None
    }

    /// Ends the run.
    pub(super) fn finish(&mut self) -> Option<ReadError> {
        let Stretch { first, last_line, fragment } = self.stretch.take()?;
        let (line, cells) = (first.number, fragment.cells);
        let several = || {
            ReadError::new(
                line,
                complain!(
                    "lines {line} to {last_line} have {cells} cells, in rows that make no grid",
                    line,
                    last_line,
                    cells
                ),
            )
        };
        let is_part_of_a_grid = fragment.is_dotted || (cells >= FEWEST_CELLS && fragment.is_open());
        let error = || if last_line == line { miscount(line, cells, &first.text) } else { several() };
        // Among other text, digits without a blank are some number. Where a text starts with them, they were meant as a grid.
        if let Some(no_puzzle) = self.no_puzzle.as_mut().filter(|error| error.line == line && cells >= FEWEST_CELLS) {
            *no_puzzle = error();
        }
        is_part_of_a_grid.then(error)
    }

    pub(super) fn no_puzzle(&mut self) -> ReadError {
        self.no_puzzle.take().unwrap_or_else(|| ReadError::new(0, complaint("there is no puzzle: the input is empty")))
    }
}
