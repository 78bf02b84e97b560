//! Ties a game on the screen to its place among the saved games.

use super::screen::RequestContext;
use crate::explain::words::page as words;
use crate::session::Game;
use crate::web::address::GameRecord;
use crate::web::saved::{GameProgress, Saved, SavedGame};

pub(super) struct ShelvedGame {
    pub(super) number: u32,
    /// This is the game as this tab last read or saved it.
    known: SavedGame,
}

impl ShelvedGame {
    /// Opens the linked game, or else the one that this tab last had. It returns `None` if there is neither.
    pub(super) fn open(linked: Option<GameRecord>, context: &mut RequestContext<'_>) -> Option<(Self, Game)> {
        if let Some(linked) = linked {
            context.in_hand.game = own_game(&linked, context.saved, context.in_hand.game).or_else(|| {
                if context.saved.games.kept().next().is_some() {
                    context.tell(words::EARLIER_GAME_KEPT);
                }
                Some(context.saved.games.add(SavedGame::new(&linked, &[]), context.request.today))
            });
        }
        let (number, known) = context.saved.games.nearest(context.in_hand.game)?;
        let (shelved, game) = (Self { number, known: known.clone() }, known.resume()?);
        context.in_hand.game = Some(number);
        context.saved.games.label_mut(number).summary.progress = Some(GameProgress::of(&game));
        Some((shelved, game))
    }

    pub(super) fn save(&mut self, game: &Game, context: &mut RequestContext<'_>) {
        let now = SavedGame::of(game);
        if now != self.known {
            let games = &mut context.saved.games;
            self.number = games.update(self.number, &self.known, now.clone(), context.request.today);
            games.label_mut(self.number).summary.progress = Some(GameProgress::of(game));
            context.in_hand.game = Some(self.number);
            self.known = now;
        }
    }

    /// Returns the game as it now stands, if another tab has played on.
    pub(super) fn catch_up(&mut self, context: &mut RequestContext<'_>) -> Option<Game> {
        let (number, now) = context.saved.games.follow(self.number, &self.known)?;
        let played_on = if *now == self.known { None } else { now.resume() };
        *self = Self { number, known: now.clone() };
        context.in_hand.game = Some(number);
        if played_on.is_some() {
            context.tell(words::PLAYED_IN_ANOTHER_TAB);
        }
        played_on
    }
}

/// Finds the player's own game that a link leads to: one at that very position, or else one that has come through it and
/// is not finished. A finished game would give the puzzle away.
fn own_game(linked: &GameRecord, saved: &Saved, in_hand: Option<u32>) -> Option<u32> {
    let games = || saved.games.nearest(in_hand).into_iter().chain(saved.games.kept());
    let is_at_it = |game: &SavedGame| game.read().is_some_and(|(own, _)| own == *linked);
    let is_past_it = |game: &SavedGame| {
        game.read().is_some_and(|(own, _)| own.continues(linked))
            && game.resume().is_some_and(|game| !game.state().book().grid().is_full())
    };
    let found = games().find(|(_, game)| is_at_it(game)).or_else(|| games().find(|(_, game)| is_past_it(game)));
    found.map(|(number, _)| number)
}
