//! `compare`: how each GRID differs from the end of a lesson, and the marks of a class.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rayon::prelude::*;

use super::class::PuzzleEach;
use super::common::SOURCE;
use super::failure::{self, Exit, Failure, Outcome};
use super::files;
use super::handed_in::HandedIn;
use super::output::{Look, Out};
use super::source::Flags;
use crate::disk::Delivery;
use crate::explain::words::class::{Student, summary};
use crate::explain::words::comparison::{self as words, Disclosure};
use crate::explain::{Block, answers};
use crate::language::Language;
use crate::lesson::class::{self, Assignment, MarkingRules, Task};
use crate::render::grades::{self, CsvAudience, MarkedFile};
use crate::render::text::{self, Style};
use crate::session::marking::{Refusal, grade_answer};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A line for each grid, and a summary of the class
    #[default]
    Text,
    /// A line of JSON for each grid
    Json,
    /// A plain table; -o writes one for a spreadsheet
    Csv,
    /// An autograder's results.json
    Gradescope,
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: OsString,
    /// Digits, pencil marks, or lists of peers or leads: files, folders of them, or typed in place
    #[arg(required = true, value_name = "GRID")]
    grids: Vec<OsString>,
    #[command(flatten)]
    each: PuzzleEach,
    /// Check the candidates even of a GRID that shows none; its open cells then have every digit
    #[arg(long)]
    marks: bool,
    /// Give each answer the score 1 if it is exactly right, and otherwise 0
    #[arg(long)]
    exact: bool,
    /// Hold every file to all the puzzles, even one that answers just one
    #[arg(long)]
    every_puzzle: bool,
    /// Give the answer away: list every fault, and show the expected grid
    #[arg(long)]
    reveal: bool,
    /// Also write the marks to this .csv file, ready for a spreadsheet
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    look: Look,
    /// How the results are printed
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// What a right grid is worth on Gradescope
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    points: u16,
}

impl Arguments {
    fn rules(&self) -> MarkingRules {
        MarkingRules { needs_marks: self.marks, is_exact: self.exact, needs_every_puzzle: self.every_puzzle }
    }

    fn disclosure(&self) -> Disclosure {
        if self.reveal { Disclosure::Everything } else { Disclosure::FirstFault }
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    if let Some(path) = &arguments.output {
        check_name(path)?;
    }
    let (tasks, mut exit) = tasks(arguments)?;
    if tasks.is_empty() {
        return Ok(Exit::BadInput);
    }
    let assignment = Assignment { tasks, rules: arguments.rules() };
    let handed_in: Vec<HandedIn> = arguments.grids.iter().flat_map(|grid| HandedIn::all_of(grid)).collect();
    let language = Language::current();
    let marked: Vec<_> = handed_in
        .into_par_iter()
        .map(|one| language.during(|| mark(one, &assignment, arguments.disclosure())))
        .collect();

    let mut records = Vec::new();
    for (record, failure) in marked {
        exit = exit.max(failure.map_or(Exit::unless_found(record.is_right()), |failure| failure.report()));
        records.push(record);
    }
    if let Some(path) = &arguments.output {
        let table = grades::csv(&records, CsvAudience::Spreadsheet, &assignment);
        let mut delivery = Delivery::new(&files::SOURCES);
        delivery.add(path, &table.map_err(io::Error::from)?)?;
        files::deliver(delivery)?;
    }
    print(arguments, &records, &assignment, out)?;
    Ok(exit)
}

/// Refuses a bad name for the spreadsheet before any work is done.
fn check_name(path: &Path) -> Result<(), Failure> {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
        return Err(files::refusal(
            path,
            "the name must end in .csv; to keep another format, send it to a file with >",
        ));
    }
    files::resolve(path).map(drop)
}

/// A bad puzzle is reported and left out, which the status then tells.
fn tasks(arguments: &Arguments) -> Result<(Vec<Task>, Exit), Failure> {
    let lessons = arguments.each.lessons(&arguments.source, &arguments.flags, Vec::new())?;
    let lessons: Vec<_> = class::numbered_if_several((1..).zip(lessons)).collect();
    let run = |(number, lesson): (_, Result<_, Failure>)| Ok(Task::new(lesson?, number)?);
    let (mut tasks, mut exit) = (Vec::new(), Exit::Done);
    for task in lessons.into_par_iter().map(run).collect::<Vec<Result<Task, Failure>>>() {
        match task {
            Ok(task) => {
                if let Some(warning) = words::unfit(&task) {
                    failure::tell(&format!("warning: {warning}"));
                }
                tasks.push(task);
            }
            Err(failure) => exit = failure.report(),
        }
    }
    Ok((tasks, exit))
}

/// A file that cannot be marked gets a record too, and comes with the reason.
fn mark(handed_in: HandedIn, assignment: &Assignment, disclosure: Disclosure) -> (MarkedFile<'_>, Option<Failure>) {
    let file = handed_in.name();
    let (cause, failure) = match handed_in.read() {
        Err(failure) => (failure.to_string(), failure),
        Ok((path, bytes)) => match grade_answer(assignment, &path.display().to_string(), &bytes) {
            Ok(grade) => {
                let paragraphs = words::paragraphs(&grade, disclosure);
                return (MarkedFile { file, paragraphs, grade: Some(grade) }, None);
            }
            Err(Refusal { for_the_student, in_english }) => (for_the_student, Failure::Message(in_english)),
        },
    };
    (MarkedFile { file, paragraphs: vec![words::unreadable(&cause)], grade: None }, Some(failure))
}

fn print(arguments: &Arguments, records: &[MarkedFile<'_>], assignment: &Assignment, out: &mut Out) -> io::Result<()> {
    let style = arguments.look.style();
    let summary = || {
        let students: Vec<Student> = records
            .iter()
            .map(|record| Student { file: &record.file, diagnosis: record.diagnosis(), grade: record.grade.as_ref() })
            .collect();
        text::all_lines(&summary(assignment.tasks[0].names, &students), style).join("\n")
    };
    match (arguments.format, records) {
        (Format::Text, [lone]) if lone.is_right() => writeln!(out, "{}", lone.line()),
        (Format::Text, [lone]) => {
            let mut blocks = vec![Block::Text(lone.line())];
            blocks.extend(lone.grade.iter().flat_map(|grade| answers::details(grade, arguments.disclosure())));
            if lone.grade.is_some() && !arguments.reveal {
                blocks.push(Block::Text(words::HOW_TO_REVEAL.into()));
            }
            writeln!(out, "{}", text::all_lines(&blocks, style).join("\n"))
        }
        (Format::Text, _) => {
            records.iter().try_for_each(|record| writeln!(out, "{}", record.line()))?;
            writeln!(out, "\n{}", summary())
        }
        (Format::Json, _) => records.iter().try_for_each(|record| writeln!(out, "{}", record.json())),
        (Format::Csv, _) => {
            out.write_all(&grades::csv(records, CsvAudience::Script, assignment)?)?;
            out.flush()?;
            // The table stays a table, and whoever sends it to a file still sees how the class did.
            if records.len() > 1 {
                failure::tell(&summary());
            }
            Ok(())
        }
        (Format::Gradescope, _) => {
            let report = |record: &MarkedFile<'_>| {
                let mut blocks: Vec<Block> = record.paragraphs.iter().cloned().map(Block::Text).collect();
                if arguments.reveal {
                    blocks
                        .extend(record.grade.iter().flat_map(|grade| answers::details(grade, Disclosure::Everything)));
                }
                text::all_lines(&blocks, Style { is_ascii: true, ..Style::PLAIN }).join("\n")
            };
            let reports = records.iter().map(|record| (record, report(record)));
            writeln!(out, "{}", grades::gradescope(reports, arguments.points.into()))
        }
    }
}
