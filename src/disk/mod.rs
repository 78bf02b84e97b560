//! Reads and writes files, for the command line and for Python.
//!
//! [`Sources`] opens the files that some work reads, and remembers them. [`documents`] prints a document into a
//! [`Delivery`], which replaces all of its files or none, and never one of the sources. Whatever goes wrong on the
//! way is a [`Failure`], which both front ends show in the same words.

mod delivery;
pub(crate) mod documents;
mod failure;
pub(crate) mod files;
#[cfg(feature = "pdf")]
mod fonts;
mod sources;

pub(crate) use delivery::Delivery;
pub(crate) use failure::{Failure, annotated};
pub(crate) use sources::{Sources, is_lesson_name};
