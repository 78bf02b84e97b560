//! A whole lesson as one line, written as it runs.

use std::io::{self, Write};

use serde::Serialize;

use super::frames::record;
use super::items::{Houses, state};
use crate::grid::{Grid, Names};
use crate::lesson::{Ending, FORMAT, Frame, Lesson, Sink, Step, StepNumber};
use crate::render::stream::Stream;

#[derive(Serialize)]
struct Totals {
    removed: usize,
    placed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arcs: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tries: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    backtracks: Option<usize>,
}

/// Writes a lesson as one line, a frame at a time.
pub(crate) struct Json<'a> {
    stream: Stream<'a>,
    buffer: Vec<u8>,
    /// Whether the open list has an entry yet.
    has_entry: bool,
    has_beats: bool,
}

impl<'a> Json<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, has_beats: bool) -> Self {
        Self { stream: Stream::new(out), buffer: Vec::new(), has_entry: false, has_beats }
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.stream.finish()
    }

    fn put(&mut self, before: &str, value: &impl Serialize) {
        self.buffer.clear();
        self.buffer.extend(before.bytes());
        // Plain data into memory cannot fail.
        let _ = serde_json::to_writer(&mut self.buffer, value);
        self.stream.put(&self.buffer);
    }

    fn list(&mut self, bracket: &str, has_entry: bool) {
        self.stream.put(bracket.as_bytes());
        self.has_entry = has_entry;
    }
}

impl Sink for Json<'_> {
    fn begin(&mut self, lesson: &Lesson, start: &Grid) {
        self.put("{\"format\":", &FORMAT);
        self.put(",\"title\":", &lesson.title);
        self.put(",\"numbering\":", &lesson.numbering.first());
        Houses::of(lesson.names()).iter().for_each(|houses| self.put(",\"houses\":", houses));
        self.put(",\"start\":", &state(start));
        self.list(",\"steps\":[", false);
    }

    fn begin_step(&mut self, step: &Step, _: StepNumber, _: Names, _: &Grid) {
        self.put(if self.has_entry { ",{\"command\":" } else { "{\"command\":" }, &step.command.name());
        for (key, text) in [(",\"say\":", &step.say), (",\"ask\":", &step.ask), (",\"answer\":", &step.answer)] {
            text.iter().for_each(|text| self.put(key, text));
        }
        self.list(",\"frames\":[", false);
    }

    fn frame(&mut self, frame: Frame<'_>) {
        self.put(if self.has_entry { "," } else { "" }, &record(frame, self.has_beats));
        self.has_entry = true;
    }

    fn end_step(&mut self, _: &Step, ending: &Ending, _: &Grid) {
        let crate::lesson::Totals { removed, placed, rounds, arcs, tries, backtracks } = ending.totals;
        self.put("],\"totals\":", &Totals { removed, placed, rounds, arcs, tries, backtracks });
        if let Some(verdict) = &ending.verdict {
            self.put(",\"passed\":", &verdict.holds());
            self.put(",\"expected\":", &verdict.expected);
            self.put(",\"found\":", &verdict.found);
        }
        self.list("}", true);
    }

    fn end(&mut self) {
        self.list("]}\n", false);
    }

    fn is_closed(&self) -> bool {
        self.stream.is_closed()
    }
}
