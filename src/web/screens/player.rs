//! The part of a screen on which a puzzle is played: in a game of its own, or as the exercise of a lesson.

use maud::{Markup, html};

use super::board::Pointer;
use super::context::RequestContext;
use super::controls::{Button, button};
use crate::explain::Block;
use crate::explain::words::page as words;
use crate::lesson::Hint;
use crate::session::{Game, Move, OwnMarks, Scene};
use crate::web::protocol::{Action, Tool};

pub(super) struct Player {
    pub(super) game: Game,
    pub(super) pointer: Pointer,
    /// What the last move did.
    said: Option<String>,
    /// The level of the last hint, or 0 if anything has replaced it since.
    hint_level: usize,
    /// Whether the last thing done was to have a move judged.
    is_judged: bool,
    /// This move would fill in all the marks, and waits to hear what is to become of the player's own.
    waiting: Option<Move>,
}

impl Player {
    pub(super) fn new(game: Game) -> Self {
        Self { game, pointer: Pointer::new(Tool::Write), said: None, hint_level: 0, is_judged: false, waiting: None }
    }

    /// Goes on with the game as another tab has left it, on the same cell and with the same tool.
    pub(super) fn take_up(&mut self, game: Game) {
        let cell = self.pointer.cell.filter(|_| game.puzzle().shape == self.game.puzzle().shape);
        let tool = self.pointer.tool;
        *self = Self::new(game);
        (self.pointer.cell, self.pointer.tool) = (cell, tool);
    }

    pub(super) fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        // Picking a cell or a beat leaves a hint at its level. Whatever replaces the hint starts it afresh.
        let hint_level = std::mem::take(&mut self.hint_level);
        self.is_judged = false;
        match (action, self.waiting.take()) {
            (Action::KeepMarks, Some(waiting)) => self.make_with(waiting, OwnMarks::Kept),
            (Action::ReplaceMarks, Some(waiting)) => self.make_with(waiting, OwnMarks::Replaced),
            (Action::Erase, _) => match self.pointer.cell {
                Some(cell) => self.make(Move::Erase(cell)),
                None => context.tell(words::PICK_A_CELL_FIRST),
            },
            (Action::PencilIn, _) => self.make_or_ask(Move::PencilIn),
            (Action::TakeHint, _) => self.make_or_ask(self.game.state().hinted_move()),
            (Action::Undo, _) => {
                let said = self.game.undo(1).pop();
                self.moved(said);
            }
            (Action::Redo, _) => {
                let said = self.game.redo();
                self.moved(said);
            }
            (Action::Hint, _) => self.hint(Hint::FULL.min(hint_level + 1)),
            (Action::Judge, _) => self.judge(),
            (Action::Prove, _) => {
                if let Some(proof) = self.game.state().prove(self.pointer.cell) {
                    self.pointer.show(proof);
                }
            }
            _ => match self.pointer.act(action, || self.game.state().diagram(), context) {
                Some((candidate, Tool::Write)) => self.make(Move::Write(candidate)),
                Some((candidate, Tool::Strike)) => self.make(Move::Toggle(candidate)),
                Some((candidate, Tool::Why)) => self.pointer.show(self.game.state().why(candidate)),
                None if self.pointer.aside.is_some() => self.hint_level = hint_level,
                None => {}
            },
        }
    }

    fn make(&mut self, wanted: Move) {
        self.make_with(wanted, OwnMarks::Kept);
    }

    fn make_or_ask(&mut self, wanted: Move) {
        if self.game.would_replace_notes(wanted) {
            self.moved(None);
            self.waiting = Some(wanted);
        } else {
            self.make(wanted);
        }
    }

    fn make_with(&mut self, wanted: Move, own_marks: OwnMarks) {
        match self.game.make(wanted, own_marks) {
            Ok(said) => self.moved(Some(said)),
            Err(refusal) => self.pointer.show(*refusal),
        }
    }

    /// Closes any answer, and shows what a move did in its place.
    fn moved(&mut self, said: Option<String>) {
        self.said = said;
        self.pointer.aside = None;
    }

    fn hint(&mut self, level: usize) {
        self.pointer.show(self.game.state().hint(level));
        // Where there is no step, the answer says why. There is no move to make after it.
        let has_step = self.game.state().book().next_deduction().is_some();
        self.hint_level = if has_step || level < Hint::FULL { level } else { 0 };
    }

    fn judge(&mut self) {
        let state = self.game.state();
        match (state.judge(self.pointer.cell), self.pointer.cell) {
            (Some(verdict), _) => {
                self.pointer.show(verdict);
                self.is_judged = true;
            }
            (None, Some(cell)) => self.moved(Some(words::no_move_in(state.names(), cell))),
            (None, None) => self.moved(Some(words::NOTHING_TO_JUDGE.into())),
        }
    }

    /// Returns the grid, and what the last move did. `opening` is said until there has been one.
    pub(super) fn scene(&self, opening: &str) -> Scene {
        let state = self.game.state();
        let text = match &self.said {
            _ if state.is_solved() || self.waiting.is_some() => None,
            Some(said) => Some(said.clone()),
            None if state.book().grid().is_full() => None,
            None => Some(opening.to_owned()),
        };
        Scene::new(Vec::from_iter(text.map(Block::Text)), || state.diagram())
    }

    /// Draws what must be seen before all other words: how the game has ended, or a question about its marks.
    pub(super) fn news(&self) -> Markup {
        let state = self.game.state();
        html! {
            div {
                @if state.is_solved() {
                    p.solved { (words::SOLVED) }
                } @else if self.waiting.is_some() {
                    p { (words::ASK_ABOUT_MARKS) }
                    div.row.about-marks { (button(words::KEEP_MARKS, Action::KeepMarks)) (button(words::REPLACE_MARKS, Action::ReplaceMarks)) }
                    p.tip { (words::ABOUT_KEEPING_MARKS) }
                } @else if state.book().grid().is_full() && self.pointer.aside.is_none() {
                    @let is_miscounted = state.book().grid().contradiction_of_peers().is_none();
                    p.fault { (if is_miscounted { words::FULL_BUT_MISCOUNTED } else { words::FULL_BUT_WRONG }) }
                }
            }
        }
    }

    pub(super) fn pad(&self) -> Markup {
        let state = self.game.state();
        let tools = [(Tool::Write, words::TOOL_DIGIT), (Tool::Strike, words::TOOL_MARK), (Tool::Why, words::TOOL_WHY)];
        self.pointer.pad(state.names(), &state.grid(), &tools)
    }

    pub(super) fn erase_button(&self) -> Button<'static> {
        button(words::ERASE, Action::Erase).keys("Delete Backspace 0")
    }

    pub(super) fn undo_button(&self) -> Button<'static> {
        button(words::UNDO, Action::Undo).keys("u Control+z").repeating().enabled(!self.game.moves().is_empty())
    }

    pub(super) fn hint_button(&self) -> Button<'static> {
        let button = match words::HINTS.get(self.hint_level) {
            Some(&label) => button(label, Action::Hint).enabled(!self.game.state().is_solved()),
            None => button(words::TAKE_HINT, Action::TakeHint),
        };
        button.keys("? h")
    }

    pub(super) fn judge_button(&self) -> Button<'static> {
        if self.is_judged { button(words::PROVE, Action::Prove) } else { button(words::JUDGE, Action::Judge) }
    }
}
