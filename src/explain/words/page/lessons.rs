//! The words of the course and its lessons.

use crate::explain::prose::message;
use crate::language::Message;

pub(crate) const WELCOME: Message = Message("Learn Sudoku, one reason at a time");
pub(crate) const PROMISE: Message = Message(
    "Every step here comes with its reason and its picture. No candidate disappears unless you \
                                  are shown why.",
);
pub(crate) const START_HERE: Message = Message("Start with the rules");
pub(crate) const STUCK: Message = Message("I am stuck on a puzzle");
pub(crate) const SHEETS_FOR_A_CLASS: Message = Message("Sheets for my class");
pub(crate) const THIS_PAGES_LESSON: Message = Message("The lesson that came with this page:");
pub(crate) const UNTITLED: Message = Message("Untitled lesson");
pub(crate) const FINISHED: Message = Message("✓ finished");
pub(crate) const BEGUN: Message = Message("begun");
pub(crate) const BACK: Message = Message("Back");
pub(crate) const NEXT: Message = Message("Next");
pub(crate) const SHOW_ANSWER: Message = Message("Show answer");
pub(crate) const BEAT_BY_BEAT: Message = Message("Line by line");
pub(crate) const SKIP: Message = Message("Skip");
pub(crate) const PLACE: Message = Message("Place in the lesson");
pub(crate) const ANSWER_ON_GRID: Message =
    Message("Answer on the grid: pick a cell, choose “is” or “is not”, and pick a digit.");
pub(crate) const THINK: Message = Message("Think of your answer. Then press Show answer, and compare.");
pub(crate) const FINISH_ON_GRID: Message = Message("Pick a cell, and then a digit. If you are stuck, press Hint.");
pub(crate) const NEXT_LESSON: Message = Message("Next lesson");
pub(crate) const PLAY_A_PUZZLE: Message = Message("Play a puzzle");
pub(crate) const THE_END: Message = Message("That is the end of this lesson.");
pub(crate) const ALL_LESSONS: Message = Message("All lessons");
pub(crate) const EDIT_A_COPY: Message = Message("Edit a copy of this lesson");
pub(crate) const THE_REST: Message = Message("The rest of your puzzle");
pub(crate) const BACK_TO_GAME: Message = Message("Back to my game");

/// Says how far the reader has got. The step is the one that `why` cites, and `beat` is the beat in hand and the number
/// of beats. All numbers count from 1.
pub(crate) fn progress(slide: usize, slides: usize, step: Option<usize>, beat: Option<(usize, usize)>) -> String {
    match (step, beat) {
        (None, None) => message!("{slide} of {slides}", slide, slides),
        (Some(step), None) => message!("{slide} of {slides}, step {step}", slide, slides, step),
        (None, Some((beat, beats))) => {
            message!("{slide} of {slides}, line {beat} of {beats}", slide, slides, beat, beats)
        }
        (Some(step), Some((beat, beats))) => {
            message!("{slide} of {slides}, step {step}, line {beat} of {beats}", slide, slides, step, beat, beats)
        }
    }
}

pub(crate) fn go_on_with(title: &str) -> String {
    message!("Go on with “{title}”", title)
}
