//! The same teaching in other languages, as the command line gives it.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{CLASSIC, Desk, EXPERT};

const LANGUAGES: [&str; 3] = ["de", "es", "zh"];
/// These are common in our English, and are no words of the other languages.
const ENGLISH: [&str; 12] =
    ["the", "and", "is", "of", "cannot", "only", "which", "row", "column", "cell", "digit", "step"];
const FIELDS_OF_WORDS: [&str; 8] = ["text", "cue", "title", "say", "ask", "answer", "summary", "recipe"];

fn words(text: &str) -> impl Iterator<Item = &str> {
    // What stands between backticks is to be typed.
    text.split('`')
        .step_by(2)
        .flat_map(|prose| prose.split(|sign: char| !sign.is_ascii_alphanumeric() && !('À'..='ÿ').contains(&sign)))
}

fn assert_translated(text: &str) {
    let english = words(text).find(|word| ENGLISH.contains(&word.to_lowercase().as_str()));
    assert_eq!(english, None, "{text}");
}

fn cells_named(text: &str) -> BTreeSet<&str> {
    words(text).filter(|word| matches!(word.as_bytes(), [b'r', b'0'..=b'9', b'c', b'0'..=b'9'])).collect()
}

/// Takes the words out of some JSON, and adds them to `said`.
fn take_words(value: &mut Value, said: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            said.extend(FIELDS_OF_WORDS.iter().filter_map(|&name| Some(fields.remove(name)?.as_str()?.to_owned())));
            fields.values_mut().for_each(|inner| take_words(inner, said));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| take_words(item, said)),
        _ => {}
    }
}

fn assert_only_the_words_differ(arguments: &[&str]) {
    let facts_and_words = |language| {
        let (mut facts, mut said) =
            (Value::from(Desk::new().records(&[arguments, &["--lang", language]].concat())), Vec::new());
        take_words(&mut facts, &mut said);
        (facts, said)
    };
    let (facts, english) = facts_and_words("en");
    for language in LANGUAGES {
        let (own_facts, said) = facts_and_words(language);
        assert!(own_facts == facts && said.len() == english.len(), "{arguments:?} in {language}");
        for (own, english) in said.iter().zip(&english) {
            assert_translated(own);
            assert_eq!(cells_named(own), cells_named(english), "{own}");
        }
    }
}

#[test]
fn the_beginners_track_has_the_same_steps_and_no_english() {
    for lesson in ["children", "rules", "worksheet", "pencil-marks", "singles"] {
        assert_only_the_words_differ(&["run", lesson, "--beats"]);
        LANGUAGES.iter().for_each(|language| assert_translated(&Desk::new().out(&["run", lesson, "--lang", language])));
    }
}

#[test]
fn explanations_have_the_same_facts_and_no_english() {
    assert_only_the_words_differ(&["explain", EXPERT, "--beats"]);
    assert_only_the_words_differ(&["techniques"]);
    let steps = [
        "round",
        "why: r1c3",
        "peers: r1c1",
        "set: r1c3=1",
        "hint",
        "undo",
        "judge: r1c3=4",
        "ac3",
        "undo",
        "race",
        "search",
    ];
    assert_only_the_words_differ(
        &[&["run", CLASSIC, "--beats"], &steps.map(|step| ["--do", step]).concat()[..]].concat(),
    );
}

const GERMAN: &str = "{language: de, puzzle: ...3..1423..1..., steps: [{ask: Wo?, apply: }]}";

#[test]
fn the_flag_overrules_the_lesson() {
    let desk = Desk::new();
    let lesson = desk.write("blatt.yaml", GERMAN);
    assert!(desk.out(&["run", lesson]).contains("Frage: Wo?"));
    assert!(desk.out(&["run", lesson, "--lang", "es"]).contains("Pregunta: Wo?"));
    assert!(desk.out(&["--lang", "en", "run", lesson]).contains("Question: Wo?"));
}

#[test]
fn one_lessons_language_does_not_reach_the_next() {
    let desk = Desk::new();
    desk.out(&[
        "check",
        "--update",
        desk.write("a.yaml", GERMAN),
        desk.write("b.yaml", GERMAN.replace("language: de, ", "")),
    ]);
    assert!(desk.read("a.out").contains("Frage") && desk.read("b.out").contains("Question"));
    assert!(desk.refusal(&["check", "--update", "b.yaml", "--lang", "de"]).contains("takes no --lang"));
    assert!(desk.out(&["run", "a.yaml", "--puzzles", "b.yaml"]).contains("Frage"));
}

#[test]
fn every_thread_speaks_the_language() {
    let desk = Desk::new();
    let many = desk.write("many.txt", format!("{CLASSIC}\n").repeat(40));
    assert_translated(&desk.out(&["run", many, "--brief", "--lang", "es"]));
    let marks =
        desk.call(&["compare", CLASSIC, desk.write("1.txt", CLASSIC), desk.write("2.txt", CLASSIC), "--lang", "de"]);
    assert_translated(&marks.out);
}

#[test]
fn an_unknown_language_is_refused_and_errors_stay_english() {
    let desk = Desk::new();
    assert!(desk.refusal(&["run", "rules", "--lang", "fr"]).contains("de (Deutsch)"));
    let refusal = desk.refusal(&["run", desk.write("a.yaml", "puzzle: ...3..1423..1...\nlanguage: german\n")]);
    assert!(refusal.contains("a.yaml:2:") && refusal.contains("de (Deutsch)"), "{refusal}");
    assert!(desk.refusal(&["run", "11..............", "--lang", "zh"]).contains("the givens clash"));
}

#[test]
fn a_lesson_whose_prose_is_english_says_so() {
    let desk = Desk::new();
    let says_so = |lesson| desk.out(&["run", lesson, "--lang", "de", "--brief"]).contains("Englisch");
    assert_eq!(["locked", "rules"].map(says_so), [true, false]);
}

#[test]
fn a_sheet_and_its_key_name_their_language_and_have_no_english() {
    let desk = Desk::new();
    for language in LANGUAGES {
        desk.out(&["walkthrough", "worksheet", "--lang", language, "-o", "sheet.txt", "--key", "key.md"]);
        assert_translated(&desk.read("sheet.txt"));
        desk.out(&["walkthrough", "worksheet", "--lang", language, "-o", "sheet.html"]);
        assert!(desk.read("sheet.html").contains(&format!("<html lang=\"{language}\"")));
    }
}

#[test]
fn chinese_fills_its_lines_and_keeps_the_grid_square() {
    let text = Desk::new().out(&["explain", EXPERT, "--lang", "zh"]);
    let width = textwrap::core::display_width;
    assert!(text.lines().all(|line| width(line) <= 80 && !line.trim_start().starts_with(['，', '。', '）'])), "{text}");
    let lines = Vec::from_iter(text.lines());
    for pair in lines.windows(2).filter(|pair| pair.iter().all(|line| line.contains('│'))) {
        let [upper, lower] = [pair[0], pair[1]].map(|line| width(&line[..line.rfind('│').unwrap()]));
        assert_eq!(upper, lower, "{}\n{}", pair[0], pair[1]);
    }
}

#[test]
fn a_new_lesson_starts_in_the_language() {
    let desk = Desk::new();
    desk.call(&["new", "neu.yaml", "--lang", "de"]);
    assert_translated(&desk.out(&["run", "neu.yaml"]));
}

#[test]
fn a_printed_grid_reads_back_whatever_stands_beside_it() {
    let desk = Desk::new();
    for puzzle in [CLASSIC, "3x2~.451..5........63..16........2..254."] {
        let read_back =
            |language| desk.feed(&["solve", "-"], &desk.out(&["run", puzzle, "--do", "hint", "--lang", language]));
        for done in LANGUAGES.map(read_back) {
            assert_eq!((done.out, done.err), (read_back("en").out, String::new()));
        }
    }
}

#[test]
fn the_experts_notation_is_the_same_in_every_language() {
    assert_only_the_words_differ(&["practise", "xy-chain", "--count", "2", "--seed", "316802"]);
}

#[test]
fn a_diagnosis_is_translated_in_prose_but_not_for_scripts() {
    let wrong = CLASSIC.replacen('.', "1", 1);
    let marks = |format| Desk::new().call(&["compare", CLASSIC, &wrong, &wrong, "--lang", "de", "--format", format]);
    let csv = marks("csv");
    assert!(csv.out.contains(",unknown,") && csv.err.contains("unbekannt"), "{}{}", csv.out, csv.err);
    assert!(marks("text").out.contains(": unbekannt."));
    assert!(marks("json").out.contains(r#""diagnosis":"unknown""#));
}

#[test]
fn a_student_reads_in_their_language_why_a_grid_did_not_count() {
    let desk = Desk::new();
    let cut_short = desk.write("a.txt", format!("{CLASSIC}\n{}\n", &CLASSIC[..79]));
    let report = |language| desk.call(&["compare", CLASSIC, cut_short, "--lang", language]).out;
    assert!(report("en").contains("79 cells") && !report("de").contains("cells"), "{}", report("de"));
}

#[test]
fn a_failed_expectation_is_translated_but_not_in_json() {
    let failing = ["run", CLASSIC, "--do", "expect: {status: solved}", "--lang", "de"];
    assert!(Desk::new().call(&failing).out.contains("+ Stand: offen"));
    let json = Desk::new().call(&[&failing[..], &["--format", "json"]].concat()).out;
    assert!(json.contains(r#""expected":["status: solved"],"found":["status: open"]"#), "{json}");
}
