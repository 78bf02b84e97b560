//! A lesson that is run as it is written. Python calls it a `Notebook`.

use std::convert::Infallible;

use super::deck::MAX_CELLS;
use crate::document::outputs;
use crate::explain::{Block, Diagram, Manner, Narrator, frame};
use crate::grid::{Grid, Names};
use crate::lesson::parse::{self, MAX_STEPS};
use crate::lesson::{self, Ending, Frame, KeptFrame, Lesson, LessonError, Sink, Step, StepNumber, Workbook, write};
use crate::render::jupyter::output::Output;
use crate::render::text::{self, Style, Text};

#[derive(Clone)]
pub(crate) struct LiveLesson {
    /// It has the steps that were made so far.
    lesson: Lesson,
    book: Workbook,
    questions: usize,
}

impl LiveLesson {
    /// Starts on a lesson's puzzle, with its title, numbering and view, but without its steps.
    pub(crate) fn new(lesson: &Lesson) -> Self {
        let book = Workbook::new(&lesson.puzzle, lesson.numbering);
        Self { lesson: with_steps(lesson, Vec::new()), book, questions: 0 }
    }

    pub(crate) fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub(crate) fn book(&self) -> &Workbook {
        &self.book
    }

    /// Makes a step. If it is refused or interrupted, nothing has changed.
    pub(crate) fn make(&mut self, step: Step) -> Result<MadeStep, LessonError> {
        if self.lesson.steps.len() == MAX_STEPS {
            return Err(LessonError::unplaced(parse::too_many_steps()));
        }
        let mut made = MadeStep {
            alone: Lesson { title: None, ..with_steps(&self.lesson, vec![step.clone()]) },
            earlier_questions: self.questions,
            number: StepNumber::default(),
            names: self.book.names(),
            before: self.book.grid().clone(),
            frames: Vec::new(),
            ending: Ending::default(),
            after: self.book.grid().clone(),
            expectations_held: true,
        };
        let mut book = self.book.clone();
        made.expectations_held = lesson::apply(&mut book, &step, &mut made)?;
        if made.is_closed() {
            let cause = format!("too large: this step has over {} frames; `run` can print it", made.frames.len());
            return Err(LessonError::unplaced(cause));
        }
        self.book = book;
        self.questions += usize::from(step.ask.is_some());
        self.lesson.steps.push(step);
        Ok(made)
    }

    /// Shows the grid as it stands.
    pub(crate) fn output(&self) -> Output {
        let (names, grid, view) = (self.book.names(), self.book.grid(), self.lesson.view);
        match self.lesson.steps.is_empty() {
            true => output_of_blocks(frame::start(names, grid, view), names),
            false => output_of_blocks(vec![Diagram::new(names, grid, view).into()], names),
        }
    }
}

fn with_steps(lesson: &Lesson, steps: Vec<Step>) -> Lesson {
    let &Lesson { ref title, language, numbering, view, ref puzzle, .. } = lesson;
    Lesson { title: title.clone(), language, numbering, view, puzzle: puzzle.clone(), steps }
}

pub(crate) fn output_of_blocks(blocks: Vec<Block>, names: Names) -> Output {
    let text = text::all_lines(&blocks, Style::PLAIN).join("\n");
    Output::whole(&outputs::of_blocks(blocks), &text, names)
}

/// A step that has run, with all its frames, so that it can be told in any form without running again.
pub(crate) struct MadeStep {
    /// This is its lesson with no other step.
    alone: Lesson,
    earlier_questions: usize,
    number: StepNumber,
    names: Names,
    before: Grid,
    frames: Vec<KeptFrame>,
    ending: Ending,
    after: Grid,
    pub(crate) expectations_held: bool,
}

impl MadeStep {
    /// Returns the number of its question, if it asks one.
    pub(crate) fn question(&self) -> Option<usize> {
        self.alone.steps[0].ask.is_some().then_some(self.earlier_questions + 1)
    }

    /// Returns the language that its lesson names.
    #[cfg(feature = "python")]
    pub(crate) fn language(&self) -> Option<crate::language::Language> {
        self.alone.language
    }

    /// Returns its command, as a heading would name it.
    pub(crate) fn label(&self) -> String {
        write::label(&self.alone.steps[0].command, self.names)
    }

    /// Tells a sink of the step, as if it ran now.
    pub(crate) fn tell(&self, sink: &mut dyn Sink) {
        let step = &self.alone.steps[0];
        sink.begin_step(step, self.number, self.names, &self.before);
        self.frames.iter().for_each(|kept| sink.frame(kept.frame()));
        sink.end_step(step, &self.ending, &self.after);
    }

    /// Returns what `run` prints for it.
    pub(crate) fn text(&self) -> String {
        let mut bytes = Vec::new();
        self.tell(&mut Narrator::new(Text::new(&mut bytes, Style::PLAIN), Manner::default(), &self.alone));
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub(crate) fn output(&self) -> Output {
        let Ok(document) = outputs::of_run(&self.alone, self.earlier_questions, |sink| {
            self.tell(sink);
            Ok::<_, Infallible>(self.expectations_held)
        });
        // A document says nothing of an expectation that held, but whoever has just run one wants to know.
        match document.sections.is_empty() {
            true => output_of_blocks(vec![Block::Text(self.text().trim().to_owned())], self.names),
            false => Output::stepped(&document, &self.text(), self.names),
        }
    }
}

impl Sink for MadeStep {
    fn begin_step(&mut self, _: &Step, number: StepNumber, _: Names, _: &Grid) {
        self.number = number;
    }

    fn frame(&mut self, frame: Frame<'_>) {
        if !self.is_closed() {
            self.frames.push(frame.keep());
        }
    }

    fn end_step(&mut self, _: &Step, ending: &Ending, grid: &Grid) {
        self.ending = ending.clone();
        self.after.clone_from(grid);
    }

    fn is_closed(&self) -> bool {
        self.frames.len() * self.names.shape.cell_count() > MAX_CELLS
    }
}
