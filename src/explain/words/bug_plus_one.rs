//! The sentences of BUG+1.

pub(crate) const TWO_CANDIDATES_EACH: &str =
    "Every open cell has exactly two candidates, except {cell}, which can be {digits}.";
pub(crate) const TWO_PLACES_EACH: &str = "In each {kinds}, every missing digit has exactly two places. The only exception is the {digit}, which has three places in each of {houses}. Those meet at {cell}.";
pub(crate) const SUPPOSE_NOT: &str = "Suppose {cell} is not {digit}. Then no exception is left: every open cell has two candidates, and in each {kinds} every missing digit has two places.";
pub(crate) const THE_SOLUTION: &str =
    "The solution, which we call filling A, gives each open cell one of its two candidates. We do not know which.";
pub(crate) const FIRST_FILLING: &str = "Just as an example, pretend that the open cells of {row} get {digits}.";
pub(crate) const CAPTION_OF_THE_EXAMPLE: &str = "This is only an example, and need not fit the rest of the grid.";
pub(crate) const SECOND_FILLING: &str = "Now switch every open cell of the grid to its other candidate. Those of {row} become {digits}. Call the switched grid filling B.";
pub(crate) const EVERY_DIGIT_MOVES: &str = "{from} gives up its {digit}. The row's only other place for it, {to}, had its other candidate, and so now switches to {digit}. That goes for every digit, so the row still has each one once.";
pub(crate) const SECOND_SOLUTION: &str = "The same happens in every {kinds}, whatever the solution was. So the switched grid breaks no rule: it is a second solution.";
pub(crate) const BUT_ONE_SOLUTION: &str =
    "But this puzzle has been checked to have exactly one solution. So what we supposed is false: {cell} is {digit}.";
