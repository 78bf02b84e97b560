//! Arranges a lesson with its answers in place.

use super::content::{Document, Panel, Section};
use super::recording::{RecordedStep, Recording, is_silent_load};
use crate::explain::{Block, Diagram};
use crate::lesson::Command;

/// Adds every step of a lesson, with its answers in place. Its questions are numbered on from the earlier ones.
pub(super) fn add(document: &mut Document, recording: Recording<'_>, earlier_questions: usize) {
    // This prose waits for the next panel.
    let mut lead = Vec::new();
    let mut questions = earlier_questions;
    let mut is_opening = recording.opening.is_some();
    document.sections.extend(recording.opening.map(Section::Panel));
    // This is the grid as it stands, which only a document that is stepped keeps.
    let mut current: Option<Diagram> = None;
    for RecordedStep { step, subject, outcome, mut panels } in recording.steps {
        current = outcome;
        if matches!(step.command, Command::Break(_)) {
            add_panels(document, &mut lead, Vec::new(), &current);
            document.sections.push(Section::Break);
        }
        if step.say.is_some() {
            // The remark that a position was loaded tells nothing where the author goes on to speak of it.
            lead.retain(|block| !matches!(block, Block::Text(_)));
        }
        lead.extend(step.say.clone().map(Block::Prose));
        if let Some(question) = &step.ask {
            questions += 1;
            lead.push(Block::Question { number: Some(questions), text: question.clone() });
            panels.iter_mut().for_each(|panel| panel.answers = Some(questions));
            if let Some(first) = panels.first_mut() {
                first.subject = subject;
            }
        }
        let is_aside = step.ask.is_none() && matches!(step.command, Command::Say | Command::Expect(_));
        let is_verdict = matches!(step.command, Command::Judge(_))
            && matches!(document.sections.last(), Some(Section::Panel(Panel { answers: None, .. })));
        match document.sections.last_mut() {
            // The introduction stands beside the puzzle, before the line that describes it.
            Some(Section::Panel(opening)) if is_opening && is_aside && panels.is_empty() => {
                let at = opening.prose().count();
                opening.blocks.splice(at..at, lead.drain(..));
            }
            // A failed expectation is a footnote to the step that it checks, and a verdict to the grid that it is about.
            Some(Section::Panel(last)) if (is_aside || is_verdict) && lead.is_empty() && step.answer.is_none() => {
                last.blocks.extend(panels.into_iter().flat_map(|panel| panel.blocks));
            }
            _ if step.ask.is_none() && panels.is_empty() => {}
            _ if is_silent_load(step) => lead.extend(panels.into_iter().flat_map(|panel| panel.blocks)),
            _ => add_panels(document, &mut lead, panels, &current),
        }
        is_opening &= is_aside;
    }
    add_panels(document, &mut lead, Vec::new(), &current);
}

/// Adds the panels. One without a diagram keeps the current grid unseen, so that a reader who steps is never shown an
/// earlier grid.
fn add_panels(document: &mut Document, lead: &mut Vec<Block>, panels: Vec<Panel>, current: &Option<Diagram>) {
    let known = document.sections.len();
    document.add(lead, panels);
    for section in &mut document.sections[known..] {
        if let Section::Panel(panel @ Panel { diagram: None, .. }) = section {
            panel.unseen.clone_from(current);
        }
    }
}
