//! The state of every cell, kept both by cell and by house.

use super::cell::{Candidate, Cell};
use super::house::House;
use super::place_table::PlaceTable;
use super::puzzle::{Entry, Puzzle};
use super::set::{Digit, Digits, Places};
use super::shape::{Seat, Shape};

/// How a cell came by its digit, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    Given,
    Written,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Open,
    Solved,
    Contradiction,
}

impl Status {
    pub(crate) const ALL: [Self; 3] = [Self::Open, Self::Solved, Self::Contradiction];

    pub(crate) fn name(self) -> &'static str {
        ["open", "solved", "contradiction"][self as usize]
    }
}

/// A reason why a grid cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    NoCandidate(Cell),
    /// Two peers have the same one candidate.
    Clash(Cell, Cell, Digit),
    /// Search and forcing see this one; it is no part of a grid's [`Status`].
    NoPlace(House, Digit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Vacancies {
    open: Places,
    missing: Digits,
}

impl Vacancies {
    fn take(&mut self, seat: Seat, digit: Digit) {
        self.open &= Places::from_bits(seat.others);
        self.missing.remove(digit);
    }
}

/// Digits and candidates. Traced code changes it only through a `Trace`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) shape: &'static Shape,
    marks: Vec<Digits>,
    fills: Vec<Fill>,
    /// For each house and digit, the cells that have it as a candidate, filled ones included.
    places: PlaceTable,
    houses: Vec<Vacancies>,
    open_count: usize,
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        let (marks, fills) = (self.marks.clone(), self.fills.clone());
        Self { marks, fills, places: self.places.clone(), houses: self.houses.clone(), ..*self }
    }

    // Derived code would allocate anew, and this runs once a frame.
    fn clone_from(&mut self, other: &Self) {
        self.shape = other.shape;
        self.marks.clone_from(&other.marks);
        self.fills.clone_from(&other.fills);
        self.places.clone_from(&other.places);
        self.houses.clone_from(&other.houses);
        self.open_count = other.open_count;
    }
}

impl Grid {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::build(puzzle, false)
    }

    /// The puzzle with each filled digit taken from its open peers.
    pub(crate) fn marked(puzzle: &Puzzle) -> Self {
        Self::build(puzzle, true)
    }

    fn build(puzzle: &Puzzle, is_marked: bool) -> Self {
        let shape = puzzle.shape;
        let empty = Vacancies { open: Places::first_n(shape.size), missing: shape.digits() };
        let mut houses = vec![empty; shape.houses().len()];
        let (mut marks, mut fills) = (vec![shape.digits(); shape.cell_count()], vec![Fill::Open; shape.cell_count()]);
        let mut open_count = shape.cell_count();
        for cell in shape.cells().filter(|&cell| puzzle.entry(cell) != Entry::Blank) {
            marks[cell.index()] = puzzle.marks(cell);
            if let Some(digit) = puzzle.digit(cell) {
                fills[cell.index()] = Fill::Given;
                open_count -= 1;
                shape.each_seat(cell, |seat| houses[usize::from(seat.slot)].take(seat, digit));
            }
        }
        if is_marked {
            for ((cell, marks), &fill) in shape.cells().zip(&mut marks).zip(&fills) {
                let mut left = *marks;
                shape.each_seat(cell, |seat| left &= houses[usize::from(seat.slot)].missing);
                *marks = std::hint::select_unpredictable(fill == Fill::Open, left, *marks);
            }
        }
        let places = if is_marked || puzzle.has_marks() {
            PlaceTable::new(shape, &marks)
        } else {
            PlaceTable::unmarked(
                shape,
                houses.iter().map(|house| house.open),
                shape.cells().filter_map(|cell| Some(cell.with(puzzle.digit(cell)?))),
            )
        };
        Self { shape, places, marks, fills, houses, open_count }
    }

    /// A copy as `mark` would leave it.
    pub(crate) fn as_marked(&self) -> Self {
        Self { fills: self.fills.clone(), ..Self::marked(&self.to_puzzle()) }
    }

    /// The grid as it would be typed: written digits become givens.
    pub(crate) fn to_puzzle(&self) -> Puzzle {
        let entry = |cell| match self.digit(cell) {
            Some(digit) => Entry::Digit(digit),
            None if self.marks(cell) == self.shape.digits() => Entry::Blank,
            None => Entry::Marks(self.marks(cell)),
        };
        Puzzle::new(self.shape, self.shape.cells().map(entry).collect())
    }

    /// The cell's candidates. A filled cell's one candidate is its digit.
    pub(crate) fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    pub(crate) fn fill(&self, cell: Cell) -> Fill {
        self.fills[cell.index()]
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.fill(cell) == Fill::Open
    }

    /// The digit of a filled cell.
    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        if self.is_open(cell) { None } else { self.marks(cell).first() }
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.marks(candidate.cell).has(candidate.digit)
    }

    /// Whether it is a candidate of an open cell.
    pub(crate) fn is_marked(&self, candidate: Candidate) -> bool {
        self.has(candidate) && self.is_open(candidate.cell)
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.shape.cells().zip(&self.fills).filter(|(_, fill)| **fill == Fill::Open).map(|(cell, _)| cell)
    }

    /// How many [`Self::open_cells`] there are.
    pub(crate) fn open_count(&self) -> usize {
        self.open_count
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = Candidate> {
        self.shape.cells().filter_map(|cell| Some(cell.with(self.digit(cell)?)))
    }

    /// Every candidate of every open cell.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.open_cells().flat_map(|cell| self.marks(cell).iter().map(move |digit| cell.with(digit)))
    }

    /// How many [`Self::candidates`] there are.
    pub(crate) fn candidate_count(&self) -> usize {
        self.marks.iter().zip(&self.fills).map(|(marks, &fill)| marks.len() * usize::from(fill == Fill::Open)).sum()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.open_count == 0
    }

    /// The house's open cells.
    pub(crate) fn open_places(&self, house: House) -> Places {
        self.houses[self.shape.slot(house)].open
    }

    /// The digits that no filled cell of the house holds.
    pub(crate) fn missing(&self, house: House) -> Digits {
        self.houses[self.shape.slot(house)].missing
    }

    /// The houses that lack just one digit, in order.
    pub(crate) fn nearly_full(&self) -> impl Iterator<Item = House> {
        // Mostly none does, and a pass that never stops early shows that with a few vector instructions.
        let last = |house: &Vacancies| if house.missing.has_several() { Digits::NONE } else { house.missing };
        let has_any = !self.houses.iter().map(last).fold(Digits::NONE, |all, last| all | last).is_empty();
        let houses = self.shape.houses().iter().zip(if has_any { &self.houses[..] } else { &[] });
        houses.filter(|(_, vacancies)| vacancies.missing.only().is_some()).map(|(&house, _)| house)
    }

    /// The house's cells that have the digit as a candidate, or hold it.
    pub(crate) fn all_places(&self, house: House, digit: Digit) -> Places {
        self.places.get(self.shape.slot(house), digit)
    }

    /// The house's open cells that have the digit as a candidate.
    pub(crate) fn places(&self, house: House, digit: Digit) -> Places {
        self.all_places(house, digit) & self.open_places(house)
    }

    /// The same as [`Self::places`], as cells.
    #[inline(always)]
    pub(crate) fn cells_for(&self, house: House, digit: Digit) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.shape.cells_at(house, self.places(house, digit))
    }

    /// For every house and digit, the cells that have it as a candidate or hold it. Some empty sets come between.
    pub(crate) fn places_of_every_digit(&self) -> impl Iterator<Item = Places> {
        self.places.all()
    }

    /// The digits that some open cell of the house has as a candidate.
    #[inline]
    pub(crate) fn placeable(&self, house: House) -> Digits {
        let filled = Places::first_n(self.shape.size) - self.open_places(house);
        self.shape.digits() - self.places.confined_to(self.shape.slot(house), filled)
    }

    /// The house's missing digits that have one place left, or none.
    #[inline]
    pub(crate) fn cornered(&self, house: House) -> Digits {
        self.scarce(house, 1)
    }

    /// The index of the first of these houses that has any [`Self::cornered`] digits, and those digits. The houses are
    /// a stretch of the shape's list.
    #[inline(always)]
    pub(crate) fn first_cornered(&self, houses: &[House]) -> Option<(usize, Digits)> {
        let first = self.shape.slot(*houses.first()?);
        debug_assert_eq!(houses.last(), self.shape.houses().get(first + houses.len() - 1));
        self.places.first_cornered(first, self.houses[first..][..houses.len()].iter().map(|house| house.missing))
    }

    /// Whether an open cell has one candidate, or none. It never stops early, so it takes a few vector instructions.
    pub(crate) fn has_cornered_cell(&self) -> bool {
        // No filled cell has several.
        let with_several: u32 = self.marks.iter().map(|marks| u32::from(marks.has_several())).sum();
        (with_several as usize) < self.open_count
    }

    /// The first cell without a candidate.
    pub(crate) fn empty_cell(&self) -> Option<Cell> {
        // Mostly there is none, which a pass that never stops early shows soonest.
        let has_any = self.marks.iter().map(|marks| u32::from(marks.is_empty())).sum::<u32>() > 0;
        has_any.then(|| self.shape.cells().find(|&cell| self.marks(cell).is_empty())).flatten()
    }

    /// Every cell's marks, in reading order.
    pub(crate) fn all_marks(&self) -> &[Digits] {
        &self.marks
    }

    /// The house's missing digits that have at most so many places.
    #[inline]
    pub(crate) fn scarce(&self, house: House, most: usize) -> Digits {
        self.missing(house) & self.places.with_at_most(self.shape.slot(house), most)
    }

    /// The house's missing digits that have no place outside these.
    #[inline]
    pub(crate) fn confined(&self, house: House, within: Places) -> Digits {
        self.missing(house) & self.places.confined_to(self.shape.slot(house), within)
    }

    /// The house's first cell that is filled with the digit.
    pub(crate) fn holder(&self, house: House, digit: Digit) -> Option<Cell> {
        let place = (self.all_places(house, digit) - self.open_places(house)).first()?;
        Some(self.shape.members(house)[place])
    }

    /// The first peer in reading order that is filled with the candidate's digit.
    pub(crate) fn blocker(&self, candidate: Candidate) -> Option<Cell> {
        let holders = self.shape.houses_of(candidate.cell).flat_map(|house| {
            self.shape.cells_at(house, self.all_places(house, candidate.digit) - self.open_places(house))
        });
        holders.filter(|&holder| holder != candidate.cell).min()
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell.index()].remove(digit);
        self.shape.each_seat(cell, |seat| self.places.remove(seat, digit));
    }

    pub(crate) fn restore(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell.index()].insert(digit);
        self.shape.each_seat(cell, |seat| self.places.insert(seat, digit));
    }

    /// Fills the cell, and leaves its peers alone.
    #[inline]
    pub(crate) fn write(&mut self, Candidate { cell, digit }: Candidate) {
        self.open_count -= usize::from(self.is_open(cell));
        self.marks[cell.index()] = Digits::of(digit);
        self.fills[cell.index()] = Fill::Written;
        self.shape.each_seat(cell, |seat| {
            self.places.vacate(seat);
            self.places.insert(seat, digit);
            self.houses[usize::from(seat.slot)].take(seat, digit);
        });
    }

    /// Fills the cell, and takes the digit from its open peers.
    pub(crate) fn put(&mut self, candidate: Candidate) {
        self.write(candidate);
        self.clear_each_peer(candidate, |_, _| ());
    }

    /// Takes a digit from the open peers of a cell, telling of each peer and of the first house that it shares.
    /// Most changes of a grid are made here.
    #[inline(always)]
    pub(crate) fn clear_each_peer(&mut self, Candidate { cell, digit }: Candidate, mut tell: impl FnMut(Cell, House)) {
        let shape = self.shape;
        let marks = &mut self.marks[..];
        let mut places = self.places.of_digit(digit);
        shape.each_house(
            cell,
            #[inline(always)]
            |house, slot| {
                let peers = places.get(slot) & self.houses[slot].open;
                for peer in shape.cells_in_slot(slot, peers) {
                    marks[peer.index()].remove(digit);
                    shape.each_seat(peer, |seat| places.remove(seat));
                    tell(peer, house);
                }
            },
        );
    }

    /// Makes a filled cell open again, without any candidate.
    pub(crate) fn reopen(&mut self, cell: Cell) {
        self.open_count += usize::from(!self.is_open(cell));
        self.fills[cell.index()] = Fill::Open;
        self.marks(cell).iter().for_each(|digit| self.remove(cell.with(digit)));
        for house in self.shape.houses_of(cell) {
            let held: Digits = self.shape.members(house).iter().filter_map(|&member| self.digit(member)).collect();
            let open = self.open_places(house).with(self.shape.place(cell, house.kind));
            let vacancies = &mut self.houses[self.shape.slot(house)];
            (vacancies.open, vacancies.missing) = (open, self.shape.digits() - held);
        }
    }

    /// The contradiction that this cell is part of, if any.
    pub(crate) fn contradiction_at(&self, cell: Cell) -> Option<Contradiction> {
        let marks = self.marks(cell);
        if marks.is_empty() {
            return Some(Contradiction::NoCandidate(cell));
        }
        let digit = marks.only()?;
        let houses = self.shape.houses_of(cell);
        let mut rivals = houses.flat_map(|house| self.shape.cells_at(house, self.all_places(house, digit)));
        let twin = rivals.find(|&peer| peer != cell && self.marks(peer) == marks)?;
        Some(Contradiction::Clash(twin.min(cell), twin.max(cell), digit))
    }

    pub(crate) fn contradiction(&self) -> Option<Contradiction> {
        let mut cornered = self.shape.cells().filter(|&cell| !self.marks(cell).has_several());
        cornered.find_map(|cell| self.contradiction_at(cell))
    }

    pub(crate) fn status(&self) -> Status {
        match self.contradiction() {
            Some(_) => Status::Contradiction,
            None if self.is_full() => Status::Solved,
            None => Status::Open,
        }
    }

    /// One symbol a cell, `.` for an open one.
    pub(crate) fn line(&self) -> String {
        Digit::line(self.shape.cells().map(|cell| self.digit(cell)))
    }
}
