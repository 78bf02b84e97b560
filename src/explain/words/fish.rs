//! The sentences of fish, with fins and without.

pub(crate) const ALL_IN_THE_COVER: &str = "All these places lie in {cover}.";
pub(crate) const ONE_IN_EACH_LINE: &str = "The {count:word} {base:plural} need one {digit} each, and no two of those \
     {digit}s can share a {cover}. That makes {count:word} {digit}s in {count:word} {cover:plural}, one in each. So \
     each of these {cover:plural} gets its {digit} in these {base:plural}.";
pub(crate) const ALL_BUT_THE_FINS: &str = "All these places lie in {cover}, except {spare} in {home}. Call \
     {spare|1:that spare place the fin|those spare places the fins}.";
pub(crate) const SUPPOSE_A_FIN: &str = "Case 1: suppose {spare|1:the fin|one of the fins} is {digit}. Then {home} has \
     its {digit}, which rules out {targets}, in the same box.";
pub(crate) const SUPPOSE_NO_FIN: &str =
    "Case 2: suppose {spare|1:the fin is not|no fin is} {digit}. Then {base} have their places only in {cover}.";
pub(crate) const BOTH_CASES_RULE_OUT: &str =
    "Both cases rule out {targets|1:#, so it cannot|#, so they cannot} be {digit}.";
pub(crate) const LINE_RULES_OUT: &str =
    "So {line} gets its {digit} at {places}, which rules out {targets}, in the same {kind}.";
