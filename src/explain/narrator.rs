//! Turns a running lesson into blocks, showing as much of each step as it asks for.

use super::block::Block;
use super::diagram::Diagram;
use super::frame::{self, Arrangement, Presentation};
use super::frame_text;
use super::prose::Prose;
use super::signs::CellRole;
use super::words::{propagation, steps};
use crate::engine::interruption;
use crate::grid::{Grid, Names};
use crate::lesson::{Command, Detail, Ending, Event, Frame, KeptFrame, Lesson, Sink, Step, StepNumber, View, write};

/// A reader can keep so many new digits in mind before the grid is drawn again.
const SINGLES_A_GRID: usize = 10;

/// Takes blocks as they are made.
pub(crate) trait Blocks {
    fn block(&mut self, block: Block);

    /// Takes a [`Block::Line`] with its line break. A taker that need not keep the line can spare itself the copy.
    fn line(&mut self, line: &str) {
        self.block(Block::of_line(line));
    }

    /// Returns true once nobody is reading.
    fn is_closed(&self) -> bool {
        false
    }
}

impl Blocks for Vec<Block> {
    fn block(&mut self, block: Block) {
        self.push(block);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scope {
    #[default]
    Full,
    /// Each frame is a line, and there are no grids.
    Brief,
    /// Only the frames are told, and only from this step of the lesson's list on, as when someone asks for a hint.
    FramesFrom(usize),
}

/// What is told of a lesson, and how.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Manner {
    pub(crate) scope: Scope,
    pub(crate) arrangement: Arrangement,
    pub(crate) has_notation: bool,
    /// Whether a step's heading shows its command.
    pub(crate) has_commands: bool,
}

pub(crate) struct Narrator<B> {
    pub(crate) out: B,
    manner: Manner,
    how: Presentation,
    names: Names,
    /// Whether the step in hand is told at all.
    is_told: bool,
    detail: Detail,
    /// A step that shows only its last frame keeps the latest here.
    held: Option<KeptFrame>,
    /// The puzzle waits here for the prose that introduces it.
    puzzle: Vec<Block>,
    /// While singles are told a line each, this is the grid after the run so far.
    run: Option<Diagram>,
    /// Whether the step in hand is `explain`, whose marks wait until they are needed.
    is_plan: bool,
    /// Whether the grid has been marked, but the reader has not been shown that yet.
    are_marks_owed: bool,
    /// For each step of the lesson, this says whether a later one goes on with its grid.
    are_grids_used_later: Vec<bool>,
    is_grid_used_later: bool,
    /// The rounds of a `propagate` that is told briefly wait here, as the rows of one table.
    rounds: Option<Vec<Vec<String>>>,
    /// A lone `explain` numbers its own key steps, and another number would only confuse.
    is_lone_explain: bool,
    /// Where each frame is one line, all are written in this one buffer.
    line: Prose,
}

/// Returns the blocks that show the puzzle, unless the lesson begins by showing it.
pub(crate) fn opening(lesson: &Lesson, start: &Grid) -> Vec<Block> {
    let first = lesson.steps.iter().find(|step| !matches!(step.command, Command::Say | Command::Expect(_)));
    let shows_it = first.is_some_and(|step| {
        matches!(step.command, Command::Show(_)) && step.ask.is_none() && step.frames != Detail::None
    });
    if shows_it { Vec::new() } else { frame::start(lesson.names(), start, lesson.view) }
}

/// Tells of each step whether a later one goes on with its grid.
pub(crate) fn grids_used_later(lesson: &Lesson) -> Vec<bool> {
    let mut is_used = false;
    let before = |step: &Step| {
        let after = is_used;
        is_used = match step.command {
            Command::Say | Command::Expect(_) | Command::Break(_) => after,
            Command::Undo(_) | Command::Load(_) => false,
            _ => true,
        };
        after
    };
    let mut all: Vec<bool> = lesson.steps.iter().rev().map(before).collect();
    all.reverse();
    all
}

impl<B: Blocks> Narrator<B> {
    pub(crate) fn new(out: B, manner: Manner, lesson: &Lesson) -> Self {
        let how =
            Presentation { view: lesson.view, arrangement: manner.arrangement, has_notation: manner.has_notation };
        Self {
            out,
            manner,
            how,
            names: lesson.names(),
            is_told: true,
            detail: Detail::All,
            held: None,
            puzzle: Vec::new(),
            run: None,
            is_plan: false,
            are_marks_owed: false,
            are_grids_used_later: grids_used_later(lesson),
            is_grid_used_later: false,
            rounds: None,
            line: Prose::new(lesson.names()),
            is_lone_explain: matches!(lesson.steps[..], [Step { command: Command::Explain(_), .. }]),
        }
    }

    fn put(&mut self, blocks: impl IntoIterator<Item = Block>) {
        for block in blocks {
            self.out.block(block);
        }
    }

    /// Only a step that can change the grid has a number, as only such a step is ever referred to.
    fn heading(&self, step: &Step, number: StepNumber) -> Option<Block> {
        let has_output = match step.command {
            Command::Say | Command::Break(_) | Command::Expect(_) => false,
            Command::Load(_) => step.frames != Detail::None,
            _ => true,
        };
        let command = (self.manner.has_commands && has_output).then(|| write::label(&step.command, self.names));
        // A step that is told by itself may have had others before it.
        let has_numbers = !self.is_lone_explain || number.listed > 1;
        let number = (has_numbers && step.command.is_numbered()).then_some(number.printed);
        (number.is_some() || command.is_some()).then_some(Block::Heading { number, command })
    }

    fn has_prose(&self) -> bool {
        !matches!(self.manner.scope, Scope::FramesFrom(_))
    }

    fn tell(&mut self, frame: Frame<'_>) {
        interruption::allow();
        if self.manner.scope == Scope::Brief && self.how.arrangement == Arrangement::Beats {
            self.put(frame::beats(frame, self.how.view).into_iter().map(|beat| Block::Line(beat.line())));
        } else if let Some(rounds) = &mut self.rounds
            && let Some(row) = propagation::row(frame)
        {
            rounds.push(row);
        } else if self.manner.scope == Scope::Brief || self.detail == Detail::Brief {
            self.end_rounds();
            self.line.restart(frame.names);
            frame_text::write(&mut self.line, frame);
            self.line.push("\n");
            self.out.line(self.line.as_str());
        } else if self.is_plan && frame::is_first_marking(frame) {
            self.are_marks_owed = true;
        } else {
            self.tell_in_full(frame);
        }
    }

    fn tell_in_full(&mut self, mut frame: Frame<'_>) {
        let mut how = self.how;
        let unmarked = frame::without_marks(frame).filter(|_| self.are_marks_owed);
        let needs_marks = self.are_marks_owed && unmarked.is_none();
        if let Some(unmarked) = unmarked {
            (frame, how.view) = (unmarked, View::Digits);
        }
        if frame_text::is_routine(frame) && !matches!(how.arrangement, Arrangement::Figures | Arrangement::Beats) {
            self.out.block(Block::Line(frame_text::text(frame)));
            let run = self.run.get_or_insert_with(|| Diagram::new(frame.names, frame.after, View::Digits));
            run.grid.clone_from(frame.after);
            run.signs.pick(frame.placed().map(|change| change.candidate.cell), CellRole::Written);
            if run.signs.cells.len() == SINGLES_A_GRID {
                self.end_run();
            }
        } else {
            self.end_run();
            let mut blocks = frame::blocks(frame, how);
            if needs_marks {
                // The marks are part of the key step, so they follow its heading. Its goal and its cue speak of them.
                let at = usize::from(matches!(blocks.first(), Some(Block::Milestone(_))));
                blocks.splice(at..at, frame::pencilling_in(frame.names, frame.before));
                self.are_marks_owed = false;
            }
            self.put(blocks);
        }
    }

    fn end_rounds(&mut self) {
        if let Some(rows) = self.rounds.take() {
            self.put(propagation::table(rows));
        }
    }

    fn end_run(&mut self) {
        if let Some(grid) = self.run.take() {
            self.out.block(grid.into());
        }
    }
}

impl<B: Blocks> Sink for Narrator<B> {
    fn begin(&mut self, lesson: &Lesson, start: &Grid) {
        match self.manner.scope {
            Scope::Full => {
                self.put(lesson.title.clone().map(Block::Title));
                self.puzzle = opening(lesson, start);
            }
            Scope::Brief => self.out.block(Block::Title(lesson.title.clone().unwrap_or_else(|| lesson.puzzle.label()))),
            Scope::FramesFrom(_) => {}
        }
    }

    fn begin_step(&mut self, step: &Step, number: StepNumber, names: Names, _: &Grid) {
        self.is_told = !matches!(self.manner.scope, Scope::FramesFrom(first) if number.listed < first);
        self.detail = step.frames;
        self.names = names;
        self.is_grid_used_later = self.are_grids_used_later.get(number.listed - 1).is_some_and(|&is_used| is_used);
        self.is_plan = matches!(step.command, Command::Explain(_));
        let is_in_a_table = matches!(step.command, Command::Propagate(_)) && step.frames == Detail::Brief;
        self.rounds = (is_in_a_table && self.manner.scope != Scope::Brief).then(Vec::new);
        if step.command != Command::Say || step.ask.is_some() {
            let puzzle = std::mem::take(&mut self.puzzle);
            self.put(puzzle);
        }
        if self.has_prose() {
            if matches!(step.command, Command::Break(_)) {
                self.out.block(Block::Break);
            }
            self.put(step.say.clone().map(Block::Prose));
            self.put(step.ask.clone().map(|text| Block::Question { number: None, text }));
            self.put(self.heading(step, number));
        }
    }

    fn frame(&mut self, frame: Frame<'_>) {
        if !self.is_told || self.out.is_closed() {
            return;
        }
        if matches!(self.detail, Detail::All | Detail::Brief) {
            self.tell(frame);
        }
        if matches!(self.detail, Detail::Brief | Detail::Last) {
            self.held = Some(frame.keep());
        }
    }

    fn end_step(&mut self, step: &Step, ending: &Ending, grid: &Grid) {
        if !self.is_told {
            return;
        }
        let is_brief = self.manner.scope == Scope::Brief;
        self.end_rounds();
        let has_closing = !is_brief || ending.verdict.is_some() || step.frames != Detail::All;
        let mut closing = has_closing.then(|| steps::closing(step, ending, self.names, grid)).flatten();
        match self.held.take() {
            Some(last) if self.detail == Detail::Last => {
                // The reader has seen none of the moves, and would think that the step was stuck from the start.
                if matches!(last.frame().event, Event::Stuck(_)) {
                    self.put(closing.take());
                }
                self.tell(last.frame());
            }
            Some(last) if !is_brief => {
                if let Some(block @ (Block::Tree(_) | Block::Chart(_))) = frame::support(last.frame()) {
                    self.out.block(block);
                }
                self.out.block(Diagram::new(last.frame().names, grid, self.how.view).into());
            }
            _ => {}
        }
        self.end_run();
        self.put(closing);
        // The steps that follow would otherwise show marks that nobody has pencilled in.
        if std::mem::take(&mut self.are_marks_owed) && self.has_prose() && self.is_grid_used_later && !grid.is_full() {
            self.put(frame::pencilling_in(self.names, grid));
        }
        if self.has_prose()
            && let Some(answer) = &step.answer
        {
            self.out.block(Block::Answer(answer.clone()));
        }
    }

    fn end(&mut self) {
        let puzzle = std::mem::take(&mut self.puzzle);
        self.put(puzzle);
    }

    fn is_closed(&self) -> bool {
        self.out.is_closed()
    }
}
