//! Short routes from a grid to a target: the search behind plans and nested nets.

pub(super) mod beam;
pub(super) mod budget;
mod leaps;
mod memo;
pub(super) mod nested;
mod openness;
mod outlook;
pub(super) mod polish;
pub(super) mod singles;
pub(super) mod step;
pub(super) mod target;
pub(super) mod trim;
