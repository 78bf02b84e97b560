//! Naked and hidden subsets, in parallel words.

use super::premises;
use crate::explain::prose::say;
use crate::explain::signs::Tint;
use crate::explain::words::phrases::{and, or};
use crate::explain::words::subsets as words;
use crate::explain::writer::Writer;
use crate::grid::{Digits, Grid, House};
use crate::logic::{Cover, Premise};

pub(super) fn tell_naked(out: &mut Writer<'_>, grid: &Grid, Cover { base, cover, .. }: &Cover, digits: Digits) {
    let cells = Premise::cells_among(base);
    let mut houses: Vec<House> = cover.iter().filter_map(|set| set.house()).collect();
    houses.dedup();
    premises::lay_out(out, grid, base.iter().copied());
    out.beat();
    say!(out, words::CELLS_USE_UP_DIGITS, count = cells.len(), houses = and(&houses), digits = and(digits));
    out.keep(|signs| signs.tint(houses.iter().copied(), Tint::Base));
    for set in cover {
        if let Premise::House(house, digit) = *set {
            premises::used_up(out, grid, house, digit, &cells);
        }
    }
}

pub(super) fn tell_hidden(out: &mut Writer<'_>, grid: &Grid, Cover { base, cover, .. }: &Cover) {
    let cells = cover.iter().filter_map(|set| set.cell());
    premises::lay_out(out, grid, base.iter().copied());
    out.beat();
    say!(out, words::DIGITS_FILL_CELLS, count = base.len(), house = base[0].house(), cells = and(cells.clone()));
    out.draw(|signs| signs.tint(base[0].house(), Tint::Base));
    for cell in cells.clone() {
        let removals = out.untold(|gone| gone.cell == cell);
        let lost: Digits = removals.iter().map(|gone| gone.digit).collect();
        if !lost.is_empty() {
            out.beat();
            say!(out, words::CELL_IS_NEEDED, cell, lost = or(lost));
            out.remove(&removals);
        }
    }
    // In a plan, the digits may also be used up in a second house that the cells share.
    for set in cover {
        if let Premise::House(house, digit) = *set {
            premises::used_up(out, grid, house, digit, &Vec::from_iter(cells.clone()));
        }
    }
}
