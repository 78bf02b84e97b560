//! All that is found out about a log.

use super::account::Account;
use super::bug::{Bug, Clue};
use super::diagnosis;
use super::evidence::Evidence;
use super::guesses::GuessBranch;
use super::judged_run::JudgedRun;
use super::playback::Run;
use super::remark::Remark;
use super::verdict::{self, Judged, LogVerdict};
use crate::grid::{Candidate, CellSet, Grid, Numbering, Puzzle};
use crate::lesson::request::View;
use crate::logic::{Deduction, Uniqueness};
use crate::read::{Log, LogSource};

/// A log of fewer moves than this may fit the other numbering by chance.
const FEWEST_MOVES_TO_RECOUNT: usize = 6;

/// How the rows and columns of a log's moves were counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counting {
    /// They count as the lesson does.
    AsAsked,
    /// The log shows that they count in the other way, so they were read so.
    Otherwise,
    /// They were read as the lesson counts, but the other way would fit as well.
    InDoubt,
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(crate) verdict: LogVerdict,
    /// The line that is at fault, if one is.
    pub(crate) line: Option<usize>,
    /// This is the grid just before that line, or else the furthest.
    pub(crate) grid: Grid,
    /// It is `Digits` if the program keeps no candidates.
    pub(crate) view: View,
    pub(crate) remarks: Vec<Remark>,
    /// This is a deduction that a remark leans on, and the marked grid that it holds on.
    pub(crate) proof: Option<(Deduction, Grid)>,
    pub(crate) bugs: Vec<(Bug, Option<Clue>)>,
    /// The first removal that neither a peer nor one deduction gives, and its line.
    pub(crate) unproved: Option<(usize, Candidate)>,
    /// These are the candidates that a peer rules out on an unfinished grid or, without candidates, its naked singles.
    pub(crate) missed: Vec<Candidate>,
    /// The line of the furthest grid, and that of the last change. They are 0 for the puzzle itself.
    pub(crate) furthest_line: usize,
    pub(crate) last_line: usize,
    /// So many guesses that stand are left out of the tree, whose branches follow.
    pub(crate) tree: (usize, Vec<GuessBranch>),
    /// Whether the fault could be mended by lines that the log may have lost at its end.
    pub(crate) may_be_cut_short: bool,
    /// Whether it is a log of moves, none of which gives a cell candidates back.
    pub(crate) never_undoes: bool,
    pub(crate) numbering: Numbering,
    pub(crate) counting: Counting,
    pub(crate) damaged: Option<usize>,
    pub(crate) source: LogSource,
    /// So many updates lead to `grid`.
    pub(super) updates: usize,
    pub(super) uniqueness: Uniqueness,
}

impl Report {
    /// Judges a log of work on a puzzle, or says why that cannot be done. `asked` is how the lesson counts.
    pub(crate) fn new(puzzle: &Puzzle, log: &Log, asked: Numbering) -> Result<Self, String> {
        let other = asked.other();
        let read_as = |numbering, counting| Self::of(Run { puzzle, log, numbering }, counting);
        if log.numbering == Some(other) {
            return read_as(other, Counting::Otherwise);
        }
        let report = read_as(asked, Counting::AsAsked)?;
        if log.numbering.is_some() || log.move_count() == 0 {
            return Ok(report);
        }
        // No move names a first row 0 or a last row by the size, so only what the moves do can tell how they count.
        let [as_asked, otherwise] = [asked, other].map(|numbering| changed_givens(Run { puzzle, log, numbering }));
        if otherwise > as_asked || (as_asked == 0 && report.is_blameless()) {
            return Ok(report);
        }
        let recounted = read_as(other, Counting::Otherwise)?;
        let has_fault = |report: &Self| report.line.is_some() || report.unproved.is_some();
        let makes_progress = recounted.grid.candidate_count() < Grid::new(puzzle).candidate_count();
        let is_better = has_fault(&report) && !has_fault(&recounted) && makes_progress;
        // One changed given may be the bug itself, and a fault may vanish under the other reading by chance.
        let is_clear = otherwise == 0 && as_asked > 1;
        Ok(if is_clear && log.move_count() >= FEWEST_MOVES_TO_RECOUNT {
            recounted
        } else if is_better || otherwise < as_asked {
            Self { counting: Counting::InDoubt, ..report }
        } else {
            report
        })
    }

    fn of(run: Run<'_>, counting: Counting) -> Result<Self, String> {
        let mut ruling = verdict::rule(run)?;
        let mut evidence = Evidence::gather(run, &ruling);
        // Between two grids that are many guesses apart, a right program may have undone a wrong digit and guessed it again.
        if evidence.has_gaps
            && evidence.leftover.is_none()
            && let Judged::BadUndo(misstep, _) = ruling.judged
        {
            ruling.judged = Judged::Lost(misstep);
            evidence = Evidence::gather(run, &ruling);
        }
        let judged_run = JudgedRun { run, ruling: &ruling, evidence: &evidence, furthest: &evidence.furthest_grid };
        let diagnosis = diagnosis::diagnose(judged_run);
        let Account { grid, remarks, proof, missed, .. } = Account::of(judged_run, &diagnosis);
        let line = ruling.fault().map(|update| update.line);
        let has_proof_of_a_bug = diagnosis.bugs.iter().any(|(_, clue)| {
            clue.is_some_and(|clue| !matches!(clue, Clue::Keeps { .. } | Clue::NoSingle { .. } | Clue::Pair { .. }))
        });
        // Whatever an open cell loses may be a guess, which a longer log would show being taken back.
        let could_go_on = match &ruling.judged {
            Judged::Lost(misstep) => {
                misstep.before.marks(misstep.act.cell()).has_several() && evidence.sequel.abandoned.is_none()
            }
            judged => matches!(judged, Judged::Unfinished),
        };
        // A program may write its last digit first, and test it then.
        let may_be_testing = matches!(ruling.judged, Judged::Clash(..))
            && line == evidence.last_update.map(|last| last.line)
            && evidence.last_grid.has_one_clashing_cell();
        let could_be_mended = may_be_testing || (could_go_on && !has_proof_of_a_bug && !diagnosis.is_without_guesses);
        // A clue on the line of the fault would repeat the remarks. A run that was cut short had no chance to go back.
        let bugs = diagnosis
            .bugs
            .iter()
            .filter(|(bug, _)| *bug != Bug::NeverGoesBack || run.log.source != LogSource::WatchedInPart)
            .map(|&(bug, clue)| (bug, clue.filter(|clue| line.is_none() || clue.line() != line)))
            .collect();
        Ok(Self {
            verdict: ruling.verdict(),
            line,
            grid: grid.to_grid(run.puzzle),
            view: if evidence.has_marks || run.puzzle.has_marks() { View::Marks } else { View::Digits },
            may_be_cut_short: could_be_mended && run.log.source != LogSource::Watched,
            remarks,
            proof,
            bugs,
            unproved: evidence.unproved.filter(|_| !matches!(ruling.judged, Judged::NoSolution)),
            missed,
            furthest_line: evidence.furthest_line,
            last_line: evidence.last_update.map_or(0, |update| update.line),
            tree: evidence.guesses_shown.tree(),
            never_undoes: !evidence.has_undone && run.log.move_count() > 0,
            numbering: run.numbering,
            counting,
            damaged: run.log.damaged,
            source: run.log.source,
            updates: ruling.fault().map_or(ruling.furthest, |update| update.number - 1),
            uniqueness: ruling.uniqueness,
        })
    }

    /// Returns the lines at which the program does something that the report speaks of, in order.
    #[cfg(feature = "python")]
    pub(crate) fn cited_lines(&self) -> Vec<usize> {
        let of_remark = |remark: &Remark| match *remark {
            Remark::Abandons { line, .. } => Some(line),
            Remark::DeadEnd { .. } => None,
            other => other.line(),
        };
        let of_clues = self.bugs.iter().filter_map(|&(_, clue)| clue?.line());
        let unproved = self.unproved.map(|(line, _)| line).filter(|&line| Some(line) < self.line);
        let mut lines: Vec<usize> =
            self.remarks.iter().filter_map(of_remark).chain(of_clues).chain(unproved).chain(self.line).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    pub(crate) fn erases_a_given(&self) -> bool {
        matches!(self.remarks.first(), Some(Remark::Erases { .. }))
    }

    /// Tells whether nothing in the log is wrong or was missed.
    pub(crate) fn is_blameless(&self) -> bool {
        match self.verdict {
            LogVerdict::Solved | LogVerdict::NoSolution => true,
            LogVerdict::Unfinished => self.missed.is_empty() && self.unproved.is_none(),
            _ => false,
        }
    }
}

/// Counts the givens that a run changes, which hardly any program does.
fn changed_givens(run: Run<'_>) -> usize {
    let mut playback = run.play();
    let mut changed = CellSet::default();
    while playback.advance().is_some() {
        playback.changed.iter().for_each(|&(cell, _)| changed.insert(cell));
    }
    changed.iter().filter(|&cell| run.puzzle.digit(cell).is_some()).count()
}
