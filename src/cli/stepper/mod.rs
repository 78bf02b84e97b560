//! The full-screen stepper.
//!
//! A [`Stepper`] takes keys and gives the lines of a whole screen, so it can be tested without a terminal. It moves
//! a [`Cursor`] through the lesson, and may show an [`Overlay`] in place of the slide. `layout` fits the scene into the
//! window, and `cli::screen` connects all this to the real terminal.

mod layout;
#[cfg(test)]
#[path = "../../../tests/unit/cli/stepper/mod.rs"]
mod tests;

use crossterm::event::KeyCode;

use self::layout::Scroll;
use crate::document::plain_text::one_line;
use crate::document::stepping::{Motion, Slides};
use crate::explain::Block;
use crate::explain::words::stepper as words;
use crate::grid::{Cell, Digit};
use crate::language::Message;
use crate::lesson::{Hint, Question};
use crate::render::text::{self, Ink, Style};
use crate::session::{Cursor, Scene};

/// What is shown in place of the slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Overlay {
    Help,
    /// It shows the hint at this level.
    Hint(usize),
    /// It shows the history of this cell.
    Cell(Cell),
}

pub(crate) struct Stepper {
    cursor: Cursor,
    overlay: Option<Overlay>,
    /// The one digit whose marks are shown, if the others are hidden.
    only: Option<Digit>,
    scroll: Scroll,
    /// Why the last key did nothing.
    notice: Option<Message>,
}

impl Stepper {
    pub(crate) fn new(cursor: Cursor) -> Self {
        Self { cursor, overlay: None, only: None, scroll: Scroll::default(), notice: None }
    }

    pub(crate) fn press(&mut self, key: KeyCode) {
        let shape = self.cursor.names().shape;
        self.notice = None;
        match (key, self.overlay) {
            (KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right, Some(Overlay::Cell(cell))) => {
                // The pick wraps round at the edges of the grid.
                let shift = |at: usize, less: KeyCode, more: KeyCode| {
                    (at + shape.size + usize::from(key == more) - usize::from(key == less)) % shape.size
                };
                let row = shift(shape.row(cell), KeyCode::Up, KeyCode::Down);
                let column = shift(shape.column(cell), KeyCode::Left, KeyCode::Right);
                self.open(Some(Overlay::Cell(shape.cell(row, column))));
            }
            (KeyCode::Esc, None) if self.cursor.spot().beat.is_some() => self.go(Motion::InOrOut),
            (KeyCode::Esc, _)
            | (KeyCode::Char('c'), Some(Overlay::Cell(_)))
            | (KeyCode::Char('?'), Some(Overlay::Help)) => self.open(None),
            (KeyCode::Char('n' | ' ' | '\n') | KeyCode::Right, _) => self.go(Motion::Next),
            (KeyCode::Char('b') | KeyCode::Left, _) => self.go(Motion::Back),
            (KeyCode::Char('g'), _) => self.go(Motion::First),
            (KeyCode::Char('G'), _) => self.go(Motion::Last),
            (KeyCode::Char('s' | '\t'), _) => self.go(Motion::Skip),
            (KeyCode::Char('i'), _) => self.go(Motion::InOrOut),
            (KeyCode::Char('a'), _) => self.go(Motion::NextBeat),
            (KeyCode::Char('h'), Some(Overlay::Hint(level))) => {
                self.open(Some(Overlay::Hint(Hint::FULL.min(level + 1))))
            }
            (KeyCode::Char('h'), _) => self.open(Some(Overlay::Hint(1))),
            (KeyCode::Char('c'), _) => self.open(Some(Overlay::Cell(Cell::at(0)))),
            (KeyCode::Char('?'), _) => self.open(Some(Overlay::Help)),
            (KeyCode::Char('d'), _) => self.only = Digit::new(self.only.map_or(1, |digit| digit.number() + 1)),
            (KeyCode::Char(symbol @ '0'..='9'), _) => {
                self.only = Digit::from_symbol(symbol).filter(|&digit| Some(digit) != self.only)
            }
            (KeyCode::Up | KeyCode::Char('k'), _) => self.scroll.text -= 1,
            (KeyCode::Down | KeyCode::Char('j'), _) => self.scroll.text += 1,
            (KeyCode::PageUp, _) => self.scroll.text -= self.scroll.page,
            (KeyCode::PageDown, _) => self.scroll.text += self.scroll.page,
            (KeyCode::Char('K'), _) => self.scroll.down -= 2,
            (KeyCode::Char('J'), _) => self.scroll.down += 2,
            (KeyCode::Char('H'), _) => self.scroll.across -= 8,
            (KeyCode::Char('L'), _) => self.scroll.across += 8,
            _ => self.notice = Some(words::UNKNOWN_KEY),
        }
        self.only = self.only.filter(|&digit| self.cursor.names().shape.digits().has(digit));
    }

    fn open(&mut self, overlay: Option<Overlay>) {
        self.overlay = overlay;
        self.scroll.text = 0;
    }

    fn go(&mut self, motion: Motion) {
        if !self.cursor.go(motion) {
            self.notice = Some(match motion {
                Motion::Back | Motion::BackBeat | Motion::First => words::AT_THE_START,
                Motion::Next | Motion::NextBeat | Motion::Last | Motion::Skip => words::AT_THE_END,
                Motion::InOrOut => words::NO_FRAME,
            });
        }
        self.open(None);
    }

    fn scene(&self) -> Scene {
        let mut scene = match self.overlay {
            None => self.cursor.scene(),
            Some(Overlay::Help) => Scene::new(vec![Block::Prose(words::HELP.into())], || self.cursor.scene().diagram),
            Some(Overlay::Hint(level)) => self.cursor.ask(|book| book.hint(Hint { level, ..Hint::default() })),
            Some(Overlay::Cell(cell)) => self.cursor.ask(|book| book.why(Question::Cell(cell))),
        };
        scene.diagram.only = self.only.or(scene.diagram.only);
        scene
    }

    /// Returns exactly `height` lines, none of them wider than the style.
    pub(crate) fn lines(&mut self, style: Style, height: usize) -> Vec<String> {
        let (least_columns, least_rows) = layout::SMALLEST;
        if style.width < least_columns || height < least_rows {
            let mut lines = style.wrap(&words::window_too_small(least_columns, least_rows), "", "");
            lines.resize(height, String::new());
            return lines.iter().map(|line| text::clip(line, 0, style.width)).collect();
        }
        let (mut lines, notes) = layout::arrange(&self.scene(), style, height - 1, &mut self.scroll);
        lines.push(style.paint(Ink::Inverse, &self.status_line(&notes, style.width)));
        lines
    }

    /// `notes` tell what is out of sight.
    fn status_line(&self, notes: &[String], width: usize) -> String {
        let keys = match (&self.notice, self.overlay) {
            (Some(notice), _) => std::slice::from_ref(notice),
            (_, Some(Overlay::Cell(_))) => words::CELL_KEYS,
            (_, Some(Overlay::Hint(level))) if level < Hint::FULL => words::HINT_KEYS,
            (_, Some(_)) => words::CLOSING_KEYS,
            (_, None) if self.cursor.spot().beat.is_some() => words::BEAT_KEYS,
            (_, None) => words::SLIDE_KEYS,
        };
        let with_keys = |count: usize| {
            let mut parts = vec![progress(&self.cursor)];
            parts.extend_from_slice(notes);
            parts.extend(keys[..count].iter().chain(words::CONSTANT_KEYS).map(|&key| key.into()));
            format!(" {}", parts.join("  "))
        };
        // Where the line is short, the least needed keys are dropped.
        let fitting = (1..=keys.len()).rev().map(with_keys).find(|line| text::width(line) <= width);
        let mut status = fitting.unwrap_or_else(|| with_keys(0));
        if let Some(title) = self.cursor.title().map(one_line) {
            let gap = width.saturating_sub(text::width(&status) + text::width(&title) + 1);
            if gap > 2 {
                status += &" ".repeat(gap);
                status += &title;
            }
        }
        status += &" ".repeat(width.saturating_sub(text::width(&status)));
        text::clip(&status, 0, width)
    }
}

/// Says how far the cursor has got, as in `4/37, step 2, beat 3/9`.
pub(super) fn progress(cursor: &Cursor) -> String {
    words::progress(cursor.spot().slide + 1, cursor.count(), cursor.step_number(), cursor.beat_number())
}
