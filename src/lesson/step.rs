//! What a lesson says, once it is read.

use super::expect::Expectation;
use super::script::Place;
use crate::deduction::{Aim, Technique};
use crate::engine::propagate::Sweep;
use crate::engine::search::Strategy;
use crate::grid::{Candidate, Cell, Digit, House, Kind, Names, Numbering, Puzzle};

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) title: Option<String>,
    pub(crate) numbering: Numbering,
    pub(crate) view: View,
    pub(crate) puzzle: Puzzle,
    pub(crate) steps: Vec<Step>,
}

impl Lesson {
    /// The names that hold at the start.
    pub(crate) fn names(&self) -> Names {
        Names { shape: self.puzzle.shape, numbering: self.numbering }
    }

    /// Its first puzzle, and each that it loads.
    pub(crate) fn puzzles(&self) -> impl DoubleEndedIterator<Item = &Puzzle> {
        let loaded = self.steps.iter().filter_map(|step| match &step.command {
            Command::Load(puzzle) => Some(puzzle),
            _ => None,
        });
        [&self.puzzle].into_iter().chain(loaded)
    }

    /// The puzzle that the last step works on.
    pub(crate) fn last_puzzle(&self) -> &Puzzle {
        self.puzzles().next_back().unwrap_or(&self.puzzle)
    }

    /// The names that hold for a step added at the end.
    pub(crate) fn last_names(&self) -> Names {
        Names { shape: self.last_puzzle().shape, numbering: self.numbering }
    }
}

/// Whether grids are drawn with their pencil marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Marks,
    Digits,
}

/// How much of a step's frames is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    #[default]
    All,
    Brief,
    Last,
    None,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) command: Command,
    /// Markdown, as are `ask` and `answer`.
    pub(crate) say: Option<String>,
    pub(crate) ask: Option<String>,
    pub(crate) answer: Option<String>,
    pub(crate) frames: Detail,
    /// Where it was written, if it was.
    pub(crate) place: Option<Place>,
}

impl From<Command> for Step {
    fn from(command: Command) -> Self {
        Self { command, say: None, ask: None, answer: None, frames: Detail::All, place: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// Prose alone.
    Say,
    Set(Candidate),
    Eliminate(Vec<Candidate>),
    Erase(Cell),
    Enter(Puzzle),
    Undo(usize),
    Load(Puzzle),
    Mark(Option<Cell>),
    Round(Sweep),
    Propagate(Sweep),
    /// `None` places the givens.
    Place(Option<Candidate>),
    Show(Show),
    Peers(Cell),
    Why(Question),
    Hint(Hint),
    Expect(Vec<Expectation>),
    Break,
    Apply(Option<&'static Technique>, Aim),
    /// `using` is in the ladder's order; `None` is the whole ladder.
    Solve {
        using: Option<Vec<&'static Technique>>,
        until: Option<&'static Technique>,
    },
    Search(Strategy),
}

impl Command {
    pub(crate) const SOLVE: Self = Self::Solve { using: None, until: None };

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Say => "say",
            Self::Set(_) => "set",
            Self::Eliminate(_) => "eliminate",
            Self::Erase(_) => "erase",
            Self::Enter(_) => "enter",
            Self::Undo(_) => "undo",
            Self::Load(_) => "load",
            Self::Mark(_) => "mark",
            Self::Round(_) => "round",
            Self::Propagate(_) => "propagate",
            Self::Place(_) => "place",
            Self::Show(_) => "show",
            Self::Peers(_) => "peers",
            Self::Why(_) => "why",
            Self::Hint(_) => "hint",
            Self::Expect(_) => "expect",
            Self::Break => "break",
            Self::Apply(..) => "apply",
            Self::Solve { .. } => "solve",
            Self::Search(_) => "search",
        }
    }

    /// Whether running it can show an error in the lesson.
    pub(super) fn can_fail(&self) -> bool {
        matches!(self, Self::Set(_) | Self::Eliminate(_) | Self::Erase(_) | Self::Enter(_) | Self::Place(Some(_)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Show {
    pub(crate) view: Option<View>,
    pub(crate) digit: Option<Digit>,
    pub(crate) cells: Vec<Cell>,
    pub(crate) houses: Vec<House>,
}

/// What `why` asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Cell(Cell),
    IsNot(Candidate),
    Is(Candidate),
}

impl Question {
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::Cell(cell) | Self::IsNot(Candidate { cell, .. }) | Self::Is(Candidate { cell, .. }) => cell,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) technique: Option<&'static Technique>,
    /// Scans groups of these lines instead of deducing.
    pub(crate) scan: Option<Kind>,
    pub(crate) aim: Aim,
    pub(crate) level: usize,
    pub(crate) all: bool,
}

impl Hint {
    /// The level that gives the whole argument.
    pub(crate) const WHOLE: usize = 3;
}

impl Default for Hint {
    fn default() -> Self {
        Self { technique: None, scan: None, aim: Aim::default(), level: Self::WHOLE, all: false }
    }
}
