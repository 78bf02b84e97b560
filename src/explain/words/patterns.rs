//! A deduction in two or three sentences: what it concludes, and enough of its argument for a reader to check it.

use super::names::HousesOfAKind;
use super::phrases::{and, cells_of, in_turn, or};
use super::point::conclusions;
use crate::explain::prose::{Phrase, Prose, phrase, say};
use crate::grid::{Candidate, Cell, Digits, House};
use crate::logic::{
    Argument, Chain, Cover, DeadlyPattern, Deduction, End, Escape, Forcing, Form, Link, Premise, Technique,
};

pub(super) fn say(prose: &mut Prose, deduction: &Deduction) {
    say!(prose, "{conclusions}.", conclusions = conclusions(deduction));
    match &deduction.argument {
        Argument::Cover(_) if deduction.technique == Technique::NakedSingle => {
            say!(prose, "No other digit fits there.")
        }
        Argument::Cover(cover) => say_cover(prose, cover),
        Argument::Chain(chain) if matches!(deduction.technique, Technique::AlsXz | Technique::AlsXyWing) => {
            say_sets(prose, chain)
        }
        Argument::Chain(chain) => say_chain(prose, deduction, chain),
        Argument::Forcing(Forcing { inferences, dead_end }) => {
            let steps = inferences.iter().map(|inference| forced(inference.taken.into(), inference.premise));
            say_refutation(prose, deduction, steps, *dead_end)
        }
        // Neither has a pattern that a line could name: one takes many steps, and the other all the open cells.
        Argument::NestedNet(_) => {}
        Argument::DeadlyPattern(_) if deduction.technique == Technique::BugPlusOne => {}
        Argument::DeadlyPattern(rectangle) => say_rectangle(prose, rectangle, deduction.removed[0]),
    }
}

fn say_cover(prose: &mut Prose, Cover { base, fins, .. }: &Cover) {
    let mut houses: Vec<House> = base.iter().filter_map(|premise| premise.house()).collect();
    houses.dedup();
    if houses.is_empty() {
        let cells = and(base.iter().filter_map(|premise| premise.cell()));
        return say!(prose, "The cells {cells} use up all their candidates between them.", cells);
    }
    let digits = and(base.iter().filter_map(|premise| premise.digit()).collect::<Digits>());
    say!(prose, "See the places for {digits} in {houses}.", digits, houses = HousesOfAKind(&houses));
    if !fins.is_empty() {
        say!(prose, "{fins|1:The fin is #|The fins are #}.", fins = and(cells_of(fins)));
    }
}

fn say_sets(prose: &mut Prose, Chain { links, form }: &Chain) {
    // The picture beside these words has other sets, which it calls A, B and C.
    let named = || ["P", "Q", "R"].into_iter().zip(links);
    for (name, link) in named() {
        let cells: Vec<Cell> = link.premises.iter().filter_map(|premise| premise.cell()).collect();
        say!(prose, "Set {name} is {cells}.", name, cells = and(cells));
    }
    say!(prose, "Each set can do without only one of its candidates.");
    if *form == Form::Loop {
        let [first, second] = links[0].ends.each_ref().map(|end| end.digit);
        return say!(
            prose,
            "P and Q cannot both have the {first}, nor both the {second}, so each has one of those and all its other digits.",
            first,
            second
        );
    }
    for (at, (name, Link { ends: [without, with], .. })) in named().enumerate() {
        let (without, with) = (without.digit, with.digit);
        match at {
            0 => say!(prose, "If {name} has no {without}, it has {with:a}.", name, without, with),
            _ => say!(prose, "That leaves {name} no {without}, so it has {with:a}.", name, without, with),
        }
    }
    let digit = links[0].ends[0].digit;
    say!(prose, "So there is {digit:a} in P or in {last|2:Q|R}, and either rules that out.", digit, last = links.len());
}

/// Returns a digit that is forced, with the premise that forces it.
fn forced(End { cells, digit }: End, premise: Premise) -> impl Phrase + Clone {
    phrase!(
        "{digit} at {cells} ({is_in_house|yes:nowhere else in {house}|nothing else left there})",
        digit,
        cells = or(&cells),
        is_in_house = premise.house().is_some(),
        house = premise.house()
    )
}

/// Returns `5 at r1c1 or r1c2`.
fn place(End { cells, digit }: &End) -> impl Phrase + Clone {
    phrase!("{digit} at {cells}", digit, cells = or(cells))
}

fn say_chain(prose: &mut Prose, deduction: &Deduction, Chain { links, form }: &Chain) {
    let (first, last) = (&links[0].ends[0], &links[links.len() - 1].ends[1]);
    let forwards = links.iter().map(|link| forced(link.ends[1].clone(), link.premises[0]));
    match *form {
        _ if deduction.placed.is_some() => {
            say_refutation(prose, deduction, forwards.take(links.len() - 1), links[links.len() - 1].premises[0])
        }
        Form::Colouring => {
            let houses = and(links.iter().filter_map(|link| link.premises[0].house()));
            say!(prose, "Colour the pairs of {digit}s in {houses}.", digit = first.digit, houses);
        }
        Form::Wing(pivot) => {
            let own = (deduction.technique == Technique::XyzWing).then_some(pivot);
            let places = or([first.cells[0], last.cells[0]].into_iter().chain(own));
            say!(
                prose,
                "Whichever digit the pivot {pivot} takes, there is {digit:a} at {places}.",
                pivot,
                digit = deduction.removed[0].digit,
                places
            );
        }
        Form::Open => {
            say!(
                prose,
                "If there is no {first}, that forces {forced}.",
                first = place(first),
                forced = in_turn(forwards)
            );
            say!(
                prose,
                "So we have {first}, or else {last}, and either rules that out.",
                first = place(first),
                last = place(last)
            );
        }
        Form::Loop => {
            let backwards = links[1..].iter().rev().map(|link| forced(link.ends[0].clone(), link.premises[0]));
            say!(
                prose,
                "If there is no {first}, that forces {forced}.",
                first = place(first),
                forced = in_turn(forwards)
            );
            say!(
                prose,
                "If we do have {first}, that forces {forced}. Both cases rule those out.",
                first = place(first),
                forced = in_turn(backwards)
            );
        }
    }
}

/// Says what the opposite of the conclusion would force, and where that ends.
fn say_refutation(
    prose: &mut Prose,
    deduction: &Deduction,
    forced: impl Iterator<Item: Phrase> + Clone,
    dead_end: Premise,
) {
    let Candidate { cell, digit } = deduction.placed.unwrap_or_else(|| deduction.removed[0]);
    say!(
        prose,
        "Suppose {cell} {is_denied|yes:is not|is} {digit}.",
        cell,
        is_denied = deduction.placed.is_some(),
        digit
    );
    if forced.clone().next().is_some() {
        say!(prose, "That forces {forced}.", forced = in_turn(forced));
    }
    match dead_end {
        Premise::Cell(cell) => say!(prose, "Then {cell} has no digit left.", cell),
        Premise::House(house, digit) => say!(prose, "Then {house} has no place for {digit:a}.", digit, house),
    }
}

fn say_rectangle(prose: &mut Prose, DeadlyPattern { cells, digits, escape }: &DeadlyPattern, gone: Candidate) {
    say!(prose, "The corners {cells} must not all be {digits}.", cells = and(cells), digits = or(*digits));
    match escape {
        Escape::OneCell(cell) => say!(prose, "Only {cell} has any other candidate.", cell),
        Escape::OneDigit(digit) => {
            say!(prose, "Their only other candidate is {digit}, so one of them is {digit}.", digit)
        }
        Escape::Subset(house, helpers) => {
            say!(
                prose,
                "So one takes another of its candidates, and with {helpers} it uses those up in {house}.",
                helpers = and(helpers),
                house
            )
        }
        Escape::Confined(digit, houses) => say!(
            prose,
            "In {houses}, the {digit} has no place outside the corners. So {lost:a} at {cell} would leave only those two digits in all four.",
            houses = and(houses),
            digit,
            lost = gone.digit,
            cell = gone.cell
        ),
    }
}
