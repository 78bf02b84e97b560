//! Draws a [`Diagram`] as a [`Picture`], for any size of grid.
//!
//! A diagram says only what role each cell, mark and house plays. `signs` has the shape that stands for each role, and
//! `geometry` works out where every cell and mark lies. With those, [`picture`] draws the layers from the back to the
//! front: the `houses`, the cells' borders, the lines between marks (`links`, along curves that `router` finds), the
//! digits, and last the `badges` that tie cells to the lines of the text.
//!
//! `legend` lists the signs that a document uses. [`DiagramSize`] tells each format how much room a diagram needs.

mod badges;
mod geometry;
mod houses;

pub(crate) mod legend;
mod links;
mod router;
mod signs;

#[cfg(feature = "pdf")]
pub(crate) use geometry::size;
#[cfg(feature = "web")]
pub(crate) use geometry::{Bounds, bounds, mark_at};
pub(crate) use signs::CELL;

use self::geometry::Geometry;
use self::signs::{MarkStyle, Prominence};
use super::picture::{Colour, Lettering, Picture};
use crate::engine::interruption;
use crate::explain::{Diagram, MarkRole, Tag};
use crate::grid::{Cell, Kind};
use crate::lesson::View;

/// How much room a diagram needs for its smallest signs to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiagramSize {
    Small,
    Usual,
    Large,
    /// The diagram is too wide for words to stand beside it.
    FullWidth,
}

impl DiagramSize {
    pub(crate) fn of(diagram: &Diagram) -> Self {
        let has_marks = diagram.has_marks();
        let has_all_marks = has_marks && diagram.only.is_none() && diagram.view == View::Marks;
        match diagram.grid.shape.size {
            ..=9 if has_all_marks && diagram.is_labelled() => Self::Large,
            ..=9 if has_marks || diagram.is_labelled() => Self::Usual,
            ..=9 => Self::Small,
            ..=16 if !has_all_marks && !diagram.is_labelled() => Self::Large,
            _ => Self::FullWidth,
        }
    }

    /// Returns the pixels that one unit of the diagram's picture takes on a screen.
    pub(crate) fn pixels(self, diagram: &Diagram) -> f32 {
        let (width, cell) = match self {
            Self::Small => (320.0, 40.0f32),
            Self::Usual => (420.0, 50.0),
            Self::Large => (500.0, 58.0),
            Self::FullWidth => (920.0, if diagram.has_marks() { 52.0 } else { 40.0 }),
        };
        cell.min(width / diagram.grid.shape.size as f32) / CELL
    }
}

/// Draws the diagram with its rows and columns labelled. Those that its words name are in bold.
pub(crate) fn picture(diagram: &Diagram) -> Picture {
    interruption::allow();
    let geometry = Geometry::labelled(diagram);
    let mut picture = draw(&geometry);
    let names = diagram.names;
    let size = if names.shape.size > 9 { 13.0 } else { 11.0 };
    for line in names.shape.lines_and_diagonals() {
        let (x, y) = geometry.centre(names.shape.cell(line.index(), line.index()));
        let (left, top) = (geometry.origin.0 / 2.0 - 1.5, 7.0);
        // A diagonal's label stands at its left end.
        let at = match (line.kind, line.index()) {
            (Kind::Row, _) => (left, y),
            (Kind::Diagonal, 0) => (left, top),
            (Kind::Diagonal, _) => (left, geometry.origin.1 + geometry.side() + top),
            _ => (x, top),
        };
        let is_named = diagram.signs.houses.iter().any(|house| house.it == line);
        let lettering =
            if is_named { Lettering::new(size, Colour::INK).bold() } else { Lettering::new(size, Colour::PENCIL) };
        picture.label(at, lettering, names.house(line));
    }
    picture
}

/// Draws the grid alone, as a puzzle book prints it.
pub(crate) fn unlabelled(diagram: &Diagram) -> Picture {
    draw(&Geometry::bare(diagram))
}

/// Draws each layer, from the back to the front.
fn draw(geometry: &Geometry<'_>) -> Picture {
    let cells = geometry.diagram.grid.shape.cells();
    let mut picture = Picture::sized(geometry.size());
    houses::draw(geometry, &mut picture);
    links::rays(geometry, &mut picture);
    for cell in cells.clone() {
        behind_cell(geometry, &mut picture, cell);
    }
    let lines = links::lines(geometry, &mut picture);
    for cell in cells {
        fill_cell(geometry, &mut picture, cell);
    }
    if geometry.has_badges {
        badges::draw(geometry, &mut picture);
    }
    for (curve, role) in lines {
        signs::ends(&mut picture, curve, role);
    }
    picture
}

/// Draws what lies behind a cell's digits.
fn behind_cell(geometry: &Geometry<'_>, picture: &mut Picture, cell: Cell) {
    let diagram = geometry.diagram;
    let at = geometry.centre(cell);
    for tag in diagram.signs.tags_at(cell) {
        match tag.role {
            Tag::Set(index) => signs::member(picture, at, index),
            Tag::TheSet | Tag::Corner => signs::member(picture, at, 0),
            _ => {}
        }
    }
    if geometry.has_badges && diagram.signed_marks_at(cell).any(|mark| mark.role == MarkRole::Removed) {
        if diagram.is_supposed() { signs::passing_target(picture, at) } else { signs::target(picture, at) }
    }
    if let Some(role) = diagram.signs.role(cell) {
        signs::cell(picture, at, role);
    }
}

/// Draws a cell's digit or its marks. In an argument about marks, whatever plays no part is faint.
fn fill_cell(geometry: &Geometry<'_>, picture: &mut Picture, cell: Cell) {
    let (diagram, grid) = (geometry.diagram, &geometry.diagram.grid);
    if let Some(digit) = grid.digit(cell) {
        let is_beside_the_point = diagram.only.map_or(geometry.is_argued, |only| only != digit);
        let is_faint = is_beside_the_point && diagram.signs.role(cell).is_none();
        let prominence = if is_faint { Prominence::Faint } else { Prominence::Usual };
        signs::digit(picture, geometry.centre(cell), digit.symbol(), grid.fill(cell), prominence);
    }
    let is_faint = geometry.is_argued && diagram.only.is_none() && !diagram.is_in_play(cell);
    let (_, struck) = diagram.drawn(cell);
    for (mark, position) in geometry.marks(cell) {
        let style = MarkStyle { role: diagram.signs.mark_role(mark), is_removed: struck.has(mark.digit), is_faint };
        signs::mark(picture, position.at, position.size, mark.digit.symbol(), style);
    }
}
