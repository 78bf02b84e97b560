//! The entries of the legend under a grid of text. Each shows a sign, as that grid uses it, and says what it means.

use super::phrases::joined;
use crate::explain::prose::message;
use crate::explain::signs::{CellRole, MarkRole};
use crate::grid::Digits;
use crate::language::Message;

pub(crate) const NOTES: Message = Message("A letter under a cell is that of a line which uses the cell.");
pub(crate) const MARKS: Message = Message("Several digits in a cell are its candidates: what it could still be.");
pub(crate) const MAYBE: Message = Message("maybe: of all the maybes that one line gives, at least one is true.");
pub(crate) const RIVAL: Message = Message("rival: a place of a digit that two sets cannot both hold.");
pub(crate) const SUPPOSED: Message =
    Message("What a line supposes, and all that follows from it, holds only in that case.");
pub(crate) const ALL_SUPPOSED: Message = Message("This whole grid is only supposed, so even a loss is not for good.");
pub(crate) const NO_ROOM: Message = Message("..: marks left out for lack of room.");
pub(crate) const ANY_DIGIT: Message = Message("A dot: the cell could still be any digit.");
pub(crate) const NO_CANDIDATE: Message = Message("-: no candidate left.");

pub(crate) fn diagonals(slashes: &str) -> String {
    message!("{slashes}: on a diagonal, which holds each digit once.", slashes)
}

pub(crate) fn cages(heavy: &str, dotted: &str) -> [String; 2] {
    [
        message!("Solid lines enclose a cage. Its sum is on its top line."),
        message!("{heavy}: a box's wall. {dotted}: the same within a cage.", heavy, dotted),
    ]
}

pub(crate) fn lines_in_question(arrows: &str) -> String {
    message!("{arrows}: the rows and columns in question.", arrows)
}

pub(crate) fn loses(digits: Digits) -> String {
    message!("-{digits}: loses {list}.", digits, list = joined(digits, ", "))
}

pub(crate) fn loses_only(digits: Digits) -> String {
    message!(".-{digits}: loses {list}, keeps every other digit.", digits, list = joined(digits, ", "))
}

pub(crate) fn all_but(digits: Digits) -> String {
    message!("~{digits}: every digit but {digits}.", digits)
}

/// Explains the mark of a diagram that shows the marks of just one digit.
pub(crate) fn can_take(digit: &str) -> String {
    message!("{digit}?: open, and can take it.", digit)
}

pub(crate) fn one_candidate(digit: &str) -> String {
    message!("{sign}: open, with one candidate.", sign = format!("{{{digit}}}"))
}

pub(crate) fn cell_sign(sign: &str, role: CellRole) -> String {
    message!("{sign}: {meaning}.", sign, meaning = role.meaning())
}

pub(crate) fn mark_note(note: &str, role: MarkRole) -> String {
    message!("{sign}: {meaning}.", sign = note, meaning = role.meaning())
}
