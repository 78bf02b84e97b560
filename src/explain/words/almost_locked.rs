//! The sentences of almost locked sets.

pub(crate) const SET_OF_ONE_CELL: &str =
    "Take the one cell {cell} as {set}. It can only be {digits}, so if it loses one of these, it needs the other.";
pub(crate) const SET_OF_CELLS: &str = "Take {cells} as {set}. Between them they have only the candidates {digits}.";
pub(crate) const NEEDS_THE_REST: &str = "These {count:word} cells share {house}, so they need {count:word} different digits. They have just {more:word} to choose from. So if {set} loses any one digit, it needs all the others.";
pub(crate) const CAPTION_OF_A_SET: &str = "{Set}: {count} cells, {more} digits.";
pub(crate) const HOLDS_THE_OTHER: &str =
    "So {set} needs all its other digits ({reason}). In particular it has {held:a}, which must be at {places}.";
pub(crate) const LONE_CELL_HOLDS_THE_OTHER: &str = "{Set} is just {cell}, so that cell is {held}.";
pub(crate) const CAPTION_OF_A_LOCK: &str = "Without its {lacked}, {set} needs its {held}.";
pub(crate) const CANNOT_BOTH_HOLD: &str = "{One} can have {digit:a} only at {ours}, and {other} only at {theirs}. These places share {house}, so the sets cannot both have {digit:a}.";
pub(crate) const ONE_GOES_WITHOUT: &str = "So at least one of the sets has no {contested}. That makes two cases.";
pub(crate) const CAPTION_OF_A_PAIR: &str = "At least one set has no {contested}.";
pub(crate) const SUPPOSE_LEFT_OUT: &str = "Case {case}: suppose {set} has no {contested}.";
pub(crate) const MIDDLE_CELL_HOLDS_EITHER: &str = "{Set} holds {one} or {other}.";
pub(crate) const MIDDLE_SET_HOLDS_EITHER: &str =
    "{Set} cannot lose two digits ({reason}), so it has {one:a} or {other:a}, or both.";
pub(crate) const CAPTION_OF_A_WING: &str = "{Set} needs its {one} or its {other}.";
pub(crate) const A_WING_GOES_WITHOUT: &str = "If it has the {one}, then {left} has no {one} ({first}). If it has the {other}, then {right} has no {other} ({second}). That makes two cases, of which at least one is true.";
pub(crate) const EACH_LEAVES_OUT_ONE: &str = "So one set has no {one}, and one set has no {other}. It is not the same set, as neither can lose two digits. That makes two cases.";
pub(crate) const CASE_OF_TWO_LINKS: &str = "Case {case}: {first} has no {theirs}, so it needs its {ours}. And {second} has no {ours}, so it needs its {theirs}.";
pub(crate) const HOLDS_IN_BOTH_CASES: &str =
    "In both cases {set} loses its {one} or its {other}. So it needs its {digit}, which must be at {places}.";
