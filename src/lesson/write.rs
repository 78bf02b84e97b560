//! Writing steps and lessons back as tidy YAML, which reads back as the same lesson.

use super::commands::{Command, Load};
use super::request::View;
use super::step::{DETAILS, Detail, FORMAT, Lesson, Step};
use super::syntax::cages;
pub(crate) use super::syntax::strategy::write_in_full as strategy;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use super::syntax::writing::puzzle_rows;
use super::syntax::writing::{houses, rows, unless};
use super::yaml::scalar;
use crate::grid::{Names, Numbering};

/// The command as a lesson writes it, on one line: `set: r1c3=4`.
pub(crate) fn command(command: &Command, names: Names) -> String {
    match command.argument(names) {
        Some(argument) => format!("{}: {argument}", command.name()),
        None => command.name().to_owned(),
    }
}

/// The command as headings and messages name it: `set r1c3=4`, but never with a whole grid or log.
pub(crate) fn label(command: &Command, names: Names) -> String {
    match command {
        Command::Load(_) | Command::Enter(_) | Command::Replay(_) => command.name().to_owned(),
        _ => self::command(command, names).replacen(": ", " ", 1),
    }
}

pub(crate) fn lesson(lesson: &Lesson) -> String {
    let mut lines = vec![format!("format: {FORMAT}")];
    lines.extend(lesson.title.as_deref().map(|title| format!("title: {}", scalar(title))));
    lines.extend(lesson.language.map(|language| format!("language: {}", language.tag())));
    if lesson.numbering == Numbering::Zero {
        lines.push("numbering: 0".to_owned());
    }
    if lesson.view == View::Digits {
        lines.push("view: digits".to_owned());
    }
    lines.extend(houses(lesson.puzzle.shape).into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?))));
    lines.push("puzzle:".to_owned());
    lines.extend(rows(&lesson.puzzle).into_iter().map(|row| format!("  - {row}")));
    if !lesson.puzzle.cages.is_empty() {
        lines.push("cages:".to_owned());
        lines.extend(cages::write(&lesson.puzzle.cages, lesson.names()).into_iter().map(|cage| format!("  - {cage}")));
    }
    lines.push(if lesson.steps.is_empty() { "steps: []" } else { "steps:" }.to_owned());
    let mut names = lesson.names();
    for step in &lesson.steps {
        lines.push(format!("  - {}", keys(step, names).join("\n    ")));
        if let Command::Load(Load(puzzle)) = &step.command {
            names = puzzle.rules().names(names.numbering);
        }
    }
    lines.join("\n") + "\n"
}

/// Writes one step by itself, as `parse::step` reads it.
#[cfg(feature = "cli")]
pub(crate) fn step(step: &Step, names: Names) -> String {
    keys(step, names).join("\n")
}

fn keys(step: &Step, names: Names) -> Vec<String> {
    let prose = [("say", &step.say), ("ask", &step.ask), ("answer", &step.answer)].into_iter();
    let mut keys: Vec<String> =
        prose.filter_map(|(key, text)| Some(format!("{key}: {}", scalar(text.as_ref()?)))).collect();
    keys.extend(unless(step.frames, Detail::All, &DETAILS).map(|detail| format!("frames: {detail}")));
    if step.command != Command::Say {
        let written = command(&step.command, names);
        keys.insert(0, if keys.is_empty() || written.contains(':') { written } else { written + ":" });
    }
    keys
}
