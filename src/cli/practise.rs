//! `practise`: a drill on one technique, at a prompt, on paper or as JSON.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::common::{Format, Making};
use super::documents::{self, DocumentFlags};
use super::failure::{self, Exit, Failure, Outcome};
use super::output::{self, Look, Out};
use super::prompt::Prompt;
use crate::explain::Manner;
use crate::explain::words::orders;
use crate::grid::{Names, Numbering, Shape};
use crate::lesson::words;
use crate::logic::drills::{Drills, Position};
use crate::logic::{Technique, limits};
use crate::render::json;
use crate::render::text::Style;
use crate::session::{Drill, Turn};

/// The positions of a drill that is not typed at: three pages of questions.
const USUAL_COUNT: usize = 6;
/// A document of more would be refused as too long, after all the work of finding them.
const MOST_ON_PAPER: usize = 200;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The technique to find; `pencilmark techniques` lists them
    #[arg(value_parser = words::technique)]
    technique: Technique,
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
struct Supply {
    drills: Drills,
    technique: Technique,
    shape: &'static Shape,
}

impl Supply {
    /// `None` once it has given up and said so.
    fn next(&mut self) -> Option<Position> {
        let progress = output::progress("{spinner} looking for a position: {human_pos} puzzles in {elapsed}");
        let position = self.drills.next(|| progress.inc(1));
        progress.finish_and_clear();
        if position.is_none() {
            failure::tell(&orders::no_position(self.technique, self.shape));
        }
        position
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let (technique, shape) = (arguments.technique, arguments.making.shape()?);
    limits::check_drill(technique, shape).map_err(|obstacle| Failure::Message(orders::refusal(obstacle, shape)))?;
    let supply = Supply { drills: Drills::new(technique, shape, arguments.making.seed()), technique, shape };
    let count = arguments.count.unwrap_or(USUAL_COUNT);
    if let Some(stocked) = supply.drills.stocked().filter(|&stocked| stocked < count) {
        failure::tell(&orders::slow_after(technique, shape, stocked));
    }
    match (&arguments.output, arguments.format) {
        (Some(output), _) => print(supply, count, output, &arguments.document),
        (None, Format::Json) => list(supply, count, out),
        (None, Format::Text) => converse(supply, arguments.count, arguments.look.style(), out),
    }
}

fn print(mut supply: Supply, count: usize, output: &Path, document: &DocumentFlags) -> Outcome {
    if count > MOST_ON_PAPER {
        return Err(Failure::Message(format!(
            "--count {count}: a printed drill takes {MOST_ON_PAPER} positions at most"
        )));
    }
    let documents = document.documents(output)?;
    let positions: Option<Vec<Position>> = (0..count).map(|_| supply.next()).collect();
    let Some(lesson) = positions.and_then(|all| Drill::new(supply.technique, supply.shape).lesson(&all)) else {
        return Ok(Exit::Finding);
    };
    documents::write(documents, Box::new([Ok(lesson)].into_iter()), true, Manner::default(), false)
}

fn list(mut supply: Supply, count: usize, out: &mut Out) -> Outcome {
    let names = Names { shape: supply.shape, numbering: Numbering::One };
    for _ in 0..count {
        let Some(position) = supply.next() else { return Ok(Exit::Finding) };
        writeln!(out, "{}", json::line(&json::position(names, &position.grid, &position.deductions)))?;
        out.flush()?;
    }
    Ok(Exit::Done)
}

fn converse(mut supply: Supply, count: Option<usize>, style: Style, out: &mut Out) -> Outcome {
    let mut drill = Drill::new(supply.technique, supply.shape);
    let mut prompt = Prompt::new(|_| (0, Vec::new()));
    output::blocks(&drill.opening(), style, out)?;
    for _ in 0..count.unwrap_or(usize::MAX) {
        out.flush()?;
        let Some(position) = supply.next() else { return Ok(Exit::Finding) };
        output::blocks(&drill.set(&position, count), style, out)?;
        loop {
            out.flush()?;
            match prompt.line("> ")?.map_or(Turn::Quit, |line| drill.take(&position, &line)) {
                Turn::Again(blocks) => output::blocks(&blocks, style, out)?,
                Turn::Done(blocks) => break output::blocks(&blocks, style, out)?,
                Turn::Slip(cause) => _ = Failure::Message(cause).report(),
                Turn::Quit => return Ok(output::blocks(&[drill.score()], style, out).map(|()| Exit::Done)?),
            }
        }
    }
    Ok(Exit::Done)
}
