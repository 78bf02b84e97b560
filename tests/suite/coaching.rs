//! Goals and cues, the next digit, reviews, mixed drills and times.

use serde_json::{Value, json};

use crate::checker::{audit, list};
use crate::harness::{CLASSIC, Desk, EXPERT};

fn deductions(trace: &Value) -> Vec<&Value> {
    let frames = list(&trace["steps"]).iter().flat_map(|step| list(&step["frames"]));
    frames.filter(|frame| frame["kind"] == "deduction").collect()
}

#[test]
fn a_key_step_says_where_it_leads_before_it_argues() {
    let desk = Desk::new();
    let puzzles = desk.out(&["generate", "--level", "master", "--count", "4", "--seed", "27"]);
    for trace in desk.records(&["explain", desk.write("puzzles.txt", puzzles)]) {
        let steps = deductions(&trace);
        for (at, step) in
            steps.iter().enumerate().filter(|(_, step)| step["text"].as_str().unwrap().starts_with("Key step"))
        {
            let written = steps[at..].iter().find_map(|later| list(&later["placed"]).first()).unwrap();
            assert_eq!(step["leads_to"], json!({"cell": written["cell"], "digit": written["digit"]}));
            let (opening, _) = step["text"].as_str().unwrap().split_once(step["cue"].as_str().unwrap()).unwrap();
            let opens_a_stretch = at == 0 || !list(&steps[at - 1]["placed"]).is_empty();
            assert_eq!(opening.contains("Next goal: "), opens_a_stretch, "{opening}");
        }
    }
    assert!(desk.out(&["explain", EXPERT]).contains("What to take away"));
}

#[test]
fn next_writes_one_digit_and_then_stops() {
    let desk = Desk::new();
    let trace = desk.trace(EXPERT, &["solve: [full-house, hidden-single, naked-single]", "explain: next"]);
    audit(&trace);
    let last_step = json!({"steps": [list(&trace["steps"]).last()]});
    let written: Vec<usize> = deductions(&last_step).iter().map(|step| list(&step["placed"]).len()).collect();
    assert!(matches!(written[..], [0, .., 1]) && written.iter().sum::<usize>() == 1, "{written:?}");
    assert_eq!(deductions(&desk.records(&["explain", CLASSIC, "--next"])[0]).len(), 1);
    assert!(desk.out(&["explain", "1234341221434321", "--next"]).contains("The puzzle is solved"));
    assert!(desk.out(&["explain", ".234341221434321", "--next"]).contains("r1c1 is 1"));
    assert!(desk.out(&["explain", "..3434....434321", "--next"]).contains("more than one solution"));
}

#[test]
fn a_review_tells_slips_leaps_and_hints_apart() {
    let desk = Desk::new();
    let steps = ["set: r5c5=5", "set: r1c3=5", "set: r8c2=8", "erase: r1c3", "hint", "set: r1c6=8", "set: r1c3=4"];
    let game = desk.write("game.yaml", format!("puzzle: {CLASSIC}\nsteps:\n- {}\n", steps.join("\n- ")));
    let expected = json!({
        "moves": [
            {"step": 1, "cell": "r5c5", "digit": 5, "verdict": "right", "technique": "naked-single"},
            {"step": 2, "cell": "r1c3", "digit": 5, "verdict": "wrong"},
            {"step": 3, "cell": "r8c2", "digit": 8, "verdict": "right"},
            {"step": 6, "cell": "r1c6", "digit": 8, "verdict": "right", "technique": "hidden-single"},
            {"step": 7, "cell": "r1c3", "digit": 4, "verdict": "right", "technique": "hidden-single", "leap": true},
        ],
        "hints": [{"step": 5, "technique": "hidden-single"}],
        "practise": ["hidden-single"],
    });
    assert_eq!(desk.records(&["review", game]), [expected]);
    assert!(desk.out(&["review", game]).contains("Row 1 had a 5 already, at r1c1."));
    assert!(desk.out(&["review", CLASSIC, "--do", "eliminate: r1c3<>4"]).contains("a candidate that r1c3 needed"));
    let twice = desk.out(&["review", CLASSIC, "--do", "set: r5c5=5", "--do", "set: r5c5=5"]);
    assert!(twice.contains("single (2)") && !twice.contains("mistake"), "{twice}");
    assert!(desk.refusal(&["review", "..3434....434321", "--do", "set: r1c1=1"]).contains("exactly one solution"));
}

#[test]
fn a_removal_by_hand_counts_towards_the_digit_that_it_opens() {
    let desk = Desk::new();
    let trace = desk.records(&["explain", EXPERT]).remove(0);
    let mut game = format!("puzzle: {EXPERT}\nsteps:\n- mark\n");
    for step in deductions(&trace) {
        let spelled = |item: &Value| format!("{}={}", item["cell"].as_str().unwrap(), item["digit"]);
        match list(&step["placed"]) {
            [written] => game += &format!("- set: {}\n", spelled(written)),
            _ => list(&step["removed"])
                .iter()
                .for_each(|gone| game += &format!("- eliminate: {}\n", spelled(gone).replace('=', "<>"))),
        }
    }
    let review = desk.records(&["review", desk.write("game.yaml", game)]).remove(0);
    assert!(list(&review["moves"]).iter().any(|made| made["technique"] == "unique-rectangle"), "{review}");
    assert!(list(&review["moves"]).iter().all(|made| made["verdict"] == "right" && made["leap"].is_null()), "{review}");
    assert_eq!(review["practise"], json!(["hidden-rectangle"]));
}

#[test]
fn a_mixed_drill_keeps_its_technique_to_itself() {
    let desk = Desk::new();
    let drill = ["practise", "x-wing, pointing,naked-pair", "--seed", "1", "--count", "6"];
    let positions = desk.records(&drill);
    let mut needed: Vec<&str> =
        positions.iter().map(|position| position["hints"][0]["technique"].as_str().unwrap()).collect();
    needed.sort_unstable();
    assert_eq!(needed, ["naked-pair", "naked-pair", "pointing", "pointing", "x-wing", "x-wing"]);
    let gone = &positions[0]["hints"][0]["removed"][0];
    let out = desk.feed(&drill, &format!("h\n{}<>{}\n", gone["cell"].as_str().unwrap(), gone["digit"])).out;
    let (asked, _) = out.split_once("Position 1 of 6.").unwrap().1.split_once("Right.").unwrap();
    desk.out(&[&drill[..], &["-o", "sheet.txt", "--key", "key.txt"]].concat());
    let sheet = desk.read("sheet.txt");
    for questions in [asked, sheet.split_once("Question 1").unwrap().1] {
        assert!(
            ["wing", "pointing", "pair"].iter().all(|name| !questions.to_lowercase().contains(name)),
            "{questions}"
        );
    }
}

#[test]
fn minutes_are_estimated_only_for_a_usual_9x9_with_one_solution() {
    let desk = Desk::new();
    let minutes =
        |puzzle: &str| desk.call(&["rate", puzzle, "--minutes"]).out.split_whitespace().last().unwrap().to_owned();
    assert_eq!([CLASSIC, ".234341221434321", &".".repeat(81)].map(minutes), ["3.6", "-", "-"]);
    assert!(desk.records(&["rate", EXPERT, "--minutes"])[0]["minutes"].as_f64().unwrap() > 8.0);
    assert!(desk.records(&["rate", CLASSIC])[0].get("minutes").is_none());
}

#[test]
fn at_the_prompt_a_wrong_digit_is_announced_on_the_players_own_grid() {
    let out = Desk::new().feed(&["play", CLASSIC], "set r1c3=1\nh\n").out;
    let (_, hint) = out.split_once("One of your digits is wrong.").unwrap();
    assert!(!hint.contains("r1c3") && !hint.contains("no candidate"), "{hint}");
}
