//! Cells that come with their addresses, in any order, put into reading order.

use std::collections::BTreeMap;

use super::alphabet;
use super::splits::CellText;
use super::types::{GridResult, ReadError};
use crate::grid::{Names, Numbering, Shape};
use crate::language::complain;

/// A row and a column, counted from 0 or from 1.
pub(super) type RowAndColumn = (usize, usize);

/// The row and column in `A1`, `r1c1` or `0 0`. A letter is a row, and A is 1.
pub(super) fn of_name(name: &str) -> Option<RowAndColumn> {
    let name = name.to_lowercase();
    let number = |text: &str| text.parse::<u8>().ok().map(usize::from);
    if let Some((row, column)) = name.split_once(' ').or_else(|| name.strip_prefix('r')?.split_once('c')) {
        return number(row).zip(number(column));
    }
    let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
    Some((usize::from(letter - b'a') + 1, number(&name[1..])?))
}

/// The addresses of so many cells that are numbered in reading order, from 0 or from 1.
pub(super) fn of_numbers(numbers: &[usize]) -> Option<Vec<RowAndColumn>> {
    let size = Shape::with_cells(numbers.len())?.size;
    let first = *numbers.iter().min().filter(|&&first| first <= 1)?;
    let address =
        |number: &usize| Some(number - first).filter(|&at| at < numbers.len()).map(|at| (at / size, at % size));
    numbers.iter().map(address).collect()
}

/// `None` if the addresses fit no size.
pub(super) fn grid(entries: Vec<(RowAndColumn, CellText)>, line: usize, numbering: Numbering) -> Option<GridResult> {
    let first_row = entries.iter().map(|((row, _), _)| *row).min()?.min(1);
    let first_column = entries.iter().map(|((_, column), _)| *column).min()?.min(1);
    let last_column = entries.iter().map(|((_, column), _)| column - first_column).max()?;
    // Rows that are lettered may leave out I, which looks like 1. They then run one further than the columns.
    let has_row = |wanted: usize| entries.iter().any(|((row, _), _)| *row == wanted);
    let skips_i = !has_row(9) && has_row(last_column + 2);
    let index = |row: usize| row - first_row - usize::from(skips_i && row > 9);
    let count = entries.len();
    let cells: BTreeMap<RowAndColumn, CellText> =
        entries.into_iter().map(|((row, column), word)| ((index(row), column - first_column), word)).collect();
    let extent = cells.keys().map(|&(row, column)| row.max(column) + 1).max()?;
    let shape = Shape::SIZES.into_iter().find(|&size| size >= extent).and_then(Shape::of)?;
    let refusal = |cause: String| Err(ReadError::new(line, cause));
    Some(match shape.cells().find(|&cell| !cells.contains_key(&(shape.row(cell), shape.column(cell)))) {
        Some(cell) => refusal(complain!(
            "this list of {count} cells lacks {cell}; give every cell, with 0 for an open one",
            count,
            cell = Names::new(shape, numbering).cell(cell)
        )),
        None if count > cells.len() => refusal(complain!("this list of {count} cells has one of them twice", count)),
        None => alphabet::puzzle(&cells.into_values().collect::<Vec<_>>(), shape, numbering),
    })
}
