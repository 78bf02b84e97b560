//! Sums without a short list of ways: each cell is set against the least and the most of the others, or tried by itself.

use super::{totals, ways};
use crate::explain::prose::{Phrase, Prose, fill, say};
use crate::explain::signs::{MarkRole, Tint};
use crate::explain::words::phrases::{and, at, joined, or};
use crate::explain::words::sums::{self as words, addition, difference, open_equation, value};
use crate::explain::writer::Writer;
use crate::grid::{Cage, Candidate, Cell, Digits, Grid, Rules, Sum};
use crate::logic::open_sum::{Extreme, OpenSum};

/// More cells than this are counted and not named, and their digits only totalled.
const MOST_NAMED: usize = 6;

pub(super) fn tell(out: &mut Writer<'_>, rules: Rules<'_>, open: &OpenSum) {
    for (at, term) in open.terms.iter().enumerate() {
        for others in [Extreme::Least, Extreme::Most] {
            let beyond = open.beyond(at, others, rules);
            let lost = out.untold(|gone| gone.cell == term.cell && beyond.has(gone.digit));
            if !lost.is_empty() {
                out_of_bounds(out, rules, open, at, others, &lost);
            }
        }
        let lost = out.untold(|gone| gone.cell == term.cell);
        if open.terms.len() == 2 {
            ways::without_partner(out, rules, open, at, &lost);
        } else {
            lost.iter().for_each(|&gone| without_two_partners(out, rules, open, at, gone));
        }
    }
}

fn out_of_bounds(
    out: &mut Writer<'_>,
    rules: Rules<'_>,
    open: &OpenSum,
    own: usize,
    extreme: Extreme,
    lost: &[Candidate],
) {
    let filling = open.extreme_without(own, extreme, rules).expect("it rules something out");
    let (cell, sign) = (open.terms[own].cell, open.terms[own].sign);
    let of_others: i32 = filling.iter().map(|&(term, digit)| term.value(digit)).sum();
    let candidates: Vec<Candidate> = filling.iter().map(|&(term, digit)| term.cell.with(digit)).collect();
    out.beat();
    if open.is_a_difference() {
        let (digits, bound) = (and(candidates.iter().copied().map(at)), sign * (open.total - of_others));
        match (&candidates[..], (extreme == Extreme::Least) == (sign > 0)) {
            (&[other], true) => say!(out, words::BOTH_AT_MOST, other = other.cell, digit = other.digit, cell, bound),
            (&[other], false) => say!(out, words::BOTH_AT_LEAST, other = other.cell, digit = other.digit, cell, bound),
            (_, true) => say!(out, words::AT_ITS_HIGHEST, cell, digits, bound),
            (_, false) => say!(out, words::AT_ITS_LOWEST, cell, digits, bound),
        }
        say!(out, words::SO_NOT_THESE, cell, digits = or(lost.iter().map(|gone| gone.digit)));
    } else {
        let others = OtherCells(candidates.iter().map(|other| other.cell).collect());
        let values: Vec<i32> = candidates.iter().map(|other| value(other.digit)).collect();
        let addition = addition(if values.len() <= MOST_NAMED { values } else { vec![of_others] });
        let difference = difference(open.total, vec![of_others]);
        match extreme {
            Extreme::Least => say!(out, words::OTHERS_AT_LEAST, others, addition, cell, difference),
            Extreme::Most => say!(out, words::OTHERS_AT_MOST, others, addition, cell, difference),
        }
        // The extremes of a difference are not drawn, as the two would look like an answer.
        out.draw_unlettered(|signs| signs.mark(candidates, MarkRole::Possible));
    }
    out.remove(lost);
}

struct OtherCells(Vec<Cell>);

impl Phrase for OtherCells {
    fn write(&self, prose: &mut Prose) {
        match self.0.len() {
            ..=MOST_NAMED => and(&self.0).write(prose),
            count => fill!(prose, words::THE_OTHER_CELLS, count),
        }
    }

    fn number(&self) -> usize {
        self.0.len()
    }
}

/// Removes a candidate of one of three cells, as the other two cannot complete it.
fn without_two_partners(out: &mut Writer<'_>, rules: Rules<'_>, open: &OpenSum, own: usize, gone: Candidate) {
    let Candidate { cell, digit } = gone;
    let rest = open.with(own, digit, rules);
    let others: Vec<_> = open.terms.iter().copied().filter(|term| term.cell != cell).collect();
    let completes =
        |first| others[1].marks.iter().any(|second| others[0].value(first) + others[1].value(second) == rest.total);
    let repeats = others[0].marks.iter().any(completes);
    let marks = and(others.iter().map(|term| joined(term.marks, ",")));
    out.beat();
    say!(out, words::NO_TWO_CANDIDATES, cell, digit, equation = open_equation(&rest), marks, repeats);
    say!(out, words::SO_NOT, cell, digit);
    out.remove(&[gone]);
}

/// Tells the dead end of a supposition in which a cage cannot make its sum.
pub(super) fn broken_cage(out: &mut Writer<'_>, grid: &Grid, cage: Cage) {
    if let [last] = OpenSum::of(&Sum::of_cage(cage, grid.rules()), grid).terms[..] {
        totals::of_cage(out, grid, cage, Tint::WrongSum);
        out.further_beat();
        return say!(out, words::LAST_OF_A_BROKEN_CAGE, cell = last.cell, digits = or(last.marks));
    }
    let is_over = *grid.reach(cage).start() > cage.sum();
    let extreme = if is_over { Digits::first } else { Digits::last };
    let values = grid.cages.members(cage).iter().filter_map(|&cell| extreme(grid.marks(cell))).map(value);
    out.beat();
    say!(out, words::BEYOND_REACH, cage, is_over, addition = addition(values.collect()));
    out.keep(|signs| signs.tint([cage], Tint::WrongSum));
}
