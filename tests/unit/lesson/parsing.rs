use proptest::prelude::*;

use std::collections::BTreeSet;

use crate::lesson::course::COURSE;
use crate::lesson::parse::{MAX_STEPS, lesson};
use crate::lesson::write;
use crate::lesson::*;
use crate::samples::{CLASSIC, lesson as read, seeded};

fn attempt(text: &str) -> Result<(Lesson, Vec<LessonError>), LessonError> {
    lesson(&Script::new("test.yaml", text), &no_files)
}

fn with_step(step: &str) -> String {
    format!("puzzle: {CLASSIC}\nsteps:\n  - mark\n{step}\n")
}

fn gist(lesson: &Lesson) -> impl PartialEq + std::fmt::Debug {
    let steps = lesson.steps.iter().map(|step| (&step.command, &step.say, &step.ask, &step.answer, step.frames));
    (&lesson.title, lesson.numbering, lesson.view, &lesson.puzzle, steps.collect::<Vec<_>>())
}

#[test]
fn mistakes_get_their_place_and_advice() {
    for (step, place, advice) in [
        ("  - propogate", (4, 5), "did you mean `propagate`?"),
        ("  - set r1c3=4", (4, 5), "`set: r1c3=4`"),
        ("  - set: r10c1=4", (4, 10), "`r10c1` is outside the grid"),
        ("  - set: r1c3=0", (4, 10), "`0` is not a digit here"),
        ("  - hint: x-wnig", (4, 11), "did you mean `x-wing`?"),
        ("  - search: {pik: first}", (4, 14), "did you mean `pick`?"),
        ("  - {<<: mark}", (4, 10), "`<<` takes a map"),
        ("  - why: r1c3,r2c2<>2", (4, 10), "one cell at a time"),
        ("  - undo: -1", (4, 11), "whole number from 1, not `-1`"),
        ("  - round:\n    mark:", (5, 5), "takes one command"),
        ("  - round:\n    frame: last", (5, 5), "did you mean `frames`?"),
        ("  - say: a\n    say: b", (5, 5), "stands here twice"),
        ("  - say: Problem 4: rows", (4, 19), "in quotes"),
        ("  - say: *Rows* first", (4, 15), "leading `*`"),
        ("  - say: [a](b) c", (4, 13), "in quotes"),
        ("  - say: #3 matters", (4, 9), "starts with `#`"),
        ("\t- round", (4, 1), "tab"),
        ("  - enter: '1...............'", (4, 12), "this grid is 4x4"),
        ("---\ntitle: b", (4, 1), "a second `---`"),
        ("title:Mine\nview: digits", (4, 6), "`title:` needs a space"),
        ("  - round\n    mark", (4, 5), "two commands ran together"),
        ("title:\u{a0}Mine\nview: digits", (4, 7), "no-break space"),
        ("```", (4, 1), "Markdown fence"),
        ("format: 2\nvideo: on", (4, 9), "newer format"),
    ] {
        let error = attempt(&with_step(step)).unwrap_err();
        assert!((error.line, error.column) == place && error.cause.contains(advice), "{step}: {error}");
    }
}

#[test]
fn a_swallowed_sentence_gets_a_warning_and_a_real_comment_none() {
    let warnings =
        |step| attempt(&with_step(step)).unwrap().1.iter().map(|one| (one.line, one.column)).collect::<Vec<_>>();
    assert_eq!(warnings("  - say: See cell #3"), [(4, 19)]);
    assert_eq!(warnings("  - say: A sentence. # for me\n  - say: 'Cell #3'"), []);
}

#[test]
fn digits_are_never_numbers() {
    let zeros = CLASSIC.replace('.', "0");
    assert_eq!(read(&format!("puzzle: {zeros}")).puzzle.line(), CLASSIC);
    assert_eq!(read("puzzle: [0012, 0000, [0, 0, ~, 0], 3400]").puzzle.line(), "..12........34..");
    let marks = read("puzzle: {empty: 16}\nsteps: [expect: {marks: {r1c1: 1E2}}]");
    assert_eq!(write::command(&marks.steps[0].command, marks.names()), "expect: {marks: {r1c1: [1, 2, E]}}");
}

#[test]
fn case_spaces_and_british_spelling_make_no_difference() {
    let typed = read(&with_step(
        "  - Set: R1C3 = 4\n  - HINT: Simple Colouring\n  - solve: [Naked Singles, BUG+1]\n  - round: At Once",
    ));
    let plain = read(&with_step(
        "  - set: r1c3=4\n  - hint: simple-coloring\n  - solve: [naked-single, bug-plus-one]\n  - round: at-once",
    ));
    assert_eq!(gist(&typed), gist(&plain));
}

#[test]
fn limits_are_refused_by_name() {
    let laughs =
        (1..9).map(|at| format!("a{at}: &a{at} [{}]\n", format!("*a{}, ", at - 1).repeat(9))).collect::<String>();
    for (text, limit) in [
        (format!("steps: {}", "[".repeat(100_000)), "nested 32 deep"),
        (format!("steps: {}", "- ".repeat(500)).replace(": -", ":\n-"), "nested 32 deep"),
        (format!("a0: &a0 x\n{laughs}"), "once aliases are expanded"),
        (with_step(&"  - show\n".repeat(MAX_STEPS)), "20000 steps"),
        (format!("title: {}", "x".repeat(3 << 20)), "2 MiB"),
    ] {
        assert!(attempt(&text).unwrap_err().cause.contains(limit), "{limit}");
    }
}

#[test]
fn what_is_spelled_reads_back_the_same() {
    let released = read(include_str!("../../released/format-1.yaml"));
    for lesson in COURSE.iter().map(|built_in| built_in.lesson().unwrap()).chain([released]) {
        assert_eq!(gist(&read(&write::lesson(&lesson))), gist(&lesson));
    }
}

/// Whether an error quotes a line of the text, and points into that line or just past it.
fn is_within(error: &LessonError, text: &str) -> bool {
    let line = text.split('\n').nth(error.line - 1);
    line.is_some_and(|line| line == error.excerpt && error.column <= line.chars().count() + 1)
}

#[test]
fn the_released_format_uses_every_command_that_it_had() {
    let released = read(include_str!("../../released/format-1.yaml"));
    let used: BTreeSet<&str> = released.steps.iter().map(|step| step.command.name()).collect();
    assert_eq!(used.len(), 20, "19 commands and `say`: {used:?}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_prose_survives_being_saved(text in "\\PC{0,12}[\"'#:\\\\\n\t ,\\[{]{0,4}(?s:.){1,4}") {
        let mut lesson = read(&with_step("  - say: text"));
        (lesson.title, lesson.steps[1].say) = (Some(text.clone()), Some(text));
        prop_assert!(gist(&read(&write::lesson(&lesson))) == gist(&lesson));
    }

    #[test]
    fn a_damaged_lesson_is_read_or_refused_with_a_place(edits in prop::collection::vec((0..2000usize, "[-:,#*&!|>'\"\\[\\]{}\n\t0-9r=é]{0,3}"), 1..4)) {
        let mut text = include_str!("../../released/format-1.yaml").to_owned();
        for (at, insert) in edits {
            let at = text.floor_char_boundary(at % text.len());
            text.replace_range(at..text.ceil_char_boundary(at + 1), &insert);
        }
        prop_assert!(attempt(&text).err().is_none_or(|error| is_within(&error, &text)));
    }
}

#[test]
fn merge_keys_switches_and_lists_of_cells_mean_what_their_plain_forms_do() {
    for (typed, plain) in [
        ("[&a {hint: , say: One}, {<<: *a, Say: Two}]", "[{hint: , say: One}, {hint: , say: Two}]"),
        ("[{search: {<<: [{pick: first}, {pick: fewest, trace: 2}]}}]", "[search: {pick: first, trace: 2}]"),
        ("[hint: {all: on}, hint: {all: Off}]", "[hint: {all: true}, hint]"),
        ("[eliminate: 'r1c3, r2c2<>24']", "[eliminate: [r1c3<>24, r2c2<>24]]"),
    ] {
        let [typed, plain] = [typed, plain].map(|steps| read(&format!("puzzle: {CLASSIC}\nsteps: {steps}")));
        assert_eq!(gist(&typed), gist(&plain));
    }
}

#[test]
fn a_built_in_lessons_title_is_found_without_reading_the_lesson() {
    for built_in in COURSE {
        assert_eq!(Some(built_in.title()), built_in.lesson().unwrap().title.as_deref());
    }
}
