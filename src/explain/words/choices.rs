//! Why a search chose a cell and a digit, with the counts that decided it.

use std::cmp::Reverse;

use super::phrases::and;
use crate::engine::heuristics::{self, DigitOrder, Pick};
use crate::engine::search::Try;
use crate::explain::prose::{Prose, phrase, say};
use crate::grid::{Candidate, Cell, Digit, Grid};

/// `grid` is the one before the try.
pub(crate) fn tell(prose: &mut Prose, grid: &Grid, attempt: &Try) {
    let Candidate { cell, digit } = attempt.candidate;
    let order = attempt.digits.digits(grid, cell);
    let failed: Vec<Digit> = order.iter().copied().take_while(|&earlier| earlier != digit).collect();
    if failed.is_empty() {
        why_the_cell(prose, grid, cell, attempt.pick);
    } else {
        say!(prose, "The search is back at this cell, where {failed|1:# has|# have} failed.", failed = and(&failed));
    }
    match (attempt.digits, &order[failed.len()..]) {
        (_, [_]) if failed.is_empty() => {}
        (_, [_]) => say!(prose, "Only {digit} is left to try.", digit),
        (DigitOrder::Candidates, _) => say!(prose, "Candidates are tried in rising order."),
        (DigitOrder::All, _) => say!(prose, "All digits are tried in rising order, candidates or not."),
        (DigitOrder::Lcv, left) => why_least_constraining(prose, grid, cell, left),
    }
}

fn why_the_cell(prose: &mut Prose, grid: &Grid, cell: Cell, pick: Pick) {
    let tied: Vec<Cell> = heuristics::with_fewest(grid).filter(|&other| other != cell).collect();
    let (fewest, cells) = (grid.marks(cell).len(), tied.len() + 1);
    match pick {
        Pick::First => say!(prose, "It is the first open cell in reading order."),
        _ if grid.open_count() == 1 => say!(prose, "It is the last open cell."),
        _ if tied.is_empty() => say!(prose, "No other open cell has so few candidates."),
        Pick::Fewest | Pick::Mrv => {
            say!(
                prose,
                "Of the {cells} cells that tie for the fewest candidates, {fewest} each, it is the first in reading \
                 order.",
                cells,
                fewest
            );
        }
        Pick::Degree => {
            say!(prose, "It is one of {cells} cells that tie for the fewest candidates, {fewest} each.", cells, fewest);
            why_by_degree(prose, grid, cell, &tied);
        }
    }
}

fn why_by_degree(prose: &mut Prose, grid: &Grid, cell: Cell, tied: &[Cell]) {
    let rival = *tied.iter().min_by_key(|&&other| Reverse(heuristics::degree(grid, other))).expect("there is a tie");
    let (own, next) = (heuristics::degree(grid, cell), heuristics::degree(grid, rival));
    if own > next {
        say!(
            prose,
            "Of those it has the most open peers: {own}, where the next, {rival}, has {next}.",
            own,
            rival,
            next
        );
    } else {
        let level = 1 + tied.iter().filter(|&&other| heuristics::degree(grid, other) == own).count();
        say!(
            prose,
            "Of those, {level} also tie for the most open peers, {own} each, and it is the first of them in reading \
             order.",
            level,
            own
        );
    }
}

/// `left` are the digits still to try, in their order.
fn why_least_constraining(prose: &mut Prose, grid: &Grid, cell: Cell, left: &[Digit]) {
    let rivals = |digit: Digit| heuristics::rivals(grid, cell.with(digit));
    let losses = left
        .iter()
        .map(|&digit| phrase!("{count|0:none|{count:word}} would lose the {digit}", digit, count = rivals(digit)));
    say!(prose, "Of its open peers, {losses}.", losses = and(losses));
    let digit = left[0];
    if rivals(left[0]) < rivals(left[1]) {
        say!(prose, "So {digit} is the least constraining.", digit);
    } else {
        say!(prose, "None is less constraining, and on a tie the lower digit is tried first.");
    }
}
