//! A deduction together with what it asks of a grid, so that it can be tried on another.

use std::borrow::Cow;

use smallvec::SmallVec;

use crate::grid::{Candidate, Cell, Digits, Grid, Places};
use crate::logic::deduction::{
    Argument, Chain, Cover, DeadEnd, DeadlyPattern, Deduction, Escape, Forcing, Form, NestedNet,
};
use crate::logic::finders::sums;
use crate::logic::premise::Premise;
use crate::logic::technique::Technique;

/// A step beyond singles costs this besides its premises, as the reader must find the place and recall the technique.
pub(super) const OVERHEAD: usize = 2;

/// Returns the effort of reading a deduction, counted in premises.
pub(super) fn cost(deduction: &Deduction) -> usize {
    match &deduction.argument {
        _ if deduction.is_routine() => 1,
        Argument::NestedNet(NestedNet { steps, .. }) => steps.iter().map(cost).sum::<usize>() + 1 + OVERHEAD,
        argument => argument.length() + OVERHEAD,
    }
}

pub(super) fn total_cost(steps: &[RouteStep]) -> usize {
    steps.iter().map(|step| cost(&step.deduction)).sum()
}

/// Says which possibilities a premise must have, and which it may have.
#[derive(Clone, Copy, Debug)]
struct Condition {
    premise: Premise,
    least: Places,
    most: Places,
}

/// Most steps are singles, which have one.
type Conditions = SmallVec<[Condition; 1]>;

/// Few steps conclude about more.
type Subjects = SmallVec<[Candidate; 4]>;

/// A deduction, with the conditions under which it holds on another grid.
///
/// An argument reads nothing of the grid but its premises. So wherever those have the same possibilities, and its
/// conclusions are still to be drawn, it is the same instance of the same technique. An argument that supposes
/// something can bear more: a possibility that clashes with a digit supposed or inferred before the premise's turn is
/// gone by then anyway. So can a pattern, where the possibility is [`absorbed`].
#[derive(Clone, Debug)]
pub(in crate::logic) struct RouteStep {
    pub(in crate::logic) deduction: Deduction,
    conditions: Conditions,
    /// It, or a step inside it, concludes about these candidates.
    subjects: Subjects,
}

impl RouteStep {
    /// Takes the grid on which the deduction was found.
    pub(in crate::logic) fn new(deduction: Deduction, grid: &Grid) -> Self {
        let mut lister =
            ConditionLister { grid, taken: Vec::new(), conditions: Conditions::new(), subjects: Subjects::new() };
        lister.visit(&deduction);
        let ConditionLister { mut conditions, subjects, .. } = lister;
        for condition in &mut conditions {
            condition.most |= absorbed(&deduction, condition.premise, grid);
        }
        Self { deduction, conditions, subjects }
    }

    /// Makes a full house that holds only while it is one. As a plain step it would hold as a hidden single too.
    pub(in crate::logic) fn full_house(deduction: Deduction, grid: &Grid) -> Self {
        let members = grid.rules().members(deduction.region(grid.shape));
        let mut step = Self::new(deduction, grid);
        let filled = members.iter().filter(|&&cell| !grid.is_open(cell));
        step.conditions.extend(filled.map(|&cell| Condition {
            premise: Premise::Cell(cell),
            least: Places::NONE,
            most: Places::NONE,
        }));
        step
    }

    pub(super) fn holds_on(&self, grid: &Grid) -> bool {
        let is_kept = |condition: &Condition| {
            let now = condition.premise.open_indexes(grid);
            condition.least.is_within(now) && now.is_within(condition.most)
        };
        self.conditions.iter().all(is_kept) && self.subjects.iter().all(|&subject| grid.is_marked(subject))
    }

    /// Returns the step as it can be made on a grid, if it can. A sum is worked out anew where its cells have other
    /// candidates, and then gives what it gives there.
    pub(super) fn on(&self, grid: &Grid) -> Option<Cow<'_, Self>> {
        if self.holds_on(grid) {
            return Some(Cow::Borrowed(self));
        }
        let redone = sums::redo(self.deduction.technique, self.deduction.arithmetic()?, grid)?;
        Some(Cow::Owned(Self::new(redone, grid)))
    }

    /// Returns the candidates of an earlier grid that must go before it holds.
    pub(super) fn obstacles(&self, earlier: &Grid) -> impl Iterator<Item = Candidate> + Clone {
        self.conditions.iter().flat_map(move |&Condition { premise, most, .. }| {
            (premise.open_indexes(earlier) - most).iter().map(move |at| premise.candidate_at(at, earlier.shape))
        })
    }
}

/// Returns the possibilities that a premise could gain and leave the pattern as it is, because the pattern counts them
/// already.
fn absorbed(deduction: &Deduction, premise: Premise, grid: &Grid) -> Places {
    let shape = grid.shape;
    let digits_of = |cells: &[Premise]| -> Digits {
        cells.iter().flat_map(|cell| cell.possibilities(grid)).map(|one| one.digit).collect()
    };
    match (&deduction.argument, premise) {
        _ if deduction.technique.is_single() || deduction.technique == Technique::SueDeCoq => Places::NONE,
        // A cell of a naked subset may have any of its digits.
        (Argument::Cover(Cover { base, .. }), Premise::Cell(_)) => digits_of(base).cast(),
        // A digit may have any place in the cover.
        (Argument::Cover(Cover { cover, .. }), Premise::House(house, _)) => {
            let covers = |cell, set: &Premise| {
                set.cell() == Some(cell) || set.house().is_some_and(|own| shape.contains(own, cell))
            };
            (0..shape.size).filter(|&at| cover.iter().any(|set| covers(shape.members(house)[at], set))).collect()
        }
        // A corner that has other marks anyway may have more, unless the way out counts them.
        (
            Argument::DeadlyPattern(DeadlyPattern {
                digits, escape: Escape::OneCell(_) | Escape::Confined(..), ..
            }),
            Premise::Cell(cell),
        ) if deduction.technique != Technique::BugPlusOne && grid.marks(cell) != *digits => shape.digits().cast(),
        // A cell of an almost locked set may have any of its digits, but for those whose places the argument reads:
        // those of its ends, and in a loop all that it removes.
        (Argument::Chain(Chain { links, form }), Premise::Cell(_)) => {
            let concluded: Digits =
                deduction.conclusions().filter(|_| *form == Form::Loop).map(|one| one.digit).collect();
            let own = links.iter().filter(|link| link.premises.contains(&premise));
            let unread =
                own.map(|link| digits_of(&link.premises).without(link.ends[0].digit).without(link.ends[1].digit));
            (unread.reduce(|one, other| one & other).unwrap_or(Digits::NONE) - concluded).cast()
        }
        _ => Places::NONE,
    }
}

/// Walks through a deduction, and those inside it, to list what they ask of the real grid.
struct ConditionLister<'a> {
    grid: &'a Grid,
    /// These digits are supposed or inferred at this point of the argument.
    taken: Vec<Candidate>,
    conditions: Conditions,
    subjects: Subjects,
}

impl ConditionLister<'_> {
    fn visit(&mut self, deduction: &Deduction) {
        let shape = self.grid.shape;
        let outer = self.taken.len();
        self.subjects.extend(deduction.conclusions());
        match &deduction.argument {
            Argument::Forcing(Forcing { inferences, dead_end }) => {
                self.taken.extend(&deduction.removed);
                for inference in inferences {
                    // A chain's links have two ends before anything is supposed.
                    let known = if deduction.technique == Technique::ForcingChain { outer } else { self.taken.len() };
                    self.require(inference.premise, known);
                    self.taken.push(inference.taken);
                }
                self.require(*dead_end, self.taken.len());
            }
            Argument::NestedNet(NestedNet { steps, dead_end }) => {
                self.taken.extend(&deduction.removed);
                for step in steps {
                    self.visit(step);
                    self.taken.extend(step.placed);
                }
                match *dead_end {
                    DeadEnd::Empty(premise) => self.require(premise, self.taken.len()),
                    DeadEnd::WrongSum(cage) => self.require_cells(self.grid.cages.members(cage).iter().copied()),
                }
            }
            Argument::Arithmetic(arithmetic) => {
                let rivals = arithmetic.restriction.cage().map_or(&[][..], |cage| self.grid.cages.members(cage));
                self.require_cells(arithmetic.sum.cells().chain(rivals.iter().copied()));
                if let Some(premise) = arithmetic.restriction.premise() {
                    self.require(premise, 0);
                }
            }
            // This pattern is the whole grid.
            _ if deduction.technique == Technique::BugPlusOne => {
                shape.cells().for_each(|cell| self.require(Premise::Cell(cell), outer));
            }
            Argument::Cover(Cover { base, .. }) => base.iter().for_each(|&premise| self.require(premise, outer)),
            argument => argument.premises().into_iter().for_each(|premise| self.require(premise, outer)),
        }
        self.taken.truncate(outer);
    }

    /// Asks that each of a sum's cells has just the candidates that it has now, or is filled if it is now.
    fn require_cells(&mut self, cells: impl Iterator<Item = Cell>) {
        cells.for_each(|cell| self.require(Premise::Cell(cell), 0));
    }

    /// Adds the condition for one premise. The first `known` of the taken digits come before the premise is read.
    fn require(&mut self, premise: Premise, known: usize) {
        let shape = self.grid.shape;
        let least = premise.open_indexes(self.grid);
        let is_gone_anyway = |&at: &usize| {
            let candidate = premise.candidate_at(at, shape);
            self.taken[..known].iter().any(|&taken| self.grid.rules().clash(taken, candidate))
        };
        let lost = if known == 0 { Places::NONE } else { Places::first_n(shape.size) - least };
        let harmless: Places = lost.iter().filter(is_gone_anyway).collect();
        self.conditions.push(Condition { premise, least, most: least | harmless });
    }
}
