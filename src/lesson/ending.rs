//! What a step came to.

use super::frame::{Event, Frame, Lead};
use super::impasse::Impasse;
use super::judgement::Truth;
use super::request::Question;
use crate::grid::{Candidate, Cell, Digits, House, Names, Puzzle, Status};
use crate::logic::Technique;
use crate::logic::plan::Finish;

/// One fact that `expect` checks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expectation {
    Status(Status),
    Digit(Candidate),
    Marks(Cell, Digits),
    Grid(Puzzle),
    /// The last step used it at least once.
    Technique(Technique),
    Stuck(bool),
    /// The last `judge` gave this verdict.
    Verdict(Truth),
    /// These are among the last scan's leads.
    Leads(House, Digits),
    Total(Total, usize),
}

/// One line of a [`Verdict`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    /// It is one that a lesson could expect in so many words.
    Plain(Expectation),
    /// A whole grid is compared row by row. This has a row's cells as they are written.
    Row(House, String),
    OpenCell(Cell),
    /// The last step used only these techniques, which may be none.
    OtherTechniques(Vec<Technique>),
    NothingJudged,
}

/// What was expected and what was found, a line for each fact, so that the two can be diffed.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) names: Names,
    pub(crate) expected: Vec<Fact>,
    pub(crate) found: Vec<Fact>,
    pub(crate) expectations: Vec<Expectation>,
}

impl Verdict {
    pub(crate) fn holds(&self) -> bool {
        self.expected == self.found
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) removed: usize,
    pub(crate) placed: usize,
    pub(crate) rounds: Option<usize>,
    pub(crate) arcs: Option<usize>,
    pub(crate) tries: Option<usize>,
    pub(crate) backtracks: Option<usize>,
}

/// One of the [`Totals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Total {
    Removed,
    Placed,
    Rounds,
    Arcs,
    Tries,
    Backtracks,
}

impl Total {
    pub(super) const ALL: [Self; 6] =
        [Self::Removed, Self::Placed, Self::Rounds, Self::Arcs, Self::Tries, Self::Backtracks];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Removed => "removed",
            Self::Placed => "placed",
            Self::Rounds => "rounds",
            Self::Arcs => "arcs",
            Self::Tries => "tries",
            Self::Backtracks => "backtracks",
        }
    }

    /// Returns its count, which is 0 if the step did no such thing.
    pub(super) fn count_in(self, totals: Totals) -> usize {
        match self {
            Self::Removed => totals.removed,
            Self::Placed => totals.placed,
            Self::Rounds => totals.rounds.unwrap_or(0),
            Self::Arcs => totals.arcs.unwrap_or(0),
            Self::Tries => totals.tries.unwrap_or(0),
            Self::Backtracks => totals.backtracks.unwrap_or(0),
        }
    }
}

/// How a step ended.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ending {
    pub(crate) frames: usize,
    pub(crate) totals: Totals,
    /// Each technique that its deductions or hints used, and how often.
    pub(crate) techniques: Vec<(Technique, usize)>,
    pub(crate) is_stuck: bool,
    pub(crate) leads: Vec<Lead>,
    /// `solve` stopped just before this technique.
    pub(crate) paused_at: Option<Technique>,
    /// What `explain` proved of a claim or a cell.
    pub(crate) answer: Option<Question>,
    /// This is the number and the technique of the hardest key step of a whole puzzle.
    pub(crate) breakthrough: Option<(usize, Technique)>,
    /// What `judge` found.
    pub(crate) truth: Option<Truth>,
    pub(crate) verdict: Option<Verdict>,
}

impl Ending {
    pub(super) fn count(&mut self, frame: Frame<'_>) {
        self.frames += 1;
        let (removed, placed) = match frame.event {
            // Nearly every frame is a deduction, whose changes are removals but for the digit that it writes.
            Event::Deduction(deduction, _) => {
                let placed = usize::from(deduction.placed.is_some());
                (frame.changes.len() - placed, placed)
            }
            _ => (frame.removed().count(), frame.placed().count()),
        };
        self.totals.removed += removed;
        self.totals.placed += placed;
        match frame.event {
            Event::Round { .. } => *self.totals.rounds.get_or_insert(0) += 1,
            Event::Ac3(report) => self.totals.arcs = Some(report.taken),
            Event::Result(report) => {
                (self.totals.tries, self.totals.backtracks) = (Some(report.tries), Some(report.backtracks))
            }
            Event::Judge(judgement) => self.truth = Some(judgement.truth),
            Event::Overview(overview) => {
                self.is_stuck = overview.finish != Finish::Reached;
                self.answer = overview.answer;
                self.breakthrough = overview.breakthrough().map(|at| (at + 1, overview.key_steps[at].technique));
            }
            Event::Deduction(deduction, _) => self.count_use(deduction.technique),
            Event::Hint { deductions, .. } => deductions.iter().for_each(|found| self.count_use(found.technique)),
            Event::Scan { leads, .. } => self.leads.clone_from(leads),
            Event::Stuck(impasse) | Event::NoHint { impasse, .. } => {
                self.is_stuck = !matches!(**impasse, Impasse::Solved)
            }
            _ => {}
        }
    }

    fn count_use(&mut self, technique: Technique) {
        match self.techniques.iter_mut().find(|(known, _)| *known == technique) {
            Some((_, count)) => *count += 1,
            None => self.techniques.push((technique, 1)),
        }
    }
}
