//! What is said of marking and of rounds.

use super::contradictions::{say_contradiction, spell_out};
use super::frames::outcome;
use super::layout::{all_regions, all_regions_of, any_region, any_region_of};
use super::phrases::{in_turn, or};
use crate::engine::propagate::Sweep;
use crate::explain::block::Block;
use crate::explain::prose::{Phrase, Prose, fill, say};
use crate::explain::table::Table;
use crate::grid::{Cell, Contradiction, Grid};
use crate::language::Message;
use crate::lesson::{Event, Frame};

pub(crate) fn mark(prose: &mut Prose, frame: Frame<'_>, cell: Option<Cell>) {
    let grid = frame.after;
    let removed = frame.changes.len();
    match cell.map(|cell| (cell, grid.digit(cell))) {
        Some((cell, None)) => say!(prose, "{cell} is open, so it has no digit to take from other cells.", cell),
        Some((cell, Some(digit))) if removed == 0 => {
            say!(
                prose,
                "No open cell in the {houses} of {cell} still has its {digit}.",
                houses = any_region_of(cell),
                cell,
                digit
            );
        }
        Some((cell, Some(digit))) => {
            let cells = removed;
            say!(
                prose,
                "Marking removes the {digit} at {cell} from {cells|1:# open cell|# open cells} in its {houses}.",
                houses = all_regions_of(cell),
                digit,
                cell,
                cells
            );
        }
        None if grid.filled().count() == 0 && !grid.cages.is_empty() => say!(
            prose,
            "An open cell's candidates are the digits that it could still be. No cell is filled yet, so marking has \
             nothing to remove."
        ),
        None if removed == 0 => {
            say!(
                prose,
                "Marking removes nothing: no open cell still has a digit that is filled in its {houses}.",
                houses = any_region()
            );
        }
        None => say!(
            prose,
            "An open cell's candidates are the digits that it could still be. To mark a cell, we \
             {is_fresh|yes:start from all the digits and take away those|take away the digits} in its {houses}. \
             Over the whole grid, that removes {removed|0:no candidates|1:# candidate|# candidates} and leaves \
             {left} in {open|0:no open cells|1:# open cell|# open cells}.",
            is_fresh = frame.before.open_cells().all(|cell| frame.before.marks(cell) == grid.shape.digits()),
            houses = any_region(),
            removed,
            left = grid.candidate_count(),
            open = grid.open_count()
        ),
    }
    outcome(prose, grid);
}

/// Introduces the marks of a grid that has been solved without them so far.
pub(crate) fn pencilling_in(prose: &mut Prose, grid: &Grid) {
    say!(
        prose,
        "From here on we need pencil marks. In each open cell we note its candidates: the digits that its {houses} do not have yet.",
        houses = all_regions()
    );
    let Some(cell) = grid.open_cells().min_by_key(|&cell| grid.marks(cell).len()) else { return };
    if grid.marks(cell) == grid.shape.digits() && !grid.cages.is_empty() {
        say!(prose, "So far that is every digit in every cell, so the pictures show them only where they matter.");
    } else {
        say!(prose, "For example, {cell} can only be {digits}.", cell, digits = or(grid.marks(cell)));
    }
    say!(prose, "Whenever we write a digit, we remove it from the candidates of its {houses}.", houses = all_regions());
}

/// The name of a round, with how it sweeps if that is not the usual way.
struct RoundName<'a>(usize, &'a Sweep);

impl Phrase for RoundName<'_> {
    fn write(&self, prose: &mut Prose) {
        let Self(number, sweep) = *self;
        let (swept, all) = (sweep.kinds_on(prose.names.shape), prose.names.shape.kinds());
        let kinds = in_turn(swept.iter());
        match (swept == all, swept.len() < all.len(), sweep.at_once) {
            (true, _, false) => fill!(prose, "Round {number}", number),
            (true, _, true) => fill!(prose, "Round {number} (delayed)", number),
            (false, false, false) => fill!(prose, "Round {number} ({kinds:plural})", number, kinds),
            (false, false, true) => fill!(prose, "Round {number} ({kinds:plural}, delayed)", number, kinds),
            (false, true, false) => fill!(prose, "Round {number} ({kinds:plural} only)", number, kinds),
            (false, true, true) => fill!(prose, "Round {number} ({kinds:plural} only, delayed)", number, kinds),
        }
    }
}

pub(crate) fn round(prose: &mut Prose, frame: Frame<'_>, number: usize, sweep: &Sweep, halt: Option<Contradiction>) {
    let round = RoundName(number, sweep);
    let removed = frame.removed().count();
    let written = frame.placed().count();
    match halt {
        Some(halt) if frame.changes.is_empty() => {
            say!(prose, "{round} cannot start, as the grid has a contradiction:", round);
            return spell_out(prose, halt);
        }
        Some(halt) => {
            say!(
                prose,
                "{round} removes {removed|0:no candidates|1:# candidate|# candidates}, then stops at a contradiction:",
                round,
                removed
            );
            spell_out(prose, halt);
            return say!(prose, "It writes nothing.");
        }
        None if frame.changes.is_empty() => {
            say!(prose, "{round} changes nothing, so we stop.", round)
        }
        None => say!(
            prose,
            "{round} removes {removed|0:no candidates|1:# candidate|# candidates} and writes \
             {written|0:no cells|1:# cell|# cells}.",
            round,
            removed,
            written
        ),
    }
    match frame.after.open_count() {
        0 => say!(prose, "The puzzle is solved."),
        open => say!(prose, "{open|1:# cell is|# cells are} still open.", open),
    }
}

/// Returns a round as a row of [`table`], or `None` for any other frame and for a round that meets a contradiction.
pub(crate) fn row(frame: Frame<'_>) -> Option<Vec<String>> {
    let Event::Round { number, sweep, halt: None } = frame.event else { return None };
    let counts = [frame.removed().count(), frame.placed().count(), frame.after.open_count()];
    let name = Prose::of(frame.names, RoundName(*number, sweep));
    Some([name].into_iter().chain(counts.map(|count| Prose::of(frame.names, count))).collect())
}

pub(crate) fn table(rows: Vec<Vec<String>>) -> Option<Block> {
    Table::block(Message("Round | Candidates removed | Cells written | Cells still open"), rows, None)
}

/// This heads the picture of the first house that a round sweeps.
pub(crate) const ONE_HOUSE: Message = Message("How one house is swept");

/// Says that propagation has met a contradiction.
pub(crate) fn stop(prose: &mut Prose, halt: Contradiction) {
    say_contradiction!(
        prose,
        halt,
        [
            "Now {cell} has no candidate left.",
            "Now {house} has no place left for {digit}.",
            "Now {one} and {other} would both be {digit} in {house}.",
            "Now {cage} cannot make its sum.",
        ]
    );
    say!(prose, "That is a contradiction, so it stops here.");
}

// These are the sentences of its beats.
pub(crate) const CELLS_IN_HOUSE: &str = "{cells} in {house}";
pub(crate) const FILLED_CELL_REMOVES: &str = "The {digit} at {cause} removes the {digit} from {losers}.";
pub(crate) const NOTHING_TO_WRITE: &str =
    "The sweep is over. No open cell is down to one candidate, so nothing is written.";
pub(crate) const NOW_WRITTEN: &str =
    "The sweep is over. Every open cell that is down to one candidate is now written: {digits}.";
pub(crate) const HOUSE_HAS: &str = "Round {number} sweeps {house}. That has {digits}.";
pub(crate) const NOT_WRITTEN_YET: &str =
    "{cells|1:# is not written yet, but has|# are not written yet, but have} no other candidate.";
pub(crate) const CELLS_LOSE: &str = "{cells|1:# loses|# lose} {digits}";
pub(crate) const LOSSES: &str = "So {losses}.";
pub(crate) const DOWN_TO_ONE: &str = "That leaves only {digits}.";
