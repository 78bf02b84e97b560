//! Paints pages that are all laid out, and fills in their references to each other.

use std::collections::BTreeMap;

use krilla::SerializeSettings;
use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::destination::XyzDestination;
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;

use super::fonts::{Face, Fonts};
use super::language::CjkLanguage;
use super::lines::{self, GlyphRun, LineBreaker, TextStyle};
use super::page_format::PageFormat;
use super::paint::Painter;
use super::strip::{Anchor, Content, Strip};
use super::structure::Element;
use crate::document::markup::StyledText;
use crate::explain::words::documents;
use crate::language::Language;
use crate::render::diagrams;
use crate::render::options::{PrintError, PrintOptions, Printed};
use crate::render::picture::{Colour, Point};

pub(super) struct Page<'a> {
    pub(super) strip: Strip,
    /// Its foot has this title and this number.
    pub(super) title: &'a str,
    pub(super) number: usize,
}

/// The pages of a document, and all that they share.
pub(super) struct Book<'a> {
    pub(super) pages: Vec<Page<'a>>,
    pub(super) format: PageFormat,
    pub(super) fonts: Fonts<'a>,
    pub(super) structure: Element,
    cjk: Option<CjkLanguage>,
    options: PrintOptions<'a>,
}

/// Where an anchor lies.
#[derive(Clone, Copy)]
struct Place {
    /// The index of its page, and the number that is printed on that.
    page: usize,
    number: usize,
    height: f32,
}

impl<'a> Book<'a> {
    pub(super) fn new(format: PageFormat, cjk: Option<CjkLanguage>, options: PrintOptions<'a>) -> Self {
        Self {
            pages: Vec::new(),
            format,
            fonts: Fonts::new(options.find_font),
            structure: Element::root(),
            cjk,
            options,
        }
    }

    pub(super) fn print(mut self, title: &str) -> Result<Printed, PrintError> {
        // From 1.6 on, a tagged file has an entry that Poppler 22 takes for a syntax error.
        let configuration = ConfigurationBuilder::new().with_version(PdfVersion::Pdf15).finish().unwrap_or_default();
        let mut pdf = krilla::Document::new_with(SerializeSettings { configuration, ..SerializeSettings::default() });
        let (mut outline, mut referred) = (Outline::new(), self.places_referred_to());
        for (index, page) in std::mem::take(&mut self.pages).into_iter().enumerate() {
            self.paint(&mut pdf, index, page, &mut outline, &mut referred);
            if let Some(on_page) = self.options.on_page {
                on_page();
            }
        }
        pdf.set_tag_tree(self.structure.tree());
        pdf.set_outline(outline);
        let metadata = Metadata::new().title(title.to_owned()).creator("pencilmark".to_owned());
        pdf.set_metadata(metadata.language(Language::current().tag().to_owned()));
        let bytes = pdf.finish().map_err(|error| PrintError::Pdf(error.to_string()))?;
        Ok(Printed { bytes, pictures: Vec::new(), warnings: self.fonts.warning().into_iter().collect() })
    }

    /// Returns what each reference leads to, from the last to the first. It reads the pages backwards, so that the next
    /// anchor of each kind is always the one that it met last.
    fn places_referred_to(&self) -> Vec<Option<Place>> {
        let (mut beats, mut milestones) = (BTreeMap::new(), Vec::new());
        let mut referred = Vec::new();
        for (page, own) in self.pages.iter().enumerate().rev() {
            for &((_, height), ref content) in own.strip.contents.iter().rev() {
                let place = Place { page, number: own.number, height };
                match *content {
                    Content::Anchor(Anchor::Beat(letter)) => _ = beats.insert(letter, place),
                    Content::Anchor(Anchor::Milestone(_)) => milestones.push(place),
                    Content::Reference(Anchor::Beat(letter), ..) => referred.push(beats.get(&letter).copied()),
                    Content::Reference(Anchor::Milestone(skipped), ..) => {
                        referred.push(milestones.iter().rev().nth(skipped).copied())
                    }
                    _ => {}
                }
            }
        }
        referred
    }

    fn paint(
        &mut self,
        pdf: &mut krilla::Document,
        index: usize,
        page: Page<'_>,
        outline: &mut Outline,
        referred: &mut Vec<Option<Place>>,
    ) {
        let foot = self.foot(&page);
        let PageFormat { size, corner, .. } = self.format;
        let destination = |page: usize, height: f32| {
            XyzDestination::new(page, krilla::geom::Point::from_xy(0.0, corner.1 + height - 8.0))
        };
        let mut sheet = pdf.start_page_with(PageSettings::from_wh(size.0, size.1).unwrap_or_default());
        let mut links = Vec::new();
        let mut painter =
            Painter { surface: sheet.surface(), fonts: &mut self.fonts, cjk: self.cjk, links: &mut links };
        for ((x, y), content) in page.strip.contents {
            let at = (corner.0 + x, corner.1 + y);
            match content {
                Content::Text(line, element) => painter.text(at, &line, Some(&element)),
                Content::Picture(picture, scale, element) => painter.picture(at, &picture, scale, Some(&element)),
                Content::Diagram(diagram, scale, element) => {
                    painter.picture(at, &diagrams::picture(&diagram), scale, Some(&element))
                }
                Content::Decoration(picture) => painter.picture(at, &picture, 1.0, None),
                Content::Bookmark(name) => outline.push_child(OutlineNode::new(name, destination(index, y))),
                Content::Anchor(_) => {}
                Content::Reference(anchor, style, element) => {
                    // A document that is cut short may lack the anchor.
                    if let Some(place) = referred.pop().flatten() {
                        let text = match anchor {
                            Anchor::Beat(letter) => documents::page_of_a_beat(letter, place.number),
                            Anchor::Milestone(_) => place.number.to_string(),
                        };
                        painter.reference(at, &text, style, destination(place.page, place.height), &element);
                    }
                }
            }
        }
        foot.iter().for_each(|((x, y), line)| painter.text((corner.0 + x, corner.1 + y), line, None));
        drop(painter);
        for (link, element) in links {
            element.add(sheet.add_tagged_annotation(link));
        }
        sheet.finish();
    }

    /// Returns the foot of a page: as much of the title as fits on the left, and the page's number on the right.
    fn foot(&mut self, page: &Page<'_>) -> Vec<(Point, Vec<GlyphRun>)> {
        const FOOT: TextStyle = TextStyle::of(Face::SANS, 7.5, Colour::PENCIL);
        let (width, height) = self.format.area;
        let Some(below) = self.format.foot else { return Vec::new() };
        // No line holds 200 letters, so the rest of a longer title need not be shaped.
        let title: String = page.title.chars().take(200).collect();
        let title = LineBreaker::new(&[StyledText::plain(&title)], FOOT, &mut self.fonts)
            .next(width - 40.0)
            .unwrap_or_default();
        let number = lines::one_line(&page.number.to_string(), FOOT, &mut self.fonts);
        vec![((0.0, height + below), title), ((width - lines::width(&number), height + below), number)]
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/render/pdf/book.rs"]
mod tests;
