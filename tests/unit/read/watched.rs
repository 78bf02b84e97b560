use super::*;
use crate::grid::{Digit, Digits, Puzzle, Shape};
use crate::read::LogSource;

const PUZZLE: &str = "...3..1423..1...";

fn digits(symbols: &str) -> Digits {
    symbols.chars().filter_map(Digit::from_symbol).collect()
}

/// Records grids whose cells are set apart by spaces, in reading order.
fn watched(grids: &[&str]) -> Option<WatchedLog> {
    let puzzle = Puzzle::sample(PUZZLE);
    let mut recording = Recording::new(puzzle.shape);
    for grid in grids {
        let cells: Vec<&str> = grid.split(' ').collect();
        let values = cells.iter().enumerate().map(|(slot, text)| (slot, CellValue::of_text(text, puzzle.shape)));
        recording.add(&Snapshot::of(values, puzzle.shape).unwrap());
    }
    recording.log(&puzzle, LogSource::Watched)
}

fn first_rows(watched: &WatchedLog) -> Vec<String> {
    let first_row = |line: &str| line.split_once(",3],").unwrap().0.trim_start_matches("[[").to_owned();
    watched.log.text().lines().map(first_row).collect()
}

#[test]
fn a_cell_is_read_in_any_usual_spelling() {
    let (small, large) = (Shape::of(4).unwrap(), Shape::of(16).unwrap());
    let numbers =
        |numbers: &[i64]| numbers.iter().map(|&number| CellValue::of_number(number, small)).collect::<Vec<_>>();
    for members in [&[2, 4][..], &[0, 2, 0, 4], &[0, 1, 0, 1], &[1, 0, 1, 0, 1]] {
        assert_eq!(CellValue::of_members(&numbers(members), small), CellValue::Marks(digits("24")));
    }
    assert_eq!(CellValue::of_text("5", small), CellValue::OffTheGrid(5));
    assert_eq!(CellValue::of_text("hello", small), CellValue::Unreadable);
    assert_eq!(CellValue::of_text("10", large), CellValue::Marks(digits("A")));
    assert_eq!(CellValue::of_text("12", large).marks(large, false), digits("C"));
    assert_eq!(CellValue::of_text("12", large).marks(large, true), digits("12"));
}

#[test]
fn loading_the_givens_is_no_change() {
    let grids =
        [". . . . . . . . . . . . . . . .", ". . . 3 . . 1 4 2 3 . . 1 . . .", "4 . . 3 . . 1 4 2 3 . . 1 . . ."];
    let watched = watched(&grids).unwrap();
    assert_eq!((first_rows(&watched), watched.snapshots), (vec!["4,0,0".to_owned()], vec![2]));
}

#[test]
fn a_grid_may_go_by_columns_but_must_be_of_the_puzzle() {
    let by_columns = watched(&[". . 2 1 1 . 3 . . 1 . . 3 4 . ."]).unwrap();
    assert_eq!(first_rows(&by_columns), ["0,1,0"]);
    assert!(watched(&["1 2 3 4 3 4 2 1 4 1 . . . . . ."]).is_none());
}

#[test]
fn a_digit_is_written_before_the_removals_that_prepare_for_it() {
    let rows = ["124 124 124", "12 124 124", "12 12 124", "12 12 12", "4 12 12"];
    let grids = rows.map(|row| format!("{row} 3 . . 1 4 2 3 . . 1 . . ."));
    let watched = watched(&grids.each_ref().map(String::as_str)).unwrap();
    assert_eq!(first_rows(&watched)[1..], ["4,[1,2,4],[1,2,4]", "4,[1,2],[1,2,4]", "4,[1,2],[1,2]"]);
    assert_eq!(watched.snapshots, [0, 4, 2, 3]);
}

#[test]
fn only_the_same_changes_over_and_over_are_a_loop() {
    let grids = ["1", "2"].map(|digit| format!("{digit} . . 3 . . 1 4 2 3 . . 1 . . ."));
    let cells_in_loop = |rounds| watched(&grids.each_ref().map(String::as_str).repeat(rounds)).unwrap().final_loop;
    assert_eq!((cells_in_loop(3), cells_in_loop(30).map(|cells| cells.len())), (None, Some(1)));
}
