//! `eliminate`: removes candidates by hand.

use serde_json::Value;

use super::action::{Admission, LessonCommand, keeps_digit};
use crate::engine::Trace;
use crate::grid::{Candidate, Digits, Names};
use crate::language::{Message, complaint};
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, words, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

/// The candidates are in reading order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Eliminate(pub(crate) Vec<Candidate>);

impl LessonCommand for Eliminate {
    const NAME: &'static str = "eliminate";
    const ARGUMENT: &'static str = "r1c3<>24";
    const PURPOSE: Message = Message("remove candidates");
    const IS_NUMBERED: bool = true;
    const CAN_FAIL: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        let mut removals = Vec::new();
        for item in argument.items() {
            removals.extend(
                item.read(complaint("a cell and digits, as in r1c3<>24"), |text| words::removals(text, context.names))?,
            );
        }
        removals.sort_unstable();
        removals.dedup();
        argument.at_least_one(removals).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        writing::one_or_list(self.0.chunk_by(|one, next| one.cell == next.cell).map(|losses| {
            let digits: Digits = losses.iter().map(|lost| lost.digit).collect();
            format!("{}<>{digits}", names.cell(losses[0].cell))
        }))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::one_or_list(&schema_parts::pattern(&format!(
            "{0}( *, *{0})* *<> *[1-9A-Pa-p]+",
            schema_parts::CLAIMED_CELL
        )))]
    }

    fn admit(&self, trace: &Trace, names: Names) -> Admission {
        let grid = trace.grid();
        self.0.iter().try_for_each(|gone| keeps_digit(grid, names, gone.cell, grid.shape.digits().without(gone.digit)))
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        self.0.iter().for_each(|&candidate| step.remove_by_hand(candidate));
        step.emit(Event::Eliminate(self.0.clone()));
    }
}
