//! Chains, told as the two cases of one link.

use super::premises::{self, Finding};
use super::supposition::Supposition;
use super::wings;
use crate::explain::prose::say;
use crate::explain::signs::{Case, Tint};
use crate::explain::words::chains as words;
use crate::explain::words::phrases::and;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Grid};
use crate::logic::{Chain, Deduction, End, Form, Link};

/// Two groups with more cells than this between them are named as the cases in a beat of their own.
const CELLS_BESIDE_A_PREMISE: usize = 8;

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, chain: &Chain, deduction: &Deduction) {
    match (deduction.placed, chain.form) {
        (Some(placed), _) => tell_placement(out, grid, chain, placed),
        (None, Form::Wing(pivot)) => wings::tell_from_pivot(out, grid, chain, pivot, deduction.removed[0].digit),
        (None, Form::Loop) => tell_loop(out, grid, chain),
        (None, Form::Open | Form::Colouring) => tell_from_link(out, grid, chain, 0),
    }
}

/// Tells a chain that proves a digit. Without that digit, its links force each other until the last has nothing left.
fn tell_placement(out: &mut Writer<'_>, grid: &Grid, Chain { links, .. }: &Chain, placed: Candidate) {
    let (last, earlier) = links.split_last().expect("a chain has a link");
    let mut supposed = Supposition::that_not(out, grid, placed);
    supposed.known.is_chain = true;
    earlier.iter().for_each(|link| supposed.infer(out, link.premises[0], link.ends[1].clone()));
    supposed.dead_end(out, last.premises[0]);
    supposed.refute(out, placed);
}

/// States the link whose two ends are the cases.
fn fork(out: &mut Writer<'_>, grid: &Grid, link: &Link) {
    out.beat();
    premises::state(out, grid, link.premises[0]);
    if link.ends.iter().all(|end| end.cells.len() == 1) {
        say!(out, words::TWO_CASES);
    } else {
        let [one, other] = &link.ends;
        if one.cells.len() + other.cells.len() > CELLS_BESIDE_A_PREMISE {
            out.beat();
        }
        let (cells, others) = (and(&one.cells), and(&other.cells));
        say!(out, words::TWO_CASES_OF_GROUPS, cells, digit = one.digit, others, other_digit = other.digit);
    }
    out.draw(|signs| premises::draw(signs, grid, link.premises[0], Tint::Link));
}

/// Takes the ends of the link with this index as the cases, and follows the chain back to its start and on to its end.
pub(super) fn tell_from_link(out: &mut Writer<'_>, grid: &Grid, Chain { links, .. }: &Chain, at: usize) {
    fork(out, grid, &links[at]);
    let back = follow(out, grid, Case::First, &links[at].ends[0], links[..at].iter().rev(), 0);
    let on = follow(out, grid, Case::Second, &links[at].ends[1], links[at + 1..].iter(), 1);
    let outcomes: Vec<Finding> = [back, on].into_iter().filter_map(|mut findings| findings.pop()).collect();
    premises::either_way(out, grid.rules(), &outcomes);
}

/// Tells one case: `start` is true, and so is the end with this index of each link in turn.
fn follow<'a>(
    out: &mut Writer<'_>,
    grid: &Grid,
    case: Case,
    start: &End,
    links: impl Iterator<Item = &'a Link>,
    end: usize,
) -> Vec<Finding> {
    let mut supposed = Supposition::that(out, grid, case, start.clone());
    supposed.known.is_chain = true;
    links.for_each(|link| supposed.infer(out, link.premises[0], link.ends[end].clone()));
    supposed.suffices(out);
    supposed.close(out)
}

/// One case runs round the loop backwards and makes every first end true. The other makes every second end true.
fn tell_loop(out: &mut Writer<'_>, grid: &Grid, Chain { links, .. }: &Chain) {
    let count = links.len();
    // Each link's second end faces the next link's first. Neither case goes past the last gap that removes something.
    let removes = |at: &usize| {
        let facing = [&links[*at].ends[1], &links[(at + 1) % count].ends[0]];
        let is_ruled_out = |gone| facing.iter().all(|end| end.rules_out(grid.rules(), gone));
        !out.untold(is_ruled_out).is_empty()
    };
    let gaps: Vec<usize> = (0..count).filter(removes).collect();
    let (first, last) = (gaps[0], gaps[gaps.len() - 1]);
    fork(out, grid, &links[0]);
    let back = follow(out, grid, Case::First, &links[0].ends[0], links[first + 1..].iter().rev(), 0);
    let on = follow(out, grid, Case::Second, &links[0].ends[1], links[1..=last].iter(), 1);
    for at in gaps {
        premises::either_way(out, grid.rules(), &[back[count - 1 - at].clone(), on[at].clone()]);
    }
}
