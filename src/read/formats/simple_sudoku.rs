//! What Simple Sudoku saves and copies. Each is read as the position that the player has reached.

use super::rows;
use crate::grid::{Candidate, Digit, Entry, Grid, Names, Numbering, Puzzle};
use crate::language::complain;
use crate::read::grid_rows;
use crate::read::line::{Line, LineKind};
use crate::read::splits::Split;
use crate::read::types::{Match, Offer, ReadError};

/// The rows, the rules of the frame and an empty line or two.
const LINES_BEFORE_MOVES: usize = 16;

fn is_move(line: &Line) -> bool {
    let numbers = line.text.trim().strip_prefix(['I', 'E']).unwrap_or_default();
    (3..=5).contains(&numbers.len()) && numbers.bytes().all(|byte| byte.is_ascii_digit())
}

/// One position as two or three grids with stars at their corners: the givens, the digits so far, and the marks.
pub(super) fn copied_position(offer: Offer<'_>) -> Option<Match> {
    let (mut start, mut earlier) = (0, Vec::new());
    for _ in 0..3 {
        let lines = offer.lines.get(start..).filter(|lines| !lines.is_empty())?;
        let is_starred = |line: &Line| line.text.trim_start().starts_with("*-");
        lines.iter().take(LINES_BEFORE_MOVES).find(|line| is_starred(line))?;
        let mut matched = rows::try_read(Offer { lines, ..offer })?;
        let find = matched.found.pop()?.ok().filter(|find| start == 0 || find.puzzle.goes_on_from(&earlier))?;
        let end = start + matched.lines;
        if find.puzzle.has_marks() {
            return (start > 0).then(|| Match::new(end, [Ok(find)]));
        }
        earlier = find.puzzle.entries().to_vec();
        start = end + offer.lines[end..].iter().take_while(|line| line.is_gap()).count();
    }
    None
}

/// A 9x9, and under it a move on each line.
///
/// Cells are numbered 00 to 80. `I024` writes a 4 in the third, and `E03002` removes the candidate 2 from the fourth.
pub(super) fn saved_game(offer: Offer<'_>) -> Option<Match> {
    let start = offer.lines.iter().take(LINES_BEFORE_MOVES).position(is_move).filter(|&start| start > 0)?;
    let (above, below) = offer.lines.split_at(start);
    let mut matched = grid_rows::try_read(Offer { lines: above, ..offer }, Split::Symbols)?;
    let is_adjacent = !above[matched.lines..].iter().any(|line| line.text.contains(char::is_alphanumeric));
    let mut find = matched.found.pop()?.ok().filter(|find| is_adjacent && find.puzzle.shape.size == 9)?;
    let count = below.iter().take_while(|line| is_move(line) || line.kind() == LineKind::Empty).count();
    let made = make_moves(&mut find.puzzle, &below[..count], offer.numbering);
    Some(Match::new(start + count, [made.map(|()| find)]))
}

fn make_moves(puzzle: &mut Puzzle, lines: &[Line], numbering: Numbering) -> Result<(), ReadError> {
    let (shape, mut removed) = (puzzle.shape, Vec::new());
    for line in lines.iter().filter(|line| is_move(line)) {
        let text = line.text.trim();
        let refusal = |cause: &dyn Fn(String) -> String| ReadError::quoting(line.number, text, cause);
        let cell = text[1..3].parse().ok().and_then(|index| shape.cells().nth(index));
        let digit = text[3..].parse().ok().and_then(Digit::new).filter(|&digit| shape.digits().has(digit));
        let (cell, digit) = cell.zip(digit).ok_or_else(|| {
            refusal(&|text| complain!("the move {text} needs a cell from 00 to 80 and a digit from 1 to 9", text))
        })?;
        if text.starts_with('E') {
            removed.push(Candidate { cell, digit });
        } else if let Some(other) = puzzle.digit(cell).map(|_| cell).or(Grid::new(puzzle).blocker(cell.with(digit))) {
            return Err(refusal(&|text| {
                complain!(
                    "the move {text} clashes with the digit at {cell}",
                    text,
                    cell = Names::new(shape, numbering).cell(other)
                )
            }));
        } else {
            puzzle.set(cell, Entry::Digit(digit));
        }
    }
    if !removed.is_empty() {
        puzzle.mark_all_but(&removed);
    }
    Ok(())
}
