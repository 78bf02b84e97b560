//! A frame as plain text.

use super::arguments::Proof;
use super::events;
use super::prose::{Prose, say};
use super::replay;
use super::words::{
    arcs, cascade, cues, frames, hints, impasse, judgement, overview, propagation, race, search, stretch, why,
};
use super::writer::{BeatLetters, Writer};
use crate::grid::{Grid, Names};
use crate::lesson::history::Decision;
use crate::lesson::replay::ReplayPart;
use crate::lesson::{Event, Frame, Hint, KeyStep, PlanRole};
use crate::logic::Deduction;

/// Calls `tell` with the one deduction that a frame argues in full, if it has one. The proof is only lent, as the grid
/// of a hint has to be marked first.
pub(super) fn with_proof<T>(frame: Frame<'_>, tell: impl FnOnce(Proof<'_>) -> T) -> Option<T> {
    match frame.event {
        Event::Deduction(deduction, _) => {
            Some(tell(Proof { is_brief: is_routine(frame), ..Proof::made(deduction, frame.before, frame.changes) }))
        }
        Event::Hint { hint, deductions, .. } if hint.level == Hint::FULL && deductions.len() == 1 => {
            Some(tell(Proof::shown(&deductions[0], &frame.after.as_marked())))
        }
        Event::Why(answer) => {
            let Decision::Made(fact) = &answer.decision else { return None };
            fact.deduction.as_ref().map(|(deduction, then)| tell(Proof::shown(deduction, then)))
        }
        _ => None,
    }
}

/// Tells whether the frame is a single of a plan, which is told in one line.
pub(super) fn is_routine(frame: Frame<'_>) -> bool {
    matches!(frame.event, Event::Deduction(_, PlanRole::Routine))
}

/// Returns the frame's whole explanation.
pub(crate) fn text(frame: Frame<'_>) -> String {
    Prose::written(frame.names, |prose| write(prose, frame))
}

/// Puts that text into empty prose.
pub(super) fn write(prose: &mut Prose, frame: Frame<'_>) {
    opening(prose, frame);
    with_proof(frame, |proof| {
        proof.write(prose);
        afterword(prose, frame, proof);
    });
}

/// Says what comes before the frame's argument, or all its words if it has none.
pub(super) fn opening(prose: &mut Prose, frame: Frame<'_>) {
    match frame.event {
        Event::Deduction(_, PlanRole::Alone | PlanRole::Routine) => {}
        Event::Deduction(deduction, PlanRole::Key(step)) => {
            overview::key_step(prose, step);
            cues::goal(prose, frame.before, step);
            cues::with_recent_change(prose, frame.before, deduction, step);
        }
        Event::Overview(plan) => overview::PARAGRAPHS.iter().for_each(|tell| tell(prose, frame.after, plan)),
        Event::Judge(verdict) => judgement::tell(prose, *verdict),
        Event::Set(candidate) => frames::set(prose, frame, *candidate),
        Event::Eliminate(wanted) => frames::eliminate(prose, frame, wanted),
        Event::Erase { cell, since } => frames::erase(prose, frame, *cell, *since),
        Event::Enter => frames::enter(prose, frame),
        Event::Undo { steps, asked } => frames::undo(prose, steps, *asked),
        Event::Load => frames::load(prose, frame.after),
        Event::Mark(cell) => propagation::mark(prose, frame, *cell),
        Event::Round { number, sweep, halt } => propagation::round(prose, frame, *number, sweep, *halt),
        Event::Place { candidate, halt } => cascade::place(prose, frame, *candidate, *halt),
        Event::Ac3(report) => arcs::ac3(prose, frame, report),
        Event::Race(_) if frame.after.is_full() => race::nothing_to_search(prose, 1),
        Event::Race(lanes) => race::summary(prose, lanes),
        Event::Show(show) => frames::show(prose, frame.after, show),
        Event::Peers(cell) => frames::peers(prose, frame.after, *cell),
        Event::Why(answer) => why::answer(prose, frame.after, answer),
        Event::Hint { hint, deductions, is_cut_short, fork } => {
            hints::fork(prose, *fork);
            match deductions.as_slice() {
                [_] if hint.level == Hint::FULL => return,
                [deduction] => {
                    hints::nudge(prose, &frame.after.as_marked(), deduction, hint.level);
                    hints::also_asked(prose, hint.filter, deduction);
                }
                _ => hints::several(prose, hint, deductions),
            }
            if *is_cut_short {
                hints::cut_short(prose);
            }
        }
        Event::Scan { hint, leads, fork } => {
            hints::fork(prose, *fork);
            events::scan::tell(&mut Writer::for_text(prose, BeatLetters::Hidden), hint, leads);
        }
        Event::NoHint { hint, impasse } => impasse::tell(prose, impasse, hint.level),
        Event::Stuck(impasse) => impasse::tell(prose, impasse, Hint::FULL),
        Event::Singles(dead_end) => search::singles(prose, frame, *dead_end),
        Event::Try(attempt) => search::attempt(prose, frame, attempt),
        Event::Backtrack(attempt) => search::backtrack(prose, frame, attempt),
        Event::Result(report) => search::result(prose, report),
        Event::Replay(ReplayPart::Verdict(report)) => replay::open(prose, report),
        Event::Replay(ReplayPart::Restart) => say!(prose, stretch::RESTART),
        Event::Replay(ReplayPart::Stretch(lines)) if lines.is_folded => stretch::summary(prose, lines),
        Event::Replay(ReplayPart::Stretch(lines)) => {
            events::stretch::tell(&mut Writer::for_text(prose, BeatLetters::Hidden), frame.before, lines)
        }
        Event::Replay(ReplayPart::Report(report)) => replay::write(prose, report),
    }
}

pub(super) fn afterword(prose: &mut Prose, frame: Frame<'_>, proof: Proof<'_>) {
    if let Event::Hint { is_cut_short, .. } = frame.event {
        hints::pencilled_in(prose, frame.after, proof.grid, proof.deduction);
        if *is_cut_short {
            hints::cut_short(prose);
        }
    }
}

/// Says what on the grid would lead a person to the frame's key step.
pub(crate) fn cue(frame: Frame<'_>, deduction: &Deduction, step: &KeyStep) -> String {
    Prose::written(frame.names, |prose| cues::with_recent_change(prose, frame.before, deduction, step))
}

/// Returns the text of one of a frame's hints. `marked` is the grid that it was found on.
pub(crate) fn hint_text(frame: Frame<'_>, marked: &Grid, deduction: &Deduction, level: usize) -> String {
    let mut prose = Prose::new(frame.names);
    let proof = Proof::shown(deduction, marked);
    if level < Hint::FULL {
        hints::nudge(&mut prose, marked, deduction, level);
    } else {
        proof.write(&mut prose);
        hints::pencilled_in(&mut prose, frame.after, proof.grid, proof.deduction);
    }
    prose.finish()
}

/// Returns the text of a deduction that has no frame of its own, as within a nested net.
pub(crate) fn deduction_text(names: Names, grid: &Grid, deduction: &Deduction) -> String {
    Prose::written(names, |prose| Proof::shown(deduction, grid).write(prose))
}
