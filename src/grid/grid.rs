//! The state of every cell, kept both by cell and by house.

use super::cages::Cages;
use super::cell::{Candidate, Cell};
use super::house::House;
use super::place_table::PlaceTable;
use super::puzzle::{Entry, Puzzle};
use super::region::Region;
use super::rules::Rules;
use super::set::{Digit, Digits, Places};
use super::shape::Shape;
use super::status::{Contradiction, Status};

/// How a cell came by its digit, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    Given,
    Written,
    Open,
}

/// What a house still lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Vacancies {
    open: Places,
    missing: Digits,
}

impl Vacancies {
    fn fill(&mut self, place: usize, digit: Digit) {
        self.open.remove(place);
        self.missing.remove(digit);
    }
}

/// Holds the digits and candidates of a puzzle that is being worked on. Traced code changes it only through a `Trace`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) shape: &'static Shape,
    pub(crate) cages: Cages,
    marks: Vec<Digits>,
    fills: Vec<Fill>,
    /// Each house's places for each digit. A filled cell counts as a place for its own digit.
    places: PlaceTable,
    houses: Vec<Vacancies>,
    open_count: usize,
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        let (marks, fills) = (self.marks.clone(), self.fills.clone());
        Self {
            cages: self.cages.clone(),
            marks,
            fills,
            places: self.places.clone(),
            houses: self.houses.clone(),
            ..*self
        }
    }

    // Derived code would allocate anew, and this runs once a frame.
    fn clone_from(&mut self, other: &Self) {
        self.shape = other.shape;
        self.cages.clone_from(&other.cages);
        self.marks.clone_from(&other.marks);
        self.fills.clone_from(&other.fills);
        self.places.copy_from(&other.places);
        self.houses.clone_from(&other.houses);
        self.open_count = other.open_count;
    }
}

impl Grid {
    /// Takes the puzzle as it is, so that a blank cell has every digit as a candidate.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::with_marks(puzzle, puzzle.shape.cells().map(|cell| puzzle.marks(cell)).collect())
    }

    /// Takes the puzzle, and removes each filled digit from its open peers.
    pub(crate) fn marked(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape;
        let given_in = |&house: &House| shape.members(house).iter().filter_map(|&cell| puzzle.digit(cell)).collect();
        let given: Vec<Digits> = shape.houses().iter().map(given_in).collect();
        let marks_of = |cell| match puzzle.digit(cell) {
            Some(digit) => Digits::of(digit),
            None => shape.memberships(cell).iter().fold(puzzle.marks(cell), |left, house| left - given[house.slot()]),
        };
        let mut grid = Self::with_marks(puzzle, shape.cells().map(marks_of).collect());
        for &cell in puzzle.cages.all().iter().flat_map(|&cage| puzzle.cages.members(cage)) {
            if let Some(digit) = puzzle.digit(cell) {
                grid.clear_cage(cell.with(digit), |_, _| ());
            }
        }
        grid
    }

    fn with_marks(puzzle: &Puzzle, marks: Vec<Digits>) -> Self {
        let shape = puzzle.shape;
        let empty = Vacancies { open: Places::first_n(shape.size), missing: shape.digits() };
        let mut houses = vec![empty; shape.houses().len()];
        let mut fills = vec![Fill::Open; shape.cell_count()];
        let mut open_count = shape.cell_count();
        for cell in shape.cells() {
            if let Some(digit) = puzzle.digit(cell) {
                fills[cell.index()] = Fill::Given;
                open_count -= 1;
                for membership in shape.memberships(cell) {
                    houses[membership.slot()].fill(membership.place(), digit);
                }
            }
        }
        let cages = puzzle.cages.clone();
        Self { shape, cages, places: PlaceTable::new(shape, &marks), marks, fills, houses, open_count }
    }

    pub(crate) fn rules(&self) -> Rules<'_> {
        Rules { shape: self.shape, cages: &self.cages }
    }

    /// Returns a copy as `mark` would leave it.
    pub(crate) fn as_marked(&self) -> Self {
        Self { fills: self.fills.clone(), ..Self::marked(&self.to_puzzle()) }
    }

    /// Returns the grid as it would be typed, so written digits become givens.
    pub(crate) fn to_puzzle(&self) -> Puzzle {
        let entry = |cell| match self.digit(cell) {
            Some(digit) => Entry::Digit(digit),
            None if self.marks(cell) == self.shape.digits() => Entry::Blank,
            None => Entry::Marks(self.marks(cell)),
        };
        Puzzle::new(self.shape, self.shape.cells().map(entry).collect()).with_cages(self.cages.clone())
    }

    /// Returns the cell's candidates. A filled cell's one candidate is its digit.
    pub(crate) fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    pub(crate) fn fill(&self, cell: Cell) -> Fill {
        self.fills[cell.index()]
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.fill(cell) == Fill::Open
    }

    /// Returns the digit of a filled cell.
    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        if self.is_open(cell) { None } else { self.marks(cell).first() }
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.marks(candidate.cell).has(candidate.digit)
    }

    /// Tells whether it is a candidate of an open cell.
    pub(crate) fn is_marked(&self, candidate: Candidate) -> bool {
        self.has(candidate) && self.is_open(candidate.cell)
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.shape.cells().zip(&self.fills).filter(|(_, fill)| **fill == Fill::Open).map(|(cell, _)| cell)
    }

    pub(crate) fn open_count(&self) -> usize {
        self.open_count
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = Candidate> {
        self.shape.cells().filter_map(|cell| Some(cell.with(self.digit(cell)?)))
    }

    /// Returns every candidate of every open cell, in reading order.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.open_cells().flat_map(|cell| self.marks(cell).iter().map(move |digit| cell.with(digit)))
    }

    /// Counts the [`Self::candidates`].
    pub(crate) fn candidate_count(&self) -> usize {
        self.open_cells().map(|cell| self.marks(cell).len()).sum()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.open_count == 0
    }

    /// Returns the places of the house's open cells.
    pub(crate) fn open_places(&self, house: House) -> Places {
        self.houses[self.shape.slot(house)].open
    }

    /// Returns the digits that no filled cell of the house holds.
    pub(crate) fn missing(&self, house: House) -> Digits {
        self.houses[self.shape.slot(house)].missing
    }

    /// Returns the houses that lack just one digit, in order.
    pub(crate) fn nearly_full(&self) -> impl Iterator<Item = House> {
        let houses = self.shape.houses().iter().zip(&self.houses);
        houses.filter(|(_, vacancies)| vacancies.missing.only().is_some()).map(|(&house, _)| house)
    }

    /// Returns the house's places that have the digit as a candidate, or are filled with it.
    pub(crate) fn all_places(&self, house: House, digit: Digit) -> Places {
        self.places.get(self.shape.slot(house), digit)
    }

    /// Returns the house's open places that have the digit as a candidate.
    pub(crate) fn places(&self, house: House, digit: Digit) -> Places {
        self.all_places(house, digit) & self.open_places(house)
    }

    /// Returns the cells at the digit's [`Self::places`].
    #[inline]
    pub(crate) fn cells_for(&self, house: House, digit: Digit) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.shape.cells_at(house, self.places(house, digit))
    }

    /// Returns [`Self::all_places`] for every house and digit.
    pub(crate) fn places_of_every_digit(&self) -> &[Places] {
        self.places.all()
    }

    /// Returns every cell's candidates, in reading order.
    pub(crate) fn all_marks(&self) -> &[Digits] {
        &self.marks
    }

    /// Returns the house's missing digits that have one place left, or none.
    pub(crate) fn forced(&self, house: House) -> Digits {
        self.missing_where(house, |places| !places.has_several())
    }

    /// Returns the house's missing digits that have at most so many places.
    pub(crate) fn with_few_places(&self, house: House, most: usize) -> Digits {
        self.missing_where(house, |places| places.len() <= most)
    }

    /// Returns the house's missing digits that have no place outside these.
    pub(crate) fn confined(&self, house: House, within: Places) -> Digits {
        self.missing_where(house, |places| places.is_within(within))
    }

    fn missing_where(&self, house: House, test: impl Fn(Places) -> bool) -> Digits {
        self.missing(house) & self.places.digits_where(self.shape.slot(house), test)
    }

    /// Returns the house's first cell that is filled with the digit.
    pub(crate) fn holder(&self, house: House, digit: Digit) -> Option<Cell> {
        let place = (self.all_places(house, digit) - self.open_places(house)).first()?;
        Some(self.shape.members(house)[place])
    }

    /// Returns the first peer in reading order that is filled with the candidate's digit.
    pub(crate) fn blocker(&self, candidate: Candidate) -> Option<Cell> {
        let holders = self.shape.houses_of(candidate.cell).flat_map(|house| {
            self.shape.cells_at(house, self.all_places(house, candidate.digit) - self.open_places(house))
        });
        let mates = self.cages.mates(candidate.cell).filter(|&mate| self.digit(mate) == Some(candidate.digit));
        holders.filter(|&holder| holder != candidate.cell).chain(mates).min()
    }

    /// Returns the digits of the region's filled cells.
    pub(crate) fn held(&self, region: Region) -> Digits {
        match region {
            Region::House(house) => self.shape.digits() - self.missing(house),
            Region::Cage(cage) => self.cages.members(cage).iter().filter_map(|&cell| self.digit(cell)).collect(),
        }
    }

    /// Returns the digits that no filled peer of the cell holds.
    pub(crate) fn allowed(&self, cell: Cell) -> Digits {
        self.rules().regions_of(cell).fold(self.shape.digits(), |left, region| left - self.held(region))
    }

    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell.index()].remove(digit);
        for &membership in self.shape.memberships(cell) {
            self.places.remove(membership, digit);
        }
    }

    pub(crate) fn restore(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell.index()].insert(digit);
        for &membership in self.shape.memberships(cell) {
            self.places.insert(membership, digit);
        }
    }

    /// Fills the cell, and leaves its peers alone.
    pub(crate) fn write(&mut self, Candidate { cell, digit }: Candidate) {
        if self.is_open(cell) {
            self.open_count -= 1;
        }
        self.marks[cell.index()] = Digits::of(digit);
        self.fills[cell.index()] = Fill::Written;
        for &membership in self.shape.memberships(cell) {
            self.places.remove_from_all(membership);
            self.places.insert(membership, digit);
            self.houses[membership.slot()].fill(membership.place(), digit);
        }
    }

    /// Fills the cell, and removes the digit from its open peers.
    pub(crate) fn put(&mut self, candidate: Candidate) {
        self.write(candidate);
        self.clear_each_peer(candidate, |_, _| ());
    }

    /// Removes a digit from the open peers of a cell. `on_removal` is given each peer, and the first region that it
    /// shares with the cell.
    pub(crate) fn clear_each_peer(
        &mut self,
        Candidate { cell, digit }: Candidate,
        mut on_removal: impl FnMut(Cell, Region),
    ) {
        for house in self.shape.houses_of(cell) {
            for peer in self.cells_for(house, digit) {
                self.remove(peer.with(digit));
                on_removal(peer, Region::House(house));
            }
        }
        if !self.cages.is_empty() {
            self.clear_cage(cell.with(digit), on_removal);
        }
    }

    fn clear_cage(&mut self, Candidate { cell, digit }: Candidate, mut on_removal: impl FnMut(Cell, Region)) {
        let Some(cage) = self.cages.at(cell) else { return };
        for at in 0..self.cages.members(cage).len() {
            let mate = self.cages.members(cage)[at];
            if self.is_marked(mate.with(digit)) {
                self.remove(mate.with(digit));
                on_removal(mate, Region::Cage(cage));
            }
        }
    }

    /// Makes a filled cell open again, without any candidate.
    pub(crate) fn reopen(&mut self, cell: Cell) {
        if !self.is_open(cell) {
            self.open_count += 1;
        }
        self.fills[cell.index()] = Fill::Open;
        self.marks(cell).iter().for_each(|digit| self.remove(cell.with(digit)));
        for house in self.shape.houses_of(cell) {
            let held: Digits = self.shape.members(house).iter().filter_map(|&member| self.digit(member)).collect();
            let open = self.open_places(house).with(self.shape.place(cell, house));
            self.houses[self.shape.slot(house)] = Vacancies { open, missing: self.shape.digits() - held };
        }
    }

    /// Returns the contradiction that this cell is part of, if any.
    pub(crate) fn contradiction_at(&self, cell: Cell) -> Option<Contradiction> {
        let marks = self.marks(cell);
        if marks.is_empty() {
            return Some(Contradiction::NoCandidate(cell));
        }
        let digit = marks.only()?;
        let houses = self.shape.houses_of(cell);
        let rivals = houses.flat_map(|house| self.shape.cells_at(house, self.all_places(house, digit)));
        let twin = rivals.chain(self.cages.mates(cell)).find(|&peer| peer != cell && self.marks(peer) == marks)?;
        let region = self.rules().shared_region(cell, twin)?;
        Some(Contradiction::Clash(twin.min(cell), twin.max(cell), digit, region))
    }

    /// Returns a contradiction that can be seen without adding anything up.
    pub(crate) fn contradiction_of_peers(&self) -> Option<Contradiction> {
        self.shape.cells().find_map(|cell| self.contradiction_at(cell))
    }

    pub(crate) fn contradiction(&self) -> Option<Contradiction> {
        self.contradiction_of_peers().or_else(|| self.broken_cage().map(Contradiction::WrongSum))
    }

    pub(crate) fn status(&self) -> Status {
        match self.contradiction() {
            Some(_) => Status::Contradiction,
            None if self.is_full() => Status::Solved,
            None => Status::Open,
        }
    }

    /// Spells the grid with one symbol a cell, and `.` for an open one.
    pub(crate) fn line(&self) -> String {
        Digit::line(self.shape.cells().map(|cell| self.digit(cell)))
    }
}
