//! An argument and its conclusions. The premises, the notation and the picture all derive from the argument.

use smallvec::{SmallVec, smallvec};

use super::arithmetic::Arithmetic;
use super::premise::{Premise, Premises};
use super::technique::Technique;
use crate::grid::{Cage, Candidate, Cell, Digit, Digits, Grid, House, Kind, Region, Rules, Shape};

/// One end of a link: the digit is in one of these cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub(crate) digit: Digit,
    pub(crate) cells: SmallVec<[Cell; 4]>,
}

impl End {
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells.iter().map(|cell| cell.with(self.digit))
    }

    /// Tells whether a candidate is false wherever the digit is among these cells.
    pub(crate) fn rules_out(&self, rules: Rules<'_>, candidate: Candidate) -> bool {
        self.candidates().all(|own| rules.clash(own, candidate))
    }
}

impl From<Candidate> for End {
    fn from(candidate: Candidate) -> Self {
        Self { digit: candidate.digit, cells: smallvec![candidate.cell] }
    }
}

/// A strong link: if its first end is false, its premises make the second true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    /// This is one premise, or the cells of an almost locked set.
    pub(crate) premises: Premises,
    pub(crate) ends: [End; 2],
}

impl Link {
    pub(crate) fn in_cell(cell: Cell, from: Digit, to: Digit) -> Self {
        Self { premises: smallvec![Premise::Cell(cell)], ends: [cell.with(from).into(), cell.with(to).into()] }
    }

    pub(crate) fn in_house(house: House, digit: Digit, from: Cell, to: Cell) -> Self {
        Self {
            premises: smallvec![Premise::House(house, digit)],
            ends: [from.with(digit).into(), to.with(digit).into()],
        }
    }
}

/// How a chain's links are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Each link's second end rules out the next link's first.
    Open,
    /// The chain is open, but the last link's second end also rules out the first link's first.
    Loop,
    /// The chain is open, and is told from this pivot.
    Wing(Cell),
    /// The links share their ends. All first ends are one colour, and all second ends the other.
    Colouring,
}

/// A premise with one possibility left, which is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inference {
    pub(crate) premise: Premise,
    pub(crate) taken: Candidate,
}

/// The way out of a pattern that would have two solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// One cell has other candidates.
    OneCell(Cell),
    /// The pattern's cells have one other digit between them.
    OneDigit(Digit),
    /// The other digits make a naked subset with these cells of the house.
    Subset(House, Vec<Cell>),
    /// The digit has no places outside the pattern in these houses.
    Confined(Digit, Vec<House>),
}

/// Why a deduction holds. Every technique argues in one of these six forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Cover(Cover),
    Chain(Chain),
    Forcing(Forcing),
    NestedNet(NestedNet),
    DeadlyPattern(DeadlyPattern),
    Arithmetic(Box<Arithmetic>),
}

/// The base premises use up the cover's possibilities, unless a fin is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cover {
    pub(crate) base: Premises,
    pub(crate) cover: Premises,
    pub(crate) fins: Vec<Candidate>,
}

/// Strong links that are joined end to end, so that one of its outer ends is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    pub(crate) links: Vec<Link>,
    pub(crate) form: Form,
}

/// Denying the conclusion forces the inferences, which leave the dead end no possibility.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forcing {
    pub(crate) inferences: Vec<Inference>,
    pub(crate) dead_end: Premise,
}

/// Deny the conclusion, make each of the steps in turn, and the dead end has no possibility. Each step is a deduction
/// on the supposed grid as it then stands, where a written digit leaves its peers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NestedNet {
    pub(crate) steps: Vec<Deduction>,
    pub(crate) dead_end: DeadEnd,
}

/// What goes wrong at the end of a nested net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    /// This premise has no possibility.
    Empty(Premise),
    /// This is a [`Grid::broken_cage`].
    WrongSum(Cage),
}

impl DeadEnd {
    pub(crate) fn premise(self) -> Option<Premise> {
        if let Self::Empty(premise) = self { Some(premise) } else { None }
    }
}

/// These cells cannot all be left with only these digits, or the puzzle would have two solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadlyPattern {
    pub(crate) cells: Vec<Cell>,
    pub(crate) digits: Digits,
    pub(crate) escape: Escape,
}

impl Argument {
    pub(super) fn single(premise: Premise) -> Self {
        Self::Cover(Cover { base: smallvec![premise], cover: smallvec![], fins: Vec::new() })
    }

    /// Tells whether it supposes the opposite of its conclusion, and follows that to a dead end.
    pub(crate) fn is_by_contradiction(&self) -> bool {
        matches!(self, Self::Forcing(_) | Self::NestedNet(_))
    }

    /// Counts its premises, with those of any steps inside it.
    pub(crate) fn length(&self) -> usize {
        match self {
            Self::Cover(Cover { base, .. }) => base.len(),
            Self::Chain(Chain { links, .. }) => links.iter().map(|link| link.premises.len()).sum(),
            Self::Forcing(Forcing { inferences, .. }) => inferences.len() + 1,
            Self::NestedNet(NestedNet { steps, .. }) => {
                steps.iter().map(|step| step.argument.length()).sum::<usize>() + 1
            }
            Self::DeadlyPattern(_) => self.premises().len(),
            Self::Arithmetic(own) => Arithmetic::length_of(&own.sum, own.left.len(), own.restriction),
        }
    }

    /// Returns its premises about cells and houses. A sum has one for each of its open cells.
    pub(crate) fn premises(&self) -> Vec<Premise> {
        match self {
            Self::Cover(Cover { base, .. }) => base.to_vec(),
            Self::Chain(Chain { links, .. }) => links.iter().flat_map(|link| link.premises.iter().copied()).collect(),
            Self::Forcing(Forcing { inferences, dead_end }) => {
                inferences.iter().map(|inference| inference.premise).chain([*dead_end]).collect()
            }
            Self::NestedNet(NestedNet { dead_end, .. }) => Vec::from_iter(dead_end.premise()),
            Self::Arithmetic(own) => own.open_cells().map(Premise::Cell).chain(own.restriction.premise()).collect(),
            Self::DeadlyPattern(DeadlyPattern { cells, escape, .. }) => {
                let mut premises: Vec<Premise> = cells.iter().copied().map(Premise::Cell).collect();
                match escape {
                    Escape::Subset(_, helpers) => premises.extend(helpers.iter().copied().map(Premise::Cell)),
                    Escape::Confined(digit, houses) => {
                        premises.extend(houses.iter().map(|&house| Premise::House(house, *digit)));
                    }
                    Escape::OneCell(_) | Escape::OneDigit(_) => {}
                }
                premises
            }
        }
    }
}

/// Most deductions remove few, and the planner finds too many to allocate for each.
pub(crate) type Removals = SmallVec<[Candidate; 4]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    pub(crate) argument: Argument,
    pub(crate) placed: Option<Candidate>,
    /// These are in reading order. What a written digit takes from its peers is not among them.
    pub(crate) removed: Removals,
}

impl Deduction {
    /// Writes the one possibility of a premise.
    pub(super) fn single(technique: Technique, premise: Premise, placed: Candidate) -> Self {
        Self { technique, argument: Argument::single(premise), placed: Some(placed), removed: Removals::new() }
    }

    pub(crate) fn conclusions(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.placed.into_iter().chain(self.removed.iter().copied())
    }

    /// Makes it without a trace, peers included. A dead end shows in the singles that follow.
    pub(crate) fn make(&self, grid: &mut Grid) {
        self.removed.iter().for_each(|&candidate| grid.remove(candidate));
        if let Some(placed) = self.placed
            && grid.is_marked(placed)
        {
            grid.put(placed);
        }
    }

    /// Returns the grid on which a nested net's steps start. The candidate that the net removes is written there, and
    /// leaves its peers.
    pub(crate) fn supposed(&self, grid: &Grid) -> Grid {
        let mut supposed = grid.clone();
        self.removed.iter().for_each(|&candidate| supposed.put(candidate));
        supposed
    }

    /// Tells whether the two rest on the same premises, in any order.
    pub(super) fn has_the_premises_of(&self, other: &Self) -> bool {
        let are_all_among = |theirs: Vec<Premise>| self.argument.premises().iter().all(|own| theirs.contains(own));
        self.argument.length() == other.argument.length() && are_all_among(other.argument.premises())
    }

    pub(crate) fn arithmetic(&self) -> Option<&Arithmetic> {
        if let Argument::Arithmetic(arithmetic) = &self.argument { Some(arithmetic) } else { None }
    }

    /// Tells whether it can be told from the filled digits alone, as a single can and a sum that has one open cell.
    pub(crate) fn needs_no_marks(&self) -> bool {
        self.technique.is_single() || self.technique.needs_cages() && self.placed.is_some()
    }

    /// Tells whether it takes no thought: it is a single, or fills the last open cell of a cage.
    pub(crate) fn is_routine(&self) -> bool {
        self.technique.is_single() || self.technique == Technique::CageSum && self.placed.is_some()
    }

    pub(crate) fn assumes_unique(&self) -> bool {
        matches!(self.argument, Argument::DeadlyPattern(_))
    }

    /// Returns a single's premise and what it writes.
    pub(crate) fn as_single(&self) -> Option<(Premise, Candidate)> {
        let Argument::Cover(Cover { base, .. }) = &self.argument else { return None };
        Some((*base.first()?, self.placed?))
    }

    /// Returns the house or the cage where a player should start to look.
    pub(crate) fn region(&self, shape: &Shape) -> Region {
        let cover = match &self.argument {
            Argument::Arithmetic(own) => {
                return own.sum.as_cage().map_or_else(|| own.sum.houses[0].into(), Region::Cage);
            }
            Argument::NestedNet(NestedNet { dead_end: DeadEnd::WrongSum(cage), .. }) => return Region::Cage(*cage),
            Argument::Cover(Cover { cover, .. }) => cover.first().copied(),
            _ => None,
        };
        Region::House(match self.argument.premises()[0] {
            Premise::House(house, _) => house,
            Premise::Cell(cell) => cover.and_then(Premise::house).unwrap_or(shape.house_of(cell, Kind::Box)),
        })
    }

    /// Returns the digits that the pattern is made of.
    pub(crate) fn digits(&self, grid: &Grid) -> Digits {
        match &self.argument {
            Argument::Cover(Cover { base, .. }) => {
                base.iter().flat_map(|premise| premise.possibilities(grid)).map(|candidate| candidate.digit).collect()
            }
            Argument::Chain(Chain { links, .. }) => {
                links.iter().flat_map(|link| &link.ends).map(|end| end.digit).collect()
            }
            Argument::Forcing(_) | Argument::NestedNet(_) | Argument::Arithmetic(_) => {
                self.conclusions().map(|candidate| candidate.digit).collect()
            }
            Argument::DeadlyPattern(DeadlyPattern { digits, .. }) => *digits,
        }
    }
}
