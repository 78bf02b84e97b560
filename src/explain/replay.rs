//! The replay of a solver's log, as text, as beats and as blocks.

use super::beat::Beat;
use super::block::Block;
use super::diagram::Diagram;
use super::figures::IllustratedBeats;
use super::prose::{Prose, say};
use super::signs::{CellRole, MarkRole, Tint};
use super::words::{bugs, remarks, replay as words};
use super::writer::{BeatLetters, Writer};
use crate::grid::{Candidate, Names};
use crate::lesson::replay::{Remark, Report};

/// Says the verdict, before the run is shown.
pub(super) fn open(prose: &mut Prose, report: &Report) {
    words::verdict(prose, report);
    if report.last_line > 0 {
        say!(prose, words::FROM_THE_START);
    }
}

/// Returns the tree of the program's guesses under its caption, if it made any.
pub(super) fn tree(names: Names, report: &Report) -> Vec<Block> {
    words::tree(names, report).map_or_else(Vec::new, |tree| vec![Block::Caption(words::TREE.into()), tree])
}

/// Adds the whole report to some prose.
pub(crate) fn write(prose: &mut Prose, report: &Report) {
    words::verdict(prose, report);
    tell(&mut Writer::for_text(prose, BeatLetters::Shown), report);
    if let Some((deduction, grid)) = &report.proof {
        super::arguments::Proof::shown(deduction, grid).write(prose);
    }
    report.bugs.iter().for_each(|&(bug, clue)| bugs::tell(prose, report.source, bug, clue));
    words::notes(prose, report);
}

pub(crate) fn text(names: Names, report: &Report) -> String {
    Prose::written(names, |prose| write(prose, report))
}

/// A report in two parts, between which a watched run shows the student's code.
pub(crate) struct ReportBlocks {
    /// This is the verdict, the fault with its grid, and any proof.
    pub(crate) fault: Vec<Block>,
    /// These are the likely bugs, and any notes on the log.
    pub(crate) advice: Vec<Block>,
}

impl ReportBlocks {
    pub(crate) fn joined(self) -> Vec<Block> {
        [self.fault, self.advice].concat()
    }
}

pub(super) fn blocks(names: Names, report: &Report, proof: Vec<Block>) -> ReportBlocks {
    let IllustratedBeats { beats, figure: diagram } = illustrated(names, report);
    let mut fault = vec![Block::Milestone(Prose::written(names, |prose| words::verdict(prose, report)))];
    if !beats.is_empty() {
        fault.push(Block::Beats(beats));
    }
    fault.extend(words::caption(names, report).map(Block::Note));
    fault.push(diagram.into());
    fault.extend(proof);

    let mut advice = Vec::new();
    for (heading, &(bug, clue)) in bugs::HEADINGS.into_iter().zip(&report.bugs) {
        advice.push(Block::Milestone(heading.into()));
        advice.push(Block::Text(Prose::written(names, |prose| bugs::tell(prose, report.source, bug, clue))));
    }
    let notes = Prose::written(names, |prose| words::notes(prose, report));
    advice.extend((!notes.is_empty()).then_some(Block::Text(notes)));
    ReportBlocks { fault, advice }
}

pub(super) fn beats(names: Names, report: &Report) -> Vec<Beat> {
    illustrated(names, report).beats
}

fn illustrated(names: Names, report: &Report) -> IllustratedBeats {
    let start = Diagram::new(names, &report.grid, report.view);
    let mut prose = Prose::new(names);
    let mut out = Writer::for_figures(&mut prose, BeatLetters::Shown, start.clone());
    tell(&mut out, report);
    let mut told = out.finish().pop().unwrap_or(IllustratedBeats { beats: Vec::new(), figure: start });
    report.remarks.iter().filter_map(|&remark| written(remark)).for_each(|digit| told.figure.grid.write(digit));
    told
}

fn tell(out: &mut Writer<'_>, report: &Report) {
    for &remark in &report.remarks {
        out.beat();
        remarks::tell(out, remark, report);
        if let Some(digit) = written(remark) {
            out.restage(|stage| stage.grid.write(digit));
        }
        // A dead end on another grid than the picture's is only named.
        if !matches!(remark, Remark::DeadEnd { line, .. } if Some(line) != report.line) {
            draw(out, remark);
        }
    }
}

/// Returns the digit that a remark puts on the grid.
fn written(remark: Remark) -> Option<Candidate> {
    match remark {
        Remark::Writes { written, .. } | Remark::Guesses { guess: written, .. } => Some(written),
        Remark::Leaves { left, .. } => Some(left),
        Remark::Retries { right, .. } => Some(right),
        // The two digits of a clash may have come on the same line.
        Remark::Clashes { written, peer } => Some(peer.with(written.digit)),
        _ => None,
    }
}

fn draw(out: &mut Writer<'_>, remark: Remark) {
    out.draw(|signs| match remark {
        Remark::Writes { written: one, .. }
        | Remark::Guesses { guess: one, .. }
        | Remark::Leaves { left: one, .. }
        | Remark::Retries { right: one, .. } => signs.pick([one.cell], CellRole::Written),
        Remark::Removes { removed, .. } | Remark::Unproved { removed, .. } => {
            signs.pick([removed.cell], CellRole::Trouble);
            signs.mark([removed], MarkRole::Removed);
        }
        Remark::Replaces { right: one, .. } | Remark::TakesBack { right: one, .. } | Remark::SinglesLeft(_, one) => {
            signs.pick([one.cell], CellRole::Picked)
        }
        Remark::Erases { given, .. } => signs.pick([given.cell], CellRole::Trouble),
        Remark::GoesBack { cell, .. } => signs.pick([cell], CellRole::Picked),
        Remark::Clashes { written: one, peer } | Remark::Missed { kept: one, peer } => {
            signs.pick([one.cell], CellRole::Trouble);
            signs.pick([peer], CellRole::Cause);
        }
        Remark::Miscounts { cage, .. } => signs.tint([cage], Tint::WrongSum),
        Remark::FalsePeer { holder, .. } => signs.pick([holder], CellRole::Picked),
        Remark::OnlyPlace(house, _) => signs.tint([house], Tint::Base),
        Remark::NeverTried(one) | Remark::StillLacks { lost: one, .. } | Remark::StillHolds { written: one, .. } => {
            signs.pick([one.cell], CellRole::Trouble)
        }
        Remark::DeadEnd { contradiction, .. } => signs.trouble(contradiction),
        _ => {}
    });
}
