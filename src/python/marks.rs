//! Marks one answer.

use pyo3::prelude::*;

use super::calls::{self, TextAndHtml};
use super::lessons::Lesson;
use crate::disk::Failure;
use crate::explain::words::comparison::{self as words, Disclosure};
use crate::explain::{Block, answers};
use crate::lesson::class::{Assignment, MarkingRules, Task};
use crate::render::grades::MarkedFile;
use crate::session::live::output_of_blocks;
use crate::session::marking::grade_answer;

/// Messages call the answer by this.
const ANSWER: &str = "the answer";

/// The keywords of `compare` that say how to mark.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(super) struct Marking {
    marks: bool,
    exact: bool,
    reveal: bool,
}

/// Returns the answer's record in JSON, and what a notebook shows of it.
#[pyfunction]
pub(super) fn compare(
    py: Python<'_>,
    lesson: &Lesson,
    answer: &str,
    marking: Marking,
) -> PyResult<(String, TextAndHtml)> {
    let (record, output, warning) = calls::detached_in(py, lesson.lesson.language, || {
        let task = Task::new(lesson.lesson.clone(), None)?;
        let (names, warning) = (task.names, words::unfit(&task));
        let rules = MarkingRules { needs_marks: marking.marks, is_exact: marking.exact, needs_every_puzzle: false };
        let assignment = Assignment { tasks: vec![task], rules };
        let grade = grade_answer(&assignment, ANSWER, answer.as_bytes());
        let grade = grade.map_err(|refusal| Failure::Message(refusal.in_english))?;

        let disclosure = if marking.reveal { Disclosure::Everything } else { Disclosure::FirstFault };
        let paragraphs = words::paragraphs(&grade, disclosure);
        let mut blocks = vec![Block::Milestone(words::headline(&grade))];
        blocks.extend(paragraphs.iter().cloned().map(Block::Text));
        blocks.extend(answers::pictures(&grade, disclosure));
        let record = MarkedFile { file: ANSWER.to_owned(), paragraphs, grade: Some(grade) };
        Ok((record.json(), output_of_blocks(blocks, names), warning))
    })?;
    calls::warn(py, Vec::from_iter(warning))?;
    Ok((record, output.into()))
}
