//! Settles which language a screen is in.

use serde::Deserialize;

use crate::language::Language;

/// The language that the script asks for.
#[derive(Debug, Default, Deserialize)]
pub(super) struct LanguageWish {
    tag: String,
    /// Whether the person chose it. If not, it is that of their browser, or the one that the page was made for.
    is_chosen: bool,
}

impl LanguageWish {
    /// Returns the language for a screen whose lesson may name one. Only the person's own choice overrules a lesson.
    pub(super) fn or_that_of(&self, lesson: Option<Language>) -> Language {
        lesson.filter(|_| !self.is_chosen).unwrap_or_else(|| Language::read(&self.tag).unwrap_or_default())
    }
}
