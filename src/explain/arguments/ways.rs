//! The few ways in which cells that must differ can make their total, and the candidates that no way uses.

use crate::explain::prose::{Phrase, Prose, fill, say};
use crate::explain::signs::MarkRole;
use crate::explain::words::phrases::{and, cells_of, grouped, or};
use crate::explain::words::premises::DIGITS_OF_A_CELL;
use crate::explain::words::sums::{self as words, value, way};
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Digit, Digits, Rules};
use crate::logic::open_sum::{FEW_WAYS, OpenSum, Term, in_every_way};

/// Says why some cells cannot hold a set of digits.
#[derive(Clone, PartialEq)]
enum Misfit {
    /// This cell has none of the digits.
    OtherDigits(Term),
    /// These of the digits have only these cells, which are too few.
    TooFewCells(Digits, Vec<Cell>),
}

impl Misfit {
    fn of(open: &OpenSum, digits: Digits) -> Option<Self> {
        let crowding = open.misfit(digits)?;
        let without = open.terms.iter().filter(|term| !term.marks.meets(digits)).min_by_key(|term| term.marks.len());
        let cells = crowding.cells.iter().map(|at| open.terms[at].cell).collect();
        Some(without.map_or(Self::TooFewCells(crowding.digits, cells), |&term| Self::OtherDigits(term)))
    }
}

impl Phrase for Misfit {
    fn write(&self, prose: &mut Prose) {
        match self {
            Self::OtherDigits(term) if term.marks.is_empty() => fill!(prose, words::HAS_NO_DIGIT, cell = term.cell),
            Self::OtherDigits(term) => fill!(prose, words::HAS_OTHER_DIGITS, cell = term.cell, digits = or(term.marks)),
            Self::TooFewCells(digits, cells) if cells.is_empty() => {
                fill!(prose, words::NO_CELL_FOR, digits = or(*digits))
            }
            Self::TooFewCells(digits, cells) => {
                fill!(prose, words::TOO_FEW_CELLS, cells = and(cells), count = digits.len(), digits = and(*digits))
            }
        }
    }
}

fn union(ways: &[Digits]) -> Digits {
    Digits::union(ways.iter().copied())
}

/// Lists the combinations that make the total, and strikes off those that do not fit. The `ways` are left.
///
/// The list is kept short by what a reader sees at a glance: the digits that no cell has, and then the narrowest cells.
pub(super) fn list(out: &mut Writer<'_>, rules: Rules<'_>, open: &OpenSum, ways: &[Digits]) {
    let (count, total, all_digits) = (open.terms.len(), open.total, rules.shape.digits());
    let absent = open.combinations(all_digits).map_or(all_digits, |all| union(&all)) - open.digits();
    let mut listed = open.combinations(open.digits()).expect("its ways are among them");
    out.beat();
    if !absent.is_empty() {
        say!(out, words::NONE_CAN_BE, count, digits = or(absent));
    }
    let mut is_narrowed = !absent.is_empty();
    let mut narrowest = open.terms.clone();
    narrowest.sort_by_key(|term| term.marks.len());
    for Term { cell, marks, .. } in narrowest {
        if listed.len() > FEW_WAYS && listed.iter().any(|combination| !combination.meets(marks)) {
            listed.retain(|combination| combination.meets(marks));
            say!(out, DIGITS_OF_A_CELL, cell, digits = or(marks));
            out.further_beat();
            is_narrowed = true;
        }
    }
    // With a misfit for each, a list of more than this would fill a page.
    if listed.len() > 2 * FEW_WAYS {
        return say!(out, words::ONLY_THESE_FIT, total, ways = or(ways.iter().copied().map(way)));
    }
    let all = or(listed.iter().copied().map(way));
    // A reader takes the digits to be 1 to 9, unless they are reminded.
    let (size, is_9x9) = (rules.shape.size, rules.shape.size == 9);
    match (listed.is_empty(), is_narrowed) {
        (true, _) => say!(out, words::NO_WAY, count, total),
        (false, true) => say!(out, words::THEN_ONLY_THESE_WAYS, count, is_9x9, size, total, ways = all),
        (false, false) => say!(out, words::ONLY_THESE_WAYS, count, is_9x9, size, total, ways = all),
    }
    for (reason, misfits) in grouped(listed.iter().filter_map(|&digits| Some((Misfit::of(open, digits)?, digits)))) {
        out.beat();
        say!(out, words::MISFITS, ways = and(misfits.iter().copied().map(way)), reason);
    }
}

/// Removes the candidates that have no part in any of the ways that are left.
pub(super) fn remove_unused(out: &mut Writer<'_>, rules: Rules<'_>, open: &OpenSum, ways: &[Digits]) {
    let cells = open.cells();
    let unused = out.untold(|gone| cells.contains(&gone.cell) && !union(ways).has(gone.digit));
    if !unused.is_empty() {
        let digits: Digits = unused.iter().map(|gone| gone.digit).collect();
        let mut losers: Vec<Cell> = cells_of(&unused).collect();
        losers.dedup();
        out.beat();
        if digits.len() > union(ways).len() && !ways.is_empty() {
            say!(out, words::ONLY_USED_DIGITS, digits = and(union(ways)), cells = and(&losers));
        } else {
            say!(
                out,
                words::UNUSED_DIGITS,
                ways = and(ways.iter().copied().map(way)),
                digits = or(digits),
                cells = and(&losers)
            );
        }
        out.remove(&unused);
    }
    // A reason must not list a candidate that the reader has just seen go.
    let mut narrowed = open.clone();
    narrowed.terms.iter_mut().for_each(|term| term.marks &= union(ways));
    for (at, &Term { cell, .. }) in open.terms.iter().enumerate() {
        let lost = out.untold(|gone| gone.cell == cell);
        let elsewhere = Digits::union(open.terms.iter().filter(|term| term.cell != cell).map(|term| term.marks));
        match (in_every_way(ways) - elsewhere).first() {
            _ if lost.is_empty() => {}
            Some(digit) => {
                let digits = or(lost.iter().map(|gone| gone.digit));
                out.beat();
                say!(out, words::ONLY_PLACE, ways = and(ways.iter().copied().map(way)), digit, cell, digits);
                out.draw(|signs| signs.mark([cell.with(digit)], MarkRole::Possible));
                out.remove(&lost);
            }
            None if cells.len() == 2 => without_partner(out, rules, open, at, &lost),
            None => lost.iter().for_each(|&gone| refute(out, &narrowed.with(at, gone.digit, rules), ways, gone)),
        }
        lost.iter().for_each(|gone| narrowed.terms[at].marks.remove(gone.digit));
    }
}

/// Removes candidates of one of two cells, as the other cannot complete them.
pub(super) fn without_partner(out: &mut Writer<'_>, rules: Rules<'_>, open: &OpenSum, at: usize, lost: &[Candidate]) {
    let (own, partner) = (open.terms[at], open.terms[1 - at]);
    let (cell, other) = (own.cell, partner.cell);
    let needed = |digit: Digit| partner.sign * (open.total - own.value(digit));
    let is_repeat = |gone: &Candidate| needed(gone.digit) == value(gone.digit) && partner.marks.has(gone.digit);
    let (repeats, others): (Vec<Candidate>, Vec<Candidate>) = lost.iter().copied().partition(is_repeat);
    // A beat has room for so many, as each takes two words and its partner two more.
    const CANDIDATES_A_BEAT: usize = 6;
    for others in others.chunks(CANDIDATES_A_BEAT) {
        let digits = others.iter().map(|gone| gone.digit);
        out.beat();
        say!(out, words::NO_PARTNER, cell, digits = or(digits.clone()), other, partners = or(digits.map(needed)));
        out.remove(others);
    }
    for gone in repeats {
        out.beat();
        say!(out, words::SAME_PARTNER, cell, digit = gone.digit, other, region = rules.shared_region(cell, other));
        out.remove(&[gone]);
    }
}

/// Removes a candidate, as the `others` cannot hold the rest of any way that has its digit.
fn refute(out: &mut Writer<'_>, others: &OpenSum, ways: &[Digits], gone: Candidate) {
    let Candidate { cell, digit } = gone;
    out.beat();
    match others.terms.iter().find(|term| term.marks.is_empty()) {
        Some(emptied) => say!(out, words::TAKES_A_LAST_CANDIDATE, cell, digit, other = emptied.cell),
        None => say_no_rest_fits(out, others, ways, gone),
    }
    say!(out, words::SO_NOT, cell, digit);
    out.remove(&[gone]);
}

fn say_no_rest_fits(out: &mut Writer<'_>, others: &OpenSum, ways: &[Digits], Candidate { cell, digit }: Candidate) {
    let rests: Vec<Digits> = ways.iter().filter(|way| way.has(digit)).map(|way| way.without(digit)).collect();
    let misfits =
        grouped(rests.iter().map(|&rest| (Misfit::of(others, rest).expect("no way has the candidate"), rest)));
    say!(
        out,
        words::THE_OTHERS_WOULD_BE,
        cell,
        digit,
        count = others.terms.len(),
        rests = or(rests.iter().copied().map(way))
    );
    if let [(reason, _)] = &misfits[..] {
        say!(out, words::BUT_NO_FIT, reason);
    } else {
        for (reason, rests) in &misfits {
            out.further_beat();
            say!(out, words::THEN_MISFITS, ways = and(rests.iter().copied().map(way)), reason);
        }
    }
}
