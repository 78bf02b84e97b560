//! The cages of one puzzle, which are checked as they are put together.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::cell::Cell;
use super::names::{Names, Numbering};
use super::region::Cage;
use super::set::Digit;
use super::shape::Shape;
use super::wide_set::CellSet;
use crate::language::complain;

/// A cage as someone has written it: a sum, and cells in any order.
pub(crate) type WrittenCage = (usize, Vec<Cell>);

/// Says what is wrong with one of the cages that were written.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct BadCage {
    /// This is its index among those that were written.
    pub(crate) at: usize,
    pub(crate) cause: String,
}

/// A puzzle's cages, of which most puzzles have none. Copies share one table, which goes when the last of them does.
#[derive(Clone, Default)]
pub(crate) struct Cages(Option<Arc<Table>>);

struct Table {
    /// They are in the order of their first cells.
    cages: Vec<Cage>,
    /// This has each cage's cells, in reading order.
    members: Vec<Vec<Cell>>,
    /// This has the index of each cell's cage.
    indexes: Vec<Option<u16>>,
    /// Each cell's peers by its houses and its cage are worked out when they are first asked for.
    peers: OnceLock<Vec<CellSet>>,
}

impl PartialEq for Cages {
    fn eq(&self, other: &Self) -> bool {
        self.all() == other.all() && self.all().iter().all(|&cage| self.members(cage) == other.members(cage))
    }
}

impl Eq for Cages {}

impl fmt::Debug for Cages {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.written()).finish()
    }
}

impl Cages {
    pub(crate) const NONE: Self = Self(None);

    /// Takes cages whose cells are on the grid that has these names.
    pub(crate) fn new(written: Vec<WrittenCage>, names: Names) -> Result<Self, BadCage> {
        let mut owners: Vec<Option<usize>> = vec![None; names.shape.cell_count()];
        for (at, (sum, cells)) in written.iter().enumerate() {
            let cage = || described(&written[at], names);
            let refusal = |cause: String| BadCage { at, cause };
            for &cell in cells {
                match owners[cell.index()].replace(at) {
                    Some(owner) if owner == at => {
                        return Err(refusal(complain!(
                            "{cage} lists {cell} twice",
                            cage = cage(),
                            cell = names.cell(cell)
                        )));
                    }
                    Some(owner) => {
                        let (other, cell) = (described(&written[owner], names), names.cell(cell));
                        return Err(refusal(complain!(
                            "{cage} overlaps {other}: both have {cell}",
                            other,
                            cell,
                            cage = cage()
                        )));
                    }
                    None => {}
                }
            }
            check_sum(cage, *sum, cells.len(), names.shape.size).map_err(refusal)?;
        }
        Ok(Self::of_valid(written, names.shape))
    }

    /// Takes cages that are known to be sound, such as those that are cut from a solution.
    pub(crate) fn of_valid(mut written: Vec<WrittenCage>, shape: &Shape) -> Self {
        if written.is_empty() {
            return Self::NONE;
        }
        written.iter_mut().for_each(|(_, cells)| cells.sort_unstable());
        written.sort_unstable_by_key(|(_, cells)| cells[0]);
        let mut indexes = vec![None; shape.cell_count()];
        for (index, (_, cells)) in (0..).zip(&written) {
            cells.iter().for_each(|cell| indexes[cell.index()] = Some(index));
        }
        let cages = written.iter().map(|(sum, cells)| Cage::new(cells[0], *sum)).collect();
        let members = written.into_iter().map(|(_, cells)| cells).collect();
        Self(Some(Arc::new(Table { cages, members, indexes, peers: OnceLock::new() })))
    }

    /// Returns the same cages for a grid of the same size that has other houses, and so other peers.
    pub(super) fn on(&self, shape: &Shape) -> Self {
        Self::of_valid(self.written().collect(), shape)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Returns them in the order of their first cells.
    pub(crate) fn all(&self) -> &[Cage] {
        self.0.as_ref().map_or(&[], |table| &table.cages)
    }

    pub(crate) fn written(&self) -> impl Iterator<Item = WrittenCage> {
        self.all().iter().map(|&cage| (cage.sum(), self.members(cage).to_vec()))
    }

    /// Returns the sum of each cage, and the names of its cells.
    pub(crate) fn named(&self, names: Names) -> impl Iterator<Item = (usize, Vec<String>)> {
        self.all()
            .iter()
            .map(move |&cage| (cage.sum(), self.members(cage).iter().map(|&cell| names.cell(cell)).collect()))
    }

    /// Returns the index in [`Self::all`] of the cage that a cell lies in.
    pub(crate) fn index_at(&self, cell: Cell) -> Option<usize> {
        self.0.as_ref()?.indexes[cell.index()].map(usize::from)
    }

    /// Returns the cage that a cell lies in.
    pub(crate) fn at(&self, cell: Cell) -> Option<Cage> {
        Some(self.all()[self.index_at(cell)?])
    }

    /// Returns `k3`, which is how the JSON refers to a cage.
    pub(crate) fn name(&self, cage: Cage, numbering: Numbering) -> String {
        format!("k{}", self.all().partition_point(|&other| other < cage) + numbering.first())
    }

    /// Returns the cage's cells in reading order.
    pub(crate) fn members(&self, cage: Cage) -> &[Cell] {
        self.0.as_ref().zip(self.index_at(cage.first)).map_or(&[], |(table, index)| &table.members[index])
    }

    /// Returns what a cage's digits add up to, if all its cells have one and that is not its sum.
    pub(crate) fn wrong_total(&self, cage: Cage, digit_in: impl Fn(Cell) -> Option<Digit>) -> Option<usize> {
        let numbers = self.members(cage).iter().map(|&cell| digit_in(cell).map(Digit::number));
        numbers.sum::<Option<usize>>().filter(|&total| total != cage.sum())
    }

    /// Returns the other cells of a cell's cage.
    pub(crate) fn mates(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let members = self.at(cell).map_or(&[][..], |cage| self.members(cage));
        members.iter().copied().filter(move |&mate| mate != cell)
    }

    /// Returns the cells that share a house of this shape, or a cage, with a cell.
    pub(super) fn peers<'a>(&'a self, cell: Cell, shape: &'a Shape) -> &'a CellSet {
        let Some(table) = &self.0 else { return shape.house_peers(cell) };
        let peers_of = |cell| *shape.house_peers(cell) | self.mates(cell).collect();
        &table.peers.get_or_init(|| shape.cells().map(peers_of).collect())[cell.index()]
    }
}

/// Returns the sums that so many different digits can make. They can make each one between the least and the most.
fn possible_sums(count: usize, size: usize) -> RangeInclusive<usize> {
    (1..=count).sum()..=(size + 1 - count..=size).sum()
}

fn check_sum(cage: impl Fn() -> String, sum: usize, count: usize, size: usize) -> Result<(), String> {
    if count == 0 {
        return Err(complain!("{cage} has no cells", cage = cage()));
    }
    if count > size {
        return Err(complain!(
            "{cage} has {count} cells, but there are only {size} different digits",
            count,
            size,
            cage = cage()
        ));
    }
    let sums = possible_sums(count, size);
    let (least, most) = (sums.start(), sums.end());
    match count {
        _ if sums.contains(&sum) => Ok(()),
        1 => Err(complain!("{cage} has one cell, which holds a digit from 1 to {size}", size, cage = cage())),
        _ if count == size => Err(complain!(
            "{cage} cannot make its sum: it holds all {size} digits, which add up to {most}",
            size,
            most,
            cage = cage()
        )),
        _ => Err(complain!(
            "{cage} cannot make its sum: {count} different digits add up to between {least} and {most}",
            count,
            least,
            most,
            cage = cage()
        )),
    }
}

fn described((sum, cells): &WrittenCage, names: Names) -> String {
    match cells.iter().min() {
        Some(&first) => complain!("the {sum} cage at {cell}", sum, cell = names.cell(first)),
        None => complain!("the {sum} cage", sum),
    }
}
