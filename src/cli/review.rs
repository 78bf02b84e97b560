//! `review`: looks back over a game.

use std::ffi::OsString;
use std::io::Write;

use super::common::Format;
use super::failure::{Exit, Outcome};
use super::output::{self, Out};
use super::source::{ReportFlags, Source};
use crate::explain::words::review as words;
use crate::lesson::review::Review;
use crate::render::json;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A lesson of your moves, as `play` and the page save it, or a puzzle with your moves after --do
    game: OsString,
    #[command(flatten)]
    report: ReportFlags,
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let ReportFlags { flags, look, format } = &arguments.report;
    let game = Source::open(&arguments.game, flags)?.into_lesson(flags, Vec::new())?;
    let review = Review::of(&game)?;
    match format {
        Format::Json => writeln!(out, "{}", json::line(&json::reviewed(&review)))?,
        Format::Text => output::blocks(&words::whole(&review), look.style(), out)?,
    }
    Ok(Exit::Done)
}
