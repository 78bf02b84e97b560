//! What a student is told about their answer.
//!
//! It gives nothing away unless the teacher asks for that, as a student may hand in a file many times over.

use super::layout::{any_region_of, shared_with};
use super::phrases::and;
use super::{lists, sheets, slips};
use crate::engine::count::Solutions;
use crate::explain::prose::{Prose, message, say, text};
use crate::grid::Candidate;
use crate::language::{Message, complain};
use crate::lesson::class::{Assignment, Comparison, Diagnosis, Fault, Grade, PassedOver, Task, Unmarkable, faults};
use crate::read::ReadError;

/// Fewer differences than this share a house or a digit by chance.
const FEWEST_FOR_A_PATTERN: usize = 3;

pub(crate) const HOW_TO_REVEAL: Message = Message("With --reveal, the right answer is shown too.");
pub(crate) const ROW_BY_ROW: Message = Message("Row by row:");

/// Says why the file of this name gets no grade.
pub(crate) fn unmarkable(file: &str, reason: Unmarkable, assignment: &Assignment) -> String {
    let size = assignment.tasks[0].names.shape.size;
    match reason {
        Unmarkable::NoGrid(error) => error.in_file(file),
        Unmarkable::OtherSize(theirs) => {
            format!(
                "{file}: {}",
                complain!("this grid is {own}x{own}, but the puzzle is {size}x{size}", own = theirs, size)
            )
        }
        Unmarkable::NoList(of) => format!("{file}: {}", lists::no_list(of)),
        Unmarkable::NoSuchPuzzle => {
            format!("{file}: {}", complain!("no grid in it keeps the givens of any of the puzzles"))
        }
    }
}

/// Returns a warning for the teacher, if the task is to solve a puzzle that lacks a single solution.
pub(crate) fn unfit(task: &Task) -> Option<String> {
    sheets::flaw(&task.solutions).filter(|_| task.is_to_solve()).map(|flaw| sheets::unfit(task.number, flaw))
}

pub(crate) fn unreadable(cause: &str) -> String {
    message!("It could not be marked: {cause}.", cause)
}

/// How much a report tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Disclosure {
    /// It tells the slip, and the first cell that goes wrong.
    FirstFault,
    /// It tells every fault, and the expected grid.
    Everything,
}

/// Returns the report on a file. A file that is held to several puzzles has a paragraph for each answer that is not
/// right.
pub(crate) fn paragraphs(grade: &Grade<'_>, disclosure: Disclosure) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if grade.is_for_every_puzzle {
        paragraphs.push(tally(grade));
    }
    for part in grade.parts.iter().filter(|part| !grade.is_for_every_puzzle || !part.is_right()) {
        if part.diagnosis() == Diagnosis::Missing {
            continue;
        }
        let is_revealed = disclosure == Disclosure::Everything && !part.is_right();
        let mut prose = Prose::new(part.task.names);
        if grade.is_for_every_puzzle {
            say!(prose, "Puzzle {number}:", number = part.task.number);
        }
        if let Some(comparison) = &part.comparison {
            say_verdict(&mut prose, part.task, comparison);
            if is_revealed {
                let rows = comparison.compared().rows(&comparison.expected).join(" / ");
                say!(prose, "The expected grid, row by row, is {rows}.", rows);
            }
        }
        if let Some((right, comparison)) = part.task.list.as_ref().zip(part.list.as_ref()) {
            lists::verdict(&mut prose, right, comparison);
            if is_revealed {
                lists::reveal(&mut prose, right);
            }
        }
        paragraphs.push(prose.finish());
    }
    paragraphs.extend(passed_over(grade));
    paragraphs
}

/// Says what did not count, where the student may have meant that as the answer.
fn passed_over(grade: &Grade<'_>) -> Option<String> {
    let is_cut_short = |error: &ReadError| error.ends_input && !grade.leading_part().is_right();
    let names = grade.parts[0].task.names;
    Some(match grade.passed_over.as_ref()? {
        PassedOver::Damaged(error) if grade.lacks_work() || is_cut_short(error) => {
            text!(
                names,
                "What follows at line {line} could not be read as a grid: {cause}.",
                line = error.line,
                cause = error.cause
            )
        }
        PassedOver::OtherGrid if grade.lacks_work() => {
            text!(names, "A later grid does not keep the givens, so it was not taken for an answer.")
        }
        PassedOver::EarlierAnswer => {
            text!(
                names,
                "An earlier grid has some work in it, but the last one counts. Print the answer after the puzzle."
            )
        }
        _ => return None,
    })
}

/// Says which of several puzzles a file has right, and which it leaves out.
fn tally(grade: &Grade<'_>) -> String {
    let mut prose = Prose::new(grade.parts[0].task.names);
    let numbers = |diagnosis: Diagnosis| -> Vec<usize> {
        grade.parts.iter().filter(|part| part.diagnosis() == diagnosis).filter_map(|part| part.task.number).collect()
    };
    let (right, missing) = (numbers(Diagnosis::Same).len(), numbers(Diagnosis::Missing));
    say!(prose, "Puzzles that it has right: {right} of {all}.", right, all = grade.parts.len());
    if !missing.is_empty() {
        say!(prose, "It has no answer to {numbers|1:puzzle #|puzzles #}.", numbers = and(missing.iter().copied()));
    }
    prose.finish()
}

fn say_verdict(prose: &mut Prose, task: &Task, comparison: &Comparison) {
    let is_solved = task.is_to_solve() && comparison.expected.is_full();
    match comparison.diagnosis {
        Diagnosis::Same if task.is_to_solve() && task.solutions == Solutions::None => {
            say!(prose, "The puzzle has no solution, and this grid leaves it as it is.");
        }
        Diagnosis::Same if is_solved => say!(prose, "The puzzle is solved."),
        Diagnosis::Same if comparison.has_unchecked_marks() => {
            say!(prose, "The same digits as the lesson's grid. It has no candidates, so those were not checked.");
        }
        Diagnosis::Untouched if comparison.with_marks && !comparison.theirs.has_marks() => {
            say!(prose, "This grid adds nothing to the puzzle. It shows no candidates, and they are part of the work.");
        }
        diagnosis @ (Diagnosis::Same | Diagnosis::Untouched | Diagnosis::Transposed) => {
            say!(prose, "{diagnosis}", diagnosis = slips::diagnosis(task.names, diagnosis));
        }
        diagnosis => {
            say!(prose, "{diagnosis}", diagnosis = slips::diagnosis(task.names, diagnosis));
            say_score(prose, comparison);
            if diagnosis == Diagnosis::Unknown {
                say_pattern(prose, comparison);
            }
            let theirs = &comparison.theirs;
            let shows_no_candidates = comparison.with_marks && !theirs.has_marks() && !theirs.is_full();
            if shows_no_candidates && comparison.expected.has_marks() {
                say!(prose, "It shows no candidates, and they are part of the work.");
            } else if let Some(&(_, fault)) = faults(task, comparison).first() {
                say_fault(prose, task, fault);
            }
        }
    }
}

fn say_score(prose: &mut Prose, comparison: &Comparison) {
    let Comparison { to_change, right, .. } = *comparison;
    if to_change > 0 {
        say!(
            prose,
            "Of the {cells|1:# cell|# cells} that had to change, it has {right} right.",
            cells = to_change,
            right
        );
    }
    let others = comparison.counted() - to_change;
    if others > 0 {
        say!(prose, "It changed {cells|1:# cell|# cells} that had to stay the same.", cells = others);
    }
}

/// Names the one house or digit that all the differences share, if they do. It tells where to look for the bug.
fn say_pattern(prose: &mut Prose, comparison: &Comparison) {
    let Comparison { differing, missed, wrong, early, with_marks, .. } = comparison;
    if differing.len() < FEWEST_FOR_A_PATTERN {
        return;
    }
    let shape = prose.names.shape;
    let holds_all = |house: &_| differing.iter().all(|&cell| shape.contains(*house, cell));
    if let Some(house) = shape.houses_of(differing[0]).find(holds_all) {
        say!(prose, "All its faults are in {house}.", house);
    }
    // A digit that is missed, or a candidate that is wrongly lost, is the solution's, and is not given away.
    if !with_marks || !wrong.is_empty() {
        return;
    }
    let mut digits = missed.iter().chain(early).map(|one| one.digit);
    if let Some(digit) = digits.next().filter(|&first| digits.all(|digit| digit == first)) {
        say!(prose, "All its faults are about the digit {digit}.", digit);
    }
}

pub(crate) fn say_fault(prose: &mut Prose, task: &Task, fault: Fault) {
    match fault {
        Fault::ChangedGiven { written: Candidate { cell, digit }, given } => {
            say!(prose, "{cell} is {digit}, but the puzzle gives {given} there.", cell, digit, given);
        }
        Fault::LostGiven(Candidate { cell, digit }) => {
            say!(prose, "{cell} is not filled with {digit}, which the puzzle gives there.", cell, digit);
        }
        Fault::Clash { written: Candidate { cell, digit }, peer } => {
            let house = shared_with(cell, peer);
            say!(prose, "{cell} is {digit}, but {house} already has {digit:a} at {peer}.", cell, digit, house, peer);
        }
        Fault::WrongSum(cage, total) => say!(prose, "The digits of {cage} add up to {total}.", cage, total),
        Fault::WrongDigit(Candidate { cell, digit }) if !task.is_to_solve() && task.solutions.unique().is_none() => {
            say!(prose, "{cell} is {digit}, which is not the digit that the lesson's steps leave there.", cell, digit);
        }
        Fault::WrongDigit(Candidate { cell, digit }) if task.solutions.unique().is_none() => {
            say!(prose, "{cell} is {digit}, and no way was found to finish this grid with it.", cell, digit);
        }
        Fault::WrongDigit(Candidate { cell, digit }) if task.names.has_cages => {
            say!(prose, "{cell} is {digit}, but the cages allow no solution with it.", cell, digit);
        }
        Fault::WrongDigit(Candidate { cell, digit }) => {
            say!(prose, "{cell} is {digit}, but the givens allow no solution with it.", cell, digit);
        }
        Fault::LostSolution(cell) => say!(prose, "{cell} has lost the candidate that it should end with.", cell),
        Fault::LostWithoutCause(Candidate { cell, digit }) => {
            let houses = any_region_of(cell);
            say!(prose, "{cell} has lost {digit}, although no cell in its {houses} is {digit}.", cell, digit, houses);
        }
        Fault::NoCandidate(cell) => say!(prose, "{cell} has no candidate left.", cell),
        Fault::KeptBesidePeer { kept: Candidate { cell, digit }, peer, round } => {
            let house = shared_with(cell, peer);
            say!(prose, "{cell} still has {digit}, but {house} has its {digit} at {peer}.", cell, digit, house, peer);
            if let Some(round) = round.filter(|&round| round > 1) {
                say!(prose, "Round {round} should remove it.", round);
            }
        }
        Fault::NakedSingle(cell) => say!(prose, "{cell} is still open, although only one digit can go there.", cell),
        Fault::HiddenSingle(cell, house) => {
            say!(prose, "{cell} is still open, although one digit has no other place in {house}.", cell, house);
        }
        Fault::Kept(Candidate { cell, digit }, Some(step)) => {
            say!(prose, "{cell} still has {digit}, which step {step} rules out.", cell, digit, step);
        }
        Fault::Kept(Candidate { cell, digit }, None) => {
            say!(prose, "{cell} has {digit}, which the puzzle's own marks rule out.", cell, digit);
        }
        Fault::StillOpen(cell) => say!(prose, "{cell} is still open.", cell),
        Fault::LostEarly(Candidate { cell, digit }) => {
            say!(prose, "{cell} has lost {digit}, which the lesson has not ruled out yet.", cell, digit);
        }
        Fault::WrittenEarly(Candidate { cell, digit }) => {
            say!(prose, "{cell} is {digit}, but the lesson has not filled that cell yet.", cell, digit);
        }
    }
}

/// Sums up a grade in a heading.
#[cfg(feature = "python")]
pub(crate) fn headline(grade: &Grade<'_>) -> String {
    let part = grade.leading_part();
    if part.is_right() {
        return text!(part.task.names, "Right");
    }
    // It is rounded down, so that only a right answer has 100%.
    text!(part.task.names, "Not right yet: {percent}%", percent = (100.0 * grade.score()) as usize)
}

pub(crate) fn more_faults(task: &Task, more: usize) -> String {
    text!(task.names, "And {more} more.", more)
}
