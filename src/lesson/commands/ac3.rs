//! `ac3`: arc consistency, arc by arc.

use serde_json::Value;

use super::action::LessonCommand;
use crate::engine::arcs;
use crate::grid::Names;
use crate::language::{Message, complaint};
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ac3;

impl LessonCommand for Ac3 {
    const NAME: &'static str = "ac3";
    const ARGUMENT: &'static str = "";
    const PURPOSE: Message = Message("arc consistency, with a queue of arcs");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, _: &mut ParseContext<'_>) -> Parsed<Self> {
        if argument.is_null() { Ok(Self) } else { Err(argument.fault(complaint("`ac3` takes no argument"))) }
    }

    fn write(&self, _: Names) -> Option<String> {
        None
    }

    fn forms() -> Vec<Value> {
        Vec::new()
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        let report = arcs::ac3(step.trace());
        step.emit(Event::Ac3(Box::new(report)));
    }
}
