//! Simple colouring.

use super::premises::{self, CELLS_A_BEAT};
use crate::explain::prose::say;
use crate::explain::signs::{Case, CellRole, LineRole, MarkRole, Tag, Tint};
use crate::explain::words::colouring as words;
use crate::explain::words::phrases::{and, cells_of};
use crate::explain::words::signs::colour;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, CellSet, Digit, Grid};
use crate::logic::{Chain, Link};

const COLOURS: [Case; 2] = [Case::First, Case::Second];

/// With more pairs than this, what the colours show gets a figure without the lines of the pairs.
const PAIRS_BESIDE_THE_END: usize = 3;

/// The lines of more pairs than this would cross each other again and again, so they are shared out among several figures.
const PAIRS_A_FIGURE: usize = 6;

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, Chain { links, .. }: &Chain, removed: &[Candidate]) {
    let first = removed[0];
    let coloured = spread_colours(out, grid, links, first.digit);
    out.beat();
    say!(out, words::COLOURS_ALTERNATE, digit = first.digit);
    out.beat();
    say!(out, words::TWO_CASES, digit = first.digit);
    if links.len() > PAIRS_BESIDE_THE_END {
        keep_only_the_colours(out);
    }
    match coloured.iter().position(|cells| cells.has(first.cell)) {
        Some(at) => false_colour(out, grid, &coloured[at], COLOURS[at], removed),
        None => removed.iter().for_each(|&gone| trap(out, grid, &coloured, gone)),
    }
}

/// Starts a figure that has the colours so far, but not the lines and letters of their pairs.
fn keep_only_the_colours(out: &mut Writer<'_>) {
    out.next_figure();
    out.restage(|stage| {
        stage.signs.lines.clear();
        stage.signs.drop_letters();
    });
}

/// Tells a beat for each pair, and returns the cells of each colour.
fn spread_colours(out: &mut Writer<'_>, grid: &Grid, links: &[Link], digit: Digit) -> [CellSet; 2] {
    let mut coloured = [CellSet::default(); 2];
    let even_share = links.len().div_ceil(links.len().div_ceil(PAIRS_A_FIGURE));
    for (at, link) in links.iter().enumerate() {
        if at > 0 && at.is_multiple_of(even_share) {
            keep_only_the_colours(out);
        }
        let cells = [0, 1].map(|end| link.ends[end].cells[0]);
        out.beat();
        premises::state(out, grid, link.premises[0]);
        let known = (0..2).find(|&end| coloured[end].has(cells[end]));
        match known {
            None => say!(out, words::FIRST_PAIR, digit, one = cells[0], other = cells[1]),
            Some(end) => {
                let (its, opposite) = (colour(COLOURS[end]), colour(COLOURS[1 - end]));
                say!(out, words::NEXT_PAIR, old = cells[end], its, new = cells[1 - end], opposite);
            }
        }
        out.keep(|signs| {
            for end in (0..2).filter(|&end| Some(end) != known) {
                signs.mark([cells[end].with(digit)], MarkRole::Colour(COLOURS[end]));
            }
            signs.line(cells[0].with(digit), cells[1].with(digit), LineRole::Either);
        });
        (0..2).for_each(|end| coloured[end].insert(cells[end]));
    }
    coloured
}

/// Returns the first of some cells that shares a house with this one.
fn seen(grid: &Grid, cell: Cell, among: &CellSet) -> Option<Cell> {
    (*among & *grid.rules().peers(cell)).iter().next()
}

/// Removes the digit from all cells of a colour, as two of them share a house.
fn false_colour(out: &mut Writer<'_>, grid: &Grid, cells: &CellSet, case: Case, removed: &[Candidate]) {
    let clash = cells.iter().find_map(|cell| Some((cell, seen(grid, cell, cells)?)));
    let (one, other) = clash.expect("two cells of the false colour share a house");
    let (colour, digit) = (colour(case), removed[0].digit);
    let house = grid.rules().shared_region(one, other);
    out.open(Case::Only);
    say!(out, words::COLOUR_CLASHES, colour, digit, one, other, house);
    out.draw(|signs| {
        signs.pick([one, other], CellRole::Trouble);
        signs.tag([one, other], Tag::Clash);
        signs.tint(house, Tint::Link);
    });
    out.close();
    for removals in removed.chunks(CELLS_A_BEAT) {
        out.beat();
        say!(out, words::FALSE_COLOUR, colour, cells = and(cells_of(removals)), digit);
        out.remove(removals);
    }
}

/// Removes the digit from a cell that sees both colours.
fn trap(out: &mut Writer<'_>, grid: &Grid, coloured: &[CellSet; 2], gone: Candidate) {
    let Candidate { cell, digit } = gone;
    let [blue, gold] = coloured.map(|cells| seen(grid, cell, &cells).expect("the cell sees both colours"));
    let [house, other_house] = [blue, gold].map(|peer| grid.rules().shared_region(cell, peer));
    out.beat();
    if house == other_house {
        say!(out, words::SEES_BOTH_IN_ONE_HOUSE, cell, house, blue, gold, digit);
    } else {
        say!(out, words::SEES_BOTH_COLOURS, cell, house, blue, other_house, gold, digit);
    }
    out.draw_unlettered(|signs| match house == other_house {
        true => signs.tint(house, Tint::Link),
        false => {
            [house, other_house].into_iter().zip(COLOURS).for_each(|(own, case)| signs.tint(own, Tint::Reach(case)))
        }
    });
    out.remove(&[gone]);
}
