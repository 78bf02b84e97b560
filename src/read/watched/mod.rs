//! Makes a [`Log`](super::Log) from a variable of a running program, which holds that program's grid.
//!
//! The watcher reads the variable as a [`Snapshot`]: a [`CellValue`] at each [`Address`]. A [`Recording`] keeps how
//! each snapshot differs from the one before. One snapshot often does not tell whether its keys count from 0, or
//! whether an empty string is an open cell or a dead one. So all that is decided at the end, from the whole run.
//!
//! A watcher also sees the states between the lines of one move, which no program would print. `changes` mends those.
//! What it sees of the code, rather than of the grid, is in `observations`.

// Without Python, only the tests call this.
#![cfg_attr(not(feature = "python"), allow(dead_code, unused_imports))]

mod changes;
#[cfg(feature = "python")]
pub(crate) mod observations;
mod recording;
mod snapshot;
#[cfg(test)]
#[path = "../../../tests/unit/read/watched.rs"]
mod tests;

pub(crate) use recording::{Recording, WatchedLog};
pub(crate) use snapshot::{Address, CellValue, Snapshot};
