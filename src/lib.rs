//! A Sudoku teaching notebook.

mod grid;
