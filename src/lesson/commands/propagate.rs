//! `propagate`: rounds, up to and including one that removes nothing.

use serde_json::Value;

use super::action::LessonCommand;
use super::round::Round;
use crate::grid::Names;
use crate::language::Message;
use crate::lesson::syntax::{ParseContext, Parsed};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Default, Clone, Debug, PartialEq)]
pub(crate) struct Propagate(pub(crate) Round);

impl LessonCommand for Propagate {
    const NAME: &'static str = "propagate";
    const ARGUMENT: &'static str = "[rows | at-once]";
    const PURPOSE: Message = Message("rounds until one removes nothing");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        Round::read(argument, context).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        self.0.write(names)
    }

    fn forms() -> Vec<Value> {
        Round::forms()
    }

    fn completions() -> Vec<&'static str> {
        Round::completions()
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        while self.0.sweep(step) {}
    }
}
