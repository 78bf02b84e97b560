//! The frames of the commands that change the grid by hand, or only look at it.

use super::layout::{self, any_house_of};
use super::phrases::{Count, and, by_digits, clauses, list};
use crate::engine::Effect;
use crate::explain::prose::{Phrase, Prose, clause, say};
use crate::grid::{Candidate, Cell, Digits, Grid, House, Kind};
use crate::lesson::{Frame, Show, StepNumber, View};

/// The number that a reader knows a step by.
impl Phrase for StepNumber {
    fn write(&self, prose: &mut Prose) {
        self.printed.write(prose);
    }
}

/// `9x9, with 30 given digits and 51 open cells`.
fn outline(grid: &Grid) -> impl Phrase {
    let size = grid.shape.size;
    let givens = grid.filled().count();
    clause!(
        "{size}x{size}, with {givens} and {open}",
        size,
        givens = Count(givens, "given digit"),
        open = Count(size * size - givens, "open cell")
    )
}

/// The puzzle, and the few words that every explanation takes for granted.
pub(crate) fn start(prose: &mut Prose, grid: &Grid, view: View) {
    let shape = grid.shape;
    let example = shape.cell(1, 2);
    let [row, column, _] = shape.basic_houses_of(example);
    say!(prose, "The puzzle is {outline}.", outline = outline(grid));
    say!(prose, "{example} means {row}, {column}.", example, row, column);
    layout::differences(prose);
    layout::numbering(prose);
    // Otherwise marking will say so.
    let has_marks = grid.open_cells().any(|cell| grid.marks(cell) != shape.digits());
    if view == View::Marks && has_marks {
        say!(prose, "An open cell's candidates, or marks, are the digits that it could still be.");
    }
}

pub(crate) fn load(prose: &mut Prose, grid: &Grid) {
    say!(prose, "A new puzzle: {outline}.", outline = outline(grid));
    layout::differences(prose);
}

/// Adds a sentence if the grid is solved or broken.
pub(super) fn outcome(prose: &mut Prose, grid: &Grid) {
    match grid.contradiction() {
        Some(contradiction) => say!(prose, "The grid has a contradiction: {contradiction}.", contradiction),
        None if grid.is_full() => say!(prose, "The puzzle is solved."),
        None => {}
    }
}

/// Names what is wrong with a digit that was written by hand. Tells whether it clashes.
pub(super) fn objection(prose: &mut Prose, before: &Grid, written: Candidate) -> bool {
    let Candidate { cell, digit } = written;
    let twins: Vec<Cell> =
        before.shape.peers(cell).iter().filter(|&peer| before.marks(peer) == Digits::of(digit)).collect();
    let clashes = twins.iter().map(|&peer| {
        let at = if before.is_open(peer) { "left at" } else { "at" };
        clause!("the {digit} {at} {peer} in {house}", digit, at, peer, house = before.shape.shared_house(cell, peer))
    });
    if !twins.is_empty() {
        say!(prose, "That is a contradiction: it clashes with {clashes}.", clashes = and(clashes));
    } else if !before.has(written) {
        say!(prose, "But {digit} was no longer a candidate there.", digit);
    }
    !twins.is_empty()
}

pub(crate) fn set(prose: &mut Prose, frame: Frame<'_>, candidate: Candidate) {
    let Candidate { cell, digit } = candidate;
    if frame.changes.is_empty() {
        return say!(prose, "{cell} already holds {digit}, so nothing changes.", cell, digit);
    }
    say!(prose, "Writes {digit} in {cell} by hand, and changes nothing else.", digit, cell);
    if !objection(prose, frame.before, candidate) {
        outcome(prose, frame.after);
    }
}

pub(crate) fn eliminate(prose: &mut Prose, frame: Frame<'_>, wanted: &[Candidate]) {
    let (there, gone): (Vec<Candidate>, Vec<Candidate>) = wanted.iter().partition(|&&mark| frame.before.has(mark));
    let groups = by_digits(&there);
    let removals = clauses(
        groups
            .iter()
            .map(|(digits, cells)| clause!("{digits} from {cells}", digits = and(*digits), cells = and(cells))),
    );
    match there.first().map(|first| first.cell) {
        None => {}
        Some(cell) if there.iter().all(|mark| mark.cell == cell) && !frame.after.marks(cell).is_empty() => {
            say!(
                prose,
                "Removes {removals} by hand, which leaves {left}.",
                removals,
                left = and(frame.after.marks(cell))
            );
        }
        Some(_) => say!(prose, "Removes {removals} by hand.", removals),
    }
    for (digits, cells) in by_digits(&gone) {
        say!(prose, "{cells} had already lost {digits}.", cells = and(&cells), digits = and(digits));
    }
    outcome(prose, frame.after);
}

pub(crate) fn erase(prose: &mut Prose, frame: Frame<'_>, cell: Cell, since: usize) {
    let Some(digit) = frame.before.digit(cell) else {
        return say!(prose, "{cell} is open, so there is nothing to erase.", cell);
    };
    say!(
        prose,
        "Erases the {digit} in {cell}, which is open again with the marks {marks}.",
        digit,
        cell,
        marks = frame.after.marks(cell)
    );
    let restored = frame.changes.iter().filter(|change| change.effect == Effect::Restored);
    let peers: Vec<Cell> = restored.map(|change| change.candidate.cell).filter(|&peer| peer != cell).collect();
    if !peers.is_empty() {
        say!(prose, "The {digit} goes back to {peers}.", digit, peers = and(&peers));
    }
    if since == 0 {
        say!(prose, "Whatever was deduced from it stays: only undo takes that back.");
    } else {
        say!(
            prose,
            "The {changes} since then {changes|stays|stay}, whether or not deduced from it: only undo takes that back.",
            changes = Count(since, "change")
        );
    }
}

pub(crate) fn enter(prose: &mut Prose, frame: Frame<'_>) {
    let digits = Count(frame.placed().count(), "digit");
    let marks = Count(frame.removed().count(), "mark");
    say!(prose, "Copies the player's grid, which writes {digits} and removes {marks} by hand.", digits, marks);
    outcome(prose, frame.after);
}

/// `undone` has the latest step first.
pub(crate) fn undo(prose: &mut Prose, undone: &[StepNumber], asked: usize) {
    let Some(earliest) = undone.last() else { return say!(prose, "There is nothing to take back.") };
    let steps = and(undone.iter().rev());
    if undone.len() < asked {
        say!(prose, "Takes back {steps|step|steps} {steps}, which is as far back as it can go.", steps);
    } else {
        say!(prose, "Takes back {steps|step|steps} {steps}.", steps);
    }
    say!(prose, "The grid is as it was before step {earliest}.", earliest);
}

pub(crate) fn show(prose: &mut Prose, grid: &Grid, show: &Show) {
    match show.digit {
        Some(digit) => {
            let filled = Count(grid.filled().filter(|filled| filled.digit == digit).count(), "cell");
            let open = Count(grid.candidates().filter(|mark| mark.digit == digit).count(), "open cell");
            say!(prose, "The {digit} fills {filled} and is a candidate in {open}.", digit, filled, open);
        }
        None => {
            let filled = Count(grid.filled().count(), "filled cell");
            say!(prose, "The grid has {filled} and {open}.", filled, open = Count(grid.open_count(), "open cell"));
        }
    }
    let cells = show.cells.iter().map(|cell| cell as &dyn Phrase);
    let picked: Vec<&dyn Phrase> = cells.chain(show.houses.iter().map(|house| house as &dyn Phrase)).collect();
    if !picked.is_empty() {
        say!(prose, "Look at {picked}.", picked = and(&picked));
    }
    outcome(prose, grid);
}

pub(crate) fn peers(prose: &mut Prose, grid: &Grid, cell: Cell) {
    let shape = grid.shape;
    let houses: Vec<House> = shape.houses_of(cell).collect();
    // Each peer is counted in the first house that it shares.
    let count =
        |house: House| shape.peers(cell).iter().filter(|&peer| shape.shared_house(cell, peer) == Some(house)).count();
    let share = |&house: &House| {
        let more = matches!(house.kind, Kind::Box | Kind::Diagonal).then_some(" more");
        clause!("{count}{more} in {house}", count = count(house), more, house)
    };
    say!(
        prose,
        "{cell} shares a {house} with {all} other cells, its peers: {shares}.",
        cell,
        house = any_house_of(cell),
        all = shape.peers(cell).iter().count(),
        shares = list(houses.iter().map(share), ", ", ", and ")
    );
    say!(prose, "None of them can hold the same digit as {cell}.", cell);
}
