//! The places where a student's grid goes wrong, each with a reason that is true of that grid or of the givens.
//!
//! No fault holds a digit of the solution that the student has yet to find, as its sentence goes back to them.

use super::comparison::Comparison;
use super::task::Task;
use crate::grid::{Cage, Candidate, Cell, Digit, Grid, House};
use crate::lesson::history::StepNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The cell has another digit than its given one.
    ChangedGiven {
        written: Candidate,
        given: Digit,
    },
    LostGiven(Candidate),
    /// A peer has the same digit.
    Clash {
        written: Candidate,
        peer: Cell,
    },
    /// The cell's cage is full, with this total in place of its sum.
    WrongSum(Cage, usize),
    /// No solution has this digit or, where there are several, none that also has the grid's other digits.
    WrongDigit(Candidate),
    /// The cell lacks the solution's digit, although it has others left.
    LostSolution(Cell),
    /// A candidate is gone, although no peer has its digit.
    LostWithoutCause(Candidate),
    NoCandidate(Cell),
    /// A candidate is still there, although a peer has its digit. The lesson removes it in this round, if it has rounds.
    KeptBesidePeer {
        kept: Candidate,
        peer: Cell,
        round: Option<usize>,
    },
    /// An open cell whose peers leave it one digit.
    NakedSingle(Cell),
    /// An open cell that is the only place for a digit in this house.
    HiddenSingle(Cell, House),
    /// A candidate is still there that this step removes for another reason. Without a step, the puzzle lacks it.
    Kept(Candidate, Option<StepNumber>),
    StillOpen(Cell),
    /// A candidate is gone that the lesson has yet to remove.
    LostEarly(Candidate),
    /// A digit is written that the lesson has yet to write.
    WrittenEarly(Candidate),
}

impl Fault {
    /// Causes come before what may follow from them, and what the student can see for themselves before the rest.
    fn rank(self) -> u8 {
        match self {
            Self::ChangedGiven { .. } | Self::LostGiven(_) => 0,
            Self::Clash { .. } | Self::WrongSum(..) => 1,
            Self::WrongDigit(_) | Self::LostSolution(_) | Self::LostWithoutCause(_) => 2,
            Self::NoCandidate(_) => 3,
            Self::KeptBesidePeer { .. } | Self::NakedSingle(_) => 4,
            Self::HiddenSingle(..) => 5,
            Self::Kept(..) | Self::StillOpen(_) => 6,
            Self::LostEarly(_) | Self::WrittenEarly(_) => 7,
        }
    }
}

/// Lists at least one fault for each cell that differs. The most telling come first, in the order of the lesson.
pub(crate) fn faults(task: &Task, comparison: &Comparison) -> Vec<(Cell, Fault)> {
    let finder = FaultFinder { task, comparison, marked: Grid::marked(&comparison.theirs) };
    let mut faults: Vec<(Cell, Fault)> = Vec::new();
    for &cell in &comparison.differing {
        faults.extend(finder.in_cell(cell).into_iter().map(|fault| (cell, fault)));
    }
    faults.sort_by_cached_key(|&(cell, fault)| {
        let change = match fault {
            Fault::KeptBesidePeer { kept, .. } | Fault::Kept(kept, _) => task.change_of(kept),
            Fault::NakedSingle(_) | Fault::HiddenSingle(..) | Fault::StillOpen(_) => {
                comparison.expected.digit(cell).and_then(|digit| task.change_of(cell.with(digit)))
            }
            _ => None,
        };
        (fault.rank(), change.map_or(usize::MAX, |change| change.order))
    });
    faults
}

struct FaultFinder<'a> {
    task: &'a Task,
    comparison: &'a Comparison,
    /// Their grid, with each filled digit taken from its peers.
    marked: Grid,
}

impl FaultFinder<'_> {
    fn in_cell(&self, cell: Cell) -> Vec<Fault> {
        let Comparison { theirs, expected, with_marks, .. } = self.comparison;
        let written = theirs.digit(cell).map(|digit| cell.with(digit));
        if let Some(given) = self.task.puzzle.digit(cell) {
            let lost = Fault::LostGiven(cell.with(given));
            return vec![written.map_or(lost, |written| Fault::ChangedGiven { written, given })];
        }
        if let Some((written, peer)) = written.and_then(|written| Some((written, self.peer_with(written)?))) {
            return vec![Fault::Clash { written, peer }];
        }
        let cages = &self.task.puzzle.cages;
        if let Some(cage) = cages.at(cell)
            && self.comparison.differing.iter().find(|&&other| cages.at(other) == Some(cage)) == Some(&cell)
            && let Some(total) = cages.wrong_total(cage, |cell| theirs.digit(cell))
        {
            return vec![Fault::WrongSum(cage, total)];
        }
        if *with_marks && theirs.marks(cell).is_empty() {
            return vec![Fault::NoCandidate(cell)];
        }
        // Where the cell should end with one digit, to name the candidate that it has lost would give that digit away.
        let hides_digit = expected.marks(cell).only().is_some();
        match written {
            Some(written) if hides_digit || self.comparison.wrong.contains(&written) => {
                vec![Fault::WrongDigit(written)]
            }
            Some(written) if !with_marks => vec![Fault::WrittenEarly(written)],
            None if !with_marks => vec![self.open(cell)],
            None if hides_digit && !theirs.marks(cell).meets(expected.marks(cell)) => vec![Fault::LostSolution(cell)],
            _ => self.among_candidates(cell),
        }
    }

    fn among_candidates(&self, cell: Cell) -> Vec<Fault> {
        let (theirs, expected) = (self.comparison.theirs.marks(cell), self.comparison.expected.marks(cell));
        let lost = (expected - theirs).iter().map(|digit| self.lost(cell.with(digit)));
        let mut faults: Vec<Fault> = (theirs - expected).iter().map(|digit| self.kept(cell.with(digit))).collect();
        // Naming every other candidate of a cell that is to be solved would leave just its digit.
        if self.task.is_to_solve() {
            faults.retain(|fault| matches!(fault, Fault::KeptBesidePeer { .. }));
            if faults.is_empty() {
                faults.push(self.open(cell));
            }
        }
        faults.extend(lost);
        faults
    }

    fn lost(&self, candidate: Candidate) -> Fault {
        match self.peer_with(candidate) {
            Some(_) => Fault::LostEarly(candidate),
            None => Fault::LostWithoutCause(candidate),
        }
    }

    fn kept(&self, kept: Candidate) -> Fault {
        let change = self.task.change_of(kept);
        let lessons_peer = change.and_then(|change| change.by).filter(|&peer| self.holds(peer, kept.digit));
        match (lessons_peer, self.peer_with(kept)) {
            (Some(peer), _) => Fault::KeptBesidePeer { kept, peer, round: change.and_then(|change| change.round) },
            (None, Some(peer)) => Fault::KeptBesidePeer { kept, peer, round: None },
            (None, None) => Fault::Kept(kept, change.map(|change| change.step)),
        }
    }

    fn open(&self, cell: Cell) -> Fault {
        let marks = self.marked.marks(cell);
        if marks.only().is_some() {
            return Fault::NakedSingle(cell);
        }
        let is_only_place = |&house: &House| marks.iter().any(|digit| self.marked.places(house, digit).len() == 1);
        let house = self.marked.shape.houses_of(cell).find(is_only_place);
        house.map_or(Fault::StillOpen(cell), |house| Fault::HiddenSingle(cell, house))
    }

    /// A peer that has nothing but this digit in their grid. A given is preferred, as it is beyond doubt.
    fn peer_with(&self, Candidate { cell, digit }: Candidate) -> Option<Cell> {
        let peers = self.marked.rules().peers(cell).iter().filter(|&peer| self.holds(peer, digit));
        peers.min_by_key(|&peer| self.task.puzzle.digit(peer) != Some(digit))
    }

    fn holds(&self, cell: Cell, digit: Digit) -> bool {
        self.comparison.theirs.marks(cell).only() == Some(digit)
    }
}
