//! Writes what a class's files earned: as a line of text, as JSON, as CSV, and for Gradescope.

use serde::Serialize;

use super::json::{self, ItemJson};
use crate::document::plain_text::one_line;
use crate::explain::words::documents;
use crate::language::punctuation::sentences;
use crate::language::{Message, translated};
use crate::lesson::class::{Assignment, Grade, TaskGrade};

/// What one file earned.
pub(crate) struct MarkedFile<'a> {
    pub(crate) file: String,
    /// What the student is told.
    pub(crate) paragraphs: Vec<String>,
    /// There is no grade if the file could not be marked.
    pub(crate) grade: Option<Grade<'a>>,
}

impl<'a> MarkedFile<'a> {
    pub(crate) fn diagnosis(&self) -> &'static str {
        // This is the name that scripts see. It is a message too, as a line of text translates it.
        self.leading_part().map_or(Message("unreadable").0, |part| part.diagnosis().name())
    }

    pub(crate) fn is_right(&self) -> bool {
        self.leading_part().is_some_and(TaskGrade::is_right)
    }

    fn leading_part(&self) -> Option<&TaskGrade<'a>> {
        self.grade.as_ref().map(Grade::leading_part)
    }

    fn score(&self) -> f64 {
        self.grade.as_ref().map_or(0.0, Grade::score)
    }

    fn text(&self) -> String {
        sentences(&self.paragraphs)
    }

    /// Returns the number of the puzzle that the diagnosis is about. It is `None` if the file answers
    /// several puzzles, and all rightly.
    fn puzzle(&self) -> Option<usize> {
        let grade = self.grade.as_ref().filter(|grade| !grade.is_for_every_puzzle || !self.is_right())?;
        grade.leading_part().task.number
    }

    /// Returns what was missed on that puzzle, what is wrong, and what came early.
    fn findings(&self) -> [Vec<ItemJson>; 3] {
        match self.leading_part() {
            Some(TaskGrade { task, comparison: Some(grid), .. }) => {
                [&grid.missed, &grid.wrong, &grid.early].map(|found| json::items(task.names, found.iter().copied()))
            }
            Some(TaskGrade { task, list: Some(list), .. }) => {
                [&list.missed[..], &list.wrong, &[]].map(|found| json::listed(task.names, found))
            }
            _ => Default::default(),
        }
    }

    pub(crate) fn line(&self) -> String {
        let score = (self.score() * 1e3).round() / 1e3;
        one_line(&documents::marked_file(&self.file, translated(self.diagnosis()), self.puzzle(), score, &self.text()))
    }

    pub(crate) fn json(&self) -> String {
        #[derive(Serialize)]
        struct PartJson {
            puzzle: Option<usize>,
            diagnosis: &'static str,
            score: f64,
        }
        #[derive(Serialize)]
        struct MarksJson<'a> {
            file: &'a str,
            diagnosis: &'static str,
            score: f64,
            #[serde(skip_serializing_if = "Option::is_none")]
            puzzle: Option<usize>,
            text: String,
            missed: Vec<ItemJson>,
            wrong: Vec<ItemJson>,
            early: Vec<ItemJson>,
            #[serde(skip_serializing_if = "Option::is_none")]
            parts: Option<Vec<PartJson>>,
        }
        let [missed, wrong, early] = self.findings();
        let part = |part: &TaskGrade<'_>| PartJson {
            puzzle: part.task.number,
            diagnosis: part.diagnosis().name(),
            score: part.score,
        };
        let of_several = self.grade.as_ref().filter(|grade| grade.is_for_every_puzzle);
        json::line(&MarksJson {
            file: &self.file,
            diagnosis: self.diagnosis(),
            score: self.score(),
            puzzle: self.puzzle(),
            text: self.text(),
            missed,
            wrong,
            early,
            parts: of_several.map(|grade| grade.parts.iter().map(part).collect()),
        })
    }

    /// Counts the cells that are right and the cells that count, over all the file's puzzles.
    fn cells(&self) -> (usize, usize) {
        let parts = self.grade.iter().flat_map(|grade| &grade.parts);
        parts.map(TaskGrade::cells).fold((0, 0), |sum, cells| (sum.0 + cells.0, sum.1 + cells.1))
    }
}

/// Who reads a table of marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CsvAudience {
    Script,
    /// Excel takes a file for UTF-8 only if it has a byte-order mark. Where decimals are written with a comma it misreads
    /// the score, so that comes as two whole numbers too.
    Spreadsheet,
}

/// A column's heading, and its field for a record.
type CsvColumn = (&'static str, fn(&MarkedFile<'_>) -> String);

/// Writes a table with a header. It has a last column for the puzzle if the assignment has several.
pub(crate) fn csv(records: &[MarkedFile<'_>], reader: CsvAudience, assignment: &Assignment) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut columns: Vec<CsvColumn> = vec![
        ("file", |record| as_text(&record.file)),
        ("diagnosis", |record| record.diagnosis().to_owned()),
        ("score", |record| rounded(record.score()).to_string()),
    ];
    if reader == CsvAudience::Spreadsheet {
        bytes.extend("\u{feff}".bytes());
        columns.push(("right", |record| record.cells().0.to_string()));
        columns.push(("of", |record| record.cells().1.to_string()));
    }
    columns.push(("missed", |record| record.findings()[0].len().to_string()));
    columns.push(("wrong", |record| record.findings()[1].len().to_string()));
    columns.push(("early", |record| record.findings()[2].len().to_string()));
    columns.push(("text", |record| as_text(&record.text())));
    if assignment.has_several_puzzles() {
        columns.push(("puzzle", |record| record.puzzle().map(|number| number.to_string()).unwrap_or_default()));
    }
    let mut table = csv::Writer::from_writer(bytes);
    table.write_record(columns.iter().map(|(heading, _)| heading))?;
    for record in records {
        table.write_record(columns.iter().map(|(_, field)| field(record)))?;
    }
    Ok(table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Guards a field, so that no spreadsheet takes it for a formula.
fn as_text(field: &str) -> String {
    const STARTS_OF_A_FORMULA: [char; 4] = ['=', '+', '-', '@'];
    let field = one_line(field);
    // Where a list is set apart by semicolons, as in much of Europe, a spreadsheet starts a field after each of those too.
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(STARTS_OF_A_FORMULA);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    field.split_inclusive(';').map(guarded).collect()
}

/// Rounds a score to four decimals, which tell apart the scores of the largest grid.
fn rounded(score: f64) -> f64 {
    (score * 1e4).round() / 1e4
}

/// Writes the `results.json` of an autograder, with a test for each file and its report.
///
/// Gradescope would add up the tests, so the overall `score` is given too. It shows a test's name and output as plain
/// text, but would take an overall `output` for HTML, so there is none.
pub(crate) fn gradescope<'a>(reports: impl Iterator<Item = (&'a MarkedFile<'a>, String)>, points: f64) -> String {
    #[derive(Serialize)]
    struct GradescopeTest<'a> {
        name: &'a str,
        score: f64,
        max_score: f64,
        status: &'static str,
        output: String,
    }
    #[derive(Serialize)]
    struct GradescopeResults<'a> {
        score: f64,
        tests: Vec<GradescopeTest<'a>>,
    }
    let mut tests = Vec::new();
    let mut total = 0.0;
    for (record, output) in reports {
        let status = if record.is_right() { "passed" } else { "failed" };
        tests.push(GradescopeTest {
            name: &record.file,
            score: rounded(points * record.score()),
            max_score: points,
            status,
            output,
        });
        total += record.score();
    }
    json::line(&GradescopeResults { score: rounded(points * total / tests.len() as f64), tests })
}
