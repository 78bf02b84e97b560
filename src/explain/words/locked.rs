//! The sentences of pointing and claiming.

pub(crate) const ALSO_IN_ANOTHER_HOUSE: &str = "These places lie in {other} as well. Whichever of them takes the {digit}, {other} gets its {digit} inside {house}.";
