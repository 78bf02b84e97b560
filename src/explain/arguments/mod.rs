//! Tells a deduction beat by beat: decides the order of its thoughts, and draws each.
//!
//! A [`Proof`] is a deduction with the grid that it was found on. It matches once on the technique, and hands the
//! argument to the file of that family. Each such file talks to a [`Writer`](super::writer::Writer): it begins a beat,
//! says a sentence from the file of the same name in `words/`, and draws what the sentence is about. No sentence is
//! written here.
//!
//! The families share two tools. `premises` states what a cell or a house can still have, and removes what every case
//! rules out. A `Supposition` follows one case from premise to premise, and keeps a `Finding` for all that it learns,
//! so that a later beat can cite the letter of an earlier one. It asks `losses` what takes each possibility from a premise,
//! and `arrows` how much of that one figure can show.
//!
//! The techniques of a killer are in `sums`, which is built of three parts: `totals`, `ways` and `bounds`.
//!
//! A beat of a deduction has at most 40 words in English. The limits in these files keep it so by counting cells and
//! candidates, never words, so that beats and their letters do not depend on the wording.

mod almost_locked;
mod arrows;
mod bounds;
mod bug_plus_one;
mod chains;
mod colouring;
mod fish;
mod forcing;
mod locked;
mod losses;
mod nested;
mod premises;
mod proof;
mod remote_pair;
mod singles;
mod stage;
mod subsets;
mod sue_de_coq;
mod sums;
mod supposition;
mod totals;
mod two_links;
mod uniqueness;
mod ways;
mod wings;

pub(super) use proof::Proof;
