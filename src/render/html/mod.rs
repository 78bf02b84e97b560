//! A document as one self-contained HTML file.
//!
//! This file sets the sections and panels, `words` sets the blocks of a panel, and `figure` sets its diagram. The
//! notebook page uses `words` too, with `board` for a grid that can be pointed at.
//!
//! The file is whole without its script, `steps.js`, which only adds stepping, and a worksheet without `answers.js`,
//! which keeps what is typed into it. While the panels are written, `slides`
//! cuts them into slides and numbers their elements. It then gives the script a table of where each key leads.

#[cfg(feature = "web")]
pub(crate) mod board;
mod figure;
mod slides;
pub(crate) mod words;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::figure::{BeatPictures, figure, fits_beside, signs_explained, svg};
use self::slides::HtmlSlides;
use super::diagrams;
use super::diagrams::legend::Legend;
use super::options::Paper;
use crate::document::content::{CaptionedGrid, Document, GridPage, Panel, Section};
use crate::document::markup::{self, StyledText};
use crate::document::stepping::Slides;
use crate::explain::Block;
use crate::explain::words::{captions, sheets, signs};
use crate::language::Language;

pub(crate) const WORDS_STYLE: &str = include_str!("words.css");
pub(crate) const DARK_STYLE: &str = include_str!("dark.css");

/// Where a document is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    /// It is a file of its own, which may be printed on this paper.
    File(Paper),
    /// It is in an inline frame under a cell of a notebook, and opens ready to step.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    Embedded,
}

pub(crate) fn document(document: &Document, setting: Setting) -> String {
    let is_worksheet = document.sections.iter().any(|part| matches!(part, Section::Key(_) | Section::Sheet(_)));
    // A worksheet is to be written on, and stepping would run into its key.
    let is_stepped = !document.sections.iter().any(|part| part.has_room() || matches!(part, Section::Key(_)));
    let mut writer = HtmlWriter {
        pictures: match setting {
            _ if is_worksheet => BeatPictures::none(),
            Setting::File(_) => BeatPictures::for_a_file(),
            Setting::Embedded => BeatPictures::for_an_output(),
        },
        slides: is_stepped.then(HtmlSlides::default),
        pupils: document.pupils.iter(),
    };
    let markup = html! {
        (DOCTYPE)
        html lang=(Language::current().tag()) class=[(setting == Setting::Embedded).then_some("embedded")] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content="pencilmark";
                title { (document.title) }
                @if setting == Setting::Embedded { base target="_blank"; }
                style {
                    @if let Setting::File(paper) = setting { "@page { size: " (paper.name()) " }\n" }
                    (PreEscaped(WORDS_STYLE))
                    (PreEscaped(include_str!("document.css")))
                    @match setting {
                        Setting::File(_) => "@media screen and (prefers-color-scheme: dark) { :root {\n",
                        Setting::Embedded => "@media screen { :root.dark {\n",
                    }
                    (PreEscaped(DARK_STYLE)) "} }"
                }
            }
            body {
                @if let Some(heading) = document.heading() { (header(heading)) }
                main {
                    @for section in document.sections_by_reader() {
                        @match &section[0] {
                            Section::Sheet(_) => section.sheet { (writer.sections(section, Fold::Held)) },
                            Section::Key(_) => section.key { (writer.sections(section, Fold::Closed)) },
                            _ => (writer.sections(section, Fold::Held)),
                        }
                    }
                }
                @if let Some(slides) = writer.slides.filter(|slides| slides.count() > 1 || setting == Setting::Embedded) {
                    script #stepping type="application/json" { (PreEscaped(slides.to_json())) }
                }
                script { (PreEscaped(include_str!("steps.js"))) }
                @if is_worksheet { script { (PreEscaped(include_str!("answers.js"))) } }
            }
        }
        "\n"
    };
    markup.into_string()
}

/// How an answer is hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fold {
    /// It is hidden only on a screen, and only by the script.
    Held,
    /// It is hidden in print too, until it is opened.
    Closed,
}

fn header(title: &str) -> Markup {
    let way = if markup::runs_right_to_left(&[StyledText::plain(title)]) { "rtl" } else { "ltr" };
    html! { header dir=(way) { h1 { (title) } } }
}

/// What has to be kept track of while the panels of a document are written.
struct HtmlWriter<'a> {
    pictures: BeatPictures,
    /// A document that is not stepped has no slides.
    slides: Option<HtmlSlides>,
    /// These are the names on the sheets that are still to come.
    pupils: std::slice::Iter<'a, String>,
}

impl HtmlWriter<'_> {
    fn sections(&mut self, parts: &[Section], fold: Fold) -> Markup {
        let legend = Legend::of(parts);
        let mut done = 0;
        html! {
            @for run in parts.chunk_by(|one, next| one.answers().is_some() && one.answers() == next.answers()) {
                @match &run[0] {
                    Section::Chapter(heading) => h2.chapter { (heading) },
                    Section::Key(heading) => h2 { (heading) },
                    Section::Sheet(title) => {
                        (header(title))
                        p.name { label { (sheets::NAME) " " input dir="auto" value=[self.pupils.next()]; } " " label { (sheets::DATE) " " input; } }
                    },
                    Section::Panel(first) if first.answers.is_some() => (self.answered(first, &run[1..], fold)),
                    Section::Panel(own) => (self.panel(own, &own.blocks, own.lead())),
                    Section::GridPage(page) => (grid_page(page, fold)),
                    Section::Break => { hr.break; },
                    Section::Turn => div.turn { p { (sheets::FINISH_FIRST) } details { summary { (sheets::TURN_OVER) } } },
                }
                @let covered = { done += run.len(); done - run.len()..done };
                @if let Some(legend) = legend.as_ref().filter(|legend| covered.contains(&legend.after)) {
                    aside.legend {
                        h3 { (signs::LEGEND) }
                        (signs_explained(&legend.signs))
                    }
                }
            }
        }
    }

    /// Sets a question, and what answers it in a fold of its own.
    fn answered(&mut self, first: &Panel, rest: &[Section], fold: Fold) -> Markup {
        let asked =
            first.blocks.iter().position(|block| matches!(block, Block::Question { .. })).map_or(0, |at| at + 1);
        self.begin_panel(&first.blocks[..asked]);
        html! {
            div.asked.beside[first.subject.as_ref().is_some_and(fits_beside)] {
                section.panel.asks { div.words { (self.blocks(&first.blocks[..asked])) } }
                details.fold.held[fold == Fold::Held] open[fold == Fold::Held] {
                    summary { (sheets::ANSWER) }
                    (self.panel(first, &first.blocks[asked..], 0))
                    @for part in rest {
                        @if let Section::Panel(own) = part { (self.panel(own, &own.blocks, 0)) }
                    }
                }
                @if let Some(subject) = &first.subject { (figure(subject)) }
            }
        }
    }

    /// Sets a panel with these of its blocks, the first `lead` of which take the full width.
    fn panel(&mut self, own: &Panel, blocks: &[Block], lead: usize) -> Markup {
        let diagram = own.diagram.as_ref();
        self.begin_panel(blocks);
        html! {
            section.panel.beside[diagram.is_some_and(fits_beside)] {
                @if lead > 0 { div.lead { (self.blocks(&blocks[..lead])) } }
                div.words { (self.blocks(&blocks[lead..])) }
                @if let Some(diagram) = diagram { (figure(diagram)) }
                @if let Some(unseen) = &own.unseen { template { (figure(unseen)) } }
            }
            "\n"
        }
    }

    fn begin_panel(&mut self, blocks: &[Block]) {
        if let Some(slides) = &mut self.slides {
            slides.begin_panel(blocks);
        }
    }

    fn blocks(&mut self, blocks: &[Block]) -> Markup {
        html! {
            @for block in blocks {
                @let slide = self.slides.as_mut().map(|slides| slides.add(block));
                (words::block(block, slide, &|beat| self.pictures.line(beat)))
            }
        }
    }
}

fn grid_page(GridPage { columns, rows, all }: &GridPage, fold: Fold) -> Markup {
    html! {
        section.plates style={ "--columns:" (columns) ";--rows:" (rows) } {
            @for CaptionedGrid { caption, diagram } in all {
                @let grid = svg(&diagrams::unlabelled(diagram), 1.3, &captions::description(diagram));
                @match fold {
                    Fold::Held => figure { figcaption { (caption) } (grid) },
                    Fold::Closed => details { summary { (caption) } figure { (grid) } },
                }
            }
        }
    }
}
