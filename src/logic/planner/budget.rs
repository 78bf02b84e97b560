//! How long a search may go on. It counts work and never time, so that every machine gives the same answer.

use std::rc::Rc;

use super::memo::{GridKey, Memo};
use crate::engine::interruption;
use crate::grid::Grid;
use crate::logic::collector::FinderCache;
use crate::logic::deduction::Deduction;
use crate::logic::finders::gather_short;
use crate::logic::technique::Technique;

/// One plan may take so many units of work, and so may the nested nets of one rating, hint or `solve`. They are the
/// finders' units, of some nanoseconds each. The hardest 9x9 puzzles take a small part of this on average.
const WORK: usize = 500_000_000;

/// It takes so many units, for each cell, to copy a grid, write its singles and weigh the result.
const WORK_PER_CELL: usize = 8;

/// So many deductions take about 10 MB, and are more than most of the hardest puzzles have.
const MOST_REMEMBERED: usize = 40_000;

pub(in crate::logic) struct Budget {
    left: usize,
    /// This remembers what a technique finds on a grid, with at most so many premises.
    found: Memo<(GridKey, Technique, usize), Rc<Vec<Deduction>>>,
    /// The memo holds so many deductions and answers.
    remembered: usize,
}

impl Budget {
    pub(in crate::logic) fn full() -> Self {
        Self { left: WORK, found: Memo::new(), remembered: 0 }
    }

    /// Runs [`gather_short`] on the grid that has this key, and pays for it. It remembers the answer, as a net is often
    /// sought twice: quickly, and then thoroughly.
    pub(super) fn gather(
        &mut self,
        technique: Technique,
        cache: &FinderCache<'_>,
        key: &GridKey,
        longest: usize,
    ) -> Rc<Vec<Deduction>> {
        // A pattern is found again sooner than it is looked up.
        if technique < Technique::Aic {
            let found = gather_short(technique, cache, longest);
            self.spend(found.work);
            return Rc::new(found.deductions);
        }
        let question = (key.clone(), technique, longest);
        if let Some((deductions, work)) = self.found.recall(&question, self.left) {
            self.spend(work);
            return deductions;
        }
        let found = gather_short(technique, cache, longest);
        self.spend(found.work);
        if self.remembered > MOST_REMEMBERED {
            self.found = Memo::new();
            self.remembered = 0;
        }
        let deductions = Rc::new(found.deductions);
        self.remembered += deductions.len() + 1;
        self.found.keep(question, Rc::clone(&deductions), found.work);
        deductions
    }

    pub(super) fn spend(&mut self, work: usize) {
        interruption::allow();
        self.left = self.left.saturating_sub(work);
    }

    /// Pays for going over the grid this many times.
    pub(super) fn spend_passes(&mut self, passes: usize, grid: &Grid) {
        self.spend(passes * WORK_PER_CELL * grid.shape.cell_count());
    }

    pub(super) fn left(&self) -> usize {
        self.left
    }

    pub(in crate::logic) fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Tells whether so much is gone that a search should look for any route, and no longer for a good one.
    pub(super) fn is_low(&self) -> bool {
        self.left < WORK / 2
    }
}
