//! What the notebook page has to say when its engine cannot.

pub(crate) const NAME: &str = "pencilmark";
pub(crate) const STARTING: &str = "Starting…";
pub(crate) const NO_SCRIPT: &str =
    "This page needs JavaScript. If a mail or file preview is showing it, save the file and open it in a browser.";
pub(crate) const CANNOT_START: &str =
    "This page could not start. It needs a browser from 2024 or later, and the whole of its file.";
pub(crate) const CRASHED: &str =
    "Something went wrong inside the page, so that last action was dropped. Your work is kept.";
pub(crate) const NOT_SAVED: &str = "This browser's storage is full or blocked, so new work will be gone when the page \
     closes. To keep it, choose More, then Save all my work to a file.";
pub(crate) const NOT_READ: &str = "That file could not be opened. A file may have 16 MiB at most.";
pub(crate) const WORKING: &str = "Working…";
pub(crate) const CANCEL: &str = "Cancel";
pub(crate) const DISMISS: &str = "Dismiss";
pub(crate) const COPIED: &str = "The link is copied. It opens wherever this page does: from a course site, or from the \
     same file on this computer.";
pub(crate) const COPY_BY_HAND: &str = "Copy this link:";
pub(crate) const LICENCES: &str = "Licences";
pub(crate) const CLOSE: &str = "Close";
