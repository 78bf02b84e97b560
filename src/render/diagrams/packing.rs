//! Sets the marks of a cell in rows, as large as they fit, and so that lines can reach them.
//!
//! The marks stay in rising order, unless a line would then have to go round one of them to reach another.

use super::placed_mark::{Heading, PlacedMark};
use super::polyline;
use crate::render::picture::{Area, Point};

/// The least space between two marks.
const GAP: f32 = 1.0;

/// How the marks are shared out among the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowPlan {
    Even,
    /// The marks that have a sign stand in a row of their own, above the others.
    SignedAbove,
    SignedBelow,
    /// All stand in one row, where a line can reach each from above and from below.
    OneRow,
}

/// Places some marks, which come in rising order. Of all the ways that it tries, it takes the first in which the marks
/// are least in the way of their lines.
pub(super) fn pack(marks: &[PlacedMark], room: Area, headings: &[Heading]) -> Vec<PlacedMark> {
    /// A way is not tried if its marks would be smaller than this share of the largest.
    const LEAST_SHARE: f32 = 0.85;
    let choices = [RowPlan::Even, RowPlan::SignedAbove, RowPlan::SignedBelow, RowPlan::OneRow];
    let scale_of = |plan: RowPlan| scale(&rows(marks, plan, room), room);
    let largest = choices.into_iter().map(scale_of).fold(0.0, f32::max);
    let legible = choices.into_iter().filter(|&plan| scale_of(plan) >= LEAST_SHARE * largest);
    let placings = legible.map(|plan| facing_their_lines(marks, plan, room, headings));
    placings.min_by_key(|placed| hindrance(placed, headings)).unwrap_or_default()
}

/// Places the marks, after moving each one that has a line to its best place in their order.
fn facing_their_lines(marks: &[PlacedMark], plan: RowPlan, room: Area, headings: &[Heading]) -> Vec<PlacedMark> {
    let placed = |order: &[PlacedMark]| set(rows(order, plan, room), room);
    let mut order = marks.to_vec();
    for heading in headings {
        let Some(from) = order.iter().position(|mark| mark.digit == heading.digit) else { continue };
        let moved = |to: usize| {
            let mut moved = order.clone();
            let mark = moved.remove(from);
            moved.insert(to, mark);
            moved
        };
        let best = (0..order.len()).min_by_key(|&to| (hindrance(&placed(&moved(to)), headings), to.abs_diff(from)));
        order = moved(best.unwrap_or(from));
    }
    placed(&order)
}

/// Measures how far straight lines from the marks would run through other marks. Lines that cross count too.
fn hindrance(marks: &[PlacedMark], headings: &[Heading]) -> usize {
    /// A crossing is about as bad as running through the middle of a mark.
    const A_CROSSING: usize = 15;
    let pairs = marks.iter().flat_map(|mark| marks.iter().map(move |other| (mark, other)));
    let others = pairs.filter(|(mark, other)| mark.digit != other.digit);
    let through_marks: usize = others.map(|(mark, other)| mark.length_through(other.area(), headings)).sum();
    let line = |heading: &Heading| Some([marks.iter().find(|mark| mark.digit == heading.digit)?.at, heading.goal]);
    let lines: Vec<[Point; 2]> = headings.iter().filter_map(line).collect();
    let crossings = |at: usize| lines[..at].iter().filter(|&&earlier| polyline::cross(earlier, lines[at])).count();
    through_marks + A_CROSSING * (0..lines.len()).map(crossings).sum::<usize>()
}

fn rows(marks: &[PlacedMark], plan: RowPlan, room: Area) -> Vec<Vec<PlacedMark>> {
    let (signed, plain): (Vec<_>, Vec<_>) = marks.iter().partition(|mark| mark.style.role.is_some());
    let rows = match plan {
        RowPlan::Even => even_rows(marks, room),
        RowPlan::SignedAbove => vec![signed, plain],
        RowPlan::SignedBelow => vec![plain, signed],
        RowPlan::OneRow => vec![marks.to_vec()],
    };
    rows.into_iter().filter(|row| !row.is_empty()).collect()
}

/// Cuts the marks into as many rows as leave them largest.
fn even_rows(marks: &[PlacedMark], room: Area) -> Vec<Vec<PlacedMark>> {
    /// A line reaches a mark best from above or below, so another row has to gain more than this.
    const WORTH_A_ROW: f32 = 1.08;
    let cut = |rows: usize| Vec::from_iter(marks.chunks(marks.len().div_ceil(rows)).map(<[_]>::to_vec));
    let better = |best: Vec<_>, next: Vec<_>| {
        if scale(&next, room) > WORTH_A_ROW * scale(&best, room) { next } else { best }
    };
    (1..=marks.len()).map(cut).reduce(better).unwrap_or_default()
}

/// Returns how far some rows have to shrink to fit their room.
fn scale(rows: &[Vec<PlacedMark>], room: Area) -> f32 {
    let extents = rows.iter().map(|row| extent_of_a_row(row));
    let (wide, high) = extents.fold((0.0f32, 0.0), |(wide, high), row| (wide.max(row.0), high + row.1));
    (2.0 * room.half.0 / wide).min(2.0 * room.half.1 / high).min(1.0)
}

/// Centres the rows in their room, and spreads out the marks of each.
fn set(mut rows: Vec<Vec<PlacedMark>>, room: Area) -> Vec<PlacedMark> {
    let scale = scale(&rows, room);
    let total: f32 = rows.iter().map(|row| scale * extent_of_a_row(row).1).sum();
    let mut top = room.centre.1 - total / 2.0;
    for row in &mut rows {
        let (wide, high) = extent_of_a_row(row);
        let spare = (2.0 * room.half.0 - scale * wide) / (row.len() + 1) as f32;
        let mut left = room.centre.0 - room.half.0 + spare;
        for mark in row {
            let own = scale * extent(mark).0;
            mark.at = (left + own / 2.0, top + scale * high / 2.0);
            mark.size *= scale;
            left += own + spare;
        }
        top += scale * high;
    }
    rows.concat()
}

/// Returns a mark's width and height, with the space around it.
fn extent(mark: &PlacedMark) -> Point {
    let (across, down) = mark.area().half;
    (2.0 * across + GAP, 2.0 * down + GAP)
}

fn extent_of_a_row(row: &[PlacedMark]) -> Point {
    row.iter().map(extent).fold((0.0, 0.0), |(wide, high), own| (wide + own.0, own.1.max(high)))
}
