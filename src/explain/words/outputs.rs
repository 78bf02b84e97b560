//! The words that a Jupyter notebook has besides those of its lesson.

use crate::explain::prose::text;
use crate::grid::Names;
use crate::language::Message;

/// This unfolds the next part of an output where scripts may not run.
pub(crate) const NEXT: Message = Message("Next");

pub(crate) const REST_NEEDS_TRUST: Message =
    Message("There is more. To step through all of it, run this cell again, or tell Jupyter to trust this notebook.");

pub(crate) const CUT_SHORT: Message =
    Message("The rest is too long to keep in a notebook. In Python, print(x.text) shows all of a step or a lesson x.");

/// A screen reader says this for an output that is stepped.
pub(crate) const STEPPER: Message = Message("Sudoku, step by step");

/// This is Markdown.
pub(crate) const HOW_TO_RUN: Message = Message(
    "*Run the cells in order, with Shift and Enter. Each makes one step on the same \
    grid, so a cell that is run twice makes its step twice. To start again, run the first cell. You need the Python \
    package `pencilmark-sudoku`.*",
);

/// Stands for the folded code of a step that asks a question.
pub(crate) fn folded_question(names: Names, number: usize) -> String {
    text!(names, "Question {number:label} (its code is folded, as it may give the answer away)", number)
}

/// Ends the plain text of an output, which is kept short as few people ever see it.
pub(crate) fn more_lines(names: Names, lines: usize) -> String {
    text!(names, "And {lines|1:one more line|# more lines}. In Python, print(x.text) shows all of x.", lines)
}
