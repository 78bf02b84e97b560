//! `practise`: a drill on one technique or several, at a prompt, on paper or as JSON.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::common::{Format, Making};
use super::documents::{self, DocumentFlags};
use super::failure::{self, Exit, Failure, Outcome};
use super::output::{self, Look, Out};
use super::prompt::{self, Prompt};
use crate::document::assembly::AnswerPlacement;
use crate::explain::Manner;
use crate::explain::words::{drill::LOOKING, orders};
use crate::grid::{Numbering, Shape};
use crate::language::Audience;
use crate::lesson::words;
use crate::logic::drills::{DrillPosition, Drills};
use crate::logic::{Technique, limits};
use crate::render::json;
use crate::render::text::Style;
use crate::session::Drill;

/// A drill that is not typed at has this many positions, which are three pages of questions.
const USUAL_COUNT: usize = 6;
/// A document of more would be refused as too long, after all the work of finding them.
const MOST_ON_PAPER: usize = 200;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The technique to find, or several with commas between them; `pencilmark techniques` lists them
    #[arg(value_name = "TECHNIQUE")]
    techniques: String,
    /// How many positions [default: endless at the prompt, otherwise 6]
    #[arg(long, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    count: Option<usize>,
    #[command(flatten)]
    making: Making,
    /// Print a drill and its key instead; the ending picks pdf, html, md, txt or ipynb
    #[arg(short, long, value_name = "FILE", conflicts_with = "format")]
    output: Option<PathBuf>,
    #[command(flatten)]
    document: DocumentFlags,
    #[command(flatten)]
    look: Look,
    /// A prompt, or a line of JSON for each position
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// Finds positions, with progress on a terminal.
struct PositionFinder {
    drills: Drills,
    techniques: Vec<Technique>,
    shape: &'static Shape,
}

impl PositionFinder {
    /// Returns `None` once it has given up and said so.
    fn next(&mut self) -> Option<DrillPosition> {
        let progress = output::progress(LOOKING.text());
        let position = self.drills.next(|| progress.inc(1));
        progress.finish_and_clear();
        position.map_err(|technique| failure::tell(&orders::no_position(technique, self.shape))).ok()
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let techniques = words::techniques(&arguments.techniques).map_err(Failure::Message)?;
    let shape = arguments.making.shape()?;
    for &technique in &techniques {
        limits::check_drill(technique, shape).map_err(|obstacle| Failure::Message(orders::refusal(obstacle, shape)))?;
    }
    let count = arguments.count.unwrap_or(USUAL_COUNT);
    let of_each = count.div_ceil(techniques.len());
    let finder = PositionFinder { drills: Drills::new(&techniques, shape, arguments.making.seed()), techniques, shape };
    for (technique, stocked) in finder.drills.stocked().filter(|&(_, stocked)| stocked < of_each) {
        failure::tell(&orders::slow_after(technique, shape, stocked));
    }
    match (&arguments.output, arguments.format) {
        (Some(output), _) => print(finder, count, output, &arguments.document),
        (None, Format::Json) => list(finder, count, out),
        (None, Format::Text) => converse(finder, arguments.count, arguments.look.style(), out),
    }
}

fn print(mut finder: PositionFinder, count: usize, output: &Path, document: &DocumentFlags) -> Outcome {
    if count > MOST_ON_PAPER {
        return Err(Failure::Message(format!(
            "--count {count}: a printed drill takes {MOST_ON_PAPER} positions at most"
        )));
    }
    let documents = document.documents(output)?;
    let positions: Option<Vec<DrillPosition>> = (0..count).map(|_| finder.next()).collect();
    let Some(positions) = positions else { return Ok(Exit::Finding) };
    let lesson = Drill::new(&finder.techniques, finder.shape).lesson(&positions);
    documents::write(documents, Box::new([Ok(lesson)].into_iter()), AnswerPlacement::OnLastPages, Manner::default())
}

fn list(mut finder: PositionFinder, count: usize, out: &mut Out) -> Outcome {
    for _ in 0..count {
        let Some(position) = finder.next() else { return Ok(Exit::Finding) };
        let names = position.grid.rules().names(Numbering::One);
        writeln!(out, "{}", json::line(&json::position(names, &position.grid, &position.deductions)))?;
        out.flush()?;
    }
    Ok(Exit::Done)
}

fn converse(mut finder: PositionFinder, count: Option<usize>, style: Style, out: &mut Out) -> Outcome {
    let mut drill = Drill::new(&finder.techniques, finder.shape);
    let mut prompt = Prompt::new(|_| (0, Vec::new()));
    output::blocks(&drill.introduction(), style, out)?;
    for _ in 0..count.unwrap_or(usize::MAX) {
        out.flush()?;
        let Some(position) = finder.next() else { return Ok(Exit::Finding) };
        output::blocks(&drill.set(&position, count), style, out)?;
        loop {
            out.flush()?;
            let Some(line) = prompt.line("> ")?.filter(|line| !is_quit(line)) else {
                output::blocks(&[drill.score_line()], style, out)?;
                return Ok(Exit::Done);
            };
            match Audience::Learner.during(|| drill.answer_line(&position, &line)) {
                Ok(feedback) => {
                    output::blocks(&feedback.blocks, style, out)?;
                    if feedback.is_done {
                        break;
                    }
                }
                Err(cause) => prompt::report(&cause),
            }
        }
    }
    Ok(Exit::Done)
}

fn is_quit(line: &str) -> bool {
    ["q", "quit", "exit"].iter().any(|word| line.trim().eq_ignore_ascii_case(word))
}
