//! Turns most kinds of block into ordinary paragraphs, which HTML, PDF and Markdown then each set in their own way.

use crate::document::markup::{Body, Paragraph, StyledText, paragraphs};
use crate::document::plain_text::harmless;
use crate::explain::words::techniques::label;
use crate::explain::words::{documents, steps};
use crate::explain::{Block, Branch, DiffLine, Single};
use crate::language::punctuation::{FULL_STOPS, needs_a_space_after};
use crate::logic::Technique;

/// HTML and PDF indent no branch of a tree further than this.
pub(super) const DEEPEST_BRANCH: usize = 16;

/// What some paragraphs are for, which decides their size and ornament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ParagraphKind {
    Text,
    /// Detail that backs the main text, and is set smaller.
    Evidence,
    Question,
    Answer,
}

/// Returns the paragraphs of a block, or `None` for one that each format sets in its own way or not at all.
pub(super) fn of(block: &Block) -> Option<(ParagraphKind, Vec<Paragraph>)> {
    Some(match block {
        Block::Prose(text) | Block::Question { number: None, text } => (ParagraphKind::Text, paragraphs(text)),
        Block::Question { number: Some(number), text } => {
            (ParagraphKind::Question, labelled(&documents::question_label(*number), text))
        }
        Block::Answer(text) => (ParagraphKind::Answer, labelled(documents::ANSWER_IN_A_DOCUMENT.text(), text)),
        Block::Text(text) => (ParagraphKind::Text, vec![sentence(text)]),
        Block::Point { technique, text } => (ParagraphKind::Text, vec![paragraph(Body::Text(point(*technique, text)))]),
        Block::Diff(what, lines) => (ParagraphKind::Text, diff(what, lines)),
        Block::Line(text) | Block::Note(text) => (ParagraphKind::Evidence, vec![sentence(text)]),
        Block::Milestone(text) => (
            ParagraphKind::Text,
            vec![paragraph(Body::Heading(vec![StyledText::plain(text.trim_end_matches(FULL_STOPS))]))],
        ),
        Block::Caption(text) => (ParagraphKind::Evidence, vec![paragraph(Body::Text(vec![StyledText::strong(text)]))]),
        Block::Notation(text) => {
            let spans = vec![
                StyledText::plain(steps::NOTATION.text()),
                StyledText { is_code: true, ..StyledText::plain(text) },
            ];
            (ParagraphKind::Evidence, vec![paragraph(Body::Text(spans))])
        }
        Block::Items(items) => {
            let item = |item: &String| Paragraph { depth: 1, bullet: Some("-".to_owned()), ..sentence(item) };
            (ParagraphKind::Evidence, items.iter().map(item).collect())
        }
        Block::Table(table) | Block::Outline(table) => {
            let row = |row: &Vec<String>| row.iter().map(|cell| vec![StyledText::plain(cell)]).collect();
            let rows = [&table.header].into_iter().chain(&table.rows).map(row).collect();
            let footnote = table.footnote.as_deref().map(sentence);
            (ParagraphKind::Evidence, [paragraph(Body::Table(rows))].into_iter().chain(footnote).collect())
        }
        _ => return None,
    })
}

/// Returns a technique's title in bold, and what follows it.
pub(super) fn point(technique: Technique, text: &str) -> Vec<StyledText> {
    headed(&label(technique), text)
}

/// Returns the line of a single in a run.
pub(super) fn single(single: &Single) -> Vec<StyledText> {
    headed(&single.head, &single.rest)
}

fn headed(head: &str, rest: &str) -> Vec<StyledText> {
    let gap = if needs_a_space_after(head) { " " } else { "" };
    vec![StyledText::strong(head), StyledText::plain(&format!("{gap}{rest}"))]
}

/// Returns a tree in which the branches below `deepest` are not indented further, and give their depth instead.
pub(super) fn shallow(branches: &[Branch], deepest: usize) -> Vec<Branch> {
    let shallow = |&Branch { depth, ref text }: &Branch| Branch {
        depth: depth.min(deepest),
        text: if depth > deepest { documents::deep_branch(depth, text) } else { text.clone() },
    };
    branches.iter().map(shallow).collect()
}

fn paragraph(body: Body) -> Paragraph {
    Paragraph { depth: 0, bullet: None, is_quote: false, is_right_to_left: false, body }
}

fn sentence(text: &str) -> Paragraph {
    paragraph(Body::Text(vec![StyledText::plain(text)]))
}

/// Returns an author's paragraphs, opened by a label in bold.
fn labelled(label: &str, markdown: &str) -> Vec<Paragraph> {
    let mut all = paragraphs(markdown);
    let is_right_to_left = all.first().is_some_and(|first| first.is_right_to_left);
    // Unicode's direction marks keep the label's full stop with the label, and a name such as `r1c3` apart from it.
    let gap = match needs_a_space_after(label) {
        _ if is_right_to_left => "\u{200e}\u{200f} ",
        true => " ",
        false => "",
    };
    match all.first_mut() {
        Some(Paragraph { depth: 0, is_quote: false, body: Body::Text(spans), .. }) => {
            spans.splice(0..0, [StyledText::strong(label), StyledText::plain(gap)]);
        }
        _ => {
            let spans = vec![StyledText::strong(label), StyledText::plain(gap.trim_end())];
            all.insert(0, Paragraph { is_right_to_left, ..paragraph(Body::Text(spans)) });
        }
    }
    all
}

fn diff(what: &str, lines: &[DiffLine]) -> Vec<Paragraph> {
    let code = harmless(&lines.iter().map(DiffLine::to_string).collect::<Vec<_>>().join("\n"));
    vec![
        paragraph(Body::Text(vec![StyledText::strong(what), StyledText::plain(steps::DIFF_KEY.text())])),
        paragraph(Body::Code { language: None, text: code }),
    ]
}
