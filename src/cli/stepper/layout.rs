//! Fits a scene into a window. Where the grid goes depends on the two sizes alone, so it never moves.

use crate::explain::words::stepper as words;
use crate::explain::{Beat, Block, Diagram};
use crate::render::text::{self, CellLayout, Ink, Style, diagram};
use crate::session::Scene;

/// The smallest window has this many columns and lines, with its status line.
pub(super) const SMALLEST: (usize, usize) = (40, 12);

/// This many columns part the grid from the words beside it.
const GUTTER: usize = 3;
/// The words need this many columns beside the grid, or this many lines below it.
const TEXT_WIDTH: usize = 44;
const TEXT_HEIGHT: usize = 6;
/// A growing tree keeps this many lines, however little room there is.
const TREE_HEIGHT: usize = 3;

/// How far the words and the grid are scrolled. Arranging brings each back within bounds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scroll {
    pub(super) text: isize,
    pub(super) down: isize,
    pub(super) across: isize,
    /// How many lines a page key scrolls by.
    pub(super) page: isize,
}

/// Where the words stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WordsAt {
    Side,
    Bottom,
}

/// Returns the roomiest way to draw the grid that still leaves room for words, and where those go.
fn choose(diagram: &Diagram, width: usize, height: usize) -> (CellLayout, WordsAt) {
    let size = diagram.grid.shape.size;
    // A cell is never wider than its marks need, nor than 11 columns.
    let even = (3..=(size + 2).clamp(7, 11)).rev().map(CellLayout::Even);
    let fits = |&(layout, words_at): &(CellLayout, WordsAt)| match (layout.size(diagram), words_at) {
        ((columns, lines), WordsAt::Side) => columns + GUTTER + TEXT_WIDTH <= width && lines + 2 <= height,
        ((columns, lines), WordsAt::Bottom) => columns <= width && lines + TEXT_HEIGHT <= height,
    };
    let mut options = [CellLayout::Spots]
        .into_iter()
        .chain(even)
        .flat_map(|layout| [(layout, WordsAt::Side), (layout, WordsAt::Bottom)]);
    options.find(fits).unwrap_or((CellLayout::Even(if size > 9 { 7 } else { 3 }), WordsAt::Bottom))
}

/// Brings an offset into `total` lines or columns back to where `room` of them can be shown, and returns it.
fn clamp_offset(offset: &mut isize, total: usize, room: usize) -> usize {
    *offset = (*offset).clamp(0, total.saturating_sub(room) as isize);
    *offset as usize
}

/// Returns `height` lines, and notes for the status line if some of the scene is out of sight.
pub(super) fn arrange(scene: &Scene, style: Style, height: usize, scroll: &mut Scroll) -> (Vec<String>, Vec<String>) {
    let (layout, words_at) = choose(&scene.diagram, style.width, height);
    let (columns, rows) = layout.size(&scene.diagram);
    let (picture, legend) = diagram::fixed(&scene.diagram, style, layout);
    let seen_rows = match words_at {
        WordsAt::Side => rows,
        WordsAt::Bottom => rows.min(height - TEXT_HEIGHT.min(height / 3)),
    };
    let down = clamp_offset(&mut scroll.down, rows, seen_rows);
    let across = clamp_offset(&mut scroll.across, columns, style.width);
    let mut lines: Vec<String> =
        picture.iter().skip(down).take(seen_rows).map(|line| text::clip(line, across, style.width)).collect();

    let lines_below;
    if words_at == WordsAt::Side {
        lines.extend(diagram::legend(&legend, Style { width: columns, ..style }));
        lines.resize(height, String::new());
        let width = style.width - columns - GUTTER;
        let mut words = word_lines(scene, Style { width, ..style }, height);
        lines_below = scroll.cut_text(&mut words, width, height);
        for (line, words) in lines.iter_mut().zip(words) {
            *line += &" ".repeat((columns + GUTTER).saturating_sub(text::width(line)));
            *line += &words;
        }
    } else {
        let room = height - seen_rows;
        let legend = diagram::legend(&legend, style);
        let said = word_lines(scene, style, room.saturating_sub(legend.len()));
        let mut words = if legend.is_empty() { vec![String::new()] } else { legend };
        words.extend(said);
        lines_below = scroll.cut_text(&mut words, style.width, room);
        lines.extend(words);
        lines.resize(height, String::new());
    }

    let mut notes = Vec::new();
    if lines_below > 0 {
        notes.push(words::more_lines(style.sign("↓", words::DOWN.text()), lines_below));
    }
    if seen_rows < rows || columns > style.width {
        notes.push(words::MOVE_THE_GRID.into());
    }
    (lines, notes)
}

impl Scroll {
    /// Cuts the lines down to those that are in view, and returns how many lie below them.
    fn cut_text(&mut self, lines: &mut Vec<String>, width: usize, room: usize) -> usize {
        let top = clamp_offset(&mut self.text, lines.len(), room);
        self.page = room as isize - 1;
        let below = lines.len().saturating_sub(top + room);
        *lines = lines.iter().skip(top).take(room).map(|line| text::clip(line, 0, width)).collect();
        below
    }
}

/// Returns the words as lines. If they overflow, blank lines go, a growing tree keeps its newest end, and an answer
/// comes before the evidence.
fn word_lines(scene: &Scene, style: Style, room: usize) -> Vec<String> {
    let words = scene.terminal_words();
    // The beat in hand may refer to those before it by their letters.
    let earlier: Vec<&Beat> =
        scene.beats().take(scene.beat.unwrap_or(0)).filter(|beat| beat.letter.is_some()).collect();
    if let [point @ .., current] = words.as_slice()
        && !earlier.is_empty()
    {
        let (point, current) = (text::all_lines(point, style), text::lines(current, style));
        let spare = room.saturating_sub(point.len() + current.len() + 1);
        return [point, latest_beats(&earlier, style, spare), current].concat();
    }
    let lines = text::all_lines(words.iter().chain(&scene.tree), style);
    if lines.len() < room {
        return lines;
    }
    let is_evidence = |block: &&Block| {
        matches!(block, Block::Note(_) | Block::Items(_) | Block::Table(_) | Block::Chart(_) | Block::Tree(_))
    };
    let (evidence, said): (Vec<&Block>, Vec<&Block>) = words.iter().partition(is_evidence);
    let mut lines: Vec<String> = said.iter().flat_map(|block| text::lines(block, style)).collect();
    if let Some(tree) = &scene.tree {
        let tree = text::lines(tree, style);
        let kept = room.saturating_sub(lines.len()).max(TREE_HEIGHT);
        lines.extend_from_slice(&tree[tree.len().saturating_sub(kept)..]);
    }
    lines.extend(evidence.iter().flat_map(|block| text::lines(block, style)));
    lines
}

/// Returns as many of the last beats as fit into `room` lines, in faint ink.
fn latest_beats(beats: &[&Beat], style: Style, room: usize) -> Vec<String> {
    let mut latest = Vec::new();
    for &beat in beats.iter().rev() {
        let lines = text::lines(&Block::Beats(vec![beat.clone()]), Style { has_colour: false, ..style });
        if latest.len() + lines.len() > room {
            break;
        }
        latest.splice(..0, lines.iter().map(|line| style.paint(Ink::Faint, line)));
    }
    latest
}
