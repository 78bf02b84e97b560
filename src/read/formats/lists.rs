//! Lists in source code or JSON: of rows, of rows as strings, of all cells, or of whole grids.

use super::tree::{self, Node};
use super::{dictionary, flags, one_line, unbroken};
use crate::grid::{Numbering, Shape};
use crate::language::complaint;
use crate::read::classify::{self, BEYOND_A_ROW, BLANKS};
use crate::read::counts::{self, NumberedRow};
use crate::read::line::Span;
use crate::read::splits::{CellText, Split};
use crate::read::types::{GridResult, Match, Offer, ReadError};

/// Takes the grids that start on the first line, however far they go. Those of later lines have their own turn, so
/// that a collection of any length is read piece by piece, and a lost bracket spoils no other puzzle.
pub(super) fn try_read(offer: Offer<'_>) -> Option<Match> {
    let line = offer.first();
    // Bars make a frame, except in a string or in an array of MiniZinc, which opens with `[|`.
    let is_frame = line.text.contains('|') && !line.text.contains('"') && !line.text.contains("[|");
    let opening = line.text.find(['[', '{', '(']).filter(|_| !is_frame)?;
    // A line that is one list of 16 may be a 4x4 or a row, which only the lines around it can tell.
    let is_one_list = |row: &Span<'_>| line.offset(row.text) > opening && !row.text.contains(['[', '{', '(']);
    if offer.lines[0].row().filter(is_one_list).is_some_and(|row| Split::Words.apply(row).len() == 16) {
        return None;
    }
    let root = match tree::parse(offer.lines) {
        Ok(root) => root,
        Err(error) => return Some(Match::new(1, [Err(error)])),
    };
    let mut finder =
        GridFinder { line: line.line, numbering: offer.numbering, found: Vec::new(), end: (0, 0), has_list: false };
    for item in root.items.iter().flatten() {
        finder.visit(item, classify::label(&line.text[..opening]));
    }
    finder.note_stray_rows(&root);
    // Strings alone are read as on any other line, unless they need their quotes to keep them apart.
    let (last_line, rest) = finder.end;
    let has_strings = finder.found.len() > 1 && line.text.contains(['"', '\'']);
    (finder.has_list || has_strings).then(|| Match { rest: Some(rest), ..Match::new(last_line + 1, finder.found) })
}

struct GridFinder {
    line: usize,
    numbering: Numbering,
    found: Vec<GridResult>,
    end: (usize, usize),
    has_list: bool,
}

impl GridFinder {
    fn visit(&mut self, node: &Node<'_>, outer_label: &str) {
        if node.span.line != self.line {
            return;
        }
        let key = node.key.as_ref().map_or("", |key| key.span.text);
        let label = format!("{outer_label} {key}");
        let Some(items) = &node.items else {
            let mut found = unbroken::all(node.span, self.numbering);
            if !found.iter().any(Result::is_ok) {
                found = one_line::read(node.span, self.numbering).map_or(found, |spread| vec![spread]);
            }
            let is_number = classify::names_a_number(key) && node.span.text.len() < 81;
            return found.into_iter().filter(|_| !is_number).for_each(|found| self.add(found, node, &label));
        };
        let grid =
            [flags::read, rows, flat].iter().find_map(|read| read(node, self.numbering)).map(|found| (node, found));
        if let Some((last, found)) = grid.or_else(|| dictionary::read(node, self.numbering)) {
            self.has_list = true;
            return self.add(found, last, &label);
        }
        items.iter().for_each(|item| self.visit(item, &label));
        self.note_stray_rows(node);
    }

    /// Rows with a line each are left to the formats of rows, which need no brackets.
    fn note_stray_rows(&mut self, list: &Node<'_>) {
        let is_stray = |item: &&Node<'_>| {
            let cells = item.cells().or_else(|| Some(Split::Symbols.apply(quoted_row(item)?))).unwrap_or_default();
            let is_bare = item.span.text.starts_with(classify::is_symbol);
            let is_row = Shape::of(cells.len()).is_some() && !is_small(&cells) && cells.iter().any(is_blank);
            item.end.0 == 0 && item.key.is_none() && !is_bare && is_row
        };
        let strays: Vec<&Node> = list.items.iter().flatten().filter(is_stray).collect();
        if let [_, .., last] = strays[..] {
            let error =
                ReadError::new(self.line, complaint("this has rows of cells, but its brackets make no grid of them"));
            self.has_list = true;
            self.add(Err(error), last, "");
        }
    }

    fn add(&mut self, found: GridResult, last: &Node<'_>, label: &str) {
        self.found.push(found.map(|find| find.labelled(label)));
        self.end = self.end.max(last.end);
    }
}

fn is_blank(cell: &CellText) -> bool {
    cell.text.is_empty() || (cell.text != "-" && BLANKS.contains(&cell.text))
}

/// Whether they are a 4x4, give or take a cell or two, rather than a row of a 16x16.
fn is_small(cells: &[CellText]) -> bool {
    let is_low = |cell: &CellText| !classify::exceeds(&cell.text, 4) && !cell.text.contains(char::is_uppercase);
    // Where zeros are the open cells, 12 is a number and not two marks.
    let has_numbers = cells.iter().any(|cell| cell.text == "0") && cells.iter().any(|cell| cell.text.len() > 1);
    (14..=18).contains(&cells.len()) && cells.iter().all(is_low) && !has_numbers
}

/// The inside of a string that could be a row, with a slip at most.
fn quoted_row<'a>(item: &Node<'a>) -> Option<Span<'a>> {
    let inside = item.span.part(item.span.text.trim_matches(['"', '\'']));
    let slips = inside.text.matches(|sign: char| sign.is_alphabetic() && !('A'..='P').contains(&sign)).count();
    (item.items.is_none() && (slips <= 1 || classify::is_cells(inside.text))).then_some(inside)
}

/// Quotes keep a row's spaces, so there they can be open cells.
fn characters(row: Span<'_>) -> Vec<CellText> {
    row.text.matches(|_| true).map(|sign| CellText::new(row.part(sign))).collect()
}

/// A list of rows, each a list of cells or a string of them.
fn rows(list: &Node<'_>, numbering: Numbering) -> Option<GridResult> {
    let items = list.items.as_ref().filter(|items| (3..BEYOND_A_ROW).contains(&items.len()))?;
    let listed = |item: &Node<'_>| Some((item.span.line, item.cells().filter(|_| item.items.is_some())?));
    let rows: Vec<NumberedRow> = items.iter().map(listed).collect::<Option<_>>().or_else(|| {
        let strings: Vec<Span> = items.iter().map(quoted_row).collect::<Option<_>>()?;
        let (split, _) =
            counts::vote(&strings, [Split::Fields, Split::Words, Split::Symbols, Split::By(characters)].into_iter())?;
        Some(counts::split_all(&strings, split))
    })?;
    let votes = |width: usize| rows.iter().filter(|(_, cells)| cells.len() == width).count();
    let width = (4..BEYOND_A_ROW).find(|&width| votes(width) * 2 > rows.len())?;
    let has_keys = items.iter().any(|item| item.key.is_some());
    let is_one_row = list.end.0 == 0 && are_marks(&rows);
    (!has_keys && !is_one_row && !are_grids(&rows)).then(|| counts::of_rows(&rows, width, numbering))
}

/// Whole grids in a list have the look of rows: of 16 cells, or of cells that are sets with blanks in them.
fn are_grids(rows: &[NumberedRow]) -> bool {
    let has_blank =
        |cell: &CellText| cell.text.contains(' ') && cell.text.split(' ').any(|mark| [".", "0"].contains(&mark));
    let inner_rows = rows.iter().flat_map(|(_, cells)| cells).filter(|cell| cell.is_run() || has_blank(cell));
    let is_solution = |cells: &[CellText]| cells.iter().all(|row| row.text.split(' ').count() == cells.len());
    let are_solutions = rows.iter().all(|(_, cells)| cells.len() != rows.len() && is_solution(cells));
    are_solutions || inner_rows.count() > 2 || (rows.len() != 16 && rows.iter().all(|(_, cells)| is_small(cells)))
}

/// The marks of one row's cells look like rows too. But they have no blank, and are not every digit in new orders.
fn are_marks(rows: &[NumberedRow]) -> bool {
    let is_digit = |cell: &CellText| !is_blank(cell) && cell.text.len() <= 2 && cell.text != "-";
    let is_reordered = rows[0].1.iter().zip(&rows[1].1).any(|(above, below)| above.text != below.text);
    let is_solution = is_reordered && rows.iter().all(|(_, cells)| cells.len() == rows.len());
    !is_solution && rows.iter().all(|(_, cells)| cells.iter().all(is_digit))
}

/// One list of all the cells.
fn flat(list: &Node<'_>, numbering: Numbering) -> Option<GridResult> {
    let cells = list.cells().filter(|cells| cells.len() >= BEYOND_A_ROW || is_small(cells))?;
    if cells.iter().filter(|cell| cell.is_run()).count() > 2 {
        return None;
    }
    let lines: Vec<NumberedRow> =
        cells.chunk_by(|one, next| one.line == next.line).map(|line| (line[0].line, line.to_vec())).collect();
    Some(match counts::is_nearly_square(&lines) {
        true => counts::of_rows(&lines, lines.len(), numbering),
        false => counts::of_cells(list.span.line, &cells, numbering),
    })
}
