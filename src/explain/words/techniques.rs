//! What each technique is called, and what it is in one line.

use crate::explain::prose::{Phrase, Prose, message};
use crate::language::{Message, translated};
use crate::logic::Technique;

/// Returns the heading of the technique's explanation.
pub(crate) fn title(technique: Technique) -> &'static str {
    title_and_name(technique).0.text()
}

/// Returns the title as it stands before the point of a deduction.
pub(crate) fn label(technique: Technique) -> String {
    message!("{heading}:", heading = title(technique))
}

impl Phrase for Technique {
    fn write(&self, prose: &mut Prose) {
        title_and_name(*self).1.write(prose);
    }
}

/// Returns what the technique is called in a heading, and within a sentence.
fn title_and_name(technique: Technique) -> (Message, Message) {
    match technique {
        Technique::FullHouse => (Message("Full house"), Message("full house")),
        Technique::HiddenSingle => (Message("Hidden single"), Message("hidden single")),
        Technique::NakedSingle => (Message("Naked single"), Message("naked single")),
        Technique::CageSum => (Message("Cage sum"), Message("cage sum")),
        Technique::RuleOf45 => (Message("Rule of 45"), Message("rule of 45")),
        Technique::RequiredDigit => (Message("Required digit"), Message("required digit")),
        Technique::HiddenCage => (Message("Hidden cage"), Message("hidden cage")),
        Technique::CageClaiming => (Message("Cage claiming"), Message("cage claiming")),
        Technique::CageConflict => (Message("Cage conflict"), Message("cage conflict")),
        Technique::InnieOutie => (Message("Innie-outie difference"), Message("innie-outie difference")),
        Technique::Pointing => (Message("Pointing"), Message("pointing")),
        Technique::Claiming => (Message("Claiming"), Message("claiming")),
        Technique::NakedPair => (Message("Naked pair"), Message("naked pair")),
        Technique::XWing => (Message("X-wing"), Message("X-wing")),
        Technique::HiddenPair => (Message("Hidden pair"), Message("hidden pair")),
        Technique::NakedTriple => (Message("Naked triple"), Message("naked triple")),
        Technique::Swordfish => (Message("Swordfish"), Message("swordfish")),
        Technique::HiddenTriple => (Message("Hidden triple"), Message("hidden triple")),
        Technique::Skyscraper => (Message("Skyscraper"), Message("skyscraper")),
        Technique::TwoStringKite => (Message("Two-string kite"), Message("two-string kite")),
        Technique::XyWing => (Message("XY-wing"), Message("XY-wing")),
        Technique::FinnedXWing => (Message("Finned X-wing"), Message("finned X-wing")),
        Technique::EmptyRectangle => (Message("Empty rectangle"), Message("empty rectangle")),
        Technique::XyzWing => (Message("XYZ-wing"), Message("XYZ-wing")),
        Technique::WWing => (Message("W-wing"), Message("W-wing")),
        Technique::UniqueRectangle => (Message("Unique rectangle"), Message("unique rectangle")),
        Technique::HiddenRectangle => (Message("Hidden rectangle"), Message("hidden rectangle")),
        Technique::NakedQuad => (Message("Naked quad"), Message("naked quad")),
        Technique::Jellyfish => (Message("Jellyfish"), Message("jellyfish")),
        Technique::HiddenQuad => (Message("Hidden quad"), Message("hidden quad")),
        Technique::BugPlusOne => (Message("BUG+1"), Message("BUG+1")),
        Technique::RemotePair => (Message("Remote pair"), Message("remote pair")),
        Technique::SimpleColoring => (Message("Simple colouring"), Message("simple colouring")),
        Technique::FinnedSwordfish => (Message("Finned swordfish"), Message("finned swordfish")),
        Technique::FinnedJellyfish => (Message("Finned jellyfish"), Message("finned jellyfish")),
        Technique::XChain => (Message("X-chain"), Message("X-chain")),
        Technique::XyChain => (Message("XY-chain"), Message("XY-chain")),
        Technique::SueDeCoq => (Message("Sue de Coq"), Message("Sue de Coq")),
        Technique::Aic => (Message("Alternating inference chain"), Message("alternating inference chain")),
        Technique::AlsXz => (Message("ALS-XZ"), Message("ALS-XZ")),
        Technique::AlsXyWing => (Message("ALS-XY-wing"), Message("ALS-XY-wing")),
        Technique::ForcingChain => (Message("Forcing chain"), Message("forcing chain")),
        Technique::ForcingNet => (Message("Forcing net"), Message("forcing net")),
        Technique::NestedNet => (Message("Nested net"), Message("nested net")),
    }
}

/// Returns what the technique is, in one line.
pub(crate) fn summary(technique: Technique) -> &'static str {
    translated(match technique {
        Technique::FullHouse => "A row, column or box has one open cell left.",
        Technique::HiddenSingle => "A digit has one place left in a row, column or box.",
        Technique::NakedSingle => "A cell has one candidate left.",
        Technique::CageSum => "Killer: only some candidates can make the sum of a cage.",
        Technique::RuleOf45 => "Killer: the cages of a house, or of a few, leave just one cell over.",
        Technique::RequiredDigit => "Killer: every way to fill a cage has a digit, which others lose.",
        Technique::HiddenCage => "Killer: the cells that the cages leave over have a known sum too.",
        Technique::CageClaiming => "Killer: a house has a digit only in one cage, which must hold it.",
        Technique::CageConflict => "Killer: one way to fill a cage would leave a neighbour nothing.",
        Technique::InnieOutie => "Killer: cells left over and cells that stick out differ by so much.",
        Technique::Pointing => "A box has a digit in one line only, so the rest of the line loses it.",
        Technique::Claiming => "A line has a digit in one box only, so the rest of the box loses it.",
        Technique::NakedPair => "Two cells of a house have only two digits, which the others lose.",
        Technique::XWing => "Two lines have a digit only in the same two crossing lines.",
        Technique::HiddenPair => "Two digits fit only two cells of a house, which lose all others.",
        Technique::NakedTriple => "Three cells of a house have only three digits, which the others lose.",
        Technique::Swordfish => "Three lines have a digit only in the same three crossing lines.",
        Technique::HiddenTriple => "Three digits fit only three cells of a house, which lose all others.",
        Technique::Skyscraper => "Two parallel lines have two places for a digit, and one pair lines up.",
        Technique::TwoStringKite => "A row and a column have two places for a digit, and meet in a box.",
        Technique::XyWing => "Either digit of a cell forces the same digit into one of two peers.",
        Technique::FinnedXWing => "An x-wing but for spare places in one box, where it still holds.",
        Technique::EmptyRectangle => "A box has a digit in one row and one column, and a line leads into it.",
        Technique::XyzWing => "An xy-wing whose middle cell can also take the forced digit itself.",
        Technique::WWing => "Two cells have the same two digits, and cannot both take the first.",
        Technique::UniqueRectangle => "Four corners cannot be left with the same two digits (types 1 to 6).",
        Technique::HiddenRectangle => "A unique rectangle that shows in a digit's places, not in the marks.",
        Technique::NakedQuad => "Four cells of a house have only four digits, which the others lose.",
        Technique::Jellyfish => "Four lines have a digit only in the same four crossing lines.",
        Technique::HiddenQuad => "Four digits fit only four cells of a house, which lose all others.",
        Technique::BugPlusOne => "Every open cell has two candidates but one, which keeps its third.",
        Technique::RemotePair => "Along a chain of cells with the same two digits, the digits alternate.",
        Technique::SimpleColoring => "Linked pairs of places get two colours, of which just one is true.",
        Technique::FinnedSwordfish => "A swordfish but for spare places in one box, where it still holds.",
        Technique::FinnedJellyfish => "A jellyfish but for spare places in one box, where it still holds.",
        Technique::XChain => "A chain on one digit shows that one of its two ends holds it.",
        Technique::XyChain => "A chain of cells with two candidates forces a digit at one of its ends.",
        Technique::SueDeCoq => "Cells in a line and a box use up some digits of each.",
        Technique::Aic => "A chain or loop that mixes cells, digits and groups of places.",
        Technique::AlsXz => "Two sets with one spare digit each compete for a digit.",
        Technique::AlsXyWing => "Three sets with one spare digit each make a chain.",
        Technique::ForcingChain => "A supposition forces either-or choices until something has no option.",
        Technique::ForcingNet => "A supposition forces singles of any kind until something has no option.",
        Technique::NestedNet => "A supposition leads, through any other techniques, to a dead end.",
    })
}
