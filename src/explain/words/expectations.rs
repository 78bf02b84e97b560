//! What is said of each fact that a lesson expected, once it is found to hold.

use crate::explain::prose::{Phrase, Prose, fill};
use crate::grid::{Candidate, Status};
use crate::language::{Language, Message};
use crate::lesson::{Expectation, Total, Truth};

impl Phrase for Expectation {
    fn write(&self, prose: &mut Prose) {
        match *self {
            Self::Status(status) => of_status(status).write(prose),
            Self::Digit(Candidate { cell, digit }) => fill!(prose, "{cell}: {digit}", cell, digit),
            Self::Marks(cell, marks) if marks.is_empty() => fill!(prose, "marks of {cell}: none", cell),
            Self::Marks(cell, marks) => fill!(prose, "marks of {cell}: {marks}", cell, marks),
            Self::Grid(_) => fill!(prose, "the whole grid"),
            // The name that a lesson writes is English already, and shows an author what to type.
            Self::Technique(technique) if Language::is_english_current() => {
                fill!(prose, "technique: {technique}", technique = technique.name())
            }
            Self::Technique(technique) => fill!(prose, "technique: {technique}", technique),
            Self::Stuck(is_stuck) => fill!(prose, "stuck: {is_stuck|yes:true|false}", is_stuck),
            Self::Verdict(truth) => of_verdict(truth).write(prose),
            Self::Leads(house, digits) => {
                let house = prose.names.house(house);
                fill!(prose, "leads in {house}: {digits}", house, digits)
            }
            Self::Total(total, count) => write_total(prose, total, count),
        }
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
