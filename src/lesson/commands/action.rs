//! What a command has to provide.

use serde_json::Value;

use crate::engine::Trace;
use crate::grid::{Cell, Digits, Fill, Grid, Names};
use crate::language::{Message, complain};
use crate::lesson::syntax::{ParseContext, Parsed};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

/// Why a step cannot run on this grid, which is an error in the lesson.
pub(super) type Admission = Result<(), String>;

pub(super) trait LessonCommand: Sized {
    const NAME: &'static str;
    /// An example of its argument, in brackets if it may be left out. One that has a name in place of what is typed
    /// is marked as a [`Message`], so that it can be shown in translation.
    const ARGUMENT: &'static str;
    /// What it does, for `help` and the schema.
    const PURPOSE: Message;
    /// Whether it can change the puzzle in hand, so that later steps may refer to it by its number.
    const IS_NUMBERED: bool;
    /// Whether it runs without an argument.
    const STANDS_ALONE: bool = false;
    /// Whether [`Self::admit`] can refuse, so that the lesson has to be rehearsed before it prints anything.
    const CAN_FAIL: bool = false;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self>;

    /// The argument as YAML that reads back the same, or `None` if it needs none.
    fn write(&self, names: Names) -> Option<String>;

    /// The forms of its argument, in JSON Schema.
    fn forms() -> Vec<Value>;

    /// The words that a prompt offers for its argument.
    fn completions() -> Vec<&'static str> {
        Vec::new()
    }

    fn admit(&self, _trace: &Trace, _names: Names) -> Admission {
        Ok(())
    }

    fn run(&self, step: &mut StepRunner<'_>);
}

/// Refuses to leave a filled cell with marks that lack its digit.
pub(super) fn keeps_digit(grid: &Grid, names: Names, cell: Cell, marks: Digits) -> Admission {
    match grid.digit(cell).filter(|&digit| !marks.has(digit)) {
        None => Ok(()),
        Some(digit) if grid.fill(cell) == Fill::Given => {
            Err(complain!("{cell} is a given {digit}, which cannot be changed", digit, cell = names.cell(cell)))
        }
        Some(digit) => {
            Err(complain!("{cell} already holds {digit}; erase it first, or undo", digit, cell = names.cell(cell)))
        }
    }
}
