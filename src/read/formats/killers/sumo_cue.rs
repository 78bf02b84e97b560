//! SumoCue's string: `SumoCueV1`, a `D` for diagonals, and an entry for each cell.
//!
//! An entry is `=` and a sum where a cage starts, or else `+` and the index of the cell where its cage does. A sum of 0
//! stands for no cage. In a jigsaw, `J` and the number of its box follow each entry.

use super::pieces::killer;
use crate::grid::{Boxes, Diagonals, Digit, Entry, Layout, Names, Numbering, Puzzle, Shape, WrittenCage};
use crate::language::complain;

const NAME: &str = "SumoCueV1";

pub(super) fn read(word: &str, numbering: Numbering) -> Option<Result<Puzzle, String>> {
    let rest = &word[word.find(NAME)? + NAME.len()..];
    let (rules, entries) = rest.split_at(rest.find('=')?);
    Some(whole(rules, entries.trim_end_matches([',', '.', ';']), Names::new(Shape::of(9)?, numbering)))
}

fn whole(rules: &str, text: &str, names: Names) -> Result<Puzzle, String> {
    let shape = names.shape;
    if let Some(unknown) = rules.chars().find(|&rule| rule != 'D') {
        return Err(complain!(
            "this SumoCue string has a rule `{rule}` that is not known here; only `D`, for diagonals, is",
            rule = unknown.escape_debug()
        ));
    }
    let entries: Vec<(&str, &str)> = text.matches(['=', '+']).zip(text.split(['=', '+']).skip(1)).collect();
    if entries.len() != shape.cell_count() {
        return Err(complain!("a SumoCue string has 81 entries, but this one has {count}", count = entries.len()));
    }
    // Each cage is kept at the index of its first cell.
    let mut cages: Vec<WrittenCage> = vec![(0, Vec::new()); shape.cell_count()];
    let mut boxes: Vec<u8> = Vec::new();
    for (cell, (sign, entry)) in shape.cells().zip(entries) {
        let damaged = || complain!("in this SumoCue string, the entry of {cell} is damaged", cell = names.cell(cell));
        let (number, square) = entry.split_once('J').map_or((entry, None), |(number, square)| (number, Some(square)));
        boxes.extend(square.map(str::parse::<u8>).transpose().map_err(|_| damaged())?);
        match (sign, number.parse().map_err(|_| damaged())?) {
            ("=", sum) => cages[cell.index()] = (sum, vec![cell]),
            (_, first) => cages.get_mut(first).filter(|(_, cells)| !cells.is_empty()).ok_or_else(damaged)?.1.push(cell),
        }
    }
    cages.retain(|&(sum, _)| sum > 0);
    let boxes = (!boxes.is_empty()).then(|| Boxes::labelled(&boxes)).transpose()?;
    let layout = Layout::new(boxes.as_ref(), Diagonals::present_if(!rules.is_empty()));
    as_givens_if_all_are_lone(killer(cages, names)?).of_shape(layout.on(shape)?)
}

/// The format has no givens, so a plain jigsaw has a cage of one cell for each.
fn as_givens_if_all_are_lone(killer: Puzzle) -> Puzzle {
    if killer.cages.written().any(|(_, cells)| cells.len() > 1) {
        return killer;
    }
    let entry = |cell| killer.cages.at(cell).and_then(|cage| Digit::new(cage.sum())).map_or(Entry::Blank, Entry::Digit);
    Puzzle::new(killer.shape, killer.shape.cells().map(entry).collect())
}
