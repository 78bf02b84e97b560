//! The jobs of the command line.

use serde_json::json;

use crate::checker::list;
use crate::harness::{CLASSIC, Desk};

fn marks(desk: &Desk, steps: &[&str]) -> String {
    let trace = desk.trace(CLASSIC, steps);
    let state = &list(&list(&trace["steps"]).last().unwrap()["frames"]).last().unwrap()["state"];
    let cells: Vec<&str> = list(&state["candidates"]).iter().map(|cell| cell.as_str().unwrap()).collect();
    cells.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn compare_diagnoses_each_slip() {
    let desk = Desk::new();
    for (diagnosis, step, times) in [
        ("same", "round", 2),
        ("stopped-early", "round", 1),
        ("went-further", "round", 3),
        ("skipped-columns", "round: [rows, boxes]", 2),
        ("other-sweep", "round: at-once", 2),
        ("other-order", "round: [boxes, rows, columns]", 2),
    ] {
        let done = desk.call(&[
            "compare",
            CLASSIC,
            desk.write("theirs.txt", marks(&desk, &vec![step; times])),
            "--do",
            "round",
            "--do",
            "round",
        ]);
        assert!(done.out.starts_with(&format!("theirs.txt: {diagnosis}.")), "{}", done.out);
        assert_eq!(done.status, i32::from(diagnosis != "same"));
    }
}

#[test]
fn compare_gives_reasons_and_survives_a_bad_file() {
    let desk = Desk::new();
    let theirs = desk.write("theirs.txt", marks(&desk, &["mark"]).replacen("124", "128", 1));
    let report = desk.call(&["compare", CLASSIC, theirs, "--do", "mark", "--reveal"]).out;
    assert!(
        report.contains("r1c3 still has 8, but column 3 has its 8 at r3c3.") && report.contains("+ r1: 5 3 128"),
        "{report}"
    );
    let done = desk.call(&[
        "compare",
        CLASSIC,
        desk.write("junk.txt", "Traceback"),
        theirs,
        "--do",
        "mark",
        "--format",
        "json",
    ]);
    assert!(
        done.status == 2
            && done.err.contains("junk.txt")
            && done.out.contains(r#""wrong":[{"cell":"r1c3","digit":4}]"#)
    );
}

#[test]
fn check_diffs_a_transcript_and_update_rewrites_it() {
    let desk = Desk::new();
    desk.out(&["new", "a.yaml"]);
    desk.write("a.out", "# pencilmark transcript, edition 4\n\nstale\n");
    let done = desk.call(&["check", "."]);
    assert!(done.status == 1 && done.out.contains("- stale"));
    desk.out(&["check", "--update", "a.yaml"]);
    assert_eq!(desk.read("a.out"), format!("# pencilmark transcript, edition 4\n\n{}", desk.out(&["run", "a.yaml"])));
    desk.out(&["check", desk.write("a.out", desk.read("a.out").replace('\n', "\r\n")).replace("out", "yaml").as_str()]);
}

#[test]
fn a_transcript_of_another_edition_fails_only_by_its_expectations() {
    let desk = Desk::new();
    let lesson =
        |status: &str| desk.write("a.yaml", format!("puzzle: {CLASSIC}\nsteps: [round, expect: {{status: {status}}}]"));
    for (transcript, advice) in
        [("old words\n", "--update"), ("# pencilmark transcript, edition 99\n\nnew words\n", "upgrade")]
    {
        desk.write("a.out", transcript);
        assert!(desk.out(&["check", lesson("open")]).contains(advice));
        assert_eq!(desk.call(&["check", lesson("solved")]).status, 1);
        assert_eq!(desk.read("a.out"), transcript);
    }
}

#[test]
fn new_and_save_never_replace_a_file_unasked() {
    let desk = Desk::new();
    desk.write("mine.yaml", "a week's work");
    assert!(desk.refusal(&["new", "mine.yaml"]).contains("exists already"));
    assert!(desk.feed(&["play"], "round\nsave mine.yaml\n").err.contains("exists already"));
    assert_eq!(desk.read("mine.yaml"), "a week's work");
    desk.feed(&["play", CLASSIC], "s 1 3 1\nb\nround\nround\nundo\nsave! mine.yaml\n");
    assert_eq!(desk.trace("mine.yaml", &[])["steps"], desk.trace(CLASSIC, &["round"])["steps"]);
}

#[test]
fn step_reads_lines_without_a_terminal() {
    let out = Desk::new().feed(&["step", CLASSIC], "n\n\nb\nr1c3\nq\nn\n").out;
    assert_eq!(
        ["Round 1 removes", "Round 2 removes", "Round 3", "r1c3 is open"].map(|text| out.matches(text).count()),
        [2, 1, 0, 1]
    );
}

#[test]
fn hint_checks_the_players_own_grid() {
    let out = Desk::new().out(&["hint", CLASSIC, &CLASSIC.replacen('.', "1", 1)]);
    assert!(out.starts_with("No solution remains. The player's grid has 1 in r1c3"), "{out}");
}

#[test]
fn solve_and_rate_keep_their_order_and_report_a_bad_line() {
    let desk = Desk::new();
    let lines = [CLASSIC, "1...............", &CLASSIC[1..], "123....4........"].join("\n") + "\n";
    let done = desk.call(&["solve", desk.write("bank.txt", lines.repeat(50))]);
    assert!(done.status == 2 && done.err.contains("bank.txt:199"), "{}", done.err);
    assert_eq!(done.out.lines().map(|line| &line[..4]).collect::<Vec<_>>(), ["5346", "mult", "none"].repeat(50));
    assert_eq!(
        desk.records(&["rate", CLASSIC]),
        [json!({"puzzle": CLASSIC, "rating": 1.2, "level": "easy", "hardest": "hidden-single"})]
    );
    assert_eq!(desk.call(&["rate", "1..............."]).status, 1);
}

#[test]
fn a_step_that_yields_a_single_counts_for_less() {
    let desk = Desk::new();
    let file =
        desk.write("made.txt", desk.out(&["generate", "--technique", "pointing", "--count", "40", "--seed", "1"]));
    let ratings: Vec<f64> =
        desk.records(&["rate", file]).iter().map(|rating| rating["rating"].as_f64().unwrap()).collect();
    assert!(
        ratings.contains(&2.0) && ratings.contains(&2.6) && ratings.iter().all(|&rating| rating <= 2.6),
        "{ratings:?}"
    );
}

#[test]
fn a_seed_gives_the_same_symmetric_puzzles_for_ever() {
    let desk = Desk::new();
    assert_eq!(
        desk.out(&["generate", "--size", "4", "--count", "2", "--seed", "3"]),
        "43............31\n...3..1423..1...\n"
    );
    for (option, wanted, key) in [("--technique", "x-wing", "hardest"), ("--level", "medium", "level")] {
        let puzzle = desk.out(&["generate", option, wanted, "--seed", "7"]);
        let open: Vec<bool> = puzzle.trim().chars().map(|cell| cell == '.').collect();
        assert!(open.iter().eq(open.iter().rev()));
        assert_eq!(desk.records(&["rate", puzzle.trim()])[0][key], wanted);
    }
}

#[test]
fn generate_gives_up_on_what_cannot_be_had() {
    // Each of the 288 full grids has eight pairs of opposite cells to leave open.
    let done = Desk::new().call(&["generate", "--size", "4", "--count", "5000", "--givens", "14", "--seed", "1"]);
    assert!(done.status == 1 && done.err.contains("gave up with 2,304 of 5,000"), "{}", done.err);
}

#[test]
fn every_help_has_an_example_and_every_shell_completes() {
    let desk = Desk::new();
    let help = desk.out(&["--help"]);
    let jobs =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.starts_with("  help"));
    let jobs: Vec<&str> = jobs.filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(jobs.len(), 23);
    jobs.iter()
        .for_each(|job| assert!(desk.out(&[job, "--help"]).split("Example").nth(1).unwrap().contains(job), "{job}"));
    ["bash", "zsh", "fish", "powershell"]
        .iter()
        .for_each(|shell| assert!(desk.out(&["completions", shell]).contains("walkthrough")));
}

#[test]
fn step_takes_a_collection_puzzle_by_puzzle() {
    let desk = Desk::new();
    let done = desk.feed(
        &["step", desk.write("three.txt", format!("{CLASSIC}\n{}\n{CLASSIC}\n", &CLASSIC[1..]))],
        &"n\n".repeat(30),
    );
    assert!(done.status == 2 && done.err.contains("three.txt:2"));
    assert_eq!(done.out.matches("Round 1 removes 308").count(), 2);
}

#[test]
fn many_puzzles_print_what_each_does_alone_and_in_order() {
    let desk = Desk::new();
    let puzzles = desk.out(&["generate", "--size", "4", "--count", "9", "--seed", "1"]) + CLASSIC + "\n" + CLASSIC;
    // The search on a 9x9 prints more than is ever held in memory, and a cell that is given makes a step fail.
    for step in ["solve", "search: {pick: first, propagation: none, trace: 400}", "set: r1c3=4"] {
        let run = |source: &str| desk.call(&["run", source, "--do", step, "--format", "json"]);
        let (together, alone): (_, Vec<_>) = (run(desk.write("all.txt", &puzzles)), puzzles.lines().map(run).collect());
        assert!(together.out == alone.iter().map(|done| done.out.as_str()).collect::<String>(), "{step}");
        assert_eq!(Some(together.status), alone.iter().map(|done| done.status).max());
    }
}
