//! The sentences of naked and hidden subsets, which run parallel.

pub(crate) const CELLS_USE_UP_DIGITS: &str = "These {count:word} cells share {houses}, so they need {count:word} \
     different digits. Between them they have only {digits}, so they use up {count|2:both|all {count:word}}, in some \
     order.";
pub(crate) const DIGITS_FILL_CELLS: &str = "These {count:word} digits need {count:word} different cells of {house}. \
     Between them they have only {cells}, so they fill {count|2:both|all {count:word}}, in some order.";
pub(crate) const CELL_IS_NEEDED: &str = "{cell} must take one of those digits, so it cannot be {lost}.";
