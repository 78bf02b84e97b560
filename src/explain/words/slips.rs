//! What each diagnosis tells the student.

use super::phrases::in_turn;
use crate::engine::slips::{BoxSlip, Edge, Requeue, Slip};
use crate::explain::prose::text;
use crate::grid::{Digit, Names};
use crate::language::Message;
use crate::lesson::class::Diagnosis;

pub(super) fn diagnosis(names: Names, diagnosis: Diagnosis) -> String {
    let fixed = match diagnosis {
        Diagnosis::Same => Message("The same as the lesson's grid."),
        Diagnosis::Untouched => Message("This grid adds nothing to the puzzle."),
        Diagnosis::Missing => Message("There is no answer to this puzzle."),
        Diagnosis::StoppedEarly(None) => Message("It stopped early."),
        Diagnosis::StoppedEarly(Some(round)) => {
            return text!(names, "It stopped early: this is the grid after round {round}.", round);
        }
        Diagnosis::WentFurther(None) => Message("It went further than was asked."),
        Diagnosis::WentFurther(Some(round)) => {
            return text!(names, "It went further: this is the grid after round {round}.", round);
        }
        Diagnosis::OtherSweep => {
            Message("It used the other sweep: changing between in-order and at-once gives exactly this grid.")
        }
        Diagnosis::OtherOrder(order) => {
            let order = in_turn(order);
            return text!(names, "It swept in another order: {order:plural}.", order);
        }
        Diagnosis::Transposed => Message("This is the right grid, but with its rows printed as columns."),
        Diagnosis::OtherNumbering => Message("It counts rows and columns from another number."),
        Diagnosis::Slip(slip) => {
            return text!(names, "{slip} That would give exactly this grid.", slip = of_slip(names, slip));
        }
        Diagnosis::Unknown => Message("No usual slip gives this grid."),
    };
    fixed.into()
}

/// Another slip might have the same effect, so no sentence is sure of itself.
pub(super) fn of_slip(names: Names, slip: Slip) -> String {
    let fixed = match slip {
        Slip::Skipped(kind) => {
            return text!(names, "Probably the program skips the {kind:plural}.", kind);
        }
        Slip::Only(kind) => {
            return text!(names, "Probably the program looks at the {kind:plural} alone.", kind);
        }
        Slip::SwappedIndices(kind) => {
            let (meant, read) = (kind, kind.across());
            return text!(
                names,
                "Probably the program's indices are swapped, so that it reads {read} n for {meant} n.",
                read,
                meant
            );
        }
        Slip::NoLastDigit => {
            let digit = Digit::at(names.shape.size - 1);
            return text!(
                names,
                "Probably the program's range of digits ends one too soon, so that no open cell starts with {digit}.",
                digit
            );
        }
        Slip::NoRecursion(_) => {
            Message("Probably the program does not go on at once to place a peer that is left with one candidate.")
        }
        Slip::OneLevel => Message(
            "Probably the program places the peers that are left with one candidate, but not the peers of those.",
        ),
        Slip::ReturnAfterPeer => Message(
            "Probably the program returns as soon as it has placed one peer, and so never gets to the other peers.",
        ),
        Slip::ReturnAfterFirst => Message(
            "Probably the program returns from inside its main loop, after the first turn that removes something.",
        ),
        Slip::BreakAtFilledPeer => Message(
            "Probably the program leaves its loop at the first filled peer, where it should only pass over that one.",
        ),
        Slip::WrongDigit => Message(
            "Probably the program goes on with the digit that a peer has lost, and not with the one that the peer has \
             left.",
        ),
        Slip::WrongBox(BoxSlip::Unscaled) => Message(
            "Probably the program finds a box's corner by dividing the row and column by the box's size, and does not \
             multiply again.",
        ),
        Slip::WrongBox(BoxSlip::Remainder | BoxSlip::UnscaledRemainder) => {
            Message("Probably the program finds a box's corner by a remainder, where it needs a division.")
        }
        Slip::WrongBox(BoxSlip::AtTheCell) => {
            Message("Probably the program starts a box at the cell itself, and not at the box's corner.")
        }
        Slip::WrongBox(BoxSlip::AlwaysFirst) => {
            Message("Probably the program never adds a box's corner, and so always reads the first box.")
        }
        Slip::WrongBox(BoxSlip::Mirrored) => {
            Message("Probably the program swaps the row and the column when it finds a cell's box.")
        }
        Slip::WrongBox(BoxSlip::Summed) => Message(
            "Probably the program numbers a box by adding its row of boxes to its column of boxes, so that several \
             boxes get one number.",
        ),
        Slip::WrongBox(BoxSlip::Turned) => Message("Probably the program swaps the height and the width of a box."),
        Slip::OffByOne(Edge::EndOfLines(Some(kind))) => {
            return text!(names, "Probably the program's loop along a {kind} stops before the last cell.", kind);
        }
        Slip::OffByOne(Edge::StartOfLines(Some(kind))) => {
            return text!(names, "Probably the program's loop along a {kind} starts after the first cell.", kind);
        }
        Slip::OffByOne(Edge::EndOfLines(None)) => {
            Message("Probably the program's loops along a row and a column stop before the last cell.")
        }
        Slip::OffByOne(Edge::StartOfLines(None)) => {
            Message("Probably the program's loops along a row and a column start after the first cell.")
        }
        Slip::OffByOne(Edge::LastBoxes) => {
            Message("Probably the program's loops stop before the boxes along the bottom and the right.")
        }
        Slip::OffByOne(Edge::EndOfHouses) => {
            Message("Probably the program's loops over a row, a column and a box stop before the last cell.")
        }
        Slip::OffByOne(Edge::RimOfBoxes(Some(kind))) => {
            return text!(names, "Probably the program's loop over a box stops before the box's last {kind}.", kind);
        }
        Slip::OffByOne(Edge::RimOfBoxes(None)) => {
            Message("Probably the program's loops over a box stop before the box's last row and last column.")
        }
        Slip::OffByOne(Edge::EndOfGrid) => {
            Message("Probably the program's main loops stop one turn early, before the last row and column.")
        }
        Slip::OffByOne(Edge::StartOfGrid) => {
            Message("Probably the program's main loops start one turn late, after the first row and column.")
        }
        Slip::OneWay => {
            Message("Probably the program takes each pair of peers one way only, from the earlier cell to the later.")
        }
        Slip::HalfQueue => Message(
            "Probably the program's queue starts with each pair of peers once, where it needs both (X, Y) and (Y, X).",
        ),
        Slip::OwnPeer => Message(
            "Probably the program counts a cell among its own peers, so that a filled cell loses its own digit.",
        ),
        Slip::SharedSet { is_by_row: false } => {
            Message("Probably all the program's open cells share one set of candidates, where each needs a copy.")
        }
        Slip::SharedSet { is_by_row: true } => {
            Message("Probably the open cells of a row share one set of candidates, where each needs a copy.")
        }
        Slip::StaleDigits { .. } => {
            Message("Probably the program does not empty its set of taken digits before the next house or cell.")
        }
        Slip::RemovedWhileLooping => Message(
            "Probably the program removes from a list of candidates while it loops over that list, and so passes over \
             the next one each time.",
        ),
        Slip::OneRemoval => Message("Probably the program leaves a cell as soon as it has removed one candidate."),
        Slip::MarkedFromSingles => {
            Message("Probably the program treats an open cell with one candidate left as if it were filled.")
        }
        Slip::GivensOnly => Message(
            "Probably the program removes only the digits that were filled in at the start, and none that it finds.",
        ),
        Slip::Requeue(Requeue::Nothing) => {
            Message("Probably no arc joins the program's queue again after a cell has lost a candidate.")
        }
        Slip::Requeue(Requeue::Reversed) => {
            Message("Probably the program queues the arcs (X, Z) after X has lost a candidate, where it needs (Z, X).")
        }
        Slip::Requeue(Requeue::OtherCell) => {
            Message("Probably the program queues the arcs (Z, Y) after X has lost a candidate, where it needs (Z, X).")
        }
    };
    fixed.into()
}
