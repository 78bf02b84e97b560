//! The words that can appear on any screen.

use crate::explain::prose::message;
use crate::explain::words::shell::NAME;
use crate::language::Message;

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
pub(crate) const NO_SUCH_SIZE: Message = Message("Choose a size from the list.");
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

pub(crate) fn size(size: usize) -> String {
    format!("{size}×{size}")
}

pub(crate) fn window_title(screen: &str) -> String {
    format!("{screen} – {NAME}")
}

pub(crate) fn attempts(count: u64) -> String {
    message!("{count|1:# puzzle|# puzzles} tried", count = count as usize)
}

pub(crate) fn remove(what: &str) -> String {
    message!("Remove {what}", what)
}

pub(crate) fn put_back(what: &str) -> String {
    message!("Put back {what}", what)
}
