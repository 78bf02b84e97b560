//! Patterns on one digit: two strong links that touch, and colouring.

use super::chain_words;
use super::links::{Split, cells_with, seeing, splits};
use crate::deduction::{Argument, Choice, Deduction, Finds, Flow, Form, Link, Technique};
use crate::grid::{Cell, CellSet, Digit, Grid, Kind};
use crate::prose::{CannotBe, Prose, and, list, say};

pub(super) static SKYSCRAPER: Technique = Technique {
    name: "skyscraper",
    title: "Skyscraper",
    summary: "Two parallel lines have two places for a digit, and one pair lines up.",
    rating: 40,
    choice: Choice::Shortest,
    find: |grid, finds| two_links(grid, finds, false, is_skyscraper),
    tell: chain_words::tell,
};

pub(super) static TWO_STRING_KITE: Technique = Technique {
    name: "two-string-kite",
    title: "Two-string kite",
    summary: "A row and a column have two places for a digit, and meet in a box.",
    rating: 41,
    choice: Choice::Shortest,
    find: |grid, finds| two_links(grid, finds, false, is_kite),
    tell: chain_words::tell,
};

pub(super) static EMPTY_RECTANGLE: Technique = Technique {
    name: "empty-rectangle",
    title: "Empty rectangle",
    summary: "A box has a digit in one row and one column, and a line leads into it.",
    rating: 43,
    choice: Choice::Shortest,
    find: |grid, finds| two_links(grid, finds, true, is_empty_rectangle),
    tell: chain_words::tell,
};

pub(super) static SIMPLE_COLORING: Technique = Technique {
    name: "simple-coloring",
    title: "Simple colouring",
    summary: "Linked pairs of places get two colours, of which just one is true.",
    rating: 65,
    choice: Choice::Shortest,
    find: colourings,
    tell: tell_colouring,
};

/// A longer colouring is no longer simple.
const MOST_LINKS: usize = 30;

fn is_skyscraper(first: Split, second: Split) -> bool {
    let [outer, inner] = first.groups;
    first.house.kind == second.house.kind
        && first.house.kind != Kind::Box
        && second.groups[0] == inner
        // With both pairs lined up it is an x-wing.
        && second.groups[1] != outer
}

fn is_kite(first: Split, second: Split) -> bool {
    (first.house.kind, second.house.kind) == (Kind::Row, Kind::Column)
}

fn is_empty_rectangle(_: Split, second: Split) -> bool {
    second.house.kind == Kind::Box
}

fn two_links(grid: &Grid, finds: &mut Finds<'_>, grouped: bool, fits: impl Fn(Split, Split) -> bool) -> Flow {
    let shape = grid.shape;
    for digit in finds.news.digits {
        let both_ways: Vec<Split> =
            splits(grid, digit, grouped).into_iter().flat_map(|one| [one, one.reversed()]).collect();
        let marked = cells_with(grid, digit);
        for &first in both_ways.iter().filter(|first| first.house.kind != Kind::Box) {
            let Some(inner) = first.cells(shape, 1).next().filter(|_| !first.is_grouped()) else { continue };
            for &second in both_ways.iter().filter(|&&second| fits(first, second)) {
                if second.cells(shape, 0).all(|cell| shape.peers(inner).has(cell)) {
                    let own = |cell| first.cells(shape, 1).chain(second.cells(shape, 0)).any(|inner| inner == cell);
                    let shares_a_cell = second.cells(shape, 1).any(own) || first.cells(shape, 0).any(own);
                    let removed = seeing(shape, marked, first.cells(shape, 0).chain(second.cells(shape, 1)))
                        .iter()
                        .filter(|&cell| !shares_a_cell && !own(cell));
                    finds.removes(removed.map(|cell| cell.with(digit)), || Argument::Chain {
                        links: vec![first.link(shape), second.link(shape)],
                        form: Form::Open,
                    })?;
                }
            }
        }
    }
    Ok(())
}

fn colourings(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    let shape = grid.shape;
    for digit in finds.news.digits {
        let marked = cells_with(grid, digit);
        let mut uncoloured = marked;
        while let Some(seed) = uncoloured.iter().next() {
            let (links, colours) = colour(grid, seed, digit);
            uncoloured = uncoloured - colours[0] - colours[1];
            if links.len() < 2 {
                continue;
            }
            let seen =
                colours.map(|colour| colour.iter().fold(CellSet::default(), |seen, cell| seen | *shape.peers(cell)));
            let false_colour = (0..2).find(|&at| colours[at].meets(&seen[at]));
            let trapped = marked & seen[0] & seen[1];
            let removals = false_colour.map(|at| colours[at]).into_iter().chain([trapped - colours[0] - colours[1]]);
            for removed in removals {
                let argument = || Argument::Chain { links: links.clone(), form: Form::Web };
                finds.removes(removed.iter().map(|cell| cell.with(digit)), argument)?;
            }
        }
    }
    Ok(())
}

/// Spreads two colours from a cell along the houses that have two places for the digit.
fn colour(grid: &Grid, seed: Cell, digit: Digit) -> (Vec<Link>, [CellSet; 2]) {
    let (mut links, mut colours) = (Vec::new(), [[seed].into_iter().collect(), CellSet::default()]);
    let (mut queue, mut next) = (vec![(seed, 0)], 0);
    while let Some(&(cell, colour)) = queue.get(next) {
        next += 1;
        for house in grid.shape.houses_of(cell).into_iter().filter(|&house| grid.places(house, digit).is_pair()) {
            let is_new = |other: &Cell| colours.iter().all(|colour: &CellSet| !colour.has(*other));
            if let Some(other) = grid.cells_for(house, digit).find(is_new).filter(|_| links.len() < MOST_LINKS) {
                let (from, to) = if colour == 0 { (cell, other) } else { (other, cell) };
                links.push(Link::in_house(house, digit, from, to));
                colours[1 - colour].insert(other);
                queue.push((other, 1 - colour));
            }
        }
    }
    (links, colours)
}

fn tell_colouring(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Chain { links, .. } = &deduction.argument else { return };
    let (shape, first) = (grid.shape, deduction.removed[0]);
    let colours = [0, 1].map(|end| links.iter().map(|link| link.ends[end].cells[0]).collect::<CellSet>());
    let pairs = links
        .iter()
        .map(|link| (link.premises[0].house(), " (", link.ends[0].cells[0], (", ", link.ends[1].cells[0]), ")"));
    say!(
        prose,
        "The ",
        first.digit,
        " has just two places in each of ",
        and(pairs),
        ". In each pair one cell is ",
        first.digit
    );
    say!(prose, " and the other is not, so the cells fall into two colours: A is ", and(colours[0].iter()), "; B is ");
    say!(prose, and(colours[1].iter()), ". All of one colour are ", first.digit, ", and none of the other. ");
    let seen = |cell: Cell, colour: usize| (colours[colour] & *shape.peers(cell)).iter().next();
    if let Some(colour) = (0..2).find(|&colour| colours[colour].has(first.cell)) {
        let Some((one, other)) = colours[colour].iter().find_map(|cell| Some((cell, seen(cell, colour)?))) else {
            return;
        };
        say!(
            prose,
            "But ",
            one,
            " and ",
            other,
            " share ",
            shape.shared_house(one, other),
            " and are both ",
            ["A", "B"][colour]
        );
        say!(prose, ", so that colour is the false one");
    } else {
        let traps =
            deduction.removed.iter().map(|gone| (gone.cell, " with ", seen(gone.cell, 0), " and ", seen(gone.cell, 1)));
        say!(
            prose,
            "A cell that shares a row, column or box with both colours loses either way: ",
            list(traps, "; ", "; and ")
        );
    }
    say!(prose, ". So ", CannotBe(&deduction.removed), ".");
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    #[test]
    fn a_skyscraper_needs_one_pair_lined_up() {
        assert_eq!(conclusions(&SKYSCRAPER, "r1 5 r1c1 r1c7; r5 5 r5c1 r5c8"), "r2c8<>5 r3c8<>5 r4c7<>5 r6c7<>5");
        assert_eq!(conclusions(&SKYSCRAPER, "r1 5 r1c1 r1c7; r5 5 r5c2 r5c8"), "");
    }

    #[test]
    fn a_kite_needs_its_strings_to_meet_in_a_box() {
        assert_eq!(conclusions(&TWO_STRING_KITE, "r1 5 r1c2 r1c7; c1 5 r3c1 r8c1"), "r8c7<>5");
        assert_eq!(conclusions(&TWO_STRING_KITE, "r1 5 r1c2 r1c7; c1 5 r4c1 r8c1"), "");
    }

    #[test]
    fn an_empty_rectangle_needs_a_cross_in_its_box() {
        assert_eq!(conclusions(&EMPTY_RECTANGLE, "b1 5 r1c2 r1c3 r2c1 r3c1; c7 5 r1c7 r8c7"), "r8c1<>5");
        assert_eq!(conclusions(&EMPTY_RECTANGLE, "b1 5 r1c2 r1c3 r2c1 r3c1 r2c2; c7 5 r1c7 r8c7"), "");
    }

    #[test]
    fn colouring_traps_a_cell_between_the_colours() {
        let two = "r1 5 r1c1 r1c5; c5 5 r1c5 r5c5";
        assert_eq!(conclusions(&SIMPLE_COLORING, &format!("{two}; b5 5 r5c5 r6c6")), "r6c1<>5");
        assert_eq!(conclusions(&SIMPLE_COLORING, two), "");
    }
}
