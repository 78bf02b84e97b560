//! Records the grids of a watched run, and judges them as `replay` judges a log.

use std::collections::BTreeMap;
use std::sync::Arc;

use pyo3::prelude::*;

use super::calls::{self, TextAndHtml};
use super::lessons::Lesson;
use super::puzzles::Puzzle;
use super::variables::Snapshot;
use crate::disk::Failure;
use crate::explain::watch;
use crate::grid::Cell;
use crate::lesson::commands::Replay;
use crate::lesson::{self, replay};
use crate::read::watched::observations::{Maker, Observations, RunEnd, SourceLine, Stop};
use crate::read::watched::{self, WatchedLog};
use crate::read::{Log, LogSource};
use crate::render::{json, text};
use crate::session::live::output_of_blocks;

#[pyclass(module = "pencilmark._native")]
pub(super) struct Recording(watched::Recording);

#[pymethods]
impl Recording {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        Self(watched::Recording::new(puzzle.0.shape))
    }

    /// Adds a snapshot, and tells whether there is room for more.
    fn add(&mut self, snapshot: &Snapshot) -> bool {
        self.0.add(&snapshot.0);
        !self.0.is_full()
    }

    /// Judges the run as work on a lesson's puzzle. It returns `None` if no snapshot is a grid of that puzzle.
    fn judge(&self, py: Python<'_>, start: &Lesson, is_whole: bool) -> PyResult<Option<Report>> {
        let start = &start.lesson;
        let source = if is_whole { LogSource::Watched } else { LogSource::WatchedInPart };
        calls::detached(py, || {
            let Some(watched) = self.0.log(&start.puzzle, source) else { return Ok(None) };
            let WatchedLog { log, snapshots, off_the_grid, final_loop } = watched;
            let report = replay::Report::new(&start.puzzle, &log, start.numbering).map_err(Failure::Message)?;
            let (start, log) = (start.clone(), Arc::new(log));
            Ok(Some(Report { start, log, report, snapshots, off_the_grid, final_loop }))
        })
    }
}

#[pyclass(frozen, module = "pencilmark._native")]
pub(super) struct Report {
    start: lesson::Lesson,
    log: Arc<Log>,
    report: replay::Report,
    snapshots: Vec<usize>,
    off_the_grid: Option<(Cell, i32)>,
    final_loop: Option<Vec<Cell>>,
}

/// Each call has its file, its line's number, its function with any arguments, and its line's code.
type Stack = Vec<(String, usize, Option<String>, String)>;

fn source_lines(stack: Stack) -> Vec<SourceLine> {
    stack.into_iter().map(|(file, number, call, code)| SourceLine { file, number, call, code }).collect()
}

/// What the tracer saw, besides the grids.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Seen {
    variable: String,
    /// Each change has whether it was only passed on, and its stack.
    makers: BTreeMap<usize, (bool, Stack)>,
    /// If the run was stopped, this has the number of its lines, of those since its last change, and its last stack.
    stopped: Option<(usize, usize, Stack)>,
    exception: Option<String>,
    other_grids: Vec<String>,
}

#[pymethods]
impl Report {
    /// Returns what `replay` prints as JSON.
    fn json(&self) -> String {
        self.start.in_its_language(|| json::replayed(self.start.names(), &self.report))
    }

    /// Returns the index of the snapshot that makes each change which the report cites.
    fn cited_snapshots(&self) -> BTreeMap<usize, usize> {
        let snapshot = |change: usize| Some((change, *self.snapshots.get(change.checked_sub(1)?)?));
        self.report.cited_lines().into_iter().filter_map(snapshot).collect()
    }

    /// Returns the whole report as text, and what a notebook shows of it.
    fn told(&self, seen: Seen) -> (String, TextAndHtml) {
        let end = match (seen.stopped, seen.exception) {
            (Some((lines, idle_lines, stack)), _) => RunEnd::Stopped(Stop {
                lines,
                idle_lines,
                final_loop: self.final_loop.clone(),
                stack: source_lines(stack),
            }),
            (None, Some(exception)) => RunEnd::Raised(exception),
            (None, None) => RunEnd::Finished,
        };
        let maker = |(change, (is_passed_on, stack))| (change, Maker { is_passed_on, stack: source_lines(stack) });
        let observations = Observations {
            variable: seen.variable,
            makers: seen.makers.into_iter().map(maker).collect(),
            end,
            other_grids: seen.other_grids,
            off_the_grid: self.off_the_grid,
            resumes_grids: self.log.resumes_grids,
        };
        let names = self.start.names();
        self.start.in_its_language(|| {
            let blocks = watch::blocks(names, &self.report, &observations);
            (text::all_lines(&blocks, text::Style::PLAIN).join("\n") + "\n", output_of_blocks(blocks, names).into())
        })
    }

    /// Returns the lesson that replays the run.
    fn lesson(&self) -> Lesson {
        let steps = vec![Replay::new(Arc::clone(&self.log)).into()];
        lesson::Lesson { view: self.report.view, steps, ..self.start.clone() }.into()
    }
}
