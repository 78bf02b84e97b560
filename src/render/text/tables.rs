//! Draws tables, bar charts and trees as text.

use std::ops::RangeInclusive;

use tabled::builder::Builder;
use tabled::settings::{Padding, Style as Borders};

use super::style::{Ink, Style, width};
use crate::explain::words::race;
use crate::explain::{Bar, Branch, Chart, Table};
use crate::render::paragraphs::shallow;

/// Draws a table whose first row is the header. The widest columns are wrapped until it fits, but none below ten
/// letters.
pub(crate) fn table(mut rows: Vec<Vec<String>>, style: Style) -> Vec<String> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..count).map(|column| widest(column).min(style.width)).collect();
    while widths.iter().sum::<usize>() + 2 * count > style.width + 1
        && let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > 10)
    {
        *widest -= 1;
    }
    for (at, row) in rows.iter_mut().enumerate() {
        let ink = if at == 0 { Ink::Strong } else { Ink::Plain };
        for (cell, &width) in row.iter_mut().zip(&widths) {
            let lines = Style { width, ..style }.wrap(cell, "", "");
            *cell = style.paint_lines(ink, &lines).join("\n");
        }
    }
    let drawn = Builder::from(rows).build().with(Borders::empty()).with(Padding::new(1, 1, 0, 0)).to_string();
    drawn.lines().map(|line| line.trim_end().to_owned()).collect()
}

/// Returns a chart's table, with its figures set flush right and a last column of bars.
pub(super) fn with_bars(chart: &Chart, style: Style) -> Table {
    /// Shorter bars would show nothing, and longer ones no more.
    const ROOM: RangeInclusive<usize> = 6..=30;
    let mut rows = [vec![chart.table.header.clone()], chart.table.rows.clone()].concat();
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..chart.table.header.len()).map(widest).collect();
    let room = style.width.saturating_sub(widths.iter().map(|width| width + 2).sum::<usize>() + 2).min(*ROOM.end());
    let scale = chart.scale();
    let bar = |bar: &Bar| {
        let length = (scale.share(bar.value) * room as f64).ceil() as usize;
        if bar.is_cut_off {
            style.sign("░", "-").repeat(length.saturating_sub(1)) + ">"
        } else {
            style.sign("█", "#").repeat(length)
        }
    };
    let bars = [race::bars_heading(&scale).to_owned()].into_iter().chain(chart.bars.iter().map(bar));
    for (row, bar) in rows.iter_mut().zip(bars) {
        for (cell, room) in row.iter_mut().zip(&widths).skip(1) {
            cell.insert_str(0, &" ".repeat(room - width(cell)));
        }
        if ROOM.contains(&room) {
            row.push(bar);
        }
    }
    Table { header: rows.remove(0), rows, footnote: chart.table.footnote.clone() }
}

/// Draws a tree whose branches come in the order of a depth-first walk.
pub(crate) fn tree(branches: &[Branch], style: Style) -> Vec<String> {
    // A deep tree is not indented past half the line; its deepest branches give their depth instead.
    let deepest = (style.prose_width() / 5).max(2);
    let (mut open, mut lines) = (Vec::<bool>::new(), Vec::new());
    // The loop goes backwards, so that `open` tells which depths have a branch further down.
    for Branch { depth, text } in shallow(branches, deepest).into_iter().rev() {
        open.resize(depth + 1, false);
        let stem = |is_open: &bool| if *is_open { style.sign("│ ", "| ") } else { "  " };
        let above: String = open.iter().take(depth).skip(1).map(stem).collect();
        let (twig, below) = match (depth, open[depth]) {
            (0, _) => ("", ""),
            (_, true) => (style.sign("├ ", "+ "), stem(&true)),
            (_, false) => (style.sign("└ ", "` "), stem(&false)),
        };
        lines.extend(style.wrap(&text, &format!(" {above}{twig}"), &format!(" {above}{below}    ")).into_iter().rev());
        open[depth] = true;
    }
    lines.reverse();
    lines
}
