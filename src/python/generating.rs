//! Makes new puzzles.

use std::hash::{BuildHasher, RandomState};

use pyo3::prelude::*;

use super::calls;
use super::lessons::Lesson;
use super::puzzles::{Houses, Puzzle};
use crate::disk::Failure;
use crate::explain::words::orders;
use crate::lesson::words;
use crate::logic::generate::PuzzleSpec;
use crate::logic::limits;
use crate::logic::rate::{self, LEVELS};
use crate::session::generating::{Generator, check_exposing};

/// The keywords of `generate` that say what kind of puzzle is wanted.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(super) struct Wanted {
    seed: Option<u64>,
    size: Option<usize>,
    houses: Houses,
    killer: bool,
    level: Option<String>,
    technique: Option<String>,
    using: Vec<String>,
    givens: Option<usize>,
}

impl Wanted {
    fn spec(&self, exposing: Option<&Lesson>) -> Result<PuzzleSpec, Failure> {
        let shape = match exposing {
            Some(exposing) => exposing.lesson.puzzle.shape,
            None => self.houses.layout()?.of_size(self.size).map_err(Failure::Message)?,
        };
        let unknown = |name: &str| Failure::Message(words::unknown("level", name, LEVELS.map(|(known, _)| known)));
        let level =
            self.level.as_deref().map(|name| rate::level_named(name).ok_or_else(|| unknown(name))).transpose()?;
        let technique = |name: &String| words::technique(name).map_err(Failure::Message);
        let using = self.using.iter().map(technique).collect::<Result<Vec<_>, _>>()?;
        let technique = self.technique.as_ref().map(technique).transpose()?;
        let any = PuzzleSpec::any(shape, self.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
        let spec =
            PuzzleSpec { asks_for_cages: self.killer, technique, level, givens: self.givens, ..any }.using(&using);
        check_exposing(exposing.map(|exposing| &exposing.lesson), &spec)
            .map_err(|cause| Failure::Message(cause.to_owned()))?;
        limits::check_spec(&spec).map_err(|obstacle| Failure::Message(orders::refusal(obstacle, shape)))?;
        Ok(spec)
    }
}

/// It works on the caller's thread alone, as a pool of threads would hang in a process that Python forks.
#[pyfunction]
pub(super) fn generate(
    py: Python<'_>,
    count: usize,
    wanted: Wanted,
    exposing: Option<&Lesson>,
) -> PyResult<Vec<Puzzle>> {
    calls::detached(py, || {
        let spec = wanted.spec(exposing)?;
        let mut generator = Generator::new(&spec);
        if let Some(exposing) = exposing {
            let exposing = generator.exposing(exposing.lesson.clone(), (0..).map(|number| generator.attempt(number)));
            generator = exposing.map_err(|cause| Failure::Message(cause.to_owned()))?;
        }
        let attempts = (0..).map(|number| generator.attempt(number));
        let made: Vec<Puzzle> = spec.distinct(attempts).take(count).map(Puzzle).collect();
        if made.len() < count { Err(Failure::Message(orders::gave_up(&spec, made.len(), count))) } else { Ok(made) }
    })
}
