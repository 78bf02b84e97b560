//! One game for the prompt and the page.
//!
//! A [`Game`] starts from a lesson, which may be a bare puzzle, and keeps the list of what has been played since. On
//! the page that is a [`Move`], and at the prompt it is the steps of a typed line. Either comes down to lesson steps
//! that run in the workbook of a [`GameState`], so a game can always be written out as a lesson.
//!
//! Nothing is ever reversed. To undo is to drop the end of the list and play the rest again from the start.

mod advice;
mod moves;
mod state;

use std::collections::BTreeSet;

pub(crate) use self::moves::Move;
use self::state::GameState;
use super::scene::Aside;
use crate::explain::words::game as words;
use crate::grid::{Candidate, CellSet, Numbering, Puzzle};
use crate::lesson::review::Review;
use crate::lesson::{Command, Hint, Ignore, Lesson, LessonError, Sink, Step, Workbook, last_book, write};

/// One thing that the player has done.
#[derive(Clone)]
enum Played {
    Move(Move),
    /// A typed line that changed the grid. The label is its first command as a lesson would write it.
    Typed {
        steps: Vec<Step>,
        label: String,
    },
    /// A typed line that undo does not count, such as a question. It goes and comes back with the move before it.
    Remark(Vec<Step>),
}

impl Played {
    /// Tells whether it is undone and redone with what was played before it.
    fn follows_on(&self) -> bool {
        matches!(self, Self::Remark(_) | Self::Move(Move::Adjust(_)))
    }
}

/// What becomes of a player's own marks when a move fills in all the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OwnMarks {
    /// A cell that has some keeps just those.
    Kept,
    Replaced,
}

pub(crate) struct Game {
    /// The lesson that the game goes on from, and the state at the end of that lesson.
    base: Lesson,
    start: GameState,
    state: GameState,
    played: Vec<Played>,
    /// Each of these is a move or a typed line, with the remarks that followed it. The last is redone first.
    undone: Vec<Vec<Played>>,
}

impl Game {
    /// Starts a game where a lesson ends.
    pub(super) fn after(base: Lesson) -> Result<Self, LessonError> {
        let book = last_book(&base, &mut Ignore)?;
        Ok(Self::starting(base, book))
    }

    /// Takes up a game on a puzzle. A move that cannot be made is left out. The last of `undone` is redone first.
    pub(crate) fn resume(puzzle: Puzzle, moves: &[Move], undone: &[Move]) -> Self {
        let book = Workbook::new(&puzzle, Numbering::One);
        let base = Lesson::on(puzzle);
        let mut game = Self::starting(base, book);
        game.replay(moves.iter().copied().map(Played::Move).collect());
        let undone: Vec<Played> = undone.iter().copied().map(Played::Move).collect();
        game.undone = undone.chunk_by(|_, next| next.follows_on()).map(<[Played]>::to_vec).collect();
        game
    }

    fn starting(base: Lesson, book: Workbook) -> Self {
        let start = GameState::new(&base.puzzle, book);
        Self { base, state: start.clone(), start, played: Vec::new(), undone: Vec::new() }
    }

    pub(super) fn base(&self) -> &Lesson {
        &self.base
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.base.puzzle
    }

    pub(crate) fn state(&self) -> &GameState {
        &self.state
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        moves_among(&self.played)
    }

    pub(crate) fn undone_moves(&self) -> Vec<Move> {
        moves_among(self.undone.iter().flatten())
    }

    /// Returns the game as a lesson, without what was taken back.
    pub(crate) fn lesson(&self) -> Lesson {
        let mut lesson = self.base.clone();
        lesson.steps.extend_from_slice(self.state.steps());
        lesson
    }

    /// Looks back over the game. The player looked at a hint after each of these numbers of steps.
    pub(crate) fn review(&self, hints_seen: &BTreeSet<usize>) -> Result<Review, LessonError> {
        let mut lesson = self.lesson();
        for &count in hints_seen.range(..=self.state.steps().len()).rev() {
            lesson.steps.insert(self.base.steps.len() + count, Hint::default().into());
        }
        Review::of(&lesson)
    }

    /// Tells whether a move would fill in all the marks over some of the player's own.
    pub(crate) fn would_replace_notes(&self, wanted: Move) -> bool {
        let mut after = self.state.clone();
        !self.state.notes().is_empty() && after.make(wanted).is_ok() && after.is_pencilled_in()
    }

    /// Makes a move, and says what it did or else why it was refused.
    pub(crate) fn make(&mut self, wanted: Move, own_marks: OwnMarks) -> Result<String, Box<Aside>> {
        let notes = self.state.notes();
        let takes_a_digit_out = matches!(wanted, Move::Write(_) | Move::Erase(_))
            && wanted.cell().is_some_and(|cell| !self.state.book().grid().is_open(cell));
        let mut said = self.state.make(wanted).map_err(|refusal| Box::new(self.state.aside(refusal)))?;
        let start = self.played.len();
        self.played.push(Played::Move(wanted));
        if takes_a_digit_out {
            let marks = self.state.marks_to_mend();
            if !marks.is_empty() {
                said = words::with_marks_back(&said);
            }
            self.adjust(marks);
        } else if own_marks == OwnMarks::Kept && self.state.is_pencilled_in() && !notes.is_empty() {
            let has_notes: CellSet = notes.iter().map(|note| note.cell).collect();
            let is_left_out = |mark: &Candidate| has_notes.has(mark.cell) && !notes.contains(mark);
            self.adjust(self.state.grid().candidates().filter(is_left_out).collect());
            said = if wanted == Move::PencilIn { words::PENCILLED_IN_AROUND.into() } else { said };
        }
        // Making an undone move again by hand is as good as redoing it, so the moves after it can still be redone.
        let is_redone = self.undone.pop().is_some_and(|next| moves_among(&next) == moves_among(&self.played[start..]));
        if !is_redone {
            self.undone.clear();
        }
        Ok(said)
    }

    /// Adds toggles to the last move. They are moves of their own, so that a saved game never depends on how they were
    /// worked out.
    fn adjust(&mut self, marks: Vec<Candidate>) {
        for mark in marks {
            self.repeat(Played::Move(Move::Adjust(mark)));
        }
    }

    /// Returns a game on another puzzle of this shape, with the player's digits and marks wherever it leaves room.
    pub(crate) fn carried_to(&self, puzzle: Puzzle) -> Self {
        let grid = self.state.book().grid();
        let written = grid.filled().filter(|filled| self.puzzle().digit(filled.cell).is_none());
        let mut moves: Vec<Move> = written.map(Move::Write).collect();
        moves.extend(self.state.notes().into_iter().map(Move::Toggle));
        // What was removed from all the marks may rest on a wrong given, so that is not carried over.
        moves.extend(self.state.is_pencilled_in().then_some(Move::PencilIn));
        Self::resume(puzzle, &moves, &[])
    }

    /// Runs the steps of a typed line, and tells whether they changed the grid. After an error nothing has changed.
    pub(super) fn run(&mut self, steps: Vec<Step>, sink: &mut dyn Sink) -> Result<bool, LessonError> {
        let before = self.state.book().grid().clone();
        self.state.run_all(&steps, sink)?;
        let first = &steps[0].command;
        let has_changed = *self.state.book().grid() != before || matches!(first, Command::Load(_));
        if has_changed {
            self.undone.clear();
        }
        // An `undo` step takes back what the base lesson did. If it counted, the next undo would only reverse it.
        if has_changed && !matches!(first, Command::Undo(_)) {
            let label = write::label(first, self.state.names());
            self.played.push(Played::Typed { steps, label });
        } else {
            self.played.push(Played::Remark(steps));
        }
        Ok(has_changed)
    }

    /// Takes back up to `count` moves or typed lines. For each, latest first, it returns a sentence about the move or
    /// the label of the line.
    pub(crate) fn undo(&mut self, count: usize) -> Vec<String> {
        let mut kept = std::mem::take(&mut self.played);
        let mut taken = Vec::new();
        for at in (0..kept.len()).rev() {
            match &kept[at] {
                _ if taken.len() == count => break,
                Played::Remark(_) | Played::Move(Move::Adjust(_)) => continue,
                Played::Move(made) => taken.push(words::taken_back(self.state.names(), made.cell())),
                Played::Typed { label, .. } => taken.push(label.clone()),
            }
            self.undone.push(kept.split_off(at));
        }
        self.replay(kept);
        taken
    }

    /// Plays again what was last taken back, and describes it as [`Self::undo`] does.
    pub(crate) fn redo(&mut self) -> Option<String> {
        let mut again = self.undone.last()?.clone().into_iter();
        let said = self.repeat(again.next()?)?;
        self.undone.pop();
        for remark in again {
            self.repeat(remark);
        }
        Some(said)
    }

    fn replay(&mut self, all: Vec<Played>) {
        self.state = self.start.clone();
        for played in all {
            self.repeat(played);
        }
    }

    /// Plays something that was played before, and describes it. It returns `None` for one that is refused, as a move
    /// from a link or a save can be.
    fn repeat(&mut self, played: Played) -> Option<String> {
        let said = match &played {
            Played::Move(made) => self.state.make(*made).ok()?,
            Played::Typed { steps, label } => self.state.run_all(steps, &mut Ignore).map(|()| label.clone()).ok()?,
            Played::Remark(steps) => self.state.run_all(steps, &mut Ignore).map(|()| String::new()).ok()?,
        };
        self.played.push(played);
        Some(said)
    }
}

fn moves_among<'a>(all: impl IntoIterator<Item = &'a Played>) -> Vec<Move> {
    all.into_iter().filter_map(|played| if let Played::Move(made) = played { Some(*made) } else { None }).collect()
}
