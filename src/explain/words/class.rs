//! What a teacher is told about a whole class.

use super::names::with_decimals;
use super::phrases::{and, grouped};
use crate::explain::block::Block;
use crate::explain::prose::text;
use crate::explain::table::Table;
use crate::grid::Names;
use crate::language::{Message, translated};
use crate::lesson::class::{Comparison, Grade, ListOf, RightList};

/// One file of the class.
pub(crate) struct Student<'a> {
    pub(crate) file: &'a str,
    pub(crate) diagnosis: &'static str,
    /// This is `None` if the file could not be marked.
    pub(crate) grade: Option<&'a Grade<'a>>,
}

impl Student<'_> {
    fn score(&self) -> f64 {
        self.grade.map_or(0.0, Grade::score)
    }

    /// Returns the number of its puzzle, if it answers just one of several.
    fn own_puzzle(&self) -> Option<usize> {
        let task = self.grade.filter(|grade| !grade.is_for_every_puzzle)?.parts[0].task;
        // A cell has the same peers in every puzzle, so a list of them is of none in particular.
        task.number.filter(|_| !matches!(task.list, Some(RightList { of: ListOf::Peers(_), .. })))
    }
}

/// Returns how many made each slip, the commonest first, and then what the teacher should look into.
pub(crate) fn summary(names: Names, students: &[Student<'_>]) -> Vec<Block> {
    let mean = |scores: &[f64]| with_decimals(scores.iter().sum::<f64>() / scores.len() as f64, 3);
    let scores: Vec<f64> = students.iter().map(Student::score).collect();
    let files = students.len();
    let heading = text!(
        names,
        "The class: {files|0:no files|1:# file|# files}, with a mean score of {mean}.",
        files,
        mean = mean(&scores)
    );

    let mut slips = grouped(students.iter().map(|student| (student.diagnosis, student.score())));
    slips.sort_by_key(|(_, scores)| std::cmp::Reverse(scores.len()));
    let rows =
        slips.iter().map(|(name, scores)| vec![translated(name).to_owned(), scores.len().to_string(), mean(scores)]);

    let mut blocks = vec![Block::Text(heading)];
    blocks.extend(Table::block(Message("diagnosis | files | mean score"), rows.collect(), None));
    blocks.extend(unchecked_marks(names, students).map(Block::Text));
    blocks.extend(one_answer_or_shared_puzzles(names, students).into_iter().map(Block::Text));
    blocks
}

fn unchecked_marks(names: Names, students: &[Student<'_>]) -> Option<String> {
    let grades = students.iter().filter_map(|student| student.grade);
    let count = grades.filter(|grade| grade.comparisons().any(Comparison::has_unchecked_marks)).count();
    let note = text!(
        names,
        "{files|1:# file showed no candidates, and was|# files showed no candidates, and were} scored on digits \
         alone. With --marks, the candidates count for everyone.",
        files = count
    );
    (count > 0).then_some(note)
}

/// Where most files answer several puzzles, one with a single answer has probably stopped short. Otherwise each student
/// has a puzzle of their own, and two answers to the same one may be a copy.
fn one_answer_or_shared_puzzles(names: Names, students: &[Student<'_>]) -> Vec<String> {
    let lone: Vec<(usize, &str)> =
        students.iter().filter_map(|student| Some((student.own_puzzle()?, student.file))).collect();
    let grades = students.iter().filter_map(|student| student.grade);
    let several = grades.filter(|grade| grade.is_for_every_puzzle).count();
    let mut notes = Vec::new();
    if several > 0 && !lone.is_empty() {
        notes.push(text!(
            names,
            "{some|1:# file answers several puzzles and is held to all.|# files answer several puzzles and are held \
             to all.} {others|1:# file answers one and is held to that one alone.|# files answer one and are held to \
             that one alone.} With --every-puzzle, every file is held to all.",
            some = several,
            others = lone.len()
        ));
    }
    if several < lone.len() {
        for (number, files) in grouped(lone).into_iter().filter(|(_, files)| files.len() > 1) {
            notes.push(text!(
                names,
                "The same puzzle, number {number}, is answered by {files}.",
                number,
                files = and(files)
            ));
        }
    }
    notes
}
