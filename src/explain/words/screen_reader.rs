//! What a screen reader says for the cells and digits of the notebook page.

use super::phrases::and;
use crate::explain::diagram::Diagram;
use crate::explain::prose::{message, text};
use crate::grid::{Cell, Digit, Fill};

/// Returns what a screen reader calls a cell. It is a list of facts, with commas between them.
pub(crate) fn cell(diagram: &Diagram, cell: Cell) -> String {
    let (names, grid) = (diagram.names, &diagram.grid);
    let (kept, struck) = diagram.drawn(cell);
    let contents = match (grid.digit(cell), grid.fill(cell)) {
        (Some(digit), Fill::Given) => text!(names, "{cell}, given {digit}", cell, digit),
        (Some(digit), _) => text!(names, "{cell}, {digit}", cell, digit),
        (None, _) if kept.is_empty() || diagram.is_unmarked() => text!(names, "{cell}, empty", cell),
        (None, _) => text!(names, "{cell}, marks {marks}", cell, marks = and(kept)),
    };
    let mut facts = vec![contents];
    if let Some(cage) = grid.cages.at(cell) {
        facts.push(text!(names, "in {cage}", cage));
    }
    if !struck.is_empty() {
        facts.push(text!(names, "removed {marks}", marks = and(struck)));
    }
    if let Some(role) = diagram.signs.role(cell) {
        facts.push(role.meaning().to_owned());
    }
    facts.join(", ")
}

/// Returns what a screen reader calls a digit that the picked cell lacks.
pub(crate) fn gone(digit: Digit) -> String {
    message!("{digit}, not marked", digit)
}
