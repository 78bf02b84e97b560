//! `round`: one sweep over the houses.

use serde_json::{Value, json};

use super::action::LessonCommand;
use crate::engine::propagate;
use crate::engine::propagate::Sweep;
use crate::grid::{Kind, Names};
use crate::language::{Message, complaint};
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, words, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::{self, Node};

const HOUSES: [(&str, Kind); 4] =
    [("rows", Kind::Row), ("columns", Kind::Column), ("boxes", Kind::Box), ("diagonals", Kind::Diagonal)];
const SWEEPS: [(&str, bool); 2] = [("in-order", false), ("at-once", true)];

#[derive(Default, Clone, Debug, PartialEq)]
pub(crate) struct Round(pub(crate) Sweep);

impl LessonCommand for Round {
    const NAME: &'static str = "round";
    const ARGUMENT: &'static str = "[rows | at-once]";
    const PURPOSE: Message = Message("one sweep of the rows, columns and boxes");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        let [houses, order] = match argument.short_options(["houses", "sweep"])? {
            [Some(word), None] if matches!(argument.value, yaml::Value::Text(_)) => {
                let choices =
                    HOUSES.map(|(name, _)| (name, true)).into_iter().chain(SWEEPS.map(|(name, _)| (name, false)));
                if word.choice(&choices.collect::<Vec<_>>())? { [Some(word), None] } else { [None, Some(word)] }
            }
            options => options,
        };
        let mut sweep = Sweep { at_once: order.map_or(Ok(false), |node| node.choice(&SWEEPS))?, ..Sweep::default() };
        if let Some(houses) = houses {
            sweep.houses =
                houses.at_least_one(houses.items().iter().map(|item| item.choice(&HOUSES)).collect::<Parsed<_>>()?)?;
            if let Some(again) = (1..sweep.houses.len()).find(|&at| sweep.houses[..at].contains(&sweep.houses[at])) {
                return Err(houses.items()[again].fault(complaint("a round sweeps each kind of house once")));
            }
            if let Some(at) = sweep.houses.iter().position(|kind| !context.names.shape.kinds().contains(kind)) {
                return Err(houses.items()[at].fault(words::no_diagonals()));
            }
        }
        Ok(Self(sweep))
    }

    fn write(&self, _: Names) -> Option<String> {
        let order = writing::unless(self.0.at_once, false, &SWEEPS);
        if self.0.houses == Sweep::default().houses {
            return order;
        }
        let houses = writing::one_or_list(self.0.houses.iter().map(|&kind| writing::word(kind, &HOUSES)));
        writing::short(vec![("houses", houses), ("sweep", order)])
    }

    fn forms() -> Vec<Value> {
        let houses = schema_parts::one_or_list(&schema_parts::words(&HOUSES));
        vec![
            schema_parts::object(json!({"houses": houses, "sweep": schema_parts::words(&SWEEPS)})),
            houses,
            schema_parts::words(&SWEEPS),
        ]
    }

    fn completions() -> Vec<&'static str> {
        vec!["rows", "columns", "boxes", "diagonals", "at-once"]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        self.sweep(step);
    }
}

impl Round {
    /// Makes one round, and tells whether another is due.
    pub(super) fn sweep(&self, step: &mut StepRunner<'_>) -> bool {
        let removed_before = step.ending().totals.removed;
        let halt = propagate::round(step.trace(), &self.0).err();
        let number = *step.rounds() + 1;
        step.emit(Event::Round { number, sweep: self.0.clone(), halt });
        let has_removed = step.ending().totals.removed > removed_before;
        // A round that could not start leaves its number to the next.
        if halt.is_none() || has_removed {
            *step.rounds() = number;
        }
        halt.is_none() && has_removed
    }
}
