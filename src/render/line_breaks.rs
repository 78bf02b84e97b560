//! Where a line of text may end, in a terminal or under a picture.

use anstream::adapter::strip_str;
use textwrap::WordSeparator;
use textwrap::core::{Word, display_width};

/// The colour code that ends a painted piece of text.
const RESET: &str = "\x1b[0m";

/// Tells whether a character takes two columns, as Chinese ones do.
pub(super) fn is_wide(symbol: char) -> bool {
    !symbol.is_ascii() && display_width(symbol.encode_utf8(&mut [0; 4])) > 1
}

/// Returns what cuts this text into words. That is done at spaces, so that `x-wing` and `r1c3<>4` stay whole. Chinese
/// has no spaces, so it is also cut beside its characters.
pub(super) fn separator_for(text: &str) -> WordSeparator {
    if text.contains(is_wide) { WordSeparator::Custom(words_with_wide_characters) } else { WordSeparator::AsciiSpace }
}

/// Tells whether a break after this text would fall inside a Chinese name such as 第3行, which is "row 3".
pub(super) fn parts_an_ordinal(before: &str) -> bool {
    before.trim_end_matches(|last: char| last.is_ascii_digit()).ends_with('第')
}

/// Unicode's rules keep a comma or a bracket with its word. They are asked about the text without its colour codes.
fn words_with_wide_characters(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    // For each byte of the plain text, `starts` has where a word that began there would begin in the line.
    let (mut plain, mut starts, mut end) = (String::new(), Vec::new(), 0);
    for piece in strip_str(line) {
        let start = piece.as_ptr().addr() - line.as_ptr().addr();
        starts.push(if line[end..start].starts_with(RESET) { end + RESET.len() } else { end });
        end = start + piece.len();
        starts.extend(start + 1..end);
        plain.push_str(piece);
    }
    let is_allowed = |&at: &usize| {
        let (before, after) = plain.split_at(at);
        !after.is_empty()
            && !parts_an_ordinal(before)
            && (before.ends_with(|last| last == ' ' || is_wide(last)) || after.starts_with(is_wide))
    };
    let inner = unicode_linebreak::linebreaks(&plain).map(|(at, _)| at).filter(is_allowed).map(|at| starts[at]);
    let cuts = Vec::from_iter([0].into_iter().chain(inner).chain([line.len()]));
    Box::new(Vec::from_iter(cuts.windows(2).map(|ends| Word::from(&line[ends[0]..ends[1]]))).into_iter())
}

#[cfg(test)]
#[path = "../../tests/unit/render/line_breaks.rs"]
mod tests;
