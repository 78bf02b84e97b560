//! Prints a document into the files that it needs.

use std::path::Path;

use super::delivery::Delivery;
use super::failure::Failure;
use super::files;
#[cfg(feature = "pdf")]
use super::fonts;
use crate::document::assembly::DocumentWithKey;
use crate::document::content::Document;
use crate::render::options::{Paper, PrintOptions};
use crate::render::print::{self, FileFormat};

/// A document is written even so, with this warning.
pub(crate) const FAILED_EXPECTATION: &str = "an `expect` failed; `pencilmark run` shows how";

/// Adds a document to a delivery, and its key if that stands apart. It returns the warnings of both.
pub(crate) fn print_with_key(
    made: DocumentWithKey,
    targets: &[(&Path, FileFormat)],
    paper: Paper,
    on_page: &dyn Fn(),
    delivery: &mut Delivery,
) -> Result<Vec<String>, Failure> {
    let mut warnings = made.warnings;
    for (&target, document) in targets.iter().zip([&made.document].into_iter().chain(&made.key)) {
        warnings.extend(print(document, target, paper, on_page, delivery)?);
    }
    warnings.extend((!made.expectations_held).then(|| FAILED_EXPECTATION.to_owned()));
    warnings.dedup();
    Ok(warnings)
}

/// Adds one document and its pictures to a delivery, and gives any warnings.
pub(crate) fn print(
    document: &Document,
    (path, format): (&Path, FileFormat),
    paper: Paper,
    on_page: &dyn Fn(),
    delivery: &mut Delivery,
) -> Result<Vec<String>, Failure> {
    #[cfg(feature = "pdf")]
    let fonts = fonts::SystemFonts::for_handout(document);
    let folder = format!("{}-pictures", path.file_stem().unwrap_or_default().to_string_lossy());
    let options = PrintOptions {
        paper,
        picture_folder: Some(&folder),
        #[cfg(feature = "pdf")]
        find_font: Some(&|symbol, weight| fonts.find(symbol, weight)),
        on_page: Some(on_page),
        #[cfg(not(feature = "pdf"))]
        find_font: None,
    };
    let printed = print::document(document, format, options).map_err(|error| Failure::Message(error.to_string()))?;
    delivery.add(path, &printed.bytes)?;
    if format == FileFormat::Markdown {
        delivery.add_pictures(&path.with_file_name(&folder), printed.pictures)?;
    }
    Ok(printed.warnings)
}

/// Returns the format that the ending of a name picks.
pub(crate) fn format(path: &Path) -> Result<FileFormat, Failure> {
    let ending = path.extension().unwrap_or_default();
    let known = FileFormat::ALL.into_iter().find(|(known, _)| ending.eq_ignore_ascii_case(known));
    known.map(|(_, format)| format).ok_or_else(|| {
        let endings = FileFormat::ALL.map(|(ending, _)| format!(".{ending}")).join(", ");
        files::refusal(path, &format!("the name must end in one of {endings}"))
    })
}

/// Refuses a name that a notebook whose cells run cannot have.
pub(crate) fn check_lab_name(path: &Path) -> Result<(), Failure> {
    match format(path) {
        Ok(FileFormat::Jupyter) => files::resolve(path).map(drop),
        _ => Err(files::refusal(path, "a notebook that runs needs a name that ends in .ipynb")),
    }
}
