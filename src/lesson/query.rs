//! The questions that a front end or a command can ask of a workbook. They change nothing, and none of them can fail.

use super::frame::{Event, Frame, KeptFrame};
use super::history::StepNumber;
use super::impasse::Impasse;
use super::judgement::{self, Judgement};
use super::reasoning;
use super::request::{Aim, Claim, Hint, Question};
use super::workbook::Workbook;
use crate::engine::Trace;
use crate::grid::{Candidate, Cell};
use crate::logic::plan::{self, Goal};
use crate::logic::{Climb, Deduction, Filter, Technique, Wanted};

/// A step on the way to the next digit.
#[derive(Clone)]
pub(crate) struct NextStep {
    pub(crate) deduction: Deduction,
    /// It is the deduction that `apply` makes by its technique about this candidate.
    pub(crate) subject: Candidate,
    /// The way has so many steps beyond singles, and ends with a digit for this cell.
    pub(crate) key_steps: usize,
    pub(crate) cell: Cell,
}

impl Workbook {
    /// Returns a frame that shows an event on the grid as it stands, so that the event can be put into words.
    pub(crate) fn frame_of<'a>(&'a self, event: &'a Event) -> Frame<'a> {
        Frame {
            names: self.names(),
            step: StepNumber::default(),
            event,
            before: self.grid(),
            after: self.grid(),
            from: self.trace().changes().len(),
            changes: &[],
        }
    }

    /// Looks up what removed a candidate or wrote a digit.
    pub(crate) fn why(&self, question: Question) -> Event {
        Event::Why(Box::new(self.history().why(self.trace(), question)))
    }

    /// Finds a hint, or else the reason that there is none.
    pub(crate) fn hint(&self, hint: Hint) -> Event {
        let found = reasoning::solvable(self).and_then(|solutions| {
            let marked = self.grid().as_marked();
            let fork = solutions.fork().map(|(cell, _)| cell);
            if let Some(kind) = hint.scan {
                return Ok(Event::Scan { hint, leads: reasoning::scan(&marked, kind, hint.filter), fork });
            }
            let wanted = if hint.all { Wanted::All } else { Wanted::One };
            let Climb { deductions, gave_up, .. } =
                reasoning::find(&marked, hint.technique, hint.filter, wanted, &solutions)?;
            let is_cut_short = hint.all && gave_up.contains(&deductions[0].technique);
            Ok(Event::Hint { hint, deductions, is_cut_short, fork })
        });
        found.unwrap_or_else(|impasse| Event::NoHint { hint, impasse })
    }

    /// Says why the grid has no solution, if it has none.
    pub(crate) fn impasse(&self) -> Option<Box<Impasse>> {
        reasoning::solvable(self).err()
    }

    /// Returns the deduction that a plain hint would show, if there is one.
    pub(crate) fn next_deduction(&self) -> Option<Deduction> {
        match self.hint(Hint::default()) {
            Event::Hint { deductions, .. } => deductions.into_iter().next(),
            _ => None,
        }
    }

    /// Returns the first step of the least reasoning that writes a digit, unless there is none or it is a nested net.
    pub(crate) fn next_step(&self) -> Option<NextStep> {
        let (grid, solutions) = (self.grid().as_marked(), reasoning::solvable(self).ok()?);
        let steps = if grid.is_full() { Vec::new() } else { plan::plan(&grid, Goal::NextDigit, &solutions).steps };
        let planned = steps.first().filter(|planned| planned.technique != Technique::NestedNet)?;
        // A later release may plan otherwise, but it must `apply` the same. So the step is one that `apply` can name.
        let named_by = |subject: Candidate| {
            let filter = Filter::concluding(subject);
            let found = reasoning::find(&grid, Some(planned.technique), filter, Wanted::One, &solutions).ok()?;
            Some((subject, found.deductions.into_iter().next()?))
        };
        let missed = |(_, found): &(Candidate, Deduction)| {
            planned.conclusions().filter(|&wanted| !found.conclusions().any(|own| own == wanted)).count()
        };
        let (subject, deduction) = planned.conclusions().filter_map(named_by).min_by_key(missed)?;
        let key_steps = steps.iter().filter(|step| !step.is_routine()).count();
        Some(NextStep { deduction, subject, key_steps, cell: steps.last()?.placed?.cell })
    }

    /// Decides whether a claim is true.
    pub(crate) fn judge(&self, claim: Claim) -> Judgement {
        judgement::judge(claim, self.grid(), &self.solutions(), self.trace().start())
    }

    /// Returns the frames that prove or disprove a claim, without the pencilling in that comes before them.
    pub(crate) fn proof(&self, claim: Claim) -> Vec<KeptFrame> {
        let solutions = match reasoning::solvable(self) {
            Ok(solutions) => solutions,
            Err(impasse) => return vec![self.frame_of(&Event::Stuck(impasse)).keep()],
        };
        let mut trace = Trace::new(self.grid().as_marked());
        let mut frames = Vec::new();
        for event in reasoning::explanation(trace.grid(), Aim::Answer(claim.into()), &solutions) {
            let before = trace.grid().clone();
            let from = trace.changes().len();
            if let Event::Deduction(deduction, _) = &event {
                reasoning::conclude(&mut trace, deduction);
            }
            let changes = &trace.changes()[from..];
            frames.push(Frame { before: &before, after: trace.grid(), from, changes, ..self.frame_of(&event) }.keep());
        }
        frames
    }
}
