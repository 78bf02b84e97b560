//! A Sudoku teaching notebook: no candidate disappears unless the reader is shown why.
//!
//! ```
//! use pencilmark::{Lesson, Puzzle};
//!
//! let puzzle: Puzzle = "...3 ..14 23.. 1...".parse()?;
//! assert_eq!(puzzle.solution()?.to_string(), "4123321423411432");
//! assert_eq!(puzzle.rating().level(), "easy");
//!
//! let lesson: Lesson = format!("{{puzzle: {puzzle}, steps: [mark, why: r1c3<>3]}}").parse()?;
//! let text = String::from_utf8(lesson.render("text")?)?;
//! assert!(text.contains("r1c3 lost 3 in step 1, because r1c4, also in row 1, is 3."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of the engine has no caller but the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod disk;
mod document;
mod engine;
mod explain;
mod grid;
mod language;
mod lesson;
mod logic;
#[cfg(feature = "python")]
mod python;
mod read;
mod render;
#[cfg(test)]
#[path = "../tests/unit/samples.rs"]
mod samples;
mod session;
#[cfg(feature = "web")]
mod web;

pub use api::{Error, Lesson, Puzzle, Rating};

/// Runs the `pencilmark` program on this process's arguments.
#[cfg(feature = "cli")]
#[doc(hidden)] // For the binary only.
pub fn command_line() -> std::process::ExitCode {
    cli::main(std::env::args_os()).into()
}
