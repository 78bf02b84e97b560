//! Settles which language a job speaks: that of `--lang`, or else that of its lesson, or else English.

use std::sync::OnceLock;

use crate::language::Language;
use crate::lesson::Lesson;

static ASKED_FOR: OnceLock<Language> = OnceLock::new();

/// Makes the flag's language current, if it was given.
pub(super) fn follow_flag(flag: Option<Language>) {
    if let Some(language) = flag {
        ASKED_FOR.get_or_init(|| language).make_current();
    }
}

/// Makes a lesson's language current, unless the flag has overruled it. A lesson that names one is left naming the
/// winner, as a page or a saved game may carry it on.
pub(super) fn follow_lesson(lesson: &mut Lesson) {
    let language = named(Some(lesson)).unwrap_or_default();
    lesson.language = lesson.language.map(|_| language);
    language.make_current();
}

/// Returns the language that the flag or the lesson has named, if either has.
pub(super) fn named(lesson: Option<&Lesson>) -> Option<Language> {
    ASKED_FOR.get().copied().or_else(|| lesson?.language)
}
