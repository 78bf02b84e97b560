//! Fish: some rows have a digit only in as many columns, or the other way round.

use super::matrix::Matrix;
use crate::deduction::{Argument, Choice, Deduction, Finds, Flow, Premise, Technique};
use crate::grid::{Candidate, Digit, Grid, House, Kind, Places};
use crate::prose::{CannotBe, Capital, Houses, Prose, agree, and, in_words, or, say};

pub(super) static X_WING: Technique = Technique {
    name: "x-wing",
    title: "X-wing",
    summary: "Two lines have a digit only in the same two crossing lines.",
    rating: 32,
    choice: Choice::First,
    find: |grid, finds| find(grid, finds, 2, false),
    tell,
};

pub(super) static SWORDFISH: Technique = Technique {
    name: "swordfish",
    title: "Swordfish",
    summary: "Three lines have a digit only in the same three crossing lines.",
    rating: 38,
    choice: Choice::First,
    find: |grid, finds| find(grid, finds, 3, false),
    tell,
};

pub(super) static JELLYFISH: Technique = Technique {
    name: "jellyfish",
    title: "Jellyfish",
    summary: "Four lines have a digit only in the same four crossing lines.",
    rating: 52,
    choice: Choice::First,
    find: |grid, finds| find(grid, finds, 4, false),
    tell,
};

pub(super) static FINNED_X_WING: Technique = Technique {
    name: "finned-x-wing",
    title: "Finned X-wing",
    summary: "An x-wing but for spare places in one box, where it still holds.",
    rating: 43,
    choice: Choice::First,
    find: |grid, finds| find(grid, finds, 2, true),
    tell,
};

pub(super) static FINNED_SWORDFISH: Technique = Technique {
    name: "finned-swordfish",
    title: "Finned swordfish",
    summary: "A swordfish but for spare places in one box, where it still holds.",
    rating: 65,
    choice: Choice::First,
    find: |grid, finds| find(grid, finds, 3, true),
    tell,
};

pub(super) static FINNED_JELLYFISH: Technique = Technique {
    name: "finned-jellyfish",
    title: "Finned jellyfish",
    summary: "A jellyfish but for spare places in one box, where it still holds.",
    rating: 66,
    choice: Choice::First,
    find: |grid, finds| find(grid, finds, 4, true),
    tell,
};

/// Base lines of one kind, and the digit that they need.
#[derive(Clone, Copy)]
struct Base {
    digit: Digit,
    kind: Kind,
    lines: Places,
}

fn find(grid: &Grid, finds: &mut Finds<'_>, count: usize, finned: bool) -> Flow {
    let shape = grid.shape;
    for digit in finds.news.digits {
        for kind in [Kind::Row, Kind::Column] {
            let lines: Places = (0..shape.size).filter(|&line| grid.missing(kind.house(line)).has(digit)).collect();
            if lines.len() <= count {
                continue;
            }
            let widest = count + if finned { shape.band(kind.across()) } else { 0 };
            Matrix::new(lines, widest, |line| grid.places(kind.house(line), digit)).choose(
                count,
                &mut |lines, cover| {
                    let base = Base { digit, kind, lines };
                    match (finned, cover.len() > count) {
                        (false, _) => base.offer(grid, finds, cover, Places::first_n(shape.size), cover),
                        (true, true) => base.add_fins(grid, finds, cover),
                        (true, false) => Ok(()),
                    }
                },
            )?;
        }
    }
    Ok(())
}

impl Base {
    /// The crossing lines in which these lines have the digit.
    fn reach(self, grid: &Grid, lines: Places) -> Places {
        lines.iter().fold(Places::NONE, |reach, line| reach | grid.places(self.kind.house(line), self.digit))
    }

    /// Tries each box as the home of the fins.
    fn add_fins(self, grid: &Grid, finds: &mut Finds<'_>, reach: Places) -> Flow {
        let (shape, count) = (grid.shape, self.lines.len());
        let runs = |kind| (0..shape.size).step_by(shape.band(kind)).map(move |at| Places::run(at, shape.band(kind)));
        finds.spend(shape.size)?;
        for band in runs(self.kind).filter(|band| band.meets(self.lines)) {
            let (elsewhere, targets) = (self.reach(grid, self.lines - band), self.reach(grid, band - self.lines));
            for stack in runs(self.kind.across()).filter(|stack| stack.meets(targets)) {
                let needed = elsewhere | (reach - stack);
                let spare = reach - needed;
                let mut offer = |cover| self.offer(grid, finds, cover, band, cover & stack);
                match count.checked_sub(needed.len()) {
                    None => {}
                    Some(0) => offer(needed)?,
                    Some(more) => {
                        Matrix::new(spare, shape.size, |_| reach).choose(more, &mut |added, _| offer(needed | added))?
                    }
                }
            }
        }
        Ok(())
    }

    /// Offers the removals where `lines` meet `crossing`, outside the base.
    fn offer(self, grid: &Grid, finds: &mut Finds<'_>, cover: Places, lines: Places, crossing: Places) -> Flow {
        let Self { digit, kind, .. } = self;
        if self.lines.iter().any(|line| !grid.places(kind.house(line), digit).meets(cover)) {
            return Ok(());
        }
        let marks = |lines: Places, crossing: Places| {
            lines.iter().map(move |line| kind.house(line)).flat_map(move |line| {
                grid.shape.cells_at(line, grid.places(line, digit) & crossing).map(move |cell| cell.with(digit))
            })
        };
        let sets =
            |kind: Kind, lines: Places| lines.iter().map(|line| Premise::House(kind.house(line), digit)).collect();
        finds.removes(marks(lines - self.lines, crossing), || Argument::Cover {
            base: sets(kind, self.lines),
            cover: sets(kind.across(), cover),
            fins: marks(self.lines, Places::first_n(grid.shape.size) - cover).collect(),
        })
    }
}

fn tell(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Cover { base, cover, fins } = &deduction.argument else { return };
    let houses = |sets: &[Premise]| sets.iter().filter_map(|set| set.house()).collect::<Vec<House>>();
    let (base, cover, digit) = (houses(base), houses(cover), deduction.removed[0].digit);
    let (count, lines) = (in_words(base.len()), base[0].kind.plural());
    say!(prose, Capital(base[0]), " can take its ", digit, " only at ", or(grid.cells_for(base[0], digit)));
    for (at, &line) in base.iter().enumerate().skip(1) {
        say!(prose, "; ", (at + 1 == base.len()).then_some("and "), line, " only at ", or(grid.cells_for(line, digit)));
    }
    say!(prose, ". All of these lie in ", Houses(&cover));
    let Some(Candidate { cell: fin, .. }) = fins.first() else {
        say!(
            prose,
            ". The ",
            count,
            " ",
            lines,
            " need ",
            count,
            " different ",
            cover[0].kind.plural(),
            ", so between them "
        );
        return say!(
            prose,
            "they use up the ",
            digit,
            "s of ",
            Houses(&cover),
            ". So ",
            CannotBe(&deduction.removed),
            "."
        );
    };
    let (home, the_fin) = (grid.shape.house_of(*fin, Kind::Box), agree(fins.len(), "the fin", "a fin"));
    say!(prose, ", except ", and(fins.iter().map(|fin| fin.cell)), agree(fins.len(), ", the fin. ", ", the fins. "));
    say!(prose, "If ", the_fin, " is ", digit, ", no other cell of ", home, " is. If not, the ", count, " ", lines);
    say!(prose, " use up the ", digit, "s of ", Houses(&cover), ". Either way ", CannotBe(&deduction.removed), ".");
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    /// Leaves the columns few enough 5s to list.
    const COLUMNS: &str = "c1 5 r1c1 r3c1 r5c1 r7c1 r8c1; c4 5 r1c4 r3c4 r5c4 r7c4; c6 5 r1c6 r3c6 r5c6 r7c6; \
                           c9 5 r1c9 r3c9 r5c9 r7c9 r8c9";

    fn on(technique: &'static Technique, rows: &str) -> String {
        conclusions(technique, &format!("{COLUMNS}; {rows}"))
    }

    #[test]
    fn a_fish_uses_up_its_columns() {
        assert_eq!(on(&X_WING, "r3 5 r3c6 r3c9; r7 5 r7c6 r7c9"), "r1c6<>5 r1c9<>5 r5c6<>5 r5c9<>5 r8c9<>5");
        assert_eq!(on(&X_WING, "r3 5 r3c6 r3c9; r7 5 r7c6 r7c8 r7c9"), "");
        let two = "r3 5 r3c1 r3c6; r5 5 r5c6 r5c9";
        assert_eq!(on(&SWORDFISH, &format!("{two}; r7 5 r7c1 r7c9")), "r1c1<>5 r1c6<>5 r1c9<>5 r8c1<>5 r8c9<>5");
        assert_eq!(on(&SWORDFISH, &format!("{two}; r7 5 r7c1 r7c2 r7c9")), "");
        assert_eq!(on(&JELLYFISH, &format!("{two}; r1 5 r1c1 r1c4; r7 5 r7c4 r7c9")), "r8c1<>5 r8c9<>5");
        assert_eq!(on(&JELLYFISH, &format!("{two}; r1 5 r1c1 r1c4; r7 5 r7c2 r7c4 r7c9")), "");
    }

    #[test]
    fn a_finned_fish_holds_only_in_the_box_of_its_fins() {
        for (technique, rows) in [
            (&FINNED_X_WING, "r3 5 r3c4 r3c9"),
            (&FINNED_SWORDFISH, "r3 5 r3c4 r3c6; r5 5 r5c6 r5c9"),
            (&FINNED_JELLYFISH, "r1 5 r1c1 r1c4; r3 5 r3c1 r3c6; r5 5 r5c6 r5c9"),
        ] {
            assert_eq!(on(technique, &format!("{rows}; r7 5 r7c4 r7c8 r7c9")), "r8c9<>5", "{}", technique.name);
            assert_eq!(on(technique, &format!("{rows}; r7 5 r7c2 r7c4 r7c8 r7c9")), "", "{}", technique.name);
        }
    }
}
