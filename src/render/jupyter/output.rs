//! What a cell puts out: HTML, and plain text for where that cannot be shown.
//!
//! Jupyter strips scripts, style sheets and inline SVG from a notebook that was made elsewhere, until its reader trusts
//! it. Colab shows each output in an inline frame of its own. So an output leans on nothing outside itself, its
//! pictures are images, and its layout is in `style` attributes. Its words take the notebook's font and colour.
//!
//! An output of several panels is wrapped in a custom element, which holds the whole HTML walkthrough, compressed.
//! Where scripts run, `stepper.js` shows that instead. Elsewhere each panel unfolds from the one before.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::document::content::{Document, Panel, Section};
use crate::explain::words::{captions, outputs as words, race, sheets, signs, steps};
use crate::explain::{Beat, Block, Diagram, Letter};
use crate::grid::Names;
use crate::language::Language;
use crate::language::punctuation::FULL_STOPS;
use crate::render::diagrams::legend::{Legend, LegendEntry};
use crate::render::diagrams::{self, DiagramSize};
use crate::render::html::{self, Setting};
use crate::render::picture::Picture;
use crate::render::svg::{CompactSvg, Svg};
use crate::render::{chart, paragraphs};

/// Panels that unfold are not compressed, so they stop once they take this many bytes. That is some fifteen of a 9x9.
const UNFOLDING_BYTES: usize = 100_000;

/// Each fold is nested in the last, and browsers nest elements only so far.
const MOST_FOLDS: usize = 40;

/// The plain text is cut after so many lines.
const MOST_LINES: usize = 120;

/// An image follows the `color-scheme` of the element that shows it. It is inverted as in `dark.css`.
const DARK_PICTURE: &str =
    "<style>@media(prefers-color-scheme:dark){svg{filter:invert(.92) hue-rotate(180deg)}}</style></svg>";

const ENCODED_IN_A_PICTURE: &AsciiSet = &CONTROLS.add(b'#').add(b'%').add(b'&');

pub(crate) struct Output {
    pub(crate) text: String,
    pub(crate) html: String,
}

impl Output {
    /// Shows all of a short document at once.
    pub(crate) fn whole(document: &Document, text: &str, names: Names) -> Self {
        Self::new(
            html! { (title(document)) @for part in parts(document) { (set_part(&part)) } (legend(document)) },
            text,
            names,
        )
    }

    /// Shows a document so that a reader can step through it, unless it has just one panel with nothing inside.
    pub(crate) fn stepped(document: &Document, text: &str, names: Names) -> Self {
        let parts = parts(document);
        let panels = parts.concat();
        let has_inside = |panel: &&Panel| panel.blocks.iter().any(|block| matches!(block, Block::Inside(_)));
        if panels.len() <= 1 && !panels.iter().any(has_inside) {
            return Self::whole(document, text, names);
        }
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        let packed = packed.write_all(html::document(document, Setting::Embedded).as_bytes()).and(packed.finish());
        let page = BASE64_STANDARD.encode(packed.expect("writing to memory cannot fail"));
        let markup = html! {
            pencilmark-stepper-v1 data-label=(words::STEPPER) data-page=(page) {
                (title(document))
                (unfolding(parts.iter().map(|part| set_part(part)), &mut Room::default()))
                (legend(document))
            }
            script { (PreEscaped(include_str!("stepper.js"))) }
        };
        Self::new(markup, text, names)
    }

    fn new(content: Markup, text: &str, names: Names) -> Self {
        // MathJax would take the words between two dollar signs for a formula.
        let markup = html! {
            div.pencilmark-output.mathjax_ignore.tex2jax_ignore lang=(Language::current().tag()) {
                style { (PreEscaped(include_str!("output.css"))) }
                (content)
            }
        };
        let mut lines: Vec<String> = text.lines().take(MOST_LINES).map(str::to_owned).collect();
        let left_out = text.lines().count() - lines.len();
        lines.extend((left_out > 0).then(|| words::more_lines(names, left_out)));
        Self { text: lines.join("\n"), html: markup.into_string() }
    }
}

/// How much more may unfold.
struct Room {
    bytes: usize,
    folds: usize,
}

impl Default for Room {
    fn default() -> Self {
        Self { bytes: UNFOLDING_BYTES, folds: MOST_FOLDS }
    }
}

fn title(document: &Document) -> Markup {
    html! { @if !document.title.is_empty() { p dir="auto" style="font-size:1.3em" { b { (document.title) } } } }
}

/// Folds away what the signs in a document's diagrams mean.
fn legend(document: &Document) -> Markup {
    let entry = |sign: &LegendEntry| {
        html! { div style="display:flex;align-items:center;column-gap:8px" { (image(&sign.sample(), 0.6, signs::SAMPLE.text())) (sign.meaning()) } }
    };
    html! {
        @if let Some(legend) = Legend::of(&document.sections) {
            details style="font-size:0.9em" {
                summary style="cursor:pointer" { (signs::LEGEND) }
                @for sign in &legend.signs { (entry(sign)) }
            }
        }
    }
}

/// Cuts a document into the parts that are shown at once: a panel, or a question with all that answers it.
fn parts(document: &Document) -> Vec<Vec<&Panel>> {
    let panels: Vec<&Panel> = document.sections.iter().filter_map(Section::panel).collect();
    panels.chunk_by(|one, next| one.answers.is_some() && one.answers == next.answers).map(<[_]>::to_vec).collect()
}

/// Sets the first item, and folds each of the others under the one before.
fn unfolding(mut items: impl ExactSizeIterator<Item = Markup>, room: &mut Room) -> Markup {
    let first = items.next().unwrap_or_default();
    room.bytes = room.bytes.saturating_sub(first.0.len());
    room.folds = room.folds.saturating_sub(1);
    html! {
        (first)
        @if items.len() > 0 {
            @if room.bytes == 0 || room.folds == 0 {
                p { i { (words::REST_NEEDS_TRUST) } }
            } @else {
                (fold(words::NEXT.text(), unfolding(items, room)))
            }
        }
    }
}

fn fold(label: &str, content: Markup) -> Markup {
    html! { details { summary style="cursor:pointer;margin-top:6px;margin-bottom:6px" { b { (label) } } (content) } }
}

fn set_part(part: &[&Panel]) -> Markup {
    let first = part[0];
    let Some(question) = first.blocks.iter().position(|block| matches!(block, Block::Question { .. })) else {
        return panel(&first.blocks, first.diagram.as_ref());
    };
    let (asked, answer) = first.blocks.split_at(question + 1);
    let blocks = [answer].into_iter().chain(part[1..].iter().map(|later| &later.blocks[..]));
    let answers: Vec<_> = blocks.zip(part).collect();
    let answers = answers.into_iter().map(|(blocks, own)| panel(blocks, own.diagram.as_ref()));
    html! { (panel(asked, first.subject.as_ref())) (fold(sheets::ANSWER.text(), unfolding(answers, &mut Room::default()))) }
}

/// Sets the words beside the picture, or under it where the notebook is narrow.
fn panel(blocks: &[Block], diagram: Option<&Diagram>) -> Markup {
    html! {
        div style="display:flex;flex-wrap:wrap;align-items:flex-start;column-gap:20px;row-gap:8px;margin-top:6px" {
            @if let Some(diagram) = diagram {
                div style="max-width:100%" {
                    @let scale = DiagramSize::of(diagram).pixels(diagram);
                    (image(&diagrams::picture(diagram), scale, &captions::description(diagram)))
                    @if let Some(caption) = diagrams::caption(diagram) {
                        // With no width of its own, a long caption wraps under the picture and does not widen it.
                        div style="width:0;min-width:100%;font-size:0.9em;text-align:center" { (caption) }
                    }
                }
            }
            div style="flex-grow:1;flex-basis:20em;min-width:0;max-width:52em" { @for own in blocks { (block(own)) } }
        }
        "\n"
    }
}

fn block(own: &Block) -> Markup {
    html! {
        @match own {
            Block::Beats(beats) => div style="margin-bottom:1em" {
                @for beat in beats { (lettered(beat.letter, beat.indent(), html! { (beat.text) })) }
            },
            Block::Singles(singles) => @for single in singles {
                (lettered(single.letter, 0, html::words::inline(&paragraphs::single(single))))
            },
            Block::Chart(bars) => {
                (image(&chart::picture(bars), 1.0, &race::description(bars)))
                @for backing in &bars.backing() { (block(backing)) }
            },
            // A heading would be listed among the notebook's own, in its table of contents.
            Block::Heading { number: Some(number), .. } => (heading(&steps::heading(*number))),
            Block::Milestone(text) => (heading(text.trim_end_matches(FULL_STOPS))),
            Block::Inside(_) | Block::Unseen(_) => {},
            // Jupyter sets a table's cells to the right, which suits numbers and not sentences.
            Block::Table(_) | Block::Outline(_) => (PreEscaped(
                as_in_a_document(own).0.replace("<td>", "<td style='text-align:left'>").replace("<th>", "<th style='text-align:left'>")
            )),
            _ => (as_in_a_document(own)),
        }
    }
}

fn as_in_a_document(own: &Block) -> Markup {
    html::words::block(own, None, &|beat: &Beat| html! { (beat.text) })
}

fn heading(text: &str) -> Markup {
    html! { p style="font-size:1.1em;margin-bottom:0.5em" { b { (text) } } }
}

fn lettered(letter: Option<Letter>, indent: usize, words: Markup) -> Markup {
    html! {
        div style="display:flex;margin-bottom:3px" {
            @if let Some(letter) = letter { b style={ "flex-shrink:0;width:" (2 + indent) "em" } { (letter) " " } }
            span { (words) }
        }
    }
}

fn image(picture: &Picture, scale: f32, description: &str) -> Markup {
    let svg = CompactSvg(Svg { picture, scale, description: "" }).to_string();
    let svg = svg.replace("</svg>", DARK_PICTURE).replace('"', "'");
    // An attribute may hold angle brackets as they are, and escaping them would make the picture a quarter longer.
    let address = PreEscaped(format!("data:image/svg+xml,{}", utf8_percent_encode(&svg, ENCODED_IN_A_PICTURE)));
    html! { img alt=(description) src=(address) style="max-width:100%;height:auto;margin:0"; }
}
