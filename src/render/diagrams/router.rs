//! Finds the way for a line from one area to another, round every obstacle.
//!
//! Each point has a toll, which is what a unit of line costs there. It is higher close to an obstacle, along another line
//! and along the lines of the grid, and an obstacle itself cannot be passed at all. A* finds the cheapest way over a
//! fine lattice. That way is then pulled straight and its corners are rounded, wherever the tolls allow.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::geometry::Geometry;
use super::obstacles::{ByCell, CLEARANCE, COMFORT, Obstacles};
use super::polyline;
use super::signs::{self, CELL};
use crate::grid::{Cell, Kind};
use crate::render::picture::{Area, Point, distance};

/// The distance between the nodes of the lattice. It divides a cell's side, so that the lanes along the borders have nodes.
const STEP: f32 = 2.0;
/// The distance between the points at which a line is priced.
const STRIDE: f32 = 1.0;
/// A line stops this far short of what it joins.
const END_GAP: f32 = 0.5;
/// So much of a line has its arrowhead or its dot.
pub(super) const LENGTH_OF_AN_END: f32 = 5.0;

// These are added to a toll of 1. The first two fall to nothing at the distance of `COMFORT`.
const BY_A_SIGNED_MARK: f32 = 3.0;
const BY_AN_OBSTACLE: f32 = 0.5;
/// This takes their place near the line's own ends, where it would seem to start or end at the wrong digit.
const BY_AN_OBSTACLE_AT_AN_END: f32 = 9.0;
/// A line that left a struck mark this way would be taken for the rest of its strike.
const IN_LINE_WITH_A_STRIKE: f32 = 6.0;
const ON_ANOTHER_LINE: f32 = 5.0;
const ON_A_LINES_END: f32 = 25.0;
/// Two lines that meet one mark from the same side look like one line with a fork, so each keeps this far from the other's tip.
const ROOM_ROUND_A_TIP: f32 = 5.5;
const NEAR_A_TIP: f32 = 8.0;
/// Lines end at the border of such a cell, so one that passes through would seem to end there too.
const IN_A_BORDERED_CELL: f32 = 2.0;
/// A line that left the row, the column or the rectangle of its ends would seem to be about another.
const ASTRAY: f32 = 2.2;
const ON_A_WALL: f32 = 1.6;
/// A line never has to cross the edge of the rectangle of its ends, and would sink into a wall there.
const ALONG_A_WALL: f32 = 6.0;
const ON_A_BORDER: f32 = 0.5;
/// A line is on another, or on a wall, if it comes this close. A thin border has half the reach.
const TOUCHING: f32 = 3.4;
/// No paper is left between a wall and a line whose middle is this close to it.
const SUNK_IN_A_WALL: f32 = 2.6;
/// One corner fewer is worth this much more toll, and so is a wider curve.
const WORTH_OF_A_CORNER: f32 = 7.0;
/// A* takes the rest of the way to cost this much a unit. Over 1 it looks at far fewer nodes, for a way that is hardly dearer.
const EXPECTED_TOLL: f32 = 1.2;

pub(super) struct Router<'a> {
    geometry: &'a Geometry<'a>,
    obstacles: &'a Obstacles,
    /// These are small areas along the lines so far, each with the toll of entering it.
    drawn: ByCell<(Area, f32)>,
}

/// One line that is to be found.
#[derive(Clone, Copy)]
struct Leg {
    ends: [Area; 2],
    /// This is the smallest rectangle that holds the cells of both ends.
    span: Area,
    /// Ends that nearly touch have this between them, so that their line goes round it and can be seen.
    hurdle: Option<Area>,
}

impl<'a> Router<'a> {
    pub(super) fn new(geometry: &'a Geometry<'a>, obstacles: &'a Obstacles) -> Self {
        Self { geometry, obstacles, drawn: ByCell::new(geometry) }
    }

    /// Returns a line from the rim of one area to the rim of another, or `None` if either is walled in. It is empty if
    /// they touch.
    pub(super) fn route(&self, from: Area, to: Area) -> Option<Vec<Point>> {
        self.find(self.leg(from, to))
    }

    /// Returns a line between two areas that nearly touch, which goes round the gap between them so that it can be seen.
    pub(super) fn route_round(&self, from: Area, to: Area) -> Option<Vec<Point>> {
        let between = [from.centre, to.centre];
        let gap = polyline::samples(&between, STRIDE).map(|(point, _)| point);
        let lopsided = |point: &Point| (from.distance(*point) - to.distance(*point)).abs();
        let middle = gap.min_by(|one, other| lopsided(one).total_cmp(&lopsided(other)))?;
        let radius = [from, to].iter().map(|end| end.half.0.min(end.half.1)).fold(CELL, f32::min);
        self.find(Leg { hurdle: Some(Area::circle(middle, radius + CLEARANCE)), ..self.leg(from, to) })
    }

    fn leg(&self, from: Area, to: Area) -> Leg {
        let [start, end] = [from, to].map(|end| self.geometry.cell_at(end.centre).expect("an end lies on the grid"));
        Leg { ends: [from, to], span: self.geometry.span(start, end), hurdle: None }
    }

    /// Makes later lines keep away from this one. A line that met its end would seem to go on from it.
    pub(super) fn keep_clear(&mut self, line: &[Point]) {
        let ends = [line[0], line[line.len() - 1]];
        for point in [ends[0]].into_iter().chain(polyline::samples(line, STEP).map(|(point, _)| point)) {
            let is_at_an_end = ends.iter().any(|&end| distance(end, point) < LENGTH_OF_AN_END);
            let area = Area::circle(point, TOUCHING);
            self.drawn.add(area, (area, if is_at_an_end { ON_A_LINES_END } else { ON_ANOTHER_LINE }));
        }
        for area in ends.map(|end| Area::circle(end, ROOM_ROUND_A_TIP)) {
            self.drawn.add(area, (area, NEAR_A_TIP));
        }
    }

    fn find(&self, leg: Leg) -> Option<Vec<Point>> {
        let [from, to] = leg.ends;
        let price = |line: &[Point]| -> Option<f32> {
            polyline::samples(line, STRIDE).map(|(point, length)| Some(length * self.toll(point, leg)?)).sum()
        };
        let corners = polyline::straightened(&self.cheapest_way(leg)?, WORTH_OF_A_CORNER, &price);
        let whole = polyline::rounded(&corners, WORTH_OF_A_CORNER, &price);
        let mut backwards = polyline::up_to(&whole, |point| to.distance(point) < END_GAP);
        backwards.reverse();
        let mut line = polyline::up_to(&backwards, |point| from.distance(point) < END_GAP);
        line.reverse();
        Some(line)
    }

    /// Returns `None` where the line cannot pass.
    fn toll(&self, point: Point, Leg { ends, span, hurdle }: Leg) -> Option<f32> {
        if hurdle.is_some_and(|hurdle| hurdle.distance(point) < 0.0) {
            return None;
        }
        // This part of the line is not drawn.
        if ends.iter().any(|end| end.distance(point) <= 0.0) {
            return Some(1.0);
        }
        let of_the_grid = self.toll_of_the_grid(point, ends)?;
        let mut toll = 1.0 + of_the_grid;
        let well_inside = Area { radius: 0.0, ..span.grown(-SUNK_IN_A_WALL) };
        if of_the_grid >= ON_A_WALL && well_inside.distance(point) > 0.0 {
            toll += ALONG_A_WALL;
        }
        if span.distance(point) > TOUCHING / 2.0 {
            toll += ASTRAY;
        }
        for obstacle in self.obstacles.near(point) {
            let gap = obstacle.area.distance(point);
            if gap < COMFORT && obstacle.is_struck && signs::is_in_line_with_a_strike(obstacle.area.centre, point) {
                toll += IN_LINE_WITH_A_STRIKE;
            }
            if gap >= COMFORT || ends.iter().any(|end| end.distance(obstacle.area.centre) <= 0.0) {
                continue;
            }
            if gap < CLEARANCE {
                return None;
            }
            let weight = if ends.iter().any(|end| end.distance(point) < LENGTH_OF_AN_END) {
                BY_AN_OBSTACLE_AT_AN_END
            } else if obstacle.is_signed {
                BY_A_SIGNED_MARK
            } else {
                BY_AN_OBSTACLE
            };
            toll += weight * (COMFORT - gap) / (COMFORT - CLEARANCE);
        }
        let lines = self.drawn.near(point).iter().filter(|(area, _)| area.distance(point) < 0.0);
        Some(toll + lines.map(|&(_, toll)| toll).fold(0.0, f32::max))
    }

    /// A line that runs along a border is lost in it. Returns `None` off the grid.
    fn toll_of_the_grid(&self, point: Point, ends: [Area; 2]) -> Option<f32> {
        let (geometry, shape) = (self.geometry, self.geometry.diagram.grid.shape);
        let own = geometry.cell_at(point)?;
        let around = |reach: f32| {
            [(-reach, 0.0), (reach, 0.0), (0.0, -reach), (0.0, reach)]
                .map(|(across, down)| geometry.cell_at((point.0 + across, point.1 + down)))
        };
        let is_anothers = |cell: &Cell| {
            geometry.has_border(*cell) && ends.iter().all(|end| geometry.cell_at(end.centre) != Some(*cell))
        };
        if around(TOUCHING).iter().flatten().any(is_anothers) {
            let is_on_its_border = around(TOUCHING).iter().any(|&cell| cell != Some(own));
            return Some(IN_A_BORDERED_CELL + if is_on_its_border { ON_A_WALL } else { 0.0 });
        }
        // The heavy outline of a house that has gone wrong is as bad as a wall.
        let square = |cell| (shape.house_of(cell, Kind::Box), geometry.is_in_trouble(cell));
        Some(if around(TOUCHING).iter().any(|cell| cell.map(square) != Some(square(own))) {
            ON_A_WALL
        } else if around(TOUCHING / 2.0).iter().any(|&cell| cell != Some(own)) {
            ON_A_BORDER
        } else {
            0.0
        })
    }

    /// Returns the cheapest way over the lattice, from the centre of one end to that of the other.
    fn cheapest_way(&self, leg: Leg) -> Option<Vec<Point>> {
        let [from, to] = leg.ends.map(|end| end.centre);
        let lattice = Lattice { origin: self.geometry.origin, width: (self.geometry.side() / STEP) as usize + 1 };
        let (start, goal) = (lattice.node_at(from), lattice.node_at(to));
        // Each node that has been reached has the cost of the best way to it, and the node before it on that way.
        let mut best: Vec<Option<(f32, usize)>> = vec![None; lattice.width * lattice.width];
        let mut is_done = vec![false; best.len()];
        best[start] = Some((0.0, start));
        // The bits of positive floats sort as the floats do.
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((_, node))) = queue.pop() {
            if node == goal {
                let nodes = std::iter::successors(Some(goal), |&node| {
                    best[node].map(|(_, before)| before).filter(|_| node != start)
                });
                let mut way: Vec<Point> =
                    [to].into_iter().chain(nodes.map(|node| lattice.point(node))).chain([from]).collect();
                way.reverse();
                return Some(way);
            }
            if std::mem::replace(&mut is_done[node], true) {
                continue;
            }
            let (here, (so_far, _)) = (lattice.point(node), best[node]?);
            let Some(toll) = self.toll(here, leg).or((node == start).then_some(1.0)) else { continue };
            for next in lattice.neighbours(node).filter(|&next| !is_done[next]) {
                let there = lattice.point(next);
                let cost = so_far + toll * distance(here, there);
                if best[next].is_none_or(|(known, _)| cost < known) {
                    best[next] = Some((cost, node));
                    queue.push(Reverse(((cost + EXPECTED_TOLL * distance(there, to)).to_bits(), next)));
                }
            }
        }
        None
    }
}

/// Points that lie [`STEP`] apart all over the grid, numbered in reading order.
struct Lattice {
    origin: Point,
    /// It has so many nodes along a side.
    width: usize,
}

impl Lattice {
    fn point(&self, node: usize) -> Point {
        (self.origin.0 + STEP * (node % self.width) as f32, self.origin.1 + STEP * (node / self.width) as f32)
    }

    fn node_at(&self, (x, y): Point) -> usize {
        let index = |offset: f32| (offset / STEP).round() as usize;
        index(y - self.origin.1) * self.width + index(x - self.origin.0)
    }

    /// Returns the eight nodes around one, and the node itself.
    fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.width;
        let around = move |index: usize| index.saturating_sub(1)..=(index + 1).min(width - 1);
        around(node / width).flat_map(move |row| around(node % width).map(move |column| row * width + column))
    }
}
