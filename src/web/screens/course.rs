//! The first screen: the tracks and their lessons.

use maud::{Markup, html};

use super::controls::{languages, link};
use super::lesson_text::{built_in_title, read_lesson, title};
use super::screen::{Screen, ScreenHtml};
use crate::explain::words::{page as words, page_errors, shell, tracks};
use crate::lesson::course::{self, TRACKS};
use crate::render::html::board::board;
use crate::session::Cursor;
use crate::web::address::{Address, LessonSource};
use crate::web::protocol::StartPage;
use crate::web::saved::Saved;

/// Every track starts with this lesson, or comes to it at once.
const FIRST_LESSON: &str = "rules";

/// Its learners write solvers.
const PROGRAMMERS_TRACK: &str = "programmer";

/// The picture of this lesson gives a taste of what the lessons look like.
const SAMPLE: &str = "{view: digits, puzzle: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79, \
                      steps: [hint: hidden-single]}";

pub(super) struct CourseScreen;

fn sample() -> Option<Markup> {
    let (lesson, _) = read_lesson(SAMPLE).ok()?;
    let mut diagram = Cursor::of_last_step(&lesson).ok()?.scene().diagram;
    diagram.signs.drop_letters();
    Some(html! { div.frame { (board(&diagram, html! {})) } })
}

fn own_lesson(start_page: &StartPage) -> Option<(String, Address)> {
    match start_page {
        StartPage::BuiltIn(name) => {
            Some((built_in_title(name).to_owned(), Address::lesson(LessonSource::BuiltIn(name.clone()), 0)))
        }
        StartPage::Lesson(text) => {
            let (lesson, _) = read_lesson(text).ok()?;
            Some((title(&lesson), Address::lesson(LessonSource::Own, 0)))
        }
        StartPage::Course | StartPage::Puzzle(_) => None,
    }
}

impl Screen for CourseScreen {
    fn address(&self) -> Address {
        Address::Course
    }

    fn draw(&self, saved: &Saved, start_page: &StartPage) -> ScreenHtml {
        let unfinished = saved.last_lesson.as_deref().filter(|&name| saved.reached.contains_key(name));
        let (invitation, first) = match unfinished.filter(|name| course::named(name).is_some()) {
            Some(name) => (words::go_on_with(built_in_title(name)), name),
            None => (words::START_HERE.to_string(), FIRST_LESSON),
        };
        let body = html! {
            main #course .sheet {
                section.welcome {
                    div {
                        h2 { (words::WELCOME) }
                        p { (words::PROMISE) }
                        div.row {
                            a.button.primary href=(saved.where_left(first).link()) { (invitation) }
                            (link(words::STUCK, &Address::NewGame))
                            @if saved.games.kept().next().is_some() { (link(words::YOUR_GAMES, &Address::YourGames)) }
                            (link(words::SHEETS_FOR_A_CLASS, &Address::NewClassSet))
                        }
                        (languages())
                        @if let Some((title, address)) = own_lesson(start_page) {
                            p.own { (words::THIS_PAGES_LESSON) " " a href=(address.link()) dir="auto" { (title) } }
                        }
                    }
                    (sample().unwrap_or_default())
                }
                div.cards {
                    @for track in &TRACKS {
                        section.card {
                            h2 { (tracks::heading(track)) }
                            p.tip { (page_errors::sentence(track.audience.text())) }
                            @if track.name == PROGRAMMERS_TRACK { p { (link(words::CHECK_PROGRAM, &Address::CheckProgram)) } }
                            ol.lessons {
                                @for &name in track.lessons {
                                    li { a href=(saved.where_left(name).link()) {
                                        span { (built_in_title(name)) }
                                        @if saved.finished.contains(name) { " " small.done { (words::FINISHED) } }
                                        @else if saved.reached.contains_key(name) { " " small { (words::BEGUN) } }
                                    } }
                                }
                            }
                        }
                    }
                }
            }
        };
        ScreenHtml { title: shell::NAME.to_string(), menu: html! {}, body }
    }
}
