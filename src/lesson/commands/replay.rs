//! `replay`: follows the log of a student's own solver up to its fault.

use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};

use super::action::{Admission, LessonCommand};
use crate::engine::Trace;
use crate::grid::{Cell, Names, Numbering, Puzzle};
use crate::language::{Message, complaint};
use crate::lesson::frame::Event;
use crate::lesson::replay::{self, Act, ReplayPart, Report};
use crate::lesson::syntax::{OpenFile, ParseContext, Parsed, discreet, schema_parts};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::{self, Node};
use crate::read::Log;

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    log: Arc<Log>,
    /// A lesson is rehearsed and then run, and a long log takes seconds to judge. So the first report is kept.
    first_report: Arc<OnceLock<KeptReport>>,
}

/// A report, with the puzzle and the numbering that it holds for.
type KeptReport = (Puzzle, Numbering, Arc<Report>);

impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        self.log == other.log
    }
}

impl Replay {
    pub(crate) fn new(log: Arc<Log>) -> Self {
        Self { log, first_report: Arc::default() }
    }

    fn report(&self, puzzle: &Puzzle, numbering: Numbering) -> Result<Arc<Report>, String> {
        if let Some((kept_puzzle, kept_numbering, report)) = self.first_report.get()
            && (kept_puzzle, *kept_numbering) == (puzzle, numbering)
        {
            return Ok(Arc::clone(report));
        }
        let report = Arc::new(Report::new(puzzle, &self.log, numbering)?);
        self.first_report.get_or_init(|| (puzzle.clone(), numbering, Arc::clone(&report)));
        Ok(report)
    }
}

impl LessonCommand for Replay {
    const NAME: &'static str = "replay";
    const ARGUMENT: &'static str = "{file: log.txt}";
    const PURPOSE: Message = Message("follow the log of a solver, and find where it goes wrong");
    const IS_NUMBERED: bool = true;
    const CAN_FAIL: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        let log = if let yaml::Value::Map(_) = argument.value {
            let [path] = argument.options(["file"])?;
            path.unwrap_or(argument).read(complaint("a path"), |path| in_file((context.files)(path)?, context.names))?
        } else {
            let in_place = |text: &str| {
                Log::read(text.as_bytes(), context.names).map_err(|error| error.in_file(complaint("the log")))
            };
            argument.read(complaint("a log as a block of text, or {file: PATH}"), in_place)?
        };
        Ok(Self::new(Arc::new(log)))
    }

    fn write(&self, _: Names) -> Option<String> {
        Some(yaml::scalar(&self.log.text()))
    }

    fn forms() -> Vec<Value> {
        vec![json!({"type": "string"}), schema_parts::object(json!({"file": {"type": "string"}}))]
    }

    fn admit(&self, trace: &Trace, names: Names) -> Admission {
        self.report(&trace.start().to_puzzle(), names.numbering).map(drop)
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        let puzzle = step.trace().start().to_puzzle();
        let report = self.report(&puzzle, step.book().names().numbering);
        let report = report.expect("the log was judged when the step was admitted");
        step.emit(Event::Replay(ReplayPart::Verdict(Arc::clone(&report))));
        let changed: Vec<Cell> =
            puzzle.shape.cells().filter(|&cell| step.grid().marks(cell) != puzzle.marks(cell)).collect();
        if !changed.is_empty() {
            changed.into_iter().for_each(|cell| make(step.trace(), Act::Restore(cell, puzzle.marks(cell))));
            step.emit(Event::Replay(ReplayPart::Restart));
        }
        for stretch in replay::story(&puzzle, &self.log, &report) {
            stretch.acts.iter().for_each(|&(_, act)| make(step.trace(), act));
            step.emit(Event::Replay(ReplayPart::Stretch(Box::new(stretch))));
        }
        step.emit(Event::Replay(ReplayPart::Report(report)));
    }
}

fn in_file(OpenFile { name, reader }: OpenFile, names: Names) -> Result<Log, String> {
    let advice = complaint("no move and no grid can be read here; `pencilmark replay` says why");
    Log::read(reader, names).map_err(|error| discreet(error, advice).in_file(&name))
}

fn make(trace: &mut Trace, act: Act) {
    for change in act.changes(trace.grid()) {
        trace.record(change.effect, change.candidate, change.cause);
    }
}
