//! The options that every format of document is given, and the result that it returns.

use crate::document::assembly::DocumentError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "pdf"), expect(dead_code))]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// A function that finds a font for a character, as near to a weight as it can. It returns the font's file, and
/// its index in that file.
pub(crate) type FindFont<'a> = &'a dyn Fn(char, Weight) -> Option<(Vec<u8>, u32)>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct PrintOptions<'a> {
    pub(crate) paper: Paper,
    /// The folder beside a Markdown file that its pictures go in. Without one, they are embedded.
    pub(crate) picture_folder: Option<&'a str>,
    /// This is asked for each character that a PDF's own fonts lack.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub(crate) find_font: Option<FindFont<'a>>,
    /// This is called after each page of a PDF.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub(crate) on_page: Option<&'a dyn Fn()>,
}

#[derive(Debug, Default)]
pub(crate) struct Printed {
    pub(crate) bytes: Vec<u8>,
    /// The name and content of each file that belongs in the picture folder.
    pub(crate) pictures: Vec<(String, String)>,
    pub(crate) warnings: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PrintError {
    #[error(transparent)]
    Document(#[from] DocumentError),
    #[error("the PDF cannot be made: {0}")]
    Pdf(String),
}
