//! Makes the sentences that the notebook page shows for an error.

use crate::explain::prose::message;
use crate::language::punctuation::{capitalise, ends_a_sentence};
use crate::lesson::LessonError;
use crate::read::ReadError;

fn with_full_stop(text: &str) -> String {
    if ends_a_sentence(text) { text.to_owned() } else { message!("{statement}.", statement = text) }
}

/// Makes a sentence of one of the engine's messages, which are written to follow a file's name.
pub(crate) fn sentence(cause: &str) -> String {
    let mut sentence = with_full_stop(cause);
    capitalise(&mut sentence, 0);
    sentence
}

pub(crate) fn mistake(error: &LessonError) -> String {
    at_line(error.line, &error.cause)
}

pub(crate) fn unreadable(error: &ReadError) -> String {
    at_line(error.line, &error.cause)
}

fn at_line(line: usize, cause: &str) -> String {
    if line == 0 { sentence(cause) } else { with_full_stop(&message!("Line {line:label}: {cause}", line, cause)) }
}

pub(crate) fn faulty_lesson(error: &LessonError) -> String {
    message!("This lesson has a mistake, so it cannot be run. {mistake}", mistake = mistake(error))
}

pub(crate) fn in_the_puzzle(mistake: &str) -> String {
    message!("The puzzle cannot be used. {mistake}", mistake)
}

pub(crate) fn in_the_log(mistake: &str) -> String {
    message!("What the program printed cannot be used. {mistake}", mistake)
}
