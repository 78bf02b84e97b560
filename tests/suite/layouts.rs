//! Tall boxes, jigsaws and diagonals, as the command line takes them.

use crate::checker::list;
use crate::harness::{CLASSIC, Desk};

const JIGSAW: &str = "AAAABB ACCABB CCDDBB CEDDDF CEEDFF EEEFFF";

/// Their cells alone, as they might be typed from a book.
fn tall_puzzles(desk: &Desk, count: &str) -> Vec<String> {
    let made = desk.out(&["generate", "--boxes", "3x2", "--count", count, "--seed", "1"]);
    made.lines().map(|line| line.strip_prefix("3x2~").unwrap().to_owned()).collect()
}

#[test]
fn a_frame_gives_the_boxes() {
    let desk = Desk::new();
    for puzzle in tall_puzzles(&desk, "5") {
        let row = |row: usize| [0, 2, 4].map(|at| &puzzle[6 * row + at..][..2]).join("|");
        let framed = [row(0), row(1), row(2), "--+--+--".to_owned(), row(3), row(4), row(5)].join("\n");
        let blank = framed.lines().map(|line| format!("|{}|\n", line.replace('.', " "))).collect::<String>();
        for text in [framed, blank] {
            assert_eq!(
                desk.out(&["solve", desk.write("a.txt", &text)]),
                desk.out(&["solve", &puzzle, "--boxes", "3x2"]),
                "{text}"
            );
        }
    }
}

#[test]
fn a_puzzle_that_needs_tall_boxes_gets_advice() {
    let desk = Desk::new();
    for puzzle in tall_puzzles(&desk, "30") {
        let done = desk.call(&["solve", &puzzle]);
        assert_eq!(done.status != 0, done.err.contains("`--boxes 3x2`"), "{puzzle}: {}", done.err);
        let lesson = desk.call(&["run", desk.write("a.yaml", format!("puzzle: {puzzle}\nsteps: []"))]);
        assert_eq!(done.status != 0, lesson.err.contains("`boxes: 3x2`"), "{puzzle}: {}", lesson.err);
    }
}

#[test]
fn bad_layouts_are_refused_with_their_cause() {
    let desk = Desk::new();
    for (arguments, cause) in [
        (&["solve", CLASSIC, "--boxes", "3x2"][..], "a box of 3x2 has 6 cells, but a box of a 9x9 needs 9"),
        (&["solve", CLASSIC, "--boxes", JIGSAW], "those of a 6x6"),
        (&["generate", "--boxes", &JIGSAW.replacen('A', "B", 1)], "box B has 7 and box A has 5"),
        (&["solve", "1..............1", "--diagonals"], "share a diagonal"),
        (&["run", CLASSIC, "--do", "round: diagonals"], "has no diagonals"),
        (&["run", "rules", "--diagonals"], "disagrees with the lesson"),
    ] {
        let message = desk.refusal(arguments);
        assert!(message.contains(cause), "{message}");
    }
    let impossible = desk.call(&["generate", "--boxes", "AAAB BBBA CCDD CCDD"]);
    assert!(impossible.status == 1 && impossible.err.contains("has no solution"), "{}", impossible.err);
}

#[test]
fn the_json_and_a_saved_game_keep_the_houses() {
    let desk = Desk::new();
    let typed = format!("load {{puzzle: {{empty: 6}}, boxes: {JIGSAW}}}\nload {{empty: 4}}\nsave game.yaml\n");
    assert_eq!(desk.feed(&["play", &".".repeat(81), "--diagonals"], &typed).err, "");
    let trace = desk.trace("game.yaml", &[]);
    let loaded = |step: usize| &trace["steps"][step]["frames"][0]["houses"];
    assert_eq!((&trace["houses"]["d2"][0], list(&trace["houses"]["d1"]).len()), (&"r1c9".into(), 9));
    assert_eq!(loaded(0)["b1"], serde_json::json!(["r1c1", "r1c2", "r1c3", "r1c4", "r2c1", "r2c4"]));
    assert!(loaded(0)["d1"].is_null() && loaded(1).is_null());
}

#[test]
fn a_round_that_leaves_out_the_diagonals_is_diagnosed() {
    let desk = Desk::new();
    let puzzle = ".4.5.........26......46.........4.3.";
    let trace = desk.trace(puzzle, &["round"]);
    let marks = list(&trace["steps"][0]["frames"][0]["state"]["candidates"]).iter().map(|cell| cell.as_str().unwrap());
    let rows: Vec<String> = marks.collect::<Vec<_>>().chunks(6).map(|row| row.join(" ")).collect();
    let theirs = desk.write("theirs.txt", rows.join("\n"));
    let out = desk.call(&["compare", puzzle, "--diagonals", "--do", "round", theirs]).out;
    assert!(out.starts_with("theirs.txt: skipped-diagonals"), "{out}");
}

#[test]
fn a_generated_puzzle_keeps_its_layout_when_it_is_saved() {
    let desk = Desk::new();
    for flags in [&["--boxes", "3x2"][..], &["--boxes", "2x3", "--diagonals"], &["--boxes", "AAAB ACBB CCCB DDDD"]] {
        let made = desk.out(&[&["generate", "--count", "5", "--seed", "1"], flags].concat());
        let solved = desk.out(&[&["solve", desk.write("made.txt", &made)], flags].concat());
        desk.write("rated.txt", desk.out(&["rate", "made.txt"]));
        assert_eq!([desk.out(&["solve", "made.txt"]), desk.out(&["solve", "rated.txt"])], [solved.as_str(); 2]);
        assert!(solved.starts_with(&desk.out(&["solve", made.lines().next().unwrap()])));
    }
    let lesson = desk.write("a.yaml", "puzzle: d~1...............\ndiagonals: false\nsteps: [show]");
    assert!(desk.refusal(&["run", lesson]).contains("names its own houses"));
}

#[test]
fn a_size_has_the_article_that_it_is_spoken_with() {
    let refusal = |size: usize| Desk::new().refusal(&["solve", &".".repeat(size * size), "--boxes", "2x2"]);
    assert!(refusal(8).contains("a box of an 8x8") && refusal(9).contains("a box of a 9x9"));
}
