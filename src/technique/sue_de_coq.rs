//! Sue de Coq: cells in a line and a box that have exactly as many digits as they need.

use crate::deduction::{Argument, Choice, Deduction, Finds, Flow, Premise, Technique};
use crate::grid::{Cell, Digits, Grid, House, Places};
use crate::prose::{CannotBe, Capital, Prose, and, grouped, in_words, say};

pub(super) static SUE_DE_COQ: Technique = Technique {
    name: "sue-de-coq",
    title: "Sue de Coq",
    summary: "Cells in a line and a box use up some digits of each.",
    rating: 69,
    choice: Choice::Shortest,
    find,
    tell,
};

/// The most cells that the line, or the box, adds to those where the two cross.
const MOST_HELPERS: usize = 5;

/// Some cells of a house, and their digits.
#[derive(Clone, Copy)]
struct Part {
    places: Places,
    digits: Digits,
}

/// Every way to pick one to `most` of these places that have at most `widest` digits.
fn parts(grid: &Grid, house: House, places: Places, most: usize, widest: usize) -> Vec<Part> {
    let mut parts = Vec::with_capacity(1 << places.len().min(7));
    parts.push(Part { places: Places::NONE, digits: Digits::NONE });
    for place in places {
        let marks = grid.marks(grid.shape.members(house)[place]);
        for at in 0..parts.len() {
            let part = Part { places: parts[at].places.with(place), digits: parts[at].digits | marks };
            if part.places.len() <= most && part.digits.len() <= widest {
                parts.push(part);
            }
        }
    }
    parts.remove(0);
    parts
}

fn find(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    let shape = grid.shape;
    let mut by_house: Vec<Option<Vec<Part>>> = vec![None; shape.houses().len()];
    let (news, mut sides) = (finds.news, [Vec::new(), Vec::new()]);
    for &line in shape.lines() {
        for &(square, crossing) in
            shape.segments(line).iter().filter(|(square, _)| news.is_in(line) || news.is_in(*square))
        {
            let cores = parts(grid, line, crossing & grid.open_places(line), shape.size, shape.size).into_iter();
            for core in cores.filter(|core| core.places.has_several() && core.digits.len() >= core.places.len() + 2) {
                let in_box = shape.cells_at(line, core.places).map(|cell| shape.place(cell, square.kind)).collect();
                for (side, (house, taken)) in sides.iter_mut().zip([(line, core.places), (square, in_box)]) {
                    if by_house[shape.slot(house)].is_none() {
                        finds.spend(grid.open_places(house).len().pow(3))?;
                    }
                    let parts = by_house[shape.slot(house)].get_or_insert_with(|| helpers(grid, house));
                    // A part helps by as many cells as it has beyond the digits that it brings in.
                    let help = |part: &Part| part.places.len().saturating_sub((part.digits - core.digits).len());
                    side.clear();
                    side.extend(
                        parts
                            .iter()
                            .filter(|part| !part.places.meets(taken))
                            .map(|part| (*part, help(part)))
                            .filter(|(_, help)| *help > 0),
                    );
                }
                finds.spend((sides[0].len() + 1) * (sides[1].len() + 1))?;
                let excess = core.digits.len() - core.places.len();
                for &(along, help) in &sides[0] {
                    for &(inside, more) in &sides[1] {
                        if help + more == excess && !core.digits.meets(along.digits & inside.digits) {
                            offer(grid, finds, core, (line, along), (square, inside))?;
                        }
                    }
                }
            }
        }
    }
    Ok(())
}

/// Only a part with few digits to spare can help.
fn helpers(grid: &Grid, house: House) -> Vec<Part> {
    let mut parts = parts(grid, house, grid.open_places(house), MOST_HELPERS, MOST_HELPERS + 2);
    parts.retain(|part| part.digits.len() <= part.places.len() + 2);
    parts
}

fn offer(
    grid: &Grid,
    finds: &mut Finds<'_>,
    core: Part,
    (line, along): (House, Part),
    (square, inside): (House, Part),
) -> Flow {
    let shape = grid.shape;
    let in_line: Vec<Cell> = shape.cells_at(line, core.places | along.places).collect();
    if shape.cells_at(square, inside.places).any(|cell| in_line.contains(&cell)) {
        return Ok(());
    }
    let in_box: Vec<Cell> = shape.cells_at(line, core.places).chain(shape.cells_at(square, inside.places)).collect();
    let sides = [
        (line, along.digits | (core.digits - inside.digits), &in_line),
        (square, inside.digits | (core.digits - along.digits), &in_box),
    ];
    let sets = sides.iter().flat_map(|&(house, digits, own)| digits.iter().map(move |digit| (house, digit, own)));
    let removed = sets.clone().flat_map(|(house, digit, own)| {
        grid.cells_for(house, digit).filter(|cell| !own.contains(cell)).map(move |cell| cell.with(digit))
    });
    finds.removes(removed, || Argument::Cover {
        base: in_line.iter().copied().chain(shape.cells_at(square, inside.places)).map(Premise::Cell).collect(),
        cover: sets.map(|(house, digit, _)| Premise::House(house, digit)).collect(),
        fins: Vec::new(),
    })
}

fn tell(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Cover { base, cover, .. } = &deduction.argument else { return };
    let cells = base.iter().filter_map(|premise| premise.cell());
    let sides = grouped(cover.iter().filter_map(|set| Some((set.house()?, set.digit()?))));
    let [(line, along), (square, inside)] = sides.as_slice() else { return };
    let count = in_words(base.len());
    say!(
        prose,
        "Take the ",
        count,
        " cells ",
        and(cells.clone().map(|cell| (cell, " (", grid.marks(cell), ")"))),
        ". "
    );
    say!(
        prose,
        Capital(line),
        " lets them use each of ",
        and(along),
        " only once, and ",
        square,
        " does the same for ",
        and(inside),
        ". "
    );
    let is_in_crossing = |cell| grid.shape.contains(*line, cell) && grid.shape.contains(*square, cell);
    for &digit in along.iter().filter(|digit| inside.contains(digit)) {
        if cells.clone().filter(|&cell| grid.marks(cell).has(digit)).all(is_in_crossing) {
            say!(prose, "The ", digit, " lies only where the two cross, so it counts once. ");
        }
    }
    say!(prose, "That makes just ", count, " uses for ", count, " cells, so none is spare, and the rest of ", line);
    say!(prose, " and ", square, " must do without. So ", CannotBe(&deduction.removed), ".");
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    #[test]
    fn the_line_and_the_box_each_lose_their_digits() {
        let few = "r1 1 r1c1 r1c2 r1c5 r1c9; r1 2 r1c1 r1c2 r1c5; b1 3 r1c1 r1c2 r2c1 r3c3; b1 4 r1c1 r1c2 r2c1; \
                   r1c1 1234; r1c2 1234; r1c5 12";
        assert_eq!(conclusions(&SUE_DE_COQ, &format!("{few}; r2c1 34")), "r1c9<>1 r3c3<>3");
        assert_eq!(conclusions(&SUE_DE_COQ, &format!("{few}; r2c1 345")), "");
    }
}
