//! The point of a deduction, which comes before its argument.

use super::phrases::{and, by_digits, grouped, or, semicolons};
use crate::explain::prose::{Phrase, PhraseFn, Prose, fill, phrase, say};
use crate::grid::{Candidate, Cell, Digits};
use crate::logic::{Argument, Arithmetic, DeadEnd, Deduction, Forcing, NestedNet, Premise};

/// A point with more statements than this is not taken in at a glance, so it only counts.
const STATEMENTS_OF_A_POINT: usize = 3;
/// Nor is one with more candidates than this, which would also overfill a beat that announces it.
const CANDIDATES_OF_A_POINT: usize = 9;

pub(crate) fn say_with_title(prose: &mut Prose, deduction: &Deduction) {
    say!(prose, "{Technique}:", technique = deduction.technique);
    say(prose, deduction);
}

/// Says what a deduction concludes. An argument by contradiction also says what would go wrong otherwise.
pub(crate) fn say(prose: &mut Prose, deduction: &Deduction) {
    let Deduction { argument, placed, .. } = deduction;
    match (argument, *placed) {
        (Argument::Forcing(Forcing { dead_end, .. }), _) => {
            say_with_dead_end(prose, deduction, DeadEnd::Empty(*dead_end))
        }
        (Argument::NestedNet(NestedNet { dead_end, .. }), _) => say_with_dead_end(prose, deduction, *dead_end),
        (_, Some(Candidate { cell, digit })) => say!(prose, "{cell} is {digit}.", cell, digit),
        (_, None) => match Removals::of(deduction) {
            Removals::Counted { cells, marks } => {
                say!(
                    prose,
                    "{cells|1:# cell loses|# cells lose} {marks|1:# candidate|# candidates} in all.",
                    cells,
                    marks
                )
            }
            Removals::Listed(removals) => say!(prose, "{removals}.", removals),
        },
    }
}

fn say_with_dead_end(prose: &mut Prose, deduction: &Deduction, dead_end: DeadEnd) {
    let Candidate { cell, digit } = deduction.placed.unwrap_or_else(|| deduction.removed[0]);
    let is_placed = deduction.placed.is_some();
    match dead_end {
        DeadEnd::WrongSum(cage) => {
            say!(prose, "{cell} cannot be {digit}, or {cage} could not make its sum.", cell, digit, cage)
        }
        DeadEnd::Empty(Premise::Cell(empty)) => say!(
            prose,
            "{cell} {is_placed|yes:is|cannot be} {digit}, or {empty} would have no digit left.",
            cell,
            is_placed,
            digit,
            empty
        ),
        DeadEnd::Empty(Premise::House(house, lost)) => say!(
            prose,
            "{cell} {is_placed|yes:is|cannot be} {digit}, or {house} would have no place for {lost}.",
            cell,
            is_placed,
            digit,
            house,
            lost
        ),
    }
}

/// Returns all that a deduction concludes, however much that is, as an item of a list.
pub(super) fn conclusions(deduction: &Deduction) -> impl Phrase {
    PhraseFn(|prose: &mut Prose| match (deduction.placed, Removals::of(deduction).whole_list()) {
        (Some(Candidate { cell, digit }), _) => fill!(prose, "{cell} is {digit}", cell, digit),
        (None, Some(removals)) => removals.write(prose),
        (None, None) => RemovalList::Lost(by_digits(&deduction.removed)).write(prose),
    })
}

/// How some removals are told: in a list, or only counted if they are too many for that.
pub(super) enum Removals {
    Listed(RemovalList),
    Counted { cells: usize, marks: usize },
}

impl Removals {
    pub(super) fn of(deduction: &Deduction) -> Self {
        let of_a_sum =
            deduction.arithmetic().and_then(|arithmetic| RemovalList::of_a_sum(arithmetic, &deduction.removed));
        of_a_sum.map_or_else(|| Self::plain(&deduction.removed), Self::Listed)
    }

    /// Returns the list, if a reader can find every removal from it.
    pub(super) fn whole_list(self) -> Option<RemovalList> {
        match self {
            Self::Counted { .. } | Self::Listed(RemovalList::Required { .. }) => None,
            Self::Listed(list) => Some(list),
        }
    }

    pub(super) fn plain(removed: &[Candidate]) -> Self {
        let groups = by_digits(removed);
        if groups.len() > STATEMENTS_OF_A_POINT || removed.len() > CANDIDATES_OF_A_POINT {
            Self::Counted { cells: groups.iter().map(|(_, cells)| cells.len()).sum(), marks: removed.len() }
        } else {
            Self::Listed(RemovalList::Lost(groups))
        }
    }
}

pub(super) enum RemovalList {
    /// Each item has some digits, and the cells that lose just those.
    Lost(Vec<(Digits, Vec<Cell>)>),
    /// Each item has some digits, and the cells that keep just those.
    Kept(Vec<(Digits, Vec<Cell>)>),
    /// Some cells must hold these digits, which so many other cells lose.
    Required { cells: Vec<Cell>, digits: Digits, losers: usize },
}

impl RemovalList {
    /// A sum often takes most of its cells' candidates, and then it is shorter to say what they keep.
    fn of_a_sum(arithmetic: &Arithmetic, removed: &[Candidate]) -> Option<Self> {
        let cells: Vec<Cell> = arithmetic.open_cells().collect();
        if !arithmetic.required.is_empty()
            && removed.len() > STATEMENTS_OF_A_POINT
            && cells.len() <= CANDIDATES_OF_A_POINT
        {
            let losers =
                grouped(removed.iter().filter(|gone| !cells.contains(&gone.cell)).map(|gone| (gone.cell, ()))).len();
            return Some(Self::Required { cells, digits: arithmetic.required, losers });
        }
        let losers = arithmetic.left.iter().filter(|(cell, _)| removed.iter().any(|gone| gone.cell == *cell));
        let groups = grouped(losers.map(|&(cell, left)| (left, cell)));
        let kept: usize = groups.iter().map(|(digits, _)| digits.len()).sum();
        let lost: usize = by_digits(removed).iter().map(|(digits, _)| digits.len()).sum();
        let is_plain = arithmetic.required.is_empty() && groups.iter().all(|(digits, _)| !digits.is_empty());
        let is_short = groups.len() <= STATEMENTS_OF_A_POINT
            && kept <= CANDIDATES_OF_A_POINT
            && cells.len() <= CANDIDATES_OF_A_POINT;
        (is_plain && is_short && (kept <= lost || removed.len() > CANDIDATES_OF_A_POINT)).then_some(Self::Kept(groups))
    }
}

impl Phrase for RemovalList {
    fn write(&self, prose: &mut Prose) {
        match self {
            Self::Lost(groups) => {
                let items = groups.iter().map(|(digits, cells)| {
                    phrase!("{cells} cannot be {digits}", cells = and(cells), digits = or(*digits))
                });
                semicolons(items).write(prose);
            }
            Self::Kept(groups) => {
                let items = groups.iter().map(|(digits, cells)| {
                    phrase!("{cells} can only be {digits}", cells = and(cells), digits = or(*digits))
                });
                semicolons(items).write(prose);
            }
            Self::Required { cells, digits, losers } => fill!(
                prose,
                "{cells} must hold {digits:a} between them, so we can remove {digits|1:that digit|those digits} from \
                 {losers|1:one other cell|# other cells}",
                cells = and(cells),
                digits = and(*digits),
                losers
            ),
        }
    }
}
