//! Error messages, which say why a puzzle, a claim or a lesson cannot be used.
//!
//! They have a language of their own. The command line's errors are English whatever a lesson is told in, as its
//! flags and its manual are. But on the notebook page, and at a prompt, the person who reads them is a learner.

use std::fmt::Display;

use super::languages::{Audience, Language};
use super::punctuation::capitalise;
use super::template::{self, Condition, Template, Token};

impl Language {
    pub(crate) fn of_complaints() -> Self {
        if Audience::current() == Audience::Operator { Self::ENGLISH } else { Self::current() }
    }
}

/// Returns a filled [`template`] in the language of complaints. Anything that can be displayed may fill its gaps,
/// so they have no grammatical forms.
macro_rules! complain {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        use $crate::language::{complaints, template};
        // This checks the template while the program compiles.
        const _: usize = template::count($template, &[$(stringify!($name)),*]);
        let source = template::Template { english: $template, gaps: concat!($(stringify!($name), " "),*) };
        complaints::filled(source, &[$(&complaints::complain!(@value $name $(= $value)?)),*])
    }};
}

pub(crate) use complain;

/// Returns a text that has no gaps in the language of complaints.
pub(crate) fn complaint(english: &str) -> &str {
    Language::of_complaints().text_of(english)
}

/// Does the work of [`complain`].
#[cold]
pub(crate) fn filled(source: Template, values: &[&dyn Display]) -> String {
    let language = Language::of_complaints();
    let (pieces, values) = language.template(source, values);
    let number_of = |phrase: usize| values[phrase].to_string().parse().ok();
    let holds = |condition| match condition {
        Condition::Number { phrase, number } => number_of(phrase) == Some(number),
        Condition::Plural { phrase, category } => {
            number_of(phrase).is_some_and(|number| language.plural_category(number) == category)
        }
        Condition::Begins { .. } | Condition::AskedFor(_) => false,
    };
    let mut text = String::new();
    template::for_each_chosen(&pieces, holds, |words, token| {
        text.push_str(words);
        if let Token::Gap { phrase, has_capital, .. } = token {
            let start = text.len();
            text.push_str(&values[phrase].to_string());
            if has_capital {
                capitalise(&mut text, start);
            }
        }
    });
    text
}
