//! The screen from which the sheets of one class set are printed, and its key.

use maud::html;

use super::context::RequestContext;
use super::controls::{button, link};
use super::lesson_text::read_lesson;
use super::screen::{Screen, ScreenHtml};
use crate::document::assembly::{AnswerPlacement, DocumentSettings, DocumentWithKey};
use crate::document::content::{Document, Panel, Section};
use crate::explain::words::{class_sets as words, page_errors, sheets};
use crate::explain::{Block, Diagram};
use crate::grid::Grid;
use crate::language::Language;
use crate::lesson::{Lesson, View, class};
use crate::render::html::board::board;
use crate::web::address::Address;
use crate::web::protocol::{Action, StartPage};
use crate::web::saved::{ClassSet, Saved};
use crate::web::spelling;

pub(super) struct ClassSetScreen {
    number: u32,
    set: ClassSet,
    /// Each sheet is a lesson, which has no steps if the sheet has just a puzzle.
    sheets: Vec<Lesson>,
}

impl ClassSetScreen {
    pub(super) fn open(number: u32, saved: &Saved) -> Result<Self, String> {
        let set = saved.class_sets.get(number).ok_or(words::NO_SUCH_SET)?.clone();
        let questions =
            set.lesson.as_deref().map(read_lesson).transpose().map_err(|error| page_errors::faulty_lesson(&error))?;
        let sheet = |spelling: &String| {
            let puzzle = spelling::read_puzzle(spelling).ok_or(words::NO_SUCH_SET)?;
            match &questions {
                Some((lesson, _)) => {
                    class::on_puzzle(lesson, puzzle).map_err(|error| page_errors::faulty_lesson(&error))
                }
                None => Ok(Lesson { view: View::Digits, ..Lesson::on(puzzle) }),
            }
        };
        let sheets = set.puzzles.iter().map(sheet).collect::<Result<_, String>>()?;
        Ok(Self { number, set, sheets })
    }

    fn documents(&self) -> Result<DocumentWithKey, String> {
        let settings = DocumentSettings {
            title: Some(&self.set.title),
            per_page: self.set.lesson.is_none().then_some(1),
            pupils: &self.set.pupils,
            answers: AnswerPlacement::Apart,
            ..DocumentSettings::default()
        };
        DocumentWithKey::of((1..).zip(&self.sheets), settings)
            .map_err(|error| page_errors::sentence(&error.to_string()))
    }

    /// Puts the rule on each sheet that has just a puzzle, as such a sheet has no other words.
    fn with_the_rule(&self, mut document: Document) -> Document {
        let Some(first) = self.sheets.first().filter(|_| self.set.lesson.is_none()) else { return document };
        let rule = Panel { blocks: vec![Block::Prose(words::rule(first.puzzle.shape.size))], ..Panel::default() };
        for section in std::mem::take(&mut document.sections) {
            let opens_a_sheet = matches!(section, Section::Sheet(_));
            document.sections.push(section);
            document.sections.extend(opens_a_sheet.then(|| Section::Panel(rule.clone())));
        }
        document
    }
}

impl Screen for ClassSetScreen {
    fn address(&self) -> Address {
        Address::ClassSet(self.number)
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        let language = self.sheets.first().and_then(|sheet| sheet.language).unwrap_or_else(Language::current);
        let printed = language.during(|| {
            let document = match action {
                Action::PrintSheets => self.with_the_rule(self.documents()?.document),
                Action::PrintKey => self.documents()?.key.unwrap_or_default(),
                _ => return Ok(()),
            };
            context.print_document(&document);
            Ok::<(), String>(())
        });
        if let Err(reason) = printed {
            context.tell(reason);
        }
    }

    fn draw(&self, _: &Saved, _: &StartPage) -> ScreenHtml {
        let ClassSet { title, lesson, puzzles, pupils } = &self.set;
        let are_all_alike = puzzles.len() > 1 && puzzles.iter().all(|puzzle| *puzzle == puzzles[0]);
        let body = html! {
            main #class-set .sheet {
                p { b { (words::ready(puzzles.len())) } " " (if are_all_alike { words::ALL_ALIKE } else { words::NUMBERED_ALIKE }) }
                div.row {
                    (button(words::PRINT_SHEETS, Action::PrintSheets).primary())
                    (button(words::PRINT_KEY, Action::PrintKey))
                    (link(words::MAKE_ANOTHER, &Address::NewClassSet))
                }
                p.tip { (words::HOW_TO_PRINT) " " @if lesson.is_some() { (words::SEVERAL_PAGES) } }
                div.previews {
                    @for (at, sheet) in self.sheets.iter().enumerate() {
                        figure {
                            figcaption dir="auto" { (sheets::with_pupil(sheets::puzzle(at + 1), pupils.get(at).map(String::as_str))) }
                            div.frame { (board(&Diagram::new(sheet.names(), &Grid::new(&sheet.puzzle), View::Digits), html! {})) }
                        }
                    }
                }
            }
        };
        ScreenHtml { title: words::name(self.number, title), menu: html! {}, body }
    }
}
