//! Cages from what a format says of each cell.

use crate::grid::{Cages, Cell, Names, Puzzle, Shape, WrittenCage};
use crate::language::complain;

/// Returns the empty killer that has these cages.
pub(super) fn killer(cages: Vec<WrittenCage>, names: Names) -> Result<Puzzle, String> {
    Ok(Puzzle::empty(names.shape).with_cages(Cages::new(cages, names).map_err(|bad| bad.cause)?))
}

/// Cuts a grid into pieces, in which `are_joined` leads from neighbour to neighbour. It is given the earlier cell first.
pub(in crate::read) fn pieces(shape: &Shape, are_joined: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut is_reached = vec![false; shape.cell_count()];
    let mut pieces = Vec::new();
    for first in shape.cells() {
        let (mut piece, mut waiting) = (Vec::new(), vec![first]);
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[cell.index()], true) {
                piece.push(cell);
                waiting.extend(shape.neighbours(cell).filter(|&other| are_joined(cell.min(other), cell.max(other))));
            }
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
    }
    pieces
}

/// Makes a cage of each piece. `clues` has a number for each cell, which is 0 for all of a cage's cells but one.
pub(in crate::read) fn with_clues(pieces: Vec<Vec<Cell>>, clues: &[usize], names: Names) -> Result<Cages, String> {
    let with_its_sum = |cells: Vec<Cell>| {
        let sums: Vec<usize> = cells.iter().map(|cell| clues[cell.index()]).filter(|&clue| clue > 0).collect();
        match sums[..] {
            [sum] => Ok((sum, cells)),
            [] => Err(complain!("the cage at {cell} has no sum", cell = names.cell(cells[0]))),
            [one, other, ..] => Err(complain!(
                "the cage at {cell} has two sums, {one} and {other}",
                one,
                other,
                cell = names.cell(cells[0])
            )),
        }
    };
    Ok(killer(pieces.into_iter().map(with_its_sum).collect::<Result<_, _>>()?, names)?.cages)
}
