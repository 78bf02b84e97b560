//! Places the pencil marks within one cell.
//!
//! A mark usually has a fixed spot, so that the eye can scan for it. In a cell that an argument uses, the marks
//! move together and grow, to make room for the shapes around them. `packing` sets those.

use super::packing;
use super::placed_mark::{Heading, PlacedMark};
use super::signs::{BADGE_ROOM, CAGE_INSET, CELL, LANE, MarkStyle};
use crate::explain::{Diagram, MarkRole};
use crate::grid::{Cell, Kind};
use crate::render::picture::{Area, Point};

/// No mark is larger than this, or it might be taken for a filled digit.
const LARGEST: f32 = 12.0;
/// A mark without a sign has nothing else to tell it from a filled digit, so it is smaller still.
const LARGEST_PLAIN: f32 = 10.4;
/// Beside marks that have a sign, one without is this large.
const BESIDE_SIGNS: f32 = 9.4;
/// Where lines have to pass, the fixed spots keep this far from the sides of their cell.
const SIDE_LANE: f32 = 6.0;
/// This leaves room for a line between packed marks and any border round their cell.
const PASSING_LANE: f32 = 7.0;

/// How much of each cell the marks of a diagram may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    WholeCell,
    /// They leave the top of the cell to badges, so that none sits where a mark could, and its sides to lines.
    AroundSigns,
}

impl Spacing {
    pub(super) fn of(diagram: &Diagram) -> Self {
        if diagram.is_labelled() || diagram.is_argued() || !diagram.signs.lines.is_empty() {
            Self::AroundSigns
        } else {
            Self::WholeCell
        }
    }
}

/// Places the marks of the open cell that has this centre. The `headings` are those of the lines at its marks.
pub(super) fn place(
    diagram: &Diagram,
    cell: Cell,
    (x, y): Point,
    spacing: Spacing,
    headings: &[Heading],
) -> Vec<PlacedMark> {
    let (kept, struck) = diagram.drawn(cell);
    let unplaced = |digit| {
        let role = diagram.signs.mark_role(cell.with(digit));
        let style = MarkStyle { role, is_removed: struck.has(digit), is_faint: false };
        PlacedMark { digit, style, at: (x, y), size: if role.is_some() { LARGEST } else { BESIDE_SIGNS } }
    };
    let mut marks: Vec<PlacedMark> = (kept | struck).iter().map(unplaced).collect();
    // On a killer they keep inside the outlines of the cages, and below the sums.
    let has_cages = !diagram.grid.cages.is_empty();
    let edge = if has_cages { CAGE_INSET + 0.8 } else { LANE };
    let head = if spacing == Spacing::AroundSigns || has_cages { BADGE_ROOM } else { LANE };
    let room =
        |side: f32| Area::rectangle((x, y + (head - edge) / 2.0), (CELL / 2.0 - side, (CELL - head - edge) / 2.0));
    let digits = diagram.grid.shape.size;
    // On the largest grids the fixed spots are too small to show that a mark is struck.
    let needs_room = (spacing == Spacing::AroundSigns || digits > 16) && diagram.is_in_play(cell);
    // A killer's cell may have most digits still. Packed, those would run together, and a strike needs no more room.
    let is_only_struck = marks.iter().all(|mark| matches!(mark.style.role, None | Some(MarkRole::Removed)));
    let is_well_filled = has_cages && digits <= 9 && 2 * marks.len() > digits && is_only_struck;
    if needs_room && !is_well_filled {
        marks = packing::pack(&marks, room_beside_lines(diagram, cell, room(edge), PASSING_LANE - edge), headings);
    } else {
        fix_spots(&mut marks, digits, room(if spacing == Spacing::AroundSigns { SIDE_LANE } else { edge }));
    }
    marks
}

/// Narrows the room for a cell's marks by a lane on each side where a line needs one. A line that passes the cell runs
/// along its right or its bottom. A line to the cell next door needs a lane too, or it would be too short to see.
fn room_beside_lines(diagram: &Diagram, cell: Cell, room: Area, lane: f32) -> Area {
    let (shape, lines) = (diagram.grid.shape, &diagram.signs.lines);
    let is_passed = |kind| lines.iter().any(|line| line.passes_along(shape, cell, kind));
    let is_joined = |step: isize| {
        let column = shape.column(cell).checked_add_signed(step).filter(|&column| column < shape.size);
        let neighbour = column.map(|column| shape.cell(shape.row(cell), column));
        neighbour.is_some_and(|neighbour| lines.iter().any(|line| line.ends_at(cell) && line.ends_at(neighbour)))
    };
    let [left, right, below] = [is_joined(-1), is_joined(1) || is_passed(Kind::Column), is_passed(Kind::Row)]
        .map(|is_needed| if is_needed { lane } else { 0.0 });
    let centre = (room.centre.0 + (left - right) / 2.0, room.centre.1 - below / 2.0);
    Area::rectangle(centre, (room.half.0 - (left + right) / 2.0, room.half.1 - below / 2.0))
}

/// Gives each mark its own spot in a square of spots, which has room for so many digits.
fn fix_spots(marks: &mut [PlacedMark], digits: usize, room: Area) {
    let columns = (digits - 1).isqrt() + 1;
    let pitch = (2.0 * room.half.0 / columns as f32, 2.0 * room.half.1 / digits.div_ceil(columns) as f32);
    let (left, top) = (room.centre.0 - room.half.0, room.centre.1 - room.half.1);
    for mark in marks {
        let (row, column) = (mark.digit.index() / columns, mark.digit.index() % columns);
        mark.at = (left + pitch.0 * (column as f32 + 0.5), top + pitch.1 * (row as f32 + 0.5));
        mark.size = LARGEST_PLAIN.min(0.98 * pitch.0.min(pitch.1));
    }
}
