//! Arc consistency: what was taken from the queue, what went, and what joined.

use super::contradictions::spell_out;
use super::phrases::joined;
use crate::engine::arcs::{Arc, ArcReport, Revision};
use crate::explain::block::Block;
use crate::explain::prose::{Phrase, Prose, fill, message, say, text};
use crate::explain::table::Table;
use crate::grid::Digits;
use crate::language::Message;
use crate::lesson::Frame;

/// A table of more arcs than this has only its start.
const LISTABLE: usize = 40;
/// So many rows are enough to see the queue shrink and grow.
const ROWS_OF_A_START: usize = 12;

impl Phrase for Arc {
    fn write(&self, prose: &mut Prose) {
        fill!(prose, "({checked}, {against})", checked = self.checked, against = self.against);
    }
}

pub(crate) fn ac3(prose: &mut Prose, frame: Frame<'_>, report: &ArcReport) {
    if let Some(halt) = report.halt.filter(|_| report.taken == 0) {
        say!(prose, "AC-3 cannot start, as the grid has a contradiction:");
        return spell_out(prose, halt);
    }
    say!(
        prose,
        "AC-3 starts with a queue of {arcs|0:no arcs|1:# arc|# arcs}: (X, Y) for each cell X and each of its peers Y. \
         If Y has just one candidate, the arc removes it from X, and then the arcs (Z, X) from X's other peers join \
         the queue, unless they are waiting already.",
        arcs = report.first_queue
    );
    let (taken, removed) = (report.taken, report.revisions.len());
    if let Some(halt) = report.halt {
        say!(
            prose,
            "It takes {taken|0:no arcs|1:# arc|# arcs} and removes \
             {removed|0:no candidates|1:# candidate|# candidates}, then stops at a contradiction:",
            taken,
            removed
        );
        spell_out(prose, halt);
        return say!(prose, "It writes nothing.");
    }
    let written = frame.placed().count();
    say!(
        prose,
        "The queue is empty after {taken|0:no arcs|1:# arc|# arcs}. They remove \
         {removed|0:no candidates|1:# candidate|# candidates}.",
        taken,
        removed
    );
    match written {
        0 => say!(prose, "No open cell is down to one candidate."),
        _ => say!(prose, "That leaves {written|1:# cell|# cells} with one candidate, to be written.", written),
    }
    match frame.after.open_count() {
        0 => say!(prose, "The puzzle is solved."),
        open => say!(prose, "{open|1:# cell is|# cells are} still open, and no arc can remove more.", open),
    }
}

/// Returns each revision with the candidates that it leaves its cell.
pub(crate) fn with_marks_left<'a>(
    frame: Frame<'_>,
    report: &'a ArcReport,
) -> impl Iterator<Item = (&'a Revision, Digits)> {
    let mut grid = frame.before.clone();
    report.revisions.iter().map(move |revision| {
        grid.remove(revision.arc.checked.with(revision.digit));
        (revision, grid.marks(revision.arc.checked))
    })
}

pub(crate) fn table(frame: Frame<'_>, report: &ArcReport) -> Option<Block> {
    let (names, all) = (frame.names, report.revisions.len());
    let shown = if all <= LISTABLE { all } else { ROWS_OF_A_START };
    let row = |(revision, left): (&Revision, Digits)| {
        vec![
            Prose::of(names, revision.number),
            Prose::of(names, revision.arc),
            revision.digit.to_string(),
            if left.is_empty() { message!("nothing") } else { left.to_string() },
            match revision.joined.as_slice() {
                [] => message!("none"),
                cells => Prose::of(names, joined(cells, " ")),
            },
            Prose::of(names, revision.waiting),
        ]
    };
    let footnote = if shown == all {
        message!("The other arcs removed nothing.")
    } else {
        text!(names, "These are the first {shown} of the {all} arcs that removed something.", shown, all)
    };
    let header = Message("Arc | (X, Y) | X loses | X keeps | Z that join | Queue");
    Table::block(header, with_marks_left(frame, report).take(shown).map(row).collect(), Some(&footnote))
}

// These are the sentences of its beats.
pub(crate) const IDLE_ARCS: &str = "{idle|1:# arc removes|# arcs remove} nothing.";
pub(crate) const ARC_REMOVES: &str =
    "Arc {number} is {arc}. {against} can only be {digit}, and both are in {house}, so {checked} loses its {digit}.";
pub(crate) const ONE_CANDIDATE_LEFT: &str = "That leaves it only {last}.";
pub(crate) const LAST_IDLE_ARCS: &str = "{idle|1:# more arc removes|# more arcs remove} nothing.";
pub(crate) const NOTHING_TO_WRITE: &str =
    "The queue is empty. No open cell is down to one candidate, so nothing is written.";
pub(crate) const NOW_WRITTEN: &str =
    "The queue is empty. Every open cell that is down to one candidate is now written: {digits}.";
pub(crate) const NO_ARC_JOINS: &str =
    "Its other peers' arcs to it are waiting already, so none joins. The queue has {waiting|0:no arcs|1:# arc|# arcs}.";
pub(crate) const ARCS_JOIN: &str = "{others|1:The arc to {checked} from # joins|The arcs to {checked} from # join} the \
     queue, which now has {waiting|0:no arcs|1:# arc|# arcs}.";
