//! BUG+1: without one candidate, every solution of the grid would have a twin.

use super::premises;
use crate::engine::Change;
use crate::explain::prose::{phrase, say};
use crate::explain::signs::{Case, MarkRole, Tint};
use crate::explain::words::bug_plus_one as words;
use crate::explain::words::layout::all_regions;
use crate::explain::words::phrases::{and, commas, or};
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Grid, House};
use crate::lesson::View;
use crate::logic::Premise;

/// `cleared` has the changes that take the new digit from its peers, which the caller tells.
pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, placed: Candidate, cleared: &[Change]) {
    let Candidate { cell, digit } = placed;
    let mut rest = grid.clone();
    rest.remove(placed);
    let houses: Vec<House> = grid.shape.houses_of(cell).collect();
    premises::earlier_losses(out, grid, &grid.open_cells().map(Premise::Cell).collect::<Vec<_>>());
    out.beat();
    say!(out, words::TWO_CANDIDATES_EACH, cell, digits = or(grid.marks(cell)));
    out.keep(|signs| signs.is_about_all_marks = true);
    out.draw(|signs| {
        premises::draw(signs, grid, Premise::Cell(cell), Tint::Base);
    });
    out.beat();
    say!(out, words::TWO_PLACES_EACH, kinds = all_regions(), digit, houses = and(&houses), cell);
    out.draw(|signs| {
        houses.iter().for_each(|&house| premises::draw(signs, grid, Premise::House(house, digit), Tint::Base))
    });
    out.next_figure();

    out.open(Case::Only);
    say!(out, words::SUPPOSE_NOT, cell, digit, kinds = all_regions());
    out.keep(|signs| signs.mark([placed], MarkRole::RuledOut(Case::Only)));
    example(out, &rest, houses[0]);
    out.beat();
    say!(out, words::SECOND_SOLUTION, kinds = all_regions());
    out.close();
    out.next_figure();
    // A deduction that is only shown takes no marks away, and those beside its new digit would look wrong.
    if cleared.is_empty() {
        out.restage(|stage| stage.view = View::Digits);
    }
    out.beat();
    say!(out, words::BUT_ONE_SOLUTION, cell, digit);
    out.place(placed);
}

/// Shows one way to fill a row, and what switching makes of it.
fn example(out: &mut Writer<'_>, grid: &Grid, row: House) {
    let first = filling(grid, row);
    let switch = |taken: &Candidate| Some(taken.cell.with(grid.marks(taken.cell).without(taken.digit).first()?));
    let second: Vec<Candidate> = first.iter().filter_map(switch).collect();
    let digits = |filling: &[Candidate]| commas(filling.iter().map(|taken| taken.digit).collect::<Vec<_>>());
    out.beat();
    say!(out, words::THE_SOLUTION);
    out.further_beat();
    say!(out, words::FIRST_FILLING, row, digits = digits(&first));
    out.caption(phrase!(words::CAPTION_OF_THE_EXAMPLE));
    out.keep(|signs| {
        signs.tint([row], Tint::Base);
        signs.mark(first.iter().copied(), MarkRole::Filling(Case::First));
    });
    out.beat();
    say!(out, words::SECOND_FILLING, row, digits = digits(&second));
    out.keep(|signs| signs.mark(second.iter().copied(), MarkRole::Filling(Case::Second)));
    let Candidate { cell: from, digit } = first[0];
    let to = grid.cells_for(row, digit).find(|&cell| cell != from);
    out.beat();
    say!(out, words::EVERY_DIGIT_MOVES, digit, from, to);
}

/// Returns a digit for each open cell of a house in which every cell has two digits and every digit two places.
///
/// Such cells and digits form closed rings. Giving one cell a digit takes it from the next cell of its ring, which
/// takes its other digit, and so on all the way round.
fn filling(grid: &Grid, house: House) -> Vec<Candidate> {
    let mut filling: Vec<Candidate> = Vec::new();
    let is_free = |filling: &[Candidate], cell: Cell| filling.iter().all(|taken| taken.cell != cell);
    for start in grid.shape.cells_at(house, grid.open_places(house)) {
        let mut next = grid.marks(start).first().map(|digit| start.with(digit)).filter(|_| is_free(&filling, start));
        while let Some(taken) = next {
            filling.push(taken);
            let rival = grid.cells_for(house, taken.digit).find(|&cell| is_free(&filling, cell));
            next = rival.and_then(|cell| Some(cell.with(grid.marks(cell).without(taken.digit).first()?)));
        }
    }
    filling.sort_unstable();
    filling
}
