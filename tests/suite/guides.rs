//! The guides for instructors, teachers and students, followed as they are written.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::harness::{Desk, PROGRAM, words};

/// Saves each block of code that is a whole file under the name in its first line, runs each shell block, and finds each block of text in
/// what was printed before it.
fn follow(guide: &str) -> Desk {
    let desk = Desk::new();
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
    let text = fs::read_to_string(format!("{}/docs/{guide}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut printed = String::new();
    for (language, block) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        match language {
            "yaml" | "python" if block.starts_with("# ") => {
                desk.write(block.lines().next().unwrap().trim_start_matches("# "), block);
            }
            "python" | "java" | "c" | "scheme" => assert_eq!(printed_by(&desk, language, block), "r1c3=4\n", "{block}"),
            // These show a catalogue, and are no output.
            "po" => {}
            "sh" => {
                let done = Command::new("sh")
                    // The shell would go on after a program that was killed, so each line is checked. 1 is a finding.
                    .args(["-c", &block.replace('\n', "\n[ $? -le 1 ] || exit 2\n")])
                    .env("PATH", &path)
                    .current_dir(desk.path(""))
                    .output()
                    .unwrap();
                let messages = String::from_utf8(done.stderr).unwrap();
                assert!(matches!(done.status.code(), Some(0 | 1)) && !messages.contains("error"), "{block}{messages}");
                printed = String::from_utf8(done.stdout).unwrap() + &messages;
            }
            _ => {
                assert!(words(&printed).contains(&words(block)), "{block}\nis not in\n{printed}");
            }
        }
    }
    desk
}

/// Runs a line that prints a move, in a program that gives it a row, a column and a digit.
fn printed_by(desk: &Desk, language: &str, line: &str) -> String {
    let variables = "int row = 0, col = 2, digit = 4;";
    let (file, program, command) = match language {
        "python" => ("move.py", format!("row, col, digit = 0, 2, 4\n{line}"), "python3 move.py"),
        "java" => {
            let program = format!("class Move {{ public static void main(String[] none) {{ {variables} {line} }} }}");
            ("Move.java", program, "java Move.java")
        }
        "c" => {
            ("move.c", format!("#include <stdio.h>\nint main(void) {{ {variables} {line} }}"), "cc move.c && ./a.out")
        }
        _ => ("move.scm", format!("(let ((row 0) (col 2) (digit 4)) {line})"), "guile --no-auto-compile move.scm"),
    };
    desk.write(file, program);
    String::from_utf8(Command::new("sh").args(["-c", command]).current_dir(desk.path("")).output().unwrap().stdout)
        .unwrap()
}

#[test]
#[ignore = "it needs Python, Java, C and Guile, which .ci/run installs"]
fn a_student_gets_from_a_broken_solver_to_its_bug() {
    assert!(follow("debugging.md").read("run.html").contains("gives up too soon"));
}

#[test]
fn an_instructor_gets_from_nothing_to_the_marks() {
    let desk = follow("marking.md");
    assert_eq!(desk.read("marks.csv").lines().count(), 4);
    assert!(desk.read("results.json").contains(r#""score":10.0,"max_score":10.0"#));
}

#[test]
fn a_teacher_gets_from_nothing_to_the_marks() {
    let desk = follow("class-sets.md");
    assert!(["sheets.pdf", "key.pdf", "puzzles.pdf"].iter().all(|name| desk.path(name).is_file()));
}

#[test]
fn the_guide_to_killers_runs() {
    assert!(follow("killers.md").read("killer.txt").starts_with("k~"));
}

#[test]
fn the_guide_to_languages_runs() {
    assert!(follow("languages.md").path("loesung.pdf").is_file());
}
