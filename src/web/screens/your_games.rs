//! The list of a player's games, and the way to keep all their work in a file.

use maud::html;

use super::context::RequestContext;
use super::controls::{button, file_picker, primary_link};
use super::new_game::USUAL_SIZE;
use super::screen::{Screen, ScreenHtml};
use super::shelf_list::{Row, ShelfList};
use crate::explain::words::{levels, page as words};
use crate::grid::Numbering;
use crate::logic::rate::{level_named, rate};
use crate::web::address::Address;
use crate::web::protocol::{Action, StartPage};
use crate::web::saved::{GameProgress, GameSummary, Saved, SavedGame};

pub(super) struct YourGamesScreen(ShelfList);

impl YourGamesScreen {
    /// Works out what the summaries of the games still lack.
    pub(super) fn open(context: &mut RequestContext<'_>) -> Self {
        let games = &mut context.saved.games;
        let summaries: Vec<_> =
            games.all().map(|(number, game)| (number, completed(games.label(number).summary, game))).collect();
        for (number, summary) in summaries {
            games.label_mut(number).summary = summary;
        }
        Self(ShelfList::of(games))
    }
}

fn completed(mut summary: GameSummary, game: &SavedGame) -> GameSummary {
    summary.progress = summary.progress.or_else(|| Some(GameProgress::of(&game.resume()?, game.is_copy())));
    summary.level = summary.level.or_else(|| {
        let (record, _) = game.read()?;
        // To rate a larger puzzle may take many seconds, and so may a killer that is only half copied.
        let is_quick = record.puzzle.shape.size <= USUAL_SIZE && (!record.is_copy || record.puzzle.cages.is_empty());
        is_quick.then(|| rate(&record.puzzle).level().to_owned())
    });
    summary
}

fn row(number: u32, game: &SavedGame, summary: GameSummary) -> Row {
    let mut details = Vec::new();
    if let Some((record, _)) = game.read() {
        let names = record.puzzle.rules().names(Numbering::One);
        details.push(words::size(names.shape.size));
        details.extend(names.has_cages.then(|| words::KILLER.to_string()));
        // A puzzle without exactly one solution has no level.
        let level = summary.level.filter(|level| level == levels::GENTLE || level_named(level).is_some());
        details.extend(level.map(|level| levels::label(&level).into()));
        details.extend(summary.progress.map(|progress| match progress {
            GameProgress::Copying => words::BEING_COPIED.to_string(),
            GameProgress::NotBegun => words::NOT_BEGUN.to_string(),
            GameProgress::Open(cells) => words::cells_to_go(names, cells),
            GameProgress::Wrong => words::HAS_A_MISTAKE.to_string(),
            GameProgress::Solved => words::IS_SOLVED.to_string(),
        }));
    }
    Row { name: words::game_title(number), details, is_current: false }
}

impl Screen for YourGamesScreen {
    fn address(&self) -> Address {
        Address::YourGames
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        match *action {
            Action::Resume(number) if context.saved.games.get(number).is_some() => {
                context.in_hand.game = Some(number);
                context.go(Address::Play(None));
            }
            Action::Resume(_) => context.tell(words::REMOVED_ELSEWHERE),
            _ => self.0.act(action, &mut context.saved.games),
        }
    }

    fn draw(&self, saved: &Saved, _: &StartPage) -> ScreenHtml {
        let games = &saved.games;
        let body = html! {
            main #saved .sheet { div.cards {
                section.card {
                    p { (primary_link(words::NEW_GAME, &Address::NewGame)) }
                    p.tip { @if games.all().next().is_none() { (words::NO_GAMES) } }
                    (self.0.draw(games, |number, game| row(number, game, games.label(number).summary)))
                }
                section.card {
                    h2 { (words::KEEP_YOUR_WORK) }
                    p { (words::WHERE_WORK_IS) }
                    p { (words::WHEN_TO_DOWNLOAD_WORK) }
                    div.row { (button(words::DOWNLOAD_WORK, Action::DownloadWork)) (file_picker(words::READ_WORK, Action::ReadWork)) }
                }
            } }
        };
        ScreenHtml { title: words::YOUR_GAMES.into(), menu: html! {}, body }
    }
}
