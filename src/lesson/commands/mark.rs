//! `mark`: pencils in.

use serde_json::Value;

use super::action::LessonCommand;
use crate::engine::propagate;
use crate::grid::{Cell, Names};
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

/// The one cell whose digit is taken from its peers, or else all.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark(pub(crate) Option<Cell>);

impl LessonCommand for Mark {
    const NAME: &'static str = "mark";
    const ARGUMENT: &'static str = "[r2c7]";
    const PURPOSE: Message = Message("remove filled digits from their peers");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        if argument.is_null() { Ok(Self(None)) } else { context.cell(argument).map(Some).map(Self) }
    }

    fn write(&self, names: Names) -> Option<String> {
        self.0.map(|cell| names.cell(cell))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::cell()]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        match self.0 {
            None => propagate::mark(step.trace()),
            Some(cell) => {
                if let Some(digit) = step.grid().digit(cell) {
                    step.trace().clear_peers(cell.with(digit));
                }
            }
        }
        step.emit(Event::Mark(self.0));
    }
}
