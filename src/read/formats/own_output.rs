//! A grid as `show` prints it: under `c1 c2 c3`, perhaps in parts, perhaps with its marks at fixed spots.

use crate::grid::{Boxes, Diagonals, Layout, Numbering, Rectangle, Shape};
use crate::language::complain;
use crate::read::alphabet;
use crate::read::classify::{self, is_rule_or_dashes, row_label};
use crate::read::counts::{self, NumberedRow};
use crate::read::line::{Line, LineKind};
use crate::read::splits::{Brackets, CellText, Split};
use crate::read::types::{GridResult, Match, Offer, ReadError};

const BARS: [char; 2] = ['|', ':'];

/// A header of column labels, and the lines under it.
struct ColumnGroup<'a> {
    first_column: usize,
    columns: usize,
    lines: &'a [Line],
}

pub(super) fn try_read(offer: Offer<'_>) -> Option<Match> {
    let mut groups = vec![ColumnGroup::at(offer.lines)?];
    let mut taken = 1 + groups[0].lines.len();
    loop {
        let gap = offer.lines[taken..].iter().take_while(|line| line.kind() == LineKind::Empty).count();
        let next_column = groups.last().map(|group| group.first_column + group.columns);
        let Some(group) =
            ColumnGroup::at(&offer.lines[taken + gap..]).filter(|group| Some(group.first_column) == next_column)
        else {
            return Some(with_listed_boxes(taken, join(&groups, offer.numbering), &offer.lines[taken..]));
        };
        taken += gap + 1 + group.lines.len();
        groups.push(group);
    }
}

/// Boxes that walls cannot show are listed under the grid, up to a full stop: `boxes: ABAB CDCD ABAB CDCD.`
fn with_listed_boxes(taken: usize, found: GridResult, below: &[Line]) -> Match {
    let list = below.first().filter(|line| line.text.trim_start().starts_with("boxes: "));
    let last = list.and_then(|_| below.iter().take(Shape::LARGEST + 1).position(|line| line.text.contains('.')));
    let Some(last) = last else { return Match::new(taken, [found]) };
    let text: String = below[..=last].iter().map(|line| line.text.as_str()).collect();
    let boxes = Boxes::read(text.split([':', '.']).nth(1).unwrap_or_default());
    let boxes = boxes.map_err(|cause| ReadError::new(below[0].number, cause));
    Match::new(
        taken + last + 1,
        [boxes.and_then(|boxes| found?.laid_out(Layout::new(Some(&boxes), Diagonals::Unstated)))],
    )
}

fn join(groups: &[ColumnGroup<'_>], numbering: Numbering) -> GridResult {
    let mut rows = groups[0].rows()?;
    for group in &groups[1..] {
        rows.iter_mut().zip(group.rows()?).for_each(|((_, row), (_, more))| row.extend(more));
    }
    let shape = counts::shape_of(&rows, groups.iter().map(|group| group.columns).sum(), numbering)?;
    alphabet::own_puzzle(&counts::joined(&rows), shape, numbering)
}

/// The number of a row, if the line is one.
fn label(line: &Line) -> Option<usize> {
    let (number, rest) = row_label(&line.text)?;
    (rest.trim_start().starts_with(BARS) || classify::is_cells(rest)).then_some(number)
}

impl<'a> ColumnGroup<'a> {
    /// The part that the first line heads, if that is `c1 c2 c3` or a stretch of it.
    fn at(lines: &'a [Line]) -> Option<Self> {
        let (header, below) = lines.split_first()?;
        let number = |label: &str| label.strip_prefix('c')?.parse::<u8>().ok().map(usize::from);
        let numbers: Vec<usize> = header.text.split_whitespace().map(number).collect::<Option<_>>()?;
        let first_column = *numbers.first().filter(|_| numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]))?;
        let belongs = |line: &&Line| {
            line.text.trim_start().starts_with(BARS) || is_rule_or_dashes(&line.text) || label(line).is_some()
        };
        let lines = &below[..below.iter().take_while(belongs).count()];
        lines.iter().find_map(label)?;
        Some(Self { first_column, columns: numbers.len(), lines })
    }

    /// The cells of each row.
    fn rows(&self) -> Result<Vec<NumberedRow>, ReadError> {
        let labels: Vec<(usize, usize)> =
            self.lines.iter().enumerate().filter_map(|(at, line)| Some((at, label(line)?))).collect();
        if let Some(&[(_, above), (at, below)]) = labels.windows(2).find(|pair| pair[0].1 + 1 != pair[1].1) {
            return Err(ReadError::new(self.lines[at].number, complain!("r{below} follows r{above}", below, above)));
        }
        let has_spots = self.lines[..labels[0].0].last().is_some_and(|above| !is_rule_or_dashes(&above.text));
        let row = |&(at, _): &(usize, usize)| {
            let line = self.lines[at].span();
            match Shape::of(labels.len()).filter(|_| has_spots) {
                Some(shape) => Ok((line.line, self.spots(at, shape)?)),
                None => Ok((line.line, Split::Words.apply(line.part(classify::row_part(line.text))))),
            }
        };
        labels.iter().map(row).collect()
    }

    /// The row whose label is on line `at`, where each cell takes several lines.
    fn spots(&self, at: usize, shape: &Shape) -> Result<Vec<CellText>, ReadError> {
        let number = self.lines[at].number;
        let height = Rectangle::usual(shape.size).height;
        let lines = at.checked_sub(height / 2).and_then(|top| self.lines.get(top..top + height));
        let lines =
            lines.ok_or_else(|| ReadError::new(number, complain!("this row needs {height} lines of marks", height)))?;
        let mut cells: Vec<String> = Vec::new();
        for line in lines {
            let text = row_label(&line.text).map_or(line.text.as_str(), |(_, rest)| rest);
            for (column, spots) in text.split(BARS).enumerate() {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column].extend(spots.chars().filter(|&sign| sign == '.' || sign.is_alphanumeric()));
            }
        }
        // Before the first bar there is no cell, and after the last there may be a note.
        let cells = cells.iter().skip(usize::from(cells[0].is_empty())).take(self.columns);
        // A cell is placed just after its first character, which may be the sign of a diagonal.
        let labelled = self.lines[at].span();
        let mut columns =
            labelled.text.match_indices(BARS).map(|(bar, _)| labelled.column.map(|first| first + bar + "| ".len()));
        let word = |spots: &String| {
            let marks = spots.replace('.', "");
            let (text, brackets) = match (spots.chars().count(), marks.len()) {
                (1, _) => (spots.clone(), Brackets::None),
                (count, _) if count != shape.size => {
                    let cause = complain!(
                        "a cell of this row has {count} spots for marks, not {size}",
                        count,
                        size = shape.size
                    );
                    return Err(ReadError::new(number, cause));
                }
                (_, 0) => ("-".to_owned(), Brackets::None),
                (count, kept) if count == kept => (".".to_owned(), Brackets::None),
                _ => (marks, Brackets::Braces),
            };
            Ok(CellText { text, brackets, line: number, column: columns.next().flatten() })
        };
        cells.map(word).collect()
    }
}
