//! The machinery that finders share.

pub(super) mod bits;
pub(super) mod graph;
pub(super) mod links;
pub(super) mod matrix;
pub(super) mod numbering;
pub(super) mod sets;
pub(super) mod story;
pub(super) mod survey;
mod table;
mod waiting;
pub(super) mod word;
