//! Draws a document, or writes frames as JSON, into whatever it is given.

pub(crate) mod json;
mod stream;
pub(crate) mod text;

pub(crate) use stream::Stream;
