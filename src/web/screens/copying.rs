//! The screen on which a puzzle's givens are copied from paper, or corrected. It is saved as a game on an empty grid.

use maud::html;

use super::board::{Desk, Pointer};
use super::controls::{button, key, link};
use super::screen::{RequestContext, Screen, ScreenHtml};
use super::shelved_game::ShelvedGame;
use crate::explain::Block;
use crate::explain::words::page as words;
use crate::session::{Game, Move, OwnMarks, Scene};
use crate::web::address::{Address, GameRecord};
use crate::web::protocol::{Action, StartPage, Tool};
use crate::web::saved::{GameSummary, Saved};

pub(super) struct CopyingScreen {
    shelved: ShelvedGame,
    game: Game,
    pointer: Pointer,
}

impl CopyingScreen {
    pub(super) fn new(shelved: ShelvedGame, game: Game) -> Self {
        let mut pointer = Pointer::new(Tool::Write);
        pointer.cell = game.moves().is_empty().then(|| game.puzzle().shape.cell(0, 0));
        Self { shelved, game, pointer }
    }

    /// A move is refused only if the cell is already as it should be.
    fn make(&mut self, wanted: Option<Move>) {
        if let Some(wanted) = wanted {
            _ = self.game.make(wanted, OwnMarks::Kept);
        }
    }

    /// Picks the cell that is so many places on in reading order, if there is one.
    fn move_by(&mut self, places: isize) {
        let index = self.pointer.cell.and_then(|cell| cell.index().checked_add_signed(places));
        self.pointer.cell = index.and_then(|index| self.game.puzzle().shape.cells().nth(index)).or(self.pointer.cell);
    }

    /// Turns the copy into a game. If it corrects another game, the player's work is carried over from that.
    fn finish(&mut self, context: &mut RequestContext<'_>) {
        let copied = self.game.state().grid().to_puzzle().digits_only();
        if copied.clash().is_some() {
            return context.tell(words::CLASHING_GIVENS);
        }
        let games = &mut context.saved.games;
        let GameSummary { corrects, .. } = std::mem::take(&mut games.label_mut(self.shelved.number).summary);
        let corrected = corrects.and_then(|number| games.get(number)?.resume());
        let game = match corrected.filter(|corrected| corrected.puzzle().shape == copied.shape) {
            Some(corrected) => {
                context.tell(words::WORK_CARRIED_OVER);
                corrected.carried_to(copied)
            }
            None => Game::resume(copied, &[], &[]),
        };
        self.shelved.save(&game, context);
        context.go(Address::Play(None));
    }
}

impl Screen for CopyingScreen {
    fn address(&self) -> Address {
        Address::Play(Some(GameRecord::of(&self.game)))
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        match action {
            Action::FinishCopy => return self.finish(context),
            Action::Undo => _ = self.game.undo(1),
            Action::Erase => self.make(self.pointer.cell.map(Move::Erase)),
            Action::LeaveEmpty => {
                self.make(self.pointer.cell.map(Move::Erase));
                self.move_by(1);
            }
            // As in any text, this takes back what was typed last, unless the cell in hand has something to erase.
            Action::Back => {
                if self.pointer.cell.is_some_and(|cell| self.game.state().grid().is_open(cell)) {
                    self.move_by(-1);
                }
                self.make(self.pointer.cell.map(Move::Erase));
            }
            _ => {
                if let Some((candidate, _)) = self.pointer.act(action, || self.game.state().diagram(), context) {
                    self.make(Some(Move::Write(candidate)));
                    self.move_by(1);
                }
            }
        }
        self.shelved.save(&self.game, context);
    }

    fn catch_up(&mut self, context: &mut RequestContext<'_>) {
        match self.shelved.catch_up(context) {
            Some(game) if game.puzzle() == self.game.puzzle() => self.game = game,
            Some(_) => context.go(Address::Play(None)),
            None => {}
        }
    }

    fn draw(&self, saved: &Saved, _: &StartPage) -> ScreenHtml {
        let state = self.game.state();
        let is_correcting = saved.games.label(self.shelved.number).summary.corrects.is_some();
        let advice = if is_correcting { words::CORRECTING } else { words::COPYING };
        let desk = Desk {
            scene: Scene::new(vec![Block::Text(advice.to_owned())], || state.diagram()),
            is_revealing: false,
            above: html! {},
            below: html! {},
            controls: html! {
                (self.pointer.pad(state.names(), &state.grid(), &[(Tool::Write, "")]))
                div.steps.editing {
                    (button(words::LEAVE_EMPTY, Action::LeaveEmpty).keys("0 . Space").repeating())
                    (button(words::ERASE, Action::Back).keys("Backspace").repeating())
                    (key("Delete", Action::Erase))
                    (key("u Control+z", Action::Undo))
                }
                div.steps { (button(words::START_GAME, Action::FinishCopy).primary().enabled(state.grid().filled().next().is_some())) }
            },
            are_controls_first: true,
            keys: words::COPYING_KEYS,
            scroll_key: 0,
        };
        ScreenHtml {
            title: if is_correcting { words::CORRECT_GIVENS } else { words::COPYING_HEADING }.to_owned(),
            menu: link(words::NEW_GAME, &Address::NewGame),
            body: html! { main #copying { (self.pointer.desk(desk)) } },
        }
    }
}
