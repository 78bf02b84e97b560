//! `race`: the work of several searches over every puzzle of a source.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::common::{Houses, SOURCE};
use super::documents::Sheets;
use super::failure::{Exit, Failure, Outcome};
use super::files;
use super::output::{self, Look, Out};
use super::source::{Flags, Source};
use crate::disk::{Delivery, documents};
use crate::document::content::Document;
use crate::engine::race::{self, Lane, MOST_STRATEGIES, RaceResult};
use crate::engine::search::Strategy;
use crate::explain::Block;
use crate::explain::prose::Prose;
use crate::explain::words::race as words;
use crate::grid::{Grid, Names, Numbering, Puzzle};
use crate::lesson::parse;
use crate::render::print::FileFormat;
use crate::render::{chart, json, text};

/// So many keep the cores busy while one search is slow, and still let the lines keep coming.
const PUZZLES_A_BATCH: usize = 32;

/// A chart's own size times this fills a screen of 1280 by 720.
const SLIDE_SCALE: f32 = 2.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: OsString,
    /// The options of one search, as in '{pick: mrv, propagation: forward}' [default: seven from the textbook]
    #[arg(long = "search", value_name = "OPTIONS")]
    searches: Vec<String>,
    #[command(flatten)]
    houses: Houses,
    /// A table with bars, or a line for each puzzle and search
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write a document with a chart; the ending picks pdf, html, md, txt or ipynb, or svg for the chart alone
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sheets: Sheets,
    #[command(flatten)]
    look: Look,
}

impl Arguments {
    fn strategies(&self) -> Result<Vec<Strategy>, Failure> {
        match self.searches.len() {
            0 => Ok(race::usual_strategies()),
            1..=MOST_STRATEGIES => {
                self.searches.iter().map(|options| Ok(parse::strategy("--search", options)?)).collect()
            }
            _ => Err(Failure::Message(format!("--search: a race takes {MOST_STRATEGIES} searches at most"))),
        }
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let mut lanes: Vec<Lane> =
        arguments.strategies()?.into_iter().map(|strategy| Lane { strategy, runs: Vec::new() }).collect();
    // A bad name is refused before any work is done.
    let target = arguments.output.as_deref().map(|path| Ok::<_, Failure>((path, ending(path)?))).transpose()?;
    let mut source = Source::open(&arguments.source, &Flags::only(&arguments.houses))?.into_puzzles().peekable();
    let progress = output::progress("{spinner} {human_pos} searches done in {elapsed}");
    progress.enable_steady_tick(Duration::from_millis(200));
    let (mut exit, mut shape, mut are_all_full) = (Exit::Done, None, true);
    let mut race_all = |out: &mut Out| -> Outcome {
        while source.peek().is_some() {
            let batch = source.by_ref().take(PUZZLES_A_BATCH);
            let puzzles: Vec<Puzzle> =
                batch.filter_map(|one| one.map_err(|bad| exit = progress.suspend(|| bad.report())).ok()).collect();
            let done = lanes[0].runs.len();
            search_all(&puzzles, &mut lanes, &progress);
            progress.suspend(|| list(&puzzles, &lanes, done, arguments.format, out))?;
            are_all_full &= puzzles.iter().all(Puzzle::is_full);
            shape = shape.or(puzzles.first().map(|first| first.shape));
        }
        Ok(Exit::Done)
    };
    // A document needs every puzzle, whether or not the lines are read.
    if target.is_some() { race_all(out) } else { output::while_read(out, race_all) }?;
    progress.finish_and_clear();
    let Some(shape) = shape else { return Ok(exit) };
    let names = Names::new(shape, Numbering::One);
    let report = if are_all_full {
        vec![Block::Text(Prose::written(names, |prose| words::nothing_to_search(prose, lanes[0].runs.len())))]
    } else {
        words::report(names, &lanes)
    };
    if let Some((path, ending)) = target {
        let mut delivery = Delivery::new(&files::SOURCES);
        match ending {
            Some(ending) => {
                let document = Document::of_blocks(words::TITLE.text(), report.clone());
                documents::print(&document, (path, ending), arguments.sheets.paper, &|| (), &mut delivery)?;
            }
            None => delivery.add(path, chart::svg(&words::chart(names, &lanes), SLIDE_SCALE).as_bytes())?,
        }
        files::deliver(delivery)?;
    }
    if arguments.format == Format::Text {
        text::all_lines(&report, arguments.look.style()).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(exit)
}

/// The kind of document that a path names, or `None` for the chart alone.
fn ending(path: &Path) -> Result<Option<FileFormat>, Failure> {
    files::resolve(path)?;
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
        return Ok(None);
    }
    documents::format(path).map(Some).map_err(|failure| Failure::Message(format!("{failure}, .svg")))
}

/// Adds each puzzle's run to each lane, on all cores.
fn search_all(puzzles: &[Puzzle], lanes: &mut [Lane], progress: &ProgressBar) {
    lanes.par_iter_mut().for_each(|Lane { strategy, runs }| {
        let run = |puzzle: &Puzzle| RaceResult::of(&Grid::new(puzzle), *strategy);
        runs.par_extend(puzzles.par_iter().map(run).inspect(|_| progress.inc(1)));
    });
}

/// The lines of these puzzles, whose runs follow the first `done` of each lane.
fn list(puzzles: &[Puzzle], lanes: &[Lane], done: usize, format: Format, out: &mut Out) -> io::Result<()> {
    let mut records = puzzles
        .iter()
        .zip(done..)
        .flat_map(|(puzzle, at)| lanes.iter().map(move |lane| json::raced(Some(puzzle), lane.strategy, lane.runs[at])));
    match format {
        Format::Text => {}
        Format::Json => records.try_for_each(|record| writeln!(out, "{}", json::line(&record)))?,
        Format::Csv => {
            // It goes into memory first, as the writer's errors would hide a pipe that was closed.
            let mut table = csv::WriterBuilder::new().has_headers(done == 0).from_writer(Vec::new());
            records.try_for_each(|record| table.serialize(record))?;
            out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)?;
        }
    }
    out.flush()
}
