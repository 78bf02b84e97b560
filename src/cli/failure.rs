//! Exit statuses, and messages for standard error.

use std::io::{self, Write};

use annotate_snippets::{Level, Renderer};

pub(super) use crate::disk::Failure;
use crate::disk::annotated;
use crate::document::plain_text::harmless;
use crate::lesson::LessonError;

/// A worse status outweighs a better one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Done,
    /// Something that was checked did not hold.
    Finding,
    BadInput,
}

impl Exit {
    pub(super) fn unless_found(holds: bool) -> Self {
        if holds { Self::Done } else { Self::Finding }
    }
}

pub(super) type Outcome = Result<Exit, Failure>;

impl Failure {
    pub(super) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Tells the user.
    pub(super) fn report(&self) -> Exit {
        match self {
            Self::Lesson(error) if error.line > 0 => tell(&annotated(Level::ERROR, error, &Renderer::styled())),
            Self::Lesson(error) => tell(&format!("error: {}", harmless(&error.cause))),
            _ => tell(&format!("error: {}", harmless(&self.to_string()))),
        }
        Exit::BadInput
    }
}

pub(super) fn warn(warning: &LessonError) {
    tell(&annotated(Level::WARNING, warning, &Renderer::styled()));
}

/// A line on standard error.
pub(super) fn tell(message: &str) {
    // With standard error gone too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{message}");
}
