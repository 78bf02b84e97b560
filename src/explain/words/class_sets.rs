//! What the page says to a teacher who makes a sheet for each child.

pub(crate) const HEADING: &str = "A class set";
pub(crate) const INVITATION: &str = "A sheet for every child";
pub(crate) const INTRODUCTION: &str = "Each child gets a puzzle of their own. You get a key, numbered alike.";
pub(crate) const TITLE: &str = "Title";
pub(crate) const HOW_GENTLE: &str = "How gentle";
/// The label of each gentleness, the gentlest first.
pub(crate) const GENTLENESSES: [&str; 3] =
    ["Very gentle: most is filled in", "Gentle: about half is", "Harder: less than half is"];
pub(crate) const ON_EACH_SHEET: &str = "On each sheet";
pub(crate) const JUST_A_PUZZLE: &str = "Just a puzzle";
pub(crate) const TWO_QUESTIONS: &str = "A puzzle with two questions";
pub(crate) const HOW_MANY: &str = "How many sheets";
pub(crate) const NAMES: &str = "Or the children's names, one to a line. Each name then gets a sheet.";
pub(crate) const MAKE: &str = "Make the class set";
pub(crate) const YOUR_SETS: &str = "Your class sets";
pub(crate) const LESSON_IS_GONE: &str = "That lesson has been changed or removed in another tab. Choose it again.";
pub(crate) const LESSON_DOES_NOT_FIT: &str =
    "That lesson's questions have no answer on puzzles like these. Choose another size, or another lesson.";
pub(crate) const NO_SUCH_SET: &str = "This browser does not have that class set.";
pub(crate) const NUMBERED_ALIKE: &str = "Each has a number, and its answers have the same number in the key.";
pub(crate) const ALL_ALIKE: &str = "This lesson's questions are about its own puzzle, so every child gets that one.";
pub(crate) const PRINT_SHEETS: &str = "Print the sheets";
pub(crate) const PRINT_KEY: &str = "Print the key";
pub(crate) const MAKE_ANOTHER: &str = "Make another";
pub(crate) const HOW_TO_PRINT: &str = "To keep a file, choose “Save as PDF” in the print window. This set stays under Class, so you can print the key later.";
pub(crate) const SEVERAL_PAGES: &str = "A sheet may have several pages, so print on one side of the paper.";

pub(crate) fn name(number: u32, title: &str) -> String {
    format!("Set {number}: {title}")
}

pub(crate) fn sheets(count: usize) -> String {
    if count == 1 { "1 sheet".to_owned() } else { format!("{count} sheets") }
}

pub(crate) fn ready(count: usize) -> String {
    if count == 1 { "Your sheet is ready.".to_owned() } else { format!("Your {count} sheets are ready.") }
}

pub(crate) fn on_one_puzzle(title: &str) -> String {
    format!("{title} (one puzzle for all)")
}

pub(crate) fn how_many_allowed(most: usize) -> String {
    format!("A class set has from 1 to {most} sheets. Give such a number, or so many names.")
}

/// This is in Markdown.
pub(crate) fn rule(size: usize) -> String {
    format!(
        "Each row, each column and each box needs the numbers **1 to {size}**, once each. A box has thick lines around it."
    )
}

/// Returns a lesson that suits any puzzle of this size.
pub(crate) fn two_questions(size: usize) -> String {
    let rule = rule(size);
    format!(
        "title: Sudoku detectives
view: digits
puzzle: {{empty: {size}}}
steps:
  - say: {rule} r2c3 is the cell in row 2, column 3.
  - ask: Find one cell that you can fill in for sure. How do you know?
    hint:
    answer: Other cells may be just as sure. Check a child's number against the solution below.
  - ask: Now finish the puzzle. Which cell was the hardest to find, and why?
    solve:
    frames: none
  - show
"
    )
}
