//! Gathers one step's blocks into panels, so that a run of singles shares one diagram.

use super::content::Panel;
use crate::explain::words::runs::{self, RunDetail};
use crate::explain::{Beat, Block, CellRole, Diagram, Letter, Single};
use crate::grid::Cell;
use crate::lesson::{Frame, View};
use crate::logic::{Deduction, Technique};

/// A reader can write this many singles into the last grid in their head.
const FEW_SINGLES: usize = 5;

/// Returns how many singles can share one grid of this size: about as many as have room beside it.
fn singles_a_diagram(size: usize, detail: RunDetail) -> usize {
    let on_the_usual_grid = match detail {
        RunDetail::Full => 8,
        RunDetail::Causes => 15,
        // These have no letters, and so stand in three columns.
        RunDetail::Houses => 45,
    };
    match size {
        ..=9 => on_the_usual_grid,
        10..=16 => on_the_usual_grid * 3 / 2,
        _ => on_the_usual_grid * 3,
    }
}

#[derive(Default)]
pub(super) struct PanelBuilder {
    panels: Vec<Panel>,
    /// Whether the last panel takes nothing more.
    is_closed: bool,
    /// The singles that wait to share a diagram, each with the cell that it writes.
    waiting: Vec<(Cell, Single)>,
    /// The kinds of single that have had a picture of their own, which teaches how to see them.
    introduced: Vec<Technique>,
    /// How much the runs of the step in hand say.
    pub(super) detail: RunDetail,
    /// Whether a run of this step has said how to read its lines.
    has_key: bool,
}

impl PanelBuilder {
    /// Takes the blocks of a single. It waits to share a diagram, unless it serves as an example or is not told in the
    /// usual three blocks.
    pub(super) fn take_single(&mut self, blocks: Vec<Block>, frame: Frame<'_>, single: &Deduction) {
        let (
            &[Block::Point { technique, ref text }, Block::Beats(ref beats), Block::Diagram(ref diagram)],
            Some(placed),
        ) = (&blocks[..], single.placed)
        else {
            return self.take(blocks);
        };
        let is_an_example = match self.detail {
            RunDetail::Full => !self.introduced.contains(&technique),
            RunDetail::Causes => self.panels.iter().all(|panel| panel.diagram.is_none()) && self.waiting.is_empty(),
            RunDetail::Houses => false,
        };
        if is_an_example {
            self.introduced.push(technique);
            return self.take(blocks);
        }
        let (head, rest) = match self.detail {
            RunDetail::Full => runs::full_line(technique, text, beats),
            detail => runs::short_line(frame.names, frame.before, single, detail),
        };
        let (point, beats, diagram) = (text.clone(), beats.clone(), Diagram::clone(diagram));
        self.waiting.push((placed.cell, Single { letter: None, head, rest, technique, point, beats, diagram }));
    }

    /// Takes the blocks of any other frame, or those between frames.
    pub(super) fn take(&mut self, blocks: Vec<Block>) {
        if !blocks.is_empty() {
            self.flush_singles();
        }
        let mut words = Vec::new();
        for block in blocks {
            match block {
                Block::Diagram(diagram) => self.push(std::mem::take(&mut words), Some(*diagram)),
                block => words.push(block),
            }
        }
        if !words.is_empty() {
            self.push(words, None);
        }
    }

    /// Marks the last panel as the one that the whole step is about.
    pub(super) fn feature(&mut self) {
        if let Some(last) = self.panels.last_mut() {
            last.is_featured = true;
        }
    }

    /// Ends the last panel, whose words are not about the next diagram.
    pub(super) fn close(&mut self) {
        self.is_closed = true;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.panels.is_empty() && self.waiting.is_empty()
    }

    /// Returns the panels of the step that has ended.
    pub(super) fn finish(&mut self) -> Vec<Panel> {
        self.flush_singles();
        self.detail = RunDetail::Full;
        self.has_key = false;
        std::mem::take(&mut self.panels)
    }

    /// Adds to the last panel, unless that would give it two diagrams.
    fn push(&mut self, blocks: Vec<Block>, diagram: Option<Diagram>) {
        let is_closed = std::mem::take(&mut self.is_closed);
        match self.panels.last_mut() {
            Some(last) if !is_closed && (diagram.is_none() || last.diagram.is_none()) => {
                last.blocks.extend(blocks);
                last.diagram = last.diagram.take().or(diagram);
            }
            _ => self.panels.push(Panel { blocks, diagram, ..Panel::default() }),
        }
    }

    /// Turns the waiting singles into panels of about equal length, each short enough to be followed on one grid.
    fn flush_singles(&mut self) {
        let mut waiting = std::mem::take(&mut self.waiting);
        if let [(_, Single { technique, point, beats, diagram, .. })] = waiting.as_slice()
            && self.detail != RunDetail::Houses
        {
            let blocks = vec![Block::Point { technique: *technique, text: point.clone() }, Block::Beats(beats.clone())];
            self.push(blocks, Some(diagram.clone()));
            return;
        }
        while let Some((_, first)) = waiting.first() {
            let panel_count = waiting.len().div_ceil(singles_a_diagram(first.diagram.grid.shape.size, self.detail));
            let count = waiting.len().div_ceil(panel_count);
            let last = &waiting[count - 1].1.diagram;
            let mut shared = Diagram::new(last.names, &last.grid, View::Digits);
            let mut singles = Vec::new();
            for (at, (cell, mut single)) in waiting.drain(..count).enumerate() {
                single.letter = (self.detail != RunDetail::Houses).then_some(Letter(at));
                single.diagram.signs.drop_letters();
                single.beats.iter_mut().for_each(Beat::drop_letters);
                shared.signs.letter = single.letter;
                shared.signs.pick([cell], CellRole::Written);
                singles.push(single);
            }
            let key = runs::key(shared.names, self.detail).filter(|_| !std::mem::replace(&mut self.has_key, true));
            let mut blocks = vec![Block::Caption(runs::HEADING.into())];
            blocks.extend(key.map(Block::Note));
            let has_a_star = singles.iter().any(|single| single.rest.contains('*'));
            blocks.push(Block::Singles(singles));
            blocks.extend(has_a_star.then(|| Block::Note(runs::STAR.into())));
            // A few singles between key steps need no grid, as the next step has one.
            let needs_a_grid = self.detail != RunDetail::Houses || count > FEW_SINGLES || shared.grid.is_full();
            self.is_closed |= !needs_a_grid;
            self.push(blocks, needs_a_grid.then_some(shared));
            self.is_closed = !needs_a_grid;
        }
    }
}
