//! Reading small files, and writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::failure::Failure;
use crate::read::MAX_LINE_BYTES;

/// `path: no such file`, without the system's error number.
pub(super) fn trouble(path: &Path, error: &io::Error) -> Failure {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "no such file".to_owned(),
        io::ErrorKind::AlreadyExists => "this file exists already, and is left as it is".to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    };
    Failure::Message(format!("{}: {cause}", path.display()))
}

static OPENED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Every file that has been read, so that none is overwritten.
pub(super) fn opened() -> Vec<PathBuf> {
    OPENED.lock().map(|opened| opened.clone()).unwrap_or_default()
}

pub(super) fn open(path: &Path) -> Result<File, Failure> {
    if path.is_dir() {
        return Err(Failure::Message(format!("{}: this is a folder, not a file", path.display())));
    }
    OPENED.lock().into_iter().for_each(|mut opened| opened.push(path.to_owned()));
    File::open(path).map_err(|error| trouble(path, &error))
}

/// Appends up to `limit` more bytes.
pub(super) fn read_more(reader: &mut dyn Read, limit: usize, bytes: &mut Vec<u8>, path: &Path) -> Result<(), Failure> {
    reader.take(limit as u64).read_to_end(bytes).map(drop).map_err(|error| trouble(path, &error))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Existing {
    Replace,
    Keep,
}

/// Writes beside the file and then renames, so that a failure leaves the old one.
pub(super) fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), Failure> {
    // Through a link to the file itself, so that the link stays one.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(Failure::Message(format!("{}: the folder {} does not exist", path.display(), folder.display())));
    }
    let written = || {
        // Opened as any new file is, since a temporary file's own permissions would keep others out.
        let mut draft =
            tempfile::Builder::new().prefix(".pencilmark-").make_in(folder, |draft| File::create_new(draft))?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        if existing == Existing::Keep {
            return Ok(draft.persist_noclobber(&target).map(drop)?);
        }
        if let Ok(old) = fs::metadata(&target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft.persist(&target).map(drop)?)
    };
    written().map_err(|error: io::Error| trouble(path, &error))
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
