//! JSON. Its format is frozen, so it has structs of its own that no refactoring reaches.

mod algorithms;
mod frames;
mod items;
mod proofs;
mod trace;

pub(crate) use algorithms::raced;
pub(super) use items::{Item, items};
pub(crate) use proofs::position;
pub(crate) use trace::Json;

pub(crate) fn line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
