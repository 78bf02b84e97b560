//! The notation that experienced players write: Eureka for chains, and the usual short forms for the rest.

use super::phrases::{by_digits, grouped, joined};
use super::sums::open_equation;
use crate::explain::prose::{Phrase, Prose, fill, phrase};
use crate::grid::{Candidate, Cell, Digits, Grid, House, Kind, Names, Sum};
use crate::language::Language;
use crate::logic::open_sum::OpenSum;
use crate::logic::{
    Argument, Chain, Cover, DeadlyPattern, Deduction, End, Forcing, Form, Inference, Link, Premise, Technique,
};

/// Returns `None` for a single, which needs no notation, and for a nested net, which has none.
pub(crate) fn notation(names: Names, grid: &Grid, deduction: &Deduction) -> Option<String> {
    // Players write it alike in every language, and programs read it.
    Language::ENGLISH.during(|| written(names, grid, deduction))
}

fn written(names: Names, grid: &Grid, deduction: &Deduction) -> Option<String> {
    if deduction.technique.is_single() {
        return None;
    }
    let mut prose = Prose::new(names);
    let digits = deduction.digits(grid);
    let strong = |link| StrongLink(link, grid);
    match &deduction.argument {
        Argument::Cover(Cover { base, cover, fins }) if base.iter().chain(cover).all(|set| set.house().is_some()) => {
            fill!(
                prose,
                "({digits}){base}/{cover}",
                digits,
                base = ShortHouses::of(base),
                cover = ShortHouses::of(cover)
            );
            if !fins.is_empty() {
                fill!(prose, " f{fins}", fins = ShortCells(fins.iter().map(|fin| fin.cell).collect()));
            }
        }
        Argument::Cover(Cover { base, cover, .. }) => {
            let cells = ShortCells(base.iter().chain(cover).filter_map(|set| set.cell()).collect());
            fill!(prose, "({digits}){cells}", digits, cells);
        }
        Argument::Chain(Chain { links, form: Form::Colouring }) => {
            joined(links.iter().map(strong), "; ").write(&mut prose)
        }
        Argument::Chain(Chain { links, form: Form::Loop }) => {
            fill!(prose, "{links} - loop", links = joined(links.iter().map(strong), " - "))
        }
        Argument::Chain(Chain { links, .. }) => joined(links.iter().map(strong), " - ").write(&mut prose),
        Argument::Forcing(Forcing { inferences, dead_end }) => {
            forcing(&mut prose, grid, deduction, inferences, *dead_end)
        }
        Argument::NestedNet(_) => return None,
        Argument::Arithmetic(arithmetic) => sum(&mut prose, grid, &arithmetic.sum),
        Argument::DeadlyPattern(_) if deduction.technique == Technique::BugPlusOne => prose.push("BUG+1"),
        Argument::DeadlyPattern(DeadlyPattern { cells, .. }) => {
            fill!(prose, "UR({digits}){cells}", digits, cells = ShortCells(cells.clone()))
        }
    }
    let removed = by_digits(&deduction.removed);
    let removals =
        removed.iter().map(|(digits, cells)| phrase!("{cells}<>{digits}", cells = ShortCells(cells.clone()), digits));
    fill!(prose, " => {placed}{removals}", placed = deduction.placed, removals = joined(removals, ", "));
    Some(prose.finish())
}

/// Writes a cage as `17(2)r1c12`, with its sum and its size, and the rule of 45 as `45r12: r2c8 + r2c9 = 5`.
fn sum(prose: &mut Prose, grid: &Grid, sum: &Sum) {
    if let Some(cage) = sum.as_cage() {
        let cells = ShortCells(sum.plus.to_vec());
        return fill!(prose, "{total}({count}){cells}", total = cage.sum(), count = sum.plus.len(), cells);
    }
    let (total, equation) = (grid.shape.house_total(), open_equation(&OpenSum::of(sum, grid)));
    fill!(prose, "{total}{houses}: {equation}", total, houses = ShortHouses(sum.houses.to_vec()), equation);
}

/// A net is no single line, so each premise is a chain of its own: its causes, what they rule out, and what is left.
fn forcing(prose: &mut Prose, grid: &Grid, deduction: &Deduction, inferences: &[Inference], dead_end: Premise) {
    let mut known = deduction.removed.clone();
    let steps = inferences.iter().map(|inference| (inference.premise, Some(inference.taken)));
    for (premise, taken) in steps.chain([(dead_end, None)]) {
        let lost: Vec<Candidate> = premise.possibilities(grid).filter(|&possible| Some(possible) != taken).collect();
        let mut causes: Vec<Candidate> = lost
            .iter()
            .filter_map(|&lost| known.iter().copied().find(|&cause| grid.rules().clash(cause, lost)))
            .collect();
        causes.sort_unstable();
        causes.dedup();
        if !causes.is_empty() {
            fill!(prose, "{causes} - ", causes = joined(causes.iter().map(|&cause| Term(cause.into())), " & "));
        }
        let digits: Digits = lost.iter().map(|lost| lost.digit).collect();
        let mut cells: Vec<Cell> = lost.iter().map(|lost| lost.cell).collect();
        cells.dedup();
        match (premise, taken) {
            (Premise::Cell(cell), Some(taken)) => {
                fill!(prose, "({digits}={digit}){cell}; ", digits, digit = taken.digit, cell)
            }
            (_, Some(taken)) => {
                fill!(
                    prose,
                    "({digits}){cells} = {taken}; ",
                    digits,
                    cells = ShortCells(cells),
                    taken = Term(taken.into())
                )
            }
            (_, None) => fill!(prose, "({digits}){cells}", digits, cells = ShortCells(cells)),
        }
        known.extend(taken);
    }
}

/// Cells, run together where they share a line or fill a rectangle: `r1c23`, `r15c12`, `r1c2,r4c5`.
struct ShortCells(Vec<Cell>);

impl Phrase for ShortCells {
    fn write(&self, prose: &mut Prose) {
        let names = prose.names;
        // Numbers of two figures cannot be run together.
        if names.shape.size > 9 {
            return joined(&self.0, ",").write(prose);
        }
        let number = |cell: Cell, kind: Kind| names.number(names.shape.house_of(cell, kind));
        let mut cells = self.0.clone();
        cells.sort_unstable();
        let rows = grouped(cells.into_iter().map(|cell| (number(cell, Kind::Row), number(cell, Kind::Column))));
        let blocks = grouped(rows.into_iter().map(|(row, columns)| (columns, row)));
        let blocks = blocks.iter().map(|(columns, rows)| {
            phrase!("r{rows}c{columns}", rows = joined(rows, ""), columns = joined(columns, ""))
        });
        joined(blocks, ",").write(prose);
    }
}

/// Some houses of one kind: `r37`.
struct ShortHouses(Vec<House>);

impl ShortHouses {
    fn of(premises: &[Premise]) -> Self {
        Self(premises.iter().filter_map(|premise| premise.house()).collect())
    }
}

impl Phrase for ShortHouses {
    fn write(&self, prose: &mut Prose) {
        let (names, houses) = (prose.names, &self.0);
        let numbers =
            joined(houses.iter().map(|&house| names.number(house)), if names.shape.size > 9 { "," } else { "" });
        fill!(prose, "{kind}{numbers}", kind = houses[0].kind.letter(), numbers);
    }
}

/// One end of a link: `(5)r1c23`.
struct Term(End);

impl Phrase for Term {
    fn write(&self, prose: &mut Prose) {
        fill!(prose, "({digit}){cells}", digit = self.0.digit, cells = ShortCells(self.0.cells.to_vec()));
    }
}

/// `(5=7)r1c1`, or `(5)r1c1 = (5)r1c5`.
///
/// An almost locked set names all its digits, as in `(2=17)r18c4`: without the first, the rest are locked in its
/// cells. The last is the one that the chain goes on with.
struct StrongLink<'a>(&'a Link, &'a Grid);

impl Phrase for StrongLink<'_> {
    fn write(&self, prose: &mut Prose) {
        let Self(link, grid) = *self;
        let [from, to] = &link.ends;
        if from.digit == to.digit {
            return fill!(prose, "{from} = {to}", from = Term(from.clone()), to = Term(to.clone()));
        }
        let cells = ShortCells(link.premises.iter().filter_map(|premise| premise.cell()).collect());
        let digits: Digits = cells.0.iter().flat_map(|&cell| grid.marks(cell).iter()).collect();
        let others = digits.without(from.digit).without(to.digit);
        fill!(prose, "({from}={others}{to}){cells}", from = from.digit, others, to = to.digit, cells);
    }
}
