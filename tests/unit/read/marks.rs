//! Pencil-mark grids, as other programs, students and `show` print them.

use super::samples::{CLASSIC, GIVENS, all, boxed, sample};
use crate::grid::{Digit, Digits, Entry, Grid, Puzzle, Shape};
use crate::read::one;

/// A sample whose open cells have several marks, all of them in the second cell.
fn marked(size: usize) -> Puzzle {
    let mut puzzle = Puzzle::sample(&sample(size));
    let grid = Grid::new(&puzzle);
    for cell in grid.open_cells() {
        let left =
            puzzle.marks(cell).iter().filter(|&digit| cell.index() == 1 || grid.blocker(cell.with(digit)).is_none());
        puzzle.set(cell, Entry::Marks(left.collect::<Digits>().with(Digit::at(0)).with(Digit::at(1))));
    }
    puzzle
}

/// A line a row, set into `frame` at `@`.
fn printed(puzzle: &Puzzle, cell: impl Fn(Digits) -> String, between: &str, frame: &str) -> String {
    let cells: Vec<String> = puzzle.shape.cells().map(|at| cell(puzzle.marks(at))).collect();
    cells.chunks(puzzle.shape.size).map(|row| frame.replace('@', &row.join(between))).collect()
}

fn listed(marks: Digits, frame: &str) -> String {
    frame.replace('@', &marks.iter().map(|digit| digit.number().to_string()).collect::<Vec<_>>().join(", "))
}

#[test]
fn marks_are_read_at_every_size_as_text_and_as_python_prints_them() {
    for size in Shape::SIZES {
        let unmarked = Puzzle::new(Shape::of(size).unwrap(), vec![Entry::Marks(Digits::first_n(size)); size * size]);
        for puzzle in [marked(size), unmarked] {
            let mut texts = vec![
                printed(&puzzle, |marks| marks.to_string(), " ", "@\n"),
                printed(&puzzle, |marks| marks.to_string(), ",", "@\n"),
                printed(&puzzle, |marks| marks.to_string(), " ", "@ "),
                printed(&puzzle, |marks| format!("{marks:9}"), " ", ".-----.-----.\n| @ |\n"),
                printed(&puzzle, |marks| listed(marks, "{@}"), " ", "@\n"),
            ];
            let cells: [fn(Digits) -> String; 3] =
                [|marks| format!("'{marks}'"), |marks| listed(marks, "{@}"), |marks| listed(marks, "[@]")];
            for cell in cells {
                texts.push(printed(&puzzle, cell, ", ", "[@]\n"));
                texts.push(format!("[{}]", printed(&puzzle, cell, ", ", "[@],\n")));
                texts.push(format!("[{}]", printed(&puzzle, cell, ", ", "[@], ")));
                texts.push(format!("[{}]", printed(&puzzle, cell, ", ", "@, ")));
            }
            for text in texts {
                assert_eq!(one(&text, GIVENS).as_ref(), Ok(&puzzle), "in\n{text}");
            }
        }
    }
}

#[test]
fn a_sukaku_has_a_spot_for_each_mark() {
    let spots = |marks: Digits| {
        (0..9).map(Digit::at).map(|digit| if marks.has(digit) { digit.symbol() } else { '.' }).collect()
    };
    for (between, frame) in [("", "@"), (" ", "@ "), (" ", "@\n")] {
        assert_eq!(one(&printed(&marked(9), spots, between, frame), GIVENS), Ok(marked(9)));
    }
}

/// The first row is a filled cell, one mark, no candidate and an unmarked cell.
fn corner() -> Puzzle {
    let mut puzzle = Puzzle::sample("1 . . . 34 . . . . . . . . . . 2");
    puzzle.set(puzzle.shape.cell(0, 1), Entry::Marks(Digits::of(Digit::at(1))));
    puzzle.set(puzzle.shape.cell(0, 2), Entry::Marks(Digits::NONE));
    puzzle
}

#[test]
fn a_dot_is_unmarked_and_a_dash_or_an_empty_set_has_no_candidate() {
    assert_eq!(one("1 {2} - .\n34 . . .\n. . . .\n. . . 2", GIVENS), Ok(corner()));
    let sets = "[{1}, set(), {2, 3}, {4}]\n".to_owned() + &"[{1, 2}, {1, 2}, {3, 4}, {3, 4}]\n".repeat(3);
    for text in [format!("[{sets}]"), sets] {
        let entries = [Entry::Digit(Digit::at(0)), Entry::Marks(Digits::NONE)];
        assert_eq!(one(&text, GIVENS).unwrap().entries()[..2], entries);
    }
}

const PARTS: &str = "\
Step 1 (of 2): r1c3 has 0 candidates, and
4.

     c0   c1    c2
   ┌─────────┬────
r0 │ [1] {2} │ -
r1 │ 34* .   │ .
   ├─────────┼────
r2 │ .   .   │ .
r3 │ .   .   │ .
   └─────────┴────

     c3
   ──────┐
r0   ·   │
r1   .   │
   ──────┤
r2   .   │
r3  !<2> │
   ──────┘
  {2}: one mark.   [1]: written.
";

#[test]
fn the_parts_of_a_shown_grid_are_joined() {
    assert_eq!(all(PARTS), [Ok(corner())]);
    let first = PARTS.split("     c3").next().unwrap();
    assert!(one(first, GIVENS).unwrap_err().cause.starts_with("this has 4 rows of 3 cells"));
}

#[test]
fn marks_at_fixed_spots_are_read() {
    let text = "\
     c1    c2    c3    c4
   +-----------+-----------+
   |     : .*2 | . . : 1 2 |
r1 | (1) : . . | . . : 3 4 |
   |...........|...........|
   | . . : 1 2 | 1 2 : 1 2 |
r2 | 3 4 : 3 4 | 3 4 : 3 4 |
   +-----------+-----------+
   | 1 2 : 1 2 | 1 2 : 1 2 |
r3 | 3 4 : 3 4 | 3 4 : 3 4 |
   | . . . . . | . . . . . |
   | 1 2 : 1 2 | 1 2 :     |
r4 | 3 4 : 3 4 | 3 4 :  2  |
   +-----------+-----------+
";
    assert_eq!(all(text), [Ok(corner())]);
    let drawn = text.replace('|', "┃").replace(':', "┊").replace('.', "·").replace('-', "━");
    assert_eq!(all(drawn), [Ok(corner())]);
}

#[test]
fn a_dictionary_may_have_its_cells_in_any_order() {
    let puzzle = marked(9);
    let keys: [fn(usize, usize) -> String; 3] = [
        |row, column| format!("'{}{}'", char::from(b'A' + row as u8), column + 1),
        |row, column| format!("({row}, {column})"),
        |row, column| format!("r{}c{}", row + 1, column + 1),
    ];
    for key in keys {
        let entry = |at: usize| {
            format!("{}: {}", key(at / 9, at % 9), listed(puzzle.marks(puzzle.shape.cell(at / 9, at % 9)), "{@}"))
        };
        let entries: Vec<String> = (0..81).map(|at| entry(at * 7 % 81)).collect();
        assert_eq!(one(&format!("{{{}}}", entries.join(", ")), GIVENS).as_ref(), Ok(&puzzle));
        let refusal = one(&format!("{{{}}}", entries[1..].join(", ")), GIVENS).unwrap_err();
        assert!(refusal.cause.contains("80 cells lacks r1c1"), "{refusal}");
    }
}

#[test]
fn other_solvers_signs_are_no_marks() {
    let sudocue = |marks: Digits| if marks.len() == 1 { format!("u{marks}") } else { marks.to_string() };
    assert_eq!(one(&printed(&marked(9), sudocue, " ", "@\n"), GIVENS), Ok(marked(9)));
    for step in ["*1", "#-1", "A1-", "-1", "@1"] {
        let cell = |marks: Digits| {
            let text = if marks.len() > 1 { marks.to_string().replacen('1', step, 1) } else { marks.to_string() };
            format!("{text:12}")
        };
        let text = printed(&marked(9), cell, " ", "| @ |\n") + "Naked Pair: 1,2 in r1c12 => r1c3<>1\n";
        assert_eq!(one(&text, GIVENS), Ok(marked(9)), "in\n{text}");
    }
}

#[test]
fn a_simple_sudoku_game_is_read_as_far_as_it_got() {
    let game = |moves: &str| one(&(boxed(CLASSIC, "", "|", "@\n", "-----------\n") + moves), GIVENS);
    let puzzle = game("\nI024\nE03002\n").unwrap();
    assert_eq!(puzzle.line(), CLASSIC.replacen('.', "4", 1));
    assert_eq!(puzzle.entries()[3], Entry::Marks(Digits::of(Digit::at(5))));
    assert_eq!(puzzle.marks(puzzle.shape.cell(0, 5)).to_string(), "268");
    for (moves, cause) in [("I025\n", "`I025` clashes with the digit at r1c1"), ("I815\n", "a cell from 00 to 80")] {
        assert!(game(moves).is_err_and(|error| error.line == 12 && error.cause.contains(cause)), "{moves}");
    }
}

#[test]
fn removals_may_follow_a_bare_grid() {
    let puzzle = one(&format!("{CLASSIC}:213 214"), GIVENS).unwrap();
    assert_eq!([2, 3].map(|column| puzzle.marks(puzzle.shape.cell(0, column)).to_string()), ["14", "6"]);
    assert!(one(&format!("{CLASSIC}:213 21"), GIVENS).unwrap_err().cause.contains("`21` is no removed candidate"));
    assert!(!one(&format!("{CLASSIC}:4.5"), GIVENS).unwrap().has_marks());
}

#[test]
fn a_position_copied_for_simple_sudoku_is_one_puzzle() {
    let starred = |rows: String| format!(" *-----------*\n{rows} *-----------*\n\n");
    let digits = |puzzle: &str| starred(boxed(puzzle, " ", " | ", " | @ |\n", " |---+---+---|\n"));
    let so_far = CLASSIC.replacen('.', "4", 1);
    let mut position = one(&so_far, GIVENS).unwrap();
    position.mark_all_but(&[]);
    let marks = starred(printed(&position, |marks| format!("{:6}", marks.to_string()), " ", " | @ |\n"));
    let wanted = one(&marks, GIVENS);
    assert_eq!(all(digits(CLASSIC) + &digits(&so_far) + &marks), std::slice::from_ref(&wanted));
    assert_eq!(all(digits(&so_far) + &marks), [wanted]);
    assert_eq!(all(digits(CLASSIC) + &digits(&so_far)).len(), 2);
}

#[test]
fn a_row_of_marks_is_no_damaged_grid_or_table() {
    let long_first_row = "......2.863...5.7.7..32..........4..3..258..9..5..........34..6.7.8...251.6......";
    for line in [long_first_row, "4......13......2"] {
        let mut puzzle = one(line, GIVENS).unwrap();
        puzzle.mark_all_but(&[]);
        let with_thousands = |marks: Digits| marks.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(",");
        let found = one(&printed(&puzzle, with_thousands, " ", "@\n"), GIVENS).unwrap();
        assert!(puzzle.shape.cells().all(|cell| found.marks(cell) == puzzle.marks(cell)), "{line}");
    }
}
