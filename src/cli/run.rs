//! `run`: prints every step.

use std::ffi::OsString;
use std::io::Write;

use clap::ValueEnum;

use super::batch;
use super::class::PuzzleEach;
use super::common::{self, DetailFlags, SOURCE};
use super::failure::{self, Exit, Failure, Outcome};
use super::output::{Look, Out};
use super::source::{Flags, Stream};
use crate::explain::{Manner, Narrator, Scope, frame_text};
use crate::grid::Grid;
use crate::lesson::commands::Solve;
use crate::lesson::{self, Command, Ending, Event, Frame, Lesson, Sink, Step};
use crate::render::json::Json;
use crate::render::text::{Style, Text};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// Every step, to read
    #[default]
    Text,
    /// A line of JSON for each lesson or puzzle
    Json,
    /// Only the last grid's digits, a line for each puzzle
    Grid,
    /// Only the last grid's candidates, set apart by spaces
    Marks,
}

impl From<common::Format> for Format {
    fn from(format: common::Format) -> Self {
        match format {
            common::Format::Text => Self::Text,
            common::Format::Json => Self::Json,
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: OsString,
    #[command(flatten)]
    each: PuzzleEach,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    printing: Printing,
}

// How the steps are printed.
#[derive(clap::Args)]
pub(super) struct Printing {
    /// One line a frame, and no grids
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    detail: DetailFlags,
    /// Show each step's command in its heading
    #[arg(long)]
    commands: bool,
    #[command(flatten)]
    pub(super) look: Look,
    /// What is printed
    #[arg(long, value_enum, default_value_t)]
    pub(super) format: Format,
}

impl Printing {
    pub(super) fn manner(&self) -> Manner {
        let scope = if self.brief { Scope::Brief } else { Scope::Full };
        Manner { has_commands: self.commands, ..self.detail.manner(scope) }
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let lessons =
        arguments.each.lessons(&arguments.source, &arguments.flags, vec![Command::Solve(Solve::default())])?;
    let printing = &arguments.printing;
    print_each(lessons, printing.format, printing.look.style(), |_| printing.manner(), out)
}

/// A bad lesson is reported, and the others still run.
pub(super) fn print_each(
    lessons: Stream<Lesson>,
    format: Format,
    style: Style,
    manner: impl Fn(&Lesson) -> Manner + Sync,
    out: &mut Out,
) -> Outcome {
    batch::write_each(lessons, out, |place, lesson, out| {
        if place > 0 && format == Format::Text {
            out.write_all(b"\n")?;
        }
        let printed = match format {
            Format::Text => text(lesson, manner(lesson), style, out),
            Format::Grid | Format::Marks => last_state(lesson, place + 1, format, out),
            Format::Json => json(lesson, manner(lesson), out),
        };
        let held = match printed {
            // The lesson was cut short, perhaps before an expectation that fails.
            Err(failure) if failure.is_closed_pipe() => lesson::holds(lesson)?,
            other => other?,
        };
        Ok(Exit::unless_found(held))
    })
}

/// Tells whether the lesson's expectations held.
fn json(lesson: &Lesson, manner: Manner, out: &mut dyn Write) -> Result<bool, Failure> {
    let mut json = Json::new(out, manner);
    let held = lesson::run(lesson, &mut json)?;
    Ok(json.finish().map(|()| held)?)
}

/// Tells whether the lesson's expectations held.
fn text(lesson: &Lesson, manner: Manner, style: Style, out: &mut dyn Write) -> Result<bool, Failure> {
    let mut narrator = Narrator::new(Text::new(out, style).for_scope(manner.scope), manner, lesson);
    let held = lesson::run(lesson, &mut narrator)?;
    Ok(narrator.out.finish().map(|()| held)?)
}

/// Keeps a lesson's last grid, and what a bare grid cannot show: that an `explain` stopped short.
struct LastState {
    grid: Grid,
    /// The words of the latest frame that can tell why a step stops.
    reason: String,
    stops: Vec<String>,
}

impl Sink for LastState {
    fn frame(&mut self, frame: Frame<'_>) {
        self.grid.clone_from(frame.after);
        if matches!(frame.event, Event::Overview(_) | Event::Stuck(_)) {
            self.reason = frame_text::text(frame);
        }
    }

    fn end_step(&mut self, step: &Step, ending: &Ending, _: &Grid) {
        if ending.is_stuck && matches!(step.command, Command::Explain(_)) {
            self.stops.push(std::mem::take(&mut self.reason));
        }
    }
}

/// Tells whether the lesson's expectations held. Its grid goes on the line of the output with this number.
fn last_state(lesson: &Lesson, line: usize, format: Format, out: &mut dyn Write) -> Result<bool, Failure> {
    let mut state = LastState { grid: Grid::new(&lesson.puzzle), reason: String::new(), stops: Vec::new() };
    let held = lesson::run(lesson, &mut state)?;
    let last = state.grid;
    if format == Format::Grid {
        writeln!(out, "{}", last.line())?;
    } else {
        let marks = |cell| if last.marks(cell).is_empty() { "-".to_owned() } else { last.marks(cell).to_string() };
        writeln!(out, "{}", last.shape.cells().map(marks).collect::<Vec<_>>().join(" "))?;
    }
    for reason in state.stops {
        failure::tell(&format!("warning: `explain` stopped short for grid {line}. {reason}"));
    }
    if !held {
        failure::tell("warning: an `expect` failed; `--format text` shows how");
    }
    Ok(held)
}
