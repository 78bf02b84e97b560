//! What the page says to a teacher who makes a sheet for each child.

use crate::explain::prose::message;
use crate::language::punctuation::sentences;
use crate::language::{Language, Message};
use crate::lesson::scalar;

pub(crate) const HEADING: Message = Message("A class set");
pub(crate) const INVITATION: Message = Message("A sheet for every child");
pub(crate) const INTRODUCTION: Message =
    Message("Each child gets a puzzle of their own. You get a key, numbered alike.");
pub(crate) const TITLE: Message = Message("Title");
pub(crate) const HOW_GENTLE: Message = Message("How gentle");
/// The label of each gentleness, the gentlest first.
pub(crate) const GENTLENESSES: [Message; 3] =
    [Message("Very gentle: most is filled in"), Message("Gentle: about half is"), Message("Harder: less than half is")];
pub(crate) const ON_EACH_SHEET: Message = Message("On each sheet");
pub(crate) const JUST_A_PUZZLE: Message = Message("Just a puzzle");
pub(crate) const TWO_QUESTIONS: Message = Message("A puzzle with two questions");
pub(crate) const HOW_MANY: Message = Message("How many sheets");
pub(crate) const NAMES: Message = Message("Or the children's names, one to a line. Each name then gets a sheet.");
pub(crate) const MAKE: Message = Message("Make the class set");
pub(crate) const YOUR_SETS: Message = Message("Your class sets");
pub(crate) const LESSON_IS_GONE: Message =
    Message("That lesson has been changed or removed in another tab. Choose it again.");
pub(crate) const LESSON_DOES_NOT_FIT: Message =
    Message("That lesson's questions have no answer on puzzles like these. Choose another size, or another lesson.");
pub(crate) const NO_SUCH_SET: Message = Message("This browser does not have that class set.");
pub(crate) const NUMBERED_ALIKE: Message =
    Message("Each has a number, and its answers have the same number in the key.");
pub(crate) const ALL_ALIKE: Message =
    Message("This lesson's questions are about its own puzzle, so every child gets that one.");
pub(crate) const PRINT_SHEETS: Message = Message("Print the sheets");
pub(crate) const PRINT_KEY: Message = Message("Print the key");
pub(crate) const MAKE_ANOTHER: Message = Message("Make another");
pub(crate) const HOW_TO_PRINT: Message = Message(
    "To keep a file, choose “Save as PDF” in the print window. This set stays under Class, so you can print the key later.",
);
pub(crate) const SEVERAL_PAGES: Message = Message("A sheet may have several pages, so print on one side of the paper.");

pub(crate) fn name(number: u32, title: &str) -> String {
    message!("Set {number:label}: {title}", number, title)
}

pub(crate) fn sheets(count: usize) -> String {
    message!("{count|1:# sheet|# sheets}", count)
}

pub(crate) fn ready(count: usize) -> String {
    message!("{count|1:Your sheet is|Your # sheets are} ready.", count)
}

pub(crate) fn on_one_puzzle(title: &str) -> String {
    message!("{title} (one puzzle for all)", title)
}

pub(crate) fn how_many_allowed(most: usize) -> String {
    message!("A class set has from 1 to {most} sheets. Give such a number, or so many names.", most)
}

/// This is in Markdown.
pub(crate) fn rule(size: usize) -> String {
    message!(
        "Each row, each column and each box needs the numbers **1 to {size}**, once each. Lines mark off the boxes.",
        size
    )
}

/// Returns a lesson that suits any puzzle of this size.
pub(crate) fn two_questions(size: usize) -> String {
    let introduction = scalar(&sentences([rule(size), message!("r2c3 is the cell in row 2, column 3.")]));
    let [title, first, answer, second] = [
        Message("Sudoku detectives"),
        Message("Find one cell that you can fill in for sure. How do you know?"),
        Message("Other cells may be just as sure. Check a child's number against the solution below."),
        Message("Now finish the puzzle. Which cell was the hardest to find, and why?"),
    ]
    .map(|prose| scalar(prose.text()));
    let language = Language::current().tag();
    format!(
        "title: {title}
language: {language}
view: digits
puzzle: {{empty: {size}}}
steps:
  - say: {introduction}
  - ask: {first}
    hint:
    answer: {answer}
  - ask: {second}
    solve:
    frames: none
  - show
"
    )
}
