//! The sentences of premises and removals, which every family of techniques uses.

pub(crate) const DIGITS_OF_A_CELL: &str = "{cell} can only be {digits}.";
pub(crate) const PLACES_OF_A_DIGIT: &str = "{House} can have its {digit} only at {places}.";
pub(crate) const MANY_EARLIER_LOSSES: &str =
    "The grid is part solved, so take it as given that earlier steps removed several candidates.";
pub(crate) const DIGITS_AT_CELLS: &str = "the {digits} at {cells}";
pub(crate) const EARLIER_LOSSES: &str =
    "The grid is part solved, so take it as given that earlier steps removed {losses}.";
pub(crate) const USED_UP: &str = "{House} gets its {digit} at {places}, so {targets} cannot be {digit}.";
pub(crate) const CITED_FINDING: &str = "{cells|1:#|one of #} is {digit} ({letter})";
pub(crate) const EITHER_WAY: &str = "Depending on the case, {outcomes}.";
pub(crate) const EITHER_WAY_ONE_DIGIT: &str = "Whichever case is true, there is {digit:a} at {places}.";
pub(crate) const HOUSE_WITH_CELLS: &str = "{region} with {cells}";
pub(crate) const SEES_EVERY_CASE: &str =
    "{targets|1:# shares {sightings}. So it cannot be {digit}.|# share {sightings}. So they cannot be {digit}.}";
pub(crate) const FILLED_IN_EVERY_CASE: &str = "So {cell} is {own}, and cannot be {digits}.";
pub(crate) const FILLED_OR_SEEN: &str = "In case {number}, {cell} is {own}, so it is not {digit}. The cell also shares {sightings}, where the other case puts {digit:a}. Either way, {cell} cannot be {digit}.";
pub(crate) const CITED_BEAT: &str = "({letter})";
pub(crate) const PLACES_IN_BEATS: &str = "all the places in {letters}";
