//! Lines through a list of points: how to sample them, straighten them, round their corners and cut them short.

use crate::render::picture::{Point, between, distance, towards};

/// Returns what a line through some points costs, or `None` if it is not allowed.
pub(super) type Price<'a> = &'a dyn Fn(&[Point]) -> Option<f32>;

pub(super) fn length(line: &[Point]) -> f32 {
    line.windows(2).map(|pair| distance(pair[0], pair[1])).sum()
}

/// Tells whether two straight lines cross, which they do if each has the ends of the other on opposite sides.
pub(super) fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let [first, last] = ends.map(|(x, y)| (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0));
        first * last < 0.0
    };
    parts(one, other) && parts(other, one)
}

/// Returns points along a line, no further apart than `stride`, each with the length that it stands for.
pub(super) fn samples(line: &[Point], stride: f32) -> impl Iterator<Item = (Point, f32)> {
    line.windows(2).flat_map(move |pair| {
        let length = distance(pair[0], pair[1]);
        let count = (length / stride) as usize + 1;
        (1..=count).map(move |at| (between(pair[0], pair[1], at as f32 / count as f32), length / count as f32))
    })
}

/// Drops the points that a line can do without. A straight stretch replaces a bent one if it costs at most `slack` more.
pub(super) fn straightened(line: &[Point], slack: f32, price: Price<'_>) -> Vec<Point> {
    let is_as_good = |bent: &[Point]| {
        let straight = price(&[bent[0], bent[bent.len() - 1]]);
        straight.is_some_and(|straight| price(bent).is_none_or(|bent| straight <= bent + slack))
    };
    // Each stretch that has to stay bent is cut at the point that strays furthest, and its halves are tried in turn.
    let mut corners = vec![line[0]];
    let mut waiting = vec![line];
    while let Some(stretch) = waiting.pop() {
        let (first, last) = (stretch[0], stretch[stretch.len() - 1]);
        if stretch.len() <= 2 || is_as_good(stretch) {
            corners.push(last);
            continue;
        }
        let stray = |at: &usize| {
            let (x, y) = stretch[*at];
            ((x - first.0) * (last.1 - first.1) - (y - first.1) * (last.0 - first.0)).abs()
        };
        let inner = 1..stretch.len() - 1;
        let cut = inner.max_by(|one, other| stray(one).total_cmp(&stray(other))).expect("it has three points");
        waiting.extend([&stretch[cut..], &stretch[..=cut]]);
    }
    // A cut may turn out not to have been needed.
    while let Some(at) = corners.windows(3).position(is_as_good) {
        corners.remove(at + 1);
    }
    corners
}

/// Replaces each corner by the widest curve that costs at most `slack` more than the corner does.
pub(super) fn rounded(corners: &[Point], slack: f32, price: Price<'_>) -> Vec<Point> {
    /// These shares of the widest curve are tried in turn.
    const WIDTHS: [f32; 5] = [1.0, 0.7, 0.45, 0.28, 0.15];
    let mut line = vec![corners[0]];
    for (at, bend) in corners.windows(3).enumerate() {
        let &[before, corner, after] = bend else { unreachable!("a window has three points") };
        // Two corners share the stretch between them.
        let back = if at == 0 { 1.0 } else { 0.5 };
        let on = if at + 3 == corners.len() { 1.0 } else { 0.5 };
        let curve = |width: f32| {
            let (start, end) = (between(corner, before, width * back), between(corner, after, width * on));
            let curve = parabola(start, corner, end);
            let cost = price(&curve)?;
            price(&[start, corner, end]).is_none_or(|sharp| cost <= sharp + slack).then_some(curve)
        };
        line.extend(WIDTHS.into_iter().find_map(curve).unwrap_or_else(|| vec![corner]));
    }
    line.push(corners[corners.len() - 1]);
    line.dedup();
    line
}

/// Returns points of the curve that leaves `start` towards `corner`, and comes to `end` from it.
fn parabola(start: Point, corner: Point, end: Point) -> Vec<Point> {
    /// With so many pieces, no corner can be seen between them.
    const PIECES: usize = 10;
    let point = |share: f32| between(between(start, corner, share), between(corner, end, share), share);
    (0..=PIECES).map(|piece| point(piece as f32 / PIECES as f32)).collect()
}

/// Returns a line up to the first of its points for which `is_past` holds, to within a fraction of a unit.
pub(super) fn up_to(line: &[Point], is_past: impl Fn(Point) -> bool) -> Vec<Point> {
    const STRIDE: f32 = 0.25;
    let mut kept = Vec::new();
    for pair in line.windows(2) {
        if is_past(pair[0]) {
            return kept;
        }
        kept.push(pair[0]);
        if let Some((past, _)) = samples(pair, STRIDE).find(|&(point, _)| is_past(point)) {
            kept.push(towards(past, pair[0], STRIDE.min(distance(past, pair[0]))));
            return kept;
        }
    }
    line.to_vec()
}
