//! Reasoning about a grid: arguments, the ladder that finds them, and what is built on it. It knows no words.
//!
//! A [`Premise`] is something that the rules demand: that a cell holds a digit, or that a house holds a given digit.
//! Its *possibilities* are the candidates that could satisfy it. A [`Deduction`] writes a digit or removes candidates,
//! and its [`Argument`] says why, in terms of premises. The number of those is the argument's *length*.
//!
//! On a killer an argument may also be [`Arithmetic`] on a sum. [`open_sum`] says which candidates can make one.
//!
//! Each [`Technique`] has a function in `finders`, which offers what it finds to a `Collector`. The finders look things
//! up in `indexes`, and their two hottest searches are in `fast`. The [`Ladder`] tries techniques from the easiest up,
//! and [`solving`] climbs it again and again until the grid is full.
//!
//! The rest builds on that loop. [`rate`] notes the hardest step that it takes. [`plan`] looks for a much shorter way,
//! with the searches in `planner`. [`needs`] says what one digit takes. [`generate`] digs puzzles out of full grids,
//! [`drills`] finds positions on which to practise, and [`limits`] refuses what those two could never deliver.

mod arithmetic;
mod collector;
mod cutting;
mod deduction;
mod disguise;
pub(crate) mod drills;
mod fast;
mod filter;
mod finders;
mod full_grids;
pub(crate) mod generate;
mod indexes;
mod ladder;
pub(crate) mod limits;
mod matching;
pub(crate) mod needs;
pub(crate) mod open_sum;
pub(crate) mod plan;
mod planner;
mod premise;
pub(crate) mod rate;
mod rng;
pub(crate) mod solving;
mod technique;
#[cfg(test)]
#[path = "../../tests/unit/logic/mod.rs"]
pub(crate) mod tests;

pub(crate) use arithmetic::{Arithmetic, Restriction, Rival};
pub(crate) use collector::Wanted;
pub(crate) use deduction::{
    Argument, Chain, Cover, DeadEnd, DeadlyPattern, Deduction, End, Escape, Forcing, Form, Inference, Link, NestedNet,
};
pub(crate) use filter::Filter;
pub(crate) use ladder::{Climb, Ladder, Uniqueness};
pub(crate) use premise::Premise;
pub(crate) use technique::{LADDER, Technique, USUAL};
