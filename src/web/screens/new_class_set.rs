//! The screen on which a teacher orders a sheet for each child.

use maud::html;

use super::context::RequestContext;
use super::controls::{choice, refusal};
use super::lesson_text::{read_lesson, title};
use super::new_game::SIZES_ON_PAPER;
use super::screen::{Screen, ScreenHtml};
use super::shelf_list::{Row, ShelfList};
use crate::explain::words::{class_sets as words, page, page_errors, sheets};
use crate::grid::{Puzzle, Shape};
use crate::language::Message;
use crate::lesson::course::{COURSE, TRACKS};
use crate::lesson::{Lesson, class};
use crate::logic::generate::{Gentleness, PuzzleSpec};
use crate::web::address::Address;
use crate::web::protocol::{Action, StartPage};
use crate::web::saved::{ClassSet, Saved};
use crate::web::spelling;

/// This is several classes. Many more sheets of questions would make a document that a browser cannot print.
const MOST_SHEETS: usize = 120;
const USUAL_SHEETS: usize = 28;
/// A child of eight can finish this size in one lesson.
const SIZE_FOR_A_CLASS: usize = 6;

/// A lesson that finds no answer on so many puzzles in a row needs harder ones.
const MOST_UNFIT_IN_A_ROW: usize = 200;

const GENTLENESSES: [(&str, Gentleness); 3] =
    [("very-gentle", Gentleness::VeryGentle), ("gentle", Gentleness::Gentle), ("moderate", Gentleness::Moderate)];

/// The values of the two choices of a lesson that are always there.
const NO_LESSON: &str = "";
const TWO_QUESTIONS: &str = "questions";

pub(super) struct NewClassSetScreen {
    list: ShelfList,
    error: Option<String>,
}

/// A lesson of questions that a teacher can choose.
struct Offer {
    value: String,
    label: String,
    text: String,
}

/// Returns the teacher's own lessons, and then those of the course from its easiest track on.
fn offers(saved: &Saved, start_page: &StartPage) -> Vec<Offer> {
    let own = if let StartPage::Lesson(text) = start_page { Some(("own".to_owned(), text.clone())) } else { None };
    let drafts = saved.drafts.kept().map(|(number, text)| (format!("draft-{number}"), text.clone()));
    let mut built_in: Vec<_> = COURSE.iter().collect();
    built_in.sort_by_key(|lesson| TRACKS.iter().flat_map(|track| track.lessons).position(|&name| name == lesson.name));
    let built_in = built_in.into_iter().map(|lesson| (format!("lesson-{}", lesson.name), lesson.yaml()));
    let offer = |(value, text): (String, String)| {
        let (lesson, _) = read_lesson(&text).ok()?;
        let label =
            if class::is_about_its_puzzle(&lesson) { words::on_one_puzzle(&title(&lesson)) } else { title(&lesson) };
        lesson.steps.iter().any(|step| step.ask.is_some()).then_some(Offer { value, label, text })
    };
    own.into_iter().chain(drafts).chain(built_in).filter_map(offer).collect()
}

/// Reads names that stand one to a line or, if there is just one line, between commas.
fn pupils(text: &str) -> Vec<String> {
    let separators: &[char] = if text.trim().contains('\n') { &['\n'] } else { &[',', ';', '\t'] };
    let names = text.split(separators).map(|name| name.split_whitespace().collect::<Vec<_>>().join(" "));
    names.map(|name| name.trim_end_matches([',', ';']).to_owned()).filter(|name| !name.is_empty()).collect()
}

fn order(context: &RequestContext<'_>) -> Result<ClassSet, String> {
    let pupils = pupils(context.field("names"));
    let count = if pupils.is_empty() { context.field("count").trim().parse().unwrap_or(0) } else { pupils.len() };
    if !(1..=MOST_SHEETS).contains(&count) {
        return Err(words::how_many_allowed(MOST_SHEETS));
    }
    let shape = context.field("size").parse().ok().and_then(Shape::of).ok_or(page::NO_SUCH_SIZE)?;
    let text = match context.field("lesson") {
        NO_LESSON => None,
        TWO_QUESTIONS => Some(words::two_questions(shape.size)),
        value => {
            let offer = offers(context.saved, context.start_page).into_iter().find(|offer| offer.value == value);
            Some(offer.ok_or(words::LESSON_IS_GONE)?.text)
        }
    };
    let read = text.as_deref().map(read_lesson).transpose().map_err(|error| page_errors::faulty_lesson(&error))?;
    let lesson = read.map(|(lesson, _)| lesson);
    let puzzles = match &lesson {
        Some(lesson) if class::is_about_its_puzzle(lesson) => vec![lesson.puzzle.clone(); count],
        _ => new_puzzles(shape, count, lesson.as_ref(), context)?,
    };
    let typed = Some(context.field("title").trim()).filter(|typed| !typed.is_empty());
    let title = typed.map(str::to_owned).or(lesson.as_ref().map(title)).unwrap_or(sheets::BOOKLET.into());
    Ok(ClassSet { title, lesson: text, puzzles: puzzles.iter().map(spelling::spell_puzzle).collect(), pupils })
}

/// Makes puzzles that all differ, and on each of which the lesson's questions have their answers.
fn new_puzzles(
    shape: &'static Shape,
    count: usize,
    lesson: Option<&Lesson>,
    context: &RequestContext<'_>,
) -> Result<Vec<Puzzle>, String> {
    let chosen = GENTLENESSES.into_iter().find(|(name, _)| *name == context.field("gentleness"));
    let gentleness = chosen.map_or(Gentleness::Gentle, |(_, gentleness)| gentleness);
    let spec = PuzzleSpec::gentle(shape, gentleness, context.request.seed.into());
    let attempts = (0..).inspect(|&number| context.report_attempt(number)).map(|number| spec.attempt(number));
    let mut made = spec.distinct(attempts);
    let suits = |puzzle: &Puzzle| {
        lesson.is_none_or(|lesson| {
            class::on_puzzle(lesson, puzzle.clone()).is_ok_and(|set| class::has_every_answer(&set))
        })
    };
    let mut next = || made.by_ref().take(MOST_UNFIT_IN_A_ROW).find(suits).ok_or(words::LESSON_DOES_NOT_FIT.to_string());
    (0..count).map(|_| next()).collect()
}

impl NewClassSetScreen {
    pub(super) fn new(saved: &Saved) -> Self {
        Self { list: ShelfList::of(&saved.class_sets), error: None }
    }
}

impl Screen for NewClassSetScreen {
    fn address(&self) -> Address {
        Address::NewClassSet
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        self.error = None;
        match *action {
            Action::MakeClassSet => match order(context) {
                Ok(set) => {
                    let number = context.saved.class_sets.add(set, context.request.today);
                    context.go(Address::ClassSet(number));
                }
                Err(reason) => self.error = Some(reason),
            },
            Action::Resume(number) => context.go(Address::ClassSet(number)),
            _ => self.list.act(action, &mut context.saved.class_sets),
        }
    }

    fn draw(&self, saved: &Saved, start_page: &StartPage) -> ScreenHtml {
        let owned = |(value, label): (&str, Message)| (value.to_owned(), label.into());
        let sizes = SIZES_ON_PAPER.map(|size| (size.to_string(), page::size(size)));
        let gentlenesses = GENTLENESSES.iter().zip(words::GENTLENESSES).map(|((name, _), label)| owned((name, label)));
        let always = [(NO_LESSON, words::JUST_A_PUZZLE), (TWO_QUESTIONS, words::TWO_QUESTIONS)].map(owned);
        let lessons =
            always.into_iter().chain(offers(saved, start_page).into_iter().map(|offer| (offer.value, offer.label)));
        // A teacher's next set is most often for the same class.
        let last_names = saved.class_sets.nearest(None).map(|(_, set)| set.pupils.join("\n")).unwrap_or_default();
        let row = |number: u32, set: &ClassSet| Row {
            name: words::name(number, &set.title),
            details: vec![words::sheets(set.puzzles.len())],
            is_current: false,
        };
        let body = html! {
            main #class .sheet { div.cards {
                form.card data-action=(Action::MakeClassSet) novalidate {
                    h2 { (words::INVITATION) }
                    p.tip { (words::INTRODUCTION) }
                    label.choice { span { (words::TITLE) } input name="title" dir="auto" maxlength="80" placeholder=(sheets::BOOKLET); }
                    (choice(page::SIZE, "size", sizes, &SIZE_FOR_A_CLASS.to_string(), None))
                    (choice(words::HOW_GENTLE, "gentleness", gentlenesses, GENTLENESSES[1].0, None))
                    (choice(words::ON_EACH_SHEET, "lesson", lessons, NO_LESSON, None))
                    label.choice { span { (words::HOW_MANY) } input type="number" name="count" min="1" max=(MOST_SHEETS) value=(USUAL_SHEETS); }
                    label { span.tip { (words::NAMES) } textarea name="names" rows="3" dir="auto" spellcheck="false" { (last_names) } }
                    button.primary { (words::MAKE) }
                    (refusal(self.error.as_ref()))
                }
                @if saved.class_sets.all().next().is_some() {
                    section.card { h2 { (words::YOUR_SETS) } (self.list.draw(&saved.class_sets, row)) }
                }
            } }
        };
        ScreenHtml { title: words::HEADING.into(), menu: html! {}, body }
    }
}
