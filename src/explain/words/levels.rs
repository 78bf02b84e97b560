//! What the levels of difficulty are called. Flags, JSON and saved games have their names, which no language changes.

use crate::language::Message;
use crate::logic::rate::{LEVELS, level_named};

/// The page offers this level below the easiest that is rated.
pub(crate) const GENTLE: &str = "gentle";

const LABELS: [Message; LEVELS.len()] =
    [Message("easy"), Message("medium"), Message("hard"), Message("expert"), Message("master"), Message("extreme")];

/// Returns what a reader is shown for the name of a level, or for that of a reason why a puzzle has none.
pub(crate) fn label(name: &str) -> Message {
    match level_named(name) {
        Some(level) => LABELS[level],
        None if name == GENTLE => Message("gentle"),
        None if name == "unfinished" => Message("beyond the scale"),
        None => Message("not rated"),
    }
}
