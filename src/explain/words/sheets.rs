//! The headings and notes of documents, worksheets and booklets.

use super::levels;
use crate::engine::count::Solutions;
use crate::explain::prose::message;
use crate::language::{Message, complain};

pub(crate) const WALKTHROUGH: Message = Message("Sudoku walkthrough");
pub(crate) const WORKSHEET: Message = Message("Sudoku worksheet");
#[cfg(feature = "cli")]
pub(crate) const FIGURE: Message = Message("Sudoku diagram");
pub(crate) const BOOKLET: Message = Message("Sudoku puzzles");
pub(crate) const ANSWERS: Message = Message("Answers");

pub(crate) const ANSWER: Message = Message("Answer");
pub(crate) const SOLUTIONS: Message = Message("Solutions");
pub(crate) const NAME: Message = Message("Name");
pub(crate) const DATE: Message = Message("Date");
pub(crate) const FINISH_FIRST: Message =
    Message("Finish this page before you turn over: the next grid would give it away.");
pub(crate) const TURN_OVER: Message = Message("Turn over");

pub(crate) fn nothing_held_back() -> String {
    complain!("no step has an `ask`, so the worksheet holds nothing back")
}

pub(crate) fn puzzle(number: usize) -> String {
    message!("Puzzle {number:label}", number)
}

pub(crate) fn levelled(number: usize, level: &str) -> String {
    message!("Puzzle {number:label} · {level}", number, level = levels::label(level))
}

pub(crate) fn levelled_killer(number: usize, level: &str) -> String {
    message!("Puzzle {number:label} · {level} killer", number, level = levels::label(level))
}

/// What makes a puzzle unfit to hand out.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzleFlaw {
    SeveralSolutions,
    NoSolution,
    TooHardToCheck,
}

pub(crate) fn flaw(solutions: &Solutions) -> Option<PuzzleFlaw> {
    match solutions {
        Solutions::One(_) => None,
        Solutions::Several(..) => Some(PuzzleFlaw::SeveralSolutions),
        Solutions::None => Some(PuzzleFlaw::NoSolution),
        Solutions::Unknown(_) => Some(PuzzleFlaw::TooHardToCheck),
    }
}

/// Returns the caption of a puzzle's solution in the key of a booklet.
pub(crate) fn solution(number: usize, flaw: Option<PuzzleFlaw>) -> String {
    match flaw {
        None => puzzle(number),
        Some(PuzzleFlaw::SeveralSolutions) => message!("Puzzle {number:label} has several solutions", number),
        Some(PuzzleFlaw::NoSolution) => message!("Puzzle {number:label} has no solution", number),
        Some(PuzzleFlaw::TooHardToCheck) => message!("Puzzle {number:label} is too hard to check", number),
    }
}

/// Warns that a puzzle is unfit to hand out. A lone puzzle has no number.
pub(crate) fn unfit(number: Option<usize>, flaw: PuzzleFlaw) -> String {
    match (number, flaw) {
        (None, PuzzleFlaw::SeveralSolutions) => complain!("the puzzle has several solutions"),
        (None, PuzzleFlaw::NoSolution) => complain!("the puzzle has no solution"),
        (None, PuzzleFlaw::TooHardToCheck) => complain!("the puzzle is too hard to check"),
        (Some(number), PuzzleFlaw::SeveralSolutions) => complain!("puzzle {number} has several solutions", number),
        (Some(number), PuzzleFlaw::NoSolution) => complain!("puzzle {number} has no solution", number),
        (Some(number), PuzzleFlaw::TooHardToCheck) => complain!("puzzle {number} is too hard to check", number),
    }
}

/// Names a question in the bookmarks of a PDF.
#[cfg(feature = "pdf")]
pub(crate) fn question(number: usize) -> String {
    message!("Question {number:label}", number)
}

/// Returns the title of one sheet of a class set.
pub(crate) fn sheet(title: &str, number: usize) -> String {
    message!("{title} · Puzzle {number:label}", title, number)
}

pub(crate) fn answers_to_sheet(number: usize) -> String {
    message!("Answers to the sheet for Puzzle {number:label}", number)
}

/// Returns the title of a worksheet's key, where that is a document of its own.
pub(crate) fn answers_apart(title: &str) -> String {
    message!("{title}: answers", title)
}

/// Returns the title of a booklet's key, where that is a document of its own.
pub(crate) fn solutions_apart(title: &str) -> String {
    message!("{title}: solutions", title)
}

/// Returns the blanks for a name and a date, for a format in which no line can be drawn.
pub(crate) fn name_line() -> String {
    format!("{NAME} {}  {DATE} {}", "_".repeat(44), "_".repeat(18))
}

/// Adds to a heading of the key whose sheet it is about, if the sheet has a name.
pub(crate) fn with_pupil(heading: String, pupil: Option<&str>) -> String {
    pupil.map_or_else(|| heading.clone(), |pupil| format!("{heading} · {pupil}"))
}
