//! `walkthrough`: documents, worksheets and booklets.

use std::fs;

use serde_json::Value;

use crate::harness::{CLASSIC, Desk};

const ENDINGS: [&str; 5] = ["pdf", "html", "md", "txt", "ipynb"];

fn lesson(desk: &Desk, steps: &str) -> &'static str {
    desk.write("lesson.yaml", format!("puzzle: {CLASSIC}\nsteps:\n{steps}"))
}

pub(crate) fn pages(desk: &Desk, name: &str) -> usize {
    String::from_utf8_lossy(&fs::read(desk.path(name)).unwrap()).matches("/MediaBox").count()
}

/// The text alternative of each diagram.
fn diagrams(page: &str) -> Vec<&str> {
    let labels = page.split("aria-label=\"").skip(1).filter_map(|rest| rest.split('"').next());
    labels.filter(|label| label.contains("grid")).collect()
}

fn files(desk: &Desk, folder: &str) -> usize {
    fs::read_dir(desk.path(folder)).unwrap().count()
}

#[test]
fn every_format_is_the_same_on_every_run() {
    let desk = Desk::new();
    for ending in ENDINGS {
        let name = format!("chains.{ending}");
        let [first, second] = [(); 2].map(|()| {
            desk.out(&["walkthrough", "chains", "-o", &name]);
            fs::read(desk.path(&name)).unwrap()
        });
        assert!(first == second, "{name}");
    }
}

#[test]
fn singles_share_diagrams_but_each_keeps_its_words() {
    let desk = Desk::new();
    desk.out(&["walkthrough", CLASSIC, "--do", "solve", "-o", "classic.md"]);
    let text = desk.read("classic.md");
    for frame in &desk.records(&["run", CLASSIC, "--beats"])[0]["steps"][0]["frames"].as_array().unwrap()[1..] {
        for beat in frame["beats"].as_array().unwrap() {
            assert!(text.contains(beat["text"].as_str().unwrap()), "{beat}");
        }
    }
    assert!(text.matches("![A 9x9 grid.").count() < 15);
}

#[test]
fn an_easy_puzzle_takes_two_pages_and_no_marks() {
    let desk = Desk::new();
    for puzzle in desk.out(&["generate", "--level", "easy", "--count", "3", "--seed", "4"]).lines() {
        for paper in ["a4", "letter"] {
            desk.out(&["walkthrough", puzzle, "-o", "easy.pdf", "--paper", paper]);
            assert_eq!(pages(&desk, "easy.pdf"), 2, "{puzzle} on {paper}");
        }
        desk.out(&["walkthrough", puzzle, "-o", "easy.md"]);
        let text = desk.read("easy.md");
        assert!(!text.contains("candidate"), "{text}");
        let steps = &desk.records(&["explain", puzzle])[0]["steps"][0]["frames"];
        for placed in steps.as_array().unwrap()[3..].iter().map(|frame| &frame["placed"][0]) {
            assert!(
                text.contains(&format!("{} in {}:", placed["digit"], placed["cell"].as_str().unwrap())),
                "{placed}"
            );
        }
    }
}

#[test]
fn marks_appear_when_a_step_first_needs_them() {
    let desk = Desk::new();
    let puzzle = desk.out(&["generate", "--technique", "x-wing", "--seed", "1"]);
    desk.out(&["walkthrough", puzzle.trim(), "-o", "expert.txt"]);
    for text in [desk.read("expert.txt"), desk.out(&["explain", puzzle.trim()])] {
        let order = ["Key step 1 of", "we need pencil marks", "Pointing: "].map(|words| text.find(words).unwrap());
        assert!(order.is_sorted() && !text.contains("Marking removes"), "{text}");
    }
    desk.out(&["walkthrough", puzzle.trim(), "-o", "expert.pdf"]);
    assert!(pages(&desk, "expert.pdf") <= 4);
}

#[test]
fn a_question_is_not_printed_beside_the_grid_that_answers_it() {
    let desk = Desk::new();
    let steps = "- {mark: , frames: none}\n- {ask: Where is the next digit?, apply: hidden-single}";
    desk.out(&["walkthrough", lesson(&desk, steps), "-o", "asked.md"]);
    let text = desk.read("asked.md");
    let (between, _) = text.split_once("Where is the next digit?").unwrap().1.split_once("Hidden single").unwrap();
    assert!(between.contains("![A 9x9 grid.") && !between.contains("A new digit"), "{between}");
}

#[test]
fn a_key_says_how_cells_are_named_and_gives_the_pattern_of_each_other_answer() {
    let desk = Desk::new();
    desk.out(&["practise", "aic", "--count", "1", "--seed", "9031", "-o", "sheet.txt", "--key", "key.md"]);
    let key = desk.read("key.md");
    assert!(key.contains("r2c3 means row 2, column 3.") && !key.to_lowercase().contains("earlier reasoning"), "{key}");
    assert_eq!(key.matches("Follow two cases").count(), 3, "{key}");
}

#[test]
fn the_table_of_the_rounds_lesson_is_true() {
    let desk = Desk::new();
    let lesson = include_str!("../../lessons/rounds.yaml");
    let rows: Vec<&str> = lesson.lines().filter(|line| line.trim_start().starts_with('|')).collect();
    for (column, step) in [(2, "propagate"), (3, "propagate: at-once")] {
        let frames = desk.trace(CLASSIC, &[step])["steps"][0]["frames"].take();
        let mut removed: Vec<usize> =
            frames.as_array().unwrap().iter().map(|frame| frame["removed"].as_array().unwrap().len()).collect();
        removed.push(removed.iter().sum());
        let printed: Vec<usize> =
            rows.iter().filter_map(|row| row.split('|').nth(column)?.trim().parse().ok()).collect();
        assert_eq!(printed, removed);
    }
}

#[test]
fn a_cascade_is_numbered_and_a_search_tells_its_guesses_and_its_retreat() {
    let desk = Desk::new();
    desk.out(&["walkthrough", "cascade", "-o", "cascade.md"]);
    let cascade = desk.read("cascade.md");
    assert!(cascade.contains("#2 r5c2=2 removes") && cascade.contains(r"48: r8c7."), "{cascade}");
    desk.out(&["walkthrough", "search", "-o", "search.md"]);
    let search = desk.read("search.md");
    assert!(
        search.contains("Guess: r1c4.") && search.matches("A candidate that is given back:").count() == 1,
        "{search}"
    );
}

#[test]
fn breaks_start_pages_but_leave_none_empty() {
    let desk = Desk::new();
    desk.out(&["walkthrough", lesson(&desk, "- show\n- break\n- break\n- show\n- break"), "-o", "two.pdf"]);
    assert_eq!(pages(&desk, "two.pdf"), 2);
}

#[test]
fn markdown_links_picture_files_and_drops_stale_ones() {
    let desk = Desk::new();
    desk.out(&["walkthrough", CLASSIC, "-o", "my notes.md"]);
    assert!(desk.read("my notes.md").contains("](my%20notes-pictures/002.svg)"));
    assert!(desk.read("my notes-pictures/002.svg").starts_with("<svg"));
    desk.out(&["walkthrough", CLASSIC, "--do", "show", "-o", "my notes.md"]);
    assert_eq!(files(&desk, "my notes-pictures"), 1);
}

#[test]
fn a_notebook_is_markdown_cells_with_their_pictures_inside() {
    let desk = Desk::new();
    desk.out(&["walkthrough", "rounds", "-o", "rounds.ipynb"]);
    let notebook: Value = serde_json::from_str(&desk.read("rounds.ipynb")).unwrap();
    assert_eq!(notebook["nbformat"], 4);
    assert!(notebook["cells"].as_array().unwrap().iter().all(|cell| cell["cell_type"] == "markdown"));
    assert!(notebook["cells"][1].to_string().contains("data:image/svg+xml;base64,"));
    assert_eq!(files(&desk, ""), 1);
}

#[test]
fn an_authors_markup_stays_text() {
    let desk = Desk::new();
    let source = lesson(&desk, "- say: \"[a](javascript:x) <img src=x> \\e[2J\"");
    for name in ["page.html", "page.md", "page.txt"] {
        desk.out(&["walkthrough", source, "-o", name]);
        let text = desk.read(name);
        assert!(!text.contains("javascript:") && !text.contains('\x1b'), "{name}");
        assert!(text.contains(if name == "page.txt" { "<img src=x>" } else { "&lt;img src=x" }), "{name}");
    }
}

#[test]
fn a_sheet_shows_no_answer_heading_or_expectation() {
    let desk = Desk::new();
    let steps = "- {ask: Which digit is in the centre, answer: A five}\n- set: r5c5=5\n- expect: {cells: {r5c5: 6}}\n\
                 - show\n- {ask: And then, round: }";
    let done = desk.call(&["walkthrough", lesson(&desk, steps), "-o", "sheet.html", "--key", "key.html"]);
    assert_eq!(done.status, 1, "{}", done.err);
    let (sheet, key) = (desk.read("sheet.html"), desk.read("key.html"));
    for secret in ["A five", "We simply write 5 in r5c5", "expected", "Round 1"] {
        assert!(key.contains(secret) && !sheet.contains(secret), "{secret}");
    }
    let has_centre = |page: &str| diagrams(page).iter().map(|grid| grid.contains("; 4 - - 8 5 3 - - 1;")).collect();
    assert_eq!(sheet.split("Turn over").map(has_centre).collect::<Vec<Vec<bool>>>(), [[false], [true]]);
}

#[test]
fn a_later_position_that_is_loaded_goes_overleaf_but_a_new_puzzle_does_not() {
    let (desk, later) = (Desk::new(), CLASSIC.replacen("53.", "534", 1));
    let steps = format!(
        "- {{ask: One, hint: }}\n- load: {later}\n- {{ask: Two, hint: }}\n- load: {{empty: 4}}\n- {{ask: Three, show: }}"
    );
    desk.out(&["walkthrough", lesson(&desk, &steps), "-o", "sheet.html", "--key", "key.txt"]);
    let sheet = desk.read("sheet.html");
    let pages: Vec<Vec<&str>> = sheet.split("Turn over").map(diagrams).collect();
    assert_eq!(pages.iter().map(Vec::len).collect::<Vec<_>>(), [1, 2]);
    assert!(pages[1][0].contains("5 3 4") && pages[1][1].starts_with("A 4x4 grid."));
}

#[test]
fn a_booklet_has_six_puzzles_a_page_and_reports_a_bad_line() {
    let desk = Desk::new();
    let source = desk.write("many.txt", format!("{}{}\n", format!("{CLASSIC}\n").repeat(7), &CLASSIC[1..]));
    assert!(desk.refusal(&["walkthrough", source, "--worksheet", "-o", "book.pdf"]).contains("many.txt:8"));
    assert_eq!(pages(&desk, "book.pdf"), 4);
}

#[test]
fn a_booklet_warns_of_a_puzzle_with_several_solutions() {
    let desk = Desk::new();
    let done = desk.call(&["walkthrough", "1...............", "--worksheet", "-o", "book.txt"]);
    assert_eq!((done.status, done.err.trim()), (0, "warning: puzzle 1 has several solutions"));
}

#[test]
fn nothing_that_was_read_is_overwritten() {
    let desk = Desk::new();
    desk.write("puzzle.txt", CLASSIC);
    desk.write("sheet.txt", "last week's");
    let source = desk.write("lesson.yaml", "puzzle: {file: puzzle.txt}\nsteps: [{ask: Why, round: }]");
    for (output, key) in [
        ("./puzzle.txt", "key.txt"),
        ("sheet.txt", "puzzle.txt"),
        ("sheet.txt", "./sheet.txt"),
        ("sheet.md", "puzzle.txt"),
    ] {
        desk.refusal(&["walkthrough", source, "-o", output, "--key", key]);
        assert_eq!((desk.read("puzzle.txt").as_str(), desk.read("sheet.txt").as_str()), (CLASSIC, "last week's"));
        assert_eq!(files(&desk, ""), 3, "{output} and {key} left something behind");
    }
}

#[test]
fn refusals_say_what_is_wrong() {
    let desk = Desk::new();
    assert!(desk.refusal(&["walkthrough", CLASSIC, "-o", "x.docx"]).contains(".pdf, .html, .md, .txt, .ipynb"));
    assert!(
        desk.refusal(&["walkthrough", CLASSIC, "-o", "nowhere/x.pdf"]).contains("the folder nowhere does not exist")
    );
    let source = lesson(&desk, &"- show\n".repeat(19_000));
    assert!(desk.refusal(&["walkthrough", source, "-o", "x.pdf"]).contains("hundreds of pages"));
    assert_eq!(files(&desk, ""), 1);
}

#[test]
fn a_notebook_is_one_small_file_that_holds_what_it_opens_on() {
    let desk = Desk::new();
    let opening = |source: &[&str]| {
        desk.out(&[&["notebook", "-o", "page.html"], source].concat());
        let page = desk.read("page.html");
        assert!(page.len() <= 3_000_000, "{} bytes", page.len());
        page.split_once("data-kind=").unwrap().1.split_once('>').unwrap().0.to_owned()
    };
    assert_eq!(opening(&[]), r#""course" content="""#);
    assert_eq!(opening(&["rounds"]), r#""built-in" content="rounds""#);
    assert!(opening(&[CLASSIC]).starts_with(r#""puzzle" "#) && opening(&[CLASSIC]).contains("53..7...."));
    let jigsaw = opening(&["1...............", "--boxes", "AAAB ACBB CCCB DDDD"]);
    assert!(jigsaw.starts_with(r#""puzzle" "#) && jigsaw.contains("boxes: AAAB ACBB CCCB DDDD"), "{jigsaw}");
    assert!(opening(&["rounds", "--do", "peers: r1c1"]).contains("- peers: r1c1"));
    desk.write("puzzle.txt", CLASSIC);
    assert!(opening(&[desk.write("week.yaml", "puzzle: {file: puzzle.txt}\nsteps: [mark]")]).contains("53..7...."));
}

#[test]
fn a_notebook_is_refused_for_a_bad_name_or_lesson_and_never_replaces_its_source() {
    let desk = Desk::new();
    assert!(desk.refusal(&["notebook", "-o", "page.pdf"]).contains("must end in .html"));
    let faulty = desk.write("week.yaml", format!("puzzle: {CLASSIC}\nsteps:\n  - set: r1c1=1"));
    assert!(desk.refusal(&["notebook", faulty, "-o", "page.html"]).contains("week.yaml:3:"));
    assert!(!desk.path("page.html").exists());
    let source = desk.write("puzzle.html", CLASSIC);
    assert!(desk.refusal(&["notebook", source, "-o", source]).contains("made from this file"));
}

#[test]
fn a_pdf_is_tagged_and_a_jupyter_notebook_names_its_kernel() {
    let desk = Desk::new();
    let lesson = desk.write("week.yaml", format!("title: Week\npuzzle: {CLASSIC}\nsteps: [apply]"));
    desk.out(&["walkthrough", lesson, "-o", "week.pdf"]);
    let pdf = String::from_utf8_lossy(&std::fs::read(desk.path("week.pdf")).unwrap()).replace(' ', "");
    for entry in ["/Markedtrue", "/S/H1", "/S/H2", "/S/LI", "/S/Figure"] {
        assert!(pdf.contains(entry), "{entry}");
    }
    assert_eq!(pdf.matches("/S/Figure").count(), pdf.matches("/Alt").count());

    desk.out(&["walkthrough", lesson, "-o", "week.ipynb"]);
    let notebook: serde_json::Value = serde_json::from_str(&desk.read("week.ipynb")).unwrap();
    assert_eq!(notebook["metadata"]["kernelspec"]["name"], "python3");
    assert_eq!(notebook["metadata"]["language_info"]["name"], "python");
}

#[test]
fn a_question_has_its_own_grid_and_turns_the_page_only_if_that_has_changed() {
    let desk = Desk::new();
    let source = lesson(&desk, "- {ask: One, hint: }\n- {ask: Two, set: r1c3=4}\n- {ask: Three, hint: }");
    desk.out(&["walkthrough", source, "--view", "digits", "-o", "sheet.txt", "--key", "key.txt"]);
    let sheet = desk.read("sheet.txt");
    let first_rows = |page: &str| {
        let rows = page.lines().filter(|line| line.starts_with("r1 "));
        rows.map(|row| row[2..].matches(char::is_numeric).collect()).collect::<Vec<String>>()
    };
    assert_eq!(sheet.split('\u{c}').map(first_rows).collect::<Vec<_>>(), [vec!["537", "537"], vec!["5347"]]);
    desk.out(&["walkthrough", source, "--worksheet", "-o", "sheet.html"]);
    assert_eq!(desk.read("sheet.html").matches("<details class=\"fold\">").count(), 3);
}

#[test]
fn a_class_set_has_a_sheet_for_each_puzzle_and_a_key_that_names_it() {
    let desk = Desk::new();
    let class = desk.write("class.txt", desk.out(&["generate", "--count", "3", "--seed", "1"]));
    let source = lesson(&desk, "- {ask: Pencil in., mark: }\n- expect: {totals: {removed: 306}}");
    desk.out(&["walkthrough", source, "--puzzles", class, "--title", "4b", "-o", "sheets.txt", "--key", "key.txt"]);
    let (sheets, key) = (desk.read("sheets.txt"), desk.read("key.txt"));
    assert_eq!(sheets.split('\u{c}').count(), 3);
    for (number, (sheet, answers)) in (1..).zip(sheets.split('\u{c}').zip(key.split('\u{c}'))) {
        assert!(sheet.trim_start().starts_with(&format!("4b · Puzzle {number}")), "{sheet}");
        assert!(sheet.contains("Name ___") && sheet.contains("Question 1."), "{sheet}");
        assert!(
            answers.contains(&format!("the sheet for Puzzle {number}")) && answers.contains("Question 1."),
            "{answers}"
        );
    }
    desk.out(&["walkthrough", source, "--puzzles", class, "-o", "sheets.pdf", "--key", "key.txt"]);
    assert_eq!(pages(&desk, "sheets.pdf"), 3);
}

#[test]
fn a_booklet_takes_so_many_puzzles_a_page() {
    let desk = Desk::new();
    let source = desk.write("many.txt", format!("{CLASSIC}\n").repeat(12));
    for (per_page, count) in [("1", 12), ("5", 3), ("12", 1)] {
        desk.out(&["walkthrough", source, "--per-page", per_page, "-o", "book.pdf", "--key", "key.txt"]);
        assert_eq!(pages(&desk, "book.pdf"), count);
    }
    assert!(desk.refusal(&["walkthrough", "rules", "--per-page", "2", "-o", "a.pdf"]).contains("bare puzzles"));
}

#[test]
fn hebrew_runs_from_the_right_even_after_a_label_or_a_cells_name() {
    let desk = Desk::new();
    let source = lesson(&desk, "- ask: r1c3 הוא תא ריק\n- say: The word שלום stays in an English line.");
    desk.out(&["walkthrough", source, "-o", "a.html", "--key", "key.md"]);
    let page = desk.read("a.html");
    assert!(page.contains("<p dir=\"rtl\"><strong>Question 1.") && page.contains("<p dir=\"ltr\">The word"), "{page}");
    assert!(desk.read("key.md").contains("<div dir=\"rtl\">"));
}

#[test]
fn a_hebrew_title_runs_from_the_right_in_markdown() {
    let desk = Desk::new();
    let source = desk.write("hebrew.yaml", "title: שיעור ראשון על 4x4\npuzzle: ...3..1423..1...\nsteps: [show]");
    desk.out(&["walkthrough", source, "-o", "a.md"]);
    assert!(desk.read("a.md").starts_with("<div dir=\"rtl\">\n\n# שיעור ראשון על 4x4\n\n</div>\n"));
    desk.out(&["walkthrough", source, "-o", "sheet.md", "--worksheet"]);
    assert!(desk.read("sheet.md").starts_with("<div dir=\"rtl\">\n\n# שיעור"));
    desk.out(&["walkthrough", "rules", "-o", "english.md"]);
    assert!(desk.read("english.md").starts_with("# The rules"));
}

#[test]
fn a_bad_puzzle_shifts_no_sheets_number() {
    let desk = Desk::new();
    let class = desk.write("class.txt", format!("{}\n{CLASSIC}\n", &CLASSIC[1..]));
    let source = lesson(&desk, "- {ask: Pencil in., mark: }\n- answer: It takes a while.\n- ask: Why?");
    desk.refusal(&["walkthrough", source, "--puzzles", class, "-o", "sheets.txt", "--key", "key.txt"]);
    let sheets = desk.read("sheets.txt");
    assert!(sheets.starts_with("Sudoku worksheet · Puzzle 2") && sheets.contains("Question 2. Why?"), "{sheets}");
    assert!(desk.call(&["compare", source, "--puzzles", class, CLASSIC]).out.contains("(puzzle 2)"));
}

#[test]
fn the_program_and_the_page_carry_their_licences() {
    let desk = Desk::new();
    desk.out(&["notebook", "-o", "page.html"]);
    let (program, page) = (desk.out(&["licences"]), desk.read("page.html"));
    for notice in ["Crate: pencilmark", "Crate: wasm-bindgen", "Copyright © WHATWG", "Permission is hereby granted"] {
        assert!(program.contains(notice) && page.contains(notice), "{notice}");
    }
    for notice in ["Crate: clap", "Copyright (c) 2003 by Bitstream"] {
        assert!(program.contains(notice) && !page.contains(notice), "{notice}");
    }
}
