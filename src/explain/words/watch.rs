//! What a student is told about their own code, when their solver has been watched.

use std::collections::BTreeMap;

use super::bugs;
use super::phrases::and;
use crate::explain::block::Block;
use crate::explain::prose::text;
use crate::grid::{Cell, Names};
use crate::lesson::replay::{LogVerdict, Report};

/// So many of the innermost calls are listed, and then the outermost.
const MOST_CALLS: usize = 6;

/// For a change that is not the fault, this many are enough to tell a helper from the code that uses it.
const CALLS_ELSEWHERE: usize = 2;

/// A call of one of the student's functions, and the line that it has got to.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub(crate) file: String,
    pub(crate) number: usize,
    /// This is the function with its arguments. Code outside any function has none.
    pub(crate) call: Option<String>,
    pub(crate) code: String,
}

/// How a watched run came to its end.
pub(crate) enum RunEnd {
    Finished,
    Stopped(Stop),
    /// It raised an exception of this type.
    Raised(String),
}

/// A run that was stopped at its limit.
pub(crate) struct Stop {
    pub(crate) lines: usize,
    /// So many of them came after the last change to the grid.
    pub(crate) idle_lines: usize,
    /// If the same changes came round and round, they were in these cells.
    pub(crate) final_loop: Option<Vec<Cell>>,
    pub(crate) stack: Vec<SourceLine>,
}

/// The code that made a change.
pub(crate) struct Maker {
    /// Whether the change was made under another name, and came to light when that grid was passed to a function.
    pub(crate) is_passed_on: bool,
    pub(crate) stack: Vec<SourceLine>,
}

/// What the watcher knows of a run, besides its grids. A stack has its innermost call first.
pub(crate) struct Observations {
    pub(crate) variable: String,
    /// These made the changes which the report cites.
    pub(crate) makers: BTreeMap<usize, Maker>,
    pub(crate) end: RunEnd,
    /// These variables held other grids.
    pub(crate) other_grids: Vec<String>,
    pub(crate) off_the_grid: Option<(Cell, i32)>,
    /// Whether the program takes up grids again that it had left.
    pub(crate) resumes_grids: bool,
}

/// Returns the blocks of a report with the student's code put in, just before the likely bug that it should confirm.
pub(crate) fn with_code(mut blocks: Vec<Block>, names: Names, report: &Report, seen: &Observations) -> Vec<Block> {
    let is_the_bug = |block: &Block| matches!(block, Block::Milestone(heading) if heading == bugs::HEADINGS[0].text());
    let bug = blocks.split_off(blocks.iter().position(is_the_bug).unwrap_or(blocks.len()));
    let mut all = Vec::from_iter(early_end(names, &seen.end).map(Block::Text));
    if seen.resumes_grids && report.verdict != LogVerdict::Solved && !matches!(seen.end, RunEnd::Finished) {
        all.push(Block::Text(text!(
            names,
            "The program has not reached a solution yet. It keeps several grids in hand and takes them up in turn, as a \
             breadth-first search does. The right one may still be waiting, so no change can be blamed."
        )));
        return all;
    }
    all.extend(blocks);
    all.extend(doubt(names, report, seen).map(Block::Text));
    for (changes, maker) in by_maker(report, seen) {
        let heading = text!(
            names,
            "{changes|1:Change # is|Changes # are} {is_passed_on|yes:in the grid that is passed on|made} here:",
            changes = and(changes.iter().map(usize::to_string)),
            is_passed_on = maker.is_passed_on
        );
        let is_the_fault = report.line.is_none_or(|line| changes.contains(&line));
        let stack = if is_the_fault { &maker.stack[..] } else { innermost(&maker.stack) };
        all.extend([Block::Caption(heading), listing(names, stack)]);
    }
    if let RunEnd::Stopped(stop) = &seen.end {
        all.extend([Block::Caption(text!(names, "The program was stopped here:")), listing(names, &stop.stack)]);
    }
    all.extend(bug);
    all
}

/// Gathers the changes that the same code makes. The fault comes first, and the other changes follow in their order.
fn by_maker<'a>(report: &Report, seen: &'a Observations) -> Vec<(Vec<usize>, &'a Maker)> {
    let (fault, others): (Vec<_>, Vec<_>) = seen.makers.iter().partition(|(change, _)| Some(**change) == report.line);
    let mut groups: Vec<(Vec<usize>, &Maker)> = Vec::new();
    for (&change, maker) in fault.into_iter().chain(others) {
        match groups.iter_mut().find(|(_, known)| innermost(&known.stack) == innermost(&maker.stack)) {
            Some((changes, _)) => changes.insert(changes.partition_point(|&earlier| earlier < change), change),
            None => groups.push((vec![change], maker)),
        }
    }
    groups
}

fn innermost(stack: &[SourceLine]) -> &[SourceLine] {
    &stack[..stack.len().min(CALLS_ELSEWHERE)]
}

fn early_end(names: Names, end: &RunEnd) -> Option<String> {
    match end {
        RunEnd::Finished => None,
        RunEnd::Stopped(Stop { lines, final_loop: Some(cells), .. }) => Some(text!(
            names,
            "The program is in an endless loop: it makes the same changes to {cells} over and over. It was stopped after \
             {lines} lines of its code. Here is the verdict so far.",
            cells = and(cells),
            lines
        )),
        RunEnd::Stopped(Stop { lines, idle_lines, .. }) if 2 * idle_lines > *lines => Some(text!(
            names,
            "The program was stopped after {lines} lines of its code. Its grid had long since stopped changing, so it \
             seems to be in an endless loop. Here is the verdict so far.",
            lines
        )),
        RunEnd::Stopped(Stop { lines, .. }) => Some(text!(
            names,
            "The program was stopped after {lines} lines of its code. Its grid was still changing, so it may just be slow: \
             try an easier puzzle, or a higher limit. Here is the verdict so far.",
            lines
        )),
        RunEnd::Raised(exception) => Some(text!(
            names,
            "The program was ended by an exception, {exception}. Here is the verdict so far.",
            exception
        )),
    }
}

/// Says why the grid that is judged may not be the one that the student has in mind.
fn doubt(names: Names, report: &Report, seen: &Observations) -> Option<String> {
    let variable = &seen.variable;
    match seen.off_the_grid {
        _ if report.verdict == LogVerdict::Solved => None,
        Some((cell, number)) => Some(text!(
            names,
            "At the end, {variable} has {number} in {cell}. {size|8:An|A} {size}x{size} has no such digit, so that \
             cell counts as empty. Does a loop over the digits go too far?",
            variable,
            number = number.to_string(),
            cell,
            size = names.shape.size
        )),
        None if report.last_line == 0 && !seen.other_grids.is_empty() => Some(text!(
            names,
            "Perhaps the program works on a copy of {variable}. {others|1:The variable # looks like a grid too|The \
             variables # look like grids too}, and can be watched instead.",
            variable,
            others = and(&seen.other_grids)
        )),
        None if seen.resumes_grids => Some(text!(
            names,
            "The program keeps several grids in hand and takes them up in turn, as a breadth-first search does. So look \
             for the place where it fails to add the right grid to those that are waiting."
        )),
        None => None,
    }
}

/// Lists the innermost calls of a stack and the outermost, each over its line of code.
fn listing(names: Names, stack: &[SourceLine]) -> Block {
    // A recursion that repeats one line with the same arguments is told once.
    let runs: Vec<&[SourceLine]> = stack.chunk_by(PartialEq::eq).collect();
    let left_out = if runs.len() > MOST_CALLS + 2 { MOST_CALLS..runs.len() - 1 } else { 0..0 };
    let mut lines = Vec::new();
    for (at, run) in runs.iter().enumerate() {
        if !left_out.contains(&at) {
            lines.push(place(names, &run[0], if at == 0 { Depth::Innermost } else { Depth::Caller }));
            lines.extend((!run[0].code.is_empty()).then(|| format!("    {}", run[0].code)));
            if run.len() > 1 {
                lines.push(text!(names, "(and {calls|1:one more call|# more calls} like that)", calls = run.len() - 1));
            }
        } else if at == left_out.start {
            lines.push(text!(names, "({calls} more calls)", calls = runs[left_out.clone()].concat().len()));
        }
    }
    // Markdown takes indented lines as code, whatever they hold.
    Block::Prose(lines.iter().map(|line| format!("    {}\n", line.replace(['\n', '\r'], " "))).collect())
}

#[derive(PartialEq, Eq)]
enum Depth {
    Innermost,
    Caller,
}

fn place(names: Names, SourceLine { file, number, call, .. }: &SourceLine, depth: Depth) -> String {
    let is_caller = depth == Depth::Caller;
    match call {
        Some(call) => {
            text!(
                names,
                "{is_caller|yes:called from |}{file}, line {number:label}, in {call}",
                is_caller,
                file,
                number,
                call
            )
        }
        None => text!(names, "{is_caller|yes:called from |}{file}, line {number:label}", is_caller, file, number),
    }
}
