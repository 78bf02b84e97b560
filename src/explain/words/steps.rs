//! What is said of a step as a whole.

use super::expectations;
use super::phrases::{and, nested, semicolons};
use crate::explain::beat::Beat;
use crate::explain::block::{Block, diff};
use crate::explain::prose::{Phrase, Prose, message, phrase, say, text};
use crate::explain::signs::Letter;
use crate::grid::{Candidate, Grid, Names};
use crate::language::{Language, Message, complain};
use crate::lesson::commands::Mark;
use crate::lesson::{Claim, Command, Detail, Ending, Question, Step, Verdict};
use crate::logic::Technique;

/// So many lines show all of the largest grid around a difference.
pub(crate) const DIFF_CONTEXT: usize = 25;

/// This opens a deduction in the experts' notation.
pub(crate) const NOTATION: Message = Message("In short: ");
/// This follows the heading of a diff.
pub(crate) const DIFF_KEY: Message = Message(" (- expected, + found)");

pub(crate) fn heading(number: usize) -> String {
    message!("Step {number:label}", number)
}

/// Returns what a step of many frames came to, or what its hidden frames did.
pub(crate) fn closing(step: &Step, ending: &Ending, names: Names, grid: &Grid) -> Option<Block> {
    if let Some(verdict) = &ending.verdict {
        return Some(tell_verdict(verdict, names));
    }
    let mut prose = Prose::new(names);
    let removed = ending.totals.removed;
    let placed = ending.totals.placed;
    let is_hidden = step.frames == Detail::None;
    match &step.command {
        Command::Solve(_) if !ending.techniques.is_empty() || ending.paused_at.is_some() => {
            solved(&mut prose, ending, grid)
        }
        Command::Explain(_) if !is_hidden => match ending.answer.and_then(Question::claim) {
            _ if ending.techniques.is_empty() => return None,
            Some(Claim { candidate: Candidate { cell, digit }, is_denial }) => {
                say!(prose, "That settles it: {cell} {is_denial|yes:is not|is} {digit}.", cell, is_denial, digit)
            }
            None if grid.is_full() => {
                say!(prose, "The puzzle is solved.");
                if let Some((number, technique)) = ending.breakthrough {
                    super::overview::takeaway(&mut prose, number, technique);
                }
            }
            None => return None,
        },
        Command::Propagate(_) if ending.frames > 1 => {
            say!(
                prose,
                "This step took {rounds|1:# round|# rounds}, which removed {removed|0:no candidates|1:# candidate|# candidates} and \
                 wrote {placed|0:no cells|1:# cell|# cells}.",
                rounds = ending.frames,
                removed,
                placed
            );
        }
        _ if is_hidden && placed > 0 => {
            say!(
                prose,
                "This step, not shown, removed {removed|0:no candidates|1:# candidate|# candidates} and wrote \
                 {placed|0:no cells|1:# cell|# cells}.",
                removed,
                placed
            )
        }
        Command::Mark(Mark(None)) if is_hidden && removed > 0 => {
            say!(
                prose,
                "We pencil in the candidates. The filled cells rule out \
                 {removed|0:no candidates|1:# candidate|# candidates}.",
                removed
            )
        }
        _ if is_hidden && removed > 0 => {
            say!(prose, "This step, not shown, removed {removed|0:no candidates|1:# candidate|# candidates}.", removed)
        }
        // The author has said it.
        Command::Load(_) if step.say.is_some() => return None,
        Command::Load(_) if is_hidden => say!(prose, "On to another position."),
        Command::Undo(_) if is_hidden => say!(prose, "We go back to the earlier grid."),
        Command::Erase(_) if is_hidden => say!(prose, "This step, not shown, erases a digit."),
        _ if is_hidden && step.command.is_numbered() => say!(prose, "This step, not shown, changes nothing."),
        _ => return None,
    }
    Some(Block::Text(prose.finish()))
}

fn solved(prose: &mut Prose, ending: &Ending, grid: &Grid) {
    let deductions: usize = ending.techniques.iter().map(|(_, count)| count).sum();
    let uses = ending.techniques.iter().map(|&(technique, count)| phrase!("{count} by {technique}", count, technique));
    match ending.techniques[..] {
        [] => {}
        [(technique, _)] if technique.is_single() => {
            say!(
                prose,
                "In this step we fill {cells|1:one cell, by {technique}|# cells, all by {technique}}.",
                cells = deductions,
                technique
            )
        }
        _ if ending.techniques.iter().all(|(technique, _)| technique.is_single()) => {
            say!(prose, "In this step we fill {cells} cells: {uses}.", cells = deductions, uses = and(uses))
        }
        [(technique, _)] => say!(
            prose,
            "In this step we make {deductions|1:one deduction, by {technique}|# deductions, all by {technique}}.",
            deductions,
            technique
        ),
        _ => say!(prose, "In this step we make {deductions} deductions: {uses}.", deductions, uses = and(uses)),
    }
    if grid.is_full() {
        say!(prose, "The puzzle is solved.");
    }
    if ending.is_stuck && deductions > 0 {
        say!(prose, "Then we are stuck.");
    }
    if let Some(next) = ending.paused_at {
        say!(prose, "We stop here, just before the first {next}.", next);
    }
}

fn tell_verdict(verdict: &Verdict, names: Names) -> Block {
    if verdict.holds() {
        return Block::Confirmed(text!(names, "As expected. {facts}", facts = semicolons(&verdict.expectations)));
    }
    let [expected, found] = expectations::lines(verdict).map(|lines| lines.join("\n") + "\n");
    Block::Diff(message!("This is not what the lesson expected."), diff(&expected, &found, DIFF_CONTEXT))
}

/// Returns what heads one of an argument's several grids, where they follow all its words.
pub(crate) fn figure_heading(names: Names, first: Letter, last: Letter, open: &[(Letter, Candidate)]) -> String {
    let supposed = supposed(open);
    if first == last {
        text!(names, "{supposed|0:Line {first}:|Line {first}, supposing that #:}", first, supposed)
    } else {
        text!(
            names,
            "{supposed|0:Lines {first} to {last}:|Lines {first} to {last}, supposing that #:}",
            first,
            last,
            supposed
        )
    }
}

/// Returns what heads the beats of a later figure, which may be on another page.
pub(crate) fn continued(names: Names, technique: Technique, first: &Beat, open: &[(Letter, Candidate)]) -> String {
    let supposed = supposed(open);
    match first.case {
        Some(case) if first.depth == 1 && !first.opens => {
            text!(names, "{Technique}, case {case} continued", technique, case)
        }
        _ => text!(
            names,
            "{supposed|0:{Technique}, continued|{Technique}, continued, supposing that #}",
            technique,
            supposed
        ),
    }
}

/// Lists the suppositions that are open, the outermost first.
fn supposed(open: &[(Letter, Candidate)]) -> impl Phrase {
    let each = |&(letter, Candidate { cell, digit }): &(Letter, Candidate)| {
        phrase!("{cell} is {digit} ({letter})", cell, digit, letter)
    };
    nested(open.iter().map(each))
}

/// Says in one line how an expectation fails, by the first fact that differs.
pub(crate) fn failed_expectation(verdict: &Verdict) -> String {
    let [expected, found] = Language::of_complaints().during(|| expectations::lines(verdict));
    match expected.iter().zip(&found).find(|(expected, found)| expected != found) {
        Some((expected, found)) => complain!("this step expects `{expected}`, but finds `{found}`", expected, found),
        None => complain!("what this step expects does not hold"),
    }
}
