//! The argument from a sum, which only a killer has.

use smallvec::{SmallVec, smallvec};

use super::open_sum::OpenSum;
use super::premise::Premise;
use crate::grid::{Cage, Cell, Combinations, Digit, Digits, Grid, House, Sum};

/// Some cells have a known total, which only some of their candidates can make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arithmetic {
    pub(crate) sum: Sum,
    pub(crate) restriction: Restriction,
    /// These are the sum's open cells, each with the candidates that it keeps.
    pub(crate) left: SmallVec<[(Cell, Digits); 4]>,
    /// Every way to make the sum has these digits, and some cell outside it loses each.
    pub(crate) required: Digits,
}

/// Something outside a cage that rules out some of its ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Restriction {
    None,
    /// This house has all its places for the digit in the cage.
    Claimed(House, Digit),
    /// The cage and the rival are open only within this house, so a way must leave the rival one of its choices.
    Rival(House, Rival),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    Cell(Cell),
    Cage(Cage),
}

impl Rival {
    /// Returns its open cells, and each set of digits that they could hold, unless those are many.
    pub(crate) fn choices(self, grid: &Grid) -> Option<(SmallVec<[Cell; 6]>, Combinations)> {
        match self {
            Self::Cell(cell) => Some((smallvec![cell], grid.marks(cell).iter().map(Digits::of).collect())),
            Self::Cage(cage) => {
                let open = OpenSum::of(&Sum::of_cage(cage, grid.rules()), grid);
                Some((open.cells(), open.ways(grid.rules())?))
            }
        }
    }
}

impl Restriction {
    pub(crate) fn premise(self) -> Option<Premise> {
        match self {
            Self::Claimed(house, digit) => Some(Premise::House(house, digit)),
            Self::Rival(_, Rival::Cell(cell)) => Some(Premise::Cell(cell)),
            Self::None | Self::Rival(_, Rival::Cage(_)) => None,
        }
    }

    pub(crate) fn cage(self) -> Option<Cage> {
        if let Self::Rival(_, Rival::Cage(cage)) = self { Some(cage) } else { None }
    }
}

impl Arithmetic {
    /// Counts what a reader has to go through: each house that is added up, each open cell, and any restriction.
    pub(super) fn length_of(sum: &Sum, open_cells: usize, restriction: Restriction) -> usize {
        // A rival cage has at least two open cells.
        let of_the_restriction = restriction.premise().map_or(0, |_| 1) + restriction.cage().map_or(0, |_| 2);
        sum.houses.len() + open_cells + of_the_restriction
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.left.iter().map(|&(cell, _)| cell)
    }
}
