//! `undo`: takes steps back.

use serde_json::{Value, json};

use super::action::LessonCommand;
use crate::grid::Names;
use crate::language::{Message, complaint};
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

/// It holds the number of steps to take back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Undo(pub(crate) usize);

impl LessonCommand for Undo {
    const NAME: &'static str = "undo";
    const ARGUMENT: &'static str = "[3]";
    const PURPOSE: Message = Message("take back the last step that changed the grid, or several");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, _: &mut ParseContext<'_>) -> Parsed<Self> {
        if argument.is_null() {
            Ok(Self(1))
        } else {
            argument.number(complaint("the count of steps"), 1..=usize::MAX).map(Self)
        }
    }

    fn write(&self, _: Names) -> Option<String> {
        (self.0 > 1).then(|| self.0.to_string())
    }

    fn forms() -> Vec<Value> {
        vec![json!({"type": "integer", "minimum": 1})]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        let steps = step.take_back(self.0);
        step.emit(Event::Undo { steps, asked: self.0 });
    }
}
