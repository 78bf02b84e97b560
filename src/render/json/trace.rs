//! Writes a whole lesson as one line while it runs, so that no frame has to be kept.

use std::io::{self, Write};

use serde::Serialize;

use super::frames::{BeatsWanted, frame_json};
use super::items::{HousesJson, cages, line, state};
use crate::explain::words::expectations;
use crate::explain::{Arrangement, Manner};
use crate::grid::{Grid, Names};
use crate::language::Language;
use crate::lesson::{Ending, FORMAT, Frame, Lesson, Sink, Step, StepNumber};
use crate::render::infallible_writer::InfallibleWriter;

#[derive(Serialize)]
struct TotalsJson {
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
    writer: InfallibleWriter<'a>,
    /// Whether the open list of steps or frames has an entry yet, so that the next needs a comma.
    has_entry: bool,
    beats: BeatsWanted,
}

impl<'a> Json<'a> {
    /// Frames list their beats if the manner gives each beat a grid of its own.
    pub(crate) fn new(out: &'a mut dyn Write, manner: Manner) -> Self {
        let beats = if manner.arrangement == Arrangement::Beats { BeatsWanted::Yes } else { BeatsWanted::No };
        Self { writer: InfallibleWriter::new(out), has_entry: false, beats }
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.writer.finish()
    }

    fn put(&mut self, before: &str, value: &impl Serialize) {
        self.writer.put(before.as_bytes());
        self.writer.put(line(value).as_bytes());
    }

    fn open_list(&mut self, opening: &str) {
        self.writer.put(opening.as_bytes());
        self.has_entry = false;
    }
}

impl Sink for Json<'_> {
    fn begin(&mut self, lesson: &Lesson, start: &Grid) {
        self.put("{\"format\":", &FORMAT);
        self.put(",\"title\":", &lesson.title);
        self.put(",\"numbering\":", &lesson.numbering.first());
        if let Some(houses) = HousesJson::of(lesson.names()) {
            self.put(",\"houses\":", &houses);
        }
        if !start.cages.is_empty() {
            self.put(",\"cages\":", &cages(lesson.names(), start));
        }
        self.put(",\"start\":", &state(start));
        self.open_list(",\"steps\":[");
    }

    fn begin_step(&mut self, step: &Step, _: StepNumber, _: Names, _: &Grid) {
        self.put(if self.has_entry { ",{\"command\":" } else { "{\"command\":" }, &step.command.name());
        for (key, text) in [(",\"say\":", &step.say), (",\"ask\":", &step.ask), (",\"answer\":", &step.answer)] {
            if let Some(text) = text {
                self.put(key, text);
            }
        }
        self.open_list(",\"frames\":[");
    }

    fn frame(&mut self, frame: Frame<'_>) {
        self.put(if self.has_entry { "," } else { "" }, &frame_json(frame, self.beats));
        self.has_entry = true;
    }

    fn end_step(&mut self, _: &Step, ending: &Ending, _: &Grid) {
        let crate::lesson::Totals { removed, placed, rounds, arcs, tries, backtracks } = ending.totals;
        self.put("],\"totals\":", &TotalsJson { removed, placed, rounds, arcs, tries, backtracks });
        if let Some(verdict) = &ending.verdict {
            let [expected, found] = Language::ENGLISH.during(|| expectations::lines(verdict));
            self.put(",\"passed\":", &verdict.holds());
            self.put(",\"expected\":", &expected);
            self.put(",\"found\":", &found);
        }
        self.writer.put(b"}");
        self.has_entry = true;
    }

    fn end(&mut self) {
        self.writer.put(b"]}\n");
    }

    fn is_closed(&self) -> bool {
        self.writer.is_closed()
    }
}
