//! A table with a field for each cell: CSV with any delimiter, Markdown or LaTeX. An empty field is an open cell.

use std::ops::RangeInclusive;

use super::labelled::heading;
use crate::grid::Shape;
use crate::language::complaint;
use crate::read::alphabet;
use crate::read::classify::{exceeds, symbol_count};
use crate::read::counts::{self, NumberedRow};
use crate::read::grid_rows::{self, Row};
use crate::read::splits::{CellText, Split};
use crate::read::types::{Match, Offer, ReadError};

/// The rows of the largest grid. No more empty ones than that can belong to the grid below them.
const MOST_ROWS: usize = 25;

pub(super) fn try_read(offer: Offer<'_>) -> Option<Match> {
    let empty_rows =
        offer.lines.iter().take_while(|line| line.row().is_some_and(|row| symbol_count(row.text) == 0)).count();
    if empty_rows > MOST_ROWS {
        return Some(Match::new(empty_rows - MOST_ROWS, []));
    }
    grid_rows::try_read(offer, Split::Fields).or_else(|| within_margins(offer))
}

/// A table of Markdown that is one whole grid. Its rule shows where it starts, so the next may follow with no break.
pub(super) fn markdown(offer: Offer<'_>) -> Option<Match> {
    let is_rule = |at: usize| {
        let text = offer.lines.get(at).map_or("", |line| &line.text);
        text.contains('|') && text.contains('-') && text.trim_matches([' ', '|', ':', '-']).is_empty()
    };
    let head = is_rule(1).then(|| Split::Fields.apply(offer.first()))?;
    let body = (2..).zip(&offer.lines[2..]).take_while(|(at, line)| line.text.contains('|') && !is_rule(at + 1));
    let mut rows: Vec<NumberedRow> =
        body.take(MOST_ROWS + 1).map(|(_, line)| (line.number, Split::Fields.apply(line.span()))).collect();
    let lines = rows.len() + 2;
    // Markdown needs a head, which is either the first row, or is empty or has labels.
    if head.len() == rows.len() + 1 {
        rows.insert(0, (offer.first().line, head));
    } else if rows.is_empty() || !(head.iter().all(|cell| cell.text.is_empty()) || heading(offer.first()).is_some()) {
        return None;
    }
    let found = counts::of_rows(&rows, rows.len(), offer.numbering);
    Some(Match::new(lines, [found])).filter(Match::is_sound)
}

/// A grid on a spreadsheet that has empty rows or columns around it.
fn within_margins(offer: Offer<'_>) -> Option<Match> {
    let width = Split::Fields.apply(offer.lines[0].row()?).len();
    let mut rows: Vec<Row> = grid_rows::rows(offer.lines, Split::Fields, width)
        .take(if width < 4 { 0 } else { 2 * MOST_ROWS + 1 })
        .collect();
    let height = rows.iter().take_while(|row| row.cells.len() == width).count();
    if rows.first()?.end != 1 || rows.get(height).is_some_and(|row| row.is_near(width) && row.gap == 0) {
        return None;
    }
    rows.truncate(height);
    let top = rows.iter().position(|row| !row.is_hollow())?;
    // Under a line of `c1` to `c9`, an empty last row is no margin.
    let names_a_column =
        |cell: &CellText| cell.text.strip_prefix(['c', 'C']).is_some_and(|number| number.parse::<u8>().is_ok());
    if rows[top].cells.iter().all(names_a_column) {
        return None;
    }
    Shape::SIZES.into_iter().rev().filter(|&size| size <= width.min(height)).find_map(|size| {
        let end = height.min(top + size);
        let is_followed = rows.get(end).is_some_and(|row| !row.is_hollow() && row.gap < 2);
        let is_one_digit = |cell: &CellText| !cell.text.contains(' ') && !cell.is_run() && !exceeds(&cell.text, size);
        if is_followed || !rows[top..end].iter().flat_map(|row| &row.cells).all(is_one_digit) {
            return None;
        }
        let bottom = (top..end).rfind(|&at| !rows[at].is_hollow())?;
        let is_used = |&column: &usize| rows[top..end].iter().any(|row| !row.cells[column].text.is_empty());
        let (left, right) = ((0..width).find(is_used)?, (0..width).rfind(is_used)?);
        // What is filled in must span the grid one way, or its size would be a guess.
        if (bottom + 1 - top).max(right + 1 - left) != size {
            return None;
        }
        let (down, across) = (starts(top, bottom, size, height), starts(left, right, size, width));
        let (first_row, first_column) = (*down.start(), *across.start());
        if down.count() > 1 || across.count() > 1 {
            let cause = complaint(
                "an empty row or column at the edge may be a margin or part of this grid; \
                         delete the margins, or write 0 in the open cells",
            );
            return Some(Match::new(rows[end - 1].end, [Err(ReadError::new(rows[top].line.number, cause))]));
        }
        let rows = &rows[first_row..][..size];
        let cells: Vec<CellText> = rows.iter().flat_map(|row| row.cells[first_column..][..size].to_vec()).collect();
        Some(Match::new(rows.last()?.end, [alphabet::puzzle(&cells, Shape::of(size)?, offer.numbering)]))
    })
}

/// Where `size` lines out of `count` can start, if they are to cover `first` to `last`.
fn starts(first: usize, last: usize, size: usize, count: usize) -> RangeInclusive<usize> {
    (last + 1).saturating_sub(size)..=first.min(count - size)
}
