//! The grid of a game as it stands, and what each move does to it.
//!
//! At first the marks are the player's own notes. They may be partial, so no reasoning heeds them. Once all marks are
//! pencilled in they are the workbook's candidates, and none goes or comes back without a step that accounts for it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::moves::Move;
use crate::explain::words::game as words;
use crate::explain::{Arrangement, Block, CellRole, Diagram, Presentation, Tint, frame};
use crate::grid::{Candidate, Cell, Digits, Fill, Grid, Names, Puzzle, Status};
use crate::lesson::commands::{Apply, Eliminate, Erase, Mark, Set};
use crate::lesson::{self, Command, Event, Hint, Ignore, LessonError, NextStep, Sink, Step, View, Workbook};
use crate::logic::Filter;
use crate::session::answers;

/// The words that tell a player why their move was not made.
type Refusal = Vec<Block>;

fn refusal(reason: impl Into<String>) -> Refusal {
    vec![Block::Text(reason.into())]
}

/// Returns the way in which an argument is set out beside a player's grid.
pub(super) fn presentation(view: View) -> Presentation {
    Presentation { view, arrangement: Arrangement::Figures, ..Presentation::default() }
}

#[derive(Clone)]
pub(crate) struct GameState {
    /// The workbook before the first of the steps, and the workbook after the last.
    first_book: Rc<Workbook>,
    book: Workbook,
    steps: Vec<Step>,
    /// The player's own marks in each cell, until all are pencilled in.
    notes: Option<Vec<Digits>>,
    /// A written digit took each of these notes from a peer.
    taken_notes: Vec<Candidate>,
    /// This is planned for the first level of a hint, and kept for its other levels and its move.
    next_step: OnceCell<Option<NextStep>>,
}

impl GameState {
    pub(super) fn new(puzzle: &Puzzle, book: Workbook) -> Self {
        let notes = (!puzzle.has_marks()).then(|| vec![Digits::NONE; puzzle.shape.cell_count()]);
        Self {
            first_book: Rc::new(book.clone()),
            book,
            steps: Vec::new(),
            notes,
            taken_notes: Vec::new(),
            next_step: OnceCell::new(),
        }
    }

    pub(crate) fn book(&self) -> &Workbook {
        &self.book
    }

    /// Returns the first step on the way to the next digit, if there is one.
    pub(super) fn next_step(&self) -> Option<&NextStep> {
        self.next_step.get_or_init(|| self.book.next_step()).as_ref()
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn names(&self) -> Names {
        self.book.names()
    }

    pub(crate) fn is_pencilled_in(&self) -> bool {
        self.notes.is_none()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.book.grid().status() == Status::Solved
    }

    /// Returns the grid with the marks that the player sees.
    pub(crate) fn grid(&self) -> Grid {
        let mut grid = self.book.grid().clone();
        if let Some(notes) = &self.notes {
            for mark in self.book.grid().candidates().filter(|mark| !notes[mark.cell.index()].has(mark.digit)) {
                grid.remove(mark);
            }
        }
        grid
    }

    /// Returns the player's own marks in the open cells. There are none once all marks are pencilled in.
    pub(crate) fn notes(&self) -> Vec<Candidate> {
        if self.is_pencilled_in() { Vec::new() } else { self.grid().candidates().collect() }
    }

    /// Returns the marks to toggle after a digit has been taken out, so that they are as the player had them without it.
    pub(super) fn marks_to_mend(&self) -> Vec<Candidate> {
        let (grid, seen) = (self.book.grid(), self.grid());
        let mut marks: Vec<Candidate> = if self.is_pencilled_in() {
            // Erasing gives a cell all its candidates back, even those that the player had removed.
            let removed_by_hand = self.steps.iter().filter_map(|step| match &step.command {
                Command::Eliminate(Eliminate(marks)) => marks.first().copied(),
                _ => None,
            });
            removed_by_hand.filter(|&mark| grid.is_marked(mark)).collect()
        } else {
            let is_free_again = |note: &Candidate| grid.is_open(note.cell) && grid.blocker(*note).is_none();
            self.taken_notes.iter().copied().filter(is_free_again).filter(|&note| !seen.has(note)).collect()
        };
        marks.sort_unstable();
        marks.dedup();
        marks
    }

    /// Returns that grid with every digit that clashes picked out, and every full cage that misses its sum.
    pub(crate) fn diagram(&self) -> Diagram {
        let grid = self.grid();
        let mut diagram = Diagram::new(self.names(), &grid, View::Marks);
        // A killer's marks may all still be there, and the player has to see them to remove one.
        if diagram.is_unmarked() {
            diagram.in_question = grid.open_cells().collect();
        }
        let clashing = grid.filled().filter(|&filled| self.book.grid().blocker(filled).is_some());
        diagram.signs.pick(clashing.map(|filled| filled.cell), CellRole::Trouble);
        let miscounted = grid.cages.all().iter().copied().filter(|&cage| grid.wrong_total(cage).is_some());
        diagram.signs.tint(miscounted, Tint::WrongSum);
        diagram
    }

    /// Returns the view for an argument that can be drawn with or without marks.
    pub(super) fn view(&self) -> View {
        if self.is_pencilled_in() { View::Marks } else { View::Digits }
    }

    /// Puts an answer of the workbook into words.
    pub(super) fn told(&self, answer: &Event) -> Vec<Block> {
        frame::blocks(self.book.frame_of(answer), presentation(self.view()))
    }

    /// Runs steps in the workbook. If one of them is refused, none has run.
    pub(super) fn run_all(&mut self, steps: &[Step], sink: &mut dyn Sink) -> Result<(), LessonError> {
        self.next_step.take();
        self.book = lesson::book_after(self.book.clone(), steps, sink)?;
        self.steps.extend_from_slice(steps);
        Ok(())
    }

    /// Returns the workbook that these steps would lead to in place of the game's own.
    pub(super) fn book_with(&self, steps: &[Step]) -> Result<Workbook, LessonError> {
        lesson::book_after(Workbook::clone(&self.first_book), steps, &mut Ignore)
    }

    fn run(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        let step = Step::from(command);
        lesson::apply(&mut self.book, &step, &mut Ignore).map_err(|error| refusal(error.cause))?;
        self.steps.push(step);
        Ok(())
    }

    /// Makes a move, and says what it did.
    pub(super) fn make(&mut self, wanted: Move) -> Result<String, Refusal> {
        if let Some(cell) = wanted.cell()
            && self.book.grid().fill(cell) == Fill::Given
        {
            return Err(refusal(words::is_given(self.names(), cell)));
        }
        self.next_step.take();
        match wanted {
            Move::Write(candidate) => self.write(candidate),
            Move::Erase(cell) => self.erase(cell),
            Move::Toggle(candidate) | Move::Adjust(candidate) => self.toggle(candidate),
            Move::PencilIn => self.pencil_in(),
            Move::TakeHint => self.take_hint(Apply::default()),
            Move::Apply(technique, subject) => {
                self.take_hint(Apply { technique: Some(technique), filter: Filter::concluding(subject) })
            }
        }
    }

    fn write(&mut self, written: Candidate) -> Result<String, Refusal> {
        let Candidate { cell, digit } = written;
        if let Some(held) = self.book.grid().digit(cell) {
            if held == digit {
                return Err(refusal(words::holds_already(self.names(), written)));
            }
            self.erase(cell)?;
        }
        let seen = self.grid();
        let peers: Vec<Cell> =
            seen.rules().peers(cell).iter().filter(|peer| seen.is_marked(peer.with(digit))).collect();
        self.run(Set(written))?;
        if let Some(notes) = &mut self.notes {
            for peer in &peers {
                notes[peer.index()].remove(digit);
                self.taken_notes.push(peer.with(digit));
            }
        } else if !peers.is_empty() {
            self.run(Mark(Some(cell)))?;
        }
        let said = words::written(self.names(), written, &peers, self.book.grid().blocker(written));
        let grid = self.book.grid();
        let miscounted = grid.cages.at(cell).and_then(|cage| Some((cage, grid.wrong_total(cage)?)));
        Ok(match miscounted {
            Some((cage, total)) => words::with_wrong_total(self.names(), &said, cage, total),
            None => said,
        })
    }

    fn erase(&mut self, cell: Cell) -> Result<String, Refusal> {
        let names = self.names();
        if let Some(digit) = self.book.grid().digit(cell) {
            self.run(Erase(cell))?;
            // What comes back may be ruled out by another digit.
            if self.is_pencilled_in() && self.book.grid().as_marked() != *self.book.grid() {
                self.run(Mark(None))?;
            }
            return Ok(words::erased(names, cell.with(digit)));
        }
        match &mut self.notes {
            Some(notes) if !notes[cell.index()].is_empty() => {
                notes[cell.index()] = Digits::NONE;
                self.taken_notes.retain(|taken| taken.cell != cell);
                Ok(words::notes_erased(names, cell))
            }
            _ => Err(refusal(words::nothing_to_erase(names, cell))),
        }
    }

    fn toggle(&mut self, mark: Candidate) -> Result<String, Refusal> {
        let names = self.names();
        if !self.book.grid().is_open(mark.cell) {
            return Err(refusal(words::is_filled(names, mark.cell)));
        }
        self.taken_notes.retain(|&taken| taken != mark);
        let was_there = self.grid().has(mark);
        match &mut self.notes {
            Some(notes) if was_there => notes[mark.cell.index()].remove(mark.digit),
            Some(notes) => notes[mark.cell.index()].insert(mark.digit),
            None if was_there => self.run(Eliminate(vec![mark]))?,
            None => self.restore(mark)?,
        }
        Ok(if was_there { words::unmarked(names, mark) } else { words::marked(names, mark) })
    }

    /// No command puts a mark back, so this drops the step that removed it by hand, provided that nothing else changes.
    fn restore(&mut self, mark: Candidate) -> Result<(), Refusal> {
        let removal = Command::from(Eliminate(vec![mark]));
        let others: Vec<Step> = self.steps.iter().filter(|step| step.command != removal).cloned().collect();
        let mut wanted = self.book.grid().clone();
        wanted.restore(mark);
        let remover = match self.book_with(&others) {
            Ok(book) if *book.grid() == wanted => {
                self.steps = others;
                self.book = book;
                return Ok(());
            }
            // Something else would remove the mark too, and the player is shown that.
            Ok(book) if !book.grid().has(mark) => book,
            _ => self.book.clone(),
        };
        let is_leaned_on = others.len() < self.steps.len() && self.book.grid().blocker(mark).is_none();
        let mut blocks = refusal(if is_leaned_on { words::LEANED_ON } else { words::STAYS_OUT });
        blocks.extend(answers::why(&remover, mark, presentation(View::Marks)));
        Err(blocks)
    }

    fn pencil_in(&mut self) -> Result<String, Refusal> {
        self.run(Mark(None))?;
        self.notes = None;
        Ok(words::pencilled_in(self.names()))
    }

    fn take_hint(&mut self, apply: Apply) -> Result<String, Refusal> {
        let hint = self.book.hint(Hint { technique: apply.technique, filter: apply.filter, ..Hint::default() });
        let Event::Hint { deductions, .. } = &hint else { return Err(self.told(&hint)) };
        let deduction = &deductions[0];
        if self.is_pencilled_in() {
            self.run(apply)?;
            return Ok(words::hint_taken(self.names(), deduction));
        }
        // A player who keeps their own marks is not given them all for the sake of one digit.
        if let Some(written) = deduction.placed {
            return self.write(written);
        }
        self.run(apply)?;
        self.notes = None;
        Ok(words::hint_taken_with_marks(self.names(), deduction))
    }
}
