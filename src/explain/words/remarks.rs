//! The lettered lines that show a fault in the log of a solver.

use super::contradictions::spell_out;
use super::layout::any_region_of;
use super::layout::shared_with;
use super::logs::line_of;
use super::phrases::and;
use crate::explain::prose::{Prose, say};
use crate::grid::{Candidate, Contradiction};
use crate::lesson::replay::{Remark, Report};
use crate::lesson::{Claim, View};
use crate::read::LogSource;

pub(crate) fn tell(prose: &mut Prose, remark: Remark, &Report { view, source, .. }: &Report) {
    match remark {
        Remark::StillSound(line) => {
            say!(prose, "Just before {line} the grid can still be finished.", line = line_of(source, line))
        }
        Remark::Writes { line, written: Candidate { cell, digit } } => {
            say!(prose, "At {line} it writes {digit} in {cell}.", line = line_of(source, line), digit, cell)
        }
        Remark::Guesses { line, guess: Candidate { cell, digit } } => say!(
            prose,
            "At {line} it guesses that {cell} is {digit}. A wrong guess is fine, as long as it is undone.",
            line = line_of(source, line),
            cell,
            digit
        ),
        Remark::Leaves { line, left: Candidate { cell, digit } } => {
            say!(prose, "At {line} it leaves {cell} with only {digit}.", line = line_of(source, line), cell, digit)
        }
        Remark::Removes { line, removed: Candidate { cell, digit } } => {
            say!(prose, "At {line} it removes {digit} from {cell}.", line = line_of(source, line), digit, cell)
        }
        Remark::Replaces { line, right: Candidate { cell, digit }, by } => say!(
            prose,
            "At {line} it replaces the {digit} in {cell} by {by:a}, although the {digit} was right.",
            line = line_of(source, line),
            digit,
            cell,
            by
        ),
        Remark::Erases { line, given: Candidate { cell, digit } } => {
            say!(prose, "At {line} it erases the {digit} in {cell}.", line = line_of(source, line), digit, cell)
        }
        Remark::TakesBack { line, right: Candidate { cell, digit } } => say!(
            prose,
            "At {line} it takes back the {digit} in {cell}, which was right. It never gets this far again.",
            line = line_of(source, line),
            digit,
            cell
        ),
        Remark::GoesBack { line, cell } => say!(
            prose,
            "At {line} it gives {cell} back what it had rightly removed. It never gets this far again.",
            line = line_of(source, line),
            cell
        ),
        Remark::Clashes { written: Candidate { cell, digit }, peer } => {
            let house = shared_with(cell, peer);
            say!(prose, "But {house} already has {digit:a}, at {peer}.", house, digit, peer)
        }
        Remark::Miscounts { cage, total } => {
            say!(prose, "That fills {cage}, but its digits add up to {total}. They stay so to the end.", cage, total)
        }
        Remark::IsGiven(Candidate { cell, digit }) => {
            say!(prose, "But the puzzle gives the {digit} in {cell}, and a given must never change.", digit, cell)
        }
        Remark::NoPeerHas(Candidate { cell, digit }) => {
            say!(prose, "But no other cell in its {houses} is {digit}.", houses = any_region_of(cell), digit)
        }
        Remark::FalsePeer { candidate: Candidate { cell, digit }, holder } => say!(
            prose,
            "It may be looking at the {digit} in {holder}, which is not in the same {houses} as {cell}.",
            digit,
            holder,
            houses = any_region_of(cell),
            cell
        ),
        Remark::Empties(cell) => say!(prose, "That was the last candidate of {cell}.", cell),
        Remark::OnlyDigit(Candidate { cell, digit }) => {
            say!(prose, "In fact {cell} must be {digit}, as every other digit is ruled out there.", cell, digit)
        }
        Remark::OnlyPlace(house, Candidate { cell, digit }) => {
            say!(
                prose,
                "In fact {cell} must be {digit}, as {house} has no other place for {digit:a}.",
                cell,
                digit,
                house
            )
        }
        Remark::Deduced(technique, Claim { candidate: Candidate { cell, digit }, is_denial: true }) => say!(
            prose,
            "In fact {cell} cannot be {digit}. The proof, by {technique}, is under the grid.",
            cell,
            digit,
            technique
        ),
        Remark::Deduced(technique, Claim { candidate: Candidate { cell, digit }, .. }) => say!(
            prose,
            "In fact {cell} must be {digit}. The proof, by {technique}, is under the grid.",
            cell,
            digit,
            technique
        ),
        Remark::ForcedBySingles(Claim { candidate: Candidate { cell, digit }, is_denial }, contradiction) => {
            if is_denial {
                say!(
                    prose,
                    "In fact {cell} cannot be {digit}. With that digit, filling in the singles leads to a dead end:",
                    cell,
                    digit
                );
            } else {
                say!(
                    prose,
                    "In fact {cell} must be {digit}. Without that digit, filling in the singles leads to a dead end:",
                    cell,
                    digit
                );
            }
            spell_out(prose, contradiction);
        }
        Remark::InSolution(Candidate { cell, digit }) => say!(
            prose,
            "This grid can be finished with {digit} in {cell}, although no short argument shows that.",
            digit,
            cell
        ),
        Remark::DeadEnd { line, contradiction } => dead_end(prose, source, line, contradiction, view),
        Remark::NeverUndone => say!(prose, "The {log} never takes that guess back.", log = source),
        Remark::Abandons { line, cell, tried } => say!(
            prose,
            "At {line} it gives up on {cell} and goes further back. It has tried {tried|0:no digit|1:only \
             #|#} there.",
            line = line_of(source, line),
            cell,
            tried = and(tried)
        ),
        Remark::Tried { cell, tried } => {
            say!(
                prose,
                "In {cell} it has tried {tried|1:only #, which failed|#, which failed}.",
                cell,
                tried = and(tried)
            )
        }
        Remark::EndsWith(Candidate { cell, digit }) => {
            say!(prose, "Its last try in {cell} is {digit:a}, which it has not taken back.", cell, digit)
        }
        Remark::NeverTried(Candidate { cell, digit }) => say!(
            prose,
            "It should try {digit} in {cell}, as no cell in that {houses} is {digit}. But it does not.",
            digit,
            cell,
            houses = any_region_of(cell)
        ),
        Remark::Retries { line, right: Candidate { cell, digit } } => {
            say!(
                prose,
                "At {line} it tries {digit} in {cell}, which is right.",
                line = line_of(source, line),
                digit,
                cell
            )
        }
        Remark::StillLacks { line, lost: Candidate { cell, digit } } => say!(
            prose,
            "But {cell} still lacks the {digit} that it lost under the failed guess, at {line}.",
            cell,
            digit,
            line = line_of(source, line)
        ),
        Remark::StillHolds { line, written: Candidate { cell, digit } } => say!(
            prose,
            "But {cell} still holds the {digit} that it got under the failed guess, at {line}.",
            cell,
            digit,
            line = line_of(source, line)
        ),
        Remark::ClashStays(clashes) => say!(
            prose,
            "{clashes|1:Both digits are still there at the end.|Both digits are still there at the end, when the grid \
             has # such clashes.}",
            clashes
        ),
        Remark::Missed { kept: Candidate { cell, digit }, peer } => {
            let house = shared_with(cell, peer);
            say!(
                prose,
                "{cell} still has {digit} as a candidate, but {house} has its {digit} at {peer}.",
                cell,
                digit,
                house,
                peer
            )
        }
        Remark::AllMissed(count, None) => {
            say!(prose, "In all, {count} candidates are left that should be gone.", count)
        }
        Remark::AllMissed(count, Some(kind)) => say!(
            prose,
            "In all, {count} candidates are left that should be gone. Each is ruled out by its {kind} alone.",
            count,
            kind
        ),
        Remark::SinglesLeft(count, Candidate { cell, digit }) => {
            say!(prose, "{cell} is still empty, although {digit} is the only digit that fits there.", cell, digit);
            if count > 1 {
                say!(prose, "In all, {count} cells are like that.", count);
            }
        }
        Remark::Unproved { line, removed } => unproved(prose, source, line, removed),
    }
}

fn dead_end(prose: &mut Prose, source: LogSource, line: usize, contradiction: Contradiction, view: View) {
    match contradiction {
        Contradiction::NoCandidate(cell) if view == View::Digits => {
            say!(
                prose,
                "After {line} no digit fits in {cell}, so the guess was wrong.",
                line = line_of(source, line),
                cell
            )
        }
        Contradiction::NoCandidate(cell) => {
            say!(
                prose,
                "After {line}, {cell} has no candidate left, so the guess was wrong.",
                line = line_of(source, line),
                cell
            )
        }
        Contradiction::Clash(one, other, digit, house) => {
            say!(
                prose,
                "After {line}, {one} and {other} are both {digit} in {house}, so the guess was wrong.",
                line = line_of(source, line),
                one,
                other,
                digit,
                house
            )
        }
        Contradiction::WrongSum(cage) => {
            say!(
                prose,
                "After {line}, {cage} cannot make its sum, so the guess was wrong.",
                line = line_of(source, line),
                cage
            )
        }
        Contradiction::NoPlace(house, digit) => {
            say!(
                prose,
                "After {line}, {house} has no place for {digit:a}, so the guess was wrong.",
                line = line_of(source, line),
                house,
                digit
            )
        }
    }
}

pub(super) fn unproved(prose: &mut Prose, source: LogSource, line: usize, Candidate { cell, digit }: Candidate) {
    say!(
        prose,
        "At {line} it removes {digit} from {cell}. No cell in that {houses} is {digit}, and no single \
         deduction removes it either. Unless that is a guess, it is a bug.",
        line = line_of(source, line),
        digit,
        cell,
        houses = any_region_of(cell)
    );
}
