//! What the page says of a person's practice: their record, what to do next, and how long a puzzle takes.

use super::techniques::title;
use crate::explain::prose::{message, text};
use crate::grid::Names;
use crate::language::Message;
use crate::logic::Technique;

pub(crate) const NEXT_FOR_YOU: Message = Message("Next for you");
pub(crate) const ONE_AT_A_TIME: Message = Message("One technique at a time");
pub(crate) const MIXED: Message = Message("Mixed drills");
pub(crate) const ABOUT_MIXES: Message =
    Message("In a real puzzle nobody tells you which technique works. A mixed drill does not tell you either.");
pub(crate) const GO_ON: Message = Message("You have begun this one. Go on until you mostly find it without a hint.");
pub(crate) const BEGIN: Message = Message("You have not tried this one yet, and it is the next to learn.");
pub(crate) const MIX: Message =
    Message("You can find each of these by itself. Now find them without being told which.");
pub(crate) const DRILL_IT: Message = Message("Drill it");
pub(crate) const ITS_LESSON: Message = Message("Read its lesson");

/// Names a mixed drill.
pub(crate) fn titles(techniques: &[Technique]) -> String {
    Vec::from_iter(techniques.iter().copied().map(title)).join(" · ")
}

pub(crate) fn record(found: u32, played: u32, is_learnt: bool) -> String {
    if is_learnt {
        message!("✓ learnt: {found} of {played} found", found, played)
    } else {
        message!("{found} of {played} found", found, played)
    }
}

pub(crate) fn usual_time(names: Names, minutes: f64) -> String {
    let minutes = (minutes.round() as usize).max(1);
    text!(names, "A practised player takes about {minutes|1:a minute|# minutes} over this puzzle.", minutes)
}
