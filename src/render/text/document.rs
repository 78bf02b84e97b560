//! Writes a document as plain text, which looks as the terminal's does.

use super::blocks::{all_lines, lines};
use super::diagram;
use super::style::Style;
use crate::document::content::{Document, Panel, Section};
use crate::explain::words::sheets;
use crate::explain::{Block, Diagram};

const STYLE: Style = Style::PLAIN;
/// A printer starts a new page at this character.
const FORM_FEED: &str = "\u{c}";

pub(in crate::render) fn document(document: &Document) -> String {
    let title = |title: &str| lines(&Block::Title(title.to_owned()), STYLE);
    let mut paragraphs: Vec<_> = document.heading().map(title).into_iter().collect();
    for (at, section) in document.sections.iter().enumerate() {
        let is_under_a_title = at == 0 || matches!(document.sections[at - 1], Section::Key(_) | Section::Sheet(_));
        if matches!(section, Section::Turn) {
            paragraphs.push(vec![sheets::FINISH_FIRST.into()]);
        }
        if !is_under_a_title && !matches!(section, Section::Panel(_)) {
            paragraphs.push(vec![FORM_FEED.to_owned()]);
        }
        match section {
            Section::Chapter(heading) | Section::Key(heading) => paragraphs.push(title(heading)),
            Section::Sheet(heading) => paragraphs.extend([title(heading), vec![sheets::name_line()]]),
            Section::Panel(own) => paragraphs.extend(panel(own)),
            Section::GridPage(page) => {
                for one in &page.all {
                    paragraphs.extend([vec![one.caption.clone()], grid(&one.diagram)]);
                }
            }
            Section::Break | Section::Turn => {}
        }
    }
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.join(&String::new()).join("\n") + "\n"
}

fn grid(diagram: &Diagram) -> Vec<String> {
    diagram::lines(diagram, STYLE)
}

fn panel(panel: &Panel) -> Vec<Vec<String>> {
    let (before, after) = panel.around_diagram();
    vec![all_lines(before, STYLE), panel.diagram.as_ref().map(grid).unwrap_or_default(), all_lines(after, STYLE)]
}
