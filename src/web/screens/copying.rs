//! The screen on which a puzzle's givens and cages are copied from paper, or corrected. It is saved as a game on a grid
//! without givens.

use maud::{Markup, html};

use super::board::{Desk, Pointer};
use super::cage_pen::CagePen;
use super::context::RequestContext;
use super::controls::{button, key, link};
use super::screen::{Screen, ScreenHtml};
use super::shelved_game::ShelvedGame;
use crate::explain::words::{copying as words, page};
use crate::explain::{Block, Diagram};
use crate::grid::{Cages, Puzzle};
use crate::language::Message;
use crate::session::{Game, Move, OwnMarks, Scene};
use crate::web::address::Address;
use crate::web::protocol::{Action, StartPage, Tool};
use crate::web::saved::{GameSummary, Saved};

pub(super) struct CopyingScreen {
    shelved: ShelvedGame,
    game: Game,
    pointer: Pointer,
    /// There is one while cages are drawn, and not digits given.
    pen: Option<CagePen>,
    /// The cages as they were before each change, for undo.
    earlier_cages: Vec<Cages>,
}

impl CopyingScreen {
    pub(super) fn new(shelved: ShelvedGame, game: Game) -> Self {
        let mut pointer = Pointer::new(Tool::Write);
        pointer.cell = game.moves().is_empty().then(|| game.puzzle().shape.cell(0, 0));
        let has_cages = !game.puzzle().cages.is_empty();
        let mut screen = Self { shelved, game, pointer, pen: None, earlier_cages: Vec::new() };
        if has_cages {
            screen.start_cage(0);
        }
        screen
    }

    /// Starts a cage on the first cell that has none, from this index on.
    fn start_cage(&mut self, from: usize) {
        let pen = CagePen::starting(self.game.puzzle(), from);
        self.pointer.cell = pen.first_cell();
        self.pen = Some(pen);
    }

    /// Puts other cages under the same digits, and returns those that were there.
    fn replace_cages(&mut self, cages: Cages) -> Cages {
        let before = self.game.puzzle().cages.clone();
        let puzzle = Puzzle::empty(self.game.puzzle().shape).with_cages(cages);
        self.game = Game::resume(puzzle, &self.game.moves(), &[]);
        before
    }

    fn change_cages(&mut self, cages: Cages, from: usize) {
        let before = self.replace_cages(cages);
        self.earlier_cages.push(before);
        self.start_cage(from);
    }

    /// Adds the cage in hand if a sum has been typed for it, so that leaving it loses no work.
    fn put_pen_down(&mut self) -> Result<(), String> {
        if let Some(pen) = self.pen.as_ref().filter(|pen| pen.has_typed_sum()) {
            self.change_cages(pen.finished(self.game.puzzle())?, 0);
        }
        Ok(())
    }

    fn act_on_cages(&mut self, action: &Action, context: &mut RequestContext<'_>) -> Result<(), String> {
        let (Some(pen), puzzle) = (&mut self.pen, self.game.puzzle()) else { return Ok(()) };
        let first = pen.first_cell().map_or(0, |cell| cell.index());
        match *action {
            Action::Pick(index) => {
                self.pointer.cell = puzzle.shape.cells().nth(index);
                // An arrow key tells no point within the cell.
                match self.pointer.cell {
                    Some(cell) if context.field("across").is_empty() => pen.extend_to(cell, &puzzle.cages),
                    Some(cell) => pen.tap(cell, &puzzle.cages),
                    None => {}
                }
            }
            Action::SumDigit(digit) => pen.type_digit(digit, puzzle),
            Action::Back => pen.take_back(),
            Action::AddCage => {
                let cages = pen.finished(puzzle)?;
                self.change_cages(cages, first);
            }
            Action::Erase => {
                let others = Cages::of_valid(pen.others(&puzzle.cages), puzzle.shape);
                self.change_cages(others, first);
            }
            Action::LeaveEmpty => self.start_cage(first + 1),
            Action::Close => self.start_cage(0),
            Action::Undo => {
                if let Some(cages) = self.earlier_cages.pop() {
                    self.replace_cages(cages);
                }
                self.start_cage(0);
            }
            Action::SwitchCopying => {
                self.put_pen_down()?;
                self.pen = None;
            }
            _ => _ = self.pointer.act(action, || self.game.state().diagram(), context),
        }
        Ok(())
    }

    fn act_on_digits(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        match action {
            Action::SwitchCopying => self.start_cage(0),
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
        if let Err(reason) = self.put_pen_down() {
            return context.tell(reason);
        }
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
        self.shelved.is_copy = false;
        self.shelved.save(&game, context);
        context.go(Address::Play(None));
    }

    fn diagram(&self) -> Diagram {
        let mut diagram = self.game.state().diagram();
        self.pen.iter().for_each(|pen| pen.draw_on(&mut diagram));
        diagram
    }

    fn advice(&self, is_correcting: bool) -> Vec<Block> {
        let texts = match self.pen {
            Some(_) => vec![
                words::cages_so_far(self.game.state().names(), self.game.puzzle().rules()),
                words::HOW_TO_COPY_CAGES.into(),
            ],
            None if is_correcting => vec![words::CORRECTING.to_string()],
            None => vec![words::HOW_TO_COPY_DIGITS.to_string()],
        };
        texts.into_iter().map(Block::Text).collect()
    }

    fn controls(&self) -> Markup {
        let (state, puzzle) = (self.game.state(), self.game.puzzle());
        let has_cages = !puzzle.cages.is_empty();
        let start = button(if has_cages { words::START_KILLER } else { words::START_GAME }, Action::FinishCopy);
        let start = start.enabled(has_cages || state.grid().filled().next().is_some());
        let is_ready = self.pen.as_ref().is_none_or(|pen| pen.first_cell().is_none());
        let add = button(words::ADD_CAGE, Action::AddCage).keys("Enter Space");
        let switch = if self.pen.is_some() { words::GIVE_DIGITS } else { words::DRAW_CAGES };
        html! {
            @if let Some(pen) = &self.pen {
                (pen.pad(puzzle))
                div.steps.editing {
                    (button(page::ERASE, Action::Back).keys("Backspace").repeating())
                    (button(words::REMOVE_CAGE, Action::Erase).keys("Delete"))
                    (button(page::UNDO, Action::Undo).keys("u Control+z").enabled(!self.earlier_cages.is_empty()))
                    (if is_ready { add } else { add.primary() })
                    (key(".", Action::LeaveEmpty))
                }
            } @else {
                (self.pointer.pad(state.names(), &state.grid(), &[(Tool::Write, Message(""))]))
                div.steps.editing {
                    (button(words::LEAVE_EMPTY, Action::LeaveEmpty).keys("0 . Space").repeating())
                    (button(page::ERASE, Action::Back).keys("Backspace").repeating())
                    (key("Delete", Action::Erase))
                    (key("u Control+z", Action::Undo))
                }
            }
            div.steps {
                (button(switch, Action::SwitchCopying))
                (if is_ready { start.primary() } else { start })
            }
        }
    }
}

impl Screen for CopyingScreen {
    fn address(&self) -> Address {
        Address::Play(Some(self.shelved.record(&self.game)))
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        match action {
            Action::FinishCopy => return self.finish(context),
            _ if self.pen.is_none() => self.act_on_digits(action, context),
            _ => self.act_on_cages(action, context).unwrap_or_else(|reason| context.tell(reason)),
        }
        self.shelved.save(&self.game, context);
    }

    fn catch_up(&mut self, context: &mut RequestContext<'_>) {
        match self.shelved.catch_up(context) {
            Some(game) if self.shelved.is_copy && game.puzzle().shape == self.game.puzzle().shape => self.game = game,
            Some(_) => context.go(Address::Play(None)),
            None => {}
        }
    }

    fn draw(&self, saved: &Saved, _: &StartPage) -> ScreenHtml {
        let is_correcting = saved.games.label(self.shelved.number).summary.corrects.is_some();
        let desk = Desk {
            scene: Scene::new(self.advice(is_correcting), || self.diagram()),
            is_revealing: false,
            above: html! {},
            below: html! {},
            controls: self.controls(),
            are_controls_first: true,
            keys: if self.pen.is_some() { words::CAGE_KEYS.text() } else { words::DIGIT_KEYS.text() },
            scroll_key: 0,
        };
        let title = match self.pen {
            _ if !is_correcting => words::HEADING,
            Some(_) => page::CORRECT_CAGES,
            None => page::CORRECT_GIVENS,
        };
        ScreenHtml {
            title: title.into(),
            menu: link(page::NEW_GAME, &Address::NewGame),
            body: html! { main #copying { (self.pointer.desk(desk)) } },
        }
    }
}
