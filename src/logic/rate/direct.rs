//! The lower rating of a puzzle whose patterns each yield a hidden single at once.
//!
//! Such a *direct* pattern can be seen without pencil marks, so Sukaku Explainer rates it lower than the same pattern
//! used for its removals. The ladder has no such rungs, so the puzzle is solved again with them.

use crate::engine::settle;
use crate::grid::{Candidate, Grid};
use crate::logic::collector::Wanted;
use crate::logic::deduction::{Argument, Cover, Deduction};
use crate::logic::finders::gather_anywhere;
use crate::logic::premise::Premise;
use crate::logic::technique::{LADDER, Technique};

/// The techniques that have a direct form, and its rating in tenths.
static DIRECT: [(Technique, u8); 4] =
    [(Technique::Pointing, 17), (Technique::Claiming, 19), (Technique::HiddenPair, 20), (Technique::HiddenTriple, 25)];

/// One way to use a technique, and its rating.
#[derive(Clone, Copy)]
struct RatedUse {
    tenths: u8,
    technique: Technique,
    /// It writes the hidden single that the pattern leaves, and removes nothing.
    is_direct: bool,
}

impl RatedUse {
    /// Uses the technique if the grid allows, and tells whether it did.
    fn make(self, grid: &mut Grid) -> bool {
        if !self.is_direct {
            let found = gather_anywhere(self.technique, grid, Wanted::One);
            found.iter().for_each(|deduction| deduction.make(grid));
            return !found.is_empty();
        }
        let found = gather_anywhere(self.technique, grid, Wanted::All);
        let singles: Vec<Candidate> = found.iter().filter_map(|deduction| direct_single(grid, deduction)).collect();
        singles.iter().for_each(|&single| grid.put(single));
        !singles.is_empty()
    }
}

/// Returns the rating below `ceiling` that direct steps allow, if there is one. Only hidden singles have been written.
///
/// It solves with every use that is rated below the ceiling. `paid` is the dearest so far. A dearer one is tried only
/// when all that are paid for have failed, and then the cheapest first. So `paid` rises only where no cheaper step
/// exists, and then by as little as it can. If the steps run out, the ceiling stands.
pub(super) fn rating_below(mut grid: Grid, ceiling: u8) -> Option<u8> {
    let plain = LADDER.iter().filter(|&&technique| technique >= Technique::NakedSingle && !technique.needs_cages());
    let plain = plain.map(|&technique| RatedUse { tenths: technique.rating(), technique, is_direct: false });
    let direct = DIRECT.iter().map(|&(technique, tenths)| RatedUse { tenths, technique, is_direct: true });
    let is_cheaper = |one: &RatedUse| one.tenths < ceiling;
    let mut uses: Vec<RatedUse> = plain.take_while(is_cheaper).chain(direct.filter(is_cheaper)).collect();
    uses.sort_by_key(|one| one.tenths);
    let mut paid = 0;
    while !grid.is_full() {
        let (free, dearer) = uses.split_at(uses.partition_point(|one| one.tenths <= paid));
        // Those that are paid for may come in any order, and the dearer ones get furthest.
        let made = free.iter().rev().chain(dearer).find(|one| one.make(&mut grid))?;
        paid = paid.max(made.tenths);
        let houses = grid.shape.houses();
        while !grid.is_full() && settle::hidden_singles(&mut grid, houses).ok()? {}
    }
    Some(paid)
}

/// Returns the hidden single that a deduction leaves in its own house, or in another of that kind.
fn direct_single(grid: &Grid, deduction: &Deduction) -> Option<Candidate> {
    let Argument::Cover(Cover { base, .. }) = &deduction.argument else { return None };
    let Premise::House(own, _) = base[0] else { return None };
    deduction.removed.iter().find_map(|gone| {
        let house = grid.shape.houses_of(gone.cell).find(|house| house.kind == own.kind)?;
        let lost =
            deduction.removed.iter().filter(|lost| lost.digit == gone.digit && grid.shape.contains(house, lost.cell));
        let left = grid.places(house, gone.digit) - lost.map(|lost| grid.shape.place(lost.cell, house)).collect();
        Some(grid.shape.members(house)[left.only()?].with(gone.digit))
    })
}
