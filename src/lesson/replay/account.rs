//! Lists what a reader has to see of the fault, a thought at a time: the change, and why it is wrong on that grid.

use super::bug::Bug;
use super::diagnosis::LikelyBugs;
use super::judged_run::{JudgedRun, Untried};
use super::leftovers::Loss;
use super::playback::{Printed, Update};
use super::program_grid::ProgramGrid;
use super::reasoner::{Act, Reason};
use super::remark::Remark;
use super::sightings::{Sighting, Treatment};
use super::verdict::{Judged, Misstep};
use crate::engine::settle;
use crate::grid::{Candidate, Cell, Digits, Grid, House, Kind};
use crate::lesson::judgement::one_step;
use crate::lesson::request::Claim;
use crate::logic::{Deduction, Technique, USUAL};

/// Forcing chains and nets take a page, so a dead end that singles reach is told in their place.
const SHORT_TECHNIQUES: &[Technique] = USUAL.split_at(Technique::ForcingChain as usize).0;

pub(super) struct Account<'a> {
    judged_run: JudgedRun<'a>,
    diagnosis: &'a LikelyBugs,
    /// The remarks are about this grid: the one just before the fault, or else the furthest.
    pub(super) grid: ProgramGrid,
    pub(super) remarks: Vec<Remark>,
    /// This is a deduction that a remark leans on, and the marked grid that it holds on.
    pub(super) proof: Option<(Deduction, Grid)>,
    pub(super) missed: Vec<Candidate>,
}

impl<'a> Account<'a> {
    pub(super) fn of(judged_run: JudgedRun<'a>, diagnosis: &'a LikelyBugs) -> Self {
        let grid = match (&judged_run.ruling.judged, judged_run.ruling.fault()) {
            // The pair is on the grid that was printed, and the other changes of the same line may spoil it.
            _ if matches!(diagnosis.bugs.first(), Some((Bug::PairTooWide, _))) => judged_run.furthest.clone(),
            // A removal without a reason has none on the grid that was printed either, and the reader can look that up.
            (Judged::Lost(Misstep { act: Act::Remove(..), .. }), _) => judged_run.furthest.clone(),
            (Judged::Lost(misstep), _) => misstep.before.clone(),
            (_, Some(fault)) => {
                ProgramGrid::new(judged_run.furthest.rules(), &judged_run.run.play_to(fault.number - 1).marks)
            }
            (_, None) => judged_run.furthest.clone(),
        };
        let mut account = Self { judged_run, diagnosis, grid, remarks: Vec::new(), proof: None, missed: Vec::new() };
        match &judged_run.ruling.judged {
            Judged::NoSolution | Judged::Solved => {}
            &Judged::Clash(update, written, peer) => account.clash(update, written, peer),
            &Judged::WrongSum(Update { line, .. }, written, cage, total) => {
                account.remarks.extend([Remark::Writes { line, written }, Remark::Miscounts { cage, total }]);
            }
            Judged::Unfinished => account.unfinished(),
            &Judged::GaveUp(update) => account.gave_up(update),
            Judged::BadUndo(misstep, update) => account.bad_undo(misstep, *update),
            Judged::Lost(misstep) => account.lost(misstep),
        }
        account
    }

    fn add(&mut self, remark: Remark) {
        self.remarks.push(remark);
    }

    fn clash(&mut self, Update { line, printed, .. }: Update, written: Candidate, peer: Cell) {
        let is_by_removal = self.judged_run.evidence.has_marks && matches!(printed, Printed::Remove | Printed::Grid);
        self.add(if is_by_removal { Remark::Leaves { line, left: written } } else { Remark::Writes { line, written } });
        self.add(Remark::Clashes { written, peer });
        self.add(Remark::ClashStays(self.judged_run.evidence.last_grid.clashes().count()));
    }

    fn unfinished(&mut self) {
        let grid = self.judged_run.furthest;
        if let Some((line, removed)) = self.judged_run.evidence.unproved {
            self.add(Remark::Unproved { line, removed });
        }
        // A program that prints its digits, and a few removals that it has reasoned out, does not show its marking.
        let evidence = self.judged_run.evidence;
        if !evidence.has_marks || (!evidence.has_cleared_peers && !evidence.written.is_empty()) {
            self.missed = grid.open_cells().filter_map(|cell| Some(cell.with(grid.allowed(cell).only()?))).collect();
            match (self.diagnosis.untried, self.missed.first()) {
                (None, Some(&first)) => self.add(Remark::SinglesLeft(self.missed.len(), first)),
                _ => self.untried(),
            }
            return;
        }
        self.missed = grid.ruled_out().collect();
        if let Some((kept, peer)) = self.missed.first().and_then(|&kept| Some((kept, grid.blocker(kept)?))) {
            let is_only_by = |kind: Kind, Candidate { cell, digit }: Candidate| {
                let holders = grid.holders_of(digit);
                let has_holder = |house: House| grid.shape.members(house).iter().any(|&member| holders.has(member));
                grid.shape.houses_of(cell).all(|house| house.kind == kind || !has_holder(house))
            };
            let kind = Kind::ALL.into_iter().find(|&kind| self.missed.iter().all(|&missed| is_only_by(kind, missed)));
            self.add(Remark::Missed { kept, peer });
            if self.missed.len() > 1 {
                self.add(Remark::AllMissed(self.missed.len(), kind));
            }
        }
        self.untried();
    }

    fn gave_up(&mut self, Update { number, line, .. }: Update) {
        if let Some(given) = self.diagnosis.erased_given {
            return self.remarks.extend([Remark::Erases { line, given }, Remark::IsGiven(given)]);
        }
        let playback = self.judged_run.run.play_to(number);
        let regained =
            playback.changed.iter().filter(|&&(cell, before)| !playback.marks[cell.index()].is_within(before));
        let cells: Vec<Cell> = regained.map(|&(cell, _)| cell).collect();
        // Of several digits that are taken back at once, the others followed from the first that was written.
        let standing =
            self.judged_run.evidence.guesses_at_furthest.standing().map(|attempt| attempt.claim.candidate.cell);
        let first_written = standing.into_iter().find(|cell| cells.contains(cell));
        let cell = first_written.or(cells.first().copied()).unwrap_or(playback.changed[0].0);
        self.add(Remark::StillSound(line));
        self.add(
            self.grid.settled(cell).map_or(Remark::GoesBack { line, cell }, |right| Remark::TakesBack { line, right }),
        );
        self.untried();
    }

    fn untried(&mut self) {
        if let Some(Untried { right, tried }) = self.diagnosis.untried {
            if !tried.is_empty() {
                self.add(Remark::Tried { cell: right.cell, tried });
            }
            self.never_tried(right);
        }
    }

    fn never_tried(&mut self, right: Candidate) {
        self.add(Remark::NeverTried(right));
        self.remarks.extend(self.false_peer(right));
    }

    fn false_peer(&self, candidate: Candidate) -> Option<Remark> {
        let sighting = Sighting::on(&self.grid, 0, candidate, Treatment::Removed);
        let holder = self.diagnosis.peers.as_ref()?.holder(&sighting).filter(|&holder| holder != candidate.cell)?;
        Some(Remark::FalsePeer { candidate, holder })
    }

    fn bad_undo(&mut self, misstep: &Misstep, Update { line, .. }: Update) {
        let JudgedRun { ruling, evidence, .. } = self.judged_run;
        let (first_line, cell) = (misstep.update.line, misstep.act.cell());
        self.add(match misstep.act {
            Act::Write(guess, _) => Remark::Guesses { line: first_line, guess },
            _ => Remark::Removes { line: first_line, removed: ruling.right_digit(cell) },
        });
        if let Some((dead_line, contradiction)) = evidence.sequel.dead_end.filter(|(dead_line, _)| *dead_line < line) {
            self.add(Remark::DeadEnd { line: dead_line, contradiction });
        }
        self.add(Remark::Retries { line, right: ruling.right_digit(cell) });
        let others = self.grid.shape.cells().filter(|&other| other != cell).map(|other| ruling.right_digit(other));
        let lacking = others.filter(|right| !self.grid.marks(right.cell).has(right.digit));
        let losses = lacking.filter_map(|right| evidence.losses_at_fault.of(right));
        match losses.min_by_key(|loss| loss.line) {
            Some(Loss { act: Act::Write(written, _), line }) => self.add(Remark::StillHolds { line, written }),
            Some(Loss { act: Act::Remove(lost, _), line }) => self.add(Remark::StillLacks { line, lost }),
            Some(Loss { act: Act::Restore(..), .. }) | None => {}
        }
    }

    fn lost(&mut self, misstep: &Misstep) {
        let Misstep { update: Update { line, printed, .. }, act, .. } = *misstep;
        let right = self.judged_run.ruling.right_digit(act.cell());
        let is_given = self.judged_run.run.puzzle.digit(right.cell).is_some();
        // A grid does not tell a guess from the removal of the other candidate. A guess waits until the removing is done.
        let is_by_a_pair = matches!(self.diagnosis.bugs.first(), Some((Bug::PairTooWide, _)));
        let is_lone_loss =
            printed == Printed::Grid && self.judged_run.evidence.has_marks && self.grid.marks(right.cell).is_pair();
        let is_removal = is_by_a_pair
            || (is_lone_loss && (self.false_peer(right).is_some() || self.grid.ruled_out().next().is_some()));
        match act {
            Act::Write(written, _) if self.grid.settled(right.cell).is_some() => {
                if is_given {
                    self.add(Remark::Writes { line, written });
                    self.add(Remark::IsGiven(right));
                } else {
                    self.add(Remark::StillSound(line));
                    self.add(Remark::Replaces { line, right, by: written.digit });
                    self.untried();
                }
            }
            Act::Write(written, _) if !is_removal => self.wrong_write(line, written),
            Act::Remove(removed, Reason::Guess) => {
                self.add(Remark::Removes { line, removed });
                self.sequel(right);
            }
            _ => {
                self.add(Remark::Removes { line, removed: right });
                self.add(if is_given { Remark::IsGiven(right) } else { Remark::NoPeerHas(right) });
                self.remarks.extend(self.false_peer(right));
                match self.grid.settled(right.cell) {
                    Some(_) => self.add(Remark::Empties(right.cell)),
                    None => self.prove(Claim { candidate: right, is_denial: false }),
                }
            }
        }
    }

    fn wrong_write(&mut self, line: usize, written: Candidate) {
        if let Some(peer) = self.grid.blocker(written) {
            self.add(Remark::Writes { line, written });
            self.add(Remark::Clashes { written, peer });
        } else if self.means_no_guess() {
            self.add(Remark::Writes { line, written });
            return self.prove(Claim { candidate: written, is_denial: true });
        } else {
            self.add(Remark::Guesses { line, guess: written });
            // The program's own dead end shows best that a guess was wrong, unless a single says so at a glance.
            let single = self.single_in(written.cell);
            self.remarks.extend(single);
            match self.judged_run.evidence.sequel.dead_end {
                Some((line, contradiction)) => self.add(Remark::DeadEnd { line, contradiction }),
                None if single.is_none() => self.prove(Claim { candidate: written, is_denial: true }),
                None => {}
            }
        }
        self.sequel(self.judged_run.ruling.right_digit(written.cell));
    }

    /// Tells whether the likely bug is in a program that only means to write what is certain.
    fn means_no_guess(&self) -> bool {
        self.diagnosis.is_without_guesses || matches!(self.diagnosis.bugs.first(), Some((Bug::FalseSingle, _)))
    }

    /// Tells what the program does about a wrong guess.
    fn sequel(&mut self, right: Candidate) {
        let sequel = &self.judged_run.evidence.sequel;
        match sequel.abandoned {
            Some(line) => {
                let tried = self.diagnosis.untried.map_or(sequel.tried, |untried| untried.tried);
                self.add(Remark::Abandons { line, cell: right.cell, tried });
                if self.diagnosis.untried.is_some() {
                    self.never_tried(right);
                }
            }
            None if sequel.tried.has_several() => {
                let standing = self.judged_run.evidence.last_grid.settled(right.cell);
                self.add(Remark::Tried { cell: right.cell, tried: sequel.failed });
                self.remarks.extend(standing.map(Remark::EndsWith));
            }
            None => self.add(Remark::NeverUndone),
        }
    }

    fn single_in(&self, cell: Cell) -> Option<Remark> {
        let right = self.judged_run.ruling.right_digit(cell);
        if self.grid.allowed(cell) == Digits::of(right.digit) {
            return Some(Remark::OnlyDigit(right));
        }
        self.grid.only_place(right).map(|house| Remark::OnlyPlace(house, right))
    }

    /// Shows that a claim is true by the simplest argument that there is. The solution is the last resort.
    fn prove(&mut self, claim: Claim) {
        let Claim { candidate, is_denial } = claim;
        if let Some(single) = self.single_in(candidate.cell) {
            return self.add(single);
        }
        let marked = self.grid.marked();
        let deduce = |techniques| one_step(claim, &marked, techniques, self.judged_run.ruling.uniqueness);
        let mut supposed = marked.clone();
        if is_denial {
            supposed.put(candidate)
        } else {
            supposed.remove(candidate)
        }
        let by_singles = settle::singles(&mut supposed).err();
        let deduction = match by_singles {
            _ if !marked.is_marked(candidate) => None,
            Some(_) => deduce(SHORT_TECHNIQUES),
            None => deduce(USUAL),
        };
        self.add(match (&deduction, by_singles) {
            (Some(deduction), _) => Remark::Deduced(deduction.technique, claim),
            (None, Some(contradiction)) => Remark::ForcedBySingles(claim, contradiction),
            (None, None) => Remark::InSolution(self.judged_run.ruling.right_digit(candidate.cell)),
        });
        self.proof = deduction.map(|deduction| (deduction, marked));
    }
}
