//! How sentences begin, end and follow each other, in any of our languages.

/// Gives a capital to the word that begins at `start`. The name of a cell keeps its small letter.
pub(crate) fn capitalise(text: &mut String, start: usize) {
    let mut letters = text[start..].chars();
    let initial = letters.next().filter(|_| !letters.next().is_some_and(|second| second.is_ascii_digit()));
    match initial {
        Some(initial) if initial.is_ascii() => text[start..=start].make_ascii_uppercase(),
        Some(initial) => text.replace_range(start..start + initial.len_utf8(), &initial.to_uppercase().to_string()),
        None => {}
    }
}

/// What ends a statement, in any of our languages.
pub(crate) const FULL_STOPS: [char; 2] = ['.', '。'];

#[cfg(feature = "web")]
pub(crate) fn ends_a_sentence(text: &str) -> bool {
    text.ends_with(FULL_STOPS) || text.ends_with(['?', '!', '？', '！'])
}

/// Tells whether a sentence that follows this text is set off by a space. Chinese punctuation has that space built in.
#[inline]
pub(crate) fn needs_a_space_after(text: &str) -> bool {
    text.as_bytes().last().is_some_and(|last| last.is_ascii() || !ends_in_wide_punctuation(text))
}

#[cold]
fn ends_in_wide_punctuation(text: &str) -> bool {
    text.ends_with(['。', '！', '？', '：', '；', '，', '）'])
}

/// Sets whole sentences one after another.
pub(crate) fn sentences(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for part in parts {
        if needs_a_space_after(&text) {
            text.push(' ');
        }
        text.push_str(part.as_ref());
    }
    text
}
