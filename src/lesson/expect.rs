//! Checking what a lesson expects.

use super::Ending;
use crate::deduction::Technique;
use crate::grid::{Candidate, Cell, Digits, Grid, House, Names, Puzzle, Status};
use crate::prose::{Short, prose};

pub(super) const TOTALS: [&str; 5] = ["removed", "placed", "rounds", "tries", "backtracks"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expectation {
    Status(Status),
    Digit(Candidate),
    Marks(Cell, Digits),
    Grid(Puzzle),
    /// The last step used it at least once.
    Technique(&'static Technique),
    Stuck(bool),
    /// These are among the last scan's leads.
    Leads(House, Digits),
    Total(&'static str, usize),
}

/// What was expected and what was found, a line for each fact, so that the two can be diffed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Verdict {
    pub(crate) expected: Vec<String>,
    pub(crate) found: Vec<String>,
}

impl Verdict {
    pub(crate) fn holds(&self) -> bool {
        self.expected == self.found
    }

    fn add(&mut self, label: &str, expected: impl ToString, found: impl ToString) {
        for (lines, value) in [(&mut self.expected, expected.to_string()), (&mut self.found, found.to_string())] {
            lines.push(format!("{label}: {}", if value.is_empty() { "none" } else { &value }));
        }
    }
}

/// A line for each row: its filled digits, or every cell's candidates.
pub(crate) fn rows(grid: &Puzzle, with_marks: bool) -> Vec<String> {
    let cell = |cell| match grid.marks(cell) {
        marks if with_marks && marks.is_empty() => "-".to_owned(),
        marks if with_marks && marks != grid.shape.digits() => marks.to_string(),
        _ => grid.digit(cell).map_or(".".to_owned(), |digit| digit.to_string()),
    };
    let cells: Vec<String> = grid.shape.cells().map(cell).collect();
    cells.chunks(grid.shape.size).map(|row| row.join(" ")).collect()
}

pub(super) fn check(expectations: &[Expectation], grid: &Grid, last: &Ending, names: Names) -> Verdict {
    let mut verdict = Verdict::default();
    for expectation in expectations {
        match expectation {
            Expectation::Status(status) => verdict.add("status", status.name(), grid.status().name()),
            Expectation::Digit(Candidate { cell, digit }) => {
                verdict.add(
                    &names.cell(*cell),
                    digit,
                    grid.digit(*cell).map_or("open".to_owned(), |held| held.to_string()),
                );
            }
            Expectation::Marks(cell, marks) => verdict.add(&prose!(names, "marks of ", cell), marks, grid.marks(*cell)),
            Expectation::Grid(wanted) => {
                let [expected, found] = [wanted, &grid.to_puzzle()].map(|one| rows(one, wanted.has_marks()));
                for ((&row, expected), found) in grid.shape.lines().iter().zip(expected).zip(found) {
                    verdict.add(&names.house(row), expected, found);
                }
            }
            Expectation::Technique(technique) => {
                let used: Vec<&str> = last.techniques.iter().map(|(used, _)| used.name).collect();
                let found = if used.contains(&technique.name) { technique.name.to_owned() } else { used.join(", ") };
                verdict.add("technique", technique.name, found);
            }
            Expectation::Stuck(is_stuck) => verdict.add("stuck", is_stuck, last.is_stuck),
            Expectation::Leads(house, digits) => {
                let found: Digits =
                    last.leads.iter().filter(|lead| lead.house == *house).map(|lead| lead.digit).collect();
                let holds = digits.is_within(found) && !digits.is_empty();
                verdict.add(&prose!(names, "leads in ", Short(*house)), digits, if holds { *digits } else { found });
            }
            Expectation::Total(name, count) => {
                let totals = last.totals;
                let all = [Some(totals.removed), Some(totals.placed), totals.rounds, totals.tries, totals.backtracks];
                let found = TOTALS.iter().zip(all).find_map(|(known, total)| total.filter(|_| known == name));
                verdict.add(name, count, found.unwrap_or(0));
            }
        }
    }
    verdict
}
