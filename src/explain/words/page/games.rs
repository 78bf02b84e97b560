//! The words of the screens on which a game is started, played and listed.

use crate::explain::prose::{message, text};
use crate::explain::words::point::Removals;
use crate::grid::{Candidate, Cell, Names, Rectangle};
use crate::language::Message;
use crate::lesson::Command;
use crate::lesson::commands::{Eliminate, Erase, Mark, Set};

pub(crate) const NEW_GAME: Message = Message("New game");
pub(crate) const MAKE_ONE: Message = Message("Make me a puzzle");
pub(crate) const LEVEL: Message = Message("Level");
pub(crate) const WITH_CAGES: Message = Message("A killer: cages with sums, and no given digits");
pub(crate) const NEEDS: Message = Message("Or one that needs");
pub(crate) const ANY: Message = Message("(go by the level)");
pub(crate) const GENERATE: Message = Message("Make a puzzle");
pub(crate) const BRING_ONE: Message = Message("Bring your own");
pub(crate) const PASTE: Message = Message(
    "Type or paste a puzzle: one line or several rows, with . or 0 for an empty cell. For a killer, paste its link or its code.",
);
pub(crate) const OTHER_HOUSES: Message = Message("Jigsaw, tall boxes or diagonals");
pub(crate) const LAYOUTS: Message = Message("The shape of the boxes");
pub(crate) const USUAL_BOXES: Message = Message("Usual boxes");
pub(crate) const ANOTHER_LAYOUT: Message = Message("A layout that is not shown");
pub(crate) const BOXES: Message = Message(
    "Boxes: rows by columns, as in 3x2. For a jigsaw, a letter a cell, the same within a box: AAAB ACBB CCCB DDDD.",
);
pub(crate) const DIAGONALS: Message = Message("Each diagonal holds every digit once");
pub(crate) const PLAY_IT: Message = Message("Play it");
pub(crate) const OPEN_FILE: Message = Message("Open a file");
pub(crate) const COPY_FROM_PAPER: Message = Message("Or copy it from paper into an empty grid:");
pub(crate) const CORRECT_GIVENS: Message = Message("Correct the given digits");
pub(crate) const CORRECT_CAGES: Message = Message("Correct the cages");
pub(crate) const KILLER: Message = Message("killer");
pub(crate) const YOUR_GAMES: Message = Message("Your games");
pub(crate) const NO_GAMES: Message = Message("You have no games yet.");
pub(crate) const BEING_COPIED: Message = Message("being copied");
pub(crate) const NOT_BEGUN: Message = Message("not begun");
pub(crate) const HAS_A_MISTAKE: Message = Message("full, but not right");
pub(crate) const IS_SOLVED: Message = Message("✓ solved");
pub(crate) const GAME_RESUMED: Message =
    Message("This is the game as you left it. To begin afresh, choose More, then Start this puzzle again.");
pub(crate) const PLAYED_IN_ANOTHER_TAB: Message =
    Message("This game has been played on in another tab, and is shown as it now stands.");
pub(crate) const FULL_BUT_WRONG: Message =
    Message("Every cell is filled, but some digits clash. Hint finds the mistake.");
pub(crate) const FULL_BUT_MISCOUNTED: Message =
    Message("Every cell is filled, but a cage does not add up to its sum. Hint finds the mistake.");
pub(crate) const ASK_ABOUT_MARKS: Message = Message("That fills in all the marks. What should become of your own?");
pub(crate) const KEEP_MARKS: Message = Message("Keep mine");
pub(crate) const REPLACE_MARKS: Message = Message("Replace mine");
pub(crate) const ABOUT_KEEPING_MARKS: Message = Message(
    "Keep them only if each cell that you marked has every digit that it could be, as hints will go by them. Undo \
     brings yours back either way.",
);
pub(crate) const HOW_TO_PLAY: Message = Message(
    "Pick a cell, and then a digit. Choose Mark to note what a cell could be. If you are \
                                      stuck, Hint gives away a little more each time.",
);
pub(crate) const UNSOLVABLE: Message =
    Message("Take care: this puzzle has no solution. Check its digits against where it came from.");
pub(crate) const UNSOLVABLE_KILLER: Message =
    Message("Take care: this puzzle has no solution. Check its cages and their sums against where it came from.");
pub(crate) const NOTHING_TO_JUDGE: Message =
    Message("There is no move to check yet. Write a digit, or fill in all the marks and remove one.");
pub(crate) const SOLVED: Message = Message("Solved. Well done!");
pub(crate) const ERASE: Message = Message("Erase");
pub(crate) const UNDO: Message = Message("Undo");
pub(crate) const REDO: Message = Message("Redo");
pub(crate) const PENCIL_IN: Message = Message("Fill in marks");
/// The hint button's label, by the level of the hint that is showing.
pub(crate) const HINTS: [Message; 3] = [Message("Hint"), Message("Tell me more"), Message("Show me why")];
pub(crate) const TAKE_HINT: Message = Message("Make this move");
pub(crate) const JUDGE: Message = Message("Check my move");
pub(crate) const PROVE: Message = Message("See the reason");
pub(crate) const EXPLAIN_REST: Message = Message("Explain the rest");
pub(crate) const YOUR_STEPS: Message = Message("Your steps");
pub(crate) const START_AGAIN: Message = Message("Start this puzzle again");
pub(crate) const KEEP_AS_LESSON: Message = Message("Keep this game as a lesson");
pub(crate) const PRINT_PUZZLE: Message = Message("Print the puzzle");
pub(crate) const GAME_TITLE: Message = Message("My game");
pub(crate) const EARLIER_GAME_KEPT: Message = Message("Your earlier games are kept under Your games.");

pub(crate) fn try_tall_boxes(tall: Rectangle) -> String {
    let Rectangle { height, width } = tall;
    message!(
        "This puzzle fails on the usual boxes, but has one solution on boxes of {height} rows by {width} columns. \
         Under \"{section}\", pick those boxes or type `{tall}`. Type `{width}x{height}` to keep the usual ones.",
        height,
        width,
        section = OTHER_HOUSES,
        tall = tall.to_string()
    )
}

pub(crate) fn game_title(number: u32) -> String {
    message!("Game {number:label}", number)
}

pub(crate) fn no_move_in(names: Names, cell: Cell) -> String {
    text!(
        names,
        "{cell} has no move of yours to check. Pick a cell in which you wrote a digit, or removed one of the filled-in marks.",
        cell
    )
}

pub(crate) fn cells_to_go(names: Names, cells: usize) -> String {
    text!(names, "{cells|1:# cell|# cells} to go", cells)
}

/// Names a layout of the gallery for a screen reader. The first has tall boxes.
pub(crate) fn layout(size: usize, number: usize) -> String {
    if number == 0 {
        message!("{size}×{size} with tall boxes", size)
    } else {
        message!("{size}×{size} jigsaw {number}", size, number)
    }
}

/// Tells what one of a game's steps did, so that a step which a hint or `why` cites can be found.
pub(crate) fn step(names: Names, command: &Command) -> String {
    match command {
        Command::Set(Set(Candidate { cell, digit })) => text!(names, "Wrote {digit} in {cell}.", digit, cell),
        Command::Erase(Erase(cell)) => text!(names, "Erased {cell}.", cell),
        Command::Eliminate(Eliminate(removed)) => match Removals::plain(removed) {
            Removals::Counted { cells, marks } => text!(
                names,
                "Decided that {cells|1:# cell loses|# cells lose} {marks|1:# candidate|# candidates}.",
                cells,
                marks
            ),
            Removals::Listed(removals) => text!(names, "Decided that {removals}.", removals),
        },
        Command::Mark(Mark(Some(cell))) => text!(names, "Removed the marks that {cell} rules out.", cell),
        Command::Mark(Mark(None)) => message!("Filled in the marks."),
        _ => message!("Took a hint."),
    }
}
