//! What a student is told about the log of their solver: the verdict, the notes, and the tree of guesses.

use super::logs::{line_in_full, line_of};
use super::remarks::unproved;
use crate::explain::block::{Block, Branch};
use crate::explain::prose::{Prose, say, text};
use crate::grid::{Candidate, Names, Numbering};
use crate::language::Message;
use crate::lesson::Claim;
use crate::lesson::replay::{Counting, GuessBranch, GuessFate, LogVerdict, Remark, Report};

pub(crate) const TREE: Message = Message("Its guesses up to here, each under the one that it was made in:");
pub(crate) const FROM_THE_START: &str = "Here is its run from the start.";

/// Says the verdict and its line.
pub(crate) fn verdict(prose: &mut Prose, report: &Report) {
    let source = report.source;
    let line = report.line.unwrap_or(report.furthest_line);
    let is_by_a_guess = report.remarks.iter().any(|remark| matches!(remark, Remark::Guesses { .. }));
    match report.verdict {
        LogVerdict::NoSolution => {
            say!(
                prose,
                "This puzzle has no solution, so no program can finish it. The {log} is not judged.",
                log = source
            )
        }
        LogVerdict::Solved if line == 0 => say!(prose, "The puzzle is full already, so there is nothing to solve."),
        LogVerdict::Solved if report.last_line > line => {
            say!(
                prose,
                "The program reaches a solution at {line}, but does not stop there.",
                line = line_in_full(source, line)
            )
        }
        LogVerdict::Solved => {
            say!(prose, "The program solves the puzzle, at {line}.", line = line_in_full(source, line))
        }
        LogVerdict::Clash => say!(
            prose,
            "The program ends on a full grid that breaks a rule. It goes wrong at {line}.",
            line = line_in_full(source, line)
        ),
        LogVerdict::Unfinished if report.last_line == 0 => {
            say!(prose, "The {log} shows the puzzle as it was given, and no change to it.", log = source)
        }
        LogVerdict::Unfinished if report.is_blameless() && report.bugs.is_empty() => say!(
            prose,
            "The {log} ends at {line}, before the puzzle is solved. Its last grid has nothing wrong with it.",
            line = line_of(source, line),
            log = source
        ),
        LogVerdict::Unfinished => say!(
            prose,
            "The {log} ends at {line}, before the puzzle is solved.",
            line = line_of(source, line),
            log = source
        ),
        LogVerdict::GaveUp if !report.erases_a_given() => {
            say!(prose, "The program gives up too soon, at {line}.", line = line_in_full(source, line))
        }
        LogVerdict::Lost if report.may_be_cut_short && report.bugs.is_empty() && is_by_a_guess => {
            say!(
                prose,
                "The {log} ends inside a wrong guess, which is made at {line}.",
                line = line_of(source, line),
                log = source
            )
        }
        LogVerdict::Lost if report.may_be_cut_short && report.bugs.is_empty() => say!(
            prose,
            "At {line} the program rules out a cell's right digit, and the {log} ends before it undoes that.",
            line = line_of(source, line),
            log = source
        ),
        LogVerdict::Lost if is_by_a_guess => {
            say!(prose, "The program never recovers from a wrong guess, at {line}.", line = line_in_full(source, line))
        }
        LogVerdict::GaveUp | LogVerdict::BadUndo | LogVerdict::Lost => {
            say!(prose, "The program goes wrong at {line}.", line = line_in_full(source, line))
        }
    }
    match (report.counting, report.numbering == prose.names.numbering, report.numbering) {
        (Counting::AsAsked | Counting::InDoubt, ..) => {}
        (Counting::Otherwise, true, numbering) => {
            say!(
                prose,
                "The log counts rows and columns from {first}, and so does this report.",
                first = numbering.first()
            )
        }
        (Counting::Otherwise, false, Numbering::Zero) => {
            say!(prose, "The log counts rows and columns from 0, but we count from 1: its r0c0 is our r1c1.")
        }
        (Counting::Otherwise, false, Numbering::One) => {
            say!(prose, "The log counts rows and columns from 1, but we count from 0: its r1c1 is our r0c0.")
        }
    }
}

/// Says which grid the picture shows, unless the verdict has.
pub(crate) fn caption(names: Names, report: &Report) -> Option<String> {
    let source = report.source;
    match (report.verdict, report.line, report.furthest_line) {
        (LogVerdict::Solved | LogVerdict::NoSolution, ..) | (_, None, 0) => None,
        (_, Some(line), _) => {
            Some(text!(names, "The picture shows the program's grid at {line}.", line = line_of(source, line)))
        }
        (_, None, _) => Some(text!(names, "The picture shows the program's last grid.")),
    }
}

/// Says what the log leaves in doubt, and whatever else is worth a look.
pub(crate) fn notes(prose: &mut Prose, report: &Report) {
    let source = report.source;
    if let (Some((line, removed)), LogVerdict::Clash | LogVerdict::GaveUp | LogVerdict::BadUndo | LogVerdict::Lost) =
        (report.unproved, report.verdict)
        && Some(line) < report.line
    {
        say!(prose, "There is an earlier sign of trouble.");
        unproved(prose, source, line, removed);
    }
    match report.verdict {
        LogVerdict::Solved if report.last_line > report.furthest_line => say!(
            prose,
            "It goes on changing the grid until {line}. If it should stop at the first solution, check \
             that each call passes its success on to the one before, and that the solution is not in a copy that \
             gets thrown away.",
            line = line_of(source, report.last_line)
        ),
        LogVerdict::Unfinished if report.is_blameless() && report.bugs.is_empty() && report.last_line > 0 => {
            let open = report.grid.open_count();
            say!(
                prose,
                "{open|1:One cell is|# cells are} still open. To get further takes a harder deduction, or a guess.",
                open
            )
        }
        LogVerdict::GaveUp if report.erases_a_given() => {
            say!(prose, "When the program goes back, does it clear only the cells that it has filled itself?")
        }
        LogVerdict::GaveUp if report.bugs.is_empty() && source.is_watched() => say!(
            prose,
            "This grid shows no reason to give up here. Perhaps a failed guess has left a change somewhere else, as \
             happens with a shallow copy. If the program keeps its candidates in another variable, watch that one."
        ),
        LogVerdict::GaveUp if report.bugs.is_empty() => say!(
            prose,
            "The log shows no reason to give up here. Perhaps a failed guess has left a change that the log does not \
             show, as happens with a shallow copy. Have the program print all its candidates each time that it goes \
             back, and replay that."
        ),
        LogVerdict::BadUndo if report.never_undoes => say!(
            prose,
            "If the program does undo its guesses, the log has to show that: print \"back\", or a move such as r1c3=0."
        ),
        _ if report.may_be_cut_short && report.last_line > 0 && source.is_watched() => {
            say!(prose, "This may be no fault, as the run was cut short before the program could mend it.")
        }
        LogVerdict::Lost if report.may_be_cut_short && report.bugs.is_empty() => say!(
            prose,
            "If that was a guess and the log was cut short, the program may yet be right. If the log is whole, find \
             out why the program has not gone back by {line}.",
            line = line_of(source, report.last_line)
        ),
        _ if report.may_be_cut_short && report.last_line > 0 => {
            say!(prose, "This holds only if the log is whole. If it was cut short, the program may yet be right.")
        }
        _ => {}
    }
    if report.counting == Counting::InDoubt {
        let first = report.numbering.first();
        say!(
            prose,
            "Rows and columns were read as counting from {first}. If the program counts from {other}, set the \
             numbering to {other} and replay it again.",
            first,
            other = report.numbering.other().first()
        );
    }
    if let Some(line) = report.damaged.filter(|_| report.verdict != LogVerdict::Solved) {
        say!(prose, "Line {line:label} looks like a grid but could not be read as one, so it was passed over.", line);
    }
}

/// Returns the tree of the guesses that stand, and of those that have failed beside them.
pub(crate) fn tree(names: Names, report: &Report) -> Option<Block> {
    let source = report.source;
    let (left_out, branches) = &report.tree;
    let branch = |&GuessBranch { depth, claim, line, fate }: &GuessBranch| {
        let guess = notation(names, claim);
        let text = match fate {
            GuessFate::Stands => text!(names, "{line}: {guess}", line = line_of(source, line), guess),
            GuessFate::TakenBack { line: undone, further } => text!(
                names,
                "{line}: {guess}, {further|0:taken back at {undone}|1:taken back at {undone} after one \
                 more guess|taken back at {undone} after # more guesses}",
                line = line_of(source, line),
                guess,
                further,
                undone = line_of(source, undone)
            ),
        };
        Branch { depth: depth + 1, text }
    };
    let text = text!(names, "{left_out|0:start|1:one earlier guess|# earlier guesses}", left_out);
    (!branches.is_empty())
        .then(|| Block::Tree([Branch { depth: 0, text }].into_iter().chain(branches.iter().map(branch)).collect()))
}

/// Spells a guess as a log does.
pub(super) fn notation(names: Names, Claim { candidate: Candidate { cell, digit }, is_denial }: Claim) -> String {
    if is_denial { text!(names, "{cell}<>{digit}", cell, digit) } else { text!(names, "{cell}={digit}", cell, digit) }
}

pub(crate) const HOW_TO_STEP: Message = Message("To watch the run step by step:");
