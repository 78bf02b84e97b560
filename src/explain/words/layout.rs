//! What is said of a grid's houses and cages: their kinds, and how they differ from the usual rules.

use super::phrases::{and, joined, semicolons};
use crate::explain::prose::{Phrase, PhraseFn, Prose, fill, phrase, say};
use crate::grid::{Cage, Cell, Grid, Kind, Names};
use crate::language::Message;

/// Returns `row, column or box`, with `diagonal` if the grid has any.
pub(crate) fn any_house() -> impl Phrase + Clone {
    PhraseFn(|prose: &mut Prose| any_kind(prose.names.shape.has_diagonals().into(), WithCage::No).write(prose))
}

/// Returns `row, column or box`, with `diagonal` and `cage` if the grid has any.
pub(crate) fn any_region() -> impl Phrase + Clone {
    PhraseFn(|prose: &mut Prose| any_kind(prose.names.shape.has_diagonals().into(), prose.names.into()).write(prose))
}

/// Returns `row, column and box`, with `diagonal` and `cage` if the grid has any.
pub(crate) fn all_regions() -> impl Phrase + Clone {
    PhraseFn(|prose: &mut Prose| all_kinds(prose.names.shape.has_diagonals().into(), prose.names.into()).write(prose))
}

/// Returns `row, column or box`, with `diagonal` if the cell lies on one, and `cage` on a killer.
pub(crate) fn any_region_of(cell: Cell) -> impl Phrase + Clone {
    PhraseFn(move |prose: &mut Prose| {
        any_kind(prose.names.shape.extra_houses_of(cell).count(), prose.names.into()).write(prose)
    })
}

/// Returns `row, column and box`, with `diagonal` if the cell lies on one, and `cage` on a killer.
pub(crate) fn all_regions_of(cell: Cell) -> impl Phrase + Clone {
    PhraseFn(move |prose: &mut Prose| {
        all_kinds(prose.names.shape.extra_houses_of(cell).count(), prose.names.into()).write(prose)
    })
}

/// Returns what a cell shares with one of its peers: `row 3`, or else `its cage`.
pub(crate) fn shared_with(cell: Cell, peer: Cell) -> impl Phrase + Clone {
    PhraseFn(move |prose: &mut Prose| match prose.names.shape.shared_house(cell, peer) {
        Some(house) => house.write(prose),
        None => fill!(prose, "its cage"),
    })
}

enum WithCage {
    No,
    Yes,
}

impl From<Names> for WithCage {
    fn from(names: Names) -> Self {
        if names.has_cages { Self::Yes } else { Self::No }
    }
}

fn any_kind(diagonals: usize, cage: WithCage) -> Message {
    Message(match (diagonals, cage) {
        (0, WithCage::No) => "row, column or box",
        (0, WithCage::Yes) => "row, column, box or cage",
        (_, WithCage::No) => "row, column, box or diagonal",
        (_, WithCage::Yes) => "row, column, box, diagonal or cage",
    })
}

fn all_kinds(diagonals: usize, cage: WithCage) -> Message {
    Message(match (diagonals, cage) {
        (0, WithCage::No) => "row, column and box",
        (0, WithCage::Yes) => "row, column, box and cage",
        (1, WithCage::No) => "row, column, box and diagonal",
        (1, WithCage::Yes) => "row, column, box, diagonal and cage",
        (_, WithCage::No) => "row, column, box and diagonals",
        (_, WithCage::Yes) => "row, column, box, diagonals and cage",
    })
}

/// Says how the boxes are counted.
pub(super) fn numbering(prose: &mut Prose) {
    let first = prose.names.number(Kind::Box.house(0));
    if prose.names.shape.boxes.rectangle.is_some() {
        say!(prose, "Boxes are counted from {first}, left to right and then downwards.", first);
    } else {
        say!(
            prose,
            "Boxes are counted from {first}, in the order in which you meet them as you read along the rows.",
            first
        );
    }
}

/// Says how the rules differ from the usual ones, if they do.
pub(super) fn differences(prose: &mut Prose, grid: &Grid) {
    unusual_houses(prose);
    if grid.cages.is_empty() {
        return;
    }
    say!(
        prose,
        "It is a killer, with {cages|1:# cage|# cages}. The digits of a cage all differ, and add up to the small number \
         at its top left.",
        cages = grid.cages.all().len()
    );
    if grid.shape.size > 9 {
        say!(prose, "In a sum, A counts as 10, B as 11, and so on.");
    }
}

/// Names the cells of any cage that is not in one piece. Outlines alone would make two cages of it.
pub(super) fn scattered_cages(prose: &mut Prose, grid: &Grid) {
    for &cage in grid.cages.all().iter().filter(|&&cage| !grid.shape.is_in_one_piece(grid.cages.members(cage))) {
        say!(
            prose,
            "{Cage} lies in several pieces. Its cells are {cells}.",
            cage,
            cells = and(grid.cages.members(cage))
        );
    }
}

/// Lists the cages, for a reader who cannot see them.
pub(super) fn cages(prose: &mut Prose, grid: &Grid) {
    let each =
        |&cage: &Cage| phrase!("{sum} at {cells}", sum = cage.sum(), cells = joined(grid.cages.members(cage), " "));
    if !grid.cages.is_empty() {
        say!(prose, "The cages: {cages}.", cages = semicolons(grid.cages.all().iter().map(each)));
    }
}

fn unusual_houses(prose: &mut Prose) {
    let shape = prose.names.shape;
    match shape.boxes.rectangle {
        _ if shape.boxes.are_usual() => {}
        Some(rectangle) => {
            let (rows, columns) = (rectangle.height, rectangle.width);
            say!(prose, "Each box has {rows|1:# row|# rows} and {columns|1:# column|# columns}.", rows, columns);
        }
        None => {
            say!(prose, "It is a jigsaw: each box is a piece of {size} cells with a wall round it.", size = shape.size)
        }
    }
    // Walls alone would make two boxes of it.
    for &square in
        shape.houses_of_kind(Kind::Box).iter().filter(|&&square| !shape.is_in_one_piece(shape.members(square)))
    {
        say!(
            prose,
            "But {square} lies in several pieces. Its cells are {cells}.",
            square,
            cells = and(shape.members(square))
        );
    }
    if let &[falling, rising] = shape.houses_of_kind(Kind::Diagonal) {
        let (down, up) = (shape.members(falling), shape.members(rising));
        say!(
            prose,
            "Each diagonal also holds every digit once: {falling} runs from {top_left} to {bottom_right}, and \
             {rising} from {top_right} to {bottom_left}.",
            falling,
            top_left = down.first(),
            bottom_right = down.last(),
            rising,
            top_right = up.first(),
            bottom_left = up.last()
        );
    }
}

/// Gives each cell's box, a row at a time, for a reader who cannot see the walls.
pub(super) fn boxes_by_row(prose: &mut Prose) {
    let (names, shape) = (prose.names, prose.names.shape);
    if shape.boxes.rectangle.is_none() {
        let numbers: Vec<usize> = shape.cells().map(|cell| names.number(shape.house_of(cell, Kind::Box))).collect();
        let rows = semicolons(numbers.chunks(shape.size).map(|row| joined(row, " ")));
        say!(prose, "The box of each cell, row by row: {rows}.", rows);
    }
}
