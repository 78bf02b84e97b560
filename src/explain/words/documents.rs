//! The words that documents and pictures add round an explanation.

use crate::explain::prose::with_commas;

/// Opens a question in text, where the questions have no numbers.
pub(crate) const QUESTION_IN_TEXT: &str = "Question: ";
/// Opens an answer in text.
pub(crate) const ANSWER_IN_TEXT: &str = "Answer: ";
/// Opens an answer in HTML, PDF and Markdown.
pub(crate) const ANSWER_IN_A_DOCUMENT: &str = "Answer.";

/// Opens a numbered question.
pub(crate) fn question_label(number: usize) -> String {
    format!("Question {number}.")
}

/// Heads the column of pages in an outline.
#[cfg(feature = "pdf")]
pub(crate) const PAGE: &str = "Page";

/// Follows a beat that says where to skip to.
#[cfg(feature = "pdf")]
pub(crate) fn page_of_a_beat(letter: crate::explain::signs::Letter, page: usize) -> String {
    format!("Line ({letter}) is on page {page}.")
}

/// Says how deep a branch of a tree lies, where it is too deep to be indented.
pub(crate) fn deep_branch(depth: usize, text: &str) -> String {
    format!("(depth {depth}) {text}")
}

/// Labels a tick on the axis of a chart. Large round numbers are shortened, so that their labels do not touch.
pub(crate) fn tick(number: usize) -> String {
    match number {
        1_000_000.. if number.is_multiple_of(1_000_000) => format!("{millions}M", millions = number / 1_000_000),
        1_000.. if number.is_multiple_of(1_000) => format!("{thousands}k", thousands = with_commas(number / 1_000)),
        _ => with_commas(number),
    }
}

/// Says on one line what a student's file earned.
pub(crate) fn marked_file(file: &str, diagnosis: &str, puzzle: Option<usize>, score: f64, text: &str) -> String {
    match puzzle {
        Some(puzzle) => format!("{file}: {diagnosis} (puzzle {puzzle}). Score {score}. {text}"),
        None => format!("{file}: {diagnosis}. Score {score}. {text}"),
    }
}

/// Warns of the characters that a PDF cannot draw. Only the first few are named.
#[cfg(feature = "pdf")]
pub(crate) fn no_font(missing: &[char]) -> String {
    const MOST_NAMED: usize = 8;
    let name = |&symbol: &char| format!("{symbol} (U+{:04X})", u32::from(symbol));
    let named = missing.iter().take(MOST_NAMED).map(name).collect::<Vec<_>>().join(", ");
    if missing.len() > MOST_NAMED {
        format!(
            "no font was found for {named} and others, so the PDF has empty boxes there; install one, or print to HTML"
        )
    } else {
        format!("no font was found for {named}, so the PDF has empty boxes there; install one, or print to HTML")
    }
}
