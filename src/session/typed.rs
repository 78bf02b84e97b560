//! What a line that is typed at the prompt means, and how it could go on.

use crate::explain::words::prompt;
use crate::grid::{Names, Numbering};
use crate::lesson::commands::{COMMANDS, Judge, Undo};
use crate::lesson::{Command, Files, Script, Step, parse, words};
use crate::read::{self, Reading};

/// What a typed line asks for.
pub(super) enum Typed {
    Nothing,
    Quit,
    Save { file: String, may_replace: bool },
    Help,
    Hint,
    Undo(usize),
    Redo,
    Steps(Vec<Step>),
}

pub(super) fn read(line: &str, names: Names, files: Files<'_>) -> Result<Typed, String> {
    let (word, rest) = line.trim().split_once([' ', ':', '\t']).unwrap_or((line.trim(), ""));
    let word = word.to_lowercase();
    let rest = rest.trim().trim_start_matches(':').trim();
    let parse_step = |text: &str| parse::step(&Script::new("", text), names, files).map_err(|error| error.cause);
    // A game has its own undo, which leaves no step behind.
    let one = |step: Step| match step.command {
        Command::Undo(Undo(count)) => Typed::Undo(count),
        _ => Typed::Steps(vec![step]),
    };
    Ok(match (word.as_str(), rest) {
        ("", "") => Typed::Nothing,
        ("q" | "quit" | "exit", "") => Typed::Quit,
        ("save" | "save!", "") => return Err(prompt::SAVE_NEEDS_A_FILE.into()),
        ("save" | "save!", file) => {
            Typed::Save { file: file.trim_matches(['"', '\'']).to_owned(), may_replace: word == "save!" }
        }
        ("help" | "?", _) => Typed::Help,
        ("b", "") => Typed::Undo(1),
        ("redo", "") => Typed::Redo,
        ("h", "") => Typed::Hint,
        ("s", _) => {
            let parts: Vec<&str> = rest.split([' ', ',']).filter(|part| !part.is_empty()).collect();
            let [row, column, digit] = parts[..] else { return Err(prompt::S_NEEDS_THREE.into()) };
            Typed::Steps(vec![parse_step(&format!("set: r{row}c{column}={digit}"))?, parse_step("propagate")?])
        }
        ("say", text) if !text.is_empty() => one(Step { say: Some(text.to_owned()), ..Command::Say.into() }),
        _ if looks_like_a_claim(&word) => one(Judge(words::claim(line, names)?).into()),
        ("enter" | "load", name) if looks_like_a_file(name) => {
            let name = name.trim_matches(['"', '\'']).replace('\'', "''");
            one(parse_step(&format!("{word}: {{file: '{name}'}}"))?)
        }
        _ if word.starts_with('{') => one(parse_step(line)?),
        _ if COMMANDS.iter().any(|command| command.name == word) => {
            one(parse_step(&format!("{word}: {}", bracketed(&word, rest)))?)
        }
        _ => return Err(prompt::no_such_command(words::near(&word, command_names()))),
    })
}

/// Tells whether a line opens with a cell, as no command does.
fn looks_like_a_claim(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'y', b'0'..=b'9', ..])
}

/// Tells whether the argument of `enter` or `load` is neither a grid nor YAML. A grid with a slip in it is
/// still a grid.
fn looks_like_a_file(argument: &str) -> bool {
    /// The smallest grid has this many cells.
    const FEWEST_CELLS: usize = 16;
    let is_yaml = argument.is_empty() || argument.starts_with(['{', '[']) || argument.contains(": ");
    // A grid may have `x` or `o` for an open cell, and one other letter could be a slip.
    let has_word = argument.chars().filter(|symbol| symbol.is_lowercase() && !"xo".contains(*symbol)).count() > 1;
    let is_grid = || read::one(argument, Reading::players_grid(Numbering::One)).is_ok();
    !is_yaml && (has_word || argument.len() < FEWEST_CELLS) && !is_grid()
}

/// Lets options go without their braces, and a puzzle without quotes.
fn bracketed(command: &str, argument: &str) -> String {
    match argument.chars().next() {
        None | Some('{' | '[' | '"' | '\'') => argument.to_owned(),
        _ if argument.contains(": ") => format!("{{{argument}}}"),
        _ if ["load", "enter"].contains(&command) => format!("'{argument}'"),
        _ if argument.contains(',') => format!("[{argument}]"),
        _ => argument.to_owned(),
    }
}

/// Returns the words that can open a line, less those of one letter and the sample claim.
fn command_names() -> impl Iterator<Item = &'static str> {
    let own =
        prompt::OWN_COMMANDS.iter().map(|(name, ..)| *name).filter(|name| name.len() > 1 && !looks_like_a_claim(name));
    COMMANDS.iter().map(|command| command.name).chain(own)
}

/// Returns where the word being typed starts, and what it could become.
pub(crate) fn completions(typed: &str) -> (usize, Vec<String>) {
    let start = typed.rfind([' ', ':', '[', '{', ',']).map_or(0, |at| at + 1);
    let words: Vec<&str> = match typed[..start].split([' ', ':']).find(|word| !word.is_empty()) {
        None => command_names().collect(),
        Some(name) => {
            COMMANDS.iter().filter(|command| command.name == name).flat_map(|command| (command.completions)()).collect()
        }
    };
    (start, words.into_iter().filter(|word| word.starts_with(&typed[start..])).map(str::to_owned).collect())
}
