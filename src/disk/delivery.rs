//! Writes several files, all or none, and never over one that was read.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::failure::Failure;
use super::files::{self, refusal, resolve};
use super::sources::Sources;
use crate::render::markdown::picture_name;
use crate::render::svg::OPENING;

/// A resolved path, and what is to be written there.
type Parcel = (PathBuf, Vec<u8>);

/// Files that wait in memory until all are made. Nothing on the disk changes before [`Delivery::finish`].
#[derive(Default)]
pub(crate) struct Delivery {
    sources: Vec<PathBuf>,
    targets: HashSet<PathBuf>,
    documents: Vec<Parcel>,
    pictures: Vec<Parcel>,
    /// Pictures of an earlier run that no new one replaces, and drafts of a run that was killed outright.
    stale: Vec<PathBuf>,
    new_folders: Vec<PathBuf>,
}

/// Whether this program drew it.
fn is_picture(path: &Path) -> bool {
    let mut start = [0; OPENING.len()];
    path.is_file()
        && !path.is_symlink()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == OPENING.as_bytes()
}

impl Delivery {
    /// Starts a delivery. All input must have been read by now.
    pub(crate) fn new(sources: &Sources) -> Self {
        Self { sources: sources.resolved(), ..Self::default() }
    }

    pub(crate) fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let target = self.claim(path)?;
        self.documents.push((target, bytes.to_vec()));
        Ok(())
    }

    /// The file that a path stands for, if this delivery may write it.
    fn claim(&mut self, path: &Path) -> Result<PathBuf, Failure> {
        let target = resolve(path)?;
        if self.sources.contains(&target) {
            return Err(refusal(
                path,
                "the document is made from this file, so it is left as it is; choose another name",
            ));
        }
        // Some file systems do not tell capitals apart.
        if !self.targets.insert(target.to_string_lossy().to_lowercase().into()) {
            return Err(refusal(path, "the worksheet and its key need a file each"));
        }
        Ok(target)
    }

    pub(crate) fn add_pictures(&mut self, folder: &Path, pictures: Vec<(String, String)>) -> Result<(), Failure> {
        files::refuse_link(folder)?;
        let (is_new, count) = (!folder.is_dir(), pictures.len());
        if is_new && count > 0 {
            self.new_folders.push(folder.to_owned());
        }
        for (name, picture) in pictures {
            let path = folder.join(name);
            if (path.exists() || path.is_symlink()) && !is_picture(&path) {
                return Err(refusal(&path, "a picture would go here, but this file is not one of pencilmark's"));
            }
            let target = if is_new { path } else { self.claim(&path)? };
            self.pictures.push((target, picture.into_bytes()));
        }
        // They might show a worksheet's answers. A picture that someone has renamed is theirs.
        let is_later = |path: &Path| {
            let number = path.file_stem().and_then(|stem| stem.to_str()?.parse::<usize>().ok());
            number.is_some_and(|number| number > count && path.ends_with(picture_name(number)))
        };
        for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if files::is_draft(&path) {
                self.stale.push(path);
            } else if is_later(&path) && is_picture(&path) {
                self.stale.push(resolve(&path)?);
            }
        }
        Ok(())
    }

    /// Writes all the files, or none if one fails or `is_interrupted` comes true before they are ready.
    pub(crate) fn finish(self, is_interrupted: &dyn Fn() -> bool) -> Result<(), Failure> {
        let written = self.drafts(is_interrupted).and_then(|drafts| self.replace(drafts));
        // This succeeds only where a failure has left the folder empty.
        self.new_folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
        written
    }

    /// Each file's draft, and its target. This is the slow part, and dropping the drafts undoes it.
    fn drafts(&self, is_interrupted: &dyn Fn() -> bool) -> Result<Vec<(TempPath, &Path)>, Failure> {
        for folder in &self.new_folders {
            fs::create_dir(folder).map_err(|error| files::trouble(folder, &error))?;
        }
        let mut drafts = Vec::new();
        // Documents come last, as only a folder of pictures is cleared of the drafts that `kill -9` leaves.
        for (target, bytes) in self.pictures.iter().chain(&self.documents) {
            if is_interrupted() {
                return Err(refusal(target, "interrupted"));
            }
            let draft = files::draft(target, bytes).map_err(|error| files::trouble(target, &error))?;
            drafts.push((draft, target.as_path()));
        }
        Ok(drafts)
    }

    /// Only renames and removals are left, within folders that have just been written to.
    fn replace(&self, drafts: Vec<(TempPath, &Path)>) -> Result<(), Failure> {
        for (draft, target) in drafts {
            draft.persist(target).map_err(|failed| files::trouble(target, &failed.error))?;
        }
        self.stale.iter().try_for_each(|path| fs::remove_file(path).map_err(|error| files::trouble(path, &error)))
    }
}
