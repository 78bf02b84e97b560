//! The cells that a line goes through, by which a figure is kept free of tangles before anything is drawn.

use crate::grid::{Cell, CellSet, Shape};

/// The straight way from one cell to another.
pub(super) struct Segment {
    ends: CellSet,
    /// It goes through these cells between its ends.
    passed: CellSet,
}

impl Segment {
    pub(super) fn between(shape: &Shape, ends: [Cell; 2]) -> Self {
        let [from, to] = ends.map(|end| [shape.row(end), shape.column(end)].map(|index| index as f32));
        let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
        let mut passed = CellSet::default();
        for step in 1..steps as usize {
            let [row, column] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step as f32 / steps);
            // Where it runs between two cells, it may be drawn through either.
            passed.insert(shape.cell(row.floor() as usize, column.floor() as usize));
            passed.insert(shape.cell(row.ceil() as usize, column.ceil() as usize));
        }
        Self { ends: ends.into_iter().collect(), passed }
    }

    pub(super) fn touches(&self, cell: Cell) -> bool {
        self.ends.has(cell) || self.passed.has(cell)
    }

    pub(super) fn passes(&self, cell: Cell) -> bool {
        self.passed.has(cell)
    }

    /// Tells whether one goes past an end of the other, or runs beside it.
    fn runs_into(&self, other: &Self) -> bool {
        let passes_an_end = |one: &Self, other: &Self| other.ends.iter().any(|end| one.passes(end));
        self.ends == other.ends
            || passes_an_end(self, other)
            || passes_an_end(other, self)
            || self.cells_shared_with(other) > 1
    }

    /// Tells whether two lines on these segments would be hard to tell apart. A line has to bend round the digits, and a
    /// bend at a crossing looks like a fork.
    pub(super) fn tangles_with(&self, other: &Self) -> bool {
        // Two that leave one cell only spread out.
        let may_cross = self.ends & other.ends == CellSet::NONE;
        self.runs_into(other) || may_cross && self.cells_shared_with(other) > 0
    }

    fn cells_shared_with(&self, other: &Self) -> usize {
        (self.passed & other.passed).iter().count()
    }
}

#[cfg(test)]
#[path = "../../tests/unit/explain/segment.rs"]
mod tests;
