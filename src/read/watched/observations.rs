//! What the watcher sees of a run besides its grids: the code that made each change, and how the run ended.

use std::collections::BTreeMap;

use crate::grid::Cell;

/// A call of one of the student's functions, and the line that it has got to.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub(crate) file: String,
    pub(crate) number: usize,
    /// This is the function with its arguments. Code outside any function has none.
    pub(crate) call: Option<String>,
    pub(crate) code: String,
}

/// How a watched run came to its end.
pub(crate) enum RunEnd {
    Finished,
    Stopped(Stop),
    /// It raised an exception of this type.
    Raised(String),
}

/// A run that was stopped at its limit.
pub(crate) struct Stop {
    pub(crate) lines: usize,
    /// So many of them came after the last change to the grid.
    pub(crate) idle_lines: usize,
    /// If the same changes came round and round, they were in these cells.
    pub(crate) final_loop: Option<Vec<Cell>>,
    pub(crate) stack: Vec<SourceLine>,
}

/// The code that made a change.
pub(crate) struct Maker {
    /// Whether the change was made under another name, and came to light when that grid was passed to a function.
    pub(crate) is_passed_on: bool,
    pub(crate) stack: Vec<SourceLine>,
}

/// What the watcher knows of a run, besides its grids. A stack has its innermost call first.
pub(crate) struct Observations {
    pub(crate) variable: String,
    /// These made the changes which the report cites.
    pub(crate) makers: BTreeMap<usize, Maker>,
    pub(crate) end: RunEnd,
    /// These variables held other grids.
    pub(crate) other_grids: Vec<String>,
    pub(crate) off_the_grid: Option<(Cell, i32)>,
    /// Whether the program takes up grids again that it had left.
    pub(crate) resumes_grids: bool,
}
