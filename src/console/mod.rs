//! What `step` and `play` share, free of any terminal: a cursor over frames, and typed commands.

mod cursor;
mod deck;
mod layout;
mod session;
mod stepper;
#[cfg(test)]
mod tests;

pub(crate) use cursor::{Cursor, Move};
pub(crate) use session::{Reply, Session, completions};
pub(crate) use stepper::{Key, Stepper};
