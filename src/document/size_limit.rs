//! A bound on the size of one document, so that an endless lesson is refused before it fills the memory.

use crate::explain::{Block, Diagram};

/// A line of a table or a tree counts as this many letters.
const LINE: usize = 30;

/// How much more one document may hold, counted in cells, marks and letters. It is `None` once it is overspent.
#[derive(Debug)]
pub(super) struct SizeLimit(Option<usize>);

impl Default for SizeLimit {
    /// Allows several thousand frames of a 9x9.
    fn default() -> Self {
        Self(Some(4_000_000))
    }
}

impl SizeLimit {
    /// Allows about a thousand frames of a 9x9, as a notebook stores all that its cells put out.
    #[cfg(feature = "cli")]
    pub(super) fn of_an_output() -> Self {
        Self(Some(1_000_000))
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0.is_none()
    }

    fn spend(&mut self, amount: usize) {
        self.0 = self.0.and_then(|left| left.checked_sub(amount));
    }

    /// Counts each cell three times, for its digit and its lines, and each mark that is drawn once.
    pub(super) fn spend_on_diagram(&mut self, diagram: &Diagram) {
        let shape = diagram.grid.shape;
        self.spend(3 * shape.cell_count());
        if !diagram.is_unmarked() {
            self.spend(shape.cells().map(|cell| diagram.drawn(cell).0.len()).sum());
        }
    }

    pub(super) fn spend_on(&mut self, block: &Block) {
        match block {
            Block::Diagram(diagram) => self.spend_on_diagram(diagram),
            Block::Prose(text)
            | Block::Question { text, .. }
            | Block::Answer(text)
            | Block::Text(text)
            | Block::Point { text, .. }
            | Block::Line(text)
            | Block::Note(text)
            | Block::Caption(text)
            | Block::Milestone(text)
            | Block::Notation(text) => self.spend(LINE + text.len()),
            Block::Beats(beats) => self.spend(beats.iter().map(|beat| beat.text.len()).sum()),
            Block::Items(items) => self.spend(items.iter().map(String::len).sum()),
            Block::Table(table) | Block::Outline(table) => self.spend(table.rows.len() * LINE),
            Block::Chart(chart) => self.spend(2 * chart.bars.len() * LINE),
            Block::Tree(branches) => self.spend(branches.len() * LINE),
            Block::Diff(_, lines) => self.spend(lines.len() * LINE),
            // A break may leave a page of thirty lines empty.
            Block::Break => self.spend(30 * LINE),
            Block::Title(_) | Block::Heading { .. } | Block::Confirmed(_) | Block::Room => self.spend(LINE),
            // These are made of blocks that were counted, or have a bound of their own.
            Block::Singles(_) | Block::Inside(_) | Block::Unseen(_) => {}
        }
    }
}
