//! `peers`: shows a cell's peers.

use serde_json::Value;

use super::action::LessonCommand;
use crate::grid::{Cell, Names};
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Peers(Cell);

impl LessonCommand for Peers {
    const NAME: &'static str = "peers";
    const ARGUMENT: &'static str = "r1c1";
    const PURPOSE: Message = Message("show a cell's peers");
    const IS_NUMBERED: bool = false;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        context.cell(argument).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        Some(names.cell(self.0))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::cell()]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        step.emit(Event::Peers(self.0));
    }
}
