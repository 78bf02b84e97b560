//! Draws a diagram as a grid of text with its legend, in the first layout that fits.

use std::ops::Range;

use super::cell::{BystanderMarks, CellWriter, InkedLine, centred};
use super::style::{Ink, Style, width};
use super::text_grid::{CellLayout, TextGrid, is_pointed_at};
use crate::document::plain_text::one_line;
use crate::explain::words::{captions, text_legend};
use crate::explain::{CellRole, Diagram, MarkRole};
use crate::grid::{Cell, House, Kind, Shape};
use crate::lesson::View;

/// The columns that a note may take, and whether cells outside the argument keep their marks. The first of these
/// that fits is used. Eleven columns hold any note on one digit, and seven hold its words without its letter.
const NOTE_LAYOUTS: [(usize, BystanderMarks); 5] = [
    (11, BystanderMarks::Shown),
    (8, BystanderMarks::Shown),
    (7, BystanderMarks::Shown),
    (7, BystanderMarks::Hidden),
    (5, BystanderMarks::Hidden),
];

/// Returns the lines of the grid and its legend, within the style's width.
pub(crate) fn lines(diagram: &Diagram, style: Style) -> Vec<String> {
    let size = diagram.grid.shape.size;
    // Among a single's marks, `5-4` would be read as a sum. Its few losses have room for words.
    let is_single = diagram.view == View::Marks && diagram.signs.marks.iter().any(|mark| mark.role == MarkRole::Proved);
    let (text_grid, mut entries) =
        if diagram.is_labelled() || is_single || diagram.has_role(|role| role == MarkRole::Picked) {
            with_notes(diagram, style)
        } else {
            with_signs(diagram, style)
        };
    let mut lines = if text_grid.width(&(0..size)) <= style.width {
        with_margin(&text_grid, diagram, style)
    } else if size <= 9 && !diagram.is_labelled() && CellLayout::Spots.size(diagram).0 <= style.width {
        let (lines, own_entries) = fixed(diagram, style, CellLayout::Spots);
        entries = own_entries;
        lines
    } else {
        in_parts(&text_grid, diagram, style)
    };
    lines.extend(diagram.caption.iter().flat_map(|caption| style.wrap(&one_line(caption), "   ", "   ")));
    lines.extend(legend(boxes_in_letters(diagram.grid.shape).as_slice(), style));
    lines.extend(legend(&entries, style));
    lines
}

/// Spells out the boxes where walls would mislead. They would make two boxes of one that lies in pieces, and a mere
/// table of boxes that are lines.
fn boxes_in_letters(shape: &Shape) -> Option<String> {
    let is_in_pieces = |&house: &House| !shape.is_in_one_piece(shape.members(house));
    let is_scattered = shape.boxes.rectangle.is_none() && shape.houses_of_kind(Kind::Box).iter().any(is_in_pieces);
    (is_scattered || shape.boxes.are_lines()).then(|| captions::boxes(&shape.boxes))
}

/// Draws each row on one line, with signs around its cells. It also returns the legend's entries.
fn with_signs(diagram: &Diagram, style: Style) -> (TextGrid<'_>, Vec<String>) {
    let mut writer = CellWriter::new(diagram);
    let cells = diagram.grid.shape.cells().map(|cell| vec![writer.line(cell, usize::MAX)]).collect();
    (TextGrid::snug(diagram, style, cells), [writer.legend(Vec::new()), of_the_rules(diagram, style)].concat())
}

/// Returns the entries that explain the signs of diagonals and of cages, if the grid has any.
fn of_the_rules(diagram: &Diagram, style: Style) -> Vec<String> {
    let diagonals = diagram.grid.shape.has_diagonals().then(|| text_legend::diagonals(style.sign("╲ ╱", "\\ /")));
    let cages = (!diagram.grid.cages.is_empty())
        .then(|| text_legend::cages(style.sign("┃ ━", "# ="), style.sign("┊ ┈", ": .")));
    diagonals.into_iter().chain(cages.into_iter().flatten()).chain(captions::of_cages(diagram)).collect()
}

/// Draws the grid with what the beats say under its cells. It also returns the legend's entries.
fn with_notes(diagram: &Diagram, style: Style) -> (TextGrid<'_>, Vec<String>) {
    let shape = diagram.grid.shape;
    let attempt = |(room, bystanders): (usize, BystanderMarks)| {
        let mut writer = CellWriter::new(diagram);
        let cell = |cell: Cell| -> Vec<InkedLine> {
            let (marks, notes) = writer.noted(cell, bystanders);
            let notes = notes.iter().flat_map(|note| note.lines(room).into_iter().map(|line| vec![(note.ink, line)]));
            [marks].into_iter().chain(notes).collect()
        };
        let text_grid = TextGrid::snug(diagram, style, shape.cells().map(cell).collect());
        let legend = writer.legend(legend_of_notes(diagram, style));
        (text_grid, [legend, of_the_rules(diagram, style), captions::of_houses(diagram)].concat())
    };
    let fitting =
        NOTE_LAYOUTS.into_iter().map(attempt).find(|(text_grid, _)| text_grid.width(&(0..shape.size)) <= style.width);
    // A grid that has to be drawn in parts may as well be drawn in full.
    fitting.unwrap_or_else(|| attempt(NOTE_LAYOUTS[1]))
}

/// Returns the entries that explain the kinds of note which this diagram has.
fn legend_of_notes(diagram: &Diagram, style: Style) -> Vec<String> {
    let has_all_marks = diagram.view == View::Marks && diagram.only.is_none() && !diagram.grid.is_full();
    // A mark without a letter gets no note.
    let supposes = diagram.signed_marks().any(|mark| {
        mark.letter.is_some()
            && matches!(mark.role, MarkRole::Supposed(_) | MarkRole::Filling(_) | MarkRole::RuledOut(_))
    });
    let has_arrows = diagram.grid.shape.lines().iter().any(|&line| is_pointed_at(diagram, line));
    let entries = [
        (diagram.is_labelled(), text_legend::NOTES.text()),
        (has_all_marks || diagram.has_cells_in_question(), text_legend::MARKS.text()),
        (diagram.has_role(|role| matches!(role, MarkRole::OneOf(_))), text_legend::MAYBE.text()),
        (diagram.has_role(|role| role == MarkRole::Contested), text_legend::RIVAL.text()),
        (supposes, text_legend::SUPPOSED.text()),
        (diagram.is_supposed(), text_legend::ALL_SUPPOSED.text()),
        (has_arrows, &text_legend::lines_in_question(style.sign("▸ ▾", "> v"))),
    ];
    entries.iter().filter(|(is_needed, _)| *is_needed).map(|(_, entry)| entry.to_string()).collect()
}

/// Draws a grid that is too wide in parts, one below the other. Each part has as many whole boxes side by side as fit.
fn in_parts(text_grid: &TextGrid<'_>, diagram: &Diagram, style: Style) -> Vec<String> {
    let shape = diagram.grid.shape;
    let fits = |columns: Range<usize>| text_grid.width(&columns) <= style.width;
    let mut parts = Vec::new();
    let mut start = 0;
    while start < shape.size {
        let most = (start + 1..=shape.size).take_while(|&end| fits(start..end)).last().unwrap_or(start + 1);
        let last_wall = most - most % shape.band(Kind::Column).unwrap_or(1);
        let end = if last_wall > start { last_wall } else { most };
        parts.push(text_grid.draw(start..end));
        start = end;
    }
    parts.join(&String::new())
}

/// Draws the whole grid, with each of the diagram's marginal notes beside its row if there is room.
fn with_margin(text_grid: &TextGrid<'_>, diagram: &Diagram, style: Style) -> Vec<String> {
    let shape = diagram.grid.shape;
    let mut lines = text_grid.draw(0..shape.size);
    for (cell, note) in &diagram.signs.margin {
        let line = &mut lines[text_grid.line_of(shape.row(*cell))];
        if width(line) + 2 + width(note) <= style.width {
            *line = format!("{line}  {}", style.paint(Ink::Faint, note));
        }
    }
    lines
}

/// Runs the entries of a legend together, but keeps each on one line where it can.
pub(crate) fn legend(entries: &[String], style: Style) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    // An entry after the tail of a wrapped one would seem to be more of it.
    let mut is_after_a_tail = false;
    for entry in entries {
        match lines.last_mut().filter(|last| !is_after_a_tail && width(last) + 3 + width(entry) <= style.prose_width())
        {
            Some(last) => *last = format!("{last}   {entry}"),
            None => {
                let wrapped = style.wrap(entry, "   ", "   ");
                is_after_a_tail = wrapped.len() > 1;
                lines.extend(wrapped);
            }
        }
    }
    style.paint_lines(Ink::Faint, &lines)
}

/// Draws the grid in a layout that does not depend on its content. It also returns the legend's entries.
pub(crate) fn fixed(diagram: &Diagram, style: Style, layout: CellLayout) -> (Vec<String>, Vec<String>) {
    let shape = diagram.grid.shape;
    let mut writer = CellWriter::new(diagram);
    let cell = |cell| match layout {
        CellLayout::Even(room) => vec![centred(writer.line(cell, room), room)],
        CellLayout::Spots => writer.spots(cell),
    };
    let text_grid = TextGrid::fixed(diagram, style, shape.cells().map(cell).collect(), layout);
    let authors = Vec::from_iter(diagram.caption.as_deref().map(one_line));
    let mut legend =
        [authors, captions::of_tags(diagram), writer.legend(Vec::new()), of_the_rules(diagram, style)].concat();
    // Fixed spots leave no room for brackets, so the legend names those cells.
    if layout == CellLayout::Spots {
        for role in [CellRole::Trouble, CellRole::Picked, CellRole::Named] {
            let cells: Vec<Cell> =
                diagram.grid.open_cells().filter(|&cell| diagram.signs.role(cell) == Some(role)).collect();
            if !cells.is_empty() {
                legend.push(captions::of_cells(diagram.names, &cells, role));
            }
        }
    }
    (text_grid.draw(0..shape.size), legend)
}
