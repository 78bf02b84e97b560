//! What the notebook page has to say when its engine cannot.

use crate::language::Message;

pub(crate) const NAME: &str = "pencilmark";
pub(crate) const STARTING: Message = Message("Starting…");
pub(crate) const NO_SCRIPT: Message = Message(
    "This page needs JavaScript. If a mail or file preview is showing it, save the file and open it in a browser.",
);
pub(crate) const CANNOT_START: Message =
    Message("This page could not start. It needs a browser from 2024 or later, and the whole of its file.");
pub(crate) const CRASHED: Message =
    Message("Something went wrong inside the page, so that last action was dropped. Your work is kept.");
pub(crate) const NOT_SAVED: Message = Message(
    "This browser's storage is full or blocked, so new work will be gone when the page \
     closes. To keep it, choose More, then Save all my work to a file.",
);
pub(crate) const NOT_READ: Message = Message("That file could not be opened. A file may have 16 MiB at most.");
pub(crate) const WORKING: Message = Message("Working…");
pub(crate) const CANCEL: Message = Message("Cancel");
pub(crate) const DISMISS: Message = Message("Dismiss");
pub(crate) const COPIED: Message = Message(
    "The link is copied. It opens wherever this page does: from a course site, or from the \
     same file on this computer.",
);
pub(crate) const COPY_BY_HAND: Message = Message("Copy this link:");
pub(crate) const LICENCES: Message = Message("Licences");
pub(crate) const CLOSE: Message = Message("Close");

/// The script can show each of these in any language.
#[cfg(feature = "cli")]
pub(crate) const ALL: [Message; 12] = [
    STARTING,
    CANNOT_START,
    CRASHED,
    NOT_SAVED,
    NOT_READ,
    WORKING,
    CANCEL,
    DISMISS,
    COPIED,
    COPY_BY_HAND,
    LICENCES,
    CLOSE,
];
