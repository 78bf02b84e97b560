//! A writer for sinks, which cannot fail halfway through a frame.

use std::io::{self, Write};

/// Keeps the first error, and drops what comes after it.
pub(crate) struct Stream<'a> {
    out: &'a mut dyn Write,
    error: Option<io::Error>,
}

impl<'a> Stream<'a> {
    pub(crate) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, error: None }
    }

    pub(crate) fn put(&mut self, bytes: &[u8]) {
        if self.error.is_none() {
            self.error = self.out.write_all(bytes).err();
        }
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.error.is_some()
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.error.map_or(Ok(()), Err)
    }
}
