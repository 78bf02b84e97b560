//! Spells puzzles and games, for links and for saved work. Both are kept, so these spellings are read for ever.

use crate::grid::{CageMap, Digit, Digits, Entry, Layout, Names, Numbering, Puzzle, Shape};
use crate::session::{Game, Move};

/// This stands before the cages of a killer that is still being copied in.
const COPY_PREFIX: &str = "copy~";

/// A puzzle and the moves that have been made on it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GameRecord {
    pub(super) puzzle: Puzzle,
    pub(super) moves: Vec<Move>,
    /// Whether the puzzle is still being copied in, as one with neither givens nor cages always is. The moves are then its
    /// givens.
    pub(super) is_copy: bool,
}

impl GameRecord {
    pub(super) fn fresh(puzzle: Puzzle) -> Self {
        Self { is_copy: puzzle == Puzzle::empty(puzzle.shape), puzzle, moves: Vec::new() }
    }

    pub(super) fn of(game: &Game) -> Self {
        Self { puzzle: game.puzzle().clone(), moves: game.moves(), is_copy: false }
    }

    /// Tells whether this game has come through the other's position.
    pub(super) fn continues(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.is_copy == other.is_copy && self.moves.starts_with(&other.moves)
    }

    pub(super) fn spelling(&self) -> String {
        format!("{}/{}", spell_moves(&self.moves, &self.puzzle), self.puzzle_spelling())
    }

    pub(super) fn puzzle_spelling(&self) -> String {
        let prefix = if self.is_copy && !self.puzzle.cages.is_empty() { COPY_PREFIX } else { "" };
        format!("{prefix}{}", spell_puzzle(&self.puzzle))
    }

    pub(super) fn read(moves: &str, puzzle: &str) -> Option<Self> {
        let copied = puzzle.strip_prefix(COPY_PREFIX);
        let mut record = Self::fresh(read_puzzle(copied.unwrap_or(puzzle))?);
        record.moves = read_moves(moves, &record.puzzle)?;
        record.is_copy |= copied.is_some();
        Some(record)
    }
}

fn names(puzzle: &Puzzle) -> Names {
    puzzle.rules().names(Numbering::One)
}

pub(super) fn spell_moves(moves: &[Move], puzzle: &Puzzle) -> String {
    Move::spell_all(moves, names(puzzle))
}

pub(super) fn read_moves(spelling: &str, puzzle: &Puzzle) -> Option<Vec<Move>> {
    Move::read_all(spelling, names(puzzle))
}

/// Spells a puzzle with a symbol for each cell, and `0` for an empty one. If it has marks, cells are set apart by `_`,
/// and marks follow an `m`. Any unusual layout comes before all that, and then any cages.
pub(super) fn spell_puzzle(puzzle: &Puzzle) -> String {
    let cell = |entry: &Entry| match entry {
        Entry::Blank => "0".to_owned(),
        Entry::Digit(digit) => digit.to_string(),
        Entry::Marks(marks) => format!("m{marks}"),
    };
    let cells = puzzle.entries().iter().map(cell).collect::<Vec<_>>().join(if puzzle.has_marks() { "_" } else { "" });
    match CageMap::spell(&puzzle.cages, puzzle.shape).as_str() {
        "" => format!("{}{cells}", Layout::of(puzzle.shape)),
        cages => format!("{}{cages}~{cells}", Layout::of(puzzle.shape)),
    }
}

pub(super) fn read_puzzle(spelling: &str) -> Option<Puzzle> {
    let puzzle = match CageMap::find(spelling) {
        Some((layout, map, cells)) => {
            let (puzzle, map) = (read_cells(&format!("{layout}{cells}"))?, CageMap::read(map, Numbering::One).ok()?);
            (map.shape.size == puzzle.shape.size).then(|| puzzle.with_cages(map.cages))?
        }
        None => read_cells(spelling)?,
    };
    puzzle.clash().is_none().then_some(puzzle)
}

fn read_cells(spelling: &str) -> Option<Puzzle> {
    let (layout, spelling) = Layout::split_off(spelling).ok()?;
    let cells: Vec<&str> =
        if spelling.contains('_') { spelling.split('_').collect() } else { spelling.matches(|_| true).collect() };
    let shape = layout.on(Shape::with_cells(cells.len())?).ok()?;
    let digits = |symbols: &str| {
        let digits: Option<Digits> = symbols.chars().map(Digit::from_symbol).collect();
        digits.filter(|digits| digits.is_within(shape.digits()))
    };
    let entry = |cell: &str| match cell.strip_prefix('m') {
        Some(marks) => digits(marks).map(Entry::Marks),
        None if cell == "0" => Some(Entry::Blank),
        None => digits(cell)?.only().map(Entry::Digit),
    };
    Some(Puzzle::new(shape, cells.into_iter().map(entry).collect::<Option<_>>()?))
}
