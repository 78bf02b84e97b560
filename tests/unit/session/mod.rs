//! A game that is pointed at, and a cursor over a lesson.

mod prompt;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::exercise::Asked;
use super::{Aside, Cursor, Game, Move, OwnMarks, Scene, SlideLayout};
use crate::document::stepping::{Motion, Slides, Spot};
use crate::explain::{Block, CellRole, MarkRole};
use crate::grid::{Candidate, Cell, Digit, Puzzle};
use crate::lesson::course::{self, COURSE};
use crate::lesson::{self, Claim, Frame, Script, no_files, parse, words, write};

const CLASSIC: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SIX: &str = "52.....46...2.5..33..1.5...23.....41";

fn game(moves: &str) -> Game {
    let mut game = Game::resume(Puzzle::sample(CLASSIC), &[], &[]);
    moves.split_whitespace().for_each(|made| assert!(make(&mut game, made).is_ok(), "{made}"));
    game
}

/// Returns what the game says, whether or not it makes the move.
fn make(game: &mut Game, made: &str) -> Result<String, String> {
    game.make(Move::read(made, game.state().names()).unwrap(), OwnMarks::Replaced).map_err(|refusal| said(&refusal))
}

fn text(scene: &Scene) -> String {
    let texts = scene.words.iter().filter_map(|block| match block {
        Block::Text(text) | Block::Prose(text) | Block::Question { text, .. } | Block::Point { text, .. } => {
            Some(text.as_str())
        }
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ")
}

fn said(aside: &Aside) -> String {
    text(&aside.scene())
}

fn marks(game: &Game, cell: &str) -> String {
    game.state().grid().marks(words::cell(cell, game.state().names()).unwrap()).to_string()
}

#[test]
fn a_players_own_marks_are_notes_that_no_hint_blames() {
    let mut noted = game("r1c3m1 r1c3m2 r2c2m2");
    assert_eq!(marks(&noted, "r1c3"), "12");
    assert_eq!(said(&noted.state().hint(1)), said(&game("").state().hint(1)));
    let written = make(&mut noted, "r3c1w1").unwrap();
    assert!(written.ends_with("with r1c3, so that cell loses its mark for 1."), "{written}");
    assert_eq!(marks(&noted, "r1c3"), "2");
}

#[test]
fn a_hint_is_planned_again_after_each_move() {
    let mut game = game("");
    for _ in 0..3 {
        let before = said(&game.state().hint(3));
        game.make(game.state().hinted_move(), OwnMarks::Kept).ok().unwrap();
        let afresh = Game::resume(game.puzzle().clone(), &game.moves(), &[]);
        assert_ne!(said(&game.state().hint(3)), before);
        assert_eq!(said(&game.state().hint(3)), said(&afresh.state().hint(3)));
    }
}

#[test]
fn once_marks_are_pencilled_in_only_one_removed_by_hand_comes_back() {
    let mut game = game("p r1c3m4");
    assert!(said(&game.state().hint(3)).contains("r1c3 needs the 4 that it has lost."));
    make(&mut game, "r1c3m4").unwrap();
    assert_eq!((marks(&game, "r1c3"), game.state().steps().len()), ("124".to_owned(), 1));
    let refusal = make(&mut game, "r1c3m5").unwrap_err();
    assert_eq!(refusal, "That mark stays out. r1c3 lost 5 in step 1, because r1c1, also in row 1, is 5.");
    assert_eq!(make(&mut game, "r1c1w1").unwrap_err(), "The puzzle gives r1c1, so it cannot be changed.");
}

#[test]
fn a_move_is_judged_in_the_picked_cell_or_else_the_last() {
    let game = game("r1c3w4 r1c4w2");
    assert!(said(&game.state().judge(None).unwrap()).contains("Wrong: in fact r1c4 is not 2."));
    assert!(said(&game.state().judge(Some(Cell::at(2))).unwrap()).contains("Right: r1c3 is 4."));
    assert!(said(&game.state().prove(None).unwrap()).contains("It is false that r1c4 is 2"));
}

#[test]
fn hints_alone_finish_a_puzzle_without_forcing_marks_on_the_player() {
    let game = game(&"h ".repeat(51));
    assert!(game.state().is_solved() && !game.state().is_pencilled_in());
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    // Few cells, so that moves meet.
    let made = (0..10, 0..14_usize, 0..6_usize).prop_map(|(kind, cell, digit)| {
        let candidate = Cell::at(cell).with(Digit::at(digit));
        match kind {
            0..=2 => Move::Write(candidate),
            3..=6 => Move::Toggle(candidate),
            7 => Move::Erase(candidate.cell),
            8 => Move::PencilIn,
            _ => Move::TakeHint,
        }
    });
    prop::collection::vec(made, 0..40)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_is_undone_redone_spelled_and_kept_as_a_lesson_exactly(moves in moves()) {
        let mut game = Game::resume(Puzzle::sample(SIX), &[], &[]);
        let mut grids = vec![game.state().grid()];
        for made in moves {
            let names = game.state().names();
            prop_assert_eq!(Move::read_all(&Move::spell_all(&game.moves(), names), names), Some(game.moves()));
            match game.make(made, OwnMarks::Replaced) {
                Ok(_) => grids.push(game.state().grid()),
                Err(_) => prop_assert_eq!(Some(&game.state().grid()), grids.last()),
            }
            prop_assert!(!game.state().is_pencilled_in() || game.state().grid().as_marked() == game.state().grid());
        }
        let (kept, _) = parse::lesson(&Script::new("", &write::lesson(&game.lesson())), &no_files).unwrap();
        let mut end = crate::grid::Grid::new(&kept.puzzle);
        lesson::run(&kept, &mut |frame: Frame<'_>| end = frame.after.clone()).unwrap();
        prop_assert_eq!(end.line(), game.state().grid().line());
        prop_assert!(!game.state().is_pencilled_in() || end == game.state().grid());
        for earlier in grids.iter().rev().skip(1) {
            game.undo(1);
            prop_assert_eq!(&game.state().grid(), earlier);
        }
        for later in &grids[1..] {
            game.redo();
            prop_assert_eq!(&game.state().grid(), later);
        }
    }
}

fn cursor(name: &str) -> Cursor {
    Cursor::new(&course::named(name).unwrap().lesson().unwrap(), SlideLayout::Page).unwrap()
}

fn is_right(cursor: &Cursor, claim: Claim) -> bool {
    cursor.exercise().unwrap().judge(&cursor.workbook(), claim).is_done
}

#[test]
fn an_authors_wrong_digit_is_noticed_and_never_called_right() {
    let text = "{puzzle: 1... ..2. .3.. ...4, steps: [{ask: 'What is r1c2?', set: r1c2=4}]}";
    let mut cursor =
        Cursor::new(&parse::lesson(&Script::new("", text), &no_files).unwrap().0, SlideLayout::Page).unwrap();
    let [two, four] = [2, 4].map(|digit| Cell::at(1).with(Digit::new(digit).unwrap()));
    assert_eq!(cursor.wrong_digit().map(|(_, written)| written), Some(four));
    cursor.jump(Spot::whole(1));
    assert_eq!([two, four].map(|candidate| is_right(&cursor, Claim { candidate, is_denial: false })), [true, false]);
}

#[test]
fn a_mark_that_a_position_came_without_is_traced_to_the_digit_that_blocks_it() {
    let answer = cursor("locked").why(Cell::at(5).with(Digit::at(2)));
    assert!(said(&answer).starts_with("r1c6 cannot be 3, because row 1 has its 3 at r1c1."), "{}", said(&answer));
    let signs = &answer.scene().diagram.signs;
    assert_eq!([0, 5].map(|at| signs.role(Cell::at(at))), [Some(CellRole::Cause), Some(CellRole::Picked)]);
}

#[test]
fn beat_by_beat_goes_back_the_way_it_came_and_no_place_is_blank() {
    for name in ["rules", "cascade", "wings"] {
        let mut cursor = cursor(name);
        let mut places = Vec::new();
        while !cursor.is_at_end() {
            assert!(!cursor.scene().words.is_empty(), "{name} at {:?}", cursor.spot());
            places.push(cursor.spot());
            cursor.go(Motion::NextBeat);
        }
        assert!(places.iter().any(|spot| spot.beat.is_some()));
        for place in places.into_iter().rev() {
            cursor.go(Motion::BackBeat);
            assert_eq!(cursor.spot(), place, "{name}");
        }
    }
}

#[test]
fn a_cursor_shows_all_of_an_authors_words_and_holds_each_answer_back() {
    for built_in in COURSE {
        let lesson = built_in.lesson().unwrap();
        let mut cursor = Cursor::new(&lesson, SlideLayout::Page).unwrap();
        let (mut prose, mut questions) = (String::new(), 0);
        for slide in 0..cursor.count() {
            cursor.jump(Spot::whole(slide));
            let scene = cursor.scene();
            prose += &text(&scene);
            if cursor.exercise().is_some_and(|asked| asked.is_open) {
                questions += 1;
                assert!(matches!(scene.words.last(), Some(Block::Question { .. })), "{} {slide}", built_in.name);
                assert!(scene.diagram.signs.marks.is_empty() && scene.diagram.signs.cells.is_empty());
            }
        }
        assert!(lesson.steps.iter().flat_map(|step| &step.say).all(|say| prose.contains(say)), "{}", built_in.name);
        assert_eq!(questions, lesson.steps.iter().filter(|step| step.ask.is_some()).count(), "{}", built_in.name);
    }
}

#[test]
fn every_exercise_takes_its_own_answer_and_refuses_the_opposite() {
    let mut exercised = Vec::new();
    for built_in in COURSE {
        let mut cursor = cursor(built_in.name);
        for slide in 0..cursor.count() {
            cursor.jump(Spot::whole(slide));
            let Some(technique) = cursor.exercise().filter(|asked| asked.is_open).and_then(|asked| asked.technique())
            else {
                continue;
            };
            let (before, is_denial) =
                (cursor.workbook().grid().as_marked(), cursor.exercise().unwrap().asks_for_a_removal());
            let last_of_step =
                (slide..cursor.count()).rfind(|&later| cursor.step(later) == cursor.step(slide)).unwrap();
            cursor.jump(Spot::whole(last_of_step));
            let after = cursor.workbook().grid().clone();
            cursor.jump(Spot::whole(slide));
            let is_made = |mark: &Candidate| {
                if is_denial { !after.has(*mark) } else { !after.is_open(mark.cell) && after.has(*mark) }
            };
            // A hint changes nothing.
            let Some(candidate) = before.candidates().find(is_made).filter(|_| after.as_marked() != before) else {
                continue;
            };
            let claim = Claim { candidate, is_denial };
            assert_eq!(
                [claim, claim.opposite()].map(|claim| is_right(&cursor, claim)),
                [true, false],
                "{} {slide}",
                built_in.name
            );
            exercised.push(technique);
        }
    }
    let missing: Vec<_> = crate::logic::USUAL.iter().filter(|technique| !exercised.contains(technique)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn skip_reaches_as_far_in_the_terminal_as_on_the_page() {
    let wings = course::named("wings").unwrap().lesson().unwrap();
    let lesson = lesson::Lesson { steps: vec![lesson::commands::Explain::default().into()], ..wings };
    let [mut terminal, mut page] =
        [SlideLayout::Terminal, SlideLayout::Page].map(|layout| Cursor::new(&lesson, layout).unwrap());
    assert_eq!(terminal.count(), page.count());
    for slide in 0..page.count() {
        for beat in [None, Some(0), Some(1), Some(2)] {
            for cursor in [&mut terminal, &mut page] {
                cursor.jump(Spot { slide, beat });
                cursor.go(Motion::Skip);
            }
            assert_eq!(terminal.spot(), page.spot());
        }
    }
}

/// Returns what the step of the open question concludes or, if it asks about one cell, each digit of that cell.
fn own_answers(cursor: &Cursor) -> Vec<Claim> {
    match cursor.exercise().unwrap().asked {
        Asked::Deduce { shown, .. } => {
            shown.conclusions().map(|candidate| Claim { candidate, is_denial: shown.placed.is_none() }).collect()
        }
        Asked::Decide(asked) => {
            let digits = cursor.names().shape.digits().iter();
            digits.map(|digit| Claim { candidate: asked[0].cell.with(digit), is_denial: false }).collect()
        }
        _ => Vec::new(),
    }
}

/// The only claims that answer a question of the course are its step's own, unless the question asks for any cell that a
/// technique gives. Those questions are listed, with the number of their slide.
#[test]
#[ignore = "it judges thousands of claims"]
fn no_true_claim_is_called_right_unless_it_answers_the_question() {
    let mut with_other_answers = Vec::new();
    for built_in in COURSE {
        let mut cursor = cursor(built_in.name);
        for slide in 0..cursor.count() {
            cursor.jump(Spot::whole(slide));
            let Some(exercise) = cursor.exercise().filter(|asked| asked.is_open && asked.takes_a_claim()) else {
                continue;
            };
            let (book, own) = (cursor.workbook(), own_answers(&cursor));
            let Some(solution) = book.solutions().unique().cloned() else { continue };
            let is_written = |candidate: Candidate| solution[candidate.cell.index()] == candidate.digit;
            let grid = book.grid().as_marked();
            let true_claims = grid.candidates().map(|candidate| Claim { candidate, is_denial: !is_written(candidate) });
            // A sample of the claims is enough where each takes a search for chains or nets.
            let stride = if exercise.technique().is_none_or(|technique| technique.is_basic()) { 1 } else { 23 };
            let mut others = true_claims.filter(|claim| !own.contains(claim)).step_by(stride);
            if others.any(|claim| exercise.judge(&book, claim).is_done) {
                with_other_answers.push(format!("{}/{}", built_in.name, slide + 1));
            }
        }
    }
    assert_eq!(with_other_answers, ["scanning/7", "answer-key/7"]);
}

#[test]
fn a_question_in_words_takes_no_claim() {
    let mut rules = cursor("rules");
    rules.jump(Spot::whole(2));
    assert!(text(&rules.scene()).contains("How many houses") && !rules.exercise().unwrap().takes_a_claim());
}

#[test]
fn why_lists_no_candidates_on_a_grid_without_marks() {
    let answer = said(&cursor("children").why(Cell::at(2).with(Digit::at(2))));
    assert_eq!(answer, "No digit in its row, column or box keeps 3 out of r1c3.");
}

#[test]
fn why_heeds_a_supposition() {
    let mut forcing = cursor("forcing");
    let supposing = |cursor: &Cursor| cursor.scene().beats().position(|beat| beat.opens);
    let (slide, beat) = (0..forcing.count())
        .find_map(|slide| {
            forcing.jump(Spot::whole(slide));
            Some((slide, supposing(&forcing)?))
        })
        .unwrap();
    forcing.jump(Spot::beat(slide, beat));
    let signs = forcing.scene().diagram.signs;
    let supposed = signs.marks.iter().find(|sign| matches!(sign.role, MarkRole::Supposed(_))).unwrap().on;
    let other =
        supposed.cell.with(forcing.workbook().grid().marks(supposed.cell).without(supposed.digit).first().unwrap());
    let given = forcing.workbook().grid().filled().next().unwrap();
    assert!(said(&forcing.why(given)).contains("because the puzzle gives it"));
    assert!(said(&forcing.why(supposed)).starts_with("Inside this argument's supposition"));
    assert!(
        said(&forcing.why(other)).contains(&format!("cannot be {}, because it is {}.", other.digit, supposed.digit))
    );
}

#[test]
fn only_a_move_in_the_picked_cell_is_judged_and_a_mended_mistake_is_not_mentioned() {
    assert!(game("r1c3w4").state().judge(Some(Cell::at(3))).is_none());
    let verdict = |moves: &str| said(&game(moves).state().judge(Some(Cell::at(2))).unwrap());
    assert_eq!(verdict("r1c4w2 r1c3w4 r1c4e"), "Right: r1c3 is 4.");
    assert!(verdict("r1c4w2 r1c3w4").ends_with("A hint says which."));
}

#[test]
fn correcting_a_digit_brings_back_the_marks_that_it_changed() {
    for correction in ["r1c4e", "r1c4w6"] {
        let mut noted = game(&format!("r1c3m2 r1c3m4 r1c4w2 {correction}"));
        assert_eq!(marks(&noted, "r1c3"), "24");
        noted.undo(1);
        assert_eq!((marks(&noted, "r1c3").as_str(), marks(&noted, "r1c4").as_str()), ("4", "2"));
        let mut resumed = Game::resume(noted.puzzle().clone(), &noted.moves(), &noted.undone_moves());
        resumed.redo();
        assert_eq!(marks(&resumed, "r1c3"), "24");
    }
    assert_eq!(marks(&game("p r1c3m1 r1c3w2 r1c3e"), "r1c3"), "24");
}

#[test]
fn a_saved_game_that_erased_a_digit_before_marks_came_back_is_as_it_was() {
    let names = game("").state().names();
    let moves = Move::read_all("r1c3m2-r1c4w2-r1c4e-r1c3m2", names).unwrap();
    assert_eq!(marks(&Game::resume(Puzzle::sample(CLASSIC), &moves, &[]), "r1c3"), "2");
}

#[test]
fn filling_in_the_marks_can_keep_the_players_own() {
    let mut noted = game("r1c3m2 r1c3m4");
    assert!(noted.would_replace_notes(Move::PencilIn) && !game("").would_replace_notes(Move::PencilIn));
    assert!(noted.make(Move::PencilIn, OwnMarks::Kept).is_ok());
    assert_eq!((marks(&noted, "r1c3").as_str(), marks(&noted, "r1c4").as_str()), ("24", "26"));
    noted.undo(1);
    assert!(!noted.state().is_pencilled_in());
}

#[test]
fn the_marks_of_a_plan_come_with_its_first_key_step() {
    let text =
        "puzzle: ..98.7..41.2..3...83..........27..9....9.4....5..68..........46...4..1.36..7.12..\nsteps: [explain]";
    let mut cursor = Cursor::new(&crate::samples::lesson(text), SlideLayout::Page).unwrap();
    let first_with_marks = (0..cursor.count()).find(|&slide| {
        cursor.jump(Spot::whole(slide));
        cursor.scene().diagram.has_marks()
    });
    assert!(first_with_marks > Some(3) && self::text(&cursor.scene()).starts_with("From here on we need pencil marks"));
    cursor.jump(Spot::whole(cursor.spot().slide + 1));
    assert!(self::text(&cursor.scene()).contains("Next goal"));
}
