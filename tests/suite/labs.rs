//! `walkthrough --live`: a Jupyter notebook whose cells run. The Python package's tests run those cells.

use serde_json::Value;

use crate::harness::{CLASSIC, Desk};

fn joined(lines: &Value) -> String {
    lines.as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect()
}

/// Returns the cells of the lab of a lesson with these steps.
fn cells(desk: &Desk, steps: &str) -> Vec<Value> {
    desk.write("lesson.yaml", format!("puzzle: {CLASSIC}\nsteps:\n{steps}"));
    desk.out(&["walkthrough", "lesson.yaml", "--live", "-o", "lab.ipynb"]);
    serde_json::from_str::<Value>(&desk.read("lab.ipynb")).unwrap()["cells"].as_array().unwrap().clone()
}

#[test]
fn each_step_is_a_cell_with_its_output_and_prose_is_markdown() {
    let cells = cells(&Desk::new(), "- say: Hello.\n- {say: First *mark*., mark: }\n- why: r1c3<>5\n");
    let sources: Vec<String> = cells.iter().map(|cell| joined(&cell["source"])).collect();
    assert_eq!(sources[1], "Hello.");
    assert!(sources[2].starts_with("import pencilmark as pm"));
    assert_eq!(sources[3..], ["First *mark*.", r#"book.do("mark")"#, r#"book.do("why: r1c3<>5")"#]);
    let data = &cells[5]["outputs"][0]["data"];
    assert!(joined(&data["text/plain"]).contains("r1c3 lost 5 in step 1"));
    assert!(joined(&data["text/html"]).contains("<img "));
}

#[test]
fn no_answer_shows_before_it_is_asked_for() {
    let cells =
        cells(&Desk::new(), "- {ask: What is r5c5?, set: r5c5=5, answer: It is five.}\n- expect: {status: open}\n");
    let [_, _, question] = &cells[..] else { panic!("an expectation that held has a cell") };
    assert_eq!(question["metadata"]["jupyter"]["source_hidden"], true);
    assert!(!question["source"][0].as_str().unwrap().contains("r5c5"));
    let html = joined(&question["outputs"][0]["data"]["text/html"]);
    let (open, folded) = html.split_once("<details>").unwrap();
    assert!(open.contains("What is r5c5?") && !open.contains("five") && folded.contains("It is five."));
}

#[test]
fn a_lab_is_refused_where_it_makes_no_sense() {
    let desk = Desk::new();
    assert!(desk.refusal(&["walkthrough", "rounds", "--live", "-o", "lab.html"]).contains(".ipynb"));
    assert!(desk.refusal(&["walkthrough", "rounds", "--live", "--worksheet", "-o", "a.ipynb"]).contains("--worksheet"));
    desk.write("two.txt", format!("{CLASSIC}\n{CLASSIC}\n"));
    assert!(desk.refusal(&["walkthrough", "two.txt", "--live", "-o", "lab.ipynb"]).contains("several puzzles"));
    assert!(!desk.path("lab.ipynb").exists());
}
