//! The library's public types. They are opaque, as whatever is public here stays for ever.

use std::fmt;
use std::str::FromStr;

use crate::engine::count::{self, Solutions};
use crate::explain::{Manner, Narrator};
use crate::grid::{self, Entry, Layout, Numbering};
use crate::lesson::{self, Script, course, parse};
use crate::logic::rate;
use crate::read::{self, Reading};
use crate::render::json::Json;
use crate::render::options::PrintOptions;
use crate::render::print::{self, FileFormat};
use crate::render::text::{Style, Text};

/// Why something could not be read or done. Its text names the place and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn error(cause: impl fmt::Display) -> Error {
    Error(cause.to_string())
}

/// A puzzle of any size. It parses from any form that the program reads, and displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(grid::Puzzle);

impl Puzzle {
    /// The filled grid.
    ///
    /// # Errors
    ///
    /// If it has no solution or several, or if counting them passes its budget of work.
    pub fn solution(&self) -> Result<Self, Error> {
        solution(&self.0).map(Self)
    }

    /// How hard it is, as `pencilmark rate` tells it.
    pub fn rating(&self) -> Rating {
        Rating(rate::rate(&self.0))
    }
}

pub(crate) fn solution(puzzle: &grid::Puzzle) -> Result<grid::Puzzle, Error> {
    match count::solutions(puzzle) {
        Solutions::One(digits) => Ok(puzzle.with_entries(digits.into_iter().map(Entry::Digit))),
        Solutions::None => Err(error("the puzzle has no solution")),
        Solutions::Several(..) => Err(error("the puzzle has several solutions")),
        Solutions::Unknown(_) => Err(error("counting the puzzle's solutions passed its budget of work")),
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let puzzle = read::one(text, Reading::puzzle(Numbering::One, Layout::USUAL));
        puzzle
            .map(Self)
            .map_err(|fault| if fault.line > 0 { error(format!("line {}: {fault}", fault.line)) } else { error(fault) })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.label())
    }
}

/// A puzzle's difficulty.
#[derive(Clone, Debug)]
pub struct Rating(rate::Rating);

impl Rating {
    /// Modelled on Sukaku Explainer's, from which it often differs above 4.0. `None` if logic does not finish the puzzle.
    pub fn number(&self) -> Option<f64> {
        self.0.number()
    }

    /// A word from `easy` to `extreme`, or why there is no number.
    pub fn level(&self) -> &str {
        self.0.level()
    }

    /// The name of the hardest technique that solving it takes.
    pub fn hardest(&self) -> Option<&str> {
        self.0.hardest().map(|technique| technique.name())
    }
}

/// A lesson. It parses from YAML, in which `{file: PATH}` is refused, as the library opens no files.
#[derive(Clone, Debug)]
pub struct Lesson(lesson::Lesson);

impl Lesson {
    /// The built-in lesson of this name, as `pencilmark lessons` lists them.
    pub fn built_in(name: &str) -> Option<Self> {
        course::named(name)?.lesson().ok().map(Self)
    }

    /// Runs it, in the language that it names. `format` is `text` or `json`, as `pencilmark run` prints them, or
    /// a file's ending that `pencilmark walkthrough` takes. A failed expectation is part of the output, not an error.
    ///
    /// # Errors
    ///
    /// If the format is unknown, or a step tries to change a filled cell.
    pub fn render(&self, format: &str) -> Result<Vec<u8>, Error> {
        self.0.in_its_language(|| self.render_in_the_current_language(format))
    }

    fn render_in_the_current_language(&self, format: &str) -> Result<Vec<u8>, Error> {
        let (lesson, mut bytes) = (&self.0, Vec::new());
        match format {
            "text" => {
                lesson::run(lesson, &mut Narrator::new(Text::new(&mut bytes, Style::PLAIN), Manner::default(), lesson))
                    .map_err(error)?
            }
            "json" => lesson::run(lesson, &mut Json::new(&mut bytes, Manner::default())).map_err(error)?,
            _ => {
                let known = FileFormat::ALL.into_iter().find(|(ending, _)| *ending == format);
                let (_, format) = known.ok_or_else(|| error(format!("unknown format `{format}`")))?;
                return Ok(print::lesson(lesson, format, PrintOptions::default()).map_err(error)?.bytes);
            }
        };
        Ok(bytes)
    }
}

impl FromStr for Lesson {
    type Err = Error;

    fn from_str(yaml: &str) -> Result<Self, Error> {
        parse::lesson(&Script::new("lesson", yaml), &crate::lesson::no_files)
            .map(|(lesson, _)| Self(lesson))
            .map_err(error)
    }
}
