//! Subsets: some cells of a house and as many digits belong to each other.

use super::matrix::Matrix;
use crate::deduction::{Argument, Choice, Deduction, Finds, Flow, Premise, Technique};
use crate::grid::{Cell, Digit, Digits, Grid, House};
use crate::prose::{CannotBe, Capital, Prose, and, in_words, say};

pub(super) static NAKED_PAIR: Technique = Technique {
    name: "naked-pair",
    title: "Naked pair",
    summary: "Two cells of a house have only two digits, which the others lose.",
    rating: 30,
    choice: Choice::First,
    find: |grid, finds| naked(grid, finds, 2),
    tell: tell_naked,
};

pub(super) static NAKED_TRIPLE: Technique = Technique {
    name: "naked-triple",
    title: "Naked triple",
    summary: "Three cells of a house have only three digits, which the others lose.",
    rating: 36,
    choice: Choice::First,
    find: |grid, finds| naked(grid, finds, 3),
    tell: tell_naked,
};

pub(super) static NAKED_QUAD: Technique = Technique {
    name: "naked-quad",
    title: "Naked quad",
    summary: "Four cells of a house have only four digits, which the others lose.",
    rating: 50,
    choice: Choice::First,
    find: |grid, finds| naked(grid, finds, 4),
    tell: tell_naked,
};

pub(crate) static HIDDEN_PAIR: Technique = Technique {
    name: "hidden-pair",
    title: "Hidden pair",
    summary: "Two digits fit only two cells of a house, which lose all others.",
    rating: 34,
    choice: Choice::First,
    find: |grid, finds| hidden(grid, finds, 2),
    tell: tell_hidden,
};

pub(crate) static HIDDEN_TRIPLE: Technique = Technique {
    name: "hidden-triple",
    title: "Hidden triple",
    summary: "Three digits fit only three cells of a house, which lose all others.",
    rating: 40,
    choice: Choice::First,
    find: |grid, finds| hidden(grid, finds, 3),
    tell: tell_hidden,
};

pub(super) static HIDDEN_QUAD: Technique = Technique {
    name: "hidden-quad",
    title: "Hidden quad",
    summary: "Four digits fit only four cells of a house, which lose all others.",
    rating: 54,
    choice: Choice::First,
    find: |grid, finds| hidden(grid, finds, 4),
    tell: tell_hidden,
};

fn naked(grid: &Grid, finds: &mut Finds<'_>, count: usize) -> Flow {
    let shape = grid.shape;
    let news = finds.news;
    for &house in shape.houses().iter().filter(|&&house| news.is_in(house) && grid.open_places(house).len() > count) {
        let matrix =
            Matrix::new(grid.open_places(house), count, |place| grid.marks(shape.members(house)[place]).cast());
        matrix.choose(count, &mut |places, digits| {
            let (cells, digits) = (shape.cells_at(house, places), digits.cast::<Digit>());
            // Cells that share a box and a line use up their digits in both.
            let second = shape.segments(house).iter().find(|(_, shared)| places.is_within(*shared));
            let losers = |(house, digit): (House, Digit)| {
                let others = grid.cells_for(house, digit).filter(|&other| cells.clone().all(|cell| cell != other));
                others.map(move |other| other.with(digit))
            };
            let houses = [house].into_iter().chain(second.map(|&(second, _)| second));
            let cover = houses.flat_map(|house| digits.iter().map(move |digit| (house, digit)));
            finds.removes(cover.clone().flat_map(losers), || Argument::Cover {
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

fn hidden(grid: &Grid, finds: &mut Finds<'_>, count: usize) -> Flow {
    let news = finds.news;
    for &house in
        grid.shape.houses().iter().filter(|&&house| news.is_in(house) && grid.open_places(house).len() > count)
    {
        let scarce = grid.scarce(house, count);
        if scarce.len() < count {
            continue;
        }
        let matrix = Matrix::new(scarce.cast(), count, |digit| grid.places(house, Digit::at(digit)));
        matrix.choose(count, &mut |digits, places| {
            let (cells, digits): (_, Digits) = (grid.shape.cells_at(house, places), digits.cast());
            if cells.clone().fold(digits, |all, cell| all | grid.marks(cell)) == digits {
                return Ok(());
            }
            let others = |cell: Cell| (grid.marks(cell) - digits).iter().map(move |digit| cell.with(digit));
            finds.removes(cells.clone().flat_map(others), || Argument::Cover {
                base: digits.iter().map(|digit| Premise::House(house, digit)).collect(),
                cover: cells.map(Premise::Cell).collect(),
                fins: Vec::new(),
            })
        })?;
    }
    Ok(())
}

fn tell_naked(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Cover { base, cover, .. } = &deduction.argument else { return };
    let mut houses: Vec<House> = cover.iter().filter_map(|set| set.house()).collect();
    houses.dedup();
    let (cells, count) = (base.iter().filter_map(|premise| premise.cell()), in_words(base.len()));
    say!(
        prose,
        "In ",
        and(&houses),
        ", the cells ",
        and(cells),
        " have only ",
        and(deduction.digits(grid)),
        " to choose from. "
    );
    say!(prose, Capital(&count), " cells need ", count, " different digits, so they use them up, in some order, ");
    say!(prose, "and leave none for the other cells there. So ", CannotBe(&deduction.removed), ".");
}

fn tell_hidden(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Cover { base, cover, .. } = &deduction.argument else { return };
    let (cells, count) = (cover.iter().filter_map(|set| set.cell()), in_words(base.len()));
    say!(
        prose,
        "In ",
        base[0].house(),
        ", the digits ",
        and(deduction.digits(grid)),
        " can go only in ",
        and(cells),
        ". "
    );
    say!(prose, Capital(&count), " digits need ", count, " cells, so they fill them, in some order, ");
    say!(prose, "and leave no room for another digit. So ", CannotBe(&deduction.removed), ".");
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    #[test]
    fn naked_subsets_clear_the_rest_of_the_house() {
        let row = "r1 1 r1c1 r1c4 r1c7 r1c8; r1 2 r1c1 r1c4 r1c7 r1c9; r1 3 r1c1 r1c2 r1c4 r1c7; r1 4 r1c1 r1c2 r1c3";
        let on = |technique, cells| conclusions(technique, &format!("{row}; {cells}"));
        assert_eq!(on(&NAKED_PAIR, "r1c1 12; r1c4 12"), "r1c7<>1 r1c7<>2 r1c8<>1 r1c9<>2");
        assert_eq!(on(&NAKED_PAIR, "r1c1 12; r1c4 123"), "");
        assert_eq!(on(&NAKED_TRIPLE, "r1c1 12; r1c4 23; r1c7 13"), "r1c2<>3 r1c8<>1 r1c9<>2");
        assert_eq!(on(&NAKED_TRIPLE, "r1c1 12; r1c4 23; r1c7 135"), "");
        assert_eq!(on(&NAKED_QUAD, "r1c1 14; r1c2 34; r1c4 23; r1c7 12"), "r1c3<>4 r1c8<>1 r1c9<>2");
        assert_eq!(on(&NAKED_QUAD, "r1c1 14; r1c2 34; r1c4 23; r1c7 125"), "");
    }

    #[test]
    fn hidden_subsets_clear_their_own_cells() {
        let on =
            |technique, digits| conclusions(technique, &format!("r1c1 12349; r1c4 1234; r1c7 234; r1c8 34; {digits}"));
        assert_eq!(on(&HIDDEN_PAIR, "r1 1 r1c1 r1c4; r1 2 r1c1 r1c4"), "r1c1<>3 r1c1<>4 r1c1<>9 r1c4<>3 r1c4<>4");
        assert_eq!(on(&HIDDEN_PAIR, "r1 1 r1c1 r1c4; r1 2 r1c1 r1c4 r1c7"), "");
        let two = "r1 1 r1c1 r1c4; r1 2 r1c4 r1c7";
        let (triple, loose) = (format!("{two}; r1 3 r1c1 r1c7"), format!("{two}; r1 3 r1c7 r1c8"));
        assert_eq!(on(&HIDDEN_TRIPLE, &triple), "r1c1<>4 r1c1<>9 r1c4<>4 r1c7<>4");
        assert_eq!(on(&HIDDEN_TRIPLE, &loose), "");
        let (quad, looser) = (format!("{loose}; r1 4 r1c1 r1c8"), format!("{loose}; r1 4 r1c8 r1c9"));
        assert_eq!(on(&HIDDEN_QUAD, &quad), "r1c1<>9");
        assert_eq!(on(&HIDDEN_QUAD, &looser), "");
    }
}
