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
//! assert!(text.contains("r1c3 lost 3 in step 1, because its peer r1c4 in row 1 is 3."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod cli;
mod console;
mod deduction;
mod document;
mod engine;
mod generate;
mod grid;
mod lesson;
mod prose;
mod rate;
mod read;
mod render;
#[cfg(test)]
mod samples;
mod technique;

pub use api::{Error, Lesson, Puzzle, Rating};

/// Runs the `pencilmark` program on this process's arguments.
#[doc(hidden)] // For the binary only.
pub fn command_line() -> std::process::ExitCode {
    cli::main()
}
