//! Judging a learner's answer to a drill.

use super::judgement;
use super::request::Claim;
use crate::engine::settle;
use crate::grid::{Candidate, Contradiction, Grid};
use crate::logic::drills::DrillPosition;
use crate::logic::{Deduction, USUAL, Uniqueness};

/// How a sitting has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// How many positions are done with.
    pub(crate) played: usize,
    pub(crate) found: usize,
    /// How many were found only after a hint.
    pub(crate) helped: usize,
    pub(crate) wrong_claims: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum DrillVerdict {
    /// This deduction of the technique gives it, or part of it. A part that the technique does not give is true too.
    Right(Deduction, Option<Claim>),
    /// The grid shows it already.
    Known,
    /// True, but not by the technique. Another one gives it in one step, or none does.
    Beside(Claim, Option<Deduction>),
    /// It denies a candidate, which the digit that the technique writes would take.
    Consequence(Claim),
    /// False. Singles alone may take it to a contradiction.
    Wrong(Claim, Option<Contradiction>),
}

/// The claims are about one cell. One false claim spoils them all, and one that says nothing new is passed over.
pub(crate) fn judge(position: &DrillPosition, claims: &[Claim]) -> DrillVerdict {
    let DrillPosition { grid, solution, deductions, .. } = position;
    let is_true = |claim: &Claim| (solution[claim.candidate.cell.index()] == claim.candidate.digit) != claim.is_denial;
    if let Some(&wrong) = claims.iter().find(|claim| !is_true(claim)) {
        return DrillVerdict::Wrong(wrong, dead_end(wrong, grid));
    }
    let news: Vec<Claim> = claims.iter().copied().filter(|claim| grid.is_marked(claim.candidate)).collect();
    let beside = news.iter().copied().find(|&claim| !deductions.iter().any(|deduction| gives(deduction, claim)));
    let given = |deduction: &&Deduction| news.iter().filter(|&&claim| gives(deduction, claim)).count();
    // Among equally good deductions, the first is the shortest.
    let best = deductions.iter().rev().max_by_key(given).filter(|best| given(best) > 0);
    match (best, beside) {
        (Some(best), _) => DrillVerdict::Right(best.clone(), beside),
        (None, Some(beside)) => {
            match judgement::one_step(beside, grid, USUAL, Uniqueness::Assumed) {
                // To show a step by the technique itself would give the answer away.
                Some(step) if step.technique == position.first.technique => DrillVerdict::Consequence(beside),
                other => DrillVerdict::Beside(beside, other),
            }
        }
        (None, None) => DrillVerdict::Known,
    }
}

/// Tells whether a claim is among a deduction's own conclusions.
pub(crate) fn gives(deduction: &Deduction, claim: Claim) -> bool {
    match claim.is_denial {
        true => deduction.removed.contains(&claim.candidate),
        false => deduction.placed == Some(claim.candidate),
    }
}

fn dead_end(wrong: Claim, grid: &Grid) -> Option<Contradiction> {
    let candidate: Candidate = wrong.candidate;
    if !grid.is_marked(candidate) {
        return None;
    }
    let mut supposed = grid.clone();
    if wrong.is_denial {
        supposed.remove(candidate);
    } else {
        supposed.put(candidate);
    }
    settle::singles(&mut supposed).err()
}
