//! `erase`: reopens a written cell.

use serde_json::Value;

use super::action::{Admission, LessonCommand, keeps_digit};
use crate::engine::Trace;
use crate::grid::{Cell, Digits, Fill, Names};
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::history;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Erase(pub(crate) Cell);

impl LessonCommand for Erase {
    const NAME: &'static str = "erase";
    const ARGUMENT: &'static str = "r1c3";
    const PURPOSE: Message = Message("reopen a written cell");
    const IS_NUMBERED: bool = true;
    const CAN_FAIL: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        context.cell(argument).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        Some(names.cell(self.0))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::cell()]
    }

    fn admit(&self, trace: &Trace, names: Names) -> Admission {
        let grid = trace.grid();
        if grid.fill(self.0) == Fill::Given { keeps_digit(grid, names, self.0, Digits::NONE) } else { Ok(()) }
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        let cell = self.0;
        let since = step.grid().digit(cell).map_or(0, |digit| history::erase(step.trace(), cell.with(digit)));
        step.emit(Event::Erase { cell, since });
    }
}
