//! Turns a lesson into a lab: a Jupyter notebook in which each step is a cell that runs.

use super::live::LiveLesson;
use crate::document::plain_text::one_line;
use crate::explain::words::sheets;
use crate::lesson::{Command, Lesson, LessonError, Step};
use crate::render::jupyter::lab::Lab;

/// Notebooks that are larger than this take long to open, and Colab may refuse to save them.
const MOST_BYTES: usize = 20 << 20;

/// Returns the notebook's text, and whether the lesson's expectations held.
pub(crate) fn of(lesson: &Lesson, title: Option<&str>) -> Result<(String, bool), LessonError> {
    let title = title.or(lesson.title.as_deref()).filter(|title| !title.trim().is_empty());
    let mut lab = Lab::new(one_line(title.unwrap_or(sheets::WALKTHROUGH.text())));
    let mut live = LiveLesson::new(lesson);
    let is_prose = |step: &&Step| step.command == Command::Say && step.ask.is_none() && step.answer.is_none();
    let introduction = lesson.steps.iter().take_while(is_prose).count();
    lesson.steps[..introduction].iter().flat_map(|step| &step.say).for_each(|prose| lab.say(prose));
    lab.start(lesson, &live.output());

    let (mut expectations_held, mut bytes) = (true, 0);
    for step in &lesson.steps[introduction..] {
        if let Some(prose) = &step.say {
            lab.say(prose);
        }
        let step = Step { say: None, ..step.clone() };
        let names = live.book().names();
        let made = live.make(step.clone())?;
        expectations_held &= made.expectations_held;
        // As in any document, an expectation that held is for the author alone. It might give an answer away.
        let is_silent = matches!(step.command, Command::Say | Command::Break(_) | Command::Expect(_));
        if is_silent && made.expectations_held && step.ask.is_none() && step.answer.is_none() {
            continue;
        }
        let output = made.output();
        bytes += output.html.len() + output.text.len();
        if bytes > MOST_BYTES {
            let limit = MOST_BYTES >> 20;
            return Err(LessonError::unplaced(format!("the notebook would have over {limit} MiB; write it in parts")));
        }
        lab.step(&step, names, made.question(), &output);
    }
    Ok((lab.finish(), expectations_held))
}
