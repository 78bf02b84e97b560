//! `enter`: copies a player's own grid onto the puzzle.

use serde_json::Value;

use super::action::{Admission, LessonCommand, keeps_digit};
use crate::engine::{Cause, Trace};
use crate::grid::{Entry, Names, Puzzle};
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Enter(pub(crate) Puzzle);

impl LessonCommand for Enter {
    const NAME: &'static str = "enter";
    const ARGUMENT: &'static str = Message("GRID | FILE").0;
    const PURPOSE: Message = Message("copy a player's digits and marks onto the puzzle");
    const IS_NUMBERED: bool = true;
    const CAN_FAIL: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        context.players_grid(argument).map(Self)
    }

    fn write(&self, _: Names) -> Option<String> {
        writing::one_or_list(writing::rows(&self.0))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::grid()]
    }

    fn admit(&self, trace: &Trace, names: Names) -> Admission {
        let grid = trace.grid();
        grid.shape.cells().try_for_each(|cell| keeps_digit(grid, names, cell, self.0.marks(cell)))
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        let theirs = &self.0;
        for cell in theirs.shape.cells() {
            match theirs.entry(cell) {
                Entry::Digit(digit) if step.grid().is_open(cell) => step.trace().place(cell.with(digit), Cause::Hand),
                Entry::Marks(kept) => {
                    (theirs.shape.digits() - kept).iter().for_each(|digit| step.remove_by_hand(cell.with(digit)))
                }
                _ => {}
            }
        }
        step.emit(Event::Enter);
    }
}
