//! The words of the drills.

use crate::explain::prose::text;
use crate::grid::Names;
use crate::language::Message;
use crate::logic::Technique;

pub(crate) const PRACTISE_HEADING: Message = Message("Practise a technique");
pub(crate) const PRACTISE_INTRO: Message = Message(
    "Each drill sets position after position in which its technique is the easiest step. \
                                         They are listed easiest first.",
);
pub(crate) const KILLER_DRILLS: Message = Message("Killer Sudoku");
pub(crate) const ALL_TECHNIQUES: Message = Message("All techniques");
pub(crate) const HOW_TO_LOOK: Message = Message("How to look");
pub(crate) const NEXT_POSITION: Message = Message("Next position");
pub(crate) const RESET_SCORE: Message = Message("Set the score to zero");

pub(crate) fn practise(names: Names, technique: Technique) -> String {
    text!(names, "Practise {technique}", technique)
}
