//! Prints a document into the files that it needs.

use std::path::Path;

use super::delivery::Delivery;
use super::failure::Failure;
use super::files;
#[cfg(feature = "pdf")]
use super::fonts;
use crate::document::content::Document;
use crate::render::options::{Paper, PrintOptions};
use crate::render::print::{self, FileFormat};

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
        find_font: Some(&|symbol| fonts.find(symbol)),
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
