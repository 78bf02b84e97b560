//! Locked candidates: a house's places for a digit all lie in a second house.

use smallvec::smallvec;

use crate::deduction::{Argument, Choice, Deduction, Finds, Flow, Premise, Technique};
use crate::grid::{Grid, House, Kind};
use crate::prose::{CannotBe, Prose, or, say};

pub(crate) static POINTING: Technique = Technique {
    name: "pointing",
    title: "Pointing",
    summary: "A box has a digit in one line only, so the rest of the line loses it.",
    rating: 26,
    choice: Choice::First,
    find: |grid, finds| find(grid, finds, grid.shape.houses_of_kind(Kind::Box)),
    tell,
};

pub(crate) static CLAIMING: Technique = Technique {
    name: "claiming",
    title: "Claiming",
    summary: "A line has a digit in one box only, so the rest of the box loses it.",
    rating: 28,
    choice: Choice::First,
    find: |grid, finds| find(grid, finds, grid.shape.lines()),
    tell,
};

fn find(grid: &Grid, finds: &mut Finds<'_>, houses: &[House]) -> Flow {
    let shape = grid.shape;
    let news = finds.news;
    for &base in houses.iter().filter(|&&house| news.is_in(house)) {
        let wanted = news.digits - grid.cornered(base);
        for &(cover, shared) in shape.segments(base) {
            let locked = grid.confined(base, shared) & wanted;
            let Some(&(_, in_cover)) =
                shape.segments(cover).iter().take_while(|_| !locked.is_empty()).find(|(house, _)| *house == base)
            else {
                continue;
            };
            for digit in locked - grid.confined(cover, in_cover) {
                let outside = shape.cells_at(cover, grid.places(cover, digit) - in_cover);
                finds.removes(outside.map(|cell| cell.with(digit)), || Argument::Cover {
                    base: smallvec![Premise::House(base, digit)],
                    cover: smallvec![Premise::House(cover, digit)],
                    fins: Vec::new(),
                })?;
            }
        }
    }
    Ok(())
}

fn tell(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Cover { base, cover, .. } = &deduction.argument else { return };
    let (Premise::House(base, digit), Premise::House(cover, _)) = (base[0], cover[0]) else { return };
    let all = if grid.places(base, digit).is_pair() { "Both" } else { "All" };
    say!(prose, "In ", base, ", the ", digit, " can go only at ", or(grid.cells_for(base, digit)), ". ");
    say!(prose, all, " lie in ", cover, ", so whichever takes it is also the one ", digit, " of ", cover, ". ");
    say!(prose, "So ", CannotBe(&deduction.removed), ".");
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    #[test]
    fn pointing_clears_the_rest_of_the_line() {
        assert_eq!(conclusions(&POINTING, "b1 5 r1c1 r1c2"), "r1c4<>5 r1c5<>5 r1c6<>5 r1c7<>5 r1c8<>5 r1c9<>5");
        assert_eq!(conclusions(&POINTING, "b1 5 r1c1 r1c2 r2c2"), "");
    }

    #[test]
    fn claiming_clears_the_rest_of_the_box() {
        assert_eq!(conclusions(&CLAIMING, "r1 5 r1c1 r1c2"), "r2c1<>5 r2c2<>5 r2c3<>5 r3c1<>5 r3c2<>5 r3c3<>5");
        assert_eq!(conclusions(&CLAIMING, "r1 5 r1c1 r1c4"), "");
    }
}
