//! `break`: starts a new page in print. It has no frames.

use serde_json::Value;

use super::action::LessonCommand;
use crate::grid::Names;
use crate::language::{Message, complaint};
use crate::lesson::syntax::{ParseContext, Parsed};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Break;

impl LessonCommand for Break {
    const NAME: &'static str = "break";
    const ARGUMENT: &'static str = "";
    const PURPOSE: Message = Message("start a new page in print");
    const IS_NUMBERED: bool = false;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, _: &mut ParseContext<'_>) -> Parsed<Self> {
        if argument.is_null() { Ok(Self) } else { Err(argument.fault(complaint("`break` takes no argument"))) }
    }

    fn write(&self, _: Names) -> Option<String> {
        None
    }

    fn forms() -> Vec<Value> {
        Vec::new()
    }

    fn run(&self, _: &mut StepRunner<'_>) {}
}
