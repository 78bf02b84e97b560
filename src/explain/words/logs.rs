//! What a log and its lines are called. A student whose program was watched has seen no log, only a run and its changes.

use crate::explain::prose::{Phrase, Prose, fill, phrase};
use crate::read::LogSource;

impl Phrase for LogSource {
    fn write(&self, prose: &mut Prose) {
        fill!(prose, "{is_watched|yes:run|log}", is_watched = self.is_watched());
    }
}

/// One line of a log, or the first and the last of several.
#[derive(Clone, Copy)]
pub(crate) struct Lines {
    pub(crate) source: LogSource,
    pub(crate) first: usize,
    pub(crate) last: usize,
}

impl Phrase for Lines {
    fn write(&self, prose: &mut Prose) {
        let Self { source, first, last } = *self;
        let is_watched = source.is_watched();
        if first == last {
            fill!(prose, "{is_watched|yes:change|line} {first:label}", is_watched, first);
        } else {
            fill!(prose, "{is_watched|yes:changes|lines} {first:label} to {last:label}", is_watched, first, last);
        }
    }
}

/// Names one line.
pub(super) fn line_of(source: LogSource, line: usize) -> Lines {
    Lines { source, first: line, last: line }
}

/// Names one line for the first time, and so says what it is a line of.
pub(super) fn line_in_full(source: LogSource, line: usize) -> impl Phrase + Copy {
    phrase!(
        "{is_watched|yes:change {line:label} to its grid|line {line:label} of its log}",
        is_watched = source.is_watched(),
        line
    )
}
