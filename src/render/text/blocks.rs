//! Writes each kind of block as lines of text.

use super::style::{Ink, Style, width};
use super::tables::{table, tree, with_bars};
use super::{diagram, markdown};
use crate::document::plain_text::harmless;
use crate::explain::words::{documents, steps, techniques};
use crate::explain::{Beat, Block, DiffLine, Single};
use crate::language::punctuation::sentences;
use crate::render::line_breaks::is_wide;

/// Deeper beats are not set in further, so that there is room left for their text.
const DEEPEST: usize = 8;

/// Tells whether `next` follows `last` without a blank line.
pub(super) fn is_tight(last: &Block, next: &Block) -> bool {
    matches!(
        (last, next),
        (Block::Heading { .. } | Block::Line(_), Block::Line(_))
            | (Block::Point { .. }, Block::Beats(_))
            | (Block::Caption(_) | Block::Milestone(_), _)
    )
}

/// Returns the lines of all the blocks, most of them with a blank line between.
pub(crate) fn all_lines<'a>(blocks: impl IntoIterator<Item = &'a Block>, style: Style) -> Vec<String> {
    let mut all = Vec::new();
    let mut last: Option<&Block> = None;
    for block in blocks {
        let own = lines(block, style);
        if own.is_empty() {
            continue;
        }
        if last.is_some_and(|last| !is_tight(last, block)) {
            all.push(String::new());
        }
        all.extend(own);
        last = Some(block);
    }
    all
}

pub(crate) fn lines(block: &Block, style: Style) -> Vec<String> {
    match block {
        Block::Title(text) => title(&harmless(text), style),
        Block::Heading { number, command } => {
            style.paint_lines(Ink::Heading, &heading(*number, command.as_deref(), style))
        }
        Block::Prose(text) => markdown::lines(text, style, "", Ink::Plain),
        Block::Question { number: None, text } => {
            markdown::lines(text, style, documents::QUESTION_IN_TEXT.text(), Ink::Question)
        }
        Block::Question { number: Some(number), text } => {
            markdown::lines(text, style, &format!("{} ", documents::question_label(*number)), Ink::Question)
        }
        Block::Answer(text) => markdown::lines(text, style, documents::ANSWER_IN_TEXT.text(), Ink::Question),
        Block::Text(text) | Block::Note(text) | Block::Caption(text) => style.wrap(text, "", ""),
        Block::Milestone(text) => style.paint_lines(Ink::Heading, &style.wrap(text, "", "")),
        Block::Point { technique, text } => {
            style.paint_lines(Ink::Strong, &style.wrap(&sentences([&techniques::label(*technique), text]), "", ""))
        }
        Block::Beats(beats) => beats.iter().flat_map(|one| beat(one, style)).collect(),
        Block::Singles(singles) => singles.iter().flat_map(|one| single(one, style)).collect(),
        Block::Line(text) => style.wrap(text, "", "    "),
        Block::Notation(text) => style.paint_lines(Ink::Faint, &style.wrap(text, steps::NOTATION.text(), "  ")),
        Block::Items(items) => items.iter().flat_map(|item| style.wrap(item, " - ", "   ")).collect(),
        Block::Table(own) | Block::Outline(own) => {
            let rows = [&own.header].into_iter().chain(&own.rows).cloned().collect();
            let mut lines = table(rows, style);
            if let Some(footnote) = &own.footnote {
                lines.extend(style.wrap(footnote, " ", "   "));
            }
            lines
        }
        Block::Chart(own) => all_lines(&[Block::Table(with_bars(own, style)), Block::Items(own.key.clone())], style),
        Block::Tree(branches) => tree(branches, style),
        Block::Diagram(diagram) => diagram::lines(diagram, style),
        Block::Confirmed(text) => style.paint_lines(Ink::Faint, &style.wrap(text, style.sign("✓ ", "ok "), "  ")),
        Block::Diff(what, lines) => diff(what, lines, style),
        Block::Room => vec!["_".repeat(style.width); 4].join("\n\n").lines().map(str::to_owned).collect(),
        Block::Break | Block::Inside(_) | Block::Unseen(_) => Vec::new(),
    }
}

fn title(title: &str, style: Style) -> Vec<String> {
    // A puzzle that stands in for a title stays in one piece.
    let lines = if title.contains(|symbol| symbol == ' ' || is_wide(symbol)) {
        style.wrap(title, "", "")
    } else {
        vec![title.to_owned()]
    };
    let rule = style.sign("═", "=").repeat(lines.iter().map(|line| width(line)).max().unwrap_or(0).min(style.width));
    lines.iter().map(|line| style.paint(Ink::Strong, line)).chain([rule]).collect()
}

fn heading(number: Option<usize>, command: Option<&str>, style: Style) -> Vec<String> {
    let dash = style.sign("─", "-");
    let parts: Vec<String> = number.map(steps::heading).into_iter().chain(command.map(str::to_owned)).collect();
    let mut lines = style.wrap(&parts.join(": "), &format!("{dash}{dash} "), "   ");
    if let [line] = lines.as_mut_slice() {
        let rule = dash.repeat(style.prose_width().saturating_sub(width(line) + 1));
        *line = format!("{line} {rule}").trim_end().to_owned();
    }
    lines
}

/// Writes a beat with its letter in the margin, and its text set in by its depth.
fn beat(beat: &Beat, style: Style) -> Vec<String> {
    let indent = "  ".repeat(beat.indent().min(DEEPEST));
    match beat.letter {
        Some(letter) => {
            let margin = style.paint(Ink::Heading, &format!("{:>2}", letter.to_string()));
            style.wrap(&beat.text, &format!("{margin}  {indent}"), &format!("    {indent}"))
        }
        None if beat.is_aside => style.wrap(&beat.text, &format!("    {indent}"), &format!("    {indent}")),
        None => style.wrap(&beat.text, &format!("  {indent}"), &format!("    {indent}")),
    }
}

fn single(single: &Single, style: Style) -> Vec<String> {
    let text = sentences([&single.head, &single.rest]);
    style.wrap(&text, &single.letter.map_or(" ".to_owned(), |letter| format!(" {letter}  ")), "    ")
}

fn diff(what: &str, lines: &[DiffLine], style: Style) -> Vec<String> {
    let header = style.wrap(&harmless(&format!("{what}{}", steps::DIFF_KEY)), "", "");
    let line = |line: &DiffLine| {
        let ink = match line {
            DiffLine::Expected(_) => Ink::Bad,
            DiffLine::Found(_) => Ink::Good,
            DiffLine::Same(_) | DiffLine::Gap => Ink::Plain,
        };
        style.paint(ink, harmless(&line.to_string()).trim_end())
    };
    header.into_iter().chain(lines.iter().map(line)).collect()
}
