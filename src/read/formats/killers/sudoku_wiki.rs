//! A link to SudokuWiki's killer solver. After `bd=` come two strings with a comma between them, in one of two forms.
//!
//! - A colour for each cell, and then two figures for each cell: the sum of its cage, or `00`.
//! - Two base-32 figures for each cell in both. In the first they are eight times the sum, plus the colour. In the second
//!   they have a bit for each candidate, from 2 for a 1 up.
//!
//! Either way, neighbours of one colour are in one cage.

use percent_encoding::percent_decode_str;

use super::pieces::{pieces, with_clues};
use crate::grid::{Digits, Entry, Names, Numbering, Puzzle, Shape};
use crate::language::complain;

pub(super) fn read(word: &str, numbering: Numbering) -> Option<Result<Puzzle, String>> {
    let (page, query) = word.split_once("bd=")?;
    let page = page.to_lowercase();
    let board = percent_decode_str(query.split(['&', '#']).next()?).decode_utf8_lossy();
    // Its other solvers take the same strings, for puzzles with other rules.
    match ["killerjigsaw", "kenken", "kendoku"].into_iter().find(|name| page.contains(name)) {
        Some(name) => {
            Some(Err(complain!("this link is to SudokuWiki's {name} solver, whose strings are not read here", name)))
        }
        None if page.contains("killer") => {
            Some(whole(board.trim_end_matches('.'), Names::new(Shape::of(9)?, numbering)))
        }
        None => None,
    }
}

fn whole(board: &str, names: Names) -> Result<Puzzle, String> {
    let (shape, count) = (names.shape, names.shape.cell_count());
    let damaged = || {
        complain!("this SudokuWiki link is cut short or damaged: it needs 81 or 162 characters, a comma, and 162 more")
    };
    // It reads a number of so many figures for each cell.
    let numbers = |text: &str, figures: usize, base: u32| -> Option<Vec<usize>> {
        let number = |at: usize| usize::from_str_radix(text.get(at * figures..(at + 1) * figures)?, base).ok();
        (0..count).map(number).collect::<Option<_>>().filter(|_| text.len() == count * figures)
    };
    let (first, second) = board.split_once(',').ok_or_else(damaged)?;
    let (colours, clues, puzzle): (Vec<usize>, Vec<usize>, Puzzle) = match numbers(first, 1, 36) {
        Some(colours) => (colours, numbers(second, 2, 10).ok_or_else(damaged)?, Puzzle::empty(shape)),
        None => {
            let (packed, marks) = numbers(first, 2, 32).zip(numbers(second, 2, 32)).ok_or_else(damaged)?;
            let (colours, clues) = packed.iter().map(|both| (both % 8, both / 8)).unzip();
            (colours, clues, Puzzle::new(shape, marks.into_iter().map(|bits| entry(bits, shape)).collect()))
        }
    };
    let pieces = pieces(shape, |one, other| colours[one.index()] == colours[other.index()]);
    Ok(puzzle.with_cages(with_clues(pieces, &clues, names)?))
}

fn entry(bits: usize, shape: &Shape) -> Entry {
    let marks = Digits::from_bits(bits as u32 >> 1);
    match marks.only() {
        Some(digit) => Entry::Digit(digit),
        None if marks.is_empty() || marks == shape.digits() => Entry::Blank,
        None => Entry::Marks(marks),
    }
}
