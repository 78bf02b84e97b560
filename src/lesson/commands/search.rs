//! `search`: backtracking that a reader can follow.

use serde_json::Value;

use super::action::LessonCommand;
use crate::engine::search::{self, Moment, Strategy};
use crate::grid::Names;
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, strategy};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Search(Strategy);

impl LessonCommand for Search {
    const NAME: &'static str = "search";
    const ARGUMENT: &'static str = "[{pick: first}]";
    const PURPOSE: Message = Message("backtrack to the first solution");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, _: &mut ParseContext<'_>) -> Parsed<Self> {
        strategy::read(argument).map(Self)
    }

    fn write(&self, _: Names) -> Option<String> {
        strategy::write(self.0)
    }

    fn forms() -> Vec<Value> {
        vec![strategy::form()]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        step.mark_first();
        let (trace, mut frames) = step.split();
        let mut root = trace.changes().len();
        let report = search::search(trace, self.0, &mut |trace, moment| {
            let event = match moment {
                Moment::Singles(dead_end) => {
                    root = trace.changes().len();
                    Event::Singles(dead_end)
                }
                Moment::Try(attempt) => Event::Try(attempt),
                Moment::Backtrack(attempt) => Event::Backtrack(attempt),
            };
            frames(trace, event);
        });
        drop(frames);
        // The way to the solution may part anywhere from the tries that were shown.
        step.emit_since(root, Event::Result(Box::new(report)));
    }
}
