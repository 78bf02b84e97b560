//! Marking lists of peers and of leads, and making puzzles that expose slips.

use serde_json::Value;

use crate::harness::{CLASSIC, Desk};

fn mark(step: &str, answer: &str) -> (String, f64) {
    let done = Desk::new().feed(&["compare", CLASSIC, "-", "--do", step, "--format", "json"], answer);
    let record: Value = serde_json::from_str(&done.out).unwrap();
    (record["diagnosis"].as_str().unwrap().to_owned(), record["score"].as_f64().unwrap())
}

/// Lists the cells that `is_listed` picks, which is given rows and columns from 0. The list counts from `first`.
fn cells(first: usize, is_listed: impl Fn(usize, usize) -> bool) -> String {
    let all = (0..81).map(|at| (at / 9, at % 9)).filter(|&(row, column)| is_listed(row, column));
    format!("{:?}", all.map(|(row, column)| (row + first, column + first)).collect::<Vec<_>>())
}

#[test]
fn a_list_of_peers_earns_its_share_and_has_its_slip_named() {
    let in_line = |row, column| (row == 4) != (column == 4);
    let in_box = |row: usize, column: usize| (row / 3, column / 3) == (1, 1);
    let is_peer = |row, column| in_line(row, column) || (in_box(row, column) && (row, column) != (4, 4));
    for (answer, diagnosis, score) in [
        (cells(1, is_peer), "same", 1.0),
        (format!("{CLASSIC}\nPeers of (5, 5): {}\n", cells(1, is_peer)), "same", 1.0),
        (cells(1, in_line), "skipped-boxes", 0.8),
        (cells(1, |row, column| in_line(row, column) || in_box(row, column)), "own-peer", 20.0 / 21.0),
        (
            cells(1, |row, column| in_line(row, column) || ((1..4).contains(&row) && (1..4).contains(&column))),
            "wrong-box",
            17.0 / 28.0,
        ),
        ("[]".to_owned(), "untouched", 0.0),
        ("Segmentation fault".to_owned(), "unreadable", 0.0),
    ] {
        let marked = mark("peers: r5c5", &answer);
        assert!(marked.0 == diagnosis && (marked.1 - score).abs() < 1e-9, "{answer}: {marked:?}");
    }
    assert_eq!(mark("peers: r5c5", &cells(0, is_peer)).0, "other-numbering");
}

#[test]
fn leads_are_pairs_below_level_3_and_triples_at_it() {
    let trace = Desk::new().trace(CLASSIC, &["hint: scan-columns"]);
    let leads = trace["steps"][0]["frames"][0]["leads"].as_array().unwrap();
    let pair = |lead: &Value| format!("({}, {})", &lead["house"].as_str().unwrap()[1..], lead["digit"]);
    let pairs: Vec<String> = leads.iter().map(pair).collect();
    let step = "hint: {technique: scan-columns, level: 2}";
    assert_eq!(mark(step, &pairs.join(" ")), ("same".to_owned(), 1.0));
    let (diagnosis, score) = mark(step, &pairs[1..].join(" "));
    assert!(diagnosis == "unknown" && (score * pairs.len() as f64).round() as usize == pairs.len() - 1);

    let mut places = String::new();
    for lead in leads {
        for cell in lead["cells"].as_array().unwrap() {
            places += &format!("{}={}\n", cell.as_str().unwrap(), lead["digit"]);
        }
    }
    assert_eq!(mark("hint: scan-columns", &places), ("same".to_owned(), 1.0));
}

#[test]
fn no_program_without_recursion_or_boxes_passes_on_puzzles_that_expose_slips() {
    let desk = Desk::new();
    let lesson = desk.write("place.yaml", format!("puzzle: {CLASSIC}\nsteps: [place: givens]"));
    let made = desk.call(&["generate", "--exposing", lesson, "--count", "20", "--seed", "1"]);
    assert!(made.out.lines().count() == 20 && made.err.contains("no-requeue") && !made.err.contains("no-recursion"));
    desk.write("tests.txt", made.out);
    let grids = |step: &str| desk.out(&["run", "tests.txt", "--do", step, "--format", "marks"]);
    let right = grids("place: givens");
    for slip in ["mark", "propagate: [rows, columns]"] {
        assert!(grids(slip).lines().zip(right.lines()).all(|(theirs, right)| theirs != right), "{slip}");
    }
    desk.write("solve.yaml", format!("puzzle: {CLASSIC}\nsteps: [solve]"));
    assert!(desk.refusal(&["generate", "--exposing", "solve.yaml"]).contains("must end with"));
    assert!(
        desk.refusal(&["generate", "--exposing", "rules", "--killer", "--level", "extreme"]).contains("no killers")
    );
}
