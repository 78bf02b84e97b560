//! What is wrong with a text that cannot be read as YAML, and where, in a teacher's words.

use crate::language::{complain, complaint};

pub(super) const MAX_DEPTH: usize = 32;
pub(super) const MAX_NODES: usize = 200_000;
/// This limits the bytes of all scalars together, once aliases are expanded.
pub(super) const MAX_TEXT: usize = 8 << 20;

/// A line and a column, each from 1.
pub(super) type LineAndColumn = (usize, usize);

pub(super) fn too_deep() -> String {
    complain!("too large: lists and maps may be nested {most} deep at most", most = MAX_DEPTH)
}

pub(super) fn too_large() -> String {
    complain!(
        "too large: a lesson may have {most} values and {mebibytes} MiB of text at most, once aliases are expanded",
        most = MAX_NODES,
        mebibytes = MAX_TEXT >> 20
    )
}

/// The slips that the parser notices only some lines later, or gives no place for.
pub(super) fn earlier_slip(text: &str, message: &str, line_of_error: usize) -> Option<(LineAndColumn, String)> {
    let mut lines = (1..).zip(text.lines());
    if message.contains("more than one document") {
        let is_content = |line: &str| !line.trim().is_empty() && !line.starts_with(['#', '%', '-']);
        let (line, _) = lines.skip_while(|(_, line)| !is_content(line)).find(|(_, line)| line.starts_with("---"))?;
        return Some(((line, 1), complain!("a second `---` starts another document; a file holds one lesson")));
    }
    let unbreakable = |(at, line): (usize, &str)| {
        let is_layout =
            |(before, _): &(&str, &str)| before.ends_with(':') || before.trim_start_matches([' ', '-']).is_empty();
        line.split_once('\u{a0}').filter(is_layout).map(|(before, _)| (at, before.chars().count() + 1))
    };
    if let Some(place) = lines.clone().take(line_of_error).find_map(unbreakable) {
        return Some((place, complain!("this is a no-break space, as web pages have; type a plain space instead")));
    }
    let (line, key) = lines.by_ref().take(line_of_error).find_map(|(at, line)| {
        let (key, value) = line.split_once(':')?;
        let is_key = !key.is_empty() && key.chars().all(|letter| letter.is_ascii_alphabetic());
        (is_key && value.starts_with(|next: char| !next.is_whitespace())).then_some((at, key))
    })?;
    Some(((line, key.len() + 1), complain!("`{key}:` needs a space after its colon", key)))
}

/// The parser's complaint in a teacher's words.
pub(super) fn advise(text: &str, message: &str, line_of_error: usize) -> String {
    let parsers_words = message.split(" at line ").next().unwrap_or_default();
    let line = text.lines().nth(line_of_error - 1).unwrap_or_default();
    let (key, value) = line.trim_start_matches([' ', '-']).split_once(": ").unwrap_or_default();
    let quote = complaint("put the text in quotes, or write `|` after the colon and the text on indented lines below");
    // The parser passes our own limits on within its message, and has two of its own.
    if message.contains(&too_large()) || parsers_words.contains("repetition limit") {
        too_large()
    } else if message.contains(&too_deep()) || parsers_words.contains("recursion limit") {
        too_deep()
    } else if parsers_words.contains("control characters") {
        complain!("the file has a control character, which YAML does not allow; delete it")
    } else if line.starts_with("```") {
        complain!("this is a Markdown fence; delete it, and the one at the end")
    } else if line.chars().take_while(|symbol| symbol.is_whitespace() || *symbol == '-').any(|symbol| symbol == '\t') {
        complain!("this line is indented with a tab; YAML takes only spaces")
    } else if message.contains("quoted scalar") {
        complain!("a quote is left open or has a bad `\\` in it; close it, or use single quotes")
    } else if let Some(sign) = value.trim_start().chars().next().filter(|sign| "*&!%@`>|-?".contains(*sign)) {
        complain!("YAML gives a leading `{sign}` a meaning of its own; {quote}", sign, quote)
    } else if parsers_words.contains("mapping values") && (value.contains(": ") || value.ends_with(':')) {
        complain!("YAML takes a second colon for the start of a map; {quote}", quote)
    } else if parsers_words.contains("mapping values") {
        complain!(
            "a key cannot start here; if the line above is a bare command, end it with a colon, and line the keys up"
        )
    } else if ["say", "ask", "answer", "title"].contains(&key.to_lowercase().as_str())
        && value.starts_with(['[', '{', '"', '\''])
    {
        complain!("YAML ends this text at its closing bracket or quote; {quote}", quote)
    } else {
        complain!(
            "this is not valid YAML ({cause}); check the indentation, the brackets and the quotes",
            cause = parsers_words
        )
    }
}
