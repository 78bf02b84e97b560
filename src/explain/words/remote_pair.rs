//! The sentences of remote pairs.

pub(crate) const SAME_PAIR: &str =
    "{cell} can only be {digits} too. It shares {house} with {previous}, so it takes the other digit of the two.";
pub(crate) const A_CASE: &str =
    "Case {case}: suppose {first} is {start}. Then these cells, in the order above, are {digits}. So {last} is {end}.";
pub(crate) const ENDS_DIFFER: &str =
    "In both cases the first cell and the last differ: one of {first} and {last} is {one}, and the other is {other}.";
pub(crate) const SEES_BOTH_ENDS: &str =
    "{cell} shares {house} with {first}, and {other_house} with {last}. So it cannot be {digits}.";
