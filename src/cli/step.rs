//! `step`: one frame at a time, full screen or a line at a time.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use super::common::SOURCE;
use super::failure::{Exit, Failure, Outcome};
use super::output::{self, Look, Out};
use super::source::{Flags, Source};
use super::stepper::{self, Stepper};
use super::{files, screen};
use crate::document::stepping::Motion;
use crate::explain::words::stepper as words;
use crate::lesson::commands::{Load, Propagate, Solve};
use crate::lesson::{self, Command, Event, Hint, Lesson, Question, Show, parse};
use crate::render::text::Style;
use crate::session::{Cursor, Scene, SlideLayout};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: OsString,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    look: Look,
    /// Read a line at a time even on a terminal, as suits a screen reader
    #[arg(long)]
    lines: bool,
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let usual = vec![Propagate::default().into(), Command::Solve(Solve::default())];
    let mut whole: Option<Lesson> = None;
    let mut exit = Exit::Done;
    // A file of many puzzles is one lesson, which loads each in turn.
    for lesson in Source::open(&arguments.source, &arguments.flags)?.into_lessons(&arguments.flags, usual) {
        match (lesson, &mut whole) {
            (Err(bad), _) => exit = bad.report(),
            (Ok(first), None) => whole = Some(first),
            (Ok(_), Some(whole)) if whole.steps.len() > parse::MAX_STEPS => {
                return Err(Failure::Message(format!(
                    "{}: too many puzzles to step through; `run` can print them",
                    arguments.source.display()
                )));
            }
            (Ok(next), Some(whole)) => {
                whole.steps.push(Load(next.puzzle).into());
                whole.steps.extend(next.steps);
            }
        }
    }
    let Some(lesson) = whole else { return Ok(exit) };
    let cursor = Cursor::new(&lesson, SlideLayout::Terminal)?;
    let exit = exit.max(Exit::unless_found(cursor.failed_expectations().is_empty()));
    let style = arguments.look.style();
    // If the lesson came through standard input, keys are read from the terminal itself.
    let has_keys = io::stdin().is_terminal() || arguments.source == "-";
    let has_screen = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    if has_keys && has_screen && !arguments.lines {
        screen::show(Stepper::new(cursor), style, out)?;
    } else {
        output::while_read(out, |out| by_lines(cursor, style, out))?;
    }
    Ok(exit)
}

fn by_lines(mut cursor: Cursor, style: Style, out: &mut Out) -> Outcome {
    let say = |text: &str, out: &mut Out| style.wrap(text, "", "").iter().try_for_each(|line| writeln!(out, "{line}"));
    output::blocks(&cursor.scene().printed(), style, out)?;
    say(words::LINE_KEYS.text(), out)?;
    loop {
        writeln!(out, "[{}]\n", stepper::progress(&cursor))?;
        out.flush()?;
        let Some(line) = files::line(&mut io::stdin().lock())? else { return Ok(Exit::Done) };
        let mut go = |motion: Motion| if cursor.go(motion) { Ok(cursor.scene()) } else { Err(words::NO_MORE) };
        let scene = match line.trim() {
            "q" | "Q" => return Ok(Exit::Done),
            "" | "n" | "N" => go(Motion::Next),
            "b" | "B" => go(Motion::Back),
            "g" => go(Motion::First),
            "G" => go(Motion::Last),
            "s" => go(Motion::Skip),
            "i" => go(Motion::InOrOut),
            "a" => go(Motion::NextBeat),
            "h" => Ok(cursor.ask(|book| book.hint(Hint::default()))),
            other => look_at(&cursor, other).ok_or(words::LINE_KEYS),
        };
        match scene {
            Ok(scene) => output::blocks(&scene.printed(), style, out)?,
            Err(message) => say(message.text(), out)?,
        }
    }
}

/// Shows the history of the cell that was typed, or the places of the digit. It returns `None` for anything else.
fn look_at(cursor: &Cursor, typed: &str) -> Option<Scene> {
    if let Ok(cell) = lesson::words::lone_cell(typed, cursor.names()) {
        return Some(cursor.ask(|book| book.why(Question::Cell(cell))));
    }
    let digit = lesson::words::digit(typed, cursor.names()).ok()?;
    Some(cursor.ask(|_| Event::Show(Show { digit: Some(digit), ..Show::default() })))
}
