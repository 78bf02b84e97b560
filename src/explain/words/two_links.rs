//! The sentences of skyscrapers, kites and empty rectangles.

pub(crate) const INNER_ENDS: &str =
    "{one} and {other} both lie in {house}, so at least one of them is not {digit}. That makes two cases.";
pub(crate) const OUTER_ENDS: &str = "The other two places, {one} and {other}, are known as the {is_top|yes:tops of the skyscraper|ends of the kite}. We will see that each case puts {digit:a} in one of them.";
pub(crate) const A_CASE: &str =
    "Case {case}: suppose {lost} is not {digit}. Then {house} must have its {digit} at {left}.";
pub(crate) const THE_CROSS: &str = "In {square}, every place for {digit:a} lies in {row} or in {column}. Those two lines cross in the box, and the rest of it is empty of {digit}s.";
