use super::*;

/// Run with `cargo test --release print_stock -- --ignored --nocapture`. It takes some minutes.
#[test]
#[ignore = "it makes the stock"]
fn print_stock() {
    /// A technique is stocked if a position takes more attempts than this, which is about 50 ms.
    const RARE: u64 = 300;
    const EACH: usize = 24;
    let spec = PuzzleSpec::any(Shape::of(9).unwrap(), 2026);
    for &technique in USUAL {
        let open_states =
            |number| Some((number, spec.attempt(number).filter(|puzzle| walk(puzzle, technique).is_some())?));
        let found: Vec<(u64, Puzzle)> = (0..).filter_map(open_states).take(EACH).collect();
        if found[EACH - 1].0 > RARE * EACH as u64 {
            found.iter().for_each(|(_, puzzle)| println!("{} {}", technique.name(), puzzle.line()));
        }
    }
}

#[test]
fn every_stocked_puzzle_gives_a_position_of_its_own() {
    let shape = Shape::of(9).unwrap();
    for &technique in USUAL {
        let mut drills = Supply::new(technique, shape, 1);
        let count = drills.stock.len();
        // Disguise keeps the numbers of open cells and of marks, so a pattern that came twice would show in these.
        let outline = |grid: &Grid| {
            let mut counts: Vec<Vec<usize>> = shape
                .houses()
                .iter()
                .map(|&house| {
                    let mut marks: Vec<usize> =
                        shape.members(house).iter().map(|&cell| grid.marks(cell).len()).collect();
                    marks.sort_unstable();
                    marks
                })
                .collect();
            counts.sort_unstable();
            counts
        };
        let outlines: HashSet<_> =
            (0..count).filter_map(|_| drills.attempt()).map(|found| outline(&found.grid)).collect();
        assert_eq!(outlines.len(), count, "{}", technique.name());
    }
}
