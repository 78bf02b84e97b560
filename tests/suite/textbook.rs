//! AC-3, the search heuristics and races.

use serde_json::json;

use crate::checker::list;
use crate::harness::{CLASSIC, Desk};

const SMALL: &str = ".4.1.......5.5...61...3.2.......3.5.";

#[test]
fn each_arc_that_removes_is_a_beat_and_names_what_joined() {
    let trace = &Desk::new().records(&["run", CLASSIC, "--do", "ac3", "--beats"])[0];
    let frame = &trace["steps"][0]["frames"][0];
    assert_eq!((&trace["steps"][0]["totals"]["arcs"], list(&frame["beats"]).len()), (&json!(3569), 408 + 1));
    assert_eq!(
        frame["revisions"][0],
        json!({"number": 41, "arc": ["r1c3", "r1c1"], "digit": 5, "joined": [["r1c2", "r1c3"]], "queue": 1580})
    );
    let text = frame["beats"][0]["text"].as_str().unwrap();
    assert!(text.ends_with("The arc to r1c3 from r1c2 joins the queue, which now has 1,580 arcs."), "{text}");
}

#[test]
fn a_try_gives_the_counts_that_decided_it() {
    let trace = Desk::new().trace(SMALL, &["search: {pick: degree, digits: lcv, propagation: forward}"]);
    let text = trace["steps"][0]["frames"][1]["text"].as_str().unwrap();
    for count in [
        "one of 11 cells",
        "9 also tie for the most open peers, 8 each",
        "three would lose the 3 and six would lose the 2",
    ] {
        assert!(text.contains(count), "{count} is not in: {text}");
    }
}

#[test]
fn a_race_has_the_counts_of_each_search() {
    let desk = Desk::new();
    for record in desk.records(&["race", desk.write("two.txt", format!("{CLASSIC}\n{SMALL}\n"))]) {
        let step = format!("search: {}", record["search"].as_str().unwrap());
        let totals = &desk.trace(record["puzzle"].as_str().unwrap(), &[&step])["steps"][0]["totals"];
        assert_eq!([&record["tries"], &record["backtracks"]], [&totals["tries"], &totals["backtracks"]], "{step}");
    }
}

#[test]
fn the_csv_has_one_header_and_goes_on_past_a_bad_puzzle() {
    let desk = Desk::new();
    let puzzles = format!("{}\n{}", &CLASSIC[1..], format!("{CLASSIC}\n").repeat(40));
    let done = desk.call(&["race", desk.write("all.txt", puzzles), "--search", "pick: mrv", "--format", "csv"]);
    let row = format!("{CLASSIC},\"{{pick: mrv, digits: candidates, propagation: naked}}\",0,0,solved\n");
    assert_eq!((done.status, done.out), (2, format!("puzzle,search,tries,backtracks,outcome\n{}", row.repeat(40))));
}

#[test]
fn a_stopped_search_is_shown_as_such_in_every_form() {
    let desk = Desk::new();
    let race = ["race", CLASSIC, "--search", "{pick: first, propagation: none, limit: 100}", "--search", "{}"];
    assert!(desk.out(&race).contains("over 100"));
    for name in ["race.svg", "race.html", "race.md", "race.txt", "race.ipynb"] {
        desk.out(&[&race[..], &["-o", name]].concat());
        assert!(desk.read(name).contains("over 100") && desk.read(name).contains("stopped"), "{name}");
    }
}
