//! The report on a watched run, with the student's own code put in.

use super::block::Block;
use super::frame::{self, Presentation};
use super::replay::ReportBlocks;
use super::words::watch as words;
use crate::grid::Names;
use crate::lesson::replay::{LogVerdict, Report};
use crate::read::watched::observations::{Maker, Observations, RunEnd, SourceLine};

/// So many of the innermost calls are listed, and then the outermost.
const MOST_CALLS: usize = 6;

/// For a change that is not the fault, this many are enough to tell a helper from the code that uses it.
const CALLS_ELSEWHERE: usize = 2;

/// Returns the blocks of a report with the student's code put in, just before the likely bug that it should confirm.
pub(crate) fn blocks(names: Names, report: &Report, seen: &Observations) -> Vec<Block> {
    let mut all = Vec::from_iter(words::early_end(names, &seen.end).map(Block::Text));
    if seen.resumes_grids && report.verdict != LogVerdict::Solved && !matches!(seen.end, RunEnd::Finished) {
        all.push(Block::Text(words::STILL_WAITING.into()));
        return all;
    }
    let ReportBlocks { fault, advice } = frame::report_blocks(names, report, Presentation::default());
    all.extend(fault);
    all.extend(words::doubt(names, report, seen).map(Block::Text));
    for (changes, maker) in by_maker(report, seen) {
        let is_the_fault = report.line.is_none_or(|line| changes.contains(&line));
        let stack = if is_the_fault { &maker.stack[..] } else { innermost(&maker.stack) };
        all.extend([Block::Caption(words::made_here(names, &changes, maker)), listing(names, stack)]);
    }
    if let RunEnd::Stopped(stop) = &seen.end {
        all.extend([Block::Caption(words::STOPPED_HERE.into()), listing(names, &stop.stack)]);
    }
    all.extend(advice);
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

/// Lists the innermost calls of a stack and the outermost, each over its line of code.
fn listing(names: Names, stack: &[SourceLine]) -> Block {
    // A recursion that repeats one line with the same arguments is told once.
    let runs: Vec<&[SourceLine]> = stack.chunk_by(PartialEq::eq).collect();
    let left_out = if runs.len() > MOST_CALLS + 2 { MOST_CALLS..runs.len() - 1 } else { 0..0 };
    let mut lines = Vec::new();
    for (at, run) in runs.iter().enumerate() {
        if !left_out.contains(&at) {
            lines.push(words::place(names, &run[0], at));
            lines.extend((!run[0].code.is_empty()).then(|| format!("    {}", run[0].code)));
            if run.len() > 1 {
                lines.push(words::calls_like_that(names, run.len() - 1));
            }
        } else if at == left_out.start {
            lines.push(words::calls_left_out(names, runs[left_out.clone()].concat().len()));
        }
    }
    // Markdown takes indented lines as code, whatever they hold.
    Block::Prose(lines.iter().map(|line| format!("    {}\n", line.replace(['\n', '\r'], " "))).collect())
}
