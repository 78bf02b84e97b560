//! Puts text and pictures on a page of the PDF.

use krilla::action::{Action, LinkAction};
use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{self, Path, PathBuilder, Rect, Transform};
use krilla::paint::{Fill, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, SpanTag, Tag};
use krilla::text::KrillaGlyph;
use percent_encoding::utf8_percent_encode;
use unicode_bidi::Level;

use super::fonts::{Face, Fonts, Shaped};
use super::language::CjkLanguage;
use super::lines::{self, GlyphRun, TextStyle};
use super::structure::Element;
use crate::render::markdown::prose::ENCODED_IN_AN_ADDRESS;
use crate::render::picture::{Anchor, Colour, Graphic, Label, Outline, Pen, Picture, Point};

pub(super) struct Painter<'a, 's, 'f> {
    pub(super) surface: Surface<'s>,
    pub(super) fonts: &'a mut Fonts<'f>,
    pub(super) cjk: Option<CjkLanguage>,
    /// The links on the page, each with the element of its text.
    pub(super) links: &'a mut Vec<(Annotation, Element)>,
}

impl Painter<'_, '_, '_> {
    /// Paints a line of text. Without an element, it is the page's foot, which a screen reader passes over.
    pub(super) fn text(&mut self, (mut x, y): Point, line: &[GlyphRun], element: Option<&Element>) {
        let is_alike = |one: &GlyphRun, next: &GlyphRun| {
            (one.face, one.size, one.colour, &one.link) == (next.face, next.size, next.colour, &next.link)
        };
        let mut runs = line.chunk_by(is_alike).peekable();
        while let Some(run) = runs.next() {
            let first = &run[0];
            let width = lines::width(run);
            let mut joined = Shaped::default();
            run.iter().for_each(|one| append(&mut joined, &one.shaped));
            // Read aloud, a line's last word would otherwise run into the next line's first.
            if runs.peek().is_none() {
                append(&mut joined, &self.fonts.shape(first.face, Level::ltr(), " "));
            }
            let owner =
                element.map(|element| if first.link.is_some() { element.child(Tag::Link) } else { element.clone() });
            let language = self.cjk.and_then(|cjk| cjk.of_words(&joined.text));
            let span = SpanTag { lang: language.map(CjkLanguage::tag), ..SpanTag::empty() };
            let tag = if owner.is_some() { ContentTag::Span(span) } else { artifact(ArtifactType::Footer) };
            self.tagged(tag, owner.as_ref(), |painter| {
                painter.glyphs((x, y), &joined, first.face, first.size, first.colour)
            });
            let area = Rect::from_xywh(x, y - first.size, width, 1.3 * first.size);
            if let (Some(address), Some(area), Some(owner)) = (&first.link, area, owner) {
                let action =
                    Action::Link(LinkAction::new(utf8_percent_encode(address, ENCODED_IN_AN_ADDRESS).to_string()));
                let link = LinkAnnotation::new(area, Target::Action(action));
                self.links.push((Annotation::new_link(link, Some(address.to_string())), owner));
                let outline = Outline::line((x, y + 1.5), (x + width, y + 1.5));
                let underline = Graphic { outline, fill: None, pen: Some(first.colour.pen(0.4)) };
                self.tagged(artifact(ArtifactType::Layout), None, |painter| painter.graphic(&underline));
            }
            x += width;
        }
    }

    /// Paints a reference to another place in the document, as a link to it.
    pub(super) fn reference(&mut self, at: Point, text: &str, style: TextStyle, to: XyzDestination, element: &Element) {
        let (line, owner) = (lines::one_line(text, style, self.fonts), element.child(Tag::Link));
        self.text(at, &line, Some(&owner));
        if let Some(area) = Rect::from_xywh(at.0, at.1 - style.size, lines::width(&line), 1.3 * style.size) {
            let link = LinkAnnotation::new(area, Target::Destination(to.into()));
            self.links.push((Annotation::new_link(link, Some(text.to_owned())), owner));
        }
    }

    /// Paints a picture. Without an element, it is a decoration.
    pub(super) fn picture(&mut self, at: Point, picture: &Picture, scale: f32, element: Option<&Element>) {
        let tag = if element.is_some() { ContentTag::Other } else { artifact(ArtifactType::Layout) };
        self.tagged(tag, element, |painter| painter.untagged_picture(at, picture, scale));
    }

    fn tagged(&mut self, tag: ContentTag<'_>, element: Option<&Element>, draw: impl FnOnce(&mut Self)) {
        let content = self.surface.start_tagged(tag);
        draw(self);
        self.surface.end_tagged();
        if let Some(element) = element {
            element.add(content);
        }
    }

    fn untagged_picture<'p>(&mut self, (x, y): Point, picture: &'p Picture, scale: f32) {
        self.surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
        picture.graphics.iter().for_each(|graphic| self.graphic(graphic));
        // A row of labels is one run of glyphs, which keeps the file small.
        let with_face = |label: &'p Label| {
            let wanted = if label.lettering.is_bold { Face::SANS_BOLD } else { Face::SANS };
            (label, self.fonts.choose_for_label(wanted, &label.text))
        };
        let labels: Vec<(&Label, Face)> = picture.labels().into_iter().map(with_face).collect();
        let row_of = |&(label, face): &(&Label, Face)| (label.lettering, label.at.1, face);
        for row in labels.chunk_by(|one, next| row_of(one) == row_of(next)) {
            let (lettering, baseline, face) = row_of(&row[0]);
            let mut joined = Shaped::default();
            let mut start = None;
            for (label, _) in row {
                let shaped = self.fonts.shape(face, Level::ltr(), &label.text);
                let before = match lettering.anchor {
                    Anchor::Start => 0.0,
                    Anchor::Middle => shaped.width / 2.0,
                    Anchor::End => shaped.width,
                };
                let left = label.at.0 / lettering.size - before;
                let skip = left - *start.get_or_insert(left) - joined.width;
                if let Some(last) = joined.glyphs.last_mut() {
                    last.x_advance += skip;
                }
                joined.width += skip;
                append(&mut joined, &shaped);
            }
            let at = (start.unwrap_or(0.0) * lettering.size, baseline);
            self.glyphs(at, &joined, face, lettering.size, lettering.colour);
        }
        self.surface.pop();
    }

    fn glyphs(&mut self, (x, y): Point, shaped: &Shaped, face: Face, size: f32, colour: Colour) {
        if let Some(font) = self.fonts.font(face) {
            self.surface.set_stroke(None);
            self.surface.set_fill(Some(fill(colour)));
            self.surface.draw_glyphs(geom::Point::from_xy(x, y), &shaped.glyphs, font, &shaped.text, size, false);
        }
    }

    fn graphic(&mut self, graphic: &Graphic) {
        if let Some(path) = path(&graphic.outline) {
            self.surface.set_fill(graphic.fill.map(fill));
            self.surface.set_stroke(graphic.pen.map(stroke));
            self.surface.draw_path(&path);
        }
    }
}

fn artifact(kind: ArtifactType) -> ContentTag<'static> {
    ContentTag::Artifact(Artifact::with_kind(kind))
}

fn append(joined: &mut Shaped, more: &Shaped) {
    let offset = joined.text.len();
    let moved = |glyph: &KrillaGlyph| KrillaGlyph {
        text_range: glyph.text_range.start + offset..glyph.text_range.end + offset,
        ..glyph.clone()
    };
    joined.glyphs.extend(more.glyphs.iter().map(moved));
    joined.text.push_str(&more.text);
    joined.width += more.width;
}

fn paint(colour: Colour) -> Paint {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    rgb::Color::new(red, green, blue).into()
}

fn fill(colour: Colour) -> Fill {
    Fill { paint: paint(colour), ..Fill::default() }
}

fn stroke(Pen { colour, width, dash }: Pen) -> Stroke {
    let dash = dash.map(|dash| StrokeDash { array: vec![dash, dash], offset: 0.0 });
    Stroke { paint: paint(colour), width, dash, ..Stroke::default() }
}

fn path(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    let through = |path: &mut PathBuilder, points: &[Point]| {
        for (at, &(x, y)) in points.iter().enumerate() {
            if at == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
    };
    match *outline {
        Outline::Box((x, y), (width, height), 0.0) => path.push_rect(Rect::from_xywh(x, y, width, height)?),
        Outline::Box((left, top), (width, height), radius) => {
            // A cubic is all but a quarter circle when its handles stop this far short of the corner.
            let (right, bottom, short) = (left + width, top + height, 0.4477 * radius);
            path.move_to(left + radius, top);
            path.line_to(right - radius, top);
            path.cubic_to(right - short, top, right, top + short, right, top + radius);
            path.line_to(right, bottom - radius);
            path.cubic_to(right, bottom - short, right - short, bottom, right - radius, bottom);
            path.line_to(left + radius, bottom);
            path.cubic_to(left + short, bottom, left, bottom - short, left, bottom - radius);
            path.line_to(left, top + radius);
            path.cubic_to(left, top + short, left + short, top, left + radius, top);
            path.close();
        }
        Outline::Lines(ref lines) => lines.iter().for_each(|line| through(&mut path, line)),
        Outline::Polygon(ref points) => {
            through(&mut path, points);
            path.close();
        }
    }
    path.finish()
}
