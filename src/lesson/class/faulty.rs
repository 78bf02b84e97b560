//! Runs a lesson as a program with a slip would.

use crate::engine::slips::{FaultyRun, Program, Slip};
use crate::grid::{Grid, Puzzle};
use crate::lesson::commands::{Command, Eliminate, Mark, Place, Propagate, Round, Set};
use crate::lesson::run::book_after;
use crate::lesson::script::LessonError;
use crate::lesson::sink::Ignore;
use crate::lesson::step::{Lesson, Step};
use crate::lesson::workbook::Workbook;

/// Where the faulty programs take over a lesson.
pub(super) struct Handover {
    grid: Grid,
    /// These are the steps that remain.
    steps: Vec<Step>,
}

impl Handover {
    /// Runs the lesson rightly as far as its last step that a faulty program has no version of, such as `undo` or `solve`.
    pub(super) fn of(lesson: &Lesson) -> Result<Self, LessonError> {
        let has_no_version = |Step { command, .. }: &Step| {
            command.is_numbered()
                && !is_propagation(command)
                && !matches!(command, Command::Set(_) | Command::Eliminate(_))
        };
        let (done, steps) =
            lesson.steps.split_at(lesson.steps.iter().rposition(has_no_version).map_or(0, |last| last + 1));
        let book = book_after(Workbook::new(&lesson.puzzle, lesson.numbering), done, &mut Ignore)?;
        Ok(Self { grid: book.grid().clone(), steps: steps.to_vec() })
    }

    /// Returns the grid on which each program with this slip ends the lesson. There are none if the slip has no part in it.
    pub(super) fn last_grids(&self, slip: Slip) -> Vec<Puzzle> {
        Program::all_with(slip).filter_map(|program| self.last_grid(program)).collect()
    }

    /// Runs a faulty program through the remaining steps, if any of them propagates.
    pub(super) fn last_grid(&self, program: Program) -> Option<Puzzle> {
        if !self.steps.iter().any(|step| is_propagation(&step.command)) {
            return None;
        }
        let mut run = FaultyRun::new(program, &self.grid);
        for step in &self.steps {
            match &step.command {
                Command::Set(Set(candidate)) => run.set(*candidate),
                Command::Eliminate(Eliminate(all)) => all.iter().for_each(|&candidate| run.eliminate(candidate)),
                Command::Mark(Mark(cell)) => run.mark(*cell),
                Command::Round(Round(sweep)) => drop(run.round(sweep)),
                Command::Propagate(Propagate(Round(sweep))) => while run.round(sweep) {},
                Command::Place(Place(Some(candidate))) => run.place(*candidate),
                Command::Place(Place(None)) => run.place_givens(),
                Command::Ac3(_) => run.ac3(),
                _ => {}
            }
        }
        Some(run.result())
    }
}

fn is_propagation(command: &Command) -> bool {
    matches!(
        command,
        Command::Mark(_) | Command::Round(_) | Command::Propagate(_) | Command::Place(_) | Command::Ac3(_)
    )
}
