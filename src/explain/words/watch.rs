//! What a student is told about their own code, when their solver has been watched.

use super::phrases::and;
use crate::explain::prose::text;
use crate::grid::Names;
use crate::language::Message;
use crate::lesson::replay::{LogVerdict, Report};
use crate::read::watched::observations::{Maker, Observations, RunEnd, SourceLine, Stop};

pub(crate) const STILL_WAITING: Message = Message(
    "The program has not reached a solution yet. It keeps several grids in hand and takes them up in turn, as a \
     breadth-first search does. The right one may still be waiting, so no change can be blamed.",
);
pub(crate) const STOPPED_HERE: Message = Message("The program was stopped here:");

pub(crate) fn early_end(names: Names, end: &RunEnd) -> Option<String> {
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
pub(crate) fn doubt(names: Names, report: &Report, seen: &Observations) -> Option<String> {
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

/// Heads the code that makes these changes.
pub(crate) fn made_here(names: Names, changes: &[usize], maker: &Maker) -> String {
    text!(
        names,
        "{changes|1:Change # is|Changes # are} {is_passed_on|yes:in the grid that is passed on|made} here:",
        changes = and(changes.iter().map(usize::to_string)),
        is_passed_on = maker.is_passed_on
    )
}

/// Says where a call has got to. Each but the innermost is the caller of the one before it.
pub(crate) fn place(names: Names, SourceLine { file, number, call, .. }: &SourceLine, depth: usize) -> String {
    let is_caller = depth > 0;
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

pub(crate) fn calls_like_that(names: Names, calls: usize) -> String {
    text!(names, "(and {calls|1:one more call|# more calls} like that)", calls)
}

pub(crate) fn calls_left_out(names: Names, calls: usize) -> String {
    text!(names, "({calls} more calls)", calls)
}
