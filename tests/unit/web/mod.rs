//! The engine without a browser. `tests/browser` has the page end to end.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::app::App;
use super::render;
use super::screens::layouts::GALLERY;
use crate::grid::Shape;
use crate::language::Audience;
use crate::lesson::course::COURSE;
use crate::logic::{USUAL, limits};

const CLASSIC: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const HARDEST: &str = "100000002090400050006000700050903000000070000000850040700000600030009080002000001";

/// One open page, and all that has passed between it and its engine.
struct Page {
    app: App,
    exchanges: Vec<[String; 2]>,
    reply: Value,
    saves: Vec<String>,
}

impl Page {
    fn open(address: &str, saves: &[String]) -> Self {
        let mut page = Self { app: App::default(), exchanges: Vec::new(), reply: Value::Null, saves: saves.to_vec() };
        let open = json!({"Open": {"address": address, "start_page": {"kind": "course"}, "was_stopped": false}});
        page.request(json!({"action": open, "saves": saves}));
        page
    }

    fn request(&mut self, request: Value) -> &str {
        let reply = Audience::LearnerOnThePage.during(|| self.app.answer(&request.to_string(), &|_| {})).unwrap();
        self.reply = serde_json::from_str(&reply).unwrap();
        self.exchanges.push([request.to_string(), reply]);
        if let Some(slot) = self.reply["save"]["slot"].as_u64() {
            self.saves.truncate(slot as usize);
            self.saves.push(self.reply["save"]["text"].as_str().unwrap().to_owned());
        }
        match self.reply["then"].clone() {
            Value::Null => self.screen(),
            then => self.act(then),
        }
    }

    fn act(&mut self, action: impl Into<Value>) -> &str {
        self.fill(action, json!({}))
    }

    fn fill(&mut self, action: impl Into<Value>, fields: Value) -> &str {
        self.request(json!({"action": action.into(), "fields": fields, "seed": 7}))
    }

    fn go(&mut self, address: &str) -> &str {
        self.act(json!({"Go": address}))
    }

    fn digit(&mut self, cell: usize, digit: usize, tool: &str) -> &str {
        self.act(json!({"Pick": cell}));
        self.act(json!({"Digit": [digit, tool]}))
    }

    fn screen(&self) -> &str {
        self.reply["screen"].as_str().unwrap_or_default()
    }

    fn address(&self) -> String {
        self.reply["address"].as_str().unwrap_or_default().to_owned()
    }

    fn saved(&self) -> Value {
        serde_json::from_str(self.saves.last().unwrap()).unwrap()
    }
}

#[test]
fn render_takes_a_name_or_yaml_and_places_a_mistake() {
    assert!(render("rules", "html").unwrap().starts_with(b"<!DOCTYPE html>"));
    assert!(render("{puzzle: {empty: 4}, steps: [mark]}", "json").unwrap().starts_with(b"{\"format\":1"));
    assert!(render("{puzzle: {empty: 4}, steps: [mrak]}", "text").unwrap_err().starts_with("lesson:1:30:"));
}

#[test]
fn a_link_that_is_cut_short_anywhere_is_never_taken_for_another_game_or_lesson() {
    let mut page = Page::open("#v1/write", &[]);
    page.act("AsLearner");
    for link in [page.address(), format!("#v1/play/r1c3w4-p-r1c4m2/{CLASSIC}")] {
        // The first few cells of a 9x9 can be a whole smaller grid, but not with these digits.
        for end in "#v1/play/r".len()..link.len() {
            assert!(page.go(&link[..end]).contains("This link is damaged or cut short"), "{}", &link[..end]);
        }
    }
}

#[test]
fn a_link_to_a_game_replaces_none_and_an_older_one_leads_to_the_game_as_it_stands() {
    let start = format!("#v1/play/-/{CLASSIC}");
    let mut page = Page::open(&start, &[]);
    page.digit(2, 4, "Write");
    let own = page.address();
    assert!(page.go(&format!("#v1/play/r1c3w1/{CLASSIC}")).contains("Your earlier games are kept"));
    assert!(page.go(&own).contains("r1c3, 4"));
    page.go(&start);
    assert_eq!((page.address(), page.saved()["games"]["items"].as_object().unwrap().len()), (own, 2));
    page.act("Restart");
    assert_eq!(Page::open(&page.address(), &page.saves).address(), start);
}

#[test]
fn two_tabs_that_change_one_draft_keep_both() {
    let mut one = Page::open("#v1/write", &[]);
    let mut other = Page::open("#v1/write", &one.saves);
    one.fill("Edit", json!({"text": "title: one"}));
    other.request(json!({"action": "Edit", "fields": {"text": "title: other"}, "saves": one.saves}));
    assert_eq!(other.saved()["drafts"]["items"], json!({"1": "title: one", "2": "title: other"}));
}

#[test]
fn a_save_with_a_damaged_game_in_it_is_left_alone() {
    let damaged = Page::open(&format!("#v1/play/r1c3w4/{CLASSIC}"), &[]).saves[0].replace("r1c3w4", "r0c3w4");
    let page = Page::open("#v1/write", std::slice::from_ref(&damaged));
    assert!(page.screen().contains("Work that was saved in this browser is damaged."));
    assert_eq!((page.saves.len(), &page.saves[0]), (2, &damaged));
}

#[test]
fn a_drill_position_counts_once_even_across_a_reload() {
    let mut page = Page::open("#v1/practise/x-wing/9/1/1", &[]);
    assert!(page.digit(76, 6, "Strike").contains("Score: 1 of 1 found"));
    let mut reloaded = Page::open(&page.address(), &page.saves);
    assert!(reloaded.digit(76, 6, "Strike").contains("Score: 1 of 1 found"));
    reloaded.act("Next");
    assert_eq!(reloaded.screen(), Page::open("#v1/practise/x-wing", &reloaded.saves).screen());
}

#[test]
fn a_number_is_never_used_again_and_what_is_removed_comes_back_after_a_reload() {
    let mut page = Page::open(&format!("#v1/play/r1c3w4/{CLASSIC}"), &[]);
    page.go("#v1/saved");
    page.act(json!({"Remove": 1}));
    let mut later = Page::open("#v1/saved", &page.saves);
    assert!(later.screen().contains("Put back Game 1"));
    later.act("DeleteRemoved");
    assert!(later.go(&format!("#v1/play/-/{HARDEST}")).contains("Game 2"));
}

#[test]
fn a_tab_that_is_overtaken_adds_its_work_to_the_others() {
    let one = Page::open(&format!("#v1/play/r1c3w4/{CLASSIC}"), &[]);
    let mut other = Page::open(&format!("#v1/play/-/{HARDEST}"), &[]);
    let address = other.address();
    other.request(json!({"action": "CatchUp", "saves": one.saves, "is_overtaken": true}));
    assert_eq!((other.address(), other.saved()["games"]["items"]["1"]["strokes"].as_str()), (address, Some("r1c3w4")));
    assert!(other.screen().contains("Game 2"));
}

#[test]
fn every_class_set_has_distinct_puzzles_and_every_layout_of_the_gallery_has_puzzles() {
    let mut page = Page::open("", &[]);
    for (size, gentleness, fewest_givens) in
        [("4", "very-gentle", 10), ("4", "gentle", 8), ("6", "moderate", 15), ("9", "gentle", 42)]
    {
        page.go("#v1/class");
        page.fill(
            "MakeClassSet",
            json!({"size": size, "gentleness": gentleness, "lesson": "questions", "count": "40"}),
        );
        let number = page.address().replace("#v1/class/", "");
        let set = &page.saved()["class_sets"]["items"][number];
        let puzzles: BTreeSet<&str> = set["puzzles"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        assert_eq!(puzzles.len(), 40);
        assert!(puzzles.iter().all(|puzzle| puzzle.replace('0', "").len() >= fewest_givens), "{puzzles:?}");
    }
    for layout in GALLERY {
        page.go("#v1/games");
        assert!(
            page.fill("Generate", json!({"size": "9", "level": "gentle", "layout": layout})).contains("id=\"game\""),
            "{layout}"
        );
    }
}

#[test]
fn no_screen_names_a_command_of_the_terminal() {
    let mut page = Page::open("", &[]);
    for built_in in COURSE {
        assert!(!built_in.text.contains("`pencilmark ") && !built_in.text.contains("terminal"), "{}", built_in.name);
    }
    // These marks lack the 4 and the 6 of the solution.
    page.go(&format!("#v1/play/-/5_3_m12_m2_{}", CLASSIC[4..].chars().map(String::from).collect::<Vec<_>>().join("_")));
    assert!(page.act("Hint").contains("filled digits alone") && !page.screen().contains("--digits-only"));
}

#[test]
fn a_lesson_is_in_its_own_language_and_the_next_is_in_the_pages() {
    let mut page = Page::open("#v1/write", &[]);
    let text = "{language: de, puzzle: ...3..1423..1..., steps: [{mark: , frames: none}]}";
    page.fill("Edit", json!({"text": text}));
    page.act("AsLearner");
    assert!(page.act("Next").contains("Kandidaten") && !page.screen().contains("candidates"));
    page.act("Draft");
    assert_eq!(page.saved()["drafts"]["items"]["1"], text);
    assert!(page.go("#v1/lesson/rules").contains("The rules, on a 4x4"));
    assert!(page.act("Draft").contains("title: The rules, on a 4x4"));
}

#[test]
fn a_copy_stays_one_across_a_reload_until_it_is_finished() {
    let mut page = Page::open(&format!("#v1/play/-/{CLASSIC}"), &[]);
    page.act("CorrectGivens");
    page.digit(2, 4, "Write");
    let mut reloaded = Page::open(&page.address(), &page.saves);
    assert!(reloaded.screen().contains("id=\"copying\""));
    assert!(Page::open("#v1/saved", &reloaded.saves).screen().contains("being copied"));
    assert!(reloaded.act("FinishCopy").contains("id=\"game\""));
    assert!(!reloaded.go("#v1/saved").contains("being copied"));
}

/// Something of everything that the page does.
fn exercise(page: &mut Page) {
    for built_in in COURSE {
        page.go(&format!("#v1/lesson/{}/1", built_in.name));
        let mut before = String::new();
        while before != page.address() {
            before = page.address();
            page.act(json!({"Beat": 1}));
            page.digit(page.exchanges.len() % 16, 1 + page.exchanges.len() % 3, "Strike");
            page.go(&before);
            page.act("Next");
        }
        page.act(json!({"Print": "Worksheet"}));
    }
    for technique in USUAL.iter().filter(|&&technique| limits::check_drill(technique, Shape::of(9).unwrap()).is_ok()) {
        page.go(&format!("#v1/practise/{}/9/5/2", technique.name()));
        ["Hint", "Hint", "Hint"].into_iter().for_each(|action| _ = page.act(action));
    }
    for size in ["4", "6", "9", "16"] {
        page.go("#v1/games");
        page.fill("Generate", json!({"size": size, "level": "easy"}));
        for action in
            ["Hint", "Hint", "Hint", "TakeHint", "Judge", "PencilIn", "TakeHint", "Undo", "Redo", "ExplainRest"]
        {
            page.act(action);
        }
    }
    page.go(&format!("#v1/explain/-/{HARDEST}/3"));
    page.go("#v1/write");
    page.fill("Edit", json!({"text": "puzzle: {empty: 4}\nsteps: [mrak]"}));
    page.go("#v1/class");
    page.fill("MakeClassSet", json!({"size": "6", "lesson": "questions", "names": "Ada, Ben"}));
    page.act("PrintKey");
    page.go("#v1/check");
    page.fill("CheckProgram", json!({"puzzle": CLASSIC, "log": "r1c3=1"}));
    ["#v1/course", "#v1/saved", "#v1/games", "#v1/practise", "#v2/course", "#x"]
        .into_iter()
        .for_each(|address| _ = page.go(address));
}

#[test]
fn the_committed_engine_answers_as_this_source_does() {
    let mut page = Page::open("", &[]);
    exercise(&mut page);
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/replay.mjs");
    let mut node = Command::new("node").arg(script).stdin(Stdio::piped()).spawn().expect("this test needs Node.js");
    let mut input = node.stdin.take().unwrap();
    // It stops reading at the first difference.
    let _ = page.exchanges.iter().try_for_each(|exchange| writeln!(input, "{}", json!(exchange)));
    drop(input);
    assert!(node.wait().unwrap().success(), "the committed engine is stale; rebuild it with .ci/build-engine");
}
