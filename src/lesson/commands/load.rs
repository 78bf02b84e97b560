//! `load`: goes on with another puzzle.

use serde_json::{Value, json};

use super::action::LessonCommand;
use crate::grid::{Names, Puzzle, Shape};
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::syntax::{ParseContext, Parsed, cages, schema_parts, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Load(pub(crate) Puzzle);

impl LessonCommand for Load {
    const NAME: &'static str = "load";
    const ARGUMENT: &'static str = Message("PUZZLE").0;
    const PURPOSE: Message = Message("go on with another puzzle");
    const IS_NUMBERED: bool = false;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        let puzzle = context.puzzle(argument)?;
        context.names = puzzle.rules().names(context.names.numbering);
        Ok(Self(puzzle))
    }

    fn write(&self, names: Names) -> Option<String> {
        let puzzle = vec![("puzzle", writing::one_or_list(writing::rows(&self.0)))];
        let cages = cages::write(&self.0.cages, self.0.rules().names(names.numbering));
        let cages = vec![("cages", (!cages.is_empty()).then(|| format!("[{}]", cages.join(", "))))];
        writing::short([puzzle, writing::houses(self.0.shape), cages].concat())
    }

    fn forms() -> Vec<Value> {
        let with_rules = json!({
            "puzzle": schema_parts::grid(),
            "file": {"type": "string"},
            "empty": {"enum": Shape::SIZES},
            "boxes": schema_parts::boxes(),
            "diagonals": schema_parts::diagonals(),
            "cages": schema_parts::cages(),
        });
        vec![schema_parts::grid(), schema_parts::object(with_rules)]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        step.start_afresh(&self.0);
        step.emit(Event::Load);
    }
}
