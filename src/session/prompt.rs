//! A game that is played by typing lines.

use super::game::Game;
use super::typed::{self, Typed};
use crate::explain::words::prompt as words;
use crate::explain::{Block, Diagram, Manner, Narrator, frame};
use crate::grid::{Entry, Fill};
use crate::lesson::commands::{Enter, Undo};
use crate::lesson::{self, Command, Files, Hint, Lesson, LessonError, Step, Workbook, write};

/// What the terminal is to do after a line.
pub(crate) enum PromptEffect {
    Show(Vec<Block>),
    Save { file: String, may_replace: bool },
    Quit,
}

pub(crate) struct GamePrompt {
    game: Game,
    /// The level of the last `h`, or 0 if the grid has changed since.
    hint_level: usize,
    is_saved: bool,
}

impl GamePrompt {
    /// Runs the lesson's own steps, and starts a game where they end.
    pub(crate) fn new(base: Lesson) -> Result<Self, LessonError> {
        Ok(Self { game: Game::after(base)?, hint_level: 0, is_saved: true })
    }

    /// Shows the grid that the game starts from.
    pub(crate) fn introduction(&self) -> Vec<Block> {
        let base = self.game.base();
        let mut blocks = Vec::from_iter(base.title.clone().map(Block::Title));
        if base.steps.is_empty() {
            blocks.extend(frame::start(self.book().names(), self.book().grid(), base.view));
        } else {
            blocks.extend(self.captioned_grid(words::END_OF_THE_LESSON.into()));
        }
        blocks.extend(self.warning());
        blocks
    }

    /// Returns the game as the text of a lesson.
    pub(crate) fn lesson(&self) -> String {
        write::lesson(&self.game.lesson())
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub(crate) fn note_saved(&mut self) {
        self.is_saved = true;
    }

    /// Carries out a typed line. After an error the game is as it was.
    pub(crate) fn answer_line(&mut self, line: &str, files: Files<'_>) -> Result<PromptEffect, String> {
        let blocks = match typed::read(line, self.book().names(), files)? {
            Typed::Nothing => Ok(Vec::new()),
            Typed::Quit => return Ok(PromptEffect::Quit),
            Typed::Save { file, may_replace } => return Ok(PromptEffect::Save { file, may_replace }),
            Typed::Help => Ok(words::help()),
            Typed::Hint => self.hint(),
            Typed::Undo(count) => self.undo(count),
            Typed::Redo => Ok(self.redo()),
            Typed::Steps(steps) => self.run(steps),
        };
        blocks.map(PromptEffect::Show).map_err(|error| error.cause)
    }

    fn book(&self) -> &Workbook {
        self.game.state().book()
    }

    fn narrator(&self) -> Narrator<Vec<Block>> {
        Narrator::new(Vec::new(), Manner::default(), self.game.base())
    }

    fn captioned_grid(&self, caption: String) -> Vec<Block> {
        let diagram = Diagram::new(self.book().names(), self.book().grid(), self.game.base().view);
        vec![Block::Text(caption), diagram.into()]
    }

    /// Warns of a puzzle with several solutions, which no player can finish by logic.
    fn warning(&self) -> Option<Block> {
        let (cell, _) = self.book().solutions().fork()?;
        Some(frame::fork(self.book().names(), cell))
    }

    /// `enter` only ever writes digits and removes marks, so a corrected grid cannot take back what an earlier one did.
    fn would_keep_earlier_changes(&self, Enter(theirs): &Enter) -> bool {
        let grid = self.book().grid();
        grid.shape.cells().any(|cell| match theirs.entry(cell) {
            _ if grid.fill(cell) == Fill::Written => theirs.digit(cell).is_none(),
            Entry::Marks(marks) => grid.is_open(cell) && !marks.is_within(grid.marks(cell)),
            _ => false,
        })
    }

    fn run(&mut self, steps: Vec<Step>) -> Result<Vec<Block>, LessonError> {
        let first = &steps[0];
        let is_load = matches!(first.command, Command::Load(_));
        let keeps_changes = matches!(&first.command, Command::Enter(enter) if self.would_keep_earlier_changes(enter));
        let has_prose = first.say.is_some();
        let mut narrator = self.narrator();
        if self.game.run(steps, &mut narrator)? {
            self.note_change();
        }
        self.is_saved &= !has_prose;
        let mut blocks = narrator.out;
        if keeps_changes {
            blocks.push(Block::Text(words::EARLIER_CHANGES_STAY.into()));
        }
        if is_load {
            blocks.extend(self.warning());
        }
        Ok(blocks)
    }

    /// `h` is help for the player, so it runs on a copy of the workbook and is no step of the lesson.
    fn hint(&mut self) -> Result<Vec<Block>, LessonError> {
        self.hint_level = Hint::FULL.min(self.hint_level + 1);
        if let Some(blocks) = self.game.state().about_a_mistake(self.hint_level) {
            return Ok(blocks);
        }
        let step = Hint { level: self.hint_level, ..Hint::default() }.into();
        let mut narrator = self.narrator();
        lesson::apply(&mut self.book().clone(), &step, &mut narrator)?;
        Ok(narrator.out)
    }

    fn undo(&mut self, count: usize) -> Result<Vec<Block>, LessonError> {
        let labels = self.game.undo(count);
        if !labels.is_empty() {
            self.note_change();
            Ok(self.captioned_grid(words::taken_back(&labels)))
        } else if self.book().turns() > 0 {
            // What the lesson itself did is taken back as a lesson would do it.
            self.run(vec![Undo(count).into()])
        } else {
            Ok(vec![Block::Line(words::NOTHING_TO_UNDO.into())])
        }
    }

    fn redo(&mut self) -> Vec<Block> {
        let Some(label) = self.game.redo() else { return vec![Block::Line(words::NOTHING_TO_REDO.into())] };
        self.note_change();
        self.captioned_grid(words::made_again(&label))
    }

    fn note_change(&mut self) {
        self.hint_level = 0;
        self.is_saved = false;
    }
}
