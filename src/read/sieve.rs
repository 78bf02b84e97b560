//! Takes the moves out of a log's lines, and lets through only what may be part of a grid.
//!
//! The formats of grids take a hundred times as long over a line as the moves do, so they are spared the rest.

use super::chatter;
use super::moves::{LoggedMove, MoveReader};
use super::types::ReadError;
use crate::grid::Shape;
use crate::language::complain;

/// A log may have so many lines, and so many moves. They are read in a few seconds, and kept in about 100 MB.
pub(super) const MOST_LINES: usize = 10_000_000;
/// This is room for those moves with some chatter, or for a million grids.
pub(crate) const MAX_LOG_BYTES: usize = 256 << 20;

/// This stands for a run of lines that hold no grid, so that the rows before and after them are kept apart.
const WORDS: &str = "words";

pub(super) struct Sieve {
    shape: &'static Shape,
    reader: MoveReader,
    /// Each move comes with the number of its line.
    pub(super) moves: Vec<(u32, LoggedMove)>,
    bytes: usize,
    is_after_words: bool,
}

impl Sieve {
    pub(super) fn new(shape: &'static Shape) -> Self {
        Self { shape, reader: MoveReader::new(shape.size), moves: Vec::new(), bytes: 0, is_after_words: false }
    }

    /// Keeps a line's moves, and returns what the formats should see of it.
    pub(super) fn sift(&mut self, line: &str, number: usize) -> Result<Option<String>, ReadError> {
        self.bytes += line.len() + 1;
        if number.max(self.moves.len()) > MOST_LINES || self.bytes > MAX_LOG_BYTES {
            return Err(log_too_long(number));
        }
        if line.contains('\x1b') {
            return self.sift(&anstream::adapter::strip_str(line).to_string().replace('\x1b', ""), number);
        }
        let with_moves = self.reader.read(line, |found| self.moves.push((number as u32, found)));
        let cells = match with_moves.map_err(|cause| ReadError::new(number, cause))? {
            // Beside a move there may be a whole grid, but not one row of a grid.
            Some(moves) => [&line[moves.end..], &line[..moves.start]]
                .into_iter()
                .find(|part| part.len() >= self.shape.cell_count()),
            None => Some(chatter::after_prefix(line)).filter(|rest| self.may_be_in_a_grid(line, rest)),
        };
        let was_after_words = std::mem::replace(&mut self.is_after_words, cells.is_none());
        Ok(cells.or((!was_after_words).then_some(WORDS)).map(str::to_owned))
    }

    /// `rest` is what follows the line's prefix, if it has one.
    fn may_be_in_a_grid(&self, line: &str, rest: &str) -> bool {
        if line.trim().is_empty() {
            return !self.is_after_words;
        }
        // A counter on a line of its own is too long for a cell, and of the wrong length for a row.
        let is_number = rest.trim().bytes().all(|byte| byte.is_ascii_digit());
        if is_number && rest.trim().len() > 2 && !rest.trim().len().is_multiple_of(self.shape.size) {
            return false;
        }
        // A row with words in it, such as `None`, has at least a digit or a comma for each cell but the last.
        let signs = rest.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',')).count();
        !chatter::has_word(rest) || signs + 1 >= self.shape.size
    }
}

/// Returns the error for a log that passes a limit at this line, or at 0 if that is known beforehand.
pub(crate) fn log_too_long(line: usize) -> ReadError {
    let cause = complain!(
        "a log may have {millions} million lines or changes, and {mebibytes} MiB, at most; if the program never ends, replay the start \
         of its log",
        millions = MOST_LINES / 1_000_000,
        mebibytes = MAX_LOG_BYTES >> 20
    );
    ReadError::new(line, cause)
}
