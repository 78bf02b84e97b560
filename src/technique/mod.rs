//! The ladder of techniques. Each family's file holds its finders, its words and its tests.

mod almost_locked;
mod bits;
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
mod sets;
pub(crate) mod singles;
mod story;
mod subsets;
mod sue_de_coq;
mod uniqueness;
mod wings;

pub(crate) use locked::{CLAIMING, POINTING};
pub(crate) use subsets::{HIDDEN_PAIR, HIDDEN_TRIPLE};

use crate::deduction::{Aim, Choice, Deduction, Finds, News, Technique};
use crate::grid::{Digits, Grid, Places};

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

/// Goes up the ladder again and again as one grid loses candidates, and remembers where it found nothing.
pub(crate) struct Climber<'a> {
    techniques: &'a [&'static Technique],
    news: Vec<News>,
    /// The marks of the open cells, when the news was last brought up to date.
    seen: Vec<Digits>,
}

impl<'a> Climber<'a> {
    pub(crate) fn new(techniques: &'a [&'static Technique]) -> Self {
        Self { techniques, news: Vec::new(), seen: Vec::new() }
    }

    /// Tries the techniques in turn on a marked grid. `is_unique` allows those that assume one solution.
    pub(crate) fn climb(&mut self, grid: &Grid, aim: Aim, all: bool, is_unique: bool) -> Climb {
        let (mut climb, mut is_current) = (Climb::default(), false);
        for (at, &technique) in self.techniques.iter().enumerate() {
            if technique.choice == Choice::ShortestIfUnique && !is_unique {
                climb.withheld = true;
                continue;
            }
            // A single is found sooner than the news is gathered.
            if technique.rating > singles::NAKED_SINGLE.rating && !std::mem::replace(&mut is_current, true) {
                self.catch_up(grid);
            }
            let news = self.news.get(at).copied().filter(|_| is_current).unwrap_or(News::everything(grid.shape));
            let found = Finds::gather(technique, grid, aim, all, news);
            if found.gave_up {
                climb.gave_up.push(technique);
            }
            if !found.deductions.is_empty() {
                climb.deductions = found.deductions;
                break;
            } else if is_current && !found.gave_up && aim == Aim::default() {
                self.news[at] = News::NONE;
            }
        }
        climb
    }

    fn catch_up(&mut self, grid: &Grid) {
        let (shape, mut fresh) = (grid.shape, News::NONE);
        self.news.resize(self.techniques.len(), News::everything(shape));
        self.seen.resize(shape.cell_count(), Digits::NONE);
        for (cell, seen) in shape.cells().zip(&mut self.seen) {
            let marks = std::hint::select_unpredictable(grid.is_open(cell), grid.marks(cell), Digits::NONE);
            let (lost, houses) = (std::mem::replace(seen, marks) - marks, shape.houses_of(cell));
            fresh.digits |= lost;
            fresh.houses =
                [0, 1, 2].map(|kind| fresh.houses[kind] | Places::of_if(houses[kind].index(), !lost.is_empty()));
        }
        for news in &mut self.news {
            news.digits |= fresh.digits;
            news.houses = [0, 1, 2].map(|kind| news.houses[kind] | fresh.houses[kind]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_never_fall_along_the_ladder() {
        assert!(LADDER.is_sorted_by_key(|technique| technique.rating));
    }
}
