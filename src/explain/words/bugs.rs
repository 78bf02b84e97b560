//! The likely bug behind a log, as a teaching assistant would put it: what it is, where it shows, and what to check.

use super::layout::{any_region_of, shared_with};
use super::logs::line_of;
use super::phrases::or;
use super::replay::notation;
use super::slips;
use crate::explain::prose::{Prose, say};
use crate::grid::{Candidate, Contradiction, RegionKind};
use crate::language::Message;
use crate::lesson::replay::{Act, Bug, Clue};
use crate::read::LogSource;

pub(crate) const HEADINGS: [Message; 2] = [Message("The likely bug"), Message("Less likely, but it would fit too")];

pub(crate) fn tell(prose: &mut Prose, source: LogSource, bug: Bug, clue: Option<Clue>) {
    let names = prose.names;
    match bug {
        Bug::Slip(slip) => say!(prose, "{slip}", slip = slips::of_slip(names, slip)),
        Bug::SomeWrongBox => say!(
            prose,
            "Probably the program works out a cell's box wrongly. Print the cells that it takes for the box of the \
             last cell, and compare them with the grid."
        ),
        Bug::DigitNotErased => say!(
            prose,
            "Probably a digit stays in its cell after it has failed. Does the program empty the cell again, before it \
             tries the next digit or gives up?"
        ),
        Bug::SharedGrid => say!(
            prose,
            "Probably all guesses work on one shared grid, as no candidate ever comes back. Does each guess get its \
             own copy, with a copy of every row and of every set of candidates in it?"
        ),
        Bug::PartialUndo => say!(
            prose,
            "Probably a failed guess is only partly undone. Does the program put back everything that followed from \
             the guess? If it works on copies, is every set of candidates copied too?"
        ),
        Bug::NeverGoesBack => say!(
            prose,
            "Probably the program cannot go back, as it never takes back any digit. At a dead end, does it undo its \
             last guess and try the next digit in that cell?"
        ),
        Bug::NeverTries(digit) => say!(
            prose,
            "Probably the program leaves out the digit {digit}, as it never tries one. Does its loop run over all the \
             digits from 1 to {size}?",
            digit,
            size = names.shape.size
        ),
        Bug::NeverKeeps(digit) => say!(
            prose,
            "Probably the program stops counting one digit too soon: it takes back every {digit} as soon as it has \
             written it. Does it give up on a cell at {digit}, where it should give up only after {digit}?",
            digit
        ),
        Bug::FirstDigitOnly => say!(
            prose,
            "Probably the program gives up on a cell as soon as one digit has failed there: it never tries a second. \
             Does it return from inside its loop over the digits, where it should go on to the next?"
        ),
        Bug::DeadEndUnnoticed => say!(
            prose,
            "Probably the program does not notice a dead end. Does it test for a cell that no digit fits, and for two \
             peers with the same digit? Does that failure reach the code that made the guess?"
        ),
        Bug::SumUnchecked => say!(
            prose,
            "Probably the program does not check the sums, as it keeps every other rule. When it fills a cage's last cell, does it compare the total with the cage's sum?"
        ),
        Bug::ClashUnnoticed => say!(
            prose,
            "Probably the test of whether a digit fits is wrong, or its answer is not used. If the program keeps \
             candidates that it does not print, going back may instead restore one that it never removed."
        ),
        Bug::StopsEarly => say!(
            prose,
            "Probably propagation stops early. The program has used the givens, but not all the digits that it found \
             later. Each time that a cell changes, are its peers looked at again? If a flag says whether anything \
             changed, can a later cell overwrite it?"
        ),
        Bug::StartsTooLate => say!(
            prose,
            "Probably the loop over the digits starts too late: the program skips small digits that fit. Does it \
             start again from 1 each time that it comes to a new cell?"
        ),
        Bug::StaleRecord => say!(
            prose,
            "Probably the program keeps a record of the digits that are in use, and that goes out of date. When it \
             takes a digit back, does it free that digit in the right row, the right column and the right box?"
        ),
        Bug::FalseSingle => say!(
            prose,
            "Probably the program takes this digit for a single, although it is none. Does it look at every digit of \
             the cell, and at every cell of the row, column or box, before it decides?"
        ),
        Bug::PairTooWide => say!(
            prose,
            "Probably the program removes the digits of a naked pair, or twins, from too many cells. They may leave \
             only the row, column or box that has both cells of the pair."
        ),
    }
    if let Some(clue) = clue {
        tell_clue(prose, source, clue);
    }
}

fn tell_clue(prose: &mut Prose, source: LogSource, clue: Clue) {
    let shape = prose.names.shape;
    match clue {
        Clue::Removes { line, removed: Candidate { cell, digit }, holder } if holder == cell => {
            say!(
                prose,
                "The first sign is at {line}, where {cell} loses its own {digit}.",
                line = line_of(source, line),
                cell,
                digit
            )
        }
        Clue::Removes { line, removed: Candidate { cell, digit }, holder } => say!(
            prose,
            "The first sign is at {line}, on another grid than the one above: {cell} loses {digit}, as if \
             {holder} were in its {houses}.",
            line = line_of(source, line),
            cell,
            digit,
            holder,
            houses = any_region_of(cell)
        ),
        Clue::PassesOver { line, untried: Candidate { cell, digit }, holder } => say!(
            prose,
            "The first sign is at {line}, on another grid than the one above: the program has not tried \
             {digit} in {cell}, as if the {digit} at {holder} were in the way.",
            line = line_of(source, line),
            digit,
            cell,
            holder
        ),
        Clue::Writes { line, written: Candidate { cell, digit }, peer } => say!(
            prose,
            "The first sign is at {line}, on another grid than the one above: it writes {digit} in {cell} \
             and moves on, although {house} has {digit:a} at {peer}.",
            line = line_of(source, line),
            cell,
            digit,
            house = shared_with(cell, peer),
            peer
        ),
        Clue::Keeps { line, kept: Candidate { cell, digit }, peer } => say!(
            prose,
            "At {line}, {cell} still has {digit} as a candidate, although {house} has one at {peer}.",
            line = line_of(source, line),
            cell,
            digit,
            house = shared_with(cell, peer),
            peer
        ),
        Clue::Leaves { guess, resumed, line, act } => {
            let guess = notation(prose.names, guess);
            say!(
                prose,
                "The first sign is at {resumed}, when the program goes on after giving up {guess}.",
                resumed = line_of(source, resumed),
                guess
            );
            match act {
                Act::Write(Candidate { cell, digit }, _) => {
                    say!(
                        prose,
                        "The {digit} that it wrote in {cell} at {line} is still there.",
                        digit,
                        cell,
                        line = line_of(source, line)
                    )
                }
                Act::Remove(Candidate { cell, digit }, _) => {
                    say!(
                        prose,
                        "The {digit} that it removed from {cell} at {line} is still gone.",
                        digit,
                        cell,
                        line = line_of(source, line)
                    )
                }
                Act::Restore(cell, _) => {
                    say!(prose, "{cell} is still as {line} left it.", cell, line = line_of(source, line))
                }
            }
        }
        Clue::GoesOn { line, contradiction: Contradiction::Clash(one, other, digit, house) } => say!(
            prose,
            "From {line} to the end, {one} and {other} are both {digit} in {house}, and the program goes \
             on.",
            line = line_of(source, line),
            one,
            other,
            digit,
            house
        ),
        Clue::GoesOn { line, contradiction: Contradiction::WrongSum(cage) } => {
            say!(
                prose,
                "From {line} to the end, {cage} has the wrong sum, and the program goes on.",
                line = line_of(source, line),
                cage
            )
        }
        Clue::GoesOn { line, contradiction: Contradiction::NoCandidate(cell) } => {
            say!(
                prose,
                "From {line} to the end, {cell} has no candidate, and the program goes on.",
                line = line_of(source, line),
                cell
            )
        }
        Clue::GoesOn { line, contradiction: Contradiction::NoPlace(house, digit) } => say!(
            prose,
            "From {line} to the end, {house} has no place for {digit:a}, and the program goes on.",
            line = line_of(source, line),
            house,
            digit
        ),
        Clue::Ignores { line, cell } => {
            say!(
                prose,
                "From {line} on, no digit fits in {cell}, and the program fills the other cells.",
                line = line_of(source, line),
                cell
            )
        }
        Clue::Skips { line, untried: Candidate { cell, digit } } => {
            say!(
                prose,
                "The first sign is at {line}, when it gives up on {cell} without trying {digit}.",
                line = line_of(source, line),
                cell,
                digit
            )
        }
        Clue::Remembers { line, untried: Candidate { cell, digit }, peer } => say!(
            prose,
            "It acts as if the {digit} that it took back from {peer} at {line} were still in the same \
             {house} as {cell}.",
            digit,
            peer,
            line = line_of(source, line),
            house = shape.shared_house(cell, peer).map_or(RegionKind::Cage, |house| RegionKind::House(house.kind)),
            cell
        ),
        Clue::NoSingle { written: Candidate { cell, digit }, others, places: [row, column, square] } => say!(
            prose,
            "{cell} could also be {others}. The {digit} could also go at {row} in its row, at {column} in its column, \
             and at {square} in its box.",
            cell,
            others = or(others),
            digit,
            row,
            column,
            square
        ),
        Clue::Pair { removed: Candidate { cell, digit }, pair: [one, other] } => say!(
            prose,
            "{one} and {other} are such a pair, with the {digit}. But {cell} is a peer of {one} alone.",
            one,
            other,
            digit,
            cell
        ),
    }
}
