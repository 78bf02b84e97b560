//! A Sudoku teaching notebook.

mod deduction;
mod engine;
mod grid;
mod prose;
#[cfg(test)]
mod samples;
mod technique;
