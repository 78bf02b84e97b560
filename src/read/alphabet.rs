//! Turns the text of each cell into a puzzle. It works out which alphabet they are in, and names any that is wrong.

use std::fmt::Display;

use super::classify::BLANKS;
use super::splits::{Brackets, CellText};
use super::types::{FoundGrid, GridResult, ReadError};
use crate::grid::{Cell, Digit, Digits, Entry, Names, Numbering, Puzzle, Shape};
use crate::language::{complain, complaint};

/// How a grid spells its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Alphabet {
    /// `1` to `9`, then `A` to `P`.
    Standard,
    /// `0` to `F`.
    FromZero,
    /// `A` is 1.
    Letters,
}

/// Whether `12` is twelve or two marks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DigitRuns {
    Numbers,
    Marks,
}

#[derive(Clone, Copy)]
struct Spelling {
    alphabet: Alphabet,
    runs: DigitRuns,
    /// Whether `{4}` is an open cell with one mark.
    open_braces: bool,
    /// Whether `-` is a cell without candidates.
    marked: bool,
    /// Whether the letter O serves for open cells.
    round_blanks: bool,
}

/// The puzzle that has these cells, in whichever alphabet they are.
pub(super) fn puzzle(words: &[CellText], shape: &'static Shape, numbering: Numbering) -> GridResult {
    spelled(words, shape, spelling(words, shape)?, numbering)
}

/// Reads a grid that pencilmark printed itself, whose spelling is known.
pub(super) fn own_puzzle(words: &[CellText], shape: &'static Shape, numbering: Numbering) -> GridResult {
    let alphabet = Alphabet::Standard;
    let spelling = Spelling { alphabet, runs: DigitRuns::Marks, open_braces: true, marked: true, round_blanks: false };
    spelled(words, shape, spelling, numbering)
}

fn is_blank(text: &str, size: usize) -> bool {
    // Only numbers of two digits call for blanks as wide as they are.
    text.chars().all(|sign| BLANKS.contains(sign)) && text.len() <= if size > 9 { 2 } else { 1 }
}

fn spelling(words: &[CellText], shape: &'static Shape) -> Result<Spelling, ReadError> {
    let size = shape.size;
    let filled = || words.iter().filter(|word| !is_blank(&word.text, size));
    let signs = || filled().flat_map(|word| word.text.chars());
    let has_letters = signs().any(|sign| sign.is_ascii_alphabetic());
    let has_sets = filled().any(|word| word.text.contains(' '));
    let longer = filled().filter(|word| word.text.len() > 2).count();
    let only_numbers = filled().any(|word| ["10", "11"].contains(&word.text.as_str()));
    let numbers = size > 9 && (has_sets || (only_numbers && longer < size) || (!has_letters && longer == 0));
    let open_braces = words.iter().any(|word| word.brackets == Brackets::None && word.text.len() > 1)
        || filled().any(|word| word.brackets == Brackets::None) && !has_sets;
    let marked = has_sets
        || filled().any(|word| {
            (!numbers && word.text.chars().count() > 1) || (open_braces && word.brackets == Brackets::Braces)
        });
    let blanks = words.len() - filled().count();
    let rounds = filled().filter(|word| word.text.eq_ignore_ascii_case("o")).count();
    let round_blanks = size <= 9 && blanks == 0 && rounds >= size;
    let runs = if numbers { DigitRuns::Numbers } else { DigitRuns::Marks };
    let alphabet = if round_blanks { Alphabet::Standard } else { alphabet(words, shape, runs)? };
    Ok(Spelling { alphabet, runs, open_braces, marked, round_blanks })
}

fn alphabet(words: &[CellText], shape: &'static Shape, runs: DigitRuns) -> Result<Alphabet, ReadError> {
    let size = shape.size;
    let filled = || words.iter().filter(|word| !is_blank(&word.text, size));
    let all = || filled().flat_map(|word| values(&word.text, runs)).flatten();
    let Some(highest) = all().max() else { return Ok(Alphabet::Standard) };
    let top = Digit::at(size - 1);
    let doubt = |cause: String| Err(ReadError::new(words[0].line, cause));
    if !filled().any(|word| word.text.contains(|sign: char| sign.is_ascii_digit())) {
        return match highest > size {
            true => Ok(Alphabet::Letters),
            false => doubt(complain!(
                "this grid has letters only, so A may be the digit 1 or the digit 10; \
                 write its digits as the numbers 1 to {size} to say which",
                size
            )),
        };
    }
    let is_zero = |cell: &Cell| ["0", "00"].contains(&words[cell.index()].text.as_str());
    let zeros: Vec<Cell> = shape.cells().filter(is_zero).collect();
    if zeros.is_empty() {
        return Ok(Alphabet::Standard);
    }
    let other_blanks = zeros.len() + filled().count() < words.len();
    let repeats = zeros.len() > size
        || zeros.iter().any(|&one| zeros.iter().any(|&other| other != one && shape.shared_house(one, other).is_some()));
    match (size > 9, other_blanks) {
        (true, true) if highest < size && zeros.len() <= size => Ok(Alphabet::FromZero),
        _ if repeats => Ok(Alphabet::Standard),
        (true, true) => doubt(complain!(
            "this grid has both 0 and {top} beside its blanks, so it may count from 0 or from 1; \
             write `.` for every open cell and keep to one alphabet",
            top
        )),
        (true, false) | (false, true) if highest < size => doubt(complain!(
            "this grid has no {top}, so 0 may be an open cell or its lowest digit; \
             write `.` for every open cell, and the digits as 1 to {top}",
            top
        )),
        _ => Ok(Alphabet::Standard),
    }
}

/// The number of each digit in a word, with A as 10.
fn values(text: &str, runs: DigitRuns) -> Vec<Option<usize>> {
    let symbol = |sign: char| sign.to_digit(36).map(|value| value as usize);
    let member = |member: &str| match member.parse() {
        Ok(number) if runs == DigitRuns::Numbers => vec![Some(number)],
        _ => member.chars().map(symbol).collect(),
    };
    text.split(' ').flat_map(member).collect()
}

impl Spelling {
    /// `None` if the word is no cell of a grid of this size.
    fn entry(self, word: &CellText, size: usize) -> Option<Entry> {
        let text = word.text.as_str();
        let is_digit = match self.alphabet {
            Alphabet::Standard => false,
            Alphabet::FromZero => text.starts_with('0'),
            Alphabet::Letters => size == 25 && text.eq_ignore_ascii_case("x"),
        };
        if text == "-" && self.marked {
            return Some(Entry::Marks(Digits::NONE));
        }
        if (is_blank(text, size) && !is_digit) || (self.round_blanks && text.eq_ignore_ascii_case("o")) {
            return Some(Entry::Blank);
        }
        let mut marks = Digits::NONE;
        for value in values(text, self.runs) {
            let number = match self.alphabet {
                Alphabet::Standard => value?,
                Alphabet::FromZero => value?.checked_add(1)?,
                Alphabet::Letters => value?.checked_sub(9)?,
            };
            marks.insert(Digit::new(number).filter(|&digit| number <= size && !marks.has(digit))?);
        }
        let is_open = self.open_braces && word.brackets == Brackets::Braces;
        Some(marks.only().filter(|_| !is_open).map_or(Entry::Marks(marks), Entry::Digit))
    }

    fn fault(self, word: &CellText, cell: impl Display, size: usize) -> ReadError {
        let text = word.text.as_str();
        let numbers = self.runs == DigitRuns::Numbers;
        let digits = match self.alphabet {
            Alphabet::Standard if numbers || size <= 9 => complain!("1 to {size}", size),
            Alphabet::Standard => complain!("1 to 9 and A to {last}", last = Digit::at(size - 1)),
            Alphabet::FromZero if numbers => complain!("0 to {last}", last = size - 1),
            Alphabet::FromZero => complain!("0 to {last}", last = Digit::at(size - 2)),
            Alphabet::Letters => complain!("A to {last}", last = char::from(b'@' + size as u8)),
        };
        let are_marks = text.len() > 1 && !numbers && text.bytes().all(|byte| byte.is_ascii_digit());
        let once = if are_marks { complaint(", each at most once among a cell's marks") } else { "" };
        let cause = |quoted| match text.eq_ignore_ascii_case("o") && self.alphabet != Alphabet::Letters {
            true => {
                complain!("{cell} holds the letter {text}; for an open cell write the digit 0 or a dot", cell, text)
            }
            false => complain!(
                "{cell} holds {quoted}, but the digits of this {size}x{size} grid are {digits}{once}",
                cell,
                quoted,
                size,
                digits,
                once
            ),
        };
        ReadError { column: word.column, ..ReadError::quoting(word.line, text, cause) }
    }
}

fn spelled(words: &[CellText], shape: &'static Shape, spelling: Spelling, numbering: Numbering) -> GridResult {
    let names = Names::new(shape, numbering);
    let entry = |(cell, word): (Cell, &CellText)| {
        spelling.entry(word, shape.size).ok_or_else(|| spelling.fault(word, names.cell(cell), shape.size))
    };
    let puzzle = Puzzle::new(shape, shape.cells().zip(words).map(entry).collect::<Result<_, _>>()?);
    Ok(FoundGrid { words: words.to_vec(), ..FoundGrid::new(puzzle, words[0].line) })
}
