//! `judge`: says whether a claim is true, and gives no reason away.

use serde_json::Value;

use super::action::LessonCommand;
use crate::grid::Names;
use crate::language::{Message, complaint};
use crate::lesson::frame::Event;
use crate::lesson::request::Claim;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, words, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judge(pub(crate) Claim);

impl LessonCommand for Judge {
    const NAME: &'static str = "judge";
    const ARGUMENT: &'static str = "r1c3<>5 | r1c3=4";
    const PURPOSE: Message = Message("say whether it is right, and not why");
    const IS_NUMBERED: bool = false;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        argument.read(complaint("a claim, as in r1c3=4 or r1c3<>2"), |text| words::claim(text, context.names)).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        Some(writing::question(self.0.into(), names))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::claim()]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        step.emit(Event::Judge(step.book().judge(self.0)));
    }
}
