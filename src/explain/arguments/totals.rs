//! How an argument on a killer begins: which open cells have to make which total, and why.

use crate::explain::prose::{Phrase, PhraseFn, Prose, fill, say};
use crate::explain::signs::{Tag, Tint};
use crate::explain::words::names::HousesOfAKind;
use crate::explain::words::phrases::{and, at};
use crate::explain::words::sums::{self as words, Operand, addition, difference, equation, open_equation, value};
use crate::explain::writer::Writer;
use crate::grid::{Cage, Candidate, Cell, Grid, Sum};
use crate::logic::open_sum::OpenSum;

/// More filled cells of a cage than this are only totalled.
const FILLED_LISTED: usize = 4;

/// More open cells of a cage than this, which only a large grid has, are only counted.
const OPEN_LISTED: usize = 9;

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, sum: &Sum) {
    match sum.as_cage() {
        Some(cage) => of_cage(out, grid, cage, Tint::Base),
        None => of_houses(out, grid, sum),
    }
}

/// Returns the values of a cage's filled cells.
pub(super) fn filled_values(grid: &Grid, cage: Cage) -> Vec<i32> {
    grid.cages.members(cage).iter().filter_map(|&cell| grid.digit(cell)).map(value).collect()
}

pub(super) fn of_cage(out: &mut Writer<'_>, grid: &Grid, cage: Cage, tint: Tint) {
    let (total, filled) = (cage.sum() as i32, filled_values(grid, cage));
    let open: Vec<Cell> = grid.cages.members(cage).iter().copied().filter(|&cell| grid.is_open(cell)).collect();
    let count = open.len();
    let cells = PhraseFn(|prose: &mut Prose| match count {
        ..=OPEN_LISTED => and(&open).write(prose),
        _ => fill!(prose, words::MANY_CELLS, count),
    });
    out.beat();
    match filled.len() {
        0 if count == 1 => say!(out, words::LONE_CELL, cage),
        0 if count <= OPEN_LISTED => say!(out, words::WHOLE_CAGE, cage, count, cells, total),
        1..=FILLED_LISTED => {
            let difference = difference(total, filled.clone());
            say!(out, words::PART_OF_A_CAGE, cage, digits = and(&filled), difference, cells)
        }
        _ => {
            let filled: i32 = filled.iter().sum();
            say!(out, words::MOST_OF_A_CAGE, cage, filled, difference = difference(total, vec![filled]), cells)
        }
    }
    out.keep(|signs| signs.tint([cage], tint));
}

/// Tells the rule of 45.
fn of_houses(out: &mut Writer<'_>, grid: &Grid, sum: &Sum) {
    let (count, each) = (sum.houses.len(), grid.shape.house_total());
    let (houses, total) = (HousesOfAKind(&sum.houses), count * each);
    out.beat();
    match sum.houses[..] {
        [house] => say!(out, words::ONE_HOUSE, house, size = grid.shape.size, total),
        _ => say!(out, words::SEVERAL_HOUSES, houses, count, each, total),
    }
    out.keep(|signs| signs.tint(sum.houses.iter().copied(), Tint::Base));
    add_up_cages(out, grid, sum);
    leftovers(out, sum, total as i32);
    put_in_filled_digits(out, grid, sum);
}

fn add_up_cages(out: &mut Writer<'_>, grid: &Grid, sum: &Sum) {
    let (houses, count) = (HousesOfAKind(&sum.houses), sum.cages.len());
    let sticks_out = |cage: &&Cage| grid.cages.members(**cage).iter().any(|cell| sum.minus.contains(cell));
    out.beat();
    let firsts: Vec<&String> = sum.cages.iter().filter(sticks_out).map(|&cage| out.note_cage(cage)).collect();
    out.keep(|signs| signs.tint(sum.cages.iter().copied(), Tint::Cover));
    if sum.minus.is_empty() {
        say!(out, words::CAGES_INSIDE, count, houses);
    } else if sum.plus.is_empty() {
        say!(out, words::CAGES_COVER, count, houses);
    } else {
        say!(out, words::CAGES_OF_A_DIFFERENCE, inside = count - firsts.len(), houses, firsts = and(&firsts));
        out.further_beat();
    }
    let sums = sum.cages.iter().map(|cage| cage.sum() as i32).collect();
    say!(out, words::CAGES_ADD_UP, count, addition = addition(sums));
}

/// Names the innies and the outies, and says what they come to. The houses have this total.
fn leftovers(out: &mut Writer<'_>, sum: &Sum, of_houses: i32) {
    let (houses, of_cages) = (HousesOfAKind(&sum.houses), of_houses - sum.total);
    let (innies, outies) = (and(&sum.plus), and(&sum.minus));
    out.beat();
    out.keep(|signs| {
        signs.tag(sum.plus.iter().copied(), Tag::Innie);
        signs.tag(sum.minus.iter().copied(), Tag::Outie);
    });
    if sum.minus.is_empty() {
        return say!(out, words::INNIES, difference = difference(of_houses, vec![of_cages]), houses, cells = innies);
    }
    if sum.plus.is_empty() {
        return say!(out, words::OUTIES, difference = difference(of_cages, vec![of_houses]), cells = outies);
    }
    say!(out, words::INNIES_AND_OUTIES, innies, houses, outies);
    let operands = |cells: &[Cell]| cells.iter().copied().map(Operand::Cell).collect();
    let equation = equation(operands(&sum.plus), operands(&sum.minus), sum.total);
    out.further_beat();
    say!(out, words::SHARED_CELLS, innies = sum.plus.len(), of_houses, outies = sum.minus.len(), of_cages, equation);
}

fn put_in_filled_digits(out: &mut Writer<'_>, grid: &Grid, sum: &Sum) {
    let filled: Vec<Candidate> = sum.cells().filter_map(|cell| Some(cell.with(grid.digit(cell)?))).collect();
    if filled.is_empty() {
        return;
    }
    let open = OpenSum::of(sum, grid);
    out.beat();
    if sum.plus.is_empty() || sum.minus.is_empty() {
        let total = if sum.plus.is_empty() { -sum.total } else { sum.total };
        let difference = difference(total, filled.iter().map(|filled| value(filled.digit)).collect());
        let (digits, cells) = (and(filled.iter().copied().map(at)), open.cells());
        say!(out, words::WITH_FILLED_CELLS, digits, difference, cells = and(&cells));
    } else {
        let operand =
            |&cell: &Cell| grid.digit(cell).map_or(Operand::Cell(cell), |digit| Operand::Number(value(digit)));
        let operands = |cells: &[Cell]| cells.iter().map(operand).collect();
        let filled_in = equation(operands(&sum.plus), operands(&sum.minus), sum.total);
        say!(out, words::WITH_FILLED_TERMS, filled_in);
        // With one open cell, the next beat gives its digit.
        if open.terms.len() > 1 {
            say!(out, words::SO_THE_EQUATION, equation = open_equation(&open));
        }
    }
}
