//! `place`: writes a digit, and each that it forces in turn.

use serde_json::{Value, json};

use super::action::{Admission, LessonCommand, keeps_digit};
use crate::engine::{Trace, propagate};
use crate::grid::{Candidate, Digits, Names};
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, words, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

const GIVENS: &str = "givens";

/// `None` places the givens.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place(pub(crate) Option<Candidate>);

impl LessonCommand for Place {
    const NAME: &'static str = "place";
    const ARGUMENT: &'static str = "r1c1=5 | givens";
    const PURPOSE: Message = Message("write a digit and follow the cascade");
    const IS_NUMBERED: bool = true;
    const CAN_FAIL: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        if argument.text("").is_ok_and(|text| words::plain(text) == GIVENS) {
            return Ok(Self(None));
        }
        context.placement(argument).map(Some).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        Some(self.0.map_or(GIVENS.to_owned(), |candidate| writing::placement(candidate, names)))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::placement(), json!({"const": GIVENS})]
    }

    fn completions() -> Vec<&'static str> {
        vec![GIVENS]
    }

    fn admit(&self, trace: &Trace, names: Names) -> Admission {
        let grid = trace.grid();
        self.0.map_or(Ok(()), |wanted| keeps_digit(grid, names, wanted.cell, Digits::of(wanted.digit)))
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        let ended = match self.0 {
            Some(candidate) => propagate::place(step.trace(), candidate),
            None => propagate::place_givens(step.trace()),
        };
        step.emit(Event::Place { candidate: self.0, halt: ended.err() });
    }
}
