//! How work is called from Python: without the interpreter's lock, open to Ctrl-C, and with an exception for a failure.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use annotate_snippets::{Level, Renderer};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::disk::{Failure, annotated};
use crate::document::plain_text::harmless;
use crate::engine::interruption;
use crate::language::Language;
use crate::lesson::LessonError;
use crate::render::jupyter::output::Output;

pyo3::import_exception!(pencilmark._errors, Error);

/// Looking for Ctrl-C takes the lock, which a busy thread gives up only after 5 ms. At this pace that costs little,
/// and a person still takes the answer for immediate.
const BETWEEN_CHECKS: Duration = Duration::from_millis(100);

thread_local! {
    static LAST_CHECK: Cell<Instant> = Cell::new(Instant::now());
}

/// Does some work while other threads run. Ctrl-C unwinds it, so it must change nothing that lasts until it succeeds.
pub(super) fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> Result<T, Failure> + Send) -> PyResult<T> {
    let ended = py.detach(|| {
        let outer_check = interruption::CHECK.replace(Some(check_for_signals));
        let ended = panic::catch_unwind(AssertUnwindSafe(work));
        interruption::CHECK.set(outer_check);
        ended
    });
    match ended.map_err(|payload| payload.downcast::<PyErr>()) {
        Ok(result) => result.map_err(PyErr::from),
        Err(Ok(interruption)) => Err(*interruption),
        Err(Err(payload)) => {
            let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
            Err(PyRuntimeError::new_err(format!("pencilmark has a bug: {}", cause.unwrap_or("it panicked"))))
        }
    }
}

/// Does the same with work that words a lesson, in the language that the lesson names.
pub(super) fn detached_in<T: Send>(
    py: Python<'_>,
    language: Option<Language>,
    work: impl FnOnce() -> Result<T, Failure> + Send,
) -> PyResult<T> {
    detached(py, || language.unwrap_or_default().during(work))
}

/// Runs Python's signal handlers, and unwinds with the exception that one raises.
fn check_for_signals() {
    if LAST_CHECK.get().elapsed() >= BETWEEN_CHECKS {
        if let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) {
            panic::resume_unwind(Box::new(exception));
        }
        LAST_CHECK.set(Instant::now());
    }
}

/// No input is known to cause a panic, so the tests call this to see what becomes of one.
#[pyfunction]
pub(super) fn panic_on_purpose(py: Python<'_>) -> PyResult<()> {
    detached(py, || panic!("this is a test"))
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        Error::new_err(match &failure {
            Failure::Lesson(error) if error.line > 0 => at_its_line(error),
            Failure::Lesson(error) => harmless(&error.cause),
            _ => harmless(&failure.to_string()),
        })
    }
}

/// Shows a mistake or a warning as the command line does. Python says for itself which of the two it is.
pub(super) fn at_its_line(error: &LessonError) -> String {
    annotated(Level::ERROR.no_name(), error, &Renderer::plain())
}

/// Raises warnings in Python. It returns an error where the user has asked for warnings to be errors.
pub(super) fn warn(py: Python<'_>, warnings: Vec<String>) -> PyResult<()> {
    let warn = py.import("pencilmark._errors")?.getattr("warn")?;
    warnings.iter().try_for_each(|warning| warn.call1((harmless(warning),)).map(drop))
}

/// Python gets an output as its plain text and its HTML.
pub(super) type TextAndHtml = (String, String);

impl From<Output> for TextAndHtml {
    fn from(Output { text, html }: Output) -> Self {
        (text, html)
    }
}
