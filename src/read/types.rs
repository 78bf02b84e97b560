//! What every format is told, and what it gives back.

use super::line::{Line, Span};
use super::splits::{Brackets, CellText};
use crate::grid::{Digits, Entry, Layout, Numbering, Puzzle};
use crate::language::{complain, complaint};

/// The longest line that is read.
pub(crate) const MAX_LINE_BYTES: usize = 1 << 20;

/// Where and why a text is no puzzle.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub(crate) struct ReadError {
    /// Lines count from 1, and 0 stands for the whole input.
    pub(crate) line: usize,
    /// Columns count characters from 1.
    pub(crate) column: Option<usize>,
    pub(crate) cause: String,
    /// Whether the cause repeats some of the input, which not everyone who sees it may be meant to read.
    pub(crate) is_quoting: bool,
    /// Whether nothing after it could be read.
    pub(crate) ends_input: bool,
    /// The grid, if all that is wrong with it is that its givens clash.
    pub(crate) clashing: Option<Box<Puzzle>>,
}

impl ReadError {
    pub(super) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, column: None, cause: cause.into(), is_quoting: false, ends_input: false, clashing: None }
    }

    /// Returns its message, after the name of its file and its place there.
    pub(crate) fn in_file(&self, file: &str) -> String {
        let place = [Some(self.line), self.column].into_iter().flatten().filter(|&number| number > 0 && self.line > 0);
        format!("{file}{}: {self}", place.map(|number| format!(":{number}")).collect::<String>())
    }

    /// An error whose cause is made round the start of a text, with nothing in it that a terminal would obey.
    pub(super) fn quoting(line: usize, text: &str, cause: impl FnOnce(String) -> String) -> Self {
        const LONGEST: usize = 24;
        let text = text.trim();
        let harmless = |sign: char| if sign.escape_debug().len() > 2 || sign.is_control() { ' ' } else { sign };
        let start: String = text.chars().take(LONGEST).map(harmless).collect();
        let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
        Self { is_quoting: true, ..Self::new(line, cause(format!("`{start}{more}`"))) }
    }
}

/// What the reader must know of the text's purpose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    /// Messages name cells and rows by this.
    pub(crate) numbering: Numbering,
    /// A player's grid may clash; a puzzle's givens may not.
    pub(crate) allow_clash: bool,
    /// It takes the place of whatever a frame round the grid says, and must agree with a layout that is spelled out.
    pub(crate) layout: Layout,
}

impl Reading {
    pub(crate) const fn puzzle(numbering: Numbering, layout: Layout) -> Self {
        Self { numbering, allow_clash: false, layout }
    }

    /// Such a grid gets the houses of its puzzle afterwards.
    pub(crate) const fn players_grid(numbering: Numbering) -> Self {
        Self { numbering, allow_clash: true, layout: Layout::USUAL }
    }
}

/// The lines that a format is offered, and what it may want to know about them.
#[derive(Clone, Copy)]
pub(super) struct Offer<'a> {
    /// There is at least one line. A match starts with the first.
    pub(super) lines: &'a [Line],
    pub(super) numbering: Numbering,
    /// The last line of prose before them.
    pub(super) title: Option<&'a Line>,
    /// Whether no grid or row came before them.
    pub(super) is_first: bool,
    /// Whether a program printed them. Its grids are then told from its other numbers by the givens that they keep.
    pub(super) is_output: bool,
}

impl<'a> Offer<'a> {
    pub(super) fn first(self) -> Span<'a> {
        self.lines[0].span()
    }
}

/// A grid that was read.
pub(super) struct FoundGrid {
    pub(super) puzzle: Puzzle,
    pub(super) line: usize,
    /// Each cell as it was typed. There are none for a plain line, whose digits are known not to clash on usual houses.
    pub(super) words: Vec<CellText>,
    /// The words before it on its line.
    pub(super) label: String,
    /// Whether its text spells out its houses, as `3x2~` does.
    pub(super) has_own_layout: bool,
}

impl FoundGrid {
    pub(super) fn new(puzzle: Puzzle, line: usize) -> Self {
        Self { puzzle, line, words: Vec::new(), label: String::new(), has_own_layout: false }
    }

    /// Refuses it if its digits clash.
    pub(super) fn into_givens(self, numbering: Numbering) -> GridResult {
        let names = self.puzzle.rules().names(numbering);
        let may_clash = !self.words.is_empty() || !self.puzzle.rules().are_usual();
        let Some((first, second)) = may_clash.then(|| self.puzzle.clash()).flatten() else { return Ok(self) };
        let house = complaint(names.shape.shared_house(first, second).map_or("cage", |house| house.kind.name()));
        let typed = self.words.get(second.index());
        let digit = typed.map_or(self.puzzle.marks(second).to_string(), |word| word.text.clone());
        let (first, second) = (names.cell(first), names.cell(second));
        let cause = complain!(
            "the givens clash: {first} and {second} share a {house} and both hold {digit}",
            first,
            second,
            house,
            digit
        );
        let (line, column) = typed.map_or((self.line, None), |word| (word.line, word.column));
        Err(ReadError { column, clashing: Some(Box::new(self.puzzle)), ..ReadError::new(line, cause) })
    }

    /// Puts the same cells in other houses.
    pub(super) fn laid_out(mut self, layout: Layout) -> GridResult {
        let shape = layout.on(self.puzzle.shape).map_err(|cause| ReadError::new(self.line, cause))?;
        if self.has_own_layout && shape != self.puzzle.shape {
            return Err(ReadError::new(
                self.line,
                complaint("this puzzle names its own houses, and those asked for differ"),
            ));
        }
        self.puzzle = self.puzzle.of_shape(shape).map_err(|cause| ReadError::new(self.line, cause))?;
        Ok(self)
    }

    pub(super) fn with_own_layout(self, layout: Layout) -> GridResult {
        Ok(Self { has_own_layout: true, ..self.laid_out(layout)? })
    }

    /// Takes it as a program's output, in which an empty set is a cell that has lost every candidate. In a puzzle that has
    /// nothing but single digits besides, it is an open cell.
    pub(super) fn into_output(mut self) -> Puzzle {
        let cells = self.puzzle.shape.cells().zip(&self.words);
        for (cell, _) in cells.filter(|(_, word)| word.text == "-" && word.brackets != Brackets::None) {
            self.puzzle.set(cell, Entry::Marks(Digits::NONE));
        }
        self.puzzle
    }

    pub(super) fn labelled(self, label: &str) -> Self {
        Self { label: format!("{label} {}", self.label), ..self }
    }

    pub(super) fn has_several_lines(&self) -> bool {
        self.words.iter().any(|word| word.line != self.line)
    }
}

pub(super) type GridResult = Result<FoundGrid, ReadError>;

/// The lines that a format takes, and the grids in them, good or bad.
pub(super) struct Match {
    pub(super) lines: usize,
    pub(super) found: Vec<GridResult>,
    /// The byte from which the last of the lines is offered again.
    pub(super) rest: Option<usize>,
}

impl Match {
    /// Whether its first grid has nothing wrong with it.
    pub(super) fn is_sound(&self) -> bool {
        matches!(self.found.first(), Some(Ok(find)) if find.puzzle.clash().is_none())
    }

    pub(super) fn new(lines: usize, found: impl IntoIterator<Item = GridResult>) -> Self {
        Self { lines, found: found.into_iter().collect(), rest: None }
    }
}
