//! What a step asks to see. Its frame keeps this, so that the words can answer it.

use std::collections::BTreeSet;

use crate::grid::{Candidate, Cell, Digit, Digits, House, Kind, Puzzle};
use crate::logic::{Filter, Technique};

/// Whether grids are drawn with their pencil marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Marks,
    Digits,
}

impl View {
    /// Returns what this view shows of a cell. Where digits alone count, an open cell has every digit.
    pub(crate) fn of_cell(self, grid: &Puzzle, cell: Cell) -> Digits {
        if self == Self::Marks || grid.digit(cell).is_some() { grid.marks(cell) } else { grid.shape.digits() }
    }

    /// Spells each row of a grid as a line, with its filled digits or with every cell's candidates.
    pub(crate) fn rows(self, grid: &Puzzle) -> Vec<String> {
        let cell = |cell| match (self, grid.marks(cell)) {
            (Self::Marks, marks) if marks.is_empty() => "-".to_owned(),
            (Self::Marks, marks) if marks != grid.shape.digits() => marks.to_string(),
            _ => grid.digit(cell).map_or(".".to_owned(), |digit| digit.to_string()),
        };
        let cells: Vec<String> = grid.shape.cells().map(cell).collect();
        cells.chunks(grid.shape.size).map(|row| row.join(" ")).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Show {
    pub(crate) view: Option<View>,
    pub(crate) digit: Option<Digit>,
    pub(crate) cells: Vec<Cell>,
    pub(crate) houses: Vec<House>,
    pub(crate) marks: Vec<Candidate>,
    /// Each leads from its first end to its second.
    pub(crate) arrows: Vec<[CellOrMark; 2]>,
    pub(crate) caption: Option<String>,
}

impl Show {
    pub(crate) fn points_at_something(&self) -> bool {
        !(self.cells.is_empty() && self.houses.is_empty() && self.marks.is_empty() && self.arrows.is_empty())
    }

    /// Returns the candidates that are highlighted or have an arrow, each once.
    pub(crate) fn all_marks(&self) -> impl Iterator<Item = Candidate> {
        let ends = self
            .arrows
            .iter()
            .flatten()
            .filter_map(|&end| if let CellOrMark::Mark(mark) = end { Some(mark) } else { None });
        self.marks.iter().copied().chain(ends).collect::<BTreeSet<_>>().into_iter()
    }
}

/// What a line on a picture starts or ends at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellOrMark {
    Cell(Cell),
    Mark(Candidate),
}

impl CellOrMark {
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::Cell(cell) | Self::Mark(Candidate { cell, .. }) => cell,
        }
    }
}

impl From<Cell> for CellOrMark {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Candidate> for CellOrMark {
    fn from(mark: Candidate) -> Self {
        Self::Mark(mark)
    }
}

/// A claim says that a cell is some digit, or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) candidate: Candidate,
    pub(crate) is_denial: bool,
}

impl Claim {
    pub(crate) fn opposite(self) -> Self {
        Self { is_denial: !self.is_denial, ..self }
    }
}

/// What `why` or `explain` asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Cell(Cell),
    IsNot(Candidate),
    Is(Candidate),
}

/// How far `explain` is to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Aim {
    #[default]
    Solution,
    NextDigit,
    Answer(Question),
}

impl From<Claim> for Question {
    fn from(Claim { candidate, is_denial }: Claim) -> Self {
        if is_denial { Self::IsNot(candidate) } else { Self::Is(candidate) }
    }
}

impl Question {
    /// `None` if it only names a cell.
    pub(crate) fn claim(self) -> Option<Claim> {
        match self {
            Self::Cell(_) => None,
            Self::IsNot(candidate) => Some(Claim { candidate, is_denial: true }),
            Self::Is(candidate) => Some(Claim { candidate, is_denial: false }),
        }
    }

    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::Cell(cell) | Self::IsNot(Candidate { cell, .. }) | Self::Is(Candidate { cell, .. }) => cell,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) technique: Option<Technique>,
    /// Scans groups of these lines instead of deducing.
    pub(crate) scan: Option<Kind>,
    pub(crate) filter: Filter,
    pub(crate) level: usize,
    pub(crate) all: bool,
}

impl Hint {
    /// The level that gives the whole argument.
    pub(crate) const FULL: usize = 3;
}

impl Default for Hint {
    fn default() -> Self {
        Self { technique: None, scan: None, filter: Filter::default(), level: Self::FULL, all: false }
    }
}
