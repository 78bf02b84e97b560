//! One lesson for a whole class: a puzzle for each, and the marking of what they hand in.

mod comparison;
mod diagnosis;
mod matching;
mod setting;

pub(crate) use comparison::{Comparison, Reference};
pub(crate) use diagnosis::Diagnosis;
pub(crate) use matching::puzzle_of;
pub(crate) use setting::{numbered_if_several, on_puzzle};
