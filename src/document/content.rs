//! The types that a document is made of.

use super::markup::{Body, paragraphs};
use crate::explain::{Block, Diagram};

/// Something to print or share, before it has a format.
#[derive(Clone, Debug, Default)]
pub(crate) struct Document {
    pub(crate) title: String,
    pub(crate) sections: Vec<Section>,
    /// These names are written on its sheets, in order. Only HTML has them, as only the page asks for them.
    pub(crate) pupils: Vec<String>,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly all sections are panels")]
pub(crate) enum Section {
    /// The heading of one of several walkthroughs. It starts a new page.
    Chapter(String),
    /// A title that opens a page, with a line for a name. What follows goes to one pupil.
    Sheet(String),
    /// A heading that opens a page. All that follows is the key to what came before.
    Key(String),
    Panel(Panel),
    /// One page of a booklet.
    GridPage(GridPage),
    /// A page break that the author asked for.
    Break,
    /// A page break before a page that gives away the answers to the one before.
    Turn,
}

/// A diagram and the words that stay with it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Panel {
    pub(crate) blocks: Vec<Block>,
    pub(crate) diagram: Option<Diagram>,
    /// The grid that a reader who steps through the document sees beside a panel that has no diagram.
    pub(crate) unseen: Option<Diagram>,
    /// The number of the question that the panel answers. If the question itself is among the blocks, then only the
    /// blocks after it are the answer.
    pub(crate) answers: Option<usize>,
    /// The grid that a question among its blocks is about.
    pub(crate) subject: Option<Diagram>,
    /// Whether it has the one step that a puzzle is about, whose diagram may take most of a page.
    pub(crate) is_featured: bool,
}

/// The grids on one page of a booklet, and the columns and rows that the page has room for.
#[derive(Clone, Debug)]
pub(crate) struct GridPage {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) all: Vec<CaptionedGrid>,
}

/// A puzzle or a solution in a booklet.
#[derive(Clone, Debug)]
pub(crate) struct CaptionedGrid {
    pub(crate) caption: String,
    pub(crate) diagram: Diagram,
}

impl Section {
    pub(crate) fn has_room(&self) -> bool {
        matches!(self, Self::Panel(panel) if panel.has_room())
    }

    #[cfg(feature = "cli")]
    pub(crate) fn panel(&self) -> Option<&Panel> {
        if let Self::Panel(panel) = self { Some(panel) } else { None }
    }

    pub(crate) fn diagram(&self) -> Option<&Diagram> {
        if let Self::Panel(panel) = self { panel.diagram.as_ref() } else { None }
    }

    pub(crate) fn answers(&self) -> Option<usize> {
        if let Self::Panel(panel) = self { panel.answers } else { None }
    }
}

impl Panel {
    /// Returns the author's prose at the start of the panel.
    pub(crate) fn prose(&self) -> impl Iterator<Item = &String> {
        self.blocks.iter().map_while(|block| if let Block::Prose(text) = block { Some(text) } else { None })
    }

    /// Counts the first blocks that need the whole width of a page. The others fit beside a diagram.
    pub(crate) fn lead(&self) -> usize {
        /// Prose of up to this many bytes leaves room for the step beside its diagram.
        const SHORT: usize = 420;
        let prose: Vec<&String> = self.prose().collect();
        let mut length = 0;
        for (at, text) in prose.iter().enumerate().rev() {
            length += text.len();
            let is_plain = paragraphs(text).iter().all(|paragraph| matches!(paragraph.body, Body::Text(_)));
            if length > SHORT || !is_plain {
                return at + 1;
            }
        }
        0
    }

    /// Splits the blocks into those before and those after a diagram that cannot stand beside them.
    pub(crate) fn around_diagram(&self) -> (&[Block], &[Block]) {
        let follows = |block: &Block| matches!(block, Block::Room | Block::Answer(_) | Block::Diff(..));
        self.blocks.split_at(self.blocks.iter().position(follows).unwrap_or(self.blocks.len()))
    }

    /// Tells whether the panel has lines for the reader to write on.
    pub(crate) fn has_room(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Room))
    }
}

impl Document {
    pub(crate) fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Makes a document of one panel without a diagram.
    pub(crate) fn of_blocks(title: &str, blocks: Vec<Block>) -> Self {
        Self { sections: vec![Section::Panel(Panel { blocks, ..Panel::default() })], ..Self::titled(title) }
    }

    /// Adds the panels, and moves the blocks of `lead` to the start of the first.
    pub(super) fn add(&mut self, lead: &mut Vec<Block>, mut panels: Vec<Panel>) {
        if panels.is_empty() && !lead.is_empty() {
            panels.push(Panel::default());
        }
        if let Some(first) = panels.first_mut() {
            first.blocks.splice(0..0, lead.drain(..));
        }
        self.sections.extend(panels.into_iter().map(Section::Panel));
    }

    /// Returns the name on the sheet with this number, which counts from 1.
    pub(crate) fn pupil(&self, number: usize) -> Option<&str> {
        self.pupils.get(number.checked_sub(1)?).map(String::as_str)
    }

    pub(crate) fn diagrams(&self) -> impl Iterator<Item = &Diagram> {
        self.sections.iter().filter_map(Section::diagram)
    }

    /// Puts the key on the last pages.
    pub(super) fn append_key(&mut self, key: Self, heading: &str) {
        if !key.sections.is_empty() {
            self.sections.push(Section::Key(heading.to_owned()));
            self.sections.extend(key.sections);
        }
    }

    /// Returns the title to print over the first page. There is none if a sheet opens that page with its own.
    pub(crate) fn heading(&self) -> Option<&str> {
        (!matches!(self.sections.first(), Some(Section::Sheet(_)))).then_some(&self.title)
    }

    /// Returns the sections of each sheet, and then those of the key. Each group gets its own legend, as they go to
    /// different readers.
    pub(crate) fn sections_by_reader(&self) -> impl Iterator<Item = &[Section]> {
        self.sections.chunk_by(|_, next| !matches!(next, Section::Sheet(_) | Section::Key(_)))
    }
}
