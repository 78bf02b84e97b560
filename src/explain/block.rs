//! The one kind of content that a page, a screen or a transcript has.

use std::fmt;

use similar::{Algorithm, ChangeTag, TextDiff};

use super::beat::Beat;
use super::chart::Chart;
use super::diagram::Diagram;
use super::signs::Letter;
use super::table::Table;

/// Only `Prose`, `Question` and `Answer` hold Markdown. All other text is plain.
#[derive(Clone, Debug)]
pub(crate) enum Block {
    Title(String),
    /// Of a step. It has at least one of the two.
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
        title: &'static str,
        text: String,
    },
    Beats(Vec<Beat>),
    /// The beats of the frame that was just told, for a page that can be stepped. They are not printed.
    Inside(Vec<Beat>),
    /// The grid that goes with the words after it, for a page that can be stepped. It is not printed.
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
    Chart(Box<Chart>),
    /// In the order of a depth-first walk.
    Tree(Vec<Branch>),
    /// What heads the diagram or the beats that follows.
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
    /// Of a line that ends in its line break.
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
    /// What the shared diagram calls it.
    pub(crate) letter: Letter,
    pub(crate) title: &'static str,
    pub(crate) point: String,
    pub(crate) beats: Vec<Beat>,
    /// Its own picture, for a reader who steps through the run.
    pub(crate) diagram: Diagram,
}

impl Single {
    /// What follows its title, as one paragraph.
    pub(crate) fn text(&self) -> String {
        self.beats.iter().fold(self.point.clone(), |text, beat| text + " " + &beat.text)
    }
}

impl Table {
    pub(super) fn block(header: &[&str], rows: Vec<Vec<String>>, footnote: Option<&str>) -> Option<Block> {
        let header = header.iter().map(|&label| label.to_owned()).collect();
        (!rows.is_empty()).then(|| Block::Table(Self { header, rows, footnote: footnote.map(str::to_owned) }))
    }
}

impl Chart {
    /// What follows its picture.
    pub(crate) fn backing(&self) -> [Block; 2] {
        [Block::Table(self.table.clone()), Block::Items(self.key.clone())]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Branch {
    /// 0 for a root.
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

/// The lines that differ, with `context` lines around them.
pub(crate) fn diff(expected: &str, found: &str, context: usize) -> Vec<DiffLine> {
    let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_lines(expected, found);
    let mut lines = Vec::new();
    for group in diff.grouped_ops(context) {
        lines.extend((!lines.is_empty()).then_some(DiffLine::Gap));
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
