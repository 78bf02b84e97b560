//! Sets a table in a column, with rules and wrapped cells.

use std::ops::Range;

use krilla::tagging::{TableHeaderScope, Tag};

use super::column::{FAINT, TextColumn};
use super::fonts::Face;
use super::lines::{self, LineBreaker, TextStyle};
use super::strip::Strip;
use super::structure::Element;
use crate::document::markup::StyledText;
use crate::render::picture::{Colour, Outline};

/// A table with more columns is set in parts.
const MOST_COLUMNS: usize = 26;

/// Where a cell of a table begins: in which of the column's strips, and how far from the left.
pub(super) struct TableCell {
    pub(super) strip: usize,
    pub(super) left: f32,
    pub(super) element: Element,
}

impl TextColumn<'_, '_> {
    /// Sets a table whose first row is the header, and returns the last cell of each row.
    pub(super) fn table(&mut self, rows: &[Vec<Vec<StyledText>>], style: TextStyle, indent: f32) -> Vec<TableCell> {
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut last_cells = Vec::new();
        for from in (0..count).step_by(MOST_COLUMNS) {
            last_cells = self.columns(rows, from..count.min(from + MOST_COLUMNS), style, indent);
        }
        last_cells
    }

    fn columns(
        &mut self,
        rows: &[Vec<Vec<StyledText>>],
        columns: Range<usize>,
        style: TextStyle,
        indent: f32,
    ) -> Vec<TableCell> {
        let (room, count) = (self.room() - indent, columns.len());
        let gutter = (room / count as f32 / 4.0).min(8.0);
        let style = TextStyle { size: (0.94 * style.size).min(room / count as f32 / 1.6), ..style };
        let header = TextStyle::of(Face::SANS_BOLD, 0.86 * style.size, Colour::INK);
        let mut cells = Vec::new();
        // These are the least and the most that each column can use.
        let mut widths = vec![(0.0f32, 0.0f32); count];
        for (at, row) in rows.iter().enumerate() {
            let own = row.iter().skip(columns.start).take(count);
            let mut row: Vec<LineBreaker> =
                own.map(|cell| LineBreaker::new(cell, if at == 0 { header } else { style }, self.fonts)).collect();
            for ((least, most), (word, whole)) in widths.iter_mut().zip(row.iter_mut().map(LineBreaker::extremes)) {
                (*least, *most) = (least.max(word), most.max(whole));
            }
            cells.push(row);
        }
        let widths = shared_out(&widths, room - gutter * (count - 1) as f32);
        let right = indent + widths.iter().sum::<f32>() + gutter * (count - 1) as f32;
        let is_right_to_left = self.is_right_to_left;
        let mirrored = |x: f32| if is_right_to_left { room + indent - x } else { x };
        let table = self.parent.child(Tag::Table);
        let mut last_cells = Vec::new();
        for (at, mut row) in cells.into_iter().enumerate() {
            let line = table.child(Tag::TR);
            let element = |_| if at == 0 { line.child(Tag::TH(TableHeaderScope::Column)) } else { line.child(Tag::TD) };
            let elements: Vec<_> = (0..count).map(element).collect();
            // Each line is a strip of its own, as one row may be taller than a page.
            let first = self.strips.len();
            last_cells.push(TableCell {
                strip: first,
                left: right - widths[count - 1],
                element: elements[count - 1].clone(),
            });
            loop {
                let mut strip = Strip::default();
                let mut left = indent;
                for ((cell, width), element) in row.iter_mut().zip(&widths).zip(&elements) {
                    if let Some(line) = cell.next(*width) {
                        let start = mirrored(left) - if is_right_to_left { lines::width(&line) } else { 0.0 };
                        strip.write((start, 0.0), line, style, element);
                    }
                    left += width + gutter;
                }
                if strip.contents.is_empty() && self.strips.len() > first {
                    break;
                }
                self.push(Strip { height: style.leading(), ..strip });
            }
            self.keep_with_next(first);
            let y = style.leading() + 0.5;
            let pen = if at == 0 { Colour::INK.pen(0.6) } else { FAINT.pen(0.4) };
            if let Some(last) = self.strips.last_mut() {
                last.stroke(Outline::line((mirrored(indent), y), (mirrored(right), y)), pen);
                // Neither the header nor the last row is left alone on a page.
                last.keeps_with_next = at == 0 || at + 2 == rows.len();
            }
            self.space(1.3);
        }
        last_cells
    }
}

/// Shares the room among columns, given the least and the most that each can use. The widest give way first.
fn shared_out(wanted: &[(f32, f32)], room: f32) -> Vec<f32> {
    let capped = |cap: f32| wanted.iter().map(move |&(least, most)| most.min(cap).max(least));
    let cap = (0..=room as usize).rev().map(|cap| cap as f32).find(|&cap| capped(cap).sum::<f32>() <= room);
    let squeeze = (room / capped(0.0).sum::<f32>()).min(1.0);
    capped(cap.unwrap_or(0.0)).map(|width| width * squeeze).collect()
}

#[cfg(test)]
#[path = "../../../tests/unit/render/pdf/table.rs"]
mod tests;
