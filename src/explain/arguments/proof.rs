//! A deduction as text, as beats and as figures.

use super::stage::stage;
use super::{
    almost_locked, bug_plus_one, chains, colouring, fish, forcing, locked, nested, premises, remote_pair, singles,
    subsets, sue_de_coq, sums, two_links, uniqueness,
};
use crate::engine::Change;
use crate::explain::beat::Beat;
use crate::explain::block::Block;
use crate::explain::figures::IllustratedBeats;
use crate::explain::prose::Prose;
use crate::explain::signs::Tag;
use crate::explain::words::point;
use crate::explain::writer::{BeatLetters, Writer};
use crate::grid::{Grid, Names};
use crate::lesson::View;
use crate::logic::{Argument, Deduction, Technique};

/// A deduction, with all that it takes to tell it.
#[derive(Clone, Copy)]
pub(crate) struct Proof<'a> {
    pub(crate) deduction: &'a Deduction,
    /// This is the marked grid that it was found on.
    pub(crate) grid: &'a Grid,
    /// These changes take the digit that it writes from the peers. A deduction that is only shown has none.
    pub(crate) cleared: &'a [Change],
    /// A brief single is told in one line.
    pub(crate) is_brief: bool,
}

impl<'a> Proof<'a> {
    /// Returns the proof of a deduction that is only shown, as by a hint.
    pub(crate) fn shown(deduction: &'a Deduction, grid: &'a Grid) -> Self {
        Self { deduction, grid, cleared: &[], is_brief: false }
    }

    /// Returns the proof of a deduction that was made, with these changes. Its own conclusions come first among them.
    pub(crate) fn made(deduction: &'a Deduction, grid: &'a Grid, changes: &'a [Change]) -> Self {
        let own = deduction.removed.len() + usize::from(deduction.placed.is_some());
        Self { cleared: &changes[own..], ..Self::shown(deduction, grid) }
    }

    pub(crate) fn point(self, names: Names) -> Block {
        let text = Prose::written(names, |prose| point::say(prose, self.deduction));
        Block::Point { technique: self.deduction.technique, text }
    }

    /// Adds its whole text to the prose, and draws nothing.
    pub(crate) fn write(self, prose: &mut Prose) {
        point::say_with_title(prose, self.deduction);
        self.tell(&mut Writer::for_text(prose, self.letters(BeatLetters::Hidden)), View::Marks);
    }

    pub(crate) fn beats(self, names: Names, view: View) -> Vec<Beat> {
        self.figures(names, view, BeatLetters::Hidden).into_iter().flat_map(|passage| passage.beats).collect()
    }

    /// Returns its beats, in as few figures as keep each one clear.
    pub(crate) fn figures(self, names: Names, view: View, for_singles: BeatLetters) -> Vec<IllustratedBeats> {
        let mut prose = Prose::new(names);
        let start = stage(names, self.grid, self.deduction, view);
        let mut out = Writer::for_figures(&mut prose, self.letters(for_singles), start);
        // An argument about marks cannot be followed without them, whatever the view.
        self.tell(&mut out, if self.deduction.needs_no_marks() { view } else { View::Marks });
        let mut figures = out.finish();
        // A digit is seen best written, but an argument about marks needs those that it starts from.
        // The last figure of a BUG+1 has no argument left.
        let shows_result = self.deduction.needs_no_marks()
            || !self.cleared.is_empty()
            || self.deduction.technique == Technique::BugPlusOne;
        if shows_result && let Some(IllustratedBeats { beats, figure }) = figures.last_mut() {
            beats.iter().flat_map(|beat| &beat.changes).for_each(|change| change.apply(&mut figure.grid));
        }
        figures
    }

    /// No beat of a single refers to another, so a single has letters only where they are asked for.
    fn letters(self, for_singles: BeatLetters) -> BeatLetters {
        if !self.deduction.is_routine() {
            BeatLetters::Shown
        } else if self.is_brief {
            BeatLetters::Hidden
        } else {
            for_singles
        }
    }

    fn tell(self, out: &mut Writer<'_>, view: View) {
        use Technique::*;
        let Self { deduction, grid, cleared, is_brief } = self;
        let (technique, placed, removed) = (deduction.technique, deduction.placed, deduction.removed.as_slice());
        // This takes the argument in the one form that the technique's finder gives it.
        macro_rules! argument {
            ($form:ident) => {
                match &deduction.argument {
                    Argument::$form(form) => form,
                    _ => unreachable!("{technique:?} has another form of argument"),
                }
            };
        }
        out.expect_removals(removed);
        // The others own up to earlier losses in their own way.
        if !technique.is_single() && !technique.needs_cages() && !matches!(technique, BugPlusOne | NestedNet) {
            premises::earlier_losses(out, grid, &deduction.argument.premises());
        }
        // There is no arm for all the rest, so that the compiler asks for that of a new technique.
        match technique {
            FullHouse | HiddenSingle | NakedSingle if is_brief => {
                return singles::tell_briefly(out, grid, deduction, cleared);
            }
            FullHouse | HiddenSingle | NakedSingle => singles::tell(out, grid, deduction),
            CageSum if is_brief => return sums::tell_briefly(out, grid, placed.expect("it is routine"), cleared),
            CageSum | RuleOf45 | RequiredDigit | HiddenCage | CageClaiming | CageConflict | InnieOutie => {
                sums::tell(out, grid, argument!(Arithmetic), placed)
            }
            Pointing | Claiming => locked::tell(out, grid, argument!(Cover), removed[0].digit),
            NakedPair | NakedTriple | NakedQuad => {
                subsets::tell_naked(out, grid, argument!(Cover), deduction.digits(grid))
            }
            HiddenPair | HiddenTriple | HiddenQuad => subsets::tell_hidden(out, grid, argument!(Cover)),
            XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
                fish::tell(out, grid, argument!(Cover), removed)
            }
            SueDeCoq => sue_de_coq::tell(out, grid, argument!(Cover), deduction.digits(grid)),
            Skyscraper => two_links::tell_pairs(out, grid, argument!(Chain), Tag::Top),
            TwoStringKite => two_links::tell_pairs(out, grid, argument!(Chain), Tag::End),
            EmptyRectangle => two_links::tell_empty_rectangle(out, grid, argument!(Chain), removed),
            XyWing | XyzWing | XChain | XyChain | Aic => chains::tell(out, grid, argument!(Chain), deduction),
            // The cases are the two places of the house between the twin cells.
            WWing => chains::tell_from_link(out, grid, argument!(Chain), 1),
            RemotePair => remote_pair::tell(out, grid, argument!(Chain), removed),
            SimpleColoring => colouring::tell(out, grid, argument!(Chain), removed),
            AlsXz | AlsXyWing => almost_locked::tell(out, grid, argument!(Chain)),
            UniqueRectangle | HiddenRectangle => uniqueness::tell(out, grid, argument!(DeadlyPattern), removed),
            BugPlusOne => bug_plus_one::tell(out, grid, placed.expect("a BUG+1 writes a digit"), cleared),
            ForcingChain | ForcingNet => forcing::tell(out, grid, argument!(Forcing), deduction),
            NestedNet => nested::tell(out, grid, argument!(NestedNet), deduction, |out, supposed, step| {
                Proof::shown(step, supposed).tell(out, View::Marks)
            }),
        }
        if let Some(placed) = placed.filter(|_| !cleared.is_empty()) {
            // What the digit takes from its peers would clutter the picture of a proof, but a BUG+1 has just begun a
            // new one.
            if !technique.is_single() && !technique.needs_cages() && technique != BugPlusOne {
                out.next_figure();
            }
            singles::tell_cleared(out, placed, cleared, view);
        }
    }
}
