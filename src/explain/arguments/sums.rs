//! The techniques of a killer. Each first says what its cells must add up to, then which of their candidates can do
//! that, and last what other cells lose by it.

use super::premises::{self, Finding};
use super::{bounds, totals, ways};
use crate::engine::Change;
use crate::explain::prose::{phrase, say};
use crate::explain::signs::{Case, MarkRole, Tint};
use crate::explain::words::phrases::{and, cells_of, grouped, or};
use crate::explain::words::sums::{self as words, difference, way};
use crate::explain::writer::Writer;
use crate::grid::{Cage, Candidate, Cell, Digit, Digits, Grid, House, Sum};
use crate::logic::open_sum::OpenSum;
use crate::logic::{Arithmetic, End, Premise, Restriction, Rival};

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, arithmetic: &Arithmetic, placed: Option<Candidate>) {
    let (sum, rules) = (&arithmetic.sum, grid.rules());
    let open = OpenSum::of(sum, grid);
    match (arithmetic.restriction, sum.as_cage()) {
        (Restriction::Claimed(house, digit), Some(cage)) => return tell_claim(out, grid, cage, house, digit),
        (Restriction::Rival(house, rival), Some(cage)) => return tell_conflict(out, grid, cage, house, rival),
        _ => totals::tell(out, grid, sum),
    }
    if let [last] = open.terms[..] {
        return fill_the_last(out, last.cell, open.total, placed);
    }
    let Some(ways) = open.ways(rules) else { return bounds::tell(out, rules, &open) };
    if sum.as_cage().is_none() {
        let cells = open.cells();
        out.beat();
        match rules.common_region(&cells) {
            Some(region) => say!(out, words::LIKE_A_CAGE, cells = and(&cells), count = cells.len(), region),
            None => say!(out, words::ALL_PEERS, cells = and(&cells)),
        }
    }
    ways::list(out, rules, &open, &ways);
    ways::remove_unused(out, rules, &open, &ways);
    let places_of = |digit: Digit| -> Vec<Cell> {
        arithmetic.left.iter().filter(|(_, left)| left.has(digit)).map(|&(cell, _)| cell).collect()
    };
    for (places, digits) in grouped(arithmetic.required.iter().map(|digit| (places_of(digit), digit))) {
        tell_required(out, grid, &ways, digits.into_iter().collect(), &places);
    }
}

/// Tells the last open cell of a cage in one beat, for a reader who has seen one.
pub(super) fn tell_briefly(out: &mut Writer<'_>, grid: &Grid, placed: Candidate, cleared: &[Change]) {
    let cage = grid.cages.at(placed.cell).expect("it completes a cage");
    let filled = totals::filled_values(grid, cage);
    out.beat();
    if filled.is_empty() {
        say!(out, words::LONE_CELL, cage);
    } else {
        // A cage of a 9x9 has at most so many filled cells. The longer ones of a large grid are only totalled.
        const MOST_SUBTRACTED: usize = 8;
        let taken = if filled.len() <= MOST_SUBTRACTED { filled } else { vec![filled.iter().sum()] };
        say!(out, words::BRIEF_LAST_CELL, cage, difference = difference(cage.sum() as i32, taken));
    }
    out.draw(|signs| signs.tint([cage], Tint::Base));
    out.place(placed);
    out.change(cleared.iter().copied());
}

/// Only within a supposition can the one open cell lack the digit that it needs.
fn fill_the_last(out: &mut Writer<'_>, cell: Cell, total: i32, placed: Option<Candidate>) {
    out.beat();
    if let Some(placed) = placed {
        say!(out, words::SO_THE_DIGIT, cell, digit = placed.digit);
        out.place(placed);
    } else {
        say!(out, words::NO_SUCH_CANDIDATE, cell, total);
        out.remove(&out.untold(|_| true));
    }
}

/// Takes some digits that every way has, and that have the same places, from the cells that see all of those.
fn tell_required(out: &mut Writer<'_>, grid: &Grid, ways: &[Digits], digits: Digits, places: &[Cell]) {
    let shape = grid.shape;
    let letter = out.beat();
    say!(out, words::MUST_HOLD, ways = ways.len(), digits = and(digits), places = or(places));
    let marks = || places.iter().flat_map(|place| digits.iter().map(|digit| place.with(digit)));
    out.keep(|signs| signs.mark(marks(), MarkRole::Possible));
    let mut is_first = true;
    for house in shape.houses_of(places[0]).filter(|&house| places.iter().all(|&place| shape.contains(house, place))) {
        let removals = out.untold(|gone| digits.has(gone.digit) && shape.contains(house, gone.cell));
        let by_cell = grouped(removals.into_iter().map(|gone| (gone.cell, gone)));
        for some in by_cell.chunks(premises::CELLS_A_BEAT) {
            let removals: Vec<Candidate> = some.iter().flat_map(|(_, lost)| lost).copied().collect();
            let (cells, lost) =
                (and(some.iter().map(|(cell, _)| cell)), Digits::from_iter(removals.iter().map(|gone| gone.digit)));
            out.beat();
            say!(out, words::HOUSE_GETS_THEM, is_first, house, digits = and(lost), cells, either = or(lost));
            is_first = false;
            out.remove(&removals);
        }
    }
    for digit in digits {
        let finding = Finding::new(End { digit, cells: places.into() }, letter, Case::Only);
        premises::ruled_out_by_all(out, grid.rules(), &[Finding { role: MarkRole::Possible, ..finding }]);
    }
}

fn tell_claim(out: &mut Writer<'_>, grid: &Grid, cage: Cage, house: House, digit: Digit) {
    let rules = grid.rules();
    premises::lay_out(out, grid, [Premise::House(house, digit)]);
    out.beat();
    say!(out, words::ALL_IN_THE_CAGE, cage, digit, house);
    out.keep(|signs| signs.tint([cage], Tint::Cover));
    let elsewhere = out.untold(|gone| gone.digit == digit && !grid.shape.contains(house, gone.cell));
    if !elsewhere.is_empty() {
        out.beat();
        say!(out, words::NOT_TWICE, cells = and(cells_of(&elsewhere)), digit);
        out.remove(&elsewhere);
    }
    if out.untold(|_| true).is_empty() {
        return;
    }
    let open = OpenSum::of(&Sum::of_cage(cage, rules), grid).claimed(house, digit, grid.shape);
    let all = open.ways(rules).expect("only its ways rule out more");
    totals::of_cage(out, grid, cage, Tint::Cover);
    ways::list(out, rules, &open, &all);
    let (with_it, without_it): (Vec<Digits>, Vec<Digits>) = all.iter().partition(|way| way.has(digit));
    if !without_it.is_empty() {
        out.beat();
        say!(out, words::WAYS_WITHOUT_IT, ways = and(without_it.into_iter().map(way)), digit);
    }
    ways::remove_unused(out, rules, &open, &with_it);
}

/// A beat has room to say what each of so many ways of a rival would repeat.
const REPEATS_LISTED: usize = 4;

fn tell_conflict(out: &mut Writer<'_>, grid: &Grid, cage: Cage, house: House, rival: Rival) {
    let rules = grid.rules();
    let list_ways = |out: &mut Writer<'_>, cage: Cage, tint: Tint| {
        let open = OpenSum::of(&Sum::of_cage(cage, rules), grid);
        let ways = open.ways(rules).expect("a conflict is between few ways");
        totals::of_cage(out, grid, cage, tint);
        ways::list(out, rules, &open, &ways);
        (open, ways)
    };
    let choices: Vec<Digits> = match rival {
        Rival::Cell(cell) => {
            premises::lay_out(out, grid, [Premise::Cell(cell)]);
            grid.marks(cell).iter().map(Digits::of).collect()
        }
        Rival::Cage(other) => list_ways(out, other, Tint::Cover).1.to_vec(),
    };
    let (open, all) = list_ways(out, cage, Tint::Base);
    let (blocked, left): (Vec<Digits>, Vec<Digits>) =
        all.iter().partition(|way| choices.iter().all(|choice| choice.meets(**way)));
    let ways = and(blocked.iter().copied().map(way));
    out.beat();
    match rival {
        Rival::Cell(cell) => say!(out, words::LEAVES_A_CELL_NOTHING, ways, house, cell),
        Rival::Cage(other) => say!(out, words::LEAVES_A_CAGE_NOTHING, ways, house, other),
    }
    if let (Rival::Cage(_), &[own], ..=REPEATS_LISTED) = (rival, &blocked[..], choices.len()) {
        let repeats =
            choices.iter().map(|&choice| phrase!(words::REPEATS, choice = way(choice), digits = and(choice & own)));
        out.further_beat();
        say!(out, words::WITH_THIS_WAY, own = way(own), repeats = and(repeats));
    }
    out.keep(|signs| signs.tint([house], Tint::Link));
    ways::remove_unused(out, rules, &open, &left);
}
