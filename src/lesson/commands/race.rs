//! `race`: the work of several searches, side by side.

use serde_json::Value;

use super::action::LessonCommand;
use crate::engine::race::{self, Lane, MOST_STRATEGIES, RaceResult};
use crate::engine::search::Strategy;
use crate::grid::Names;
use crate::language::{Message, complain};
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, strategy};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Race(Vec<Strategy>);

impl LessonCommand for Race {
    const NAME: &'static str = "race";
    const ARGUMENT: &'static str = "[[{pick: first}, {pick: mrv}]]";
    const PURPOSE: Message = Message("compare the work of several searches");
    const IS_NUMBERED: bool = false;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, _: &mut ParseContext<'_>) -> Parsed<Self> {
        if argument.is_null() {
            return Ok(Self(race::usual_strategies()));
        }
        if let Some(extra) = argument.items().get(MOST_STRATEGIES) {
            return Err(extra.fault(complain!("a race takes {most} searches at most", most = MOST_STRATEGIES)));
        }
        argument.at_least_one(argument.items().iter().map(strategy::read).collect::<Parsed<_>>()?).map(Self)
    }

    fn write(&self, _: Names) -> Option<String> {
        let options: Vec<String> = self.0.iter().map(|&one| strategy::write(one).unwrap_or("{}".to_owned())).collect();
        (self.0 != race::usual_strategies()).then(|| format!("[{}]", options.join(", ")))
    }

    fn forms() -> Vec<Value> {
        vec![schema_parts::one_or_list(&strategy::form())]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        let lane = |&strategy: &Strategy| Lane { strategy, runs: vec![RaceResult::of(step.grid(), strategy)] };
        let lanes = self.0.iter().map(lane).collect();
        step.emit(Event::Race(lanes));
    }
}
