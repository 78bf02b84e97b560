//! A grid's list of houses, and the tables that follow from it.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use super::boxes::{self, Boxes, Rectangle};
use super::cell::Cell;
use super::house::{House, Kind};
use super::set::{Digits, Places};
use super::wide_set::CellSet;

/// Says whether a puzzle is to have diagonals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Diagonals {
    /// It is left to the puzzle.
    #[default]
    Unstated,
    Present,
    Absent,
}

impl Diagonals {
    /// Reads a flag or a sign that can only ask for them.
    pub(crate) fn present_if(are_asked_for: bool) -> Self {
        if are_asked_for { Self::Present } else { Self::Unstated }
    }
}

/// Says that a cell belongs to a house, and where it lies in that house.
#[derive(Clone, Copy, Debug)]
pub(super) struct Membership {
    house: House,
    slot: u8,
    place: u8,
}

impl Membership {
    /// Returns the house's [`Shape::slot`].
    pub(super) fn slot(self) -> usize {
        self.slot.into()
    }

    pub(super) fn place(self) -> usize {
        self.place.into()
    }
}

/// Lists the other houses that share cells with one house, and the places that they share.
#[derive(Debug)]
struct Crossings {
    all: Vec<(House, Places)>,
    /// So many of them, at the start, are crossings of a box with a house of another kind.
    segments: usize,
}

/// A size and its houses. There is one value for each, which lasts as long as the program, so that a grid needs only
/// a pointer to it.
#[derive(Debug)]
pub(crate) struct Shape {
    pub(crate) size: usize,
    pub(crate) boxes: Boxes,
    /// It has the usual boxes and no extra houses.
    pub(crate) is_usual: bool,
    /// The rows, the columns and the boxes, and then any extra houses.
    houses: Vec<House>,
    /// The cells of each house, one house after the other.
    members: Vec<Cell>,
    /// Each cell's row, column and box, and then its extra houses.
    memberships: Vec<Vec<Membership>>,
    crossings: OnceLock<Vec<Crossings>>,
    peers: OnceLock<Vec<CellSet>>,
    /// `zones.rs` works these out, for killers.
    pub(super) zones: OnceLock<Vec<Vec<House>>>,
    names: [OnceLock<Vec<String>>; 2],
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Shape {}

impl Shape {
    pub(crate) const SIZES: [usize; 7] = boxes::SIZES;
    pub(crate) const LARGEST: usize = Self::SIZES[Self::SIZES.len() - 1];

    /// Returns the usual shape with this many rows, if that is one of [`Self::SIZES`].
    pub(crate) fn of(size: usize) -> Option<&'static Self> {
        static USUAL: [OnceLock<&Shape>; 7] = [const { OnceLock::new() }; 7];
        let at = Self::SIZES.iter().position(|&known| known == size)?;
        Some(USUAL[at].get_or_init(|| Self::with(&Boxes::tiled(Rectangle::usual(size)), Diagonals::Absent)))
    }

    /// Returns the usual shape with this many cells.
    pub(crate) fn with_cells(count: usize) -> Option<&'static Self> {
        Self::of(count.isqrt()).filter(|shape| shape.cell_count() == count)
    }

    /// Returns the one shape that has these houses, and builds it if it is new. Unstated diagonals are absent.
    pub(crate) fn with(boxes: &Boxes, diagonals: Diagonals) -> &'static Self {
        static KNOWN: LazyLock<Mutex<HashMap<(Boxes, bool), &Shape>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let has_diagonals = diagonals == Diagonals::Present;
        let extra_houses = || if has_diagonals { both_diagonals(boxes.size()) } else { Vec::new() };
        let build = || &*Box::leak(Box::new(Self::build(boxes, extra_houses())));
        known.entry((boxes.clone(), has_diagonals)).or_insert_with(build)
    }

    /// Takes the houses that it has beyond rows, columns and boxes, each with its cells in reading order.
    fn build(boxes: &Boxes, extra_houses: Vec<(House, Vec<Cell>)>) -> Self {
        let size = boxes.size();
        let is_usual = boxes.are_usual() && extra_houses.is_empty();
        let index_of = |kind: Kind, cell: usize| match kind {
            Kind::Row => cell / size,
            Kind::Column => cell % size,
            _ => usize::from(boxes.indexes[cell]),
        };
        let with_cells = |house: House| {
            let cells = (0..size * size).filter(|&cell| index_of(house.kind, cell) == house.index());
            (house, cells.map(Cell::at).collect())
        };
        let basic = Kind::BASIC.iter().flat_map(|kind| (0..size).map(|index| kind.house(index)));
        let (mut houses, mut members) = (Vec::new(), Vec::new());
        let mut memberships = vec![Vec::new(); size * size];
        for (slot, (house, cells)) in basic.map(with_cells).chain(extra_houses).enumerate() {
            for (place, cell) in cells.iter().enumerate() {
                memberships[cell.index()].push(Membership { house, slot: slot as u8, place: place as u8 });
            }
            houses.push(house);
            members.extend(cells);
        }
        Self {
            size,
            boxes: boxes.clone(),
            is_usual,
            houses,
            members,
            memberships,
            crossings: OnceLock::new(),
            names: Default::default(),
            peers: OnceLock::new(),
            zones: OnceLock::new(),
        }
    }

    /// Returns the houses beyond rows, columns and boxes.
    pub(crate) fn extra_houses(&self) -> &[House] {
        &self.houses[Kind::BASIC.len() * self.size..]
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        !self.houses_of_kind(Kind::Diagonal).is_empty()
    }

    /// Counts the facts that make up the rules: that each cell has a digit, and that each house has each digit.
    pub(crate) fn constraint_count(&self) -> usize {
        self.cell_count() + self.houses.len() * self.size
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.size * self.size
    }

    pub(crate) fn digits(&self) -> Digits {
        Digits::first_n(self.size)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::at)
    }

    /// Returns the cells of the first box, then those of the second, and so on. A textbook's code numbers them so.
    pub(crate) fn cells_box_by_box(&self) -> impl Iterator<Item = Cell> {
        self.houses_of_kind(Kind::Box).iter().flat_map(|&house| self.members(house)).copied()
    }

    /// Returns the cell in this row and column, each counted from 0.
    pub(crate) fn cell(&self, row: usize, column: usize) -> Cell {
        Cell::at(row * self.size + column)
    }

    pub(crate) fn row(&self, cell: Cell) -> usize {
        self.house_of(cell, Kind::Row).index()
    }

    pub(crate) fn column(&self, cell: Cell) -> usize {
        self.house_of(cell, Kind::Column).index()
    }

    /// Returns every row, then every column, then every box, then any extra houses.
    pub(crate) fn houses(&self) -> &[House] {
        &self.houses
    }

    pub(crate) fn houses_of_kind(&self, kind: Kind) -> &[House] {
        let onwards = &self.houses[kind as usize * self.size..];
        &onwards[..onwards.len().min(self.size)]
    }

    /// Returns the kinds of house that it has.
    pub(crate) fn kinds(&self) -> &'static [Kind] {
        if self.has_diagonals() { &Kind::ALL } else { &Kind::BASIC }
    }

    /// Returns the boxes, in which the eye finds a single most easily, and then the other houses.
    pub(crate) fn boxes_first(&self) -> impl Iterator<Item = House> {
        self.houses_of_kind(Kind::Box).iter().copied().chain(self.all_but_boxes())
    }

    /// Returns the houses that are no boxes: the rows, the columns and any extra houses.
    pub(crate) fn all_but_boxes(&self) -> impl Iterator<Item = House> {
        self.lines().iter().chain(self.extra_houses()).copied()
    }

    /// Returns every row, then every column.
    pub(crate) fn lines(&self) -> &[House] {
        &self.houses[..2 * self.size]
    }

    /// Returns the house's index in [`Self::houses`].
    pub(crate) fn slot(&self, house: House) -> usize {
        house.kind as usize * self.size + house.index()
    }

    /// Returns the house's cells in reading order.
    pub(crate) fn members(&self, house: House) -> &[Cell] {
        &self.members[self.slot(house) * self.size..][..self.size]
    }

    pub(crate) fn cells_at(&self, house: House, places: Places) -> impl Iterator<Item = Cell> + Clone {
        let members = self.members(house);
        places.iter().map(|place| members[place])
    }

    /// Returns the cell's row, column and box, and then any extra houses that it lies in.
    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.memberships(cell).iter().map(|membership| membership.house)
    }

    pub(super) fn memberships(&self, cell: Cell) -> &[Membership] {
        &self.memberships[cell.index()]
    }

    /// Returns the cell's row, column and box.
    pub(crate) fn basic_houses_of(&self, cell: Cell) -> [House; 3] {
        Kind::BASIC.map(|kind| self.house_of(cell, kind))
    }

    pub(crate) fn extra_houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.houses_of(cell).skip(Kind::BASIC.len())
    }

    /// Returns the cell's house of this kind, which must be one of [`Kind::BASIC`].
    pub(crate) fn house_of(&self, cell: Cell, kind: Kind) -> House {
        self.memberships(cell)[kind as usize].house
    }

    /// Returns the cell's place in a house that it lies in.
    pub(crate) fn place(&self, cell: Cell, house: House) -> usize {
        let memberships = self.memberships(cell);
        let own = match memberships.get(house.kind as usize) {
            Some(basic) if basic.house == house => Some(basic),
            _ => memberships.iter().find(|extra| extra.house == house),
        };
        own.expect("the cell lies in the house").place()
    }

    /// Returns where [`super::Names`] keeps the cells' names that are counted from `first`.
    pub(super) fn names_from(&self, first: usize) -> &OnceLock<Vec<String>> {
        &self.names[first]
    }

    pub(crate) fn contains(&self, house: House, cell: Cell) -> bool {
        self.houses_of(cell).any(|own| own == house)
    }

    /// Tells whether all the cells lie in one row, or all in one column.
    pub(crate) fn are_in_one_line(&self, cells: &[Cell]) -> bool {
        let share = |kind| cells.windows(2).all(|pair| self.house_of(pair[0], kind) == self.house_of(pair[1], kind));
        share(Kind::Row) || share(Kind::Column)
    }

    pub(crate) fn share_a_box(&self, one: Cell, other: Cell) -> bool {
        self.house_of(one, Kind::Box) == self.house_of(other, Kind::Box)
    }

    /// Tells whether each of some cells can be reached from the first by steps across the sides of the others.
    pub(crate) fn is_in_one_piece(&self, cells: &[Cell]) -> bool {
        let touch = |one: Cell, other: Cell| self.neighbours(one).any(|neighbour| neighbour == other);
        let mut apart = cells.to_vec();
        let mut reached = vec![apart.remove(0)];
        while let Some(cell) = reached.pop() {
            reached.extend(apart.extract_if(.., |&mut other| touch(cell, other)));
        }
        apart.is_empty()
    }

    /// Tells how many neighbouring rows, or columns, share their boxes. A jigsaw has no such number.
    pub(crate) fn band(&self, kind: Kind) -> Option<usize> {
        self.boxes.rectangle.map(|rectangle| if kind == Kind::Row { rectangle.height } else { rectangle.width })
    }

    /// Returns the first house that holds both cells. Peers that have none share a cage.
    pub(crate) fn shared_house(&self, one: Cell, other: Cell) -> Option<House> {
        self.houses_of(one).find(|&house| self.contains(house, other))
    }

    /// Returns the cells that share a house with this one.
    pub(super) fn house_peers(&self, cell: Cell) -> &CellSet {
        let peers_of = |cell: Cell| {
            let houses = self.houses_of(cell);
            houses.flat_map(|house| self.members(house)).copied().filter(|&peer| peer != cell).collect()
        };
        &self.peers.get_or_init(|| self.cells().map(peers_of).collect())[cell.index()]
    }

    /// Returns the other houses that share cells with this one, boxes first, and the places that they share.
    pub(crate) fn crossings(&self, house: House) -> &[(House, Places)] {
        &self.crossing_table(house).all
    }

    /// Returns the crossings of a line or an extra house with boxes, or of a box with those. No other houses share several
    /// cells.
    pub(crate) fn segments(&self, house: House) -> &[(House, Places)] {
        let crossings = self.crossing_table(house);
        &crossings.all[..crossings.segments]
    }

    /// Returns the other house that holds all of these places, if there is one.
    pub(crate) fn segment_with(&self, house: House, places: Places) -> Option<House> {
        self.segments(house).iter().find(|(_, shared)| places.is_within(*shared)).map(|&(other, _)| other)
    }

    fn crossing_table(&self, house: House) -> &Crossings {
        let build = || self.houses.iter().map(|&house| self.find_crossings(house)).collect();
        &self.crossings.get_or_init(build)[self.slot(house)]
    }

    fn find_crossings(&self, house: House) -> Crossings {
        let mut all: Vec<(House, Places)> = Vec::new();
        for (place, &cell) in self.members(house).iter().enumerate() {
            for other in self.houses_of(cell).filter(|&other| other != house) {
                match all.iter_mut().find(|(known, _)| *known == other) {
                    Some((_, places)) => places.insert(place),
                    None => all.push((other, Places::of(place))),
                }
            }
        }
        all.sort_by_key(|(other, _)| (other.kind != Kind::Box, other.kind));
        let segments = all.iter().filter(|(other, _)| [house.kind, other.kind].contains(&Kind::Box)).count();
        Crossings { all, segments }
    }

    /// Returns what the digits of any house add up to.
    pub(crate) fn house_total(&self) -> usize {
        (1..=self.size).sum()
    }

    /// Returns the cells that share a side with this one, in reading order.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (size, row, column) = (self.size, self.row(cell), self.column(cell));
        let places =
            [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
        places
            .into_iter()
            .filter(move |&(row, column)| row < size && column < size)
            .map(move |(row, column)| Cell::at(row * size + column))
    }
}

/// Returns the diagonal that falls from the top left corner, and the one that falls from the top right.
fn both_diagonals(size: usize) -> Vec<(House, Vec<Cell>)> {
    let from_the_left = (0..size).map(|row| Cell::at(row * size + row));
    let from_the_right = (0..size).map(|row| Cell::at(row * size + size - 1 - row));
    vec![(Kind::Diagonal.house(0), from_the_left.collect()), (Kind::Diagonal.house(1), from_the_right.collect())]
}

#[cfg(test)]
#[path = "../../tests/unit/grid/shape.rs"]
mod tests;
