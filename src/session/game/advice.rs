//! What a player can ask about their grid: a hint, why a mark is there or gone, and whether a move was right.

use super::moves::Move;
use super::state::{GameState, presentation};
use crate::engine::count::Solutions;
use crate::explain::words::game as words;
use crate::explain::{Block, CellRole, Diagram, frame};
use crate::grid::{Candidate, Cell};
use crate::lesson::commands::{Eliminate, Set};
use crate::lesson::{Claim, Command, Event, Hint, Impasse, NextStep, Truth, View, Workbook};
use crate::session::answers;
use crate::session::scene::Aside;

impl GameState {
    /// Gives a hint on the way to the next digit. Its levels say where to look, what to notice there, and why.
    pub(crate) fn hint(&self, level: usize) -> Aside {
        let hint = Hint { level, ..Hint::default() };
        let blocks = self.about_a_mistake(level).or_else(|| Some(self.about_a_step(self.next_step()?, hint)));
        self.aside(blocks.unwrap_or_else(|| self.told(&self.book().hint(hint))))
    }

    fn about_a_step(&self, next: &NextStep, hint: Hint) -> Vec<Block> {
        let fork = self.book().solutions().fork().map(|(cell, _)| cell);
        let mut blocks =
            self.told(&Event::Hint { hint, deductions: vec![next.deduction.clone()], is_cut_short: false, fork });
        if next.key_steps > 0 {
            blocks.insert(0, Block::Text(words::next_goal(self.names(), next.cell, next.key_steps)));
            if hint.level == Hint::FULL - 1 {
                blocks
                    .insert(2, Block::Text(words::cue(self.names(), &self.book().grid().as_marked(), &next.deduction)));
            }
        }
        blocks
    }

    /// Returns the move that a hint shows.
    pub(crate) fn hinted_move(&self) -> Move {
        let next = self.next_step().filter(|next| Some(&next.deduction) != self.book().next_deduction().as_ref());
        next.map_or(Move::TakeHint, |next| Move::Apply(next.deduction.technique, next.subject))
    }

    /// Gives the hint for a grid on which the player has gone wrong: first that they have, then where, and then why.
    pub(crate) fn about_a_mistake(&self, level: usize) -> Option<Vec<Block>> {
        let Impasse::Mistakes { mistakes, are_marks_partial: false } = *self.book().impasse()? else { return None };
        let first = mistakes[0];
        let mut diagram = Diagram::new(self.names(), self.book().grid(), View::Marks);
        if level == 1 {
            return Some(vec![Block::Text(words::some_mistake(self.names(), &mistakes)), diagram.into()]);
        }
        if level < Hint::FULL {
            diagram.signs.pick([first.candidate.cell], CellRole::Trouble);
            return Some(vec![Block::Text(words::place_of_a_mistake(self.names(), first)), diagram.into()]);
        }
        let truth = Claim { candidate: first.candidate, is_denial: first.is_written };
        let mut blocks = vec![Block::Text(words::mistake(self.names(), first))];
        blocks.extend(self.proof(truth, &self.last_sound_book(self.steps().len())));
        Some(blocks)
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
            blocks.push(Block::Text(words::ANOTHER_MOVE_IS_WRONG.into()));
        }
        Some(self.aside_about(claim.candidate.cell, blocks))
    }

    /// Gives the reason for that verdict.
    pub(crate) fn prove(&self, picked: Option<Cell>) -> Option<Aside> {
        let (claim, book) = self.last_claim(picked)?;
        Some(self.aside_about(claim.candidate.cell, self.proof(claim, &book)))
    }

    fn proof(&self, claim: Claim, book: &Workbook) -> Vec<Block> {
        let how = presentation(self.view());
        let by_plan = || book.proof(claim).iter().flat_map(|kept| frame::blocks(kept.frame(), how)).collect();
        answers::blocked(book, claim.candidate, how).unwrap_or_else(by_plan)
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
        Some((claim, self.last_sound_book(at)))
    }

    /// Returns the last workbook that had a solution, among those after no more than so many steps, or else the first.
    fn last_sound_book(&self, most_steps: usize) -> Workbook {
        let book_after = |count: usize| self.book_with(&self.steps()[..count]).expect("these steps have run before");
        let sound = (0..=most_steps).rev().map(book_after).find(|book| book.solutions() != Solutions::None);
        sound.unwrap_or_else(|| book_after(0))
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
