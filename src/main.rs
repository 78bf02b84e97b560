//! The `pencilmark` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    pencilmark::command_line()
}
