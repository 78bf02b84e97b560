//! Killers, as the command line takes them.

use serde_json::{Value, json};

use crate::checker::{Board, audit, list};
use crate::harness::{Desk, words};

/// From `generate --killer --size 4`.
const SMALL: &str = "k~4aa6bb5c7dd5ec3ffe5gg5hh";
const SMALL_SOLUTION: &str = "1342243132144123";
/// From `generate --killer --level medium`. Box 1 has one innie.
const MEDIUM: &str = "k~11aa13b9cc14d9ee21fa14gb9hhd15iifag20j7k12l13miifjjjklm8n13o3p11q14r7s20tttnopqrs11u3v5w28xxx18y18zzuvwx3A18Byzz16C11DD17EABy9FFC5GGEBB";

/// The sum and the cell indexes of each cage of a 9x9.
fn cages_of(desk: &Desk, puzzle: &str) -> Vec<(usize, Vec<usize>)> {
    let index = |name: &Value| {
        let name = name.as_str().unwrap().as_bytes();
        usize::from(name[1] - b'1') * 9 + usize::from(name[3] - b'1')
    };
    let cage =
        |cage: &Value| (cage["sum"].as_u64().unwrap() as usize, list(&cage["cells"]).iter().map(index).collect());
    list(&desk.trace(puzzle, &["show"])["cages"]).iter().map(cage).collect()
}

fn f_puzzles_link(cages: &[(usize, Vec<usize>)], more: Value) -> String {
    let name = |cell: &usize| format!("R{}C{}", cell / 9 + 1, cell % 9 + 1);
    let cage = |(sum, cells): &(usize, Vec<usize>)| json!({"value": sum.to_string(), "cells": Vec::from_iter(cells.iter().map(name))});
    let mut board =
        json!({"size": 9, "grid": vec![vec![json!({}); 9]; 9], "killercage": Vec::from_iter(cages.iter().map(cage))});
    board.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&board.to_string()))
}

#[test]
fn each_format_gives_the_same_cages() {
    let desk = Desk::new();
    let cages = cages_of(&desk, MEDIUM);
    let each = |spell: &dyn Fn(usize, usize, usize, usize) -> String| -> String {
        let of_cell = |cell: usize| {
            let number = cages.iter().position(|(_, cells)| cells.contains(&cell)).unwrap();
            spell(cell, number, cages[number].0, cages[number].1[0])
        };
        (0..81).map(of_cell).collect()
    };
    let forum = format!("3x3::k:{}", each(&|_, number, sum, _| format!("{}:", 256 * sum + number)));
    let sumo_cue = each(&|cell, _, sum, first| if cell == first { format!("={sum}") } else { format!("+{first}") });
    // No two neighbours may share a colour, so each cage gets one of its own.
    let colours = each(&|_, number, _, _| char::from_digit(number as u32 + 1, 36).unwrap().to_string());
    let clues = each(&|cell, _, sum, first| format!("{:02}", if cell == first { sum } else { 0 }));
    for text in [
        format!("Try this one: {forum}\n"),
        format!("{}\n{}\n", &forum[..200], &forum[200..]),
        format!("SumoCueV1{sumo_cue}"),
        format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={colours},{clues}"),
        f_puzzles_link(&cages, json!({"title": "A killer", "activeConstraints": ["Killer Cage"]})),
    ] {
        assert_eq!(cages_of(&desk, desk.write("killer.txt", &text)), cages, "{text}");
    }
}

#[test]
fn a_killer_of_solo_is_read() {
    let id = "3x3k:zzzc,_____aa_____a__a_____aa___a_a_a_aa_a___aa____ab_abca_ac___aa__ac______b______aaa___a______a__a_aaaa,\
              15_17_6_14_13_11a11f13_4a12_7a5c11_13b16a8a4b3_11a13_11b12b10b17a15_10a12a12_17_4c21a7b12d20c18e";
    let solution = "861534729725986314394127658479263581658471932132895467946312875283759146517648293";
    assert_eq!(Desk::new().out(&["solve", id]).trim(), solution);
}

#[test]
fn an_unknown_rule_is_refused_by_its_name() {
    let desk = Desk::new();
    let cages = cages_of(&desk, MEDIUM);
    for (rule, name) in [
        (json!({"antiknight": true}), "antiknight"),
        (json!({"thermometer": [{"lines": [["R1C1", "R1C2"]]}]}), "thermometer"),
        (json!({"diagonal+": true}), "one diagonal"),
    ] {
        let message = desk.refusal(&["solve", desk.write("link.txt", f_puzzles_link(&cages, rule))]);
        assert!(message.contains(name), "{message}");
    }
}

#[test]
fn a_bad_cage_is_named_at_its_line() {
    let desk = Desk::new();
    for (second, cause) in [
        ("{sum: 2, cells: [r2c1, r2c2]}", "the 2 cage at r2c1 cannot make its sum"),
        ("{sum: 4, cells: [r1c2, r1c3]}", "the 4 cage at r1c2 overlaps the 3 cage at r1c1"),
        ("{sum: 4, cells: [r2c1, r10c2]}", "in the 4 cage"),
        ("{sum: 4, cells: []}", "the 4 cage has no cells"),
    ] {
        let lesson =
            format!("puzzle: {{empty: 9}}\ncages:\n  - {{sum: 3, cells: [r1c1, r1c2]}}\n  - {second}\nsteps: []");
        let message = desk.refusal(&["run", desk.write("bad.yaml", lesson)]);
        assert!(message.contains("bad.yaml:4:") && message.contains(cause), "{message}");
    }
}

#[test]
fn generated_killers_read_back_at_their_level_and_are_explained_soundly() {
    let desk = Desk::new();
    for (options, level) in [
        ("--size 4", "easy"),
        ("--size 6", "easy"),
        ("--size 6", "hard"),
        ("--size 6 --diagonals", "medium"),
        ("--boxes 3x2", "medium"),
        ("--size 9", "easy"),
        ("--size 9", "hard"),
    ] {
        let command = format!("generate --killer --seed 7 --count 2 --level {level} {options}");
        let file = desk.write("made.txt", desk.out(&Vec::from_iter(command.split(' '))));
        assert!(desk.records(&["rate", file]).iter().all(|rating| rating["level"] == level), "{command}");
        for (trace, solution) in desk.records(&["explain", file]).iter().zip(desk.out(&["solve", file]).lines()) {
            assert!(audit(trace).iter().any(|technique| technique == "cage-sum"), "{command}");
            assert_eq!(list(&trace["steps"][0]["frames"]).last().unwrap()["state"]["grid"], solution);
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_at_once() {
    let desk = Desk::new();
    for (arguments, cause) in [
        (&["generate", "--killer", "--size", "4", "--level", "hard"][..], "Try a 6x6"),
        (&["practise", "rule-of-45", "--size", "4"], "Try a 6x6"),
        (&["generate", "--killer", "--givens", "30"], "does not take --givens"),
    ] {
        let done = desk.call(arguments);
        assert!(done.status != 0 && done.err.contains(cause), "{}", done.err);
    }
}

#[test]
fn forged_cage_and_sum_premises_are_rejected() {
    let desk = Desk::new();
    let forgeries = [
        ("{technique: cage-sum, at: r9c5}", "/premises/0/cage", json!("k1")),
        ("{technique: cage-sum, at: r9c5}", "/removed/0/digit", json!(1)),
        ("{technique: rule-of-45, house: b1}", "/placed/0/digit", json!(6)),
        ("{technique: rule-of-45, house: b1}", "/premises/0/houses/0", json!("b2")),
        ("{technique: rule-of-45, house: b1}", "/premises/0/cages/0", json!("k3")),
    ];
    for (options, place, value) in forgeries {
        let trace = desk.trace(MEDIUM, &[&format!("apply: {options}")]);
        let board = Board::new(&trace["start"], 1).caged(&trace["cages"]);
        let mut deduction = trace["steps"][0]["frames"][0].clone();
        assert!(board.proves(&deduction), "{options}");
        *deduction.pointer_mut(place).unwrap() = value;
        assert!(!board.proves(&deduction), "{options} with another {place}");
    }
    // Here the conclusion does follow from the premise, but the premise does not follow from the rules.
    let trace = desk.trace(MEDIUM, &["apply: {technique: rule-of-45, house: b1}"]);
    let mut deduction = trace["steps"][0]["frames"][0].clone();
    (deduction["premises"][0]["sum"], deduction["placed"][0]["digit"]) = (json!(6), json!(6));
    assert!(!Board::new(&trace["start"], 1).caged(&trace["cages"]).proves(&deduction));
}

#[test]
fn a_grid_that_keeps_every_house_but_not_the_sums_is_wrong() {
    let desk = Desk::new();
    assert_eq!(desk.out(&["solve", SMALL]).trim(), SMALL_SOLUTION);
    // It is the solution with its 1s and 2s swapped.
    let swapped = "2341143231244213";
    assert_eq!(desk.call(&["compare", SMALL, SMALL_SOLUTION]).status, 0);
    for (command, fault) in [("compare", "4 cage at r1c1 add up to 5"), ("replay", "does not check the sums")] {
        let done = desk.call(&[command, SMALL, desk.write("answer.txt", swapped)]);
        assert_eq!(done.status, 1, "{command}: {}{}", done.out, done.err);
        assert!(words(&done.out).contains(fault), "{}", done.out);
    }
    let verdict = desk.trace(SMALL, &["judge: r1c1=2"]);
    assert_eq!(list(&verdict["steps"][0]["frames"]).last().unwrap()["verdict"], "wrong");
}

#[test]
fn propagation_takes_a_cage_as_peers_and_ignores_its_sum() {
    let trace = Desk::new().trace(MEDIUM, &["place: r3c3=7"]);
    let marks = &list(&trace["steps"][0]["frames"]).last().unwrap()["state"]["candidates"];
    // r4c1 shares only the cage with r3c3. r9c5 is in a cage of two cells that add up to 5.
    assert_eq!((&marks[27], &marks[76]), (&json!("12345689"), &json!("123456789")));
}

#[test]
fn cages_are_never_dropped_without_a_word() {
    let desk = Desk::new();
    assert!(desk.refusal(&["hint", "1...............", SMALL]).contains("cages that are not the puzzle's"));
    assert!(desk.refusal(&["run", SMALL, "--do", &format!("enter: {SMALL}")]).contains("this grid has cages"));
    assert!(desk.refusal(&["rate", &format!("{SMALL}~12")]).contains("for each of 16 cells"));
    desk.out(&["hint", SMALL, &format!("{SMALL}~1...............")]);
    for format in ["text", "json"] {
        let printed = desk.out(&["run", &format!("{SMALL}~1..............."), "--do", "show", "--format", format]);
        let done = desk.call(&["rate", desk.write("printed.txt", printed)]);
        assert!(done.status == 2 && done.out.is_empty(), "{}", done.out);
    }
    assert_eq!(desk.records(&["rate", SMALL])[0]["puzzle"], SMALL);
    assert!(desk.out(&["run", SMALL, "--brief"]).starts_with(SMALL));
}

#[test]
fn a_cell_that_a_supposed_digit_would_empty_is_said_to_lose_its_last_candidate() {
    let killer = "AAABBBAAABBBCCCCDDCCDDDDEEEEFFEEFFFF~k~21a9b11c12da12e21ff16gf7h4iada4jahjfd9kgkdgibffagceeg";
    let told = Desk::new().out(&["run", killer, "--brief"]);
    let told = words(&told);
    assert!(told.contains("r4c2 would lose its last candidate") && !told.contains("be ."), "{told}");
}
