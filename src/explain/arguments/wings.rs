//! Wings: chains that are told from their middle.

use super::premises::{self, Finding};
use super::supposition::Supposition;
use crate::explain::prose::say;
use crate::explain::signs::{Case, MarkRole, Tag, Tint};
use crate::explain::words::phrases::or;
use crate::explain::words::wings as words;
use crate::explain::writer::Writer;
use crate::grid::{Cell, Digit, Grid};
use crate::logic::{Chain, Premise};

/// Tells a case for each digit of the pivot. Each case puts the `forced` digit into the pivot or a pincer.
pub(super) fn tell_from_pivot(
    out: &mut Writer<'_>,
    grid: &Grid,
    Chain { links, .. }: &Chain,
    pivot: Cell,
    forced: Digit,
) {
    let marks = grid.marks(pivot);
    out.beat();
    say!(out, words::THE_PIVOT, pivot, digits = or(marks), count = marks.len());
    out.draw(|signs| premises::draw(signs, grid, Premise::Cell(pivot), Tint::Link));
    out.keep(|signs| signs.tag([pivot], Tag::Pivot));
    let mut pincers = [links[0].ends[0].cells[0], links[links.len() - 1].ends[1].cells[0]];
    // The cases come in the order in which the pivot's digits were named.
    pincers.sort_by_key(|&pincer| grid.marks(pincer).without(forced));
    out.beat();
    let [one, other] = pincers;
    say!(out, words::THE_PINCERS, one, other, digit = forced, or_the_pivot = marks.has(forced));
    out.draw(|signs| signs.mark(pincers.map(|pincer| pincer.with(forced)), MarkRole::Possible));
    let mut outcomes: Vec<Finding> = Vec::new();
    for (pincer, case) in pincers.into_iter().zip([Case::First, Case::Second]) {
        let digit = grid.marks(pincer).without(forced).only().expect("a pincer has two digits");
        let mut supposed = Supposition::that(out, grid, case, pivot.with(digit).into());
        supposed.infer(out, Premise::Cell(pincer), pincer.with(forced).into());
        outcomes.extend(supposed.close(out).pop());
    }
    if marks.has(forced) {
        // Three supposed digits in the pivot would leave no room for the lines that leave it.
        out.next_figure();
        let supposed = Supposition::that(out, grid, Case::Third, pivot.with(forced).into());
        supposed.suffices(out);
        outcomes.extend(supposed.close(out));
    }
    premises::either_way(out, grid.rules(), &outcomes);
}
