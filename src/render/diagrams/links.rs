//! Draws the lines between the marks or the cells of a diagram, and the outlines of the groups that share a line.

use super::badges::PlacedBadge;
use super::geometry::Geometry;
use super::houses::inner_edges;
use super::obstacles::Obstacles;
use super::placed_mark::PlacedMark;
use super::polyline;
use super::router::{LENGTH_OF_AN_END, Router};
use super::signs::{self, CELL, INSET};
use crate::explain::MarkLine;
use crate::lesson::CellOrMark;
use crate::render::picture::{Area, Outline, Picture, Point, distance};

/// A shorter line has no room for an arrowhead and a tail that can be seen.
const SHORTEST: f32 = 11.0;

/// A line, and the way that it takes.
type Routed<'a> = (&'a MarkLine, Vec<Point>);

pub(super) fn draw_groups(geometry: &Geometry<'_>, picture: &mut Picture) {
    for (cells, case) in &geometry.diagram.signs.groups {
        let scattered = || Outline::Lines(inner_edges(geometry, cells.iter().copied().collect(), INSET));
        picture
            .stroke(geometry.group_area(cells, *case).map_or_else(scattered, Area::outline), signs::group_pen(*case));
    }
}

/// Each line takes the best way that the earlier ones leave it. Where that ends in a tangle, other orders are tried.
pub(super) fn draw(geometry: &Geometry<'_>, badges: &[PlacedBadge], picture: &mut Picture) {
    /// This is enough for each line of a figure to go first once.
    const MOST_ORDERS: usize = 8;
    let mut order: Vec<&MarkLine> = geometry.diagram.signs.lines.iter().collect();
    if order.is_empty() {
        return;
    }
    let obstacles = &Obstacles::of(geometry, badges);
    // A short line has few ways to go, so it chooses first.
    let length = |line: &MarkLine| distance(geometry.centre(line.from.cell()), geometry.centre(line.to.cell()));
    order.sort_by(|one, other| length(one).total_cmp(&length(other)));
    let mut best: Option<(usize, Vec<Routed<'_>>)> = None;
    for _ in 0..order.len().min(MOST_ORDERS) {
        let routed = route_all(geometry, obstacles, &order);
        let tangles: Vec<usize> = (0..routed.len()).map(|at| tangle(&routed[at].1, &routed[..at])).collect();
        let total = tangles.iter().sum();
        // The line that was left the worst way goes first next time.
        let worst = (0..routed.len()).max_by_key(|&at| tangles[at]).map(|at| routed[at].0);
        order.sort_by_key(|&line| Some(line) != worst);
        if best.as_ref().is_none_or(|&(least, _)| total < least) {
            best = Some((total, routed));
        }
        if total == 0 {
            break;
        }
    }
    /// Nearer than this to a digit, an arrowhead would seem to touch it.
    const LEAST_GAP: f32 = 0.3;
    for (line, way) in best.map(|(_, routed)| routed).unwrap_or_default() {
        signs::line(picture, &way, line.role, |point| obstacles.gap(point) > LEAST_GAP);
    }
}

fn route_all<'a>(geometry: &Geometry<'_>, obstacles: &Obstacles, lines: &[&'a MarkLine]) -> Vec<Routed<'a>> {
    let mut router = Router::new(geometry, obstacles);
    let route = |&line: &&'a MarkLine| {
        let way = outside_its_groups(geometry, line, route(geometry, &router, line).filter(|way| way.len() > 1)?);
        router.keep_clear(&way);
        Some((line, way))
    };
    lines.iter().filter_map(route).collect()
}

fn route(geometry: &Geometry<'_>, router: &Router<'_>, line: &MarkLine) -> Option<Vec<Point>> {
    let [from, to] = [line.from, line.to].map(|end| areas(geometry, end));
    // A mark that is walled in is reached through its cell.
    let mut attempts = [[from[0], to[0]], [from[0], to[1]], [from[1], to[0]], [from[1], to[1]]].into_iter();
    let ([start, end], way) = attempts.find_map(|[start, end]| Some(([start, end], router.route(start, end)?)))?;
    if polyline::length(&way) >= SHORTEST {
        return Some(way);
    }
    // A way round that leads far afield would confuse more than a short line does.
    let is_better = |round: &Vec<Point>| way.len() < 2 || polyline::length(round) < 1.5 * CELL;
    router.route_round(start, end).filter(is_better).or(Some(way))
}

/// Cuts a line short at the outline of a group that it starts or ends in, unless too little of it would be left.
fn outside_its_groups(geometry: &Geometry<'_>, line: &MarkLine, mut way: Vec<Point>) -> Vec<Point> {
    /// A shorter arrow is mostly head, and would make a knot with the outline.
    const SHORTEST_AT_AN_OUTLINE: f32 = 0.75 * CELL;
    for end in [line.to, line.from] {
        let group = geometry.diagram.signs.groups.iter().find(|(cells, _)| cells.contains(&end.cell()));
        if let Some(area) = group.and_then(|(cells, case)| geometry.group_area(cells, *case)) {
            let outside = polyline::up_to(&way, |point| area.distance(point) < 0.5);
            if polyline::length(&outside) >= SHORTEST_AT_AN_OUTLINE {
                way = outside;
            }
        }
        // The second turn does the other end, and leaves the line the right way round.
        way.reverse();
    }
    way
}

/// Measures how far a line fuses with others. One clean crossing counts for nothing, and a meeting at an end for much.
fn tangle(way: &[Point], others: &[Routed<'_>]) -> usize {
    /// Lines that are closer than this look like one, and two that cross at right angles are that close for so many units.
    const FUSED: f32 = 2.4;
    const A_CROSSING: usize = 7;
    const AT_AN_END: usize = 8;
    let points = |way: &[Point]| -> Vec<(Point, bool)> {
        let is_at_an_end =
            |point| [way[0], way[way.len() - 1]].iter().any(|&end| distance(end, point) < LENGTH_OF_AN_END);
        polyline::samples(way, 1.0).map(|(point, _)| (point, is_at_an_end(point))).collect()
    };
    let own = points(way);
    let with = |(_, other): &Routed<'_>| {
        let other = points(other);
        let weight = |&(point, is_end): &(Point, bool)| {
            let close = other.iter().filter(|&&(theirs, _)| distance(point, theirs) < FUSED);
            close.map(|&(_, is_their_end)| if is_end || is_their_end { AT_AN_END } else { 1 }).max()
        };
        own.iter().filter_map(weight).sum::<usize>().saturating_sub(A_CROSSING)
    };
    others.iter().map(with).sum()
}

/// Returns what a line should touch, and then all of its cell.
fn areas(geometry: &Geometry<'_>, end: CellOrMark) -> [Area; 2] {
    let cell = end.cell();
    let whole = Area::rectangle(geometry.centre(cell), (CELL / 2.0 - 1.0, CELL / 2.0 - 1.0));
    let own = match end {
        CellOrMark::Mark(mark) => geometry.mark(mark).map(PlacedMark::area),
        CellOrMark::Cell(_) if geometry.has_border(cell) => Some(whole),
        CellOrMark::Cell(_) => None,
    };
    let all_marks = || geometry.marks(cell).iter().map(PlacedMark::area).reduce(Area::with);
    // Bare digits have no sign that a line could start on, so it keeps a little way off.
    let content = || all_marks().unwrap_or_else(|| geometry.digit_area(cell)).grown(1.2);
    [own.unwrap_or_else(content), whole]
}
