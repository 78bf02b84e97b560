//! Counts cells and rows, and makes a grid of them if they come out right. Errors say what was seen, and guess no cause.

use std::cmp::Reverse;

use super::alphabet;
use super::classify::{BEYOND_A_ROW, exceeds};
use super::line::Span;
use super::splits::{CellText, Split};
use super::types::{GridResult, ReadError};
use crate::grid::{Numbering, Shape};
use crate::language::{complain, complaint};

/// The number of a line, and the cells of a row that is on it.
pub(super) type NumberedRow = (usize, Vec<CellText>);

/// The grid that has these cells.
pub(super) fn of_cells(line: usize, cells: &[CellText], numbering: Numbering) -> GridResult {
    let text = || cells.iter().map(|cell| cell.text.as_str()).collect::<String>();
    let shape = Shape::with_cells(cells.len()).ok_or_else(|| miscount(line, cells.len(), &text()))?;
    alphabet::puzzle(cells, shape, numbering)
}

/// The grid that has these rows, of which there is at least one.
pub(super) fn of_rows(rows: &[NumberedRow], width: usize, numbering: Numbering) -> GridResult {
    alphabet::puzzle(&joined(rows), shape_of(rows, width, numbering)?, numbering)
}

pub(super) fn joined(rows: &[NumberedRow]) -> Vec<CellText> {
    rows.iter().flat_map(|(_, cells)| cells.clone()).collect()
}

pub(super) fn shape_of(rows: &[NumberedRow], width: usize, numbering: Numbering) -> Result<&'static Shape, ReadError> {
    if let Some((row, (line, cells))) = rows.iter().enumerate().find(|(_, (_, cells))| cells.len() != width) {
        let (row, count) = (row + numbering.first(), cells.len());
        return Err(ReadError::new(
            *line,
            complain!("row {row} has {count|1:# cell|# cells}, but most rows have {width}", row, count, width),
        ));
    }
    let need = match Shape::of(width) {
        Some(shape) if rows.len() == width => return Ok(shape),
        Some(_) => complain!("a grid of {width}x{width} has {width} rows", width),
        None => complain!("a grid has 4, 6, 8, 9, 12, 16 or 25 rows, and as many cells in each"),
    };
    Err(ReadError::new(
        rows[0].0,
        complain!("this has {count} rows of {width} cells, but {need}", width, need, count = rows.len()),
    ))
}

/// Whether most rows are as wide as there are rows. Then a short one and a long one must not cancel out.
pub(super) fn is_nearly_square(rows: &[NumberedRow]) -> bool {
    rows.iter().filter(|(_, cells)| cells.len() == rows.len()).count() * 2 > rows.len()
}

pub(super) fn split_all(rows: &[Span<'_>], split: Split) -> Vec<NumberedRow> {
    rows.iter().map(|&row| (row.line, split.apply(row))).collect()
}

/// The split that gives most of the rows one width, if it does so for two or more, and that width.
pub(super) fn vote(rows: &[Span<'_>], splits: impl Iterator<Item = Split>) -> Option<(Split, usize)> {
    let tallies = splits.flat_map(|split| {
        let widths: Vec<usize> = rows.iter().map(|&row| split.apply(row).len()).collect();
        let votes = |width: usize| widths.iter().filter(|&&other| other == width).count();
        widths.iter().map(|&width| (votes(width), split, width)).collect::<Vec<_>>()
    });
    let possible = tallies.filter(|&(votes, _, width)| votes > 1 && (4..BEYOND_A_ROW).contains(&width));
    // On a tie, a square is likelier. A frame can be split in ways that nothing bears out, so written cells count for more.
    let rank = |&(votes, split, width): &(usize, Split, usize)| {
        (Reverse(votes), width.abs_diff(rows.len()) > 1, matches!(split, Split::Slots(_)), Reverse(width))
    };
    possible.min_by_key(rank).map(|(_, split, width)| (split, width))
}

/// Holds `count` cells against the nearest grid that has room for the digits in `text`.
pub(super) fn miscount(line: usize, count: usize, text: &str) -> ReadError {
    let sizes = Shape::SIZES.into_iter().filter(|&size| !exceeds(text, size));
    let size = sizes.min_by_key(|size| (size * size).abs_diff(count)).unwrap_or(9);
    let cause = match size * size {
        needed if needed == count => {
            complain!("this has {count} signs, but they are not laid out as a grid's cells", count)
        }
        needed => complain!(
            "this has {count|1:# cell|# cells}, but a grid of {size}x{size} has {needed}",
            count,
            size,
            needed
        ),
    };
    let has_gaps = text.trim().contains("  ") && !text.contains(['.', '0']);
    let advice =
        if has_gaps { complaint("; outside a frame a space is no cell, so write a dot for each open one") } else { "" };
    ReadError::new(line, cause + advice)
}

pub(super) fn rounded(number: Span<'_>) -> ReadError {
    ReadError::quoting(number.line, number.text, |number| {
        complain!(
            "{number} is a rounded number, such as a spreadsheet makes of a puzzle; format the column as text, or write dots for open cells, and enter it again",
            number
        )
    })
}
