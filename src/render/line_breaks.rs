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
    WordSeparator::Custom(if text.contains(is_wide) { words_with_wide_characters } else { words_between_spaces })
}

/// Tells whether a break at this byte would part a number from its word. A line that opened with `3.` would look like an
/// item of a list, `row` belongs with its number, and 第3行 is "row 3" in Chinese.
pub(super) fn parts_a_number(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let figures = after.bytes().take_while(u8::is_ascii_digit).count();
    // No house or digit has a longer number.
    let rest = (1..=2).contains(&figures).then(|| &after.as_bytes()[figures..]);
    match rest {
        Some([b'.'] | [b'.', b' ', ..]) => true,
        Some([b' ' | b',', ..]) if matches!(before.as_bytes(), [.., b'a'..=b'z', b' ']) => true,
        _ => before.trim_end_matches(|last: char| last.is_ascii_digit()).ends_with('第'),
    }
}

fn words_between_spaces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let after_a_space = line.match_indices(' ').map(|(at, _)| at + 1);
    let starts_a_word = |&at: &usize| line[at..].starts_with(|first| first != ' ') && !parts_a_number(line, at);
    cut_at(line, after_a_space.filter(starts_a_word))
}

fn cut_at(line: &str, starts: impl Iterator<Item = usize>) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let cuts = Vec::from_iter([0].into_iter().chain(starts).chain([line.len()]));
    Box::new(Vec::from_iter(cuts.windows(2).map(|ends| Word::from(&line[ends[0]..ends[1]]))).into_iter())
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
            && !parts_a_number(&plain, at)
            && (before.ends_with(|last| last == ' ' || is_wide(last)) || after.starts_with(is_wide))
    };
    cut_at(line, unicode_linebreak::linebreaks(&plain).map(|(at, _)| at).filter(is_allowed).map(|at| starts[at]))
}

#[cfg(test)]
#[path = "../../tests/unit/render/line_breaks.rs"]
mod tests;
