//! `play`: a prompt for the lesson commands.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;

use super::common::{Houses, SOURCE};
use super::failure::{Exit, Failure, Outcome};
use super::files::{self, Existing};
use super::output::{self, Look, Out};
use super::prompt::{self, Prompt};
use super::source::{Flags, Source};
use crate::document::plain_text::harmless;
use crate::explain::words::prompt as words;
use crate::language::Audience;
use crate::session::{self, GamePrompt, PromptEffect};

/// Without a source, the game is this 6x6, which singles solve.
const SMALL_PUZZLE: &str = "52.....46...2.5..33..1.5...23.....41";

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: Option<OsString>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    look: Look,
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let source = match &arguments.source {
        Some(source) => source,
        None if arguments.flags.houses == Houses::default() => OsStr::new(SMALL_PUZZLE),
        None => {
            return Err(Failure::Message(
                "--boxes and --diagonals need a puzzle; `pencilmark generate` makes one with the same flags".to_owned(),
            ));
        }
    };
    let lesson = Source::open(source, &arguments.flags)?.into_lesson(&arguments.flags, Vec::new())?;
    let mut game = GamePrompt::new(lesson)?;
    let mut prompt = Prompt::new(session::completions);
    output::blocks(&game.introduction(), arguments.look.style(), out)?;
    writeln!(out, "{}", words::KEYS)?;
    loop {
        out.flush()?;
        let effect = match prompt.line("> ")? {
            Some(line) => Audience::Learner.during(|| game.answer_line(&line, &files::SOURCES.beside(Path::new("")))),
            None => Ok(PromptEffect::Quit),
        };
        match effect {
            Ok(PromptEffect::Show(blocks)) => output::blocks(&blocks, arguments.look.style(), out)?,
            Ok(PromptEffect::Quit) => {
                // Where nobody can be asked, the game ends unsaved.
                if game.is_saved() || prompt.confirm(words::LEAVE_UNSAVED.text())?.unwrap_or(true) {
                    return Ok(Exit::Done);
                }
            }
            Ok(PromptEffect::Save { file, may_replace }) => {
                let (path, name) = (Path::new(&file), harmless(&file));
                let replaces = may_replace || path.exists() && prompt.confirm(&words::replace(&name))? == Some(true);
                let existing = if replaces { Existing::Replace } else { Existing::Keep };
                match files::write(path, game.lesson().as_bytes(), existing) {
                    Ok(()) => {
                        game.note_saved();
                        writeln!(out, "{}", words::saved(&name))?;
                    }
                    Err(failure) => prompt::report(&failure.to_string()),
                }
            }
            Err(cause) => prompt::report(&cause),
        }
    }
}
