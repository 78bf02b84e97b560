//! The pieces that pages are made of.

use super::fonts::Fonts;
use super::lines::{self, GlyphRun, TextStyle};
use super::structure::Element;
use crate::explain::{Diagram, Letter};
use crate::render::picture::{Outline, Pen, Picture, Point};

/// One thing that is put on a page.
pub(super) enum Content {
    /// A line of text, which is placed by the left end of its baseline.
    Text(Vec<GlyphRun>, Element),
    /// A picture, which is placed by its top left corner, and its scale.
    Picture(Picture, f32, Element),
    /// A diagram, placed as a picture is. It is drawn only when its page is painted, as that takes time and memory.
    Diagram(Box<Diagram>, f32, Element),
    /// Rules and boxes, which a screen reader passes over.
    Decoration(Picture),
    Bookmark(String),
    /// A place that earlier text may refer to.
    Anchor(Anchor),
    /// The page of the next such anchor, placed as text is. It is worded once all the pages are laid out.
    Reference(Anchor, TextStyle, Element),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Anchor {
    /// The beat with this letter.
    Beat(Letter),
    /// Any milestone is an anchor. A reference to one says how many others come first.
    Milestone(usize),
}

/// A strip across the page that no page break may cut, such as one line of text.
#[derive(Default)]
pub(super) struct Strip {
    /// The space above it, which is dropped at the top of a page.
    pub(super) gap: f32,
    pub(super) height: f32,
    pub(super) contents: Vec<(Point, Content)>,
    /// Whether it should be on the same page as the next.
    pub(super) keeps_with_next: bool,
    /// Where its column ends, which is sooner beside a diagram.
    pub(super) right: f32,
}

impl Strip {
    /// Draws another strip on this one, with its top left corner at a point.
    pub(super) fn absorb(&mut self, other: Self, (left, top): Point) {
        self.height = self.height.max(top + other.height);
        self.contents.extend(other.contents.into_iter().map(|((x, y), content)| ((x + left, y + top), content)));
    }

    /// Draws a decoration behind all else in the strip.
    pub(super) fn decorate(&mut self, draw: impl FnOnce(&mut Picture)) {
        let mut picture = Picture::default();
        draw(&mut picture);
        self.contents.insert(0, ((0.0, 0.0), Content::Decoration(picture)));
    }

    /// Draws a rule or a border as a decoration.
    pub(super) fn stroke(&mut self, outline: Outline, pen: Pen) {
        self.decorate(|picture| picture.stroke(outline, pen));
    }

    /// Writes text that is known to fit one line.
    pub(super) fn write_text(
        &mut self,
        at: Point,
        text: &str,
        style: TextStyle,
        fonts: &mut Fonts<'_>,
        element: &Element,
    ) {
        self.write(at, lines::one_line(text, style, fonts), style, element);
    }

    pub(super) fn write(&mut self, (left, top): Point, line: Vec<GlyphRun>, style: TextStyle, element: &Element) {
        self.height = self.height.max(top + style.leading());
        self.contents.push(((left, top + style.size), Content::Text(line, element.clone())));
    }
}

/// Returns the height of some strips, one below the other.
pub(super) fn height(strips: &[Strip]) -> f32 {
    strips.iter().map(|strip| strip.gap + strip.height).sum()
}
