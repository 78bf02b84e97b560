//! `explain`: the shortest solution that the planner finds, the way to one more digit, or the proof of one claim.

use serde_json::{Value, json};

use super::action::LessonCommand;
use crate::grid::Names;
use crate::language::{Message, complaint};
use crate::lesson::frame::Event;
use crate::lesson::reasoning;
use crate::lesson::request::Aim;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, words, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

const NEXT: &str = "next";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Explain(pub(crate) Aim);

impl LessonCommand for Explain {
    const NAME: &'static str = "explain";
    const ARGUMENT: &'static str = "[next | r1c3<>5 | r1c3=4 | r1c3]";
    const PURPOSE: Message = Message("solve it all, or get that far, in few steps");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        if argument.is_null() {
            return Ok(Self(Aim::Solution));
        }
        let aim = |text: &str| match words::plain(text).as_str() {
            NEXT => Ok(Aim::NextDigit),
            _ => words::claim_or_cell(text, context.names).map(Aim::Answer),
        };
        argument.read(complaint("next, or a claim, as in r1c3=4 or r1c3<>2"), aim).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        match self.0 {
            Aim::Solution => None,
            Aim::NextDigit => Some(NEXT.to_owned()),
            Aim::Answer(question) => Some(writing::question(question, names)),
        }
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::question(), json!({"const": NEXT})]
    }

    fn completions() -> Vec<&'static str> {
        vec![NEXT]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        // Marking a grid that has gone wrong would only bury the mistake.
        match reasoning::solvable(step.book()) {
            Ok(solutions) => {
                step.mark_before_solving();
                for event in reasoning::explanation(step.grid(), self.0, &solutions) {
                    reasoning::make(step, event);
                }
            }
            Err(impasse) => step.emit(Event::Stuck(impasse)),
        }
    }
}
