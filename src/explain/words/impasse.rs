//! Why reasoning cannot go on.

use super::phrases::{and, or};
use crate::explain::prose::{Prose, say};
use crate::grid::{Candidate, Cell, Digit};
use crate::language::Audience;
use crate::lesson::{Hint, Impasse, Mistake};
use crate::logic::{Filter, Technique};

/// `level` is that of the hint that was asked for. A nudge says where a mark is missing, but not which.
pub(crate) fn tell(prose: &mut Prose, impasse: &Impasse, level: usize) {
    let (using, filter, gave_up, withheld, choice, instead) = match impasse {
        Impasse::Solved => return say!(prose, "The puzzle is solved, so there is nothing left to deduce."),
        Impasse::NoSolution => {
            return say!(prose, "The puzzle itself has no solution, so no deduction on it can be trusted.");
        }
        Impasse::BadMarks => {
            say!(prose, "The puzzle has no solution that fits its pencil marks, though its digits alone have one.");
            return advise_digits_only(prose);
        }
        Impasse::Mistakes { mistakes, are_marks_partial: true } => return tell_partial_marks(prose, mistakes),
        Impasse::Mistakes { mistakes, .. } => return tell_mistakes(prose, mistakes, level),
        Impasse::NoFurtherDigit { choice } => return tell_end_of_plan(prose, *choice),
        Impasse::NothingFound { using, filter, gave_up, withheld, choice, instead } => {
            (using, filter, gave_up, withheld, choice, instead)
        }
    };
    let wanted = or(using.iter().copied());
    match (using.is_empty(), gave_up.is_empty()) {
        (true, true) => say!(prose, "No deduction can be made here{filter}.", filter),
        (true, false) => say!(prose, "No deduction was found here{filter}.", filter),
        (false, true) => say!(prose, "No {wanted} can be made here{filter}.", wanted, filter),
        (false, false) => say!(prose, "No {wanted} was found here{filter}.", wanted, filter),
    }
    if !gave_up.is_empty() {
        let techniques = and(gave_up.iter().copied());
        say!(prose, "The search for {techniques} gave up at its budget of work, so there may be one.", techniques);
    }
    if let Some(choice) = *choice {
        tell_choice(prose, choice);
    }
    match (withheld, choice) {
        (false, _) => {}
        (true, Some(_)) => say!(prose, "Techniques that assume a single solution are withheld."),
        (true, None) => say!(
            prose,
            "Techniques that assume a single solution are withheld, as the puzzle is not known to have just one."
        ),
    }
    let is_filtered = *filter != Filter::default();
    match instead {
        Some(technique) if is_filtered => say!(prose, "Elsewhere, the easiest deduction is by {technique}.", technique),
        Some(technique) => say!(prose, "The easiest technique that does work is {technique}.", technique),
        None if choice.is_none() && *withheld => say!(prose, "The command explain may get further, by nested nets."),
        None if choice.is_none() && !gave_up.contains(&Technique::NestedNet) => {
            say!(prose, "The command explain can go on from here without a guess, by nested nets.");
        }
        None if using.is_empty() && !is_filtered => say!(prose, "Going on takes a guess, which search can make."),
        None => {}
    }
}

fn advise_digits_only(prose: &mut Prose) {
    if Audience::current() == Audience::LearnerOnThePage {
        say!(prose, "To go by the filled digits alone, undo as far as the marks, or start again without them.");
    } else {
        say!(
            prose,
            "To go by the filled digits alone, give the grid without its marks, or add --digits-only to the command \
             hint or explain."
        );
    }
}

fn tell_choice(prose: &mut Prose, (cell, [one, other]): (Cell, [Digit; 2])) {
    say!(
        prose,
        "The puzzle has more than one solution: {cell} is {one} in one and {other} in another, and no logic can \
         choose between them.",
        cell,
        one,
        other
    );
}

fn tell_end_of_plan(prose: &mut Prose, choice: Option<(Cell, [Digit; 2])>) {
    say!(prose, "The usual techniques write no further digit, though some may still remove a candidate.");
    match choice {
        Some(choice) => tell_choice(prose, choice),
        None => say!(prose, "The search for a nested net gave up at its budget of work, so there may be one."),
    }
}

/// It says nothing of the marks that are missing, as each is a digit of the solution.
fn tell_partial_marks(prose: &mut Prose, mistakes: &[Mistake]) {
    let written: Vec<Mistake> = mistakes.iter().copied().filter(|mistake| mistake.is_written).collect();
    if written.is_empty() {
        say!(prose, "No solution fits these pencil marks.");
    } else {
        tell_mistakes(prose, &written, Hint::FULL);
    }
    say!(prose, "The marks look partial, but a marked cell is taken to list every digit that it could be.");
    advise_digits_only(prose);
}

fn tell_mistakes(prose: &mut Prose, mistakes: &[Mistake], level: usize) {
    say!(prose, "No solution remains.");
    for &Mistake { candidate: Candidate { cell, digit }, is_written, step, is_entered, is_leftover } in mistakes {
        match (is_entered, is_written) {
            (true, true) => say!(prose, "The player's grid has {digit} in {cell}, which is wrong.", digit, cell),
            (true, false) if level < Hint::FULL => {
                say!(prose, "The player's grid lacks a mark that {cell} needs.", cell)
            }
            (true, false) => {
                say!(prose, "The player's grid has lost {digit} from {cell}, which needs it.", digit, cell)
            }
            (false, true) => say!(prose, "Step {step} wrote {digit} in {cell}, which is wrong.", step, digit, cell),
            (false, false) => {
                say!(prose, "Step {step} removed {digit} from {cell}, which needs it.", step, digit, cell)
            }
        }
        if is_leftover {
            say!(prose, "That followed from a digit which has since been erased.");
        }
    }
    say!(prose, "Take {count|1:that|those} back before going on.", count = mistakes.len());
}
