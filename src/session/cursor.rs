//! Where a reader is in a lesson, what is to be seen there, and what they can ask about it.

use super::answers;
use super::deck::{Deck, Slide, SlideLayout};
use super::exercise::{Asked, Exercise};
use super::scene::{Aside, Scene};
use super::supposition;
use crate::document::stepping::{self, Motion, Nesting, SlideKind, Slides, Spot};
use crate::engine::Change;
use crate::engine::count::{self, Solutions};
use crate::explain::words::{game, search};
use crate::explain::{Arrangement, Beat, Block, Diagram, Presentation, frame};
use crate::grid::{Candidate, Grid, Names};
use crate::lesson::replay::ReplayPart;
use crate::lesson::{Event, Frame, KeptFrame, Lesson, LessonError, Workbook};

/// A growing tree shows only its newest tries, so that a long search does not slow the keys.
const TRIES_DRAWN: usize = 200;

pub(crate) struct Cursor {
    deck: Deck,
    spot: Spot,
    /// The beats of the slide while the cursor is inside it. A long argument is too slow to build at every key.
    beats: Vec<Beat>,
}

impl Cursor {
    pub(crate) fn new(lesson: &Lesson, layout: SlideLayout) -> Result<Self, LessonError> {
        Ok(Self { deck: Deck::new(lesson, layout)?, spot: Spot::default(), beats: Vec::new() })
    }

    /// Makes a cursor over the last step alone. The earlier steps are still there for `why` to cite.
    pub(crate) fn of_last_step(lesson: &Lesson) -> Result<Self, LessonError> {
        let mut cursor = Self::new(lesson, SlideLayout::Page)?;
        let first = cursor.first_slide_of(lesson.steps.len());
        cursor.deck.slides.drain(..first);
        for slide in &mut cursor.deck.slides {
            slide.printed_step = None;
        }
        Ok(cursor)
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.deck.title.as_deref()
    }

    /// Returns each expectation that does not hold, at its line.
    pub(crate) fn failed_expectations(&self) -> &[LessonError] {
        &self.deck.failed_expectations
    }

    /// Finds the first digit that the lesson writes by hand and that costs the grid its last solution.
    pub(crate) fn wrong_digit(&self) -> Option<(Names, Candidate)> {
        let is_solvable = |grid: &Grid| count::solutions(&grid.to_puzzle()) != Solutions::None;
        self.deck.frames.iter().map(KeptFrame::frame).find_map(|frame| match *frame.event {
            Event::Set(written) if !is_solvable(frame.after) && is_solvable(frame.before) => {
                Some((frame.names, written))
            }
            _ => None,
        })
    }

    /// Returns the first slide of a step, which is counted from 1. If the step shows nothing, it returns the slide
    /// that follows, or else the last.
    pub(crate) fn first_slide_of(&self, step: usize) -> usize {
        let slides = &self.deck.slides;
        let is_introduction = step == 1 && !slides[0].before.is_empty();
        if is_introduction { 0 } else { slides.partition_point(|slide| slide.step < step).min(slides.len() - 1) }
    }

    pub(crate) fn spot(&self) -> Spot {
        self.spot
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.spot == Spot::whole(self.count() - 1)
    }

    /// Returns the number that `why` knows the step in hand by.
    pub(crate) fn step_number(&self) -> Option<usize> {
        self.slide().printed_step
    }

    /// Returns the number of the beat in hand, counted from 1, and how many the slide has.
    pub(crate) fn beat_number(&self) -> Option<(usize, usize)> {
        self.spot.beat.map(|beat| (beat + 1, self.beats.len()))
    }

    /// Tells whether there is more of the slide or the step ahead than just the next slide.
    pub(crate) fn can_skip(&self) -> bool {
        let after_next = self.deck.slides.get(self.spot.slide + 2);
        self.spot.beat.is_some() || after_next.is_some_and(|later| later.step == self.slide().step)
    }

    /// Makes a motion, and tells whether it led anywhere.
    pub(crate) fn go(&mut self, motion: Motion) -> bool {
        let from = self.spot;
        let to = stepping::target(self, from, motion);
        let stays_inside = from.beat.is_some() && to.slide == from.slide;
        if to.beat.is_some() && !stays_inside {
            self.beats = self.beats_of(to.slide);
        }
        self.spot = to;
        to != from
    }

    /// Goes to a spot, or to the nearest one that there is. A slide of one beat is shown whole.
    pub(crate) fn jump(&mut self, to: Spot) {
        self.spot = Spot::whole(to.slide.min(self.count() - 1));
        if let Some(beat) = to.beat {
            self.beats = self.beats_of(self.spot.slide);
            if self.beats.len() > 1 {
                self.spot.beat = Some(beat.min(self.beats.len() - 1));
            }
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        let slide = self.slide();
        let mut words = slide.before.clone();
        let mut tree = None;
        match (self.deck.frame(self.spot.slide), self.spot.beat) {
            (Some(frame), Some(beat)) => {
                words.extend(frame::point(frame));
                words.push(Block::Beats(self.beats.clone()));
                return Scene { words, tree, diagram: self.beats[beat].diagram(), beat: Some(beat) };
            }
            (Some(frame), None) => {
                words.extend(frame::blocks(frame, self.presentation()));
                tree = self.search_tree();
            }
            (None, _) if slide.step == 0 => {
                // The page has the title in its own heading.
                if self.deck.layout == SlideLayout::Terminal {
                    words.extend(self.deck.title.clone().map(Block::Title));
                }
                words.extend(frame::start(self.deck.names, &self.deck.start, self.deck.view));
            }
            (None, _) => {}
        }
        words.extend(slide.after.iter().cloned());
        Scene { tree, ..Scene::new(words, || self.plain_diagram()) }
    }

    pub(crate) fn names(&self) -> Names {
        self.deck.grid_after(self.slide().frames_so_far).0
    }

    /// Returns the workbook as it stands here, which may be part of the way through a frame.
    pub(crate) fn workbook(&self) -> Workbook {
        let mut frames: Vec<Frame<'_>> = self.frames_so_far().iter().map(KeptFrame::frame).collect();
        let changes_so_far: Vec<Change>;
        if let Some(beat) = self.spot.beat
            && let Some(last) = frames.last_mut().filter(|last| !last.event.is_jump())
        {
            changes_so_far = self.beats[..=beat].iter().flat_map(|beat| beat.changes.clone()).collect();
            last.changes = &changes_so_far;
        }
        Workbook::replay(&self.deck.start, frames.into_iter(), self.deck.names.numbering)
    }

    /// Puts a question to the workbook as it stands here, and returns the scene that answers it.
    pub(crate) fn ask(&self, question: impl FnOnce(&Workbook) -> Event) -> Scene {
        let book = self.workbook();
        let answer = question(&book);
        Scene::new(frame::blocks(book.frame_of(&answer), self.presentation()), || self.plain_diagram())
    }

    /// Explains why a cell has this digit or candidate here, or lacks it.
    pub(crate) fn why(&self, candidate: Candidate) -> Aside {
        let book = self.workbook();
        let really = answers::why(&book, candidate, self.presentation());
        // A candidate that was gone before the argument began owes nothing to a supposition.
        let was_there = self.deck.frame(self.spot.slide).is_some_and(|frame| frame.before.is_marked(candidate));
        let beats = if was_there { self.beats_of(self.spot.slide) } else { Vec::new() };
        // Once the whole argument is made, what it has concluded is real.
        let is_concluded = self.spot.beat.is_none() && !book.grid().is_marked(candidate);
        let Some(mut blocks) = supposition::why(&beats, self.spot.beat, candidate).filter(|_| !is_concluded) else {
            return self.aside(really);
        };
        blocks.push(Block::Text(game::WITHOUT_THE_SUPPOSITION.into()));
        blocks.extend(really.into_iter().filter(|block| matches!(block, Block::Text(_))));
        self.aside(blocks)
    }

    pub(crate) fn aside(&self, blocks: Vec<Block>) -> Aside {
        Aside::new(blocks, || self.plain_diagram())
    }

    /// Returns the author's question on this slide, if there is one.
    pub(crate) fn exercise(&self) -> Option<Exercise> {
        let slide = self.slide();
        if !slide.before.iter().any(|block| matches!(block, Block::Question { .. })) {
            return None;
        }
        let frames = self.deck.frames.iter().map(KeptFrame::frame);
        Some(Exercise {
            asked: Asked::of(&self.deck.asking[&slide.step], frames.filter(|frame| frame.step.listed == slide.step)),
            is_open: self.deck.slides[self.spot.slide - 1].step < slide.step,
            view: self.deck.view,
        })
    }

    fn slide(&self) -> &Slide {
        &self.deck.slides[self.spot.slide]
    }

    fn frames_so_far(&self) -> &[KeptFrame] {
        &self.deck.frames[..self.slide().frames_so_far]
    }

    fn beats_of(&self, slide: usize) -> Vec<Beat> {
        self.deck.frame(slide).map_or_else(Vec::new, |frame| frame::beats(frame, self.deck.view_of(slide)))
    }

    fn plain_diagram(&self) -> Diagram {
        let (names, grid) = self.deck.grid_after(self.slide().frames_so_far);
        Diagram::new(names, grid, self.deck.view_of(self.spot.slide))
    }

    fn presentation(&self) -> Presentation {
        let arrangement = match self.deck.layout {
            SlideLayout::Terminal => Arrangement::WordsFirst,
            SlideLayout::Page => Arrangement::Figures,
        };
        Presentation { view: self.deck.view_of(self.spot.slide), arrangement, ..Presentation::default() }
    }

    /// Returns the tries so far, if the cursor is in the middle of a search.
    fn search_tree(&self) -> Option<Block> {
        let mut tries = Vec::new();
        for kept in self.frames_so_far().iter().rev() {
            match kept.frame().event {
                Event::Try(attempt) if tries.len() < TRIES_DRAWN => tries.push(*attempt),
                Event::Backtrack(_) => {}
                _ => break,
            }
        }
        tries.reverse();
        search::tree(self.names(), &tries)
    }
}

impl Slides for Cursor {
    fn count(&self) -> usize {
        self.deck.slides.len()
    }

    fn step(&self, slide: usize) -> usize {
        self.deck.slides[slide].step
    }

    fn kind(&self, slide: usize) -> SlideKind {
        match self.deck.frame(slide).map(|frame| frame.event) {
            None => SlideKind::Words,
            Some(Event::Deduction(deduction, _)) if deduction.is_routine() => SlideKind::Single,
            Some(Event::Deduction(..)) => SlideKind::Deduction,
            // Skipping passes over the lines of a log as over singles, and so stops at the fault.
            Some(Event::Replay(ReplayPart::Restart | ReplayPart::Stretch(_))) => SlideKind::Single,
            Some(Event::Replay(ReplayPart::Report(_))) => SlideKind::Deduction,
            Some(_) => SlideKind::Other,
        }
    }

    fn beats(&self, slide: usize) -> Vec<Nesting> {
        if slide == self.spot.slide && self.spot.beat.is_some() {
            self.beats.iter().map(Nesting::of).collect()
        } else {
            self.beats_of(slide).iter().map(Nesting::of).collect()
        }
    }
}
