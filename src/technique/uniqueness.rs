//! Uniqueness: a puzzle with one solution cannot end in a pattern that has two.

use super::chain_words;
use super::links::ruled_out;
use super::matrix::Matrix;
use crate::deduction::{Argument, Choice, Deduction, Escape, Finds, Flow, Technique};
use crate::grid::{Candidate, Cell, Digit, Digits, Grid, House, Kind, Places};
use crate::prose::{CannotBe, Capital, Houses, Prose, and, in_words, or, say};

pub(super) static UNIQUE_RECTANGLE: Technique = Technique {
    name: "unique-rectangle",
    title: "Unique rectangle",
    summary: "Four corners cannot be left with the same two digits (types 1 to 6).",
    rating: 45,
    choice: Choice::ShortestIfUnique,
    find: |grid, finds| rectangles(grid, &mut |rectangle| rectangle.plain(grid, finds)),
    tell: tell_rectangle,
};

pub(super) static HIDDEN_RECTANGLE: Technique = Technique {
    name: "hidden-rectangle",
    title: "Hidden rectangle",
    summary: "A unique rectangle that shows in a digit's places, not in the marks.",
    rating: 48,
    choice: Choice::ShortestIfUnique,
    find: |grid, finds| rectangles(grid, &mut |rectangle| rectangle.hidden(grid, finds)),
    tell: tell_rectangle,
};

pub(super) static BUG_PLUS_ONE: Technique = Technique {
    name: "bug-plus-one",
    title: "BUG+1",
    summary: "Every open cell has two candidates but one, which keeps its third.",
    rating: 56,
    choice: Choice::ShortestIfUnique,
    find: bug,
    tell: tell_bug,
};

/// Four open cells in two rows, two columns and two boxes that all have both digits.
struct Rectangle {
    /// The first has no other candidate; the last is opposite it.
    corners: [Cell; 4],
    digits: Digits,
}

fn rectangles(grid: &Grid, visit: &mut dyn FnMut(Rectangle) -> Flow) -> Flow {
    let shape = grid.shape;
    for corner in grid.open_cells() {
        let Some([one, other]) = grid.marks(corner).pair() else { continue };
        let (digits, [row, column, square]) = (grid.marks(corner), shape.houses_of(corner));
        let partners = |line| {
            shape.cells_at(line, grid.places(line, one) & grid.places(line, other)).filter(|&cell| cell != corner)
        };
        for beside in partners(row) {
            for below in
                partners(column).filter(|&below| shape.contains(square, below) != shape.contains(square, beside))
            {
                let opposite = shape.cell(shape.row(below), shape.column(beside));
                if digits.is_within(grid.marks(opposite)) {
                    visit(Rectangle { corners: [corner, beside, below, opposite], digits })?;
                }
            }
        }
    }
    Ok(())
}

impl Rectangle {
    fn offer(&self, finds: &mut Finds<'_>, removed: impl IntoIterator<Item = Candidate>, escape: Escape) -> Flow {
        finds.removes(removed, || {
            let mut cells = self.corners.to_vec();
            cells.sort_unstable();
            Argument::Uniqueness { cells, digits: self.digits, escape }
        })
    }

    /// Whether each of these houses has the digit at the corners only.
    fn confines(&self, grid: &Grid, digit: Digit, houses: &[House]) -> bool {
        houses.iter().flat_map(|&house| grid.cells_for(house, digit)).all(|cell| self.corners.contains(&cell))
    }

    fn plain(&self, grid: &Grid, finds: &mut Finds<'_>) -> Flow {
        let shape = grid.shape;
        let roof: Vec<Cell> = self.corners.into_iter().filter(|&cell| grid.marks(cell) != self.digits).collect();
        let extra = roof.iter().flat_map(|&cell| grid.marks(cell)).collect::<Digits>() - self.digits;
        if let [cell] = roof[..] {
            return self.offer(finds, self.digits.iter().map(|digit| cell.with(digit)), Escape::OneCell(cell));
        }
        if let Some(digit) = extra.only() {
            self.offer(finds, ruled_out(grid, digit, &roof), Escape::OneDigit(digit))?;
        }
        let [one, other] = roof[..] else { return Ok(()) };
        for house in shape.houses_of(one).into_iter().filter(|&house| shape.contains(house, other)) {
            for digit in self.digits.iter().filter(|&digit| self.confines(grid, digit, &[house])) {
                let removed = self.digits.without(digit).iter().flat_map(|spare| [one.with(spare), other.with(spare)]);
                self.offer(finds, removed, Escape::Confined(digit, vec![house]))?;
            }
            self.subsets(grid, finds, house, extra)?;
        }
        for kind in [Kind::Row, Kind::Column].into_iter().filter(|_| !shape.are_peers(one, other)) {
            let lines = [one.min(other), one.max(other)].map(|cell| shape.house_of(cell, kind));
            for digit in self.digits.iter().filter(|&digit| self.confines(grid, digit, &lines)) {
                self.offer(finds, [one.with(digit), other.with(digit)], Escape::Confined(digit, lines.to_vec()))?;
            }
        }
        Ok(())
    }

    /// One of the two corners in the house takes an extra digit, so they act as one cell with those.
    fn subsets(&self, grid: &Grid, finds: &mut Finds<'_>, house: House, extra: Digits) -> Flow {
        let (shape, members) = (grid.shape, grid.shape.members(house));
        let others: Places =
            grid.open_places(house).iter().filter(|&place| !self.corners.contains(&members[place])).collect();
        for count in 1..others.len().min(5) {
            let matrix = Matrix::new(others, count + 1, |place| (grid.marks(members[place]) | extra).cast());
            matrix.choose(count, &mut |helpers, digits| {
                let losses = |cell: Cell| (grid.marks(cell) & digits.cast()).iter().map(move |digit| cell.with(digit));
                let removed = shape.cells_at(house, others - helpers).flat_map(losses);
                self.offer(finds, removed, Escape::Subset(house, shape.cells_at(house, helpers).collect()))
            })?;
        }
        Ok(())
    }

    fn hidden(&self, grid: &Grid, finds: &mut Finds<'_>) -> Flow {
        let opposite = self.corners[3];
        let lines = &grid.shape.houses_of(opposite)[..2];
        for digit in self.digits.iter().filter(|&digit| self.confines(grid, digit, lines)) {
            let removed = self.digits.without(digit).iter().map(|spare| opposite.with(spare));
            self.offer(finds, removed, Escape::Confined(digit, lines.to_vec()))?;
        }
        Ok(())
    }
}

fn bug(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    let mut odd = grid.open_cells().filter(|&cell| !grid.marks(cell).is_pair());
    let (Some(cell), None) = (odd.next(), odd.next()) else { return Ok(()) };
    for digit in grid.marks(cell).iter().filter(|_| grid.marks(cell).len() == 3) {
        let mut rest = grid.clone();
        rest.remove(cell.with(digit));
        if grid
            .shape
            .houses()
            .iter()
            .all(|&house| rest.missing(house).iter().all(|digit| rest.places(house, digit).is_pair()))
        {
            let argument =
                Argument::Uniqueness { cells: vec![cell], digits: rest.marks(cell), escape: Escape::OneCell(cell) };
            finds.places(cell.with(digit), argument)?;
        }
    }
    Ok(())
}

fn tell_rectangle(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Uniqueness { cells, digits, escape } = &deduction.argument else { return };
    let roof = cells.iter().filter(|&&cell| grid.marks(cell) != *digits);
    let is_target = |cell: Cell| deduction.removed.iter().any(|gone| gone.cell == cell);
    let floor = cells.iter().filter(|&&cell| grid.marks(cell) == *digits && !is_target(cell));
    let first = deduction.removed[0];
    say!(
        prose,
        and(cells),
        " lie in two rows, two columns and two boxes, and all have ",
        and(*digits),
        ". If they ended with "
    );
    say!(
        prose,
        "only those digits, the two could be swapped to give a second solution. This puzzle has exactly one solution, "
    );
    say!(prose, "so that cannot happen. ");
    match escape {
        Escape::OneCell(cell) => say!(prose, "Only ", cell, " has any other candidate, so it must take one. "),
        Escape::OneDigit(digit) => {
            say!(
                prose,
                "Their only other candidate is ",
                digit,
                ", so at least one of ",
                and(roof),
                " is ",
                digit,
                ". "
            );
            return chain_words::seen_by_all(prose, &deduction.removed);
        }
        Escape::Subset(house, helpers) => {
            let extra = roof.clone().flat_map(|&cell| grid.marks(cell)).collect::<Digits>() - *digits;
            let used = helpers.iter().flat_map(|&cell| grid.marks(cell)).collect::<Digits>() | extra;
            say!(prose, "So ", or(roof), " takes another candidate, ", or(extra), ". That cell and ");
            say!(
                prose,
                and(helpers.iter().map(|&cell| (cell, " (", grid.marks(cell), ")"))),
                " are ",
                in_words(used.len())
            );
            say!(prose, " cells with only ", and(used), ", and use them up in ", house, ". ");
        }
        Escape::Confined(digit, houses) => {
            match houses[..] {
                [house] => say!(prose, Capital(house), " has its ", digit),
                [row, column] if row.kind != column.kind => {
                    say!(prose, Capital(row), " and ", column, " have their ", digit, "s")
                }
                _ => say!(prose, Capital(Houses(houses)), " have their ", digit, "s"),
            }
            let only = if floor.clone().count() == 1 { " has nothing but " } else { " have nothing but " };
            say!(prose, " only at these corners, and ", and(floor), only, and(*digits), ". If ");
            say!(prose, or(deduction.removed.iter().map(|gone| gone.cell)), " were ", first.digit, ", ");
            let partner = |cell: Cell| {
                if grid.shape.are_peers(cell, first.cell) {
                    digits.without(first.digit)
                } else {
                    Digits::of(first.digit)
                }
            };
            let forced = cells.iter().filter(|&&cell| cell != first.cell).map(|&cell| (cell, "=", partner(cell)));
            say!(prose, "all four would be forced into that pattern (", first, " gives ", and(forced), "). ");
        }
    }
    say!(prose, "So ", CannotBe(&deduction.removed), ".");
}

fn tell_bug(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Some(Candidate { cell, digit }) = deduction.placed else { return };
    say!(
        prose,
        "Every open cell has two candidates, except ",
        cell,
        ", which has ",
        and(grid.marks(cell)),
        ". Without its ",
        digit
    );
    say!(
        prose,
        ", every missing digit would also have exactly two places in each row, column and box. Any solution of such a grid "
    );
    say!(
        prose,
        "gives a second one: take the other candidate in every open cell. This puzzle has exactly one solution, so "
    );
    say!(prose, cell, " is ", digit, ".");
}

#[cfg(test)]
mod tests {
    use super::super::position::{conclusions, conclusions_on};
    use super::*;
    use crate::grid::Puzzle;

    #[test]
    fn each_type_of_rectangle_has_its_way_out() {
        let on = |facts: &str| conclusions(&UNIQUE_RECTANGLE, &format!("r1c1 12; {facts}"));
        assert_eq!(on("r1c2 12; r5c1 12"), "r5c2<>1 r5c2<>2");
        let few = "r5 3 r5c1 r5c2 r5c8 r5c9; b4 3 r5c1 r5c2; r5 4 r5c1 r5c2 r5c7 r5c8";
        assert_eq!(on(&format!("r1c2 12; r5c1 123; r5c2 123; {few}")), "r5c8<>3 r5c9<>3");
        assert_eq!(on(&format!("r1c2 12; r5c1 123; r5c2 124; r5c8 34; {few}")), "r5c7<>4 r5c9<>3");
        assert_eq!(on("r1c2 12; r5 1 r5c1 r5c2"), "r5c1<>2 r5c2<>2");
        assert_eq!(on("r5c2 12; r1c2 123; r5c1 123"), "r2c1<>3 r3c1<>3 r4c2<>3 r6c2<>3");
        assert_eq!(on("r5c2 12; r1 1 r1c1 r1c2; r5 1 r5c1 r5c2"), "r1c2<>1 r5c1<>1");
    }

    #[test]
    fn a_rectangle_in_four_boxes_cannot_be_swapped() {
        assert_eq!(conclusions(&UNIQUE_RECTANGLE, "r1c1 12; r1c4 12; r5c1 12"), "");
    }

    #[test]
    fn a_hidden_rectangle_needs_both_lines() {
        assert_eq!(conclusions(&HIDDEN_RECTANGLE, "r1c1 12; r5 1 r5c1 r5c2; c2 1 r1c2 r5c2"), "r5c2<>2");
        assert_eq!(conclusions(&HIDDEN_RECTANGLE, "r1c1 12; r5 1 r5c1 r5c2"), "");
    }

    #[test]
    fn bug_plus_one_needs_a_single_spare_candidate() {
        let on = |marks| conclusions_on(&BUG_PLUS_ONE, &Grid::new(&Puzzle::sample(marks)));
        assert_eq!(on("123 12 34 34  34 34 12 12  12 12 34 34  34 34 12 12"), "r1c1=3");
        assert_eq!(on("123 124 34 34  34 34 12 12  12 12 34 34  34 34 12 12"), "");
    }
}
