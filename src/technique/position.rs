//! Positions for tests, stated as a player would: an empty 9x9 and the few facts that matter.

use crate::deduction::{Aim, Finds, News, Technique};
use crate::grid::{Cell, Digit, Grid, Kind, Names, Numbering, Puzzle, Shape};
use crate::prose::{Prose, joined, prose};

/// Facts are set apart by `;`. `r1c1 12` leaves a cell those marks, and `r3 5 r3c6 r3c9` leaves a
/// house's digit those places.
pub(super) fn position(facts: &str) -> Grid {
    let shape = Shape::of(9).unwrap();
    let mut grid = Grid::new(&Puzzle::empty(shape));
    let number = |name: &str, at: usize| usize::from(name.as_bytes()[at] - b'1');
    let cell = |name: &str| shape.cell(number(name, 1), number(name, 3));
    for fact in facts.split(';') {
        let words: Vec<&str> = fact.split_whitespace().collect();
        if words[0].len() == 4 {
            let others = shape.digits().iter().filter(|digit| !words[1].contains(digit.symbol()));
            others.for_each(|digit| grid.remove(cell(words[0]).with(digit)));
        } else {
            let kind = Kind::ALL.into_iter().find(|kind| words[0].starts_with(kind.letter())).unwrap();
            let places: Vec<Cell> = words[2..].iter().map(|name| cell(name)).collect();
            let others = shape.members(kind.house(number(words[0], 1))).iter().filter(|cell| !places.contains(cell));
            others.for_each(|cell| grid.remove(cell.with(Digit::at(number(words[1], 0)))));
        }
    }
    grid
}

fn names(grid: &Grid) -> Names {
    Names { shape: grid.shape, numbering: Numbering::One }
}

/// What the technique's chosen deduction concludes, or nothing.
pub(super) fn conclusions_on(technique: &'static Technique, grid: &Grid) -> String {
    let found = Finds::gather(technique, grid, Aim::default(), false, News::everything(grid.shape)).deductions;
    let removed = found.iter().flat_map(|found| &found.removed).map(|gone| (gone.cell, "<>", gone.digit));
    prose!(names(grid), found.first().and_then(|found| found.placed), joined(removed, " "))
}

pub(super) fn conclusions(technique: &'static Technique, facts: &str) -> String {
    conclusions_on(technique, &position(facts))
}

pub(super) fn explanation(technique: &'static Technique, grid: &Grid, aim: Aim) -> String {
    let mut prose = Prose::new(names(grid));
    Finds::gather(technique, grid, aim, false, News::everything(grid.shape)).deductions[0].tell(&mut prose, grid);
    prose.finish()
}
