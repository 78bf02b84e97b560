//! The files that a lesson names, as in `{file: PATH}`. The front end opens them.

use std::io::Read;

use crate::language::complain;
use crate::read::ReadError;

pub(crate) struct OpenFile {
    /// Messages call it by this.
    pub(crate) name: String,
    pub(crate) reader: Box<dyn Read>,
}

/// Opens the file at a path, or says why it cannot.
pub(crate) type Files<'a> = &'a dyn Fn(&str) -> Result<OpenFile, String>;

/// Refuses every file, for a lesson that has no folder.
pub(crate) fn no_files(path: &str) -> Result<OpenFile, String> {
    Err(complain!("{path} cannot be read from here; write what it holds into the lesson", path))
}

/// Puts advice in the place of a cause that quotes the file. A lesson that was received can name any file, so no
/// message may repeat what that holds.
pub(crate) fn discreet(error: ReadError, advice: &str) -> ReadError {
    if error.is_quoting { ReadError { cause: advice.to_owned(), ..error } } else { error }
}
