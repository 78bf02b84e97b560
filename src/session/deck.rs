//! A lesson that has been run to its end and kept as slides. A slide's words are built only when it is shown.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::explain::words::steps;
use crate::explain::{Block, frame, frame_text, grids_used_later};
use crate::grid::{Grid, Names};
use crate::language::complain;
use crate::lesson::{
    self, Command, Detail, Ending, Frame, KeptFrame, Lesson, LessonError, Sink, Step, StepNumber, View,
};

/// The most cells that the grids of all frames may have together. It keeps the frames within about 200 MB.
pub(super) const MAX_CELLS: usize = 4_000_000;

/// How much goes on one slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlideLayout {
    /// There is little room, so an author's prose gets a slide of its own.
    Terminal,
    /// Prose stands beside the first frame of its step, and a question is repeated beside its answer.
    Page,
}

#[derive(Default)]
pub(super) struct Slide {
    /// The step's place in the lesson, counted from 1. The opening slide has 0.
    pub(super) step: usize,
    /// The number that a reader knows the step by, if it has one.
    pub(super) printed_step: Option<usize>,
    /// How many frames have happened by this slide.
    pub(super) frames_so_far: usize,
    /// Whether the slide shows the last of those frames.
    pub(super) has_frame: bool,
    /// Whether that frame belongs to a plan that has not needed its marks yet.
    pub(super) is_unmarked: bool,
    /// The words that stand before the frame, and those that stand after it.
    pub(super) before: Vec<Block>,
    pub(super) after: Vec<Block>,
}

pub(super) struct Deck {
    pub(super) layout: SlideLayout,
    pub(super) title: Option<String>,
    pub(super) view: View,
    pub(super) names: Names,
    pub(super) start: Grid,
    pub(super) frames: Vec<KeptFrame>,
    pub(super) slides: Vec<Slide>,
    /// This has the command of each step that asks a question, by the step's place in the lesson.
    pub(super) asking: BTreeMap<usize, Command>,
    pub(super) failed_expectations: Vec<LessonError>,
}

impl Deck {
    pub(super) fn new(lesson: &Lesson, layout: SlideLayout) -> Result<Self, LessonError> {
        let deck = Self {
            layout,
            title: lesson.title.clone(),
            view: lesson.view,
            names: lesson.names(),
            start: Grid::new(&lesson.puzzle),
            frames: Vec::new(),
            slides: vec![Slide::default()],
            asking: BTreeMap::new(),
            failed_expectations: Vec::new(),
        };
        let mut builder = DeckBuilder {
            lesson,
            are_grids_used_later: grids_used_later(lesson),
            deck,
            number: StepNumber::default(),
            first_frame: 0,
            cells: 0,
            pending: Vec::new(),
        };
        lesson::run(lesson, &mut builder)?;
        if builder.is_closed() {
            let most = builder.deck.frames.len();
            let cause =
                complain!("too large: this lesson has over {most} frames, which is too many to step through", most);
            return Err(LessonError::unplaced(cause));
        }
        Ok(builder.deck)
    }

    /// Returns the frame that a slide shows, if it shows one.
    pub(super) fn frame(&self, slide: usize) -> Option<Frame<'_>> {
        let slide = &self.slides[slide];
        let frame = slide.has_frame.then(|| self.frames[slide.frames_so_far - 1].frame())?;
        if slide.is_unmarked { frame::without_marks(frame) } else { Some(frame) }
    }

    pub(super) fn view_of(&self, slide: usize) -> View {
        if self.slides[slide].is_unmarked { View::Digits } else { self.view }
    }

    /// Returns the grid after so many frames, and the names that hold for it.
    pub(super) fn grid_after(&self, frames: usize) -> (Names, &Grid) {
        match self.frames[..frames].last().map(KeptFrame::frame) {
            Some(last) => (last.names, last.after),
            None => (self.names, &self.start),
        }
    }
}

/// Deals a running lesson's frames and words onto slides.
struct DeckBuilder<'a> {
    lesson: &'a Lesson,
    /// For each step, this says whether a later one goes on with its grid.
    are_grids_used_later: Vec<bool>,
    deck: Deck,
    /// The number of the step in hand, and the index of its first frame.
    number: StepNumber,
    first_frame: usize,
    /// The cells of all frames so far.
    cells: usize,
    /// The words that wait for the next slide.
    pending: Vec<Block>,
}

impl DeckBuilder<'_> {
    /// Adds a slide with the pending words and no frame, on the grid as it stands.
    fn add_slide(&mut self) -> &mut Slide {
        let is_numbered = self.lesson.steps[self.number.listed - 1].command.is_numbered();
        let at = self.deck.slides.len();
        self.deck.slides.push(Slide {
            step: self.number.listed,
            printed_step: is_numbered.then_some(self.number.printed),
            frames_so_far: self.deck.frames.len(),
            before: std::mem::take(&mut self.pending),
            ..Slide::default()
        });
        &mut self.deck.slides[at]
    }

    /// Adds a slide for each of these frames. As in print, the marks of a plan wait until a step needs them.
    fn add_frames(&mut self, step: &Step, frames: Range<usize>) {
        let is_plan = matches!(step.command, Command::Explain(_)) && step.frames == Detail::All;
        let mut are_marks_owed = false;
        for at in frames.clone() {
            let frame = self.deck.frames[at].frame();
            if is_plan && frame::is_first_marking(frame) {
                are_marks_owed = true;
                continue;
            }
            if are_marks_owed && frame::without_marks(frame).is_none() {
                are_marks_owed = false;
                self.add_marks(at);
            }
            let slide = self.add_slide();
            (slide.frames_so_far, slide.has_frame, slide.is_unmarked) = (at + 1, true, are_marks_owed);
        }
        // The steps that follow would otherwise show marks that nobody has pencilled in.
        if are_marks_owed
            && self.are_grids_used_later[self.number.listed - 1]
            && !self.deck.grid_after(frames.end).1.is_full()
        {
            self.add_marks(frames.end);
        }
    }

    /// Adds a slide that pencils in the grid after so many frames.
    fn add_marks(&mut self, frames: usize) {
        let (names, grid) = self.deck.grid_after(frames);
        self.pending.extend(frame::pencilling_in(names, grid));
        self.add_slide().frames_so_far = frames;
    }

    fn last_slide(&mut self) -> &mut Slide {
        self.deck.slides.last_mut().expect("a deck has its opening slide")
    }

    /// Puts a step that has too little for a slide of its own on the one before or after, and tells whether it did.
    fn join_a_neighbour(&mut self, step: &Step, closing: Option<&Block>) -> bool {
        let follows_a_frame = self.pending.is_empty() && self.last_slide().has_frame;
        let is_next_a_question = self.lesson.steps.get(self.number.listed).is_some_and(|next| next.ask.is_some());
        let is_hidden = step.frames == Detail::None;
        match step.command {
            // The introduction stands beside the puzzle.
            Command::Say if self.number.listed == 1 => self.deck.slides[0].before.append(&mut self.pending),
            // The question that follows shows the new grid.
            Command::Load(_) if is_next_a_question => {}
            Command::Load(_) if is_hidden && self.pending.is_empty() => self.pending.extend(closing.cloned()),
            Command::Expect(_) if closing.is_none() && step.say.is_none() => {}
            // Alone, a verdict would seem to be on something that the reader had done.
            Command::Judge(_) if follows_a_frame && !is_hidden => {
                let verdict = self.deck.frames.last().map(|kept| Block::Text(frame_text::text(kept.frame())));
                self.last_slide().after.extend(verdict);
            }
            _ => return false,
        }
        true
    }
}

impl Sink for DeckBuilder<'_> {
    fn begin_step(&mut self, step: &Step, number: StepNumber, _: Names, _: &Grid) {
        self.number = number;
        self.first_frame = self.deck.frames.len();
        self.pending.extend(step.say.clone().map(Block::Prose));
        if let Some(text) = &step.ask {
            self.deck.asking.insert(number.listed, step.command.clone());
            // A question always gets a slide of its own, with the grid that it is about.
            let question = Block::Question { number: None, text: text.clone() };
            self.pending.push(question.clone());
            self.add_slide();
            let is_answered = step.command != Command::Say || step.answer.is_some();
            if is_answered && self.deck.layout == SlideLayout::Page {
                self.pending.push(question);
            }
        } else if self.deck.layout == SlideLayout::Terminal && !self.pending.is_empty() {
            self.add_slide();
        }
    }

    fn frame(&mut self, frame: Frame<'_>) {
        self.cells += frame.after.shape.cell_count();
        if !self.is_closed() {
            self.deck.frames.push(frame.keep());
        }
    }

    fn end_step(&mut self, step: &Step, ending: &Ending, grid: &Grid) {
        let failed = ending.verdict.as_ref().filter(|verdict| !verdict.holds());
        self.deck.failed_expectations.extend(failed.map(|verdict| step.error(steps::failed_expectation(verdict))));
        let end = self.deck.frames.len();
        let closing = steps::closing(step, ending, self.deck.grid_after(end).0, grid);
        // An expectation that held is no news, so it gets no key press of its own.
        let closing = closing.filter(|block| !matches!(block, Block::Confirmed(_)));
        let may_join = self.deck.layout == SlideLayout::Page && step.ask.is_none() && step.answer.is_none();
        if may_join && self.join_a_neighbour(step, closing.as_ref()) {
            return;
        }
        let first_shown = match step.frames {
            Detail::All | Detail::Brief => self.first_frame,
            Detail::Last => self.first_frame.max(end.saturating_sub(1)),
            Detail::None => end,
        };
        self.add_frames(step, first_shown..end);
        let mut after = Vec::from_iter(closing);
        after.extend(step.answer.clone().map(Block::Answer));
        let has_jumped = self.deck.frames[self.first_frame..].last().is_some_and(|last| last.frame().event.is_jump());
        let has_news = !after.is_empty() || !self.pending.is_empty() || has_jumped;
        if first_shown == end && has_news {
            self.add_slide();
        }
        self.last_slide().after.extend(after);
    }

    fn end(&mut self) {
        if !self.pending.is_empty() {
            self.add_slide();
        }
    }

    fn is_closed(&self) -> bool {
        self.cells > MAX_CELLS
    }
}
