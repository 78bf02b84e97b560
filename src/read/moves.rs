//! The moves that a program prints as it solves: `r1c3=4`, `r1c3<>2`, `r1c3=0`, `try r1c3=4` and `back`.

use std::fmt;
use std::ops::Range;

use crate::grid::{Digit, Numbering};
use crate::language::complain;

/// A row and a column as they were printed. Only the whole log tells whether they count from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PrintedCell {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LoggedMove {
    Write(PrintedCell, Digit),
    Remove(PrintedCell, Digit),
    Reopen(PrintedCell),
    /// The next move is a guess, and `Back` returns to the grid from before it.
    Try,
    Back,
}

impl LoggedMove {
    fn cell(self) -> Option<PrintedCell> {
        match self {
            Self::Write(cell, _) | Self::Remove(cell, _) | Self::Reopen(cell) => Some(cell),
            Self::Try | Self::Back => None,
        }
    }

    /// Tells whether its cell is on a grid of this size, if the grid is counted so.
    pub(crate) fn fits(self, size: usize, numbering: Numbering) -> bool {
        let is_on_the_grid = |number: u8| (numbering.first()..numbering.first() + size).contains(&number.into());
        self.cell().is_none_or(|cell| is_on_the_grid(cell.row) && is_on_the_grid(cell.column))
    }
}

impl fmt::Display for PrintedCell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "r{}c{}", self.row, self.column)
    }
}

impl fmt::Display for LoggedMove {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Write(cell, digit) => write!(out, "{cell}={digit}"),
            Self::Remove(cell, digit) => write!(out, "{cell}<>{digit}"),
            Self::Reopen(cell) => write!(out, "{cell}=0"),
            Self::Try => out.write_str("try"),
            Self::Back => out.write_str("back"),
        }
    }
}

/// Reads the moves of one line after another.
pub(super) struct MoveReader {
    size: usize,
    /// These guesses have had no `back` yet.
    open_tries: Vec<LoggedMove>,
}

impl MoveReader {
    pub(super) fn new(size: usize) -> Self {
        Self { size, open_tries: Vec::new() }
    }

    /// Passes on each move of the line. Returns the bytes from the first move to the last, or why one is off the grid.
    pub(super) fn read(
        &mut self,
        line: &str,
        mut take: impl FnMut(LoggedMove),
    ) -> Result<Option<Range<usize>>, String> {
        let mut stretch: Option<Range<usize>> = None;
        let mut is_after_try = false;
        let mut taken_back = None;
        let mut rest = line;
        while let Some(start) = rest.bytes().position(is_in_a_word) {
            let start_in_line = line.len() - rest.len() + start;
            let word;
            (word, rest) = split_word(&rest[start..]);
            let is_guess = std::mem::replace(&mut is_after_try, is_any(word, &["try", "trying"]));
            if word.eq_ignore_ascii_case("back") {
                // Without an open try the word is chatter, as in `Welcome back`.
                let Some(guess) = self.open_tries.pop() else { continue };
                taken_back = Some(guess);
                take(LoggedMove::Back);
            } else if let Some((found, after)) = self.moves_at(word, rest)? {
                rest = after;
                if is_guess {
                    self.open_tries.push(found[0]);
                    take(LoggedMove::Try);
                }
                // In `back from r1c3=4` the move only says which guess is taken back.
                if is_guess || taken_back != Some(found[0]) {
                    found.into_iter().for_each(&mut take);
                }
            } else {
                continue;
            }
            stretch = Some(stretch.map_or(start_in_line, |earlier| earlier.start)..line.len() - rest.len());
        }
        Ok(stretch)
    }

    /// Reads the sign and the value that follow a word, if it is a cell. Returns their moves, and the text after them.
    fn moves_at<'a>(&self, word: &str, rest: &'a str) -> Result<Option<(Moves, &'a str)>, String> {
        let Some((row, column)) = row_and_column(word) else { return Ok(None) };
        let rest = rest.trim_start_matches(' ');
        let after_removal = ["<>", "!=", "≠"].iter().find_map(|sign| rest.strip_prefix(sign));
        let Some(after_sign) = after_removal.or(rest.strip_prefix('=')) else { return Ok(None) };
        let after_sign = after_sign.trim_start_matches(' ');
        let (value, rest) = after_sign.strip_prefix('.').map_or(split_word(after_sign), |rest| ("0", rest));
        let is_blank = is_any(value, &["0", "none", "null"]);
        let is_number = !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_digit());
        let is_letter = value.len() == 1 && self.size > 9;
        if !(is_blank || is_number || is_letter) || (is_blank && after_removal.is_some()) {
            return Ok(None);
        }

        let size = self.size;
        if row.max(column) > size {
            return Err(complain!("r{row}c{column} is not a cell of {size|8:an|a} {size}x{size}", row, column, size));
        }
        let cell = PrintedCell { row: row as u8, column: column as u8 };
        let digit = |symbol: &str| {
            let digit = symbol.parse().map_or_else(|_| symbol.parse().ok().and_then(Digit::from_symbol), Digit::new);
            let digit = digit.filter(|digit| digit.number() <= size);
            digit.ok_or_else(|| {
                complain!("the move in {cell} has a digit that {size|8:an|a} {size}x{size} does not have", cell, size)
            })
        };
        let moves: Result<Moves, String> = match after_removal {
            None if is_blank => Ok(smallvec::smallvec![LoggedMove::Reopen(cell)]),
            None => digit(value).map(|digit| smallvec::smallvec![LoggedMove::Write(cell, digit)]),
            // Where every digit is one figure, `r1c3<>25` removes two candidates.
            Some(_) if size <= 9 => {
                value.matches(|_| true).map(|one| Ok(LoggedMove::Remove(cell, digit(one)?))).collect()
            }
            Some(_) => digit(value).map(|digit| smallvec::smallvec![LoggedMove::Remove(cell, digit)]),
        };
        Ok(Some((moves?, rest)))
    }
}

/// A cell and its value nearly always make just one move.
type Moves = smallvec::SmallVec<[LoggedMove; 1]>;

fn is_in_a_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !is_in_a_word(byte)).unwrap_or(text.len()))
}

fn is_any(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

pub(super) fn row_and_column(word: &str) -> Option<(usize, usize)> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse().ok()?, column.parse().ok()?))
}
