//! Writing singles until there are none, with or without a trace.

use super::change::Cause;
use super::trace::Trace;
use crate::grid::{Candidate, Contradiction, Grid, House};

/// Something that digits can be written into.
pub(crate) trait Pencil {
    fn grid(&self) -> &Grid;

    /// Writes the digit and removes it from its open peers.
    fn enter(&mut self, candidate: Candidate, cause: Cause) -> Result<(), Contradiction>;
}

/// Untraced, for counting and rating, where nobody reads the steps.
impl Pencil for Grid {
    fn grid(&self) -> &Grid {
        self
    }

    fn enter(&mut self, candidate: Candidate, _: Cause) -> Result<(), Contradiction> {
        self.put(candidate);
        Ok(())
    }
}

/// Reports an emptied peer at once, so that the reader sees no move past a dead end.
impl Pencil for Trace {
    fn grid(&self) -> &Grid {
        Trace::grid(self)
    }

    fn enter(&mut self, candidate: Candidate, cause: Cause) -> Result<(), Contradiction> {
        let from = self.changes().len();
        self.place(candidate, cause);
        self.clear_peers(candidate);
        let mut touched = self.changes()[from..].iter().map(|change| change.candidate.cell);
        touched.find(|&cell| self.grid().marks(cell).is_empty()).map(Contradiction::NoCandidate).map_or(Ok(()), Err)
    }
}

/// The digit that a house with one open cell lacks, in that cell.
#[inline(always)] // It is asked of every house before every step, and a call costs more than the test.
pub(crate) fn full_house(grid: &Grid, house: House) -> Option<Candidate> {
    let digit = grid.missing(house).only()?;
    Some(grid.cells_for(house, digit).next()?.with(digit))
}

/// One pass over the houses of a marked grid. Tells whether it wrote anything.
pub(crate) fn full_houses(pencil: &mut impl Pencil) -> Result<bool, Contradiction> {
    let mut wrote = false;
    for &house in pencil.grid().shape.houses() {
        if let Some(last) = full_house(pencil.grid(), house) {
            pencil.enter(last, Cause::LastPlace(house))?;
            wrote = true;
        }
    }
    Ok(wrote)
}

/// One pass over the cells of a marked grid. Tells whether it wrote anything.
pub(crate) fn naked_singles(pencil: &mut impl Pencil) -> Result<bool, Contradiction> {
    let shape = pencil.grid().shape;
    if !pencil.grid().has_cornered_cell() {
        return Ok(false);
    }
    let mut wrote = false;
    for &row in &shape.lines()[..shape.size] {
        for cell in shape.cells_at(row, pencil.grid().open_places(row)) {
            let marks = pencil.grid().marks(cell);
            if !marks.has_several() {
                let digit = marks.first().ok_or(Contradiction::NoCandidate(cell))?;
                pencil.enter(cell.with(digit), Cause::LastCandidate)?;
                wrote = true;
            }
        }
    }
    Ok(wrote)
}

/// One pass over a stretch of the houses of a marked grid. Tells whether it wrote anything.
pub(crate) fn hidden_singles(pencil: &mut impl Pencil, houses: &[House]) -> Result<bool, Contradiction> {
    Ok(hidden_singles_in(pencil, houses, houses.len())? > 0)
}

/// The same, where only the first `suspects` houses can have a single to begin with. Returns how many houses are then
/// suspects in their turn, which is none if it wrote nothing.
fn hidden_singles_in(pencil: &mut impl Pencil, houses: &[House], suspects: usize) -> Result<usize, Contradiction> {
    let mut passed = 0;
    let mut end = suspects;
    while let Some((at, digits)) = pencil.grid().first_cornered(&houses[passed..end]) {
        let house = houses[passed + at];
        for digit in digits {
            let cell = pencil.grid().cells_for(house, digit).next().ok_or(Contradiction::NoPlace(house, digit))?;
            pencil.enter(cell.with(digit), Cause::LastPlace(house))?;
        }
        passed += at + 1;
        end = houses.len();
    }
    // The houses after the last single have been looked at since it was written.
    Ok(passed)
}

/// Writes naked and hidden singles on a marked grid until there is none.
pub(crate) fn singles(grid: &mut Grid) -> Result<(), Contradiction> {
    let houses = grid.shape.houses();
    let mut suspects = houses.len();
    while !grid.is_full() {
        // Hidden ones first, as the grid finds those fastest.
        if suspects > 0 {
            suspects = hidden_singles_in(grid, houses, suspects)?;
        } else if naked_singles(grid)? {
            suspects = houses.len();
        } else {
            break;
        }
    }
    Ok(())
}
