//! Typed lines, for `play` and `practise`.

use std::io::{self, IsTerminal};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper, highlight, hint, validate};

use super::failure::{self, Failure};
use super::files;
use crate::document::plain_text::harmless;
use crate::explain::words::prompt::{self as words, YES};

/// Returns where the word being typed starts, and what it could become.
type Completions = fn(&str) -> (usize, Vec<String>);

struct TabCompleter(Completions);

impl Completer for TabCompleter {
    type Candidate = String;

    fn complete(&self, line: &str, at: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.0(&line[..at]))
    }
}

impl hint::Hinter for TabCompleter {
    type Hint = String;
}

impl highlight::Highlighter for TabCompleter {}
impl validate::Validator for TabCompleter {}
impl Helper for TabCompleter {}

/// Reads lines from a terminal, with editing, or else from a pipe.
pub(super) struct Prompt(Option<Editor<TabCompleter, DefaultHistory>>);

impl Prompt {
    pub(super) fn new(completions: Completions) -> Self {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let mut editor = io::stdin().is_terminal().then(|| Editor::with_config(config).ok()).flatten();
        if let Some(editor) = &mut editor {
            editor.set_helper(Some(TabCompleter(completions)));
        }
        Self(editor)
    }

    /// Returns `None` at the end of input, or on Ctrl-C.
    pub(super) fn line(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        match self.0.as_mut().map(|editor| editor.readline(prompt)) {
            None => files::line(&mut io::stdin().lock()),
            Some(Ok(line)) => Ok(Some(line)),
            Some(Err(ReadlineError::Eof | ReadlineError::Interrupted)) => Ok(None),
            Some(Err(error)) => Err(Failure::Message(format!("cannot read the terminal: {error}"))),
        }
    }

    /// Asks for a yes or a no. It returns `None` if there is no terminal to ask on, or the input ends.
    pub(super) fn confirm(&mut self, question: &str) -> Result<Option<bool>, Failure> {
        let answer = if self.0.is_some() { self.line(question)? } else { None };
        // The English letter always serves, as the question may have fallen back to English.
        let is_yes =
            |answer: String| [YES.text(), YES.0].iter().any(|yes| answer.trim().to_lowercase().starts_with(yes));
        Ok(answer.map(is_yes))
    }
}

/// Tells the learner why a line could not be carried out.
pub(super) fn report(cause: &str) {
    failure::tell(&words::error(&harmless(cause)));
}
