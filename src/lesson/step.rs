//! What a lesson says, once it is read.

use super::commands::{Command, Load};
use super::request::View;
use super::script::{LessonError, Location};
use crate::grid::{Names, Numbering, Puzzle};
use crate::language::Language;

/// The newest lesson format, which is also the JSON trace's.
pub(crate) const FORMAT: usize = 1;

pub(super) const DETAILS: [(&str, Detail); 4] =
    [("all", Detail::All), ("brief", Detail::Brief), ("last", Detail::Last), ("none", Detail::None)];

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) title: Option<String>,
    /// The language that it asks to be told in. A front end makes that current, unless the reader has asked for another.
    pub(crate) language: Option<Language>,
    pub(crate) numbering: Numbering,
    pub(crate) view: View,
    pub(crate) puzzle: Puzzle,
    pub(crate) steps: Vec<Step>,
}

impl Lesson {
    /// Returns a lesson that has no steps yet, with the usual settings.
    pub(crate) fn on(puzzle: Puzzle) -> Self {
        Self { title: None, language: None, numbering: Numbering::One, view: View::Marks, puzzle, steps: Vec::new() }
    }

    /// Does some work in the language that the lesson names, or else in the current one.
    pub(crate) fn in_its_language<T>(&self, work: impl FnOnce() -> T) -> T {
        self.language.unwrap_or_else(Language::current).during(work)
    }

    /// The names that hold at the start.
    pub(crate) fn names(&self) -> Names {
        self.puzzle.rules().names(self.numbering)
    }

    /// Its first puzzle, and each that it loads.
    pub(crate) fn puzzles(&self) -> impl DoubleEndedIterator<Item = &Puzzle> {
        let loaded = self.steps.iter().filter_map(|step| match &step.command {
            Command::Load(Load(puzzle)) => Some(puzzle),
            _ => None,
        });
        [&self.puzzle].into_iter().chain(loaded)
    }

    /// The puzzle that the last step works on.
    pub(crate) fn last_puzzle(&self) -> &Puzzle {
        self.puzzles().next_back().unwrap_or(&self.puzzle)
    }

    /// The names that hold for a step added at the end.
    pub(crate) fn last_names(&self) -> Names {
        self.last_puzzle().rules().names(self.numbering)
    }
}

/// How much of a step's frames is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    #[default]
    All,
    Brief,
    Last,
    None,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) command: Command,
    /// This is Markdown, as are `ask` and `answer`.
    pub(crate) say: Option<String>,
    pub(crate) ask: Option<String>,
    pub(crate) answer: Option<String>,
    pub(crate) frames: Detail,
    /// Where it was written, if it was.
    pub(crate) place: Option<Location>,
}

impl Step {
    /// Returns what it says, asks and answers.
    pub(crate) fn prose_mut(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.say, &mut self.ask, &mut self.answer].into_iter().flatten()
    }

    /// Makes an error at the place where the step was written, if it was.
    pub(crate) fn error(&self, cause: String) -> LessonError {
        match &self.place {
            Some(place) => place.error(cause),
            None => LessonError::unplaced(cause),
        }
    }
}

impl<C: Into<Command>> From<C> for Step {
    fn from(command: C) -> Self {
        Self { command: command.into(), say: None, ask: None, answer: None, frames: Detail::All, place: None }
    }
}
