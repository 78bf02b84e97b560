//! The answers of `why`.

use super::phrases::and;
use crate::engine::{Cause, Effect};
use crate::explain::block::Block;
use crate::explain::prose::{Phrase, Prose, fill, say};
use crate::explain::table::Table;
use crate::grid::{Candidate, Digit, Fill, Grid, Names};
use crate::language::Message;
use crate::lesson::history::{Answer, Decision, Fact};

/// The name of the step in which something happened: `step 2 (round 1)`.
struct When<'a>(&'a Fact);

impl Phrase for When<'_> {
    fn write(&self, prose: &mut Prose) {
        match self.0.round {
            Some(round) => fill!(prose, "step {step} (round {round})", step = self.0.step, round),
            None => fill!(prose, "step {step}", step = self.0.step),
        }
    }
}

/// What stands under "because" in the table of a cell's losses.
struct Because<'a>(&'a Fact);

impl Phrase for Because<'_> {
    fn write(&self, prose: &mut Prose) {
        let Fact { change, is_orphan, deduction, .. } = self.0;
        let digit = change.candidate.digit;
        match change.cause {
            Cause::Peer { by, region: house } if *is_orphan => {
                fill!(prose, "{by}, also in {house}, was {digit} then", by, house, digit)
            }
            Cause::Peer { by, region: house } => fill!(prose, "{by}, also in {house}, is {digit}", by, house, digit),
            Cause::Hand if change.effect == Effect::Placed => fill!(prose, "it was written by hand"),
            Cause::Hand => fill!(prose, "it was removed by hand"),
            Cause::Deduction => {
                fill!(
                    prose,
                    "it was deduced by {technique}",
                    technique = deduction.as_ref().map(|(made, _)| made.technique)
                );
            }
            Cause::LastCandidate => fill!(prose, "that was its last candidate"),
            Cause::LastPlace(house) => fill!(prose, "{house} had no other place for it", house),
            Cause::Try => fill!(prose, "a search tried it, and the try led to a solution"),
            Cause::Program if change.effect == Effect::Placed => fill!(prose, "the program wrote it"),
            Cause::Program => fill!(prose, "the program removed it"),
        }
    }
}

/// Says all of the answer but the deduction, if it rests on one.
pub(crate) fn answer(prose: &mut Prose, grid: &Grid, answer: &Answer) {
    let cell = answer.question.cell();
    let marks = grid.marks(cell);
    let asked = answer.question.claim().map(|claim| claim.candidate.digit);
    let denied = asked.filter(|&digit| !marks.has(digit));
    match (&answer.decision, grid.digit(cell)) {
        (Decision::Open, Some(digit)) => {
            say!(prose, "Nothing has removed {digit} from {cell}: it is the digit that fills the cell.", digit, cell)
        }
        (Decision::Open, None) if marks.is_empty() => say!(prose, "{cell} is open, and has no candidate left.", cell),
        (Decision::Open, None) => {
            if let Some(digit) = asked {
                say!(prose, "The {digit} in {cell} still stands.", digit, cell);
            }
            match marks.only() {
                Some(digit) => say!(
                    prose,
                    "{cell} is open: {digit} is its one candidate, but nothing has written it yet.",
                    cell,
                    digit
                ),
                None => say!(prose, "{cell} is open, with the candidates {marks}.", cell, marks = and(marks)),
            }
        }
        (Decision::Start, Some(digit)) if grid.fill(cell) == Fill::Given => match denied {
            Some(denied) => {
                say!(prose, "{cell} is {digit}, not {denied}, because the puzzle gives it.", cell, digit, denied)
            }
            None => say!(prose, "{cell} is {digit}, because the puzzle gives it.", cell, digit),
        },
        (Decision::Start, _) => {
            if let Some(digit) = denied {
                never_marked(prose, grid, cell.with(digit));
            }
        }
        (Decision::Made(fact), _) => made(prose, grid, fact, denied),
    }
}

fn never_marked(prose: &mut Prose, grid: &Grid, candidate: Candidate) {
    let Candidate { cell, digit } = candidate;
    match grid.blocker(candidate) {
        Some(peer) => {
            let house = grid.rules().shared_region(cell, peer);
            say!(
                prose,
                "{cell} cannot be {digit}, because {house} has its {digit} at {peer}.",
                cell,
                digit,
                house,
                peer
            );
            say!(prose, "The position came without that mark.");
        }
        None => say!(
            prose,
            "{cell} never had {digit} here: the position came without that mark. No filled digit rules it out, so \
             whoever made the marks must have reasoned it away.",
            cell,
            digit
        ),
    }
}

fn made(prose: &mut Prose, grid: &Grid, fact: &Fact, denied: Option<Digit>) {
    let Candidate { cell, digit } = fact.change.candidate;
    let when = When(fact);
    let is_placed = fact.change.effect == Effect::Placed;
    if is_placed && let Some(denied) = denied {
        say!(prose, "{cell} is not {denied}.", cell, denied);
    }
    let technique = fact.deduction.as_ref().map(|(made, _)| made.technique);
    match fact.change.cause {
        Cause::Peer { by, region: house } => say!(
            prose,
            "{cell} lost {digit} in {when}, because {by}, also in {house}, {is_over|yes:was {digit} then|is {digit}}.",
            cell,
            digit,
            when,
            by,
            house,
            is_over = fact.is_orphan
        ),
        Cause::Hand if is_placed => {
            say!(prose, "{cell} became {digit} in {when}, because it was written by hand.", cell, digit, when)
        }
        Cause::Hand => say!(prose, "{cell} lost {digit} in {when}, because it was removed by hand.", cell, digit, when),
        Cause::Deduction => say!(
            prose,
            "{cell} {is_placed|yes:became|lost} {digit} in {when}, because it was deduced by {technique}.",
            cell,
            is_placed,
            digit,
            when,
            technique
        ),
        Cause::LastCandidate => {
            say!(prose, "{cell} became {digit} in {when}, because that was its last candidate.", cell, digit, when)
        }
        Cause::LastPlace(house) => say!(
            prose,
            "{cell} became {digit} in {when}, because {house} had no other place for it.",
            cell,
            digit,
            when,
            house
        ),
        Cause::Program if is_placed => {
            say!(prose, "{cell} became {digit} in {when}, because the program wrote it.", cell, digit, when)
        }
        Cause::Program => {
            say!(prose, "{cell} lost {digit} in {when}, because the program removed it.", cell, digit, when);
            match technique {
                Some(technique) => say!(prose, "That follows by {technique}.", technique),
                None => say!(prose, "No peer had that digit then, and we find no deduction that removes it."),
            }
        }
        Cause::Try => say!(
            prose,
            "{cell} became {digit} in {when}, because a search tried it, and the try led to a solution.",
            cell,
            digit,
            when
        ),
    }
    if !is_placed && grid.digit(cell) == Some(digit) {
        say!(prose, "It was written there by hand all the same.");
    }
}

pub(crate) fn losses(names: Names, answer: &Answer) -> Option<Block> {
    let row = |fact: &Fact| {
        let digit = fact.change.candidate.digit.to_string();
        vec![digit, Prose::of(names, When(fact)), Prose::of(names, Because(fact))]
    };
    Table::block(Message("It lost | in | because"), answer.losses.iter().map(row).collect(), None)
}
