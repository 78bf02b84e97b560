use proptest::prelude::*;

use super::*;
use crate::explain::{Manner, Narrator};
use crate::grid::{Digit, Digits, Entry, Numbering, Puzzle, Shape};
use crate::lesson::{self, Command, Lesson, Show, View};
use crate::read::{self, Reading};
use crate::samples::{self, seeded};

/// Boxes that walls alone cannot show: in pieces, or as lines.
fn scattered() -> [&'static Shape; 4] {
    let letter = |cell: usize| char::from(b'A' + (cell / 16 % 4 * 4 + cell % 4) as u8);
    let large: String = (0..256).map(letter).collect();
    [("ABBA CDDC CDDC ABBA", false), ("ABAB CDCD ABAB CDCD", true), ("1x4", false), (&large, false)]
        .map(|(boxes, has_diagonals)| samples::shape(boxes, has_diagonals))
}

/// Any cells at any size and on any houses, from nearly all filled to nearly all marked.
fn grids() -> impl Strategy<Value = Puzzle> {
    let shapes: Vec<&Shape> =
        Shape::SIZES.into_iter().filter_map(Shape::of).chain(samples::layouts()).chain(scattered()).collect();
    (prop::sample::select(shapes), 0..10_u32, 1..4_usize).prop_flat_map(|(shape, filled, thinning)| {
        let size = shape.size;
        let entry = (0..10_u32, 0..size, any::<[u32; 3]>()).prop_map(move |(kind, digit, bits)| {
            let has = |digit: &Digit| bits[..thinning].iter().all(|bits| bits >> digit.index() & 1 != 0);
            match kind {
                _ if kind < filled => Entry::Digit(Digit::at(digit)),
                9 => Entry::Blank,
                _ => Entry::Marks(Digits::first_n(size).iter().filter(has).collect()),
            }
        });
        prop::collection::vec(entry, size * size).prop_map(move |entries| Puzzle::new(shape, entries))
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn what_show_prints_reads_back(puzzle in grids(), is_ascii: bool, has_colour: bool, from_zero: bool, is_digits: bool) {
        let numbering = if from_zero { Numbering::Zero } else { Numbering::One };
        let view = if is_digits { View::Digits } else { View::Marks };
        let steps = vec![Command::Show(Show::default()).into()];
        let (lesson, mut bytes) = (Lesson { title: Some("Week 3".to_owned()), language: None, numbering, view, puzzle, steps }, Vec::new());
        let text = Text::new(&mut bytes, Style { is_ascii, has_colour, ..Style::PLAIN });
        lesson::run(&lesson, &mut Narrator::new(text, Manner::default(), &lesson)).unwrap();
        let printed = String::from_utf8(bytes).unwrap();
        prop_assert!(printed.lines().all(|line| width(line) <= 80) && (printed.is_ascii() || !is_ascii));
        let back = read::one(&printed, Reading::players_grid(numbering)).map_err(|error| TestCaseError::fail(format!("{error}\n{printed}")))?;
        prop_assert_eq!(back.line(), lesson.puzzle.line(), "{}", printed);
        prop_assert!(back.shape == lesson.puzzle.shape, "other houses: {}", printed);
        prop_assert!(is_digits || back.shape.cells().all(|cell| back.marks(cell) == lesson.puzzle.marks(cell)), "{}", printed);
    }
}

#[test]
fn an_authors_control_codes_never_reach_the_terminal() {
    let lesson =
        samples::lesson("title: \"a\\e]0;b\\a\"\npuzzle: {empty: 4}\nsteps: [say: \"c\\e[2Jd &#27;[2J `\\e`\"]");
    let mut narrator = Narrator::new(Vec::new(), Manner::default(), &lesson);
    lesson::run(&lesson, &mut narrator).unwrap();
    let printed = all_lines(&narrator.out, Style::PLAIN).concat();
    assert!(printed.contains("c\u{fffd}[2Jd") && !printed.contains(char::is_control));
}
