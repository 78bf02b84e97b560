//! Names the likely bug behind a log, but only where the evidence fits one.

use super::bug::{Bug, Clue, Suspicion};
use super::judged_run::{JudgedRun, Untried};
use super::leftovers::Leftover;
use super::playback::Printed;
use super::reasoner::{Act, Reason};
use super::sightings::{FalsePeers, Sighting, Treatment};
use super::verdict::{Judged, Misstep};
use crate::grid::{Candidate, Cell, Contradiction, Digit, Digits};

/// A short log may fit many bugs, and more than this many are no help.
const MOST_BUGS: usize = 2;

/// Fewer removals than this may share a digit, or fit a slip, by chance.
const FEWEST_FOR_A_PATTERN: usize = 3;

#[derive(Default)]
pub(super) struct LikelyBugs {
    /// The likeliest comes first.
    pub(super) bugs: Vec<Suspicion>,
    pub(super) untried: Option<Untried>,
    /// The program erases this given as it goes back, which is then the whole fault.
    pub(super) erased_given: Option<Candidate>,
    /// Whether a program that only propagates gives exactly the last grid.
    pub(super) is_without_guesses: bool,
    /// These are the program's peers, if a slip about peers is the likeliest bug.
    pub(super) peers: Option<FalsePeers>,
}

/// Asks the evidence in order of its strength. What a failed guess leaves behind is seen directly, so it comes first.
/// A slip that gives exactly the last grid ends the search. Then come the loop over the digits and the program's peers.
/// The other bugs rest on little evidence, so one of them is named only where nothing else fits.
pub(super) fn diagnose(judged_run: JudgedRun<'_>) -> LikelyBugs {
    // The digits that were not tried after a given was erased show nothing.
    if let Some(given) = judged_run.erased_given() {
        return LikelyBugs { erased_given: Some(given), ..LikelyBugs::default() };
    }
    let mut diagnosis = LikelyBugs { untried: judged_run.untried(), ..LikelyBugs::default() };
    let JudgedRun { run, ruling, evidence, .. } = judged_run;
    match ruling.judged {
        Judged::NoSolution => {}
        Judged::WrongSum(..) => diagnosis.bugs.push((Bug::SumUnchecked, None)),
        // A program that finishes is right, unless a slip explains many things that nothing else does.
        Judged::Solved if !judged_run.has_a_pattern() || evidence.unproved.is_none() => {}
        Judged::Solved => diagnosis.add_slips(judged_run),
        _ => {
            diagnosis.bugs.extend(evidence.leftover.map(|leftover| judged_run.not_undone(leftover)));
            diagnosis.add_slips(judged_run);
            if diagnosis.bugs.is_empty() {
                diagnosis.bugs.extend(judged_run.weakly_shown_bug());
            }
        }
    }
    // All these bugs assume that a program leaves a grid only when it has failed. One that resumes grids does not.
    if run.log.resumes_grids {
        diagnosis.bugs.clear();
    }
    diagnosis.bugs.truncate(MOST_BUGS);
    diagnosis
}

impl LikelyBugs {
    /// Adds the slip that gives the last grid, or else those in the loop over the digits and those about peers.
    fn add_slips(&mut self, judged_run: JudgedRun<'_>) {
        let has_leftovers = !self.bugs.is_empty();
        // Leftovers explain a digit that was not tried, so it is then no evidence of anything else.
        let untried = self.untried.filter(|_| !has_leftovers);
        let mut peer_slips = judged_run.slips_about_peers(untried);
        // With candidates, the sightings say more about peers than the last grid does.
        let are_peers_proved_wrong =
            !peer_slips.is_empty() && judged_run.odd_sightings().any(|odd| odd.treatment != Treatment::PassedOver);
        let by_last_grid = match are_peers_proved_wrong {
            true => None,
            false => judged_run.slip_with_this_last_grid().filter(|slip| !slip.is_about_peers()),
        };
        if let Some(slip) = by_last_grid.or_else(|| judged_run.slip_in_filling_singles()) {
            self.bugs.push((Bug::Slip(slip), None));
            self.is_without_guesses = true;
            return;
        }
        if !are_peers_proved_wrong && !has_leftovers && !matches!(judged_run.ruling.judged, Judged::Solved) {
            self.bugs.extend(judged_run.bugs_in_the_loop_over_digits(untried).into_iter().map(|bug| (bug, None)));
        }
        let has_no_other_bug = self.bugs.is_empty();
        // One digit that was not tried fits many slips by chance, so they are named only if nothing simpler fits.
        let is_one_digit = matches!(self.bugs.first(), Some((Bug::NeverTries(_) | Bug::NeverKeeps(_), _)));
        if are_peers_proved_wrong || has_no_other_bug || (!is_one_digit && judged_run.has_a_pattern()) {
            self.bugs.extend(judged_run.as_bugs(&peer_slips));
        }
        if has_no_other_bug && !peer_slips.is_empty() {
            self.peers = Some(peer_slips.swap_remove(0));
        }
    }
}

impl<'a> JudgedRun<'a> {
    /// Tells whether it has too many odd sightings to put down to chance.
    fn has_a_pattern(self) -> bool {
        self.odd_sightings().count() >= FEWEST_FOR_A_PATTERN
    }

    fn weakly_shown_bug(self) -> Option<Suspicion> {
        let tests =
            [Self::pair_too_wide, Self::false_single, Self::wrong_test_of_digits, Self::stops_early, Self::dead_end];
        tests.into_iter().find_map(|test| test(self))
    }

    fn not_undone(self, Leftover { guess, resumed, loss }: Leftover) -> Suspicion {
        let bug = match (self.evidence.has_marks, self.evidence.has_undone) {
            (false, _) => Bug::DigitNotErased,
            (true, false) => Bug::SharedGrid,
            (true, true) => Bug::PartialUndo,
        };
        (bug, Some(Clue::Leaves { guess, resumed, line: loss.line, act: loss.act }))
    }

    /// Returns the bugs by which a program misses digits, whichever cells it takes for peers.
    fn bugs_in_the_loop_over_digits(self, untried: Option<Untried>) -> Vec<Bug> {
        let Self { evidence, furthest, .. } = self;
        let odd = || self.odd_sightings().filter(|odd| odd.treatment != Treatment::Accepted);
        let missed: Digits =
            odd().map(|odd| odd.candidate.digit).chain(untried.map(|untried| untried.right.digit)).collect();
        let has_given_up = matches!(self.ruling.judged, Judged::GaveUp(_));
        let is_needed = |digit: Digit| furthest.open_cells().any(|cell| furthest.allowed(cell) == Digits::of(digit));
        let is_never_tried = |&digit: &Digit| match missed.only() {
            _ if evidence.written.has(digit) => false,
            Some(only) => {
                only == digit && (untried.is_some() || !evidence.has_marks || odd().count() >= FEWEST_FOR_A_PATTERN)
            }
            None => missed.is_empty() && has_given_up && is_needed(digit),
        };
        let ends = [Digit::at(furthest.shape.size - 1), Digit::at(0)];
        let mut bugs: Vec<Bug> = Vec::from_iter(ends.into_iter().find(is_never_tried).map(Bug::NeverTries));
        // A program that writes each digit before it tests it would have written one in the next cell, had it gone on.
        let [last, _] = ends;
        let takes_back_the_last = evidence.written.has(last) && !evidence.kept.has(last);
        let has_tried_none = untried.is_some_and(|untried| untried.tried.is_empty());
        if evidence.writes_before_testing && has_given_up && has_tried_none && takes_back_the_last {
            bugs.push(Bug::NeverKeeps(last));
        }
        let has_tried_one = untried.is_some_and(|untried| untried.tried.len() == 1);
        if has_tried_one && !evidence.has_retried {
            // A program with candidates makes so few guesses that it may lack any one digit by chance.
            bugs.retain(|_| !evidence.has_marks);
            bugs.push(Bug::FirstDigitOnly);
        }
        bugs
    }

    fn misstep(self) -> Option<&'a Misstep> {
        if let Judged::Lost(misstep) = &self.ruling.judged { Some(misstep) } else { None }
    }

    fn has_gone_back(self) -> bool {
        self.evidence.has_undone || self.evidence.has_retried
    }

    /// Looks for a naked pair that has the digit of a wrong removal, and of which the cell sees just one.
    fn pair_too_wide(self) -> Option<Suspicion> {
        let (act, before) = (&self.misstep().filter(|_| self.evidence.has_marks)?.act, self.furthest);
        let (removed, rules) = (self.ruling.right_digit(act.cell()), before.rules());
        let has_it = |cell: &Cell| before.marks(*cell).is_pair() && before.marks(*cell).has(removed.digit);
        let with_its_twin = |one: Cell| {
            let is_twin = |&other: &Cell| {
                before.marks(other) == before.marks(one)
                    && other != removed.cell
                    && !rules.are_peers(other, removed.cell)
            };
            Some([one, rules.peers(one).iter().find(is_twin)?])
        };
        let pair = rules.peers(removed.cell).iter().filter(has_it).find_map(with_its_twin)?;
        // One guess would account for all the other changes of its grid.
        let is_no_guess = match act {
            Act::Remove(_, reason) => *reason != Reason::Guess,
            _ => self.evidence.has_gaps,
        };
        (is_no_guess && !self.has_gone_back()).then_some((Bug::PairTooWide, Some(Clue::Pair { removed, pair })))
    }

    /// A program that never goes back, and has not picked a cell as a search would, probably did not mean to guess.
    fn false_single(self) -> Option<Suspicion> {
        let Misstep { act: Act::Write(written, Reason::Guess), before, update } = self.misstep()? else { return None };
        let Candidate { cell, digit } = *written;
        let shape = before.shape;
        let open = || before.open_cells();
        let by_columns = open().min_by_key(|&cell| shape.column(cell));
        let is_at_an_end = [open().next(), open().last(), by_columns].contains(&Some(cell));
        let has_fewest = open().all(|other| before.allowed(other).len() >= before.allowed(cell).len());
        if is_at_an_end
            || has_fewest
            || self.has_gone_back()
            || update.printed == Printed::Try
            || before.blocker(*written).is_some()
        {
            return None;
        }
        let other_place = |house| {
            shape.members(house).iter().copied().find(|&other| other != cell && before.allowed(other).has(digit))
        };
        let places = shape.basic_houses_of(cell).map(other_place);
        Some((
            Bug::FalseSingle,
            Some(Clue::NoSingle { written: *written, others: before.allowed(cell).without(digit), places }),
        ))
    }

    /// Looks for a program without candidates that refuses digits which fit, or keeps digits which do not.
    fn wrong_test_of_digits(self) -> Option<Suspicion> {
        let Self { evidence, furthest, .. } = self;
        if evidence.has_marks {
            return None;
        }
        let passed_over: Vec<&Sighting> =
            self.odd_sightings().filter(|odd| odd.treatment == Treatment::PassedOver).collect();
        let kept_clash = self.odd_sightings().find(|odd| odd.treatment == Treatment::Accepted);
        let is_small = |untried: Untried| untried.tried.iter().all(|tried| untried.right.digit < tried);
        if let Some(first) = passed_over.first()
            && (passed_over.len() > 1 || self.untried().is_some_and(|untried| untried.right != first.candidate))
            && self.untried().is_none_or(is_small)
            && evidence.skips_only_small_digits
            && kept_clash.is_none()
        {
            return Some((Bug::StartsTooLate, Some(Clue::Skips { line: first.line, untried: first.candidate })));
        }
        let remembered = self.untried().and_then(|Untried { right, .. }| {
            let erased_in = |peer: Cell| Some((*evidence.erased.get(&peer.with(right.digit))?, peer));
            let is_before_the_fault =
                |&(line, _): &(usize, Cell)| self.ruling.fault().is_none_or(|fault| line < fault.line);
            let (line, peer) =
                furthest.rules().peers(right.cell).iter().filter_map(erased_in).filter(is_before_the_fault).max()?;
            Some((Bug::StaleRecord, Some(Clue::Remembers { line, untried: right, peer })))
        });
        remembered.or_else(|| Some((Bug::ClashUnnoticed, self.clue(kept_clash?, None))))
    }

    fn stops_early(self) -> Option<Suspicion> {
        let Self { run, evidence, furthest, .. } = self;
        // Digits of givens that were missed too would point to some other bug.
        let is_by_a_given = |missed: Candidate| {
            furthest.rules().peers(missed.cell).iter().any(|peer| run.puzzle.digit(peer) == Some(missed.digit))
        };
        let has_missed = if evidence.has_marks {
            furthest.ruled_out().next().is_some() && !furthest.ruled_out().any(is_by_a_given)
        } else {
            let has_only_written_singles = evidence.last_guess.is_none() && !evidence.written.is_empty();
            has_only_written_singles && furthest.open_cells().any(|cell| furthest.allowed(cell).only().is_some())
        };
        (has_missed && matches!(self.ruling.judged, Judged::Unfinished)).then_some((Bug::StopsEarly, None))
    }

    /// Looks at a dead end on which the log ends. The program has either not noticed it, or not gone back from it.
    fn dead_end(self) -> Option<Suspicion> {
        let evidence = self.evidence;
        let last = &evidence.last_grid;
        let line_of = |cell: Cell| evidence.last_changed[cell.index()];
        let since = |contradiction| match contradiction {
            Contradiction::Clash(one, other, ..) => line_of(one).max(line_of(other)),
            Contradiction::WrongSum(cage) => {
                last.rules().cages.members(cage).iter().fold(0, |line, &cell| line.max(line_of(cell)))
            }
            Contradiction::NoCandidate(cell) => line_of(cell),
            Contradiction::NoPlace(..) => unreachable!("a program's grid is not asked about places"),
        };
        let has_filled_all_it_can = last.open_cells().all(|cell| last.allowed(cell).is_empty());
        if let Some(contradiction) = last.contradiction().filter(|_| evidence.has_marks && evidence.unproved.is_none())
        {
            let line = since(contradiction);
            if evidence.last_guess > Some(line) || has_filled_all_it_can {
                return Some((Bug::DeadEndUnnoticed, Some(Clue::GoesOn { line, contradiction })));
            }
        }
        let is_stuck = last.contradiction().is_some() || last.stuck_cell().is_some();
        if !matches!(self.misstep()?.act, Act::Write(..)) || !is_stuck || self.has_gone_back() || evidence.has_gaps {
            return None;
        }
        Some(match evidence.sequel.dead_end {
            Some((line, Contradiction::NoCandidate(cell)))
                if has_filled_all_it_can && evidence.last_update.is_some_and(|last| last.line > line) =>
            {
                (Bug::DeadEndUnnoticed, Some(Clue::Ignores { line, cell }))
            }
            _ => (Bug::NeverGoesBack, None),
        })
    }
}
