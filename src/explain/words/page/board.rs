//! The labels of the grid and its digits.

use crate::language::Message;

pub(crate) const GRID: Message = Message("The grid. Arrow keys move, and Escape leaves it.");
pub(crate) const WORDS: Message = Message("Explanation");
pub(crate) const TOOLS: Message = Message("What a digit does");
pub(crate) const DIGITS: Message = Message("Digits");
pub(crate) const TOOL_DIGIT: Message = Message("Digit");
pub(crate) const TOOL_MARK: Message = Message("Mark");
pub(crate) const TOOL_IS: Message = Message("is");
pub(crate) const TOOL_IS_NOT: Message = Message("is not");
pub(crate) const TOOL_WHY: Message = Message("Why?");
pub(crate) const WHICH_DIGIT: Message = Message("Ask why, about which digit?");
pub(crate) const PICK_A_CELL: Message = Message("Pick a cell");
pub(crate) const PICK_A_CELL_FIRST: Message = Message("Pick a cell on the grid first, and then a digit.");
pub(crate) const ASK_WHY: Message = Message("Pick a cell to ask why a digit fits, or is gone.");
pub(crate) const SAVE_PICTURE: Message = Message("Save this picture");
pub(crate) const PICTURE_FILE: &str = "sudoku.svg";
pub(crate) const CLOSE: Message = Message("Close");
pub(crate) const EARLIER_BEAT: Message = Message("Picture of the line before");
pub(crate) const LATER_BEAT: Message = Message("Picture of the next line");
pub(crate) const KEYS: Message = Message("Keys");
pub(crate) const LESSON_KEYS: Message = Message(
    "→, ← or Page Down, Page Up: next and back. Home, End: first and last. i: line by line. \
                                      s: skip. Tab reaches the grid; there, arrows move and a digit asks or answers.",
);
pub(crate) const GAME_KEYS: Message = Message(
    "Arrows move on the grid. A digit writes; with Shift it marks. Delete erases. u: undo. \
                                    r: redo. ?: hint. x: switch digit and mark. w: why.",
);
pub(crate) const DRILL_KEYS: Message = Message(
    "Arrows move on the grid, and a digit makes the claim. x: switch “is” and “is not”. ?: hint. Page Down: go on.",
);
