//! Lays out each part of a document as strips: a title, words beside their diagram, the legend, or a page of puzzles.

use krilla::tagging::Tag;

use super::column::TextColumn;
use super::fonts::{Face, Fonts};
use super::lines::{self, LineBreaker, TextStyle};
use super::strip::{Content, Strip, height};
use super::structure::Element;
use crate::document::content::{CaptionedGrid, GridPage, Panel};
use crate::document::markup::{self, StyledText};
use crate::explain::words::{captions, sheets, signs};
use crate::explain::{Block, Diagram};
use crate::render::diagrams::legend::Legend;
use crate::render::diagrams::{self, CELL, DiagramSize};
#[cfg(feature = "cli")]
use crate::render::figure;
use crate::render::picture::{Colour, Outline, Point};

/// The space between two panels.
pub(super) const GAP: f32 = 15.0;
pub(super) const TITLE_SIZE: f32 = 19.0;
/// The space between words and the diagram beside them.
const GUTTER: f32 = 14.0;
/// What the labels of the columns add to a diagram's height, and those of the rows to its width, in cells.
const LABELS_ABOVE: f32 = 0.5;
const LABELS_BESIDE: f32 = 0.9;
const NOTE: TextStyle = TextStyle::of(Face::SANS, 8.5, Colour::PENCIL);
const CAPTION: TextStyle = TextStyle::of(Face::SANS, 7.2, Colour::PENCIL);

/// Each panel is laid out a few times to be measured, and then once more to be printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Diagrams are not described, and the tags are thrown away.
    Measuring,
    Printing,
}

pub(super) struct Typesetter<'a, 'f> {
    pub(super) fonts: &'a mut Fonts<'f>,
    /// The tag whose children the strips become, in reading order.
    pub(super) parent: Element,
    /// The size of a page within its margins.
    pub(super) area: Point,
    /// What diagrams are scaled by.
    pub(super) scale: f32,
    pub(super) purpose: Purpose,
}

impl<'f> Typesetter<'_, 'f> {
    fn column(&mut self, notch: Point) -> TextColumn<'_, 'f> {
        // Only a slide is wider than it is high.
        let is_a_slide = self.area.0 > self.area.1;
        TextColumn { is_a_slide, ..TextColumn::new(self.fonts, self.parent.clone(), self.area, notch) }
    }

    /// Sets a title over a rule.
    pub(super) fn title(&mut self, title: &str, size: f32) -> Vec<Strip> {
        let mut column = self.column((0.0, 0.0));
        let spans = [StyledText::plain(title)];
        column.is_right_to_left = markup::runs_right_to_left(&spans);
        column.heading(&spans, size, 1);
        let mut rule = Strip { height: 1.0, keeps_with_next: true, ..Strip::default() };
        rule.stroke(Outline::line((0.0, 0.0), (column.width, 0.0)), Colour::INK.pen(1.2));
        column.push(rule);
        spaced(column.strips)
    }

    /// Sets a title, with blanks under its rule for the reader's name and the date.
    pub(super) fn title_with_name(&mut self, title: &str) -> Vec<Strip> {
        let mut strips = self.title(title, TITLE_SIZE);
        let rule = strips.last_mut().expect("a title ends with its rule");
        let width = self.area.0;
        for (label, left, right) in [(sheets::NAME, 0.0, 0.62 * width), (sheets::DATE, 0.66 * width, width)] {
            let label = lines::one_line(label.text(), NOTE, self.fonts);
            let blank = Outline::line((left + lines::width(&label) + 5.0, 25.0), (right, 25.0));
            rule.write((left, 15.0), label, NOTE, &self.parent.child(Tag::P));
            rule.stroke(blank, Colour::RULE.pen(0.5));
        }
        strips
    }

    pub(super) fn finish_first(&mut self) -> Vec<Strip> {
        let mut strip = Strip::default();
        strip.write_text((0.0, 4.0), sheets::FINISH_FIRST.text(), NOTE, self.fonts, &self.parent.child(Tag::P));
        // It takes no room, and so hangs into the margin of a full page rather than start another.
        vec![Strip { height: 0.0, ..strip }]
    }

    /// Lays out a panel. `height_left` is the room on the current page, which this many `questions` share.
    pub(super) fn panel(&mut self, panel: &Panel, height_left: f32, questions: usize) -> Vec<Strip> {
        let Some(diagram) = &panel.diagram else { return spaced(self.words(&panel.blocks, (0.0, 0.0))) };
        let diagram_size = DiagramSize::of(diagram);
        let cell = self.scale * self.cell(diagram, diagram_size, panel.has_room().then_some(questions));
        if panel.has_room() && (questions == 1 || diagram_size == DiagramSize::FullWidth) {
            let large = self.largest_cell(panel, diagram, height_left);
            if diagram_size == DiagramSize::FullWidth || large > cell {
                return self.across(panel, diagram, large);
            }
        }
        if diagram_size == DiagramSize::FullWidth || panel.is_featured && diagram.grid.shape.size == 9 {
            return self.stacked(panel, diagram, height_left);
        }
        let (lead, blocks) = panel.blocks.split_at(panel.lead());
        let across = self.words(lead, (0.0, 0.0));
        let mut beside = spaced(self.beside(blocks, diagram, cell));
        if panel.has_room() {
            keep_together(&mut beside);
        }
        [spaced(across), beside].into_iter().flatten().collect()
    }

    /// Returns the side of a cell with which a question's grid, across the page, leaves room for its words and its
    /// answer.
    fn largest_cell(&mut self, panel: &Panel, diagram: &Diagram, height_left: f32) -> f32 {
        /// This is 17 mm, which is room enough for a child's pencil marks.
        const LARGEST: f32 = 48.0;
        /// This leaves room for a legend, and for the advice not to turn over.
        const FOOT: f32 = 84.0;
        let size = diagram.grid.shape.size as f32;
        let widest = (self.area.0 / (size + LABELS_BESIDE)).min(LARGEST);
        let mut draft = TextColumn::new(self.fonts, Element::root(), self.area, (0.0, 0.0));
        panel.blocks.iter().for_each(|block| draft.set(block));
        let fitting = (height_left - draft.height - 2.0 * GAP - FOOT) / (size + LABELS_ABOVE);
        // Rather than shrink further, it takes the next page.
        fitting.clamp(0.6 * widest, widest)
    }

    /// Sets a question, its grid across the page, and the lines to answer on.
    fn across(&mut self, panel: &Panel, diagram: &Diagram, cell: f32) -> Vec<Strip> {
        let (before, after) = panel.around_diagram();
        let (lead, question) = before.split_at(panel.prose().count());
        let lead = spaced(self.words(lead, (0.0, 0.0)));
        let mut strips = spaced(self.words(question, (0.0, 0.0)));
        let group = self.parent.child(Tag::Div);
        strips.push(Strip { gap: 8.0, ..self.figure(diagram, cell, 0.5, &group).0 });
        strips.extend(self.words(after, (0.0, 0.0)));
        keep_together(&mut strips);
        [lead, strips].into_iter().flatten().collect()
    }

    /// Returns the side of a cell. Three 9x9 grids with marks fill a page. A grid that is written on shares its page
    /// with this many `questions`.
    fn cell(&self, diagram: &Diagram, diagram_size: DiagramSize, questions: Option<usize>) -> f32 {
        let (size, third) = (diagram.grid.shape.size as f32, (self.area.1 - 2.0 * GAP) / 3.0 - 1.0);
        let fitting = |height: f32| height / (size + LABELS_ABOVE);
        // Each takes its share of the page, but a small grid stops at a cell of so many points.
        match diagram_size {
            // Two of them fit under a title, a name and a few lines of prose.
            DiagramSize::Small | DiagramSize::Usual if matches!(questions, Some(..=2)) => {
                fitting(1.17 * third).min(40.0)
            }
            DiagramSize::Small | DiagramSize::Usual if questions.is_some() => fitting(third).min(34.0),
            // Four of them fill a page.
            DiagramSize::Small => fitting(0.74 * third).min(22.0),
            DiagramSize::Usual if diagram.is_labelled() && diagram.only.is_some() => fitting(1.06 * third).min(30.0),
            DiagramSize::Usual => fitting(third).min(27.0),
            // It leaves the words beside it two fifths of the width.
            DiagramSize::Large | DiagramSize::FullWidth => fitting(0.58 * self.area.0).min(32.0),
        }
    }

    fn words(&mut self, blocks: &[Block], notch: Point) -> Vec<Strip> {
        let mut column = self.column(notch);
        blocks.iter().for_each(|block| column.set(block));
        column.strips
    }

    /// Sets a diagram and its caption, and returns their width too. `share` of the spare width lies to their left.
    fn figure(&mut self, diagram: &Diagram, cell: f32, share: f32, group: &Element) -> (Strip, f32) {
        /// A caption is small, and so is set tighter than running text.
        const CAPTION_PITCH: f32 = 9.0;
        let scale = cell / CELL;
        let size = diagrams::size(diagram);
        let (width, height) = (size.0 * scale, size.1 * scale);
        let left = share * (self.area.0 - width);
        let description = (self.purpose == Purpose::Printing).then(|| captions::description(diagram));
        let figure = Content::Diagram(Box::new(diagram.clone()), scale, group.child(Tag::Figure(description)));
        let mut strip = Strip { height, contents: vec![((left, 0.0), figure)], ..Strip::default() };
        if let Some(caption) = diagrams::caption(diagram) {
            let element = group.child(Tag::Caption);
            let mut lines = LineBreaker::new(&[StyledText::plain(&caption)], CAPTION, self.fonts);
            let mut top = height + 1.0;
            while let Some(line) = lines.next(width - 2.0) {
                strip.write((left + width - lines::width(&line) - 1.0, top), line, CAPTION, &element);
                top += CAPTION_PITCH;
            }
            strip.height = top;
        }
        (strip, width)
    }

    /// Sets diagrams and their captions in rows, as one strip that ends where they do.
    #[cfg(feature = "cli")]
    pub(super) fn side_by_side(&mut self, all: &[&Diagram]) -> Strip {
        /// This is 10 mm, a size that a page of a book can take as it is.
        const SIDE: f32 = 28.35;
        let mut whole = Strip::default();
        for row in all.chunks(figure::columns(all.len())) {
            let top = if whole.contents.is_empty() { 0.0 } else { whole.height + figure::GAP };
            let mut left = 0.0;
            for diagram in row {
                let (strip, width) = self.figure(diagram, SIDE, 0.0, &self.parent.child(Tag::Div));
                whole.absorb(strip, (left, top));
                whole.right = whole.right.max(left + width);
                left += width + figure::GAP;
            }
        }
        whole
    }

    /// Sets a title a third of the way down a slide.
    #[cfg(feature = "cli")]
    pub(super) fn title_slide(&mut self, title: &str) -> Vec<Strip> {
        let mut space = Strip { height: self.area.1 / 3.0, ..Strip::default() };
        space.decorate(|_| {});
        [space].into_iter().chain(self.title(title, TITLE_SIZE)).collect()
    }

    /// Sets a slide. Its diagram is about as high as it can be, and has room for any margins, so that
    /// it keeps its place from slide to slide.
    #[cfg(feature = "cli")]
    pub(super) fn slide(&mut self, panel: &Panel) -> Vec<Strip> {
        /// This has room for one line. A longer caption makes its diagram a little smaller.
        const FOR_THE_CAPTION: f32 = 10.0;
        let Some(diagram) = &panel.diagram else { return self.words(&panel.blocks, (0.0, 0.0)) };
        let size = diagram.grid.shape.size as f32;
        let mut cell = (self.area.1 - FOR_THE_CAPTION) / (size + LABELS_BESIDE);
        let overflow = self.figure(diagram, cell, 1.0, &Element::root()).0.height - self.area.1;
        cell -= 1.5 * overflow.max(0.0) / size;
        self.beside(&panel.blocks, diagram, cell)
    }

    /// Sets words to the left of their diagram. Those level with it are one strip with it, and the rest go on below.
    fn beside(&mut self, blocks: &[Block], diagram: &Diagram, cell: f32) -> Vec<Strip> {
        let group = Element::new(Tag::Div);
        let (mut panel, width) = self.figure(diagram, cell, 1.0, &group);
        let bottom = panel.height + if captions::caption(diagram).is_some() { 8.0 } else { 3.0 };
        let mut words = self.words(blocks, (width + GUTTER, bottom)).into_iter().peekable();
        let mut top = 0.0;
        // The words are read first, although they need the figure's size.
        self.parent.adopt(&group);
        while let Some(strip) = words.next_if(|strip| top + strip.gap < bottom) {
            let (gap, height) = (strip.gap, strip.height);
            panel.keeps_with_next = strip.keeps_with_next && words.peek().is_some();
            panel.absorb(strip, (0.0, top + gap));
            top += gap + height;
        }
        if let Some(next) = words.peek_mut() {
            next.gap -= panel.height - top;
        }
        [panel].into_iter().chain(words).collect()
    }

    /// Sets a diagram across the page, below as many of its words as can share a page with it.
    fn stacked(&mut self, panel: &Panel, diagram: &Diagram, height_left: f32) -> Vec<Strip> {
        let (before, after) = panel.around_diagram();
        let (lead, before) = before.split_at(panel.lead().min(before.len()));
        let [lead, mut words] = [lead, before].map(|blocks| spaced(self.words(blocks, (0.0, 0.0))));
        let group = self.parent.child(Tag::Div);
        let after = spaced(self.words(after, (0.0, 0.0)));

        let size = diagram.grid.shape.size as f32;
        let widest = (self.area.0 / (size + LABELS_BESIDE)).min(if diagram.has_marks() { 38.0 } else { 17.0 });
        // It shrinks rather than leave most of a page empty. A large grid has little to spare.
        let least = if panel.is_featured { 0.7 * widest } else { 0.85 * widest };
        let beyond_the_grid = self.figure(diagram, widest, 0.5, &Element::root()).0.height - widest * size;
        let spare = (height_left - height(&lead) - height(&words) - GAP - beyond_the_grid) / size;
        let cell = if spare > least { widest.min(spare) } else { widest };
        let (mut figure, _) = self.figure(diagram, cell, 0.5, &group);
        let mut room = self.area.1 - figure.height - GAP;
        let fitting = words.iter().take_while(|strip| {
            room -= strip.gap + strip.height;
            room >= 0.0
        });
        let count = fitting.count();
        let rest = spaced(words.split_off(if count == words.len() { count } else { whole_paragraphs(&words, count) }));
        words.iter_mut().for_each(|strip| strip.keeps_with_next = true);
        figure.gap = if words.is_empty() { GAP } else { 6.0 };
        [lead, words, vec![figure], rest, after].into_iter().flatten().collect()
    }

    /// Sets a legend inside a border, in columns.
    pub(super) fn legend(&mut self, legend: &Legend) -> Strip {
        const SIDE: f32 = 14.0;
        /// This keeps two meanings of two lines apart.
        const ROW: f32 = SIDE + 2.5;
        const HEADING: TextStyle = TextStyle::of(Face::SANS_BOLD, 7.6, Colour::INK);
        /// A column needs this much room for the longest English meaning. A longer one takes a second line.
        const COLUMN: f32 = 160.0;
        let width = self.area.0;
        let columns = (width / COLUMN) as usize;
        let pitch = (width - 8.0) / columns as f32;
        let rows = legend.signs.len().div_ceil(columns);
        let mut strip = Strip { gap: 10.0, ..Strip::default() };
        strip.write_text((8.0, 5.0), signs::LEGEND.text(), HEADING, self.fonts, &self.parent.child(Tag::P));
        for (at, sign) in legend.signs.iter().enumerate() {
            let left = 8.0 + (at / rows) as f32 * pitch;
            let top = 18.0 + (at % rows) as f32 * ROW;
            let row = self.parent.child(Tag::P);
            let figure = row.child(Tag::Figure(Some(signs::SAMPLE.into())));
            let sample = sign.sample();
            let scale = SIDE / sample.size.0;
            strip.contents.push(((left, top), Content::Picture(sample, scale, figure)));
            let mut meaning = LineBreaker::new(&[StyledText::plain(sign.meaning())], CAPTION, self.fonts);
            let lines = Vec::from_iter(std::iter::from_fn(|| meaning.next(pitch - SIDE - 12.0)));
            // Two lines are set tight, so that they are no higher than the sample.
            let first_top = top + 2.4 - (lines.len() - 1) as f32 * CAPTION.size / 2.0;
            for (number, line) in lines.into_iter().enumerate() {
                strip.write((left + SIDE + 5.0, first_top + number as f32 * CAPTION.size), line, CAPTION, &row);
            }
        }
        let height = 23.0 + rows as f32 * ROW;
        strip.stroke(Outline::Box((0.0, 0.0), (width, height), 4.0), Colour::RULE.pen(0.5));
        Strip { height, ..strip }
    }

    /// Fills a page of a booklet. Every page leaves room for a title, so that all grids are alike. A long title leaves
    /// less.
    pub(super) fn grid_page(&mut self, page: &GridPage, height_left: f32) -> Strip {
        let GridPage { columns, rows, .. } = *page;
        let (width, height) = (self.area.0 / columns as f32, (self.area.1 - 52.0).min(height_left - GAP) / rows as f32);
        let side = (width - 18.0).min(height - 25.0);
        let style = TextStyle::of(Face::SANS_BOLD, 9.0, Colour::INK);
        let mut strip = Strip { gap: GAP, ..Strip::default() };
        for (at, CaptionedGrid { caption, diagram }) in page.all.iter().enumerate() {
            let (left, top) = ((at % columns) as f32 * width + (width - side) / 2.0, (at / columns) as f32 * height);
            let picture = diagrams::unlabelled(diagram);
            let scale = side / picture.size.0;
            strip.contents.push(((left, top), Content::Bookmark(caption.clone())));
            strip.write_text((left + 1.0, top), caption, style, self.fonts, &self.parent.heading(2));
            let figure = self.parent.child(Tag::Figure(Some(captions::description(diagram))));
            strip.contents.push(((left, top + 14.0), Content::Picture(picture, scale, figure)));
            strip.height = top + 14.0 + side;
        }
        strip
    }
}

/// Counts the strips, among the first `most`, up to the end of the last whole paragraph.
fn whole_paragraphs(words: &[Strip], most: usize) -> usize {
    (1..=most).rev().find(|&count| words[count].gap > 2.0 && !words[count - 1].keeps_with_next).unwrap_or(most)
}

fn keep_together(strips: &mut [Strip]) {
    strips.iter_mut().rev().skip(1).for_each(|strip| strip.keeps_with_next = true);
}

/// Sets some strips off from the panel before them.
fn spaced(mut strips: Vec<Strip>) -> Vec<Strip> {
    if let Some(first) = strips.first_mut() {
        first.gap = GAP;
    }
    strips
}
