//! A grid as it was typed, before any work is done on it.

use super::cage_map::CageMap;
use super::cages::{BadCage, Cages, WrittenCage};
use super::cell::{Candidate, Cell};
use super::house::Kind;
use super::layout::Layout;
use super::names::{Names, Numbering};
use super::rules::Rules;
use super::set::{Digit, Digits, Places};
use super::shape::Shape;
use crate::language::complain;

/// What was typed for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// A filled cell.
    Digit(Digit),
    /// An open cell, not yet marked.
    Blank,
    /// An open cell with exactly these candidates.
    Marks(Digits),
}

/// A puzzle or a player's grid. Its digits may clash: [`Puzzle::clash`] tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) shape: &'static Shape,
    pub(crate) cages: Cages,
    entries: Vec<Entry>,
}

impl Entry {
    fn digit(self) -> Option<Digit> {
        if let Self::Digit(digit) = self { Some(digit) } else { None }
    }
}

impl Puzzle {
    /// A grid may have lost or miscopied one given in so many, and still be of its puzzle. By chance, a full grid has only
    /// one given in four of another 4x4, and one in nine of a 9x9.
    pub(crate) const GIVENS_A_SLIP: usize = 5;

    /// Takes one entry for each cell, in reading order, with no digit above the size. It has no cages.
    pub(crate) fn new(shape: &'static Shape, entries: Vec<Entry>) -> Self {
        debug_assert_eq!(entries.len(), shape.cell_count());
        Self { shape, cages: Cages::NONE, entries }
    }

    /// Returns other entries under the same rules.
    pub(crate) fn with_entries(&self, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self::new(self.shape, entries.into_iter().collect()).with_cages(self.cages.clone())
    }

    /// Takes cages that were made for its shape.
    pub(crate) fn with_cages(self, cages: Cages) -> Self {
        Self { cages, ..self }
    }

    /// Takes cages as someone has written them, unless they are unsound or one of them has a given digit twice.
    pub(crate) fn with_written_cages(self, written: Vec<WrittenCage>, numbering: Numbering) -> Result<Self, BadCage> {
        let names = Names::new(self.shape, numbering);
        let puzzle = self.with_cages(Cages::new(written.clone(), names)?);
        let Some((one, other)) = puzzle.clash() else { return Ok(puzzle) };
        let Some(at) = written.iter().position(|(_, cells)| cells.contains(&one) && cells.contains(&other)) else {
            return Ok(puzzle);
        };
        let (sum, digit, one, other) = (written[at].0, puzzle.marks(one), names.cell(one), names.cell(other));
        Err(BadCage {
            at,
            cause: complain!(
                "the givens clash: {one} and {other} share the {sum} cage and both hold {digit}",
                one,
                other,
                sum,
                digit
            ),
        })
    }

    pub(crate) fn rules(&self) -> Rules<'_> {
        Rules { shape: self.shape, cages: &self.cages }
    }

    pub(crate) fn empty(shape: &'static Shape) -> Self {
        Self::new(shape, vec![Entry::Blank; shape.cell_count()])
    }

    /// Puts the same cells and cages into the houses of this shape, if it is of their size.
    pub(crate) fn of_shape(self, shape: &'static Shape) -> Result<Self, String> {
        let (own, size) = (self.shape.size, shape.size);
        if own == size {
            Ok(Self { shape, cages: self.cages.on(shape), ..self })
        } else {
            Err(complain!("this grid is {own}x{own}, but the puzzle is {size}x{size}", own, size))
        }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn entry(&self, cell: Cell) -> Entry {
        self.entries[cell.index()]
    }

    pub(crate) fn set(&mut self, cell: Cell, entry: Entry) {
        self.entries[cell.index()] = entry;
    }

    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        self.entry(cell).digit()
    }

    /// Returns the cell's candidates. A blank cell has every digit.
    pub(crate) fn marks(&self, cell: Cell) -> Digits {
        match self.entry(cell) {
            Entry::Digit(digit) => Digits::of(digit),
            Entry::Blank => self.shape.digits(),
            Entry::Marks(marks) => marks,
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.entries.iter().all(|entry| entry.digit().is_some())
    }

    /// Tells whether it is a pencil-mark grid.
    pub(crate) fn has_marks(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry, Entry::Marks(_)))
    }

    /// Returns a copy without its pencil marks.
    pub(crate) fn digits_only(&self) -> Self {
        let entries = self.shape.cells().map(|cell| self.digit(cell).map_or(Entry::Blank, Entry::Digit));
        self.with_entries(entries)
    }

    /// Gives each open cell the marks that its peers leave it, less those that a player has removed.
    pub(crate) fn mark_all_but(&mut self, removed: &[Candidate]) {
        for cell in self.shape.cells() {
            let taken: Digits = self.rules().peers(cell).iter().filter_map(|peer| self.digit(peer)).collect();
            let lost: Digits = removed.iter().filter(|lost| lost.cell == cell).map(|lost| lost.digit).collect();
            if self.digit(cell).is_none() {
                self.set(cell, Entry::Marks(self.marks(cell) - taken - lost));
            }
        }
    }

    /// Tells whether it has every digit that an earlier grid of the same size has.
    pub(crate) fn goes_on_from(&self, earlier: &[Entry]) -> bool {
        let is_kept = |(before, now): (&Entry, &Entry)| before == now || before.digit().is_none();
        earlier.len() == self.entries.len() && earlier.iter().zip(&self.entries).all(is_kept)
    }

    /// Returns a copy with its rows as columns, under the same rules.
    pub(crate) fn transposed(&self) -> Self {
        let shape = self.shape;
        self.with_entries(shape.cells().map(|cell| self.entry(shape.cell(shape.column(cell), shape.row(cell)))))
    }

    /// Returns the first two peers that are filled with the same digit.
    pub(crate) fn clash(&self) -> Option<(Cell, Cell)> {
        let mut seen = [[Places::NONE; Kind::ALL.len()]; Shape::LARGEST];
        for (cell, &entry) in self.shape.cells().zip(&self.entries) {
            let Entry::Digit(digit) = entry else { continue };
            for house in self.shape.houses_of(cell) {
                let houses = &mut seen[digit.index()][house.kind as usize];
                if houses.has(house.index()) {
                    let earlier = self.shape.members(house).iter().find(|&&peer| self.entry(peer) == entry);
                    return earlier.map(|&earlier| (earlier, cell));
                }
                houses.insert(house.index());
            }
            if let Some(earlier) = self.cages.mates(cell).find(|&mate| mate < cell && self.entry(mate) == entry) {
                return Some((earlier, cell));
            }
        }
        None
    }

    /// Spells the puzzle with one symbol a cell, and `.` for an open one.
    pub(crate) fn line(&self) -> String {
        Digit::line(self.entries.iter().map(|entry| entry.digit()))
    }

    /// Returns the line that names this puzzle in a list. An unsolved killer may have no digits, so its line has its cages.
    pub(crate) fn label(&self) -> String {
        if self.cages.is_empty() || self.is_full() { self.line() } else { self.line_with_rules() }
    }

    /// Puts any unusual rules before the line, so that it reads back as the same puzzle: `3x2~d~4....5...`. A killer
    /// without a given digit needs no cells after its cages.
    pub(crate) fn line_with_rules(&self) -> String {
        if self.rules().are_usual() {
            return self.line();
        }
        let (layout, cages) = (Layout::of(self.shape), CageMap::spell(&self.cages, self.shape));
        match self.entries.iter().any(|entry| entry.digit().is_some()) {
            _ if cages.is_empty() => format!("{layout}{}", self.line()),
            true => format!("{layout}{cages}~{}", self.line()),
            false => format!("{layout}{cages}"),
        }
    }

    /// Reads what [`Self::line`] writes, or cells of marks set apart by spaces.
    #[cfg(test)]
    pub(crate) fn sample(text: &str) -> Self {
        let entry = |word: &str| {
            let marks: Digits = word.chars().filter_map(Digit::from_symbol).collect();
            marks.only().map_or(if marks.is_empty() { Entry::Blank } else { Entry::Marks(marks) }, Entry::Digit)
        };
        let entries: Vec<Entry> = if text.contains(' ') {
            text.split_whitespace().map(entry).collect()
        } else {
            text.matches(|_| true).map(entry).collect()
        };
        Self::new(Shape::with_cells(entries.len()).unwrap(), entries)
    }
}
