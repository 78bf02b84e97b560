//! Lessons: reading them, running them, and checking their results.

pub(crate) mod compare;
pub(crate) mod course;
pub(crate) mod expect;
mod frame;
pub(crate) mod history;
mod impasse;
mod notebook;
pub(crate) mod parse;
mod reason;
pub(crate) mod schema;
mod script;
pub(crate) mod spell;
mod step;
#[cfg(test)]
mod tests;
mod yaml;

pub(crate) use frame::{Ending, Event, Frame, Ignore, KeptFrame, Lead, Sink, Totals};
pub(crate) use impasse::{Impasse, Mistake};
pub(crate) use notebook::{Notebook, run};
pub(crate) use script::{LessonError, MAX_BYTES, Script};
pub(crate) use step::{Command, Detail, Hint, Lesson, Question, Show, Step, View};

/// The newest lesson format, which is also the JSON trace's.
pub(crate) const FORMAT: usize = 1;
