//! Chooses test puzzles on which a program with a common slip cannot pass by luck.

use super::faulty::Handover;
use super::setting::on_puzzle;
use crate::engine::slips::Slip;
use crate::grid::{Puzzle, Status};
use crate::lesson::request::View;
use crate::lesson::run::last_book;
use crate::lesson::sink::Ignore;
use crate::lesson::step::Lesson;
use crate::logic::generate::PuzzleSpec;

/// A slip is asked to show in the digits alone only if so many of the samples manage that too. With fewer, such puzzles
/// would take long to find.
const FEWEST_SAMPLES: usize = 4;

/// A slip, and what of the grid it has to change.
type Demand = (Slip, View);

pub(crate) struct Exposer {
    lesson: Lesson,
    demands: Vec<Demand>,
}

impl Exposer {
    /// The slips that it knows are those of solvers for puzzles without cages.
    pub(crate) fn can_serve(lesson: &Lesson, spec: &PuzzleSpec) -> bool {
        !spec.is_killer() && lesson.puzzle.cages.is_empty()
    }

    /// So many puzzles are enough to learn which slips the lesson can show together.
    const SAMPLES: usize = 120;

    /// Learns which slips the lesson can show, from the first puzzles among the results of a spec's attempts.
    pub(crate) fn from_attempts(
        lesson: Lesson,
        spec: &PuzzleSpec,
        attempts: impl Iterator<Item = Option<Puzzle>>,
    ) -> Option<Self> {
        let samples: Vec<Puzzle> = attempts.take(spec.patience() as usize).flatten().take(Self::SAMPLES).collect();
        Self::new(lesson, &samples)
    }

    /// Asks for each common slip that the samples can show together with those before it. Returns `None` if they show none.
    fn new(lesson: Lesson, samples: &[Puzzle]) -> Option<Self> {
        let skipped = lesson.puzzle.shape.kinds().iter().copied().map(Slip::Skipped);
        let common: Vec<Slip> = skipped.chain(Slip::common()).collect();
        let mut exposed: Vec<Vec<Demand>> =
            samples.iter().filter_map(|sample| exposed(&lesson, sample, &common)).collect();
        let mut demands = Vec::new();
        for (view, fewest) in [(View::Marks, 1), (View::Digits, FEWEST_SAMPLES)] {
            for demand in common.iter().map(|&slip| (slip, view)) {
                if exposed.iter().filter(|shown| shown.contains(&demand)).count() >= fewest {
                    exposed.retain(|shown| shown.contains(&demand));
                    demands.push(demand);
                }
            }
        }
        (!demands.is_empty()).then_some(Self { lesson, demands })
    }

    pub(crate) fn accepts(&self, puzzle: &Puzzle) -> bool {
        let mut slips: Vec<Slip> =
            self.demands.iter().filter(|(_, view)| *view == View::Marks).map(|(slip, _)| *slip).collect();
        slips.dedup();
        exposed(&self.lesson, puzzle, &slips)
            .is_some_and(|shown| self.demands.iter().all(|demand| shown.contains(demand)))
    }

    /// Returns the names of the slips, common or not, that change nothing on any of these puzzles.
    pub(crate) fn hidden(&self, puzzles: &[Puzzle]) -> Vec<&'static str> {
        let mut slips = Slip::all(self.lesson.puzzle.rules());
        for puzzle in puzzles {
            let Some((handover, right)) = result_on(&self.lesson, puzzle) else { continue };
            let shows = |&slip: &Slip| handover.last_grids(slip).iter().any(|grid| differ(grid, &right, View::Marks));
            let shown: Vec<&str> = slips.iter().copied().filter(shows).map(Slip::name).collect();
            slips.retain(|slip| !shown.contains(&slip.name()));
        }
        let mut names: Vec<&str> = slips.into_iter().map(Slip::name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

/// Returns the slips that change the lesson's result on a puzzle, however the program is written besides.
fn exposed(lesson: &Lesson, puzzle: &Puzzle, slips: &[Slip]) -> Option<Vec<Demand>> {
    let (handover, right) = result_on(lesson, puzzle)?;
    let mut exposed = Vec::new();
    for &slip in slips {
        let grids = handover.last_grids(slip);
        for view in [View::Marks, View::Digits] {
            if !grids.is_empty() && grids.iter().all(|grid| differ(grid, &right, view)) {
                exposed.push((slip, view));
            }
        }
    }
    Some(exposed)
}

/// Runs the lesson on a puzzle, and returns where faulty programs take over, and its right last grid. The lesson may not
/// fit, as when it places a digit that is wrong there.
fn result_on(lesson: &Lesson, puzzle: &Puzzle) -> Option<(Handover, Puzzle)> {
    let lesson = on_puzzle(lesson, puzzle.clone()).ok()?;
    let book = last_book(&lesson, &mut Ignore).ok()?;
    if book.grid().status() == Status::Contradiction {
        return None;
    }
    Some((Handover::of(&lesson).ok()?, book.grid().to_puzzle()))
}

fn differ(one: &Puzzle, other: &Puzzle, view: View) -> bool {
    one.shape.cells().any(|cell| view.of_cell(one, cell) != view.of_cell(other, cell))
}
