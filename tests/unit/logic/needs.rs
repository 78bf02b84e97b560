//! What a digit needs, against a search through every ceiling of the ladder.

use super::{of_any_digit, of_digit};
use crate::engine::count;
use crate::grid::{Grid, Shape};
use crate::logic::drills::Drills;
use crate::logic::generate::PuzzleSpec;
use crate::logic::ladder::{Ladder, Uniqueness};
use crate::logic::planner::needed_singles::easiest_single;
use crate::logic::technique::{Technique, USUAL};

/// Returns, for each rung, the grid on which all the techniques up to it have stalled.
fn stalls(start: &Grid) -> Vec<Grid> {
    let stall = |rung: usize| {
        let (mut grid, mut ladder) = (start.clone(), Ladder::new(&USUAL[..=rung]));
        while let Some(step) = ladder.easiest(&grid, Uniqueness::Assumed) {
            step.make(&mut grid);
        }
        grid
    };
    (0..USUAL.len()).map(stall).collect()
}

#[test]
fn a_digit_needs_the_lowest_ceiling_that_reaches_it() {
    let mut hardest = Technique::FullHouse;
    for (size, seed) in [6, 8, 9].into_iter().flat_map(|size| (0..6).map(move |seed| (size, seed))) {
        let Some(puzzle) = PuzzleSpec::any(Shape::of(size).unwrap(), seed).attempt(0) else { continue };
        let (grid, solutions) = (Grid::marked(&puzzle), count::solutions(&puzzle));
        let stalls = stalls(&grid);
        for cell in grid.open_cells().step_by(3) {
            let digit = cell.with(solutions.unique().unwrap()[cell.index()]);
            let lowest =
                stalls.iter().position(|stall| !stall.is_open(cell)).map_or(Technique::NestedNet, |rung| USUAL[rung]);
            let expected = easiest_single(digit, &grid).map_or(lowest, |single| single.technique);
            assert_eq!(of_digit(&grid, digit).technique, expected, "{digit:?} in {}", puzzle.line());
            hardest = hardest.max(expected);
        }
        let first = stalls.iter().position(|stall| stall.open_count() < grid.open_count()).unwrap();
        assert_eq!(of_any_digit(&grid), USUAL[first]);
    }
    assert!(!hardest.is_single());
}

#[test]
fn the_digit_that_a_pattern_opens_is_no_leap_and_a_later_one_is() {
    let mut drills = Drills::new(&[Technique::XyWing], Shape::of(9).unwrap(), 1);
    let (mut direct, mut leaps) = (0, 0);
    for position in (0..4).map(|_| drills.next(|| ()).unwrap()) {
        let mut after = position.grid.clone();
        position.first.make(&mut after);
        for digit in after.open_cells().map(|cell| cell.with(position.solution[cell.index()])) {
            let is_leap = of_digit(&position.grid, digit).is_leap;
            if easiest_single(digit, &after).is_some() {
                assert!(!is_leap);
                direct += 1;
            }
            leaps += usize::from(is_leap);
        }
    }
    assert!(direct > 0 && leaps > 0, "{direct} and {leaps}");
}
