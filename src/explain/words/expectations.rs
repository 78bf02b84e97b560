//! What is said of each fact that a lesson expected, and of what was found in its place.

use super::phrases::commas;
use crate::explain::prose::{Phrase, Prose, fill};
use crate::grid::{Candidate, Status};
use crate::language::{Language, Message};
use crate::lesson::{Expectation, Fact, Total, Truth, Verdict};
use crate::logic::Technique;

/// Returns a line for each fact that was expected, and one for each that was found.
pub(crate) fn lines(verdict: &Verdict) -> [Vec<String>; 2] {
    [&verdict.expected, &verdict.found].map(|facts| facts.iter().map(|fact| Prose::of(verdict.names, fact)).collect())
}

impl Phrase for Fact {
    fn write(&self, prose: &mut Prose) {
        match self {
            Self::Plain(expectation) => expectation.write(prose),
            Self::Row(row, cells) => prose.push(&format!("{}: {cells}", prose.names.house(*row))),
            Self::OpenCell(cell) => fill!(prose, "{cell}: open", cell),
            Self::OtherTechniques(used) => write_techniques(prose, used),
            Self::NothingJudged => fill!(prose, "verdict: none"),
        }
    }
}

impl Phrase for Expectation {
    fn write(&self, prose: &mut Prose) {
        match *self {
            Self::Status(status) => of_status(status).write(prose),
            Self::Digit(Candidate { cell, digit }) => fill!(prose, "{cell}: {digit}", cell, digit),
            Self::Marks(cell, marks) if marks.is_empty() => fill!(prose, "marks of {cell}: none", cell),
            Self::Marks(cell, marks) => fill!(prose, "marks of {cell}: {marks}", cell, marks),
            Self::Grid(_) => fill!(prose, "the whole grid"),
            Self::Technique(technique) => write_techniques(prose, &[technique]),
            Self::Stuck(is_stuck) => fill!(prose, "stuck: {is_stuck|yes:true|false}", is_stuck),
            Self::Verdict(truth) => of_verdict(truth).write(prose),
            Self::Leads(house, digits) => {
                let house = prose.names.house(house);
                if digits.is_empty() {
                    fill!(prose, "leads in {house}: none", house)
                } else {
                    fill!(prose, "leads in {house}: {digits}", house, digits)
                }
            }
            Self::Total(total, count) => write_total(prose, total, count),
        }
    }
}

fn write_techniques(prose: &mut Prose, techniques: &[Technique]) {
    if techniques.is_empty() {
        fill!(prose, "technique: none")
    } else if Language::is_english_current() {
        // The name that a lesson writes is English already, and shows an author what to type.
        fill!(prose, "technique: {technique}", technique = commas(techniques.iter().map(|technique| technique.name())))
    } else {
        fill!(prose, "technique: {technique}", technique = commas(techniques))
    }
}

fn of_status(status: Status) -> Message {
    match status {
        Status::Open => Message("status: open"),
        Status::Solved => Message("status: solved"),
        Status::Contradiction => Message("status: contradiction"),
    }
}

fn of_verdict(truth: Truth) -> Message {
    match truth {
        Truth::Right => Message("verdict: right"),
        Truth::Wrong => Message("verdict: wrong"),
        Truth::Open => Message("verdict: open"),
        Truth::Unknown | Truth::Unsolvable => Message("verdict: unknown"),
    }
}

fn write_total(prose: &mut Prose, total: Total, count: usize) {
    match total {
        Total::Removed => fill!(prose, "removed: {count:label}", count),
        Total::Placed => fill!(prose, "placed: {count:label}", count),
        Total::Rounds => fill!(prose, "rounds: {count:label}", count),
        Total::Arcs => fill!(prose, "arcs: {count:label}", count),
        Total::Tries => fill!(prose, "tries: {count:label}", count),
        Total::Backtracks => fill!(prose, "backtracks: {count:label}", count),
    }
}
