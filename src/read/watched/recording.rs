//! Keeps the snapshots of a run, and works out from all of them what they mean.

use super::changes::{self, CellChange, Change};
use super::snapshot::{Address, CellValue, Snapshot};
use crate::grid::{Cell, Digit, Digits, Puzzle, Shape};
use crate::read::log::{Log, LogSource};
use crate::read::sieve::MOST_LINES;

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
    /// If the run ends in a loop that it will never leave, these are the cells that change in it.
    pub(crate) final_loop: Option<Vec<Cell>>,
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
        let start: Vec<Digits> = shape.cells().map(|cell| puzzle.marks(cell)).collect();
        let mut values = vec![CellValue::Absent; shape.cell_count()];
        let mut grid = start.clone();
        // A given counts as written from the start, although a program may take many steps to load it.
        let mut is_loading = vec![true; shape.cell_count()];
        let mut all_changes = Vec::new();
        for (snapshot, differences) in self.snapshots().enumerate() {
            let mut change = Change { snapshot, cells: Default::default() };
            for cell in set_values(differences, &cells, &mut values) {
                let (value, given) = (values[cell.index()], start[cell.index()]);
                let marks = value.marks(shape, keeps_candidates);
                is_loading[cell.index()] &= marks != given && marks.only().is_none();
                let after = if is_loading[cell.index()] || value == CellValue::Absent { marks & given } else { marks };
                let before = std::mem::replace(&mut grid[cell.index()], after);
                change.cells.extend((before != after).then_some(CellChange { cell, before, after }));
            }
            all_changes.extend((!change.cells.is_empty()).then_some(change));
        }
        let final_loop = changes::final_loop(&all_changes);
        let resumes_grids = changes::resumes_grids(&all_changes, &start);
        let all_changes = changes::in_order_of_meaning(all_changes, &start, puzzle.rules());
        let off_the_grid = shape.cells().zip(values).find_map(|(cell, value)| match value {
            CellValue::OffTheGrid(number) => Some((cell, number)),
            _ => None,
        });
        let snapshots = all_changes.iter().map(|change| change.snapshot).collect();
        let mut log = log_of(&all_changes, start, shape, source);
        log.resumes_grids = resumes_grids;
        Some(WatchedLog { log, snapshots, off_the_grid, final_loop })
    }

    /// Returns the differences of each snapshot.
    fn snapshots(&self) -> impl Iterator<Item = &[(u16, CellValue)]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.differences[start as usize..end as usize])
    }

    /// Returns the cell of each slot. Most programs go row by row, but some go by columns or box by box, so this takes
    /// the first of those orders in which some snapshot keeps the givens.
    fn cells_that_fit(&self, puzzle: &Puzzle) -> Option<Vec<Option<Cell>>> {
        let shape = self.shape;
        let positions = self.positions();
        let by_columns = shape.cells().map(|cell| shape.cell(shape.column(cell), shape.row(cell))).collect();
        let orders: [Vec<Cell>; 3] = [shape.cells().collect(), by_columns, shape.cells_box_by_box().collect()];
        let placed = |order: Vec<Cell>| positions.iter().map(|&position| Some(order[position?])).collect::<Vec<_>>();
        let orders = orders.map(placed);
        let fitting = orders.iter().find(|cells| self.ever_keeps_givens(puzzle, cells));
        fitting.or_else(|| orders.iter().find(|cells| self.starts_with_a_given(puzzle, cells))).cloned()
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
            set_values(differences, cells, &mut values);
            let is_lost = |&&(cell, digit): &&(Cell, Digit)| match values[cell.index()] {
                CellValue::Absent => false,
                value => value.marks(shape, false) != Digits::of(digit),
            };
            let is_empty = values.iter().all(|&value| value == CellValue::Absent);
            !is_empty && givens.iter().filter(is_lost).count() * Puzzle::GIVENS_A_SLIP <= givens.len()
        })
    }

    /// A program may propagate each given as it loads it, and so go wrong long before it has them all. It is at work on
    /// this puzzle if it starts with every candidate, and the first cell that it narrows to one digit is a given.
    fn starts_with_a_given(&self, puzzle: &Puzzle, cells: &[Option<Cell>]) -> bool {
        let shape = self.shape;
        let mut values = vec![CellValue::Absent; shape.cell_count()];
        let mut was_all_open = false;
        for differences in self.snapshots() {
            let set = set_values(differences, cells, &mut values);
            let digit_in = |cell: Cell| Some(cell.with(values[cell.index()].marks(shape, false).only()?));
            if let Some(first) = set.into_iter().find_map(digit_in) {
                return was_all_open && puzzle.digit(first.cell) == Some(first.digit);
            }
            was_all_open = was_all_open || values.iter().all(|value| value.has_every_candidate(shape));
        }
        false
    }
}

/// Brings the value of each cell up to a snapshot, and returns the cells that it sets. `cells` has the cell of each slot.
fn set_values(differences: &[(u16, CellValue)], cells: &[Option<Cell>], values: &mut [CellValue]) -> Vec<Cell> {
    // A variable may turn from a string into a dictionary. Its cells then leave one slot each, and enter another.
    let leaving = differences.iter().filter(|(_, value)| *value == CellValue::Absent);
    let entering = differences.iter().filter(|(_, value)| *value != CellValue::Absent);
    let placed = leaving.chain(entering).filter_map(|&(slot, value)| Some((cells[usize::from(slot)]?, value)));
    let mut set = Vec::new();
    for (cell, value) in placed {
        values[cell.index()] = value;
        set.push(cell);
    }
    set
}

/// Makes a line of each change. The grid that they start from has the line 0.
fn log_of(changes: &[Change], mut grid: Vec<Digits>, shape: &'static Shape, source: LogSource) -> Log {
    let mut log = Log::empty(shape, source);
    let mut logged = vec![shape.digits(); shape.cell_count()];
    log.push_grid(0, |cell| grid[cell.index()], &mut logged);
    for (line, change) in (1..).zip(changes) {
        change.cells.iter().for_each(|one| grid[one.cell.index()] = one.after);
        log.push_grid(line, |cell| grid[cell.index()], &mut logged);
    }
    log
}
