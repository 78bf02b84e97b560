//! The state of every cell, kept both by cell and by house.

use super::puzzle::{Entry, Puzzle};
use super::set::{Digit, Digits, Places, transpose};
use super::shape::{Candidate, Cell, House, Shape};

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
    /// The digits with one place or none, filled cells included. Kept up so that singles need no scan.
    cornered: Digits,
}

/// Digits and candidates. Traced code changes it only through a `Trace`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) shape: &'static Shape,
    marks: Vec<Digits>,
    fills: Vec<Fill>,
    /// For each house and digit, the cells that have it as a candidate, filled ones included.
    places: Vec<Places>,
    houses: Vec<Vacancies>,
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        let (marks, fills) = (self.marks.clone(), self.fills.clone());
        Self { shape: self.shape, marks, fills, places: self.places.clone(), houses: self.houses.clone() }
    }

    // Derived code would allocate anew, and this runs once a frame.
    fn clone_from(&mut self, other: &Self) {
        self.shape = other.shape;
        self.marks.clone_from(&other.marks);
        self.fills.clone_from(&other.fills);
        self.places.clone_from(&other.places);
        self.houses.clone_from(&other.houses);
    }
}

impl Grid {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape;
        let everywhere = Places::first_n(shape.size);
        let mut grid = Self {
            shape,
            marks: vec![shape.digits(); shape.cell_count()],
            fills: vec![Fill::Open; shape.cell_count()],
            places: vec![everywhere; 3 * shape.cell_count()],
            houses: vec![
                Vacancies { open: everywhere, missing: shape.digits(), cornered: Digits::NONE };
                3 * shape.size
            ],
        };
        for (cell, &entry) in shape.cells().zip(puzzle.entries()) {
            match entry {
                Entry::Digit(digit) => {
                    grid.write(cell.with(digit));
                    grid.fills[cell.index()] = Fill::Given;
                }
                Entry::Marks(marks) => grid.set_marks(cell, marks),
                Entry::Blank => {}
            }
        }
        grid
    }

    /// The puzzle with each filled digit taken from its open peers. It works a house at a time, not a mark.
    pub(crate) fn marked(puzzle: &Puzzle) -> Self {
        let (shape, size) = (puzzle.shape, puzzle.shape.size);
        let mut houses =
            vec![Vacancies { open: Places::first_n(size), missing: shape.digits(), cornered: Digits::NONE }; 3 * size];
        let (mut marks, mut fills) = (vec![shape.digits(); shape.cell_count()], vec![Fill::Open; shape.cell_count()]);
        for cell in shape.cells().filter(|&cell| puzzle.entry(cell) != Entry::Blank) {
            marks[cell.index()] = puzzle.marks(cell);
            let Some(digit) = puzzle.digit(cell) else { continue };
            fills[cell.index()] = Fill::Given;
            for seat in shape.seats(cell) {
                houses[usize::from(seat.slot)].open.remove(seat.place.into());
                houses[usize::from(seat.slot)].missing.remove(digit);
            }
        }
        for ((cell, marks), &fill) in shape.cells().zip(&mut marks).zip(&fills) {
            let left =
                shape.seats(cell).iter().fold(*marks, |left, seat| left & houses[usize::from(seat.slot)].missing);
            *marks = std::hint::select_unpredictable(fill == Fill::Open, left, *marks);
        }
        let mut places = vec![Places::NONE; 3 * shape.cell_count()];
        for ((&house, vacancies), places) in shape.houses().iter().zip(&mut houses).zip(places.chunks_exact_mut(size)) {
            let members = shape.members(house).iter().map(|cell| marks[cell.index()]);
            vacancies.cornered = shape.digits() - transpose(members, places);
        }
        Self { shape, marks, fills, places, houses }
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

    pub(crate) fn filled(&self) -> impl Iterator<Item = Candidate> {
        self.shape.cells().filter_map(|cell| Some(cell.with(self.digit(cell)?)))
    }

    /// Every candidate of every open cell.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.open_cells().flat_map(|cell| self.marks(cell).iter().map(move |digit| cell.with(digit)))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.houses[..self.shape.size].iter().all(|house| house.open.is_empty())
    }

    /// The house's open cells.
    pub(crate) fn open_places(&self, house: House) -> Places {
        self.houses[self.shape.slot(house)].open
    }

    /// The digits that no filled cell of the house holds.
    pub(crate) fn missing(&self, house: House) -> Digits {
        self.houses[self.shape.slot(house)].missing
    }

    fn all_places(&self, house: House, digit: Digit) -> Places {
        self.places[self.shape.slot(house) * self.shape.size + digit.index()]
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

    /// The house's missing digits that have one place left, or none.
    pub(crate) fn cornered(&self, house: House) -> Digits {
        let house = &self.houses[self.shape.slot(house)];
        house.missing & house.cornered
    }

    /// The house's first cell that is filled with the digit.
    pub(crate) fn holder(&self, house: House, digit: Digit) -> Option<Cell> {
        let place = (self.all_places(house, digit) - self.open_places(house)).first()?;
        Some(self.shape.members(house)[place])
    }

    /// The first peer in reading order that is filled with the candidate's digit.
    pub(crate) fn blocker(&self, candidate: Candidate) -> Option<Cell> {
        let holders = self.shape.houses_of(candidate.cell).into_iter().flat_map(|house| {
            self.shape.cells_at(house, self.all_places(house, candidate.digit) - self.open_places(house))
        });
        holders.filter(|&holder| holder != candidate.cell).min()
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell.index()].remove(digit);
        for seat in self.shape.seats(cell) {
            let places = &mut self.places[usize::from(seat.slot) * self.shape.size + digit.index()];
            places.remove(seat.place.into());
            self.houses[usize::from(seat.slot)].cornered |= Digits::of_if(digit, !places.has_several());
        }
    }

    pub(crate) fn restore(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell.index()].insert(digit);
        for seat in self.shape.seats(cell) {
            let places = &mut self.places[usize::from(seat.slot) * self.shape.size + digit.index()];
            places.insert(seat.place.into());
            self.houses[usize::from(seat.slot)].cornered -= Digits::of_if(digit, places.has_several());
        }
    }

    fn set_marks(&mut self, cell: Cell, marks: Digits) {
        let old = self.marks(cell);
        (old - marks).iter().for_each(|digit| self.remove(cell.with(digit)));
        (marks - old).iter().for_each(|digit| self.restore(cell.with(digit)));
    }

    /// Fills the cell, and leaves its peers alone.
    #[inline]
    pub(crate) fn write(&mut self, candidate: Candidate) {
        if !self.has(candidate) {
            self.restore(candidate);
        }
        for other in self.marks(candidate.cell).without(candidate.digit) {
            self.remove(candidate.cell.with(other));
        }
        self.fills[candidate.cell.index()] = Fill::Written;
        for seat in self.shape.seats(candidate.cell) {
            let house = &mut self.houses[usize::from(seat.slot)];
            house.open.remove(seat.place.into());
            house.missing.remove(candidate.digit);
        }
    }

    /// Takes a digit from the open peers of a cell.
    #[inline]
    pub(crate) fn clear_peers(&mut self, Candidate { cell, digit }: Candidate) {
        for house in self.shape.houses_of(cell) {
            self.cells_for(house, digit).for_each(|peer| self.remove(peer.with(digit)));
        }
    }

    /// Makes a filled cell open again, without any candidate.
    pub(crate) fn reopen(&mut self, cell: Cell) {
        self.fills[cell.index()] = Fill::Open;
        self.set_marks(cell, Digits::NONE);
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
        let houses = self.shape.houses_of(cell).into_iter();
        let mut rivals = houses.flat_map(|house| self.shape.cells_at(house, self.all_places(house, digit)));
        let twin = rivals.find(|&peer| peer != cell && self.marks(peer) == marks)?;
        Some(Contradiction::Clash(twin.min(cell), twin.max(cell), digit))
    }

    pub(crate) fn contradiction(&self) -> Option<Contradiction> {
        self.shape.cells().find_map(|cell| self.contradiction_at(cell))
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
        self.shape.cells().map(|cell| self.digit(cell).map_or('.', Digit::symbol)).collect()
    }
}
