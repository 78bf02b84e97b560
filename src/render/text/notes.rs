//! Puts what the beats say of a cell into short notes that go under it. The cell itself then needs no signs.

use super::style::{Ink, width};
use crate::explain::words::phrases::grouped;
use crate::explain::{Case, Diagram, Letter, MarkRole};
use crate::grid::Cell;

#[derive(Clone, Debug)]
pub(super) struct Note {
    pub(super) letter: Option<Letter>,
    /// The words are empty where the beat only looks at the cell.
    pub(super) words: String,
    pub(super) ink: Ink,
}

impl Note {
    /// Writes a note such as `c: is 7` on as few lines of `room` columns as it takes.
    pub(super) fn lines(&self, room: usize) -> Vec<String> {
        let letter = match self.letter {
            Some(letter) if self.words.is_empty() => return vec![letter.to_string()],
            Some(letter) => Some(format!("{letter}:")),
            None => None,
        };
        let whole = match &letter {
            Some(letter) => format!("{letter} {}", self.words),
            None => self.words.clone(),
        };
        if width(&whole) <= room {
            return vec![whole];
        }
        let mut lines = vec![String::new()];
        for piece in self.words.split_inclusive([' ', '、']) {
            match lines.last_mut().filter(|line| line.is_empty() || width(line) + width(piece.trim_end()) <= room) {
                Some(line) => line.push_str(piece),
                None => lines.push(piece.to_owned()),
            }
        }
        letter.into_iter().chain(lines.iter().map(|line| line.trim_end().to_owned())).collect()
    }
}

pub(super) fn ink(role: Option<MarkRole>) -> Ink {
    match role {
        None => Ink::Plain,
        Some(MarkRole::Removed) => Ink::Bad,
        Some(MarkRole::Proved | MarkRole::Restored) => Ink::Good,
        Some(MarkRole::RuledOut(_)) => Ink::Emphasis,
        Some(
            MarkRole::Possible | MarkRole::Picked | MarkRole::Contested | MarkRole::InOneLine | MarkRole::InOneBox,
        ) => Ink::Strong,
        Some(MarkRole::Supposed(case) | MarkRole::Filling(case) | MarkRole::Colour(case) | MarkRole::OneOf(case)) => {
            if case == Case::Second {
                Ink::Second
            } else {
                Ink::First
            }
        }
    }
}

/// Returns a cell's notes in the order of the beats, with at most one for each beat.
pub(super) fn of(diagram: &Diagram, cell: Cell) -> Vec<Note> {
    let names = diagram.names;
    let tags = diagram.signs.tags_at(cell).map(|tag| Note {
        letter: tag.letter,
        words: tag.role.name(names),
        ink: Ink::Strong,
    });
    let mut marks = grouped(diagram.signed_marks_at(cell).map(|mark| ((mark.letter, mark.role), mark.on.digit)));
    // That a cell is 7 says more than that it is not 9, and that it is looked at says least.
    marks.sort_by_key(|&((_, role), _)| (role == MarkRole::Possible, role));
    let marks = marks.into_iter().map(|((letter, role), digits)| Note {
        letter,
        words: role.note(names, digits.into_iter().collect()),
        ink: ink(Some(role)),
    });
    let picks = diagram.signs.cells.iter().filter(|sign| sign.on == cell);
    let picks = picks.map(|sign| Note { letter: sign.letter, words: String::new(), ink: Ink::Strong });
    let is_picked = diagram.signed_marks_at(cell).any(|mark| mark.role == MarkRole::Picked);
    let is_coloured = diagram.signed_marks_at(cell).any(|mark| matches!(mark.role, MarkRole::Colour(_)));
    // A loss is told even without a letter, and so are a colour and what an author points at. Any other sign without one only recalls an earlier beat.
    let is_told = |note: &Note| note.letter.is_some() || note.ink == Ink::Bad || is_picked || is_coloured;
    let mut notes: Vec<Note> = tags.chain(marks.chain(picks).filter(is_told)).collect();
    notes.sort_by_key(|note| note.letter);
    notes.dedup_by_key(|note| note.letter);
    notes
}
