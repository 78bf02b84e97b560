//! The sentences of a supposition and of what follows from it.

pub(crate) const SUPPOSE: &str = "Suppose {cells|1:#|one of #} is {digit}.";
pub(crate) const SUPPOSE_IN_A_CASE: &str = "Case {case}: suppose {cells|1:#|one of #} is {digit}.";
pub(crate) const SUPPOSE_NOT: &str = "Suppose {cell} is not {digit}.";
pub(crate) const NEEDS_NO_MORE: &str = "This case needs no further step.";
pub(crate) const IN_THE_SAME_HOUSE: &str = "{cells} (same {kinds})";
pub(crate) const IN_THE_SAME_CELL: &str = "{cell} (same cell)";
/// The cells are a list of the two phrases above.
pub(crate) const A_DIGIT_AT_CELLS: &str = "the {digit} at {cells}";
pub(crate) const ALONE_RULES_OUT: &str = "That alone rules out {reasons}.";
pub(crate) const IMPOSSIBLE_SO_TRUE: &str =
    "That is impossible, so what we supposed in ({opened}) is false: {cell} is {digit}.";
pub(crate) const CONCLUSION: &str = "So {cells|1:#|one of #} is {digit}.";
pub(crate) const CASE_DEFEATS_ITSELF: &str = "That clashes with ({earlier}), so this case cannot really happen. It \
     does no harm to go on with it: what holds in both cases holds in the one that is true.";
pub(crate) const NO_DIGIT_LEFT: &str = "That leaves no digit at all for {cell}.";
pub(crate) const NO_PLACE_LEFT: &str = "That leaves {house} no place at all for its {digit}.";
pub(crate) const TITLE: &str = "{Technique}.";
pub(crate) const SUPPOSED_FALSE: &str = "We supposed that {cell} is not {digit} ({letter}).";
pub(crate) const REMOVED_EARLIER: &str = "{cells} cannot be {digits} ({letter}).";
pub(crate) const CELL_IS_TAKEN: &str = "The cell {cell} is {other} already ({letter}).";
/// This replaces [`CELL_IS_TAKEN`] where that sentence has just been said of another cell.
pub(crate) const NEXT_CELL_IS_TAKEN: &str = "And {cell} is {other} ({letter}).";
pub(crate) const SEEN_IN_SEVERAL_HOUSES: &str =
    "The {digit} at {cause} ({letter}) rules out {cell}, which shares a {kinds} with each.";
pub(crate) const RULES_OUT_A_DIGIT: &str =
    "{opens_a_beat|yes:{cell}|It} cannot be {digit}, as its {kind} has {digit:a} at {cause} ({letter}).";
pub(crate) const RULES_OUT_PLACES: &str = "The {digit} at {cause} ({letter}) rules out {places}, in the same {kind}.";
pub(crate) const IMPOSSIBLE_SO_FALSE: &str =
    "That is impossible, so what we supposed in ({opened}) is false: {cell} cannot be {digit}.";
pub(crate) const CAPTION_OF_WHAT_IS_LEFT: &str = "{House} has only {place} left for its {digit}.";
