//! Works out where the cells and marks of one diagram lie in its picture.

use super::marks;
use super::placed_mark::{Heading, PlacedMark};
use super::signs::{self, CELL, Prominence};
use crate::explain::{Case, CellRole, Diagram, MarkRole, Tint};
use crate::grid::{Cage, Candidate, Cell, CellSet, Digit, House, Kind};
use crate::lesson::CellOrMark;
use crate::render::picture::{Area, Point};

/// The room for the outer line of the grid.
const EDGE: f32 = 2.0;
/// The room to the right of the grid and below it, for the badges of rows and columns.
const MARGIN: f32 = 13.0;

/// Where the grid lies in a labelled picture.
#[cfg(feature = "web")]
pub(crate) struct Bounds {
    pub(crate) origin: Point,
    pub(crate) side: f32,
    /// The side of a square that holds any picture of a grid of this size.
    pub(crate) widest: f32,
}

#[cfg(feature = "web")]
pub(crate) fn bounds(diagram: &Diagram) -> Bounds {
    let origin = labelled_origin(diagram);
    let side = CELL * diagram.grid.shape.size as f32;
    Bounds { origin, side, widest: origin.0 + side + MARGIN }
}

/// Returns the size of a diagram's labelled picture, without drawing it.
#[cfg(feature = "pdf")]
pub(crate) fn size(diagram: &Diagram) -> Point {
    size_from(diagram, labelled_origin(diagram))
}

fn labelled_origin(diagram: &Diagram) -> Point {
    (if diagram.grid.shape.size > 9 { 29.0 } else { 19.0 }, 16.0)
}

fn size_from(diagram: &Diagram, origin: Point) -> Point {
    let side = CELL * diagram.grid.shape.size as f32;
    let lettered = diagram.signs.lettered_houses();
    let has_letters = |kind: Kind| lettered.iter().any(|(house, _)| house.kind == kind);
    // The second diagonal is named below the grid.
    let names_a_diagonal = diagram.grid.shape.has_diagonals() && origin.1 > EDGE;
    let right = if has_letters(Kind::Row) || has_letters(Kind::Diagonal) { MARGIN } else { EDGE };
    let below = if has_letters(Kind::Column) || names_a_diagonal { MARGIN } else { EDGE };
    (origin.0 + side + right, origin.1 + side + below)
}

fn labels_only_digits(diagram: &Diagram) -> bool {
    let Diagram { grid, signs, .. } = diagram;
    let lettered = signs.cells.iter().filter(|sign| sign.letter.is_some()).map(|sign| sign.on);
    diagram.is_labelled()
        && !diagram.is_argued()
        && grid.cages.is_empty()
        && signs.houses.is_empty()
        && signs.marks.iter().all(|sign| sign.letter.is_none())
        && signs.cells.iter().all(|sign| sign.role != CellRole::Cause)
        && lettered.chain(signs.tags.iter().map(|tag| tag.on)).all(|cell| !grid.is_open(cell))
}

/// Returns how a filled cell's digit is set. One that plays no part is faint in an argument about marks, and in that of
/// a hidden single.
pub(super) fn prominence(diagram: &Diagram, cell: Cell) -> Prominence {
    let Diagram { grid, only, signs, .. } = diagram;
    let is_beside_the_point = match only {
        Some(only) => grid.digit(cell) != Some(*only),
        None if signs.houses.iter().any(|house| house.role == Tint::Blocking) => {
            diagram.tint_at(cell) != Some(Tint::Base)
        }
        None => diagram.is_argued(),
    };
    if is_beside_the_point && signs.role(cell).is_none() { Prominence::Faint } else { Prominence::Usual }
}

/// A diagram, and the position of each of its cells and marks.
pub(super) struct Geometry<'a> {
    pub(super) diagram: &'a Diagram,
    /// The top left corner of the grid.
    pub(super) origin: Point,
    pub(super) is_argued: bool,
    /// Whether only filled cells have badges. Those are then larger, and the digits stand lower to make room.
    pub(super) has_large_badges: bool,
    bordered: CellSet,
    in_trouble: CellSet,
    /// For each cell, the marks that are drawn in it.
    marks: Vec<Vec<PlacedMark>>,
}

impl<'a> Geometry<'a> {
    /// Leaves room for the names of the rows and columns.
    pub(super) fn labelled(diagram: &'a Diagram) -> Self {
        Self::new(diagram, labelled_origin(diagram))
    }

    pub(super) fn bare(diagram: &'a Diagram) -> Self {
        Self::new(diagram, (EDGE, EDGE))
    }

    fn new(diagram: &'a Diagram, origin: Point) -> Self {
        let losers = diagram.signed_marks().filter(|mark| mark.role == MarkRole::Removed).map(|mark| mark.on.cell);
        let mut geometry = Self {
            diagram,
            origin,
            is_argued: diagram.is_argued(),
            has_large_badges: labels_only_digits(diagram),
            bordered: diagram.signs.cells.iter().map(|sign| sign.on).chain(losers).collect(),
            in_trouble: diagram
                .grid
                .shape
                .cells()
                .filter(|&cell| matches!(diagram.tint_at(cell), Some(Tint::Trouble(_))))
                .collect(),
            marks: Vec::new(),
        };
        let (has_marks, spacing) = (diagram.has_marks(), marks::Spacing::of(diagram));
        // A written digit leaves no room for marks.
        let place = |cell| match has_marks && diagram.grid.is_open(cell) {
            true => marks::place(diagram, cell, geometry.centre(cell), spacing, &geometry.headings(cell)),
            false => Vec::new(),
        };
        geometry.marks = diagram.grid.shape.cells().map(place).collect();
        geometry
    }

    pub(super) fn size(&self) -> Point {
        size_from(self.diagram, self.origin)
    }

    pub(super) fn side(&self) -> f32 {
        CELL * self.diagram.grid.shape.size as f32
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        let shape = self.diagram.grid.shape;
        let at = |index: usize| CELL * (index as f32 + 0.5);
        (self.origin.0 + at(shape.column(cell)), self.origin.1 + at(shape.row(cell)))
    }

    /// Returns `None` for a point off the grid.
    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        let (x, y) = (point.0 - self.origin.0, point.1 - self.origin.1);
        let is_inside = [x, y].iter().all(|offset| (0.0..self.side()).contains(offset));
        is_inside.then(|| self.diagram.grid.shape.cell((y / CELL) as usize, (x / CELL) as usize))
    }

    /// Returns the smallest rectangle that holds two cells.
    pub(super) fn span(&self, one: Cell, other: Cell) -> Area {
        let square = |cell| Area::rectangle(self.centre(cell), (CELL / 2.0, CELL / 2.0));
        square(one).with(square(other))
    }

    /// Returns one outline for a group of places in a row or a column. It takes in the cells between them, so there is
    /// none if one of those has a mark that is true in another case.
    pub(super) fn group_area(&self, cells: &[Cell], case: Case) -> Option<Area> {
        let span = self.span(cells[0], cells[cells.len() - 1]);
        let is_between = |cell: Cell| !cells.contains(&cell) && span.distance(self.centre(cell)) <= 0.0;
        let mut foreign = self.diagram.signed_marks().filter(|mark| mark.role.truth().is_some_and(|own| own != case));
        let is_whole = self.diagram.grid.shape.are_in_one_line(cells) && !foreign.any(|mark| is_between(mark.on.cell));
        is_whole.then(|| Area { radius: 5.0, ..span.grown(-signs::INSET) })
    }

    /// Returns a heading for each line that starts or ends at a mark of this cell.
    pub(super) fn headings(&self, cell: Cell) -> Vec<Heading> {
        let ends = self.diagram.signs.lines.iter().flat_map(|line| [(line.from, line.to), (line.to, line.from)]);
        let heading = |(own, other): (CellOrMark, CellOrMark)| match own {
            CellOrMark::Mark(mark) if mark.cell == cell && other.cell() != cell => {
                Some(Heading { digit: mark.digit, goal: self.centre(other.cell()) })
            }
            _ => None,
        };
        ends.filter_map(heading).collect()
    }

    /// Returns the top left corner and the size of a house that is a rectangle.
    pub(super) fn rectangle(&self, house: House) -> (Point, Point) {
        let members = self.diagram.grid.shape.members(house);
        let Area { centre: (x, y), half: (across, down), .. } = self.span(members[0], members[members.len() - 1]);
        ((x - across, y - down), (2.0 * across, 2.0 * down))
    }

    /// Tells whether a cell is picked out by a border of its own.
    pub(super) fn has_border(&self, cell: Cell) -> bool {
        self.bordered.has(cell)
    }

    /// Tells whether a cell lies in a house that has no place left for a digit.
    pub(super) fn is_in_trouble(&self, cell: Cell) -> bool {
        self.in_trouble.has(cell)
    }

    /// Returns the middle of a filled cell's digit.
    pub(super) fn digit_centre(&self, cell: Cell) -> Point {
        const LOWER: f32 = 4.0;
        let (x, y) = self.centre(cell);
        // The corner of a sum of two figures would just touch the digit.
        const BELOW_A_SUM: f32 = 0.8;
        match self.diagram.grid.cages.is_empty() {
            true if self.has_large_badges => (x, y + LOWER),
            true => (x, y),
            false => (x, y + BELOW_A_SUM),
        }
    }

    /// Returns the room that a cell's digit takes, or would take.
    pub(super) fn digit_area(&self, cell: Cell) -> Area {
        if self.diagram.signs.role(cell) == Some(CellRole::Cause) {
            return Area::circle(self.centre(cell), signs::RING);
        }
        let symbol = self.diagram.grid.digit(cell).map_or('0', Digit::symbol);
        signs::digit_area(self.digit_centre(cell), symbol, prominence(self.diagram, cell))
    }

    pub(super) fn sum_area(&self, cage: Cage) -> Area {
        signs::sum_area(self.centre(cage.first), cage.sum())
    }

    pub(super) fn marks(&self, cell: Cell) -> &[PlacedMark] {
        &self.marks[cell.index()]
    }

    /// Returns `None` for a mark that is not drawn.
    pub(super) fn mark(&self, mark: Candidate) -> Option<&PlacedMark> {
        self.marks(mark.cell).iter().find(|placed| placed.digit == mark.digit)
    }
}

/// Returns the drawn mark under a point, which is given in shares of its cell's side.
#[cfg(feature = "web")]
pub(crate) fn mark_at(diagram: &Diagram, cell: Cell, (across, down): Point) -> Option<Candidate> {
    let geometry = Geometry::labelled(diagram);
    let centre = geometry.centre(cell);
    let point = (centre.0 + (across - 0.5) * CELL, centre.1 + (down - 0.5) * CELL);
    let is_under = |mark: &&PlacedMark| crate::render::picture::distance(mark.at, point) <= signs::REACH * mark.size;
    geometry.marks(cell).iter().find(is_under).map(|mark| cell.with(mark.digit))
}
