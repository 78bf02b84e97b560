//! The words of the editor.

use super::lessons::UNTITLED;
use crate::explain::prose::{message, text};
use crate::grid::{Candidate, Names};
use crate::language::Message;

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
