//! A handout as a Jupyter notebook of Markdown cells, which needs no kernel.

use serde_json::{Value, json};

use super::markdown;
use crate::document::handout::Handout;

pub(super) fn notebook(handout: &Handout) -> String {
    let cell = |(at, section): (usize, String)| {
        let source: Vec<&str> = section.split_inclusive('\n').collect();
        json!({"cell_type": "markdown", "id": format!("cell-{}", at + 1), "metadata": {}, "source": source})
    };
    let cells: Value = markdown::sections(handout).into_iter().enumerate().map(cell).collect();
    let mut notebook = json!({"metadata": {"title": handout.title}, "nbformat": 4, "nbformat_minor": 5});
    notebook["cells"] = cells;
    format!("{notebook:#}\n")
}
