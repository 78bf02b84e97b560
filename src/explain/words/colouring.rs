//! The sentences of simple colouring.

pub(crate) const FIRST_PAIR: &str =
    "So exactly one of this pair is {digit}. To keep track, colour {one} blue and {other} gold.";
pub(crate) const NEXT_PAIR: &str = "That is another pair. {old} is {its}, so colour {new} {opposite}.";
pub(crate) const COLOURS_ALTERNATE: &str = "In each pair, either the blue cell or the gold cell is {digit}. The pairs share cells, so one settles the next: if a blue cell is {digit}, its gold partners are not, and their blue partners are.";
pub(crate) const TWO_CASES: &str =
    "So either all the blue cells are {digit}, or all the gold cells are, but never some of each.";
pub(crate) const COLOUR_CLASHES: &str = "Suppose the {colour} cells are {digit}. Two of them, {one} and {other}, lie \
     in {house}, which would then have {digit} twice.";
pub(crate) const FALSE_COLOUR: &str = "That is impossible, so no {colour} cell is {digit}. {cells} cannot be {digit}.";
pub(crate) const SEES_BOTH_COLOURS: &str = "{cell} shares {house} with blue {blue}, and {other_house} with gold \
     {gold}. One of those two is {digit}, so {cell} cannot be {digit}.";
pub(crate) const SEES_BOTH_IN_ONE_HOUSE: &str = "{cell} shares {house} with both blue {blue} and gold {gold}. One of \
     those two is {digit}, so {cell} cannot be {digit}.";
