//! Takes down beats as they are said and drawn.
//!
//! The same routine tells an argument whether its beats are wanted or only its text. For the text alone nothing
//! is drawn, so that words stay cheap.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::beat::{Beat, Figure};
use super::diagram::Diagram;
use super::prose::{Prose, say};
use super::signs::{CellRole, Letter, MarkRole, Signs, Tint};
use crate::engine::{Cause, Change, Effect};
use crate::grid::{Candidate, Names};

/// The most words that one beat of a deduction may have.
const MOST_WORDS: usize = 40;

pub(crate) struct Writer<'a> {
    prose: &'a mut Prose,
    /// Whether beats are labelled. In the text alone, each then opens with its letter.
    is_lettered: bool,
    has_overlay: bool,
    /// How many beats have begun.
    count: usize,
    /// Where the beat in hand begins in the prose.
    start: usize,
    depth: usize,
    /// The deduction's removals that no beat has told yet.
    untold: Vec<Candidate>,
    /// Within an inner step, whose conclusions are drawn but never made: its removals so far, and their beats.
    inner: Option<Vec<(Candidate, Letter)>>,
    canvas: Option<Box<Canvas>>,
}

/// The pictures in the making.
struct Canvas {
    /// The grid as it stands, and the signs that last.
    stage: Rc<Diagram>,
    /// The stage from before each open supposition.
    outer: Vec<Rc<Diagram>>,
    draft: Option<Draft>,
    figure: Figure,
    figures: Vec<Figure>,
}

/// The beat in hand.
#[derive(Default)]
struct Draft {
    letter: Option<Letter>,
    depth: usize,
    opens: bool,
    supposes: Option<Candidate>,
    is_aside: bool,
    signs: Signs,
    changes: Vec<Change>,
}

impl Deref for Writer<'_> {
    type Target = Prose;

    fn deref(&self) -> &Prose {
        self.prose
    }
}

impl DerefMut for Writer<'_> {
    fn deref_mut(&mut self) -> &mut Prose {
        self.prose
    }
}

impl<'a> Writer<'a> {
    /// Adds the text alone to the prose.
    pub(super) fn words(prose: &'a mut Prose, is_lettered: bool) -> Self {
        Self {
            prose,
            is_lettered,
            has_overlay: true,
            count: 0,
            start: 0,
            depth: 0,
            untold: Vec::new(),
            inner: None,
            canvas: None,
        }
    }

    /// Makes beats without letters, whose pictures are never laid over each other.
    pub(super) fn beats(prose: &'a mut Prose, start: Diagram) -> Self {
        Self { has_overlay: false, ..Self::figures(prose, false, start) }
    }

    /// Makes beats that start from this picture. The prose, which is empty, is only worked in.
    pub(super) fn figures(prose: &'a mut Prose, is_lettered: bool, start: Diagram) -> Self {
        let figure = Figure { beats: Vec::new(), diagram: start.clone() };
        let canvas = Canvas { stage: Rc::new(start), outer: Vec::new(), draft: None, figure, figures: Vec::new() };
        Self { canvas: Some(Box::new(canvas)), ..Self::words(prose, is_lettered) }
    }

    pub(super) fn finish(mut self) -> Vec<Figure> {
        self.next_figure();
        self.canvas.map(|canvas| canvas.figures).unwrap_or_default()
    }

    pub(super) fn finish_beats(self) -> Vec<Beat> {
        self.finish().into_iter().flat_map(|figure| figure.beats).collect()
    }

    /// Begins a beat.
    #[inline]
    pub(super) fn beat(&mut self) -> Letter {
        let letter = Letter(self.count);
        self.count += 1;
        if self.canvas.is_some() || self.is_lettered {
            self.label(letter);
        }
        letter
    }

    fn label(&mut self, letter: Letter) {
        self.end_beat();
        match &mut self.canvas {
            Some(canvas) => {
                let letter = self.is_lettered.then_some(letter);
                canvas.draft = Some(Draft { letter, depth: self.depth, ..Draft::default() });
            }
            None => say!(self.prose, "({letter})", letter),
        }
        self.start = self.prose.as_str().len();
    }

    /// Begins a beat that is no step of the argument, and so has no letter.
    pub(super) fn aside(&mut self) {
        self.end_beat();
        if let Some(canvas) = &mut self.canvas {
            canvas.draft = Some(Draft { depth: self.depth, is_aside: true, ..Draft::default() });
        }
    }

    /// Begins a beat inside so many calls or tries, the innermost of which it may open.
    pub(super) fn beat_at_depth(&mut self, depth: usize, opens: bool) {
        self.depth = depth;
        self.beat();
        if let Some(draft) = self.canvas.as_mut().and_then(|canvas| canvas.draft.as_mut()) {
            draft.opens = opens;
        }
    }

    /// Begins another beat unless so many more words fit this one, and gives the letter of the one in hand.
    pub(super) fn make_room(&mut self, words: usize) -> Letter {
        let used = self.prose.as_str()[self.start..].split_ascii_whitespace().count();
        if used + words > MOST_WORDS { self.beat() } else { Letter(self.count - 1) }
    }

    /// Begins a beat that opens a supposition. What is kept from here on lasts until it is closed.
    pub(super) fn open(&mut self) -> Letter {
        self.beat_at_depth(self.depth + 1, true);
        if let Some(canvas) = &mut self.canvas {
            canvas.outer.push(Rc::clone(&canvas.stage));
        }
        Letter(self.count - 1)
    }

    /// Notes what the beat in hand supposes, for the headings of later figures.
    pub(super) fn note_supposed(&mut self, candidate: Candidate) {
        if let Some(draft) = self.canvas.as_mut().and_then(|canvas| canvas.draft.as_mut()) {
            draft.supposes = Some(candidate);
        }
    }

    pub(super) fn close(&mut self) {
        self.end_beat();
        self.depth -= 1;
        if let Some(canvas) = &mut self.canvas
            && let Some(outer) = canvas.outer.pop()
        {
            canvas.stage = outer;
        }
    }

    /// Draws on this beat's picture, under its letter.
    #[inline]
    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Signs)) {
        if let Some(draft) = self.canvas.as_mut().and_then(|canvas| canvas.draft.as_mut()) {
            draft.signs.letter = draft.letter;
            draw(&mut draft.signs);
        }
    }

    /// Draws what an earlier beat showed, under that one's letter if it is given.
    pub(super) fn recall(&mut self, letter: Option<Letter>, draw: impl FnOnce(&mut Signs)) {
        self.draw(|signs| {
            signs.letter = letter;
            draw(signs);
        });
    }

    /// Draws on this beat's picture and on those that follow.
    #[inline]
    pub(super) fn keep(&mut self, draw: impl Fn(&mut Signs)) {
        self.draw(&draw);
        if let Some(canvas) = &mut self.canvas {
            let signs = &mut Rc::make_mut(&mut canvas.stage).signs;
            signs.letter = canvas.draft.as_ref().and_then(|draft| draft.letter);
            draw(signs);
        }
    }

    /// Alters the picture that this beat and those that follow are drawn on.
    #[inline]
    pub(super) fn restage(&mut self, alter: impl FnOnce(&mut Diagram)) {
        if let Some(canvas) = &mut self.canvas {
            alter(Rc::make_mut(&mut canvas.stage));
        }
    }

    /// Makes changes in this beat, and draws them.
    #[inline(always)]
    pub(super) fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        if self.canvas.is_some() {
            self.draw_changes(changes);
        }
    }

    fn draw_changes(&mut self, changes: impl IntoIterator<Item = Change>) {
        let Some(canvas) = &mut self.canvas else { return };
        let Some(draft) = &mut canvas.draft else { return };
        draft.signs.letter = draft.letter;
        for change in changes {
            change.apply(&mut Rc::make_mut(&mut canvas.stage).grid);
            if change.effect == Effect::Placed {
                draft.signs.pick([change.candidate.cell], CellRole::Written);
                draft.signs.mark([change.candidate], MarkRole::Proved);
            } else {
                draft.signs.mark([change.candidate], MarkRole::Removed);
            }
            draft.changes.extend(self.inner.is_none().then_some(change));
        }
    }

    /// Concludes that a candidate is true.
    #[inline]
    pub(super) fn place(&mut self, candidate: Candidate) {
        self.change([Change { candidate, effect: Effect::Placed, cause: Cause::Deduction }]);
    }

    /// Concludes that candidates are false.
    pub(super) fn remove(&mut self, candidates: &[Candidate]) {
        self.untold.retain(|untold| !candidates.contains(untold));
        if let Some(told) = &mut self.inner {
            told.extend(candidates.iter().map(|&candidate| (candidate, Letter(self.count - 1))));
        }
        self.change(candidates.iter().map(|&candidate| Change {
            candidate,
            effect: Effect::Removed,
            cause: Cause::Deduction,
        }));
    }

    /// Notes the removals that the beats have to account for.
    pub(super) fn expect_removals(&mut self, removals: &[Candidate]) {
        self.untold.extend_from_slice(removals);
    }

    /// Those of the untold removals that `is_wanted` picks.
    pub(super) fn untold(&self, is_wanted: impl Fn(Candidate) -> bool) -> Vec<Candidate> {
        self.untold.iter().copied().filter(|&untold| is_wanted(untold)).collect()
    }

    /// Ends the figure in hand, where one more beat would crowd it. The next starts from the signs that last.
    pub(super) fn next_figure(&mut self) {
        self.end_beat();
        if let Some(canvas) = &mut self.canvas {
            let next = Figure { beats: Vec::new(), diagram: Diagram::clone(&canvas.stage) };
            let done = std::mem::replace(&mut canvas.figure, next);
            canvas.figures.extend((!done.beats.is_empty()).then_some(done));
        }
    }

    /// Starts a figure on another grid. The cells that are supposed around it stay so.
    pub(super) fn new_scene(&mut self, stage: impl FnOnce(Names) -> Diagram) {
        self.next_figure();
        let Some(canvas) = &mut self.canvas else { return };
        let mut stage = stage(self.prose.names);
        let supposed = canvas.stage.signs.cells.iter().filter(|sign| sign.role == CellRole::Supposed);
        let still: Vec<_> = supposed.filter(|sign| stage.signs.role(sign.it).is_none()).copied().collect();
        stage.signs.cells.extend(still.into_iter().filter(|sign| !stage.grid.is_open(sign.it)));
        canvas.figure.diagram = stage.clone();
        canvas.stage = Rc::new(stage);
    }

    /// The letter that the next beat would have, once `tell` had told its own. Nothing is written.
    pub(super) fn letter_after(&self, tell: impl FnOnce(&mut Writer<'_>)) -> Letter {
        let mut scratch = Prose::new(self.prose.names);
        let mut rehearsal = Writer { count: self.count, ..Writer::words(&mut scratch, true) };
        tell(&mut rehearsal);
        Letter(rehearsal.count)
    }

    pub(super) fn is_inner(&self) -> bool {
        self.inner.is_some()
    }

    /// Tells a deduction that holds only within a supposition. Gives each of its removals, with the beat that tells it.
    pub(super) fn inner_step(&mut self, tell: impl FnOnce(&mut Self)) -> Vec<(Candidate, Letter)> {
        let untold = std::mem::take(&mut self.untold);
        let outer = self.inner.replace(Vec::new());
        tell(self);
        self.untold = untold;
        std::mem::replace(&mut self.inner, outer).unwrap_or_default()
    }

    fn end_beat(&mut self) {
        let Some(canvas) = &mut self.canvas else { return };
        let Some(Draft { letter, depth, opens, supposes, is_aside, signs, changes }) = canvas.draft.take() else {
            return;
        };
        let (text, named) = self.prose.take();
        if self.has_overlay {
            let overlay = &mut canvas.figure.diagram.signs;
            overlay.lay_over(&signs);
            overlay.letter = None;
            overlay.tint(named.houses(), Tint::Named);
        }
        let stage = Rc::clone(&canvas.stage);
        canvas.figure.beats.push(Beat { letter, text, depth, opens, supposes, is_aside, changes, named, signs, stage });
    }
}
