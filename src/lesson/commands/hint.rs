//! `hint`: shows a deduction or a scan, and changes nothing.

use serde_json::{Value, json};

use super::action::LessonCommand;
use crate::grid::{Kind, Names};
use crate::language::{Message, complaint};
pub(crate) use crate::lesson::request::Hint;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, words, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;
use crate::logic::LADDER;

const SCANS: [(&str, Kind); 2] = [("scan-columns", Kind::Column), ("scan-rows", Kind::Row)];

impl LessonCommand for Hint {
    const NAME: &'static str = "hint";
    const ARGUMENT: &'static str = "[x-wing | scan-columns | scan-rows]";
    const PURPOSE: Message = Message("show the easiest deduction");
    const IS_NUMBERED: bool = false;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        let [technique, digit, house, at, level, all] =
            argument.short_options(["technique", "digit", "house", "at", "level", "all"])?;
        Ok(Self {
            filter: context.filter(digit, house, at)?,
            level: level.map_or(Ok(Self::FULL), |node| node.number(complaint("the level"), 1..=Self::FULL))?,
            all: all.map_or(Ok(false), Node::flag)?,
            ..technique.map_or(Ok(Self::default()), |node| node.read(complaint("a technique"), Self::named))?
        })
    }

    fn write(&self, names: Names) -> Option<String> {
        let mut options = writing::filtered(self.technique, self.filter, names);
        if let Some(kind) = self.scan {
            options[0].1 = Some(writing::word(kind, &SCANS));
        }
        options.push(("level", (self.level != Self::FULL).then(|| self.level.to_string())));
        options.push(("all", self.all.then(|| "true".to_owned())));
        writing::short(options)
    }

    fn forms() -> Vec<Value> {
        let named = json!({"anyOf": [schema_parts::technique(), schema_parts::words(&SCANS)]});
        let options = json!({
            "technique": named,
            "digit": schema_parts::digit(),
            "house": schema_parts::house(),
            "at": schema_parts::claimed_cell(),
            "level": {"enum": [1, 2, 3]},
            "all": {"type": "boolean"},
        });
        vec![schema_parts::object(options), named]
    }

    fn completions() -> Vec<&'static str> {
        LADDER.iter().map(|technique| technique.name()).chain(SCANS.map(|(name, _)| name)).collect()
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        step.emit(step.book().hint(*self));
    }
}

impl Hint {
    /// A hint for a technique or a scan, by its name.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        match SCANS.into_iter().find(|(scan, _)| *scan == words::plain(name)) {
            Some((_, kind)) => Ok(Self { scan: Some(kind), ..Self::default() }),
            None if words::plain(name).starts_with("scan") => {
                Err(words::unknown(complaint("scan"), name, SCANS.map(|(scan, _)| scan)))
            }
            None => Ok(Self { technique: Some(words::technique(name)?), ..Self::default() }),
        }
    }
}
