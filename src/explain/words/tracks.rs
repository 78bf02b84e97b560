//! What is said of the tracks of the course, and of their lessons.

use crate::explain::prose::message;
#[cfg(feature = "cli")]
use crate::language::{Language, Message};
use crate::lesson::course::Track;
#[cfg(feature = "cli")]
use crate::logic::Technique;

#[cfg(feature = "cli")]
pub(crate) const NAME_AND_TITLE: Message = Message("name | title");
#[cfg(feature = "cli")]
pub(crate) const HOW_TO_TAKE_ONE: Message =
    Message("Take one with `pencilmark step NAME`, or read it with `pencilmark run NAME`.");

/// Follows the name that a technique has in flags. That name is English, so other languages add their own.
#[cfg(feature = "cli")]
pub(crate) fn taught_in(technique: Technique, lesson: &str) -> String {
    if Language::is_english_current() {
        message!("lesson: {lesson}", lesson)
    } else {
        message!("{Technique}, lesson: {lesson}", technique, lesson)
    }
}

pub(crate) fn heading(track: &Track) -> String {
    message!("The {track}", track = track.title)
}

#[cfg(feature = "cli")]
pub(crate) fn heading_with_audience(track: &Track) -> String {
    message!("{heading}, {audience}", heading = heading(track), audience = track.audience)
}

#[cfg(feature = "web")]
pub(crate) fn next_in(track: &Track, lesson: &str) -> String {
    message!("Next on the {track}: {lesson}", track = track.title, lesson)
}

#[cfg(feature = "web")]
pub(crate) fn ended(track: &Track) -> String {
    message!("That is the end of the {track}.", track = track.title)
}
