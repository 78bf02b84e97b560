//! The part of a screen that steps through a lesson, for a learner or for its author.

use maud::{Markup, html};

use super::board::{CLAIM_TOOLS, Desk, Pointer};
use super::context::RequestContext;
use super::controls::{button, how_to_look, key, link, prose};
use super::player::Player;
use crate::document::stepping::{Motion, Slides, Spot};
use crate::explain::Block;
use crate::explain::words::page as words;
use crate::lesson::Claim;
use crate::logic::limits;
use crate::session::{Cursor, Exercise, Game};
use crate::web::address::Address;
use crate::web::protocol::{Action, Tool};
use crate::web::saved::{Saved, SavedGame};
use crate::web::spelling;

pub(super) struct LessonViewer {
    pub(super) cursor: Cursor,
    pointer: Pointer,
    /// Whether the question on this slide has been answered rightly.
    is_answered: bool,
    /// If the slide asks for the rest of the puzzle, this takes the pointer's place.
    player: Option<Player>,
}

/// What a screen adds at the end of a lesson.
#[derive(Default)]
pub(super) struct Onward {
    /// This follows the words.
    pub(super) links: Markup,
    /// On the last slide, this says so where it cannot scroll out of sight.
    pub(super) ending: Option<String>,
    /// On the last slide, this takes the place of the button that goes to the next.
    pub(super) way_on: Option<Markup>,
}

impl LessonViewer {
    pub(super) fn new(mut cursor: Cursor, spot: Spot, saved: &Saved) -> Self {
        cursor.jump(spot);
        let mut viewer = Self { cursor, pointer: Pointer::new(Tool::Why), is_answered: false, player: None };
        viewer.arrive(saved);
        viewer
    }

    /// Returns the question on this slide, if its answer is still held back.
    fn open_exercise(&self) -> Option<Exercise> {
        self.cursor.exercise().filter(|exercise| exercise.is_open)
    }

    /// Starts afresh at a new spot, with the tool that is most likely to be wanted there.
    fn arrive(&mut self, saved: &Saved) {
        self.is_answered = false;
        self.pointer = Pointer::new(match self.open_exercise() {
            Some(exercise) if exercise.asks_for_a_removal() => Tool::Strike,
            Some(exercise) if exercise.takes_a_claim() => Tool::Write,
            _ => Tool::Why,
        });
        self.player = self.saved_game(saved).map(Player::new);
    }

    /// Returns the game that this slide asks to be played, as it was left.
    fn saved_game(&self, saved: &Saved) -> Option<Game> {
        let puzzle = self.open_exercise()?.puzzle_to_finish(&self.cursor.workbook())?;
        let begun = saved.exercises.get(&spelling::spell_puzzle(&puzzle)).and_then(SavedGame::resume);
        Some(begun.unwrap_or_else(|| Game::resume(puzzle, &[], &[])))
    }

    pub(super) fn catch_up(&mut self, saved: &Saved) {
        if let (Some(game), Some(player)) = (self.saved_game(saved), &mut self.player)
            && game.moves() != player.game.moves()
        {
            player.take_up(game);
        }
    }

    pub(super) fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        let Spot { slide, beat } = self.cursor.spot();
        let is_by_beats = context.saved.is_beat_by_beat;
        match *action {
            Action::Next => _ = self.cursor.go(if is_by_beats { Motion::NextBeat } else { Motion::Next }),
            Action::Back => _ = self.cursor.go(if is_by_beats { Motion::BackBeat } else { Motion::Back }),
            Action::Skip => _ = self.cursor.go(Motion::Skip),
            Action::Slide(wanted) => self.cursor.jump(Spot::whole(wanted)),
            Action::Slider => self.cursor.jump(Spot::whole(context.field("slide").parse().unwrap_or(slide))),
            Action::Beat(wanted) if self.pointer.aside.is_none() && self.player.is_none() => {
                // Picking the beat that is showing goes back to the whole slide.
                self.cursor.jump(if beat == Some(wanted) { Spot::whole(slide) } else { Spot::beat(slide, wanted) })
            }
            Action::SwitchBeats => {
                context.saved.is_beat_by_beat = !is_by_beats;
                self.cursor.jump(if is_by_beats { Spot::whole(slide) } else { Spot::beat(slide, beat.unwrap_or(0)) });
            }
            _ => return self.point(action, context),
        }
        self.arrive(context.saved);
    }

    /// Takes an action on the grid, where a digit answers the open question or else asks why.
    fn point(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        if let Some(player) = &mut self.player {
            if matches!(action, Action::Restart) {
                *player = Player::new(Game::resume(player.game.puzzle().clone(), &[], &[]));
            }
            player.act(action, context);
            context.saved.exercises.insert(spelling::spell_puzzle(player.game.puzzle()), SavedGame::of(&player.game));
        } else if let Some((candidate, tool)) = self.pointer.act(action, || self.cursor.scene().diagram, context) {
            let aside = match self.open_exercise() {
                Some(exercise) if tool != Tool::Why => {
                    let claim = Claim { candidate, is_denial: tool == Tool::Strike };
                    let feedback = exercise.judge(&self.cursor.workbook(), claim);
                    self.is_answered |= feedback.is_done;
                    self.cursor.aside(feedback.blocks)
                }
                _ => self.cursor.why(candidate),
            };
            self.pointer.show(aside);
        }
    }

    /// Draws the spot in hand.
    pub(super) fn draw(&self, saved: &Saved, Onward { links, ending, way_on }: Onward) -> Markup {
        if let Some(player) = &self.player {
            return self.draw_game(player, saved);
        }
        let scene = self.cursor.scene();
        let names = scene.diagram.names;
        let open = self.open_exercise();
        let takes_a_claim = open.as_ref().is_some_and(Exercise::takes_a_claim);
        let is_unanswered = open.is_some() && !self.is_answered;
        let has_aside = self.pointer.aside.is_some();
        // An answer covers the slide, so an open question is repeated above it.
        let mut question = Vec::new();
        if is_unanswered && has_aside {
            question.extend(scene.words.iter().filter(|block| matches!(block, Block::Question { .. })).cloned());
        }
        // An exercise shows its technique's recipe until it is answered, and then a link to its drill.
        let technique = self.cursor.exercise().and_then(|exercise| exercise.technique());
        let sought = technique.filter(|_| is_unanswered);
        let drill =
            technique.filter(|&technique| !is_unanswered && limits::check_drill(technique, names.shape).is_ok());
        let controls = html! {
            @if takes_a_claim {
                (self.pointer.pad(names, self.cursor.workbook().grid(), &CLAIM_TOOLS))
            } @else if self.pointer.cell.is_some() {
                (self.pointer.pad(names, self.cursor.workbook().grid(), &[(Tool::Why, words::WHICH_DIGIT)]))
            } @else if let Some(ending) = ending {
                div { p.ending { (ending) } }
            } @else {
                div { p.tip { (words::ASK_WHY) } }
            }
            (self.stepping_controls(saved, if is_unanswered { words::SHOW_ANSWER.text() } else { words::NEXT.text() }, way_on))
        };
        self.pointer.desk(Desk {
            scene,
            is_revealing: saved.is_beat_by_beat,
            above: html! { div { (prose(&question)) } },
            below: html! {
                div { @if open.is_some() && !has_aside { p.tip { (if takes_a_claim { words::ANSWER_ON_GRID } else { words::THINK }) } } }
                div { @if let Some(technique) = sought { (how_to_look(technique, html! {})) } }
                @if let Some(technique) = drill {
                    p { (link(words::practise(names, technique), &Address::Drill(vec![technique], None))) }
                }
                (links)
            },
            controls,
            are_controls_first: false,
            keys: words::LESSON_KEYS.text(),
            scroll_key: self.cursor.spot().slide,
        })
    }

    /// Draws a slide on which the reader finishes the puzzle. Once they have begun, its words make way for theirs.
    fn draw_game(&self, player: &Player, saved: &Saved) -> Markup {
        let is_solved = player.game.state().is_solved();
        let is_untouched = player.game.moves().is_empty() && player.pointer.aside.is_none();
        let asking = if is_untouched { self.cursor.scene().page_words() } else { Vec::new() };
        player.pointer.desk(Desk {
            scene: player.scene(words::FINISH_ON_GRID.text()),
            is_revealing: false,
            above: html! { div { (prose(&asking)) } (player.news()) },
            below: html! { p { @if is_solved { (button(words::START_AGAIN, Action::Restart)) } } },
            controls: html! {
                (player.pad())
                div.steps.helping { (player.erase_button()) (player.undo_button()) (player.hint_button()) (player.judge_button()) }
                (self.stepping_controls(saved, if is_solved { words::NEXT.text() } else { words::SHOW_ANSWER.text() }, None))
            },
            are_controls_first: false,
            keys: words::GAME_KEYS.text(),
            scroll_key: self.cursor.spot().slide + player.game.moves().len(),
        })
    }

    fn stepping_controls(&self, saved: &Saved, next_label: &str, way_on: Option<Markup>) -> Markup {
        let cursor = &self.cursor;
        let slide = cursor.spot().slide;
        let last = cursor.count() - 1;
        let progress = words::progress(slide + 1, cursor.count(), cursor.step_number(), cursor.beat_number());
        let next = button(next_label, Action::Next).keys("ArrowRight PageDown").primary().repeating();
        html! {
            div.progress {
                input type="range" name="slide" min="0" max=(last) value=(slide) data-action=(Action::Slider)
                    aria-label=(words::PLACE) aria-valuetext=(progress);
                span.place { (progress) }
            }
            div.steps {
                (button(words::BACK, Action::Back).keys("ArrowLeft PageUp").repeating().enabled(cursor.spot() != Spot::whole(0)))
                (button(words::BEAT_BY_BEAT, Action::SwitchBeats).keys("i").pressed(saved.is_beat_by_beat))
                (button(words::SKIP, Action::Skip).keys("s").enabled(cursor.can_skip()))
                @match way_on.filter(|_| cursor.is_at_end()) {
                    Some(way_on) => (way_on),
                    None => (next.enabled(!cursor.is_at_end())),
                }
                (key("Home", Action::Slide(0)))
                (key("End", Action::Slide(last)))
            }
        }
    }
}
