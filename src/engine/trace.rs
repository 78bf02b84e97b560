//! The one door: a traced grid changes only by a [`Change`], and a change has a cause.

use crate::grid::{Candidate, Cell, Grid, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Removed,
    Placed,
    /// A mark given back by `erase`.
    Restored,
    /// A written cell reopened, with no marks until they are restored.
    Erased,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The peer `by` holds the digit in a house that the two share.
    Peer {
        by: Cell,
        house: House,
    },
    Hand,
    Deduction,
    /// The cell had no other candidate.
    LastCandidate,
    /// The digit had no other place in the house.
    LastPlace(House),
    /// A search's guess.
    Try,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) candidate: Candidate,
    pub(crate) effect: Effect,
    pub(crate) cause: Cause,
}

impl Change {
    /// The peer whose digit ruled the candidate out.
    pub(crate) fn by(&self) -> Option<Cell> {
        if let Cause::Peer { by, .. } = self.cause { Some(by) } else { None }
    }

    /// The house in which a peer ruled the candidate out.
    pub(crate) fn house(&self) -> Option<House> {
        if let Cause::Peer { house, .. } = self.cause { Some(house) } else { None }
    }

    #[inline(always)]
    pub(crate) fn apply(&self, grid: &mut Grid) {
        match self.effect {
            Effect::Removed => grid.remove(self.candidate),
            Effect::Placed => grid.write(self.candidate),
            Effect::Restored => grid.restore(self.candidate),
            Effect::Erased => grid.reopen(self.candidate.cell),
        }
    }
}

/// A grid, and every change that led to it.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    start: Grid,
    grid: Grid,
    changes: Vec<Change>,
}

impl Trace {
    pub(crate) fn new(start: Grid) -> Self {
        let changes = Vec::with_capacity(start.shape.cell_count() * start.shape.size);
        Self { grid: start.clone(), start, changes }
    }

    pub(crate) fn start(&self) -> &Grid {
        &self.start
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn changes(&self) -> &[Change] {
        &self.changes
    }

    #[inline(always)]
    pub(crate) fn record(&mut self, effect: Effect, candidate: Candidate, cause: Cause) {
        let change = Change { candidate, effect, cause };
        change.apply(&mut self.grid);
        self.changes.push(change);
    }

    #[inline]
    pub(crate) fn remove(&mut self, candidate: Candidate, cause: Cause) {
        self.record(Effect::Removed, candidate, cause);
    }

    #[inline]
    pub(crate) fn place(&mut self, candidate: Candidate, cause: Cause) {
        self.record(Effect::Placed, candidate, cause);
    }

    /// Removes a filled cell's digit from its open peers.
    pub(crate) fn clear_peers(&mut self, filled: Candidate) {
        for house in self.grid.shape.houses_of(filled.cell) {
            for peer in self.grid.cells_for(house, filled.digit) {
                self.remove(peer.with(filled.digit), Cause::Peer { by: filled.cell, house });
            }
        }
    }

    /// The grid as it stood after the first `count` changes.
    pub(crate) fn grid_after(&self, count: usize) -> Grid {
        let mut grid = self.start.clone();
        self.changes[..count].iter().for_each(|change| change.apply(&mut grid));
        grid
    }

    /// Forgets all but the first `count` changes. `grid` is what they led to.
    pub(crate) fn rewind(&mut self, count: usize, grid: &Grid) {
        self.changes.truncate(count);
        self.grid.clone_from(grid);
    }
}
