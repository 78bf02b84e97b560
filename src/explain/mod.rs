//! Turns frames into words and pictures, as blocks that any renderer can draw.
//!
//! A [`Narrator`] follows a running lesson and decides how much of each step to show. For each frame it calls on
//! [`frame_text`] for plain text, or on [`frame`] for [`Beat`]s or [`Block`]s. A beat is one thought: a sentence or
//! two, and a picture of just those. A block is one piece of output, such as a paragraph, a [`Table`] or a [`Diagram`].
//! A diagram is a grid with signs on it, which say what role a cell, a mark or a house has, and never what colour.
//! A beat draws on the stage, which is the grid as the beats before it have left it.
//! A figure is a diagram that several beats share, and `figures` decides where one ends and the next begins.
//! It never cuts within a `thought`, and judges whether lines would tangle by the `segment` of each.
//!
//! The work is in three folders. `arguments/` orders and draws the beats of a deduction, and `events/` those of every
//! other frame. Both talk to a `Writer`, which skips the drawing when only text is wanted. `words/` has all the
//! sentences, and draws nothing.
//!
//! A sentence is a [template](crate::language::template) with named gaps. [`prose`] fills them in, and notes each cell and house that it writes,
//! so that whatever a beat names is also in its picture.

pub(crate) mod answers;
mod arguments;
mod beat;
mod block;
mod blockers;
mod calls;
mod chart;
mod diagram;
mod events;
mod figures;
pub(crate) mod frame;
pub(crate) mod frame_text;
mod narrator;
pub(crate) mod prose;
pub(crate) mod replay;
mod segment;
mod signs;
mod table;
#[cfg(test)]
#[path = "../../tests/unit/explain/mod.rs"]
pub(crate) mod tests;
mod thought;
#[cfg(feature = "python")]
pub(crate) mod watch;
pub(crate) mod words;
mod writer;

pub(crate) use beat::Beat;
pub(crate) use block::{Block, Branch, DiffLine, Single, diff};
pub(crate) use chart::{Bar, Chart};
pub(crate) use diagram::Diagram;
pub(crate) use frame::{Arrangement, Presentation};
pub(crate) use narrator::{Blocks, Manner, Narrator, Scope, grids_used_later, opening};
pub(crate) use signs::{Case, CellRole, Letter, LineRole, MarkLine, MarkRole, Tag, Tint};
pub(crate) use table::Table;

/// The edition of the wording, which transcripts record. It rises with each release that changes what `run` prints.
pub(crate) const EDITION: usize = 4;
