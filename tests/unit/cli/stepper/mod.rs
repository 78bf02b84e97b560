use super::*;
use crate::lesson::Lesson;
use crate::render::text::{self, Style};
use crate::samples::{CLASSIC, lesson as read};
use crate::session::SlideLayout;

fn lesson(steps: &str) -> Lesson {
    read(&format!("puzzle: {CLASSIC}\nsteps: [{steps}]"))
}

fn stepper(steps: &str) -> Stepper {
    Stepper::new(Cursor::new(&lesson(steps), SlideLayout::Terminal).unwrap())
}

fn screen(stepper: &mut Stepper, keys: &str, width: usize, height: usize) -> String {
    keys.chars().for_each(|key| stepper.press(KeyCode::Char(key)));
    let lines = stepper.lines(Style { width, ..Style::PLAIN }, height);
    assert_eq!(lines.len(), height);
    assert!(lines.iter().all(|line| text::width(line) <= width), "{lines:#?}");
    lines.join("\n")
}

#[test]
fn the_grid_stays_in_one_place() {
    for (width, height) in [(80, 24), (160, 50), (120, 30)] {
        let mut stepper = stepper("round, round, hint, {why: r1c3}, solve");
        let frame = |screen: String| -> Vec<(usize, usize)> {
            let lines = screen.lines().enumerate();
            lines
                .flat_map(|(row, line)| {
                    line.chars()
                        .enumerate()
                        .filter(|(_, sign)| "┼╬".contains(*sign))
                        .map(move |(column, _)| (row, column))
                })
                .collect()
        };
        let first = frame(screen(&mut stepper, "", width, height));
        assert_eq!(first.len(), 4);
        (0..12).for_each(|_| assert_eq!(frame(screen(&mut stepper, "n", width, height)), first));
    }
}

#[test]
fn a_round_can_be_taken_house_by_house() {
    let mut stepper = stepper("round, round");
    let seen = screen(&mut stepper, "nni", 80, 24);
    assert!(seen.contains("Round 2 sweeps row 5.") && seen.contains("2-5") && seen.contains("beat 1/18"), "{seen}");
    assert!(screen(&mut stepper, "n", 80, 24).contains("Round 2 sweeps row 6."));
    assert!(screen(&mut stepper, "i", 80, 24).contains("Round 2 removes 36"));
    assert!(screen(&mut stepper, "ba", 80, 24).contains("Round 2 sweeps row 5."));
}

#[test]
fn a_cell_tells_its_history_as_of_the_beat() {
    let mut stepper = stepper("round");
    "nic".chars().map(KeyCode::Char).chain([KeyCode::Right, KeyCode::Right]).for_each(|key| stepper.press(key));
    assert!(screen(&mut stepper, "", 160, 50).contains("r1c3 is open, with the candidates 1, 2, 4, 6, 8 and 9."));
}

#[test]
fn a_supposition_can_be_followed_or_skipped() {
    let mut stepper = stepper("{mark: , frames: none}, apply: xy-chain");
    let opened = screen(&mut stepper, "Gin", 80, 24);
    assert!(opened.contains("Case 1: suppose") && !opened.contains("It cannot"), "{opened}");
    let followed = screen(&mut stepper, "n", 80, 24);
    assert!(followed.contains("Case 1: suppose") && followed.contains("It cannot"), "{followed}");
    assert!(screen(&mut stepper, "s", 80, 24).contains("Case 2: suppose"));
}

#[test]
fn a_question_comes_alone() {
    let mut stepper = stepper("{round: , ask: Which cells, answer: These cells}");
    let asked = screen(&mut stepper, "n", 80, 24);
    assert!(asked.contains("Which cells") && !asked.contains("These cells") && !asked.contains("Round 1"));
    assert!(screen(&mut stepper, "n", 80, 24).contains("These cells"));
}

#[test]
fn a_cell_tells_its_history_as_of_the_slide() {
    let mut stepper = stepper("round, round");
    "nc".chars().map(KeyCode::Char).chain([KeyCode::Right, KeyCode::Right]).for_each(|key| stepper.press(key));
    assert!(screen(&mut stepper, "", 160, 50).contains("r1c3 is open, with the candidates 1, 2 and 4."));
}

#[test]
fn a_search_grows_its_tree() {
    let mut stepper = stepper("{search: {propagation: none, pick: first, trace: 5}}");
    let seen = screen(&mut stepper, "nnn", 160, 50);
    assert!(seen.contains("try 2: r1c4=2") && !seen.contains("try 3"), "{seen}");
}

#[test]
fn every_size_fits_every_window_or_says_so() {
    for size in [4, 6, 16, 25] {
        let mut stepper = Stepper::new(
            Cursor::new(
                &read(&format!("puzzle: {{empty: {size}}}\nsteps: [{{place: r1c1=1}}]")),
                SlideLayout::Terminal,
            )
            .unwrap(),
        );
        for (width, height) in [(40, 12), (80, 24), (200, 60)] {
            assert!(screen(&mut stepper, "nLJ?HK", width, height).contains("2/2"));
        }
        assert!(screen(&mut stepper, "", 30, 8).contains("too small"));
    }
}
