//! The sentences of skyscrapers, kites and empty rectangles.

pub(crate) const INNER_ENDS: &str =
    "{one} and {other} both lie in {house}, so at least one of them is not {digit}. That makes two cases.";
pub(crate) const OUTER_ENDS: &str = "Call the other two places, {one} and {other}, the {is_top|yes:tops|ends}. Each case puts {digit:a} in one of them.";
pub(crate) const A_CASE: &str =
    "Case {case}: suppose {lost} is not {digit}. Then {house} must have its {digit} at {left}.";
pub(crate) const THE_CROSS: &str =
    "In {square}, every place for {digit:a} lies on a cross, made of {row} and {column}.";
