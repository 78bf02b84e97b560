//! Somebody's text, made safe to show.

/// The text without anything that could steer a terminal or reorder what is around it.
pub(crate) fn harmless(text: &str) -> String {
    if is_plain_ascii(text) {
        return text.to_owned();
    }
    let tame = |symbol: char| match symbol {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if symbol.is_control() && symbol != '\n' => '\u{fffd}',
        _ => symbol,
    };
    text.chars().map(tame).collect()
}

/// Whether each byte is a symbol that takes one column. It never stops early, so it takes a few vector instructions.
pub(crate) fn is_plain_ascii(text: &str) -> bool {
    text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'))
}

pub(crate) fn one_line(text: &str) -> String {
    harmless(text).replace('\n', " ")
}
