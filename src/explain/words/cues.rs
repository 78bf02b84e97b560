//! What comes before a key step's proof: the digit that it is heading for, and what on this grid would lead a person to it.
//!
//! A cue names the pattern, but leaves its conclusion to the reader. Whatever it says of the grid is read from the grid.

use super::names::HousesOfAKind;
use super::phrases::{and, at, cells_of, comma_and, grouped, or, semicolon_and};
use super::sum_cues;
use crate::explain::prose::{Phrase, Prose, phrase, say};
use crate::grid::{Candidate, Cell, Digits, Grid, House};
use crate::lesson::{KeyStep, NextGoal, RecentChange};
use crate::logic::{
    Argument, Chain, Cover, DeadEnd, DeadlyPattern, Deduction, Escape, Forcing, Form, NestedNet, Premise, Technique,
};

/// A cue for a supposition names so many of the digits that it forces.
const FORCED_NAMED: usize = 3;

/// Says which digit a key step and those after it are heading for, unless an earlier one has.
pub(crate) fn goal(prose: &mut Prose, grid: &Grid, step: &KeyStep) {
    let Some(NextGoal { premise, steps, narrowing }) = &step.goal else { return };
    match *premise {
        Premise::Cell(cell) if grid.marks(cell) == grid.shape.digits() => {
            say!(prose, "Next goal: a digit for {cell}.", cell)
        }
        Premise::Cell(cell) => {
            say!(
                prose,
                "Next goal: a digit for {cell}, which can still be {digits}.",
                cell,
                digits = or(grid.marks(cell))
            )
        }
        Premise::House(house, digit) => say!(
            prose,
            "Next goal: the {digit} of {house}, which can still be at {places}.",
            digit,
            house,
            places = or(grid.cells_for(house, digit))
        ),
    }
    let narrowers = and(narrowing);
    match *steps {
        1 => say!(prose, "This one step decides it."),
        steps if narrowing.len() == steps => {
            say!(prose, "It takes {steps:word} key steps, and each narrows that choice.", steps)
        }
        steps => say!(
            prose,
            "It takes {steps:word} key steps. Key {narrowers|1:step # narrows|steps # narrow} that choice, and the \
             {others|1:other clears|others clear} the way for later steps.",
            steps,
            narrowers,
            others = steps - narrowing.len()
        ),
    }
}

/// Says what has just changed in a key step's pattern, and then gives its cue.
pub(crate) fn with_recent_change(prose: &mut Prose, grid: &Grid, deduction: &Deduction, step: &KeyStep) {
    let number = step.number - 1;
    match step.change {
        Some(RecentChange { premise: Premise::Cell(cell), written: Some(written) }) => {
            say!(prose, "The new {written} has taken a candidate from {cell}.", written = at(written), cell)
        }
        Some(RecentChange { premise: Premise::Cell(cell), written: None }) => {
            say!(prose, "Key step {number} has just narrowed {cell}.", number, cell)
        }
        Some(RecentChange { premise: Premise::House(house, digit), written: Some(written) }) => {
            say!(
                prose,
                "The new {written} has left {house} fewer places for {digit:a}.",
                written = at(written),
                house,
                digit
            )
        }
        Some(RecentChange { premise: Premise::House(house, digit), written: None }) => {
            say!(prose, "Key step {number} has just left {house} fewer places for {digit:a}.", number, house, digit)
        }
        None => {}
    }
    cue(prose, grid, deduction);
}

/// Says what there is to notice for a deduction on this marked grid.
pub(crate) fn cue(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    use Technique::{
        AlsXyWing, AlsXz, BugPlusOne, Claiming, HiddenPair, HiddenQuad, HiddenTriple, NakedPair, NakedQuad,
        NakedTriple, Pointing, SueDeCoq, XyWing, XyzWing,
    };
    match (&deduction.argument, deduction.technique) {
        (Argument::Cover(Cover { base, .. }), single) if single.is_single() => count(prose, grid, base[0]),
        (Argument::Cover(cover), Pointing | Claiming) => locked(prose, grid, cover),
        (Argument::Cover(cover), NakedPair | NakedTriple | NakedQuad | SueDeCoq) => crowded_cells(prose, grid, cover),
        (Argument::Cover(cover), HiddenPair | HiddenTriple | HiddenQuad) => scarce_digits(prose, cover),
        (Argument::Cover(cover), _) => fish(prose, cover),
        (Argument::Chain(chain), AlsXz | AlsXyWing) => sets(prose, grid, chain),
        (Argument::Chain(Chain { links, form: Form::Wing(pivot) }), XyWing | XyzWing) => {
            let pincers = [&links[0].ends[0], &links[links.len() - 1].ends[1]].map(|end| end.cells[0]);
            count(prose, grid, Premise::Cell(*pivot));
            let pincers = and(pincers.map(|cell| with_marks(grid, cell)));
            say!(prose, "Try each of them in turn, and see what that does to {pincers}.", pincers);
        }
        (Argument::Chain(chain), _) => either_ors(prose, grid, chain, deduction),
        (Argument::Forcing(Forcing { inferences, dead_end }), _) => {
            let forced: Vec<Candidate> = inferences.iter().map(|inference| inference.taken).collect();
            supposition(prose, grid, deduction, &forced);
            watch(prose, grid, *dead_end);
        }
        (Argument::NestedNet(NestedNet { steps, dead_end }), _) => {
            let singles = steps.iter().map_while(|step| step.placed.filter(|_| step.technique.is_single()));
            supposition(prose, grid, deduction, &Vec::from_iter(singles));
            say!(prose, "It will take more than singles to see where that leads.");
            match *dead_end {
                DeadEnd::Empty(premise) => watch(prose, grid, premise),
                DeadEnd::WrongSum(cage) => say!(prose, "Keep an eye on {cage}.", cage),
            }
        }
        (Argument::Arithmetic(arithmetic), _) => sum_cues::cue(prose, grid, arithmetic),
        (Argument::DeadlyPattern(_), BugPlusOne) => {
            let odd_one = deduction.placed.map(|placed| with_marks(grid, placed.cell));
            say!(prose, "Every open cell has just two candidates, but for {odd_one}.", odd_one);
            say!(prose, "Count the places for each of its digits in its row.");
        }
        (Argument::DeadlyPattern(pattern), _) => rectangle(prose, pattern),
    }
}

/// Returns `r1c2 (3 or 5)`.
fn with_marks(grid: &Grid, cell: Cell) -> impl Phrase + Clone + use<> {
    let marks = grid.marks(cell);
    phrase!("{cell} ({digits})", cell, digits = or(marks))
}

/// Says how few possibilities a premise has.
fn count(prose: &mut Prose, grid: &Grid, premise: Premise) {
    let count = premise.possibilities(grid).count();
    match premise {
        Premise::Cell(cell) if count == 1 => say!(prose, "Only one digit fits {cell}.", cell),
        Premise::Cell(cell) => {
            say!(
                prose,
                "{cell} has just {count:word} candidates, {digits}.",
                cell,
                count,
                digits = and(grid.marks(cell))
            )
        }
        Premise::House(house, digit) => {
            say!(prose, "{House} has just {count|1:one place|{count:word} places} for {digit:a}.", house, count, digit)
        }
    }
}

/// Returns the houses of some premises, each once.
fn houses_among(premises: &[Premise]) -> Vec<House> {
    let houses = premises.iter().filter_map(|premise| Some((premise.house()?, ())));
    grouped(houses).into_iter().map(|(house, _)| house).collect()
}

fn digits_of(grid: &Grid, cells: &[Cell]) -> Digits {
    cells.iter().flat_map(|&cell| grid.marks(cell)).collect()
}

fn locked(prose: &mut Prose, grid: &Grid, Cover { base, cover, .. }: &Cover) {
    say!(
        prose,
        "{House} has just {count:word} places for {digit:a}, and they {count|2:both|all} lie in {houses}.",
        house = base[0].house(),
        count = base[0].possibilities(grid).count(),
        digit = base[0].digit(),
        houses = and(houses_among(cover))
    );
}

fn crowded_cells(prose: &mut Prose, grid: &Grid, Cover { base, cover, .. }: &Cover) {
    let cells = Premise::cells_among(base);
    say!(
        prose,
        "In {houses}, {cells} have just {count:word} candidates between them: {digits}.",
        houses = and(houses_among(cover)),
        cells = and(&cells),
        count = digits_of(grid, &cells).len(),
        digits = and(digits_of(grid, &cells))
    );
}

fn scarce_digits(prose: &mut Prose, Cover { base, cover, .. }: &Cover) {
    say!(
        prose,
        "In {house}, the digits {digits} have just {count:word} places between them.",
        house = base[0].house(),
        digits = and(base.iter().filter_map(|premise| premise.digit())),
        count = Premise::cells_among(cover).len()
    );
}

fn fish(prose: &mut Prose, Cover { base, cover, fins }: &Cover) {
    let (lines, across) = (houses_among(base), houses_among(cover));
    say!(
        prose,
        "The places for {digit:a} in {lines} all lie in {across}{fins|0:|, except #}.",
        digit = base[0].digit(),
        lines = HousesOfAKind(&lines),
        across = HousesOfAKind(&across),
        fins = and(cells_of(fins))
    );
}

fn sets(prose: &mut Prose, grid: &Grid, Chain { links, form }: &Chain) {
    let sets: Vec<Vec<Cell>> = links.iter().map(|link| Premise::cells_among(&link.premises)).collect();
    let set =
        |cells| phrase!("{cells} ({digits})", cells = and(cells), digits = and(digits_of(grid, Vec::as_slice(cells))));
    say!(
        prose,
        "Each of these sets has just one digit more than it has cells: {sets}.",
        sets = semicolon_and(sets.iter().map(set))
    );
    let contested = |at: usize| links[at].ends[1].digit;
    say!(
        prose,
        "Only one of {sets|2:the two|the first two} sets can use the {digit}.",
        sets = links.len(),
        digit = contested(0)
    );
    if links.len() > 2 {
        say!(prose, "Only one of the last two can use the {digit}.", digit = contested(1));
    } else if *form == Form::Loop {
        say!(prose, "The same goes for the {digit}, so each set needs all its other digits.", digit = contested(1));
    }
}

/// Gives the cue for a chain whose links are single cells and houses.
fn either_ors(prose: &mut Prose, grid: &Grid, Chain { links, form }: &Chain, deduction: &Deduction) {
    let premises: Vec<Premise> = links.iter().flat_map(|link| link.premises.iter().copied()).collect();
    let (pairs, groups): (Vec<Premise>, Vec<Premise>) =
        premises.iter().partition(|premise| premise.possibilities(grid).count() == 2);
    let cells = and(Premise::cells_among(&pairs).into_iter().map(|cell| with_marks(grid, cell)));
    if deduction.technique == Technique::RemotePair {
        let cells = Premise::cells_among(&pairs);
        say!(prose, "Each of {cells} can only be {digits}.", cells = and(&cells), digits = or(grid.marks(cells[0])));
    } else if cells.number() > 0 {
        say!(prose, "{cells} {cells|1:has just two candidates|have just two candidates each}.", cells);
    }
    let mut by_digit = grouped(pairs.iter().filter_map(|premise| premise.digit().zip(premise.house())));
    by_digit.iter_mut().for_each(|(_, houses)| houses.sort_unstable());
    if !by_digit.is_empty() {
        let places = by_digit
            .iter()
            .map(|(digit, houses)| phrase!("for {digit:a} in {houses|1:#|each of #}", digit, houses = and(houses)));
        say!(prose, "There are just two places {places}.", places = comma_and(places));
    }
    for premise in groups {
        count(prose, grid, premise);
    }
    let start = &links[0].ends[0];
    match (form, deduction.placed) {
        _ if deduction.technique == Technique::WWing => say!(prose, "Try each of those two places in turn."),
        (_, Some(placed)) => say!(prose, "Try doing without the {subject}.", subject = at(placed)),
        (Form::Colouring, _) => say!(prose, "These pairs join up, so colour them."),
        _ => say!(
            prose,
            "Follow two cases, with {digit:a} at {cells} and without, and see what both rule out.",
            digit = start.digit,
            cells = or(&start.cells)
        ),
    }
}

/// Says why a candidate is worth supposing, and how that starts.
fn supposition(prose: &mut Prose, grid: &Grid, deduction: &Deduction, forced: &[Candidate]) {
    let subject = deduction.placed.unwrap_or_else(|| deduction.removed[0]);
    let Candidate { cell, digit } = subject;
    let houses = grid.shape.houses_of(cell).map(|house| Premise::House(house, digit));
    let mut premises = [Premise::Cell(cell)].into_iter().chain(houses);
    // Only an either-or is a reason to try a candidate, as the other choice is then proved.
    if let Some(either_or) = premises.find(|premise| premise.possibilities(grid).count() == 2) {
        count(prose, grid, either_or);
    }
    match deduction.placed {
        Some(_) => say!(prose, "Try doing without the {subject}.", subject = at(subject)),
        None => say!(prose, "Try the {subject}.", subject = at(subject)),
    }
    if !forced.is_empty() {
        let first = and(forced.iter().take(FORCED_NAMED).copied().map(at));
        say!(prose, "That forces {first}{goes_on|yes:, to begin with|}.", first, goes_on = forced.len() > FORCED_NAMED);
    }
}

/// Says where a supposition will break.
fn watch(prose: &mut Prose, grid: &Grid, dead_end: Premise) {
    match dead_end {
        Premise::Cell(cell) => say!(prose, "Keep an eye on {cell}.", cell = with_marks(grid, cell)),
        Premise::House(house, digit) => say!(
            prose,
            "Keep an eye on the {count:word} places for {digit:a} in {house}.",
            count = grid.places(house, digit).len(),
            digit,
            house
        ),
    }
}

fn rectangle(prose: &mut Prose, DeadlyPattern { cells, digits, escape }: &DeadlyPattern) {
    say!(
        prose,
        "{cells} make a rectangle in two boxes, and all have the candidates {digits}.",
        cells = and(cells),
        digits = and(*digits)
    );
    match escape {
        Escape::OneCell(cell) => say!(prose, "Only {cell} has any other.", cell),
        Escape::OneDigit(digit) => say!(prose, "Their only other candidate is {digit}.", digit),
        Escape::Subset(house, helpers) => {
            say!(
                prose,
                "Compare their other candidates with those of {helpers}, in {house}.",
                helpers = and(helpers),
                house
            )
        }
        Escape::Confined(digit, houses) => {
            say!(prose, "In {houses}, the {digit} has no place outside the rectangle.", houses = and(houses), digit)
        }
    }
    say!(prose, "The puzzle has just one solution, so the four cannot end up with only those two digits.");
}

#[cfg(test)]
#[path = "../../../tests/unit/explain/words/cues.rs"]
mod tests;
