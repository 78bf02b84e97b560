//! The marks of a 9x9 with nine characters a cell, each a candidate in its own spot or a blank.

use crate::grid::{Digit, Numbering, Shape};
use crate::language::complain;
use crate::read::classify::{BLANKS, is_symbol, symbol_count};
use crate::read::line::Span;
use crate::read::splits::{CellText, Split};
use crate::read::types::{GridResult, Match, Offer, ReadError};
use crate::read::{alphabet, grid_rows};

pub(super) const LENGTH: usize = 729;

/// A line for each row. One such line alone could be a puzzle.
pub(super) fn rows(offer: Offer<'_>) -> Option<Match> {
    let split =
        |row: Span<'_>| if symbol_count(row.text) == LENGTH / 9 { cells(row).unwrap_or_default() } else { Vec::new() };
    grid_rows::try_read(offer, Split::By(split))
}

/// All 729 characters on one line.
pub(super) fn whole(span: Span<'_>, numbering: Numbering) -> GridResult {
    alphabet::own_puzzle(&cells(span)?, Shape::of(9).expect("9 is one of the sizes"), numbering)
}

fn cells(span: Span<'_>) -> Result<Vec<CellText>, ReadError> {
    let spots: Vec<&str> = span.text.matches(is_symbol).collect();
    let is_misplaced = |&(spot, digit): &(&&str, Digit)| !spot.starts_with(digit.symbol()) && !BLANKS.contains(spot);
    if let Some((spot, digit)) = spots.iter().zip((0..9).cycle().map(Digit::at)).find(is_misplaced) {
        let cause = |text| {
            complain!(
                "among the {count} marks of a 9x9, {digit} or a dot belongs here, not {text}",
                count = LENGTH,
                digit,
                text
            )
        };
        return Err(ReadError { column: span.part(spot).column, ..ReadError::quoting(span.line, spot, cause) });
    }
    let marks = |cell: &[&str]| cell.concat().replace(|sign| BLANKS.contains(sign), "");
    Ok(spots.chunks(9).map(|cell| CellText::of_marks(marks(cell), span.line)).collect())
}
