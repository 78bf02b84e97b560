//! Goes through a whole log once, and notes whatever may point to a bug.

use std::collections::BTreeMap;

use super::guesses::{Attempt, Failure, Guesses};
use super::leftovers::{Leftover, LeftoverFinder, Losses, Printing};
use super::playback::{Playback, Printed, Run, Update};
use super::program_grid::ProgramGrid;
use super::reasoner::{Act, Reason, Reasoner};
use super::sightings::{Sighting, Sightings, Treatment};
use super::verdict::{Judged, Ruling};
use crate::grid::{Candidate, Cell, CellSet, Contradiction, Digits};

/// Looking for a dead end takes a pass over the grid, so it is done only so often. A wrong guess meets one early on.
const MOST_LOOKS_FOR_A_DEAD_END: usize = 2_000;

/// What becomes of a misstep.
#[derive(Clone, Debug)]
pub(super) struct Sequel {
    /// This is the first contradiction while it stands, with its line.
    pub(super) dead_end: Option<(usize, Contradiction)>,
    /// These digits are written in its cell, from the misstep on.
    pub(super) tried: Digits,
    /// Of those digits, these are later replaced or taken back.
    pub(super) failed: Digits,
    /// At this line the program goes back past the furthest grid.
    pub(super) abandoned: Option<usize>,
}

pub(super) struct Evidence {
    /// Whether the program keeps candidates. Otherwise it has digits and empty cells alone.
    pub(super) has_marks: bool,
    /// Whether it ever removes a candidate that a peer has. Many programs do their first marking in silence.
    pub(super) has_cleared_peers: bool,
    /// Whether each digit that it passes over is smaller than all that it tries in that cell.
    pub(super) skips_only_small_digits: bool,
    /// These digits were written and then taken back, each at this line last.
    pub(super) erased: BTreeMap<Candidate, usize>,
    /// Whether some grid holds several guesses, so that the log may leave others out.
    pub(super) has_gaps: bool,
    /// Whether the log shows a cell getting candidates back, other than by having its digit replaced.
    pub(super) has_undone: bool,
    /// Whether the program ever tries a second digit in a cell.
    pub(super) has_retried: bool,
    /// These digits are written somewhere.
    pub(super) written: Digits,
    /// These digits are left standing somewhere, while the program writes in another cell.
    pub(super) kept: Digits,
    /// Whether the program writes digits that clash, as one does that writes first and tests then.
    pub(super) writes_before_testing: bool,
    pub(super) last_guess: Option<usize>,
    pub(super) unproved: Option<(usize, Candidate)>,
    pub(super) leftover: Option<Leftover>,
    pub(super) sightings: Sightings,
    pub(super) sequel: Sequel,
    /// For each candidate, this tells how it was last lost before the fault.
    pub(super) losses_at_fault: Losses,
    /// The guesses on the furthest grid, and those that a reader is shown.
    pub(super) guesses_at_furthest: Guesses,
    pub(super) guesses_shown: Guesses,
    pub(super) furthest_grid: ProgramGrid,
    pub(super) furthest_line: usize,
    pub(super) last_grid: ProgramGrid,
    pub(super) last_update: Option<Update>,
    /// For each cell, this is the line that changed it last.
    pub(super) last_changed: Vec<usize>,
}

impl Evidence {
    pub(super) fn gather(run: Run<'_>, ruling: &Ruling) -> Self {
        let mut playback = run.play();
        let mut reasoner = Reasoner::new(run, &playback.marks, ruling.uniqueness);
        let mut gatherer = Gatherer::new(run, &reasoner);
        let fault = ruling.fault().map(|update| update.number);
        let shown =
            if let Judged::GaveUp(_) = ruling.judged { ruling.furthest } else { fault.unwrap_or(ruling.furthest) };
        while let Some(update) = playback.advance() {
            if Some(update.number) == fault {
                gatherer.evidence.losses_at_fault.clone_from(&gatherer.leftovers.losses);
            }
            gatherer.begin(&playback, update);
            reasoner.follow(&playback, update, &mut |reasoner, act| gatherer.note(reasoner, update, act));
            gatherer.leftovers.end(&reasoner.grid);
            if update.number == ruling.furthest {
                gatherer.evidence.furthest_grid = reasoner.grid.clone();
                gatherer.evidence.furthest_line = update.line;
                gatherer.evidence.guesses_at_furthest = reasoner.guesses.clone();
            }
            if update.number == shown {
                gatherer.evidence.guesses_shown = reasoner.guesses.clone();
            }
            if let Judged::Lost(misstep) | Judged::BadUndo(misstep, _) = &ruling.judged
                && update.number >= misstep.update.number
            {
                gatherer.follow_sequel(&reasoner.grid, &playback, update, ruling, misstep.act.cell());
            }
        }
        gatherer.finish(reasoner.grid, ruling)
    }
}

struct Gatherer {
    evidence: Evidence,
    givens: CellSet,
    /// The digits of these cells have been removed from some peer.
    cleared_from: CellSet,
    leftovers: LeftoverFinder,
    /// A digit counts as accepted only once the program goes on, as many write it first and test it then.
    unconfirmed: Option<Sighting>,
    last_written: Option<Candidate>,
    last_removal: Option<Candidate>,
    /// Whether the update in hand is a grid that only drops one candidate, which may be a removal as well as a guess.
    is_lone_removal: bool,
    guesses_in_update: usize,
    /// Whether some grid shows more than one new digit.
    has_several_writes: bool,
    has_finished_marking: bool,
    dead_end_passes: usize,
}

impl Gatherer {
    fn new(run: Run<'_>, reasoner: &Reasoner) -> Self {
        let shape = run.puzzle.shape;
        let evidence = Evidence {
            has_marks: false,
            has_cleared_peers: false,
            skips_only_small_digits: true,
            erased: BTreeMap::new(),
            has_gaps: false,
            has_undone: false,
            has_retried: false,
            written: Digits::NONE,
            kept: Digits::NONE,
            writes_before_testing: false,
            last_guess: None,
            unproved: None,
            leftover: None,
            sightings: Sightings::default(),
            sequel: Sequel { dead_end: None, tried: Digits::NONE, failed: Digits::NONE, abandoned: None },
            losses_at_fault: Losses::new(shape),
            guesses_at_furthest: Guesses::new(),
            guesses_shown: Guesses::new(),
            furthest_grid: reasoner.grid.clone(),
            furthest_line: 0,
            last_grid: reasoner.grid.clone(),
            last_update: None,
            last_changed: vec![0; shape.cell_count()],
        };
        Self {
            evidence,
            givens: shape.cells().filter(|&cell| run.puzzle.digit(cell).is_some()).collect(),
            leftovers: LeftoverFinder::new(shape),
            unconfirmed: None,
            cleared_from: CellSet::default(),
            last_written: None,
            last_removal: None,
            is_lone_removal: false,
            guesses_in_update: 0,
            has_several_writes: false,
            has_finished_marking: false,
            dead_end_passes: MOST_LOOKS_FOR_A_DEAD_END,
        }
    }

    fn begin(&mut self, playback: &Playback<'_>, update: Update) {
        let after = |cell: Cell| playback.marks[cell.index()];
        let changed = || playback.changed.iter().map(|&(cell, before)| (before, after(cell)));
        self.evidence.has_undone |= changed().any(|(before, after)| before.is_within(after) && after.has_several());
        let Evidence { has_gaps, has_undone, .. } = self.evidence;
        self.leftovers.begin(playback, update, Printing { has_gaps, has_undone });
        self.is_lone_removal = update.printed == Printed::Grid
            && changed().map(|(before, after)| (before - after).len()).sum::<usize>() == 1;
        self.guesses_in_update = 0;
        self.has_several_writes |= changed().filter(|(_, after)| after.only().is_some()).count() > 1;
        self.evidence.last_update = Some(update);
        playback.changed.iter().for_each(|(cell, _)| self.evidence.last_changed[cell.index()] = update.line);
    }

    fn note(&mut self, reasoner: &Reasoner, Update { line, .. }: Update, act: Act) {
        let grid = &reasoner.grid;
        self.leftovers.note(reasoner, act);
        match act {
            Act::Write(written, reason) => self.note_write(reasoner, line, written, reason),
            Act::Remove(removed, reason) => self.note_removal(grid, line, removed, reason),
            Act::Restore(cell, marks) => self.note_restore(reasoner, line, cell, marks),
        }
    }

    fn note_write(&mut self, reasoner: &Reasoner, line: usize, written: Candidate, reason: Reason) {
        let evidence = &mut self.evidence;
        evidence.written.insert(written.digit);
        let still_stands =
            |last: &Candidate| last.cell != written.cell && reasoner.grid.settled(last.cell) == Some(*last);
        if let Some(last) = self.last_written.replace(written).filter(still_stands) {
            evidence.kept.insert(last.digit);
        }
        if !evidence.has_marks && !evidence.writes_before_testing {
            evidence.writes_before_testing = reasoner.grid.blocker(written).is_some();
        }
        evidence.has_retried |= !reasoner.guesses.failed_digits(written.cell).is_empty();
        if !evidence.has_marks && evidence.sightings.has_room_for(Treatment::Accepted) {
            let sighting = Sighting::on(&reasoner.grid, line, written, Treatment::Accepted);
            if let Some(confirmed) = self.unconfirmed.replace(sighting) {
                evidence.sightings.add(confirmed);
            }
        }
        if reason == Reason::Guess && !(evidence.has_marks && self.is_lone_removal) {
            self.guesses_in_update += 1;
            evidence.has_gaps |= self.guesses_in_update > 1;
            evidence.last_guess = Some(line);
            if evidence.has_marks && !std::mem::replace(&mut self.has_finished_marking, true) {
                self.note_end_of_marking(&reasoner.grid, line, self.givens);
            }
        }
    }

    fn note_removal(&mut self, grid: &ProgramGrid, line: usize, removed: Candidate, reason: Reason) {
        let evidence = &mut self.evidence;
        if !std::mem::replace(&mut evidence.has_marks, true) {
            // A program with candidates need not test what it writes, as removing finds any clash.
            evidence.sightings.forget(Treatment::Accepted);
        }
        if let Reason::Peer(peer) = reason {
            evidence.has_cleared_peers = true;
            // Where a given has the digit too, that is the likelier cause.
            let has_it = |given: Cell| grid.settled(given) == Some(given.with(removed.digit));
            let is_news = !self.givens.has(peer) && !self.cleared_from.has(peer);
            if is_news && !(self.givens & *grid.rules().peers(removed.cell)).iter().any(has_it) {
                self.cleared_from.insert(peer);
            }
        }
        if reason == Reason::Unproved {
            evidence.unproved.get_or_insert((line, removed));
        }
        let needs_a_peer = match reason {
            Reason::Peer(_) | Reason::Unproved | Reason::Unexplained => true,
            Reason::Deduction(technique) => !technique.is_basic(),
            _ => false,
        };
        if needs_a_peer && evidence.sightings.has_room_for(Treatment::Removed) {
            let mut sighting = Sighting::on(grid, line, removed, Treatment::Removed);
            // In the middle of clearing another cell's digit, a cell does not lose that digit by being its own peer.
            if self.last_removal.is_some_and(|last| last.digit == removed.digit) && sighting.holders.iter().count() > 1
            {
                sighting.holders.remove(removed.cell);
            }
            evidence.sightings.add(sighting);
        }
        self.last_removal = Some(removed);
    }

    /// When a program takes a digit back after trying digits in another cell, it has refused the rest of those.
    fn note_restore(&mut self, Reasoner { grid, guesses, .. }: &Reasoner, line: usize, cell: Cell, marks: Digits) {
        self.unconfirmed = None;
        let sightings = &mut self.evidence.sightings;
        if self.evidence.has_marks || !sightings.has_room_for(Treatment::PassedOver) {
            return;
        }
        self.evidence.erased.extend(grid.settled(cell).map(|erased| (erased, line)));
        let is_going_up = guesses.undone_by(cell, marks).is_some_and(|depth| guesses.is_innermost(depth));
        if let Some(Failure { attempt: Attempt { claim, is_guess: true, .. }, .. }) = guesses.failures().last()
            && is_going_up
            && grid.marks(claim.candidate.cell).has_several()
        {
            let tried_in = claim.candidate.cell;
            let tried = guesses.failed_digits(tried_in);
            self.evidence.skips_only_small_digits &=
                (grid.allowed(tried_in) - tried).iter().all(|digit| Some(digit) < tried.first());
            // Those that it rightly refuses count too, as they show which peers it does look at.
            for digit in grid.marks(tried_in) - tried {
                sightings.add(Sighting::on(grid, line, tried_in.with(digit), Treatment::PassedOver));
            }
        }
    }

    /// Notes that the program has finished removing the digits of these cells, so it accepts every candidate that is left.
    fn note_end_of_marking(&mut self, grid: &ProgramGrid, line: usize, finished: CellSet) {
        let holders: Vec<CellSet> = grid.shape.digits().iter().map(|digit| grid.holders_of(digit) & finished).collect();
        for candidate in grid.open_cells().flat_map(|cell| grid.marks(cell).iter().map(move |digit| cell.with(digit))) {
            let holders = holders[candidate.digit.index()];
            self.evidence.sightings.add(Sighting { line, candidate, treatment: Treatment::Accepted, holders });
        }
    }

    /// Notes an update that comes with or after a misstep in this cell.
    fn follow_sequel(
        &mut self,
        grid: &ProgramGrid,
        playback: &Playback<'_>,
        update: Update,
        ruling: &Ruling,
        cell: Cell,
    ) {
        let Evidence { sequel, furthest_grid, has_marks, .. } = &mut self.evidence;
        if sequel.abandoned.is_some() {
            return;
        }
        let is_past_furthest =
            |&(changed, _): &(Cell, Digits)| !grid.marks(changed).is_within(furthest_grid.marks(changed));
        if update.number > ruling.furthest + 1 && playback.changed.iter().any(is_past_furthest) {
            sequel.abandoned = Some(update.line);
            return;
        }
        let standing: Digits = grid.settled(cell).map(|written| written.digit).into_iter().collect();
        sequel.tried |= standing;
        sequel.failed |= sequel.tried - standing;
        let is_first_try = sequel.tried.len() <= 1 && !grid.marks(cell).has(ruling.right_digit(cell).digit);
        if sequel.dead_end.is_none() && is_first_try && self.dead_end_passes > 0 {
            self.dead_end_passes -= 1;
            // Without candidates, a clash may be a digit that is about to be tested.
            let dead_end =
                if *has_marks { grid.contradiction() } else { grid.stuck_cell().map(Contradiction::NoCandidate) };
            sequel.dead_end = dead_end.map(|dead_end| (update.line, dead_end));
        }
    }

    fn finish(mut self, last_grid: ProgramGrid, ruling: &Ruling) -> Evidence {
        let last_line = self.evidence.last_update.map_or(0, |update| update.line);
        if self.evidence.has_gaps {
            self.evidence.sightings.forget(Treatment::PassedOver);
        }
        // A grid may have been printed just as a digit was being tested, and nothing shows which of its digits came last.
        if self.has_several_writes && !self.evidence.has_marks && !matches!(ruling.judged, Judged::Clash(..)) {
            self.evidence.sightings.forget(Treatment::Accepted);
        }
        match ruling.judged {
            Judged::Unfinished if self.evidence.has_marks => {
                self.note_end_of_marking(&last_grid, last_line, self.givens | self.cleared_from)
            }
            Judged::Clash(update, written, _) => {
                let mut sighting = Sighting::on(&last_grid, update.line, written, Treatment::Accepted);
                let is_earlier = |&holder: &Cell| self.evidence.last_changed[holder.index()] <= update.line;
                sighting.holders =
                    sighting.holders.iter().filter(|&holder| holder != written.cell).filter(is_earlier).collect();
                self.evidence.sightings.add(sighting);
            }
            _ if self.evidence.has_marks && self.evidence.furthest_grid.ruled_out().next().is_none() => {
                self.note_end_of_marking(&self.evidence.furthest_grid.clone(), last_line, self.givens);
            }
            _ => {}
        }
        Evidence { last_grid, leftover: self.leftovers.found, ..self.evidence }
    }
}
