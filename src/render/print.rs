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
    /// A PDF with one thought on each page. The document must give each beat a diagram of its own.
    #[cfg(feature = "cli")]
    Slides,
    /// These two have just the document's diagrams, of which there must be one at least.
    #[cfg(feature = "cli")]
    PdfFigure,
    #[cfg(feature = "cli")]
    SvgFigure,
}

impl FileFormat {
    /// The formats of a whole document, each with the ending of a file's name that picks it.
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
        FileFormat::Pdf => return super::pdf::document(&document.with_questions_apart(), options),
        #[cfg(all(feature = "cli", feature = "pdf"))]
        FileFormat::Slides => return super::pdf::slides(document, options),
        #[cfg(all(feature = "cli", feature = "pdf"))]
        FileFormat::PdfFigure => return super::pdf::figure(document, options),
        #[cfg(feature = "cli")]
        FileFormat::SvgFigure => (super::figure::svg(&Vec::from_iter(document.diagrams())), Vec::new()),
        FileFormat::Html => (html::document(document, html::Setting::File(options.paper)), Vec::new()),
        FileFormat::Markdown => markdown::file(&document.with_questions_apart(), options.picture_folder),
        FileFormat::Text => (text::document(&document.with_questions_apart()), Vec::new()),
        FileFormat::Jupyter => (jupyter::notebook(document), Vec::new()),
        #[cfg(not(feature = "pdf"))]
        _ => return Err(PrintError::Pdf("this build lacks the Cargo feature `pdf`".to_owned())),
    };
    Ok(Printed { bytes: text.into_bytes(), pictures, warnings: Vec::new() })
}

#[cfg(all(test, feature = "pdf"))]
#[path = "../../tests/unit/render/print.rs"]
mod tests;
