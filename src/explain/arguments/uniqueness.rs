//! Rectangles that would give a second solution, and the ways out of them.

use super::premises::{self, CELLS_A_BEAT, Finding};
use super::supposition::Supposition;
use crate::explain::prose::say;
use crate::explain::signs::{Case, Letter, MarkRole, Tag, Tint};
use crate::explain::words::names::HousesOfAKind;
use crate::explain::words::phrases::{and, cells_of, grouped, or};
use crate::explain::words::signs::filling;
use crate::explain::words::uniqueness as words;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Digit, Digits, Grid, House, Kind};
use crate::logic::{DeadlyPattern, End, Escape, Premise};

struct DeadlyRectangle<'a> {
    grid: &'a Grid,
    /// The corners are in reading order.
    corners: [Cell; 4],
    digits: Digits,
    /// This beat says that a swap would give a second solution.
    swap: Letter,
    /// This beat says that some corner must be another digit.
    rule: Letter,
}

pub(super) fn tell(
    out: &mut Writer<'_>,
    grid: &Grid,
    DeadlyPattern { cells, digits, escape }: &DeadlyPattern,
    removed: &[Candidate],
) {
    let corners = cells.as_slice().try_into().expect("a rectangle has four corners");
    let pair = digits.pair().expect("a rectangle is deadly on two digits");
    // A supposition is drawn in circles, as filling A is. So where one leads to a filling, that is filling A.
    let is_refuted = matches!(escape, Escape::Confined(_, houses) if houses.len() > 1);
    let is_on_the_falling_diagonal = [cells[0], cells[3]].contains(&removed[0].cell);
    let is_swapped = is_refuted && is_on_the_falling_diagonal != (removed[0].digit == pair[0]);
    let first_filling = if is_swapped { [pair[1], pair[0]] } else { pair };
    let [swap, rule] = both_fillings(out, grid, corners, first_filling);
    let rectangle = DeadlyRectangle { grid, corners, digits: *digits, swap, rule };
    out.next_figure();
    match escape {
        Escape::OneCell(cell) => rectangle.one_cell(out, *cell, removed),
        Escape::OneDigit(digit) => rectangle.one_digit(out, *digit),
        Escape::Subset(house, helpers) => rectangle.subset(out, *house, helpers, removed),
        Escape::Confined(digit, houses) => match houses[..] {
            [house] => rectangle.confined_in_one_house(out, Premise::House(house, *digit), removed),
            _ => rectangle.confined_in_two_houses(out, *digit, houses, removed),
        },
    }
}

/// Shows why the corners cannot all keep to two digits, which filling A has at the top left and the top right. Returns the
/// letters of the swap and of that conclusion.
fn both_fillings(out: &mut Writer<'_>, grid: &Grid, corners: [Cell; 4], [left, right]: [Digit; 2]) -> [Letter; 2] {
    let (one, other) = (left.min(right), left.max(right));
    let [top_left, top_right, bottom_left, bottom_right] = corners;
    let [rows, columns, boxes] = Kind::BASIC.map(|kind| {
        let mut houses = corners.map(|corner| grid.shape.house_of(corner, kind)).to_vec();
        houses.sort_unstable();
        houses.dedup();
        houses
    });
    out.beat();
    say!(out, words::THE_CORNERS, corners = and(corners), one, other);
    out.keep(|signs| signs.tag(corners, Tag::Corner));
    out.draw(|signs| {
        signs.mark(corners.iter().flat_map(|corner| [corner.with(one), corner.with(other)]), MarkRole::Possible)
    });
    out.open(Case::Only);
    say!(out, words::SUPPOSE_TWO_DIGITS, one, other);
    for (case, falling, rising) in [(Case::First, left, right), (Case::Second, right, left)] {
        let name = filling(case);
        out.beat();
        say!(out, words::A_FILLING, name, top_left, bottom_right, falling, top_right, bottom_left, rising);
        let digits =
            [top_left.with(falling), bottom_right.with(falling), top_right.with(rising), bottom_left.with(rising)];
        out.keep(|signs| signs.mark(digits, MarkRole::Filling(case)));
    }
    out.beat();
    out.draw(|signs| signs.tint(boxes.iter().copied(), Tint::Link));
    let [rows, columns, boxes] = [&rows, &columns, &boxes].map(|houses| HousesOfAKind(houses));
    say!(out, words::SAME_HOUSES, rows, columns, boxes, one, other);
    if grid.shape.has_diagonals() {
        out.beat();
        say!(out, words::SAME_DIAGONALS);
    }
    if corners.iter().any(|&corner| grid.cages.at(corner).is_some()) {
        out.beat();
        say!(out, words::SAME_CAGES, one, other);
        out.draw(|signs| signs.tint(corners.iter().filter_map(|&corner| grid.cages.at(corner)), Tint::Cover));
    }
    let swap = out.beat();
    say!(out, words::SECOND_SOLUTION);
    out.close();
    let rule = out.beat();
    say!(out, words::BUT_ONE_SOLUTION, one, other);
    [swap, rule]
}

impl DeadlyRectangle<'_> {
    /// States which corners have no other digit (the floor), and returns the rest (the roof).
    fn floor(&self, out: &mut Writer<'_>) -> Vec<Cell> {
        let (floor, roof): (Vec<Cell>, Vec<Cell>) =
            self.corners.iter().partition(|&&corner| self.grid.marks(corner) == self.digits);
        let Self { digits, rule, .. } = *self;
        out.beat();
        say!(out, words::FLOOR_AND_ROOF, floor = and(&floor), digits = or(digits), rule, roof = or(&roof));
        out.keep(|signs| {
            floor.iter().for_each(|&cell| premises::draw(signs, self.grid, Premise::Cell(cell), Tint::Base))
        });
        roof
    }

    fn one_cell(&self, out: &mut Writer<'_>, cell: Cell, removed: &[Candidate]) {
        self.floor(out);
        out.beat();
        say!(out, words::ONE_CORNER_ESCAPES, cell, digits = or(self.digits));
        out.remove(removed);
    }

    fn one_digit(&self, out: &mut Writer<'_>, digit: Digit) {
        let roof = self.floor(out);
        let letter = out.beat();
        say!(out, words::ONE_EXTRA_DIGIT, digits = and(self.digits), digit);
        let finding =
            |&cell: &Cell| Finding { end: cell.with(digit).into(), letter, role: MarkRole::OneOf(Case::Only) };
        let findings: Vec<Finding> = roof.iter().map(finding).collect();
        out.draw(|signs| findings.iter().for_each(|finding| finding.draw(signs)));
        premises::ruled_out_by_all(out, self.grid.rules(), &findings);
    }

    fn subset(&self, out: &mut Writer<'_>, house: House, helpers: &[Cell], removed: &[Candidate]) {
        let grid = self.grid;
        let roof = self.floor(out);
        let extra = roof.iter().flat_map(|&cell| grid.marks(cell)).collect::<Digits>() - self.digits;
        out.beat();
        say!(out, words::SEVERAL_EXTRA_DIGITS, extra = or(extra));
        let extras = roof.iter().flat_map(|&cell| (grid.marks(cell) & extra).iter().map(move |digit| cell.with(digit)));
        out.keep(|signs| signs.mark(extras.clone(), MarkRole::OneOf(Case::Only)));
        premises::lay_out(out, grid, helpers.iter().copied().map(Premise::Cell));
        let digits = and(helpers.iter().flat_map(|&cell| grid.marks(cell)).collect::<Digits>() | extra);
        out.beat();
        say!(out, words::FORMS_A_SUBSET, helpers = and(helpers), count = helpers.len() + 1, house, digits);
        out.keep(|signs| signs.tint([house], Tint::Base));
        for (digit, removals) in grouped(removed.iter().map(|&gone| (gone.digit, gone))) {
            for removals in removals.chunks(CELLS_A_BEAT) {
                out.beat();
                say!(out, words::SUBSET_RULES_OUT, house, digit, targets = and(cells_of(removals)));
                out.remove(removals);
            }
        }
    }

    fn confined_in_one_house(&self, out: &mut Writer<'_>, premise: Premise, removed: &[Candidate]) {
        let roof = self.floor(out);
        premises::lay_out(out, self.grid, [premise]);
        let (confined, lost) = (premise.digit(), removed[0].digit);
        let (one, other) = (self.digits.first(), self.digits.iter().last());
        out.beat();
        say!(out, words::CONFINED_DIGIT, confined, one, other, roof = and(&roof), lost);
        out.remove(removed);
    }

    /// One corner's candidate is refuted. Where the opposite corner loses the same digit, that follows in one step.
    fn confined_in_two_houses(&self, out: &mut Writer<'_>, digit: Digit, houses: &[House], removed: &[Candidate]) {
        let (grid, first) = (self.grid, removed[0]);
        let refuted = self.refute(out, first, digit, houses);
        if removed.len() == 1 {
            return;
        }
        let line =
            *houses.iter().find(|&&line| grid.shape.contains(line, first.cell)).expect("the lines cover the corners");
        let left = grid.cells_for(line, digit).find(|&cell| cell != first.cell).expect("the line has two corners");
        out.next_figure();
        let letter = out.beat();
        premises::state(out, grid, Premise::House(line, digit));
        say!(out, words::OTHER_CORNER_TAKES_IT, cell = first.cell, digit, refuted, left);
        let finding = Finding { end: left.with(digit).into(), letter, role: MarkRole::Proved };
        out.draw(|signs| {
            signs.tint([line], Tint::Link);
            finding.draw(signs);
        });
        premises::ruled_out_by_all(out, grid.rules(), &[finding]);
    }

    /// Supposes a corner's candidate, and follows it until every corner has one of the two digits.
    fn refute(&self, out: &mut Writer<'_>, gone: Candidate, confined: Digit, houses: &[House]) -> Letter {
        let grid = self.grid;
        let in_houses = houses.iter().map(|&house| Premise::House(house, confined));
        let in_cells = self.corners.into_iter().filter(|&corner| grid.marks(corner) == self.digits).map(Premise::Cell);
        let premises: Vec<Premise> = in_houses.chain(in_cells).collect();
        out.next_figure();
        let mut supposed = Supposition::that(out, grid, Case::Only, gone.into());
        while let Some((premise, left)) =
            premises.iter().find_map(|&premise| Some((premise, self.forced(premise, &supposed.known.findings)?)))
        {
            supposed.infer(out, premise, left);
        }
        out.beat();
        say!(out, words::DEADLY_AFTER_ALL, digits = or(self.digits), swap = self.swap);
        out.draw(|signs| supposed.known.findings.iter().for_each(|finding| finding.draw(signs)));
        supposed.refute(out, gone)
    }

    /// Returns the one possibility that the findings leave a premise, if it is in a corner that they have not settled.
    fn forced(&self, premise: Premise, findings: &[Finding]) -> Option<End> {
        let mut left = premise
            .possibilities(self.grid)
            .filter(|&possible| !findings.iter().any(|finding| finding.end.rules_out(self.grid.rules(), possible)));
        let (Some(only), None) = (left.next(), left.next()) else { return None };
        findings.iter().all(|finding| finding.end.cells[..] != [only.cell]).then(|| only.into())
    }
}
