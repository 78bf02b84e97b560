//! Whether a lesson can be set on puzzles other than its own.

use crate::grid::{Grid, Puzzle};
use crate::lesson::commands::Command;
use crate::lesson::ending::Ending;
use crate::lesson::frame::Frame;
use crate::lesson::run::run;
use crate::lesson::sink::Sink;
use crate::lesson::step::{Lesson, Step};
use crate::lesson::syntax::words;
use crate::lesson::write;
use crate::logic::{Filter, Technique};

/// Tells whether a lesson suits only its own puzzle. One that starts on an empty grid was written for others.
pub(crate) fn is_about_its_puzzle(lesson: &Lesson) -> bool {
    let is_general = |technique: Option<Technique>, filter: Filter| {
        technique.is_none_or(Technique::is_single) && filter == Filter::default()
    };
    let suits_any = |step: &Step| {
        // Chinese sets no space between a word and the name of a cell.
        let names_a_cell = |text: &String| {
            text.split(|sign: char| !sign.is_ascii_alphanumeric()).any(|word| words::cell(word, lesson.names()).is_ok())
        };
        let has_general_words = step.answer.is_none() && !step.say.iter().chain(&step.ask).any(names_a_cell);
        has_general_words
            && match &step.command {
                Command::Apply(apply) => is_general(apply.technique, apply.filter),
                Command::Hint(hint) => is_general(hint.technique, hint.filter),
                Command::Expect(_) => true,
                Command::Load(_) => false,
                // A cell, a digit or a house is always written with a figure.
                command => !write::command(command, lesson.names()).contains(|sign: char| sign.is_ascii_digit()),
            }
    };
    lesson.puzzle != Puzzle::empty(lesson.puzzle.shape) && !lesson.steps.iter().all(suits_any)
}

/// Tells whether each question of a lesson finds the deduction that it asks for.
pub(crate) fn has_every_answer(lesson: &Lesson) -> bool {
    struct Answers(bool);

    impl Sink for Answers {
        fn frame(&mut self, _: Frame<'_>) {}

        fn end_step(&mut self, step: &Step, ending: &Ending, _: &Grid) {
            let asks_for_one = step.ask.is_some() && matches!(step.command, Command::Apply(_) | Command::Hint(_));
            self.0 &= !(asks_for_one && ending.is_stuck);
        }
    }

    let mut answers = Answers(true);
    run(lesson, &mut answers).is_ok() && answers.0
}
