//! The JSON of an `.ipynb` file.

use serde_json::{Value, json};

pub(super) fn of(title: &str, mut cells: Vec<Value>) -> String {
    for (number, cell) in (1..).zip(&mut cells) {
        cell["id"] = format!("cell-{number}").into();
    }
    // JupyterLab asks for a kernel unless the notebook names one, and this is the one that it comes with.
    let metadata = json!({
        "title": title,
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
    });
    let mut notebook = json!({"metadata": metadata, "nbformat": 4, "nbformat_minor": 5});
    notebook["cells"] = cells.into();
    format!("{notebook:#}\n")
}

pub(super) fn markdown_cell(markdown: &str) -> Value {
    json!({"cell_type": "markdown", "metadata": {}, "source": lines(markdown)})
}

/// A notebook keeps a text as a list of lines, so that its changes are easy to read.
pub(super) fn lines(text: &str) -> Vec<&str> {
    text.split_inclusive('\n').collect()
}
