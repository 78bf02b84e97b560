//! Cuts a document into slides for a talk, each of which says one thing.
//!
//! The document must give each beat a diagram of its own. A question, an answer and each piece of an author's prose get a
//! slide too, so that nothing is seen before its time.

use super::content::{Document, Panel, Section};
use crate::explain::{Beat, Block, Diagram};

/// Up to this many bytes of text fit beside the grid of a slide.
const MOST_BYTES: usize = 380;

/// Returns a panel for each slide.
pub(crate) fn of(document: &Document) -> Vec<Panel> {
    let mut cutter = SlideCutter::default();
    for section in &document.with_questions_apart().sections {
        match section {
            Section::Panel(panel) => cutter.add_panel(panel),
            Section::Chapter(heading) => {
                cutter.headings.clear();
                cutter.add_slide(vec![Block::Milestone(heading.clone())], None);
            }
            _ => {}
        }
    }
    cutter.end_beats();
    cutter.slides
}

#[derive(Default)]
struct SlideCutter {
    slides: Vec<Panel>,
    /// These stand over each slide: the number of the step, and the point that its beats argue.
    headings: Vec<Block>,
    /// The latest beats of the argument in hand. They stay above the next, which may cite their letters.
    earlier: Vec<Beat>,
    /// These paragraphs wait for others that may share their slide.
    paragraphs: Vec<Block>,
    /// What a frame comes to, which waits until its steps have been shown.
    summary: Option<Block>,
    /// The latest question, which is repeated with its answer.
    question: Option<Block>,
    /// The latest diagram, which stays beside words that have none of their own.
    diagram: Option<Diagram>,
}

/// Returns the bytes of a paragraph that can stand beside a grid, or `None` for any other block.
fn paragraph_length(block: &Block) -> Option<usize> {
    match block {
        Block::Prose(text) => {
            (Panel { blocks: vec![block.clone()], ..Panel::default() }.lead() == 0).then_some(text.len())
        }
        Block::Text(text) | Block::Line(text) | Block::Note(text) | Block::Notation(text) => Some(text.len()),
        _ => None,
    }
}

impl SlideCutter {
    fn add_panel(&mut self, panel: &Panel) {
        if !matches!(panel.blocks.first(), Some(Block::Beats(_))) {
            self.end_beats();
            self.headings.retain(|heading| matches!(heading, Block::Heading { .. }));
        }
        self.diagram = panel.diagram.clone().or(panel.unseen.clone()).or(self.diagram.take());
        for block in &panel.blocks {
            self.add_block(block);
        }
        self.end_paragraphs();
    }

    fn add_block(&mut self, block: &Block) {
        match block {
            // Beats without letters are the steps of a frame, whose summary says where they end.
            Block::Beats(beats) if beats.iter().all(|beat| beat.letter.is_none()) => {
                self.summary = self.summary.take().or(self.paragraphs.pop_if(|last| matches!(last, Block::Text(_))));
            }
            _ => self.end_beats(),
        }
        let waiting: usize = self.paragraphs.iter().filter_map(paragraph_length).sum();
        let length = paragraph_length(block);
        if length.is_none_or(|length| waiting + length > MOST_BYTES) {
            self.end_paragraphs();
        }
        if matches!(block, Block::Prose(_) | Block::Question { .. } | Block::Answer(_) | Block::Heading { .. }) {
            self.headings.clear();
        }
        match block {
            _ if length.is_some() => self.paragraphs.push(block.clone()),
            Block::Heading { .. } | Block::Milestone(_) | Block::Point { .. } => {
                self.earlier.clear();
                self.headings.push(block.clone());
            }
            Block::Beats(beats) => beats.iter().for_each(|beat| self.add_beat(beat)),
            Block::Unseen(diagram) => self.diagram = Some(Diagram::clone(diagram)),
            Block::Question { .. } => {
                self.question = Some(block.clone());
                self.add_slide(vec![block.clone()], self.diagram.clone());
            }
            Block::Answer(_) => {
                let blocks = self.question.take().into_iter().chain([block.clone()]).collect();
                self.add_slide(blocks, None);
            }
            // Long prose, a table and the like need the whole width.
            Block::Prose(_)
            | Block::Table(_)
            | Block::Outline(_)
            | Block::Tree(_)
            | Block::Chart(_)
            | Block::Items(_)
            | Block::Diff(..) => self.add_slide(vec![block.clone()], None),
            _ => {}
        }
    }

    fn add_beat(&mut self, beat: &Beat) {
        /// Each beat starts a line, and so takes about this much more room than its own bytes.
        const SHORT_LINE: usize = 25;
        self.earlier.retain(|earlier| earlier.letter.is_some() && beat.letter.is_some());
        self.earlier.push(beat.clone());
        while self.earlier.len() > 1
            && self.earlier.iter().map(|beat| SHORT_LINE + beat.text.len()).sum::<usize>() > MOST_BYTES
        {
            self.earlier.remove(0);
        }
        self.add_slide(vec![Block::Beats(self.earlier.clone())], self.diagram.clone());
    }

    fn end_beats(&mut self) {
        if let Some(summary) = self.summary.take() {
            self.add_slide(vec![summary], self.diagram.clone());
        }
    }

    fn end_paragraphs(&mut self) {
        if !self.paragraphs.is_empty() {
            let paragraphs = std::mem::take(&mut self.paragraphs);
            self.add_slide(paragraphs, self.diagram.clone());
        }
    }

    fn add_slide(&mut self, blocks: Vec<Block>, diagram: Option<Diagram>) {
        self.slides.push(Panel { blocks: [self.headings.clone(), blocks].concat(), diagram, ..Panel::default() });
    }
}
