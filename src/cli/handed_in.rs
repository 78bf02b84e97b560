//! Finds the file of each student among the GRIDs of `compare`, and reads its bytes.

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::files;
use super::origin::Origin;
use crate::lesson::class::MOST_ANSWER_BYTES;

/// What systems leave in folders, besides the files whose names start with a dot.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

pub(super) enum HandedIn {
    Grid(Origin),
    /// Something in a folder that is not opened.
    Refused(PathBuf, Failure),
}

impl HandedIn {
    /// Returns one for each file of a folder, and otherwise just one.
    pub(super) fn all_of(grid: &OsStr) -> Vec<Self> {
        match Origin::of(grid) {
            Origin::File(path) if path.is_dir() => Self::in_folder(&path),
            origin => vec![Self::Grid(origin)],
        }
    }

    /// Lists the files in the order of their names. Course sites give each student a folder, so those are gone into.
    fn in_folder(folder: &Path) -> Vec<Self> {
        let refused = |path: &Path, cause: &str| vec![Self::Refused(path.to_owned(), files::refusal(path, cause))];
        let mut entries = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Ok(entries) => entries,
            Err(error) => return vec![Self::Refused(folder.to_owned(), files::trouble(folder, &error))],
        };
        let is_litter = |name: &str| name.starts_with('.') || LITTER.contains(&name);
        entries.retain(|entry| !is_litter(&entry.file_name().to_string_lossy()));
        if entries.is_empty() {
            return refused(folder, "this folder has no file");
        }
        entries.sort_by_key(fs::DirEntry::file_name);
        let of_entry = |entry: &fs::DirEntry| match entry.file_type() {
            Ok(kind) if kind.is_dir() => Self::in_folder(&entry.path()),
            Ok(kind) if kind.is_file() => vec![Self::Grid(Origin::File(entry.path()))],
            // A link could lead to the answers or to any other file, and a pipe might never end.
            _ => refused(&entry.path(), "this is a link or a device, which is not followed inside a folder"),
        };
        entries.iter().flat_map(of_entry).collect()
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Grid(Origin::Typed(text)) => text.clone(),
            Self::Grid(Origin::Stdin) => "-".to_owned(),
            Self::Grid(Origin::File(path)) | Self::Refused(path, _) => path.display().to_string(),
        }
    }

    /// Returns what messages call it, and its bytes. It reads just enough to tell that a file is too long.
    pub(super) fn read(self) -> Result<(PathBuf, Vec<u8>), Failure> {
        let mut bytes = Vec::new();
        let path = match self {
            Self::Refused(_, failure) => return Err(failure),
            Self::Grid(Origin::Typed(text)) => {
                bytes = text.into_bytes();
                PathBuf::from(Origin::TYPED)
            }
            Self::Grid(Origin::Stdin) => {
                let path = PathBuf::from(Origin::STDIN);
                files::read_more(&mut files::stdin(), MOST_ANSWER_BYTES + 1, &mut bytes, &path)?;
                path
            }
            Self::Grid(Origin::File(path)) => {
                files::read_more(&mut files::open(&path)?, MOST_ANSWER_BYTES + 1, &mut bytes, &path)?;
                path
            }
        };
        Ok((path, bytes))
    }
}
