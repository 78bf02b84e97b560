//! The verdict on a log, which rests only on which of its grids can still be finished.

use super::playback::{Playback, Run, Update};
use super::program_grid::ProgramGrid;
use super::reasoner::{Act, Reason, Reasoner};
use crate::engine::count::{self, Solution, Solutions};
use crate::grid::{Cage, Candidate, Cell, Digits, Entry, Grid};
use crate::language::complain;
use crate::logic::Uniqueness;

/// Where a puzzle has several solutions, so many grids of a 9x9 are solved, which takes some seconds. A larger grid gets
/// fewer.
const SEARCHES: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LogVerdict {
    NoSolution,
    /// Some grid of the log is a solution.
    Solved,
    /// The last grid is full, and breaks a rule.
    Clash,
    /// The furthest grid is the last.
    Unfinished,
    /// The program goes back from the furthest grid.
    GaveUp,
    /// As for `Lost`, but the cell later gets its right digit while some of the harm is still there.
    BadUndo,
    /// From the furthest grid the program loses a cell's right digit.
    Lost,
}

impl LogVerdict {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::NoSolution => "no-solution",
            Self::Solved => "solved",
            Self::Clash => "clash",
            Self::Unfinished => "unfinished",
            Self::GaveUp => "gave-up",
            Self::BadUndo => "bad-undo",
            Self::Lost => "lost",
        }
    }
}

/// A verdict, with the updates that it rests on.
pub(super) enum Judged {
    NoSolution,
    Solved,
    /// The update writes this digit, which the peer has too.
    Clash(Update, Candidate, Cell),
    /// The update writes this digit, which fills the cage with digits of this other total.
    WrongSum(Update, Candidate, Cage, usize),
    Unfinished,
    GaveUp(Update),
    /// The update gives the misstep's cell its right digit.
    BadUndo(Misstep, Update),
    Lost(Misstep),
}

/// The act that costs the furthest grid its solution.
pub(super) struct Misstep {
    pub(super) update: Update,
    pub(super) act: Act,
    /// This is the grid just before the act.
    pub(super) before: ProgramGrid,
}

pub(super) struct Ruling {
    pub(super) judged: Judged,
    /// So many updates lead to the furthest grid.
    pub(super) furthest: usize,
    /// This is a solution of the furthest grid. It is empty if the puzzle has none.
    pub(super) solution: Solution,
    pub(super) uniqueness: Uniqueness,
}

impl Ruling {
    pub(super) fn verdict(&self) -> LogVerdict {
        match self.judged {
            Judged::NoSolution => LogVerdict::NoSolution,
            Judged::Solved => LogVerdict::Solved,
            Judged::Clash(..) | Judged::WrongSum(..) => LogVerdict::Clash,
            Judged::Unfinished => LogVerdict::Unfinished,
            Judged::GaveUp(_) => LogVerdict::GaveUp,
            Judged::BadUndo(..) => LogVerdict::BadUndo,
            Judged::Lost(_) => LogVerdict::Lost,
        }
    }

    /// Returns the update that is at fault, if one is.
    pub(super) fn fault(&self) -> Option<Update> {
        match self.judged {
            Judged::NoSolution | Judged::Solved | Judged::Unfinished => None,
            Judged::Clash(update, ..)
            | Judged::WrongSum(update, ..)
            | Judged::GaveUp(update)
            | Judged::BadUndo(_, update) => Some(update),
            Judged::Lost(Misstep { update, .. }) => Some(update),
        }
    }

    pub(super) fn right_digit(&self, cell: Cell) -> Candidate {
        cell.with(self.solution[cell.index()])
    }
}

/// Judges a run, or says why that cannot be done.
pub(super) fn rule(run: Run<'_>) -> Result<Ruling, String> {
    let solutions = count::solutions(run.puzzle);
    let uniqueness = Uniqueness::of(&solutions);
    let ruling = |judged, furthest, solution| Ok(Ruling { judged, furthest, solution, uniqueness });
    if solutions == Solutions::None {
        return ruling(Judged::NoSolution, 0, Solution::new());
    }
    let clash = match ending(run)? {
        LogEnd::Solved(update, solution) => {
            return ruling(Judged::Solved, update.map_or(0, |update| update.number), solution);
        }
        LogEnd::Unsolved { clash } => clash,
    };
    let (furthest, solution) = furthest(run, &solutions)?;
    let judged = clash.unwrap_or_else(|| after_the_furthest(run, furthest, &solution, uniqueness));
    ruling(judged, furthest, solution)
}

/// What can be seen without solving anything.
enum LogEnd {
    /// There is no update if the puzzle was full to begin with.
    Solved(Option<Update>, Solution),
    Unsolved {
        clash: Option<Judged>,
    },
}

fn ending(run: Run<'_>) -> Result<LogEnd, String> {
    let (puzzle, shape) = (run.puzzle, run.puzzle.shape);
    let mut playback = run.play();
    let mut last_change: Vec<Option<Update>> = vec![None; shape.cell_count()];
    let mut unsettled = playback.marks.iter().filter(|marks| marks.len() != 1).count();
    let mut update = None;
    loop {
        if unsettled == 0 {
            let digits: Solution = playback.marks.iter().filter_map(|marks| marks.first()).collect();
            let keeps_givens = shape.cells().all(|cell| puzzle.marks(cell).has(digits[cell.index()]));
            let filled = puzzle.with_entries(digits.iter().copied().map(Entry::Digit));
            if keeps_givens && filled.clash().is_none() && Grid::new(&filled).broken_cage().is_none() {
                return Ok(LogEnd::Solved(update, digits));
            }
        }
        update = playback.advance();
        if update.is_none() {
            break;
        }
        for &(cell, before) in &playback.changed {
            unsettled =
                unsettled + usize::from(playback.marks[cell.index()].len() != 1) - usize::from(before.len() != 1);
            last_change[cell.index()] = update;
        }
    }
    if !playback.has_played {
        return Err(complain!("no grid in this log keeps the puzzle's givens, so it seems to be of another puzzle"));
    }
    let number = |cell: Cell| last_change[cell.index()].map(|update| update.number);
    let last_grid = ProgramGrid::new(puzzle.rules(), &playback.marks);
    let by_later_cell = |(one, other): (Candidate, Cell)| {
        if number(one.cell) > number(other) { (one, other) } else { (other.with(one.digit), one.cell) }
    };
    let oldest = last_grid.clashes().map(by_later_cell).min_by_key(|(later, _)| number(later.cell));
    let clash = oldest.and_then(|(later, peer)| Some(Judged::Clash(last_change[later.cell.index()]?, later, peer)));
    let digit_in = |cell: Cell| playback.marks[cell.index()].only();
    let wrong_sums = puzzle.cages.all().iter().filter_map(|&cage| {
        let total = puzzle.cages.wrong_total(cage, digit_in)?;
        let last = puzzle.cages.members(cage).iter().copied().max_by_key(|&cell| number(cell))?;
        Some((last_change[last.index()]?, last.with(digit_in(last)?), cage, total))
    });
    let wrong_sum = wrong_sums.min_by_key(|(update, ..)| update.number);
    let clash =
        clash.or(wrong_sum.map(|(update, written, cage, total)| Judged::WrongSum(update, written, cage, total)));
    Ok(LogEnd::Unsolved { clash: clash.filter(|_| unsettled == 0) })
}

/// Returns the number of updates that lead to the furthest grid, and a solution of that grid.
///
/// A grid is sound while it keeps the solution in hand, which takes constant time to tell. Only where the puzzle has
/// others is a grid that loses it solved afresh, unless it lies within the last grid that had no solution.
fn furthest(run: Run<'_>, solutions: &Solutions) -> Result<(usize, Solution), String> {
    let gave_up = || complain!("the search for this puzzle's solutions ran out of budget, so the log cannot be judged");
    let shape = run.puzzle.shape;
    let mut solution = solutions.any().ok_or_else(gave_up)?.clone();
    let mut searches = run.budget(SEARCHES);
    let mut playback = run.play();
    let mut candidates: usize = playback.marks.iter().map(|marks| marks.len()).sum();
    let (mut fewest, mut furthest, mut its_solution) = (candidates, 0, solution.clone());
    let mut dead_grid = vec![Digits::NONE; shape.cell_count()];
    let mut wrong_cells = 0;
    while let Some(update) = playback.advance() {
        for &(cell, before) in &playback.changed {
            let (after, right) = (playback.marks[cell.index()], solution[cell.index()]);
            candidates = candidates + after.len() - before.len();
            wrong_cells = wrong_cells + usize::from(!after.has(right)) - usize::from(!before.has(right));
        }
        let is_known_dead = || playback.marks.iter().zip(&dead_grid).all(|(marks, &dead)| marks.is_within(dead));
        if wrong_cells > 0 && solutions.unique().is_none() && !is_known_dead() {
            searches = searches.checked_sub(1).ok_or_else(gave_up)?;
            let entries = shape.cells().map(|cell| Entry::Marks(playback.marks[cell.index()] & run.puzzle.marks(cell)));
            match count::solutions(&run.puzzle.with_entries(entries)) {
                Solutions::None => dead_grid.clone_from(&playback.marks),
                found => (solution, wrong_cells) = (found.any().ok_or_else(gave_up)?.clone(), 0),
            }
        }
        if wrong_cells == 0 && candidates <= fewest {
            (fewest, furthest) = (candidates, update.number);
            its_solution.clone_from(&solution);
        }
    }
    Ok((furthest, its_solution))
}

fn after_the_furthest(run: Run<'_>, furthest: usize, solution: &Solution, uniqueness: Uniqueness) -> Judged {
    let mut playback = run.play_to(furthest);
    let mut reasoner = Reasoner::new(run, &playback.marks, uniqueness);
    let Some(update) = playback.advance() else { return Judged::Unfinished };
    let is_wider = |&(cell, before): &(Cell, Digits)| before.is_within(playback.marks[cell.index()]);
    if playback.changed.iter().any(is_wider) {
        return Judged::GaveUp(update);
    }

    let (mut first, mut without_reason) = (None, None);
    let mut before_any_restore = Some(reasoner.grid.clone());
    reasoner.follow(&playback, update, &mut |reasoner, act| {
        let (marks, right) = (reasoner.grid.marks(act.cell()), solution[act.cell().index()]);
        if marks.has(right) && !act.on(marks).has(right) {
            // A cell that is overwritten is shown as it stood, and not with every digit as it briefly is.
            let before = before_any_restore
                .take()
                .filter(|grid| playback.changed.len() == 1 || grid.settled(act.cell()).is_some());
            first.get_or_insert_with(|| Misstep {
                update,
                act,
                before: before.unwrap_or_else(|| reasoner.grid.clone()),
            });
            if matches!(act, Act::Remove(_, Reason::Unproved | Reason::Unexplained | Reason::DeadGrid)) {
                without_reason.get_or_insert(act);
            }
        }
    });
    let Some(mut misstep) = first else { return Judged::GaveUp(update) };
    // In a grid of many changes, what looks like a wrong guess may only follow from a removal that has no reason.
    let is_wide =
        |&act: &Act| misstep.before.marks(act.cell()).has_several() && playback.marks[act.cell().index()].has_several();
    if let Some(Act::Remove(lost, reason)) = without_reason.filter(is_wide)
        && reason != Reason::DeadGrid
    {
        misstep.act = Act::Remove(lost, reason);
    }
    match settled_too_soon(playback, misstep.act.cell(), solution) {
        Some(settling) => Judged::BadUndo(misstep, settling),
        None => Judged::Lost(misstep),
    }
}

/// Finds the update that gives a cell its right digit while other cells still lack theirs.
///
/// It stops once no cell is wrong. It also stops if the cell has its digit back as a candidate and another goes wrong,
/// as the program has then gone back further and is on some other path.
fn settled_too_soon(mut playback: Playback<'_>, cell: Cell, solution: &Solution) -> Option<Update> {
    let right = |cell: Cell| solution[cell.index()];
    let mut wrong_cells = playback.marks.iter().zip(solution).filter(|(marks, right)| !marks.has(**right)).count();
    loop {
        let update = playback.advance()?;
        let marks = |cell: Cell| playback.marks[cell.index()];
        let changed = playback.changed.iter();
        let newly_wrong =
            changed.clone().filter(|&&(at, before)| before.has(right(at)) && !marks(at).has(right(at))).count();
        let mended =
            changed.clone().filter(|&&(at, before)| !before.has(right(at)) && marks(at).has(right(at))).count();
        let still_wrong = wrong_cells - mended;
        wrong_cells = still_wrong + newly_wrong;
        let is_settled = marks(cell) == Digits::of(right(cell));
        // A grid may show the right digit together with what follows from it, while it gives nothing else back.
        let undoes_nothing = || changed.clone().all(|&(at, before)| at == cell || marks(at).is_within(before));
        if is_settled && still_wrong > 0 && (newly_wrong == 0 || undoes_nothing()) {
            return Some(update);
        }
        if wrong_cells == 0 || (marks(cell).has(right(cell)) && newly_wrong > 0) {
            return None;
        }
    }
}
