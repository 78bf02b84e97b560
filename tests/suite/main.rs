//! The program as its users meet it. One binary, so that it is linked once.

mod checker;
mod coaching;
mod commands;
mod explaining;
mod figures;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod guides;
mod harness;
mod inputs;
#[cfg(unix)]
mod interruptions;
mod killers;
mod labs;
mod languages;
mod layers;
mod layouts;
mod lessons;
mod lists;
mod marking;
mod names;
mod practice;
mod printing;
mod proofs;
mod released;
mod replaying;
mod scores;
mod students;
#[cfg(unix)]
mod terminal;
mod textbook;
