//! Remote pairs: a chain of cells that have the same two digits.

use super::premises;
use crate::explain::prose::say;
use crate::explain::signs::{Case, LineRole, MarkRole, Tint};
use crate::explain::words::phrases::{commas, or};
use crate::explain::words::remote_pair as words;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Grid};
use crate::logic::Chain;

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, Chain { links, .. }: &Chain, removed: &[Candidate]) {
    let cells: Vec<Cell> = links.iter().map(|link| link.ends[0].cells[0]).collect();
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    let [one, other] = grid.marks(first).pair().expect("each cell of a remote pair has two digits");
    premises::lay_out(out, grid, [links[0].premises[0]]);
    // The lines use the two digits in turn, so that no mark has two of them.
    let joined_digits = [one, other].into_iter().cycle();
    for (((&previous, &cell), link), digit) in cells.iter().zip(&cells[1..]).zip(&links[1..]).zip(joined_digits) {
        let house = grid.rules().shared_region(previous, cell);
        out.beat();
        say!(out, words::SAME_PAIR, cell, digits = or([one, other]), house, previous);
        out.keep(|signs| {
            premises::draw(signs, grid, link.premises[0], Tint::Link);
            signs.line(previous.with(digit), cell.with(digit), LineRole::Rivals);
        });
    }
    let fillings = [(Case::First, [one, other]), (Case::Second, [other, one])];
    for (case, [start, end]) in fillings {
        let digits = [start, end].into_iter().cycle().take(cells.len());
        out.open(case);
        say!(out, words::A_CASE, case, first, start, digits = commas(digits.clone()), last, end);
        // The letters on the cells are those of the links, which show their order.
        out.draw_unlettered(|signs| {
            signs.mark(cells.iter().zip(digits).map(|(cell, digit)| cell.with(digit)), MarkRole::Supposed(case))
        });
        out.close();
    }
    // Only the two ends matter from here on.
    out.next_figure();
    out.restage(|stage| stage.signs = Default::default());
    out.beat();
    say!(out, words::ENDS_DIFFER, first, last, one, other);
    out.keep(|signs| {
        signs.letter = None;
        for (case, [start, end]) in fillings {
            signs.mark([first.with(start), last.with(end)], MarkRole::Supposed(case));
        }
    });
    for removals in removed.chunk_by(|gone, next| gone.cell == next.cell) {
        let cell = removals[0].cell;
        let [house, other_house] = [first, last].map(|end| grid.rules().shared_region(cell, end));
        let digits = or(removals.iter().map(|gone| gone.digit));
        out.beat();
        say!(out, words::SEES_BOTH_ENDS, cell, house, first, other_house, last, digits);
        out.draw_unlettered(|signs| signs.tint([house, other_house].into_iter().flatten(), Tint::Link));
        out.remove(removals);
    }
}
