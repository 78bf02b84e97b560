//! A game ID of Simon Tatham's Solo, alone or in its address: `3x3:5_3b7d6...`, `3x3x:...` or `9j:...,...`.
//!
//! Before the colon are the height and width of a box, with `x` for diagonals, `j` for a jigsaw and `k` for a killer.
//! After it, a number is a given, a letter is a run of open cells from `a` for one, and `_` parts two numbers.
//! Then come, each after a comma, the walls of a jigsaw, the walls of a killer's cages, and their sums, which are written
//! as the givens are.

use std::iter::repeat_n;

use super::killers::pieces::{pieces, with_clues};
use crate::grid::{Boxes, Cell, Diagonals, Layout, Names, Shape};
use crate::language::complaint;
use crate::read::counts;
use crate::read::line::{LONGEST_ROW, Span};
use crate::read::splits::CellText;
use crate::read::types::{Match, Offer, ReadError};

pub(super) fn try_read(offer: Offer<'_>) -> Option<Match> {
    let line = offer.first();
    let mut words = line.text.split([' ', '\t', '"']).filter_map(|word| word.rsplit("solo.html#").next());
    let id = words.find(|word| word.starts_with(char::is_numeric) && word.contains([':', '#']))?;
    let (kind, game) = id.split_once([':', '#']).filter(|(_, game)| game.len() < LONGEST_ROW)?;
    let (sides, flags) = kind.split_at(kind.find(|sign| !matches!(sign, '0'..='9' | 'x')).unwrap_or(kind.len()));
    let (rectangle, is_jigsaw) = (Boxes::read(sides.trim_end_matches('x')).ok(), flags.contains('j'));
    // A title such as `3x3:` may stand right before a plain line of cells, with `x` or `_` for the open ones.
    let is_game = (id.contains('#') || game.contains(|sign| matches!(sign, 'a'..='w'))) && !game.contains('.');
    let refusal = |cause: &str| ReadError::new(line.line, cause);
    let read = || {
        if id.contains('#') {
            return Err(refusal(complaint(
                "this is a random seed of Solo, which holds no cells; copy its game ID instead",
            )));
        }
        let mut parts = game.split(',');
        let mut next = || parts.next().unwrap_or_default();
        let mut find = counts::of_cells(line.line, &cells(next(), line), offer.numbering)?;
        let shape = find.puzzle.shape;
        let boxes = if is_jigsaw { Walls::read(next(), shape).boxes() } else { rectangle.clone() };
        let boxes = boxes
            .ok_or_else(|| refusal(complaint("this is a jigsaw from Solo, but its walls do not make whole boxes")))?;
        if flags.contains('k') {
            let walls = Walls::read(next(), shape);
            let clue = |cell: &CellText| if cell.text == "." { Some(0) } else { cell.text.parse().ok() };
            let clues: Option<Vec<usize>> = cells(next(), line).iter().map(clue).collect();
            let clues = clues.filter(|clues| clues.len() == shape.cell_count());
            let clues = clues.ok_or_else(|| {
                refusal(complaint("this is a killer from Solo, but its sums are cut short or damaged"))
            })?;
            let cages = with_clues(
                pieces(shape, |one, other| !walls.part(one, other)),
                &clues,
                Names::new(shape, offer.numbering),
            );
            find.puzzle.cages = cages.map_err(|cause| ReadError::new(line.line, cause))?;
        }
        find.with_own_layout(Layout::new(
            Some(&boxes),
            Diagonals::present_if(sides.ends_with('x') || flags.contains('x')),
        ))
    };
    (is_game && (is_jigsaw || rectangle.is_some())).then(|| Match::new(1, [read()]))
}

fn cells(givens: &str, line: Span<'_>) -> Vec<CellText> {
    let word = |text: &str| CellText::new(Span { text, column: None, ..line });
    let mut cells = Vec::new();
    for piece in givens.split_inclusive(|sign: char| !sign.is_ascii_digit()) {
        let (number, run) = piece.split_at(piece.trim_end_matches(|sign: char| !sign.is_ascii_digit()).len());
        cells.extend((!number.is_empty()).then(|| word(number)));
        cells.extend(repeat_n(word("."), run.bytes().map(run_length).sum()));
    }
    cells
}

fn run_length(letter: u8) -> usize {
    letter.saturating_sub(b'a' - 1).into()
}

/// Says of each gap between two cells whether it has a wall. The gaps are taken along each row, and then down each column.
struct Walls {
    shape: &'static Shape,
    gaps: Vec<bool>,
}

impl Walls {
    /// A letter counts the gaps before the next wall, but `z` is 25 with no wall after them.
    fn read(code: &str, shape: &'static Shape) -> Self {
        let gaps = |letter: u8| repeat_n(false, run_length(letter).min(25)).chain((letter != b'z').then_some(true));
        Self { shape, gaps: code.bytes().flat_map(gaps).collect() }
    }

    /// Tells whether there is one between a cell and the next in its row or its column.
    fn part(&self, cell: Cell, next: Cell) -> bool {
        let (size, row, column) = (self.shape.size, self.shape.row(cell), self.shape.column(cell));
        let (line, gap) = if self.shape.row(next) == row { (row, column) } else { (size + column, row) };
        self.gaps.get(line * (size - 1) + gap) == Some(&true)
    }

    fn boxes(&self) -> Option<Boxes> {
        let cell = |row, column| self.shape.cell(row, column);
        Boxes::between_walls(
            self.shape.size,
            |row, column| self.part(cell(row, column), cell(row, column + 1)),
            |row, column| self.part(cell(row, column), cell(row + 1, column)),
        )
    }
}
