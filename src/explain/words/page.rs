//! The labels and sentences of the notebook page.

use super::point::Removals;
use super::shell::NAME;
use crate::explain::prose::{message, text};
use crate::grid::{Candidate, Cell, Names, Rectangle};
use crate::language::Message;
use crate::lesson::Command;
use crate::lesson::commands::{Eliminate, Erase, Mark, Set};
use crate::logic::Technique;

// These can appear on any screen.
pub(crate) const SECTIONS: Message = Message("Sections");
pub(crate) const LEARN: Message = Message("Learn");
pub(crate) const PLAY: Message = Message("Play");
pub(crate) const PRACTISE: Message = Message("Practise");
pub(crate) const CLASS: Message = Message("Class");
pub(crate) const WRITE: Message = Message("Write");
pub(crate) const LANGUAGE: Message = Message("Language");
pub(crate) const MORE: Message = Message("More");
pub(crate) const SWITCH_THEME: Message = Message("Switch light and dark");
pub(crate) const COPY_LINK: Message = Message("Copy a link to this place");
pub(crate) const PRINT_WALKTHROUGH: Message = Message("Print a walkthrough");
pub(crate) const PRINT_WORKSHEET: Message = Message("Print a worksheet");
pub(crate) const SIZE: Message = Message("Size");
pub(crate) const REMOVE: Message = Message("Remove");
pub(crate) const REMOVED: Message = Message("Removed");
pub(crate) const PUT_BACK: Message = Message("Put back");
pub(crate) const DELETE_REMOVED: Message = Message("Delete these for good");
pub(crate) const REMOVED_ELSEWHERE: Message = Message("That has been removed in another tab.");
pub(crate) const STOPPED_TITLE: Message = Message("Stopped");
pub(crate) const STOPPED: Message = Message("This was stopped before it was ready.");
pub(crate) const TRY_AGAIN: Message = Message("Try again");
pub(crate) const DAMAGED_LINK: Message = Message(
    "This link is damaged or cut short, so the place that it names cannot be opened. Your own work is as it was.",
);
pub(crate) const NEWER_LINK: Message =
    Message("This link was made by a newer pencilmark, so this page cannot open it. Your own work is as it was.");
pub(crate) const OTHER_PAGES_LINK: Message =
    Message("This link is to a lesson that this copy of the page does not have.");
pub(crate) const DAMAGED_SAVE: Message =
    Message("Work that was saved in this browser is damaged. It is left as it is, and new work is saved beside it.");
pub(crate) const NEWER_SAVE: Message = Message(
    "Work was saved in this browser by a newer pencilmark, which this page cannot read. It \
                                     is left as it is, and new work is saved beside it.",
);
pub(crate) const DOWNLOAD_SAVE: Message = Message("Download that work");
pub(crate) const DOWNLOAD_WORK: Message = Message("Save all my work to a file");
pub(crate) const READ_WORK: Message = Message("Load work from a file");
pub(crate) const WORK_IS_READ: Message =
    Message("The work in that file has been added. All that was here is kept too.");
pub(crate) const NEWER_WORK: Message =
    Message("That file was saved by a newer pencilmark, so this page cannot read it. Your work here is as it was.");
pub(crate) const NOT_WORK: Message =
    Message("That file is not work that this page has saved, or it is damaged. Your work here is as it was.");
pub(crate) const KEEP_YOUR_WORK: Message = Message("Keep your work safe");
pub(crate) const WHERE_WORK_IS: Message = Message(
    "Your games, drafts, class sets, scores and place in each lesson are kept only in this browser, on this device.",
);
pub(crate) const WHEN_TO_DOWNLOAD_WORK: Message = Message(
    "Save them to a file before you change device, clear your browser's data, or move or rename this page. Do so \
     in Safari before a holiday too: it deletes the work of a page that is unused for a week.",
);

// These label the grid and its digits.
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

// These are for the course and its lessons.
pub(crate) const WELCOME: Message = Message("Learn Sudoku, one reason at a time");
pub(crate) const PROMISE: Message = Message(
    "Every step here comes with its reason and its picture. No candidate disappears unless you \
                                  are shown why.",
);
pub(crate) const START_HERE: Message = Message("Start with the rules");
pub(crate) const STUCK: Message = Message("I am stuck on a puzzle");
pub(crate) const SHEETS_FOR_A_CLASS: Message = Message("Sheets for my class");
pub(crate) const THIS_PAGES_LESSON: Message = Message("The lesson that came with this page:");
pub(crate) const UNTITLED: Message = Message("Untitled lesson");
pub(crate) const FINISHED: Message = Message("✓ finished");
pub(crate) const BEGUN: Message = Message("begun");
pub(crate) const BACK: Message = Message("Back");
pub(crate) const NEXT: Message = Message("Next");
pub(crate) const SHOW_ANSWER: Message = Message("Show answer");
pub(crate) const BEAT_BY_BEAT: Message = Message("Line by line");
pub(crate) const SKIP: Message = Message("Skip");
pub(crate) const PLACE: Message = Message("Place in the lesson");
pub(crate) const ANSWER_ON_GRID: Message =
    Message("Answer on the grid: pick a cell, choose “is” or “is not”, and pick a digit.");
pub(crate) const THINK: Message = Message("Think of your answer. Then press Show answer, and compare.");
pub(crate) const FINISH_ON_GRID: Message = Message("Pick a cell, and then a digit. If you are stuck, press Hint.");
pub(crate) const NEXT_LESSON: Message = Message("Next lesson");
pub(crate) const PLAY_A_PUZZLE: Message = Message("Play a puzzle");
pub(crate) const THE_END: Message = Message("That is the end of this lesson.");
pub(crate) const ALL_LESSONS: Message = Message("All lessons");
pub(crate) const EDIT_A_COPY: Message = Message("Edit a copy of this lesson");
pub(crate) const THE_REST: Message = Message("The rest of your puzzle");
pub(crate) const BACK_TO_GAME: Message = Message("Back to my game");

// These are for games.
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

// These are for drills.
pub(crate) const PRACTISE_HEADING: Message = Message("Practise a technique");
pub(crate) const PRACTISE_INTRO: Message = Message(
    "Each drill sets position after position in which its technique is the easiest step. \
                                         They are listed easiest first.",
);
pub(crate) const KILLER_DRILLS: Message = Message("Killer Sudoku");
pub(crate) const ALL_TECHNIQUES: Message = Message("All techniques");
pub(crate) const HOW_TO_LOOK: Message = Message("How to look");
pub(crate) const NEXT_POSITION: Message = Message("Next position");
pub(crate) const RESET_SCORE: Message = Message("Set the score to zero");

// These are for checking a program.
pub(crate) const CHECK_PROGRAM: Message = Message("Check my program");
pub(crate) const CHECK_INTRODUCTION: Message =
    Message("Paste what your solver printed. You are shown where it first goes wrong, and can step through its run.");
pub(crate) const ITS_PUZZLE: Message = Message("The puzzle that it worked on:");
pub(crate) const ITS_LOG: Message = Message("What it printed: its moves, its grids, or just its answer:");
pub(crate) const COUNTS_FROM: Message = Message("It counts rows and columns from");
pub(crate) const CHECK_IT: Message = Message("Check it");
pub(crate) const OPEN_A_LOG: Message = Message("Open a log file");
pub(crate) const WHAT_TO_PRINT: Message = Message("What should my program print?");
pub(crate) const PUZZLE_FIRST: Message = Message("First paste the puzzle that your program worked on.");
pub(crate) const NO_LOG_KEPT: Message = Message("This browser has not kept that log. Paste it or open it again.");
pub(crate) const YOUR_PROGRAM: Message = Message("Your program's run");
pub(crate) const CHECK_ANOTHER: Message = Message("Check another run");
/// This is in Markdown.
pub(crate) const LOG_FORM: Message = Message(
    r#"
Have your program print its grid after each change, in any usual form. Or have it print its moves, one to a line:

```
r1c3=4     it writes a 4 in row 1, column 3
r1c3=0     it takes that digit out again
r1c4<>2    it removes the candidate 2
```

Other lines do no harm. If all you have is its last grid, paste just that.
"#,
);

// These are for the editor.
pub(crate) const WRITE_HEADING: Message = Message("Write a lesson");
pub(crate) const EDITOR: Message = Message("The lesson, in YAML");
pub(crate) const RESULT: Message = Message("The result");
pub(crate) const NEW_LESSON: Message = Message("New");
pub(crate) const DOWNLOAD: Message = Message("Download");
pub(crate) const HAND_OUT: Message = Message("Hand out");
pub(crate) const DOWNLOAD_PAGE: Message = Message("Download as a web page");
pub(crate) const COPY_LESSON_LINK: Message = Message("Copy a link for learners");
pub(crate) const AS_LEARNER: Message = Message("See it as a learner");
pub(crate) const YOUR_DRAFTS: Message = Message("Your drafts");
pub(crate) const EARLIER_DRAFT_KEPT: Message =
    Message("This is a new draft. The one before it is kept under Your drafts.");
pub(crate) const DRAFT_FORKED: Message =
    Message("Another tab has changed this draft too. Both texts are kept under Your drafts.");
pub(crate) const PAGE_HAS_NO_LESSON: Message =
    Message("That web page holds no lesson to edit. Open one that was made by Download as a web page, or a YAML file.");
pub(crate) const HOW_TO_WRITE: Message = Message("How to write a lesson");
/// This is in Markdown.
pub(crate) const LESSON_FORM: Message = Message(
    r#"
A lesson has a `title`, a `puzzle` and a list of `steps`, each of which starts with a dash. `r1c3` is row 1, column 3.

```
steps:
  - say: Your own words.
  - ask: What goes in r1c2?
    answer: It is 2.
  - ask: Where does the 1 of box 2 go?
    apply: {house: b2, digit: 1}
  - set: r1c2=2
  - eliminate: r1c3<>2
  - explain:
    frames: brief
```

`r1c2=2` means that the cell is 2, and `r1c3<>2` that it is not. With `ask`, all that a step shows is held back. A
learner can answer on the grid if the step is `apply`, `hint`, `set`, `eliminate` or `judge`, and can play the puzzle if it is
`solve`. So say in the step what you ask about, as `house` and `digit` do above. `frames` is how much a step shows: `all`, `brief`, `last` or `none`.

Put your words in "quotes" if they hold a colon or start with a star. A line `view: digits`, under the title, hides pencil
marks. For more examples, open any lesson under Learn and choose More, then Edit a copy.

These are all the commands. What stands in square brackets can be left out, and an upright bar separates choices.
"#,
);
pub(crate) const COMMAND: Message = Message("Command");
pub(crate) const PURPOSE: Message = Message("What it does");
pub(crate) const NO_MISTAKES: Message = Message("✓ No mistakes.");
pub(crate) const MEND_FIRST: Message = Message("Mend the lesson's mistake first.");
pub(crate) const STALE_RESULT: Message = Message("This is the result from before the mistake.");
pub(crate) const GO_TO_LINE: Message = Message("Go there");
pub(crate) const RUN: Message = Message("Run it");

pub(crate) fn size(size: usize) -> String {
    format!("{size}×{size}")
}

/// Says how far the reader has got. The step is the one that `why` cites, and `beat` is the beat in hand and the number
/// of beats. All numbers count from 1.
pub(crate) fn progress(slide: usize, slides: usize, step: Option<usize>, beat: Option<(usize, usize)>) -> String {
    match (step, beat) {
        (None, None) => message!("{slide} of {slides}", slide, slides),
        (Some(step), None) => message!("{slide} of {slides}, step {step}", slide, slides, step),
        (None, Some((beat, beats))) => {
            message!("{slide} of {slides}, line {beat} of {beats}", slide, slides, beat, beats)
        }
        (Some(step), Some((beat, beats))) => {
            message!("{slide} of {slides}, step {step}, line {beat} of {beats}", slide, slides, step, beat, beats)
        }
    }
}

pub(crate) fn window_title(screen: &str) -> String {
    format!("{screen} – {NAME}")
}

pub(crate) fn go_on_with(title: &str) -> String {
    message!("Go on with “{title}”", title)
}

pub(crate) fn practise(names: Names, technique: Technique) -> String {
    text!(names, "Practise {technique}", technique)
}

pub(crate) fn attempts(count: u64) -> String {
    message!("{count|1:# puzzle|# puzzles} tried", count = count as usize)
}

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

pub(crate) fn wrong_by_hand(names: Names, Candidate { cell, digit }: Candidate) -> String {
    text!(
        names,
        "A step writes {digit} in {cell}, which leaves no solution. If that is not on purpose, mend it.",
        digit,
        cell
    )
}

pub(crate) fn draft(number: u32, title: Option<&str>) -> String {
    message!("Draft {number:label}: {title}", number, title = title.unwrap_or(UNTITLED.text()))
}

pub(crate) fn remove(what: &str) -> String {
    message!("Remove {what}", what)
}

pub(crate) fn put_back(what: &str) -> String {
    message!("Put back {what}", what)
}
