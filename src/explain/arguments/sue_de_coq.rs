//! Sue de Coq: counting how many cells the digits can fill.

use super::almost_locked::on_to_the_cases;
use super::premises;
use crate::explain::prose::{phrase, say};
use crate::explain::signs::{MarkRole, Tag, Tint};
use crate::explain::words::phrases::{and, grouped};
use crate::explain::words::sue_de_coq as words;
use crate::explain::writer::Writer;
use crate::grid::{Digit, Digits, Grid, House};
use crate::logic::{Cover, Premise};

/// The cover is a line and a box, and `all` are the digits of the cells in the base.
pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, Cover { base, cover, .. }: &Cover, all: Digits) {
    let cells = Premise::cells_among(base);
    let sides = grouped(cover.iter().filter_map(|set| Some((set.house()?, set.digit()?))));
    let (line, square) = (sides[0].0, sides[1].0);
    let count = cells.len();
    out.beat();
    say!(out, words::THE_SET, count, line, square, cells = and(&cells));
    out.keep(|signs| {
        signs.tag(cells.iter().copied(), Tag::TheSet);
        signs.letter = None;
        signs.tint([line], Tint::Base);
        signs.tint([square], Tint::Cover);
    });
    premises::lay_out(out, grid, base.iter().copied());

    let lies_in = |digit: Digit, house: House| {
        cells.iter().filter(|&&cell| grid.has(cell.with(digit))).all(|&cell| grid.shape.contains(house, cell))
    };
    let marks_of = |digits: Digits| {
        let all = cells.iter().flat_map(move |&cell| digits.iter().map(move |digit| cell.with(digit)));
        all.filter(|&mark| grid.has(mark))
    };
    // A cell of the set loses only a digit that the set needs twice.
    let own_losses = out.untold(|gone| cells.contains(&gone.cell));
    let needed_twice: Digits = own_losses.iter().map(|gone| gone.digit).collect();
    let mut uncounted = all;
    let mut uses = 0;
    for (house, role) in [(line, MarkRole::InOneLine), (square, MarkRole::InOneBox)] {
        let digits: Digits = (uncounted - needed_twice).iter().filter(|&digit| lies_in(digit, house)).collect();
        if !digits.is_empty() {
            out.beat();
            say!(out, words::FILLS_ONE_CELL, digits = and(digits), house);
            out.caption(phrase!(words::CAPTION_OF_A_HOUSE, is_line = house == line, digits = and(digits), house));
            out.draw(|signs| signs.tint([house], Tint::Link));
            out.keep(|signs| {
                signs.letter = None;
                signs.mark(marks_of(digits), role);
            });
        }
        uncounted -= digits;
        uses += digits.len();
    }
    if !uncounted.is_empty() {
        out.beat();
        say!(out, words::FILLS_TWO_CELLS, digits = and(uncounted), line, square);
        uses += 2 * uncounted.len();
    }
    out.beat();
    say!(out, words::NONE_TO_SPARE, uses, count);
    out.caption(phrase!(words::CAPTION_OF_THE_COUNT, count, uses));
    on_to_the_cases(out);
    out.beat();
    let once = and(all - uncounted);
    if uncounted.is_empty() {
        say!(out, words::EACH_ONCE, once);
    } else {
        say!(out, words::ONCE_OR_TWICE, once, twice = and(uncounted));
    }
    out.caption(phrase!(words::CAPTION_OF_THE_DIGITS, digits = and(all)));
    for gone in own_losses {
        out.beat();
        say!(out, words::NEEDED_TWICE, cell = gone.cell, line, square, digit = gone.digit);
        out.remove(&[gone]);
    }
    for (house, digit) in sides.iter().flat_map(|(house, digits)| digits.iter().map(|&digit| (*house, digit))) {
        premises::used_up(out, grid, house, digit, &cells);
    }
}
