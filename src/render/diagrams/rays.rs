//! Draws the rays of a diagram, from each digit to the cells that it rules out. They lie behind all that is written.

use std::collections::BTreeSet;

use super::geometry::Geometry;
use super::signs;
use crate::explain::Ray;
use crate::explain::words::phrases::grouped;
use crate::grid::{Kind, Shape};
use crate::render::picture::Picture;

pub(super) fn draw(geometry: &Geometry<'_>, picture: &mut Picture) {
    let shape = geometry.diagram.grid.shape;
    let own_box = |ray: &Ray| {
        let is_inside = shape.boxes.rectangle.is_some() && shape.share_a_box(ray.from, ray.to);
        is_inside.then(|| shape.house_of(ray.from, Kind::Box))
    };
    let mut bundles = grouped(geometry.diagram.signs.rays.iter().map(|ray| ((ray.case, own_box(ray)), *ray)));
    // A patch goes down first, as it would hide any ray that leads into its box.
    bundles.sort_by_key(|((case, square), rays)| (square.is_none() || !would_blot(shape, rays), *case));
    for ((case, square), rays) in bundles {
        if let Some(square) = square.filter(|_| would_blot(shape, &rays)) {
            let members = shape.members(square);
            signs::patch_of_rays(picture, geometry.span(members[0], members[members.len() - 1]), case);
        } else {
            rays.iter().for_each(|ray| band(geometry, picture, ray));
        }
    }
}

/// Draws one ray. Where those of several cases run along one row or column, each gets a lane, so that none is hidden.
fn band(geometry: &Geometry<'_>, picture: &mut Picture, ray: &Ray) {
    let shape = geometry.diagram.grid.shape;
    let is_alongside = |other: &&Ray| {
        let ends = [ray.to, other.from, other.to];
        let share = |kind| ends.iter().all(|&end| shape.house_of(end, kind) == shape.house_of(ray.from, kind));
        share(Kind::Row) || share(Kind::Column)
    };
    let cases: BTreeSet<_> = geometry.diagram.signs.rays.iter().filter(is_alongside).map(|other| other.case).collect();
    if cases.len() > 1 {
        let lane = cases.range(..ray.case).count();
        signs::ray_in_a_lane(picture, geometry.span(ray.from, ray.to), ray.case, lane, cases.len());
    } else {
        signs::ray(picture, geometry.centre(ray.from), geometry.centre(ray.to), ray.case);
    }
}

/// Tells whether the rays within one box would run into each other. There is room for one that slants and one more.
fn would_blot(shape: &Shape, rays: &[Ray]) -> bool {
    let slants =
        |ray: &&Ray| shape.row(ray.from) != shape.row(ray.to) && shape.column(ray.from) != shape.column(ray.to);
    match rays.iter().filter(slants).count() {
        0 => false,
        1 => rays.len() > 2,
        _ => true,
    }
}
