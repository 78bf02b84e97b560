//! The lines of a diagram: rays from a digit through the cells that it blocks, and links between marks.

use super::signs::{self, distance, towards};
use super::{CELL, Sheet};
use crate::grid::{Candidate, Cell};
use crate::render::scene::{Point, Scene};

/// How far a ray keeps from the middle of a digit.
const CLEARANCE: f32 = 10.5;

fn is_between(from: Point, at: Point, to: Point) -> bool {
    distance(from, at) + distance(at, to) - distance(from, to) < 0.01
}

pub(super) fn rays(sheet: &Sheet<'_>, scene: &mut Scene) {
    let rays = &sheet.diagram.rays;
    let ends = |&(from, to): &(Cell, Cell)| (sheet.centre(from), sheet.centre(to));
    for (from, to) in rays.iter().map(ends) {
        // A ray that goes on past this cell draws this one too.
        let passes = |(start, end): (Point, Point)| start == from && end != to && is_between(from, to, end);
        if rays.iter().map(ends).any(passes) {
            continue;
        }
        // It skips the digits on its way, lest they look struck.
        let digits = sheet.diagram.grid.filled().map(|filled| sheet.centre(filled.cell));
        let mut stops: Vec<f32> = digits.filter(|&at| is_between(from, at, to)).map(|at| distance(from, at)).collect();
        stops.sort_by(f32::total_cmp);
        let goals = stops.iter().skip(1).map(|stop| stop - CLEARANCE).chain([distance(from, to)]);
        for (start, goal) in stops.iter().zip(goals) {
            signs::ray(scene, towards(from, to, start + CLEARANCE), towards(from, to, goal));
        }
    }
}

pub(super) fn strokes(sheet: &Sheet<'_>, scene: &mut Scene) {
    let diagram = sheet.diagram;
    let cells = diagram.strokes.iter().flat_map(|stroke| stroke.from.iter().chain(&stroke.to)).map(|mark| mark.cell);
    let Some(size) = cells.map(|cell| sheet.mark_size(cell)).reduce(f32::max) else { return };
    let spots = |end: &[Candidate]| end.iter().map(|&mark| sheet.spot(mark)).collect::<Vec<_>>();
    let ends = diagram.strokes.iter().filter(|stroke| stroke.is_strong).flat_map(|stroke| [&stroke.from, &stroke.to]);
    ends.filter(|end| end.len() > 1).for_each(|end| signs::group(scene, spots(end), size));
    let mut obstacles = obstacles(sheet);
    for stroke in &diagram.strokes {
        let targets = spots(&stroke.to);
        let pairs = spots(&stroke.from).into_iter().flat_map(|from| targets.iter().map(move |&to| (from, to)));
        let nearest = pairs.min_by(|one, other| distance(one.0, one.1).total_cmp(&distance(other.0, other.1)));
        if let Some((from, to)) = nearest.filter(|(from, to)| from != to) {
            let bend = clearest_bend(sheet, from, to, size, &obstacles);
            obstacles.push((along([from, bend, to], 0.5), 0.4 * size));
            let path = [towards(from, bend, 0.6 * size), bend, towards(to, bend, 0.68 * size)];
            signs::link(scene, path, size, stroke.is_strong, diagram.is_chain());
        }
    }
}

/// The centre and radius of each digit and mark.
fn obstacles(sheet: &Sheet<'_>) -> Vec<(Point, f32)> {
    let grid = &sheet.diagram.grid;
    let marks = grid.open_cells().flat_map(|cell| {
        let (kept, struck) = sheet.marks(cell);
        (kept | struck).iter().map(move |digit| cell.with(digit))
    });
    let room =
        |mark: Candidate| sheet.mark_size(mark.cell) * if sheet.diagram.mark_role(mark).is_some() { 0.9 } else { 0.55 };
    let digits = grid.filled().map(|filled| (sheet.centre(filled.cell), 0.27 * CELL));
    marks.map(|mark| (sheet.spot(mark), room(mark))).chain(digits).collect()
}

/// The middle point of the curve that crosses least, and of equals the straightest.
fn clearest_bend(sheet: &Sheet<'_>, from: Point, to: Point, size: f32, obstacles: &[(Point, f32)]) -> Point {
    let shape = sheet.diagram.grid.shape;
    // A link that runs along a box's line is lost in it, and one beyond the grid is cut off.
    let hugs = |offset: f32, cells: usize| {
        (offset + 2.5).rem_euclid(CELL * cells as f32) < 5.0 || !(0.0..sheet.side()).contains(&offset)
    };
    let is_lost =
        |(x, y): Point| hugs(x - sheet.origin.0, shape.box_width) || hugs(y - sheet.origin.1, shape.box_height);
    let (length, middle) = (distance(from, to), ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0));
    let aside = (middle.0 + to.1 - from.1, middle.1 + from.0 - to.0);
    // Marks that touch leave no room for a straight link.
    let offsets: &[f32] = if length < 1.9 * size { &[1.7, -1.7] } else { &[0.0, 1.0, -1.0, 1.8, -1.8, 2.8, -2.8] };
    let is_near = |at: Point| at != from && at != to && distance(from, at) + distance(at, to) < length + 2.0 * CELL;
    let near: Vec<_> = obstacles.iter().filter(|(at, _)| is_near(*at)).collect();
    let samples = (length / 3.0) as usize + 2;
    let cost = |bend: Point| {
        let points = (1..samples).map(|sample| along([from, bend, to], sample as f32 / samples as f32));
        let crossed = |point| near.iter().filter(|(at, radius)| distance(*at, point) < *radius).count();
        points.map(|point| crossed(point) + usize::from(is_lost(point))).sum::<usize>()
    };
    let bends = offsets.iter().map(|offset| towards(middle, aside, offset * size.min(10.0)));
    bends.min_by_key(|&bend| cost(bend)).unwrap_or(middle)
}

fn along([from, bend, to]: [Point; 3], share: f32) -> Point {
    let mix = |a: f32, b: f32, c: f32| (1.0 - share).powi(2) * a + 2.0 * share * (1.0 - share) * b + share.powi(2) * c;
    (mix(from.0, bend.0, to.0), mix(from.1, bend.1, to.1))
}
