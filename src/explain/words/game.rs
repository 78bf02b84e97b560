//! What is said to someone who points at a grid: about their moves, and about their answers to an exercise.

use super::cues;
use super::layout::{all_regions, any_region_of, shared_with};
use super::phrases::and;
use super::point::Removals;
use crate::explain::prose::{Prose, message, say, text};
use crate::grid::{Cage, Candidate, Cell, Grid, Names, Region};
use crate::language::Message;
use crate::language::punctuation::sentences;
use crate::lesson::{Claim, Mistake};
use crate::logic::Deduction;

pub(crate) const SEVERAL_PICTURES: Message = Message(
    "This is too long for one picture, so the grid shows only its end. Pick any line to see that line's own picture.",
);
pub(crate) const PENCILLED_IN_AROUND: Message = Message(
    "Your marked cells keep their marks, less any that a digit rules out. Every \
     other open cell now has all of its own. From here on, hints go by these marks.",
);
pub(crate) const STAYS_OUT: Message = Message("That mark stays out.");
pub(crate) const LEANED_ON: Message =
    Message("A hint that you took since leans on that mark being gone. Undo as far as its removal.");

pub(crate) const ANOTHER_MOVE_IS_WRONG: Message = Message("But another of your moves is wrong. A hint says which.");
pub(crate) const NOW_WRITE_A_DIGIT: Message = Message("So that is true. Now find the digit to write, and choose “is”.");
pub(crate) const WITHOUT_THE_SUPPOSITION: Message = Message("Without that supposition:");

pub(crate) fn not_what_is_asked(names: Names, claim: Claim) -> String {
    let Claim { candidate: Candidate { cell, digit }, is_denial } = claim;
    text!(
        names,
        "It is true that {cell} {is_denial|yes:is not|is} {digit}, but that is not what this question asks. Try again.",
        cell,
        is_denial,
        digit
    )
}

/// Tells what holds of a candidate inside a supposition. `rival` is a supposed digit that rules it out.
pub(crate) fn while_supposed(names: Names, claim: Claim, rival: Option<Candidate>) -> String {
    let Claim { candidate: Candidate { cell, digit }, is_denial } = claim;
    match rival {
        Some(rival) if rival.cell == cell => text!(
            names,
            "Inside this argument's supposition, {cell} cannot be {digit}, because it is {other}.",
            cell,
            digit,
            other = rival.digit
        ),
        Some(rival) => text!(
            names,
            "Inside this argument's supposition, {cell} cannot be {digit}, because {house} then has its {digit} at {peer}.",
            cell,
            digit,
            house = shared_with(cell, rival.cell),
            peer = rival.cell
        ),
        None => text!(
            names,
            "Inside this argument's supposition, {cell} {is_denial|yes:cannot be|is} {digit}.",
            cell,
            is_denial,
            digit
        ),
    }
}

pub(crate) fn blocked(names: Names, Candidate { cell, digit }: Candidate, peer: Cell, house: Region) -> String {
    text!(names, "{cell} cannot be {digit}, because {house} has its {digit} at {peer}.", cell, digit, house, peer)
}

pub(crate) fn pencilled_in(names: Names) -> String {
    text!(
        names,
        "Each open cell now has a mark for every digit that its {houses} still lack. From here on, hints go by these marks, so \
         remove one only when you are sure.",
        houses = all_regions()
    )
}

pub(crate) fn not_blocked(names: Names, Candidate { cell, digit }: Candidate) -> String {
    text!(names, "No digit in its {houses} keeps {digit} out of {cell}.", houses = any_region_of(cell), cell, digit)
}

pub(crate) fn is_given(names: Names, cell: Cell) -> String {
    text!(names, "The puzzle gives {cell}, so it cannot be changed.", cell)
}

pub(crate) fn is_filled(names: Names, cell: Cell) -> String {
    text!(names, "A filled cell has no marks. Erase {cell} first.", cell)
}

pub(crate) fn holds_already(names: Names, Candidate { cell, digit }: Candidate) -> String {
    text!(names, "{cell} holds {digit} already.", cell, digit)
}

/// Tells of a written digit. `peers` lose their marks for it, and `twin` is a peer that holds it too.
pub(crate) fn written(
    names: Names,
    Candidate { cell, digit }: Candidate,
    peers: &[Cell],
    twin: Option<Cell>,
) -> String {
    let mut prose = Prose::new(names);
    say!(prose, "You wrote {digit} in {cell}.", digit, cell);
    if let Some(twin) = twin {
        let house = shared_with(cell, twin);
        say!(prose, "That clashes with the {digit} at {twin}, in {house}.", digit, twin, house);
    }
    if !peers.is_empty() {
        say!(
            prose,
            "It shares a {houses} with {peers}, so {peers|1:that cell loses its|those cells lose their} mark for {digit}.",
            houses = any_region_of(cell),
            peers = and(peers),
            digit
        );
    }
    prose.finish()
}

/// Adds to what a move did that it has filled a cage with digits of the wrong total.
pub(crate) fn with_wrong_total(names: Names, said: &str, cage: Cage, total: usize) -> String {
    sentences([said, &text!(names, "Now {cage} is full, but its digits add up to {total}.", cage, total)])
}

pub(crate) fn erased(names: Names, Candidate { cell, digit }: Candidate) -> String {
    text!(names, "You erased the {digit} in {cell}.", digit, cell)
}

/// Adds to what a move did that the marks which its digit had changed are restored.
pub(crate) fn with_marks_back(said: &str) -> String {
    sentences([said, &message!("Your marks are back as they were without the old digit.")])
}

pub(crate) fn notes_erased(names: Names, cell: Cell) -> String {
    text!(names, "You erased the marks in {cell}.", cell)
}

pub(crate) fn nothing_to_erase(names: Names, cell: Cell) -> String {
    text!(names, "{cell} has no digit to erase.", cell)
}

pub(crate) fn marked(names: Names, Candidate { cell, digit }: Candidate) -> String {
    text!(names, "You marked {digit} in {cell}.", digit, cell)
}

pub(crate) fn unmarked(names: Names, Candidate { cell, digit }: Candidate) -> String {
    text!(names, "You removed the mark for {digit} from {cell}.", digit, cell)
}

pub(crate) fn taken_back(names: Names, cell: Option<Cell>) -> String {
    match cell {
        Some(cell) => text!(names, "Your move in {cell} is taken back.", cell),
        None => message!("Your last move is taken back."),
    }
}

pub(crate) fn hint_taken(names: Names, deduction: &Deduction) -> String {
    let mut prose = Prose::new(names);
    let technique = deduction.technique;
    match (deduction.placed, Removals::of(deduction)) {
        (Some(Candidate { cell, digit }), _) => {
            say!(prose, "Done: by {technique}, {cell} is {digit}.", technique, cell, digit);
            say!(prose, "The rest of its {houses} lose their marks for {digit}.", houses = all_regions(), digit);
        }
        (None, Removals::Counted { cells, marks }) => say!(
            prose,
            "Done: by {technique}, {cells|1:# cell loses|# cells lose} {marks|1:# candidate|# candidates}.",
            technique,
            cells,
            marks
        ),
        (None, Removals::Listed(removals)) => say!(prose, "Done: by {technique}, {removals}.", technique, removals),
    }
    prose.finish()
}

/// Tells of a hint that could be taken only by filling in all the marks.
pub(crate) fn hint_taken_with_marks(names: Names, deduction: &Deduction) -> String {
    let taken = hint_taken(names, deduction);
    sentences([taken, message!("That step works on pencil marks, so they are all filled in now.")])
}

/// Opens a hint where no digit can be written yet. The hint is for the first of the steps.
pub(crate) fn next_goal(names: Names, cell: Cell, steps: usize) -> String {
    text!(
        names,
        "Next goal: a digit for {cell}. {steps|1:One step leads to it.|It takes {steps:word} steps, and this hint is for the first.}",
        cell,
        steps
    )
}

pub(crate) fn cue(names: Names, grid: &Grid, deduction: &Deduction) -> String {
    Prose::written(names, |prose| cues::cue(prose, grid, deduction))
}

/// Says only that the player has gone wrong.
pub(crate) fn some_mistake(names: Names, mistakes: &[Mistake]) -> String {
    match mistakes.iter().filter(|mistake| mistake.is_written).count() {
        0 => message!("A mark that the solution needs is gone. See if you can find where, or ask for more."),
        wrong => text!(
            names,
            "{wrong|1:One of your digits is|{Wrong:word} of your digits are} wrong. See if you can find where, or ask for more.",
            wrong
        ),
    }
}

pub(crate) fn place_of_a_mistake(names: Names, mistake: Mistake) -> String {
    let cell = mistake.candidate.cell;
    if mistake.is_written {
        text!(names, "The digit in {cell} is wrong. See if you can tell why, or ask for more.", cell)
    } else {
        text!(names, "{cell} has lost a mark that it needs. See if you can tell which, or ask for more.", cell)
    }
}

/// Names a mistake, before the proof that it is one.
pub(crate) fn mistake(
    names: Names,
    Mistake { candidate: Candidate { cell, digit }, is_written, is_leftover, .. }: Mistake,
) -> String {
    let mut prose = Prose::new(names);
    if is_written {
        say!(prose, "The {digit} in {cell} is wrong.", digit, cell);
    } else {
        say!(prose, "{cell} needs the {digit} that it has lost.", digit, cell);
    }
    if is_leftover {
        say!(prose, "That followed from a digit which has since been erased.");
    }
    say!(prose, "Take that back before going on. Here is why, on the grid as it was before it went wrong.");
    prose.finish()
}
