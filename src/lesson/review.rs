//! Looks back over a game: what each digit needed, which were leaps or slips, and where the player took a hint.
//!
//! A game is any lesson, and its moves are the digits that it `set`s. A digit is judged on the player's own grid, with its
//! candidates pencilled in. What they removed by hand since their last digit is put back first, as that was part of the
//! reasoning for this one.

use super::commands::Command;
use super::frame::{Event, Frame};
use super::history::StepNumber;
use super::script::LessonError;
use super::sink::Sink;
use super::step::{Lesson, Step};
use crate::engine::count::{self, Solution};
use crate::grid::{Candidate, Cell, Grid, Names};
use crate::language::complain;
use crate::logic::Technique;
use crate::logic::needs::{self, Need};

/// More techniques to practise than this would not be practised.
const MOST_TO_PRACTISE: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) names: Names,
    pub(crate) moves: Vec<ReviewedMove>,
    pub(crate) hints: Vec<TakenHint>,
    /// The player removed the true digit of each of these cells from its candidates.
    pub(crate) wrong_removals: Vec<(Names, Cell)>,
    /// So many cells are open at the end.
    pub(crate) open_cells: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ReviewedMove {
    /// A game may load a puzzle of another size, so each move keeps the names of its own.
    pub(crate) names: Names,
    pub(crate) step: StepNumber,
    pub(crate) written: Candidate,
    pub(crate) is_right: bool,
    /// This is what the cell's true digit needed. It is `None` while an earlier mistake stands.
    pub(crate) need: Option<Need>,
    /// This peer held the same digit already.
    pub(crate) twin: Option<Cell>,
    pub(crate) follows_a_hint: bool,
}

/// A place where the player asked for help, once or several times, before the next digit was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TakenHint {
    pub(crate) step: StepNumber,
    /// The player had written so many digits before it.
    pub(crate) moves_before: usize,
    /// This is the hardest that any next digit needed. It is `None` while a mistake stands.
    pub(crate) technique: Option<Technique>,
}

/// Why a technique is worth a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trouble {
    Slip,
    Hint,
    Leap,
    /// There was no trouble, and it is the next technique up from the hardest that the game needed.
    None,
}

impl Review {
    pub(crate) fn of(lesson: &Lesson) -> Result<Self, LessonError> {
        let review = Self {
            names: lesson.names(),
            moves: Vec::new(),
            hints: Vec::new(),
            wrong_removals: Vec::new(),
            open_cells: 0,
        };
        let mut reviewer =
            Reviewer { review, solution: None, removed_by_hand: Vec::new(), is_helped: false, fault: None };
        super::run(lesson, &mut reviewer)?;
        reviewer.fault.map_or(Ok(reviewer.review), Err)
    }

    /// Returns the techniques to drill, each with its worst trouble. Those that gave most trouble come first.
    pub(crate) fn to_practise(&self) -> Vec<(Technique, Trouble)> {
        let of_a_move = |made: &ReviewedMove| {
            let trouble = if made.is_right { made.is_leap().then_some(Trouble::Leap)? } else { Trouble::Slip };
            Some((made.need?.technique, trouble))
        };
        let hinted = self.hints.iter().filter_map(|hint| Some((hint.technique?, Trouble::Hint)));
        let mut troubles: Vec<(Technique, Trouble)> = self.moves.iter().filter_map(of_a_move).chain(hinted).collect();
        // A nested net has no drill, and is made of forcing nets.
        troubles.iter_mut().for_each(|(technique, _)| *technique = Technique::ForcingNet.min(*technique));
        troubles.sort_unstable();
        let mut by_technique: Vec<&[(Technique, Trouble)]> = troubles.chunk_by(|one, next| one.0 == next.0).collect();
        by_technique.sort_by_key(|troubles| std::cmp::Reverse(troubles.len()));
        if by_technique.is_empty() {
            let next = self.hardest().and_then(Technique::next_to_learn);
            return Vec::from_iter(next.map(|next| (next, Trouble::None)));
        }
        by_technique.into_iter().take(MOST_TO_PRACTISE).map(|troubles| troubles[0]).collect()
    }

    fn hardest(&self) -> Option<Technique> {
        self.moves.iter().filter_map(ReviewedMove::technique).max()
    }
}

impl ReviewedMove {
    /// Returns the hardest technique that it took to be sure of a right digit on a sound grid.
    pub(crate) fn technique(&self) -> Option<Technique> {
        self.need.filter(|_| self.is_right).map(|need| need.technique)
    }

    /// A hint may have shown the way to a digit, so one that follows a hint is never a leap.
    pub(crate) fn is_leap(&self) -> bool {
        self.is_right && !self.follows_a_hint && self.need.is_some_and(|need| need.is_leap)
    }
}

struct Reviewer {
    review: Review,
    /// The puzzle in hand has just this solution.
    solution: Option<Solution>,
    /// These have been removed since the last digit was written.
    removed_by_hand: Vec<Candidate>,
    /// Whether help has been asked for since then.
    is_helped: bool,
    fault: Option<LessonError>,
}

impl Reviewer {
    fn take_up(&mut self, puzzle: &Grid) {
        self.solution = count::solutions(&puzzle.to_puzzle()).unique().cloned();
        self.review.open_cells = puzzle.open_count();
        self.note_a_digit();
    }

    fn note_a_digit(&mut self) {
        self.removed_by_hand.clear();
        self.is_helped = false;
    }

    fn note_a_removal(&mut self, names: Names, removed: Candidate) {
        self.removed_by_hand.push(removed);
        if self.solution.as_ref().is_some_and(|solution| solution[removed.cell.index()] == removed.digit) {
            self.review.wrong_removals.push((names, removed.cell));
        }
    }

    /// Returns the marked grid on which the player's reasoning began, unless the one that they have is unsound.
    fn sound_grid(&self, theirs: &Grid) -> Option<Grid> {
        let solution = self.solution.as_ref()?;
        let mut grid = theirs.clone();
        let is_sound = grid.shape.cells().all(|cell| grid.has(cell.with(solution[cell.index()])));
        for &removed in &self.removed_by_hand {
            if grid.is_open(removed.cell) && !grid.has(removed) {
                grid.restore(removed);
            }
        }
        is_sound.then(|| grid.as_marked())
    }

    fn judge(&mut self, frame: Frame<'_>, written: Candidate) {
        let Some(solution) = &self.solution else { return };
        let truth = written.cell.with(solution[written.cell.index()]);
        // A digit that is set again where it stands is judged as if its cell were open.
        let mut before = frame.before.clone();
        if !before.is_open(written.cell) {
            before.reopen(written.cell);
            before.shape.digits().iter().for_each(|digit| before.restore(written.cell.with(digit)));
        }
        self.review.moves.push(ReviewedMove {
            names: frame.names,
            step: frame.step,
            written,
            is_right: written == truth,
            need: self.sound_grid(&before).map(|grid| needs::of_digit(&grid, truth)),
            twin: before.blocker(written),
            follows_a_hint: self.is_helped,
        });
    }
}

impl Sink for Reviewer {
    fn begin(&mut self, _: &Lesson, start: &Grid) {
        self.take_up(start);
    }

    fn begin_step(&mut self, step: &Step, number: StepNumber, _: Names, grid: &Grid) {
        match step.command {
            Command::Set(_) if self.solution.is_none() => {
                self.fault =
                    Some(step.error(complain!(
                        "a review needs a puzzle with exactly one solution, to tell right from wrong"
                    )))
            }
            Command::Hint(_) | Command::Apply(_) | Command::Explain(_) | Command::Solve(_)
                if !self.is_helped && !grid.is_full() =>
            {
                self.is_helped = true;
                let technique = self.sound_grid(grid).map(|grid| needs::of_any_digit(&grid));
                self.review.hints.push(TakenHint { step: number, moves_before: self.review.moves.len(), technique });
            }
            _ => {}
        }
    }

    fn frame(&mut self, frame: Frame<'_>) {
        match frame.event {
            Event::Load => self.take_up(frame.after),
            Event::Set(written) => self.judge(frame, *written),
            Event::Eliminate(_) => {
                frame.removed().for_each(|change| self.note_a_removal(frame.names, change.candidate))
            }
            _ => {}
        }
        if frame.placed().next().is_some() {
            self.note_a_digit();
        }
        self.review.open_cells = frame.after.open_count();
    }

    fn is_closed(&self) -> bool {
        self.fault.is_some()
    }
}
