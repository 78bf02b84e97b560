//! Decides what each cell of a diagram says, and collects the legend of the signs that were used.
//!
//! A cell gets one sign at most. Whatever more is said of it goes in words, under it or in the legend.

use super::notes::{self, Note, ink};
use super::style::{Ink, width};
use crate::explain::words::{captions, text_legend};
use crate::explain::{CellRole, Diagram, MarkRole};
use crate::grid::{Cell, Digits, Fill, Rectangle};
use crate::lesson::View;

/// One line of a cell, as pieces of text that each have an ink.
pub(super) type InkedLine = Vec<(Ink, String)>;

pub(super) fn length(inked: &InkedLine) -> usize {
    inked.iter().map(|(_, text)| width(text)).sum()
}

/// Whether the cells that play no part in an argument show their marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BystanderMarks {
    Shown,
    Hidden,
}

/// Writes the cells of one diagram, and explains each sign the first time that it uses it.
pub(super) struct CellWriter<'a> {
    diagram: &'a Diagram,
    is_labelled: bool,
    /// Each sign that has been used, and its entry.
    legend: Vec<(&'static str, String)>,
}

impl<'a> CellWriter<'a> {
    pub(super) fn new(diagram: &'a Diagram) -> Self {
        Self { diagram, is_labelled: diagram.is_labelled(), legend: Vec::new() }
    }

    fn explain(&mut self, sign: &'static str, entry: impl Into<String>) {
        if self.legend.iter().all(|(known, _)| *known != sign) {
            self.legend.push((sign, entry.into()));
        }
    }

    /// Returns the legend, in which the `general` entries come before those of the signs that were used.
    pub(super) fn legend(self, general: Vec<String>) -> Vec<String> {
        let entries = self.legend.into_iter().map(|(_, entry)| entry);
        captions::marks_left_out(self.diagram).into_iter().chain(general).chain(entries).collect()
    }

    /// Writes the cell on one line, shortened if it would take more than `room` columns.
    pub(super) fn line(&mut self, cell: Cell, room: usize) -> InkedLine {
        if let Some(verdict) = self.verdict(cell, room) {
            return verdict;
        }
        let (kept, lost) = self.diagram.drawn(cell);
        // A cell that had every digit and loses only a few is clearer as a dot and its losses.
        let is_nearly_unmarked =
            kept | lost == self.diagram.grid.shape.digits() && (lost.is_empty() || kept.len() > lost.len().max(3));
        let known = self.legend.len();
        let mut inked = match self.digit(cell) {
            Some(digit) => vec![digit],
            None if is_nearly_unmarked => self.unmarked(lost),
            None => self.marks(cell, kept, lost),
        };
        let needed = length(&inked) + if lost.is_empty() { 0 } else { 1 + lost.len() };
        if needed > room {
            self.legend.truncate(known);
            if self.diagram.grid.is_open(cell) {
                inked = self.shortened(kept, lost);
            }
        }
        if lost.is_empty() || !self.diagram.grid.is_open(cell) {
            self.enclose(cell, &mut inked, room);
        } else if length(&inked) + lost.len() < room {
            if !is_nearly_unmarked {
                self.explain("-", text_legend::loses(lost));
            }
            inked.extend([(Ink::Bad, "-".to_owned()), (Ink::Struck, lost.to_string())]);
            if self.diagram.signs.role(cell) == Some(CellRole::Trouble) {
                self.enclose(cell, &mut inked, room);
            }
        }
        inked
    }

    /// Returns the one thing that the beats say of a cell, to stand in its place where there is no room under it. It
    /// returns `None` if they say several things, or if the words do not fit.
    fn verdict(&mut self, cell: Cell, room: usize) -> Option<InkedLine> {
        if !self.is_labelled {
            return None;
        }
        let marks = self.diagram.signed_marks_at(cell);
        let role = marks.clone().map(|mark| mark.role).min_by_key(|&role| (role != MarkRole::Proved, role))?;
        let digits: Digits = marks.clone().filter(|mark| mark.role == role).map(|mark| mark.on.digit).collect();
        let is_contested = marks
            .clone()
            .any(|mark| mark.role == MarkRole::Removed || mark.role.truth().is_some() && mark.role != role);
        let text = role.note(self.diagram.names, digits);
        if is_contested || !(1..=room).contains(&text.len()) {
            return None;
        }
        // Without its letter, a note does not show that it holds only while something is supposed.
        if matches!(role, MarkRole::Supposed(_) | MarkRole::OneOf(_) | MarkRole::RuledOut(_) | MarkRole::Contested) {
            self.explain(role.meaning(), text_legend::mark_note(&text, role));
        }
        Some(vec![(ink(Some(role)), text)])
    }

    /// Returns the cell's marks as they were before any of its notes, and those notes.
    pub(super) fn noted(&mut self, cell: Cell, bystanders: BystanderMarks) -> (InkedLine, Vec<Note>) {
        let diagram = self.diagram;
        let mut notes = notes::of(diagram, cell);
        let is_in_play = diagram.signed_marks_at(cell).next().is_some() || diagram.signs.role(cell).is_some();
        let (kept, lost) = diagram.drawn(cell);
        let hides_other_marks =
            diagram.has_cells_in_question() || diagram.view == View::Digits && diagram.only.is_none();
        let mut inked = match self.digit(cell) {
            Some(digit) => vec![digit],
            // Of a cell that only loses something, just the note tells. Its losses would pass for all its marks.
            None if hides_other_marks && kept.is_empty() && !diagram.in_question.has(cell) => {
                vec![(Ink::Faint, ".".to_owned())]
            }
            None if is_in_play || bystanders == BystanderMarks::Shown => self.marks(cell, kept | lost, Digits::NONE),
            None => self.left_out(),
        };
        if !diagram.grid.is_open(cell) || diagram.signs.role(cell) == Some(CellRole::Blocked) {
            self.enclose(cell, &mut inked, usize::MAX);
        } else if notes.is_empty() && is_in_play {
            self.explain("^", text_legend::cell_sign("^", CellRole::Named));
            notes.push(Note { letter: None, words: "^".to_owned(), ink: Ink::Strong });
        }
        (inked, notes)
    }

    /// Returns a filled cell's digit, or what stands for an open cell whose marks are not drawn.
    fn digit(&self, cell: Cell) -> Option<(Ink, String)> {
        let grid = &self.diagram.grid;
        let (kept, lost) = self.diagram.drawn(cell);
        let has_marks = self.diagram.view == View::Marks && self.diagram.only.is_none() || !(kept | lost).is_empty();
        match (grid.digit(cell), grid.fill(cell)) {
            (Some(digit), Fill::Given) => Some((Ink::Strong, digit.to_string())),
            (Some(digit), _) => Some((Ink::Good, digit.to_string())),
            _ if self.diagram.signs.role(cell) == Some(CellRole::Blocked) => Some((Ink::Bad, "x".to_owned())),
            _ => (!has_marks).then(|| (Ink::Faint, ".".to_owned())),
        }
    }

    fn unmarked(&mut self, lost: Digits) -> InkedLine {
        if !lost.is_empty() {
            self.explain(".-", text_legend::loses_only(lost));
        } else if self.diagram.names.has_cages && !self.diagram.is_unmarked() {
            // Only a killer has such cells for long, beside others that have lost marks.
            self.explain(".", text_legend::ANY_DIGIT);
        }
        vec![(Ink::Faint, ".".to_owned())]
    }

    /// Writes marks that have too little room as the digits that they lack, if that is shorter, and else leaves them
    /// out.
    fn shortened(&mut self, kept: Digits, lost: Digits) -> InkedLine {
        let lacks = self.diagram.grid.shape.digits() - kept;
        if lost.is_empty() && lacks.len() < kept.len() && !self.is_labelled {
            self.explain("~", text_legend::all_but(lacks));
            return vec![(Ink::Plain, format!("~{lacks}"))];
        }
        self.left_out()
    }

    fn left_out(&mut self) -> InkedLine {
        self.explain("..", text_legend::NO_ROOM);
        vec![(Ink::Faint, "..".to_owned())]
    }

    fn marks(&mut self, cell: Cell, kept: Digits, lost: Digits) -> InkedLine {
        let inked: InkedLine =
            kept.iter().map(|digit| (ink(self.diagram.signs.mark_role(cell.with(digit))), digit.to_string())).collect();
        match inked.as_slice() {
            _ if !lost.is_empty() => inked,
            [] => {
                self.explain("none", text_legend::NO_CANDIDATE);
                vec![(Ink::Bad, "-".to_owned())]
            }
            // Braces would say that the cell has no other mark.
            [(ink, only)] if self.diagram.only.is_some() => {
                self.explain("?", text_legend::can_take(only));
                vec![(*ink, format!("{only}?"))]
            }
            [(ink, only)] => {
                self.explain("{}", text_legend::one_candidate(only));
                vec![(*ink, format!("{{{only}}}"))]
            }
            _ => inked,
        }
    }

    /// Puts the signs of the cell's role around it, if there is room.
    fn enclose(&mut self, cell: Cell, inked: &mut InkedLine, room: usize) {
        let is_argued = self.is_labelled && self.diagram.signed_marks_at(cell).next().is_some();
        let role = match self.diagram.signs.role(cell) {
            Some(role) => role,
            None if is_argued => CellRole::Picked,
            // Most cells have no role, and so no signs.
            None => return,
        };
        let (ink, open, close) = match role {
            CellRole::Trouble => (Ink::Bad, "!", "!"),
            CellRole::Written => (Ink::Good, "[", "]"),
            CellRole::Supposed => (Ink::First, "*", "*"),
            CellRole::Cause | CellRole::Peer => (Ink::Cause, "(", ")"),
            CellRole::Blocked => return self.explain("x", text_legend::cell_sign("x", role)),
            CellRole::Picked | CellRole::Named => (Ink::Question, "<", ">"),
        };
        if length(inked) + 2 > room {
            return;
        }
        self.explain(open, text_legend::cell_sign(&format!("{open} {close}"), role));
        if let [(own, _)] = inked.as_mut_slice() {
            *own = ink;
        }
        inked.insert(0, (ink, open.to_owned()));
        inked.push((ink, close.to_owned()));
    }

    /// Writes the lines of a cell whose marks have fixed spots. Each mark has two columns, and one more is spare.
    pub(super) fn spots(&mut self, cell: Cell) -> Vec<InkedLine> {
        let Rectangle { height, width } = Rectangle::usual(self.diagram.grid.shape.size);
        let room = 2 * width + 1;
        let mut lines = vec![InkedLine::new(); height];
        if let Some(digit) = self.digit(cell) {
            lines[height / 2] = vec![digit];
            self.enclose(cell, &mut lines[height / 2], room);
        } else if self.is_labelled && self.diagram.signed_marks_at(cell).next().is_some() {
            // Its marks close ranks, which leaves room for its latest notes.
            let (marks, notes) = self.noted(cell, BystanderMarks::Shown);
            lines[0] = if length(&marks) <= room { marks } else { self.left_out() };
            let latest = &notes[notes.len().saturating_sub(height - 1)..];
            for (line, note) in lines[1..].iter_mut().zip(latest) {
                // A letter that would need a line of its own is left out.
                let words: Vec<String> = note.lines(room).into_iter().skip_while(|line| line.ends_with(':')).collect();
                *line = vec![(note.ink, words.join(" "))];
            }
        } else {
            return (0..height).map(|line| self.line_of_spots(cell, line)).collect();
        }
        lines.into_iter().map(|line| centred(line, room)).collect()
    }

    fn line_of_spots(&mut self, cell: Cell, line: usize) -> InkedLine {
        let width = Rectangle::usual(self.diagram.grid.shape.size).width;
        let (kept, lost) = self.diagram.drawn(cell);
        let mut inked = InkedLine::new();
        for digit in Digits::run(line * width, width) {
            inked.extend(if lost.has(digit) {
                self.explain("-", text_legend::loses(Digits::of(digit)));
                [(Ink::Bad, "-".to_owned()), (Ink::Struck, digit.to_string())]
            } else if kept.has(digit) {
                [(Ink::Plain, " ".to_owned()), (Ink::Plain, digit.to_string())]
            } else {
                [(Ink::Plain, " ".to_owned()), (Ink::Faint, ".".to_owned())]
            });
        }
        inked.push((Ink::Plain, " ".to_owned()));
        inked
    }
}

pub(super) fn centred(mut inked: InkedLine, room: usize) -> InkedLine {
    inked.insert(0, (Ink::Plain, " ".repeat(room.saturating_sub(length(&inked)) / 2)));
    inked
}
