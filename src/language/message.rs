//! Text that is translated as it stands, with nothing filled in.

use std::fmt;

use super::languages::Language;

/// A message whose gaps, if it has any, are not ours to fill. It is shown in the language that is current at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message(pub(crate) &'static str);

impl Message {
    pub(crate) fn text(self) -> &'static str {
        translated(self.0)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text())
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.text().to_owned()
    }
}

/// Returns some English text in the current language, or as it is if that has no translation of it.
pub(crate) fn translated(english: &str) -> &str {
    Language::current().text_of(english)
}
