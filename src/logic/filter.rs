//! Asking for deductions about one digit, house or cell.

use super::deduction::Deduction;
use super::premise::Premise;
use crate::grid::{Candidate, Cell, Digit, Grid, House};

/// Says what a wanted deduction is about. The default admits every deduction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// It concludes about this digit.
    pub(crate) digit: Option<Digit>,
    /// It has a premise in this house, or adds the house up.
    pub(crate) house: Option<House>,
    /// It concludes about this cell.
    pub(crate) at: Option<Cell>,
}

impl Filter {
    /// Admits the deductions that conclude about a candidate's cell and about its digit.
    pub(crate) fn concluding(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit: Some(digit), at: Some(cell), house: None }
    }

    /// Tells whether a deduction with just this conclusion could be wanted.
    pub(crate) fn allows_conclusion(&self, candidate: Candidate) -> bool {
        self.digit.is_none_or(|digit| digit == candidate.digit) && self.at.is_none_or(|cell| cell == candidate.cell)
    }

    pub(super) fn admits(&self, deduction: &Deduction, grid: &Grid) -> bool {
        let is_about = |house, premise| match premise {
            Premise::Cell(cell) => grid.shape.contains(house, cell),
            Premise::House(own, _) => own == house,
        };
        self.digit.is_none_or(|digit| deduction.conclusions().any(|found| found.digit == digit))
            && self.at.is_none_or(|cell| deduction.conclusions().any(|found| found.cell == cell))
            && self.house.is_none_or(|house| match deduction.arithmetic().filter(|own| own.sum.as_cage().is_none()) {
                Some(leftovers) => leftovers.sum.houses.contains(&house),
                None => deduction.argument.premises().into_iter().any(|one| is_about(house, one)),
            })
    }
}
