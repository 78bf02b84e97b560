//! Each kind of form, read to the right value.

use std::collections::BTreeMap;

use super::samples::{CLASSIC, GIVENS, assert_reads, boxed, framed, rows, sample, solved, table};
use crate::grid::{Diagonals, Digit, Digits, Entry, Layout, Puzzle, Shape};
use crate::read::{Reading, one};

fn zeros() -> String {
    CLASSIC.replace('.', "0")
}

#[track_caller]
fn assert_classic<const N: usize>(texts: [String; N]) {
    for text in texts {
        assert_reads(text, &[CLASSIC]);
    }
}

#[test]
fn every_kind_of_blank_is_read_on_a_line_and_in_rows() {
    for blank in [".", "0", "_", "*", "x", "X", "-", "?", "·", "o", "□"] {
        assert_classic([
            CLASSIC.replace('.', blank),
            table(CLASSIC, "", blank, "@\n"),
            table(CLASSIC, " ", blank, "@\n"),
        ]);
    }
}

#[test]
fn a_row_of_dashes_is_a_row_only_where_dashes_are_blanks() {
    let puzzle = format!("{}.........{}", &CLASSIC[..36], &CLASSIC[45..]);
    assert_reads(table(&puzzle, "", "-", "@\n"), &[&puzzle]);
    assert_classic([boxed(CLASSIC, "", "", "@\n", "---------\n")]);
}

#[test]
fn a_line_may_stand_among_other_things() {
    let around = [
        "@ # 12 May, 2 stars",
        "@ ED=7.1/1.2/1.2",
        "@\t4.5",
        "12. @",
        "Puzzle 3: \"@\"",
        "grid = '@'",
        "solve(\"@\")",
        "[code]@[/code]",
        "```\n@\n```",
        "0a1b2c3d4e5f60718293a4b5c6d7e8f901234567 @ 3.4",
        "https://example.org/play?s=@&level=3",
        "https://example.org/@",
        "https://example.org/play?@#top",
        "{\"id\": 7, \"puzzle\": \"@\", \"tags\": [1, 2]}",
        "<sudoku>@</sudoku>",
    ];
    assert_classic(around.map(|around| around.replace('@', CLASSIC)));
    assert_classic(around.map(|around| around.replace('@', &zeros())));
}

#[test]
fn a_line_may_be_spread_out() {
    assert_classic([
        table(CLASSIC, "", "0", "@ "),
        table(CLASSIC, "", ".", "@/"),
        table(CLASSIC, " ", ".", "@ "),
        table(CLASSIC, ",", "0", "@,"),
        table(CLASSIC, ",", "", "@,").strip_suffix(',').unwrap().to_owned(),
        boxed(CLASSIC, "", " ", "@ ", ""),
        format!("Puzzle: {} (easy)", table(CLASSIC, "", "0", "@ ")),
        framed(CLASSIC).replace('\n', " "),
        boxed(CLASSIC, "", "|", "@ ", "----------- "),
        CLASSIC.replace("...", "…"),
    ]);
    assert_reads(table(&solved(9), "", ".", "@ "), &[&solved(9)]);
}

#[test]
fn frames_are_no_cells() {
    assert_classic([
        framed(CLASSIC),
        framed(CLASSIC).replace('|', "│").replace('-', "─").replace('+', "┼"),
        framed(CLASSIC).replace('.', " "),
        framed(CLASSIC).replace("+\n|", "+\n|       |       |       |\n|"),
        boxed(CLASSIC, "", "!", "@\n", "---!---!---\n"),
        boxed(CLASSIC, " ", "   ", "@\n", "\n"),
        boxed(CLASSIC, " ", " | ", "@\n", "- - - - - - - - - - -\n"),
        boxed(CLASSIC, " ", " | ", "@\n", "------+-------+------\n").replace('.', " "),
        boxed(CLASSIC, "  ", " | ", "| @ |\n", "+---------+---------+---------+\n").replace('.', " "),
        table(CLASSIC, " | ", " ", "+---+---+\n| @ |\n"),
        table(CLASSIC, "][", " ", "[@]\n"),
        table(CLASSIC, " ", ".", "@\n\n"),
        table(CLASSIC, " ", ".", "> @\n"),
        table(CLASSIC, " ", ".", "\t@\n"),
        framed(CLASSIC).replace('5', "\x1b[1;32m5\x1b[0m"),
    ]);
}

#[test]
fn titles_and_labels_are_no_cells() {
    for title in ["Grid 01", "17", "2024-05-12", "9 9", "[Puzzle]", "#D 12 of 100", "EASY", "1 2 3 4 5 6 7 8 9", "(see"]
    {
        assert_classic([format!("{title}\n{}", rows(CLASSIC)), format!("{title}\n\n{}", framed(CLASSIC))]);
    }
    assert_classic([
        format!("{}42\nTime: 0.0123456 s\n", rows(CLASSIC)),
        format!("    1 2 3 4 5 6 7 8 9\n{}", table(CLASSIC, " ", ".", "% | @\n")),
        format!("    A B C D E F G H I\n{}", table(CLASSIC, " ", ".", "% | @ | %\n")),
        format!(",1,2,3,4,5,6,7,8,9\n{}", table(CLASSIC, ",", "", "%,@\n")),
        table(CLASSIC, "", "0", "Row %: @\n"),
        table(CLASSIC, "", "0", "%. @\n"),
        table(CLASSIC, "", "0", "- @\n"),
        table(CLASSIC, " ", ".", "r% | @ | a note on row %\n"),
        table(CLASSIC, " ", ".", "r% | @ |  第%行仅剩的位置\n"),
        table(CLASSIC, " ", ".", "@  # row %\n"),
    ]);
}

#[test]
fn a_grid_titled_as_the_solution_is_no_second_puzzle() {
    assert_classic([format!("[Puzzle]\n{}[State]\n{}", rows(CLASSIC), rows(&solved(9)))]);
    assert_reads(format!("{CLASSIC}\nSolution:\n{}\n{CLASSIC}\n", solved(9)), &[CLASSIC; 2]);
}

#[test]
fn a_grid_may_be_wrapped() {
    let cells: String = CLASSIC.chars().flat_map(|symbol| [symbol, '\n']).collect();
    assert_classic([format!("{}\n{}\n{}\n", &CLASSIC[..27], &CLASSIC[27..54], &CLASSIC[54..]), cells]);
}

#[test]
fn spreadsheets_and_tables_have_empty_cells() {
    for between in [",", ";", "\t", ", "] {
        let sheet = table(CLASSIC, between, "", "@\n");
        let empty = between.repeat(8);
        assert_classic([
            format!("Week 12{empty}\n{empty}\n{sheet}{empty}\n"),
            format!("{0}{sheet}{empty}\n{0}", format!("{empty}\n").repeat(4)),
            format!("{sheet}{}", format!("{empty}\n").repeat(1200)),
            table(CLASSIC, between, "", &format!("@{between}\n")),
            table(CLASSIC, between, "", &format!("{between}{between}@\n")),
        ]);
        assert_reads(format!("{sheet}{empty}\n{sheet}"), &[CLASSIC; 2]);
        assert_classic([sheet]);
    }
    let open_row = format!("{}.........{}", &CLASSIC[..36], &CLASSIC[45..]);
    assert_reads(table(&open_row, "\",\"", "", "\"@\"\n"), &[&open_row]);
    let markdown = table(CLASSIC, " | ", " ", "| @ |\n");
    let rule = format!("{}|\n", "|:-:".repeat(9));
    assert_classic([
        table(CLASSIC, "\",\"", "", "\"@\"\n"),
        markdown.replacen('\n', &format!("\n{rule}"), 1),
        format!("{}|\n{rule}{markdown}", "|  ".repeat(9)),
        format!("| c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n{rule}{markdown}"),
        format!("|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{}", table(CLASSIC, " | ", " ", "| **%** | @ |\n")),
        table(CLASSIC, " & ", " ", "@ \\\\\n"),
    ]);
}

#[test]
fn arrays_in_source_code_are_read() {
    assert_classic([
        format!("board = [\n{}]\nsolve(board, 9)\n", table(CLASSIC, ", ", "0", "  [@],  # row %\n")),
        format!("/* 9 by 9 */ int grid[9][9] = {{ /* top */ {}}};", table(CLASSIC, ",", "0", "{@},\n")),
        format!("[{}]", table(CLASSIC, "\",\"", ".", "[\"@\"],")),
        format!("[{}]", table(CLASSIC, "','", "", "['@'],")),
        format!("[{}]", table(CLASSIC, ", ", "None", "[@],\n")),
        format!("({})", table(CLASSIC, ", ", "-1", "(@),\n")),
        format!("[{}]", table(CLASSIC, ",\n", "null", "[\n@\n],\n")),
        format!("array([{}])", table(CLASSIC, ". ", "0", "[@.]\n")),
        format!("new int[][] {{\n{}}}", table(CLASSIC, ", ", "0", "new int[] {@},\n")),
        format!("let grid: [[u8; 9]; 9] = [\n{}];", table(CLASSIC, ", ", "0", "[@],\n")),
        format!("listOf(\n{})", table(CLASSIC, ", ", "0", "listOf(@),\n")),
        format!("rows = [{}]", table(CLASSIC, "", "0", "\"@\",\n")),
        format!("[{}]", table(CLASSIC, " ", "0", "@;\n")),
        format!("[{}]", table(CLASSIC, ", ", "0", "@, ")),
        format!("grid = \"\"\"\n{}\"\"\"", rows(CLASSIC)),
        format!("grid = \"{}\"", table(CLASSIC, "", ".", "@\\n")),
        format!("class A {{\n int[][] b = {{\n{}}};\n void f() {{ g(1, 2); }}\n}}", table(CLASSIC, ",", "0", "{@},\n")),
        format!("{{\"value\": [{}], \"solution\": \"{}\"}}", table(CLASSIC, ",", "0", "[@],"), solved(9)),
        table(CLASSIC, ", ", "0", "[@]\n"),
        table(CLASSIC, ", ", "0", "  - [@]\n"),
        table(CLASSIC, ".000e+00 ", "0", "@.000e+00\n"),
        format!(
            "{:?}",
            BTreeMap::from_iter(
                ('A'..='I').flat_map(|row| (1..=9).map(move |column| format!("{row}{column}"))).zip(CLASSIC.chars())
            )
        ),
        table(CLASSIC, "', '", ".", "['@']\n"),
        table(CLASSIC, ", ", "0", "row% = [@]\n") + "boxes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]\n",
        table(CLASSIC, "E+00,", "0", "@E+00\n"),
        table(CLASSIC, "", "0", "\"@\" +\n"),
    ]);
}

#[test]
fn collections_give_each_puzzle() {
    let nested = format!("[{}]", table(CLASSIC, ",", "0", "[@],"));
    let banded = boxed(CLASSIC, " ", "  ", "@\n", "\n");
    for count in [2, 4, 9, 700] {
        for text in [
            format!("{CLASSIC}\r\n").repeat(count),
            rows(CLASSIC).repeat(count),
            format!("{}========\n", rows(CLASSIC)).repeat(count),
            format!("{banded}\n").repeat(count),
            framed(CLASSIC).repeat(count),
            format!("quizzes,solutions\n{}", format!("{},{}\n", zeros(), solved(9)).repeat(count)),
            format!("[{}]", format!("\"{CLASSIC}\",").repeat(count)),
            format!("[\n{}]", format!("{nested},\n").repeat(count)),
        ] {
            assert_reads(text, &vec![CLASSIC; count]);
        }
    }
    let solution = format!("[{}], ", table(&solved(9), ", ", "0", "[@], "));
    assert_reads(format!("[{}]", solution.repeat(3)), &[solved(9).as_str(); 3]);
    assert_reads(format!("{}\n", sample(4)).repeat(16), &[sample(4).as_str(); 16]);
}

#[test]
fn a_hodoku_line_has_the_marks_that_peers_leave_less_those_listed() {
    let puzzle = one(&format!(":0000:x:{}:213::", CLASSIC.replacen('3', "+3", 1)), GIVENS).unwrap();
    let marks: Digits = [1, 4].into_iter().filter_map(Digit::new).collect();
    assert_eq!((puzzle.line().as_str(), puzzle.entries()[2]), (CLASSIC, Entry::Marks(marks)));
}

#[test]
fn an_empty_grid_in_a_frame_is_read() {
    assert_eq!(one(&framed(&".".repeat(81)), GIVENS), Ok(Puzzle::empty(Shape::of(9).unwrap())));
}

#[test]
fn minizinc_arrays_and_rows_lettered_to_j_are_read() {
    let lettered = |entry: fn(char, usize, char) -> String| {
        let rows: Vec<char> = "ABCDEFGHJ".chars().collect();
        CLASSIC.char_indices().map(|(at, cell)| entry(rows[at / 9], at % 9 + 1, cell)).collect::<String>()
    };
    assert_classic([
        format!("S = 3;\nstart = [|\n{}];\n", table(CLASSIC, ", ", "0", "@|\n")),
        format!("start = [{}|];\n", table(CLASSIC, ", ", "<>", "| @\n")),
        format!("start = [{}|];\n", table(CLASSIC, ", ", "_", "| @ ")),
        format!("x = array2d(1..9, 1..9, [\n{}]);\n", table(CLASSIC, ", ", "_", "@,\n")),
        format!("{{{}}}", lettered(|row, column, cell| format!("'{row}{column}': '{cell}', "))),
        lettered(|row, column, cell| format!("{row}{column} = {cell}\n")),
    ]);
}

#[test]
fn a_game_id_of_solo_has_its_houses() {
    let id = "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";
    assert_classic([id.to_owned(), format!("Game ID: {id}"), format!("https://example.org/js/solo.html#{id}")]);
    for (id, line) in [
        ("2x3:1zh6", format!("1{}6", ".".repeat(34))),
        ("3x2x:1zh6", format!("3x2~d~1{}6", ".".repeat(34))),
        ("4j:a2n,b__cd__a___b_", "AAABACBBCCCBDDDD~.2..............".to_owned()),
        ("4x4:16_10zzzzzzzzzt", format!("GA{}", ".".repeat(254))),
    ] {
        assert_eq!(one(id, Reading { allow_clash: true, ..GIVENS }).map(|puzzle| puzzle.line_with_rules()), Ok(line));
    }
    for (id, cause) in
        [("3x3db#12345", "random seed"), ("3x3k:zzzc,a_b,3a", "cut short"), ("4j:p,a", "walls"), ("3x3:5w", "24")]
    {
        assert!(one(id, GIVENS).is_err_and(|error| error.cause.contains(cause)), "{id}");
    }
}

#[test]
fn a_line_carries_its_layout_and_no_other_may_be_asked_for() {
    for shape in crate::samples::layouts().into_iter().chain([crate::samples::shape("ABAB CDCD ABAB CDCD", true)]) {
        let mut puzzle = Puzzle::empty(shape);
        puzzle.set(shape.cell(0, 1), Entry::Digit(Digit::at(2)));
        let line = puzzle.line_with_rules();
        for text in [line.clone(), line.replace('.', "0"), format!("id,puzzle\n7,{line}"), format!("{line} 1.2 easy")] {
            assert_eq!(one(&text, GIVENS).as_ref(), Ok(&puzzle), "{text}");
        }
        assert_eq!(one(&line, Reading { layout: Layout::of(shape), ..GIVENS }), Ok(puzzle));
    }
    let (usual, diagonals) =
        (Layout::new(Some(&Shape::of(6).unwrap().boxes), Diagonals::Unstated), Layout::new(None, Diagonals::Present));
    for (prefix, layout) in [("3x2~", usual), ("3x2~", diagonals), ("d~", Layout::new(None, Diagonals::Absent))] {
        let found = one(&format!("{prefix}1{}", ".".repeat(35)), Reading { layout, ..GIVENS });
        assert!(found.is_err_and(|error| error.cause.contains("names its own houses")), "{prefix}");
    }
    let clash = one(&format!("d~1{}1", ".".repeat(79)), GIVENS).unwrap_err();
    assert!(clash.cause.contains("share a diagonal"), "{clash}");
}
