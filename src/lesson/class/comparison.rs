//! How a student's grid differs from the right answer, and what share of the work it has done right.

use super::diagnosis::Diagnosis;
use super::task::Task;
use crate::grid::{Candidate, Cell, Grid, Puzzle};
use crate::lesson::request::View;

#[derive(Debug)]
pub(crate) struct Comparison {
    pub(crate) theirs: Puzzle,
    pub(crate) expected: Puzzle,
    /// Whether candidates are compared, or filled digits alone.
    pub(crate) with_marks: bool,
    pub(crate) diagnosis: Diagnosis,
    /// The cells that are not exactly right.
    pub(crate) differing: Vec<Cell>,
    /// How many cells the right answer changes.
    pub(crate) to_change: usize,
    /// How many of those the student has exactly right.
    pub(crate) right: usize,
    /// Candidates that they kept, or digits that they lack.
    pub(crate) missed: Vec<Candidate>,
    /// Candidates that they lost although the solution needs them, or digits that are wrong.
    pub(crate) wrong: Vec<Candidate>,
    /// Candidates that they lost too soon, or right digits that they wrote too soon.
    pub(crate) early: Vec<Candidate>,
}

impl Comparison {
    /// `theirs` has the task's houses. If `at_least` is `Marks`, candidates count even in a grid that shows none.
    pub(super) fn new(task: &Task, theirs: Puzzle, at_least: View) -> Self {
        let mut comparison = Self::unexplained(task, theirs, at_least);
        comparison.diagnosis = comparison.diagnose(task);
        if comparison.with_marks {
            comparison.sort_candidates(task);
        } else {
            comparison.sort_digits(task);
        }
        comparison
    }

    /// Finds the cells that differ, which is enough for the score.
    pub(super) fn unexplained(task: &Task, theirs: Puzzle, at_least: View) -> Self {
        let (puzzle, expected) = (&task.puzzle, task.right_answer_for(&theirs));
        let cells = || puzzle.shape.cells();
        // Digits alone cannot show work that is all in the candidates.
        let is_all_in_marks = cells().all(|cell| expected.digit(cell) == puzzle.digit(cell))
            && cells().any(|cell| expected.marks(cell) != puzzle.marks(cell));
        let with_marks = at_least == View::Marks || theirs.has_marks() || is_all_in_marks;
        let compared = if with_marks { View::Marks } else { View::Digits };
        let shown = |grid: &Puzzle, cell: Cell| compared.of_cell(grid, cell);
        let is_right = |&cell: &Cell| shown(&theirs, cell) == shown(&expected, cell);
        let to_change = cells().filter(|&cell| shown(puzzle, cell) != shown(&expected, cell));
        Self {
            differing: cells().filter(|cell| !is_right(cell)).collect(),
            to_change: to_change.clone().count(),
            right: to_change.filter(is_right).count(),
            diagnosis: Diagnosis::Unknown,
            missed: Vec::new(),
            wrong: Vec::new(),
            early: Vec::new(),
            with_marks,
            expected,
            theirs,
        }
    }

    /// How many cells the right answer or the student changes. The score is the share of these that are right.
    pub(crate) fn counted(&self) -> usize {
        self.right + self.differing.len()
    }

    /// Whether the right answer has candidates, which were not compared.
    pub(crate) fn has_unchecked_marks(&self) -> bool {
        !self.with_marks && self.expected.has_marks()
    }

    pub(crate) fn compared(&self) -> View {
        if self.with_marks { View::Marks } else { View::Digits }
    }

    fn diagnose(&self, task: &Task) -> Diagnosis {
        let shown = |grid: &Puzzle, cell: Cell| self.compared().of_cell(grid, cell);
        let adds_nothing = |cell: Cell| shown(&task.puzzle, cell).is_within(shown(&self.theirs, cell));
        if self.differing.is_empty() {
            return Diagnosis::Same;
        }
        if self.to_change > 0 && task.puzzle.shape.cells().all(adds_nothing) {
            return Diagnosis::Untouched;
        }
        let is_transposed = || Self::unexplained(task, self.theirs.transposed(), self.compared()).differing.is_empty();
        match task.diagnose(&self.theirs, self.compared()) {
            Diagnosis::Unknown if is_transposed() => Diagnosis::Transposed,
            diagnosis => diagnosis,
        }
    }

    /// The digit that belongs in the cell, where that is known.
    fn solution_at(&self, task: &Task, cell: Cell) -> Option<Candidate> {
        let of_only_solution = task.solutions.unique().map(|solution| solution[cell.index()]);
        of_only_solution.or(self.expected.digit(cell)).map(|digit| cell.with(digit))
    }

    fn sort_candidates(&mut self, task: &Task) {
        for &cell in &self.differing {
            let (expected, theirs) = (self.expected.marks(cell), self.theirs.marks(cell));
            let needed = self.solution_at(task, cell).filter(|needed| !theirs.has(needed.digit));
            let lost = (expected - theirs).iter().map(|digit| cell.with(digit));
            self.missed.extend((theirs - expected).iter().map(|digit| cell.with(digit)));
            self.wrong.extend(needed);
            self.early.extend(lost.filter(|&lost| Some(lost) != needed));
        }
    }

    fn sort_digits(&mut self, task: &Task) {
        let grid = Grid::new(&self.theirs);
        for &cell in &self.differing {
            let Some(written) = self.theirs.digit(cell).map(|digit| cell.with(digit)) else {
                self.missed.extend(self.expected.digit(cell).map(|digit| cell.with(digit)));
                continue;
            };
            let is_wrong = match self.solution_at(task, cell) {
                Some(needed) => written != needed,
                None => grid.blocker(written).is_some(),
            };
            if is_wrong { self.wrong.push(written) } else { self.early.push(written) }
        }
    }
}
