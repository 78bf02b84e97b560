//! Turns a lesson or a document into the bytes of a file, in any format.

use super::options::{PrintError, PrintOptions, Printed};
use super::{html, jupyter, markdown, text};
use crate::document::assembly::{DocumentSettings, DocumentWithKey};
use crate::document::content::Document;
use crate::lesson::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFormat {
    Pdf,
    Html,
    Markdown,
    Text,
    Jupyter,
}

impl FileFormat {
    /// Every format, with the ending of a file's name that picks it.
    pub(crate) const ALL: [(&str, Self); 5] = [
        ("pdf", Self::Pdf),
        ("html", Self::Html),
        ("md", Self::Markdown),
        ("txt", Self::Text),
        ("ipynb", Self::Jupyter),
    ];
}

/// Runs one lesson, and writes it as a walkthrough.
pub(crate) fn lesson(lesson: &Lesson, format: FileFormat, options: PrintOptions<'_>) -> Result<Printed, PrintError> {
    let settings = DocumentSettings { is_stepped: format == FileFormat::Html, ..DocumentSettings::default() };
    document(&DocumentWithKey::of_one(lesson, settings)?.document, format, options)
}

pub(crate) fn document(
    document: &Document,
    format: FileFormat,
    options: PrintOptions<'_>,
) -> Result<Printed, PrintError> {
    let (text, pictures) = match format {
        #[cfg(feature = "pdf")]
        FileFormat::Pdf => return super::pdf::document(document, options),
        #[cfg(not(feature = "pdf"))]
        FileFormat::Pdf => return Err(PrintError::Pdf("this build lacks the Cargo feature `pdf`".to_owned())),
        FileFormat::Html => (html::document(document, html::Setting::File(options.paper)), Vec::new()),
        FileFormat::Markdown => markdown::file(document, options.picture_folder),
        FileFormat::Text => (text::document(document), Vec::new()),
        FileFormat::Jupyter => (jupyter::notebook(document), Vec::new()),
    };
    Ok(Printed { bytes: text.into_bytes(), pictures, warnings: Vec::new() })
}

#[cfg(all(test, feature = "pdf"))]
#[path = "../../tests/unit/render/print.rs"]
mod tests;
