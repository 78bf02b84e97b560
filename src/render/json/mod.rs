//! Writes lessons and puzzles as JSON, in the format that `docs/json.md` describes.
//!
//! That format is frozen. So each object has a struct of its own here, named `…Json`, which no renaming elsewhere in
//! the program can reach. [`Json`] is the sink that writes a lesson while it runs. It writes a `FrameJson` for each
//! frame, which is made of the objects in `proofs`, `algorithms` and `items`.

mod algorithms;
mod frames;
mod items;
mod proofs;
mod replay;
#[cfg(feature = "cli")]
mod review;
mod trace;

pub(crate) use algorithms::raced;
pub(crate) use items::line;
#[cfg(feature = "python")]
pub(crate) use items::state;
pub(super) use items::{ItemJson, items, listed};
pub(crate) use proofs::position;
pub(crate) use replay::replayed;
#[cfg(feature = "cli")]
pub(crate) use review::reviewed;
pub(crate) use trace::Json;
