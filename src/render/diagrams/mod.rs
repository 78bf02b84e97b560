//! Draws a [`Diagram`] as a [`Picture`], for any size of grid.
//!
//! A diagram says only what role each cell, mark and house plays. `signs` has the shape that stands for each role.
//! `geometry` works out where every cell lies, and `marks` where each mark lies in its cell. With those, [`picture`]
//! draws the layers from the back to the front: the `houses`, the cells' borders, the `cages`, the digits, the `badges`
//! that tie cells to the lines of the text, and last the `links`.
//!
//! No line meets a digit or a badge. Everything that is written keeps a little way inside its cell, so the borders of the
//! cells are always a free way from anywhere to anywhere. `router` finds a better one among the `obstacles`, and
//! `polyline` smooths it.
//!
//! `legend` lists the signs that a document uses. [`DiagramSize`] tells each format how much room a diagram needs.

mod badges;
mod cages;
mod geometry;
mod houses;
pub(crate) mod legend;
mod links;
mod marks;
mod obstacles;
mod packing;
mod placed_mark;
mod polyline;
mod router;
mod signs;
#[cfg(all(test, feature = "pdf"))]
#[path = "../../../tests/unit/render/diagrams/mod.rs"]
mod tests;

#[cfg(feature = "pdf")]
pub(crate) use geometry::size;
#[cfg(feature = "web")]
pub(crate) use geometry::{Bounds, bounds, mark_at};
pub(crate) use signs::CELL;
#[cfg(feature = "pdf")]
pub(crate) use signs::{letter_colour, on_a_badge};

use self::geometry::Geometry;
use self::signs::{CellBorder, MarkStyle};
use super::picture::{Colour, Lettering, Picture};
use crate::document::plain_text::one_line;
use crate::engine::interruption;
use crate::explain::words::captions;
use crate::explain::{CellRole, Diagram, MarkRole, Tint};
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
        // The letters of a run of singles are large, so its grid can be small.
        let has_only_letters = diagram.signs.tags.is_empty() && diagram.signs.houses.is_empty();
        let has_cages = !diagram.grid.cages.is_empty();
        match diagram.grid.shape.size {
            // A killer's marks have less room, and its sums are as small as marks.
            ..=9 if has_cages => {
                if has_marks || !has_only_letters {
                    Self::Large
                } else {
                    Self::Usual
                }
            }
            _ if has_cages => Self::FullWidth,
            ..=9 if has_all_marks && diagram.is_argued() => Self::Large,
            ..=9 if has_marks || !has_only_letters && diagram.is_labelled() => Self::Usual,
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
    for line in names.shape.all_but_boxes() {
        let (x, y) = geometry.centre(names.shape.cell(line.index(), line.index()));
        let (left, top) = (geometry.origin.0 / 2.0 - 1.5, 7.0);
        // A diagonal's label stands at its left end.
        let at = match (line.kind, line.index()) {
            (Kind::Row, _) => (left, y),
            (Kind::Diagonal, 0) => (left, top),
            (Kind::Diagonal, _) => (left, geometry.origin.1 + geometry.side() + top),
            _ => (x, top),
        };
        let is_named = diagram.signs.houses.iter().any(|house| house.on == line);
        let lettering =
            if is_named { Lettering::new(size, Colour::INK).bold() } else { Lettering::new(size, Colour::PENCIL) };
        picture.label(at, lettering, names.house(line));
    }
    picture
}

/// Returns the diagram's caption. An author may have written some of it, so it is made safe to show.
pub(crate) fn caption(diagram: &Diagram) -> Option<String> {
    captions::caption(diagram).map(|caption| one_line(&caption))
}

/// Draws the grid alone, as a puzzle book prints it.
pub(crate) fn unlabelled(diagram: &Diagram) -> Picture {
    draw(&Geometry::bare(diagram))
}

/// Draws each layer, from the back to the front.
fn draw(geometry: &Geometry<'_>) -> Picture {
    let cells = geometry.diagram.grid.shape.cells();
    let mut picture = Picture::sized(geometry.size());
    houses::shade_all(geometry, &mut picture);
    cages::shade(geometry, &mut picture);
    // The shade of a cell that loses a candidate lies under the lines of the houses, and its border lies over them.
    for cell in cells.clone() {
        if let Some(target) = target_border(geometry.diagram, cell) {
            target.shade(&mut picture, geometry.centre(cell));
        }
    }
    houses::draw_lines(geometry, &mut picture);
    for cell in cells.clone() {
        border_cell(geometry, &mut picture, cell);
    }
    links::draw_groups(geometry, &mut picture);
    cages::draw(geometry, &mut picture);
    for cell in cells {
        fill_cell(geometry, &mut picture, cell);
    }
    let badges = badges::place(geometry);
    badges.iter().for_each(|badge| badge.draw(&mut picture));
    links::draw(geometry, &badges, &mut picture);
    picture
}

/// Returns the border that a cell has for losing a candidate, if it has one.
fn target_border(diagram: &Diagram, cell: Cell) -> Option<CellBorder> {
    let loses = diagram.signed_marks_at(cell).any(|mark| mark.role == MarkRole::Removed) && diagram.borders_losses();
    loses.then(|| if diagram.is_supposed() { CellBorder::passing_target() } else { CellBorder::target() })
}

/// Draws the border of a cell, and the sign of its role.
fn border_cell(geometry: &Geometry<'_>, picture: &mut Picture, cell: Cell) {
    let diagram = geometry.diagram;
    let at = geometry.centre(cell);
    let set = diagram.signs.tags_at(cell).filter_map(|tag| tag.role.set()).last();
    match (target_border(diagram, cell), set) {
        (Some(target), _) => target.stroke(picture, at),
        // A set's shade would hide that of the house in which it rules out a candidate.
        (None, Some(set)) if matches!(diagram.tint_at(cell), Some(Tint::Reach(_))) => {
            CellBorder::member(set).stroke(picture, at)
        }
        (None, Some(set)) => CellBorder::member(set).draw(picture, at),
        (None, None) => {}
    }
    if let Some(role) = diagram.signs.role(cell) {
        match role {
            // A ring would run through the marks of an open cell.
            CellRole::Cause if diagram.grid.is_open(cell) => signs::open_cause(picture, at),
            _ => signs::cell(picture, at, role),
        }
    }
}

/// Draws a cell's digit or its marks. In an argument about marks, whatever plays no part is faint.
fn fill_cell(geometry: &Geometry<'_>, picture: &mut Picture, cell: Cell) {
    let (diagram, grid) = (geometry.diagram, &geometry.diagram.grid);
    if let Some(digit) = grid.digit(cell) {
        signs::digit(
            picture,
            geometry.digit_centre(cell),
            digit.symbol(),
            grid.fill(cell),
            geometry::prominence(diagram, cell),
        );
    }
    let do_all_count = diagram.only.is_some() || diagram.signs.is_about_all_marks;
    let is_faint = geometry.is_argued && !do_all_count && !diagram.is_in_play(cell) && !diagram.in_question.has(cell);
    for mark in geometry.marks(cell) {
        signs::mark(picture, mark.at, mark.size, mark.digit.symbol(), MarkStyle { is_faint, ..mark.style });
    }
}
