//! How a catalogue is read, and how its translations are filled in.

use super::super::catalogue::{Catalogue, read_po};
use super::super::template::Template;
use super::super::{Audience, Language, Message, complain};
use crate::explain::prose::{Prose, message, names_of_no_grid};
use crate::explain::words::phrases::{and, or};
use crate::language::punctuation::sentences;

fn language(tag: &str) -> Language {
    Language::read(tag).unwrap()
}

const SAMPLE: &str = r#"msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "Next"
msgstr "Dalej"

#, fuzzy
#| msgid "Go back"
msgid "Back"
msgstr "Wróć"

msgid "Skip"
msgstr ""

msgid "Game {number}"
msgstr "Gra {numer}"

msgid "row"
msgstr "{form|gen:wiersza|wiersz}"

#~ msgid "Gone"
#~ msgstr "Nie ma"
"#;

#[test]
fn only_sound_and_current_translations_are_used() {
    for po_file in [SAMPLE.to_owned(), SAMPLE.replace('\n', "\r\n"), format!("\u{feff}{SAMPLE}")] {
        let catalogue = Catalogue::new("pl", read_po(&po_file));
        let text = |english| catalogue.translation(english).map(|own| own.plain_text());
        assert_eq!([text("Next"), text("row")], [Some("Dalej"), Some("wiersz")]);
        assert_eq!(["Back", "Skip", "Game {number}", "Gone"].map(text), [None; 4]);
    }
}

#[test]
fn plurals_follow_cldr() {
    let polish = Catalogue::new("pl", read_po(SAMPLE));
    assert_eq!([1, 2, 5, 22].map(|number| polish.plural_category(number)), ["one", "few", "many", "few"]);
    assert_eq!(language("zh").plural_category(1), "other");
}

#[test]
fn a_tag_is_read_as_systems_write_it() {
    assert_eq!(["DE", "de-AT", "de_DE.UTF-8", "zh-Hans"].map(|tag| language(tag).tag()), ["de", "de", "de", "zh"]);
    assert!(Language::read("fr").unwrap_err().contains("de (Deutsch)"));
}

#[test]
fn a_language_lasts_only_for_its_work() {
    assert_eq!(language("de").during(|| Message("Next").text()), "Weiter");
    assert_eq!(Message("Next").text(), "Next");
}

#[test]
fn a_message_that_no_catalogue_has_stays_english() {
    let unknown = || message!("{count|1:# zebra|# zebras} came.", count = 2_usize);
    assert_eq!(language("es").during(unknown), "2 zebras came.");
}

#[test]
fn lists_and_numbers_are_written_as_each_language_does() {
    let written = |tag| {
        language(tag).during(|| {
            [
                message!("{all}", all = and([1_usize, 2, 3])),
                message!("{any}", any = or([7_usize, 8])),
                message!("{many}", many = 12_345_usize),
            ]
        })
    };
    assert_eq!(written("de"), ["1, 2 und 3", "7 oder 8", "12.345"]);
    assert_eq!(written("es")[..2], ["1, 2 y 3", "7 u 8"]);
    assert_eq!(written("zh")[..2], ["1、2和3", "7或8"]);
}

#[test]
fn chinese_sentences_have_no_space_between_them() {
    assert_eq!(sentences(["好。", "对。"]), "好。对。");
    assert_eq!(sentences(["Good.", "Right."]), "Good. Right.");
}

#[test]
fn complaints_are_english_except_for_a_learner() {
    let complaint = || complain!("this grid is {own}x{own}, but the puzzle is {size}x{size}", own = 4, size = 9);
    language("de").during(|| {
        assert_eq!(complaint(), "this grid is 4x4, but the puzzle is 9x9");
        let translated = Audience::Learner.during(complaint);
        assert!(
            translated.contains("4x4") && translated.contains("9x9") && !translated.contains("puzzle"),
            "{translated}"
        );
    });
}

#[test]
fn a_choice_may_stand_within_a_choice() {
    let english = "{cells|1:It {is_denial|yes:is not|is}|They {is_denial|yes:are not|are}} 4.";
    let said = |cells: usize, is_denial: bool| {
        let source = Template { english, gaps: "cells is_denial " };
        Prose::written(names_of_no_grid(), |prose| prose.fill_translation(source, &[&cells, &is_denial]))
    };
    let all = [said(1, true), said(1, false), said(2, true), said(2, false)];
    assert_eq!(all, ["It is not 4.", "It is 4.", "They are not 4.", "They are 4."]);
}
