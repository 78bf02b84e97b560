//! Writes a notebook whose cells run a lesson in Python, a step at a time.

use serde_json::{Value, json};

use super::file;
use super::output::Output;
use crate::document::markup::paragraphs;
use crate::explain::words::outputs as words;
use crate::grid::{Names, Numbering};
use crate::language::Language;
use crate::lesson::{Lesson, Step, View, write};
use crate::render::markdown::prose;

pub(crate) struct Lab {
    title: String,
    cells: Vec<Value>,
    code_cells: usize,
}

impl Lab {
    pub(crate) fn new(title: String) -> Self {
        let introduction = format!("{}\n\n{}", prose::title(&title), words::HOW_TO_RUN);
        Self { title, cells: vec![file::markdown_cell(&introduction)], code_cells: 0 }
    }

    /// Adds an author's Markdown.
    pub(crate) fn say(&mut self, markdown: &str) {
        self.cells.push(file::markdown_cell(&prose::directed(&paragraphs(markdown))));
    }

    /// Adds the cell that sets up a lesson's puzzle, and shows it.
    pub(crate) fn start(&mut self, lesson: &Lesson, output: &Output) {
        let puzzle = &lesson.puzzle;
        let rows: String = write::puzzle_rows(puzzle).iter().map(|row| format!("    {row}\n")).collect();
        let names = puzzle.rules().names(Numbering::One);
        let cages: String =
            puzzle.cages.named(names).map(|(sum, cells)| format!("    ({sum}, {cells:?}),\n")).collect();
        let boxes = &puzzle.shape.boxes;
        let houses = [
            (!boxes.are_usual()).then(|| format!(", boxes=\"{boxes}\"")),
            puzzle.shape.has_diagonals().then(|| ", diagonals=True".to_owned()),
            (!cages.is_empty()).then(|| format!(", cages=[\n{cages}]")),
        ];
        let language = Language::current();
        let settings = [
            (lesson.numbering == Numbering::Zero).then(|| ", numbering=0".to_owned()),
            (lesson.view == View::Digits).then(|| ", view=\"digits\"".to_owned()),
            (language != Language::ENGLISH).then(|| format!(", language=\"{}\"", language.tag())),
        ];
        let houses: String = houses.into_iter().flatten().collect();
        let settings: String = settings.into_iter().flatten().collect();
        let code = format!(
            "import pencilmark as pm\n\npuzzle = pm.Puzzle(\"\"\"\n{rows}\"\"\"{houses})\nbook = pm.Notebook(puzzle{settings})\nbook"
        );
        self.add_code(&code, json!({}), output);
    }

    /// Adds the cell that makes a step. If that asks a question, which has this number, its code is folded.
    pub(crate) fn step(&mut self, step: &Step, names: Names, question: Option<usize>, output: &Output) {
        let code = format!("book.do({})", python_string(&write::step(step, names)));
        match question {
            None => self.add_code(&code, json!({}), output),
            // JupyterLab shows the first line of a folded cell. Colab folds only a form, and shows the form's title.
            Some(number) => self.add_code(
                &format!("# @title {}\n{code}", words::folded_question(names, number)),
                json!({"jupyter": {"source_hidden": true}, "cellView": "form"}),
                output,
            ),
        }
    }

    fn add_code(&mut self, code: &str, metadata: Value, Output { text, html }: &Output) {
        self.code_cells += 1;
        let data = json!({"text/plain": file::lines(text), "text/html": file::lines(html)});
        let result =
            json!({"output_type": "execute_result", "execution_count": self.code_cells, "metadata": {}, "data": data});
        self.cells.push(json!({
            "cell_type": "code",
            "execution_count": self.code_cells,
            "metadata": metadata,
            "source": file::lines(code),
            "outputs": [result],
        }));
    }

    pub(crate) fn finish(self) -> String {
        file::of(&self.title, self.cells)
    }
}

/// Spells a step's YAML in Python. It has no control character but line breaks, as the lesson's writer escapes those.
fn python_string(yaml: &str) -> String {
    let escaped = yaml.replace('\\', "\\\\");
    if yaml.contains(['\n', '"']) {
        format!("'''\n{}\n'''", escaped.replace("''", "'\\'"))
    } else {
        format!("\"{escaped}\"")
    }
}
