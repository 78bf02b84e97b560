//! A line of output for each puzzle of a stream, made on all cores and printed in order.

use std::io::Write;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::failure::{Exit, Outcome};
use super::output::{self, Out};
use super::source::Stream;
use crate::grid::Puzzle;

/// Batches grow until one takes about this long. Only the pace of the output depends on it.
const PACE: Duration = Duration::from_millis(100);
const LARGEST_BATCH_IN_CELLS: usize = 1 << 17;

/// `answer` appends the line, and tells whether the puzzle has exactly one solution.
pub(super) fn answer_each(
    mut puzzles: Stream<Puzzle>,
    out: &mut Out,
    answer: impl Fn(&Puzzle, &mut String) -> bool + Sync,
) -> Outcome {
    let (progress, mut exit, mut size) =
        (output::progress("{spinner} {human_pos} puzzles in {elapsed}"), Exit::Done, 16);
    loop {
        let (mut batch, mut failure, mut cells) = (Vec::with_capacity(size), None, 0);
        while failure.is_none() && batch.len() < size && cells < LARGEST_BATCH_IN_CELLS {
            match puzzles.next() {
                Some(Ok(puzzle)) => {
                    cells += puzzle.shape.cell_count();
                    batch.push(puzzle);
                }
                Some(Err(bad)) => failure = Some(bad),
                None if batch.is_empty() => return Ok(exit),
                None => break,
            }
        }
        let started = Instant::now();
        let answer_all = |puzzles: &[Puzzle]| {
            let mut lines = String::with_capacity(puzzles.len() * 128);
            let improper = puzzles.iter().filter(|puzzle| !answer(puzzle, &mut lines)).count();
            (lines, Exit::unless_found(improper == 0))
        };
        // A lone puzzle is not worth starting threads for.
        let answers: Vec<(String, Exit)> = if batch.len() <= 1 {
            vec![answer_all(&batch)]
        } else {
            batch.par_chunks(batch.len().div_ceil(32)).map(answer_all).collect()
        };
        if started.elapsed() < PACE && batch.len() == size {
            size *= 2;
        }
        progress.inc(batch.len() as u64);
        progress.suspend(|| {
            answers.iter().try_for_each(|(lines, _)| out.write_all(lines.as_bytes()))?;
            exit = answers.iter().map(|(_, exit)| *exit).fold(exit, Exit::max);
            out.flush().map(|()| exit = failure.map_or(exit, |failure| failure.report()))
        })?;
    }
}
