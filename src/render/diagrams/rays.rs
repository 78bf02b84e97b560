//! Draws the rays of a diagram, from each digit to the cells that it rules out. They lie behind all that is written.

use std::cmp::Reverse;

use super::geometry::Geometry;
use super::signs;
use crate::explain::words::phrases::grouped;
use crate::explain::{Case, Ray};
use crate::grid::{Kind, Shape};
use crate::render::picture::{Picture, Point, distance};

pub(super) fn draw(geometry: &Geometry<'_>, picture: &mut Picture) {
    let shape = geometry.diagram.grid.shape;
    let own_box = |ray: &Ray| {
        let is_inside = shape.boxes.rectangle.is_some() && shape.share_a_box(ray.from, ray.to);
        is_inside.then(|| shape.house_of(ray.from, Kind::Box))
    };
    let mut bundles = grouped(geometry.diagram.signs.rays.iter().map(|ray| ((ray.case, own_box(ray)), *ray)));
    bundles.sort_by_key(|&((case, _), _)| case);
    // The patches go down first, as one would hide any band that leads into its box.
    let mut bands: Vec<Ray> = Vec::new();
    for ((case, square), rays) in bundles {
        match square.filter(|_| would_blot(shape, &rays)).map(|square| shape.members(square)) {
            Some(cells) => signs::patch_of_rays(picture, geometry.span(cells[0], cells[cells.len() - 1]), case),
            None => bands.extend(rays),
        }
    }
    let mut layered: Vec<(Option<usize>, Ray)> = bands.iter().map(|ray| (layer(geometry, ray, &bands), *ray)).collect();
    // A bottom layer is the widest band, so it goes under those that have no layer too.
    layered.sort_by_key(|&(layer, _)| (layer != Some(0), layer));
    layered.iter().for_each(|(layer, ray)| band(geometry, picture, ray, *layer));
}

/// Tells whether the rays within one box would run into each other. There is room for one that slants and one more.
fn would_blot(shape: &Shape, rays: &[Ray]) -> bool {
    match rays.iter().filter(|ray| !shape.are_in_one_line(&[ray.from, ray.to])).count() {
        0 => false,
        1 => rays.len() > 2,
        _ => true,
    }
}

/// Where the bands of several cases overlap along a row or a column, they lie in layers, with the longest at the bottom.
/// Returns the index of a band's layer, or `None` if it overlaps no other case's.
fn layer(geometry: &Geometry<'_>, ray: &Ray, all: &[Ray]) -> Option<usize> {
    let shape = geometry.diagram.grid.shape;
    // Cells sort in reading order, and so along any row or column.
    let starts_before_the_end = |one: &Ray, other: &Ray| one.from.min(one.to) < other.from.max(other.to);
    let overlaps = |other: &&Ray| {
        shape.are_in_one_line(&[ray.from, ray.to, other.from, other.to])
            && starts_before_the_end(ray, other)
            && starts_before_the_end(other, ray)
    };
    let mut overlapping: Vec<&Ray> = all.iter().filter(overlaps).collect();
    overlapping.sort_by_key(|other| Reverse(distance(geometry.centre(other.from), geometry.centre(other.to)) as usize));
    let cases: Vec<(Option<Case>, _)> = grouped(overlapping.iter().map(|other| (other.case, ())));
    cases.iter().position(|&(case, _)| case == ray.case).filter(|_| cases.len() > 1)
}

fn band(geometry: &Geometry<'_>, picture: &mut Picture, ray: &Ray, layer: Option<usize>) {
    /// This is half the width of a band in each layer. The upper ones leave a wide rim of those below.
    const HALF_WIDTHS: [f32; 3] = [15.0, 7.5, 4.5];
    let (colour, usual) = signs::ray_style(ray.case);
    let half = layer.map_or(usual, |layer| HALF_WIDTHS[layer.min(HALF_WIDTHS.len() - 1)]);
    // A narrow band does not cover its cell, so it has to point at the right mark.
    let marks = ends_at_marks(geometry, ray).filter(|_| layer > Some(0));
    signs::ray(picture, marks.unwrap_or([ray.from, ray.to].map(|end| geometry.centre(end))), (colour, half));
}

/// Returns where the mark lies that casts a ray, and where the mark lies that it rules out.
fn ends_at_marks(geometry: &Geometry<'_>, ray: &Ray) -> Option<[Point; 2]> {
    let mut marks =
        geometry.marks(ray.from).iter().filter(|mark| mark.style.role.and_then(|role| role.case()) == ray.case);
    marks.find_map(|mark| {
        let target = geometry.mark(ray.to.with(mark.digit)).filter(|target| target.style.role.is_some())?;
        Some([mark.at, target.at])
    })
}
