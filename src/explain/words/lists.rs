//! What a student is told about a list of peers or of leads.

use super::layout::any_region_of;
use super::phrases::{and, joined};
use super::slips;
use crate::explain::prose::{Phrase, Prose, fill, say};
use crate::grid::{Candidate, Digit, House};
use crate::language::{complain, complaint};
use crate::lesson::Lead;
use crate::lesson::class::{Diagnosis, Item, ListComparison, ListOf, RightList};

/// Says why a file has no answer.
pub(crate) fn no_list(of: ListOf) -> String {
    match of {
        ListOf::Peers(_) => complain!("there is no list of cells in it, such as `r1c3 r1c4` or `[(1, 3), (1, 4)]`"),
        ListOf::Leads(kind) => {
            complain!(
                "there is no list of ({kind}, digit) in it, such as `[(1, 3), (2, 5)]`",
                kind = complaint(kind.name())
            )
        }
        ListOf::Places(_) => {
            complain!("there is no list of (row, column, digit) in it, such as `[(1, 3, 4), (2, 3, 4)]`")
        }
    }
}

impl Phrase for Item {
    fn write(&self, prose: &mut Prose) {
        match self {
            Self::Cell(cell) => cell.write(prose),
            Self::Lead(house, digit) => fill!(prose, "{digit} for {house}", digit, house),
            Self::Place(Candidate { cell, digit }) => fill!(prose, "{digit} at {cell}", digit, cell),
            Self::OffTheGrid(numbers) => {
                fill!(prose, "({numbers})", numbers = joined(numbers.iter().map(isize::to_string), ", "))
            }
        }
    }
}

pub(super) fn verdict(prose: &mut Prose, right: &RightList, comparison: &ListComparison) {
    let names = prose.names;
    match comparison.diagnosis {
        Diagnosis::Same => return say!(prose, "The list is right."),
        Diagnosis::Untouched => return say!(prose, "The list is empty."),
        Diagnosis::OtherNumbering => {
            let (theirs, asked) = (names.numbering.other().first(), names.numbering.first());
            return say!(
                prose,
                "This is the right list, but it counts from {theirs}. It should count from {asked}.",
                theirs,
                asked
            );
        }
        Diagnosis::Transposed => {
            return say!(prose, "This is the right list, but the first two numbers of each item are swapped.");
        }
        Diagnosis::Slip(slip) => say!(prose, "{slip}", slip = slips::of_slip(names, slip)),
        _ => {}
    }
    say!(
        prose,
        "Of the {all|1:one item|# items} that belong in the list, it has {right}.",
        all = right.items.len(),
        right = comparison.right
    );
    if let Some(first) = comparison.wrong.first() {
        say!(prose, "It has {wrong|1:one that does|# that do} not belong.", wrong = comparison.wrong.len());
        wrong(prose, right, first);
    } else if let Some(first) = comparison.missed.first() {
        missed(prose, right, first);
    }
}

pub(super) fn reveal(prose: &mut Prose, right: &RightList) {
    say!(prose, "{items|0:The right list is empty.|The right list has #.}", items = and(&right.items));
}

fn wrong(prose: &mut Prose, right: &RightList, item: &Item) {
    match (item, right.of) {
        (&Item::Cell(cell), ListOf::Peers(own)) if cell == own => say!(prose, "{cell} is not a peer of itself.", cell),
        (&Item::Cell(cell), ListOf::Peers(own)) => {
            say!(prose, "{cell} is not in the same {houses} as {own}.", cell, houses = any_region_of(own), own)
        }
        (&Item::Lead(house, digit), _) => no_lead(prose, right, house, digit),
        (&Item::Place(place @ Candidate { cell, digit }), ListOf::Places(kind)) => {
            match (right.grid.digit(cell), right.grid.blocker(place)) {
                (Some(_), _) => say!(prose, "It lists {digit} at {cell}, but that cell is filled.", digit, cell),
                (_, Some(peer)) => say!(
                    prose,
                    "It lists {digit} at {cell}, but {house} has its {digit} at {peer}.",
                    digit,
                    cell,
                    house = right.grid.rules().shared_region(cell, peer),
                    peer
                ),
                (None, None) if !right.grid.has(place) => {
                    say!(prose, "It lists {digit} at {cell}, but that candidate has been removed.", digit, cell)
                }
                (None, None) => no_lead(prose, right, right.grid.shape.house_of(cell, kind), digit),
            }
        }
        _ => {
            let first = prose.names.numbering.first();
            say!(prose, "{item} is not on the grid, whose rows and columns count from {first}.", item, first)
        }
    }
}

fn no_lead(prose: &mut Prose, right: &RightList, house: House, digit: Digit) {
    let grid = &right.grid;
    let band = grid.shape.band(house.kind).unwrap_or(1);
    let mut group = grid.shape.houses_of_kind(house.kind)[house.index() / band * band..][..band].iter();
    match (grid.holder(house, digit), group.find(|&&other| other != house && grid.holder(other, digit).is_none())) {
        (Some(cell), _) => {
            say!(prose, "It lists {digit} for {house}, which already has one, at {cell}.", digit, house, cell)
        }
        (_, Some(other)) => {
            say!(
                prose,
                "It lists {digit} for {house}, but {other}, in the same group, has no {digit} either.",
                digit,
                house,
                other
            )
        }
        (None, None) => say!(prose, "It lists {digit} for {house}, which the lesson does not ask for.", digit, house),
    }
}

fn missed(prose: &mut Prose, right: &RightList, item: &Item) {
    let is_of = |lead: &&Lead| match *item {
        Item::Lead(house, digit) => (lead.house, lead.digit) == (house, digit),
        Item::Place(Candidate { cell, digit }) => lead.digit == digit && lead.cells.contains(&cell),
        _ => false,
    };
    match (item, right.of, right.leads.iter().find(is_of)) {
        (&Item::Cell(cell), ListOf::Peers(own), _) => {
            let house = right.grid.rules().shared_region(cell, own);
            say!(prose, "It lacks {cell}, which shares {house} with {own}.", cell, house, own)
        }
        (.., Some(lead)) => say!(
            prose,
            "It lacks {item}. {House} needs {digit:a}, which the others of its group have at {holders}.",
            item,
            house = lead.house,
            digit = lead.digit,
            holders = and(&lead.holders)
        ),
        (.., None) => say!(prose, "It lacks {item}.", item),
    }
}
