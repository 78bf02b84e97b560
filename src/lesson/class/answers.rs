//! Finds the answers among the grids that a program printed, and the puzzles that they answer.
//!
//! A grid answers the puzzle whose givens it keeps, and a later answer replaces an earlier one. So an echo of the puzzle
//! before the answer does no harm, and nor does a log after it that happens to read as a grid.

use std::collections::{BTreeMap, BTreeSet};

use super::comparison::Comparison;
use super::task::Task;
use crate::grid::Puzzle;
use crate::lesson::request::View;

/// The answers so far. Tasks are known by their indexes.
#[derive(Default)]
pub(super) struct AnswerFinder {
    last_for: BTreeMap<usize, Puzzle>,
    /// The tasks that every answer so far fits, each with the last of them.
    fitting_all: Vec<(usize, Puzzle)>,
    /// The tasks that have had an answer other than the bare puzzle.
    worked_on: BTreeSet<usize>,
}

impl AnswerFinder {
    /// Takes the next grid, and tells whether it is an answer. It is read box by box where only that keeps the givens.
    pub(super) fn add(&mut self, grid: &Puzzle, tasks: &[Task]) -> bool {
        let mut fits = fitting(tasks, |task| in_houses_of(task, grid));
        if fits.is_empty() {
            fits = fitting(tasks, |task| Some(box_by_box(&in_houses_of(task, grid)?)));
        }
        self.keep(fits, tasks)
    }

    /// Takes a grid that keeps the givens only if its rows are taken for columns. That is a slip, so it stays as it is.
    pub(super) fn add_transposed(&mut self, grid: &Puzzle, tasks: &[Task]) {
        let fits = fitting(tasks, |task| Some(in_houses_of(task, grid)?.transposed()));
        self.keep(fits.into_iter().map(|(task, turned)| (task, turned.transposed())).collect(), tasks);
    }

    fn keep(&mut self, fits: Vec<(usize, Puzzle)>, tasks: &[Task]) -> bool {
        if fits.is_empty() {
            return false;
        }
        let fitted_so_far = |task: usize| self.is_empty() || self.fitting_all.iter().any(|(known, _)| *known == task);
        self.fitting_all = fits.iter().filter(|(task, _)| fitted_so_far(*task)).cloned().collect();
        for (task, grid) in best_answered(fits, tasks) {
            if grid != tasks[task].puzzle {
                self.worked_on.insert(task);
            }
            self.last_for.insert(task, grid);
        }
        true
    }

    /// Whether the bare puzzle has taken the place of an answer with some work in it.
    pub(super) fn has_lost_work(&self, tasks: &[Task]) -> bool {
        self.worked_on.iter().any(|&task| self.last_for[&task] == tasks[task].puzzle)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.last_for.is_empty()
    }

    /// Returns the last answer, if all are to one puzzle.
    ///
    /// Small puzzles often share a solution, which then fits several. That alone does not make a file answer several.
    pub(super) fn to_one_puzzle(&self, tasks: &[Task]) -> Option<(usize, Puzzle)> {
        best_answered(self.fitting_all.clone(), tasks).into_iter().next()
    }

    pub(super) fn take(&mut self, task: usize) -> Option<Puzzle> {
        self.last_for.remove(&task)
    }
}

fn in_houses_of(task: &Task, grid: &Puzzle) -> Option<Puzzle> {
    (grid.shape.size == task.puzzle.shape.size).then(|| task.puzzle.with_entries(grid.entries().to_vec()))
}

/// Returns the grid that was meant, if its cells were numbered through the first box, then the second, and so on.
fn box_by_box(grid: &Puzzle) -> Puzzle {
    let mut meant = grid.clone();
    grid.shape.cells_box_by_box().zip(grid.entries()).for_each(|(cell, &entry)| meant.set(cell, entry));
    meant
}

/// Returns the tasks whose givens a grid keeps best, if it keeps enough of them. `read` gives the grid in a task's houses.
fn fitting(tasks: &[Task], read: impl Fn(&Task) -> Option<Puzzle>) -> Vec<(usize, Puzzle)> {
    let mut fits = Vec::new();
    let mut first = 0;
    // A class's puzzles nearly always have the same houses, so the grid is read once for each run of those that do.
    for alike in tasks.chunk_by(|one, next| one.puzzle.shape == next.puzzle.shape) {
        if let Some(grid) = read(&alike[0]) {
            let losses = (first..).zip(alike).filter_map(|(at, task)| Some((lost_givens(task, &grid)?, at)));
            fits.extend(losses.map(|(lost, at)| (lost, at, grid.clone())));
        }
        first += alike.len();
    }
    let fewest = fits.iter().map(|(lost, ..)| *lost).min();
    fits.into_iter().filter(|(lost, ..)| Some(*lost) == fewest).map(|(_, at, grid)| (at, grid)).collect()
}

/// How many givens the grid lacks, unless that is too many.
fn lost_givens(task: &Task, grid: &Puzzle) -> Option<usize> {
    let most = task.givens.len() / Puzzle::GIVENS_A_SLIP;
    let lost = task.givens.iter().filter(|given| grid.marks(given.cell).only() != Some(given.digit));
    Some(lost.take(most + 1).count()).filter(|&lost| lost <= most)
}

/// Keeps those of the tasks that one grid fits equally to which it is the best answer.
fn best_answered(fits: Vec<(usize, Puzzle)>, tasks: &[Task]) -> Vec<(usize, Puzzle)> {
    if fits.len() <= 1 {
        return fits;
    }
    let count_faults =
        |(at, grid): &(usize, Puzzle)| Comparison::unexplained(&tasks[*at], grid.clone(), View::Digits).differing.len();
    let faults: Vec<usize> = fits.iter().map(count_faults).collect();
    let fewest = faults.iter().min();
    fits.into_iter().zip(&faults).filter(|(_, count)| Some(*count) == fewest).map(|(fit, _)| fit).collect()
}
