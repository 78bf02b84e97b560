//! Lessons, the notebooks in which they are written, and their steps.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;

use super::calls::{self, TextAndHtml};
use super::puzzles::Puzzle;
use super::saving::{self, SaveOptions};
use crate::disk::{Failure, Sources};
use crate::document::outputs;
use crate::explain::{Manner, Narrator};
use crate::grid::Numbering;
use crate::language::Language;
use crate::lesson::{self, LessonError, Script, View, course, parse, words};
use crate::render::json::{self, Json};
use crate::render::jupyter::output::Output;
use crate::render::text::{Style, Text};
use crate::session::live::{LiveLesson, MadeStep};

/// Messages call a step by this.
const STEP: &str = "the step";

#[pyclass(frozen, module = "pencilmark._native")]
pub(super) struct Lesson {
    pub(super) lesson: lesson::Lesson,
    /// It is never saved over one of these.
    sources: Arc<Sources>,
}

fn read_language(tag: Option<&str>) -> Result<Option<Language>, Failure> {
    tag.map(Language::read).transpose().map_err(Failure::Message)
}

impl From<lesson::Lesson> for Lesson {
    fn from(lesson: lesson::Lesson) -> Self {
        Self { lesson, sources: Arc::new(Sources::none()) }
    }
}

impl Lesson {
    /// Reads a lesson with `read`. It is rehearsed, so that a step which cannot run is an error now, and not whenever
    /// the lesson is shown.
    fn read(
        py: Python<'_>,
        read: impl FnOnce(&Sources) -> Result<(lesson::Lesson, Vec<LessonError>), Failure> + Send,
    ) -> PyResult<Self> {
        let sources = Arc::new(Sources::none());
        let (lesson, warnings) = calls::detached(py, || {
            let (lesson, warnings) = read(&sources)?;
            lesson::rehearse(&lesson)?;
            Ok((lesson, warnings))
        })?;
        calls::warn(py, warnings.iter().map(calls::at_its_line).collect())?;
        Ok(Self { lesson, sources })
    }

    fn plain_text(&self) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        let text = Text::new(&mut bytes, Style::PLAIN);
        lesson::run(&self.lesson, &mut Narrator::new(text, Manner::default(), &self.lesson))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

#[pymethods]
impl Lesson {
    #[new]
    fn new(py: Python<'_>, yaml: &str, name: &str) -> PyResult<Self> {
        Self::read(py, |sources| Ok(parse::lesson(&Script::new(name, yaml), &sources.beside(Path::new("")))?))
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        Self::read(py, |sources| sources.read_lesson(&mut sources.open(&path)?, &path))
    }

    #[staticmethod]
    fn built_in(name: &str, language: Option<&str>) -> PyResult<Self> {
        let unknown = || Failure::Message(words::unknown("lesson", name, course::COURSE.iter().map(|own| own.name)));
        let built_in = course::named(name).ok_or_else(unknown)?;
        Ok(read_language(language)?.unwrap_or_default().during(|| built_in.lesson()).map_err(Failure::from)?.into())
    }

    /// Makes a lesson without steps. Python has checked the numbering and the view.
    #[staticmethod]
    fn bare(puzzle: &Puzzle, title: Option<String>, numbering: usize, view: &str) -> Self {
        let numbering = if numbering == 0 { Numbering::Zero } else { Numbering::One };
        let view = if view == "digits" { View::Digits } else { View::Marks };
        lesson::Lesson { title, numbering, view, ..lesson::Lesson::on(puzzle.0.clone()) }.into()
    }

    /// Returns it in the language that has this tag, or as it is if no tag is given.
    fn in_language(&self, tag: Option<&str>) -> PyResult<Self> {
        let lesson = lesson::Lesson { language: read_language(tag)?.or(self.lesson.language), ..self.lesson.clone() };
        Ok(Self { lesson, sources: Arc::clone(&self.sources) })
    }

    /// Returns it with these steps after its own.
    fn followed_by(&self, py: Python<'_>, steps: Vec<String>) -> PyResult<Self> {
        calls::detached(py, || {
            let mut lesson = self.lesson.clone();
            for text in &steps {
                let files = self.sources.beside(Path::new(""));
                lesson.steps.push(parse::step(&Script::new(STEP, text), lesson.last_names(), &files)?);
            }
            Ok(Self { lesson, sources: Arc::clone(&self.sources) })
        })
    }

    fn title(&self) -> Option<&str> {
        self.lesson.title.as_deref()
    }

    fn numbering(&self) -> usize {
        self.lesson.numbering.first()
    }

    fn step_count(&self) -> usize {
        self.lesson.steps.len()
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.lesson.puzzle.clone())
    }

    fn text(&self, py: Python<'_>) -> PyResult<String> {
        calls::detached_in(py, self.lesson.language, || self.plain_text())
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        calls::detached_in(py, self.lesson.language, || {
            let mut bytes = Vec::new();
            lesson::run(&self.lesson, &mut Json::new(&mut bytes, Manner::default()))?;
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        })
    }

    fn output(&self, py: Python<'_>) -> PyResult<TextAndHtml> {
        calls::detached_in(py, self.lesson.language, || {
            let document = outputs::of_run(&self.lesson, 0, |sink| lesson::run(&self.lesson, sink))?;
            Ok(Output::stepped(&document, &self.plain_text()?, self.lesson.names()).into())
        })
    }

    fn save(&self, py: Python<'_>, path: PathBuf, options: SaveOptions) -> PyResult<()> {
        let warnings = calls::detached_in(py, self.lesson.language, || {
            saving::save(&self.lesson, &self.sources, &path, &options)
        })?;
        calls::warn(py, warnings)
    }
}

#[pyclass(frozen, module = "pencilmark._native")]
pub(super) struct Notebook {
    live: Mutex<LiveLesson>,
    sources: Arc<Sources>,
}

impl Notebook {
    /// Only detached work may wait for this, as the thread that holds it takes the interpreter's lock now and then.
    /// A step that is interrupted poisons it, but has changed nothing.
    fn live(&self) -> MutexGuard<'_, LiveLesson> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Notebook {
    #[new]
    fn new(start: &Lesson) -> Self {
        Self { live: Mutex::new(LiveLesson::new(&start.lesson)), sources: Arc::clone(&start.sources) }
    }

    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        calls::detached(py, || Ok(Self { live: Mutex::new(self.live().clone()), sources: Arc::clone(&self.sources) }))
    }

    fn make(&self, py: Python<'_>, step: &str) -> PyResult<Step> {
        calls::detached(py, || {
            let mut live = self.live();
            let step = parse::step(&Script::new(STEP, step), live.book().names(), &self.sources.beside(Path::new("")))?;
            Ok(Step(live.make(step)?))
        })
    }

    fn lesson(&self, py: Python<'_>) -> PyResult<Lesson> {
        calls::detached(py, || Ok(Lesson { lesson: self.live().lesson().clone(), sources: Arc::clone(&self.sources) }))
    }

    /// Returns the grid as it stands, as a state of the JSON trace.
    fn state(&self, py: Python<'_>) -> PyResult<String> {
        calls::detached(py, || Ok(json::line(&json::state(self.live().book().grid()))))
    }

    fn output(&self, py: Python<'_>) -> PyResult<TextAndHtml> {
        calls::detached(py, || {
            let live = self.live();
            Ok(live.lesson().in_its_language(|| live.output().into()))
        })
    }
}

#[pyclass(frozen, module = "pencilmark._native")]
pub(super) struct Step(MadeStep);

#[pymethods]
impl Step {
    fn label(&self) -> String {
        self.0.label()
    }

    fn text(&self, py: Python<'_>) -> PyResult<String> {
        calls::detached_in(py, self.0.language(), || Ok(self.0.text()))
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        calls::detached_in(py, self.0.language(), || {
            let mut bytes = Vec::new();
            self.0.tell(&mut Json::new(&mut bytes, Manner::default()));
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        })
    }

    fn output(&self, py: Python<'_>) -> PyResult<TextAndHtml> {
        calls::detached_in(py, self.0.language(), || Ok(self.0.output().into()))
    }
}
