//! Why a puzzle or a drill cannot be made.

use super::layout::any_house;
use super::levels;
use super::phrases::or;
use crate::explain::prose::text;
use crate::grid::{Names, Numbering, Shape};
use crate::language::{Language, Message, complain};
use crate::logic::Technique;
use crate::logic::generate::PuzzleSpec;
use crate::logic::limits::Obstacle;
use crate::logic::rate::LEVELS;

/// Fills a template in the language of complaints. Unlike `complain!`, it can name techniques and houses.
macro_rules! complain_with_names {
    ($($arguments:tt)+) => { Language::of_complaints().during(|| text!($($arguments)+)) };
}

fn names(shape: &'static Shape) -> Names {
    Names::new(shape, Numbering::One)
}

pub(crate) fn refusal(obstacle: Obstacle, shape: &'static Shape) -> String {
    let (names, size) = (names(shape), shape.size);
    match obstacle {
        Obstacle::NoFilling => complain_with_names!(
            names,
            "this layout has no solution: even an empty grid cannot be filled so that every {house} has each digit \
             once",
            house = any_house()
        ),
        Obstacle::NoFillingFound => {
            complain!(
                "gave up: no way to fill these houses turned up, even on an empty grid, so the layout may have no solution"
            )
        }
        Obstacle::TooSmall(technique, smallest) => complain_with_names!(
            names,
            "{technique} is never needed on {size|8:an|a} {size}x{size}, as easier techniques always get there \
             first; it takes size {smallest} or more",
            technique,
            size,
            smallest
        ),
        Obstacle::NoDrill(technique) => complain_with_names!(
            names,
            "there is no drill on {technique}, as puzzles that need one are too rare; the lesson nested-nets has an \
             exercise",
            technique
        ),
        Obstacle::TooFewGivens(fewest) => complain_with_names!(
            names,
            "--givens must be at least {fewest} on {size|8:an|a} {size}x{size}: with fewer, a puzzle with one \
             solution is impossible or too rare to find",
            fewest,
            size
        ),
        Obstacle::TooManyGivens(most) => {
            complain_with_names!(
                names,
                "--givens must be at most {most} on {size|8:an|a} {size}x{size}, as cells are opened in opposite pairs",
                most,
                size
            )
        }
        Obstacle::OnlyEasyKillers => complain!(
            "a 4x4 killer is too small for that: those that can be made here are all easy, and need only cage sums and singles. Try a 6x6"
        ),
        Obstacle::GivensInAKiller => complain!("a killer has cages in place of givens, so it does not take --givens"),
        Obstacle::NoSingle => {
            complain!(
                "--using needs full-house, hidden-single or naked-single among its techniques, to write the digits"
            )
        }
        Obstacle::NotUsed(technique) => {
            complain_with_names!(
                names,
                "--technique asks for {name}, but --using leaves it out",
                name = technique.name()
            )
        }
        Obstacle::LevelTooHigh(level) => {
            complain_with_names!(
                names,
                "{size|8:an|a} {size}x{size} of that kind never reaches the level {level}",
                size,
                level = levels::label(LEVELS[level].0)
            )
        }
        Obstacle::LevelTooLow(technique, level) => complain_with_names!(
            names,
            "a puzzle that needs {technique} is always harder than the level {level}",
            technique,
            level = levels::label(LEVELS[level].0)
        ),
    }
}

pub(crate) fn gave_up(order: &PuzzleSpec, made: usize, wanted: usize) -> String {
    let reason = match order.givens {
        Some(_) => Message("Few puzzles of that kind have that many givens; try another number."),
        None => Message("It is rare at this size, or easier techniques always get there first."),
    };
    complain_with_names!(
        names(order.shape),
        "gave up with {made} of {wanted}: {attempts} attempts in a row made no new {size}x{size} puzzle of that kind. \
         {reason}",
        made,
        wanted,
        attempts = order.patience() as usize,
        size = order.shape.size,
        reason
    )
}

pub(crate) const EXPOSING_NEEDS_A_LESSON: &str =
    "--exposing takes a lesson, whose steps say what the students' programs must do, and not a bare puzzle";

pub(crate) const NOTHING_TO_EXPOSE: &str = "--exposing: no slip changes this lesson's result on a new puzzle; it must end \
    with `mark`, `round`, `propagate`, `place` or `ac3`, and must not `load` a puzzle of its own";

/// Says which slips a program could have, and still get the right result on all the new puzzles.
pub(crate) fn hidden_slips(shape: &'static Shape, slips: &[&str]) -> String {
    complain_with_names!(
        names(shape),
        "{slips|0:note: every slip that `compare` knows shows on some of these puzzles|note: none of these puzzles \
         exposes #; a slip may also have no part in this lesson}",
        slips = or(slips)
    )
}

pub(crate) fn no_position(technique: Technique, shape: &'static Shape) -> String {
    complain_with_names!(
        names(shape),
        "gave up: no new {size}x{size} position for {technique} turned up. It is very rare at this size.",
        size = shape.size,
        technique
    )
}

pub(crate) fn slow_after(technique: Technique, shape: &'static Shape, stocked: usize) -> String {
    complain_with_names!(
        names(shape),
        "note: {technique} is rare, so each position after the first {stocked} takes some seconds to find",
        technique,
        stocked
    )
}

pub(crate) const NO_EXPOSING_KILLERS: &str =
    "--exposing looks for the faults of solvers of usual puzzles, and so makes no killers";
