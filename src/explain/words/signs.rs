//! What the signs of a diagram are called, and what a legend says that they mean.

use super::phrases::commas;
use crate::explain::prose::{Phrase, Prose, fill, text};
use crate::explain::signs::{Case, CellRole, LineRole, MarkRole, Tag, Tint};
use crate::grid::{Digits, Names};
use crate::language::{Message, translated};

pub(crate) const LEGEND: Message = Message("How to read the diagrams");
/// A screen reader says this for the sample of a sign in a legend, and then reads the sign's meaning.
pub(crate) const SAMPLE: Message = Message("Sign");
pub(crate) const GIVEN: Message = Message("a given digit");
pub(crate) const WRITTEN: Message = Message("a digit that we have written");
pub(crate) const CANDIDATE: Message = Message("candidates: what the cell could be");
pub(crate) const DIAGONAL: Message = Message("a diagonal: it counts as a row does");
pub(crate) const BEAT_PICTURE: Message = Message("The picture of the line beside it.");
pub(crate) const TARGET: Message = Message("a cell that loses a candidate for good");
pub(crate) const PASSING_TARGET: Message = Message("loses it, but only while we suppose");
pub(crate) const CIRCLE: Message = Message("true in one case (see the caption)");
pub(crate) const SQUARE: Message = Message("true in the other case (see the caption)");
pub(crate) const FAINT: Message = Message("a filled digit that plays no part here");
pub(crate) const SPLIT_SHADE: Message = Message("a cell where the two shades overlap");
pub(crate) const CROSS: Message = Message("the two lines that cross in the box");
pub(crate) const GROUP: Message = Message("a group: an arrow that touches or enters it counts for all its places");
pub(crate) const LETTER: Message = Message("the line of text about this place");

/// A picture writes this on a box, which has no name in the margin as rows and columns do.
pub(crate) const BOX_LABEL: &str = "{house}";
/// A picture writes this on a cell whose digit is proved.
pub(crate) const PROVED_LABEL: &str = "is {digit}";

pub(crate) fn of_a_cage(tint: Option<Tint>) -> &'static str {
    translated(match tint {
        None => "a cage, with the sum of its digits",
        Some(Tint::Trouble(_) | Tint::WrongSum) => return Tint::WrongSum.meaning(),
        Some(Tint::Base) => "the cage to look at",
        Some(Tint::Cover) => "a cage that the argument uses",
        Some(Tint::Blocking | Tint::Reach(_) | Tint::Link | Tint::Named) => "a cage in the text",
    })
}

/// Says what the shade of a cell with this tag means.
pub(crate) fn of_a_member(tag: Tag) -> &'static str {
    translated(match tag {
        Tag::Set(0) => "a cell of set A",
        Tag::Set(1) => "a cell of set B",
        Tag::Set(_) => "a cell of set C",
        _ => "a cell with a special role (see its label)",
    })
}

/// Names the colour that a colouring gives the cells of a case. Pictures draw the case in that colour.
pub(crate) fn colour(case: Case) -> Message {
    Message(if case == Case::Second { "gold" } else { "blue" })
}

/// Names one of the two ways to fill a pattern. It is a letter, as a number would be taken for a digit.
pub(crate) fn filling(case: Case) -> char {
    if case == Case::Second { 'B' } else { 'A' }
}

/// A case is called by its number.
impl Phrase for Case {
    fn write(&self, prose: &mut Prose) {
        (*self as usize).write(prose);
    }
}

impl Phrase for Tag {
    fn write(&self, prose: &mut Prose) {
        match *self {
            Self::Pivot => fill!(prose, "pivot"),
            Self::Top => fill!(prose, "top"),
            Self::End => fill!(prose, "end"),
            Self::Guess => fill!(prose, "guess"),
            Self::Order(number) => fill!(prose, "#{number}", number),
            Self::Innie => fill!(prose, "innie"),
            Self::Outie => fill!(prose, "outie"),
            Self::Fin => fill!(prose, "fin"),
            Self::Corner => fill!(prose, "corner"),
            Self::Set(index) => fill!(prose, "set {name}", name = char::from(b'A' + index as u8)),
            Self::TheSet => fill!(prose, "set"),
            Self::Clash => fill!(prose, "clash"),
            Self::Empty => fill!(prose, "empty"),
        }
    }
}

impl Tag {
    pub(crate) fn name(self, names: Names) -> String {
        Prose::of(names, self)
    }
}

impl Tint {
    pub(crate) fn meaning(self) -> &'static str {
        translated(match self {
            Self::Trouble(_) => "no place is left here for a digit",
            Self::WrongSum => "a cage that cannot make its sum",
            Self::Base => "the row, column or box to look at",
            Self::Cover => "a row, column or box that crosses the one to look at",
            Self::Blocking => "a row, column or box that has the digit already",
            Self::Reach(Case::Only | Case::First) => "a row, column or box where the digit in a circle cannot repeat",
            Self::Reach(Case::Second) => "a row, column or box where the digit in a square cannot repeat",
            Self::Reach(Case::Third) => "a row, column or box where the digit in a hexagon cannot repeat",
            Self::Link | Self::Named => "a row, column or box in the text (shaded or outlined)",
        })
    }
}

impl CellRole {
    pub(crate) fn meaning(self) -> &'static str {
        translated(match self {
            Self::Trouble => "where it goes wrong",
            Self::Written => "a new digit",
            Self::Supposed => "written only while we suppose",
            Self::Cause => "a digit that rules out others",
            Self::Blocked => "cannot take the digit",
            Self::Picked | Self::Named => "look here",
            Self::Peer => "a peer",
        })
    }
}

impl MarkRole {
    pub(crate) fn meaning(self) -> &'static str {
        translated(match self {
            Self::Supposed(Case::Only) => "true, but only while we suppose",
            Self::Supposed(Case::First) => "true in case 1",
            Self::Supposed(Case::Second) => "true in case 2",
            Self::Supposed(Case::Third) => "true in case 3",
            Self::Filling(Case::Second) => "filling B",
            Self::Filling(_) => "filling A",
            Self::Colour(Case::Second) => "a cell that is coloured gold",
            Self::Colour(_) => "a cell that is coloured blue",
            Self::OneOf(Case::Only) => "one of these is true (see the caption)",
            Self::OneOf(Case::First) => "one of these is true in case 1",
            Self::OneOf(Case::Second | Case::Third) => "one of these is true in case 2",
            Self::RuledOut(Case::Only) => "ruled out, but only while we suppose",
            Self::RuledOut(Case::First) => "ruled out in case 1",
            Self::RuledOut(Case::Second) => "ruled out in case 2",
            Self::RuledOut(Case::Third) => "ruled out in case 3",
            Self::Contested => "two sets cannot both hold it",
            Self::InOneLine => "a digit that we count in the row or column",
            Self::InOneBox => "a digit that we count in the box",
            Self::Possible => "a candidate that the text lists",
            Self::Picked => "a candidate to look at",
            Self::Restored => "a candidate that is given back",
            Self::Proved => "proved to be the cell's digit",
            Self::Removed => "removed",
        })
    }

    /// Returns what is written under a cell about its marks that have this role.
    pub(crate) fn note(self, names: Names, digits: Digits) -> String {
        // A comma without a space would make a decimal of two digits, in many languages.
        let digits = commas(digits);
        match self {
            Self::Supposed(_) | Self::Filling(_) => text!(names, "is {digits}", digits),
            Self::Colour(case) => colour(case).into(),
            Self::OneOf(_) => text!(names, "maybe {digits}", digits),
            Self::RuledOut(_) => text!(names, "not {digits}", digits),
            Self::Contested => text!(names, "rival {digits}", digits),
            Self::InOneLine | Self::InOneBox | Self::Possible => String::new(),
            Self::Picked => text!(names, "see {digits}", digits),
            Self::Restored => text!(names, "regains {digits}", digits),
            Self::Proved => text!(names, "gets {digits}", digits),
            Self::Removed => text!(names, "loses {digits}", digits),
        }
    }
}

impl LineRole {
    pub(crate) fn meaning(self) -> &'static str {
        translated(match self {
            Self::Arrow(Case::Second) => "from a cause to its effect, in case 2",
            Self::Arrow(_) => "from a cause to its effect",
            Self::Authors => "see the text",
            Self::Either => "exactly one of the two is true",
            Self::Rivals => "at least one of these two is false",
        })
    }
}
