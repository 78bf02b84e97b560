//! A 4x4 on each line. Only the lines around one can tell it from a row of a 16x16.

use crate::language::complaint;
use crate::read::classify::is_symbol;
use crate::read::counts;
use crate::read::line::{Line, LineKind};
use crate::read::splits::{CellText, Split};
use crate::read::types::{FoundGrid, Match, Offer, ReadError};

/// The cells of a 4x4, and the rows of a 16x16.
const SIXTEEN: usize = 16;

pub(super) fn try_read(offer: Offer<'_>) -> Option<Match> {
    let puzzles: Vec<Vec<CellText>> = offer.lines.iter().map_while(cells).take(SIXTEEN).collect();
    puzzles.first()?;
    let read = |cells: &Vec<CellText>| counts::of_cells(cells[0].line, cells, offer.numbering);
    // A 16x16 may have a rule or an empty line under each row.
    let coming = offer.lines.iter().take(2 * SIXTEEN).take_while(|line| line.kind() != LineKind::Prose);
    let rows: Vec<&Line> = coming.filter(|line| line.text.contains(char::is_alphanumeric)).take(SIXTEEN).collect();
    if rows.iter().filter(|line| !is_low(line) && sixteen_cells(line).is_some()).count() * 2 > rows.len() {
        return None;
    }
    let is_large = |find: FoundGrid| find.puzzle.clash().is_none();
    if puzzles.len() == SIXTEEN && read(&puzzles.concat()).is_ok_and(is_large) {
        let cause = complaint(
            "these 16 lines may be one 16x16 grid or sixteen 4x4 puzzles; write the 16x16 on one line, \
                     or each 4x4 as four rows",
        );
        // Without any digit they are an empty 16x16.
        return (!rows.is_empty()).then(|| Match::new(SIXTEEN, [Err(ReadError::new(offer.first().line, cause))]));
    }
    Some(Match::new(puzzles.len(), puzzles.iter().map(read)))
}

/// Whether it has no digit of a larger grid.
pub(super) fn is_low(line: &Line) -> bool {
    line.row()
        .is_some_and(|row| !row.text.contains(|sign: char| matches!(sign.to_ascii_uppercase(), '5'..='9' | 'A'..='P')))
}

fn sixteen_cells(line: &Line) -> Option<Vec<CellText>> {
    let row = line.row()?;
    [Split::Fields, Split::Words, Split::Symbols]
        .into_iter()
        .map(|split| split.apply(row))
        .find(|cells| cells.len() == SIXTEEN)
}

/// Its cells, if the line could be a 4x4.
pub(super) fn cells(line: &Line) -> Option<Vec<CellText>> {
    let row = line.row().filter(|_| is_low(line))?;
    let symbols: String = row.text.matches(is_symbol).collect();
    // Four cells with every mark are a row, and so is a line within a frame.
    let is_row = symbols == "1234".repeat(4) || row.text.trim_start().starts_with('|');
    sixteen_cells(line).filter(|_| !is_row && symbols.contains(['.', '0', '1', '2', '3', '4']))
}
