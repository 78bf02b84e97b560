//! `generate`: new puzzles, the same ones for the same seed.

use std::ffi::OsString;
use std::io::Write;

use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::common::Making;
use super::failure::{self, Exit, Failure, Outcome};
use super::output::{self, Out};
use super::source::{Flags, Source};
use crate::explain::words::orders;
use crate::grid::Puzzle;
use crate::lesson::{Lesson, words};
use crate::logic::generate::PuzzleSpec;
use crate::logic::rate::{LEVELS, level_named};
use crate::logic::{Technique, limits};
use crate::session::generating::{Generator, check_exposing};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Make killers: cages with sums, in place of given digits
    #[arg(long)]
    killer: bool,
    /// The hardest technique that each puzzle needs
    #[arg(long, value_parser = words::technique)]
    technique: Option<Technique>,
    /// The level that `rate` gives each puzzle
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(LEVELS.map(|(name, _)| name)))]
    level: Option<String>,
    /// These techniques alone finish each puzzle
    #[arg(long, value_name = "T,T...", value_delimiter = ',', value_parser = words::technique)]
    using: Vec<Technique>,
    /// How many digits are given: this many or, for the symmetry's sake, one more
    #[arg(long)]
    givens: Option<usize>,
    /// Each common slip, such as skipping the boxes, changes the result of this lesson on each puzzle
    #[arg(long, value_name = "LESSON", conflicts_with_all = ["size", "boxes", "diagonals"])]
    exposing: Option<OsString>,
    /// How many puzzles
    #[arg(long, default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    making: Making,
}

impl Arguments {
    fn lesson(&self) -> Result<Option<Lesson>, Failure> {
        let open = |name: &OsString| match Source::open(name, &Flags::default())? {
            Source::Lesson(lesson) => Ok(*lesson),
            Source::Puzzles(_) => Err(Failure::Message(orders::EXPOSING_NEEDS_A_LESSON.to_owned())),
        };
        self.exposing.as_ref().map(open).transpose()
    }

    fn order(&self, lesson: Option<&Lesson>) -> Result<PuzzleSpec, Failure> {
        let level = self.level.as_deref().and_then(level_named);
        let shape = lesson.map_or_else(|| self.making.shape(), |lesson| Ok(lesson.puzzle.shape))?;
        let any = PuzzleSpec::any(shape, self.making.seed());
        let spec =
            PuzzleSpec { asks_for_cages: self.killer, technique: self.technique, level, givens: self.givens, ..any };
        Ok(spec.using(&self.using))
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let lesson = arguments.lesson()?;
    let (order, count) = (arguments.order(lesson.as_ref())?, arguments.count);
    check_exposing(lesson.as_ref(), &order).map_err(|cause| Failure::Message(cause.to_owned()))?;
    if let Err(obstacle) = limits::check_spec(&order) {
        failure::tell(&format!("error: {}", orders::refusal(obstacle, order.shape)));
        // Scripts know an impossible technique or level by the status of giving up.
        return Ok(if order.givens.is_none() && order.using.is_empty() { Exit::Finding } else { Exit::BadInput });
    }
    let progress = output::progress("{spinner} {msg} puzzles, {human_pos} attempts in {elapsed}");
    progress.set_message(format!("0 of {count}"));
    let mut generator = Generator::new(&order);
    if let Some(lesson) = lesson {
        let exposing = generator.exposing(lesson, attempts(&generator, &progress));
        generator = exposing.map_err(|cause| Failure::Message(cause.to_owned()))?;
    }
    let mut exposing = Vec::new();
    let mut made = 0;
    for puzzle in order.distinct(attempts(&generator, &progress)).take(count) {
        progress.suspend(|| writeln!(out, "{}", puzzle.line_with_rules()).and_then(|()| out.flush()))?;
        exposing.extend(generator.exposer.is_some().then_some(puzzle));
        made += 1;
        progress.set_message(format!("{made} of {count}"));
    }
    progress.finish_and_clear();
    if made < count {
        failure::tell(&orders::gave_up(&order, made, count));
        return Ok(Exit::Finding);
    }
    if let Some(exposer) = &generator.exposer {
        failure::tell(&orders::hidden_slips(order.shape, &exposer.hidden(&exposing)));
    }
    Ok(Exit::Done)
}

/// Makes attempt after attempt on all cores, and yields their results in order. The batches start small, so that one
/// puzzle comes at once, and stop growing at a fiftieth of our patience, so that little work is wasted.
fn attempts(generator: &Generator<'_>, progress: &ProgressBar) -> impl Iterator<Item = Option<Puzzle>> {
    let (mut next, mut batch) = (0, rayon::current_num_threads() as u64);
    let batches = std::iter::repeat_with(move || {
        let numbers = next..next + batch;
        next += batch;
        batch = (2 * batch).min(generator.patience() / 50).max(batch);
        let results: Vec<_> = numbers.into_par_iter().map(|number| generator.attempt(number)).collect();
        progress.set_position(next);
        results
    });
    batches.flatten()
}
