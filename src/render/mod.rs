//! Writes blocks, documents and frames in each output format. Nothing here opens a file: the result is bytes, or goes
//! to a writer that the caller supplies.
//!
//! [`print`] is the way in for a whole document. It picks one of `text`, `html`, `pdf`, `markdown` and `jupyter`;
//! `options` has the options and the result that they share. Two formats can be written while a lesson runs: `text`
//! for a terminal, and `json` for programs. `grades` writes what a class's files earned.
//!
//! The formats with pictures share them. `diagrams` and `chart` draw a [`picture::Picture`], which is only lines, fills
//! and labels, and `svg` or `pdf` then writes that out. `figure` makes a file of nothing but diagrams. In the same way `paragraphs` turns most kinds of block into
//! styled paragraphs, so that HTML, PDF and Markdown say the same thing.
//!
//! No sentence that a learner reads is written here. Those are in `explain/words/`.

pub(crate) mod chart;
mod diagrams;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) mod figure;
pub(crate) mod grades;
pub(crate) mod html;
mod infallible_writer;
pub(crate) mod json;
pub(crate) mod jupyter;
mod line_breaks;
pub(crate) mod markdown;
pub(crate) mod options;
mod paragraphs;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
mod picture;
pub(crate) mod print;
pub(crate) mod svg;
pub(crate) mod text;
