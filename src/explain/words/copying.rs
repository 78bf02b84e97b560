//! The words of the page's screen on which a puzzle is copied from paper.

use crate::explain::prose::{message, text};
use crate::grid::{Cage, Names, Rules};
use crate::language::Message;

pub(crate) const HEADING: Message = Message("Copy a puzzle");
pub(crate) const HOW_TO_COPY_DIGITS: Message = Message(
    "Go along the rows, and give each printed digit. For an empty cell, press Empty, the space bar or 0. You can \
     also pick any cell. For a killer, press Draw cages.",
);
pub(crate) const CORRECTING: Message = Message(
    "Pick the cell that is wrong. Give it the right digit, or press Empty. Then start: your own digits are \
     carried over.",
);
pub(crate) const DIGIT_KEYS: Message = Message(
    "A digit fills the cell and moves on. Space, 0 or a full stop leaves it empty. Backspace goes back. Arrows \
     move.",
);
pub(crate) const LEAVE_EMPTY: Message = Message("Empty");
pub(crate) const WORK_CARRIED_OVER: Message =
    Message("Your digits are carried over. The game before the correction is under Your games.");
pub(crate) const START_GAME: Message = Message("Start with these digits");
pub(crate) const CLASHING_GIVENS: Message = Message("Two of these digits clash. Mend that first.");

pub(crate) const DRAW_CAGES: Message = Message("Draw cages");
pub(crate) const GIVE_DIGITS: Message = Message("Give digits");
pub(crate) const HOW_TO_COPY_CAGES: Message = Message(
    "Pick each cell of a cage, type its sum, and press Add cage. Pick a \
    cell again to let go of it. To change a finished cage, pick one of its cells.",
);
pub(crate) const CAGE_KEYS: Message = Message(
    "Arrows add cells, and digits make the sum. Enter or Space adds the cage. Backspace goes \
    back. Delete removes the cage. A full stop leaves a cell without a cage. u: undo.",
);
pub(crate) const SUM: Message = Message("The sum");
pub(crate) const ADD_CAGE: Message = Message("Add cage");
pub(crate) const REMOVE_CAGE: Message = Message("Remove cage");
pub(crate) const START_KILLER: Message = Message("Start this killer");
pub(crate) const CELLS_FIRST: Message = Message("Pick the cage's cells first.");
pub(crate) const SUM_FIRST: Message = Message("Type the cage's sum first.");

pub(crate) fn cage_so_far(names: Names, cells: usize, sum: Option<usize>) -> String {
    match sum {
        _ if cells == 0 => message!("Pick a cage's cells"),
        Some(sum) => text!(names, "{cells|1:# cell|# cells}, with the sum {sum}", cells, sum),
        None => text!(names, "{cells|1:# cell|# cells}, with no sum yet", cells),
    }
}

/// Says how far the cages have got. Once they cover the grid, their total shows most miscopied sums.
pub(crate) fn cages_so_far(names: Names, Rules { shape, cages }: Rules<'_>) -> String {
    let free = shape.cells().filter(|&cell| cages.at(cell).is_none()).count();
    let total: usize = cages.all().iter().copied().map(Cage::sum).sum();
    let due = shape.size * shape.house_total();
    if free > 0 {
        text!(names, "{free|1:# cell has|# cells have} no cage yet.", free)
    } else if total == due {
        text!(names, "Every cell has a cage, and the sums add up to {due}, as they should.", due)
    } else {
        text!(names, "One of the sums is wrong: they add up to {total}, but a full grid adds up to {due}.", total, due)
    }
}
