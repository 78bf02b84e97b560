//! A question that a lesson's author asks, and the judging of a claim that is made in answer to it.
//!
//! The words of a question cannot be read, so what it asks is taken from its step. `apply: {house: b2, digit: 1}` asks
//! for a deduction about the 1 of box 2, and no other true claim answers it.

use super::answers;
use super::drill::{Drill, Feedback};
use crate::explain::words::game as words;
use crate::explain::{Block, CellRole, Diagram, MarkRole, Presentation};
use crate::grid::{Candidate, Cell, Puzzle};
use crate::lesson::commands::{Eliminate, Explain, Judge, Set, Solve};
use crate::lesson::drill_answer::{self, DrillVerdict};
use crate::lesson::{Aim, Claim, Command, Event, Frame, Hint, Question, Truth, View, Workbook};
use crate::logic::drills::DrillPosition;
use crate::logic::{Deduction, Filter, Ladder, Technique, Uniqueness, Wanted};

/// What a question asks for.
pub(crate) enum Asked {
    /// It asks for any deduction by these techniques that passes the filter. The step shows one of them.
    Deduce { techniques: Vec<Technique>, filter: Filter, shown: Box<Deduction> },
    /// It asks whether these candidates are true.
    Decide(Vec<Candidate>),
    /// It asks for the digit of this cell.
    Fill(Cell),
    /// It asks for the rest of the puzzle.
    Finish,
    /// Its answer is in words, which only the reader can judge.
    Think,
}

impl Asked {
    /// Works out what a step asks for, from its command and its frames.
    pub(super) fn of<'a>(command: &Command, mut frames: impl Iterator<Item = Frame<'a>>) -> Self {
        let mut deduce = |named: Option<Technique>, filter: Filter| {
            let shown = frames.find_map(|frame| match frame.event {
                Event::Deduction(deduction, _) => Some(deduction),
                Event::Hint { deductions, .. } => deductions.first(),
                _ => None,
            });
            // To list all the nested nets of a grid would take minutes.
            shown.filter(|shown| shown.technique != Technique::NestedNet).map_or(Self::Think, |shown| Self::Deduce {
                techniques: techniques_that_answer(named, shown.technique),
                filter,
                shown: Box::new(shown.clone()),
            })
        };
        match command {
            Command::Apply(apply) => deduce(apply.technique, apply.filter),
            Command::Hint(Hint { technique, filter, scan: None, .. }) => deduce(*technique, *filter),
            Command::Set(Set(candidate))
            | Command::Judge(Judge(Claim { candidate, .. }))
            | Command::Explain(Explain(Aim::Answer(Question::Is(candidate) | Question::IsNot(candidate)))) => {
                Self::Decide(vec![*candidate])
            }
            Command::Eliminate(Eliminate(marks)) => Self::Decide(marks.clone()),
            Command::Explain(Explain(Aim::Answer(Question::Cell(cell)))) => Self::Fill(*cell),
            Command::Explain(Explain(Aim::Solution)) => Self::Finish,
            Command::Solve(solve) if *solve == Solve::default() => Self::Finish,
            _ => Self::Think,
        }
    }
}

/// `named` is the technique that the step asks for, if it names one, and `shown` is the one that it finds.
fn techniques_that_answer(named: Option<Technique>, shown: Technique) -> Vec<Technique> {
    use Technique::{FullHouse, HiddenSingle, NakedSingle};
    match named {
        None if shown.is_single() => vec![FullHouse, HiddenSingle, NakedSingle],
        // The last cell of a house is both a digit's only place and a cell with one digit left.
        Some(single @ (HiddenSingle | NakedSingle)) => vec![single, FullHouse],
        _ => vec![shown],
    }
}

pub(crate) struct Exercise {
    pub(crate) asked: Asked,
    /// Whether the answer is still held back.
    pub(crate) is_open: bool,
    pub(super) view: View,
}

impl Exercise {
    /// Returns the technique that it is an exercise in, if it is one.
    pub(crate) fn technique(&self) -> Option<Technique> {
        if let Asked::Deduce { shown, .. } = &self.asked { Some(shown.technique) } else { None }
    }

    /// Tells whether its answer is a claim about one cell.
    pub(crate) fn takes_a_claim(&self) -> bool {
        matches!(self.asked, Asked::Deduce { .. } | Asked::Decide(_) | Asked::Fill(_))
    }

    pub(crate) fn asks_for_a_removal(&self) -> bool {
        matches!(&self.asked, Asked::Deduce { shown, .. } if shown.placed.is_none())
    }

    /// Returns the puzzle that the reader is asked to finish, if they are. The workbook must stand just before the step.
    pub(crate) fn puzzle_to_finish(&self, book: &Workbook) -> Option<Puzzle> {
        let puzzle = book.grid().to_puzzle().digits_only();
        let can_be_finished = || !puzzle.is_full() && book.solutions().any().is_some();
        (matches!(self.asked, Asked::Finish) && can_be_finished()).then_some(puzzle)
    }

    /// Judges an answer. The workbook must stand just before the step that asks.
    pub(crate) fn judge(&self, book: &Workbook, claim: Claim) -> Feedback {
        let answers_it = match &self.asked {
            Asked::Deduce { techniques, filter, shown } => {
                return deduced(book, claim, techniques, *filter, shown, self.view);
            }
            // To name a cell's digit decides all its candidates.
            Asked::Decide(asked) => asked
                .iter()
                .any(|&asked| asked == claim.candidate || (asked.cell == claim.candidate.cell && !claim.is_denial)),
            Asked::Fill(cell) => *cell == claim.candidate.cell && !claim.is_denial,
            Asked::Finish | Asked::Think => false,
        };
        by_its_truth(book, claim, answers_it, self.view)
    }
}

fn deduced(
    book: &Workbook,
    claim: Claim,
    techniques: &[Technique],
    filter: Filter,
    shown: &Deduction,
    view: View,
) -> Feedback {
    // To cross out a cell is a step towards a digit's place, although the digits on the grid settle it already.
    if claim.is_denial
        && shown.placed.is_some()
        && let Some(mut blocks) =
            answers::blocked(book, claim.candidate, Presentation { view, ..Presentation::default() })
    {
        blocks.push(Block::Text(words::NOW_WRITE_A_DIGIT.into()));
        return Feedback { blocks, is_done: false };
    }
    let grid = book.grid().as_marked();
    let solutions = book.solutions();
    let all_by = |&technique: &Technique| {
        Ladder::new(&[technique]).climb(&grid, filter, Wanted::All, Uniqueness::of(&solutions)).deductions
    };
    let mut deductions: Vec<Deduction> = techniques.iter().flat_map(all_by).collect();
    // A deduction that passes the filter may conclude other things too, which the question does not ask about. But
    // a question about a sum can point to it only by a cell or a house, and means all that this one sum shows.
    deductions.retain(|deduction| match deduction.arithmetic().zip(shown.arithmetic()) {
        Some((own, asked)) if filter != Filter::default() => own.sum == asked.sum,
        _ => filter.allows_conclusion(claim.candidate),
    });
    let Some(solution) = solutions.unique().cloned() else {
        let answers_it = deductions.iter().any(|deduction| drill_answer::gives(deduction, claim));
        return by_its_truth(book, claim, answers_it, view);
    };
    let position = DrillPosition { grid, solution, first: shown.clone(), deductions };
    // A drill would name the technique that gives such a claim, but here it may be the very one that is asked for. And
    // someone who is learning singles has heard of no other.
    let is_beside_the_question =
        || matches!(drill_answer::judge(&position, &[claim]), DrillVerdict::Beside(..) | DrillVerdict::Consequence(_));
    let is_right_kind = claim.is_denial == shown.placed.is_none();
    if (filter != Filter::default() || shown.technique.is_single()) && is_right_kind && is_beside_the_question() {
        return Feedback::try_again(words::not_what_is_asked(book.names(), claim));
    }
    Drill::on_one_grid(&[shown.technique], book.names()).claim(&position, &[claim])
}

/// Judges a claim by the puzzle's solutions. A true one is right only if it answers the question.
fn by_its_truth(book: &Workbook, claim: Claim, answers_it: bool, view: View) -> Feedback {
    let judgement = book.judge(claim);
    match judgement.truth {
        Truth::Right if answers_it => {
            let verdict = Block::Text(answers::verdict(book, judgement));
            Feedback { blocks: vec![verdict, with_the_answer(book, claim, view).into()], is_done: true }
        }
        Truth::Right => Feedback::try_again(words::not_what_is_asked(book.names(), claim)),
        _ => Feedback::try_again(answers::verdict(book, judgement)),
    }
}

/// Shows a right answer on the grid.
fn with_the_answer(book: &Workbook, claim: Claim, view: View) -> Diagram {
    let mut diagram = Diagram::new(book.names(), book.grid(), view);
    let cell = claim.candidate.cell;
    if claim.is_denial && view == View::Digits {
        diagram.signs.pick([cell], CellRole::Blocked);
    } else if claim.is_denial {
        diagram.signs.mark([claim.candidate], MarkRole::Removed);
    } else if diagram.grid.is_open(cell) {
        diagram.grid.write(claim.candidate);
        diagram.signs.pick([cell], CellRole::Written);
    }
    diagram
}
