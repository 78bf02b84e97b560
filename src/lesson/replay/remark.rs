//! The thoughts of which the account of a fault is made.

use crate::grid::{Cage, Candidate, Cell, Contradiction, Digit, Digits, House, Kind};
use crate::lesson::request::Claim;
use crate::logic::Technique;

/// One thought of an account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// Just before this line the grid can still be finished.
    StillSound(usize),
    Writes {
        line: usize,
        written: Candidate,
    },
    Guesses {
        line: usize,
        guess: Candidate,
    },
    /// Its removals leave a cell this one candidate.
    Leaves {
        line: usize,
        left: Candidate,
    },
    Removes {
        line: usize,
        removed: Candidate,
    },
    Replaces {
        line: usize,
        right: Candidate,
        by: Digit,
    },
    Erases {
        line: usize,
        given: Candidate,
    },
    /// It takes back a right digit, and never gets this far again.
    TakesBack {
        line: usize,
        right: Candidate,
    },
    /// It gives a cell candidates back, and never gets this far again.
    GoesBack {
        line: usize,
        cell: Cell,
    },

    Clashes {
        written: Candidate,
        peer: Cell,
    },
    /// The cage is then full, with this total in place of its sum.
    Miscounts {
        cage: Cage,
        total: usize,
    },
    IsGiven(Candidate),
    NoPeerHas(Candidate),
    /// A cell that is no peer has the digit. The program may take it for one.
    FalsePeer {
        candidate: Candidate,
        holder: Cell,
    },
    /// The cell is left with no candidate.
    Empties(Cell),
    /// The peers leave the cell only this digit.
    OnlyDigit(Candidate),
    OnlyPlace(House, Candidate),
    /// The report's proof shows this.
    Deduced(Technique, Claim),
    /// If this claim were false, singles would lead to the contradiction.
    ForcedBySingles(Claim, Contradiction),
    InSolution(Candidate),

    /// The guess is followed by this contradiction. For a program without candidates, no digit fits a cell.
    DeadEnd {
        line: usize,
        contradiction: Contradiction,
    },
    NeverUndone,
    /// It goes back past the furthest grid, after trying these digits in the cell.
    Abandons {
        line: usize,
        cell: Cell,
        tried: Digits,
    },
    /// It has tried these digits in the cell, and taken them back.
    Tried {
        cell: Cell,
        tried: Digits,
    },
    /// This digit is in that cell when the log ends.
    EndsWith(Candidate),
    /// No peer rules the digit out.
    NeverTried(Candidate),
    Retries {
        line: usize,
        right: Candidate,
    },
    StillLacks {
        line: usize,
        lost: Candidate,
    },
    StillHolds {
        line: usize,
        written: Candidate,
    },
    /// The last grid has so many clashes.
    ClashStays(usize),

    Missed {
        kept: Candidate,
        peer: Cell,
    },
    /// So many candidates were missed. Houses of this kind alone rule them all out.
    AllMissed(usize, Option<Kind>),
    /// So many naked singles are left, and this is the first.
    SinglesLeft(usize, Candidate),
    Unproved {
        line: usize,
        removed: Candidate,
    },
}

impl Remark {
    /// Returns the line of the log that it is about, if a reader who steps through the run should be shown that line.
    pub(super) fn line(self) -> Option<usize> {
        match self {
            Self::Writes { line, .. }
            | Self::Guesses { line, .. }
            | Self::Leaves { line, .. }
            | Self::Removes { line, .. }
            | Self::DeadEnd { line, .. }
            | Self::StillLacks { line, .. }
            | Self::StillHolds { line, .. }
            | Self::Unproved { line, .. } => Some(line),
            _ => None,
        }
    }
}
