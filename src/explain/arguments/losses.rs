//! What a supposition takes from a premise, and why.
//!
//! [`Known`] is all that one case has established. Asked about some candidates, it groups them into a [`Loss`] for each
//! reason. A loss is told in one sentence.

use super::premises::{self, Finding};
use crate::explain::prose::say;
use crate::explain::signs::Letter;
use crate::explain::words::phrases::{and, cells_of, grouped, or};
use crate::explain::words::supposition as words;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Digits, Region, Rules};
use crate::logic::{End, Premise};

/// What one case has established so far.
#[derive(Default)]
pub(super) struct Known {
    /// This was supposed false, in the beat with this letter.
    pub(super) denied: Option<(Candidate, Letter)>,
    /// Inner steps of a nested net have removed these, in the beats with these letters.
    pub(super) removed: Vec<(Candidate, Letter)>,
    pub(super) findings: Vec<Finding>,
    /// In a chain each step leans on the one before it. In a net it leans on the earliest that will do.
    pub(super) is_chain: bool,
}

/// What takes a possibility from a premise.
#[derive(Clone, PartialEq)]
pub(super) enum Reason {
    /// It is the candidate that was supposed false.
    Denied(Letter),
    /// An inner step of a nested net, in the beat with this letter, removed it.
    Removed(Letter),
    /// This finding fills its cell.
    Taken(Finding),
    /// This finding has its digit in this region.
    Seen(Finding, Region),
    /// This cell sees each place of the finding, but in different houses.
    SeenApart(Finding, Cell),
}

/// The possibilities that a premise loses for one reason.
pub(super) struct Loss {
    pub(super) reason: Reason,
    pub(super) lost: Vec<Candidate>,
}

impl Known {
    pub(super) fn rules_out(&self, rules: Rules<'_>, candidate: Candidate) -> bool {
        self.reason(rules, candidate).is_some()
    }

    /// Groups candidates by what takes them. What one finding takes is told in one house, if one holds it all.
    pub(super) fn losses(&self, rules: Rules<'_>, candidates: impl Iterator<Item = Candidate>) -> Vec<Loss> {
        let reasons: Vec<(Reason, Candidate)> =
            candidates.filter_map(|lost| Some((self.reason(rules, lost)?, lost))).collect();
        let widened = reasons.iter().map(|(reason, lost)| {
            let Reason::Seen(finding, own) = reason else { return (reason.clone(), *lost) };
            let fellows =
                reasons.iter().filter(|(other, _)| matches!(other, Reason::Seen(cause, _) if cause == finding));
            let cells: Vec<Cell> =
                fellows.map(|(_, lost)| lost.cell).chain(finding.end.cells.iter().copied()).collect();
            (Reason::Seen(finding.clone(), rules.common_region(&cells).unwrap_or(*own)), *lost)
        });
        grouped(widened).into_iter().map(|(reason, lost)| Loss { reason, lost }).collect()
    }

    fn reason(&self, rules: Rules<'_>, lost: Candidate) -> Option<Reason> {
        if let Some((_, letter)) = self.denied.filter(|&(denied, _)| denied == lost) {
            return Some(Reason::Denied(letter));
        }
        if let Some(&(_, letter)) = self.removed.iter().find(|&&(gone, _)| gone == lost) {
            return Some(Reason::Removed(letter));
        }
        let mut causes = self.findings.iter().filter(|finding| finding.end.rules_out(rules, lost));
        let finding = if self.is_chain { causes.next_back() } else { causes.next() }?.clone();
        if finding.end.digit != lost.digit {
            return Some(Reason::Taken(finding));
        }
        match finding.regions_shared_with(rules, lost.cell)[..] {
            [region] => Some(Reason::Seen(finding, region)),
            _ => Some(Reason::SeenApart(finding, lost.cell)),
        }
    }
}

impl Loss {
    /// Returns the digit that causes it, if a finding does.
    pub(super) fn cause(&self) -> Option<&End> {
        match &self.reason {
            Reason::Denied(_) | Reason::Removed(_) => None,
            Reason::Taken(finding) | Reason::Seen(finding, _) | Reason::SeenApart(finding, _) => Some(&finding.end),
        }
    }

    /// Returns the regions through which its cause works.
    pub(super) fn regions(&self, rules: Rules<'_>) -> Vec<Region> {
        match &self.reason {
            Reason::Seen(_, region) => vec![*region],
            Reason::SeenApart(finding, cell) => finding.regions_shared_with(rules, *cell),
            Reason::Denied(_) | Reason::Removed(_) | Reason::Taken(_) => Vec::new(),
        }
    }

    /// Says why the premise loses these. `before` is the loss that the same beat has just told, if there is one, and
    /// `opens_a_beat` is set where the premise was stated in an earlier beat.
    pub(super) fn say(
        &self,
        out: &mut Writer<'_>,
        rules: Rules<'_>,
        premise: Premise,
        before: Option<&Self>,
        opens_a_beat: bool,
    ) {
        let Candidate { cell, digit } = self.lost[0];
        match &self.reason {
            Reason::Denied(letter) => say!(out, words::SUPPOSED_FALSE, cell, digit, letter),
            Reason::Removed(letter) => {
                let digits = or(self.lost.iter().map(|gone| gone.digit).collect::<Digits>());
                let cells = and(self.lost.chunk_by(|one, next| one.cell == next.cell).map(|same| same[0].cell));
                say!(out, words::REMOVED_EARLIER, cells, digits, letter)
            }
            Reason::Taken(Finding { end, letter, .. }) => match before.map(|loss| &loss.reason) {
                Some(Reason::Taken(_)) => say!(out, words::NEXT_CELL_IS_TAKEN, cell, other = end.digit, letter),
                _ => say!(out, words::CELL_IS_TAKEN, cell, other = end.digit, letter),
            },
            Reason::SeenApart(Finding { end, letter, .. }, _) => {
                let (cause, kinds) = (or(&end.cells), premises::kinds_of(&self.regions(rules)));
                say!(out, words::SEEN_IN_SEVERAL_HOUSES, digit, cause, letter, cell, kinds);
            }
            Reason::Seen(Finding { end, letter, .. }, region) => {
                let (cause, kind) = (or(&end.cells), region.kind());
                match premise {
                    Premise::Cell(_) => {
                        say!(out, words::RULES_OUT_A_DIGIT, opens_a_beat, cell, digit, cause, letter, kind);
                    }
                    Premise::House(..) => {
                        let places = and(cells_of(&self.lost));
                        say!(out, words::RULES_OUT_PLACES, digit, cause, letter, places, kind);
                    }
                }
            }
        }
    }
}
