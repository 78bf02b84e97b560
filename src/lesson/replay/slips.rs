//! Tries the slips that `compare` knows against a log.

use super::bug::{Bug, Clue, Suspicion};
use super::judged_run::{JudgedRun, Untried};
use super::sightings::{FalsePeers, Sighting, Treatment};
use super::verdict::Judged;
use crate::engine::propagate::Sweep;
use crate::engine::slips::{self, FaultyRun, Program, Slip};
use crate::grid::{Cell, Digits, Grid};

/// It takes about so many right digits before the slips that would have refused one of them are ruled out.
const FEWEST_TO_RULE_OUT: usize = 8;

impl JudgedRun<'_> {
    /// Returns the slip with which a program without candidates ends on the log's last grid, if all that it does is to
    /// go over the cells again and again, and fill each that it takes to have one digit left.
    pub(super) fn slip_in_filling_singles(self) -> Option<Slip> {
        let Self { run, evidence, .. } = self;
        let shape = run.puzzle.shape;
        let filled_with = |slip: Slip| {
            let (peers, mut marks) = (slips::peers(shape, slip), run.start());
            let mut has_filled = true;
            while std::mem::take(&mut has_filled) {
                for cell in shape.cells().map(Cell::index) {
                    let taken: Digits = peers[cell].iter().filter_map(|peer| marks[peer.index()].only()).collect();
                    if let Some(digit) = (marks[cell] - taken).only().filter(|_| marks[cell].has_several()) {
                        (marks[cell], has_filled) = (Digits::of(digit), true);
                    }
                }
            }
            marks
        };
        // Such a program never goes back. A cell that counts itself as a peer changes nothing, so that slip stands for none.
        let last = evidence.last_grid.all_marks();
        if evidence.has_marks || evidence.has_undone || last == run.start() || last == filled_with(Slip::OwnPeer) {
            return None;
        }
        Slip::all_about_peers(run.puzzle.rules()).find(|&slip| filled_with(slip) == last)
    }

    /// Returns the slip with which `place` or rounds end on the log's last grid, if the program only propagates.
    pub(super) fn slip_with_this_last_grid(self) -> Option<Slip> {
        let Self { run, evidence, .. } = self;
        let last = &evidence.last_grid;
        let has_stopped_rightly = matches!(self.ruling.judged, Judged::Unfinished) && last.ruled_out().next().is_none();
        if !evidence.has_marks || evidence.last_guess.is_some() || has_stopped_rightly {
            return None;
        }
        let start = Grid::new(run.puzzle);
        let ways: [fn(&mut FaultyRun); 2] = [FaultyRun::place_givens, |run| while run.round(&Sweep::default()) {}];
        let ends_there = |program: Program| {
            ways.iter().any(|propagate| {
                let mut faulty = FaultyRun::new(program, &start);
                propagate(&mut faulty);
                let result = faulty.result();
                last.shape.cells().all(|cell| result.marks(cell) == last.marks(cell))
            })
        };
        Slip::all(last.rules()).into_iter().find(|&slip| Program::all_with(slip).any(ends_there))
    }

    pub(super) fn slips_about_peers(self, untried: Option<Untried>) -> Vec<FalsePeers> {
        let mut sightings = self.evidence.sightings.clone();
        if let Some(Untried { right, .. }) = untried {
            let line = self.ruling.fault().or(self.evidence.last_update).map_or(0, |update| update.line);
            sightings.add(Sighting::on(self.furthest, line, right, Treatment::PassedOver));
        }
        let grid = self.furthest;
        if sightings.odd(grid.rules()).next().is_some() {
            return sightings.best_slips(grid.rules());
        }
        // If it gives up and the log does not show on which cell, a slip has to leave some cell without a digit.
        let written = self.evidence.guesses_at_furthest.standing().count();
        if !matches!(self.ruling.judged, Judged::GaveUp(_)) || self.evidence.has_marks || written < FEWEST_TO_RULE_OUT {
            return Vec::new();
        }
        let is_blocked = |peers: &FalsePeers, cell: Cell| {
            let mut allowed = grid.allowed(cell).iter().map(|digit| cell.with(digit));
            allowed.all(|candidate| peers.explains(&Sighting::on(grid, 0, candidate, Treatment::PassedOver)))
        };
        let mut slips = sightings.best_slips(grid.rules());
        slips.retain(|peers| grid.open_cells().any(|cell| is_blocked(peers, cell)));
        slips
    }

    /// Returns a bug for each name among the slips, with the first thing in the log that it explains.
    pub(super) fn as_bugs(self, slips: &[FalsePeers]) -> Vec<Suspicion> {
        let mut bugs: Vec<(&str, Bug, Option<Clue>)> = Vec::new();
        // These slips overlook far more than one kind of house, which is not claimed where skipping one will do.
        let skips_one = slips.iter().any(|peers| matches!(peers.slip, Slip::Skipped(_)));
        for peers in slips.iter().filter(|peers| !(skips_one && matches!(peers.slip, Slip::Only(_) | Slip::OneWay))) {
            match bugs.iter_mut().find(|(name, ..)| *name == peers.slip.name()) {
                Some((_, bug @ Bug::Slip(Slip::WrongBox(_)), _)) if *bug != Bug::Slip(peers.slip) => {
                    *bug = Bug::SomeWrongBox
                }
                Some(_) => {}
                None => {
                    let first = self.odd_sightings().find(|odd| peers.explains(odd));
                    bugs.push((
                        peers.slip.name(),
                        Bug::Slip(peers.slip),
                        first.and_then(|odd| self.clue(odd, Some(peers))),
                    ));
                }
            }
        }
        bugs.into_iter().map(|(_, bug, clue)| (bug, clue)).collect()
    }

    pub(super) fn clue(self, sighting: &Sighting, peers: Option<&FalsePeers>) -> Option<Clue> {
        let Sighting { line, candidate, treatment, .. } = *sighting;
        let (false_peer, true_peer) =
            (peers.and_then(|peers| peers.holder(sighting)), sighting.true_holder(self.furthest.rules()));
        let is_kept = self.evidence.has_marks
            && !matches!(self.ruling.judged, Judged::Clash(_, written, _) if written == candidate);
        Some(match treatment {
            Treatment::Removed => Clue::Removes { line, removed: candidate, holder: false_peer? },
            Treatment::PassedOver => Clue::PassesOver { line, untried: candidate, holder: false_peer? },
            Treatment::Accepted if is_kept => Clue::Keeps { line, kept: candidate, peer: true_peer? },
            Treatment::Accepted => Clue::Writes { line, written: candidate, peer: true_peer? },
        })
    }
}
