//! Why some work could not be done.

use std::io;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::document::assembly::DocumentError;
use crate::document::plain_text::harmless;
use crate::lesson::LessonError;
use crate::read::ReadError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{0}")]
    Message(String),
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(crate) fn in_puzzle(file: &str, error: &ReadError) -> Self {
        Self::Message(error.in_file(file))
    }
}

impl From<DocumentError> for Failure {
    fn from(error: DocumentError) -> Self {
        match error {
            DocumentError::Lesson(error) => Self::Lesson(error),
            DocumentError::TooLong | DocumentError::NoBooklet => Self::Message(error.to_string()),
        }
    }
}

/// Shows a mistake in a lesson over its line, with the word at fault underlined.
pub(crate) fn annotated(level: Level<'_>, error: &LessonError, renderer: &Renderer) -> String {
    let (excerpt, file) = (harmless(&error.excerpt), harmless(&error.file));
    let start = excerpt.char_indices().nth(error.column.saturating_sub(1)).map_or(excerpt.len(), |(at, _)| at);
    let word = excerpt[start..].find([' ', ',', ':', ']', '}']).unwrap_or(excerpt.len() - start);
    let snippet = Snippet::source(&excerpt)
        .line_start(error.line)
        .path(&file)
        .annotation(AnnotationKind::Primary.span(start..start + word));
    renderer.render(&[level.primary_title(harmless(&error.cause)).element(snippet)])
}
