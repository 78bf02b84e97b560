//! The cage that is being drawn while a killer is copied from paper.

use maud::{Markup, html};

use super::controls::button;
use crate::explain::words::{copying as words, page_errors};
use crate::explain::{CellRole, Diagram};
use crate::grid::{Cage, Cages, Cell, Numbering, Puzzle, WrittenCage};
use crate::web::protocol::Action;

/// Holds the cells that have been picked for a cage, and its sum so far. A finished cage that shares one of the cells is
/// being redrawn, and stays in the puzzle until this one takes its place.
pub(super) struct CagePen {
    /// Until a cell is picked this one stands for the cage, so that a person at a keyboard need not go to it.
    start: Option<Cell>,
    /// They are in the order in which they were picked.
    picked: Vec<Cell>,
    /// It is 0 until a digit is typed.
    typed_sum: usize,
}

impl CagePen {
    /// Starts on the first cell without a cage from this index on, as that is where the next sum is printed.
    pub(super) fn starting(puzzle: &Puzzle, from: usize) -> Self {
        let start = puzzle.shape.cells().skip(from).find(|&cell| puzzle.cages.at(cell).is_none());
        Self { start, picked: Vec::new(), typed_sum: 0 }
    }

    fn cells(&self) -> &[Cell] {
        if self.picked.is_empty() { self.start.as_slice() } else { &self.picked }
    }

    pub(super) fn first_cell(&self) -> Option<Cell> {
        self.cells().iter().copied().min()
    }

    pub(super) fn has_typed_sum(&self) -> bool {
        self.typed_sum > 0
    }

    /// Picks a cell, or lets go of one that is picked.
    pub(super) fn tap(&mut self, cell: Cell, cages: &Cages) {
        match self.picked.iter().position(|&own| own == cell) {
            Some(at) => _ = self.picked.remove(at),
            None => self.pick(cell, cages),
        }
    }

    /// Follows an arrow key, which may cross the cage to reach its next arm.
    pub(super) fn extend_to(&mut self, cell: Cell, cages: &Cages) {
        self.picked = self.cells().to_vec();
        if !self.picked.contains(&cell) {
            self.pick(cell, cages);
        }
    }

    /// A cell of another cage takes up that cage instead, to be redrawn.
    fn pick(&mut self, cell: Cell, cages: &Cages) {
        match cages.at(cell).filter(|&cage| self.redrawn(cages) != Some(cage)) {
            Some(cage) => (self.picked, self.typed_sum) = (cages.members(cage).to_vec(), 0),
            None => self.picked.push(cell),
        }
    }

    /// Adds a digit to the sum. One that would take it past any cage's sum starts it afresh.
    pub(super) fn type_digit(&mut self, digit: u8, puzzle: &Puzzle) {
        let longer = 10 * self.typed_sum + usize::from(digit);
        self.typed_sum = if longer <= puzzle.shape.house_total() { longer } else { digit.into() };
    }

    /// Takes back the last digit of the sum, or else the last cell.
    pub(super) fn take_back(&mut self) {
        if self.has_typed_sum() {
            self.typed_sum /= 10;
        } else {
            self.picked.pop();
        }
    }

    fn redrawn(&self, cages: &Cages) -> Option<Cage> {
        self.cells().iter().find_map(|&cell| cages.at(cell))
    }

    fn sum(&self, cages: &Cages) -> Option<usize> {
        if self.has_typed_sum() { Some(self.typed_sum) } else { self.redrawn(cages).map(Cage::sum) }
    }

    /// Returns the finished cages, without any that is being redrawn.
    pub(super) fn others(&self, cages: &Cages) -> Vec<WrittenCage> {
        cages.written().filter(|(_, cells)| !cells.iter().any(|&cell| self.picked.contains(&cell))).collect()
    }

    /// Returns the finished cages and this one, once it has a sum.
    fn among(&self, cages: &Cages) -> Option<Vec<WrittenCage>> {
        Some([self.others(cages), vec![(self.sum(cages)?, self.cells().to_vec())]].concat())
    }

    /// Returns the puzzle's cages with this one among them, or says what it still lacks.
    pub(super) fn finished(&self, puzzle: &Puzzle) -> Result<Cages, String> {
        if self.cells().is_empty() {
            return Err(words::CELLS_FIRST.into());
        }
        let written = self.among(&puzzle.cages).ok_or(words::SUM_FIRST)?;
        Cages::new(written, puzzle.rules().names(Numbering::One)).map_err(|bad| page_errors::sentence(&bad.cause))
    }

    /// Picks out its cells, and draws it as a cage once it has a sum.
    pub(super) fn draw_on(&self, diagram: &mut Diagram) {
        let grid = &mut diagram.grid;
        if let Some(written) = self.among(&grid.cages).filter(|_| !self.cells().is_empty()) {
            grid.cages = Cages::of_valid(written, grid.shape);
        }
        diagram.signs.pick(self.picked.iter().copied(), CellRole::Picked);
    }

    /// Draws what it holds so far, and the ten digits with which a sum is typed.
    pub(super) fn pad(&self, puzzle: &Puzzle) -> Markup {
        let cells = if self.has_typed_sum() { self.cells() } else { &self.picked };
        let state = words::cage_so_far(puzzle.rules().names(Numbering::One), cells.len(), self.sum(&puzzle.cages));
        html! {
            div.pad.cage-pad {
                div.tools aria-live="polite" { b.picked { (state) } }
                div.digits role="group" aria-label=(words::SUM) {
                    @for digit in (1..=9).chain([0]) {
                        @let label = digit.to_string();
                        (button(&label, Action::SumDigit(digit)).keys(&label).repeating())
                    }
                }
            }
        }
    }
}
