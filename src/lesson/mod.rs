//! Reads a lesson, runs it, and checks its results. Nothing here knows how a step is put into words.
//!
//! A [`Script`] is the text of a lesson. `parse` reads it as a [`Lesson`]: a puzzle and a list of [`Step`]s. Each step has
//! a [`Command`], and any prose that goes with it. A command is a file in `commands`, which reads its argument with the
//! help of `syntax`, writes it back, and runs it.
//!
//! [`run`] makes the steps in a [`Workbook`], which holds the grid and the `history` of its changes. A step gives one
//! [`Frame`] for each thing that the reader is shown: an [`Event`], the grid before and after it, and the changes between
//! them. Frames go to a [`Sink`] as they are made, so a long lesson needs little memory. The step's [`Ending`] sums it up
//! for `expect`. Between steps, `query` answers questions that change nothing, with the same `reasoning` as the commands.
//!
//! Some events carry more. An [`Impasse`] says why reasoning cannot go on, a [`Judgement`] whether a claim is true, and an
//! [`Overview`] what a plan comes to. `course` has the built-in lessons. `class` marks what students hand in,
//! `replay` follows the log of a solver that one of them wrote, and `review` looks back over a player's game.

pub(crate) mod class;
pub(crate) mod commands;
pub(crate) mod course;
pub(crate) mod drill_answer;
mod ending;
mod frame;
pub(crate) mod history;
mod impasse;
mod judgement;
mod overview;
pub(crate) mod parse;
mod query;
mod reasoning;
pub(crate) mod replay;
mod request;
pub(crate) mod review;
mod run;
pub(crate) mod schema;
mod script;
mod sink;
mod step;
mod syntax;
#[cfg(test)]
#[path = "../../tests/unit/lesson/mod.rs"]
pub(crate) mod tests;
mod workbook;
pub(crate) mod write;
mod yaml;
mod yaml_advice;

pub(crate) use commands::Command;
pub(crate) use ending::{Ending, Expectation, Fact, Total, Totals, Verdict};
pub(crate) use frame::{Event, Frame, KeptFrame, Lead};
pub(crate) use history::StepNumber;
pub(crate) use impasse::{Impasse, Mistake};
pub(crate) use judgement::{Distance, Judgement, Truth};
pub(crate) use overview::{KeyStep, NextGoal, Overview, PlanRole, RecentChange};
pub(crate) use query::NextStep;
pub(crate) use request::{Aim, CellOrMark, Claim, Hint, Question, Show, View};
#[cfg(feature = "cli")]
pub(crate) use run::holds;
#[cfg(feature = "python")]
pub(crate) use run::rehearse;
pub(crate) use run::{apply, book_after, last_book, run};
pub(crate) use script::{LessonError, MAX_BYTES, Script};
pub(crate) use sink::{Ignore, Sink};
pub(crate) use step::{Detail, FORMAT, Lesson, Step};
pub(crate) use syntax::{Files, OpenFile, no_files, words};
pub(crate) use workbook::Workbook;
#[cfg(feature = "web")]
pub(crate) use yaml::scalar;
