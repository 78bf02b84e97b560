//! `set`: writes a digit by hand, even one that clashes.

use serde_json::Value;

use super::action::{Admission, LessonCommand, keeps_digit};
use crate::engine::{Cause, Trace};
use crate::grid::{Candidate, Digits, Names};
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Set(pub(crate) Candidate);

impl LessonCommand for Set {
    const NAME: &'static str = "set";
    const ARGUMENT: &'static str = "r1c3=4";
    const PURPOSE: Message = Message("write a digit and nothing more");
    const IS_NUMBERED: bool = true;
    const CAN_FAIL: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        context.placement(argument).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        Some(writing::placement(self.0, names))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::placement()]
    }

    fn admit(&self, trace: &Trace, names: Names) -> Admission {
        let grid = trace.grid();
        keeps_digit(grid, names, self.0.cell, Digits::of(self.0.digit))
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        if step.grid().is_open(self.0.cell) {
            step.trace().place(self.0, Cause::Hand);
        }
        step.emit(Event::Set(self.0));
    }
}
