//! Paths that are to be read or written, and what is said when they cannot be.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::failure::Failure;
use crate::language::{complain, complaint};

/// How the name of a draft starts.
const DRAFT_PREFIX: &str = ".pencilmark-";

/// `path: no such file`, without the system's error number.
pub(crate) fn trouble(path: &Path, error: &io::Error) -> Failure {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => complaint("no such file").to_owned(),
        io::ErrorKind::AlreadyExists => complaint("this file exists already, and is left as it is").to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    };
    refusal(path, &cause)
}

/// Appends up to `limit` more bytes.
pub(crate) fn read_more(reader: &mut dyn Read, limit: usize, bytes: &mut Vec<u8>, path: &Path) -> Result<(), Failure> {
    reader.take(limit as u64).read_to_end(bytes).map(drop).map_err(|error| trouble(path, &error))
}

/// The file that a path stands for, through any link, if one can be written there.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf, Failure> {
    let folder = path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    match (fs::canonicalize(path), fs::canonicalize(folder)) {
        // Renaming a new file over it would succeed, whatever its permissions.
        (Ok(file), _) if file.is_file() && is_read_only(&file) => {
            Err(refusal(path, complaint("this file is read-only, and is left as it is")))
        }
        (Ok(file), _) if file.is_file() => Ok(file),
        (Ok(_), _) => Err(refusal(path, complaint("this is a folder or a device, not a file"))),
        (_, Ok(folder)) if folder.is_dir() => Ok(folder.join(path.file_name().unwrap_or_default())),
        _ => Err(refusal(path, &complain!("the folder {folder} does not exist", folder = folder.display()))),
    }
}

pub(crate) fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.permissions().readonly())
}

/// Guards a path that the user did not name. It may have come with a lesson, and a link there could lead to any file.
pub(crate) fn refuse_link(path: &Path) -> Result<(), Failure> {
    if path.is_symlink() { Err(refusal(path, "this is a symbolic link, which is not followed here")) } else { Ok(()) }
}

pub(crate) fn refusal(path: &Path, cause: &str) -> Failure {
    Failure::Message(format!("{}: {cause}", path.display()))
}

/// A new file beside a resolved target, to be renamed over it once it is whole.
pub(crate) fn draft(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // Opened as any new file is, since a temporary file's own permissions would keep others out.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(target.parent().unwrap_or(target), |at| File::create_new(at))?;
    draft.write_all(bytes).and_then(|()| draft.as_file().sync_data())?;
    fs::metadata(target).map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions()))?;
    Ok(draft.into_temp_path())
}

pub(crate) fn is_draft(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX)) && path.is_file()
}
