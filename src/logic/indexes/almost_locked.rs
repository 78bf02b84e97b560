//! A grid's almost locked sets, and which of them bear on each other.
//!
//! Such a set is some cells of one house with one digit more than cells. It leaves out just one of its digits, so if it
//! lacks one it holds all the others. Two sets without a common cell are *rivals* for a digit if all their places for
//! it see each other: at most one of them holds it. They are *allies* for a digit if some candidate sees all their
//! places for it: that *victim* goes if either holds it. So of two rivals for x that are allies for z, one lacks x and
//! so holds z, and the victim goes. A third set between them, rival of one for x and of the other for y, passes the
//! lack along in the same way.
//!
//! On rectangles, a cell is a peer of all a set's places for a digit just if it shares one house with them all. On
//! other layouts it may see them through several houses, which is passed over. So both relations come down to those
//! houses, the digit's *homes*: rivals have a home in common, and allies a victim in a home of each. We list the sets
//! of each home and of each victim as rows of bits, and a set's rivals and allies are unions of such rows. No two sets
//! are ever compared. A digit without a victim can be in neither relation, since a rival's places are victims too, so
//! only the others, the set's *threats*, get rows.

use super::bit_rows::{BitRow, BitRows, Chunk, WORDS_IN_A_CHUNK, has, members, remove_below};
use crate::grid::{Cell, Digit, Digits, Grid, House, Kind, Places};
use crate::logic::deduction::{End, Link};
use crate::logic::premise::Premise;

/// A set on a 9x9 can have no more cells, and a reader can hold no more in mind.
pub(in crate::logic) const MOST_CELLS: usize = 8;
/// The tables grow with the square of this.
const MOST_SETS: usize = 4096;
/// Room is made for the sets of a 9x9, which seldom average more than eight homes and sixteen victims.
const USUAL_SETS: usize = 256;
/// So many sets of a row are gone through for one unit of work.
const SETS_PER_UNIT: usize = 8;

pub(in crate::logic) struct AlmostLockedSet {
    id: usize,
    house: House,
    places: Places,
    pub(in crate::logic) size: usize,
    /// Some cell outside would lose each of these digits, if the set were known to hold it.
    pub(in crate::logic) threats: Digits,
    /// This is its first row in the tables that have one for each threat.
    first: usize,
}

impl AlmostLockedSet {
    pub(in crate::logic) fn holders(&self, grid: &Grid, digit: Digit) -> impl Iterator<Item = Cell> + Clone + use<> {
        grid.shape.cells_at(self.house, self.places & grid.places(self.house, digit))
    }

    fn cells(&self, grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
        grid.shape.cells_at(self.house, self.places)
    }

    /// Returns the link which says that if the set lacks `from`, it holds `to`.
    pub(in crate::logic) fn link(&self, grid: &Grid, from: Digit, to: Digit) -> Link {
        let ends = [from, to].map(|digit| End { digit, cells: self.holders(grid, digit).collect() });
        Link { premises: self.cells(grid).map(Premise::Cell).collect(), ends }
    }

    /// Returns each threat with its row.
    fn rows(&self) -> impl Iterator<Item = (Digit, usize)> + Clone + use<> {
        self.threats.iter().zip(self.first..)
    }
}

/// Says that one of a set's threats has a certain home, or a certain victim.
#[derive(Clone, Copy)]
struct Relation {
    set: u16,
    /// This is the threat's row in the tables of rivals and allies.
    threat: u32,
    /// This is the home's house or the victim's cell, together with the digit, as a row of the table that lists their
    /// sets.
    to: u16,
}

pub(in crate::logic) struct AlmostLockedSets {
    sets: Vec<AlmostLockedSet>,
    /// For each set, this has those that share a cell with it.
    overlaps: BitRows,
    /// For each set and threat, this has the other sets that cannot hold that digit if this one does.
    rivals: BitRows,
    /// For each set, this has its rivals for any digit.
    all_rivals: BitRows,
    /// For each set and threat, this has the sets with which it has a victim of that digit in common.
    allies: BitRows,
    /// Finding them took so many units of work.
    pub(in crate::logic) work: usize,
    /// There were more than [`MOST_SETS`].
    pub(in crate::logic) is_cut_short: bool,
}

impl AlmostLockedSets {
    /// Returns `None` if finding them takes as much work as is allowed.
    pub(in crate::logic) fn new(grid: &Grid, allowed: usize) -> Option<Self> {
        let shape = grid.shape;
        let mut lister = SetLister::new(grid, allowed);
        for &house in shape.houses() {
            lister.grow(house, Places::NONE, Digits::NONE, grid.open_places(house))?;
        }
        let SetLister { sets, homes, victims, rows, work, is_cut_short, .. } = lister;
        let table = |rows| BitRows::new(rows, sets.len());
        let mut in_cell = table(shape.cell_count());
        let mut in_home = table(shape.houses().len() * shape.size);
        let mut threatening = table(shape.cell_count() * shape.size);
        for set in &sets {
            set.cells(grid).for_each(|cell| in_cell.insert(cell.index(), set.id));
        }
        homes.iter().for_each(|home| in_home.insert(home.to.into(), home.set.into()));
        victims.iter().for_each(|victim| threatening.insert(victim.to.into(), victim.set.into()));
        let mut overlaps = table(sets.len());
        let mut all_rivals = table(sets.len());
        let mut rivals = table(rows);
        let mut allies = table(rows);
        for at in 0..overlaps.chunks() {
            for set in &sets {
                let sharing = set.cells(grid).fold(Chunk::NONE, |all, cell| all | in_cell.chunk(cell.index(), at));
                overlaps.add(set.id, at, sharing);
            }
            for home in &homes {
                let others = in_home.chunk(home.to.into(), at) - overlaps.chunk(home.set.into(), at);
                rivals.add(home.threat as usize, at, others);
                all_rivals.add(home.set.into(), at, others);
            }
            for victim in &victims {
                allies.add(victim.threat as usize, at, threatening.chunk(victim.to.into(), at));
            }
        }
        Some(Self { sets, overlaps, rivals, all_rivals, allies, work, is_cut_short })
    }

    pub(in crate::logic) fn all(&self) -> &[AlmostLockedSet] {
        &self.sets
    }

    /// Returns the work of going through one set's rows.
    pub(in crate::logic) fn cost(&self) -> usize {
        self.sets.len() / SETS_PER_UNIT
    }

    /// Returns the digits that the two sets cannot both hold.
    pub(in crate::logic) fn contested(&self, one: &AlmostLockedSet, other: &AlmostLockedSet) -> Digits {
        one.rows().filter(|&(_, row)| has(self.rivals.row(row), other.id)).map(|(digit, _)| digit).collect()
    }

    /// Returns the later sets that are its rival for one digit, and its rival or ally for another.
    pub(in crate::logic) fn partners(&self, set: &AlmostLockedSet) -> impl Iterator<Item = &AlmostLockedSet> {
        let in_chunk = move |at| {
            let [mut rivals, mut allies, mut partners] = [Chunk::NONE; 3];
            for (_, row) in set.rows() {
                let (rival, ally) = (self.rivals.chunk(row, at), self.allies.chunk(row, at));
                partners = partners | rival & (rivals | allies) | ally & rivals;
                rivals = rivals | rival;
                allies = allies | ally;
            }
            partners.words()
        };
        let mut partners: BitRow = (0..self.overlaps.chunks()).map(in_chunk).collect();
        remove_below(partners.as_flattened_mut(), set.id + 1);
        let words = partners.len() * WORDS_IN_A_CHUNK;
        members((0..words).map(move |word| partners.as_flattened()[word])).map(|other| &self.sets[other])
    }

    /// Visits each rival of `left` for `x`, with each of its own rivals for another digit that is an ally of `left`.
    ///
    /// The `work` decides where a budget ends, and so can change a plan. Hence it is counted in words of sets, and not
    /// in a row's padded length, and the early return looks at whole words, before the row is trimmed.
    pub(in crate::logic) fn chains_of_three<Stop>(
        &self,
        left: &AlmostLockedSet,
        x: Digit,
        work: &mut usize,
        mut visit: impl FnMut(&AlmostLockedSet, Digit, &AlmostLockedSet) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Some((_, row)) = left.rows().find(|&(digit, _)| digit == x) else { return Ok(()) };
        let others = left.rows().filter(|&(z, _)| z != x);
        let allies_in_chunk = |at| {
            let allies = others.clone().fold(Chunk::NONE, |all, (_, row)| all | self.allies.chunk(row, at));
            (allies - self.overlaps.chunk(left.id, at)).words()
        };
        let mut wanted: BitRow = (0..self.overlaps.chunks()).map(allies_in_chunk).collect();
        let wanted = &mut wanted[..];
        if wanted.as_flattened()[left.id / 64..].iter().all(|&word| word == 0) {
            return Ok(());
        }
        // Each chain is met from both its ends, and one will do.
        remove_below(wanted.as_flattened_mut(), left.id + 1);
        let words_of_sets = self.sets.len().div_ceil(64);
        for middle in members(self.rivals.row(row).iter().copied()).map(|middle| &self.sets[middle]) {
            *work += words_of_sets;
            if !self.all_rivals.meets(middle.id, wanted) {
                continue;
            }
            for (y, row) in middle.rows().filter(|&(y, row)| y != x && self.rivals.meets(row, wanted)) {
                let hits =
                    self.rivals.row(row).iter().zip(wanted.as_flattened()).map(|(rivals, wanted)| rivals & wanted);
                for right in members(hits) {
                    *work += 1;
                    if others.clone().any(|(z, row)| z != y && has(self.allies.row(row), right)) {
                        visit(middle, y, &self.sets[right])?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// Collects the sets while they are being found.
struct SetLister<'a> {
    grid: &'a Grid,
    sets: Vec<AlmostLockedSet>,
    homes: Vec<Relation>,
    victims: Vec<Relation>,
    rows: usize,
    work: usize,
    allowed: usize,
    is_cut_short: bool,
}

impl<'a> SetLister<'a> {
    fn new(grid: &'a Grid, allowed: usize) -> Self {
        Self {
            grid,
            sets: Vec::with_capacity(USUAL_SETS),
            homes: Vec::with_capacity(8 * USUAL_SETS),
            victims: Vec::with_capacity(16 * USUAL_SETS),
            rows: 0,
            work: 0,
            allowed,
            is_cut_short: false,
        }
    }

    /// Adds each of the `rest` in turn to these places, which have these digits. Returns `None` once the work has run
    /// out.
    fn grow(&mut self, house: House, places: Places, digits: Digits, mut rest: Places) -> Option<()> {
        let members = self.grid.shape.members(house);
        let size = places.len() + 1;
        let mut left = rest.len();
        self.work += left + 1;
        if self.work >= self.allowed {
            return None;
        }
        while let Some(place) = rest.first() {
            rest.remove(place);
            left -= 1;
            let places = places.with(place);
            let digits = digits | self.grid.marks(members[place]);
            let count = digits.len();
            if count == size + 1 && self.sets.len() == MOST_SETS {
                self.is_cut_short = true;
            } else if count == size + 1 {
                self.add(house, places, digits);
            }
            if left > 0 && size < MOST_CELLS && count <= MOST_CELLS.min(size + left) + 1 {
                self.grow(house, places, digits, rest)?;
            }
        }
        Some(())
    }

    fn add(&mut self, own: House, places: Places, digits: Digits) {
        // Cells that share a row are listed under it, and so on for a column.
        let is_listed_elsewhere = match own.kind {
            Kind::Row => false,
            Kind::Column | Kind::Diagonal => !places.has_several(),
            Kind::Box => self.grid.shape.segment_with(own, places).is_some(),
        };
        if is_listed_elsewhere {
            return;
        }
        let first = self.rows;
        let threats: Digits = digits.iter().filter(|&digit| self.add_threat(own, places, digit)).collect();
        if !threats.is_empty() {
            self.sets.push(AlmostLockedSet {
                id: self.sets.len(),
                house: own,
                places,
                size: places.len(),
                threats,
                first,
            });
        }
    }

    /// Notes the homes and victims of one digit of the next set, and tells whether it has any.
    fn add_threat(&mut self, own: House, places: Places, digit: Digit) -> bool {
        let (grid, shape) = (self.grid, self.grid.shape);
        let known = self.victims.len();
        let all = grid.places(own, digit);
        let held = all & places;
        self.add_home(own, digit, all - held);
        if let Some(place) = held.only() {
            let cell = shape.members(own)[place];
            for house in shape.houses_of(cell).filter(|&house| house != own) {
                self.add_home(house, digit, grid.places(house, digit).without(shape.place(cell, house)));
            }
        } else if let Some(house) = shape.segment_with(own, held) {
            let held = shape.cells_at(own, held).map(|cell| shape.place(cell, house)).collect();
            self.add_home(house, digit, grid.places(house, digit) - held);
        }
        let is_threat = self.victims.len() > known;
        if is_threat {
            self.rows += 1;
        }
        is_threat
    }

    /// Notes a house that holds all of the set's places for the digit, and the digit's other places there.
    fn add_home(&mut self, house: House, digit: Digit, victims: Places) {
        if victims.is_empty() {
            return;
        }
        let shape = self.grid.shape;
        let (set, threat) = (self.sets.len() as u16, self.rows as u32);
        let relation = |index: usize| Relation { set, threat, to: (index * shape.size + digit.index()) as u16 };
        self.homes.push(relation(shape.slot(house)));
        shape.cells_at(house, victims).for_each(|cell| self.victims.push(relation(cell.index())));
    }
}
