//! Almost locked sets: cells of one house with one digit more than they need.

use super::chain_words;
use super::links::{cells_with, ruled_out, seeing};
use crate::deduction::{Argument, Choice, Deduction, End, Finds, Flow, Form, Link, Premise, Technique};
use crate::grid::{Cell, CellSet, Digit, Digits, Grid, House, Kind, Places, Shape};
use crate::prose::{An, CannotBe, Count, Prose, and, or, say};

pub(super) static ALS_XZ: Technique = Technique {
    name: "als-xz",
    title: "ALS-XZ",
    summary: "Two sets with one spare digit each compete for a digit.",
    rating: 75,
    choice: Choice::Shortest,
    find: pairs,
    tell,
};

pub(super) static ALS_XY_WING: Technique = Technique {
    name: "als-xy-wing",
    title: "ALS-XY-wing",
    summary: "Three sets with one spare digit each make a chain.",
    rating: 78,
    choice: Choice::Shortest,
    find: wings,
    tell,
};

/// The most cells in a set: all that a 9x9 can have, and as many as a reader can hold in mind.
const MOST_CELLS: usize = 8;

struct Set {
    house: House,
    places: Places,
    cells: CellSet,
    size: usize,
    digits: Digits,
    /// The digits that some cell outside would lose, if the set were known to hold them.
    threats: Digits,
    /// Where its entries start in [`Sets::victims`].
    first: usize,
}

struct Sets<'a> {
    grid: &'a Grid,
    sets: Vec<Set>,
    /// For each set and each of its digits, the candidates that are peers of all its places for that digit.
    victims: Vec<CellSet>,
    /// For each house and digit, the sets whose places for that digit all lie in the house, and those places.
    rivals: Vec<Vec<(usize, Places)>>,
}

impl<'a> Sets<'a> {
    fn new(grid: &'a Grid, finds: &mut Finds<'_>) -> Self {
        let shape = grid.shape;
        let marked: Vec<CellSet> = shape.digits().iter().map(|digit| cells_with(grid, digit)).collect();
        let mut sets =
            Self { grid, sets: Vec::new(), victims: Vec::new(), rivals: vec![Vec::new(); 3 * shape.cell_count()] };
        for &house in shape.houses() {
            // Out of budget, the sets that were found so far are not searched either.
            let _ = sets.grow(finds, &marked, house, Places::NONE, Digits::NONE, grid.open_places(house));
        }
        sets
    }

    fn grow(
        &mut self,
        finds: &mut Finds<'_>,
        marked: &[CellSet],
        house: House,
        places: Places,
        digits: Digits,
        mut rest: Places,
    ) -> Flow {
        let (grid, size) = (self.grid, places.len() + 1);
        finds.spend(rest.len() + 1)?;
        while let Some(place) = rest.first() {
            rest.remove(place);
            let (places, digits) = (places.with(place), digits | grid.marks(grid.shape.members(house)[place]));
            if digits.len() == size + 1 && !is_listed_elsewhere(grid.shape, house, places) {
                finds.spend(100)?;
                self.add(marked, house, places, digits);
            }
            if size < MOST_CELLS && digits.len() <= MOST_CELLS.min(size + rest.len()) + 1 {
                self.grow(finds, marked, house, places, digits, rest)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, marked: &[CellSet], house: House, places: Places, digits: Digits) {
        let (shape, first) = (self.grid.shape, self.victims.len());
        let (cells, mut threats) = (shape.cells_at(house, places).collect(), Digits::NONE);
        for digit in digits {
            let holders = shape.cells_at(house, places & self.grid.places(house, digit));
            let victims = seeing(shape, marked[digit.index()], holders.clone());
            self.victims.push(victims);
            if !victims.is_empty() {
                threats.insert(digit);
                for (home, spots) in homes(shape, holders) {
                    self.rivals[shape.slot(home) * shape.size + digit.index()].push((self.sets.len(), spots));
                }
            }
        }
        self.sets.push(Set { house, places, cells, size: places.len(), digits, threats, first });
    }

    fn holders(&self, set: &Set, digit: Digit) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.grid.shape.cells_at(set.house, set.places & self.grid.places(set.house, digit))
    }

    fn victims(&self, set: &Set, digit: Digit) -> &CellSet {
        &self.victims[set.first + (set.digits & Digits::first_n(digit.index())).len()]
    }

    /// The other sets that cannot hold a digit if this one does, each with those digits.
    fn neighbours(&self, set: &Set, longest: usize) -> Vec<(&Set, Digits)> {
        let (shape, mut found) = (self.grid.shape, Vec::new());
        for digit in set.threats {
            for (home, spots) in homes(shape, self.holders(set, digit)) {
                let rivals = self.rivals[shape.slot(home) * shape.size + digit.index()].iter();
                found.extend(rivals.filter(|(_, theirs)| !theirs.meets(spots)).map(|&(other, _)| (other, digit)));
            }
        }
        found.retain(|&(other, _)| {
            set.size + self.sets[other].size <= longest && !self.sets[other].cells.meets(&set.cells)
        });
        found.sort_unstable();
        let runs = found.chunk_by(|one, other| one.0 == other.0);
        runs.map(|run| (&self.sets[run[0].0], run.iter().map(|&(_, digit)| digit).collect())).collect()
    }

    /// If the set lacks `from`, it holds `to`.
    fn link(&self, set: &Set, from: Digit, to: Digit) -> Link {
        let ends = [from, to].map(|digit| End { digit, cells: self.holders(set, digit).collect() });
        Link { premises: set.cells.iter().map(Premise::Cell).collect(), ends }
    }

    /// Offers the chain through `path`, joined by the digits `joints`, for each digit that its end sets share.
    fn offer(&self, finds: &mut Finds<'_>, path: &[&Set], joints: &[Digit]) -> Flow {
        let (first, last) = (path[0], path[path.len() - 1]);
        for z in first.threats.without(joints[0]) & last.threats.without(joints[joints.len() - 1]) {
            if self.victims(first, z).meets(self.victims(last, z)) {
                let victims = *self.victims(first, z) & *self.victims(last, z);
                finds.removes(victims.iter().map(|cell| cell.with(z)), || {
                    let digits = [&[z], joints, &[z]].concat();
                    let links = path.iter().zip(digits.windows(2)).map(|(set, pair)| self.link(set, pair[0], pair[1]));
                    Argument::Chain { links: links.collect(), form: Form::Open }
                })?;
            }
        }
        Ok(())
    }

    /// Two sets that compete for two digits each give up one of them, and hold all their others.
    fn offer_loop(&self, finds: &mut Finds<'_>, one: &Set, other: &Set, [x, y]: [Digit; 2]) -> Flow {
        let mut removed = Vec::new();
        for set in [one, other] {
            for digit in set.threats.without(x).without(y) {
                removed.extend(self.victims(set, digit).iter().map(|cell| cell.with(digit)));
            }
        }
        for digit in [x, y] {
            let holders: Vec<Cell> = self.holders(one, digit).chain(self.holders(other, digit)).collect();
            removed.extend(ruled_out(self.grid, digit, &holders));
        }
        finds.removes(removed, || Argument::Chain {
            links: vec![self.link(one, y, x), self.link(other, x, y)],
            form: Form::Loop,
        })
    }
}

/// Cells that share a row are listed under it, and so on for a column.
fn is_listed_elsewhere(shape: &Shape, house: House, places: Places) -> bool {
    match house.kind {
        Kind::Row => false,
        Kind::Column => !places.has_several(),
        Kind::Box => shape.segments(house).iter().any(|&(_, segment)| places.is_within(segment)),
    }
}

/// The houses that hold all these cells, and their places there.
fn homes(shape: &Shape, cells: impl Iterator<Item = Cell> + Clone) -> impl Iterator<Item = (House, Places)> {
    let houses = cells.clone().next().into_iter().flat_map(|first| shape.houses_of(first));
    houses.filter_map(move |house| {
        let places = cells.clone().map(|cell| shape.contains(house, cell).then(|| shape.place(cell, house.kind)));
        Some((house, places.collect::<Option<Places>>()?))
    })
}

fn pairs(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    let sets = Sets::new(grid, finds);
    for one in &sets.sets {
        let neighbours = sets.neighbours(one, finds.longest());
        finds.spend(sets.sets.len() / 8 + 4 * neighbours.len())?;
        for (other, joints) in neighbours.into_iter().filter(|(other, _)| other.first > one.first) {
            match (joints.only(), joints.pair()) {
                (Some(x), _) => sets.offer(finds, &[one, other], &[x])?,
                (_, Some(both)) => sets.offer_loop(finds, one, other, both)?,
                _ => {}
            }
        }
    }
    Ok(())
}

fn wings(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    let sets = Sets::new(grid, finds);
    for middle in &sets.sets {
        let neighbours = sets.neighbours(middle, finds.longest() - 1);
        finds.spend(sets.sets.len() / 8 + neighbours.len() * neighbours.len() / 2)?;
        for (at, &(left, xs)) in neighbours.iter().enumerate() {
            for &(right, ys) in &neighbours[at + 1..] {
                if left.size + middle.size + right.size > finds.longest()
                    || !(xs | ys).has_several()
                    || left.cells.meets(&right.cells)
                {
                    continue;
                }
                for x in xs {
                    ys.without(x).iter().try_for_each(|y| sets.offer(finds, &[left, middle, right], &[x, y]))?;
                }
            }
        }
    }
    Ok(())
}

fn tell(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Chain { links, form } = &deduction.argument else { return };
    let names = ["A", "B", "C"];
    for (link, name) in links.iter().zip(names) {
        let cells = link.premises.iter().filter_map(|premise| premise.cell());
        let digits: Digits = cells.clone().flat_map(|cell| grid.marks(cell)).collect();
        say!(
            prose,
            "Set ",
            name,
            " is ",
            and(cells),
            ": ",
            Count(link.premises.len(), "cell"),
            " for the digits ",
            and(digits),
            ". "
        );
    }
    say!(prose, "Each set has just one digit to spare, so if it lacks one it holds all the rest. ");
    let (start, end) = (&links[0].ends[0], &links[links.len() - 1].ends[1]);
    if *form == Form::Loop {
        let contested = [(&links[0].ends[1], &links[1].ends[0]), (start, end)]
            .map(|(ours, theirs)| (ours.digit, " (", and(ours.cells.iter().chain(&theirs.cells)), " are peers)"));
        say!(
            prose,
            "They cannot both hold ",
            contested[0],
            ", nor both hold ",
            contested[1],
            ". So each lacks one of those two, "
        );
        say!(
            prose,
            "holds the other, and holds all its other digits. A cell that is a peer of every place for one of these "
        );
        return say!(prose, "digits cannot take it. So ", CannotBe(&deduction.removed), ".");
    }
    say!(prose, "Suppose A has no ", start.digit, ". ");
    for (at, link) in links.iter().enumerate() {
        say!(prose, "Then ", names[at], " has ", An(link.ends[1].digit), ", at ", or(&link.ends[1].cells));
        if let Some(End { digit, cells }) = links.get(at + 1).map(|next| &next.ends[0]) {
            say!(prose, ", which rules out ", and(cells), ", so ", names[at + 1], " has no ", digit);
        }
        say!(prose, ". ");
    }
    chain_words::conclude(prose, start, end, &deduction.removed);
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    #[test]
    fn two_sets_that_compete_for_a_digit_keep_another() {
        assert_eq!(conclusions(&ALS_XZ, "r1c1 12; r5c1 134; r5c5 234; r5c9 34"), "r1c5<>2");
        assert_eq!(conclusions(&ALS_XZ, "r1c1 12; r5c1 134; r5c5 234; r5c9 35"), "");
    }

    #[test]
    fn three_sets_make_a_wing() {
        assert_eq!(conclusions(&ALS_XY_WING, "r1c1 12; r5c1 13; r5c5 345; r9c5 245; r7c5 45"), "r1c5<>2 r9c1<>2");
        assert_eq!(conclusions(&ALS_XY_WING, "r1c1 12; r5c1 13; r5c5 345; r9c5 245; r7c5 46"), "");
    }
}
