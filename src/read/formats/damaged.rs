//! What is nearly a grid, and no other format could read. It is taken so that the error can say what is amiss.

use std::cmp::Reverse;

use super::labelled::heading;
use super::one_line::longest_cells;
use super::small;
use crate::language::{complain, complaint};
use crate::read::classify::{self, BEYOND_A_ROW, has_digit, is_symbol, symbol_count};
use crate::read::counts::{self, miscount, rounded};
use crate::read::fragments::{FEWEST_CELLS, Fragment, SPACED_LENGTH};
use crate::read::grid_rows::{self, MOST_GRIDS, Row};
use crate::read::line::{Line, LineKind, Span};
use crate::read::splits::Split;
use crate::read::types::{Match, Offer, ReadError};

/// Rows of which most agree on a width.
pub(super) fn rows(offer: Offer<'_>) -> Option<Match> {
    let first = &offer.lines[0];
    // A line that heads a grid is no row, and nor is a whole grid: an 8x8 or larger, or a 4x4 after another.
    let is_whole = |row: Span<'_>| symbol_count(row.text) >= 64 && classify::is_open(row.text);
    let is_small = |line: &Line| small::is_low(first) && small::cells(line).is_some();
    let is_another =
        |line: &Line| line.row().is_some_and(|row| is_whole(row) || heading(row).is_some()) || is_small(line);
    first.row().filter(|row| (has_digit(row.text) || row.text.contains(['.', '0'])) && !is_another(first))?;

    let is_in_block = |line: &&Line| line.kind() != LineKind::Prose && !is_another(line);
    let block = offer.lines.iter().take(grid_rows::LINES_OF_A_GRID).take_while(is_in_block).filter_map(Line::row);
    let sample: Vec<Span> = block.filter(|row| has_digit(row.text)).take(9).collect();
    let (split, width) = counts::vote(&sample, Split::all())?;
    let rows = grid_rows::rows(offer.lines, split, width).take_while(|row| !is_another(row.line));
    let rows: Vec<Row> = rows.take(MOST_GRIDS * width).collect();

    // A first line of quite another width is a title, unless the rows come out even only with it.
    let is_needed = rows.len().is_multiple_of(width) && rows.get(1)?.gap == 0;
    let is_row = rows[0].end == 1 && (rows[0].is_near(width) || is_needed);
    let rows = &rows[..extent(offer, &rows, split, width)];
    // A few lines of other numbers may be as long as each other by chance.
    let like_rows = rows.iter().filter(|row| row.line.row().is_some_and(|row| Fragment::of(row.text).is_some()));
    let is_chance = rows.len() * 2 < width && like_rows.count() * 2 <= rows.len();
    if !is_row || rows.len() == 1 || is_chance || rows.iter().all(|row| classify::is_figures(&row.line.text)) {
        return None;
    }
    let runs_on =
        || ReadError::new(first.number, complain!("nothing sets these {width} rows off from those below them", width));
    let error = counts::shape_of(&grid_rows::cells(rows), width, offer.numbering).err().unwrap_or_else(runs_on);
    Some(Match::new(rows.last()?.end, [Err(error)]))
}

/// How many of the rows belong to the damaged grid: those before the next sound one, or else before the strongest break.
fn extent(offer: Offer<'_>, rows: &[Row<'_>], split: Split, width: usize) -> usize {
    let break_after = |count: usize| match rows.get(count) {
        None => usize::MAX,
        Some(next) if count + 1 >= width && !next.is_near(width) => next.gap.max(1),
        Some(next) => next.gap.max(usize::from(count == width && rows.len().is_multiple_of(width))),
    };
    let starts_a_sound_grid = |next: &Row<'_>| {
        let lines = &offer.lines[next.end - 1..];
        grid_rows::try_read(Offer { lines, ..offer }, split).is_some_and(|matched| matched.is_sound())
    };
    let leaves_whole_grids = |count: usize| (rows.len() - count).is_multiple_of(width);
    let reach = rows.len().min(width + width / 3);
    let mut breaks: Vec<usize> = (1..=reach).filter(|&count| break_after(count) > 0).collect();
    breaks.sort_by_key(|&count| (Reverse(break_after(count)), !leaves_whole_grids(count), count.abs_diff(width)));
    let before_a_sound_grid = breaks.iter().find(|&&count| rows.get(count).is_some_and(starts_a_sound_grid));
    let beyond_reach = (reach..=rows.len()).find(|&count| break_after(count) > 0);
    before_a_sound_grid.or(breaks.first()).copied().or(beyond_reach).unwrap_or(rows.len())
}

/// A frame with spaces for its open cells, whose runs of spaces have been squeezed to one, as a web page does.
///
/// It comes before the formats of rows, as some of its lines may by chance have as many digits as a smaller grid's.
pub(super) fn squeezed_frame(offer: Offer<'_>) -> Option<Match> {
    let bars = |line: &Line| line.text.matches('|').count();
    let is_cell = |word: &str| word.len() <= 1 && !word.contains(|sign| classify::BLANKS.contains(sign));
    let is_row = |line: &Line| {
        bars(line) == bars(&offer.lines[0])
            && !line.text.trim().contains("  ")
            && line.text.split([' ', '|']).all(is_cell)
    };
    let lines = (1..).zip(offer.lines).take(grid_rows::LINES_OF_A_GRID).filter(|(_, line)| !line.text.contains("--"));
    let rows: Vec<(usize, &Line)> = lines.take_while(|(_, line)| bars(line) > 0 && is_row(line)).collect();
    let lengths: Vec<usize> = rows.iter().map(|(_, line)| line.text.trim().len()).collect();
    let is_shorter = |length: &&usize| Some(*length) < lengths.iter().max();
    // One short row is a slip, which another error can name.
    let is_squeezed = rows.len() >= 4 && lengths.iter().filter(is_shorter).count() > usize::from(rows.len() > 4);
    let cause = complaint(
        "the bars of this frame do not line up, so its digits cannot be placed; write a dot for each open cell",
    );
    is_squeezed.then(|| Match::new(rows[rows.len() - 1].0, [Err(ReadError::new(offer.first().line, cause))]))
}

/// What is left of a puzzle among words. A line of nothing but cells is left to be a leftover.
pub(super) fn line(offer: Offer<'_>) -> Option<Match> {
    let line = offer.first();
    if let Some(number) = line.text.split([' ', '\t', ';', ',', '"']).find(|part| is_rounded(part)) {
        return Some(Match::new(1, [Err(rounded(line.part(number)))]));
    }
    if !line.text.contains(char::is_lowercase) {
        return None;
    }
    // In JSON or an address, the words run right up to the cells.
    let runs = line.text.split(|sign| !is_symbol(sign) || "=?".contains(sign));
    let runs = runs.filter(|run| has_digit(run) && classify::is_cells(run));
    let mut stretches = [longest_cells(line).text].into_iter().chain(runs);
    let cells = stretches.find(|cells| is_cut_short(line, cells))?;
    Some(Match::new(1, [Err(miscount(line.line, symbol_count(cells), cells))]))
}

fn is_cut_short(line: Span<'_>, cells: &str) -> bool {
    // Pairs in round brackets name cells.
    let Some(fragment) = Fragment::of(cells).filter(|_| has_digit(cells) && !cells.contains("), (")) else {
        return false;
    };
    let label = classify::label(&line.text[..line.offset(cells)]).to_lowercase();
    let is_named =
        label.contains([':', '=']) && ["puzzle", "grid", "board", "sudoku"].iter().any(|name| label.contains(name));
    // A number has zeros too, and an id or a time in nanoseconds has up to 20 digits.
    let is_number = cells.trim_matches(|sign| !is_symbol(sign)).bytes().all(|byte| byte.is_ascii_digit());
    let fewest = match (is_number, is_named) {
        (true, _) if classify::names_a_number(&label) => usize::MAX,
        (true, false) => 21,
        (true, true) => 12,
        (false, false) if fragment.is_spaced && cells.len() < SPACED_LENGTH => usize::MAX,
        (false, false) => 16,
        (false, true) if fragment.is_dotted => 0,
        (false, true) => FEWEST_CELLS,
    };
    fragment.cells >= fewest && fragment.is_open()
}

/// Whether it is a number such as `5.3E+80`, of as many digits as a grid has cells, less any leading zeros.
fn is_rounded(part: &str) -> bool {
    let Some((_, exponent)) = part.split_once(['e', 'E']) else { return false };
    let is_number = part.len() < BEYOND_A_ROW && part.parse::<f64>().is_ok() && part.contains(['.', '+']);
    is_number && exponent.parse().is_ok_and(|exponent: u32| (12..81).contains(&exponent))
}
