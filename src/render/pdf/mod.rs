//! Writes a document as a tagged PDF, in four stages.
//!
//! 1. `flow` lists what is to be printed: titles, panels, legends and page breaks.
//! 2. `typesetter` lays out each of those as strips. A `Strip` is a line of text, or a diagram with the words
//!    beside it, and no page ends inside one. Running text goes through a `TextColumn`, which `blocks` and `table`
//!    fill. `lines` breaks its lines, and `fonts` shapes its words.
//! 3. `pages` deals the strips onto pages. It measures each panel first, and shrinks diagrams a little if that saves
//!    a gap.
//! 4. `book` fills in the pages' references to each other, and `paint` draws each page with krilla.
//!
//! Slides go the same way on a smaller `page_format`. A figure is one strip, on a page that is cropped to it.
//!
//! Meanwhile `structure` builds the tree of tags that a screen reader follows. All lengths are in points, and the y
//! axis points down.

mod blocks;
mod book;
mod column;
mod flow;
mod fonts;
mod language;
mod lines;
mod page_format;
mod pages;
mod paint;
mod strip;
mod structure;
mod table;
mod typesetter;

pub(crate) use fonts::draws;
pub(crate) use language::CjkLanguage;

use self::book::Book;
use self::page_format::PageFormat;
use self::pages::Pages;
use super::options::{PrintError, PrintOptions, Printed};
use crate::document::content::Document;

pub(super) fn document(document: &Document, options: PrintOptions<'_>) -> Result<Printed, PrintError> {
    let book = Book::new(PageFormat::of(options.paper), CjkLanguage::of(document), options);
    Pages::fill(book, &flow::items(document)).print(&document.title)
}

#[cfg(feature = "cli")]
pub(super) fn slides(document: &Document, options: PrintOptions<'_>) -> Result<Printed, PrintError> {
    let book = Book::new(PageFormat::slide(), CjkLanguage::of(document), options);
    let slides = crate::document::slides::of(document);
    Pages::fill(book, &flow::slides(document, &slides)).print(&document.title)
}

#[cfg(feature = "cli")]
pub(super) fn figure(document: &Document, options: PrintOptions<'_>) -> Result<Printed, PrintError> {
    use self::typesetter::{Purpose, Typesetter};
    let mut book = Book::new(PageFormat::of(options.paper), CjkLanguage::of(document), options);
    let (parent, area) = (book.structure.clone(), book.format.area);
    let mut typesetter = Typesetter { fonts: &mut book.fonts, parent, area, scale: 1.0, purpose: Purpose::Printing };
    let strip = typesetter.side_by_side(&Vec::from_iter(document.diagrams()));
    book.format = PageFormat::cropped_to((strip.right, strip.height));
    book.pages.push(book::Page { strip, title: &document.title, number: 1 });
    book.print(&document.title)
}
