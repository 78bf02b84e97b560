//! Sue de Coq: cells in a line and a box that have exactly as many digits as they need.

use crate::grid::{Cell, Digits, Grid, House, Places};
use crate::logic::collector::{Collector, Flow};
use crate::logic::deduction::{Argument, Cover};
use crate::logic::premise::Premise;

/// The line, or the box, adds at most so many cells to those where the two cross.
const MOST_HELPERS: usize = 5;

/// Each of the two selections helps by one at least.
const LEAST_EXCESS: usize = 2;

/// A selection has at most so many digits beyond its cells. With more it seldom helps, and such selections are many.
const MOST_SPARE_DIGITS: usize = 2;

/// Room is made at once for all the selections of this many places. Of more places, most selections are too wide to
/// keep.
const PLACES_TO_RESERVE: usize = 7;

/// Some cells of a house, and their digits.
#[derive(Clone, Copy)]
struct Selection {
    places: Places,
    digits: Digits,
}

impl Selection {
    /// A selection helps a core by as many cells as it has beyond the digits that it brings in.
    fn help_to(self, core: Self) -> usize {
        self.places.len().saturating_sub((self.digits - core.digits).len())
    }
}

/// Returns every way to pick one to `most` of these places that have at most `widest` digits.
fn selections(grid: &Grid, house: House, places: Places, most: usize, widest: usize) -> Vec<Selection> {
    let mut selections = Vec::with_capacity(1 << places.len().min(PLACES_TO_RESERVE));
    selections.push(Selection { places: Places::NONE, digits: Digits::NONE });
    for place in places {
        let marks = grid.marks(grid.shape.members(house)[place]);
        for at in 0..selections.len() {
            let selection =
                Selection { places: selections[at].places.with(place), digits: selections[at].digits | marks };
            if selection.places.len() <= most && selection.digits.len() <= widest {
                selections.push(selection);
            }
        }
    }
    selections.remove(0);
    selections
}

/// Picks a *core* of cells where a line and a box cross, and a selection of each house to help it.
///
/// If the two selections share no digit of the core, each digit can be used once at most among all these cells: a digit
/// of the line's selection is confined to cells of the line, one of the box's selection to cells of the box, and one of
/// the core alone to both. (A digit from outside the core may be in both selections, and then counts as two.) If the
/// cells are as many as the digits so counted, every digit is used, so the other cells of its house lose it.
///
/// The core has an `excess` of digits over cells. A selection brings cells, and perhaps new digits, and *helps* by the
/// difference. So the count comes out even just if the two helps add up to the excess. Each selection must help, or the
/// other would make a naked subset with the core.
pub(super) fn sue_de_coq(grid: &Grid, collector: &mut Collector<'_>) -> Flow {
    let shape = grid.shape;
    let changed = collector.changed;
    let mut by_house: Vec<Option<Vec<Selection>>> = vec![None; shape.houses().len()];
    for line in shape.all_but_boxes() {
        for &(square, crossing) in shape.segments(line) {
            let open = crossing & grid.open_places(line);
            if !open.has_several() || !(changed.is_in(line) || changed.is_in(square)) {
                continue;
            }
            for core in selections(grid, line, open, shape.size, shape.size) {
                let excess = core.digits.len().saturating_sub(core.places.len());
                if !core.places.has_several() || excess < LEAST_EXCESS {
                    continue;
                }
                // Lists the selections of a house that avoid the core's places there, each with how much it helps.
                let mut helping = |house: House, taken: Places| {
                    let known = &mut by_house[shape.slot(house)];
                    if known.is_none() {
                        collector.spend(grid.open_places(house).len().pow(3))?;
                    }
                    let all = known.get_or_insert_with(|| helpers(grid, house));
                    let apart = all.iter().filter(|selection| !selection.places.meets(taken));
                    let with_help = apart.map(|&selection| (selection, selection.help_to(core)));
                    Ok(with_help.filter(|&(_, help)| help > 0).collect::<Vec<_>>())
                };
                let core_in_box = shape.cells_at(line, core.places).map(|cell| shape.place(cell, square)).collect();
                let in_line = helping(line, core.places)?;
                let in_box = helping(square, core_in_box)?;
                collector.spend((in_line.len() + 1) * (in_box.len() + 1))?;
                for &(along, help) in &in_line {
                    for &(inside, more) in &in_box {
                        if help + more == excess && !core.digits.meets(along.digits & inside.digits) {
                            offer(grid, collector, core, (line, along), (square, inside))?;
                        }
                    }
                }
            }
        }
    }
    Ok(())
}

/// Returns the selections of a house that could help a core, which are those with few digits to spare.
fn helpers(grid: &Grid, house: House) -> Vec<Selection> {
    let mut selections =
        selections(grid, house, grid.open_places(house), MOST_HELPERS, MOST_HELPERS + MOST_SPARE_DIGITS);
    selections.retain(|selection| selection.digits.len() <= selection.places.len() + MOST_SPARE_DIGITS);
    selections
}

fn offer(
    grid: &Grid,
    collector: &mut Collector<'_>,
    core: Selection,
    (line, along): (House, Selection),
    (square, inside): (House, Selection),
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
    collector.removes(removed, || {
        Argument::Cover(Cover {
            base: in_line.iter().copied().chain(shape.cells_at(square, inside.places)).map(Premise::Cell).collect(),
            cover: sets.map(|(house, digit, _)| Premise::House(house, digit)).collect(),
            fins: Vec::new(),
        })
    })
}

#[cfg(test)]
#[path = "../../../tests/unit/logic/finders/sue_de_coq.rs"]
mod tests;
