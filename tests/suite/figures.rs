//! `diagram`, an author's own marks, and slides.

use std::fs;

use crate::harness::{CLASSIC, Desk};
use crate::printing::pages;

/// Returns the width and the height of a PDF's first page.
fn sides(desk: &Desk, name: &str) -> (f32, f32) {
    let file = String::from_utf8_lossy(&fs::read(desk.path(name)).unwrap()).into_owned();
    let (_, rest) = file.split_once("/MediaBox").unwrap();
    let numbers: Vec<f32> = rest.split([' ', '[', ']']).filter_map(|word| word.parse().ok()).take(4).collect();
    (numbers[2], numbers[3])
}

fn draw(desk: &Desk, steps: &[&str], flags: &[&str]) -> String {
    let steps: Vec<&str> = steps.iter().flat_map(|step| ["--do", step]).collect();
    desk.out(&[&["diagram", CLASSIC], &steps[..], flags].concat())
}

#[test]
fn a_diagram_is_one_cropped_file_with_or_without_letters() {
    let desk = Desk::new();
    let steps = ["mark", "hint: pointing"];
    let words = draw(&desk, &steps, &["-o", "lettered.svg"]);
    assert!(words.starts_with("Pointing: ") && desk.read("lettered.svg").contains(">a</text>"), "{words}");
    assert_eq!(draw(&desk, &steps, &["-o", "plain.svg", "--plain"]), "");
    assert!(!desk.read("plain.svg").contains(">a</text>"));
    draw(&desk, &steps, &["-o", "one.PDF"]);
    let (width, height) = sides(&desk, "one.PDF");
    assert!(pages(&desk, "one.PDF") == 1 && (0.9..1.15).contains(&(height / width)), "{width} by {height}");
    assert_eq!(fs::read_dir(desk.path(".")).unwrap().count(), 3);
}

#[test]
fn the_grids_of_a_long_argument_stand_side_by_side_unless_one_is_asked_for() {
    let desk = Desk::new();
    let grids = |flags: &[&str]| {
        draw(&desk, &["mark", "hint: als-xy-wing"], &[&["-o", "a.svg"], flags].concat());
        desk.read("a.svg").matches(">c9</text>").count()
    };
    assert!(grids(&[]) > 1);
    assert_eq!(grids(&["--part", "2"]), 1);
    assert!(
        desk.refusal(&["diagram", CLASSIC, "--do", "mark", "--part", "2", "-o", "b.svg"])
            .contains("the last part of this picture is 1")
    );
    assert!(desk.refusal(&["diagram", CLASSIC, "-o", "b.png"]).contains(".svg or .pdf"));
}

#[test]
fn an_authors_caption_stays_text_in_every_format() {
    let desk = Desk::new();
    let show = r#"show: {highlight: r1c3=4, arrows: [[r1c3=4, r1c7=4]], caption: "A & <b>*b*</b>\e[2J"}"#;
    draw(&desk, &["mark", show], &["-o", "own.svg"]);
    assert!(desk.read("own.svg").contains(">A &amp; &lt;b&gt;*b*&lt;/b&gt;\u{fffd}[2J</text>"));
    for name in ["own.html", "own.md", "own.txt"] {
        desk.out(&["walkthrough", CLASSIC, "--do", "mark", "--do", show, "-o", name]);
        let text = desk.read(name);
        assert!(
            text.contains("2J") && !text.contains('\u{1b}') && text.contains("<b>*b*") == (name == "own.txt"),
            "{name}"
        );
    }
    let text = desk.out(&["run", CLASSIC, "--do", "mark", "--do", show, "--commands"]);
    assert!(
        text.contains("Look at r1c3=4. An arrow leads from r1c3=4 to r1c7=4.") && !text.contains('\u{1b}'),
        "{text}"
    );
}

#[test]
fn an_author_is_told_of_a_candidate_that_is_gone_and_of_a_bad_arrow() {
    let desk = Desk::new();
    let text = desk.refusal(&["run", CLASSIC, "--do", "mark", "--do", "show: {highlight: r1c3=5}"]);
    assert!(text.contains("r1c3 has no candidate 5 to point at; its candidates are 124"), "{text}");
    for (arrows, cause) in [
        ("[r1c3, r1c7]", "brackets of its own"),
        ("[[r1c3, r1c3=4]]", "ends where it starts"),
        ("[[r1c3, r0c1]]", "r0c1"),
    ] {
        assert!(
            desk.refusal(&["run", CLASSIC, "--do", &format!("show: {{arrows: {arrows}}}")]).contains(cause),
            "{arrows}"
        );
    }
}

#[test]
fn slides_are_sixteen_by_nine_and_have_one_beat_each() {
    let desk = Desk::new();
    let steps = ["--do", "{mark: , frames: none}", "--do", "hint: xy-chain"];
    desk.out(&[&["walkthrough", CLASSIC, "--slides", "-o", "talk.pdf"], &steps[..]].concat());
    let trace = &desk.records(&[&["run", CLASSIC, "--beats"], &steps[..]].concat())[0];
    let beats = trace["steps"][1]["frames"][0]["beats"].as_array().unwrap().len();
    let (width, height) = sides(&desk, "talk.pdf");
    assert!((width / height - 16.0 / 9.0).abs() < 0.001);
    // The other four are the title, the puzzle, the marking and the legend.
    assert_eq!(pages(&desk, "talk.pdf"), beats + 4);
    assert!(desk.refusal(&["walkthrough", CLASSIC, "--slides", "-o", "talk.html"]).contains(".pdf"));
}
