//! A game that is typed.

use crate::render::text::{self, Style};
use crate::samples::{CLASSIC, lesson};
use crate::session::{GamePrompt, PromptEffect, completions};

fn new_game() -> GamePrompt {
    GamePrompt::new(lesson(&format!("puzzle: {CLASSIC}\nsteps: []"))).unwrap()
}

fn said(game: &mut GamePrompt, line: &str) -> String {
    match game.answer_line(line, &crate::lesson::no_files) {
        Ok(PromptEffect::Show(blocks)) => text::all_lines(&blocks, Style::PLAIN).join("\n"),
        Ok(_) => String::new(),
        Err(message) => message,
    }
}

#[test]
fn a_saved_game_has_only_the_steps_that_stand() {
    let mut game = new_game();
    for line in ["mark", "s 1 3 1", "b", "SET r1c3 = 4", "h", "round rows", "undo 9", "redo", "redo", "say Rows: first"]
    {
        said(&mut game, line);
    }
    assert!(
        game.lesson().ends_with("steps:\n  - mark\n  - set: r1c3=4\n  - say: \"Rows: first\"\n"),
        "{}",
        game.lesson()
    );
    assert!(!game.is_saved());
}

#[test]
fn asking_again_gives_the_next_level() {
    let mut game = new_game();
    let levels = [(); 3].map(|()| said(&mut game, "h"));
    assert_eq!(
        levels.map(|text| (text.contains("idden single"), text.contains("we write the"))),
        [(false, false), (true, false), (true, true)]
    );
}

#[test]
fn a_typing_error_changes_nothing() {
    let mut game = new_game();
    assert!(said(&mut game, "propogate").contains("did you mean `propagate`"));
    assert!(said(&mut game, "s 1 1 4").contains("r1c1 is a given 5"));
    assert!(game.is_saved() && game.lesson().ends_with("steps: []\n"));
}

#[test]
fn commands_and_techniques_are_completed() {
    assert_eq!(completions("pro"), (0, vec!["propagate".to_owned()]));
    assert_eq!(completions("hint scan-c"), (5, vec!["scan-columns".to_owned()]));
}
