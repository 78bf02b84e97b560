//! What numbers, digits and houses are called, in each inflection that a template may ask for.

use super::phrases::and;
use crate::explain::prose::{Phrase, Prose, fill, message};
use crate::grid::{Cage, Candidate, Digit, Digits, House, Kind, Region, RegionKind};
use crate::language::Message;
use crate::language::template::Inflection;
use crate::lesson::{CellOrMark, StepNumber};

/// Larger numbers are always written in figures.
const SMALL_NUMBERS: [Message; 10] = [
    Message("no"),
    Message("one"),
    Message("two"),
    Message("three"),
    Message("four"),
    Message("five"),
    Message("six"),
    Message("seven"),
    Message("eight"),
    Message("nine"),
];

/// Returns a number with its thousands set apart: `4,208`.
pub(crate) fn with_thousands(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => message!(
            "{thousands},{rest}",
            thousands = with_thousands(number / 1_000),
            rest = format!("{:03}", number % 1_000)
        ),
    }
}

/// Returns a number to so many decimal places: `4.2`.
pub(crate) fn with_decimals(number: f64, places: usize) -> String {
    let figures = format!("{number:.places$}");
    let (whole, tenth) = figures.split_once('.').unwrap_or((&figures, "0"));
    message!("{whole}.{tenth}", whole, tenth)
}

impl Phrase for usize {
    fn write(&self, prose: &mut Prose) {
        match *self {
            figure @ 0..=9 => char::from(b'0' + figure as u8).write(prose),
            number => prose.push(&with_thousands(number)),
        }
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        match (inflection, SMALL_NUMBERS.get(*self)) {
            (Inflection::PLAIN, _) => self.write(prose),
            (form, Some(word)) if form == Inflection::SPELLED || form.is_translator_defined() => word.write(prose),
            (Inflection::LABEL, _) => prose.push(&self.to_string()),
            _ => self.write(prose),
        }
    }

    fn number(&self) -> usize {
        *self
    }
}

impl Phrase for u32 {
    fn write(&self, prose: &mut Prose) {
        self.number().write(prose);
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        self.number().write_inflected(prose, inflection);
    }

    fn number(&self) -> usize {
        *self as usize
    }
}

/// A number that may be below zero, as a difference can be.
impl Phrase for i32 {
    fn write(&self, prose: &mut Prose) {
        self.write_inflected(prose, Inflection::PLAIN);
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        prose.push(if *self < 0 { "-" } else { "" });
        self.number().write_inflected(prose, inflection);
    }

    fn number(&self) -> usize {
        self.unsigned_abs() as usize
    }
}

/// A step is called by the number that is printed over it.
impl Phrase for StepNumber {
    fn write(&self, prose: &mut Prose) {
        self.printed.write(prose);
    }
}

impl Phrase for Digit {
    fn write(&self, prose: &mut Prose) {
        self.symbol().write(prose);
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        match (inflection, self.symbol()) {
            (Inflection::PLAIN, symbol) => symbol.write(prose),
            (Inflection::INDEFINITE, '8' | 'A' | 'E' | 'F' | 'H' | 'I' | 'L' | 'M' | 'N' | 'O') => {
                fill!(prose, "an {digit}", digit = self)
            }
            (Inflection::INDEFINITE, _) => fill!(prose, "a {digit}", digit = self),
            // Another language may set an article before it.
            (form, symbol) if form.is_translator_defined() => fill!(prose, "{digit}", digit = symbol),
            _ => self.write(prose),
        }
    }
}

/// A set of digits is run together, as pencil marks are: `124`.
impl Phrase for Digits {
    fn write(&self, prose: &mut Prose) {
        self.iter().for_each(|digit| digit.write(prose));
    }
}

impl Phrase for Candidate {
    fn write(&self, prose: &mut Prose) {
        fill!(prose, "{cell}={digit}", cell = self.cell, digit = self.digit);
    }
}

impl Phrase for CellOrMark {
    fn write(&self, prose: &mut Prose) {
        match self {
            Self::Cell(cell) => cell.write(prose),
            Self::Mark(mark) => mark.write(prose),
        }
    }
}

impl Phrase for Kind {
    fn write(&self, prose: &mut Prose) {
        self.write_inflected(prose, Inflection::PLAIN);
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        let (singular, plural) = match self {
            Self::Row => (Message("row"), Message("rows")),
            Self::Column => (Message("column"), Message("columns")),
            Self::Box => (Message("box"), Message("boxes")),
            Self::Diagonal => (Message("diagonal"), Message("diagonals")),
        };
        if inflection == Inflection::PLURAL { plural } else { singular }.write(prose);
    }
}

impl Phrase for House {
    fn write(&self, prose: &mut Prose) {
        prose.note_house(*self);
        let number = prose.names.number(*self);
        match self.kind {
            Kind::Row => fill!(prose, "row {number}", number),
            Kind::Column => fill!(prose, "column {number}", number),
            Kind::Box => fill!(prose, "box {number}", number),
            Kind::Diagonal => fill!(prose, "diagonal {number}", number),
        }
    }
}

/// A cage is called by what a reader sees of it, which is its sum and the cell where that stands.
impl Phrase for Cage {
    fn write(&self, prose: &mut Prose) {
        let cell = prose.note_cage(*self);
        fill!(prose, "the {sum} cage at {cell}", sum = self.sum(), cell);
    }
}

/// A sentence about a region names some of its cells too, so its sum is enough to tell a cage.
impl Phrase for Region {
    fn write(&self, prose: &mut Prose) {
        match self {
            Self::House(house) => house.write(prose),
            Self::Cage(cage) => {
                prose.note_cage(*cage);
                fill!(prose, "the {sum} cage", sum = cage.sum());
            }
        }
    }
}

impl Phrase for RegionKind {
    fn write(&self, prose: &mut Prose) {
        self.write_inflected(prose, Inflection::PLAIN);
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        match self {
            Self::House(kind) => kind.write_inflected(prose, inflection),
            Self::Cage if inflection == Inflection::PLURAL => fill!(prose, "cages"),
            Self::Cage => fill!(prose, "cage"),
        }
    }
}

/// One or more houses of one kind: `rows 3 and 7`.
pub(crate) struct HousesOfAKind<'a>(pub(crate) &'a [House]);

impl Phrase for HousesOfAKind<'_> {
    fn write(&self, prose: &mut Prose) {
        let (names, houses) = (prose.names, self.0);
        houses.iter().for_each(|&house| prose.note_house(house));
        let numbers = and(houses.iter().map(|&house| names.number(house)));
        fill!(prose, "{numbers|1:{kind} #|{kind:plural} #}", kind = houses[0].kind, numbers);
    }
}
