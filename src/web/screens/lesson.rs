//! The screen on which a lesson is taken, or the rest of a game is explained.

use std::cmp::Reverse;

use maud::html;

use super::check_program;
use super::context::RequestContext;
use super::controls::{button, link, primary_link};
use super::lesson_text::{built_in_title, read_lesson, title};
use super::screen::{Screen, ScreenHtml};
use super::viewer::{LessonViewer, Onward};
use crate::document::stepping::Spot;
use crate::explain::words::recipes::recipe;
use crate::explain::words::{page as words, page_errors, tracks};
use crate::language::{Language, Message};
use crate::lesson::commands::Explain;
use crate::lesson::course::{self, TRACKS, Track};
use crate::lesson::{Lesson, LessonError, Step};
use crate::logic::Technique;
use crate::session::{Cursor, Game, SlideLayout};
use crate::web::address::{Address, LessonSource};
use crate::web::protocol::{Action, PrintKind, StartPage};
use crate::web::saved::Saved;

pub(super) struct LessonScreen {
    source: LessonSource,
    lesson: Lesson,
    viewer: LessonViewer,
    /// If it is about a game or a log, this leads back to that, with its label.
    way_back: Option<(Message, Address)>,
}

impl LessonScreen {
    pub(super) fn open(source: LessonSource, spot: Spot, context: &mut RequestContext<'_>) -> Result<Self, String> {
        let lesson = match (&source, context.start_page) {
            (LessonSource::BuiltIn(name), _) => course::named(name).ok_or(words::OTHER_PAGES_LINK)?.lesson(),
            (LessonSource::Text(text), _) | (LessonSource::Own, StartPage::Lesson(text)) => {
                read_lesson(text).map(|(lesson, _)| lesson)
            }
            (LessonSource::Own, _) => return Err(words::OTHER_PAGES_LINK.into()),
            (LessonSource::Game(record), _) => {
                let mut lesson = Game::resume(record.puzzle.clone(), &record.moves, &[]).lesson();
                lesson.title = Some(words::THE_REST.into());
                lesson.steps.push(Explain::default().into());
                // The player may since have undone moves, which a link to this position would bring back.
                let game = Address::Play(Some(record.clone()).filter(|_| !context.has_in_hand(&record.puzzle)));
                return Self::of_last_step(source, lesson, spot, (words::BACK_TO_GAME, game), context.saved);
            }
            (LessonSource::ProgramLog, _) => {
                let lesson = check_program::lesson(&context.saved.program_log)?;
                return Self::of_last_step(
                    source,
                    lesson,
                    spot,
                    (words::CHECK_ANOTHER, Address::CheckProgram),
                    context.saved,
                );
            }
        };
        Self::of_whole_lesson(source, lesson, |_| spot, context)
    }

    /// Opens a technique's lesson at the step that introduces it, which is the one before its recipe.
    pub(super) fn teaching(technique: Technique, context: &mut RequestContext<'_>) -> Result<Self, String> {
        let built_in = course::named(course::teaching(technique)).ok_or(words::OTHER_PAGES_LINK)?;
        let has_the_recipe = |step: &Step| step.say.as_ref().is_some_and(|prose| prose.contains(recipe(technique).0));
        // The steps are the same in every language, and the English has the recipe word for word.
        let english =
            Language::ENGLISH.during(|| built_in.lesson()).map_err(|error| page_errors::faulty_lesson(&error))?;
        let steps_before = english.steps.iter().position(has_the_recipe).unwrap_or(0);
        let introduction = |cursor: &Cursor| Spot::whole(cursor.first_slide_of(steps_before.max(1)));
        Self::of_whole_lesson(LessonSource::BuiltIn(built_in.name.to_owned()), built_in.lesson(), introduction, context)
    }

    fn of_whole_lesson(
        source: LessonSource,
        lesson: Result<Lesson, LessonError>,
        start: impl FnOnce(&Cursor) -> Spot,
        context: &mut RequestContext<'_>,
    ) -> Result<Self, String> {
        let lesson = lesson.map_err(|error| page_errors::faulty_lesson(&error))?;
        // Some of a lesson is worded as it runs, so its language is settled first.
        context.request.language.or_that_of(lesson.language).make_current();
        let cursor = Cursor::new(&lesson, SlideLayout::Page).map_err(|error| page_errors::faulty_lesson(&error))?;
        let spot = start(&cursor);
        let screen = Self { source, lesson, viewer: LessonViewer::new(cursor, spot, context.saved), way_back: None };
        screen.note_progress(context.saved);
        Ok(screen)
    }

    fn of_last_step(
        source: LessonSource,
        lesson: Lesson,
        spot: Spot,
        way_back: (Message, Address),
        saved: &Saved,
    ) -> Result<Self, String> {
        let cursor = Cursor::of_last_step(&lesson).map_err(|error| page_errors::mistake(&error))?;
        Ok(Self { source, lesson, viewer: LessonViewer::new(cursor, spot, saved), way_back: Some(way_back) })
    }

    /// Returns the lesson's YAML, unless it explains a game or a log.
    fn yaml(&self, start_page: &StartPage) -> Option<String> {
        match (&self.source, start_page) {
            (LessonSource::BuiltIn(name), _) => course::named(name).map(course::BuiltIn::yaml),
            (LessonSource::Text(text), _) | (LessonSource::Own, StartPage::Lesson(text)) => Some(text.clone()),
            _ => None,
        }
    }

    /// Saves how far the reader has got, which is kept only for the built-in lessons.
    fn note_progress(&self, saved: &mut Saved) {
        let LessonSource::BuiltIn(name) = &self.source else { return };
        saved.last_lesson = Some(name.clone());
        if self.viewer.cursor.is_at_end() {
            saved.finished.insert(name.clone());
            saved.reached.remove(name);
        } else {
            saved.reached.insert(name.clone(), self.viewer.cursor.spot().slide);
        }
    }

    /// Returns the ways that lead on from here.
    fn onward(&self, saved: &Saved) -> Onward {
        if let Some((label, address)) = &self.way_back {
            return Onward { links: html! { p { (link(label, address)) } }, ..Onward::default() };
        }
        if !self.viewer.cursor.is_at_end() {
            return Onward::default();
        }
        let in_track = |track: &'static Track| {
            let at = track.lessons.iter().position(|&name| self.source == LessonSource::BuiltIn(name.to_owned()))?;
            Some((track, at))
        };
        let mut places: Vec<(&Track, usize)> = TRACKS.iter().filter_map(in_track).collect();
        // The reader is most likely on the track of which they have finished the most so far, and skipped the least.
        places.sort_by_key(|&(track, at)| {
            let finished = track.lessons[..at].iter().filter(|&&name| saved.finished.contains(name)).count();
            (Reverse(finished), at - finished)
        });
        let start_of = |name: &str| Address::lesson(LessonSource::BuiltIn(name.to_owned()), 0);
        let way_on = match places.first().and_then(|&(track, at)| track.lessons.get(at + 1)) {
            Some(name) => primary_link(words::NEXT_LESSON, &start_of(name)),
            None => primary_link(words::ALL_LESSONS, &Address::Course),
        };
        let ended = places.first().filter(|&&(track, at)| at + 1 == track.lessons.len());
        let links = html! {
            div.onward {
                @if ended.is_some() { (link(words::PLAY_A_PUZZLE, &Address::NewGame)) }
                @for &(track, at) in &places {
                    @if let Some(name) = track.lessons.get(at + 1) { (link(tracks::next_in(track, built_in_title(name)), &start_of(name))) }
                }
            }
        };
        let ending = ended.map_or(words::THE_END.to_string(), |(track, _)| tracks::ended(track));
        Onward { links, ending: Some(ending), way_on: Some(way_on) }
    }
}

impl Screen for LessonScreen {
    fn language(&self) -> Option<Language> {
        self.lesson.language
    }

    fn address(&self) -> Address {
        Address::Lesson(self.source.clone(), self.viewer.cursor.spot())
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        match action {
            Action::CopyLink => context.copy_link(&self.address()),
            Action::Print(kind) => context.print(&self.lesson, *kind),
            Action::Draft => {
                if let Some(text) = self.yaml(context.start_page) {
                    context.start_draft(text);
                }
            }
            _ => self.viewer.act(action, context),
        }
        self.note_progress(context.saved);
    }

    fn catch_up(&mut self, context: &mut RequestContext<'_>) {
        self.viewer.catch_up(context.saved);
    }

    fn draw(&self, saved: &Saved, _: &StartPage) -> ScreenHtml {
        let menu = html! {
            @if self.source != LessonSource::ProgramLog { (button(words::COPY_LINK, Action::CopyLink)) }
            @if !matches!(self.source, LessonSource::Game(_)) { (button(words::PRINT_WALKTHROUGH, Action::Print(PrintKind::Walkthrough))) }
            @if self.way_back.is_none() {
                (button(words::PRINT_WORKSHEET, Action::Print(PrintKind::Worksheet)))
                (button(words::EDIT_A_COPY, Action::Draft))
            }
        };
        let body = html! { main #lesson { (self.viewer.draw(saved, self.onward(saved))) } };
        ScreenHtml { title: title(&self.lesson), menu, body }
    }
}
