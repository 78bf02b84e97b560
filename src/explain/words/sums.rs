//! The sentences of a killer's techniques, and the arithmetic that fills their gaps.

use super::phrases::joined;
use crate::explain::prose::{Phrase, PhraseFn, Prose, fill};
use crate::grid::{Cell, Digit, Digits};
use crate::logic::open_sum::OpenSum;

// What a cage has left to make.
pub(crate) const LONE_CELL: &str = "{Cage} has just one cell.";
pub(crate) const WHOLE_CAGE: &str = "{Cage} has {count:word} cells, {cells}. Their digits add up to {total}.";
pub(crate) const PART_OF_A_CAGE: &str = "{Cage} has {digits} already. That leaves {difference} for {cells}.";
pub(crate) const MOST_OF_A_CAGE: &str =
    "The filled cells of {cage} add up to {filled}. That leaves {difference} for {cells}.";
pub(crate) const MANY_CELLS: &str = "its {count} open cells";
pub(crate) const BRIEF_LAST_CELL: &str = "It is the last open cell of {cage}: {difference}.";
pub(crate) const SO_THE_DIGIT: &str = "So {cell} is {digit}.";
pub(crate) const NO_SUCH_CANDIDATE: &str = "But {cell} cannot be {total}, so none of its candidates will do.";

// The rule of 45.
pub(crate) const ONE_HOUSE: &str = "{House} holds each digit from 1 to {size} once, so it adds up to {total}.";
pub(crate) const SEVERAL_HOUSES: &str =
    "Each of {houses} holds every digit once, so together they add up to {count} x {each} = {total}.";
pub(crate) const CAGES_INSIDE: &str = "{count|1:Only one cage lies|{Count:word} cages lie} wholly inside {houses}.";
pub(crate) const CAGES_COVER: &str = "{count|1:One cage covers|{Count:word} cages cover} all of {houses}.";
pub(crate) const CAGES_OF_A_DIFFERENCE: &str = "Take {inside|0:|1:the cage that lies wholly inside {houses}, and also \
     |the cages that lie wholly inside {houses}, and also }\
     {firsts|1:the cage at #, which sticks out|the cages at #, which stick out}.";
pub(crate) const CAGES_ADD_UP: &str = "{count|1:Its sum is|They add up to} {addition}.";
pub(crate) const INNIES: &str = "That leaves {difference} for \
     {cells|1:the one cell of {houses} that is left over: #, the innie|the cells of {houses} that are left over: #, the innies}.";
pub(crate) const OUTIES: &str = "That is {difference} too much. It must come from \
     {cells|1:the cell that sticks out: #, the outie|the cells that stick out: #, the outies}.";
pub(crate) const INNIES_AND_OUTIES: &str = "{innies|1:The innie # is|The innies # are} in {houses}, but in no cage \
     that we took. {outies|1:The outie # is|The outies # are} in a cage that we took, but {outies|1:lies|lie} outside.";
pub(crate) const SHARED_CELLS: &str = "Both totals have all the other cells in common. With the {innies|1:innie|innies} \
     those make {of_houses}, and with the {outies|1:outie|outies} they make {of_cages}. So {equation}.";
pub(crate) const WITH_FILLED_CELLS: &str = "With {digits}, that leaves {difference} for {cells}.";
pub(crate) const WITH_FILLED_TERMS: &str = "With the filled digits, that is {filled_in}.";
pub(crate) const SO_THE_EQUATION: &str = "So {equation}.";
pub(crate) const LIKE_A_CAGE: &str =
    "{cells} {count|2:both|all} lie in {region}, so their digits differ, as in a cage.";
pub(crate) const ALL_PEERS: &str = "Each of {cells} sees all the others, so their digits differ, as in a cage.";

// The ways to make a sum.
pub(crate) const NONE_CAN_BE: &str = "{count|2:Neither|None} of them can be {digits}.";
pub(crate) const ONLY_THESE_WAYS: &str =
    "{Count:word} different digits{is_9x9|yes:| from 1 to {size}} make {total} only as {ways}.";
pub(crate) const THEN_ONLY_THESE_WAYS: &str =
    "With that, {count:word} different digits{is_9x9|yes:| from 1 to {size}} make {total} only as {ways}.";
pub(crate) const NO_WAY: &str = "With that, no {count:word} different digits make {total}.";
pub(crate) const ONLY_THESE_FIT: &str =
    "Of the many ways to make {total}, only {ways} {ways|1:fits|fit} their candidates.";
pub(crate) const MISFITS: &str = "{ways|1:# does|# do} not fit, as {reason}.";
pub(crate) const HAS_OTHER_DIGITS: &str = "{cell} can only be {digits}";
pub(crate) const HAS_NO_DIGIT: &str = "{cell} has no candidate left";
pub(crate) const NO_CELL_FOR: &str = "no cell is left that can be {digits}";
pub(crate) const TOO_FEW_CELLS: &str =
    "{cells|1:# alone would have to hold {digits}|the {count:word} digits {digits} would all have to go in just #}";
pub(crate) const UNUSED_DIGITS: &str = "{ways|0:No way is left that has|1:The one way, #, has no|2:Neither of the ways # has|None of the ways # has} \
     {digits}. So {cells} {cells|1:loses|lose} {digits|1:that candidate|those candidates}.";
pub(crate) const ONLY_USED_DIGITS: &str =
    "That leaves only the digits {digits}. So {cells} {cells|1:loses all its|lose all their} other candidates.";
pub(crate) const ONLY_PLACE: &str =
    "{ways|1:# needs|Each way needs} {digit:a}, and only {cell} can be that. So {cell} cannot be {digits}.";
pub(crate) const NO_PARTNER: &str = "If {cell} were {digits}, {other} would have to be {partners}, which it cannot be. \
     So {cell} cannot be {digits}.";
pub(crate) const SAME_PARTNER: &str = "If {cell} were {digit}, {other} would have to be {digit} too, but the two share {region}. So it cannot be {digit}.";
pub(crate) const THE_OTHERS_WOULD_BE: &str = "If {cell} were {digit}, the other {count:word} would be {rests}.";
pub(crate) const TAKES_A_LAST_CANDIDATE: &str =
    "If {cell} were {digit}, {other} would lose its last candidate, which is {digit} too.";
pub(crate) const BUT_NO_FIT: &str = "But then {reason}.";
pub(crate) const THEN_MISFITS: &str = "{ways} would not fit, as then {reason}.";
pub(crate) const SO_NOT: &str = "So {cell} cannot be {digit}.";

// Bounds, and sums whose cells need not differ.
pub(crate) const OTHERS_AT_LEAST: &str =
    "{others|1:# is|# add up to} at least {addition}, so {cell} is at most {difference}.";
pub(crate) const OTHERS_AT_MOST: &str =
    "{others|1:# is|# add up to} at most {addition}, so {cell} is at least {difference}.";
pub(crate) const THE_OTHER_CELLS: &str = "The other {count} cells";
pub(crate) const BOTH_AT_MOST: &str = "{other} is at most {digit}, so {cell} is at most {bound}.";
pub(crate) const BOTH_AT_LEAST: &str = "{other} is at least {digit}, so {cell} is at least {bound}.";
pub(crate) const AT_ITS_HIGHEST: &str = "The most that {cell} can then be is {bound}, which takes {digits}.";
pub(crate) const AT_ITS_LOWEST: &str = "The least that {cell} can then be is {bound}, which takes {digits}.";
pub(crate) const SO_NOT_THESE: &str = "So {cell} cannot be {digits}.";
pub(crate) const NO_TWO_CANDIDATES: &str = "If {cell} were {digit}, we would need {equation}. Their candidates are \
     {marks}, and no two do that{repeats|yes: without repeating a digit among peers|}.";
pub(crate) const LAST_OF_A_BROKEN_CAGE: &str = "But {cell} can only be {digits}, so the cage cannot make its sum.";
pub(crate) const BEYOND_REACH: &str =
    "{Cage} now adds up to {is_over|yes:at least|at most} {addition}, so it cannot make its sum.";

// What else bears on a cage.
pub(crate) const MUST_HOLD: &str = "{ways|1:The one way|Every way} has {digits:a}, which must go in {places}.";
pub(crate) const HOUSE_GETS_THEM: &str =
    "{is_first|yes:So|Likewise} {house} gets its {digits} there, and {cells} cannot be {either}.";
pub(crate) const ALL_IN_THE_CAGE: &str = "These places all lie in {cage}. So that cage holds the {digit} of {house}.";
pub(crate) const NOT_TWICE: &str = "A cage has no digit twice, so {cells} cannot be {digit}.";
pub(crate) const WAYS_WITHOUT_IT: &str = "{ways|1:# is|# are} out, as the cage must hold {digit:a}.";
pub(crate) const LEAVES_A_CELL_NOTHING: &str =
    "{ways|1:# is|# are} out. The cage's open cells share {house} with {cell}, which would have no digit left.";
pub(crate) const WITH_THIS_WAY: &str = "With {own} taken, {repeats}.";
pub(crate) const REPEATS: &str = "{choice} would repeat the {digits}";
pub(crate) const LEAVES_A_CAGE_NOTHING: &str = "{ways|1:# is|# are} out. The open cells of both cages lie in {house}, and \
     each way of {other} would repeat a digit there.";

pub(crate) fn value(digit: Digit) -> i32 {
    digit.number() as i32
}

/// Returns `1+5+9`. It is set tight, so that a list of them can be told apart.
pub(crate) fn way(digits: Digits) -> impl Phrase + Clone {
    joined(digits.iter().map(value), "+")
}

/// Returns `3 + 15 + 22 = 40`. One number stands alone, and more than a line holds are only totalled.
pub(crate) fn addition(numbers: Vec<i32>) -> impl Phrase + Clone {
    const MOST_SHOWN: usize = 12;
    PhraseFn(move |prose: &mut Prose| match (numbers.len(), numbers.iter().sum::<i32>()) {
        (2..=MOST_SHOWN, total) => fill!(prose, "{numbers} = {total}", numbers = joined(&numbers, " + "), total),
        (_, total) => total.write(prose),
    })
}

/// Returns `15 - 4 - 5 = 6`.
pub(crate) fn difference(from: i32, taken: Vec<i32>) -> impl Phrase + Clone {
    PhraseFn(move |prose: &mut Prose| match from - taken.iter().sum::<i32>() {
        left if taken.is_empty() => left.write(prose),
        left => fill!(prose, "{from} - {taken} = {left}", from, taken = joined(&taken, " - "), left),
    })
}

/// A cell or a number in an equation.
#[derive(Clone, Copy)]
pub(crate) enum Operand {
    Cell(Cell),
    Number(i32),
}

impl Phrase for Operand {
    fn write(&self, prose: &mut Prose) {
        match self {
            Self::Cell(cell) => cell.write(prose),
            Self::Number(number) => number.write(prose),
        }
    }
}

/// Says that `plus` less `minus` is the total, with nothing subtracted: `r1c9 = r2c1 + r2c2 + 3`.
pub(crate) fn equation(mut plus: Vec<Operand>, mut minus: Vec<Operand>, mut total: i32) -> impl Phrase + Clone {
    if plus.is_empty() || total < 0 && !minus.is_empty() {
        (plus, minus, total) = (minus, plus, -total);
    }
    if total != 0 || minus.is_empty() {
        minus.push(Operand::Number(total));
    }
    PhraseFn(move |prose: &mut Prose| {
        fill!(prose, "{left} = {right}", left = joined(&plus, " + "), right = joined(&minus, " + "))
    })
}

pub(crate) fn open_equation(open: &OpenSum) -> impl Phrase + Clone + use<> {
    let side =
        |sign: i32| open.terms.iter().filter(|term| term.sign == sign).map(|term| Operand::Cell(term.cell)).collect();
    equation(side(1), side(-1), open.total)
}
