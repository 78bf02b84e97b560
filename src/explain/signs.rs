//! What a picture says of cells, marks and houses, in roles rather than colours.

use std::fmt;

use super::prose::{Phrase, Prose};
use crate::grid::{Cage, Candidate, Cell, Contradiction, Digit, House, Kind, Region, Shape};
use crate::lesson::CellOrMark;

/// The label of a beat, by its index: `a` to `z`, then `bb`, `bc` and so on. A longer label has no vowel, so that none is a
/// word such as "is" or "no" in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Letter(pub(crate) usize);

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CONSONANTS: &[u8] = b"bcdfghjklmnpqrstvwxz";
        let Some(mut rest) = self.0.checked_sub(26) else { return write!(out, "{}", char::from(b'a' + self.0 as u8)) };
        // All the labels of one length come before the longer ones.
        let (base, mut length) = (CONSONANTS.len(), 2);
        while rest >= base.pow(length) {
            rest -= base.pow(length);
            length += 1;
        }
        (0..length).rev().try_for_each(|place| write!(out, "{}", char::from(CONSONANTS[rest / base.pow(place) % base])))
    }
}

impl Phrase for Letter {
    fn write(&self, prose: &mut Prose) {
        prose.push(&self.to_string());
    }
}

/// One branch of an argument. Each has a shape and a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Case {
    /// The one supposition of an argument by contradiction.
    Only,
    First,
    Second,
    Third,
}

/// Why a house or a cage is shaded or outlined. Of several, the first captions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tint {
    /// It has no place left for this digit.
    Trouble(Digit),
    /// It is a cage that cannot make its sum.
    WrongSum,
    /// The argument starts from it.
    Base,
    /// A house whose digit the base uses up.
    Cover,
    /// It has the digit of a hidden single already, and so blocks some places.
    Blocking,
    /// In this case the house gets a digit, which rules out that digit elsewhere in it.
    Reach(Case),
    /// A house that one step of the argument leans on.
    Link,
    /// The words only mention it.
    Named,
}

/// Why a cell is picked out. Of several roles, the first captions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CellRole {
    /// It is part of a contradiction or a mistake.
    Trouble,
    Written,
    /// It is filled, but only within a supposition.
    Supposed,
    /// A filled cell that the argument leans on.
    Cause,
    /// An open cell that cannot take the digit in question.
    Blocked,
    Picked,
    Peer,
    /// The words only mention it.
    Named,
}

/// Why a mark is picked out. Of several roles, the first gives the mark its shape. A removed mark is struck besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MarkRole {
    /// The cell's digit in this case.
    Supposed(Case),
    /// The cell's digit in one of the two ways to fill a pattern.
    Filling(Case),
    /// One of the two colours of a colouring.
    Colour(Case),
    /// In this case, one of the marks that share this role and letter is true.
    OneOf(Case),
    /// It is false for as long as this case is supposed.
    RuledOut(Case),
    /// Two sets cannot both hold its digit.
    Contested,
    /// Within a set, every mark of its digit lies in one row or column.
    InOneLine,
    /// Within a set, every mark of its digit lies in one box.
    InOneBox,
    /// One of the possibilities of a premise.
    Possible,
    /// An author points at it.
    Picked,
    /// A search has given it back.
    Restored,
    /// It is concluded to be true.
    Proved,
    /// It is concluded to be false, or a peer has taken it.
    Removed,
}

impl MarkRole {
    /// Returns the case that the role holds in, if it holds in just one.
    pub(crate) fn case(self) -> Option<Case> {
        match self {
            Self::OneOf(case) | Self::RuledOut(case) => Some(case),
            _ => self.truth(),
        }
    }

    /// Returns the case in which the mark is the cell's digit.
    pub(crate) fn truth(self) -> Option<Case> {
        match self {
            Self::Supposed(case) | Self::Filling(case) | Self::Colour(case) => Some(case),
            _ => None,
        }
    }
}

/// A name that the words give a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tag {
    Pivot,
    /// It is one of the two outer places of a skyscraper.
    Top,
    /// It is one of the two outer places of a kite.
    End,
    Fin,
    /// It lies in the houses that are added up, but in none of the cages.
    Innie,
    /// It lies in one of the cages that are added up, but in none of the houses.
    Outie,
    Corner,
    /// It is in the almost locked set with this index.
    Set(usize),
    /// It is in the only set of an argument.
    TheSet,
    /// It is left without a candidate.
    Empty,
    /// It would have the same digit as a peer.
    Clash,
    /// A search has guessed its digit.
    Guess,
    /// It is written as the cell with this number, counted from 1.
    Order(usize),
}

impl Tag {
    /// Returns the index of the set of cells that it makes the cell a member of, if it does.
    pub(crate) fn set(self) -> Option<usize> {
        match self {
            Self::Set(index) => Some(index),
            Self::TheSet | Self::Corner => Some(0),
            _ => None,
        }
    }
}

/// Why a line joins two marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LineRole {
    /// It leads from a cause to its effect, in this case.
    Arrow(Case),
    /// It joins marks of which exactly one is true.
    Either,
    /// It joins marks that cannot both be true.
    Rivals,
    /// It is an author's arrow, which means whatever the author says.
    Authors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MarkLine {
    pub(crate) from: CellOrMark,
    pub(crate) to: CellOrMark,
    pub(crate) role: LineRole,
}

impl MarkLine {
    pub(crate) fn ends(&self) -> [Cell; 2] {
        [self.from.cell(), self.to.cell()]
    }

    /// Tells whether it runs along a row or a column, as `kind` says, and has this cell between its ends.
    pub(crate) fn passes_along(&self, shape: &Shape, cell: Cell, kind: Kind) -> bool {
        let (from, to) = (self.from.cell(), self.to.cell());
        let is_in_line = [from, to].iter().all(|&end| shape.house_of(end, kind) == shape.house_of(cell, kind));
        // Cells sort in reading order, and so along any row or column.
        is_in_line && from.min(to) < cell && cell < from.max(to)
    }

    pub(crate) fn ends_at(&self, cell: Cell) -> bool {
        self.from.cell() == cell || self.to.cell() == cell
    }
}

/// A sign is on a cell, a mark or a region. It has a role, and the letter of the beat that drew it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sign<T, R> {
    pub(crate) on: T,
    pub(crate) role: R,
    pub(crate) letter: Option<Letter>,
}

/// All that is drawn on a grid.
#[derive(Clone, Debug, Default)]
pub(crate) struct Signs {
    pub(crate) houses: Vec<Sign<House, Tint>>,
    pub(crate) cages: Vec<Sign<Cage, Tint>>,
    pub(crate) cells: Vec<Sign<Cell, CellRole>>,
    pub(crate) marks: Vec<Sign<Candidate, MarkRole>>,
    pub(crate) tags: Vec<Sign<Cell, Tag>>,
    pub(crate) lines: Vec<MarkLine>,
    /// Each of these groups of places acts as one in its case, so one arrow serves for all of them.
    pub(crate) groups: Vec<(Vec<Cell>, Case)>,
    /// These cells of a box form the cross of an empty rectangle.
    pub(crate) cross: Vec<Cell>,
    /// These words stand beside a cell's row.
    pub(crate) margin: Vec<(Cell, String)>,
    /// These sentences are about no single mark, so they have no sign and go into the caption.
    pub(crate) captions: Vec<(Option<Letter>, String)>,
    /// The beats with these letters belong to these numbered cases.
    pub(crate) cases: Vec<(Letter, Case)>,
    /// Whether the argument rests on the marks of every cell, so that none may fade.
    pub(crate) is_about_all_marks: bool,
    /// The signs that are added next are labelled with this letter.
    pub(crate) letter: Option<Letter>,
}

impl Signs {
    pub(crate) fn pick(&mut self, cells: impl IntoIterator<Item = Cell>, role: CellRole) {
        self.cells.extend(cells.into_iter().map(|on| Sign { on, role, letter: self.letter }));
    }

    pub(crate) fn mark(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: MarkRole) {
        self.marks.extend(candidates.into_iter().map(|on| Sign { on, role, letter: self.letter }));
    }

    pub(crate) fn tint(&mut self, regions: impl IntoIterator<Item: Into<Region>>, role: Tint) {
        for region in regions {
            match region.into() {
                Region::House(on) => self.houses.push(Sign { on, role, letter: self.letter }),
                Region::Cage(on) => self.cages.push(Sign { on, role, letter: self.letter }),
            }
        }
    }

    pub(crate) fn tag(&mut self, cells: impl IntoIterator<Item = Cell>, role: Tag) {
        self.tags.extend(cells.into_iter().map(|on| Sign { on, role, letter: self.letter }));
    }

    pub(crate) fn line(&mut self, from: impl Into<CellOrMark>, to: impl Into<CellOrMark>, role: LineRole) {
        self.lines.push(MarkLine { from: from.into(), to: to.into(), role });
    }

    /// Draws one arrow from some marks to others. An arrow for each pair would knot, so it joins the two that are nearest,
    /// and several marks at either end are a group. Marks of one cell get no arrow.
    pub(crate) fn arrow(&mut self, shape: &Shape, from: &[Candidate], to: &[Candidate], case: Case) {
        let pairs = from.iter().flat_map(|&start| to.iter().map(move |&end| (start, end)));
        let squared_distance = |(start, end): &(Candidate, Candidate)| {
            let rows = shape.row(start.cell).abs_diff(shape.row(end.cell));
            let columns = shape.column(start.cell).abs_diff(shape.column(end.cell));
            rows * rows + columns * columns
        };
        let nearest = pairs.filter(|(start, end)| start.cell != end.cell).min_by_key(squared_distance);
        let Some((start, end)) = nearest else { return };
        self.line(start, end, LineRole::Arrow(case));
        self.group(from, case);
        self.group(to, case);
    }

    /// Makes a group of some marks, if they lie in several cells.
    fn group(&mut self, marks: &[Candidate], case: Case) {
        let mut cells: Vec<Cell> = marks.iter().map(|mark| mark.cell).collect();
        cells.sort_unstable();
        cells.dedup();
        let group = (cells, case);
        if group.0.len() > 1 && !self.groups.contains(&group) {
            self.groups.push(group);
        }
    }

    pub(crate) fn trouble(&mut self, contradiction: Contradiction) {
        match contradiction {
            Contradiction::NoCandidate(cell) => self.pick([cell], CellRole::Trouble),
            Contradiction::Clash(one, other, ..) => self.pick([one, other], CellRole::Trouble),
            Contradiction::WrongSum(cage) => self.tint([cage], Tint::WrongSum),
            Contradiction::NoPlace(house, digit) => self.tint([house], Tint::Trouble(digit)),
        }
    }

    /// Adds those of the other's signs that are not here yet.
    pub(crate) fn lay_over(&mut self, other: &Self) {
        fn add<T: Clone + PartialEq>(known: &mut Vec<T>, more: &[T]) {
            let count = known.len();
            for sign in more {
                if !known[..count].contains(sign) {
                    known.push(sign.clone());
                }
            }
        }
        add(&mut self.houses, &other.houses);
        add(&mut self.cages, &other.cages);
        add(&mut self.cells, &other.cells);
        add(&mut self.marks, &other.marks);
        add(&mut self.tags, &other.tags);
        add(&mut self.lines, &other.lines);
        add(&mut self.groups, &other.groups);
        add(&mut self.cross, &other.cross);
        add(&mut self.cases, &other.cases);
        add(&mut self.margin, &other.margin);
        add(&mut self.captions, &other.captions);
        self.is_about_all_marks |= other.is_about_all_marks;
    }

    pub(crate) fn drop_letters(&mut self) {
        self.houses.iter_mut().for_each(|sign| sign.letter = None);
        self.cages.iter_mut().for_each(|sign| sign.letter = None);
        self.cells.iter_mut().for_each(|sign| sign.letter = None);
        self.marks.iter_mut().for_each(|sign| sign.letter = None);
        self.tags.iter_mut().for_each(|sign| sign.letter = None);
        self.captions.iter_mut().for_each(|(letter, _)| *letter = None);
    }

    pub(crate) fn case_of(&self, letter: Letter) -> Option<Case> {
        self.cases.iter().find(|&&(own, _)| own == letter).map(|&(_, case)| case)
    }

    /// Returns the cell's most telling role.
    pub(crate) fn role(&self, cell: Cell) -> Option<CellRole> {
        self.cells.iter().filter(|sign| sign.on == cell).map(|sign| sign.role).min()
    }

    /// Returns the mark's most telling role.
    pub(crate) fn mark_role(&self, candidate: Candidate) -> Option<MarkRole> {
        self.marks.iter().filter(|sign| sign.on == candidate).map(|sign| sign.role).min()
    }

    /// Returns each house once, in its most telling role.
    pub(crate) fn tints(&self) -> Vec<(House, Tint)> {
        let mut tints: Vec<(House, Tint)> = self.houses.iter().map(|sign| (sign.on, sign.role)).collect();
        tints.sort_unstable();
        tints.dedup_by_key(|(house, _)| *house);
        tints
    }

    /// Returns the cage's most telling role.
    pub(crate) fn cage_tint(&self, cage: Cage) -> Option<Tint> {
        self.cages.iter().filter(|sign| sign.on == cage).map(|sign| sign.role).min()
    }

    pub(crate) fn tags_at(&self, cell: Cell) -> impl Iterator<Item = &Sign<Cell, Tag>> {
        self.tags.iter().filter(move |tag| tag.on == cell)
    }

    /// Returns the houses with the letters of those beats that are about no cell in particular.
    pub(crate) fn lettered_houses(&self) -> Vec<(House, Letter)> {
        let is_on_a_cell = |letter: Letter| {
            self.cells.iter().any(|sign| sign.letter == Some(letter))
                || self.tags.iter().any(|sign| sign.letter == Some(letter))
                || self.marks.iter().any(|sign| sign.letter == Some(letter))
        };
        let lettered = self.houses.iter().filter_map(|sign| Some((sign.on, sign.letter?)));
        lettered.filter(|&(_, letter)| !is_on_a_cell(letter)).collect()
    }
}

#[cfg(test)]
#[path = "../../tests/unit/explain/signs.rs"]
mod tests;
