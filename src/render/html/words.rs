//! A panel's words as HTML.

use maud::{Markup, PreEscaped, html};

use super::figure::figure;
use crate::document::markup::{Body, Paragraph, StyledText};
use crate::explain::words::{html_labels, steps};
use crate::explain::{Beat, Block, Branch};
use crate::render::chart;
use crate::render::paragraphs::{self as shared, ParagraphKind};

/// Deeper lists are not nested further, and deeper beats not set in further.
const DEEPEST: usize = 8;

/// Singles whose lines have fewer bytes than this are set in columns.
const SHORT_LINE: usize = 40;

/// Sets what follows the letter of a beat.
pub(crate) type BeatLine<'a> = &'a dyn Fn(&Beat) -> Markup;

#[cfg(feature = "web")]
pub(crate) fn blocks(all: &[Block], line: BeatLine<'_>) -> Markup {
    html! {
        @for own in all {
            // A question has no number here, but is picked out like one that has.
            @if let Block::Question { .. } = own { div.question { (block(own, None, line)) } } @else { (block(own, None, line)) }
        }
    }
}

/// Sets a block. In a document that is stepped, its elements carry the number of their slide.
pub(in crate::render) fn block(own: &Block, slide: Option<usize>, line: BeatLine<'_>) -> Markup {
    let class = |kind: ParagraphKind| match kind {
        ParagraphKind::Text => "text",
        ParagraphKind::Evidence => "evidence",
        ParagraphKind::Question => "question",
        ParagraphKind::Answer => "answer",
    };
    html! {
        @match own {
            Block::Heading { number, command } => h3.step data-slide=[slide] {
                @if let Some(number) = number { span { (steps::heading(*number)) } " " }
                @if let Some(command) = command { code { (StyledText::plain(command).text) } }
            },
            Block::Beats(all) => ol.beats data-slide=[slide] { (beats(all, line)) },
            Block::Inside(all) => ol.beats data-slide=[slide] hidden { (beats(all, line)) },
            Block::Unseen(diagram) => template data-slide=[slide] { (figure(diagram)) },
            Block::Singles(singles) => ol.singles.short[singles.iter().all(|single| single.rest.len() < SHORT_LINE)] {
                @for (at, single) in singles.iter().enumerate() {
                    @let slide = slide.map(|first| first + at);
                    li {
                        @if let Some(letter) = single.letter { b.letter { (letter) } " " }
                        span { (inline(&shared::single(single))) } " "
                        // These are for stepping, which shows the singles one by one.
                        @if slide.is_some() { div hidden {
                            p data-slide=[slide] { (inline(&shared::point(single.technique, &single.point))) " " }
                            ol.beats data-slide=[slide] { (beats(&single.beats, line)) }
                            template data-slide=[slide] { (figure(&single.diagram)) }
                        } }
                    }
                }
            },
            Block::Tree(branches) => div.tree data-slide=[slide] {
                (tree(&shared::shallow(branches, shared::DEEPEST_BRANCH)))
            },
            Block::Chart(bars) => {
                div.chart data-slide=[slide] { (PreEscaped(chart::svg(bars, 1.0))) }
                @for backing in &bars.backing() { (block(backing, slide, line)) }
            },
            Block::Room => textarea.room rows="6" aria-label=(html_labels::YOUR_ANSWER) {},
            _ => @if let Some((kind, all)) = shared::of(own) {
                div class=(class(kind)) data-slide=[slide] dir=[all.first().map(direction)] { (paragraphs(&all, 0)) }
            },
        }
    }
}

fn beats(all: &[Beat], line: BeatLine<'_>) -> Markup {
    html! {
        @for beat in all {
            li style=[(beat.indent() > 0).then(|| format!("--indent:{}", beat.indent().min(DEEPEST)))] {
                @if let Some(letter) = beat.letter { b class={ "letter" @if let Some(case) = beat.case { " case-" (case as usize) } } { (letter) } " " }
                (line(beat))
            }
        }
    }
}

/// Sets paragraphs, all of which are inside `depth` lists.
fn paragraphs(all: &[Paragraph], depth: usize) -> Markup {
    let is_listed = |paragraph: &Paragraph| paragraph.depth.min(DEEPEST) > depth;
    let opens_item = |paragraph: &Paragraph| paragraph.bullet.is_some() && paragraph.depth.min(DEEPEST) == depth + 1;
    let number = |paragraph: &Paragraph| paragraph.bullet.as_ref()?.strip_suffix('.').map(str::to_owned);
    let is_same_list = |one: &Paragraph, next: &Paragraph| is_listed(one) && is_listed(next);
    html! {
        @for run in all.chunk_by(is_same_list) {
            @if is_listed(&run[0]) {
                @let entries: Vec<_> = run.chunk_by(|_, next| !opens_item(next)).collect();
                @for list in entries.chunk_by(|one, next| number(&one[0]).is_some() == number(&next[0]).is_some()) {
                    @let items = html! { @for item in list { li { (paragraphs(item, depth + 1)) } } };
                    @let way = direction(&list[0][0]);
                    @if let Some(start) = number(&list[0][0]) { ol start=(start) dir=(way) { (items) } } @else { ul dir=(way) { (items) } }
                }
            } @else if run[0].is_quote {
                blockquote dir=(direction(&run[0])) { (body(&run[0])) }
            } @else {
                (body(&run[0]))
            }
        }
    }
}

fn direction(paragraph: &Paragraph) -> &'static str {
    if paragraph.is_right_to_left { "rtl" } else { "ltr" }
}

fn body(paragraph: &Paragraph) -> Markup {
    let way = direction(paragraph);
    html! {
        @match &paragraph.body {
            Body::Text(spans) => p dir=(way) { (inline(spans)) },
            Body::Heading(spans) => h2 dir=(way) { (inline(spans)) },
            Body::Code { text: code, .. } => pre dir=(way) { code { (code) } },
            Body::Table(rows) => div.wide dir=(way) { table {
                @for (at, row) in rows.iter().enumerate() {
                    tr { @for cell in row { @if at == 0 { th { (inline(cell)) } } @else { td { (inline(cell)) } } " " } }
                }
            } },
            Body::Rule => hr;
        }
        "\n"
    }
}

pub(in crate::render) fn inline(spans: &[StyledText]) -> Markup {
    html! { @for span in spans { (styled(span)) } }
}

fn styled(span: &StyledText) -> Markup {
    let mut text = html! { @for (at, line) in span.text.split('\n').enumerate() { @if at > 0 { br; } (line) } };
    if span.is_code {
        text = html! { code dir="ltr" { (text) } };
    }
    if span.is_emphasised {
        text = html! { em { (text) } };
    }
    if span.is_strong {
        text = html! { strong { (text) } };
    }
    html! { @if let Some(address) = &span.link { a href=(address) { (text) } } @else { (text) } }
}

fn tree(branches: &[Branch]) -> Markup {
    let top = branches.first().map_or(0, |first| first.depth);
    html! {
        ul {
            @for family in branches.chunk_by(|_, next| next.depth > top) {
                li { span { (family[0].text) } "\n" @if family.len() > 1 { (tree(&family[1..])) } }
            }
        }
    }
}
