//! The screen that starts a game, on a new puzzle or on the player's own.

use maud::html;

use super::context::RequestContext;
use super::controls::{button, choice, file_picker, link, refusal, text_area};
use super::layouts::{self, layout};
use super::screen::{Screen, ScreenHtml};
use crate::engine::count;
use crate::explain::words::{levels, orders, page as words, page_errors, techniques};
use crate::grid::{Numbering, Puzzle, Shape};
use crate::lesson;
use crate::logic::generate::{Gentleness, PuzzleSpec};
use crate::logic::rate::{LEVELS, level_named};
use crate::logic::{USUAL, limits};
use crate::read::{self, Reading};
use crate::web::address::Address;
use crate::web::protocol::{Action, StartPage};
use crate::web::saved::Saved;
use crate::web::spelling::GameRecord;

pub(super) const USUAL_SIZE: usize = 9;
/// A newspaper or a school prints these sizes.
pub(super) const SIZES_ON_PAPER: [usize; 3] = [4, 6, 9];

#[derive(Default)]
pub(super) struct NewGameScreen {
    /// Why no puzzle was made, and why none was read.
    generate_error: Option<String>,
    read_error: Option<String>,
}

/// Returns the options of a choice of size.
pub(super) fn sizes() -> impl Iterator<Item = (String, String)> {
    Shape::SIZES.into_iter().map(|size| (size.to_string(), words::size(size)))
}

fn empty_grid(size: usize, context: &RequestContext<'_>) -> Result<Puzzle, String> {
    layout(context)?.on(Shape::of(size).ok_or(words::NO_SUCH_SIZE)?).map(Puzzle::empty)
}

/// Returns a puzzle as the form asks, and its level unless that is left to a technique.
fn generate(context: &RequestContext<'_>) -> Result<(Puzzle, Option<String>), String> {
    let size = layout(context)?.size().or(context.field("size").parse().ok()).ok_or(words::NO_SUCH_SIZE)?;
    let (shape, seed) = (empty_grid(size, context)?.shape, context.request.seed.into());
    let technique = lesson::words::technique(context.field("technique")).ok();
    // A technique sets the level by itself.
    let level = Some(context.field("level")).filter(|_| technique.is_none());
    let asks_for_cages = !context.field("killer").is_empty();
    // A gentle puzzle is one with many givens, which a killer does without.
    let level = level.map(|level| if asks_for_cages && level == levels::GENTLE { LEVELS[0].0 } else { level });
    let spec = match level {
        Some(levels::GENTLE) => PuzzleSpec::gentle(shape, Gentleness::Gentle, seed),
        _ => {
            PuzzleSpec { asks_for_cages, technique, level: level.and_then(level_named), ..PuzzleSpec::any(shape, seed) }
        }
    };
    limits::check_spec(&spec).map_err(|obstacle| orders::refusal(obstacle, shape))?;
    let made = (0..spec.patience()).find_map(|number| {
        context.report_attempt(number);
        spec.attempt(number)
    });
    Ok((made.ok_or_else(|| orders::gave_up(&spec, 0, 1))?, level.map(str::to_owned)))
}

/// Reads a puzzle on the layout that the form gives.
pub(super) fn read_puzzle(text: &str, context: &RequestContext<'_>) -> Result<Puzzle, String> {
    let layout = layout(context).map_err(|cause| page_errors::sentence(&cause))?;
    let puzzle = read::one(text, Reading::puzzle(Numbering::One, layout));
    // A puzzle that fails on the usual boxes may have been made for tall ones.
    let may_be_tall = match &puzzle {
        Ok(puzzle) => Some(puzzle),
        Err(error) => error.clashing.as_deref(),
    };
    match may_be_tall.filter(|_| layout.size().is_none()).and_then(count::only_on_tall_boxes) {
        Some(tall) => Err(words::try_tall_boxes(tall)),
        None => puzzle.map_err(|error| page_errors::unreadable(&error)),
    }
}

impl Screen for NewGameScreen {
    fn address(&self) -> Address {
        Address::NewGame
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        *self = Self::default();
        match *action {
            Action::Generate => match generate(context) {
                Ok((puzzle, level)) => context.start_game(&GameRecord::fresh(puzzle)).level = level,
                Err(reason) => self.generate_error = Some(page_errors::sentence(&reason)),
            },
            Action::ReadPuzzle => match context.file_or_field("puzzle").and_then(|text| read_puzzle(&text, context)) {
                Ok(puzzle) => _ = context.start_game(&GameRecord::fresh(puzzle)),
                Err(reason) => self.read_error = Some(reason),
            },
            Action::EmptyGrid(size) => match empty_grid(size, context) {
                Ok(puzzle) => context.start_game(&GameRecord::fresh(puzzle)).corrects = None,
                Err(reason) => self.read_error = Some(page_errors::sentence(&reason)),
            },
            _ => {}
        }
    }

    fn draw(&self, saved: &Saved, _: &StartPage) -> ScreenHtml {
        let last = saved.games.nearest(None);
        let last_puzzle = last.and_then(|(_, game)| game.read()).map(|(record, _)| record.puzzle);
        let last_size = last_puzzle.as_ref().map_or(USUAL_SIZE, |puzzle| puzzle.shape.size);
        let was_killer = last_puzzle.is_some_and(|puzzle| !puzzle.cages.is_empty());
        let last_level = last.and_then(|(number, _)| saved.games.label(number).summary.level);
        let names = [levels::GENTLE].into_iter().chain(LEVELS.map(|(name, _)| name));
        let levels = names.map(|name| (name.to_owned(), levels::label(name).into()));
        let named =
            USUAL.iter().map(|&technique| (technique.name().to_owned(), techniques::title(technique).to_owned()));
        let techniques = [(String::new(), words::ANY.to_string())].into_iter().chain(named);
        let body = html! {
            main #games .sheet {
                p { @if last.is_some() { (link(words::YOUR_GAMES, &Address::YourGames)) } }
                div.cards {
                    form.card data-action=(Action::Generate) {
                        h2 { (words::MAKE_ONE) }
                        (choice(words::SIZE, "size", sizes(), &last_size.to_string(), None))
                        (choice(words::LEVEL, "level", levels, last_level.as_deref().unwrap_or(levels::GENTLE), None))
                        (choice(words::NEEDS, "technique", techniques, "", None))
                        label.tick { input type="checkbox" name="killer" checked[was_killer]; (words::WITH_CAGES) }
                        (layouts::fields())
                        button.primary { (words::GENERATE) }
                        (refusal(self.generate_error.as_ref()))
                    }
                    form.card data-action=(Action::ReadPuzzle) {
                        h2 { (words::BRING_ONE) }
                        (text_area(words::PASTE, "puzzle", 6, ""))
                        (layouts::fields())
                        div.row { button.primary { (words::PLAY_IT) } (file_picker(words::OPEN_FILE, Action::ReadPuzzle)) }
                        p.tip { (words::COPY_FROM_PAPER) }
                        div.row { @for size in SIZES_ON_PAPER { (button(words::size(size), Action::EmptyGrid(size))) } }
                        (refusal(self.read_error.as_ref()))
                    }
                }
            }
        };
        ScreenHtml { title: words::NEW_GAME.into(), menu: html! {}, body }
    }
}
