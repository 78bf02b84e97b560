//! Follows the log of a student's own solver, and finds where it first went wrong. No algorithm is assumed.
//!
//! A `Playback` makes the log's moves and grids one after another. Each that changes the grid is an `Update`. Nothing
//! keeps a grid for each, so the log is simply played again for each question that is asked of it:
//!
//! 1. `verdict` finds the *furthest* grid that can still be finished, and from that the [`LogVerdict`] and its line.
//! 2. `evidence` asks why each change was made. The `Reasoner` cuts an update into [`Act`]s, each with a [`Reason`],
//!    and keeps track of the `guesses` that are open. On the way it notes the `leftovers` of failed guesses, and
//!    `sightings` of which cells the program takes for peers.
//! 3. Verdict and evidence make a `JudgedRun`. `diagnosis` names each [`Bug`] that fits it, with the help of the `slips` that
//!    `compare` knows. `account` lists the [`Remark`]s that show the fault. Together these make the [`Report`].
//! 4. `story` cuts the run up to the fault into [`Stretch`]es, for a reader who steps through it.

mod account;
mod bug;
mod diagnosis;
mod evidence;
mod guesses;
mod judged_run;
mod leftovers;
mod playback;
mod program_grid;
mod reasoner;
mod remark;
mod report;
mod sightings;
mod slips;
mod story;
#[cfg(test)]
#[path = "../../../tests/unit/lesson/replay/mod.rs"]
mod tests;
mod verdict;

pub(crate) use bug::{Bug, Clue};
pub(crate) use guesses::{GuessBranch, GuessFate};
pub(crate) use reasoner::{Act, Reason};
pub(crate) use remark::Remark;
pub(crate) use report::{Counting, Report};
pub(crate) use story::{ReplayPart, Stretch, story};
pub(crate) use verdict::LogVerdict;
