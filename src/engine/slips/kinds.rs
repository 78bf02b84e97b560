//! The slips that can be named.

use crate::grid::{Kind, Rules, Shape};
use crate::language::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slip {
    Skipped(Kind),
    Only(Kind),
    NoRecursion(Shortcut),
    /// A cascade places the peers of the first cell, but not theirs.
    OneLevel,
    /// A cascade returns from within its loop, after the first peer that it places.
    ReturnAfterPeer,
    /// The outermost loop returns after its first turn that removes something.
    ReturnAfterFirst,
    /// A cascade leaves its loop at the first peer that is filled, rather than passing over it.
    BreakAtFilledPeer,
    /// A cascade goes on with the digit that a peer has lost, and not the one that it has left.
    WrongDigit,
    WrongBox(BoxSlip),
    /// The walk along this kind of line has its two indices swapped.
    SwappedIndices(Kind),
    OffByOne(Edge),
    /// The open cells start without the largest digit.
    NoLastDigit,
    /// Of two peers, only the earlier in reading order looks at the later.
    OneWay,
    /// The first queue of AC-3 has each pair of peers once, and not once each way.
    HalfQueue,
    OwnPeer,
    /// All the open cells are one set of candidates, or those of each row are.
    SharedSet {
        is_by_row: bool,
    },
    /// The digits to remove are not forgotten between one house or cell and the next. They may be between kinds of
    /// house.
    StaleDigits {
        is_by_kind: bool,
    },
    /// A list of candidates loses items while it is walked, so the one after each is passed over.
    RemovedWhileLooping,
    /// A cell loses one candidate at a visit, at most.
    OneRemoval,
    /// `mark` takes a cell with one candidate left for a filled one.
    MarkedFromSingles,
    /// A cell with one candidate left never rules anything out.
    GivensOnly,
    Requeue(Requeue),
}

/// Where a `place` without recursion starts from. The assignment leaves room for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shortcut {
    /// It starts from the filled cells.
    Filled,
    /// It starts from the filled cells, and writes a peer that is left with one candidate.
    FilledAndWriting,
    /// It starts from the filled cells, and then makes one pass over the cells with one candidate.
    FilledThenSingles,
    /// It makes one pass over all cells, and takes each that has one candidate by then.
    OnePass,
}

/// How the box of the cell in row `r` and column `c` is found, counting from 0 on a 9x9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BoxSlip {
    /// It starts at `r / 3`.
    Unscaled,
    /// It starts at `r % 3 * 3`.
    Remainder,
    /// It starts at `r % 3`.
    UnscaledRemainder,
    /// It starts at `r`, and ends at the edge of the grid.
    AtTheCell,
    /// It starts at 0.
    AlwaysFirst,
    /// It is the box of row `c` and column `r`.
    Mirrored,
    /// It is numbered `r / 3 + c / 3`, as others are too.
    Summed,
    /// Its height and width are exchanged.
    Turned,
}

/// What a loop that is one turn short leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edge {
    /// It misses the last cell of the rows or of the columns, or with `None` of both.
    EndOfLines(Option<Kind>),
    StartOfLines(Option<Kind>),
    /// It misses the last row of boxes and the last column of them.
    LastBoxes,
    EndOfHouses,
    /// It misses the last row or the last column of each box, or with `None` both.
    RimOfBoxes(Option<Kind>),
    /// The outermost loop never gets to the last row and column, or in a round to the last house of each kind.
    EndOfGrid,
    StartOfGrid,
}

/// What joins the queue after the arc (X, Y) has removed something, in place of each (Z, X).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Requeue {
    Nothing,
    /// Each (X, Z) joins.
    Reversed,
    /// Each (Z, Y) joins.
    OtherCell,
}

impl Slip {
    /// Returns the English name, which JSON and CSV have in every language. Prose shows its translation.
    pub(crate) fn name(self) -> &'static str {
        let name = Message(match self {
            Self::Skipped(Kind::Row) => "skipped-rows",
            Self::Skipped(Kind::Column) => "skipped-columns",
            Self::Skipped(Kind::Box) => "skipped-boxes",
            Self::Skipped(Kind::Diagonal) => "skipped-diagonals",
            Self::Only(Kind::Row) => "only-rows",
            Self::Only(Kind::Column) => "only-columns",
            Self::Only(Kind::Box) => "only-boxes",
            Self::Only(Kind::Diagonal) => "only-diagonals",
            Self::NoRecursion(_) => "no-recursion",
            Self::OneLevel => "one-level",
            Self::ReturnAfterPeer | Self::ReturnAfterFirst | Self::BreakAtFilledPeer => "early-return",
            Self::WrongDigit => "wrong-digit",
            Self::WrongBox(_) => "wrong-box",
            Self::SwappedIndices(_) => "swapped-indices",
            Self::OffByOne(_) | Self::NoLastDigit => "off-by-one",
            Self::OneWay | Self::HalfQueue => "one-way",
            Self::OwnPeer => "own-peer",
            Self::SharedSet { .. } => "shared-set",
            Self::StaleDigits { .. } => "stale-digits",
            Self::RemovedWhileLooping => "removed-while-looping",
            Self::OneRemoval => "one-removal",
            Self::MarkedFromSingles => "marked-from-singles",
            Self::GivensOnly => "givens-only",
            Self::Requeue(Requeue::Nothing) => "no-requeue",
            Self::Requeue(_) => "wrong-requeue",
        });
        name.0
    }

    /// Returns every slip that a program for these rules can have, the likelier first. The faulty programs know nothing of
    /// cages, so there is none for a killer.
    pub(crate) fn all(Rules { shape, cages }: Rules<'_>) -> Vec<Self> {
        if !cages.is_empty() {
            return Vec::new();
        }
        let skipped = shape.kinds().iter().copied().map(Self::Skipped);
        skipped.chain(Self::common()).chain(Self::rarer(shape)).collect()
    }

    /// Returns the slips that come between skipping a kind of house and the rarer ones.
    pub(crate) fn common() -> impl Iterator<Item = Self> {
        let shortcuts = [Shortcut::Filled, Shortcut::FilledAndWriting, Shortcut::FilledThenSingles, Shortcut::OnePass];
        Kind::BASIC.map(Self::Only).into_iter().chain(shortcuts.map(Self::NoRecursion))
    }

    pub(crate) fn all_about_peers(rules: Rules<'_>) -> impl Iterator<Item = Self> + Clone + use<> {
        Self::all(rules).into_iter().filter(|slip| slip.is_about_peers())
    }

    /// Tells whether it is a slip in which cells a program takes for peers.
    pub(crate) fn is_about_peers(self) -> bool {
        match self {
            Self::OffByOne(edge) => !matches!(edge, Edge::EndOfGrid | Edge::StartOfGrid),
            Self::Skipped(_) | Self::Only(_) | Self::WrongBox(_) | Self::SwappedIndices(_) => true,
            Self::OwnPeer | Self::OneWay => true,
            _ => false,
        }
    }

    /// Returns the slips that are tried last. The likelier come first, as several may give one grid.
    pub(crate) fn rarer(shape: &Shape) -> Vec<Self> {
        use BoxSlip::{AlwaysFirst, AtTheCell, Mirrored, Remainder, Summed, Turned, Unscaled, UnscaledRemainder};
        use Edge::{EndOfGrid, EndOfHouses, EndOfLines, LastBoxes, RimOfBoxes, StartOfGrid, StartOfLines};
        let mut slips = vec![Self::GivensOnly];
        slips.extend([Requeue::Nothing, Requeue::Reversed, Requeue::OtherCell].map(Self::Requeue));
        slips.extend([Self::MarkedFromSingles, Self::OneLevel]);
        slips.extend([Self::ReturnAfterPeer, Self::ReturnAfterFirst, Self::BreakAtFilledPeer]);
        slips.extend([Self::WrongDigit, Self::OwnPeer]);
        slips.extend([Self::SharedSet { is_by_row: false }, Self::SharedSet { is_by_row: true }]);
        slips.extend([false, true].map(|is_by_kind| Self::StaleDigits { is_by_kind }));
        slips.extend([Self::RemovedWhileLooping, Self::OneRemoval, Self::OneWay, Self::HalfQueue]);
        for lines in [None, Some(Kind::Row), Some(Kind::Column)] {
            slips.extend([EndOfLines(lines), StartOfLines(lines)].map(Self::OffByOne));
        }
        slips.extend([EndOfHouses, EndOfGrid, StartOfGrid].map(Self::OffByOne));
        slips.extend([Self::NoLastDigit, Self::SwappedIndices(Kind::Column), Self::SwappedIndices(Kind::Row)]);
        // A jigsaw's boxes are looked up, and not worked out.
        if shape.boxes.rectangle.is_some() {
            slips.extend([RimOfBoxes(None), LastBoxes].map(Self::OffByOne));
            let boxes = [Unscaled, Mirrored, Remainder, UnscaledRemainder, AlwaysFirst, AtTheCell, Summed, Turned];
            slips.extend(boxes.map(Self::WrongBox));
            slips.extend([Kind::Row, Kind::Column].map(|kind| Self::OffByOne(RimOfBoxes(Some(kind)))));
        }
        slips
    }

    /// Tells whether it can remove a digit that the solution needs.
    pub(super) fn is_harmful(self) -> bool {
        matches!(
            self,
            Self::WrongBox(_)
                | Self::SwappedIndices(_)
                | Self::NoLastDigit
                | Self::WrongDigit
                | Self::OwnPeer
                | Self::SharedSet { .. }
                | Self::StaleDigits { .. }
        )
    }
}
