//! Running a lesson's steps in a workbook.

use super::commands::Command;
use super::history::StepNumber;
use super::script::LessonError;
use super::sink::{Ignore, Sink};
use super::step::{Lesson, Step};
use super::workbook::Workbook;

/// Runs a lesson, and tells whether its expectations held. One with an error in it yields nothing.
pub(crate) fn run(lesson: &Lesson, sink: &mut dyn Sink) -> Result<bool, LessonError> {
    rehearse(lesson)?;
    let (mut workbook, mut held) = (Workbook::new(&lesson.puzzle, lesson.numbering), true);
    sink.begin(lesson, workbook.grid());
    for step in &lesson.steps {
        if !sink.is_closed() {
            held &= apply(&mut workbook, step, sink)?;
        }
    }
    sink.end();
    Ok(held)
}

/// Finds the step that cannot run, if there is one, and shows nothing.
pub(crate) fn rehearse(lesson: &Lesson) -> Result<(), LessonError> {
    run_to_last(lesson, Command::can_fail).map(drop)
}

/// Tells whether a lesson's expectations hold, and shows nothing.
#[cfg(feature = "cli")]
pub(crate) fn holds(lesson: &Lesson) -> Result<bool, LessonError> {
    run_to_last(lesson, |command| matches!(command, Command::Expect(_)))
}

/// Runs the steps up to the last that matters, unseen, and tells whether their expectations held.
fn run_to_last(lesson: &Lesson, matters: impl Fn(&Command) -> bool) -> Result<bool, LessonError> {
    let Some(last) = lesson.steps.iter().rposition(|step| matters(&step.command)) else { return Ok(true) };
    let mut workbook = Workbook::new(&lesson.puzzle, lesson.numbering);
    lesson.steps[..=last].iter().try_fold(true, |held, step| Ok(apply(&mut workbook, step, &mut Ignore)? && held))
}

/// Runs all of a lesson's steps without a rehearsal, and returns the workbook at their end.
pub(crate) fn last_book(lesson: &Lesson, sink: &mut dyn Sink) -> Result<Workbook, LessonError> {
    book_after(Workbook::new(&lesson.puzzle, lesson.numbering), &lesson.steps, sink)
}

/// Runs some steps in a workbook, and returns it.
pub(crate) fn book_after(mut book: Workbook, steps: &[Step], sink: &mut dyn Sink) -> Result<Workbook, LessonError> {
    for step in steps {
        apply(&mut book, step, sink)?;
    }
    Ok(book)
}

/// Runs a step, and tells whether what it expected held. After an error nothing has changed.
pub(crate) fn apply(book: &mut Workbook, step: &Step, sink: &mut dyn Sink) -> Result<bool, LessonError> {
    step.command.admit(book.trace(), book.names()).map_err(|cause| step.error(cause))?;
    let StepNumber { listed, printed } = book.last_step();
    let number = StepNumber { listed: listed + 1, printed: printed + usize::from(step.command.is_numbered()) };
    sink.begin_step(step, number, book.names(), book.grid());
    let ending = book.step(number, &mut |frame| sink.frame(frame), |running| step.command.run(running));
    sink.end_step(step, &ending, book.grid());
    let held = ending.verdict.as_ref().is_none_or(|verdict| verdict.holds());
    book.remember(ending);
    Ok(held)
}
