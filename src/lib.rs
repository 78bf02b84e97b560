//! A Sudoku teaching notebook.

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

/// Runs the `pencilmark` program on this process's arguments.
pub fn command_line() -> std::process::ExitCode {
    cli::main()
}
