//! Parts each question from its answer, for the formats that cannot fold an answer away.

use super::content::{Document, Panel, Section};
use crate::explain::{Block, Diagram};

impl Document {
    /// Returns the document with each question in a panel of its own, so that none stands beside the grid that answers it.
    /// A question has the grid that it is about, unless that was the last to be shown.
    pub(crate) fn with_questions_apart(&self) -> Self {
        let mut sections: Vec<Section> = Vec::new();
        let mut in_view: Option<&Diagram> = None;
        for section in &self.sections {
            let Section::Panel(panel) = section else {
                in_view = None;
                sections.push(section.clone());
                continue;
            };
            let mut rest = panel.clone();
            if let Some(last) = question_to_part(panel) {
                let is_new = |subject: &Diagram| {
                    in_view.is_none_or(|shown| shown.only.is_some() || !shown.has_the_grid_of(subject))
                };
                let blocks: Vec<Block> = rest.blocks.drain(..=last).collect();
                let diagram = panel.subject.clone().filter(is_new);
                match sections.last_mut() {
                    // The grid was just set out, so the question goes beside it.
                    Some(Section::Panel(setting))
                        if diagram.is_none() && panel.subject.is_some() && sets_out_a_grid(setting) =>
                    {
                        setting.blocks.extend(blocks)
                    }
                    _ => sections.push(Section::Panel(Panel {
                        blocks,
                        diagram,
                        answers: panel.answers,
                        ..Panel::default()
                    })),
                }
            }
            in_view = panel.diagram.as_ref().or(in_view);
            sections.push(Section::Panel(rest));
        }
        Self { title: self.title.clone(), sections, pupils: self.pupils.clone() }
    }
}

fn sets_out_a_grid(panel: &Panel) -> bool {
    panel.diagram.as_ref().is_some_and(Diagram::is_plain)
        && panel.blocks.iter().all(|block| matches!(block, Block::Prose(_) | Block::Text(_)))
}

/// Returns the index of the panel's question, if its diagram shows more than the grid that the question is about.
fn question_to_part(panel: &Panel) -> Option<usize> {
    let diagram = panel.diagram.as_ref().filter(|_| panel.answers.is_some())?;
    let is_the_subject =
        panel.subject.as_ref().is_some_and(|subject| diagram.is_plain() && diagram.has_the_grid_of(subject));
    panel.blocks.iter().position(|block| matches!(block, Block::Question { .. })).filter(|_| !is_the_subject)
}
