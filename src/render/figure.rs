//! Writes diagrams with their captions as one picture in SVG, cropped to them.

use super::diagrams::{self, DiagramSize};
use super::line_breaks;
use super::picture::{Colour, Lettering, Picture, text_width};
use super::svg::Svg;
use crate::explain::Diagram;
use crate::explain::words::captions;

/// The space between two diagrams.
pub(super) const GAP: f32 = 14.0;
const CAPTION: f32 = 9.5;
const CAPTION_PITCH: f32 = 1.3 * CAPTION;

/// Returns how many of so many diagrams stand side by side. The whole is then no higher than it is wide.
pub(super) fn columns(diagrams: usize) -> usize {
    if diagrams <= 3 { diagrams } else { (diagrams - 1).isqrt() + 1 }
}

/// There must be at least one diagram.
pub(crate) fn svg(all: &[&Diagram]) -> String {
    let mut whole = Picture::default();
    for row in all.chunks(columns(all.len())) {
        let top = if whole.size.1 > 0.0 { whole.size.1 + GAP } else { 0.0 };
        let mut left = 0.0;
        for picture in row.iter().map(|diagram| captioned(diagram)) {
            let width = picture.size.0;
            whole.insert(picture, (left, top));
            left += width + GAP;
        }
    }
    let description: Vec<String> = all.iter().map(|diagram| captions::description(diagram)).collect();
    let scale = DiagramSize::of(all[0]).pixels(all[0]);
    Svg { picture: &whole, scale, description: &description.join(" ") }.to_string()
}

fn captioned(diagram: &Diagram) -> Picture {
    const MARGIN: f32 = 4.0;
    let mut picture = diagrams::picture(diagram);
    let Some(caption) = diagrams::caption(diagram) else { return picture };
    // SVG breaks no lines itself. These are the longest that are sure to fit.
    let room = picture.size.0 - 2.0 * MARGIN;
    let options = |columns| textwrap::Options::new(columns).word_separator(line_breaks::separator_for(&caption));
    let mut wrappings = (1..=caption.len()).rev().map(|columns| textwrap::wrap(&caption, options(columns)));
    let lines = wrappings.find(|lines| lines.iter().all(|line| text_width(line, CAPTION) <= room));
    for line in lines.unwrap_or_default() {
        picture.size.1 += CAPTION_PITCH;
        let middle = (picture.size.0 / 2.0, picture.size.1 - CAPTION_PITCH / 3.0);
        picture.label(middle, Lettering::new(CAPTION, Colour::PENCIL), line);
    }
    picture.size.1 += MARGIN;
    picture
}
