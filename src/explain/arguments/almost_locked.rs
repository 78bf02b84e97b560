//! Almost locked sets: cells that can lose one of their digits, but no more. No line joins the sets, as lines
//! among several marks of each only tangle. The house that they share is shaded instead.

use super::premises::{self, Finding};
use crate::explain::prose::{Phrase, Prose, phrase, say};
use crate::explain::signs::{Case, Letter, MarkRole, Tag, Tint};
use crate::explain::words::almost_locked as words;
use crate::explain::words::phrases::{and, or};
use crate::explain::writer::Writer;
use crate::grid::Region;
use crate::grid::{Cell, Digit, Digits, Grid};
use crate::logic::{Chain, End, Form, Link, Premise};

/// If two sets have more cells than this, the conclusion gets a figure of its own, with only what the cases come to.
const CELLS_BESIDE_THE_END: usize = 4;

/// An almost locked set that the argument has introduced.
struct NamedSet<'a> {
    grid: &'a Grid,
    tag: Tag,
    cells: Vec<Cell>,
    digits: Digits,
    /// This beat says that it can lose just one digit.
    letter: Letter,
}

impl Phrase for NamedSet<'_> {
    fn write(&self, prose: &mut Prose) {
        self.tag.write(prose);
    }
}

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, Chain { links, form }: &Chain) {
    let sets: Vec<NamedSet<'_>> =
        links.iter().enumerate().map(|(at, link)| NamedSet::introduce(out, grid, link, at)).collect();
    let [first, second] = links[0].ends.each_ref().map(|end| end.digit);
    match sets.as_slice() {
        [one, other] if *form == Form::Loop => tell_doubly_linked(out, [one, other], [second, first]),
        [one, other] => tell_pair(out, [one, other], second, first),
        [left, middle, right] => tell_wing(out, middle, [(left, second), (right, links[1].ends[1].digit)], first),
        _ => unreachable!("an argument has two or three almost locked sets"),
    }
}

impl<'a> NamedSet<'a> {
    fn introduce(out: &mut Writer<'_>, grid: &'a Grid, link: &Link, index: usize) -> Self {
        let cells = Premise::cells_among(&link.premises);
        let digits: Digits = cells.iter().flat_map(|&cell| grid.marks(cell)).collect();
        let set = Tag::Set(index);
        let mut letter = out.beat();
        out.keep(|signs| signs.tag(cells.iter().copied(), set));
        if let [cell] = cells[..] {
            say!(out, words::SET_OF_ONE_CELL, cell, set, digits = or(digits));
        } else {
            let (count, more) = (cells.len(), digits.len());
            say!(out, words::SET_OF_CELLS, cells = and(&cells), set, digits = and(digits));
            letter = out.further_beat();
            say!(out, words::NEEDS_THE_REST, count, house = grid.rules().common_region(&cells), set, more);
            out.caption(phrase!(words::CAPTION_OF_A_SET, count, more, set));
        }
        Self { grid, tag: set, cells, digits, letter }
    }

    /// Returns its places for a digit.
    fn end(&self, digit: Digit) -> End {
        End { digit, cells: self.cells.iter().copied().filter(|&cell| self.grid.has(cell.with(digit))).collect() }
    }

    /// Returns the house in which both sets have all their places for a digit.
    fn house_shared_with(&self, other: &Self, digit: Digit) -> Option<Region> {
        self.grid.rules().common_region(&[self.end(digit).cells, other.end(digit).cells].concat())
    }

    /// Returns the finding that it holds a digit, as the beat with this letter says.
    fn holds(&self, digit: Digit, letter: Letter, case: Case) -> Finding {
        Finding::new(self.end(digit), letter, case)
    }

    /// Tells that it holds one digit, now that it is known to lack another.
    fn locks(&self, out: &mut Writer<'_>, lacked: Digit, held: Digit, case: Case) -> Finding {
        let letter = out.further_beat();
        let finding = self.holds(held, letter, case);
        match self.cells[..] {
            [cell] => say!(out, words::LONE_CELL_HOLDS_THE_OTHER, set = self, cell, held),
            _ => say!(
                out,
                words::HOLDS_THE_OTHER,
                set = self,
                reason = self.letter,
                held,
                places = or(&finding.end.cells)
            ),
        }
        out.caption(phrase!(words::CAPTION_OF_A_LOCK, lacked, set = self, held));
        out.draw(|signs| finding.draw(signs));
        finding
    }

    fn draw_lack(&self, out: &mut Writer<'_>, digit: Digit, case: Case) {
        out.keep(|signs| signs.mark(self.end(digit).candidates(), MarkRole::RuledOut(case)));
    }
}

/// Tells why two sets cannot both hold a digit.
fn contest(out: &mut Writer<'_>, one: &NamedSet<'_>, other: &NamedSet<'_>, digit: Digit) -> Letter {
    let (ours, theirs) = (one.end(digit), other.end(digit));
    let house = one.house_shared_with(other, digit);
    let letter = out.beat();
    say!(out, words::CANNOT_BOTH_HOLD, one, digit, ours = or(&ours.cells), other, theirs = or(&theirs.cells), house);
    out.draw(|signs| {
        signs.tint(house, Tint::Link);
        signs.mark(ours.candidates().chain(theirs.candidates()), MarkRole::Contested);
    });
    letter
}

/// Two sets contest one digit, so one of them holds the other digit that they share.
fn tell_pair(out: &mut Writer<'_>, sets: [&NamedSet<'_>; 2], contested: Digit, shared: Digit) {
    contest(out, sets[0], sets[1], contested);
    out.beat();
    say!(out, words::ONE_GOES_WITHOUT, contested);
    out.caption(phrase!(words::CAPTION_OF_A_PAIR, contested));
    tell_cases(out, sets.map(|set| (set, contested)), shared);
}

/// The middle set holds one of two digits, and either takes a digit from a wing.
fn tell_wing(out: &mut Writer<'_>, middle: &NamedSet<'_>, wings: [(&NamedSet<'_>, Digit); 2], shared: Digit) {
    let contests = wings.map(|(wing, digit)| contest(out, middle, wing, digit));
    let [one, other] = wings.map(|(_, digit)| digit);
    out.beat();
    if middle.cells.len() == 1 {
        say!(out, words::MIDDLE_CELL_HOLDS_EITHER, set = middle, one, other);
    } else {
        say!(out, words::MIDDLE_SET_HOLDS_EITHER, set = middle, reason = middle.letter, one, other);
    }
    out.draw_unlettered(|signs| {
        signs.mark(middle.end(one).candidates().chain(middle.end(other).candidates()), MarkRole::Contested)
    });
    out.caption(phrase!(words::CAPTION_OF_A_WING, set = middle, one, other));
    out.further_beat();
    let [(left, _), (right, _)] = wings;
    say!(out, words::A_WING_GOES_WITHOUT, one, left, first = contests[0], other, right, second = contests[1]);
    tell_cases(out, wings, shared);
}

/// One of two sets goes without the digit beside it, and so holds the digit that they share.
fn tell_cases(out: &mut Writer<'_>, sets: [(&NamedSet<'_>, Digit); 2], shared: Digit) {
    on_to_the_cases(out);
    let outcomes = [(sets[0], Case::First), (sets[1], Case::Second)].map(|((set, contested), case)| {
        out.open(case);
        say!(out, words::SUPPOSE_LEFT_OUT, case, set, contested);
        set.draw_lack(out, contested, case);
        let finding = set.locks(out, contested, shared, case);
        out.close();
        finding
    });
    if sets.iter().map(|(set, _)| set.cells.len()).sum::<usize>() > CELLS_BESIDE_THE_END {
        out.next_figure();
    }
    premises::either_way(out, sets[0].0.grid.rules(), &outcomes);
}

/// Two sets contest two digits, so each leaves out one of those and holds everything else.
fn tell_doubly_linked(out: &mut Writer<'_>, sets: [&NamedSet<'_>; 2], contested: [Digit; 2]) {
    let rules = sets[0].grid.rules();
    let [one, other] = contested;
    for digit in contested {
        contest(out, sets[0], sets[1], digit);
    }
    on_to_the_cases(out);
    out.beat();
    say!(out, words::EACH_LEAVES_OUT_ONE, one, other);
    let letters = [(Case::First, [one, other]), (Case::Second, [other, one])].map(|(case, [ours, theirs])| {
        let letter = out.open(case);
        say!(out, words::CASE_OF_TWO_LINKS, case, first = sets[0], second = sets[1], ours, theirs);
        out.draw(|signs| {
            sets[0].holds(ours, letter, case).draw(signs);
            sets[1].holds(theirs, letter, case).draw(signs);
        });
        out.close();
        letter
    });
    for (digit, [first, second]) in [(one, sets), (other, [sets[1], sets[0]])] {
        let findings = [first.holds(digit, letters[0], Case::First), second.holds(digit, letters[1], Case::Second)];
        premises::either_way(out, rules, &findings);
    }
    for set in sets {
        // What holds in both cases is not drawn among what holds in just one.
        out.next_figure();
        for digit in set.digits.without(one).without(other) {
            let end = set.end(digit);
            if out.untold(|gone| end.rules_out(rules, gone)).is_empty() {
                continue;
            }
            let letter = out.beat();
            say!(out, words::HOLDS_IN_BOTH_CASES, set, one, other, digit, places = or(&end.cells));
            let role = if end.cells.len() == 1 { MarkRole::Proved } else { MarkRole::OneOf(Case::Only) };
            let finding = Finding { end, letter, role };
            out.draw(|signs| finding.draw(signs));
            premises::ruled_out_by_all(out, rules, &[finding]);
        }
    }
}

/// Starts a figure in which the sets keep only their names, so that the few digits of the cases stand out.
pub(super) fn on_to_the_cases(out: &mut Writer<'_>) {
    out.next_figure();
    out.restage(|stage| {
        stage.signs.marks.retain(|mark| mark.role != MarkRole::Possible);
        let sets = stage.signs.tags.iter_mut().filter(|tag| matches!(tag.role, Tag::Set(_) | Tag::TheSet));
        sets.for_each(|tag| tag.letter = None);
    });
}
