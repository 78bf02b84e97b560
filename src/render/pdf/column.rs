//! A column of text, which is built as strips so that a page may end between any two.

use unicode_bidi::Level;

use super::fonts::{Face, Fonts};
use super::lines::{self, GlyphRun, LineBreaker, TextStyle};
use super::strip::{Content, Strip};
use super::structure::Element;
use crate::document::markup::StyledText;
use crate::render::picture::{Colour, Outline, Point};

pub(super) const FAINT: Colour = Colour(0xd3d6db);

pub(super) struct TextColumn<'a, 'f> {
    pub(super) fonts: &'a mut Fonts<'f>,
    pub(super) strips: Vec<Strip>,
    /// The tag that its paragraphs become children of.
    pub(super) parent: Element,
    pub(super) width: f32,
    /// No strip can be higher than this.
    pub(super) page_height: f32,
    /// On a slide, the beats before the last are faint.
    pub(super) is_a_slide: bool,
    /// The room that a diagram takes from its top right corner.
    pub(super) notch: Point,
    pub(super) height: f32,
    /// Whether the current paragraph runs from right to left, with its bullet, bar and indent on the right.
    pub(super) is_right_to_left: bool,
    /// The space that is due before the next strip.
    pub(super) gap: f32,
}

impl<'a, 'f> TextColumn<'a, 'f> {
    pub(super) fn new(fonts: &'a mut Fonts<'f>, parent: Element, (width, page_height): Point, notch: Point) -> Self {
        Self {
            fonts,
            parent,
            strips: Vec::new(),
            width,
            page_height,
            is_a_slide: false,
            notch,
            height: 0.0,
            is_right_to_left: false,
            gap: 0.0,
        }
    }

    /// Returns the width that the next line may take.
    pub(super) fn room(&self) -> f32 {
        if self.height + self.gap < self.notch.1 { self.width - self.notch.0 } else { self.width }
    }

    /// Asks for at least this much space before the next strip.
    pub(super) fn space(&mut self, gap: f32) {
        self.gap = if self.strips.is_empty() { 0.0 } else { self.gap.max(gap) };
    }

    pub(super) fn push(&mut self, strip: Strip) {
        let right = self.room();
        self.height += self.gap + strip.height;
        self.strips.push(Strip { right, gap: std::mem::take(&mut self.gap), ..strip });
    }

    /// Keeps the strips from `first` on with what follows.
    pub(super) fn keep_with_next(&mut self, first: usize) {
        self.strips[first..].iter_mut().for_each(|strip| strip.keeps_with_next = true);
    }

    /// Shapes a paragraph in the column's current direction.
    pub(super) fn shape(&mut self, spans: &[StyledText], style: TextStyle) -> LineBreaker {
        let level = if self.is_right_to_left { Level::rtl() } else { Level::ltr() };
        LineBreaker::directed(spans, level, style, self.fonts)
    }

    /// Sets a paragraph, and returns its strips.
    pub(super) fn text(
        &mut self,
        spans: &[StyledText],
        style: TextStyle,
        indent: f32,
        element: &Element,
    ) -> &mut [Strip] {
        let first = self.strips.len();
        let mut lines = self.shape(spans, style);
        while let Some(line) = lines.next(self.room() - indent) {
            let left = if self.is_right_to_left { self.room() - indent - lines::width(&line) } else { indent };
            let mut strip = Strip::default();
            strip.write((left, 0.0), line, style, element);
            self.push(strip);
        }
        // No line is left alone on either page.
        let strips = &mut self.strips[first..];
        if let Some(last_but_one) = strips.len().checked_sub(2) {
            strips[0].keeps_with_next = true;
            strips[last_but_one].keeps_with_next = true;
        }
        strips
    }

    pub(super) fn heading(&mut self, spans: &[StyledText], size: f32, level: u16) {
        let name: String = spans.iter().map(|span| span.text.as_str()).collect();
        self.space(size);
        let first = self.strips.len();
        self.text(spans, TextStyle::of(Face::SANS_BOLD, size, Colour::INK), 0.0, &self.parent.heading(level));
        self.bookmark(first, name);
        self.space(0.4 * size);
    }

    /// Lists the strips from `first` on in the PDF's outline, and keeps them with what follows.
    pub(super) fn bookmark(&mut self, first: usize, name: String) {
        self.keep_with_next(first);
        if let Some(strip) = self.strips.get_mut(first) {
            strip.contents.push(((0.0, 0.0), Content::Bookmark(name)));
        }
    }

    /// Sets a paragraph with a hanging label, which ends `clearance` before its first line.
    pub(super) fn hang(
        &mut self,
        spans: &[StyledText],
        style: TextStyle,
        indent: f32,
        (label, clearance): (Vec<GlyphRun>, f32),
        element: &Element,
    ) {
        let is_right_to_left = self.is_right_to_left;
        if let Some(first) = self.text(spans, style, indent, element).first_mut() {
            let left = if is_right_to_left {
                first.right - indent + clearance
            } else {
                indent - clearance - lines::width(&label)
            };
            first.contents.insert(0, ((left, style.size), Content::Text(label, element.clone())));
        }
    }

    /// Draws a line down the side at which the strips from `first` on begin.
    pub(super) fn bar(&mut self, first: usize, inset: f32, colour: Colour) {
        for (at, strip) in self.strips[first..].iter_mut().enumerate() {
            let x = if self.is_right_to_left { strip.right - inset } else { inset };
            let line = Outline::line((x, if at == 0 { 0.0 } else { -strip.gap }), (x, strip.height));
            strip.stroke(line, colour.pen(2.0));
        }
    }
}
