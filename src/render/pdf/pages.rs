//! Deals strips onto pages.

use super::book::{Book, Page};
use super::flow::{self, FlowItem};
use super::strip::{Strip, height};
use super::structure::Element;
use super::typesetter::{GAP, Purpose, TITLE_SIZE, Typesetter};

/// This much may stay empty at the foot of a page without looking like a gap.
const SPARE: f32 = 100.0;

pub(super) struct Pages<'a> {
    book: Book<'a>,
    /// What the foot of a page says.
    title: &'a str,
    /// What the current page has so far.
    page: Strip,
    /// How many pages the earlier sheets took, as each sheet numbers its own from 1.
    pages_before: usize,
    /// Strips that wait for one still to come, with which they should share a page.
    waiting: Vec<Strip>,
}

impl<'a> Pages<'a> {
    /// Lays out the items, and returns the book with their pages.
    pub(super) fn fill(book: Book<'a>, items: &[FlowItem<'a>]) -> Book<'a> {
        let mut pages = Self { book, title: "", page: Strip::default(), pages_before: 0, waiting: Vec::new() };
        pages.set(items);
        pages.end_page();
        pages.book
    }

    fn strips(&mut self, item: &FlowItem<'_>, left: f32, scale: f32, purpose: Purpose) -> Vec<Strip> {
        let parent = if purpose == Purpose::Measuring { Element::root() } else { self.book.structure.clone() };
        let mut typesetter =
            Typesetter { fonts: &mut self.book.fonts, parent, area: self.book.format.area, scale, purpose };
        match item {
            FlowItem::Title(title) => typesetter.title(title, TITLE_SIZE),
            FlowItem::Sheet(title) => typesetter.title_with_name(title),
            FlowItem::Chapter(title) => typesetter.title(title, 14.0),
            FlowItem::Panel(panel, questions) => typesetter.panel(panel, left, *questions),
            #[cfg(feature = "cli")]
            FlowItem::TitleSlide(title) => typesetter.title_slide(title),
            #[cfg(feature = "cli")]
            FlowItem::Slide(panel) => typesetter.slide(panel),
            FlowItem::FinishFirst => typesetter.finish_first(),
            FlowItem::Legend(legend) => vec![typesetter.legend(legend)],
            FlowItem::GridPage(page) => vec![typesetter.grid_page(page, left.max(SPARE))],
            FlowItem::Break => Vec::new(),
        }
    }

    /// Returns the height that is left on the current page, on which the first strip's gap does not count.
    fn left(&self) -> f32 {
        let is_fresh = self.page.contents.is_empty() && self.waiting.is_empty();
        self.book.format.area.1 - self.page.height - height(&self.waiting) + if is_fresh { GAP } else { 0.0 }
    }

    /// Lays out the items and deals them onto pages, about a page's worth at a time.
    fn set(&mut self, mut items: &[FlowItem<'a>]) {
        while !items.is_empty() {
            let (mut count, mut scale) = self.plan(items, self.left());
            if count == 0 {
                // Nothing more fits here, so plan for a fresh page.
                (count, scale) = self.plan(items, self.book.format.area.1 + GAP - height(&self.waiting));
            }
            let (now, later) = items.split_at(count.max(1));
            for (at, item) in now.iter().enumerate() {
                match *item {
                    FlowItem::Break => self.end_page(),
                    // Loose pages find their way back to their sheet by their foot.
                    FlowItem::Sheet(title) | FlowItem::Title(title) => {
                        self.title = title;
                        self.pages_before = if matches!(item, FlowItem::Sheet(_)) { self.book.pages.len() } else { 0 };
                    }
                    FlowItem::Chapter(title) => self.title = title,
                    #[cfg(feature = "cli")]
                    FlowItem::TitleSlide(title) => self.title = title,
                    _ => {}
                }
                let mut strips = self.strips(item, self.left(), scale, Purpose::Printing);
                let opens_a_page = height(&strips) > self.left() || self.page.contents.is_empty();
                if let Some((last, keeps)) = strips.last_mut().zip(flow::keeps_with_next(&items[at..], opens_a_page)) {
                    last.keeps_with_next = keeps;
                }
                self.add(strips);
            }
            items = later;
        }
    }

    /// Returns how many items go in this room, and at which scale. Diagrams shrink a little if that saves a gap.
    fn plan(&mut self, items: &[FlowItem<'_>], room: f32) -> (usize, f32) {
        let mut best = (0, 1.0);
        for scale in [1.0, 0.95, 0.9, 0.85] {
            let (mut left, mut count) = (room, 0);
            for item in items.iter().take_while(|item| !matches!(item, FlowItem::Break)) {
                let height = height(&self.strips(item, left, scale, Purpose::Measuring));
                if height > left {
                    break;
                }
                left -= height;
                count += 1;
            }
            if count > best.0 {
                best = (count, scale);
            }
            // A last item is worth some shrinking even on a full page, as it would have the next one to itself.
            let to_come = items[count..].iter().take_while(|item| !matches!(item, FlowItem::Break)).take(2).count();
            if to_come == 0 || left < SPARE && to_come > 1 {
                break;
            }
        }
        best
    }

    fn add(&mut self, strips: Vec<Strip>) {
        for strip in strips {
            let keeps_with_next = strip.keeps_with_next;
            self.waiting.push(strip);
            if !keeps_with_next {
                self.deal();
            }
        }
    }

    /// Puts the waiting strips on one page, if any page can take them.
    fn deal(&mut self) {
        let limit = self.book.format.area.1 + 0.01;
        let height = height(&self.waiting);
        let is_possible = height - self.waiting.first().map_or(0.0, |first| first.gap) <= limit;
        if self.page.height + height > limit && is_possible {
            self.turn();
        }
        for strip in std::mem::take(&mut self.waiting) {
            if self.page.height + strip.gap + strip.height > limit {
                self.turn();
            }
            let top = if self.page.contents.is_empty() { 0.0 } else { self.page.height + strip.gap };
            self.page.absorb(strip, (0.0, top));
        }
    }

    fn end_page(&mut self) {
        self.deal();
        self.turn();
    }

    /// Adds the current page to the book, unless it is empty.
    fn turn(&mut self) {
        let strip = std::mem::take(&mut self.page);
        if !strip.contents.is_empty() {
            let number = self.book.pages.len() + 1 - self.pages_before;
            self.book.pages.push(Page { strip, title: self.title, number });
        }
    }
}
