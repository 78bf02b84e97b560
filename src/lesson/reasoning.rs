//! Deducing on a workbook's grid, for `hint`, `apply`, `solve` and `explain`, and for the questions in `query`.

use super::frame::{Event, Lead};
use super::impasse::{self, Impasse};
use super::overview::Overview;
use super::request::{Aim, Question};
use super::workbook::{StepRunner, Workbook};
use crate::engine::count::Solutions;
use crate::engine::{Cause, Trace};
use crate::grid::{Cell, Grid, Kind};
use crate::logic::plan::{self, Finish, Goal, Plan};
use crate::logic::{Climb, Deduction, Filter, Ladder, Technique, USUAL, Uniqueness, Wanted, rate};

/// Returns the grid's solutions, or else the reason that it has none.
pub(super) fn solvable(book: &Workbook) -> Result<Solutions, Box<Impasse>> {
    unless_none(book.solutions(), book)
}

/// Does the same with solutions that were counted earlier.
pub(super) fn unless_none(solutions: Solutions, book: &Workbook) -> Result<Solutions, Box<Impasse>> {
    match solutions {
        Solutions::None => Err(Box::new(impasse::blame(book.trace(), book.history()))),
        solutions => Ok(solutions),
    }
}

pub(super) fn named_or_usual(using: &[Technique]) -> &[Technique] {
    if using.is_empty() { USUAL } else { using }
}

/// Finds at least one deduction, or says why there is none.
pub(super) fn find(
    grid: &Grid,
    technique: Option<Technique>,
    filter: Filter,
    wanted: Wanted,
    solutions: &Solutions,
) -> Result<Climb, Box<Impasse>> {
    let using = technique.as_slice();
    let climb = Ladder::new(named_or_usual(using)).climb(grid, filter, wanted, Uniqueness::of(solutions));
    if !climb.deductions.is_empty() {
        return Ok(climb);
    }
    if grid.is_full() {
        return Err(Box::new(Impasse::Solved));
    }
    Err(nothing_found(grid, using, filter, climb, solutions))
}

/// What there is to say about a climb that found nothing.
pub(super) fn nothing_found(
    grid: &Grid,
    using: &[Technique],
    filter: Filter,
    climb: Climb,
    solutions: &Solutions,
) -> Box<Impasse> {
    let is_narrowed = !using.is_empty() || filter != Filter::default();
    let easiest = if is_narrowed { Ladder::new(USUAL).easiest(grid, Uniqueness::of(solutions)) } else { None };
    let instead = easiest.map(|deduction| deduction.technique);
    let choice = solutions.fork();
    let Climb { gave_up, withheld, .. } = climb;
    Box::new(Impasse::NothingFound { using: using.to_vec(), filter, gave_up, withheld, choice, instead })
}

/// Returns the events that take a marked grid to an aim. The grid has these solutions.
pub(super) fn explanation(grid: &Grid, aim: Aim, solutions: &Solutions) -> Vec<Event> {
    let stuck = |impasse| Event::Stuck(Box::new(impasse));
    let goal = match aim {
        Aim::Solution | Aim::NextDigit if grid.is_full() => return vec![stuck(Impasse::Solved)],
        Aim::Solution => Goal::Solution,
        Aim::NextDigit => Goal::NextDigit,
        Aim::Answer(Question::Cell(cell)) => Goal::Cell(cell),
        Aim::Answer(Question::Is(candidate) | Question::IsNot(candidate)) => Goal::Candidate(candidate),
    };
    let Plan { steps, finish } = plan::plan(grid, goal, solutions);
    if finish == Finish::NoSolution {
        return vec![stuck(Impasse::NoSolution)];
    }
    let mut overview = Overview::new(aim, &steps, finish);
    overview.fork = solutions.fork().map(|(cell, _)| cell);
    overview.is_count_unknown = finish != Finish::Reached && matches!(solutions, Solutions::Unknown(_));
    // To rate a puzzle that takes nested nets would be to solve it again, and its level is known.
    let has_nets = steps.iter().any(|step| step.technique == Technique::NestedNet);
    match aim {
        _ if finish != Finish::Reached => {}
        Aim::Answer(question) => overview.answer = answer(question, grid, &steps),
        Aim::NextDigit => overview.answer = steps.last().and_then(|last| last.placed).map(Question::Is),
        Aim::Solution => overview.rating = (!has_nets).then(|| rate::rate(&grid.to_puzzle())),
    }
    let parts = overview.parts(grid, &steps);
    let mut events = vec![Event::Overview(Box::new(overview))];
    events.extend(steps.into_iter().zip(parts).map(|(deduction, part)| Event::Deduction(deduction, part)));
    if finish != Finish::Reached && !matches!(aim, Aim::Answer(_)) {
        events.push(stuck(Impasse::NoFurtherDigit { choice: solutions.fork() }));
    }
    events
}

/// What the steps that settle a question prove.
fn answer(question: Question, start: &Grid, steps: &[Deduction]) -> Option<Question> {
    let mut end = start.clone();
    steps.iter().for_each(|step| step.make(&mut end));
    match question {
        Question::Cell(cell) => end.digit(cell).map(|digit| Question::Is(cell.with(digit))),
        Question::Is(candidate) | Question::IsNot(candidate) if end.has(candidate) => Some(Question::Is(candidate)),
        Question::Is(candidate) | Question::IsNot(candidate) => Some(Question::IsNot(candidate)),
    }
}

/// Gives an event its frame. If it is a deduction, that is made first.
pub(super) fn make(step: &mut StepRunner<'_>, event: Event) {
    if let Event::Deduction(deduction, _) = &event {
        conclude(step.trace(), deduction);
    }
    step.emit(event);
}

/// Records a deduction's conclusions, and what a written digit takes from its peers.
pub(super) fn conclude(trace: &mut Trace, deduction: &Deduction) {
    deduction.removed.iter().for_each(|&candidate| trace.remove(candidate, Cause::Deduction));
    if let Some(candidate) = deduction.placed {
        trace.place(candidate, Cause::Deduction);
        trace.clear_peers(candidate);
    }
}

pub(super) fn scan(grid: &Grid, kind: Kind, filter: Filter) -> Vec<Lead> {
    let lines = grid.shape.houses_of_kind(kind);
    let Some(band) = grid.shape.band(kind).filter(|&band| band > 1) else { return Vec::new() };
    let mut leads = Vec::new();
    for &house in lines.iter().filter(|&&line| filter.house.is_none_or(|house| house == line)) {
        let group = &lines[house.index() / band * band..][..band];
        for digit in grid.missing(house).iter().filter(|&digit| filter.digit.is_none_or(|wanted| wanted == digit)) {
            let holders: Vec<Cell> = group.iter().filter_map(|&line| grid.holder(line, digit)).collect();
            let cells: Vec<Cell> = grid.cells_for(house, digit).collect();
            if holders.len() == band - 1 && filter.at.is_none_or(|cell| cells.contains(&cell)) {
                leads.push(Lead { house, digit, holders, cells });
            }
        }
    }
    leads
}
