//! Reads, solves and rates puzzles.

use std::path::PathBuf;

use pyo3::prelude::*;

use super::calls::{self, TextAndHtml};
use crate::api;
use crate::disk::{Failure, Sources};
use crate::explain::Diagram;
use crate::grid::{self, Boxes, Cell, Diagonals, Digit, Grid, Layout, Numbering};
use crate::lesson::{View, words, write};
use crate::logic::rate;
use crate::read::{self, Puzzles, ReadError, Reading};
use crate::session::live::output_of_blocks;

/// How Python sets the boxes, for advice.
const BOXES_KEYWORD: &str = "boxes=";

#[pyclass(frozen, eq, module = "pencilmark._native")]
#[derive(PartialEq)]
pub(super) struct Puzzle(pub(super) grid::Puzzle);

/// A cage's sum, and the names of its cells.
type NamedCage = (usize, Vec<String>);

/// The keywords `boxes` and `diagonals`.
#[derive(FromPyObject)]
pub(super) struct Houses(Option<String>, bool);

impl Houses {
    pub(super) fn layout(&self) -> Result<Layout, Failure> {
        let boxes = self.0.as_deref().map(Boxes::read).transpose().map_err(Failure::Message)?;
        Ok(Layout::new(boxes.as_ref(), Diagonals::present_if(self.1)))
    }
}

impl Puzzle {
    /// Reads a puzzle with `read`. A message gives the place of a mistake only if the input has a name.
    fn read(
        py: Python<'_>,
        name: Option<&str>,
        houses: &Houses,
        read: impl FnOnce(Reading) -> Result<grid::Puzzle, ReadError> + Send,
    ) -> PyResult<Self> {
        let (puzzle, advice) = calls::detached(py, || {
            let layout = houses.layout()?;
            let puzzle = read(Reading::puzzle(Numbering::One, layout)).map_err(|error| {
                let error = words::advised(error, BOXES_KEYWORD);
                Failure::Message(name.map_or_else(|| error.to_string(), |name| error.in_file(name)))
            })?;
            let advice = layout.size().is_none().then(|| words::try_tall_boxes(&puzzle, BOXES_KEYWORD)).flatten();
            Ok((puzzle, advice))
        })?;
        calls::warn(py, Vec::from_iter(advice))?;
        Ok(Self(puzzle))
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(py: Python<'_>, text: &str, name: Option<&str>, houses: Houses) -> PyResult<Self> {
        Self::read(py, name, &houses, |reading| read::one(text, reading))
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf, houses: Houses) -> PyResult<Self> {
        let file = Sources::none().open(&path)?;
        Self::read(py, Some(&path.display().to_string()), &houses, |reading| Puzzles::new(file, reading).only())
    }

    /// Returns the same digits and houses under these cages.
    fn with_cages(&self, cages: Vec<NamedCage>) -> PyResult<Self> {
        let names = self.0.rules().names(Numbering::One);
        let written = cages.into_iter().enumerate().map(|(at, (sum, cells))| {
            let cells: Result<Vec<Cell>, String> = cells.iter().map(|cell| words::cell(cell, names)).collect();
            cells.map(|cells| (sum, cells)).map_err(|cause| format!("cage {}, with the sum {sum}: {cause}", at + 1))
        });
        let written = written.collect::<Result<_, _>>().map_err(Failure::Message)?;
        let puzzle = self.0.clone().with_written_cages(written, Numbering::One);
        Ok(Self(puzzle.map_err(|bad| Failure::Message(bad.cause))?))
    }

    fn cages(&self) -> Vec<NamedCage> {
        self.0.cages.named(self.0.rules().names(Numbering::One)).collect()
    }

    fn size(&self) -> usize {
        self.0.shape.size
    }

    /// A full grid is spelled as `solve` prints it, and any other as `generate` does.
    fn line(&self) -> String {
        if self.0.is_full() { self.0.line() } else { self.0.line_with_rules() }
    }

    /// Returns the arguments that make it again: its rows with any marks, and its houses.
    fn arguments(&self) -> (Vec<String>, Option<String>, bool) {
        let shape = self.0.shape;
        let boxes = (!shape.boxes.are_usual()).then(|| shape.boxes.to_string());
        (write::puzzle_rows(&self.0), boxes, shape.has_diagonals())
    }

    /// Returns the number in each cell, or 0.
    fn numbers(&self) -> Vec<usize> {
        self.0.shape.cells().map(|cell| self.0.digit(cell).map_or(0, Digit::number)).collect()
    }

    fn solution(&self, py: Python<'_>) -> PyResult<Self> {
        calls::detached(py, || api::solution(&self.0).map(Self).map_err(|error| Failure::Message(error.to_string())))
    }

    fn rating(&self, py: Python<'_>) -> PyResult<(Option<f64>, &'static str, Option<&'static str>)> {
        let rating = calls::detached(py, || Ok(rate::rate(&self.0)))?;
        Ok((rating.number(), rating.level(), rating.hardest().map(|technique| technique.name())))
    }

    fn output(&self) -> TextAndHtml {
        let names = self.0.rules().names(Numbering::One);
        let view = if self.0.has_marks() { View::Marks } else { View::Digits };
        output_of_blocks(vec![Diagram::new(names, &Grid::new(&self.0), view).into()], names).into()
    }
}
