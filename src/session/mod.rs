//! What the front ends share, free of any terminal or browser.
//!
//! A person can do four things, and each has a type here.
//!
//! - A [`Cursor`] steps through a lesson. It runs the lesson once and keeps the frames as a `Deck` of slides. How far
//!   each key reaches is decided in `document::stepping`, which the HTML walkthrough follows too. Where the
//!   author asks a question, the cursor offers an [`Exercise`], which judges the reader's answer.
//! - A [`Game`] is a puzzle that is being played, with undo and redo, and it can be written out as a lesson. The page
//!   plays it by making [`Move`]s. The terminal plays it through a [`GamePrompt`], which reads typed lines.
//! - A [`Drill`] sets positions for one technique, judges the claims that are made about them, and keeps the score.
//! - A `live::LiveLesson` is written and run a step at a time, in Python. `lab` writes a Jupyter notebook that does so.
//!
//! `generating` and `marking` are the jobs that the command line and Python both offer a teacher.
//!
//! What there is to see at one moment is a [`Scene`]: some words beside one grid. The answer to something that a
//! person asked is an [`Aside`], which the page shows in place of the scene until it is closed.

// Each front end uses its own part of this.
#![cfg_attr(not(all(feature = "python", feature = "web")), allow(dead_code, unused_imports))]

mod answers;
mod cursor;
mod deck;
mod drill;
mod exercise;
mod game;
#[cfg(feature = "cli")]
pub(crate) mod generating;
#[cfg(feature = "cli")]
pub(crate) mod lab;
#[cfg(feature = "cli")]
pub(crate) mod live;
#[cfg(feature = "cli")]
pub(crate) mod marking;
mod prompt;
mod scene;
mod supposition;
#[cfg(test)]
#[path = "../../tests/unit/session/mod.rs"]
mod tests;
mod typed;

pub(crate) use cursor::Cursor;
pub(crate) use deck::SlideLayout;
pub(crate) use drill::{Drill, Feedback};
pub(crate) use exercise::Exercise;
pub(crate) use game::{Game, Move, OwnMarks};
pub(crate) use prompt::{GamePrompt, PromptEffect};
pub(crate) use scene::{Aside, Scene};
pub(crate) use typed::completions;
