//! A killer as `generate` prints it: any layout, the cages after `k~`, and any given digits after another `~`.

use crate::grid::{CageMap, Digit, Entry, Layout, Numbering, Puzzle};
use crate::language::complain;

pub(super) fn read(word: &str, numbering: Numbering) -> Option<Result<Puzzle, String>> {
    let (layout, map, cells) = CageMap::find(word.split([',', ';']).find(|field| field.contains("k~"))?)?;
    Some(whole(layout, map, cells, numbering))
}

fn whole(layout: &str, map: &str, cells: &str, numbering: Numbering) -> Result<Puzzle, String> {
    let CageMap { shape, cages } = CageMap::read(map, numbering)?;
    let entry = |sign: char| match Digit::from_symbol(sign).filter(|&digit| shape.digits().has(digit)) {
        None if sign == '.' || sign == '0' => Some(Entry::Blank),
        digit => digit.map(Entry::Digit),
    };
    let entries: Option<Vec<Entry>> = cells.chars().map(entry).collect();
    let puzzle = match entries {
        _ if cells.is_empty() => Puzzle::empty(shape),
        Some(entries) if entries.len() == shape.cell_count() => Puzzle::new(shape, entries),
        _ => {
            return Err(complain!(
                "after these cages there must be a digit or a dot for each of {cells} cells",
                cells = shape.cell_count()
            ));
        }
    };
    puzzle.with_cages(cages).of_shape(Layout::split_off(layout)?.0.on(shape)?)
}
