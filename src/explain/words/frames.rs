//! The frames of the commands that change the grid by hand, or only look at it.

use super::contradictions::spell_out;
use super::layout::{self, any_region_of};
use super::phrases::{and, by_digits, comma_and, semicolon_and};
use crate::engine::Effect;
use crate::explain::prose::{Phrase, PhraseFn, Prose, fill, phrase, say};
use crate::grid::{Candidate, Cell, Digits, Grid, Kind, Region, RegionKind};
use crate::lesson::{Frame, Show, StepNumber, View};

/// Introduces the puzzle, and the few words that every explanation takes for granted.
pub(crate) fn start(prose: &mut Prose, grid: &Grid, view: View) {
    let shape = grid.shape;
    let (size, givens, open) = (grid.shape.size, grid.filled().count(), grid.open_count());
    say!(
        prose,
        "The puzzle is {size}x{size}, with {givens|0:no given digits|1:# given digit|# given digits} and \
         {open|0:no open cells|1:# open cell|# open cells}.",
        size,
        givens,
        open
    );
    layout::differences(prose, grid);
    naming(prose);
    // Otherwise marking will say so.
    let has_marks = grid.open_cells().any(|cell| grid.marks(cell) != shape.digits());
    if view == View::Marks && has_marks {
        say!(prose, "An open cell's candidates, or marks, are the digits that it could still be.");
    }
}

/// Says how cells and boxes are named.
pub(crate) fn naming(prose: &mut Prose) {
    let shape = prose.names.shape;
    let example = shape.cell(1, 2);
    let [row, column, _] = shape.basic_houses_of(example);
    say!(prose, "{example} means {row}, {column}.", example, row, column);
    layout::numbering(prose);
}

pub(crate) fn load(prose: &mut Prose, grid: &Grid) {
    let (size, givens, open) = (grid.shape.size, grid.filled().count(), grid.open_count());
    say!(
        prose,
        "A new puzzle: {size}x{size}, with {givens|0:no given digits|1:# given digit|# given digits} and \
         {open|0:no open cells|1:# open cell|# open cells}.",
        size,
        givens,
        open
    );
    layout::differences(prose, grid);
}

/// Adds a sentence if the grid is solved or broken.
pub(super) fn outcome(prose: &mut Prose, grid: &Grid) {
    match grid.contradiction() {
        Some(contradiction) => {
            say!(prose, "The grid has a contradiction:");
            spell_out(prose, contradiction);
        }
        None if grid.is_full() => say!(prose, "The puzzle is solved."),
        None => {}
    }
}

/// Says what is wrong with a digit that was written by hand. Returns whether it clashes.
pub(super) fn objection(prose: &mut Prose, before: &Grid, written: Candidate) -> bool {
    let Candidate { cell, digit } = written;
    let twins: Vec<Cell> =
        before.rules().peers(cell).iter().filter(|&peer| before.marks(peer) == Digits::of(digit)).collect();
    let clashes = twins.iter().map(|&peer| {
        let house = before.rules().shared_region(cell, peer);
        PhraseFn(move |prose: &mut Prose| {
            if before.is_open(peer) {
                fill!(prose, "the {digit} left at {peer} in {house}", digit, peer, house);
            } else {
                fill!(prose, "the {digit} at {peer} in {house}", digit, peer, house);
            }
        })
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
    say!(prose, "We simply write {digit} in {cell}, and change nothing else.", digit, cell);
    if !objection(prose, frame.before, candidate) {
        outcome(prose, frame.after);
    }
}

pub(crate) fn eliminate(prose: &mut Prose, frame: Frame<'_>, wanted: &[Candidate]) {
    let (there, gone): (Vec<Candidate>, Vec<Candidate>) = wanted.iter().partition(|&&mark| frame.before.has(mark));
    let groups = by_digits(&there);
    let removals = semicolon_and(
        groups
            .iter()
            .map(|(digits, cells)| phrase!("{digits} from {cells}", digits = and(*digits), cells = and(cells))),
    );
    match there.first().map(|first| first.cell) {
        None => {}
        Some(cell) if there.iter().all(|mark| mark.cell == cell) && !frame.after.marks(cell).is_empty() => {
            say!(
                prose,
                "We remove {removals} by hand, which leaves {left}.",
                removals,
                left = and(frame.after.marks(cell))
            );
        }
        Some(_) => say!(prose, "We remove {removals} by hand.", removals),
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
        "We erase the {digit} in {cell}, which is open again with {marks|1:the mark #|the marks #}.",
        digit,
        cell,
        marks = and(frame.after.marks(cell))
    );
    let restored = frame.changes.iter().filter(|change| change.effect == Effect::Restored);
    let peers: Vec<Cell> = restored.map(|change| change.candidate.cell).filter(|&peer| peer != cell).collect();
    if !peers.is_empty() {
        say!(prose, "The {digit} is a candidate again in {peers}.", digit, peers = and(&peers));
    }
    if since == 0 {
        say!(prose, "Whatever was deduced from it stays: only undo takes that back.");
    } else {
        say!(
            prose,
            "{changes|1:The # change since then stays|The # changes since then stay}, whether or not deduced from it: \
             only undo takes that back.",
            changes = since
        );
    }
}

pub(crate) fn enter(prose: &mut Prose, frame: Frame<'_>) {
    let digits = frame.placed().count();
    let marks = frame.removed().count();
    say!(
        prose,
        "We copy the player's grid, which writes {digits|0:no digits|1:# digit|# digits} and removes \
         {marks|0:no marks|1:# mark|# marks} by hand.",
        digits,
        marks
    );
    outcome(prose, frame.after);
}

/// `undone` has the latest step first.
pub(crate) fn undo(prose: &mut Prose, undone: &[StepNumber], asked: usize) {
    let Some(earliest) = undone.last() else { return say!(prose, "There is nothing to take back.") };
    let steps = and(undone.iter().rev());
    if undone.len() < asked {
        say!(prose, "We take back {steps|1:step #|steps #}, which is as far back as it can go.", steps);
    } else {
        say!(prose, "We take back {steps|1:step #|steps #}.", steps);
    }
    match undone {
        [_] => say!(prose, "The grid is as it was before."),
        _ => say!(prose, "The grid is as it was before step {earliest}.", earliest),
    }
}

pub(crate) fn show(prose: &mut Prose, grid: &Grid, show: &Show) {
    match show.digit {
        Some(digit) => {
            let filled = grid.filled().filter(|filled| filled.digit == digit).count();
            let open = grid.candidates().filter(|mark| mark.digit == digit).count();
            say!(
                prose,
                "The {digit} fills {filled|0:no cells|1:# cell|# cells} and is a candidate in \
                 {open|0:no open cells|1:# open cell|# open cells}.",
                digit,
                filled,
                open
            );
        }
        // An author who points at something has no use for a count.
        None if show.points_at_something() => {}
        None if grid.is_full() && grid.contradiction().is_none() => return say!(prose, "This is the solved grid."),
        None => {
            let filled = grid.filled().count();
            say!(
                prose,
                "The grid has {filled|0:no filled cells|1:# filled cell|# filled cells} and \
                 {open|0:no open cells|1:# open cell|# open cells}.",
                filled,
                open = grid.open_count()
            );
        }
    }
    let cells = show.cells.iter().map(|cell| cell as &dyn Phrase);
    let marks = show.marks.iter().map(|mark| mark as &dyn Phrase);
    let picked: Vec<&dyn Phrase> =
        cells.chain(marks).chain(show.houses.iter().map(|house| house as &dyn Phrase)).collect();
    if !picked.is_empty() {
        say!(prose, "Look at {picked}.", picked = and(&picked));
    }
    if !show.arrows.is_empty() {
        let arrows = comma_and(show.arrows.iter().map(|[from, to]| phrase!("from {from} to {to}", from, to)));
        say!(prose, "{arrows|1:An arrow leads|Arrows lead} {arrows}.", arrows);
    }
    outcome(prose, grid);
}

pub(crate) fn peers(prose: &mut Prose, grid: &Grid, cell: Cell) {
    let rules = grid.rules();
    let peers = rules.peers(cell).iter();
    let share = |region: Region| {
        // Each peer is counted in the first region that it shares.
        let count = peers.clone().filter(|&peer| rules.shared_region(cell, peer) == Some(region)).count();
        PhraseFn(move |prose: &mut Prose| match region.kind() {
            RegionKind::House(Kind::Row | Kind::Column) => fill!(prose, "{count} in {region}", count, region),
            _ => fill!(prose, "{count} more in {region}", count, region),
        })
    };
    say!(
        prose,
        "{cell} shares a {house} with {all} other cells, its peers: {shares}.",
        cell,
        house = any_region_of(cell),
        all = peers.clone().count(),
        shares = comma_and(rules.regions_of(cell).map(share))
    );
    say!(prose, "None of them can hold the same digit as {cell}.", cell);
}
