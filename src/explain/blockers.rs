//! The filled cells behind a premise, for words and pictures alike.

use smallvec::SmallVec;

use crate::grid::{Candidate, Cell, Digit, Digits, Grid, House, Places};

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
    let crossings = grid.shape.crossings(house);
    // Without a branch for each house, which would be taken at random. None crosses more than 52 others.
    let has_digit = |&(through, _): &(House, Places)| u64::from(!grid.missing(through).has(digit));
    let holding = crossings.iter().rfold(0, |holding, crossing| holding << 1 | has_digit(crossing));
    let mut chosen: SmallVec<[Blocker; 8]> = SmallVec::new();
    while !unexplained.is_empty() {
        let mut best = (0, 0);
        let mut untried = holding;
        while untried != 0 {
            let at = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            let blocked = (crossings[at].1 & unexplained).len();
            best = std::hint::select_unpredictable(blocked > best.0, (blocked, at), best);
        }
        let (1.., at) = best else { break };
        let (through, places) = crossings[at];
        let Some(cell) = grid.holder(through, digit) else { break };
        chosen.push(Blocker { cell, through, places: places & unexplained });
        unexplained -= places;
    }
    chosen.sort_unstable_by_key(|blocker| blocker.places.first());
    (chosen, unexplained)
}

/// The cells of a house that are filled with any of these digits, by digit.
pub(crate) fn takers(grid: &Grid, house: House, digits: Digits) -> impl Iterator<Item = Candidate> {
    (digits - grid.missing(house)).iter().filter_map(move |digit| Some(grid.holder(house, digit)?.with(digit)))
}
