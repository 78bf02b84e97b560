//! Cuts a run into stretches that a reader can take in, and folds those that are far from anything of note.

use std::sync::Arc;

use super::playback::{Printed, Run};
use super::reasoner::{Act, Reasoner};
use super::report::Report;
use crate::grid::{Digits, Puzzle};
use crate::lesson::request::View;
use crate::read::{Log, LogSource};

/// So many moves are shown in full on each side of a line of note. A grid counts as so many moves as it changes cells.
const REACH: usize = 8;

/// A stretch that is shown in full has at most so many acts, so that its picture stays clear.
const ACTS_A_STRETCH: usize = 12;

/// What one frame of a replay shows.
#[derive(Clone, Debug)]
pub(crate) enum ReplayPart {
    /// It opens the replay with the verdict alone.
    Verdict(Arc<Report>),
    /// It goes back to the puzzle, as earlier steps have changed the grid.
    Restart,
    Stretch(Box<Stretch>),
    /// It ends the replay with the whole report.
    Report(Arc<Report>),
}

impl ReplayPart {
    /// Tells whether it does more than remove candidates from open cells and fill those.
    pub(crate) fn is_jump(&self) -> bool {
        match self {
            Self::Verdict(_) | Self::Report(_) => false,
            Self::Restart => true,
            Self::Stretch(stretch) => stretch.goes_back() || stretch.empties_a_filled_cell,
        }
    }
}

/// Some lines of a log.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stretch {
    pub(crate) first_line: usize,
    pub(crate) last_line: usize,
    /// Each act comes with its line. A folded stretch has only those that still stand at its end.
    pub(crate) acts: Vec<(usize, Act)>,
    pub(crate) is_folded: bool,
    /// So many guesses are made in it.
    pub(crate) guesses: usize,
    pub(crate) view: View,
    pub(crate) source: LogSource,
    empties_a_filled_cell: bool,
}

impl Stretch {
    pub(crate) fn goes_back(&self) -> bool {
        self.acts.iter().any(|(_, act)| matches!(act, Act::Restore(..)))
    }
}

/// Returns the stretches that lead from the puzzle to the report's grid.
pub(crate) fn story(puzzle: &Puzzle, log: &Log, report: &Report) -> Vec<Stretch> {
    let run = Run { puzzle, log, numbering: report.numbering };
    let is_shown = shown_updates(run, report);
    let mut playback = run.play();
    let mut reasoner = Reasoner::new(run, &playback.marks, report.uniqueness);
    let mut stretches: Vec<Stretch> = Vec::new();
    let mut fold: Option<Fold> = None;
    while let Some(update) = playback.advance().filter(|update| update.number <= report.updates) {
        if !is_shown(update.number) {
            let fold = fold.get_or_insert_with(|| Fold::new(update.line, report, reasoner.grid.all_marks()));
            reasoner.follow(&playback, update, &mut |reasoner, act| {
                fold.add(update.line, reasoner.grid.marks(act.cell()), act)
            });
            continue;
        }
        stretches.extend(fold.take().map(Fold::finish));
        let mut acts = Vec::new();
        let mut empties_a_filled_cell = false;
        reasoner.follow(&playback, update, &mut |reasoner, act| {
            empties_a_filled_cell |= act.on(reasoner.grid.marks(act.cell())).is_empty();
            acts.push((update.line, act));
        });
        let guesses = acts.iter().filter(|(_, act)| act.is_guess()).count();
        // Going back is one thought, however many cells it changes.
        let is_folded = acts.len() > ACTS_A_STRETCH && update.printed != Printed::Undo;
        let next = Stretch {
            first_line: update.line,
            last_line: update.line,
            acts,
            is_folded,
            guesses,
            view: report.view,
            source: report.source,
            empties_a_filled_cell,
        };
        match stretches.last_mut().filter(|last| goes_with(last, &next)) {
            Some(last) => {
                last.last_line = next.last_line;
                last.guesses += next.guesses;
                last.empties_a_filled_cell |= next.empties_a_filled_cell;
                last.acts.extend(next.acts);
            }
            None => stretches.push(next),
        }
    }
    stretches.extend(fold.map(Fold::finish));
    stretches
}

/// Tells whether two stretches make one picture. Going back starts a new one, and so does a guess after removals.
fn goes_with(last: &Stretch, next: &Stretch) -> bool {
    let has_removals = last.acts.iter().any(|(_, act)| matches!(act, Act::Remove(..)));
    let only_goes_back = last.acts.iter().all(|(_, act)| matches!(act, Act::Restore(..)));
    let is_short = last.acts.len() + next.acts.len() <= ACTS_A_STRETCH;
    is_short && !last.is_folded && (only_goes_back || !next.goes_back()) && !(has_removals && next.guesses > 0)
}

/// Returns a test of whether the update with a number is near the start, the end, or a line that the report cites.
fn shown_updates(run: Run<'_>, report: &Report) -> impl Fn(usize) -> bool + use<> {
    let cited: Vec<usize> = report.remarks.iter().filter_map(|remark| remark.line()).collect();
    let mut of_note = vec![0, report.updates + 1];
    let mut playback = run.play();
    let mut cells_in_grids = 0;
    while let Some(update) = playback.advance().filter(|update| update.number <= report.updates) {
        if cited.contains(&update.line) && of_note.len() < cited.len() + 2 {
            of_note.push(update.number);
        }
        if update.printed == Printed::Grid {
            cells_in_grids += playback.changed.len();
        }
    }
    of_note.sort_unstable();
    let reach = (REACH / (cells_in_grids / report.updates.max(1)).max(1)).max(1);
    move |number| {
        let next = of_note.partition_point(|&noted| noted < number);
        let (before, after) = (number - of_note[next - 1], of_note[next] - number);
        // A fold of a few lines would take more room than the lines themselves.
        before.min(after) <= reach || before + after <= 4 * reach
    }
}

/// Gathers many acts, and forgets each as soon as it is undone.
struct Fold {
    stretch: Stretch,
    start: Vec<Digits>,
    /// These are the acts on each cell that still stand.
    standing: Vec<Vec<StandingAct>>,
    count: usize,
}

#[derive(Clone, Copy)]
struct StandingAct {
    /// It is the fold's act with this number.
    order: usize,
    line: usize,
    before: Digits,
    act: Act,
}

impl Fold {
    fn new(first_line: usize, &Report { view, source, .. }: &Report, start: &[Digits]) -> Self {
        let stretch = Stretch { first_line, is_folded: true, view, source, ..Stretch::default() };
        Self { stretch, start: start.to_vec(), standing: vec![Vec::new(); start.len()], count: 0 }
    }

    /// Adds an act on a cell that has these candidates.
    fn add(&mut self, line: usize, mut before: Digits, act: Act) {
        self.count += 1;
        self.stretch.last_line = line;
        self.stretch.guesses += usize::from(act.is_guess());
        let standing = &mut self.standing[act.cell().index()];
        if let Act::Restore(cell, marks) = act {
            let undone = standing.iter().position(|earlier| earlier.before == marks);
            standing.truncate(undone.unwrap_or(0));
            if undone.is_some() {
                return;
            }
            before = self.start[cell.index()];
        }
        standing.push(StandingAct { order: self.count, line, before, act });
    }

    fn finish(self) -> Stretch {
        let mut standing = self.standing.concat();
        standing.sort_unstable_by_key(|one| one.order);
        let empties_a_filled_cell = standing.iter().any(|one| one.act.on(one.before).is_empty());
        Stretch {
            empties_a_filled_cell,
            acts: standing.iter().map(|one| (one.line, one.act)).collect(),
            ..self.stretch
        }
    }
}
