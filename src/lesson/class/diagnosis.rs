//! Finds the slip that gives a student's grid. Each is run on the lesson, so none is named that does not give exactly that grid.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::faulty::Handover;
use crate::engine::propagate::Sweep;
use crate::engine::slips::{Program, Slip};
use crate::grid::{Digits, Kind, Puzzle};
use crate::language::Message;
use crate::lesson::commands::{Command, Propagate, Round, Solve};
use crate::lesson::frame::Frame;
use crate::lesson::request::View;
use crate::lesson::run::{apply, last_book};
use crate::lesson::script::LessonError;
use crate::lesson::sink::Ignore;
use crate::lesson::step::{Lesson, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    Same,
    /// The grid adds nothing to the puzzle.
    Untouched,
    /// The file has no answer to this puzzle.
    Missing,
    /// This and the next hold the round after which the lesson has that grid, if there is one.
    StoppedEarly(Option<usize>),
    WentFurther(Option<usize>),
    OtherSweep,
    OtherOrder([Kind; 3]),
    Transposed,
    /// A list counts its rows and columns from the other number.
    OtherNumbering,
    Slip(Slip),
    Unknown,
}

impl Diagnosis {
    /// Returns the English name, which JSON and CSV have in every language. Prose shows its translation.
    pub(crate) fn name(self) -> &'static str {
        let name = Message(match self {
            Self::Same => "same",
            Self::Untouched => "untouched",
            Self::Missing => "missing",
            Self::StoppedEarly(_) => "stopped-early",
            Self::WentFurther(_) => "went-further",
            Self::OtherSweep => "other-sweep",
            Self::OtherOrder(_) => "other-order",
            Self::Transposed => "transposed",
            Self::OtherNumbering => "other-numbering",
            Self::Slip(slip) => slip.name(),
            Self::Unknown => "unknown",
        });
        name.0
    }
}

/// One way to get grids that differ from the lesson's.
#[derive(Clone, Copy)]
enum Trial {
    RoundsWithout(Kind),
    EarlierFrames,
    FurtherSteps,
    OtherSweep,
    OtherOrder([Kind; 3]),
    Faulty(Program),
}

/// Lists the trials in the order in which their diagnoses are preferred, which is a promise as far as the rarer slips.
fn trials(lesson: &Lesson) -> Vec<Trial> {
    let shape = lesson.last_puzzle().shape;
    let has_rounds = last_sweep(lesson).is_some();
    let faulty = |slip| Program::all_with(slip).map(Trial::Faulty);
    let mut trials = Vec::new();
    for &kind in shape.kinds() {
        if has_rounds {
            trials.push(Trial::RoundsWithout(kind));
        }
        trials.extend(faulty(Slip::Skipped(kind)));
    }
    trials.extend([Trial::EarlierFrames, Trial::FurtherSteps]);
    if has_rounds {
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        trials.push(Trial::OtherSweep);
        trials.extend(orders.map(|order| Trial::OtherOrder(order.map(|at| Kind::BASIC[at]))));
    }
    trials.extend(Slip::common().chain(Slip::rarer(shape)).flat_map(faulty));
    // The faulty programs know nothing of cages, and a round sweeps those only with all the houses.
    let is_killer = !lesson.last_puzzle().cages.is_empty();
    trials.retain(|trial| !(is_killer && matches!(trial, Trial::Faulty(_) | Trial::RoundsWithout(_))));
    trials
}

/// Makes each trial once, and only when a grid is asked about that no earlier trial gave.
pub(super) struct Diagnoser {
    lesson: Lesson,
    untried: std::vec::IntoIter<Trial>,
    handover: Option<Handover>,
    /// Grids are known by their [`fingerprint`], as a long lesson passes through too many grids to keep.
    known: HashMap<u64, Diagnosis>,
}

impl Diagnoser {
    pub(super) fn new(lesson: Lesson) -> Self {
        Self { untried: trials(&lesson).into_iter(), lesson, handover: None, known: HashMap::new() }
    }

    /// Makes trials until one gives this grid, which is not a right one.
    pub(super) fn diagnose(&mut self, theirs: &Puzzle, compared: View) -> Diagnosis {
        let wanted = fingerprint(theirs, compared);
        loop {
            if let Some(&diagnosis) = self.known.get(&wanted) {
                return diagnosis;
            }
            let Some(trial) = self.untried.next() else { return Diagnosis::Unknown };
            // A slip after which a later step cannot run gives no grid.
            let _ = self.make(trial);
        }
    }

    fn make(&mut self, trial: Trial) -> Result<(), LessonError> {
        let Self { lesson, known, .. } = self;
        let resweep = |alter: &dyn Fn(&mut Sweep)| {
            last_book(&with_sweeps(lesson, alter), &mut Ignore).map(|book| book.grid().to_puzzle())
        };
        match trial {
            Trial::RoundsWithout(kind) => {
                let grid = resweep(&|sweep| sweep.houses.retain(|&swept| swept != kind))?;
                note(known, &grid, Diagnosis::Slip(Slip::Skipped(kind)));
            }
            Trial::OtherSweep => note(known, &resweep(&|sweep| sweep.at_once = !sweep.at_once)?, Diagnosis::OtherSweep),
            Trial::OtherOrder(order) => {
                let rank = |kind: &Kind| order.iter().take_while(|&other| other != kind).count();
                note(known, &resweep(&|sweep| sweep.houses.sort_by_key(rank))?, Diagnosis::OtherOrder(order));
            }
            Trial::EarlierFrames => {
                last_book(lesson, &mut |frame: Frame<'_>| {
                    note(known, &frame.after.to_puzzle(), Diagnosis::StoppedEarly(frame.event.round()));
                })?;
            }
            Trial::FurtherSteps => {
                let rounds = Propagate(Round(last_sweep(lesson).cloned().unwrap_or_default()));
                let end = last_book(lesson, &mut Ignore)?;
                for further in [Step::from(rounds), Step::from(Solve::default())] {
                    apply(&mut end.clone(), &further, &mut |frame: Frame<'_>| {
                        note(known, &frame.after.to_puzzle(), Diagnosis::WentFurther(frame.event.round()));
                    })?;
                }
            }
            Trial::Faulty(program) => self.run_faulty(program)?,
        }
        Ok(())
    }

    fn run_faulty(&mut self, program: Program) -> Result<(), LessonError> {
        let handover = match &mut self.handover {
            Some(handover) => handover,
            unknown => unknown.insert(Handover::of(&self.lesson)?),
        };
        if let Some(grid) = handover.last_grid(program) {
            note(&mut self.known, &grid, Diagnosis::Slip(program.slip));
        }
        Ok(())
    }
}

fn last_sweep(lesson: &Lesson) -> Option<&Sweep> {
    lesson.steps.iter().rev().find_map(|step| match &step.command {
        Command::Round(Round(sweep)) | Command::Propagate(Propagate(Round(sweep))) => Some(sweep),
        _ => None,
    })
}

/// Returns the lesson with each of its sweeps altered.
fn with_sweeps(lesson: &Lesson, alter: &dyn Fn(&mut Sweep)) -> Lesson {
    let mut altered = lesson.clone();
    for step in &mut altered.steps {
        if let Command::Round(Round(sweep)) | Command::Propagate(Propagate(Round(sweep))) = &mut step.command {
            alter(sweep);
        }
    }
    altered
}

/// The first diagnosis of a grid is kept.
fn note(known: &mut HashMap<u64, Diagnosis>, grid: &Puzzle, diagnosis: Diagnosis) {
    for compared in [View::Digits, View::Marks] {
        known.entry(fingerprint(grid, compared)).or_insert(diagnosis);
    }
}

fn fingerprint(grid: &Puzzle, compared: View) -> u64 {
    let mut hasher = DefaultHasher::new();
    let cells: Vec<Digits> = grid.shape.cells().map(|cell| compared.of_cell(grid, cell)).collect();
    (compared == View::Marks, cells).hash(&mut hasher);
    hasher.finish()
}
