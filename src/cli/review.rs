//! `review`: looks back over a game.

use std::ffi::OsString;
use std::io::Write;

use super::common::Format;
use super::failure::{Exit, Outcome};
use super::output::{self, Look, Out};
use super::source::{Flags, Source};
use crate::explain::words::review as words;
use crate::lesson::review::Review;
use crate::render::json;

#[derive(clap::Args)]
#[command(mut_arg("view", |view| view.hide(true)))]
pub(super) struct Arguments {
    /// A lesson of your moves, as `play` and the page save it, or a puzzle with your moves after --do
    game: OsString,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    look: Look,
    /// Text to read, or a line of JSON
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let game = Source::open(&arguments.game, &arguments.flags)?.into_lesson(&arguments.flags, Vec::new())?;
    let review = Review::of(&game)?;
    match arguments.format {
        Format::Json => writeln!(out, "{}", json::line(&json::reviewed(&review)))?,
        Format::Text => output::blocks(&words::whole(&review), arguments.look.style(), out)?,
    }
    Ok(Exit::Done)
}
