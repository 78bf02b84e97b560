//! The files and the standard input of this run of the program.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use tempfile::TempPath;

use super::interrupts;
pub(super) use crate::disk::files::{read_more, refusal, refuse_link, resolve, trouble};
use crate::disk::{Delivery, Failure, Sources, files};
use crate::read::MAX_LINE_BYTES;

/// Every file that this run has read, so that it overwrites none.
pub(super) static SOURCES: Sources = Sources::none();

/// Standard input may be a file too, which is then noted like any other.
pub(super) fn stdin() -> io::Stdin {
    SOURCES.note(Path::new("/dev/stdin"));
    io::stdin()
}

pub(super) fn open(path: &Path) -> Result<File, Failure> {
    SOURCES.open(path)
}

/// Writes all the files. After a failure, Ctrl-C or `kill`, either all of them are new or none is.
pub(super) fn deliver(delivery: Delivery) -> Result<(), Failure> {
    interrupts::postponed(|| delivery.finish(&|| interrupts::pending().is_some()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Existing {
    Replace,
    Keep,
}

/// A failure leaves the old file.
pub(super) fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), Failure> {
    let target = resolve(path)?;
    let rename = |draft: TempPath| match existing {
        Existing::Replace => draft.persist(&target).map_err(io::Error::from),
        Existing::Keep => draft.persist_noclobber(&target).map_err(io::Error::from),
    };
    interrupts::postponed(|| files::draft(&target, bytes).and_then(rename)).map_err(|error| trouble(path, &error))
}

/// A typed line, or `None` at the end of input.
pub(super) fn line(input: &mut dyn BufRead) -> Result<Option<String>, Failure> {
    let (mut bytes, path) = (Vec::new(), Path::new("<stdin>"));
    match input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes).map_err(|error| trouble(path, &error))? {
        0 => Ok(None),
        MAX_LINE_BYTES => {
            Err(Failure::Message(format!("<stdin>: a line may have {} MiB at most", MAX_LINE_BYTES >> 20)))
        }
        _ => Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())),
    }
}
