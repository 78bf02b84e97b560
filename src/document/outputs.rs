//! The documents that stand under the cells of a Jupyter notebook.

use super::content::{Document, Panel, Section};
use super::panels::PanelBuilder;
use super::plain_text::one_line;
use super::recording::{ReadingMode, Recording};
use super::size_limit::SizeLimit;
use super::walkthrough;
use crate::explain::words::outputs as words;
use crate::explain::{Arrangement, Block, Manner};
use crate::lesson::{Lesson, Sink};

/// Arranges the steps that `run` tells a sink of, which must be the lesson's own. If they are too long, the document
/// has their beginning. So many questions have been asked before them.
pub(crate) fn of_run<E>(
    lesson: &Lesson,
    earlier_questions: usize,
    run: impl FnOnce(&mut dyn Sink) -> Result<bool, E>,
) -> Result<Document, E> {
    let manner = Manner { arrangement: Arrangement::Figures, ..Manner::default() };
    let mut size_limit = SizeLimit::of_an_output();
    let recording = Recording::of_run(lesson, manner, ReadingMode::Stepped, &mut size_limit, run)?;
    let mut document = Document::titled(lesson.title.as_deref().map(one_line).unwrap_or_default());
    walkthrough::add(&mut document, recording, earlier_questions);
    if size_limit.is_spent() {
        let blocks = vec![Block::Text(words::CUT_SHORT.into())];
        document.sections.push(Section::Panel(Panel { blocks, ..Panel::default() }));
    }
    Ok(document)
}

/// Puts each diagram in a panel with the words that go with it.
pub(crate) fn of_blocks(blocks: Vec<Block>) -> Document {
    let mut panels = PanelBuilder::default();
    panels.take(blocks);
    let mut document = Document::default();
    document.add(&mut Vec::new(), panels.finish());
    document
}
