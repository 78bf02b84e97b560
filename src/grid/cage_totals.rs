//! What the cages of a grid add up to, or still can.

use std::ops::RangeInclusive;

use super::cell::Cell;
use super::grid::Grid;
use super::region::Cage;
use super::set::{Digit, Digits};

impl Grid {
    /// Returns the least and the most that a cage can add up to, if each of its cells is taken by itself.
    pub(crate) fn reach(&self, cage: Cage) -> RangeInclusive<usize> {
        let marks = self.cages.members(cage).iter().map(|&cell| self.marks(cell));
        let total = |pick: fn(Digits) -> Option<Digit>| marks.clone().filter_map(pick).map(Digit::number).sum();
        total(Digits::first)..=total(Digits::last)
    }

    /// Returns the one open cell of a cage, if it has just one, with what is left of the sum. That may be no digit.
    pub(crate) fn last_of(&self, cage: Cage) -> Option<(Cell, Option<Digit>)> {
        let members = self.cages.members(cage).iter().copied();
        let mut open = members.clone().filter(|&cell| self.is_open(cell));
        let last = open.next().filter(|_| open.next().is_none())?;
        let filled: usize = members.filter_map(|cell| self.digit(cell)).map(Digit::number).sum();
        Some((last, cage.sum().checked_sub(filled).and_then(Digit::new)))
    }

    /// Returns the first cage whose sum is beyond its [`Self::reach`], or whose last open cell cannot complete it.
    pub(crate) fn broken_cage(&self) -> Option<Cage> {
        self.cages.all().iter().copied().find(|&cage| match self.last_of(cage) {
            Some((last, digit)) => digit.is_none_or(|digit| !self.has(last.with(digit))),
            None => !self.reach(cage).contains(&cage.sum()),
        })
    }

    /// Returns what a cage's digits add up to, if it is full and that is not its sum.
    pub(crate) fn wrong_total(&self, cage: Cage) -> Option<usize> {
        self.cages.wrong_total(cage, |cell| self.digit(cell))
    }
}
