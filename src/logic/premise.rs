//! What the rules demand of one cell, or of one digit in one house. Every argument is made of these.

use smallvec::SmallVec;

use crate::grid::{Candidate, Cell, Digit, Grid, House, Places, Shape};

/// Something that must hold one of its possibilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Premise {
    /// This cell holds one of its candidates.
    Cell(Cell),
    /// This digit goes in one of its places in this house.
    House(House, Digit),
}

/// Most covers have few, and are found too often to allocate for.
pub(crate) type Premises = SmallVec<[Premise; 4]>;

impl Premise {
    pub(crate) fn possibilities(self, grid: &Grid) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let shape = grid.shape;
        self.indexes(grid).iter().map(move |index| self.candidate_at(index, shape))
    }

    /// Returns its possibilities as the indexes of a cell's digits, or as places in a house.
    fn indexes(self, grid: &Grid) -> Places {
        match self {
            Self::Cell(cell) => grid.marks(cell).cast(),
            Self::House(house, digit) => grid.places(house, digit),
        }
    }

    /// Returns the [`Self::indexes`] that are still to be decided, so a filled cell has none.
    pub(super) fn open_indexes(self, grid: &Grid) -> Places {
        match self {
            Self::Cell(cell) if !grid.is_open(cell) => Places::NONE,
            _ => self.indexes(grid),
        }
    }

    pub(super) fn candidate_at(self, index: usize, shape: &Shape) -> Candidate {
        match self {
            Self::Cell(cell) => cell.with(Digit::at(index)),
            Self::House(house, digit) => shape.members(house)[index].with(digit),
        }
    }

    /// Returns the premises that have the candidate as a possibility, the easiest to see first.
    pub(super) fn all_of(Candidate { cell, digit }: Candidate, shape: &Shape) -> impl Iterator<Item = Self> + Clone {
        let [row, column, square] = shape.basic_houses_of(cell);
        let houses = [square, row, column].into_iter().chain(shape.extra_houses_of(cell));
        houses.map(move |house| Self::House(house, digit)).chain([Self::Cell(cell)])
    }

    pub(crate) fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    /// Returns the cells of those premises that are about a cell.
    pub(crate) fn cells_among(premises: &[Self]) -> Vec<Cell> {
        premises.iter().filter_map(|premise| premise.cell()).collect()
    }

    pub(crate) fn house(self) -> Option<House> {
        if let Self::House(house, _) = self { Some(house) } else { None }
    }

    pub(crate) fn digit(self) -> Option<Digit> {
        if let Self::House(_, digit) = self { Some(digit) } else { None }
    }
}
