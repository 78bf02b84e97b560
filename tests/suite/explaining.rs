//! `explain`, `judge`, and the help that a player gets with their own grid.

use serde_json::{Value, json};

use crate::checker::{Board, audit, list};
use crate::harness::{CLASSIC, Desk, EXPERT};

/// Bred from generated puzzles until the usual techniques stalled on it.
const BEYOND_THE_USUAL: &str = ".....98.......2.7....3...5...4.1...9.1...7...23..5......9..86..12.......4...9...3";
/// The 1s and 2s of the first two columns can be exchanged.
const TWO_SOLUTIONS: &str = "..3434....434321";

fn frames(trace: &Value) -> Vec<&Value> {
    list(&trace["steps"]).iter().flat_map(|step| list(&step["frames"])).collect()
}

fn last(trace: &Value) -> &Value {
    frames(trace).pop().unwrap()
}

fn text(frame: &Value) -> &str {
    frame["text"].as_str().unwrap()
}

fn key_steps(trace: &Value) -> Vec<String> {
    audit(trace).into_iter().filter(|name| !name.ends_with("-single") && name != "full-house").collect()
}

#[test]
fn the_overview_counts_what_follows_and_names_the_breakthrough() {
    let desk = Desk::new();
    let trace = desk.records(&["explain", EXPERT]).remove(0);
    let (frames, keys) = (frames(&trace), key_steps(&trace));
    assert_eq!((&frames[0]["kind"], &frames[1]["kind"]), (&json!("mark"), &json!("overview")));
    assert_eq!(frames[1]["key_steps"], keys.len());
    assert_eq!(frames[1]["singles"], frames.len() - 2 - keys.len());
    let breakthrough = frames[1]["breakthrough"].as_u64().unwrap() as usize;
    assert_eq!(keys[breakthrough - 1], "unique-rectangle");
    let heading = format!("Key step {breakthrough} of {}, the breakthrough.", keys.len());
    assert_eq!(frames.iter().filter(|frame| text(frame).starts_with(&heading)).count(), 1);
    assert!(keys.len() < key_steps(&desk.trace(EXPERT, &["solve"])).len());
    assert_eq!(last(&trace)["state"]["status"], "solved");
}

#[test]
fn singles_take_a_line_each_and_share_a_grid() {
    let out = Desk::new().out(&["explain", CLASSIC]);
    // The puzzle, its marks, the first single of each kind, and one for about every ten after those.
    assert!((8..=12).contains(&out.matches('┌').count()), "{out}");
    assert_eq!(out.lines().filter(|line| line.contains(" single: ") || line.starts_with("Full house: ")).count(), 51);
    assert!(out.ends_with("The puzzle is solved.\n") && !out.contains("Step 1"), "{out}");
}

#[test]
fn a_false_claim_is_called_false_and_its_opposite_proved() {
    let desk = Desk::new();
    for (claim, opening, left) in [
        ("r1c3=4", "It is true that r1c3 is 4.", "4"),
        ("r1c3", "The answer is that r1c3 is 4.", "4"),
        ("r1c3<>4", "It is false that r1c3 is not 4: the truth is that r1c3 is 4.", "4"),
        ("r1c3=5", "It is false that r1c3 is 5: the truth is that r1c3 is not 5. That takes no step, as row 1", "124"),
    ] {
        let trace = desk.records(&["explain", CLASSIC, "--claim", claim]).remove(0);
        assert!(text(frames(&trace)[1]).starts_with(opening), "{}", frames(&trace)[1]);
        assert!(audit(&trace).len() < 20, "{claim}");
        assert_eq!(last(&trace)["state"]["candidates"][2], left);
    }
}

#[test]
fn only_explain_rate_and_its_name_bring_a_nested_net() {
    let desk = Desk::new();
    for step in ["solve", "solve: {until: x-wing, using: [hidden-single]}"] {
        assert_eq!(last(&desk.trace(BEYOND_THE_USUAL, &[step]))["kind"], "stuck");
    }
    assert!(text(last(&desk.trace(BEYOND_THE_USUAL, &["solve", "hint"]))).contains("The command explain can go on"));
    let explained = desk.trace(BEYOND_THE_USUAL, &["explain"]);
    assert!(audit(&explained).contains(&"nested-net".to_owned()));
    assert_eq!(last(&explained)["state"]["status"], "solved");
    assert_eq!(desk.records(&["rate", BEYOND_THE_USUAL])[0]["hardest"], "nested-net");
}

#[test]
fn forged_nested_nets_are_rejected() {
    let trace = Desk::new().trace(BEYOND_THE_USUAL, &["solve", "apply: nested-net"]);
    let honest = last(&trace);
    let board = Board::new(&list(&trace["steps"][0]["frames"]).last().unwrap()["state"], 1);
    assert!(honest["technique"] == "nested-net" && board.proves(honest));
    let is_rejected = |forge: &dyn Fn(&mut Value)| {
        let mut forgery = honest.clone();
        forge(&mut forgery);
        !board.proves(&forgery)
    };
    for at in 0..list(&honest["steps"]).len() {
        assert!(is_rejected(&|net| _ = net["steps"].as_array_mut().unwrap().remove(at)), "without step {at}");
        assert!(is_rejected(&|net| net["steps"][at]["premises"] = json!([])), "step {at} without premises");
        assert!(is_rejected(&|net| net["steps"][at]["assumes_unique"] = json!(true)), "step {at} by uniqueness");
    }
    assert!(is_rejected(&|net| net["premises"] = json!([{"cell": "r1c6"}])), "a dead end that is none");
    assert!(is_rejected(&|net| net["removed"][0]["digit"] = json!(6)), "another conclusion");
    assert!(is_rejected(&|net| net["placed"] = json!([{"cell": "r1c1", "digit": 3}])), "a second conclusion");
}

/// Every solution, by trying each digit in each open cell.
fn solutions(cells: &mut [usize], found: &mut Vec<Vec<usize>>) {
    let size = cells.len().isqrt();
    let (height, width) = (size.isqrt(), size / size.isqrt());
    let square = |at: usize| (at / size / height, at % size / width);
    let are_peers = |one: usize, other: usize| {
        one / size == other / size || one % size == other % size || square(one) == square(other)
    };
    let options = |at: usize| -> Vec<usize> {
        let taken: Vec<usize> = (0..cells.len()).filter(|&peer| are_peers(at, peer)).map(|peer| cells[peer]).collect();
        (1..=size).filter(|digit| !taken.contains(digit)).collect()
    };
    let open = (0..cells.len()).filter(|&at| cells[at] == 0).map(|at| (at, options(at)));
    let Some((at, digits)) = open.min_by_key(|(_, digits)| digits.len()) else { return found.push(cells.to_vec()) };
    for digit in digits {
        cells[at] = digit;
        solutions(cells, found);
    }
    cells[at] = 0;
}

#[test]
fn judge_agrees_with_brute_force_at_every_size() {
    let desk = Desk::new();
    let symbol = |digit: usize| char::from_digit(digit as u32, 36).unwrap().to_ascii_uppercase();
    for size in [4, 6, 8, 9, 12, 16, 25] {
        let made = desk.out(&["generate", "--size", &size.to_string(), "--level", "easy", "--seed", "3"]);
        let solved = desk.out(&["solve", made.trim()]);
        let solved: Vec<usize> = solved.trim().chars().map(|digit| digit.to_digit(36).unwrap() as usize).collect();
        // Without any 1 or 2 the two can be exchanged, so some claims are open. The last row adds some that are not.
        let is_open = |at: usize| solved[at] <= 2 || at >= size * (size - 1);
        let mut cells: Vec<usize> = (0..size * size).map(|at| if is_open(at) { 0 } else { solved[at] }).collect();
        let puzzle: String = cells.iter().map(|&digit| if digit == 0 { '.' } else { symbol(digit) }).collect();
        let mut all = Vec::new();
        solutions(&mut cells, &mut all);

        let mut claims = Vec::new();
        for at in (0..size * size).filter(|&at| is_open(at)).step_by(size / 3).chain([0]) {
            for (digit, sign) in [(1, "="), (2, "<>"), (solved[at], "="), (solved[at], "<>"), (size, "=")] {
                let holding = all.iter().filter(|solution| (solution[at] == digit) == (sign == "=")).count();
                let verdict = if holding == 0 {
                    "wrong"
                } else if holding == all.len() {
                    "right"
                } else {
                    "open"
                };
                claims.push((format!("judge: r{}c{}{sign}{}", at / size + 1, at % size + 1, symbol(digit)), verdict));
            }
        }
        let trace = desk.trace(&puzzle, &claims.iter().map(|(step, _)| step.as_str()).collect::<Vec<_>>());
        for ((step, verdict), frame) in claims.iter().zip(frames(&trace)) {
            assert_eq!(frame["verdict"], *verdict, "{step} on {puzzle}");
            assert_eq!(frame["state"], trace["start"]);
        }
        for verdict in ["right", "wrong", "open"] {
            assert!(claims.iter().any(|(_, own)| *own == verdict), "no claim is {verdict} at size {size}");
        }
    }
}

#[test]
fn a_verdict_gives_no_reason_and_survives_an_earlier_mistake() {
    let desk = Desk::new();
    let verdict = |steps: &[&str]| text(last(&desk.trace(CLASSIC, steps))).to_owned();
    assert_eq!(verdict(&["judge: r8c2=8"]), "Right: r8c2 is 8. One step shows that from here.");
    assert_eq!(verdict(&["judge: r1c3=5"]), "Wrong: in fact r1c3 is not 5. The grid shows that already.");
    assert!(verdict(&["set: r1c3=1", "judge: r8c2=8"]).starts_with("Right: r8c2 is 8. That is by the puzzle itself"));
    let solution = desk.out(&["solve", BEYOND_THE_USUAL]);
    let far = desk.trace(BEYOND_THE_USUAL, &[&format!("judge: r1c1={}", &solution[..1])]);
    assert!(last(&far)["verdict"] == "right" && last(&far)["one_step"] == false, "{}", last(&far));
}

#[test]
fn a_hint_can_be_aimed_and_shows_its_added_steps() {
    let desk = Desk::new();
    let first_line =
        |flags: &[&str]| desk.out(&[&["hint", CLASSIC], flags].concat()).lines().next().unwrap().to_owned();
    assert_eq!(first_line(&["--at", "r8c2"]), "Hidden single: r8c2 is 8.");
    assert_eq!(first_line(&["--digit", "8", "--house", "c2"]), "Hidden single: r8c2 is 8.");
    assert_eq!(desk.out(&["hint", CLASSIC, "--do", "hint: {at: r8c2}"]), desk.out(&["hint", CLASSIC, "--at", "r8c2"]));
    assert!(first_line(&["--do", "round"]).starts_with("Round 1"));
    assert!(desk.refusal(&["hint", CLASSIC, "--at", "r10c1"]).contains("--at: `r10c1` is outside the grid"));
}

#[test]
fn partial_marks_are_not_blamed_and_spoil_nothing() {
    let desk = Desk::new();
    let mut cells: Vec<String> = CLASSIC.chars().map(String::from).collect();
    // These lack the 4 and the 6 of the solution.
    (cells[2], cells[3]) = ("12".to_owned(), "{2}".to_owned());
    let mine = desk.write("mine.txt", cells.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>());
    for job in [&["hint", CLASSIC, mine][..], &["explain", CLASSIC, mine], &["hint", mine]] {
        let told = text(last(&desk.records(job)[0])).to_owned();
        assert!(told.contains("--digits-only") && !told.contains(|sign: char| sign.is_ascii_digit()), "{told}");
        let helped = desk.records(&[job, &["--digits-only"]].concat()).remove(0);
        assert!(last(&helped)["state"]["status"] == "solved" || !list(&last(&helped)["hints"]).is_empty(), "{job:?}");
    }
    assert_eq!(last(&desk.records(&["hint", CLASSIC, mine, "--level", "1"])[0])["mistakes"], Value::Null);
}

#[test]
fn several_solutions_are_named_before_any_work() {
    let desk = Desk::new();
    let warning = "Take care: this puzzle has more than one solution. Two of them differ at r1c1.";
    let with_a_single = TWO_SOLUTIONS.replace("4321", "432.");
    assert!(text(last(&desk.records(&["hint", &with_a_single, "--level", "1"])[0])).starts_with(warning));
    let explained = desk.records(&["explain", &with_a_single]).remove(0);
    assert!(text(frames(&explained)[1]).starts_with(warning) && last(&explained)["kind"] == "stuck");
    assert!(desk.out(&["play", TWO_SOLUTIONS]).contains(warning));
}

#[test]
fn play_judges_a_bare_claim_and_enters_a_file() {
    let desk = Desk::new();
    desk.write("my grid.txt", CLASSIC.replacen('.', "4", 1));
    let done = desk.feed(&["play", CLASSIC], "R1C3 = 4\nr1c3!=4\nr1c3 is 4\nenter my grid.txt\nenter gone.txt\n");
    for told in ["Right: r1c3 is 4.", "Wrong: in fact r1c3 is 4.", "which writes 1 digit"] {
        assert!(done.out.contains(told), "{told}: {}", done.out);
    }
    assert!(done.err.contains("`r1c3 is 4` is not a claim. A claim is written r1c3=4"), "{}", done.err);
    assert!(done.err.contains("gone.txt"), "{}", done.err);
    assert!(desk.refusal(&["explain", CLASSIC, "--claim", "r1c3=0"]).contains("A claim is written r1c3=4"));
}

#[test]
fn a_plan_that_stops_short_does_not_deny_the_steps_that_it_left_out() {
    let ambiguous = "4...3.......6..8..........1....5..9..8........7.2........1.27..5.3....4.9........";
    let trace = Desk::new().trace(ambiguous, &["explain", "hint"]);
    let ending = trace["steps"][0]["frames"].as_array().unwrap().last().unwrap();
    assert!(text(ending).starts_with("The usual techniques write no further digit"), "{ending}");
    assert_eq!(last(&trace)["hints"][0]["technique"], "pointing");
}

#[test]
fn added_steps_that_only_look_see_the_players_grid_and_take_the_flags() {
    let desk = Desk::new();
    let mine = CLASSIC.replacen("53.", "534", 1);
    let nudge = desk.out(&["hint", CLASSIC, &mine, "--level", "1"]);
    assert_eq!(desk.out(&["hint", CLASSIC, &mine, "--do", "hint: {level: 1}"]), nudge);
    assert_eq!(desk.out(&["hint", CLASSIC, &mine, "--do", "hint", "--level", "1"]), nudge);
    assert!(desk.out(&["hint", CLASSIC, &mine, "--do", "judge: r1c3=4"]).contains("The grid shows that already."));
}

#[test]
fn play_says_that_a_corrected_grid_takes_nothing_back() {
    let wrong = CLASSIC.replacen("53.", "531", 1);
    let notes = |input: String| Desk::new().feed(&["play", CLASSIC], &input).out.matches("written before stay").count();
    assert_eq!(notes(format!("enter {wrong}\n")), 0);
    assert_eq!(notes(format!("enter {wrong}\nenter {CLASSIC}\n")), 1);
}

#[test]
#[ignore = "it spends a whole budget, so only .ci/run runs it"]
fn a_plan_that_stops_short_says_so_in_every_format() {
    let desk = Desk::new();
    let forked = "..343412..43432.";
    // With diagonals it has one solution, but even its rating runs out of budget.
    let too_hard = "...8.17..BA...7....3..5C..B4........C.....B.21...3.................8.4.75.1.3..............A.24......9.....\
                    A..4.....A.2.B1..7....3...95..3..7...";
    for (call, words, unfinished) in [
        (&["explain", forked][..], "more than one solution", "multiple"),
        (&["explain", forked, "--claim", "r1c1"], "The solutions differ at r1c1", "multiple"),
        (&["explain", too_hard, "--diagonals"], "budget of work", "budget"),
    ] {
        assert!(desk.out(&[call, &["--brief"]].concat()).contains(words), "{call:?}");
        let trace = desk.records(call).remove(0);
        let frames = trace["steps"][0]["frames"].as_array().unwrap();
        assert_eq!(frames.iter().find(|frame| frame["kind"] == "overview").unwrap()["unfinished"], unfinished);
        for format in ["grid", "marks"] {
            let done = desk.call(&[call, &["--format", format]].concat());
            assert_eq!((done.status, done.out.lines().count()), (0, 1));
            assert!(done.err.contains("stopped short for grid 1") && done.err.contains(words), "{}", done.err);
        }
    }
    assert_eq!(desk.call(&["explain", "..34.41223414123", "--format", "grid"]).err, "");
}
