//! The sets of houses that the rule of 45 is applied to.

use std::collections::BTreeSet;

use super::house::{House, Kind};
use super::shape::Shape;

impl Shape {
    /// Returns the sets of houses that a player would add up, the smallest first: any one house, lines that lie side by
    /// side, and boxes that touch.
    pub(super) fn zones(&self) -> &[Vec<House>] {
        /// More houses than this make a long sum. On a 9x9, their innies are also the outies of the houses that are left.
        const MOST_HOUSES: usize = 4;
        let list = || {
            let mut zones: Vec<Vec<House>> = self.houses().iter().map(|&house| vec![house]).collect();
            let mut boxes: Vec<Vec<House>> = self.houses_of_kind(Kind::Box).iter().map(|&own| vec![own]).collect();
            for count in 2..=MOST_HOUSES.min(self.size - 1) {
                for kind in [Kind::Row, Kind::Column] {
                    zones.extend(self.houses_of_kind(kind).windows(count).map(<[House]>::to_vec));
                }
                boxes = self.with_a_neighbouring_box(&boxes);
                zones.extend_from_slice(&boxes);
            }
            zones
        };
        self.zones.get_or_init(list)
    }

    /// Returns, each once, the sets that are one of these with one more box that touches it.
    fn with_a_neighbouring_box(&self, sets: &[Vec<House>]) -> Vec<Vec<House>> {
        let mut larger = BTreeSet::new();
        for set in sets {
            let beside = set.iter().flat_map(|&own| self.members(own)).flat_map(|&cell| self.neighbours(cell));
            let others: BTreeSet<House> = beside.map(|cell| self.house_of(cell, Kind::Box)).collect();
            for other in others.into_iter().filter(|other| !set.contains(other)) {
                let mut grown = [set.as_slice(), &[other]].concat();
                grown.sort_unstable();
                larger.insert(grown);
            }
        }
        larger.into_iter().collect()
    }
}
