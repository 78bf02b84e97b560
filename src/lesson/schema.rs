//! The lesson format as a JSON Schema, for editors. It takes the plain spellings only.

use serde_json::{Map, Value, json};

use super::FORMAT;
use super::expect::TOTALS;
use super::parse::{COMMANDS, DETAILS, DIGITS, HOUSES, PICKS, PROPAGATIONS, SCANS, SWEEPS, VIEWS};
use crate::grid::{Shape, Status};
use crate::technique::LADDER;

const CELL: &str = "[rR][0-9]+[cC][0-9]+";
const HOUSE: &str = "[rcbRCB][0-9]+";

/// The commands that may stand without an argument.
const BARE: [&str; 10] = ["undo", "mark", "round", "propagate", "show", "hint", "break", "apply", "solve", "search"];

pub(crate) fn schema() -> Value {
    let prose = |description: &str| json!({"type": ["string", "number", "boolean"], "description": description});
    let mut keys = Map::new();
    for (name, usage) in COMMANDS {
        let mut forms = arguments(name);
        forms.extend(BARE.contains(&name).then(|| json!({"type": "null"})));
        keys.insert(name.to_owned(), json!({"description": usage.trim_start_matches(": "), "anyOf": forms}));
    }
    keys.insert("say".to_owned(), prose("Markdown shown before the step's output"));
    keys.insert("ask".to_owned(), prose("A question that the step's output answers"));
    keys.insert("answer".to_owned(), prose("Markdown that is held back with the output"));
    keys.insert("frames".to_owned(), words(&DETAILS));
    let mut forms: Vec<Value> = COMMANDS.iter().map(|(name, _)| json!({"required": [name]})).collect();
    forms.push(json!({"propertyNames": {"enum": ["say", "ask", "answer", "frames"]}, "minProperties": 1}));
    let mut step = object(Value::Object(keys));
    step["oneOf"] = Value::Array(forms);
    let text = json!({"type": ["string", "number"]});
    let mut lesson = object(json!({
        "format": {"const": FORMAT},
        "title": prose("Shown at the top"),
        "numbering": {"enum": [0, 1], "description": "The number of the first row, column and box"},
        "view": words(&VIEWS),
        "puzzle": {"$ref": "#/$defs/grid"},
        "steps": {"type": "array", "items": {"anyOf": [{"enum": BARE}, step]}},
    }));
    lesson["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    lesson["title"] = json!("pencilmark lesson");
    lesson["required"] = json!(["puzzle"]);
    lesson["$defs"] = json!({
        "technique": {"enum": LADDER.iter().map(|technique| technique.name).collect::<Vec<_>>()},
        "grid": {"anyOf": [
            text,
            {"type": "array", "items": {"type": ["string", "number", "array"]}},
            object(json!({"file": {"type": "string"}, "empty": {"enum": Shape::SIZES}})),
        ]},
    });
    lesson
}

fn words<T>(table: &[(&str, T)]) -> Value {
    json!({"enum": table.iter().map(|(word, _)| word).collect::<Vec<_>>()})
}

fn object(properties: Value) -> Value {
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

fn pattern(pattern: &str) -> Value {
    json!({"type": "string", "pattern": format!("^(?:{pattern})$")})
}

fn one_or_list(item: &Value) -> Value {
    json!({"anyOf": [item, {"type": "array", "items": item}]})
}

/// The forms that a command's argument can take.
fn arguments(command: &str) -> Vec<Value> {
    let (cell, house, placement) = (pattern(CELL), pattern(HOUSE), pattern(&format!("{CELL} *= *[0-9A-Pa-p]+")));
    let (technique, grid) = (json!({"$ref": "#/$defs/technique"}), json!({"$ref": "#/$defs/grid"}));
    let (digit, count) = (json!({"type": ["integer", "string"]}), json!({"type": "integer", "minimum": 0}));
    let by = |key: &Value, value: Value| json!({"type": "object", "propertyNames": key, "additionalProperties": value});
    let (houses, techniques) = (one_or_list(&words(&HOUSES)), one_or_list(&technique));
    match command {
        "set" => vec![placement],
        "eliminate" => vec![one_or_list(&pattern(&format!("{CELL} *<> *[1-9A-Pa-p]+")))],
        "erase" | "mark" | "peers" => vec![cell],
        "enter" | "load" => vec![grid],
        "undo" => vec![json!({"type": "integer", "minimum": 1})],
        "round" | "propagate" => {
            vec![object(json!({"houses": houses, "sweep": words(&SWEEPS)})), houses, words(&SWEEPS)]
        }
        "place" => vec![placement, json!({"const": "givens"})],
        "show" => {
            let highlight = one_or_list(&pattern(&format!("{CELL}|{HOUSE}")));
            vec![words(&VIEWS), object(json!({"view": words(&VIEWS), "digit": digit, "highlight": highlight}))]
        }
        "why" => vec![pattern(&format!("{CELL}( *(=|<>) *[0-9A-Pa-p]+)?"))],
        "hint" => {
            let named = json!({"anyOf": [technique, words(&SCANS)]});
            let (level, all) = (json!({"enum": [1, 2, 3]}), json!({"type": "boolean"}));
            vec![
                object(
                    json!({"technique": named, "digit": digit, "house": house, "at": cell, "level": level, "all": all}),
                ),
                named,
            ]
        }
        "expect" => vec![object(json!({
            "status": {"enum": Status::ALL.map(Status::name)},
            "cells": by(&cell, digit.clone()),
            "marks": by(&cell, json!({"type": ["number", "string", "array"]})),
            "grid": grid,
            "technique": technique,
            "stuck": {"type": "boolean"},
            "leads": by(&house, one_or_list(&digit)),
            "totals": by(&json!({"enum": TOTALS}), count),
        }))],
        "apply" => vec![object(json!({"technique": technique, "digit": digit, "house": house, "at": cell})), technique],
        "solve" => vec![object(json!({"using": techniques, "until": technique})), techniques],
        "search" => vec![object(json!({
            "pick": words(&PICKS),
            "digits": words(&DIGITS),
            "propagation": words(&PROPAGATIONS),
            "trace": count,
            "limit": count,
        }))],
        _ => Vec::new(),
    }
}
