//! The native part of the Python package. Users know it only through the classes in `pencilmark/`.
//!
//! Those classes turn Python's values into text, and hold the handles that are defined here: of `puzzles`, of
//! `lessons` and their steps, and of `marks`. Each handle calls the code that the command line does. `calls` runs that
//! without the interpreter's lock, and turns whatever goes wrong into an exception.
//!
//! `watch` is the one thing that the command line lacks. Its tracer is written in Python. After each line it has
//! `variables` read the student's grid, and it gives what changes to `runs`.
//!
//! `pencilmark/_native.pyi` has the types of all this, and a test holds the two together.

#[cfg(panic = "abort")]
compile_error!("a panic would kill the interpreter: build the Python package with the profile `wheel`");

mod calls;
mod generating;
mod lessons;
mod marks;
mod puzzles;
mod runs;
mod saving;
mod variables;

use std::ffi::OsString;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<puzzles::Puzzle>()?;
    module.add_class::<lessons::Lesson>()?;
    module.add_class::<lessons::Notebook>()?;
    module.add_class::<lessons::Step>()?;
    module.add_class::<variables::Reader>()?;
    module.add_class::<variables::Snapshot>()?;
    module.add_class::<runs::Recording>()?;
    module.add_class::<runs::Report>()?;
    module.add_function(wrap_pyfunction!(generating::generate, module)?)?;
    module.add_function(wrap_pyfunction!(marks::compare, module)?)?;
    module.add_function(wrap_pyfunction!(calls::panic_on_purpose, module)?)?;
    module.add_function(wrap_pyfunction!(command_line, module)?)
}

/// Runs the `pencilmark` program, and returns its exit status.
#[pyfunction]
fn command_line(arguments: Vec<OsString>) -> u8 {
    crate::cli::main(arguments)
}
