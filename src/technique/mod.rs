//! The ladder of techniques. Each family's file holds its finders, its words and its tests.

mod almost_locked;
mod chain;
mod chain_words;
mod fish;
mod forcing;
mod graph;
mod links;
mod locked;
mod matrix;
mod one_digit;
#[cfg(test)]
mod position;
pub(crate) mod singles;
mod subsets;
mod sue_de_coq;
mod uniqueness;
mod wings;

pub(crate) use locked::{CLAIMING, POINTING};
pub(crate) use subsets::{HIDDEN_PAIR, HIDDEN_TRIPLE};

use crate::deduction::{Aim, Choice, Deduction, Finds, Technique};
use crate::grid::Grid;

/// Easiest first.
pub(crate) static LADDER: [&Technique; 36] = [
    &singles::FULL_HOUSE,
    &singles::HIDDEN_SINGLE,
    &singles::NAKED_SINGLE,
    &locked::POINTING,
    &locked::CLAIMING,
    &subsets::NAKED_PAIR,
    &fish::X_WING,
    &subsets::HIDDEN_PAIR,
    &subsets::NAKED_TRIPLE,
    &fish::SWORDFISH,
    &subsets::HIDDEN_TRIPLE,
    &one_digit::SKYSCRAPER,
    &one_digit::TWO_STRING_KITE,
    &wings::XY_WING,
    &fish::FINNED_X_WING,
    &one_digit::EMPTY_RECTANGLE,
    &wings::XYZ_WING,
    &wings::W_WING,
    &uniqueness::UNIQUE_RECTANGLE,
    &uniqueness::HIDDEN_RECTANGLE,
    &subsets::NAKED_QUAD,
    &fish::JELLYFISH,
    &subsets::HIDDEN_QUAD,
    &uniqueness::BUG_PLUS_ONE,
    &chain::REMOTE_PAIR,
    &one_digit::SIMPLE_COLORING,
    &fish::FINNED_SWORDFISH,
    &fish::FINNED_JELLYFISH,
    &chain::X_CHAIN,
    &chain::XY_CHAIN,
    &sue_de_coq::SUE_DE_COQ,
    &chain::AIC,
    &almost_locked::ALS_XZ,
    &almost_locked::ALS_XY_WING,
    &forcing::FORCING_CHAIN,
    &forcing::FORCING_NET,
];

/// The technique's position on the ladder.
pub(crate) fn rung(technique: &Technique) -> usize {
    LADDER.iter().position(|&known| known == technique).unwrap_or(LADDER.len())
}

/// What came of going up the ladder.
#[derive(Debug, Default)]
pub(crate) struct Climb {
    /// All of one technique: the first that had any.
    pub(crate) deductions: Vec<Deduction>,
    /// The techniques that ran out of budget on the way.
    pub(crate) gave_up: Vec<&'static Technique>,
    /// Whether a uniqueness technique was passed over.
    pub(crate) withheld: bool,
}

/// Tries the techniques in turn on a marked grid. `is_unique` is asked only when one needs to know.
pub(crate) fn climb(
    grid: &Grid,
    techniques: &[&'static Technique],
    aim: Aim,
    all: bool,
    is_unique: &mut dyn FnMut() -> bool,
) -> Climb {
    let mut climb = Climb::default();
    for &technique in techniques {
        if technique.choice == Choice::ShortestIfUnique && !is_unique() {
            climb.withheld = true;
            continue;
        }
        let found = Finds::gather(technique, grid, aim, all);
        if found.gave_up {
            climb.gave_up.push(technique);
        }
        if !found.deductions.is_empty() {
            climb.deductions = found.deductions;
            break;
        }
    }
    climb
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_never_fall_along_the_ladder() {
        assert!(LADDER.is_sorted_by_key(|technique| technique.rating));
    }
}
