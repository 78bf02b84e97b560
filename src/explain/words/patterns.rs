//! A deduction in one line: what it concludes, and where its pattern lies, so that a reader can find it and check it.

use super::names::HousesOfAKind;
use super::phrases::{and, at, cells_of, in_turn, or, semicolon_and};
use super::point::conclusions;
use crate::explain::prose::{PhraseFn, Prose, fill, phrase, say};
use crate::grid::{Cell, Digits, House};
use crate::logic::{Argument, Chain, Cover, DeadlyPattern, Deduction, End, Forcing, Form, Link, Premise, Technique};

pub(super) fn say(prose: &mut Prose, deduction: &Deduction) {
    say!(prose, "{conclusions}.", conclusions = conclusions(deduction));
    match &deduction.argument {
        Argument::Cover(_) if deduction.technique == Technique::NakedSingle => {
            say!(prose, "No other digit fits there.")
        }
        Argument::Cover(cover) => say_cover(prose, cover),
        Argument::Chain(chain) => say_chain(prose, deduction.technique, chain),
        Argument::Forcing(Forcing { inferences, dead_end }) => {
            let forced = in_turn(inferences.iter().map(|inference| at(inference.taken)));
            say!(prose, "{forced|0:Suppose otherwise.|Supposing otherwise forces #.}", forced);
            match *dead_end {
                Premise::Cell(cell) => say!(prose, "That leaves no digit for {cell}.", cell),
                Premise::House(house, digit) => say!(prose, "That leaves no {digit} for {house}.", digit, house),
            }
        }
        // Neither has a pattern that a line could name: one takes all the open cells, and the other many steps.
        Argument::NestedNet(_) => {}
        Argument::DeadlyPattern(_) if deduction.technique == Technique::BugPlusOne => {}
        Argument::DeadlyPattern(DeadlyPattern { cells, digits, .. }) => {
            say!(prose, "The rectangle is {cells}, on {digits}.", cells = and(cells), digits = and(*digits))
        }
    }
}

fn say_cover(prose: &mut Prose, Cover { base, fins, .. }: &Cover) {
    let mut houses: Vec<House> = base.iter().filter_map(|premise| premise.house()).collect();
    houses.dedup();
    if houses.is_empty() {
        let cells = and(base.iter().filter_map(|premise| premise.cell()));
        return say!(prose, "See the candidates of {cells}.", cells);
    }
    let digits = and(base.iter().filter_map(|premise| premise.digit()).collect::<Digits>());
    say!(prose, "See the places for {digits} in {houses}.", digits, houses = HousesOfAKind(&houses));
    if !fins.is_empty() {
        say!(prose, "{fins|1:The fin is #|The fins are #}.", fins = and(cells_of(fins)));
    }
}

fn say_chain(prose: &mut Prose, technique: Technique, Chain { links, form }: &Chain) {
    if matches!(technique, Technique::AlsXz | Technique::AlsXyWing) {
        let cells = |link: &Link| and(link.premises.iter().filter_map(|premise| premise.cell()).collect::<Vec<Cell>>());
        return say!(prose, "The sets are {sets}.", sets = semicolon_and(links.iter().map(cells)));
    }
    let link = |link: &Link| {
        let premise = link.premises[0];
        PhraseFn(move |prose: &mut Prose| match premise {
            Premise::Cell(cell) => fill!(prose, "{cell}", cell),
            Premise::House(house, digit) => fill!(prose, "the {digit}s of {house}", digit, house),
        })
    };
    match *form {
        Form::Colouring => say!(prose, "Colour {links}.", links = and(links.iter().map(link))),
        Form::Wing(pivot) => {
            let wings = [links[0].ends[0].cells[0], links[links.len() - 1].ends[1].cells[0]];
            say!(prose, "The pivot is {pivot}, and the wings are {wings}.", pivot, wings = and(wings));
        }
        Form::Open | Form::Loop => {
            let End { cells, digit } = &links[0].ends[0];
            let forced = links
                .iter()
                .map(|link| phrase!("{digit} at {cells}", digit = link.ends[1].digit, cells = or(&link.ends[1].cells)));
            say!(
                prose,
                "If there is no {digit} at {cells}, that forces {forced}.",
                digit,
                cells = or(cells),
                forced = in_turn(forced)
            );
            say!(prose, "The answer holds either way.");
        }
    }
}
