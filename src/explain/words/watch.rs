//! What a student is told about their own code, when their solver has been watched.

use std::collections::BTreeMap;

use super::bugs;
use super::logs::line_of;
use super::phrases::and;
use crate::explain::block::Block;
use crate::explain::prose::text;
use crate::grid::{Cell, Names};
use crate::lesson::replay::{LogVerdict, Report};

/// So many of the innermost calls are listed for the fault, and then the outermost.
const CALLS_AT_THE_FAULT: usize = 6;

/// This many are enough to tell a helper from the code that uses it.
const CALLS_ELSEWHERE: usize = 3;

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
    /// It was stopped after so many lines, and stood at these.
    Stopped(usize, Vec<SourceLine>),
    /// It raised an exception of this type.
    Raised(String),
}

/// What the watcher knows of a run, besides its grids. A stack has its innermost call first.
pub(crate) struct Observations {
    pub(crate) variable: String,
    /// These are the stacks that made the changes which the report cites.
    pub(crate) stacks: BTreeMap<usize, Vec<SourceLine>>,
    pub(crate) end: RunEnd,
    /// These variables looked like grids too.
    pub(crate) other_grids: Vec<String>,
    pub(crate) off_the_grid: Option<(Cell, i32)>,
}

/// Returns the blocks of a report with the student's code put in, just before the likely bug that it should confirm.
pub(crate) fn with_code(mut blocks: Vec<Block>, names: Names, report: &Report, seen: &Observations) -> Vec<Block> {
    let is_the_bug = |block: &Block| matches!(block, Block::Milestone(heading) if heading == bugs::HEADINGS[0]);
    let bug = blocks.split_off(blocks.iter().position(is_the_bug).unwrap_or(blocks.len()));
    let mut all = Vec::from_iter(early_end(names, &seen.end).map(Block::Text));
    all.extend(blocks);
    all.extend(doubt(names, report, seen).map(Block::Text));
    // The fault comes first, and the other changes follow in their order.
    let (fault, others): (Vec<_>, Vec<_>) = seen.stacks.iter().partition(|(change, _)| Some(**change) == report.line);
    for (stacks, most_calls) in [(fault, CALLS_AT_THE_FAULT), (others, CALLS_ELSEWHERE)] {
        for (&change, stack) in stacks {
            let heading = text!(names, "{Change} is made here:", change = line_of(report.source, change));
            all.extend([Block::Caption(heading), listing(names, stack, most_calls)]);
        }
    }
    if let RunEnd::Stopped(_, stack) = &seen.end {
        all.push(Block::Caption(text!(names, "The program was stopped here:")));
        all.push(listing(names, stack, CALLS_ELSEWHERE));
    }
    all.extend(bug);
    all
}

fn early_end(names: Names, end: &RunEnd) -> Option<String> {
    match end {
        RunEnd::Finished => None,
        RunEnd::Stopped(lines, _) => Some(text!(
            names,
            "The program had not ended after {lines} lines of its code, so it was stopped. It may be in an endless \
             loop, or just slow. Here is the verdict so far.",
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
            "At the end, {variable} has {number} in {cell}. A {size}x{size} has no such digit, so that cell counts as \
             empty. Does a loop over the digits go too far?",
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
        None => None,
    }
}

/// Lists the innermost calls of a stack and the outermost, each over its line of code.
fn listing(names: Names, stack: &[SourceLine], most_calls: usize) -> Block {
    // A recursion that repeats one line with the same arguments is told once.
    let runs: Vec<&[SourceLine]> = stack.chunk_by(PartialEq::eq).collect();
    let left_out = if runs.len() > most_calls + 2 { most_calls..runs.len() - 1 } else { 0..0 };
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
