//! The labels and sentences of the notebook page, with a file for each part of it. One screen may draw on several.

mod board;
mod check_program;
mod common;
mod drills;
mod editor;
mod games;
mod lessons;

pub(crate) use board::*;
pub(crate) use check_program::*;
pub(crate) use common::*;
pub(crate) use drills::*;
pub(crate) use editor::*;
pub(crate) use games::*;
pub(crate) use lessons::*;
