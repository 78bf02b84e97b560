//! Holds each catalogue against the messages in the source.

use std::collections::BTreeSet;

use super::super::catalogue::{Pairs, Translation, read_po};
use super::super::languages::{LANGUAGES, LanguageSource};
use super::super::template::{self, Condition, Inflection, Token};
use super::messages;
use crate::document::markup::{Body, paragraphs};
use crate::explain::words::html_labels;

fn catalogues() -> impl Iterator<Item = (&'static str, Pairs)> {
    LANGUAGES[1..].iter().map(|LanguageSource { tag, po_file, .. }| (*tag, read_po(po_file)))
}

fn leaked(text: &str) -> &'static str {
    text.to_owned().leak()
}

/// Returns the tokens of a message's version, or none if it is faulty.
fn tokens(english: &str, own: &str) -> Vec<Token> {
    let pieces = Translation::new(leaked(english), leaked(own)).map(|translation| translation.pieces);
    pieces.unwrap_or_default().into_iter().map(|(_, token)| token).collect()
}

/// Returns the names of the gaps that a message's version writes, and does not just choose by.
fn written_gaps(english: &str, own: &str) -> BTreeSet<String> {
    let names = template::gaps_of(leaked(english));
    let name_of = |token| if let Token::Gap { phrase, .. } = token { Some(names[phrase].to_lowercase()) } else { None };
    tokens(english, own).into_iter().filter_map(name_of).collect()
}

fn has_stray_stars(markdown: &str) -> bool {
    let is_stray = |body: Body| matches!(body, Body::Text(spans) if spans.iter().any(|span| span.text.contains('*')));
    paragraphs(markdown).into_iter().any(|paragraph| is_stray(paragraph.body))
}

/// Says what is wrong with a translation, if anything is.
fn fault(english: &str, own: &str) -> Option<String> {
    if let Err(fault) = Translation::new(leaked(english), leaked(own)) {
        return Some(fault.to_owned());
    }
    if let Some(gap) = written_gaps(english, english).difference(&written_gaps(english, own)).next() {
        return Some(format!("it leaves out {{{gap}}}"));
    }
    let is_a_header = english.contains(" | ") && !english.contains('{');
    if is_a_header && english.matches('|').count() != own.matches('|').count() {
        return Some("it has another number of headings".to_owned());
    }
    if english.contains('*') && !own.contains('*') {
        return Some("it lacks the star".to_owned());
    }
    let is_filled_by_a_script = html_labels::SCRIPT.iter().any(|(_, message)| message.0 == english);
    let is_plain =
        |token: &Token| matches!(token, Token::Gap { inflection: Inflection::PLAIN, .. } | Token::EndOfTemplate);
    if is_filled_by_a_script && !tokens(english, own).iter().all(is_plain) {
        return Some("a script fills it, which knows no forms and no choices".to_owned());
    }
    // CommonMark does not close `**` between a full stop and a Chinese character.
    (english.matches('*').count() > 1 && !has_stray_stars(english) && has_stray_stars(own))
        .then(|| "its stars would be printed; put a space after the closing ones".to_owned())
}

#[test]
fn every_translation_can_be_filled_as_its_english_is() {
    let mut faults = Vec::new();
    for (tag, pairs) in catalogues() {
        faults
            .extend(pairs.iter().filter_map(|(english, own)| Some(format!("{tag}: {own}: {}", fault(english, own)?))));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn faulty_translations_are_noticed() {
    assert_eq!(fault("{House} needs {digit:a}.", "{digit} fehlt {house:in}."), None);
    for own in ["{House} braucht {zahl}.", "{House} braucht eine Zahl.", "{House} braucht {digit", "{House} {digit|1:#"]
    {
        assert!(fault("{House} needs {digit:a}.", own).is_some(), "{own}");
    }
    assert!(fault("It lost | in | because", "Verlor | weil").is_some());
    assert!(fault("**Your turn.** Go on.", "**轮到你了。**继续。").is_some());
}

#[test]
fn every_form_that_is_asked_for_is_defined() {
    for (tag, pairs) in catalogues() {
        let all = Vec::from_iter(pairs.iter().flat_map(|(english, own)| tokens(english, own)));
        for token in &all {
            if let Token::Gap { inflection: form, .. } = *token
                && form.is_translator_defined()
            {
                let wordings = [Token::Choice, Token::When].map(|opening| opening(Condition::AskedFor(form)));
                assert!(wordings.iter().any(|wording| all.contains(wording)), "{tag}: no phrase has the form {form:?}");
            }
        }
    }
}

/// A message that lacks a current translation is shown in English, so a few are no reason to fail. They are listed, for
/// which `.ci/run` shows this test's output.
#[test]
fn most_messages_are_translated() {
    let all = messages::all();
    for (tag, pairs) in catalogues() {
        let lacking = Vec::from_iter(all.iter().filter(|written| !pairs.contains_key(&written.english)));
        println!("{tag}: {} messages are missing or outdated, and are shown in English", lacking.len());
        lacking.iter().for_each(|written| println!("  {}: {:?}", written.file, written.english));
        assert!(lacking.len() < all.len() / 2, "most of {tag} would be English");
    }
}
