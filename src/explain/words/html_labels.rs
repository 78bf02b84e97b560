//! The labels of a document in HTML, and those of the controls that its script adds.

use crate::language::Message;

/// A screen reader says this for the lines that a pupil writes on.
pub(crate) const YOUR_ANSWER: Message = Message("Your answer");

/// The script's words, each under the name that the script knows it by. The script fills their gaps.
pub(crate) const SCRIPT: [(&str, Message); 11] = [
    ("start", Message("Step through →")),
    ("stop", Message("Show the whole page")),
    ("back", Message("Back")),
    ("next", Message("Next")),
    ("answer", Message("Answer")),
    ("inside", Message("Line by line")),
    ("outside", Message("All at once")),
    ("skip", Message("Skip")),
    ("keys", Message("← → step, i goes inside, s skips, Home and End jump, Esc leaves")),
    ("atSlide", Message("{slide} of {slides}")),
    ("atBeat", Message("{slide} of {slides}, line {beat} of {beats}")),
];
