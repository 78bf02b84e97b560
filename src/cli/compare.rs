//! `compare`: how each GRID differs from the end of a lesson, and the marks of a class.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::ValueEnum;
use rayon::prelude::*;

use super::class::PuzzleEach;
use super::common::SOURCE;
use super::failure::{self, Exit, Failure, Outcome};
use super::handed_in::HandedIn;
use super::output::{Look, Out};
use super::source::Flags;
use crate::explain::words::comparison as words;
use crate::grid::Puzzle;
use crate::lesson::Command;
use crate::lesson::class::{self, Reference};
use crate::lesson::commands::Solve;
use crate::read::Reading;
use crate::render::marks::{self, Record};
use crate::render::text::{self, Style};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A line for each grid, and a summary of the class
    #[default]
    Text,
    /// A line of JSON for each grid
    Json,
    /// A table for a spreadsheet
    Csv,
    /// An autograder's results.json
    Gradescope,
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: OsString,
    /// Digits or pencil marks: files, folders of them, or typed in place
    #[arg(required = true, value_name = "GRID")]
    grids: Vec<OsString>,
    #[command(flatten)]
    each: PuzzleEach,
    /// Check the candidates even of a GRID that shows none; its open cells then have every digit
    #[arg(long)]
    marks: bool,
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

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let mut exit = Exit::Done;
    let lessons =
        arguments.each.lessons(&arguments.source, &arguments.flags, vec![Command::Solve(Solve::default())])?;
    let mut references = Vec::new();
    for (number, lesson) in class::numbered_if_several((1..).zip(lessons)) {
        match lesson.and_then(|lesson| Ok(Reference::new(lesson, number)?)) {
            Ok(reference) => references.push(reference),
            Err(failure) => exit = failure.report(),
        }
    }
    let Some(first) = references.first() else { return Ok(Exit::BadInput) };
    let reading = Reading::players_grid(first.names().numbering);
    let sizes: Vec<usize> = references.iter().map(|reference| reference.puzzle.shape.size).collect();
    let handed_in: Vec<HandedIn> = arguments.grids.iter().flat_map(|grid| HandedIn::all_of(grid)).collect();
    let grids: Vec<_> = handed_in.into_par_iter().map(|one| (one.name(), one.read(reading, &sizes))).collect();

    let mut records = Vec::new();
    for (file, grid) in grids {
        let marked = grid.and_then(|grid| mark(&file, grid, &mut references, arguments.marks));
        let record = marked.unwrap_or_else(|failure| {
            exit = failure.report();
            Record { text: words::unreadable(&failure.to_string()), file, puzzle: None, comparison: None }
        });
        exit = exit.max(Exit::unless_found(record.is_same()));
        records.push(record);
    }
    print(arguments, &records, &references, out)?;
    Ok(exit)
}

fn mark(file: &str, grid: Puzzle, references: &mut [Reference], needs_marks: bool) -> Result<Record, Failure> {
    let with_marks = needs_marks || grid.has_marks();
    let refusal = |cause: &str| Failure::Message(format!("{file}: {cause}"));
    let at = class::puzzle_of(&grid, references, with_marks).ok_or_else(|| refusal(words::NO_SUCH_PUZZLE))?;
    let reference = &mut references[at];
    let grid = grid.of_shape(reference.puzzle.shape).map_err(|cause| refusal(&cause))?;
    let comparison = reference.compare(grid, with_marks);
    Ok(Record {
        file: file.to_owned(),
        text: words::text(reference, &comparison),
        puzzle: reference.number,
        comparison: Some(comparison),
    })
}

fn print(arguments: &Arguments, records: &[Record], references: &[Reference], out: &mut Out) -> io::Result<()> {
    let (names, style) = (references[0].names(), arguments.look.style());
    let summary = || {
        let scores: Vec<_> = records.iter().map(|record| (record.diagnosis(), record.score())).collect();
        let comparisons = records.iter().filter_map(|record| record.comparison.as_ref());
        let mut blocks = words::summary(names, &scores);
        blocks.extend(words::unchecked(names, comparisons.filter(|comparison| comparison.has_unchecked_marks).count()));
        text::all_lines(&blocks, style).join("\n")
    };
    match (arguments.format, records) {
        (Format::Text, [lone]) if !lone.is_same() => writeln!(out, "{}", report(&lone.line(), lone, references, style)),
        (Format::Text, [lone]) => writeln!(out, "{}", lone.line()),
        (Format::Text, _) => {
            records.iter().try_for_each(|record| writeln!(out, "{}", record.line()))?;
            writeln!(out, "\n{}", summary())
        }
        (Format::Json, _) => records.iter().try_for_each(|record| writeln!(out, "{}", record.json(names))),
        (Format::Csv, _) => {
            out.write_all(&marks::csv(records, references[0].number.is_some())?)?;
            out.flush()?;
            // The table stays a table, and whoever sends it to a file still sees how the class did.
            if records.len() > 1 {
                failure::tell(&summary());
            }
            Ok(())
        }
        (Format::Gradescope, _) => {
            let style = Style { is_ascii: true, ..Style::PLAIN };
            let reports = records.iter().map(|record| (record, report(&record.text, record, references, style)));
            writeln!(out, "{}", marks::gradescope(reports, arguments.points.into()))
        }
    }
}

/// The opening, and after it every finding of a grid that differs.
fn report(opening: &str, record: &Record, references: &[Reference], style: Style) -> String {
    let mut lines = style.wrap(opening, "", "");
    let reference = references.iter().find(|reference| reference.number == record.puzzle);
    if let Some((comparison, reference)) = record.comparison.as_ref().filter(|_| !record.is_same()).zip(reference) {
        lines.push(String::new());
        lines.extend(text::all_lines(&words::blocks(reference, comparison), style));
    }
    lines.join("\n")
}
