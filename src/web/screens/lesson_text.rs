//! Reads the text of a lesson, and finds what to call it.

use crate::document::plain_text::harmless;
use crate::explain::words::page as words;
use crate::lesson::{Lesson, LessonError, Script, course, no_files, parse};

/// Reads a lesson, and returns its warnings with it.
pub(super) fn read_lesson(text: &str) -> Result<(Lesson, Vec<LessonError>), LessonError> {
    parse::lesson(&Script::new("", text), &no_files)
}

pub(super) fn title(lesson: &Lesson) -> String {
    let title = lesson.title.as_deref().map(harmless).filter(|title| !title.trim().is_empty());
    title.map_or(words::UNTITLED.into(), Into::into)
}

pub(super) fn built_in_title(name: &str) -> &'static str {
    course::named(name).map_or("", course::BuiltIn::title)
}
