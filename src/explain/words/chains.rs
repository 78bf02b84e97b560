//! The sentences of chains.

pub(crate) const TWO_CASES: &str = "That makes two cases.";
pub(crate) const TWO_CASES_OF_GROUPS: &str =
    "That makes two cases: {cells|1:#|one of #} is {digit}, or {others|1:#|one of #} is {other_digit}.";
