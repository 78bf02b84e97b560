//! A position as HoDoKu or SudoCue copies it. It is read as it stood before any step that it shows.

use super::one_line::of_symbols;
use crate::grid::Digit;
use crate::language::complain;
use crate::read::classify::{BEYOND_A_ROW, is_cells};
use crate::read::grid_rows;
use crate::read::line::Span;
use crate::read::splits::{CellText, Split};
use crate::read::types::{Match, Offer, ReadError};

/// `grid:removed candidates`, or the library's `:technique:digits:grid:removed candidates:...`. The other marks go
/// without saying.
pub(super) fn position(offer: Offer<'_>) -> Option<Match> {
    let line = offer.first();
    let fields: Vec<&str> = line.text.trim().splitn(6, ':').collect();
    let is_removal = |text: &str| text.len() == 3 && text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let (cells, removals) = match fields[..] {
        ["", technique, _, cells, ref rest @ ..] if technique.starts_with(char::is_numeric) => (cells, rest.first()),
        [cells, ref list, ..] if list.split(' ').any(is_removal) && is_cells(cells) => (cells, Some(list)),
        _ => return None,
    };
    let found = of_symbols(line.part(Some(cells).filter(|cells| cells.len() >= BEYOND_A_ROW)?), offer.numbering);
    let found = found.and_then(|mut find| {
        let shape = find.puzzle.shape;
        let part = |sign| Digit::from_symbol(sign).filter(|part| part.index() < shape.size);
        let candidate = |text: &str| match text.chars().map(part).collect::<Vec<_>>()[..] {
            [Some(digit), Some(row), Some(column)] => Ok(shape.cell(row.index(), column.index()).with(digit)),
            _ => Err(ReadError::quoting(line.line, text, |text| {
                complain!("{text} is no removed candidate: digit, row, column", text)
            })),
        };
        let removed = removals.unwrap_or(&"").split_whitespace().map(candidate).collect::<Result<Vec<_>, _>>()?;
        find.puzzle.mark_all_but(&removed);
        Ok(find)
    });
    Some(Match::new(1, [found]))
}

/// A 9x9 of marks. A sign or a set's letter leads each cell of a step, a dash each candidate that the step removes, and
/// `u` each digit that the player wrote.
pub(super) fn signed_marks(offer: Offer<'_>) -> Option<Match> {
    grid_rows::try_read(offer, Split::By(unsigned_cells))
}

fn unsigned_cells(row: Span<'_>) -> Vec<CellText> {
    let unmarked = |cell: CellText| {
        let marks = cell.text.strip_prefix(|letter| matches!(letter, 'A'..='F' | 'u')).unwrap_or(&cell.text);
        let is_marks = marks.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'-'));
        (is_marks && marks.ends_with(|last| last != '-'))
            .then(|| marks.replace('-', ""))
            .map(|text| CellText { text, ..cell })
    };
    let cells: Option<Vec<CellText>> = Split::Words.apply(row).into_iter().map(unmarked).collect();
    cells.filter(|cells| cells.len() == 9).unwrap_or_default()
}
