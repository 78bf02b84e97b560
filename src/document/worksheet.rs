//! Splits a lesson into a sheet of questions and a key.
//!
//! Once a question is asked, any later frame of its puzzle might answer it. So from there on the sheet gets only the
//! author's prose, and the questions with their grids. A grid that differs from an earlier question's starts a new
//! page.

use super::content::{Document, Panel, Section};
use super::recording::{RecordedStep, Recording, is_held_back, is_silent_load};
use crate::explain::prose::Prose;
use crate::explain::words::{frames, sheets};
use crate::explain::{Block, CellRole, Diagram};
use crate::grid::{Fill, Grid};
use crate::lesson::Command;

/// Adds one lesson. `number` is its place in a class set.
pub(super) fn add(sheet: &mut Document, key: &mut Document, recording: Recording<'_>, number: Option<usize>) {
    let title = match number {
        Some(number) => sheets::sheet(&sheet.title, number),
        None => sheet.title.clone(),
    };
    sheet.sections.push(Section::Sheet(title));
    let (answered_before, names) = (key.sections.len(), recording.names);
    let mut worksheet =
        Worksheet { sheet, key, questions: 0, lead: Vec::new(), asked: Vec::new(), current: None, page_break: None };
    worksheet.sheet.sections.extend(recording.opening.map(Section::Panel));
    for step in recording.steps {
        worksheet.add_step(step);
    }
    worksheet.sheet.add(&mut worksheet.lead, Vec::new());
    // A key may be read without its sheet, so it too says how cells are named.
    if answered_before == 0 && !key.sections.is_empty() {
        let blocks = vec![Block::Note(Prose::written(names, frames::naming))];
        key.sections.insert(0, Section::Panel(Panel { blocks, ..Panel::default() }));
    }
    if let Some(number) = number
        && key.sections.len() > answered_before
    {
        let heading = sheets::with_pupil(sheets::answers_to_sheet(number), sheet.pupil(number));
        key.sections.insert(answered_before, Section::Chapter(heading));
    }
}

/// A puzzle that has been asked about.
struct AskedPuzzle {
    first_grid: Grid,
    /// The grid of its questions since the page was last turned.
    in_view: Option<Diagram>,
}

struct Worksheet<'a> {
    sheet: &'a mut Document,
    key: &'a mut Document,
    questions: usize,
    /// Prose that waits for the next panel of the sheet.
    lead: Vec<Block>,
    asked: Vec<AskedPuzzle>,
    /// The index in `asked` of the current puzzle, if that has been asked about.
    current: Option<usize>,
    /// The index in the sheet of the author's own `break`, if one has come since the last question.
    page_break: Option<usize>,
}

impl Worksheet<'_> {
    fn add_step(&mut self, RecordedStep { step, subject, panels, .. }: RecordedStep<'_>) {
        if matches!(step.command, Command::Break(_)) {
            self.sheet.add(&mut self.lead, Vec::new());
            self.page_break = Some(self.sheet.sections.len());
            self.sheet.sections.push(Section::Break);
        }
        self.lead.extend(step.say.clone().map(Block::Prose));
        if let (Command::Load(_), Some(loaded)) = (&step.command, &subject) {
            self.current = self.asked.iter().position(|puzzle| is_same_puzzle(&puzzle.first_grid, &loaded.grid));
        }
        // An answer by itself belongs to the question before it.
        let is_afterword = step.ask.is_none() && step.command == Command::Say && self.questions > 0;
        match subject.filter(|_| is_held_back(step) && !is_afterword) {
            Some(subject) => {
                self.questions += 1;
                let question =
                    Block::Question { number: Some(self.questions), text: step.ask.clone().unwrap_or_default() };
                self.ask(question.clone(), subject);
                self.answer(vec![question], panels);
            }
            None if panels.is_empty() => {}
            // The question that follows a `load` has the grid.
            None if matches!(step.command, Command::Load(_)) && self.current.is_some() => {}
            None if is_silent_load(step) => self.lead.extend(panels.into_iter().flat_map(|panel| panel.blocks)),
            None if self.current.is_some() || is_afterword || matches!(step.command, Command::Expect(_)) => {
                self.answer(Vec::new(), panels)
            }
            None => self.sheet.add(&mut self.lead, panels),
        }
    }

    /// Adds panels to the key. What comes between two questions goes with the answer to the first.
    fn answer(&mut self, mut lead: Vec<Block>, mut panels: Vec<Panel>) {
        if panels.is_empty() {
            panels.push(Panel::default());
        }
        panels.iter_mut().for_each(|panel| panel.answers = (self.questions > 0).then_some(self.questions));
        self.key.add(&mut lead, panels);
    }

    /// Adds a question and its grid to the sheet, on a new page if that grid would give away an earlier answer.
    fn ask(&mut self, question: Block, subject: Diagram) {
        // A question has its own grid, so the remark that a puzzle was loaded tells nothing.
        self.lead.retain(|block| !matches!(block, Block::Text(_)));
        let current = *self.current.get_or_insert(self.asked.len());
        if current == self.asked.len() {
            self.asked.push(AskedPuzzle { first_grid: subject.grid.clone(), in_view: None });
        }
        if self.asked[current].in_view.as_ref().is_some_and(|earlier| !earlier.has_the_grid_of(&subject)) {
            self.turn_the_page();
        }
        self.asked[current].in_view = Some(subject.clone());
        self.page_break = None;
        let blocks = vec![question, Block::Room];
        match self.sheet.sections.last_mut() {
            // The grid was just shown, so the question goes beside it.
            Some(Section::Panel(last)) if only_shows(last, &subject) => {
                last.blocks.retain(|block| !matches!(block, Block::Text(_)));
                last.blocks.extend(self.lead.drain(..).chain(blocks));
            }
            _ => self.sheet.add(&mut self.lead, vec![Panel { blocks, diagram: Some(subject), ..Panel::default() }]),
        }
    }

    fn turn_the_page(&mut self) {
        match self.page_break {
            Some(at) => self.sheet.sections[at] = Section::Turn,
            None => self.sheet.sections.push(Section::Turn),
        }
        self.asked.iter_mut().for_each(|puzzle| puzzle.in_view = None);
    }
}

/// Tells whether a panel merely shows this grid, rather than asking about it or telling how it came about.
fn only_shows(panel: &Panel, subject: &Diagram) -> bool {
    let is_setting = panel.blocks.iter().all(|block| matches!(block, Block::Prose(_) | Block::Text(_)));
    is_setting
        && panel.diagram.as_ref().is_some_and(|diagram| {
            diagram.signs.cells.iter().all(|cell| cell.role != CellRole::Written)
                && diagram.signs.marks.is_empty()
                && diagram.has_the_grid_of(subject)
        })
}

/// Tells whether one grid has all the givens of the other, as a later position of a puzzle does.
fn is_same_puzzle(one: &Grid, other: &Grid) -> bool {
    let holds = |grid: &Grid, puzzle: &Grid| {
        let mut givens = puzzle.filled().filter(|filled| puzzle.fill(filled.cell) == Fill::Given).peekable();
        givens.peek().is_some() && givens.all(|given| grid.digit(given.cell) == Some(given.digit))
    };
    one.shape.size == other.shape.size && (holds(one, other) || holds(other, one))
}
