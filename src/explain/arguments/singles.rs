//! Singles, and what a written digit takes from its peers.

use smallvec::SmallVec;

use crate::engine::Change;
use crate::explain::blockers::{Blocker, blockers, takers};
use crate::explain::prose::{say, text};
use crate::explain::signs::{CellRole, Signs, Tint};
use crate::explain::words::layout::{all_regions_of, any_region_of};
use crate::explain::words::phrases::{and, at};
use crate::explain::words::singles as words;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Digits, Grid, House};
use crate::lesson::View;
use crate::logic::{Deduction, Premise, Technique};

/// A beat has room to list so many filled cells with their digits.
const DIGITS_A_BEAT: usize = 10;
/// A beat has room to list so many peers that lose a digit.
const PEERS_A_BEAT: usize = 20;
/// On a killer, nearly every peer may still have the mark. More than so many of those are not listed.
const PEERS_LISTED_ON_A_KILLER: usize = 8;

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, single: &Deduction) {
    let (premise, placed) = single.as_single().expect("it is a single");
    match premise {
        Premise::House(house, _) if single.technique == Technique::FullHouse => tell_full_house(out, house, placed),
        Premise::House(house, _) => tell_hidden(out, grid, house, placed),
        Premise::Cell(_) => tell_naked(out, grid, placed),
    }
}

fn tell_full_house(out: &mut Writer<'_>, house: House, placed: Candidate) {
    let (names, Candidate { cell, digit }) = (out.names, placed);
    out.beat();
    say!(out, words::LACKS_ONE_DIGIT, house, digit);
    out.keep(|signs| signs.tint([house], Tint::Base));
    out.beat();
    say!(out, words::ONE_OPEN_CELL, cell, digit);
    out.draw(|signs| signs.margin.push((cell, text!(names, words::MARGIN_OF_A_LAST_CELL, house))));
    out.place(placed);
}

fn tell_hidden(out: &mut Writer<'_>, grid: &Grid, house: House, placed: Candidate) {
    let (names, Candidate { cell, digit }) = (out.names, placed);
    let (blockers, earlier) = blockers(grid, house, digit);
    out.beat();
    say!(out, words::NEEDS_A_DIGIT, house, digit);
    out.keep(|signs| signs.tint([house], Tint::Base));
    for blocker in &blockers {
        let (cause, through) = (blocker.cell, blocker.through);
        let blocked = grid.shape.cells_at(house, blocker.places);
        out.beat();
        say!(out, words::BLOCKED, digit, cause, cells = and(blocked.clone()), kind = through.kind());
        out.keep(|signs| {
            draw_blocker(signs, grid, house, blocker);
            signs.margin.push((cause, text!(names, words::MARGIN_OF_A_BLOCKER, through, digit, cause)));
        });
    }
    if !earlier.is_empty() {
        let blocked = grid.shape.cells_at(house, earlier);
        out.beat();
        say!(out, words::PLACES_LOST_EARLIER, cells = and(blocked.clone()), digit);
        out.keep(|signs| signs.pick(blocked.clone(), CellRole::Blocked));
    }
    out.beat();
    say!(out, words::ONE_PLACE_LEFT, cell, digit);
    out.draw(|signs| signs.margin.push((cell, text!(names, words::MARGIN_OF_A_LAST_PLACE, digit, house))));
    out.place(placed);
}

fn tell_naked(out: &mut Writer<'_>, grid: &Grid, placed: Candidate) {
    let (names, Candidate { cell, digit }) = (out.names, placed);
    out.beat();
    say!(out, words::CANNOT_REPEAT, houses = any_region_of(cell), cell);
    out.draw(|signs| signs.pick([cell], CellRole::Picked));
    let mut unexplained: Digits = grid.shape.digits().without(digit);
    for house in grid.rules().regions_of(cell) {
        let held: SmallVec<[Candidate; 8]> = takers(grid, house, unexplained).collect();
        for held in held.chunks(DIGITS_A_BEAT) {
            out.beat();
            say!(out, words::HOUSE_HAS, house, digits = and(held.iter().copied().map(at)));
            out.keep(|signs| {
                signs.tint([house], Tint::Base);
                signs.pick(held.iter().map(|filled| filled.cell), CellRole::Cause);
            });
        }
        unexplained -= grid.held(house);
    }
    if !unexplained.is_empty() {
        out.beat();
        say!(out, words::DIGITS_LOST_EARLIER, cell, digits = and(unexplained));
    }
    out.beat();
    say!(out, words::ONE_DIGIT_LEFT, digit, cell);
    out.draw(|signs| signs.margin.push((cell, text!(names, words::MARGIN_OF_A_LAST_DIGIT, digit, cell))));
    out.place(placed);
}

/// Tells a single in one beat, for a reader who has seen one of its kind. Its picture still shows every cause and every
/// loss.
pub(super) fn tell_briefly(out: &mut Writer<'_>, grid: &Grid, single: &Deduction, cleared: &[Change]) {
    let (premise, placed) = single.as_single().expect("it is a single");
    out.beat();
    match premise {
        Premise::House(house, _) if single.technique == Technique::FullHouse => {
            say!(out, words::BRIEF_FULL_HOUSE, house);
            out.draw(|signs| signs.tint([house], Tint::Base));
        }
        Premise::House(house, digit) => {
            let (blockers, earlier) = blockers(grid, house, digit);
            let lost = grid.shape.cells_at(house, earlier);
            if earlier.is_empty() {
                say!(out, words::BRIEF_HIDDEN, digit, house, causes = and(blockers.iter().map(|blocker| blocker.cell)));
            } else {
                say!(out, words::BRIEF_HIDDEN_AFTER_LOSSES, digit, house, lost = and(lost.clone()));
            }
            out.draw(|signs| {
                signs.tint([house], Tint::Base);
                signs.pick(lost, CellRole::Blocked);
                blockers.iter().for_each(|blocker| draw_blocker(signs, grid, house, blocker));
            });
        }
        Premise::Cell(cell) => {
            let houses = grid.shape.houses_of(cell);
            let earlier = grid.allowed(cell).without(placed.digit);
            if earlier.is_empty() {
                say!(out, words::BRIEF_NAKED, houses = all_regions_of(cell));
            } else {
                say!(out, words::BRIEF_NAKED_AFTER_LOSSES, houses = all_regions_of(cell), lost = and(earlier));
            }
            out.draw(|signs| signs.tint(houses, Tint::Base));
        }
    }
    out.place(placed);
    out.change(cleared.iter().copied());
}

fn draw_blocker(signs: &mut Signs, grid: &Grid, house: House, blocker: &Blocker) {
    signs.pick([blocker.cell], CellRole::Cause);
    signs.tint([blocker.through], Tint::Blocking);
    signs.pick(grid.shape.cells_at(house, blocker.places), CellRole::Blocked);
}

/// Tells how a digit that was just written leaves its peers, drawn in the lesson's view.
pub(super) fn tell_cleared(out: &mut Writer<'_>, placed: Candidate, cleared: &[Change], view: View) {
    let Candidate { cell, digit } = placed;
    let are_listed = !out.names.has_cages || cleared.len() <= PEERS_LISTED_ON_A_KILLER;
    for changes in cleared.chunks(if are_listed { PEERS_A_BEAT } else { cleared.len() }) {
        out.beat();
        if are_listed {
            let cells = and(changes.iter().map(|change| change.candidate.cell));
            say!(out, words::LEAVES_ITS_PEERS, houses = all_regions_of(cell), cell, digit, cells);
        } else {
            say!(out, words::LEAVES_ALL_ITS_PEERS, houses = all_regions_of(cell), cell, digit);
        }
        out.restage(|stage| {
            stage.signs = Default::default();
            stage.view = view;
        });
        out.draw_unlettered(|signs| signs.pick([cell], CellRole::Written));
        out.change(changes.iter().copied());
    }
}
