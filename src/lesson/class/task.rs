//! A lesson on one puzzle, and the grids that are right answers to it.

use std::sync::{Mutex, PoisonError};

use super::diagnosis::{Diagnoser, Diagnosis};
use super::lists::RightList;
use crate::engine::count::{self, Solution, Solutions};
use crate::grid::{Candidate, Cell, Entry, Names, Puzzle, Status};
use crate::lesson::commands::{Command, Explain, Solve};
use crate::lesson::frame::Frame;
use crate::lesson::history::{self, StepNumber};
use crate::lesson::request::{Aim, View};
use crate::lesson::run::last_book;
use crate::lesson::script::LessonError;
use crate::lesson::step::Lesson;
use crate::lesson::workbook::Workbook;

/// The budget of each search for a solution near a student's grid. There may be a search for every cell, and one that
/// starts from most of a solution needs far fewer guesses than this.
const GUESSES: usize = 2_000;

/// Which grids earn full marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RightGrid {
    /// The grid that the lesson ends on.
    LastGrid,
    /// Any solution of the puzzle.
    Solution,
    /// Either, as the lesson sets out to solve the puzzle but its techniques do not get there.
    LastGridOrSolution,
}

pub(crate) struct Task {
    /// The puzzle that the lesson ends on, as it was set.
    pub(crate) puzzle: Puzzle,
    /// Its place in a file of several puzzles, bad ones counted too.
    pub(crate) number: Option<usize>,
    pub(crate) names: Names,
    pub(super) givens: Vec<Candidate>,
    pub(crate) solutions: Solutions,
    /// If the lesson ends on a list, that is the answer, and no grid is.
    pub(crate) list: Option<RightList>,
    last_grid: Puzzle,
    right_grid: RightGrid,
    changes: Vec<LessonChange>,
    /// It remembers the slips that it has tried, and files are marked on several threads.
    diagnoser: Mutex<Diagnoser>,
}

/// When and how the lesson removes a candidate, or writes a digit.
#[derive(Clone, Copy, Debug)]
pub(super) struct LessonChange {
    candidate: Candidate,
    /// Its place among all the lesson's changes.
    pub(super) order: usize,
    pub(super) step: StepNumber,
    pub(super) round: Option<usize>,
    /// The peer whose digit rules the candidate out, if that is the cause.
    pub(super) by: Option<Cell>,
}

/// Tells whether the last step that can change the grid goes on until the puzzle is solved, if it is able to.
pub(crate) fn sets_out_to_solve(lesson: &Lesson) -> bool {
    match lesson.steps.iter().rev().map(|step| &step.command).find(|command| command.is_numbered()) {
        Some(Command::Solve(solve)) => *solve == Solve::default(),
        Some(Command::Explain(Explain(Aim::Solution)) | Command::Search(_)) => true,
        _ => false,
    }
}

impl Task {
    /// A lesson without steps is a bare puzzle, and the task is to solve it.
    pub(crate) fn new(mut lesson: Lesson, number: Option<usize>) -> Result<Self, LessonError> {
        let is_bare = lesson.steps.is_empty();
        if is_bare {
            lesson.steps.push(Solve::default().into());
        }
        let mut list = None;
        let book = last_book(&lesson, &mut |frame: Frame<'_>| list = RightList::of_frame(frame))?;
        let (puzzle, last_grid) = (lesson.last_puzzle().clone(), book.grid().to_puzzle());
        // A lesson may make a wrong move on purpose. Then it is not asking for a solution.
        let keeps_a_solution = || count::solutions(&last_grid) != Solutions::None;
        let right_grid = if is_bare || book.grid().status() == Status::Solved {
            RightGrid::Solution
        } else if sets_out_to_solve(&lesson) && keeps_a_solution() {
            RightGrid::LastGridOrSolution
        } else {
            RightGrid::LastGrid
        };
        Ok(Self {
            solutions: count::solutions(&puzzle),
            names: book.names(),
            givens: puzzle.shape.cells().filter_map(|cell| Some(cell.with(puzzle.digit(cell)?))).collect(),
            changes: changes_by_candidate(&book),
            diagnoser: Mutex::new(Diagnoser::new(lesson)),
            puzzle,
            number,
            list,
            last_grid,
            right_grid,
        })
    }

    pub(crate) fn is_to_solve(&self) -> bool {
        self.right_grid != RightGrid::LastGrid
    }

    /// Returns the right answer that a student's grid is held against. Of several, it is the one that suits the student best.
    pub(super) fn right_answer_for(&self, theirs: &Puzzle) -> Puzzle {
        let is_last_grid = || match theirs.has_marks() {
            true => theirs.shape.cells().all(|cell| theirs.marks(cell) == self.last_grid.marks(cell)),
            false => *theirs == self.last_grid.digits_only(),
        };
        let solution = match self.right_grid {
            RightGrid::LastGrid => None,
            RightGrid::Solution if self.solutions == Solutions::None => return self.puzzle.clone(),
            RightGrid::LastGridOrSolution if is_last_grid() => None,
            RightGrid::LastGridOrSolution | RightGrid::Solution => self.solution_near(theirs),
        };
        match solution {
            Some(digits) => self.puzzle.with_entries(digits.into_iter().map(Entry::Digit)),
            None => self.last_grid.clone(),
        }
    }

    /// Returns the only solution or, where there may be several, one that agrees with as much of the grid as it can.
    ///
    /// It takes on the student's cells one by one, and passes over any that would leave no solution. Cells that clash
    /// come last, so that one wrong digit cannot lead away from all the right ones.
    fn solution_near(&self, theirs: &Puzzle) -> Option<Solution> {
        if matches!(self.solutions, Solutions::One(_) | Solutions::None) {
            return self.solutions.any().cloned();
        }
        let shape = self.puzzle.shape;
        let narrowed = |grid: &mut Puzzle, cell: Cell| {
            grid.set(cell, Entry::Marks(self.puzzle.marks(cell) & theirs.marks(cell)));
        };
        let clashes = |&cell: &Cell| {
            theirs.digit(cell).is_some()
                && self.puzzle.rules().peers(cell).iter().any(|peer| theirs.entry(peer) == theirs.entry(cell))
        };
        let open_cells = shape.cells().filter(|&cell| self.puzzle.digit(cell).is_none());
        let (mut doubtful, sound): (Vec<Cell>, Vec<Cell>) = open_cells.partition(clashes);

        // Nearly always the cells that do not clash can be taken on all at once.
        let mut kept = self.puzzle.clone();
        sound.iter().for_each(|&cell| narrowed(&mut kept, cell));
        let mut solution = count::within(&kept, GUESSES).any().cloned();
        if solution.is_none() {
            kept = self.puzzle.clone();
            solution = self.solutions.any().cloned();
            doubtful.splice(..0, sound);
        }
        let mut solution = solution?;
        for cell in doubtful {
            let mut tried = kept.clone();
            narrowed(&mut tried, cell);
            if tried.marks(cell).has(solution[cell.index()]) {
                kept = tried;
            } else if let Some(other) = count::within(&tried, GUESSES).any() {
                solution.clone_from(other);
                kept = tried;
            }
        }
        Some(solution)
    }

    /// Returns the slip that gives exactly this grid.
    pub(super) fn diagnose(&self, theirs: &Puzzle, compared: View) -> Diagnosis {
        self.diagnoser.lock().unwrap_or_else(PoisonError::into_inner).diagnose(theirs, compared)
    }

    /// Returns `None` if the lesson neither removes nor writes the candidate.
    pub(super) fn change_of(&self, candidate: Candidate) -> Option<LessonChange> {
        let found = self.changes.binary_search_by_key(&candidate, |change| change.candidate);
        found.ok().map(|at| self.changes[at])
    }
}

/// Lists the changes in the order of their candidates. They are all that marking needs of the workbook, and a small part of its size.
fn changes_by_candidate(book: &Workbook) -> Vec<LessonChange> {
    let (trace, shape) = (book.trace(), book.grid().shape);
    let change = |candidate: Candidate| {
        let order = match book.grid().digit(candidate.cell) == Some(candidate.digit) {
            true => history::writing(trace, candidate.cell)?,
            false => history::loss(trace, candidate)?,
        };
        let record = book.history().frame_of(order);
        Some(LessonChange { candidate, order, step: record.step, round: record.round, by: trace.changes()[order].by() })
    };
    shape.cells().flat_map(|cell| shape.digits().iter().map(move |digit| cell.with(digit))).filter_map(change).collect()
}
