//! Subsets: some cells of a house and as many digits belong to each other.

use crate::grid::{Cell, Digit, Digits, Grid, House};
use crate::logic::collector::{Collector, Flow};
use crate::logic::deduction::{Argument, Premise};
use crate::logic::support::matrix::Matrix;

pub(super) fn naked(grid: &Grid, collector: &mut Collector<'_>, count: usize) -> Flow {
    let shape = grid.shape;
    let changed = collector.changed;
    for &house in shape.houses().iter().filter(|&&house| changed.is_in(house) && grid.open_places(house).len() > count)
    {
        let matrix =
            Matrix::new(grid.open_places(house), count, |place| grid.marks(shape.members(house)[place]).cast());
        matrix.choose(count, &mut |places, digits| {
            let cells = shape.cells_at(house, places);
            let digits: Digits = digits.cast();
            // Cells that share a box and a line use up their digits in both.
            let second = shape.segment_with(house, places);
            let losers = |(house, digit): (House, Digit)| {
                let others = grid.cells_for(house, digit).filter(|&other| cells.clone().all(|cell| cell != other));
                others.map(move |other| other.with(digit))
            };
            let houses = [house].into_iter().chain(second);
            let cover = houses.flat_map(|house| digits.iter().map(move |digit| (house, digit)));
            collector.removes(cover.clone().flat_map(losers), || Argument::Cover {
                base: cells.clone().map(Premise::Cell).collect(),
                cover: cover
                    .filter(|&set| losers(set).next().is_some())
                    .map(|(house, digit)| Premise::House(house, digit))
                    .collect(),
                fins: Vec::new(),
            })
        })?;
    }
    Ok(())
}

pub(super) fn hidden(grid: &Grid, collector: &mut Collector<'_>, count: usize) -> Flow {
    let changed = collector.changed;
    for &house in
        grid.shape.houses().iter().filter(|&&house| changed.is_in(house) && grid.open_places(house).len() > count)
    {
        let scarce = grid.scarce(house, count);
        if scarce.len() < count {
            continue;
        }
        let matrix = Matrix::new(scarce.cast(), count, |digit| grid.places(house, Digit::at(digit)));
        matrix.choose(count, &mut |digits, places| {
            let cells = grid.shape.cells_at(house, places);
            let digits: Digits = digits.cast();
            if cells.clone().fold(digits, |all, cell| all | grid.marks(cell)) == digits {
                return Ok(());
            }
            let others = |cell: Cell| (grid.marks(cell) - digits).iter().map(move |digit| cell.with(digit));
            collector.removes(cells.clone().flat_map(others), || Argument::Cover {
                base: digits.iter().map(|digit| Premise::House(house, digit)).collect(),
                cover: cells.map(Premise::Cell).collect(),
                fins: Vec::new(),
            })
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::logic::position::conclusions;
    use crate::logic::technique::Technique;

    #[test]
    fn naked_subsets_clear_the_rest_of_the_house() {
        let row = "r1 1 r1c1 r1c4 r1c7 r1c8; r1 2 r1c1 r1c4 r1c7 r1c9; r1 3 r1c1 r1c2 r1c4 r1c7; r1 4 r1c1 r1c2 r1c3";
        let on = |technique, cells| conclusions(technique, &format!("{row}; {cells}"));
        assert_eq!(on(Technique::NakedPair, "r1c1 12; r1c4 12"), "r1c7<>1 r1c7<>2 r1c8<>1 r1c9<>2");
        assert_eq!(on(Technique::NakedPair, "r1c1 12; r1c4 123"), "");
        assert_eq!(on(Technique::NakedTriple, "r1c1 12; r1c4 23; r1c7 13"), "r1c2<>3 r1c8<>1 r1c9<>2");
        assert_eq!(on(Technique::NakedTriple, "r1c1 12; r1c4 23; r1c7 135"), "");
        assert_eq!(on(Technique::NakedQuad, "r1c1 14; r1c2 34; r1c4 23; r1c7 12"), "r1c3<>4 r1c8<>1 r1c9<>2");
        assert_eq!(on(Technique::NakedQuad, "r1c1 14; r1c2 34; r1c4 23; r1c7 125"), "");
    }

    #[test]
    fn hidden_subsets_clear_their_own_cells() {
        let on =
            |technique, digits| conclusions(technique, &format!("r1c1 12349; r1c4 1234; r1c7 234; r1c8 34; {digits}"));
        assert_eq!(
            on(Technique::HiddenPair, "r1 1 r1c1 r1c4; r1 2 r1c1 r1c4"),
            "r1c1<>3 r1c1<>4 r1c1<>9 r1c4<>3 r1c4<>4"
        );
        assert_eq!(on(Technique::HiddenPair, "r1 1 r1c1 r1c4; r1 2 r1c1 r1c4 r1c7"), "");
        let two = "r1 1 r1c1 r1c4; r1 2 r1c4 r1c7";
        let (triple, loose) = (format!("{two}; r1 3 r1c1 r1c7"), format!("{two}; r1 3 r1c7 r1c8"));
        assert_eq!(on(Technique::HiddenTriple, &triple), "r1c1<>4 r1c1<>9 r1c4<>4 r1c7<>4");
        assert_eq!(on(Technique::HiddenTriple, &loose), "");
        let (quad, looser) = (format!("{loose}; r1 4 r1c1 r1c8"), format!("{loose}; r1 4 r1c8 r1c9"));
        assert_eq!(on(Technique::HiddenQuad, &quad), "r1c1<>9");
        assert_eq!(on(Technique::HiddenQuad, &looser), "");
    }
}
