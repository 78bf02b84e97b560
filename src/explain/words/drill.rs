//! What a drill says: its task, its verdicts and its score.

use super::contradictions::say_contradiction;
use super::cues::cue;
use super::phrases::and;
use super::point::{Removals, conclusions};
use super::recipes::recipe_alone;
use super::techniques::{label, title};
use crate::explain::prose::{Prose, message, say, text};
use crate::grid::{Candidate, Contradiction, Grid, Names};
use crate::language::punctuation::sentences;
use crate::language::{Message, translated};
use crate::lesson::Claim;
use crate::lesson::drill_answer::Score;
use crate::logic::{Deduction, Technique};

pub(crate) const KEYS: Message = Message(
    "Type a claim, such as r1c3<>2 to remove a candidate or r1c3=4 to write a digit. \
                               Or h for a hint (twice for the digit), n for the answer and the next position, r for \
                               the recipe, q to stop.",
);
pub(crate) const MARKS: Message = Message(
    "An open cell shows its candidates, and you can rely on them. The puzzle is part solved, so earlier steps may \
     have removed some that the filled digits alone would allow.",
);
pub(crate) const MIXED_TASK: Message = Message("One of the techniques works here. Find a step, and say what it shows.");
pub(crate) const RIGHT: Message = Message("Right. Here is one way to show it.");
pub(crate) const KNOWN: Message = Message("True, but the grid shows that already. Look for something new.");
#[cfg(feature = "web")]
pub(crate) const DONE: Message = Message("You have done this position. Here is one of its answers.");
/// The progress bar fills the gaps.
pub(crate) const LOOKING: Message = Message("{spinner} looking for a position: {human_pos} puzzles in {elapsed}");
pub(crate) const ANSWER: Message = Message("Here is the answer.");

pub(crate) fn heading(techniques: &[Technique]) -> String {
    match techniques {
        [technique] => message!("Practice: {title}", title = title(*technique)),
        _ => message!("Mixed practice"),
    }
}

/// Opens a drill that does not say which of its techniques a position needs.
pub(crate) fn mix(names: Names, techniques: &[Technique]) -> String {
    text!(
        names,
        "The techniques are {techniques}. Each position has a step by one of them, and it is for you to see which.",
        techniques = and(techniques)
    )
}

/// Gives one of the recipes of a mixed drill.
pub(crate) fn named_recipe(technique: Technique) -> String {
    sentences([label(technique), recipe_alone(technique)])
}

pub(crate) fn how_to_look(technique: Technique) -> String {
    message!("How to look: {recipe}", recipe = recipe_alone(technique))
}

/// Heads a position. An endless drill has no total.
pub(crate) fn position(names: Names, number: usize, total: Option<usize>) -> String {
    match total {
        Some(total) => text!(names, "Position {number} of {total}.", number, total),
        None => text!(names, "Position {number}.", number),
    }
}

pub(crate) fn task(names: Names, first: &Deduction) -> String {
    let technique = first.technique;
    if first.placed.is_some() {
        text!(
            names,
            "The easiest technique that works here is {technique}. Which digit does it write, and where?",
            technique
        )
    } else {
        text!(
            names,
            "The easiest technique that works here is {technique}. Which candidates does it remove?",
            technique
        )
    }
}

/// Lists the other right answers for a key, which argues just one deduction. The result is Markdown.
pub(crate) fn other_answers(
    names: Names,
    grid: &Grid,
    first: &Deduction,
    mut others: Vec<&Deduction>,
) -> Option<String> {
    /// A key that listed more would not be read.
    const LISTED: usize = 3;
    let mut prose = Prose::new(names);
    say!(prose, "{answer}.", answer = conclusions(first));
    match others.len() {
        // The argument's own point is the answer, unless it only counts.
        0 if first.placed.is_some() || Removals::of(first).whole_list().is_some() => return None,
        0 => return Some(prose.finish()),
        // Many answers differ only in how they combine the same removals, so a count would mislead. And on a killer a reader may
        // go through more ways of a cage than the finders do, and so come upon further answers.
        count if count > LISTED || names.has_cages => {
            say!(prose, "The question has other right answers too, for example:")
        }
        1 => say!(prose, "The question has one other right answer:"),
        count => {
            say!(prose, "The question has {count:word} other right answers:", count)
        }
    }
    others.sort_by_key(|other| other.argument.length());
    let line = |other: &&Deduction| {
        let mut line = Prose::new(names);
        say!(line, "**{answer}.**", answer = conclusions(other));
        cue(&mut line, grid, other);
        format!("\n- {}", line.finish())
    };
    Some(prose.finish() + &others.iter().take(LISTED).map(line).collect::<String>())
}

/// Answers a true claim that none of the techniques of a mixed drill gives, without naming the one that works.
pub(crate) fn beside_the_mix(names: Names, Claim { candidate: Candidate { cell, digit }, is_denial }: Claim) -> String {
    text!(
        names,
        "It is true that {cell} {is_denial|yes:is not|is} {digit}, but none of these techniques shows that in one step. Try again.",
        cell,
        is_denial,
        digit
    )
}

/// Answers a true claim that the drill's technique does not give. `other` is a harder technique that does.
pub(crate) fn beside(names: Names, first: &Deduction, claim: Claim, other: Option<Technique>) -> String {
    let reason = match other {
        Some(other) => text!(names, "It takes another technique: {other}.", other),
        None => message!("It follows only after some other step has been made."),
    };
    true_but_beside(names, first, claim, &reason)
}

/// Answers such a claim where the argument of the other technique follows.
pub(crate) fn beside_and_shown(names: Names, first: &Deduction, claim: Claim, other: Technique) -> String {
    true_but_beside(names, first, claim, &text!(names, "It follows by {other}, as below.", other))
}

/// `reason` is a whole sentence.
fn true_but_beside(names: Names, first: &Deduction, claim: Claim, reason: &str) -> String {
    let Claim { candidate: Candidate { cell, digit }, is_denial } = claim;
    let verdict = text!(
        names,
        "It is true that {cell} {is_denial|yes:is not|is} {digit}, but that is not what {technique} gives here.",
        cell,
        is_denial,
        digit,
        technique = first.technique
    );
    let advice = translated(match (is_denial, first.placed) {
        (false, None) => "Look for a candidate to remove.",
        (true, Some(_)) => "Look for a digit to write.",
        _ => "Try again.",
    });
    sentences([&verdict, reason, advice])
}

/// Accepts a right answer that came with a true claim which the technique does not give.
pub(crate) fn right_and_more(names: Names, technique: Technique, more: Claim) -> String {
    let Claim { candidate: Candidate { cell, digit }, is_denial } = more;
    text!(
        names,
        "Right. It is also true that {cell} {is_denial|yes:is not|is} {digit}, but {technique} does not give that. \
         Here is what it does give.",
        cell,
        is_denial,
        digit,
        technique
    )
}

pub(crate) fn consequence(names: Names, Claim { candidate: Candidate { cell, digit }, is_denial }: Claim) -> String {
    text!(
        names,
        "It is true that {cell} {is_denial|yes:is not|is} {digit}, but the answer here is a digit to write. Which, and \
         where?",
        cell,
        is_denial,
        digit
    )
}

pub(crate) fn wrong(names: Names, grid: &Grid, claim: Claim, dead_end: Option<Contradiction>) -> String {
    let mut prose = Prose::new(names);
    let Claim { candidate: Candidate { cell, digit }, is_denial } = claim;
    say!(prose, "Wrong: in fact {cell} {is_denial|yes:is|is not} {digit}.", cell, is_denial, digit);
    match (grid.digit(cell), grid.blocker(claim.candidate), dead_end) {
        (Some(held), ..) => say!(prose, "That cell is filled with {held} already.", held),
        (_, Some(peer), _) => {
            let house = grid.rules().shared_region(cell, peer);
            say!(prose, "{House} has its {digit} at {peer} already.", house, digit, peer);
        }
        _ if !grid.has(claim.candidate) => say!(prose, "It is not among that cell's candidates."),
        (.., Some(dead_end)) => say_contradiction!(
            prose,
            dead_end,
            [
                "Go on from your claim with singles, and you come to a grid where {cell} has no candidate left.",
                "Go on from your claim with singles, and you come to a grid where {house} has no place left for \
                 {digit}.",
                "Go on from your claim with singles, and you come to a grid where {one} and {other} would both be \
                 {digit} in {house}.",
                "Go on from your claim with singles, and you come to a grid where {cage} cannot make its sum.",
            ]
        ),
        _ => say!(prose, "Nothing nearby objects to your claim, but the puzzle has no solution with it."),
    }
    say!(prose, "Try again.");
    prose.finish()
}

pub(crate) fn score(names: Names, Score { played, found, helped, wrong_claims }: Score) -> String {
    text!(
        names,
        "Score: {found} of {played} found{helped|0:|, # with a hint}; \
         {wrong_claims|0:no wrong claims|1:# wrong claim|# wrong claims}.",
        found,
        played,
        helped,
        wrong_claims
    )
}
