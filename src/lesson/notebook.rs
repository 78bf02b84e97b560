//! The notebook applies each step to the grid and yields its frames.

use super::history::{self, History};
use super::script::LessonError;
use super::{Command, Ending, Event, Frame, Ignore, Lesson, Sink, Step, expect, reason};
use crate::engine::count::{self, Solutions};
use crate::engine::propagate::{self, Sweep};
use crate::engine::search::{self, Moment, Strategy};
use crate::engine::{Cause, Trace};
use crate::grid::{Candidate, Cell, Digits, Entry, Fill, Grid, Names, Numbering, Puzzle};
use crate::prose::prose;

/// Runs a lesson, and tells whether its expectations held. One with an error in it yields nothing.
pub(crate) fn run(lesson: &Lesson, sink: &mut dyn Sink) -> Result<bool, LessonError> {
    if let Some(last) = lesson.steps.iter().rposition(|step| step.command.can_fail()) {
        let mut rehearsal = Notebook::new(&lesson.puzzle, lesson.numbering);
        lesson.steps[..=last].iter().try_for_each(|step| rehearsal.apply(step, &mut Ignore).map(drop))?;
    }
    let (mut notebook, mut held) = (Notebook::new(&lesson.puzzle, lesson.numbering), true);
    sink.begin(lesson, notebook.grid());
    for step in &lesson.steps {
        if !sink.is_closed() {
            held &= notebook.apply(step, sink)?;
        }
    }
    sink.end();
    Ok(held)
}

/// A step that changed the grid, and what `undo` goes back to.
#[derive(Clone, Copy, Debug)]
struct Turn {
    step: usize,
    changes: usize,
    rounds: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Notebook {
    trace: Trace,
    pages: Pages,
    turns: Vec<Turn>,
    rounds: usize,
    /// Of the last step that had frames, for `expect`.
    last: Ending,
    /// The last count, as hints on an unchanged grid would repeat it.
    counted: Option<(Puzzle, Solutions)>,
}

/// Cuts the trace's changes into frames.
#[derive(Clone, Debug)]
struct Pages {
    names: Names,
    step: usize,
    /// The grid after the last frame, and the number of changes then.
    shown: Grid,
    shown_changes: usize,
    history: History,
    ending: Ending,
}

impl Pages {
    fn emit(&mut self, trace: &Trace, event: Event, sink: &mut dyn Sink) {
        let from = self.shown_changes.min(trace.changes().len());
        let changes = &trace.changes()[from..];
        let frame = Frame {
            names: self.names,
            step: self.step,
            event: &event,
            before: &self.shown,
            after: trace.grid(),
            from,
            changes,
        };
        self.ending.count(frame);
        sink.frame(frame);
        self.history.note(from, changes.len(), self.step, event);
        self.shown.clone_from(trace.grid());
        self.shown_changes = trace.changes().len();
    }
}

/// A step while it runs.
pub(super) struct Running<'a> {
    book: &'a mut Notebook,
    sink: &'a mut dyn Sink,
}

impl Notebook {
    pub(crate) fn new(puzzle: &Puzzle, numbering: Numbering) -> Self {
        let (grid, names) = (Grid::new(puzzle), Names { shape: puzzle.shape, numbering });
        let history = History::with_capacity(puzzle.shape.cell_count());
        let pages = Pages { names, step: 0, shown: grid.clone(), shown_changes: 0, history, ending: Ending::default() };
        Self { trace: Trace::new(grid), pages, turns: Vec::new(), rounds: 0, last: Ending::default(), counted: None }
    }

    /// Goes on from a replayed history, so that its grid can be asked about.
    pub(crate) fn resume(history: History, trace: Trace, numbering: Numbering) -> Self {
        let mut book = Self::new(&trace.grid().to_puzzle(), numbering);
        (book.pages.history, book.pages.shown_changes) = (history, trace.changes().len());
        book.pages.shown.clone_from(trace.grid());
        book.trace = trace;
        book
    }

    pub(crate) fn grid(&self) -> &Grid {
        self.trace.grid()
    }

    pub(crate) fn names(&self) -> Names {
        self.pages.names
    }

    pub(crate) fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(crate) fn history(&self) -> &History {
        &self.pages.history
    }

    /// How many steps `undo` could take back.
    pub(crate) fn turns(&self) -> usize {
        self.turns.len()
    }

    /// Runs a step, and tells whether what it expected held. After an error nothing has changed.
    pub(crate) fn apply(&mut self, step: &Step, sink: &mut dyn Sink) -> Result<bool, LessonError> {
        self.admit(&step.command).map_err(|cause| match &step.place {
            Some(place) => place.error(cause),
            None => LessonError::unplaced(cause),
        })?;
        self.pages.step += 1;
        let turn = Turn { step: self.pages.step, changes: self.trace.changes().len(), rounds: self.rounds };
        sink.begin_step(step, self.names(), self.grid());
        Running { book: self, sink }.command(&step.command);
        if self.trace.changes().len() > turn.changes {
            self.turns.push(turn);
        }
        let ending = std::mem::take(&mut self.pages.ending);
        sink.end_step(step, &ending, self.grid());
        let held = ending.verdict.as_ref().is_none_or(expect::Verdict::holds);
        if ending.frames > 0 {
            self.last = ending;
        }
        Ok(held)
    }

    /// Refuses what would change a filled cell.
    fn admit(&self, command: &Command) -> Result<(), String> {
        let grid = self.grid();
        let keeps = |cell: Cell, marks: Digits| match grid.digit(cell).filter(|&digit| !marks.has(digit)) {
            None => Ok(()),
            Some(digit) if grid.fill(cell) == Fill::Given => {
                Err(prose!(self.names(), cell, " is a given ", digit, ", which cannot be changed"))
            }
            Some(digit) => Err(prose!(self.names(), cell, " already holds ", digit, "; erase it first, or undo")),
        };
        match command {
            Command::Set(wanted) | Command::Place(Some(wanted)) => keeps(wanted.cell, Digits::of(wanted.digit)),
            Command::Eliminate(removals) => {
                removals.iter().try_for_each(|gone| keeps(gone.cell, grid.shape.digits().without(gone.digit)))
            }
            Command::Erase(cell) if grid.fill(*cell) == Fill::Given => keeps(*cell, Digits::NONE),
            Command::Enter(theirs) => grid.shape.cells().try_for_each(|cell| keeps(cell, theirs.marks(cell))),
            _ => Ok(()),
        }
    }
}

impl Running<'_> {
    pub(super) fn trace(&mut self) -> &mut Trace {
        &mut self.book.trace
    }

    pub(super) fn book(&self) -> &Notebook {
        self.book
    }

    pub(super) fn ending(&mut self) -> &mut Ending {
        &mut self.book.pages.ending
    }

    /// Makes a frame of the changes since the last one.
    pub(super) fn emit(&mut self, event: Event) {
        self.book.pages.emit(&self.book.trace, event, self.sink);
    }

    /// The solutions of the grid as it stands.
    pub(super) fn solutions(&mut self) -> Solutions {
        let puzzle = self.book.grid().to_puzzle();
        let known = self.book.counted.take().filter(|(counted, _)| *counted == puzzle);
        let solutions = known.map_or_else(|| count::solutions(&puzzle), |(_, solutions)| solutions);
        self.book.counted.insert((puzzle, solutions)).1.clone()
    }

    /// Gives a `mark` frame, if marking removes something.
    pub(super) fn mark_first(&mut self) {
        propagate::mark(self.trace());
        if self.book.trace.changes().len() > self.book.pages.shown_changes {
            self.emit(Event::Mark(None));
        }
    }

    fn command(&mut self, command: &Command) {
        let trace = &mut self.book.trace;
        let event = match command {
            Command::Say | Command::Break => return,
            Command::Expect(expectations) => {
                let verdict = expect::check(expectations, self.book.grid(), &self.book.last, self.book.names());
                return self.ending().verdict = Some(verdict);
            }
            Command::Set(candidate) => {
                if trace.grid().is_open(candidate.cell) {
                    trace.place(*candidate, Cause::Hand);
                }
                Event::Set(*candidate)
            }
            Command::Eliminate(removals) => {
                removals.iter().for_each(|&candidate| remove_by_hand(trace, candidate));
                Event::Eliminate(removals.clone())
            }
            Command::Erase(cell) => {
                let since = trace.grid().digit(*cell).map_or(0, |digit| history::erase(trace, cell.with(digit)));
                Event::Erase { cell: *cell, since }
            }
            Command::Enter(theirs) => {
                enter(trace, theirs);
                Event::Enter
            }
            Command::Undo(count) => self.undo(*count),
            Command::Load(puzzle) => {
                *trace = Trace::new(Grid::new(puzzle));
                (self.book.pages.names.shape, self.book.rounds) = (puzzle.shape, 0);
                self.book.turns.clear();
                Event::Load
            }
            Command::Mark(None) => {
                propagate::mark(trace);
                Event::Mark(None)
            }
            Command::Mark(Some(cell)) => {
                if let Some(digit) = trace.grid().digit(*cell) {
                    trace.clear_peers(cell.with(digit));
                }
                Event::Mark(Some(*cell))
            }
            Command::Round(sweep) => {
                self.round(sweep);
                return;
            }
            Command::Propagate(sweep) => return while self.round(sweep) {},
            Command::Place(candidate) => {
                let ended = match candidate {
                    Some(candidate) => propagate::place(trace, *candidate),
                    None => propagate::place_givens(trace),
                };
                Event::Place { candidate: *candidate, halt: ended.err() }
            }
            Command::Show(show) => Event::Show(show.clone()),
            Command::Peers(cell) => Event::Peers(*cell),
            Command::Why(question) => Event::Why(Box::new(self.book.pages.history.why(trace, *question))),
            Command::Hint(hint) => reason::hint(self, *hint),
            Command::Apply(technique, aim) => return reason::apply(self, *technique, *aim),
            Command::Solve { using, until } => return reason::solve(self, using.as_deref(), *until),
            Command::Search(strategy) => self.search(*strategy),
        };
        self.emit(event);
    }

    fn undo(&mut self, asked: usize) -> Event {
        let book = &mut *self.book;
        let undone = book.turns.split_off(book.turns.len().saturating_sub(asked));
        if let Some(earliest) = undone.first() {
            book.trace.rewind(earliest.changes, &book.trace.grid_after(earliest.changes));
            book.rounds = earliest.rounds;
        }
        Event::Undo { steps: undone.iter().rev().map(|turn| turn.step).collect(), asked }
    }

    /// Tells whether another round is due.
    fn round(&mut self, sweep: &Sweep) -> bool {
        self.book.rounds += 1;
        let (halt, removed) = (propagate::round(self.trace(), sweep).err(), self.ending().totals.removed);
        self.emit(Event::Round { number: self.book.rounds, sweep: sweep.clone(), halt });
        let has_removed = self.ending().totals.removed > removed;
        // A round that could not start leaves its number to the next.
        self.book.rounds -= usize::from(halt.is_some() && !has_removed);
        halt.is_none() && has_removed
    }

    fn search(&mut self, strategy: Strategy) -> Event {
        self.mark_first();
        let Notebook { trace, pages, .. } = self.book;
        let mut root = trace.changes().len();
        let report = search::search(trace, strategy, &mut |trace, moment| {
            let event = match moment {
                Moment::Singles(dead_end) => {
                    root = trace.changes().len();
                    Event::Singles(dead_end)
                }
                Moment::Try(attempt) => Event::Try(attempt),
                Moment::Backtrack(attempt) => Event::Backtrack(attempt),
            };
            pages.emit(trace, event, self.sink);
        });
        // The way to the solution may part anywhere from the tries that were shown.
        pages.shown_changes = root;
        Event::Result(Box::new(report))
    }
}

fn remove_by_hand(trace: &mut Trace, candidate: Candidate) {
    if trace.grid().is_marked(candidate) {
        trace.remove(candidate, Cause::Hand);
    }
}

fn enter(trace: &mut Trace, theirs: &Puzzle) {
    for cell in theirs.shape.cells() {
        match theirs.entry(cell) {
            Entry::Digit(digit) if trace.grid().is_open(cell) => trace.place(cell.with(digit), Cause::Hand),
            Entry::Marks(kept) => {
                (theirs.shape.digits() - kept).iter().for_each(|digit| remove_by_hand(trace, cell.with(digit)))
            }
            _ => {}
        }
    }
}
