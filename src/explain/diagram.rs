//! A picture of a grid, for every format and size.

use std::collections::BTreeSet;

use super::signs::{Case, CellRole, LineRole, MarkRole, Sign, Signs, Tint};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Grid, Names};
use crate::lesson::View;

#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    pub(crate) names: Names,
    pub(crate) grid: Grid,
    pub(crate) view: View,
    /// Of all marks, only this digit's are drawn.
    pub(crate) only: Option<Digit>,
    /// These cells have all their marks drawn, even where the others have none.
    pub(crate) in_question: CellSet,
    /// Whether removed marks are drawn even where the others are not.
    pub(crate) has_losses: bool,
    pub(crate) signs: Signs,
    /// An author's own caption, which is plain text.
    pub(crate) caption: Option<String>,
}

impl Diagram {
    pub(crate) fn new(names: Names, grid: &Grid, view: View) -> Self {
        Self {
            names,
            grid: grid.clone(),
            view,
            only: None,
            in_question: CellSet::NONE,
            has_losses: false,
            signs: Signs::default(),
            caption: None,
        }
    }

    /// On a grid whose cells still have nearly every mark, a change to one digit is seen best alone.
    pub(crate) fn focus_if_crowded(&mut self) {
        let size = self.grid.shape.size;
        let is_crowded = self.grid.candidate_count() > self.grid.open_count() * (size - 1);
        if self.view == View::Marks && size > 4 && is_crowded {
            self.only = self.only.or(self.signs.marks.iter().map(|mark| mark.on.digit).collect::<Digits>().only());
        }
    }

    pub(crate) fn tint_at(&self, cell: Cell) -> Option<Tint> {
        let of_houses = self.signs.houses.iter().filter(|sign| self.grid.shape.contains(sign.on, cell));
        of_houses
            .map(|sign| sign.role)
            .chain(self.grid.cages.at(cell).and_then(|cage| self.signs.cage_tint(cage)))
            .min()
    }

    /// Returns each cell in which the shaded houses of just two cases cross, with those cases.
    pub(crate) fn cells_with_two_shades(&self) -> Vec<(Cell, [Case; 2])> {
        let (shape, tints) = (self.grid.shape, self.signs.tints());
        let two_cases = |cell: Cell| {
            let cases = tints.iter().filter_map(|&(house, tint)| match tint {
                Tint::Reach(case) if shape.contains(house, cell) => Some(case),
                _ => None,
            });
            Vec::from_iter(BTreeSet::from_iter(cases)).try_into().ok()
        };
        shape.cells().filter_map(|cell| Some((cell, two_cases(cell)?))).collect()
    }

    fn digits_drawn(&self, cell: Cell) -> Digits {
        match (self.view, self.only) {
            _ if self.in_question.has(cell) => self.grid.shape.digits(),
            (_, Some(digit)) => Digits::of(digit),
            (View::Marks, None) => self.grid.shape.digits(),
            (View::Digits, None) => Digits::NONE,
        }
    }

    /// Returns the marks to draw in a cell: those that it keeps, and those that are struck.
    pub(crate) fn drawn(&self, cell: Cell) -> (Digits, Digits) {
        let removed = self.signs.marks.iter().filter(|mark| mark.on.cell == cell && mark.role == MarkRole::Removed);
        let struck: Digits = removed.map(|mark| mark.on.digit).collect();
        let kept = if self.grid.is_open(cell) { self.grid.marks(cell) - struck } else { Digits::NONE };
        (kept & self.digits_drawn(cell), if self.has_losses { struck } else { struck & self.digits_drawn(cell) })
    }

    /// Returns the marks that have a role and can be seen.
    pub(crate) fn signed_marks(&self) -> impl Iterator<Item = &Sign<Candidate, MarkRole>> + Clone {
        self.signs.marks.iter().filter(|mark| {
            self.grid.is_open(mark.on.cell) && (self.has_losses || self.digits_drawn(mark.on.cell).has(mark.on.digit))
        })
    }

    pub(crate) fn signed_marks_at(&self, cell: Cell) -> impl Iterator<Item = &Sign<Candidate, MarkRole>> + Clone {
        self.signed_marks().filter(move |mark| mark.on.cell == cell)
    }

    /// Tells whether the argument gives the cell a name, or one of its marks a role.
    pub(crate) fn is_in_play(&self, cell: Cell) -> bool {
        self.signed_marks_at(cell).next().is_some() || self.signs.tags_at(cell).next().is_some()
    }

    pub(crate) fn has_cells_in_question(&self) -> bool {
        self.in_question != CellSet::NONE
    }

    /// Tells whether any pencil mark is drawn.
    pub(crate) fn has_marks(&self) -> bool {
        let shows_a_mark = |cell| self.drawn(cell) != (Digits::NONE, Digits::NONE);
        (self.only.is_some() || !self.is_unmarked()) && self.grid.shape.cells().any(shows_a_mark)
    }

    /// Tells whether any mark that can be seen has one of these roles.
    pub(crate) fn has_role(&self, is_wanted: fn(MarkRole) -> bool) -> bool {
        self.signed_marks().any(|mark| is_wanted(mark.role))
    }

    /// Tells whether every open cell still has every digit, so that marks would tell nothing.
    pub(crate) fn is_unmarked(&self) -> bool {
        self.signs.marks.is_empty()
            && !self.has_cells_in_question()
            && self.grid.open_cells().all(|cell| self.grid.marks(cell) == self.grid.shape.digits())
    }

    /// Tells whether it points at nothing.
    pub(crate) fn is_plain(&self) -> bool {
        let Signs { houses, cages, cells, marks, lines, .. } = &self.signs;
        self.only.is_none()
            && houses.is_empty()
            && cages.is_empty()
            && cells.is_empty()
            && marks.is_empty()
            && lines.is_empty()
    }

    /// Tells whether two diagrams draw the same digits and the same marks, whatever signs they have.
    pub(crate) fn has_the_grid_of(&self, other: &Self) -> bool {
        let has_marks = |diagram: &Self| diagram.view == View::Marks && !diagram.is_unmarked();
        let (own, others) = (self.grid.to_puzzle(), other.grid.to_puzzle());
        match (has_marks(self), has_marks(other)) {
            (true, true) => own == others,
            (false, false) => own.digits_only() == others.digits_only(),
            _ => false,
        }
    }

    /// Tells whether its whole grid is only supposed, so that even its removals are not for good.
    pub(crate) fn is_supposed(&self) -> bool {
        self.signs.cells.iter().any(|sign| sign.role == CellRole::Supposed)
    }

    /// Tells whether it shows an argument about marks, so that whatever plays no part in that is faint.
    pub(crate) fn is_argued(&self) -> bool {
        self.signs.lines.iter().any(|line| line.role != LineRole::Authors)
            || self.signs.tags.iter().any(|tag| tag.role.set().is_some())
            || self.has_role(|role| {
                !matches!(role, MarkRole::Removed | MarkRole::Proved | MarkRole::Picked | MarkRole::Restored)
            })
            || self.has_letters() && self.has_role(|role| role == MarkRole::Proved)
    }

    /// Tells whether a cell that loses a mark gets a border, which sets the point of an argument apart from its steps.
    /// On a killer it would seem to cut the cell off from its cage, so it is drawn only to show that a loss is supposed.
    pub(crate) fn borders_losses(&self) -> bool {
        (self.has_letters() || self.is_argued()) && (self.grid.cages.is_empty() || self.is_supposed())
    }

    /// Tells whether it carries the letters of beats, or the names that they give.
    pub(crate) fn is_labelled(&self) -> bool {
        !self.signs.tags.is_empty() || self.has_letters()
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.signs.tags.iter().any(|sign| sign.letter.is_some())
            || self.signs.cells.iter().any(|sign| sign.letter.is_some())
            || self.signed_marks().any(|sign| sign.letter.is_some())
    }
}
