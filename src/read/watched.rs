//! Makes a [`Log`] from a variable of a running program, which holds that program's grid.
//!
//! The watcher reads the variable as a [`Snapshot`]: a [`CellValue`] at each [`Address`]. A [`Recording`] keeps how
//! each snapshot differs from the one before. One snapshot often does not tell whether its keys count from 0, or
//! whether an empty string is an open cell or a dead one. So all that is decided at the end, from the whole run.

use super::addresses;
use super::classify::BLANKS;
use super::log::{Log, LogSource};
use super::sieve::MOST_LINES;
use crate::grid::{Cell, Digit, Digits, Puzzle, Shape};

/// What a program keeps for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellValue {
    /// A dictionary has no key for the cell.
    Absent,
    /// It is 0, `None`, a dot or the like.
    Blank,
    /// It is a digit, or any number of candidates.
    Marks(Digits),
    /// On a large grid, `"12"` is the digit twelve unless the program keeps candidates.
    DigitOrMarks(Digit, Digits),
    /// It is a number that the grid has no digit for.
    OffTheGrid(i32),
    Unreadable,
}

impl CellValue {
    pub(crate) fn of_number(number: i64, shape: &Shape) -> Self {
        match digit(number, shape) {
            Some(digit) => Self::Marks(Digits::of(digit)),
            None if number == 0 || number == -1 => Self::Blank,
            None => i32::try_from(number).map_or(Self::Unreadable, Self::OffTheGrid),
        }
    }

    pub(crate) fn of_text(text: &str, shape: &Shape) -> Self {
        if text.len() == 1 && (BLANKS.contains(text) || text == " ") {
            return Self::Blank;
        }
        let of_symbol = |symbol| Digit::from_symbol(symbol).filter(|&digit| shape.digits().has(digit));
        let marks: Option<Digits> = text.chars().map(of_symbol).collect();
        let number = text.parse().ok().filter(|_| text.len() == 2).and_then(|number| digit(number, shape));
        match (number, marks) {
            (Some(digit), Some(marks)) => Self::DigitOrMarks(digit, marks),
            (Some(digit), None) => Self::Marks(Digits::of(digit)),
            (None, Some(marks)) => Self::Marks(marks),
            (None, None) => text.parse().map_or(Self::Unreadable, |number| Self::of_number(number, shape)),
        }
    }

    /// Reads a set or a list of candidates. It may also have a flag for each digit, after a spare one for 0.
    pub(crate) fn of_members(members: &[Self], shape: &Shape) -> Self {
        let set_flag = Self::of_number(1, shape);
        let are_flags = (shape.size..=shape.size + 1).contains(&members.len())
            && members.iter().all(|&member| member == set_flag || member == Self::Blank);
        if are_flags {
            let flags = shape.digits().iter().zip(&members[members.len() - shape.size..]);
            return Self::Marks(flags.filter(|&(_, &flag)| flag == set_flag).map(|(digit, _)| digit).collect());
        }
        let mut marks = Digits::NONE;
        for &member in members {
            match member {
                Self::Marks(digits) => marks |= digits,
                Self::DigitOrMarks(digit, _) => marks.insert(digit),
                // Some programs overwrite a candidate with 0 to remove it.
                Self::Blank => {}
                other => return other,
            }
        }
        Self::Marks(marks)
    }

    /// Returns the candidates that it stands for. Whatever is no digit leaves the cell open.
    fn marks(self, shape: &Shape, keeps_candidates: bool) -> Digits {
        match self {
            Self::Marks(marks) if keeps_candidates || !marks.is_empty() => marks,
            Self::DigitOrMarks(_, marks) if keeps_candidates => marks,
            Self::DigitOrMarks(digit, _) => Digits::of(digit),
            _ => shape.digits(),
        }
    }
}

fn digit(number: i64, shape: &Shape) -> Option<Digit> {
    Digit::new(usize::try_from(number).ok()?).filter(|&digit| shape.digits().has(digit))
}

/// How a program finds a cell. It may count from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Address {
    Number(usize),
    RowAndColumn(usize, usize),
}

impl Address {
    /// Reads a key such as `A1`, `r1c1` or `0,0`.
    pub(crate) fn of_name(name: &str, shape: &Shape) -> Option<Self> {
        let words: Vec<&str> =
            name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let (row, column) = addresses::of_name(&words.join(" "))?;
        // Rows that are lettered may leave out I, which looks like 1.
        let is_ninth_row = shape.size == 9 && name.starts_with(['j', 'J']);
        Some(Self::RowAndColumn(if is_ninth_row { 9 } else { row }, column))
    }

    /// Returns its place in the list of [`Self::all`], unless it is off the grid.
    pub(crate) fn slot(self, shape: &Shape) -> Option<usize> {
        match self {
            Self::Number(number) => (number <= shape.cell_count()).then_some(number),
            Self::RowAndColumn(row, column) => {
                (row.max(column) <= shape.size).then(|| shape.cell_count() + 1 + row * (shape.size + 1) + column)
            }
        }
    }

    fn all(shape: &Shape) -> impl Iterator<Item = Self> {
        let row = |row| (0..=shape.size).map(move |column| Self::RowAndColumn(row, column));
        (0..=shape.cell_count()).map(Self::Number).chain((0..=shape.size).flat_map(row))
    }
}

/// A variable at one moment. It has a value in the slot of each address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot(Vec<CellValue>);

impl Snapshot {
    fn empty(shape: &Shape) -> Self {
        Self(vec![CellValue::Absent; shape.cell_count() + 1 + (shape.size + 1).pow(2)])
    }

    /// Takes values with their slots. It returns `None` if too many are unreadable for them to be a grid.
    pub(crate) fn of(values: impl ExactSizeIterator<Item = (usize, CellValue)>, shape: &Shape) -> Option<Self> {
        let mut snapshot = Self::empty(shape);
        let count = values.len();
        let mut unreadable = 0;
        for (slot, value) in values {
            snapshot.0[slot] = value;
            unreadable += usize::from(value == CellValue::Unreadable);
        }
        (unreadable * Puzzle::GIVENS_A_SLIP <= count).then_some(snapshot)
    }
}

/// The snapshots of one run.
pub(crate) struct Recording {
    shape: &'static Shape,
    last: Snapshot,
    /// Each difference is a slot and its new value.
    differences: Vec<(u16, CellValue)>,
    /// For each snapshot, this is how many differences there are up to its end.
    ends: Vec<u32>,
}

/// A recording, as the work on one puzzle.
pub(crate) struct WatchedLog {
    pub(crate) log: Log,
    /// For each line of the log, this is the index of its snapshot. A snapshot that changes nothing has no line.
    pub(crate) snapshots: Vec<usize>,
    /// This is the first number in a cell that is no digit, if the last grid still has such a number.
    pub(crate) off_the_grid: Option<(Cell, i32)>,
}

impl Recording {
    pub(crate) fn new(shape: &'static Shape) -> Self {
        Self { shape, last: Snapshot::empty(shape), differences: Vec::new(), ends: Vec::new() }
    }

    pub(crate) fn add(&mut self, snapshot: &Snapshot) {
        for (slot, (last, &value)) in (0..).zip(self.last.0.iter_mut().zip(&snapshot.0)) {
            if *last != value {
                *last = value;
                self.differences.push((slot, value));
            }
        }
        self.ends.push(self.differences.len() as u32);
    }

    /// Tells whether it holds as many changed cells as a log may.
    pub(crate) fn is_full(&self) -> bool {
        self.differences.len() >= MOST_LINES
    }

    /// Returns the log, or `None` if no snapshot is a grid of this puzzle.
    pub(crate) fn log(&self, puzzle: &Puzzle, source: LogSource) -> Option<WatchedLog> {
        let shape = self.shape;
        let cells = self.cells_that_fit(puzzle)?;
        let is_several =
            |&(_, value): &(u16, CellValue)| matches!(value, CellValue::Marks(marks) if marks.has_several());
        let keeps_candidates = self.differences.iter().any(is_several);
        let mut values = vec![CellValue::Absent; shape.cell_count()];
        let mut grid: Vec<Digits> = shape.cells().map(|cell| puzzle.marks(cell)).collect();
        // A given counts as written from the start, although a program may take many steps to load it.
        let mut is_loading = vec![true; shape.cell_count()];
        let mut log = Log::empty(shape, source);
        let mut logged = vec![shape.digits(); shape.cell_count()];
        log.push_grid(0, |cell| grid[cell.index()], &mut logged);
        let mut snapshots = Vec::new();
        for (index, differences) in self.snapshots().enumerate() {
            self.apply(differences, &cells, &mut values, |cell, value| {
                let (marks, given) = (value.marks(shape, keeps_candidates), puzzle.marks(cell));
                let is_loading = &mut is_loading[cell.index()];
                *is_loading &= given.is_within(marks) && marks != given;
                grid[cell.index()] = if *is_loading || value == CellValue::Absent { given } else { marks };
            });
            if grid != logged {
                snapshots.push(index);
                log.push_grid(snapshots.len(), |cell| grid[cell.index()], &mut logged);
            }
        }
        let off_the_grid = shape.cells().zip(values).find_map(|(cell, value)| match value {
            CellValue::OffTheGrid(number) => Some((cell, number)),
            _ => None,
        });
        Some(WatchedLog { log, snapshots, off_the_grid })
    }

    /// Returns the differences of each snapshot.
    fn snapshots(&self) -> impl Iterator<Item = &[(u16, CellValue)]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.differences[start as usize..end as usize])
    }

    /// Brings the value of each cell up to a snapshot, and tells `note` of each that it sets.
    fn apply(
        &self,
        differences: &[(u16, CellValue)],
        cells: &[Option<Cell>],
        values: &mut [CellValue],
        mut note: impl FnMut(Cell, CellValue),
    ) {
        // A variable may turn from a string into a dictionary. Its cells then leave one slot each, and enter another.
        let leaving = differences.iter().filter(|(_, value)| *value == CellValue::Absent);
        let entering = differences.iter().filter(|(_, value)| *value != CellValue::Absent);
        for &(slot, value) in leaving.chain(entering) {
            if let Some(cell) = cells[usize::from(slot)] {
                values[cell.index()] = value;
                note(cell, value);
            }
        }
    }

    /// Returns the cell of each slot. Most programs go row by row, but some go by columns or box by box, so this takes
    /// the first of those orders in which some snapshot keeps the givens.
    fn cells_that_fit(&self, puzzle: &Puzzle) -> Option<Vec<Option<Cell>>> {
        let shape = self.shape;
        let positions = self.positions();
        let by_columns = shape.cells().map(|cell| shape.cell(shape.column(cell), shape.row(cell))).collect();
        let orders: [Vec<Cell>; 3] = [shape.cells().collect(), by_columns, shape.cells_box_by_box().collect()];
        let placed = |order: Vec<Cell>| positions.iter().map(|&position| Some(order[position?])).collect::<Vec<_>>();
        orders.into_iter().map(placed).find(|cells| self.ever_keeps_givens(puzzle, cells))
    }

    /// Returns the position of each slot among the cells. Numbers, rows and columns each count from 0 if 0 is ever used.
    fn positions(&self) -> Vec<Option<usize>> {
        let shape = self.shape;
        let addresses: Vec<Address> = Address::all(shape).collect();
        let (mut first_number, mut first_row, mut first_column) = (1, 1, 1);
        for &(slot, _) in &self.differences {
            match addresses[usize::from(slot)] {
                Address::Number(number) => first_number = number.min(first_number),
                Address::RowAndColumn(row, column) => {
                    first_row = row.min(first_row);
                    first_column = column.min(first_column);
                }
            }
        }
        let index = |number: usize, first: usize, count: usize| number.checked_sub(first).filter(|&at| at < count);
        let position = |address| match address {
            Address::Number(number) => index(number, first_number, shape.cell_count()),
            Address::RowAndColumn(row, column) => {
                Some(index(row, first_row, shape.size)? * shape.size + index(column, first_column, shape.size)?)
            }
        };
        addresses.into_iter().map(position).collect()
    }

    /// A dictionary may hold only the cells that the program fills, so a given that is absent is kept. But a dictionary
    /// with nothing in it proves nothing.
    fn ever_keeps_givens(&self, puzzle: &Puzzle, cells: &[Option<Cell>]) -> bool {
        let shape = self.shape;
        let givens: Vec<(Cell, Digit)> = shape.cells().filter_map(|cell| Some((cell, puzzle.digit(cell)?))).collect();
        let mut values = vec![CellValue::Absent; shape.cell_count()];
        self.snapshots().any(|differences| {
            self.apply(differences, cells, &mut values, |_, _| ());
            let is_lost = |&&(cell, digit): &&(Cell, Digit)| match values[cell.index()] {
                CellValue::Absent => false,
                value => value.marks(shape, false) != Digits::of(digit),
            };
            let is_empty = values.iter().all(|&value| value == CellValue::Absent);
            !is_empty && givens.iter().filter(is_lost).count() * Puzzle::GIVENS_A_SLIP <= givens.len()
        })
    }
}

#[cfg(test)]
#[path = "../../tests/unit/read/watched.rs"]
mod tests;
