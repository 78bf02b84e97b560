//! The languages in which a learner can be taught.
//!
//! This works as gettext does. The code has each message in English, and that text is the key to its translations. A
//! [`Language`] has one catalogue of them, which is a `.po` file in this folder. A message is a [`template`] with named
//! gaps, so it is translated whole. One that has no gaps can be kept as a [`Message`].
//!
//! Each thread has a current language, which starts as English. A front end sets it, and whatever is worded afterwards
//! is in that language. So no function that writes a sentence needs to be told. English looks nothing up, and another
//! language's catalogue is read when its first message is wanted. Errors are a matter of their own, in [`complaints`].

mod catalogue;
pub(crate) mod complaints;
mod languages;
mod message;
#[cfg(any(feature = "cli", feature = "web"))]
mod packed;
pub(crate) mod punctuation;
pub(crate) mod template;
#[cfg(test)]
#[path = "../../tests/unit/language/mod.rs"]
mod tests;

pub(crate) use complaints::{complain, complaint};
#[cfg(feature = "cli")]
pub(crate) use languages::packed_catalogues;
#[cfg(feature = "web")]
pub(crate) use languages::use_packed_catalogues;
pub(crate) use languages::{Audience, Language};
pub(crate) use message::{Message, translated};
