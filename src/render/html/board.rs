//! A diagram for the notebook page, on which its cells can be pointed at.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::figure::{signs_explained, svg};
use crate::explain::Diagram;
use crate::explain::words::captions;
use crate::render::diagrams::{self, legend};
pub(crate) use crate::render::diagrams::{caption, mark_at};

/// Sets the picture, with `cells` laid exactly over its grid. Both keep their place whatever the picture adds in its
/// margins.
pub(crate) fn board(diagram: &Diagram, cells: Markup) -> Markup {
    let picture = diagrams::picture(diagram);
    let diagrams::Bounds { origin, side, widest } = diagrams::bounds(diagram);
    let percent = |length: f32| format!("{:.2}%", 100.0 * length / widest);
    let (left, top) = origin;
    html! {
        div.picture style={ "width:" (percent(picture.size.0)) } { (svg(&picture, 1.0, &captions::description(diagram))) }
        div.cells style={ "left:" (percent(left)) ";top:" (percent(top)) ";width:" (percent(side)) ";height:" (percent(side)) } {
            (cells)
        }
    }
}

/// Lists what the signs on a diagram mean.
pub(crate) fn legend(diagram: &Diagram) -> Markup {
    let mut signs = BTreeSet::new();
    legend::collect(diagram, &mut signs);
    html! { div.legend { (signs_explained(&Vec::from_iter(signs))) } }
}
