//! Writes paragraphs as Markdown. An author's text is written afresh from its parse and escaped, so that no viewer runs
//! or draws any of it.

use linkify::{LinkFinder, LinkKind};
use percent_encoding::{AsciiSet, utf8_percent_encode};

use crate::document::markup::{self, Body, Paragraph, StyledText};

/// No address may hold these as they are. Whatever is not ASCII is encoded too.
pub(in crate::render) const ENCODED_IN_AN_ADDRESS: &AsciiSet = &percent_encoding::CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'\\')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// This adds the characters that are special in a Markdown link.
const ENCODED_IN_A_LINK: &AsciiSet =
    &ENCODED_IN_AN_ADDRESS.add(b'[').add(b']').add(b'(').add(b')').add(b'\'').add(b'*');

/// GitHub shows a block in one of these as a diagram, a formula, a map or a model, and not as its text.
const DRAWN_LANGUAGES: [&str; 5] = ["mermaid", "math", "geojson", "topojson", "stl"];

pub(in crate::render) fn title(text: &str) -> String {
    let title = format!("# {}", with_addresses(text));
    if markup::runs_right_to_left(&[StyledText::plain(text)]) { right_to_left(&title) } else { title }
}

/// Markdown has no sign for direction, but viewers keep that of a `div`.
fn right_to_left(text: &str) -> String {
    format!("<div dir=\"rtl\">\n\n{text}\n\n</div>")
}

/// Writes paragraphs, with each stretch that runs from right to left marked so. A list is never split for that.
pub(in crate::render) fn directed(all: &[Paragraph]) -> String {
    let set =
        |run: &[Paragraph]| if run[0].is_right_to_left { right_to_left(&paragraphs(run)) } else { paragraphs(run) };
    let runs =
        all.chunk_by(|one, next| one.is_right_to_left == next.is_right_to_left || (one.depth > 0 && next.depth > 0));
    runs.map(set).collect::<Vec<_>>().join("\n\n")
}

fn paragraphs(all: &[Paragraph]) -> String {
    // These are the widths of the open items' bullets, by which their content is indented.
    let mut bullets = Vec::<usize>::new();
    let mut text = String::new();
    for (at, paragraph) in all.iter().enumerate() {
        let quote = if paragraph.is_quote { "> " } else { "" };
        if let Some(previous) = at.checked_sub(1).map(|at| &all[at]) {
            let is_tight = previous.bullet.is_some() && paragraph.bullet.is_some() && previous.depth == paragraph.depth;
            text.push_str(if is_tight { "\n" } else { "\n\n" });
        }
        bullets.truncate(paragraph.depth.saturating_sub(usize::from(paragraph.bullet.is_some())).min(8));
        let bullet = paragraph.bullet.as_ref().map_or(String::new(), |bullet| format!("{bullet} "));
        let indent = format!("{quote}{}", " ".repeat(bullets.iter().sum()));
        if paragraph.bullet.is_some() {
            bullets.push(bullet.len());
        }
        let rest = format!("\n{indent}{}", " ".repeat(bullet.len()));
        text.extend([indent, bullet, body(&paragraph.body).replace('\n', &rest)]);
    }
    text
}

fn body(body: &Body) -> String {
    match body {
        Body::Text(spans) => inline(spans),
        Body::Heading(spans) => format!("## {}", inline(spans)),
        Body::Code { language, text } => fenced(language.as_deref(), text),
        Body::Table(rows) => {
            let cell = |spans: &Vec<StyledText>| inline(spans).replace('|', r"\|");
            let row =
                |row: &Vec<Vec<StyledText>>| format!("| {} |", row.iter().map(cell).collect::<Vec<_>>().join(" | "));
            let mut lines: Vec<String> = rows.iter().map(row).collect();
            lines.insert(lines.len().min(1), "|---".repeat(rows.first().map_or(0, Vec::len)) + "|");
            lines.join("\n")
        }
        Body::Rule => "***".to_owned(),
    }
}

fn inline(spans: &[StyledText]) -> String {
    let mut text = String::new();
    for (at, span) in spans.iter().enumerate() {
        let (whole, core) = (span.text.as_str(), span.text.trim());
        let (before, after) = (&whole[..whole.len() - whole.trim_start().len()], &whole[whole.trim_end().len()..]);
        if core.is_empty() {
            text.push_str(whole);
            continue;
        }
        let mut word = match (span.is_code, &span.link) {
            (true, _) => code(&core.replace('\n', " ")),
            (false, Some(_)) => escaped(core),
            (false, None) => with_addresses(core),
        };
        if let Some(address) = &span.link {
            word = link(&word, address);
        }
        // Asterisks are sure to count only at the edge of a word.
        let next = after.chars().chain(spans.get(at + 1).into_iter().flat_map(|next| next.text.chars())).next();
        text.push_str(before);
        let is_apart = text.chars().last().is_none_or(|last| last.is_whitespace() || last == '(')
            && next.is_none_or(|next| next.is_whitespace() || ".,;:?)".contains(next));
        for (is_set, stars, tag) in [(span.is_emphasised, "*", "em"), (span.is_strong, "**", "strong")] {
            if is_set {
                word = if is_apart { format!("{stars}{word}{stars}") } else { format!("<{tag}>{word}</{tag}>") };
            }
        }
        append(&mut text, &word);
        text.push_str(after);
    }
    without_list_marker(&text.trim().replace('\n', "<br>"))
}

/// Escapes whatever at the start of a line would open a list or a quotation.
fn without_list_marker(line: &str) -> String {
    let rest = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number = &line[..line.len() - rest.len()];
    let is_marker = if number.is_empty() { rest.starts_with(['-', '+', '>']) } else { rest.starts_with(['.', ')']) };
    if is_marker { format!("{number}\\{rest}") } else { line.to_owned() }
}

/// Escapes text, and writes each bare address in it as a link. Viewers would make a link of it anyway, and would take
/// an escape for part of it.
fn with_addresses(text: &str) -> String {
    let mut out = String::new();
    for piece in LinkFinder::new().url_must_have_scheme(false).spans(text) {
        let written = piece.as_str();
        let starts_with = |start: &str| written.to_lowercase().starts_with(start);
        let has_scheme = starts_with("http://") || starts_with("https://");
        let piece = match piece.kind() {
            // In angle brackets nothing needs an escape, but a dollar sign cannot have one.
            Some(LinkKind::Url) if has_scheme && !written.contains('$') => format!("<{written}>"),
            Some(LinkKind::Url) if has_scheme => link(&escaped(written), written),
            // This is the scheme that GitHub adds.
            Some(LinkKind::Url) if starts_with("www.") => link(&escaped(written), &format!("http://{written}")),
            Some(LinkKind::Email) => link(&escaped(written), &format!("mailto:{written}")),
            _ => escaped(written),
        };
        append(&mut out, &piece);
    }
    out
}

/// Writes a link, whose label is Markdown already.
fn link(label: &str, address: &str) -> String {
    let address = utf8_percent_encode(address, ENCODED_IN_A_LINK).to_string();
    format!("[{label}]({})", address.replace('$', r"\$"))
}

/// Adds Markdown to Markdown. A link straight after `!` would become a picture.
fn append(text: &mut String, more: &str) {
    if more.starts_with('[') && text.ends_with('!') {
        text.insert(text.len() - 1, '\\');
    }
    text.push_str(more);
}

/// Escapes no more than it must, so that the file reads well as it stands: `r1c3<>4` stays.
pub(super) fn escaped(text: &str) -> String {
    let mut out = String::new();
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match (symbol, symbols.peek()) {
            ('<', Some('>' | ' ')) | ('&', Some(' ')) => out.push(symbol),
            ('<', _) => out.push_str("&lt;"),
            ('&', _) => out.push_str("&amp;"),
            // Jupyter looks for `$`, `\(` and `\begin` again once the escapes are gone, but never across a tag.
            ('\\' | '$', _) => out.push_str(&format!(r"<span>\{symbol}</span>")),
            ('*' | '_' | '`' | '[' | ']' | '~' | '#', _) => out.extend(['\\', symbol]),
            _ => out.push(symbol),
        }
    }
    out
}

/// Returns more backticks than the text has in a row.
fn fence(text: &str, least: usize) -> String {
    "`".repeat(text.split(|symbol| symbol != '`').map(|run| run.len() + 1).fold(least, usize::max))
}

pub(super) fn code(text: &str) -> String {
    let (fence, pad) = (fence(text, 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{pad}{text}{pad}{fence}")
}

/// Writes a block of code. A language that viewers would draw, or that is no plain name, gives way to `text`.
pub(super) fn fenced(language: Option<&str>, text: &str) -> String {
    let is_name = |name: &&str| name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "+-#._".contains(symbol));
    let is_drawn = |name: &str| DRAWN_LANGUAGES.iter().any(|drawn| name.eq_ignore_ascii_case(drawn));
    let language = language.filter(is_name).filter(|name| !is_drawn(name)).unwrap_or("text");
    format!("{0}{language}\n{text}\n{0}", fence(text, 3))
}

#[cfg(test)]
#[path = "../../../tests/unit/render/markdown/prose.rs"]
mod tests;
