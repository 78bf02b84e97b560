//! The sentences of wings.

pub(crate) const THE_PIVOT: &str =
    "Start from {pivot}, and call it the pivot. It can only be {digits}, which makes {count:word} cases.";
pub(crate) const THE_PINCERS: &str = "The cells {one} and {other} are known as the pincers. We will see that each case \
     puts {digit:a} in one of them{or_the_pivot|yes:, or in the pivot|}.";
