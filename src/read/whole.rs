//! A whole puzzle on one line, alone or among other things.

use super::exports::{library, sukaku};
use super::miscount::miscount;
use super::spread::spread;
use super::symbols::puzzle;
use super::tidy::{BLANKS, Line, has_digit, is_gridlike, quote};
use super::word::{Cut, is_symbol};
use super::{Found, ReadError, Reading, plain};
use crate::grid::Shape;

/// More cells than any row has, even a faulty one.
pub(super) const BEYOND_A_ROW: usize = 30;

/// Longer than any one puzzle, were it 25x25 with every mark.
const LONGEST_BYTES: usize = 1 << 16;

/// The puzzles on this line, good or bad. There are none in a row, a title or a rule.
pub(super) fn read(line: &Line, reading: Reading) -> Vec<Found> {
    if let Some(found) = library(line, reading) {
        return vec![found];
    }
    let found = strings(line, reading);
    if found.iter().any(Result::is_ok) || line.text.len() > LONGEST_BYTES {
        return found;
    }
    match spread(line, reading) {
        Some(spread) if spread.is_ok() || found.is_empty() => vec![spread],
        _ => found,
    }
}

/// Puzzles written without a break, beside ratings, names or the rest of an address.
fn strings(line: &Line, reading: Reading) -> Vec<Found> {
    let is_address = line.text.contains("://") || line.text.contains("www.");
    let is_break = |sign: char| !(is_symbol(sign) || sign == '+') || "=#".contains(sign) || (is_address && sign == '?');
    let long: Vec<&str> = line.text.split(is_break).filter(|part| part.len() >= 16).map(without_punctuation).collect();
    // Alone on its line, a 4x4 may be a row of a 16x16, which only the lines around it can tell.
    let is_titled = |part: &str| long.len() <= 2 && part.len() + 3 < line.text.trim().len();
    let mut parts: Vec<&str> =
        long.iter().copied().filter(|part| is_string(part) || (is_small(part) && is_titled(part))).collect();
    // A full grid beside a puzzle is its solution.
    let is_open = |part: &&str| part.contains(|sign| BLANKS.contains(sign));
    if parts.iter().any(is_open) {
        parts.retain(is_open);
    }
    // Each string costs as much as the line up to it, so columns are given up where there are many.
    let place = |part: &str| match parts.len() > 8 {
        true => Line { number: line.number, text: part.to_owned(), aligned: false },
        false => line.only(part),
    };
    let mut found: Vec<(usize, Found)> = parts.iter().map(|part| (part.len(), string(&place(part), reading))).collect();
    match found.iter().find(|(_, found)| found.is_ok()) {
        // A string of quite another length is an identifier.
        Some(&(length, _)) => found.retain(|(other, found)| found.is_ok() || other.abs_diff(length) <= 9),
        None => found.truncate(1),
    }
    let mut found: Vec<Found> = found.into_iter().map(|(_, found)| found).collect();
    if let Some(number) = line.text.split([' ', '\t', ';', ',', '"']).find(|part| is_exponential(part)) {
        found.retain(Result::is_ok);
        if found.is_empty() {
            found.push(Err(rounded(line, number)));
        }
    }
    found
}

/// A full stop, a question mark or stars around a string are no cells, if it marks its open cells otherwise.
fn without_punctuation(part: &str) -> &str {
    let is_whole = |cells: &str| Shape::with_cells(cells.len()).is_some();
    let bare = [(part.trim_end_matches('.'), '.'), (part.trim_end_matches('?'), '?'), (part.trim_matches('*'), '*')];
    let is_puzzle =
        |&(cells, sign): &(&str, char)| is_whole(cells) && !cells.contains(sign) && cells.contains(['0', '.']);
    bare.into_iter().find(is_puzzle).filter(|_| !is_whole(part)).map_or(part, |(cells, _)| cells)
}

/// Whether it is a 4x4 without a break.
pub(super) fn is_small(part: &str) -> bool {
    part.len() == 16 && part.chars().all(|sign| ".01234".contains(sign)) && has_digit(part)
}

fn is_string(part: &str) -> bool {
    let count = part.chars().count();
    if count < BEYOND_A_ROW {
        return false;
    }
    if !part.contains(char::is_alphanumeric) {
        return part.bytes().all(|byte| byte == b'.') && Shape::with_cells(count).is_some();
    }
    let letters = part.chars().filter(|sign| sign.is_alphabetic() && !"xXoO".contains(*sign)).count();
    // A checksum has letters all over, but is shorter than any grid that needs them.
    (letters * 8 <= count && (has_digit(part) || is_gridlike(part)))
        || (is_gridlike(part) && (count > 128 || part.contains("..")))
}

fn is_exponential(part: &str) -> bool {
    let Some((_, exponent)) = part.split_once(['e', 'E']) else { return false };
    let is_number = part.len() < BEYOND_A_ROW && part.parse::<f64>().is_ok() && part.contains(['.', '+']);
    is_number && exponent.parse().is_ok_and(|exponent: u32| exponent >= 12)
}

fn rounded(line: &Line, number: &str) -> ReadError {
    let cause = "looks like a puzzle that a spreadsheet has rounded to a number, and its digits are lost; \
                 format the column as text, or write dots for open cells, and enter it again";
    ReadError::new(line.number, format!("{} {cause}", quote(number)))
}

/// A line that has a character for each cell, or for each candidate.
pub(super) fn string(line: &Line, reading: Reading) -> Found {
    let symbols: String = line.text.chars().filter(|&sign| is_symbol(sign)).collect();
    let count = symbols.chars().count();
    // A spreadsheet keeps fifteen digits of a number, and pads them with zeros.
    let is_number = !symbols.starts_with('0') && symbols.bytes().all(|byte| byte.is_ascii_digit());
    if is_number && count > 64 && (12..=17).contains(&symbols.trim_end_matches('0').len()) {
        return Err(rounded(line, &symbols));
    }
    if let Some(puzzle) = plain::read_line(symbols.as_bytes()) {
        return Ok(puzzle);
    }
    if count == 729 {
        return sukaku(&Cut::Symbols.apply(line), reading);
    }
    let Some(shape) = Shape::with_cells(count) else { return Err(miscount(line.number, count, &symbols)) };
    puzzle(&Cut::Symbols.apply(line), shape, reading).map_err(|mut error| {
        if (6..9).contains(&shape.size) && symbols.contains('9') {
            let size = shape.size;
            error = miscount(line.number, count, &symbols);
            error.cause += &format!(" (it is no {size}x{size} grid, as it holds a 9)");
        } else if shape.size == 8 {
            error.cause += "; if a 9x9 is meant, this has 64 cells where 81 are needed";
        }
        error
    })
}
