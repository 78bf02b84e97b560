//! The string of the killer forums, first used by Perfect Sudoku: `3x3::k:`, or `3x3:d:k:` with diagonals.
//!
//! A number and a colon follow for each cell. The number is 256 times the sum of the cell's cage, plus a number that is
//! the same within a cage. A sum of 0 stands for no cage.

use super::pieces::killer;
use crate::grid::{Diagonals, Layout, Names, Numbering, Puzzle, Shape, WrittenCage};
use crate::language::complain;

pub(super) fn read(word: &str, numbering: Numbering) -> Option<Result<Puzzle, String>> {
    let (rules, codes) = word[word.find("3x3:")? + "3x3:".len()..].split_once(":k:")?;
    Some(whole(rules, codes, Names::new(Shape::of(9)?, numbering)))
}

fn whole(rules: &str, codes: &str, names: Names) -> Result<Puzzle, String> {
    if let Some(unknown) = rules.chars().find(|&rule| rule != 'd') {
        return Err(complain!(
            "this killer has a rule `{rule}` that is not known here; only `d`, for diagonals, is",
            rule = unknown.escape_debug()
        ));
    }
    let codes: Vec<&str> = codes.trim_end_matches([':', ',', '.', ';']).split(':').collect();
    if codes.len() != names.shape.cell_count() {
        return Err(complain!("a `3x3::k:` killer has 81 numbers, but this one has {count}", count = codes.len()));
    }
    let mut by_number: Vec<WrittenCage> = vec![(0, Vec::new()); 256];
    for (cell, code) in names.shape.cells().zip(codes) {
        let code: u16 = code.parse().map_err(|_| {
            complain!("in this killer, the code of {cell} is no number below 65536", cell = names.cell(cell))
        })?;
        let [sum, number] = code.to_be_bytes().map(usize::from);
        match &mut by_number[number] {
            _ if sum == 0 => {}
            (known, cells) if cells.is_empty() || *known == sum => {
                *known = sum;
                cells.push(cell);
            }
            (known, cells) => {
                let (first, cell) = (names.cell(cells[0]), names.cell(cell));
                return Err(complain!(
                    "the cage at {first} has the sum {known} there, but {sum} at {cell}",
                    first,
                    known,
                    sum,
                    cell
                ));
            }
        }
    }
    by_number.retain(|(_, cells)| !cells.is_empty());
    killer(by_number, names)?.of_shape(Layout::new(None, Diagonals::present_if(!rules.is_empty())).on(names.shape)?)
}
