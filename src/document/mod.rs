//! Arranges what a lesson says into a document, without regard to the format that it will be written in.
//!
//! A [`content::Document`] is a title and a list of [`content::Section`]s. Most sections are a [`content::Panel`], which
//! is some blocks of words and the one diagram that they refer to. The others are headings, page breaks and pages of
//! puzzles. `render/` turns these into text, HTML, PDF, Markdown or a Jupyter notebook.
//!
//! [`assembly::DocumentWithKey::of`] is the way in. It runs each lesson (`recording`), gathers the blocks of each step
//! into panels (`panels`), and then arranges the panels in one of two ways: with the answers in place (`walkthrough`),
//! or with the answers moved to a key (`worksheet`). A worksheet of puzzles without steps is a `booklet`.
//! A finished document can be rearranged: `questions` parts each question from its answer, for paper, and `slides` cuts it
//! up for a talk. `figure` picks a lesson's last picture. `outputs` makes the small documents that a cell of a Jupyter notebook puts out.
//!
//! Three files serve the renderers and front ends. `markup` parses an author's Markdown, `plain_text` makes untrusted
//! text safe to show, and `stepping` says where each key leads when a lesson is stepped through.

pub(crate) mod assembly;
pub(crate) mod booklet;
pub(crate) mod content;
#[cfg(feature = "cli")]
pub(crate) mod figure;
pub(crate) mod markup;
#[cfg(feature = "cli")]
pub(crate) mod outputs;
mod panels;
pub(crate) mod plain_text;
mod questions;
mod recording;
mod size_limit;
#[cfg(all(feature = "cli", feature = "pdf"))]
pub(crate) mod slides;
pub(crate) mod stepping;
mod walkthrough;
mod worksheet;
