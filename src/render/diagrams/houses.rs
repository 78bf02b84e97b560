//! Draws the houses: the walls of the boxes, the diagonals, and the shade and outline of those in question.

use std::cmp::Reverse;

use super::geometry::Geometry;
use super::signs::{self, CELL, INSET};
use crate::explain::Tint;
use crate::grid::{Cell, CellSet, House, Kind};
use crate::render::picture::{Colour, Outline, Picture, Point};

/// The way to a neighbouring cell, in columns across and rows down.
type Offset = (isize, isize);

/// Returns the houses in question, the most telling last, so that it is drawn on top.
fn tints(geometry: &Geometry<'_>) -> Vec<(House, Tint)> {
    let mut tints = geometry.diagram.signs.tints();
    tints.sort_by_key(|&(_, tint)| Reverse(tint));
    tints
}

fn cross(geometry: &Geometry<'_>) -> CellSet {
    geometry.diagram.signs.cross.iter().copied().collect()
}

pub(super) fn shade_all(geometry: &Geometry<'_>, picture: &mut Picture) {
    for &diagonal in geometry.diagram.grid.shape.houses_of_kind(Kind::Diagonal) {
        shade(geometry, picture, diagonal, signs::DIAGONAL);
    }
    for &(house, tint) in &tints(geometry) {
        if let Some(colour) = signs::shade(tint) {
            shade(geometry, picture, house, colour);
        }
    }
    shade_cells(geometry, picture, cross(geometry), signs::CROSS.0);
    // A cell that two cases reach has half of each shade, so that neither house seems to stop short of it.
    for (cell, cases) in geometry.diagram.cells_with_two_shades() {
        signs::split_shade(picture, geometry.centre(cell), cases);
    }
}

pub(super) fn draw_lines(geometry: &Geometry<'_>, picture: &mut Picture) {
    let shape = geometry.diagram.grid.shape;
    for &diagonal in shape.houses_of_kind(Kind::Diagonal) {
        let middles = shape.members(diagonal).iter().map(|&cell| geometry.centre(cell));
        signs::diagonal(picture, middles, signs::SLOPES[diagonal.index()]);
    }
    grid_lines(geometry, picture);
    for &(house, tint) in &tints(geometry) {
        // A box that is only named has no label in the margin to show where it lies.
        let tint = if house.kind == Kind::Box { tint.min(Tint::Link) } else { tint };
        if is_rectangle(geometry, house) {
            let (corner, size) = geometry.rectangle(house);
            signs::outline(picture, corner, size, tint);
        } else if let Some(pen) = signs::outline_pen(tint) {
            picture.stroke(
                Outline::Lines(inner_edges(geometry, shape.members(house).iter().copied().collect(), INSET)),
                pen,
            );
        }
    }
    if !geometry.diagram.signs.cross.is_empty() {
        picture.stroke(Outline::Lines(inner_edges(geometry, cross(geometry), INSET)), signs::CROSS.1.pen(1.2));
    }
}

fn is_rectangle(geometry: &Geometry<'_>, house: House) -> bool {
    match house.kind {
        Kind::Row | Kind::Column => true,
        Kind::Box => geometry.diagram.grid.shape.boxes.rectangle.is_some(),
        Kind::Diagonal => false,
    }
}

fn shade(geometry: &Geometry<'_>, picture: &mut Picture, house: House, colour: Colour) {
    if is_rectangle(geometry, house) {
        let (corner, size) = geometry.rectangle(house);
        picture.fill(Outline::Box(corner, size, 0.0), colour);
    } else {
        shade_cells(geometry, picture, geometry.diagram.grid.shape.members(house).iter().copied().collect(), colour);
    }
}

pub(super) fn shade_cells(geometry: &Geometry<'_>, picture: &mut Picture, cells: CellSet, colour: Colour) {
    for cell in cells.iter() {
        picture.fill(Outline::square(geometry.centre(cell), CELL / 2.0, 0.0), colour);
    }
}

/// Returns a line so far inside each side of a cell that faces away from these cells.
pub(super) fn inner_edges(geometry: &Geometry<'_>, cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let shape = geometry.diagram.grid.shape;
    let is_inside = |cell: Cell, (across, down): Offset| {
        let within = |index: usize, step| index.checked_add_signed(step).filter(|&index| index < shape.size);
        let place = within(shape.row(cell), down).zip(within(shape.column(cell), across));
        place.is_some_and(|(row, column)| cells.has(shape.cell(row, column)))
    };
    // A line stops short at an outer corner, and goes on past an inner one, to meet the next line.
    let end = |cell: Cell, out: Offset, along: Offset| {
        let reach = match (is_inside(cell, along), is_inside(cell, (along.0 + out.0, along.1 + out.1))) {
            (false, _) => CELL / 2.0 - inset,
            (true, false) => CELL / 2.0,
            (true, true) => CELL / 2.0 + inset,
        };
        let offset = |out: isize, along: isize| out as f32 * (CELL / 2.0 - inset) + along as f32 * reach;
        let (x, y) = geometry.centre(cell);
        (x + offset(out.0, along.0), y + offset(out.1, along.1))
    };
    let sides = cells.iter().flat_map(|cell| [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|out| (cell, out)));
    let edge = |(cell, out): (Cell, Offset)| vec![end(cell, out, (out.1, out.0)), end(cell, out, (-out.1, -out.0))];
    sides.filter(|&(cell, out)| !is_inside(cell, out)).map(edge).collect()
}

/// Draws the lines between the cells. Those between two boxes are heavy.
fn grid_lines(geometry: &Geometry<'_>, picture: &mut Picture) {
    let shape = geometry.diagram.grid.shape;
    // A large grid is drawn smaller, and its lines with it.
    let usual = if shape.size > 9 { 2.5 } else { 1.8 };
    // The eye knows where to expect the walls of rectangles, but has to find those of a jigsaw.
    let weight = if shape.boxes.rectangle.is_some() { usual } else { usual + 1.1 };
    let (mut thin, mut heavy) = (Vec::new(), Vec::new());
    for (gap, kind) in (1..shape.size).flat_map(|gap| [(gap, Kind::Column), (gap, Kind::Row)]) {
        let [before, after] = [gap - 1, gap].map(|line| shape.members(kind.house(line)));
        let walls: Vec<bool> = before.iter().zip(after).map(|(&one, &other)| !shape.share_a_box(one, other)).collect();
        let point = |along: f32| {
            let along = along.clamp(0.0, geometry.side());
            let (across, down) =
                if kind == Kind::Column { (CELL * gap as f32, along) } else { (along, CELL * gap as f32) };
            (geometry.origin.0 + across, geometry.origin.1 + down)
        };
        let mut start = 0;
        for run in walls.chunk_by(bool::eq) {
            let is_wall = run[0];
            // A wall that turns goes on by half its weight, to fill the corner.
            let overhang = if is_wall && run.len() < shape.size { weight / 2.0 } else { 0.0 };
            let ends = vec![point(CELL * start as f32 - overhang), point(CELL * (start + run.len()) as f32 + overhang)];
            if is_wall {
                heavy.push(ends)
            } else {
                thin.push(ends)
            }
            start += run.len();
        }
    }
    picture.stroke(Outline::Lines(thin), Colour::RULE.pen(0.7));
    picture.stroke(Outline::Lines(heavy), Colour::INK.pen(weight));
    picture
        .stroke(Outline::Box(geometry.origin, (geometry.side(), geometry.side()), 0.0), Colour::INK.pen(weight + 0.4));
}
