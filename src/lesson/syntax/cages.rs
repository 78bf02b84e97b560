//! Reading and writing the key `cages`.

use super::node::Parsed;
use super::words;
use crate::grid::{Cages, Names, Numbering, Puzzle, WrittenCage};
use crate::language::{complain, complaint};
use crate::lesson::yaml::{Node, Value};

/// Gives a puzzle the cages of the key, if that is there.
pub(crate) fn add(puzzle: Puzzle, key: Option<&Node>, numbering: Numbering) -> Parsed<Puzzle> {
    let Some(key) = key.filter(|key| !key.is_null()) else { return Ok(puzzle) };
    if !puzzle.cages.is_empty() {
        return Err(key.fault(complaint("the puzzle has cages of its own already; give them in one place")));
    }
    let (items, names) = (key.items(), Names::new(puzzle.shape, numbering));
    let written = items.iter().map(|item| cage(item, names)).collect::<Parsed<_>>()?;
    puzzle.with_written_cages(written, numbering).map_err(|bad| items[bad.at].fault(bad.cause))
}

fn cage(node: &Node, names: Names) -> Parsed<WrittenCage> {
    let form = complaint("a cage is written `{sum: 3, cells: [r1c1, r1c2]}`");
    if !matches!(node.value, Value::Map(_)) {
        return Err(node.fault(form));
    }
    let [Some(sum), Some(listed)] = node.options(["sum", "cells"])? else { return Err(node.fault(form)) };
    let sum = sum.number(complaint("the sum of a cage"), 1..=usize::MAX)?;
    let mut cells = Vec::new();
    for item in listed.items() {
        for name in item.text(complaint("a cell, as in r1c3"))?.split([' ', ',']).filter(|name| !name.is_empty()) {
            cells.push(
                words::cell(name, names)
                    .map_err(|cause| item.fault(complain!("in the {sum} cage, {cause}", sum, cause)))?,
            );
        }
    }
    Ok((sum, cells))
}

/// Writes each cage as a map on one line.
pub(crate) fn write(cages: &Cages, names: Names) -> Vec<String> {
    cages.named(names).map(|(sum, cells)| format!("{{sum: {sum}, cells: [{}]}}", cells.join(", "))).collect()
}
