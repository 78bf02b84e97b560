//! `why`: looks up what removed a candidate or wrote a digit.

use serde_json::Value;

use super::action::LessonCommand;
use crate::grid::Names;
use crate::language::{Message, complaint};
use crate::lesson::request::Question;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, words, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Why(pub(crate) Question);

impl LessonCommand for Why {
    const NAME: &'static str = "why";
    const ARGUMENT: &'static str = "r1c3<>5 | r1c3=4 | r1c3";
    const PURPOSE: Message = Message("say what removed or wrote it");
    const IS_NUMBERED: bool = false;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        argument.read(complaint("a cell, as in r1c3 or r1c3<>5"), |text| words::question(text, context.names)).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        Some(writing::question(self.0, names))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::question()]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        step.emit(step.book().why(self.0));
    }
}
