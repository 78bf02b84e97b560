//! The course, drills, and puzzles made to order.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::checker::{Board, list};
use crate::harness::{CLASSIC, Desk, words};

const LESSONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/lessons");

/// A state as a grid of pencil marks.
fn marks(state: &Value) -> String {
    let cells = list(&state["candidates"]).iter().zip(state["grid"].as_str().unwrap().chars());
    let cell = |(marks, digit): (&Value, char)| match marks.as_str().unwrap() {
        only if digit == '.' && only.len() == 1 => format!("{{{only}}}"),
        marks => marks.to_owned(),
    };
    let cells: Vec<String> = cells.map(cell).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(" ") + "\n").collect()
}

fn conclusions(hints: &Value) -> BTreeSet<String> {
    list(hints)
        .iter()
        .flat_map(|hint| [list(&hint["placed"]), list(&hint["removed"])].concat())
        .map(|item| item.to_string())
        .collect()
}

#[test]
fn every_technique_has_its_recipe_then_an_example_then_an_exercise() {
    let desk = Desk::new();
    for technique in desk.records(&["techniques"]) {
        let (name, recipe) = (&technique["name"], technique["recipe"].as_str().unwrap());
        let trace = desk.trace(technique["lesson"].as_str().unwrap(), &[]);
        let shows_it = |step: &Value| {
            let found = list(&step["frames"]).iter().flat_map(|frame| list(&frame["hints"]).iter().chain([frame]));
            step["command"] != "solve" && found.into_iter().any(|one| one["technique"] == *name)
        };
        let mut steps = list(&trace["steps"]).iter();
        assert!(
            steps.any(|step| step["say"].as_str().is_some_and(|say| words(say).ends_with(recipe))),
            "{name}: no recipe"
        );
        assert!(steps.any(|step| step["ask"].is_null() && shows_it(step)), "{name}: no example");
        assert!(steps.any(|step| step["command"] == "load"), "{name}: no fresh position");
        assert!(steps.any(|step| step["ask"].is_string() && shows_it(step)), "{name}: no exercise");
    }
}

#[test]
fn every_lesson_has_a_track_on_which_each_term_is_explained_where_it_first_appears() {
    let terms = [
        "given",
        "house",
        "peer",
        "candidate",
        "naked single",
        "hidden single",
        "subset",
        "fish",
        "fin",
        "strong link",
        "pivot",
        "pincer",
        "propagation",
        "fixed point",
        "contradiction",
        "backtracking",
        "key step",
    ];
    let desk = Desk::new();
    assert!(desk.records(&["lessons"]).iter().all(|lesson| lesson["track"].is_string()));
    let listing = desk.out(&["lessons"]);
    let tracks: Vec<&str> = listing.split("track, ").skip(1).collect();
    assert_eq!(tracks.len(), 4);
    for track in tracks {
        let is_row = |line: &&str| line.trim_start().starts_with(|sign: char| sign.is_ascii_digit());
        let mut prose = String::new();
        for name in track.lines().filter(is_row).filter_map(|line| line.split_whitespace().nth(1)) {
            let lesson: Value =
                serde_yaml::from_str(&fs::read_to_string(format!("{LESSONS}/{name}.yaml")).unwrap()).unwrap();
            let texts =
                list(&lesson["steps"]).iter().flat_map(|step| ["say", "ask", "answer"].map(|key| step[key].as_str()));
            prose.extend(texts.flatten().map(|text| words(text).to_lowercase() + " "));
        }
        for term in terms {
            let is_whole = |&(at, _): &(usize, &str)| {
                let after = prose[at + term.len()..].trim_start_matches('s');
                !prose[..at].ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic)
            };
            let Some((at, _)) = prose.match_indices(term).find(is_whole) else { continue };
            // A term is explained where it is emphasised.
            let is_emphasised = prose[..at].replace("**", "*").matches('*').count() % 2 == 1;
            assert!(is_emphasised, "{term}: ...{}", &prose[at.saturating_sub(60)..at + term.len()]);
        }
    }
}

#[test]
fn a_drill_position_has_one_solution_and_its_technique_as_the_easiest_step() {
    let desk = Desk::new();
    let techniques = desk.records(&["techniques"]);
    let at_nine =
        techniques.iter().map(|one| (one["name"].as_str().unwrap(), "9")).filter(|(name, _)| *name != "nested-net");
    for (technique, size) in at_nine.chain([("hidden-single", "4"), ("skyscraper", "6"), ("pointing", "12")]) {
        let command = ["practise", technique, "--size", size, "--count", "2", "--seed", "7"];
        let drill = desk.records(&command);
        assert_ne!((&drill[0]["state"], &drill[0]["cages"]), (&drill[1]["state"], &drill[1]["cages"]));
        assert_eq!(drill, desk.records(&command));
        for position in drill {
            let lesson = json!({"puzzle": marks(&position["state"]), "cages": position["cages"], "steps": []});
            let file = desk.write("position.yaml", lesson.to_string());
            desk.out(&["solve", file]);
            let hinted = desk.records(&["hint", file, "--all"]).remove(0);
            let hints = &hinted["steps"][0]["frames"][0]["hints"];
            assert_eq!(hints[0]["technique"], technique);
            assert_eq!(conclusions(hints), conclusions(&position["hints"]));
            let first = &position["hints"][0];
            assert!(
                first["assumes_unique"] == true
                    || Board::new(&position["state"], 1).caged(&position["cages"]).proves(first),
                "{first}"
            );
        }
    }
}

#[test]
fn a_drill_tells_each_kind_of_answer_apart_and_keeps_the_score() {
    let desk = Desk::new();
    let command = ["practise", "x-wing", "--seed", "3"];
    let position = desk.records(&[&command[..], &["--count", "1"]].concat()).remove(0);
    let solution = desk.out(&["solve", desk.write("position.txt", marks(&position["state"]))]);
    let gone = &position["hints"][0]["removed"][0];
    let right = format!("{}<>{}", gone["cell"].as_str().unwrap(), gone["digit"]);
    let cell = |is_open: bool| {
        let at = position["state"]["grid"].as_str().unwrap().find(|digit| (digit == '.') == is_open).unwrap();
        (format!("r{}c{}", at / 9 + 1, at % 9 + 1), &solution[at..=at])
    };
    let ((open, digit), (filled, given)) = (cell(true), cell(false));
    for (typed, reply, score) in [
        (right.clone(), "Right. Here is one way to show it. X-wing:", "1 of 1 found; no wrong claims"),
        (
            format!("h\nh\n{right}"),
            "The technique is X-wing, on the digit",
            "1 of 1 found, 1 with a hint; no wrong claims",
        ),
        (format!("{open}={digit}"), "but that is not what X-wing gives here", "0 of 0 found; no wrong claims"),
        (format!("{open}<>{digit}\n{right}"), "Wrong: in fact", "1 of 1 found; 1 wrong claim"),
        (format!("{filled}={given}"), "the grid shows that already", "0 of 0 found; no wrong claims"),
        ("h\nh\nh\nn".to_owned(), "Here is the answer. X-wing:", "0 of 2 found; no wrong claims"),
        (format!("r1 c\nr0c0=1\n{right}"), "Right.", "1 of 1 found; no wrong claims"),
    ] {
        let done = desk.feed(&command, &format!("{typed}\nq\n"));
        let out = words(&done.out);
        assert!(out.contains(reply) && out.ends_with(&format!("Score: {score}.")), "{typed}: {}", done.out);
        assert_eq!(
            done.err.matches("A claim is written r1c3=4").count(),
            if typed.starts_with("r1 c") { 2 } else { 0 }
        );
    }
}

#[test]
fn a_printed_drill_keeps_its_answers_for_the_key() {
    let desk = Desk::new();
    let command = ["practise", "naked-pair", "--count", "3", "--seed", "1"];
    for ending in ["pdf", "html", "md", "ipynb"] {
        desk.out(&[&command[..], &["-o", &format!("drill.{ending}")]].concat());
        assert!(fs::metadata(desk.path(&format!("drill.{ending}"))).unwrap().len() > 2_000);
    }
    desk.out(&[&command[..], &["-o", "sheet.txt", "--key", "key.txt"]].concat());
    let (sheet, key) = (desk.read("sheet.txt"), desk.read("key.txt"));
    assert_eq!((sheet.matches('┌').count(), sheet.matches("cannot be").count()), (3, 0), "{sheet}");
    assert_eq!(key.matches("Naked pair: r").count(), 3, "{key}");
}

#[test]
fn puzzles_are_made_to_order() {
    let desk = Desk::new();
    for (size, givens, using) in [(4, 8, "naked-single"), (6, 20, "full-house,hidden-single"), (9, 31, "naked-single")]
    {
        let command = format!("generate --size {size} --givens {givens} --using {using} --count 5 --seed 2");
        for puzzle in desk.out(&command.split(' ').collect::<Vec<_>>()).lines() {
            assert!((givens..=givens + 1).contains(&puzzle.replace('.', "").len()), "{puzzle}");
            desk.out(&["run", puzzle, "--do", &format!("solve: [{using}]"), "--do", "expect: {status: solved}"]);
        }
    }
    let made = desk.out(&[
        "generate",
        "--using",
        "hidden-single,naked-single,pointing",
        "--technique",
        "pointing",
        "--seed",
        "2",
    ]);
    assert_eq!(desk.records(&["rate", made.trim()])[0]["hardest"], "pointing");
    // As the first release made it.
    assert_eq!(
        desk.out(&["generate", "--level", "easy", "--seed", "1"]).trim(),
        "........57.1..64...4...7..117.8.96.44.85621.75.37.4.983..4...1...42..5.68........"
    );
}

#[test]
fn an_impossible_order_is_refused_with_its_reason() {
    let desk = Desk::new();
    for (command, status, reason) in [
        ("generate --givens 12", 2, "at least 21"),
        ("generate --givens 81", 2, "at most 79"),
        ("generate --using x-wing", 2, "to write the digits"),
        ("generate --using naked-single --technique x-wing", 2, "--using leaves it out"),
        ("generate --using naked-single --level hard", 2, "never reaches the level hard"),
        ("generate --technique aic --level easy", 1, "always harder than the level easy"),
        ("generate --size 6 --technique jellyfish", 1, "size 8 or more"),
        ("practise hidden-quad --size 8", 2, "size 9 or more"),
        ("practice nested-net", 2, "has an exercise"),
    ] {
        let done = desk.call(&command.split(' ').collect::<Vec<_>>());
        assert!(done.status == status && done.err.contains(reason) && done.out.is_empty(), "{command}: {}", done.err);
    }
}

#[test]
fn solve_lists_as_many_solutions_as_there_are_or_are_wanted() {
    let desk = Desk::new();
    let listed = |puzzle: &str, most: &str| {
        desk.call(&["solve", puzzle, "--list", most]).out.split_whitespace().map(str::to_owned).collect::<BTreeSet<_>>()
    };
    // An empty 4x4 has 288.
    assert_eq!([listed(&".".repeat(16), "1000").len(), listed(&".".repeat(16), "7").len()], [288, 7]);
    assert_eq!(desk.out(&["solve", CLASSIC, "--list", "3"]), desk.out(&["solve", CLASSIC]));
    assert_eq!(listed("12.....3...4....", "3"), BTreeSet::from(["none".to_owned()]));
}

#[test]
fn a_drill_credits_the_right_part_of_a_true_claim() {
    let drill = |arguments: &[&str], claim| words(&Desk::new().feed(&[&["practise"], arguments].concat(), claim).out);
    let partly = drill(&["x-wing", "--seed", "1"], "r9c5<>16\n");
    assert!(partly.contains("Right. It is also true that r9c5 is not 1, but X-wing does not give that."), "{partly}");
    let denial = drill(&["hidden-single", "--size", "4", "--seed", "1"], "r2c1<>1\n");
    assert!(denial.contains("It is true that r2c1 is not 1, but the answer here is a digit to write."), "{denial}");
}

#[test]
fn the_sheet_and_the_key_of_a_killer_say_only_what_is_so() {
    let desk = Desk::new();
    let print = |technique| {
        desk.out(&["practise", technique, "--count", "1", "--seed", "601", "-o", "sheet.txt", "--key", "key.txt"]);
        (words(&desk.read("sheet.txt")), words(&desk.read("key.txt")))
    };
    // This grid is empty, and its question asks for a digit.
    let (sheet, key) = print("cage-sum");
    assert!(!sheet.contains("shows its candidates"), "{sheet}");
    assert!(key.contains("other right answers") && !key.contains("can only be"), "{key}");
    // The cell has lost its 2 and its 3 on the line before.
    let (sheet, key) = print("hidden-cage");
    assert!(sheet.contains("shows its candidates"), "{sheet}");
    assert!(key.contains("Take the cage that lies") && key.contains("But then r1c6 can only be 5."), "{key}");
}

#[test]
fn marking_starts_from_all_the_digits_only_on_a_fresh_grid() {
    let desk = Desk::new();
    let starts_afresh =
        |first| words(&desk.out(&["run", CLASSIC, "--do", first, "--do", "mark"])).contains("from all the digits");
    assert!(starts_afresh("show"));
    assert!(!starts_afresh("round: [rows]"));
}
