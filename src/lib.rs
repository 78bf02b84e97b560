//! A Sudoku teaching notebook.

mod engine;
mod grid;
mod prose;
#[cfg(test)]
mod samples;
