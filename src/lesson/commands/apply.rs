//! `apply`: makes one deduction.

use serde_json::{Value, json};

use super::action::LessonCommand;
use crate::grid::Names;
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::overview::PlanRole;
use crate::lesson::reasoning;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;
use crate::logic::{Filter, LADDER, Technique, Wanted};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Apply {
    pub(crate) technique: Option<Technique>,
    pub(crate) filter: Filter,
}

impl LessonCommand for Apply {
    const NAME: &'static str = "apply";
    const ARGUMENT: &'static str = "[pointing]";
    const PURPOSE: Message = Message("make the deduction that hint would show");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        let [technique, digit, house, at] = argument.short_options(["technique", "digit", "house", "at"])?;
        Ok(Self { technique: technique.map(Node::technique).transpose()?, filter: context.filter(digit, house, at)? })
    }

    fn write(&self, names: Names) -> Option<String> {
        writing::short(writing::filtered(self.technique, self.filter, names))
    }

    fn forms() -> Vec<Value> {
        let options = json!({
            "technique": schema_parts::technique(),
            "digit": schema_parts::digit(),
            "house": schema_parts::house(),
            "at": schema_parts::claimed_cell(),
        });
        vec![schema_parts::object(options), schema_parts::technique()]
    }

    fn completions() -> Vec<&'static str> {
        LADDER.iter().map(|technique| technique.name()).collect()
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        step.mark_first();
        let found = reasoning::solvable(step.book())
            .and_then(|solutions| reasoning::find(step.grid(), self.technique, self.filter, Wanted::One, &solutions));
        match found {
            Ok(mut climb) => reasoning::make(step, Event::Deduction(climb.deductions.swap_remove(0), PlanRole::Alone)),
            Err(impasse) => step.emit(Event::Stuck(impasse)),
        }
    }
}
