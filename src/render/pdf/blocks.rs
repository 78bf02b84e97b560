//! Sets each kind of block in a column.

use krilla::tagging::{ListNumbering, Tag};

use super::column::{FAINT, TextColumn};
use super::fonts::Face;
use super::lines::{self, TextStyle};
use super::strip::{Anchor, Content, Strip};
use super::structure::Element;
use super::table::TableCell;
use crate::document::markup::{Body, Paragraph, StyledText};
use crate::explain::words::{documents, race, sheets, steps};
use crate::explain::{Beat, Block, Branch, Chart, Letter, Single, Table};
use crate::render::chart;
use crate::render::diagrams::{letter_colour, on_a_badge};
use crate::render::paragraphs::{self, ParagraphKind};
use crate::render::picture::{Colour, Outline};

const TEXT: TextStyle = TextStyle::serif(10.0);
const BEAT: TextStyle = TextStyle::serif(9.3);
const PAST_BEAT: TextStyle = TextStyle { colour: Colour(0x82888f), ..BEAT };
const SMALL: TextStyle = TextStyle::serif(8.8);
const REFERENCE: TextStyle = TextStyle { colour: Colour::BLUE, ..BEAT };
const CODE: TextStyle = TextStyle::of(Face::MONO, 8.4, Colour::INK);
/// The margin in which the letter of a line stands.
const FOR_A_LETTER: f32 = 15.0;
/// The space between the lines that a reader writes on.
const RULING: f32 = 24.0;

impl TextColumn<'_, '_> {
    pub(super) fn set(&mut self, block: &Block) {
        match block {
            Block::Heading { number, command } => return self.step_heading(*number, command.as_deref()),
            Block::Tree(branches) => self.tree(&paragraphs::shallow(branches, paragraphs::DEEPEST_BRANCH)),
            Block::Chart(own) => self.chart(own),
            Block::Beats(beats) => {
                let list = self.parent.child(Tag::L(ListNumbering::None));
                for (at, beat) in beats.iter().enumerate() {
                    let is_past = self.is_a_slide && at + 1 < beats.len();
                    self.beat(beat, if is_past { PAST_BEAT } else { BEAT }, &list);
                }
            }
            Block::Singles(singles) => self.singles(singles),
            Block::Outline(table) => self.outline(table),
            Block::Room => self.lines_to_write_on(),
            _ => match paragraphs::of(block) {
                Some((kind, all)) => self.block_of_paragraphs(block, kind, &all),
                // The block is not printed, and takes no space either.
                None => return,
            },
        }
        self.space(5.0);
    }

    fn chart(&mut self, own: &Chart) {
        /// So few bars need less than the width of a page.
        const FEW_BARS: usize = 4;
        let picture = chart::picture(own);
        let width = if own.bars.len() <= FEW_BARS && !self.is_a_slide { 0.7 * self.room() } else { self.room() };
        // A slide keeps some room for its heading.
        let scale = (width / picture.size.0).min(0.88 * self.page_height / picture.size.1);
        let height = picture.size.1 * scale;
        let figure = self.parent.child(Tag::Figure(Some(race::description(own))));
        let contents = vec![((0.0, 0.0), Content::Picture(picture, scale, figure))];
        self.push(Strip { height, contents, ..Strip::default() });
        self.space(5.0);
        own.backing().iter().for_each(|block| self.set(block));
    }

    /// Rules lines down to the foot of the diagram beside them, and at least three.
    fn lines_to_write_on(&mut self) {
        let count = ((self.notch.1 - self.height - self.gap) / RULING).max(3.0) as usize;
        let room = self.room();
        let mut strip = Strip { height: RULING * count as f32, ..Strip::default() };
        let rules = (1..=count).map(|line| RULING * line as f32 - 2.0).map(|y| vec![(0.0, y), (room, y)]);
        strip.stroke(Outline::Lines(rules.collect()), Colour::RULE.pen(0.5));
        self.push(strip);
    }

    fn step_heading(&mut self, number: Option<usize>, command: Option<&str>) {
        let first = self.strips.len();
        let name = number.map(steps::heading).unwrap_or_default();
        let label = lines::one_line(&name, TextStyle::of(Face::SANS_BOLD, 9.5, Colour::BLUE), self.fonts);
        let clearance = if number.is_some() { 7.0 } else { 0.0 };
        let command = StyledText { is_code: true, ..StyledText::plain(command.unwrap_or("\u{a0}")) };
        self.space(8.0);
        let style = TextStyle { colour: Colour::PENCIL, ..TextStyle::serif(9.5) };
        let indent = lines::width(&label) + clearance;
        self.hang(&[command], style, indent, (label, clearance), &self.parent.heading(2));
        if number.is_some() {
            self.bookmark(first, name)
        } else {
            self.keep_with_next(first)
        }
        self.space(2.5);
    }

    fn block_of_paragraphs(&mut self, block: &Block, kind: ParagraphKind, all: &[Paragraph]) {
        let first = self.strips.len();
        match kind {
            ParagraphKind::Text => self.paragraphs(all, TEXT, 0.0),
            ParagraphKind::Evidence => self.paragraphs(all, SMALL, 0.0),
            ParagraphKind::Question | ParagraphKind::Answer => {
                self.space(7.0);
                self.paragraphs(all, TEXT, 9.0);
                self.is_right_to_left = all.first().is_some_and(|first| first.is_right_to_left);
                self.bar(first, 1.0, if kind == ParagraphKind::Question { Colour::BLUE } else { Colour::GREEN });
                self.space(7.0);
            }
        }
        self.is_right_to_left = false;
        match block {
            Block::Question { number: Some(number), .. } => self.bookmark(first, sheets::question(*number)),
            Block::Point { .. } | Block::Caption(_) => self.keep_with_next(first),
            Block::Milestone(_) => {
                self.keep_with_next(first);
                self.anchor(first, Anchor::Milestone(0));
            }
            _ => {}
        }
    }

    fn anchor(&mut self, strip: usize, anchor: Anchor) {
        if let Some(strip) = self.strips.get_mut(strip) {
            strip.contents.push(((0.0, 0.0), Content::Anchor(anchor)));
        }
    }

    /// Sets a beat. If it says where to skip to, a line with the page of that follows.
    fn beat(&mut self, beat: &Beat, style: TextStyle, list: &Element) {
        /// Deeper beats are not set in further, as the column beside a diagram is narrow.
        const DEEPEST: usize = 3;
        let first = self.strips.len();
        let label = beat.letter.map(|letter| (letter, letter_colour(beat.case)));
        let indent = FOR_A_LETTER + 8.0 * beat.indent().min(DEEPEST) as f32;
        self.lettered(label, indent, &[StyledText::plain(&beat.text)], style, list);
        if let Some(letter) = beat.letter {
            self.anchor(first, Anchor::Beat(letter));
        }
        if let Some(target) = beat.skips_to {
            self.keep_with_next(first);
            let reference = Content::Reference(Anchor::Beat(target), REFERENCE, list.child(Tag::LI).child(Tag::LBody));
            self.push(Strip {
                height: BEAT.leading(),
                contents: vec![((indent, BEAT.size), reference)],
                ..Strip::default()
            });
        }
        self.space(2.5);
    }

    /// Sets a run of singles, in as many columns as most of their lines fit.
    fn singles(&mut self, singles: &[Single]) {
        const MOST_COLUMNS: usize = 3;
        const GUTTER: f32 = 4.0;
        let list = self.parent.child(Tag::L(ListNumbering::None));
        let margin = if singles.iter().any(|single| single.letter.is_some()) { FOR_A_LETTER } else { 0.0 };
        let set = |column: &mut TextColumn<'_, '_>, single: &Single| {
            let label = single.letter.map(|letter| (letter, Colour::INK));
            column.lettered(label, margin, &paragraphs::single(single), SMALL, &list);
        };
        let mut widths: Vec<f32> =
            singles.iter().map(|single| self.shape(&paragraphs::single(single), SMALL).extremes().1).collect();
        widths.sort_by(f32::total_cmp);
        let usual = widths[2 * widths.len() / 3];
        let count = ((self.room() / (margin + usual + GUTTER)) as usize).min(MOST_COLUMNS);
        if count < 2 {
            for single in singles {
                set(self, single);
                // Lines that do not wrap need nothing to set them apart.
                self.space(if count == 0 { 2.5 } else { 0.0 });
            }
            return;
        }
        let width = self.room() / count as f32;
        let mut all = Strip::default();
        for (at, own) in singles.chunks(singles.len().div_ceil(count)).enumerate() {
            let mut column =
                TextColumn::new(self.fonts, self.parent.clone(), (width - GUTTER, self.page_height), (0.0, 0.0));
            own.iter().for_each(|single| set(&mut column, single));
            let mut top = 0.0;
            for strip in column.strips {
                let height = strip.height;
                all.absorb(strip, (width * at as f32, top));
                top += height;
            }
        }
        self.push(all);
    }

    /// Sets an outline, with the page of each key step in a last column.
    fn outline(&mut self, table: &Table) {
        let header = table
            .header
            .iter()
            .map(String::as_str)
            .chain([documents::PAGE.text()])
            .map(|label| vec![StyledText::plain(label)]);
        let row = |row: &Vec<String>| row.iter().map(|cell| vec![StyledText::plain(cell)]).collect();
        let rows: Vec<Vec<Vec<StyledText>>> =
            [header.collect()].into_iter().chain(table.rows.iter().map(row)).collect();
        for (at, TableCell { strip, left, element }) in self.table(&rows, SMALL, 0.0).into_iter().skip(1).enumerate() {
            let style = TextStyle { size: 0.94 * SMALL.size, ..REFERENCE };
            self.strips[strip]
                .contents
                .push(((left, style.size), Content::Reference(Anchor::Milestone(at), style, element)));
        }
    }

    /// Sets a paragraph with its letter in the margin, as the diagram has it.
    fn lettered(
        &mut self,
        letter: Option<(Letter, Colour)>,
        indent: f32,
        spans: &[StyledText],
        style: TextStyle,
        list: &Element,
    ) {
        const LETTER: TextStyle = TextStyle::of(Face::SANS_BOLD, 7.0, Colour::PAPER);
        let item = list.child(Tag::LI);
        let label = letter.map(|(letter, colour)| {
            (lines::one_line(&on_a_badge(letter), LETTER, self.fonts), colour, item.child(Tag::Lbl))
        });
        let first = self.text(spans, style, indent, &item.child(Tag::LBody)).first_mut();
        if let Some((first, (label, colour, tag))) = first.zip(label) {
            let width = (lines::width(&label) + 2.0).max(9.0);
            first
                .contents
                .insert(0, (((width - lines::width(&label)) / 2.0, style.size - 0.6), Content::Text(label, tag)));
            first.decorate(|picture| picture.fill(Outline::Box((0.0, style.size - 7.4), (width, 9.0), 1.6), colour));
        }
    }

    fn paragraphs(&mut self, all: &[Paragraph], style: TextStyle, margin: f32) {
        for (at, paragraph) in all.iter().enumerate() {
            if at > 0 {
                self.space(if paragraph.depth > 0 && all[at - 1].depth > 0 { 2.0 } else { 5.0 });
            }
            let first = self.strips.len();
            let quote = if paragraph.is_quote { 10.0 } else { 0.0 };
            let indent = margin + quote + 16.0 * paragraph.depth.min(5) as f32;
            let bullet = paragraph.bullet.as_deref().map_or("", |bullet| if bullet == "-" { "•" } else { bullet });
            self.is_right_to_left = paragraph.is_right_to_left;
            let label = self.shape(&[StyledText::plain(bullet)], style).next(f32::MAX).unwrap_or_default();
            match &paragraph.body {
                Body::Text(spans) => self.hang(spans, style, indent, (label, 4.0), &self.parent.child(Tag::P)),
                _ if paragraph.bullet.is_some() => {
                    // An item that opens with code or a table has its bullet on a line of its own.
                    self.hang(&[StyledText::plain("\u{a0}")], style, indent, (label, 4.0), &self.parent.child(Tag::P));
                    self.keep_with_next(first);
                    self.paragraphs(&[Paragraph { bullet: None, ..paragraph.clone() }], style, margin);
                }
                Body::Heading(spans) => self.heading(spans, 12.0, 2),
                Body::Code { text: code, .. } => self.code(code, indent),
                Body::Table(rows) => _ = self.table(rows, style, indent),
                Body::Rule => {
                    let line = Outline::line((indent, 4.0), (self.room(), 4.0));
                    let mut strip = Strip { height: 8.0, ..Strip::default() };
                    strip.stroke(line, Colour::RULE.pen(0.5));
                    self.push(strip);
                }
            }
            if paragraph.is_quote {
                self.bar(first, margin + 1.0, FAINT);
            }
        }
    }

    fn code(&mut self, code: &str, indent: f32) {
        let first = self.strips.len();
        let element = self.parent.child(Tag::P).child(Tag::Code);
        for line in code.lines() {
            // An empty line takes its height too.
            self.text(&[StyledText::plain(&format!("{line} "))], CODE, indent + 8.0, &element);
        }
        self.bar(first, indent + 1.0, FAINT);
    }

    /// Sets a tree with a dot for each branch, and lines that join it to its parent.
    fn tree(&mut self, branches: &[Branch]) {
        let deepest = branches.iter().map(|branch| branch.depth).max().unwrap_or(0);
        let pitch = (0.4 * self.room() / deepest.max(1) as f32).min(12.0);
        let x = |depth: usize| 2.5 + pitch * depth as f32;
        let middle = 0.68 * SMALL.size;
        for (branch, to_come) in branches.iter().zip(depths_to_come(branches)) {
            let dot = (x(branch.depth), middle);
            let element = self.parent.child(Tag::P);
            let strips = self.text(&[StyledText::plain(&branch.text)], SMALL, dot.0 + 5.5, &element);
            for (at, strip) in strips.iter_mut().enumerate() {
                let top = |depth: usize| if at == 0 && depth > branch.depth { middle } else { 0.0 };
                let down = |&depth: &usize| vec![(x(depth - 1), top(depth)), (x(depth - 1), strip.height)];
                let mut lines: Vec<_> = to_come.iter().filter(|&&depth| depth > 0).map(down).collect();
                if at == 0 && branch.depth > 0 {
                    lines.push(vec![(dot.0 - pitch, 0.0), (dot.0 - pitch, middle), dot]);
                }
                strip.decorate(|picture| {
                    picture.stroke(Outline::Lines(lines), Colour::PENCIL.pen(0.6));
                    if at == 0 {
                        picture.fill(Outline::square(dot, 1.9, 1.9), Colour::BLUE);
                    }
                });
            }
        }
    }
}

/// Returns for each branch the depths at which a later branch still needs a line to pass it.
fn depths_to_come(branches: &[Branch]) -> Vec<Vec<usize>> {
    let mut open = Vec::new();
    let mut all = Vec::new();
    for branch in branches.iter().rev() {
        all.push(open.clone());
        open.retain(|&depth| depth < branch.depth);
        open.push(branch.depth);
    }
    all.reverse();
    all
}
