//! Pointing and claiming.

use super::premises;
use crate::explain::prose::say;
use crate::explain::signs::Tint;
use crate::explain::words::locked as words;
use crate::explain::writer::Writer;
use crate::grid::{Cell, Digit, Grid};
use crate::logic::Cover;

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, Cover { base, cover, .. }: &Cover, digit: Digit) {
    let [house, other] = [base[0], cover[0]].map(|premise| premise.house().expect("both are houses"));
    let places: Vec<Cell> = grid.cells_for(house, digit).collect();
    premises::lay_out(out, grid, [base[0]]);
    out.beat();
    say!(out, words::ALSO_IN_ANOTHER_HOUSE, other, digit, house);
    out.keep(|signs| signs.tint([other], Tint::Cover));
    premises::used_up(out, grid, other, digit, &places);
}
