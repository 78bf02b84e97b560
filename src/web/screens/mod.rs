//! The page's screens.
//!
//! Each is a [`Screen`], which keeps its own state, takes actions and draws itself. While it takes an action it has a
//! [`RequestContext`], through which it reads fields, changes the saved work, shows a notice or goes to another screen.
//!
//! `course`, `new_game`, `your_games` and `techniques` are lists that lead to `lesson`, `game`, `copying` and `drill`.
//! Teachers have `new_class_set`, `class_set` and `editor`, and `check_program` leads to the replay of a log.
//!
//! The other files are parts that screens share. `viewer` steps through a lesson, `player` plays a puzzle,
//! `shelved_game` saves it, and `review` looks back over it. `board` is the grid that can be pointed at, with the words
//! beside it. `cage_pen` draws a killer's cages in a copy, `shelf_list` lists saved work, `layouts` is the choice of
//! boxes, `lesson_text` reads a lesson, and `controls` has the buttons and fields. `loading` stands in for a slow screen.

mod board;
mod cage_pen;
mod check_program;
mod class_set;
mod context;
pub(super) mod controls;
mod copying;
mod course;
mod drill;
mod editor;
mod game;
pub(super) mod layouts;
mod lesson;
mod lesson_text;
mod loading;
mod new_class_set;
mod new_game;
mod player;
mod review;
mod screen;
mod shelf_list;
mod shelved_game;
mod techniques;
mod viewer;
mod your_games;

pub(super) use context::{Notice, RequestContext, RequestDetails};
pub(super) use loading::LoadingScreen;
pub(super) use screen::{Screen, ScreenHtml};

use crate::web::address::{Address, LessonSource};

/// Tells whether opening it runs a lesson or a search, which a person must be able to stop.
pub(super) fn may_be_slow(address: &Address) -> bool {
    matches!(
        address,
        Address::Lesson(..)
            | Address::Teaching(_)
            | Address::Play(_)
            | Address::Drill(..)
            | Address::YourGames
            | Address::ClassSet(_)
    )
}

/// Opens a screen. If it cannot be opened, the list that leads there is shown with the reason.
pub(super) fn open(address: Address, context: &mut RequestContext<'_>) -> Box<dyn Screen> {
    fn or_list(
        opened: Result<impl Screen + 'static, String>,
        list: impl Screen + 'static,
        context: &mut RequestContext<'_>,
    ) -> Box<dyn Screen> {
        match opened {
            Ok(screen) => Box::new(screen),
            Err(reason) => {
                context.tell(reason);
                Box::new(list)
            }
        }
    }
    // The last screen may have been in its lesson's language.
    context.request.language.or_that_of(None).make_current();
    match address {
        Address::Course => Box::new(course::CourseScreen),
        Address::Lesson(source @ LessonSource::ProgramLog, spot) => or_list(
            lesson::LessonScreen::open(source, spot, context),
            check_program::CheckProgramScreen::default(),
            context,
        ),
        Address::Lesson(source, spot) => {
            or_list(lesson::LessonScreen::open(source, spot, context), course::CourseScreen, context)
        }
        Address::Teaching(technique) => {
            or_list(lesson::LessonScreen::teaching(technique, context), course::CourseScreen, context)
        }
        Address::NewGame => Box::new(new_game::NewGameScreen::default()),
        Address::YourGames => Box::new(your_games::YourGamesScreen::open(context)),
        Address::Play(record) => match shelved_game::ShelvedGame::open(record, context) {
            Some((shelved, game)) if shelved.is_copy => Box::new(copying::CopyingScreen::new(shelved, game)),
            Some((shelved, game)) => Box::new(game::GameScreen::new(shelved, game, context.saved)),
            None => Box::new(new_game::NewGameScreen::default()),
        },
        Address::NewClassSet => Box::new(new_class_set::NewClassSetScreen::new(context.saved)),
        Address::ClassSet(number) => {
            let list = new_class_set::NewClassSetScreen::new(context.saved);
            or_list(class_set::ClassSetScreen::open(number, context.saved), list, context)
        }
        Address::CheckProgram => Box::new(check_program::CheckProgramScreen::default()),
        Address::Techniques => Box::new(techniques::TechniquesScreen),
        Address::Drill(techniques, position_id) => {
            or_list(drill::DrillScreen::open(techniques, position_id, context), techniques::TechniquesScreen, context)
        }
        Address::Write(number) => Box::new(editor::EditorScreen::open(number, context)),
    }
}
