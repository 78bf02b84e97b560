//! Draws the rays of a diagram, from each digit to the cells that it rules out. They lie behind all that is written.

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
    bundles.sort_by_key(|&((case, _), _)| case);
    for ((case, square), rays) in bundles {
        if let Some(cells) = square.filter(|_| would_blot(shape, &rays)).map(|square| shape.members(square)) {
            signs::patch_of_rays(picture, geometry.span(cells[0], cells[cells.len() - 1]), case);
        } else {
            rays.iter().for_each(|ray| signs::ray(picture, geometry.centre(ray.from), geometry.centre(ray.to), case));
        }
    }
}

/// Tells whether the rays within one box would run into each other. Two can always be told apart, and so can any that
/// keep to the rows and columns.
fn would_blot(shape: &Shape, rays: &[Ray]) -> bool {
    rays.len() > 2 && rays.iter().any(|ray| !shape.are_in_one_line(&[ray.from, ray.to]))
}
