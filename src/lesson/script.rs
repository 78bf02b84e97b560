//! A lesson's text, and errors that point into it.

use std::sync::Arc;

use super::yaml::{self, LineAndColumn, Node};
use crate::language::complain;

/// The largest lesson file.
pub(crate) const MAX_BYTES: usize = 2 << 20;

/// The text of a lesson or of one step, and what to call it in a message.
#[derive(Debug)]
pub(crate) struct Script {
    name: String,
    pub(super) text: String,
}

impl Script {
    pub(crate) fn new(name: &str, text: &str) -> Arc<Self> {
        Arc::new(Self { name: name.to_owned(), text: text.trim_start_matches('\u{feff}').to_owned() })
    }

    pub(super) fn tree(&self) -> Result<Node, LessonError> {
        if self.text.len() > MAX_BYTES {
            return Err(self.error(
                (1, 1),
                complain!("too large: a lesson may have {mebibytes} MiB at most", mebibytes = MAX_BYTES >> 20),
            ));
        }
        yaml::read(&self.text).map_err(|(place, cause)| self.error(place, cause))
    }

    pub(super) fn error(&self, (line, column): LineAndColumn, cause: String) -> LessonError {
        let excerpt = self.text.lines().nth(line - 1).unwrap_or_default().to_owned();
        LessonError { file: self.name.clone(), line, column, excerpt, cause }
    }
}

/// A node of a script. Its line is worked out only when something goes wrong there.
#[derive(Clone, Debug)]
pub(crate) struct Location {
    pub(super) script: Arc<Script>,
    pub(super) node: usize,
}

impl Location {
    pub(super) fn error(&self, cause: String) -> LessonError {
        self.script.error(yaml::locate(&self.script.text, self.node), cause)
    }
}

/// A mistake in a lesson, or a warning about one.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}:{line}:{column}: {cause}")]
pub(crate) struct LessonError {
    pub(crate) file: String,
    /// Lines count from 1. A step that was never written down has 0.
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// The line's text.
    pub(crate) excerpt: String,
    pub(crate) cause: String,
}

impl LessonError {
    pub(crate) fn unplaced(cause: String) -> Self {
        Self { file: String::new(), line: 0, column: 0, excerpt: String::new(), cause }
    }
}
