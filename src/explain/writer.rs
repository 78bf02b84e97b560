//! Takes down beats as they are said and drawn.
//!
//! The same routine tells an argument whether its beats are wanted or only its text. For the text alone the writer
//! has no canvas and runs none of the closures that draw, so that words stay cheap.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::beat::Beat;
use super::diagram::Diagram;
use super::figures::{self, IllustratedBeats};
use super::prose::{Phrase, Prose, say};
use super::signs::{Case, CellRole, Letter, MarkRole, Signs};
use super::thought::Thought;
use crate::engine::{Cause, Change, Effect};
use crate::grid::{Candidate, Names};

/// Whether beats are labelled with letters. In the text alone, a lettered beat opens with its letter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BeatLetters {
    Shown,
    Hidden,
}

/// It dereferences to the prose of the beat in hand, so [`say`] can write to it.
pub(crate) struct Writer<'a> {
    prose: &'a mut Prose,
    letters: BeatLetters,
    /// So many beats have begun.
    count: usize,
    /// So many suppositions or calls are open.
    depth: usize,
    /// No beat has told these of the deduction's removals yet.
    untold: Vec<Candidate>,
    /// An inner step's conclusions are drawn but never made. Within one, this has its removals so far and their beats.
    inner: Option<Vec<(Candidate, Letter)>>,
    canvas: Option<Box<Canvas>>,
}

/// The pictures in the making.
struct Canvas {
    /// The stage is the grid as it stands, with the signs that last from beat to beat.
    stage: Rc<Diagram>,
    /// Each open supposition has the stage and the case from before it here, to go back to.
    outer: Vec<(Rc<Diagram>, Option<Case>)>,
    /// The beats from here on belong to this numbered case.
    case: Option<Case>,
    /// These are the letters of all the beats so far that belong to a numbered case.
    cases: Vec<(Letter, Case)>,
    /// This is the beat in hand. It gets its text and its stage when it ends, and then joins the last of the thoughts.
    beat: Option<Beat>,
    /// These are the thoughts since the argument last turned, and `done` has the figures of those before.
    thoughts: Vec<Thought>,
    done: Vec<IllustratedBeats>,
    /// Whether a removed mark stays struck in the later beats, as it does within one argument.
    keeps_losses: bool,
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
    /// Returns a writer that adds the text alone to the prose.
    pub(super) fn for_text(prose: &'a mut Prose, letters: BeatLetters) -> Self {
        Self { prose, letters, count: 0, depth: 0, untold: Vec::new(), inner: None, canvas: None }
    }

    /// Returns a writer of figures that start from this picture. The prose, which is empty, is only worked in.
    pub(super) fn for_figures(prose: &'a mut Prose, letters: BeatLetters, start: Diagram) -> Self {
        Self { canvas: Some(Box::new(Canvas::new(start))), ..Self::for_text(prose, letters) }
    }

    /// Returns the beats that `tell` makes from this picture on. They have no letters and share no figure.
    pub(super) fn beats(start: Diagram, tell: impl FnOnce(&mut Writer<'_>)) -> Vec<Beat> {
        let mut prose = Prose::new(start.names);
        let canvas = Some(Box::new(Canvas { keeps_losses: false, ..Canvas::new(start) }));
        let mut out = Writer { canvas, ..Writer::for_text(&mut prose, BeatLetters::Hidden) };
        tell(&mut out);
        let canvas = out.canvas.as_mut().expect("it was given one");
        canvas.end_beat(out.prose);
        canvas.thoughts.drain(..).flat_map(|thought| thought.beats).collect()
    }

    pub(super) fn finish(mut self) -> Vec<IllustratedBeats> {
        self.next_figure();
        self.canvas.map(|canvas| canvas.done).unwrap_or_default()
    }

    /// Begins a beat, and returns its letter.
    pub(super) fn beat(&mut self) -> Letter {
        self.begin_thought();
        self.further_beat()
    }

    /// Begins a beat that finishes what the one before began, and so shares its figure.
    pub(super) fn further_beat(&mut self) -> Letter {
        let letter = Letter(self.count);
        let shown = (self.letters == BeatLetters::Shown).then_some(letter);
        self.count += 1;
        if let Some(canvas) = &mut self.canvas {
            canvas.end_beat(self.prose);
            let mut beat = Beat { letter: shown, ..canvas.blank_beat(self.depth) };
            canvas.cases.extend(shown.zip(beat.case));
            beat.signs.cases.clone_from(&canvas.cases);
            canvas.beat = Some(beat);
        } else if let Some(letter) = shown {
            say!(self.prose, "({letter})", letter);
        }
        letter
    }

    fn begin_thought(&mut self) {
        if let Some(canvas) = &mut self.canvas {
            canvas.end_beat(self.prose);
            canvas.thoughts.push(Thought { start: Rc::clone(&canvas.stage), beats: Vec::new() });
        }
    }

    /// Returns the letter of the latest beat.
    pub(super) fn letter(&self) -> Letter {
        Letter(self.count - 1)
    }

    /// Begins a beat that is no step of the argument, and so has no letter.
    pub(super) fn aside(&mut self) {
        self.begin_thought();
        if let Some(canvas) = &mut self.canvas {
            canvas.beat = Some(Beat { is_aside: true, ..canvas.blank_beat(self.depth) });
        }
    }

    /// Begins a beat inside so many calls or tries.
    pub(super) fn beat_at_depth(&mut self, depth: usize) {
        self.depth = depth;
        self.beat();
    }

    /// Begins a beat that opens the innermost of so many calls or tries.
    pub(super) fn open_at_depth(&mut self, depth: usize) {
        self.beat_at_depth(depth);
        if let Some(beat) = self.open_beat() {
            beat.opens = true;
        }
    }

    /// Begins a beat that opens a supposition. What is kept from here on lasts until it is closed.
    pub(super) fn open(&mut self, case: Case) -> Letter {
        if let Some(canvas) = &mut self.canvas {
            canvas.end_beat(self.prose);
            canvas.outer.push((Rc::clone(&canvas.stage), canvas.case));
            canvas.case = Some(case).filter(|&case| case != Case::Only);
        }
        self.open_at_depth(self.depth + 1);
        self.letter()
    }

    /// Notes that the beat in hand tells the reader where to skip to, so that a document can give the page.
    pub(super) fn note_skip(&mut self, to: Letter) {
        if let Some(beat) = self.open_beat() {
            beat.skips_to = Some(to);
        }
    }

    /// Notes what the beat in hand supposes, for the headings of later figures.
    pub(super) fn note_supposed(&mut self, candidate: Candidate) {
        if let Some(beat) = self.open_beat() {
            beat.supposes = Some(candidate);
        }
    }

    /// Closes the innermost supposition.
    pub(super) fn close(&mut self) {
        self.depth -= 1;
        if let Some(canvas) = &mut self.canvas {
            canvas.end_beat(self.prose);
            (canvas.stage, canvas.case) = canvas.outer.pop().expect("a supposition is open");
        }
    }

    fn open_beat(&mut self) -> Option<&mut Beat> {
        self.canvas.as_mut()?.beat.as_mut()
    }

    /// Draws on this beat's picture, under its letter.
    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Signs)) {
        if let Some(beat) = self.open_beat() {
            beat.signs.letter = beat.letter;
            draw(&mut beat.signs);
        }
    }

    /// Draws on this beat's picture under no letter, as for what an earlier beat has shown.
    pub(super) fn draw_unlettered(&mut self, draw: impl FnOnce(&mut Signs)) {
        if let Some(beat) = self.open_beat() {
            beat.signs.letter = None;
            draw(&mut beat.signs);
        }
    }

    /// Adds a sentence to the caption of this beat's picture.
    pub(super) fn caption(&mut self, sentence: impl Phrase) {
        let names = self.prose.names;
        self.draw(|signs| signs.captions.push((signs.letter, Prose::written(names, |prose| sentence.write(prose)))));
    }

    /// Draws on this beat's picture and on those that follow.
    pub(super) fn keep(&mut self, draw: impl Fn(&mut Signs)) {
        self.draw(&draw);
        if let Some(canvas) = &mut self.canvas {
            let signs = &mut Rc::make_mut(&mut canvas.stage).signs;
            signs.letter = canvas.beat.as_ref().and_then(|beat| beat.letter);
            draw(signs);
        }
    }

    /// Alters the picture that this beat and those that follow are drawn on.
    pub(super) fn restage(&mut self, alter: impl FnOnce(&mut Diagram)) {
        if let Some(canvas) = &mut self.canvas {
            alter(Rc::make_mut(&mut canvas.stage));
        }
    }

    /// Makes changes in this beat, and draws them.
    pub(super) fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        if let Some(Canvas { stage, beat: Some(beat), .. }) = self.canvas.as_deref_mut() {
            beat.signs.letter = beat.letter;
            for change in changes {
                change.apply(&mut Rc::make_mut(stage).grid);
                if change.effect == Effect::Placed {
                    beat.signs.pick([change.candidate.cell], CellRole::Written);
                    beat.signs.mark([change.candidate], MarkRole::Proved);
                } else {
                    beat.signs.mark([change.candidate], MarkRole::Removed);
                }
                if self.inner.is_none() {
                    beat.changes.push(change);
                }
            }
        }
    }

    /// Concludes that a candidate is true.
    pub(super) fn place(&mut self, candidate: Candidate) {
        self.change([Change { candidate, effect: Effect::Placed, cause: Cause::Deduction }]);
    }

    /// Concludes that candidates are false.
    pub(super) fn remove(&mut self, candidates: &[Candidate]) {
        let letter = self.letter();
        self.untold.retain(|untold| !candidates.contains(untold));
        if let Some(told) = &mut self.inner {
            told.extend(candidates.iter().map(|&candidate| (candidate, letter)));
        }
        let removal = |&candidate| Change { candidate, effect: Effect::Removed, cause: Cause::Deduction };
        self.change(candidates.iter().map(removal));
    }

    /// Notes the removals that the beats have to account for.
    pub(super) fn expect_removals(&mut self, removals: &[Candidate]) {
        self.untold.extend_from_slice(removals);
    }

    /// Returns those of the untold removals that `is_wanted` picks.
    pub(super) fn untold(&self, is_wanted: impl Fn(Candidate) -> bool) -> Vec<Candidate> {
        self.untold.iter().copied().filter(|&untold| is_wanted(untold)).collect()
    }

    /// Ends the figure in hand, where the argument turns to something else. The next starts from the signs that last.
    pub(super) fn next_figure(&mut self) {
        if let Some(canvas) = &mut self.canvas {
            canvas.end_beat(self.prose);
            canvas.done.extend(figures::cut(std::mem::take(&mut canvas.thoughts)));
        }
    }

    /// Starts a figure on another grid. The cells that are supposed around it stay so.
    pub(super) fn figure_on(&mut self, stage: impl FnOnce(Names) -> Diagram) {
        self.next_figure();
        if let Some(canvas) = &mut self.canvas {
            let mut stage = stage(self.prose.names);
            let supposed = canvas.stage.signs.cells.iter().filter(|sign| sign.role == CellRole::Supposed);
            let still: Vec<_> = supposed.filter(|sign| stage.signs.role(sign.on).is_none()).copied().collect();
            stage.signs.cells.extend(still.into_iter().filter(|sign| !stage.grid.is_open(sign.on)));
            canvas.stage = Rc::new(stage);
        }
    }

    /// Returns the letter of the last beat that `tell` would make from here. Nothing is written.
    pub(super) fn last_letter_of(&self, tell: impl FnOnce(&mut Writer<'_>)) -> Letter {
        let mut scratch = Prose::new(self.prose.names);
        let mut rehearsal = Writer { count: self.count, ..Writer::for_text(&mut scratch, BeatLetters::Shown) };
        tell(&mut rehearsal);
        rehearsal.letter()
    }

    pub(super) fn is_inner(&self) -> bool {
        self.inner.is_some()
    }

    /// Tells a deduction that holds only within a supposition. Returns its removals, each with the beat that tells it.
    pub(super) fn inner_step(&mut self, tell: impl FnOnce(&mut Self)) -> Vec<(Candidate, Letter)> {
        let untold = std::mem::take(&mut self.untold);
        let outer = self.inner.replace(Vec::new());
        tell(self);
        self.untold = untold;
        std::mem::replace(&mut self.inner, outer).unwrap_or_default()
    }
}

impl Canvas {
    fn new(start: Diagram) -> Self {
        let stage = Rc::new(start);
        Self {
            stage,
            outer: Vec::new(),
            case: None,
            cases: Vec::new(),
            beat: None,
            thoughts: Vec::new(),
            done: Vec::new(),
            keeps_losses: true,
        }
    }

    fn blank_beat(&self, depth: usize) -> Beat {
        Beat { depth, case: self.case, ..Beat::blank(Rc::clone(&self.stage)) }
    }

    /// Ends the open beat, if there is one. Its text is all that the prose has.
    fn end_beat(&mut self, prose: &mut Prose) {
        let Some(beat) = self.beat.take() else { return };
        let (text, mentions) = prose.take();
        let beat = Beat { text, mentions, stage: Rc::clone(&self.stage), ..beat };
        for lost in beat.signs.marks.iter().filter(|mark| self.keeps_losses && mark.role == MarkRole::Removed) {
            let signs = &mut Rc::make_mut(&mut self.stage).signs;
            signs.letter = None;
            signs.mark([lost.on], MarkRole::Removed);
        }
        self.thoughts.last_mut().expect("a beat is part of a thought").beats.push(beat);
    }
}
