//! Opens lessons and the files that they name.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::failure::Failure;
use super::files;
use crate::lesson::{self, Lesson, LessonError, OpenFile, Script, parse};
use crate::read;

/// The files that some work has read. They may be opened on several threads.
pub(crate) struct Sources(Mutex<Vec<PathBuf>>);

impl Sources {
    pub(crate) const fn none() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// Notes a file as read. The path is made absolute now, as the working folder may change before anything is written.
    pub(crate) fn note(&self, path: &Path) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(std::path::absolute(path));
    }

    /// Returns the files that the paths stand for, through any links.
    pub(super) fn resolved(&self) -> Vec<PathBuf> {
        let paths = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        paths.iter().filter_map(|path| fs::canonicalize(path).ok()).collect()
    }

    pub(crate) fn open(&self, path: &Path) -> Result<File, Failure> {
        if path.is_dir() {
            return Err(files::refusal(path, "this is a folder, not a file"));
        }
        self.note(path);
        File::open(path).map_err(|error| files::trouble(path, &error))
    }

    /// Opens `{file: PATH}` relative to a folder.
    pub(crate) fn beside(&self, folder: &Path) -> impl Fn(&str) -> Result<OpenFile, String> {
        move |path| {
            let path = folder.join(path);
            let reader = Box::new(self.open(&path).map_err(|failure| failure.to_string())?);
            Ok(OpenFile { name: path.display().to_string(), reader })
        }
    }

    /// Reads the lesson that was opened at this path, and returns it with any warnings.
    pub(crate) fn read_lesson(
        &self,
        reader: &mut dyn Read,
        path: &Path,
    ) -> Result<(Lesson, Vec<LessonError>), Failure> {
        let (mut bytes, name) = (Vec::new(), path.display().to_string());
        // UTF-16 takes twice the bytes.
        files::read_more(reader, 2 * lesson::MAX_BYTES + 8, &mut bytes, path)?;
        let text = read::decode(&bytes).map_err(|error| Failure::in_puzzle(&name, &error))?;
        Ok(parse::lesson(&Script::new(&name, &text), &self.beside(path.parent().unwrap_or(Path::new(""))))?)
    }
}

pub(crate) fn is_lesson_name(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    [".yaml", ".yml"].iter().any(|ending| name.trim_end_matches(".txt").ends_with(ending))
}
