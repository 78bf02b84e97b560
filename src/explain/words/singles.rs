//! The sentences of singles.

pub(crate) const LACKS_ONE_DIGIT: &str = "{House} lacks only {digit:a}.";
pub(crate) const ONE_OPEN_CELL: &str = "Its one open cell is {cell}, so we write the {digit} there.";
pub(crate) const MARGIN_OF_A_LAST_CELL: &str = "the last open cell of {house}";
pub(crate) const MARGIN_OF_A_LAST_PLACE: &str = "the only place for {digit:a} in {house}";
pub(crate) const NEEDS_A_DIGIT: &str = "{House} needs {digit:a}.";
pub(crate) const BLOCKED: &str = "The {digit} at {cause} rules out {cells}, in the same {kind}.";
pub(crate) const MARGIN_OF_A_BLOCKER: &str = "{through} has its {digit} at {cause}";
pub(crate) const PLACES_LOST_EARLIER: &str = "{cells|1:# has|# have} lost the candidate {digit} already.";
pub(crate) const ONE_PLACE_LEFT: &str = "Only {cell} is left, so we write the {digit} there.";
pub(crate) const CANNOT_REPEAT: &str = "{cell} cannot repeat a digit of its {houses}.";
pub(crate) const HOUSE_HAS: &str = "{House} has {digits}.";
pub(crate) const DIGITS_LOST_EARLIER: &str = "{cell} has lost the {digits|1:candidate #|candidates #} already.";
pub(crate) const ONE_DIGIT_LEFT: &str = "Only {digit} is left, so we write it in {cell}.";
pub(crate) const MARGIN_OF_A_LAST_DIGIT: &str = "only {digit} is left for {cell}";
pub(crate) const BRIEF_FULL_HOUSE: &str = "It is the last open cell of {house}.";
pub(crate) const BRIEF_HIDDEN: &str =
    "{causes|1:The {digit} at # rules|The {digit}s at # rule} out the rest of {house}.";
pub(crate) const BRIEF_HIDDEN_AFTER_LOSSES: &str =
    "It is the last place for {digit} in {house}, as {lost} lost it earlier.";
pub(crate) const BRIEF_NAKED: &str = "Its {houses} have every other digit.";
pub(crate) const BRIEF_NAKED_AFTER_LOSSES: &str = "It lost {lost} earlier, and its {houses} have the rest.";
pub(crate) const LEAVES_ITS_PEERS: &str =
    "The {houses} of {cell} now have their {digit}, so {cells} cannot be {digit}.";
pub(crate) const LEAVES_ALL_ITS_PEERS: &str =
    "The {houses} of {cell} now have their {digit}, so none of their other cells can be {digit}.";
