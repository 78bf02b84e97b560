//! Shows a student's answer: their grid, with its faults picked out.

use super::block::{Block, diff};
use super::diagram::Diagram;
use super::prose::Prose;
use super::signs::{CellRole, MarkRole};
use super::words::comparison::{self as words, Disclosure};
use super::words::sheets;
use super::words::steps::DIFF_CONTEXT;
use crate::grid::Grid;
use crate::lesson::View;
use crate::lesson::class::{Comparison, Diagnosis, Fault, Grade, Task, faults};

/// Faults past this many are counted, not listed.
const LISTED: usize = 60;

/// Shows each answer that is not right, under its puzzle's number if the file has several. The least that it shows is
/// the student's grid as it was read, with the first cell that goes wrong picked out.
pub(crate) fn details(grade: &Grade<'_>, disclosure: Disclosure) -> Vec<Block> {
    let mut blocks = Vec::new();
    for part in grade.parts.iter().filter(|part| !part.is_right()) {
        let Some(comparison) = &part.comparison else { continue };
        blocks.extend(part.task.number.filter(|_| grade.is_for_every_puzzle).map(sheets::puzzle).map(Block::Milestone));
        match disclosure {
            Disclosure::FirstFault => blocks.push(with_first_fault(part.task, comparison).into()),
            Disclosure::Everything => blocks.extend(revealed(part.task, comparison)),
        }
    }
    blocks
}

/// Returns every fault, the student's grid with all of them picked out, and its rows beside the expected ones.
fn revealed(task: &Task, comparison: &Comparison) -> Vec<Block> {
    let (names, faults) = (task.names, faults(task, comparison));
    let sentence = |&(_, fault): &(_, Fault)| Prose::written(names, |prose| words::say_fault(prose, task, fault));
    let mut blocks = vec![Block::Items(faults.iter().take(LISTED).map(sentence).collect())];
    if faults.len() > LISTED {
        blocks.push(Block::Note(words::more_faults(task, faults.len() - LISTED)));
    }

    blocks.push(with_all_faults(task, comparison).into());

    let [expected, found] = [&comparison.expected, &comparison.theirs].map(|grid| {
        let rows = grid.shape.lines().iter().zip(comparison.compared().rows(grid));
        rows.map(|(&row, cells)| format!("{}: {cells}\n", names.house(row))).collect::<String>()
    });
    blocks.push(Block::Diff(words::ROW_BY_ROW.into(), diff(&expected, &found, DIFF_CONTEXT)));
    blocks
}

/// Returns the [`details`], or the student's own grid if that is right.
#[cfg(feature = "python")]
pub(crate) fn pictures(grade: &Grade<'_>, disclosure: Disclosure) -> Vec<Block> {
    let part = grade.leading_part();
    match &part.comparison {
        Some(comparison) if part.is_right() => vec![with_first_fault(part.task, comparison).into()],
        _ => details(grade, disclosure),
    }
}

fn with_first_fault(task: &Task, comparison: &Comparison) -> Diagram {
    let mut diagram = as_read(task, comparison);
    // These two are wrong as a whole, and not at one cell.
    if !matches!(comparison.diagnosis, Diagnosis::Untouched | Diagnosis::Transposed) {
        diagram.signs.pick(faults(task, comparison).first().map(|&(cell, _)| cell), CellRole::Picked);
    }
    diagram
}

fn with_all_faults(task: &Task, comparison: &Comparison) -> Diagram {
    let mut diagram = as_read(task, comparison);
    let untimely = comparison.missed.iter().chain(&comparison.early);
    diagram.signs.pick(comparison.wrong.iter().map(|wrong| wrong.cell), CellRole::Trouble);
    diagram.signs.pick(untimely.map(|one| one.cell), CellRole::Picked);
    if comparison.with_marks {
        diagram.signs.mark(comparison.wrong.iter().chain(&comparison.early).copied(), MarkRole::Removed);
    }
    diagram
}

fn as_read(task: &Task, comparison: &Comparison) -> Diagram {
    let view = if comparison.theirs.has_marks() { View::Marks } else { View::Digits };
    Diagram::new(task.names, &Grid::new(&comparison.theirs), view)
}
