//! Ties a game on the screen to its place among the saved games.

use super::context::RequestContext;
use crate::explain::words::page as words;
use crate::session::Game;
use crate::web::saved::{GameProgress, Saved, SavedGame};
use crate::web::spelling::GameRecord;

pub(super) struct ShelvedGame {
    pub(super) number: u32,
    /// Whether it is not played, but holds a puzzle that is being copied in.
    pub(super) is_copy: bool,
    /// This is the game as this tab last read or saved it.
    known: SavedGame,
}

impl ShelvedGame {
    fn new(number: u32, known: &SavedGame) -> Self {
        Self { number, is_copy: known.is_copy(), known: known.clone() }
    }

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
        let (shelved, game) = (Self::new(number, known), known.resume()?);
        context.in_hand.game = Some(number);
        context.saved.games.label_mut(number).summary.progress = Some(GameProgress::of(&game, shelved.is_copy));
        Some((shelved, game))
    }

    pub(super) fn record(&self, game: &Game) -> GameRecord {
        GameRecord { is_copy: self.is_copy, ..GameRecord::of(game) }
    }

    pub(super) fn save(&mut self, game: &Game, context: &mut RequestContext<'_>) {
        let now = SavedGame::new(&self.record(game), &game.undone_moves());
        if now != self.known {
            let games = &mut context.saved.games;
            self.number = games.update(self.number, &self.known, now.clone(), context.request.today);
            games.label_mut(self.number).summary.progress = Some(GameProgress::of(game, self.is_copy));
            context.in_hand.game = Some(self.number);
            self.known = now;
        }
    }

    /// Returns the game as it now stands, if another tab has played on.
    pub(super) fn catch_up(&mut self, context: &mut RequestContext<'_>) -> Option<Game> {
        let (number, now) = context.saved.games.follow(self.number, &self.known)?;
        let played_on = if *now == self.known { None } else { now.resume() };
        *self = Self::new(number, now);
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
