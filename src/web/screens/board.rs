//! The grid that can be pointed at, the digits that act on it, and the words beside it.

use std::cell::Cell as Counter;

use maud::{Markup, html};

use super::context::RequestContext;
use super::controls::{button, fold, key};
use crate::explain::words::{page as words, screen_reader, signs};
use crate::explain::{Beat, Diagram};
use crate::grid::{Candidate, Cell, Digit, Grid, Names};
use crate::language::Message;
use crate::render::figure;
use crate::render::html::board::{board, caption, legend, mark_at};
use crate::render::html::words::blocks;
use crate::session::{Aside, Scene};
use crate::web::protocol::{Action, BrowserEffect, Tool};

/// The cell that a person has picked, what a digit will do to it, and the answer that they last got.
pub(super) struct Pointer {
    pub(super) cell: Option<Cell>,
    pub(super) tool: Tool,
    pub(super) aside: Option<Aside>,
    /// How many answers have been shown, so that each is read from its top.
    answers: usize,
}

/// The tools of a screen on which claims are made, with their labels.
pub(super) const CLAIM_TOOLS: [(Tool, Message); 3] =
    [(Tool::Write, words::TOOL_IS), (Tool::Strike, words::TOOL_IS_NOT), (Tool::Why, words::TOOL_WHY)];

impl Pointer {
    pub(super) fn new(tool: Tool) -> Self {
        Self { cell: None, tool, aside: None, answers: 0 }
    }

    pub(super) fn show(&mut self, aside: Aside) {
        self.aside = Some(aside);
        self.answers += 1;
    }

    /// Takes the actions that only point. If a tool is used, it returns the tool and the candidate that it is used on.
    /// `own` gives the diagram that shows when no answer does.
    pub(super) fn act(
        &mut self,
        action: &Action,
        own: impl FnOnce() -> Diagram,
        context: &mut RequestContext<'_>,
    ) -> Option<(Candidate, Tool)> {
        let shown = || self.aside.as_ref().map_or_else(own, |aside| aside.scene().diagram);
        match *action {
            Action::Pick(index) => {
                let diagram = shown();
                self.cell = diagram.grid.shape.cells().nth(index);
                // Only a question is harmless enough for a finger that happens to land on a mark.
                if self.tool == Tool::Why {
                    let point = (context.field("across").parse().ok()?, context.field("down").parse().ok()?);
                    return Some((mark_at(&diagram, self.cell?, point)?, Tool::Why));
                }
            }
            Action::Digit(number, tool) => {
                let digit = Digit::new(number).filter(|&digit| shown().grid.shape.digits().has(digit))?;
                if self.cell.is_none() {
                    context.tell(words::PICK_A_CELL_FIRST);
                }
                return self.cell.map(|cell| (cell.with(digit), tool));
            }
            Action::SavePicture => {
                context.effect = Some(BrowserEffect::Download {
                    name: words::PICTURE_FILE.to_string(),
                    text: figure::svg(&[&shown()]),
                });
            }
            Action::Use(tool) => self.tool = tool,
            Action::Close if self.aside.is_some() => self.aside = None,
            Action::Close => self.cell = None,
            Action::Beat(beat) => self.aside.as_mut()?.toggle_beat(beat),
            Action::NextAsideBeat => self.aside.as_mut()?.next_beat(),
            Action::PreviousAsideBeat => self.aside.as_mut()?.previous_beat(),
            _ => {}
        }
        None
    }

    /// Draws the choice of tools, each with its label, and then the digits. With one tool there is no choice.
    pub(super) fn pad(&self, names: Names, grid: &Grid, tools: &[(Tool, Message)]) -> Markup {
        let other = if self.tool == Tool::Strike { Tool::Write } else { Tool::Strike };
        let has_choice = tools.len() > 1;
        let marks = self.cell.map(|cell| grid.marks(cell)).filter(|_| self.tool != Tool::Write);
        html! {
            div.pad {
                div.tools role="group" aria-label=(words::TOOLS) {
                    b.picked { (self.cell.map_or(words::PICK_A_CELL.to_string(), |cell| names.cell(cell))) }
                    @for &(tool, label) in tools {
                        @let choice = button(label, Action::Use(tool)).pressed(tool == self.tool);
                        @match tool {
                            _ if !has_choice => span { (label) },
                            Tool::Why => (choice.keys("w")),
                            _ if tool == other => (choice.keys("x")),
                            _ => (choice),
                        }
                    }
                }
                div.digits.many[names.shape.size > 9] role="group" aria-label=(words::DIGITS) {
                    @for digit in names.shape.digits() {
                        @let is_gone = marks.is_some_and(|marks| !marks.has(digit));
                        button.gone[is_gone] type="button" data-action=(Action::Digit(digit.number(), self.tool))
                            data-shifted=[has_choice.then(|| Action::Digit(digit.number(), other))]
                            aria-keyshortcuts=(digit.symbol().to_ascii_lowercase())
                            aria-label=[is_gone.then(|| screen_reader::gone(digit))] { (digit.symbol()) }
                    }
                }
            }
        }
    }

    fn cells(&self, diagram: &Diagram) -> Markup {
        let shape = diagram.grid.shape;
        // Tab stops at one cell only, and the arrow keys reach the others.
        let stop = self.cell.unwrap_or(shape.cell(0, 0));
        html! {
            div role="grid" aria-label=(words::GRID) {
                @for row in 0..shape.size {
                    div role="row" {
                        @for cell in (0..shape.size).map(|column| shape.cell(row, column)) {
                            button type="button" role="gridcell" data-action=(Action::Pick(cell.index()))
                                tabindex=(if cell == stop { 0 } else { -1 }) aria-selected=(self.cell == Some(cell))
                                aria-label=(screen_reader::cell(diagram, cell)) {}
                        }
                    }
                }
            }
        }
    }

    /// Draws the grid, the words and the controls of one screen. An answer takes the place of the scene.
    pub(super) fn desk(&self, desk: Desk) -> Markup {
        let answer = self.aside.as_ref().map(Aside::scene);
        let shown = answer.as_ref().unwrap_or(&desk.scene);
        html! {
            div.desk { div.layout.controls-first[desk.are_controls_first] {
                div.board {
                    div.room { div.frame { (board(&shown.diagram, self.cells(&shown.diagram))) } }
                    p.caption dir="auto" { (caption(&shown.diagram).unwrap_or_default()) }
                }
                div.dock { (desk.controls) }
                section.words.scrolls tabindex="0" aria-label=(words::WORDS) data-scene={ (desk.scroll_key) "/" (self.answers) "/" (answer.is_some()) } {
                    div aria-live="polite" {
                        (desk.above)
                        @match &answer {
                            Some(answer) => div.aside { (aside_bar(answer)) (scene_words(answer)) },
                            None => div.revealing[desk.is_revealing] { (scene_words(&desk.scene)) },
                        }
                    }
                    div.below { (desk.below) }
                    (fold(signs::LEGEND, legend(&shown.diagram)))
                    p.save-picture { (button(words::SAVE_PICTURE, Action::SavePicture)) }
                    div.keys { (fold(words::KEYS, html! { p { (desk.keys) } })) }
                }
                (key("Escape", Action::Close))
            } }
        }
    }
}

/// What a screen puts around the grid.
pub(super) struct Desk {
    pub(super) scene: Scene,
    /// Whether the beats after the current one are held back.
    pub(super) is_revealing: bool,
    /// What stands before and after the words, even while they give way to an answer.
    pub(super) above: Markup,
    pub(super) below: Markup,
    pub(super) controls: Markup,
    /// Whether the controls stand above the words where there is room, as in a game.
    pub(super) are_controls_first: bool,
    pub(super) keys: &'static str,
    /// The words scroll back to their top whenever this changes.
    pub(super) scroll_key: usize,
}

fn aside_bar(answer: &Scene) -> Markup {
    html! {
        div.bar {
            @if answer.beats().count() > 1 {
                (button("◀", Action::PreviousAsideBeat).named(words::EARLIER_BEAT).keys(",").repeating())
                (button("▶", Action::NextAsideBeat).named(words::LATER_BEAT).keys(".").repeating())
            }
            (button("✕", Action::Close).named(words::CLOSE))
        }
    }
}

/// Draws a scene's words. Each beat is a button that shows its picture.
fn scene_words(scene: &Scene) -> Markup {
    let count = Counter::new(0);
    blocks(&scene.page_words(), &|beat: &Beat| {
        let at = count.replace(count.get() + 1);
        html! {
            button.beat type="button" tabindex="-1" data-action=(Action::Beat(at))
                aria-current=[(scene.beat == Some(at)).then_some("step")] { span { (beat.text) } }
        }
    })
}
