//! The one kind of content that a document, a screen or a transcript has.

use std::fmt;

use similar::{Algorithm, ChangeTag, TextDiff};

use super::beat::Beat;
use super::chart::Chart;
use super::diagram::Diagram;
use super::signs::Letter;
use super::table::Table;
use crate::language::Message;
use crate::logic::Technique;

/// Only `Prose`, `Question` and `Answer` hold Markdown. All other text is plain.
#[derive(Clone, Debug)]
pub(crate) enum Block {
    Title(String),
    /// The heading of a step, which has at least one of the two fields.
    Heading {
        number: Option<usize>,
        command: Option<String>,
    },
    Prose(String),
    /// Documents number their questions.
    Question {
        number: Option<usize>,
        text: String,
    },
    Answer(String),
    /// A paragraph of our own.
    Text(String),
    /// Where the argument that follows stands in a plan.
    Milestone(String),
    /// A technique, and what it concludes here. Its beats follow.
    Point {
        technique: Technique,
        text: String,
    },
    Beats(Vec<Beat>),
    /// The beats of the frame that was just told, for HTML that can be stepped. They are not printed.
    Inside(Vec<Beat>),
    /// The grid that goes with the words after it, for HTML that can be stepped. It is not printed.
    Unseen(Box<Diagram>),
    /// A run of singles that share one diagram.
    Singles(Vec<Single>),
    /// A frame's text with nothing else, to stay on one line where lines may be long.
    Line(String),
    /// A paragraph that backs the one before.
    Note(String),
    /// A deduction in the experts' shorthand.
    Notation(String),
    Items(Vec<String>),
    Table(Table),
    /// A table with a row for each of the [`Block::Milestone`]s that follow, to which a PDF adds their pages.
    Outline(Table),
    Chart(Box<Chart>),
    /// A tree, with its branches in the order of a depth-first walk.
    Tree(Vec<Branch>),
    /// The caption of the diagram or the beats that follow.
    Caption(String),
    Diagram(Box<Diagram>),
    /// Expectations that held.
    Confirmed(String),
    /// What failed, and how the lines that were found differ from those expected.
    Diff(String, Vec<DiffLine>),
    /// Lines to write on.
    Room,
    Break,
}

impl Block {
    /// Returns the block for a line that ends in its line break.
    pub(crate) fn of_line(line: &str) -> Self {
        Self::Line(line.strip_suffix('\n').unwrap_or(line).to_owned())
    }
}

impl From<Diagram> for Block {
    fn from(diagram: Diagram) -> Self {
        Self::Diagram(Box::new(diagram))
    }
}

/// One single of a run.
#[derive(Clone, Debug)]
pub(crate) struct Single {
    /// The shared diagram calls it by this letter, if it has letters.
    pub(crate) letter: Option<Letter>,
    /// Its line in the list opens with these words, in bold.
    pub(crate) head: String,
    pub(crate) rest: String,
    /// A reader who steps through the run gets its whole point, its beats and its own picture.
    pub(crate) technique: Technique,
    pub(crate) point: String,
    pub(crate) beats: Vec<Beat>,
    pub(crate) diagram: Diagram,
}

impl Table {
    /// Returns the table if it has any rows. A heading that they have no column for is left out.
    pub(super) fn block(header: Message, rows: Vec<Vec<String>>, footnote: Option<&str>) -> Option<Block> {
        let mut header = Self::header(header);
        header.truncate(rows.first()?.len());
        Some(Block::Table(Self { header, rows, footnote: footnote.map(str::to_owned) }))
    }

    /// Returns the headings in a message, which has a bar between each two. They are one message because they are often
    /// read as one sentence.
    pub(crate) fn header(headings: Message) -> Vec<String> {
        headings.text().split('|').map(|heading| heading.trim().to_owned()).collect()
    }
}

impl Chart {
    /// Returns the blocks that follow its picture.
    pub(crate) fn backing(&self) -> [Block; 2] {
        [Block::Table(self.table.clone()), Block::Items(self.key.clone())]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Branch {
    /// A root has the depth 0.
    pub(crate) depth: usize,
    pub(crate) text: String,
}

#[derive(Clone, Debug)]
pub(crate) enum DiffLine {
    Same(String),
    Expected(String),
    Found(String),
    /// Lines that are the same are left out here.
    Gap,
}

impl fmt::Display for DiffLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Same(text) => write!(out, "  {text}"),
            Self::Expected(text) => write!(out, "- {text}"),
            Self::Found(text) => write!(out, "+ {text}"),
            Self::Gap => out.write_str("  ..."),
        }
    }
}

/// Returns the lines that differ, with `context` lines around them.
pub(crate) fn diff(expected: &str, found: &str, context: usize) -> Vec<DiffLine> {
    let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_lines(expected, found);
    let mut lines = Vec::new();
    for group in diff.grouped_ops(context) {
        if !lines.is_empty() {
            lines.push(DiffLine::Gap);
        }
        for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
            let text = change.value().trim_end_matches('\n').to_owned();
            lines.push(match change.tag() {
                ChangeTag::Equal => DiffLine::Same(text),
                ChangeTag::Delete => DiffLine::Expected(text),
                ChangeTag::Insert => DiffLine::Found(text),
            });
        }
    }
    lines
}
