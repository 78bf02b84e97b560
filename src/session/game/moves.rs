//! One thing that a player does by pointing at their grid, and its spelling in saves and links.

use crate::grid::{Candidate, Cell, Names};
use crate::lesson::words;
use crate::logic::{Technique, USUAL};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Write(Candidate),
    /// Takes out a cell's written digit, or else the player's own marks in it.
    Erase(Cell),
    /// Makes a mark, or removes it.
    Toggle(Candidate),
    /// It is a toggle that the game adds to the move before it, to keep the player's marks. The two are undone together.
    Adjust(Candidate),
    /// Marks every candidate of every cell.
    PencilIn,
    /// Makes the easiest step, which is the one that `hint` shows.
    TakeHint,
    /// Makes the step by this technique that `apply` makes about the candidate.
    Apply(Technique, Candidate),
}

impl Move {
    pub(super) fn cell(self) -> Option<Cell> {
        match self {
            Self::Write(candidate) | Self::Toggle(candidate) | Self::Adjust(candidate) => Some(candidate.cell),
            Self::Erase(cell) => Some(cell),
            Self::PencilIn | Self::TakeHint | Self::Apply(..) => None,
        }
    }

    /// Spells moves with a dash between them, and a second one before an adjustment. A lone dash stands for no moves.
    pub(crate) fn spell_all(moves: &[Self], names: Names) -> String {
        let spellings: Vec<String> = moves.iter().map(|made| made.spelling(names)).collect();
        if spellings.is_empty() { "-".to_owned() } else { spellings.join("-") }
    }

    pub(crate) fn read_all(spelling: &str, names: Names) -> Option<Vec<Self>> {
        let mut moves = Vec::new();
        let mut is_after_two_dashes = false;
        for word in spelling.split('-') {
            if !word.is_empty() {
                moves.push(match Self::read(word, names)? {
                    Self::Toggle(mark) if is_after_two_dashes => Self::Adjust(mark),
                    made => made,
                });
            }
            is_after_two_dashes = word.is_empty() && !moves.is_empty();
        }
        Some(moves)
    }

    /// Returns `r1c3w4`, `r1c3e`, `r1c3m4`, `p`, `h` or `x_wing.r1c3.4`. These spellings are part of the first version of saves and links.
    fn spelling(self, names: Names) -> String {
        match self {
            Self::Write(Candidate { cell, digit }) => format!("{}w{}", names.cell(cell), digit.number()),
            Self::Erase(cell) => format!("{}e", names.cell(cell)),
            Self::Toggle(Candidate { cell, digit }) => format!("{}m{}", names.cell(cell), digit.number()),
            Self::Adjust(mark) => format!("-{}", Self::Toggle(mark).spelling(names)),
            Self::PencilIn => "p".to_owned(),
            Self::TakeHint => "h".to_owned(),
            Self::Apply(technique, Candidate { cell, digit }) => {
                format!("{}.{}.{}", technique.name().replace('-', "_"), names.cell(cell), digit.number())
            }
        }
    }

    pub(crate) fn read(spelling: &str, names: Names) -> Option<Self> {
        let candidate = |spelling: &str, sign: char| {
            let (cell, digit) = spelling.split_once(sign)?;
            Some(words::cell(cell, names).ok()?.with(words::digit(digit, names).ok()?))
        };
        if let Some((technique, subject)) = spelling.split_once('.') {
            let technique = USUAL.iter().find(|known| known.name().replace('-', "_") == technique)?;
            return Some(Self::Apply(*technique, candidate(subject, '.')?));
        }
        match spelling {
            "p" => Some(Self::PencilIn),
            "h" => Some(Self::TakeHint),
            _ if spelling.contains('w') => candidate(spelling, 'w').map(Self::Write),
            _ if spelling.contains('m') => candidate(spelling, 'm').map(Self::Toggle),
            _ => words::cell(spelling.strip_suffix('e')?, names).ok().map(Self::Erase),
        }
    }
}
