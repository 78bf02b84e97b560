//! The screen on which a puzzle is played.

use crate::logic::{Technique, Uniqueness, rate};
use maud::{Markup, html};

use super::board::Desk;
use super::context::RequestContext;
use super::controls::{Button, button, fold, link, primary_link, prose};
use super::new_game::USUAL_SIZE;
use super::player::Player;
use super::review;
use super::screen::{Screen, ScreenHtml};
use super::shelved_game::ShelvedGame;
use crate::engine::count::{self, Solutions};
use crate::explain::words::{page as words, practice};
use crate::explain::{Block, frame};
use crate::grid::{Fill, Grid, Puzzle};
use crate::lesson::commands::Explain;
use crate::lesson::review::Review;
use crate::lesson::{Lesson, write};
use crate::session::{Game, Move};
use crate::web::address::{Address, LessonSource};
use crate::web::protocol::{Action, PrintKind, StartPage};
use crate::web::saved::Saved;
use crate::web::spelling::GameRecord;

pub(super) struct GameScreen {
    shelved: ShelvedGame,
    player: Player,
    warning: Option<Block>,
    /// A practised person takes so many minutes over the puzzle.
    minutes: Option<f64>,
    /// There is one while the puzzle is solved.
    review: Option<Review>,
}

/// Warns of a puzzle that has no solution or several, before any time goes into it.
fn warning(game: &Game) -> Option<Block> {
    match count::solutions(game.puzzle()) {
        Solutions::None if game.puzzle().cages.is_empty() => Some(Block::Text(words::UNSOLVABLE.into())),
        Solutions::None => Some(Block::Text(words::UNSOLVABLE_KILLER.into())),
        solutions => solutions.fork().map(|(cell, _)| frame::fork(game.state().names(), cell)),
    }
}

/// Estimates a puzzle's time, unless it takes nested nets, which would keep the player waiting.
fn minutes(puzzle: &Puzzle) -> Option<f64> {
    if puzzle.shape.size != USUAL_SIZE || !puzzle.cages.is_empty() {
        return None;
    }
    rate::minutes(puzzle, rate::by_ladder(puzzle, Technique::ForcingNet, || Some(Uniqueness::Assumed))?.number()?)
}

impl GameScreen {
    pub(super) fn new(shelved: ShelvedGame, game: Game, saved: &Saved) -> Self {
        let warning = warning(&game);
        let minutes = warning.is_none().then(|| minutes(game.puzzle())).flatten();
        let mut screen = Self { shelved, warning, minutes, review: None, player: Player::new(game) };
        screen.look_back(saved);
        screen
    }

    /// Reviews the game when it has just been solved.
    fn look_back(&mut self, saved: &Saved) {
        if !self.game().state().is_solved() {
            self.review = None;
        } else if self.review.is_none() {
            self.review = self.game().review(&saved.games.label(self.shelved.number).summary.hints_seen).ok();
        }
    }

    /// Keeps for the review where the player looked at a hint, and forgets those among moves that were taken back.
    fn note_hints(&self, action: &Action, saved: &mut Saved) {
        let steps = self.game().state().steps().len();
        let hints_seen = &mut saved.games.label_mut(self.shelved.number).summary.hints_seen;
        hints_seen.retain(|&count| count <= steps);
        if matches!(action, Action::Hint) {
            hints_seen.insert(steps);
        }
    }

    fn game(&self) -> &Game {
        &self.player.game
    }

    fn restart(&self, context: &mut RequestContext<'_>) {
        let level = context.saved.games.label(self.shelved.number).summary.level;
        context.tell(words::EARLIER_GAME_KEPT);
        context.start_game(&GameRecord::fresh(self.game().puzzle().clone())).level = level;
    }

    /// Goes to an empty grid into which the givens and cages are copied already.
    fn correct_givens(&self, context: &mut RequestContext<'_>) {
        let puzzle = self.game().puzzle();
        let moves = Grid::new(puzzle).filled().map(Move::Write).collect();
        let puzzle = Puzzle::empty(puzzle.shape).with_cages(puzzle.cages.clone());
        context.start_game(&GameRecord { puzzle, moves, is_copy: true }).corrects = Some(self.shelved.number);
    }

    fn correct_button(&self) -> Button<'static> {
        let label = if self.game().puzzle().cages.is_empty() { words::CORRECT_GIVENS } else { words::CORRECT_CAGES };
        button(label, Action::CorrectGivens)
    }

    /// A worksheet of a lesson without steps is the puzzle and its solution.
    fn print(&self, kind: PrintKind, context: &mut RequestContext<'_>) {
        let steps = match kind {
            PrintKind::Walkthrough => vec![Explain::default().into()],
            PrintKind::Worksheet => Vec::new(),
        };
        context.print(&Lesson { steps, ..self.game().lesson() }, kind);
    }

    fn controls(&self) -> Markup {
        let (player, state) = (&self.player, self.game().state());
        let can_redo = !self.game().undone_moves().is_empty();
        // The review needs the room that the digits take.
        if state.is_solved() {
            return html! { div.steps { (player.undo_button()) (primary_link(words::NEW_GAME, &Address::NewGame)) } };
        }
        html! {
            (player.pad())
            div.steps.editing {
                (player.erase_button())
                (player.undo_button())
                (button(words::REDO, Action::Redo).keys("r Control+y Control+Shift+z").repeating().enabled(can_redo))
                (button(words::PENCIL_IN, Action::PencilIn).enabled(!state.is_pencilled_in()))
            }
            div.steps {
                (player.hint_button().primary())
                (player.judge_button())
                (button(words::EXPLAIN_REST, Action::ExplainRest))
            }
        }
    }
}

impl Screen for GameScreen {
    fn address(&self) -> Address {
        Address::Play(Some(self.shelved.record(self.game())))
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        match *action {
            Action::ExplainRest => context.go(Address::lesson(LessonSource::Game(self.shelved.record(self.game())), 0)),
            Action::Restart => self.restart(context),
            Action::CorrectGivens => self.correct_givens(context),
            Action::CopyLink => context.copy_link(&self.address()),
            Action::Print(kind) => self.print(kind, context),
            Action::Draft => context
                .start_draft(write::lesson(&Lesson { title: Some(words::GAME_TITLE.into()), ..self.game().lesson() })),
            _ => {
                self.player.act(action, context);
                self.shelved.save(&self.player.game, context);
                self.note_hints(action, context.saved);
                self.look_back(context.saved);
            }
        }
    }

    fn catch_up(&mut self, context: &mut RequestContext<'_>) {
        if let Some(game) = self.shelved.catch_up(context) {
            self.player.take_up(game);
            self.review = None;
            self.look_back(context.saved);
        }
    }

    fn draw(&self, _: &Saved, _: &StartPage) -> ScreenHtml {
        let (state, pointer) = (self.game().state(), &self.player.pointer);
        let steps: Vec<String> = state.steps().iter().map(|step| words::step(state.names(), &step.command)).collect();
        let is_on_a_given = pointer.cell.is_some_and(|cell| state.book().grid().fill(cell) == Fill::Given);
        let desk = Desk {
            scene: self.player.scene(if steps.is_empty() {
                words::HOW_TO_PLAY.text()
            } else {
                words::GAME_RESUMED.text()
            }),
            is_revealing: false,
            above: html! { (self.player.news()) div.warning { (prose(self.warning.as_slice())) } },
            below: html! {
                @if let Some(looked_back) = self.review.as_ref().filter(|_| pointer.aside.is_none()) { (review::draw(looked_back)) }
                @if let Some(minutes) = self.minutes.filter(|_| pointer.aside.is_none()) { p #minutes .tip { (practice::usual_time(state.names(), minutes)) } }
                div.row {
                    @if self.warning.is_some() || is_on_a_given { (self.correct_button()) }
                    @if pointer.aside.is_none() {
                        @if !state.is_solved() { (link(words::NEW_GAME, &Address::NewGame)) }
                        (link(words::YOUR_GAMES, &Address::YourGames))
                    }
                }
                @if !steps.is_empty() { (fold(words::YOUR_STEPS, html! { ol { @for step in &steps { li { (step) } } } })) }
            },
            controls: self.controls(),
            are_controls_first: true,
            keys: words::GAME_KEYS.text(),
            scroll_key: steps.len(),
        };
        let menu = html! {
            (link(words::NEW_GAME, &Address::NewGame))
            (button(words::START_AGAIN, Action::Restart))
            (self.correct_button())
            (button(words::KEEP_AS_LESSON, Action::Draft))
            (button(words::COPY_LINK, Action::CopyLink))
            (button(words::PRINT_PUZZLE, Action::Print(PrintKind::Worksheet)))
            (button(words::PRINT_WALKTHROUGH, Action::Print(PrintKind::Walkthrough)))
        };
        ScreenHtml {
            title: words::game_title(self.shelved.number),
            menu,
            body: html! { main #game { (pointer.desk(desk)) } },
        }
    }
}
