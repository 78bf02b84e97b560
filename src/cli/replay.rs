//! `replay`: where a student's own solver first went wrong, from its log.

use std::ffi::OsString;
use std::io::Write;

use super::common::{Format, SOURCE};
use super::failure::{Exit, Failure, Outcome};
use super::files;
use super::origin::Origin;
use super::output::Out;
use super::source::{Flags, ReportFlags, Source};
use crate::explain::words::replay::HOW_TO_STEP;
use crate::explain::{Block, Presentation, frame};
use crate::grid::Names;
use crate::lesson::replay::{LogVerdict, Report};
use crate::read::{self, Log, MAX_LOG_BYTES};
use crate::render::{json, text};

#[derive(clap::Args)]
#[command(mut_arg("steps", |steps| steps.hide(true)))]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: OsString,
    /// What the program printed: a file, or - for standard input. It may hold grids, and moves such as r1c3=4
    log: OsString,
    #[command(flatten)]
    report: ReportFlags,
}

impl Arguments {
    /// Returns the command that steps through the log. What a shell would not take as it stands is left to fill in.
    fn step_command(&self) -> String {
        let is_plain =
            |text: &&str| *text != "-" && text.chars().all(|sign| sign.is_alphanumeric() || "./_-".contains(sign));
        let source =
            self.source.to_str().filter(is_plain).filter(|_| self.report.flags == Flags::default()).unwrap_or("PUZZLE");
        let log = self.log.to_str().filter(is_plain).unwrap_or("LOG");
        format!("pencilmark step {source} --do 'replay: {{file: {log}}}'")
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let ReportFlags { flags, look, format } = &arguments.report;
    let lesson = Source::open(&arguments.source, flags)?.into_lesson(flags, Vec::new())?;
    let (name, log) = read_log(Origin::of(&arguments.log), lesson.last_names())?;
    let report = Report::new(lesson.last_puzzle(), &log, lesson.numbering)
        .map_err(|cause| Failure::Message(format!("{name}: {cause}")))?;
    // The student looks up each cell in the log, so it is called what the log calls it.
    let names = Names { numbering: report.numbering, ..lesson.last_names() };
    match format {
        Format::Json => writeln!(out, "{}", json::replayed(names, &report))?,
        Format::Text => {
            let mut blocks = frame::report_blocks(names, &report, Presentation::default()).joined();
            if matches!(report.verdict, LogVerdict::Solved | LogVerdict::NoSolution) {
                blocks.retain(|block| !matches!(block, Block::Diagram(_)));
            }
            writeln!(out, "{}", text::all_lines(&blocks, look.style()).join("\n"))?;
            if report.line.is_some() {
                writeln!(out, "\n{HOW_TO_STEP}\n{}", arguments.step_command())?;
            }
        }
    }
    Ok(Exit::unless_found(report.is_blameless()))
}

/// Returns what messages call the log, and what is in it.
fn read_log(origin: Origin, names: Names) -> Result<(String, Log), Failure> {
    let (name, log) = match origin {
        Origin::Stdin => (Origin::STDIN.to_owned(), Log::read(files::stdin(), names)),
        Origin::Typed(text) => ("the log".to_owned(), Log::read(text.as_bytes(), names)),
        Origin::File(path) => {
            let file = files::open(&path)?;
            let is_too_long = file.metadata().is_ok_and(|found| found.len() > MAX_LOG_BYTES as u64);
            (path.display().to_string(), if is_too_long { Err(read::log_too_long(0)) } else { Log::read(file, names) })
        }
    };
    let log = log.map_err(|error| Failure::in_puzzle(&name, &error))?;
    Ok((name, log))
}
