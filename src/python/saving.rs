//! Saves a lesson as YAML, or as any document that `walkthrough` makes.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;

use crate::disk::documents::{self, FAILED_EXPECTATION, check_lab_name};
use crate::disk::{Delivery, Failure, Sources, files, is_lesson_name};
use crate::document::assembly::{AnswerPlacement, DocumentSettings, DocumentWithKey};
use crate::engine::interruption;
use crate::lesson::{Lesson, MAX_BYTES, write};
use crate::render::options::Paper;
use crate::render::print::FileFormat;
use crate::session::lab;

/// The keywords of `save`. Python has checked the paper's name, and that a lab is no worksheet.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(super) struct SaveOptions {
    worksheet: bool,
    key: Option<PathBuf>,
    live: bool,
    paper: String,
}

/// Writes the file and all that goes with it, and returns any warnings.
pub(super) fn save(
    lesson: &Lesson,
    sources: &Sources,
    path: &Path,
    options: &SaveOptions,
) -> Result<Vec<String>, Failure> {
    let mut delivery = Delivery::new(sources);
    let mut warnings = Vec::new();
    if options.live {
        check_lab_name(path)?;
        let (notebook, expectations_held) = lab::of(lesson, None)?;
        warnings.extend((!expectations_held).then(|| FAILED_EXPECTATION.to_owned()));
        delivery.add(path, notebook.as_bytes())?;
    } else if is_lesson_name(path) {
        delivery.add(path, yaml(lesson, path, options)?.as_bytes())?;
    } else {
        warnings = add_documents(lesson, path, options, &mut delivery)?;
    }
    // Python only notes a Ctrl-C that comes now, and acts on it once the files are in place.
    delivery.finish(&|| false)?;
    Ok(warnings)
}

fn yaml(lesson: &Lesson, path: &Path, options: &SaveOptions) -> Result<String, Failure> {
    if options.worksheet || options.key.is_some() {
        return Err(files::refusal(path, "a lesson's YAML holds its answers, so it cannot be a worksheet"));
    }
    let yaml = write::lesson(lesson);
    if yaml.len() > MAX_BYTES {
        return Err(files::refusal(path, &format!("a lesson may have {} MiB at most", MAX_BYTES >> 20)));
    }
    Ok(yaml)
}

fn add_documents(
    lesson: &Lesson,
    path: &Path,
    options: &SaveOptions,
    delivery: &mut Delivery,
) -> Result<Vec<String>, Failure> {
    let format = documents::format(path).map_err(|failure| Failure::Message(format!("{failure}, .yaml")))?;
    let key = options.key.as_deref().map(|key| documents::format(key).map(|format| (key, format))).transpose()?;
    let answers = match (key, options.worksheet) {
        (Some(_), _) => AnswerPlacement::Apart,
        (None, true) => AnswerPlacement::OnLastPages,
        (None, false) => AnswerPlacement::InPlace,
    };
    let settings = DocumentSettings { answers, is_stepped: format == FileFormat::Html, ..DocumentSettings::default() };
    let made = DocumentWithKey::of_one(lesson, settings)?;
    let paper = if options.paper == Paper::Letter.name() { Paper::Letter } else { Paper::A4 };
    let targets: Vec<_> = [(path, format)].into_iter().chain(key).collect();
    documents::print_with_key(made, &targets, paper, &interruption::allow, delivery)
}
