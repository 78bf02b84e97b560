//! The lesson format as a JSON Schema, for editors. It takes the plain spellings only.

use serde_json::{Map, Value, json};

use super::commands::COMMANDS;
use super::step::{DETAILS, FORMAT};
use super::syntax::VIEWS;
use super::syntax::schema_parts::{boxes, cages, diagonals, object, words};
use super::syntax::technique_names::all_names;
use crate::grid::Shape;
use crate::language::Language;
use crate::logic::LADDER;

pub(crate) fn schema() -> Value {
    let prose = |description: &str| json!({"type": ["string", "number", "boolean"], "description": description});
    let mut keys = Map::new();
    for command in COMMANDS {
        let mut forms = (command.forms)();
        if command.stands_alone {
            forms.push(json!({"type": "null"}));
        }
        let usage = format!("{}: {}", command.argument, command.purpose.0);
        keys.insert(command.name.to_owned(), json!({"description": usage.trim_start_matches(": "), "anyOf": forms}));
    }
    let bare: Vec<&str> = COMMANDS.iter().filter(|command| command.stands_alone).map(|command| command.name).collect();
    keys.insert("say".to_owned(), prose("Markdown shown before the step's output"));
    keys.insert("ask".to_owned(), prose("A question that the step's output answers"));
    keys.insert("answer".to_owned(), prose("Markdown that is held back with the output"));
    keys.insert("frames".to_owned(), words(&DETAILS));
    let mut forms: Vec<Value> = COMMANDS.iter().map(|command| json!({"required": [command.name]})).collect();
    forms.push(json!({"propertyNames": {"enum": ["say", "ask", "answer", "frames"]}, "minProperties": 1}));
    let mut step = object(Value::Object(keys));
    step["oneOf"] = Value::Array(forms);
    let text = json!({"type": ["string", "number"]});
    let mut lesson = object(json!({
        "format": {"const": FORMAT},
        "title": prose("Shown at the top"),
        "language": {"enum": Vec::from_iter(Language::all().map(Language::tag)), "description": "The language of all that a learner reads"},
        "numbering": {"enum": [0, 1], "description": "The number of the first row, column and box"},
        "view": words(&VIEWS),
        "boxes": boxes(),
        "diagonals": diagonals(),
        "cages": cages(),
        "puzzle": {"$ref": "#/$defs/grid"},
        "steps": {"type": "array", "items": {"anyOf": [{"enum": bare}, step]}},
    }));
    lesson["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    lesson["title"] = json!("pencilmark lesson");
    lesson["required"] = json!(["puzzle"]);
    lesson["$defs"] = json!({
        "technique": {"enum": LADDER.iter().flat_map(|&technique| all_names(technique)).collect::<Vec<_>>()},
        "grid": {"anyOf": [
            text,
            {"type": "array", "items": {"type": ["string", "number", "array"]}},
            object(json!({"file": {"type": "string"}, "empty": {"enum": Shape::SIZES}})),
        ]},
    });
    lesson
}
