//! The sentences of Sue de Coq.

pub(crate) const THE_SET: &str = "Take {count:word} cells from {line} and {square}, and call them the set: {cells}.";
pub(crate) const FILLS_ONE_CELL: &str = "Within the set, every {digits} lies in {house}. So \
     {digits|1:that digit|each of those digits} can fill at most one cell of the set.";
pub(crate) const CAPTION_OF_A_HOUSE: &str = "{is_line|yes:Square|Round}: every {digits} of the set lies in {house}.";
pub(crate) const FILLS_TWO_CELLS: &str =
    "{digits|1:The #|Each of #} can fill at most two cells of the set: one in {line}, and one in {square}.";
pub(crate) const NONE_TO_SPARE: &str = "Together these digits can fill at most {uses:word} cells, and all {count:word} \
     cells of the set need filling. No digit is to spare: if one were left out, a cell would stay empty.";
pub(crate) const CAPTION_OF_THE_COUNT: &str = "{count} cells to fill, and just {uses} digits to fill them.";
pub(crate) const EACH_ONCE: &str = "So each of {once} really is in the set, exactly once.";
pub(crate) const ONCE_OR_TWICE: &str =
    "So {once|1:the #|each of #} really is in the set once, and {twice|1:the #|each of #} twice.";
pub(crate) const CAPTION_OF_THE_DIGITS: &str = "The set holds all of {digits}.";
pub(crate) const NEEDED_TWICE: &str = "{cell} lies in both {line} and {square}, so {digit:a} there would be the set's \
     only {digit}. The set needs two, so {cell} cannot be {digit}.";
