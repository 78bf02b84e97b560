//! Writes Jupyter notebooks, and what their cells put out.
//!
//! [`notebook`] writes a document as Markdown cells, none of which runs. `lab` writes cells of Python, each with its
//! `output` stored. Python shows the same outputs when it runs them.

mod file;
#[cfg(feature = "cli")]
pub(crate) mod lab;
#[cfg(feature = "cli")]
pub(crate) mod output;

use super::markdown;
use crate::document::content::Document;

pub(super) fn notebook(document: &Document) -> String {
    file::of(&document.title, markdown::sections(document).iter().map(|section| file::markdown_cell(section)).collect())
}
