//! Writes an author's Markdown as wrapped text.

use super::style::{Ink, Style};
use super::tables::table;
use crate::document::markup::{Body, StyledText, paragraphs};
use crate::render::line_breaks::is_wide;

/// Deeper lists are not indented further, so that there is room left for their text.
const DEEPEST: usize = 6;

/// Returns the lines of the text. The first of them opens with `label`, in the given ink.
pub(super) fn lines(markdown: &str, style: Style, label: &str, ink: Ink) -> Vec<String> {
    let mut lines = Vec::new();
    let mut label = style.paint(ink, label);
    let mut was_item = false;
    for paragraph in paragraphs(markdown) {
        let is_plain = paragraph.depth == 0 && matches!(paragraph.body, Body::Text(_));
        if !is_plain && !label.is_empty() {
            lines.push(std::mem::take(&mut label));
        }
        if !(lines.is_empty() || was_item && paragraph.bullet.is_some()) {
            lines.push(String::new());
        }
        was_item = paragraph.depth > 0;
        let quote = if paragraph.is_quote { "> " } else { "" };
        let indent = format!("{quote}{}", "   ".repeat(paragraph.depth.min(DEEPEST)));
        let opening = match &paragraph.bullet {
            Some(bullet) => format!("{}{bullet:>2} ", &indent[..indent.len() - 3]),
            None => format!("{indent}{}", std::mem::take(&mut label)),
        };
        match &paragraph.body {
            Body::Text(spans) => {
                lines.extend(style.wrap(inline(spans, style, Ink::Plain).trim_end(), &opening, &indent))
            }
            Body::Heading(spans) => {
                let opening = if style.has_colour { opening } else { opening + "# " };
                lines.extend(style.wrap(&inline(spans, style, Ink::Strong), &opening, &indent));
            }
            Body::Code { text: code, .. } => {
                lines.extend(code.lines().map(|line| format!("{indent}    {line}").trim_end().to_owned()))
            }
            Body::Table(rows) => {
                let rows = rows.iter().map(|row| row.iter().map(|cell| inline(cell, style, Ink::Plain)).collect());
                lines.extend(table(rows.collect(), style));
            }
            Body::Rule => lines.push(style.sign("─", "-").repeat(20)),
        }
    }
    lines
}

fn inline(spans: &[StyledText], style: Style, usual: Ink) -> String {
    let span = |span: &StyledText| {
        let ink = match span {
            StyledText { is_code: true, .. } => Ink::Code,
            StyledText { is_strong: true, .. } => Ink::Strong,
            StyledText { is_emphasised: true, .. } => Ink::Emphasis,
            _ => usual,
        };
        // Each word is painted by itself, so that no colour runs past the end of a wrapped line.
        let words: Vec<String> = span.text.split(' ').map(|word| paint_word(word, ink, style)).collect();
        let quote = if span.is_code && !style.has_colour { "`" } else { "" };
        let address = span.link.as_ref().filter(|link| **link != span.text).map(|link| format!(" ({link})"));
        format!("{quote}{}{quote}{}", words.join(" "), address.unwrap_or_default())
    };
    spans.iter().map(span).collect()
}

/// A line may end on either side of a wide character, so each of those is painted by itself.
fn paint_word(word: &str, ink: Ink, style: Style) -> String {
    let letters: Vec<char> = word.chars().collect();
    let parts = letters.chunk_by(|&one, &next| !is_wide(one) && !is_wide(next));
    parts.map(|part| style.paint(ink, &String::from_iter(part))).collect()
}
