//! Makes new puzzles to order.

use crate::explain::words::orders;
use crate::grid::Puzzle;
use crate::lesson::Lesson;
use crate::lesson::class::Exposer;
use crate::logic::generate::PuzzleSpec;

/// Refuses a lesson whose slips cannot be exposed on puzzles of this spec.
pub(crate) fn check_exposing(lesson: Option<&Lesson>, spec: &PuzzleSpec) -> Result<(), &'static str> {
    if lesson.is_none_or(|lesson| Exposer::can_serve(lesson, spec)) { Ok(()) } else { Err(orders::NO_EXPOSING_KILLERS) }
}

/// Makes attempts at a spec. Each has a number, so a front end may make them in any order, or on several threads.
pub(crate) struct Generator<'a> {
    spec: &'a PuzzleSpec,
    pub(crate) exposer: Option<Exposer>,
}

impl<'a> Generator<'a> {
    pub(crate) fn new(spec: &'a PuzzleSpec) -> Self {
        Self { spec, exposer: None }
    }

    /// Returns one that keeps only the puzzles on which the common slips change a lesson's result. It learns which slips
    /// those can be from `attempts`, which are the results of this one's attempts in order.
    pub(crate) fn exposing(
        &self,
        lesson: Lesson,
        attempts: impl Iterator<Item = Option<Puzzle>>,
    ) -> Result<Self, &'static str> {
        let exposer = Exposer::from_attempts(lesson, self.spec, attempts).ok_or(orders::NOTHING_TO_EXPOSE)?;
        Ok(Self { spec: self.spec, exposer: Some(exposer) })
    }

    pub(crate) fn attempt(&self, number: u64) -> Option<Puzzle> {
        self.spec.attempt(number).filter(|puzzle| self.exposer.as_ref().is_none_or(|exposer| exposer.accepts(puzzle)))
    }

    pub(crate) fn patience(&self) -> u64 {
        self.spec.patience()
    }
}
