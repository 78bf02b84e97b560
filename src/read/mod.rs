//! Reads puzzles from bytes, in whatever form they were typed or saved, and accounts for every line.
//!
//! [`Puzzles`] is the reader. It decodes its input and cuts it into tidy `Line`s, which wait in a `LineBuffer`. Then it
//! makes an `Offer` of the next lines to each of the `formats` in turn. The first format that knows them returns a `Match`,
//! which says how many lines it takes, and holds a `FoundGrid` or a [`ReadError`] for each grid in them.
//!
//! A format splits its lines into a text for each cell (`splits`), and `alphabet` turns those into digits. Lines that no
//! format takes are `Leftovers`: prose, or an error if they look like a fragment of a grid. Last, `walls` reads the boxes
//! from any border, and the `SolutionFilter` drops solutions that were printed beside their puzzles.
//!
//! A [`Log`] is what a program printed as it solved. It is read in the same way, but a `sieve` first takes out its `moves`.
//! `watched` makes one from a variable of a running program. `tuples` reads the answers that are lists and not grids.

mod addresses;
mod alphabet;
mod buffer;
pub(crate) mod chatter;
mod classify;
mod counts;
mod decoding;
mod formats;
mod fragments;
mod grid_rows;
mod leftovers;
mod line;
mod log;
mod moves;
mod puzzles;
mod sieve;
mod solutions;
mod splits;
#[cfg(test)]
#[path = "../../tests/unit/read/mod.rs"]
mod tests;
mod tuples;
mod types;
mod walls;
#[cfg(any(feature = "python", test))]
pub(crate) mod watched;

pub(crate) use decoding::decode;
pub(crate) use log::{Log, LogEntry, LogSource};
pub(crate) use moves::{LoggedMove, PrintedCell};
pub(crate) use puzzles::{Puzzles, one, printed_grids};
pub(crate) use sieve::{MAX_LOG_BYTES, log_too_long};
pub(crate) use tuples::{Tuple, lists};
pub(crate) use types::{MAX_LINE_BYTES, ReadError, Reading};
