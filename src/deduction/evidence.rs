//! The filled cells behind a premise, for words and pictures alike.

use smallvec::SmallVec;

use crate::grid::{Cell, Digit, Grid, House, Places};

/// A filled cell that keeps its digit out of some places of a house.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blocker {
    pub(crate) cell: Cell,
    /// The house that it shares with those places.
    pub(crate) through: House,
    pub(crate) places: Places,
}

/// Why the other open cells of a house cannot take a digit: as few filled cells as will do, in the
/// order of the places that they block, and the places that lost the digit in some other way.
pub(crate) fn blockers(grid: &Grid, house: House, digit: Digit) -> (SmallVec<[Blocker; 8]>, Places) {
    let mut unexplained = grid.open_places(house) - grid.places(house, digit);
    let mut offers: SmallVec<[(House, Places); 12]> = SmallVec::new();
    for &(through, places) in grid.shape.crossings(house) {
        if places.meets(unexplained) && !grid.missing(through).has(digit) {
            offers.push((through, places));
        }
    }
    let mut chosen: SmallVec<[Blocker; 8]> = SmallVec::new();
    while let Some(&(through, places)) = offers.iter().rev().max_by_key(|(_, places)| (*places & unexplained).len()) {
        let Some(cell) = grid.holder(through, digit).filter(|_| places.meets(unexplained)) else { break };
        chosen.push(Blocker { cell, through, places: places & unexplained });
        unexplained -= places;
    }
    chosen.sort_unstable_by_key(|blocker| blocker.places.first());
    (chosen, unexplained)
}

/// For each digit that a cell lacks, a filled peer that holds it, if there is one.
pub(crate) fn takers(grid: &Grid, cell: Cell) -> impl Iterator<Item = (Digit, Option<Cell>)> + Clone {
    let houses = grid.shape.houses_of(cell);
    let taker = move |digit| houses.iter().find_map(|&house| grid.holder(house, digit));
    (grid.shape.digits() - grid.marks(cell)).iter().map(move |digit| (digit, taker(digit)))
}
