//! A program's grid at one moment, in the program's own terms.

use crate::grid::{Digit, Digits, Puzzle, Shape};
use crate::read::addresses;
use crate::read::classify::BLANKS;

/// What a program keeps for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellValue {
    /// A dictionary has no key for the cell.
    Absent,
    /// It is 0, `None`, a dot or the like.
    Blank,
    /// It is a digit, or any number of candidates.
    Marks(Digits),
    /// On a large grid, `"12"` is the digit twelve unless the program keeps candidates.
    DigitOrMarks(Digit, Digits),
    /// It is a number that the grid has no digit for.
    OffTheGrid(i32),
    Unreadable,
}

impl CellValue {
    pub(crate) fn of_number(number: i64, shape: &Shape) -> Self {
        match digit(number, shape) {
            Some(digit) => Self::Marks(Digits::of(digit)),
            None if number == 0 || number == -1 => Self::Blank,
            None => i32::try_from(number).map_or(Self::Unreadable, Self::OffTheGrid),
        }
    }

    pub(crate) fn of_text(text: &str, shape: &Shape) -> Self {
        if text.len() == 1 && (BLANKS.contains(text) || text == " ") {
            return Self::Blank;
        }
        let of_symbol = |symbol| Digit::from_symbol(symbol).filter(|&digit| shape.digits().has(digit));
        let marks: Option<Digits> = text.chars().map(of_symbol).collect();
        let number = text.parse().ok().filter(|_| text.len() == 2).and_then(|number| digit(number, shape));
        match (number, marks) {
            (Some(digit), Some(marks)) => Self::DigitOrMarks(digit, marks),
            (Some(digit), None) => Self::Marks(Digits::of(digit)),
            (None, Some(marks)) => Self::Marks(marks),
            (None, None) => text.parse().map_or(Self::Unreadable, |number| Self::of_number(number, shape)),
        }
    }

    /// Reads a set or a list of candidates. It may also have a flag for each digit, after a spare one for 0.
    pub(crate) fn of_members(members: &[Self], shape: &Shape) -> Self {
        let set_flag = Self::of_number(1, shape);
        let are_flags = (shape.size..=shape.size + 1).contains(&members.len())
            && members.iter().all(|&member| member == set_flag || member == Self::Blank);
        if are_flags {
            let flags = shape.digits().iter().zip(&members[members.len() - shape.size..]);
            return Self::Marks(flags.filter(|&(_, &flag)| flag == set_flag).map(|(digit, _)| digit).collect());
        }
        let mut marks = Digits::NONE;
        for &member in members {
            match member {
                Self::Marks(digits) => marks |= digits,
                Self::DigitOrMarks(digit, _) => marks.insert(digit),
                // Some programs overwrite a candidate with 0 to remove it.
                Self::Blank => {}
                other => return other,
            }
        }
        Self::Marks(marks)
    }

    pub(super) fn has_every_candidate(self, shape: &Shape) -> bool {
        self == Self::Marks(shape.digits())
    }

    /// Returns the candidates that it stands for. Whatever is no digit leaves the cell open.
    pub(super) fn marks(self, shape: &Shape, keeps_candidates: bool) -> Digits {
        match self {
            Self::Marks(marks) if keeps_candidates || !marks.is_empty() => marks,
            Self::DigitOrMarks(_, marks) if keeps_candidates => marks,
            Self::DigitOrMarks(digit, _) => Digits::of(digit),
            _ => shape.digits(),
        }
    }
}

fn digit(number: i64, shape: &Shape) -> Option<Digit> {
    Digit::new(usize::try_from(number).ok()?).filter(|&digit| shape.digits().has(digit))
}

/// How a program finds a cell. It may count from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Address {
    Number(usize),
    RowAndColumn(usize, usize),
}

impl Address {
    /// Reads a key such as `A1`, `r1c1` or `0,0`.
    pub(crate) fn of_name(name: &str, shape: &Shape) -> Option<Self> {
        let words: Vec<&str> =
            name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let (row, column) = addresses::of_name(&words.join(" "))?;
        // Rows that are lettered may leave out I, which looks like 1.
        let is_ninth_row = shape.size == 9 && name.starts_with(['j', 'J']);
        Some(Self::RowAndColumn(if is_ninth_row { 9 } else { row }, column))
    }

    /// Returns its place in the list of [`Self::all`], unless it is off the grid.
    pub(crate) fn slot(self, shape: &Shape) -> Option<usize> {
        match self {
            Self::Number(number) => (number <= shape.cell_count()).then_some(number),
            Self::RowAndColumn(row, column) => {
                (row.max(column) <= shape.size).then(|| shape.cell_count() + 1 + row * (shape.size + 1) + column)
            }
        }
    }

    pub(super) fn all(shape: &Shape) -> impl Iterator<Item = Self> {
        let row = |row| (0..=shape.size).map(move |column| Self::RowAndColumn(row, column));
        (0..=shape.cell_count()).map(Self::Number).chain((0..=shape.size).flat_map(row))
    }
}

/// A variable at one moment. It has a value in the slot of each address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot(pub(super) Vec<CellValue>);

impl Snapshot {
    pub(super) fn empty(shape: &Shape) -> Self {
        Self(vec![CellValue::Absent; shape.cell_count() + 1 + (shape.size + 1).pow(2)])
    }

    /// Takes values with their slots. It returns `None` if too many are unreadable for them to be a grid.
    pub(crate) fn of(values: impl ExactSizeIterator<Item = (usize, CellValue)>, shape: &Shape) -> Option<Self> {
        let mut snapshot = Self::empty(shape);
        let count = values.len();
        let mut unreadable = 0;
        for (slot, value) in values {
            snapshot.0[slot] = value;
            unreadable += usize::from(value == CellValue::Unreadable);
        }
        (unreadable * Puzzle::GIVENS_A_SLIP <= count).then_some(snapshot)
    }
}
