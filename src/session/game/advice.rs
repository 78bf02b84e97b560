//! What a player can ask about their grid: a hint, why a mark is there or gone, and whether a move was right.

use super::state::{GameState, presentation};
use crate::engine::count::Solutions;
use crate::explain::words::game as words;
use crate::explain::{Block, CellRole, frame};
use crate::grid::{Candidate, Cell};
use crate::lesson::commands::{Eliminate, Set};
use crate::lesson::{Claim, Command, Truth, View, Workbook};
use crate::session::answers;
use crate::session::scene::Aside;

impl GameState {
    pub(crate) fn hint(&self, level: usize) -> Aside {
        self.aside(self.hint_blocks(level))
    }

    pub(crate) fn why(&self, candidate: Candidate) -> Aside {
        let is_a_note = !self.is_pencilled_in() && self.book().grid().is_open(candidate.cell);
        self.aside(answers::why(
            self.book(),
            candidate,
            presentation(if is_a_note { View::Digits } else { View::Marks }),
        ))
    }

    /// Gives the verdict on the player's move in the picked cell, with no reason. With no cell picked, it is on their last
    /// move. It returns `None` if there is no move to judge.
    pub(crate) fn judge(&self, picked: Option<Cell>) -> Option<Aside> {
        let (claim, book) = self.last_claim(picked)?;
        let judgement = book.judge(claim);
        let mut blocks = vec![Block::Text(answers::verdict(&book, judgement))];
        if judgement.truth == Truth::Right && self.book().solutions() == Solutions::None {
            blocks.push(Block::Text(words::ANOTHER_MOVE_IS_WRONG.to_owned()));
        }
        Some(self.aside_about(claim.candidate.cell, blocks))
    }

    /// Gives the reason for that verdict.
    pub(crate) fn prove(&self, picked: Option<Cell>) -> Option<Aside> {
        let (claim, book) = self.last_claim(picked)?;
        let how = presentation(self.view());
        let proof = || book.proof(claim).iter().flat_map(|kept| frame::blocks(kept.frame(), how)).collect();
        let blocks = answers::blocked(&book, claim.candidate, how).unwrap_or_else(proof);
        Some(self.aside_about(claim.candidate.cell, blocks))
    }

    /// Returns the last digit or removal by hand that still stands, and the workbook in which to judge it. That is the one
    /// just before it or, if a wrong move stood then, the one before that went wrong.
    fn last_claim(&self, picked: Option<Cell>) -> Option<(Claim, Workbook)> {
        let grid = self.book().grid();
        let mut standing = self.steps().iter().enumerate().rev().filter_map(|(at, step)| match &step.command {
            Command::Set(Set(candidate)) if grid.digit(candidate.cell) == Some(candidate.digit) => {
                Some((at, Claim { candidate: *candidate, is_denial: false }))
            }
            Command::Eliminate(Eliminate(marks)) if !grid.has(marks[0]) => {
                Some((at, Claim { candidate: marks[0], is_denial: true }))
            }
            _ => None,
        });
        let (at, claim) = standing.find(|(_, claim)| picked.is_none_or(|picked| claim.candidate.cell == picked))?;
        let book_before = |at: usize| self.book_with(&self.steps()[..at]).expect("these steps have run before");
        let sound = (0..=at).rev().map(book_before).find(|book| book.solutions() != Solutions::None);
        Some((claim, sound.unwrap_or_else(|| book_before(0))))
    }

    pub(super) fn aside(&self, blocks: Vec<Block>) -> Aside {
        Aside::new(blocks, || self.diagram()).drawn_on(self.diagram())
    }

    fn aside_about(&self, cell: Cell, blocks: Vec<Block>) -> Aside {
        let mut diagram = self.diagram();
        diagram.signs.pick([cell], CellRole::Picked);
        Aside::new(blocks, || diagram).drawn_on(self.diagram())
    }
}
