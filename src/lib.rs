//! A Sudoku teaching notebook.

mod deduction;
mod engine;
mod grid;
mod prose;
mod read;
#[cfg(test)]
mod samples;
mod technique;
