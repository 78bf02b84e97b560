//! Picks the picture that a lesson ends on, for an author who wants just that.

use super::content::{Document, Panel, Section};
use crate::explain::{Arrangement, Block, Diagram, Presentation, frame};
use crate::grid::Grid;
use crate::lesson::{self, Event, Frame, KeptFrame, Lesson, LessonError};

/// The picture of a lesson's last frame.
pub(crate) struct LastFigure {
    /// There is one diagram, unless an argument is too much for one.
    pub(crate) diagrams: Vec<Diagram>,
    /// These are the frame's words, whose letters the diagrams have.
    pub(crate) words: Vec<Block>,
    pub(crate) expectations_held: bool,
}

impl LastFigure {
    /// Runs the lesson. Without a frame, its picture is the puzzle.
    pub(crate) fn of(lesson: &Lesson) -> Result<Self, LessonError> {
        let mut last: Option<KeptFrame> = None;
        let expectations_held = lesson::run(lesson, &mut |frame: Frame<'_>| last = Some(frame.keep()))?;
        let Some(frame) = last.as_ref().map(KeptFrame::frame) else {
            let puzzle = Diagram::new(lesson.names(), &Grid::new(&lesson.puzzle), lesson.view);
            return Ok(Self { diagrams: vec![puzzle], words: Vec::new(), expectations_held });
        };
        // A round would bring the picture of one house with it, which is not the round's own.
        let arrangement =
            if let Event::Round { .. } = frame.event { Arrangement::WordsFirst } else { Arrangement::Figures };
        let mut figure = Self { diagrams: Vec::new(), words: Vec::new(), expectations_held };
        for block in frame::blocks(frame, Presentation { view: lesson.view, arrangement, has_notation: false }) {
            match block {
                Block::Diagram(diagram) => figure.diagrams.push(*diagram),
                words => figure.words.push(words),
            }
        }
        if figure.diagrams.is_empty() {
            figure.diagrams.push(Diagram::new(frame.names, frame.after, lesson.view));
        }
        Ok(figure)
    }

    /// Returns a document that has nothing but the diagrams.
    pub(crate) fn document(&self, title: String) -> Document {
        let panel = |diagram: &Diagram| Section::Panel(Panel { diagram: Some(diagram.clone()), ..Panel::default() });
        Document { sections: self.diagrams.iter().map(panel).collect(), ..Document::titled(title) }
    }
}
