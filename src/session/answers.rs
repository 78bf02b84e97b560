//! Puts a workbook's answers into words.

use crate::explain::words::game as words;
use crate::explain::{Block, CellRole, Diagram, Presentation, Tint, frame, frame_text};
use crate::grid::Candidate;
use crate::lesson::{Event, Judgement, Question, View, Workbook};

/// Returns the verdict on a claim. It leaves out how many steps would show it, as that would be a hint.
pub(super) fn verdict(book: &Workbook, judgement: Judgement) -> String {
    frame_text::text(book.frame_of(&Event::Judge(Judgement { distance: None, ..judgement })))
}

/// Explains why a cell has this digit or candidate, or lacks it.
pub(super) fn why(book: &Workbook, candidate: Candidate, how: Presentation) -> Vec<Block> {
    if let Some(blocks) = blocked(book, candidate, how) {
        return blocks;
    }
    // Until the marks are pencilled in, the workbook has every digit in every open cell, which nobody would call candidates.
    let mut diagram = Diagram::new(book.names(), book.grid(), how.view);
    if book.grid().is_marked(candidate) && (how.view == View::Digits || diagram.is_unmarked()) {
        diagram.signs.pick([candidate.cell], CellRole::Picked);
        return vec![Block::Text(words::not_blocked(book.names(), candidate)), diagram.into()];
    }
    let is_its_digit = book.grid().digit(candidate.cell) == Some(candidate.digit);
    let question = if is_its_digit { Question::Is(candidate) } else { Question::IsNot(candidate) };
    frame::blocks(book.frame_of(&book.why(question)), how)
}

/// Shows the filled peer that rules a candidate out, if the candidate stands only because nobody has pencilled in yet.
/// The workbook's own history would say no more than that it stands.
pub(super) fn blocked(book: &Workbook, candidate: Candidate, how: Presentation) -> Option<Vec<Block>> {
    let grid = book.grid();
    let peer = grid.blocker(candidate).filter(|_| grid.is_marked(candidate))?;
    let region = grid.rules().shared_region(candidate.cell, peer)?;
    let mut diagram = Diagram::new(book.names(), grid, how.view);
    diagram.signs.tint([region], Tint::Base);
    diagram.signs.pick([peer], CellRole::Cause);
    diagram.signs.pick([candidate.cell], CellRole::Picked);
    Some(vec![Block::Text(words::blocked(book.names(), candidate, peer, region)), diagram.into()])
}
