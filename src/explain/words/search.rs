//! A search: its tries, its result and its tree.

use super::choices;
use super::contradictions::say_contradiction;
use super::phrases::and;
use crate::engine::search::{SearchOutcome, SearchReport, Try, TryResult};
use crate::explain::block::{Block, Branch};
use crate::explain::prose::{Prose, fill, message, say};
use crate::grid::{Candidate, Contradiction, Names};
use crate::lesson::Frame;

pub(crate) fn singles(prose: &mut Prose, frame: Frame<'_>, dead_end: Option<Contradiction>) {
    let singles = frame.placed().count();
    say!(
        prose,
        "Before any guess, propagation writes {singles|0:no singles|1:# single|# singles} and removes \
         {removed|0:no candidates|1:# candidate|# candidates}.",
        singles,
        removed = frame.removed().count()
    );
    match (dead_end, frame.after.open_count()) {
        (Some(dead_end), _) => say_contradiction!(
            prose,
            dead_end,
            [
                "Then {cell} has no candidate left: a dead end.",
                "Then {house} has no place left for {digit}: a dead end.",
                "Then {one} and {other} would both be {digit} in {house}: a dead end.",
                "Then {cage} can no longer make its sum: a dead end."
            ]
        ),
        (None, 0) => say!(prose, "That fills the grid."),
        (None, open) => say!(prose, "That leaves {open|0:no open cells|1:# open cell|# open cells}.", open),
    }
}

pub(crate) fn attempt(prose: &mut Prose, frame: Frame<'_>, attempt: &Try) {
    let Try { number, candidate, options, singles, result, .. } = *attempt;
    let Candidate { cell, digit } = candidate;
    say!(
        prose,
        "Try {number} guesses {digit} for {cell}, \
         {options|0:which has no candidate|1:whose one candidate is #|whose candidates are #}.",
        number,
        digit,
        cell,
        options = and(options)
    );
    choices::tell(prose, frame.before, attempt);
    let removed = frame.removed().count();
    match (result, frame.before.blocker(candidate)) {
        (TryResult::NoCandidate, Some(peer)) => say!(prose, "The try clashes with the {digit} at {peer}.", digit, peer),
        (TryResult::NoCandidate, None) => say!(prose, "The {digit} was removed from this cell earlier.", digit),
        _ if singles == 0 => {
            say!(prose, "The try removes {removed|0:no candidates|1:# candidate|# candidates}.", removed)
        }
        _ => {
            say!(
                prose,
                "The try forces {singles|0:no singles|1:# single|# singles} and removes \
                 {removed|0:no candidates|1:# candidate|# candidates}.",
                singles,
                removed
            )
        }
    }
    match result {
        TryResult::Solved => say!(prose, "The grid is full."),
        TryResult::DeadEnd(dead_end) => say_contradiction!(
            prose,
            dead_end,
            [
                "Now {cell} has no candidate left: a dead end.",
                "Now {house} has no place left for {digit}: a dead end.",
                "Now {one} and {other} would both be {digit} in {house}: a dead end.",
                "Now {cage} can no longer make its sum: a dead end."
            ]
        ),
        TryResult::Open | TryResult::NoCandidate => {}
    }
}

pub(crate) fn backtrack(prose: &mut Prose, frame: Frame<'_>, attempt: &Try) {
    let Try { number, candidate, result, .. } = *attempt;
    if result == TryResult::Open {
        say!(
            prose,
            "Backtrack: try {number}, {candidate}, is taken back, as every try after it failed.",
            number,
            candidate
        );
    } else {
        say!(prose, "Backtrack: try {number}, {candidate}, is taken back.", number, candidate);
    }
    let (failed, restored) = (frame.before, frame.after);
    let cells = restored.open_count().saturating_sub(failed.open_count());
    match cells {
        0 => say!(prose, "The grid is as it was before that try."),
        _ => say!(
            prose,
            "That opens {cells|1:# cell|# cells} again, and gives back every candidate that was removed since. The grid is as it was before that try.",
            cells
        ),
    }
}

pub(crate) fn result(prose: &mut Prose, report: &SearchReport) {
    let tries = report.tries;
    let backtracks = report.backtracks;
    match (report.outcome, report.dead_end) {
        (SearchOutcome::Solved, _) if report.tries == 0 => say!(prose, "Solved without a single try."),
        (SearchOutcome::Solved, _) => say!(
            prose,
            "Solved after {tries|0:no tries|1:# try|# tries} and \
             {backtracks|0:no backtracks|1:# backtrack|# backtracks}.",
            tries,
            backtracks
        ),
        (_, Some(dead_end)) => say_contradiction!(
            prose,
            dead_end,
            [
                "There is no solution: before any try, {cell} has no candidate left.",
                "There is no solution: before any try, {house} has no place left for {digit}.",
                "There is no solution: before any try, {one} and {other} would both be {digit} in {house}.",
                "There is no solution: before any try, {cage} cannot make its sum."
            ]
        ),
        (SearchOutcome::None, _) => {
            say!(
                prose,
                "There is no solution: every branch came to a dead end, after {tries|0:no tries|1:# try|# tries} and \
                 {backtracks|0:no backtracks|1:# backtrack|# backtracks}.",
                tries,
                backtracks
            );
        }
        (SearchOutcome::Limit, _) => {
            say!(
                prose,
                "The search gave up at its limit of {tries|0:no tries|1:# try|# tries}, so there may or may not be a \
                 solution.",
                tries
            )
        }
    }
    if report.outcome != SearchOutcome::Solved && report.tries > 0 {
        say!(prose, "The grid is as it was before the first try.");
    }
    if (1..report.tries).contains(&report.tree.len()) {
        say!(prose, "The tree shows the first {tries|0:no tries|1:# try|# tries}.", tries = report.tree.len());
    }
}

pub(crate) fn tree(names: Names, tries: &[Try]) -> Option<Block> {
    let branch = |attempt: &Try| Branch {
        depth: attempt.depth + 1,
        text: Prose::written(names, |prose| label_branch(prose, attempt)),
    };
    let root = Branch { depth: 0, text: message!("start") };
    (!tries.is_empty()).then(|| Block::Tree([root].into_iter().chain(tries.iter().map(branch)).collect()))
}

/// Names a try and, after a colon, how it ended.
fn label_branch(prose: &mut Prose, &Try { number, candidate, singles, result, .. }: &Try) {
    say!(prose, "try {number}: {candidate}{singles|0:|1:, then # single|, then # singles}", number, candidate, singles);
    if result != TryResult::Open {
        fill!(prose, ":");
    }
    match result {
        TryResult::Open => {}
        TryResult::Solved => say!(prose, "solved"),
        TryResult::NoCandidate => say!(prose, "not a candidate"),
        TryResult::DeadEnd(dead_end) => say_contradiction!(
            prose,
            dead_end,
            [
                "{cell} has no candidate left",
                "{house} has no place left for {digit}",
                "{one} and {other} would both be {digit} in {house}",
                "{cage} cannot make its sum"
            ]
        ),
    }
}

// These are the sentences of its beats.
pub(crate) const LAST_CANDIDATE: &str = "{cell} has only {digit} left, so that is written.";
pub(crate) const LAST_PLACE: &str = "{House} has only {cell} left for its {digit}, so that is written.";
pub(crate) const TRY: &str = "Try {digit} in {cell}, whose {options|1:one candidate is|candidates are} {options}.";
pub(crate) const LEAVES_ITS_PEERS: &str = "That removes the {digit} from {cells}, in its {houses}.";
