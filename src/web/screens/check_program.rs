//! The screen that takes the log of a student's own solver, to be replayed.

use std::sync::Arc;

use maud::html;

use super::context::RequestContext;
use super::controls::{choice, file_picker, fold, prose, refusal, text_area};
use super::screen::{Screen, ScreenHtml};
use super::{layouts, new_game};
use crate::explain::Block;
use crate::explain::words::{page as words, page_errors};
use crate::grid::Numbering;
use crate::lesson::commands::Replay;
use crate::lesson::replay::Report;
use crate::lesson::{Lesson, write};
use crate::read::Log;
use crate::web::address::{Address, LessonSource};
use crate::web::protocol::{Action, StartPage};
use crate::web::saved::{ProgramLog, Saved};
use crate::web::spelling;

#[derive(Default)]
pub(super) struct CheckProgramScreen {
    error: Option<String>,
}

/// Returns the lesson that replays a log.
pub(super) fn lesson(ProgramLog { puzzle, text, counts_from_zero }: &ProgramLog) -> Result<Lesson, String> {
    let puzzle = spelling::read_puzzle(puzzle).ok_or(words::NO_LOG_KEPT)?;
    let numbering = if *counts_from_zero { Numbering::Zero } else { Numbering::One };
    let log = Log::read(text.as_bytes(), puzzle.rules().names(numbering));
    let log = log.map_err(|error| page_errors::in_the_log(&page_errors::unreadable(&error)))?;
    // The student looks up each cell in the log, so it is called what the log calls it.
    let Report { numbering, view, .. } =
        Report::new(&puzzle, &log, numbering).map_err(|cause| page_errors::sentence(&cause))?;
    Ok(Lesson {
        title: Some(words::YOUR_PROGRAM.into()),
        language: None,
        numbering,
        view,
        puzzle,
        steps: vec![Replay::new(Arc::new(log)).into()],
    })
}

fn submitted(context: &RequestContext<'_>) -> Result<ProgramLog, String> {
    let puzzle = match context.field("puzzle") {
        text if text.trim().is_empty() => return Err(words::PUZZLE_FIRST.into()),
        text => new_game::read_puzzle(text, context).map_err(|reason| page_errors::in_the_puzzle(&reason))?,
    };
    let text = context.file_or_field("log").map_err(|reason| page_errors::in_the_log(&reason))?;
    let log = ProgramLog {
        puzzle: spelling::spell_puzzle(&puzzle),
        text,
        counts_from_zero: context.field("numbering") == "0",
    };
    lesson(&log).map(|_| log)
}

impl Screen for CheckProgramScreen {
    fn address(&self) -> Address {
        Address::CheckProgram
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        if !matches!(action, Action::CheckProgram) {
            return;
        }
        match submitted(context) {
            Ok(log) => {
                context.saved.program_log = log;
                context.go(Address::lesson(LessonSource::ProgramLog, 0));
            }
            Err(reason) => self.error = Some(reason),
        }
    }

    fn draw(&self, saved: &Saved, _: &StartPage) -> ScreenHtml {
        let last = &saved.program_log;
        let puzzle = spelling::read_puzzle(&last.puzzle).map(|puzzle| {
            if puzzle.has_marks() && puzzle.cages.is_empty() {
                write::puzzle_rows(&puzzle).join("\n")
            } else {
                puzzle.line_with_rules()
            }
        });
        let numberings = ["1", "0"].map(|first| (first.to_owned(), first.to_owned()));
        let body = html! {
            main #check .sheet { div.cards {
                form.card data-action=(Action::CheckProgram) {
                    p { (words::CHECK_INTRODUCTION) }
                    (text_area(words::ITS_PUZZLE, "puzzle", 2, &puzzle.unwrap_or_default()))
                    (text_area(words::ITS_LOG, "log", 7, &last.text))
                    (choice(words::COUNTS_FROM, "numbering", numberings, if last.counts_from_zero { "0" } else { "1" }, None))
                    (layouts::fields())
                    div.row { button.primary { (words::CHECK_IT) } (file_picker(words::OPEN_A_LOG, Action::CheckProgram)) }
                    (refusal(self.error.as_ref()))
                    (fold(words::WHAT_TO_PRINT, prose(&[Block::Prose(words::LOG_FORM.into())])))
                }
            } }
        };
        ScreenHtml { title: words::CHECK_PROGRAM.into(), menu: html! {}, body }
    }
}
