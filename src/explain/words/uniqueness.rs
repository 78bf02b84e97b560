//! The sentences of unique and hidden rectangles.

pub(crate) const THE_CORNERS: &str =
    "{corners} are the corners of a rectangle, and all four have the candidates {one} and {other}.";
pub(crate) const SUPPOSE_TWO_DIGITS: &str = "Suppose the solution had only {one}s and {other}s in these corners. \
     Corners in the same row or column must differ, so there are two ways to fill them.";
pub(crate) const A_FILLING: &str =
    "Filling {name}: {top_left} and {bottom_right} are {falling}, and {top_right} and {bottom_left} are {rising}.";
pub(crate) const SAME_HOUSES: &str = "The corners lie only in {rows}, {columns}, and {boxes}. Each of those gets {one:a} and {other:a}, whichever filling it is.";
pub(crate) const SAME_DIAGONALS: &str =
    "No corner lies on a diagonal, so the diagonals are the same under both fillings.";
pub(crate) const SECOND_SOLUTION: &str = "So the rest of the grid fits both fillings alike. No corner was filled at \
     the start, so swapping one filling for the other would turn the solution into a second solution of the same \
     puzzle.";
pub(crate) const BUT_ONE_SOLUTION: &str = "But this puzzle has been checked to have exactly one solution. So at least \
     one corner must be neither {one} nor {other}.";
pub(crate) const FLOOR_AND_ROOF: &str =
    "{floor} can only be {digits}. But some corner must be a different digit ({rule}). That corner has to be {roof}.";
pub(crate) const ONE_CORNER_ESCAPES: &str = "So {cell} cannot be {digits}.";
pub(crate) const ONE_EXTRA_DIGIT: &str =
    "Besides {digits}, those cells have only the candidate {digit}. So one of them is {digit}.";
pub(crate) const SEVERAL_EXTRA_DIGITS: &str = "Pick such a corner. It takes one of their other candidates: {extra}.";
pub(crate) const FORMS_A_SUBSET: &str = "The corner that we picked and {helpers} are {count:word} cells of {house}, so they need \
     {count:word} different digits. Between them they have only {digits}, so they use up every one.";
pub(crate) const SUBSET_RULES_OUT: &str =
    "{House} gets its {digit} in one of those cells, so {targets} cannot be {digit}.";
pub(crate) const CONFINED_DIGIT: &str = "So one of the two is {confined}. The other is then the corner that is neither \
     {one} nor {other}. Either way round, {roof} cannot be {lost}.";
pub(crate) const OTHER_CORNER_TAKES_IT: &str = "{cell} is not {digit} ({refuted}), so {left} is.";
pub(crate) const DEADLY_AFTER_ALL: &str =
    "Now all four corners are {digits}, just as in filling A. That would give a second solution ({swap}).";
pub(crate) const SAME_CAGES: &str = "Each cage that has a corner has two of them, which hold {one} and {other} under both fillings. So its sum is the same.";
