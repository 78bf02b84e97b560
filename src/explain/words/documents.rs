//! The words that documents and pictures add round an explanation.

use super::names::{with_decimals, with_thousands};
use crate::explain::prose::message;
use crate::language::Message;

/// Opens a question in text, where the questions have no numbers.
pub(crate) const QUESTION_IN_TEXT: Message = Message("Question: ");
/// Opens an answer in text.
pub(crate) const ANSWER_IN_TEXT: Message = Message("Answer: ");
/// Opens an answer in HTML, PDF and Markdown.
pub(crate) const ANSWER_IN_A_DOCUMENT: Message = Message("Answer.");

/// Opens a numbered question.
pub(crate) fn question_label(number: usize) -> String {
    message!("Question {number:label}.", number)
}

/// Heads the column of pages in an outline.
#[cfg(feature = "pdf")]
pub(crate) const PAGE: Message = Message("Page");

/// Follows a beat that says where to skip to.
#[cfg(feature = "pdf")]
pub(crate) fn page_of_a_beat(letter: crate::explain::signs::Letter, page: usize) -> String {
    message!("Line ({letter}) is on page {page:label}.", letter, page)
}

/// Says how deep a branch of a tree lies, where it is too deep to be indented.
pub(crate) fn deep_branch(depth: usize, text: &str) -> String {
    message!("(depth {depth}) {text}", depth, text)
}

/// Labels a tick on the axis of a chart. Large round numbers are shortened, so that their labels do not touch.
pub(crate) fn tick(number: usize) -> String {
    match number {
        1_000_000.. if number.is_multiple_of(1_000_000) => message!("{millions}M", millions = number / 1_000_000),
        1_000.. if number.is_multiple_of(1_000) => message!("{thousands}k", thousands = number / 1_000),
        _ => with_thousands(number),
    }
}

/// Says on one line what a student's file earned.
pub(crate) fn marked_file(file: &str, diagnosis: &str, puzzle: Option<usize>, score: f64, text: &str) -> String {
    let score = match score.to_string().split_once('.') {
        Some((_, decimals)) => with_decimals(score, decimals.len()),
        None => score.to_string(),
    };
    match puzzle {
        Some(puzzle) => message!(
            "{file}: {diagnosis} (puzzle {puzzle:label}). Score {score}. {text}",
            file,
            diagnosis,
            puzzle,
            score,
            text
        ),
        None => message!("{file}: {diagnosis}. Score {score}. {text}", file, diagnosis, score, text),
    }
}

/// Warns of the characters that a PDF cannot draw. Only the first few are named.
#[cfg(feature = "pdf")]
pub(crate) fn no_font(missing: &[char]) -> String {
    const MOST_NAMED: usize = 8;
    let name = |&symbol: &char| format!("{symbol} (U+{:04X})", u32::from(symbol));
    let named = missing.iter().take(MOST_NAMED).map(name).collect::<Vec<_>>().join(", ");
    let others = if missing.len() > MOST_NAMED { " and others" } else { "" };
    let is_han = |symbol: &char| matches!(symbol, '\u{4e00}'..='\u{9fff}');
    let font = if missing.iter().any(is_han) {
        "Noto Sans CJK (the package fonts-noto-cjk on Debian and Ubuntu)"
    } else {
        "one"
    };
    format!("no font was found for {named}{others}, so the PDF has empty boxes there; install {font}, or print to HTML")
}
