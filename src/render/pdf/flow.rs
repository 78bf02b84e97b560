//! Lists the things of a document that are laid out in turn, and the page breaks between them.

use crate::document::content::{Document, GridPage, Panel, Section};
use crate::explain::Block;
use crate::render::diagrams::legend::Legend;

pub(super) enum FlowItem<'a> {
    Title(&'a str),
    /// A title with a line for the reader's name.
    Sheet(&'a str),
    Chapter(&'a str),
    /// A panel, and how many questions share the stretch between the page breaks around it.
    Panel(&'a Panel, usize),
    #[cfg(feature = "cli")]
    TitleSlide(&'a str),
    #[cfg(feature = "cli")]
    Slide(&'a Panel),
    Legend(Legend),
    GridPage(&'a GridPage),
    /// The advice not to turn over yet.
    FinishFirst,
    Break,
}

pub(super) fn items(document: &Document) -> Vec<FlowItem<'_>> {
    let mut items: Vec<FlowItem<'_>> = document.heading().map(FlowItem::Title).into_iter().collect();
    for sections in document.sections_by_reader() {
        let mut legend = Legend::of(sections);
        let pages = sections.chunk_by(|_, next| matches!(next, Section::Panel(_)));
        let with_questions = pages.flat_map(|page| {
            let questions = page.iter().filter(|section| section.has_room()).count();
            page.iter().map(move |section| (section, questions))
        });
        for (at, (section, questions)) in with_questions.enumerate() {
            let is_under_a_title = matches!(items.last(), Some(FlowItem::Title(_) | FlowItem::Sheet(_)));
            match section {
                Section::Sheet(title) => items.extend([FlowItem::Break, FlowItem::Sheet(title)]),
                Section::Key(title) => items.extend([FlowItem::Break, FlowItem::Title(title)]),
                Section::Chapter(title) if is_under_a_title => items.push(FlowItem::Chapter(title)),
                Section::Chapter(title) => items.extend([FlowItem::Break, FlowItem::Chapter(title)]),
                Section::GridPage(page) if is_under_a_title => items.push(FlowItem::GridPage(page)),
                Section::GridPage(page) => items.extend([FlowItem::Break, FlowItem::GridPage(page)]),
                Section::Panel(panel) => items.push(FlowItem::Panel(panel, questions)),
                Section::Break => items.push(FlowItem::Break),
                Section::Turn => items.extend([FlowItem::FinishFirst, FlowItem::Break]),
            }
            if let Some(legend) = legend.take_if(|legend| legend.after == at) {
                items.push(FlowItem::Legend(legend));
            }
        }
    }
    items
}

/// Says whether the first of some items shares a page with the second, or `None` if that is up to its own last line.
///
/// A legend is never alone on a page. If it would open one it goes with the panel after it or, where there is none, with
/// the panel before. A question may end a page, but a key does not part it from its answer.
pub(super) fn keeps_with_next(items: &[FlowItem<'_>], opens_a_page: bool) -> Option<bool> {
    match items {
        [FlowItem::Legend(_), FlowItem::Panel(..), ..] => Some(opens_a_page),
        [FlowItem::Panel(..), FlowItem::Legend(_), later @ ..] => {
            Some(!matches!(later.first(), Some(FlowItem::Panel(..))))
        }
        [FlowItem::Panel(question, _), FlowItem::Panel(answer, _), ..]
            if matches!(question.blocks.last(), Some(Block::Question { .. })) =>
        {
            Some(question.diagram.is_none() && answer.answers.is_some() && answer.subject.is_none())
        }
        _ => None,
    }
}

/// Lists a title, the legend and the slides.
#[cfg(feature = "cli")]
pub(super) fn slides<'a>(document: &'a Document, slides: &'a [Panel]) -> Vec<FlowItem<'a>> {
    let legend = Legend::of(&document.sections).map(FlowItem::Legend);
    let later = legend.into_iter().chain(slides.iter().map(FlowItem::Slide)).flat_map(|item| [FlowItem::Break, item]);
    [FlowItem::TitleSlide(&document.title)].into_iter().chain(later).collect()
}
