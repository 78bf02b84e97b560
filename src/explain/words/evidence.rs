//! The evidence for a frame's changes: a table of causes, a summary where that would be too long, or a tree.

use super::layout::all_regions;
use super::phrases::{and, commas, grouped, joined, semicolons};
use crate::engine::{Cause, Change, Effect};
use crate::explain::block::{Block, Branch};
use crate::explain::calls::{CallStretch, stretches};
use crate::explain::prose::{Prose, message, phrase, say, text};
use crate::explain::signs::Tag;
use crate::explain::table::Table;
use crate::grid::{Candidate, Cell, Digits, Region};
use crate::language::{Message, translated};
use crate::lesson::Frame;

/// A longer list of removals teaches nothing.
pub(crate) const LISTABLE: usize = 60;
/// In a tree of more removals than that, a branch names so many cells and counts more.
const CELLS_A_BRANCH: usize = 3;
/// Such a tree shows how it grows in this many branches.
const BRANCHES: usize = 12;

pub(crate) fn is_listable(frame: Frame<'_>) -> bool {
    frame.removed().count() <= LISTABLE
}

/// Returns what `mark` or a round removed.
pub(crate) fn swept(frame: Frame<'_>) -> Option<Block> {
    if is_listable(frame) { causes(frame) } else { Some(summary(frame)) }
}

fn causes(frame: Frame<'_>) -> Option<Block> {
    let names = frame.names;
    let mut grid = frame.before.clone();
    let mut has_fresh = false;
    let mut rows = Vec::new();
    let removals: Vec<&Change> = frame.removed().collect();
    for run in removals.chunk_by(|one, other| one.region() == other.region()) {
        for ((by, digit), lost) in grouped(run.iter().map(|gone| ((gone.by(), gone.candidate.digit), gone.candidate))) {
            lost.iter().for_each(|&gone| grid.remove(gone));
            let is_fresh = by.is_some_and(|by| frame.before.marks(by).has_several());
            has_fresh |= is_fresh;
            let left =
                lost.iter().map(|gone| gone.cell).filter(|&cell| !grid.marks(cell).has_several()).map(
                    |cell| match grid.marks(cell).first() {
                        Some(last) => text!(names, "{cell}={last}", cell, last),
                        None => text!(names, "{cell} empty", cell),
                    },
                );
            rows.push(vec![
                Prose::of(names, run[0].region()),
                text!(names, "{digit} at {by}{star}", digit, by, star = is_fresh.then_some("*")),
                Prose::of(names, joined(lost.iter().map(|gone| gone.cell), " ")),
                left.collect::<Vec<_>>().join(" "),
            ]);
        }
    }
    let columns = if rows.iter().all(|row| row[3].is_empty()) { 3 } else { 4 };
    rows.iter_mut().for_each(|row| row.truncate(columns));
    let footnote = has_fresh.then(|| translated("* down to one candidate earlier in this round"));
    Table::block(Message("In | the | is removed from | which leaves"), rows, footnote)
}

/// Returns the totals by kind of house, one cell worked through, and the cells that are down to one candidate.
fn summary(frame: Frame<'_>) -> Block {
    let grid = frame.after;
    let mut prose = Prose::new(frame.names);
    let kinds = grouped(frame.removed().filter_map(|change| Some((change.region()?.kind(), ()))));
    let totals =
        kinds.iter().map(|(kind, all)| phrase!("the {kinds:plural} remove {count}", kinds = kind, count = all.len()));
    // A round sweeps one kind of house after another. Marking has no such order, so its totals would tell nothing.
    let is_round = frame.event.round().is_some();
    if is_round {
        say!(prose, "Of the candidates, {totals}.", totals = and(totals));
    }
    let house_of = |change: &Change| {
        let Candidate { cell, digit } = change.candidate;
        let holds = |&region: &Region| grid.held(region).has(digit);
        if is_round { change.region() } else { grid.rules().regions_of(cell).find(holds) }
    };
    let by_cell =
        grouped(frame.removed().map(|change| (change.candidate.cell, (house_of(change), change.candidate.digit))));
    let worked = by_cell.into_iter().map(|(cell, losses)| (cell, grouped(losses)));
    // The example is the cell that was emptied, or else the first that most houses had a hand in.
    let example =
        worked.max_by_key(|(cell, houses)| (grid.marks(*cell).is_empty(), houses.len(), std::cmp::Reverse(*cell)));
    if let Some((cell, mut houses)) = example {
        let swept = |house: Region| kinds.iter().position(|(kind, _)| is_round && *kind == house.kind());
        houses.sort_by_key(|(house, _)| house.map(|house| (swept(house), house.kind())));
        let takes = houses.iter().map(|(house, digits)| {
            phrase!("{house} removes {digits}", house, digits = and(digits.iter().copied().collect::<Digits>()))
        });
        let takes = semicolons(takes);
        match grid.marks(cell) {
            left if left.is_empty() => {
                say!(prose, "Take {cell} as an example: {takes}. That leaves nothing.", cell, takes)
            }
            left => {
                say!(prose, "Take {cell} as an example: {takes}. That leaves {left}.", cell, takes, left = and(left))
            }
        }
    }
    let settled: Vec<Candidate> =
        frame.before.open_cells().filter_map(|cell| Some(cell.with(grid.marks(cell).only()?))).collect();
    if !settled.is_empty() {
        say!(
            prose,
            "{settled|1:This cell is|These cells are} down to one candidate: {settled}.",
            settled = commas(&settled)
        );
    }
    Block::Note(prose.finish())
}

/// Returns the cells that lost a digit by this one.
fn cleared(frame: Frame<'_>, by: Cell) -> Vec<Cell> {
    frame.removed().filter(|change| change.by() == Some(by)).map(|change| change.candidate.cell).collect()
}

/// Returns what a try and its singles wrote and removed.
pub(crate) fn written(frame: Frame<'_>) -> Option<Block> {
    let names = frame.names;
    if !is_listable(frame) {
        return Some(Block::Note(text!(
            names,
            "The grid numbers the cells in the order in which they were written. Each digit was then removed from its {houses}.",
            houses = all_regions()
        )));
    }
    let row = |change: &Change| {
        let reason = match change.cause {
            Cause::LastPlace(house) => text!(names, "last place in {house}", house),
            Cause::LastCandidate => message!("last candidate"),
            _ => message!("a guess"),
        };
        let peers = joined(cleared(frame, change.candidate.cell), " ");
        vec![Prose::of(names, change.candidate), reason, Prose::of(names, peers)]
    };
    let rows = frame.placed().filter(|_| frame.changes.len() > 1).map(row).collect();
    Table::block(Message("Written | as | and removed from"), rows, None)
}

/// Returns a tree in which each placed digit hangs from the one that left its cell a single candidate. Its branches have
/// the numbers that the picture gives their cells. Of a long cascade it shows the beginning, and sums up the rest.
pub(crate) fn cascade(frame: Frame<'_>) -> Option<Block> {
    let names = frame.names;
    let is_listed = is_listable(frame);
    let written: Vec<Candidate> = frame.placed().map(|change| change.candidate).collect();
    let calls: Vec<CallStretch<'_>> =
        stretches(frame.changes).into_iter().filter(|stretch| !stretch.is_resumed).collect();
    let branch = |&CallStretch { call, depth, .. }: &CallStretch<'_>| {
        let number = written.iter().position(|&own| own == call).filter(|_| written.len() > 1);
        let number = number.map(|at| phrase!("{tag} ", tag = Tag::Order(at + 1)));
        let digit = call.digit;
        let text = match cleared(frame, call.cell) {
            peers if peers.is_empty() => text!(names, "{number}{call}", number, call),
            peers if is_listed || peers.len() <= CELLS_A_BRANCH => {
                text!(names, "{number}{call} removes {digit} from {peers}", number, call, digit, peers = and(&peers))
            }
            peers => text!(
                names,
                "{number}{call} removes {digit} from {cells} cells",
                number,
                call,
                digit,
                cells = peers.len()
            ),
        };
        Branch { depth: depth - 1, text }
    };
    let mut branches: Vec<Branch> = calls.iter().map(branch).collect();
    if !is_listed && branches.len() > BRANCHES {
        // The calls before the first that writes only clear their peers, as that one does too.
        let first = calls.iter().position(|stretch| written.contains(&stretch.call)).unwrap_or(0).saturating_sub(1);
        let rest = calls.len().saturating_sub(first + BRANCHES);
        let deepest = calls.iter().map(|stretch| stretch.depth).max().unwrap_or(0);
        let summary = |text: String| Branch { depth: 0, text };
        let before = (first > 0).then(|| {
            summary(text!(
                names,
                "First, {first|1:# filled cell removes its digit|# filled cells remove their digits}.",
                first
            ))
        });
        let after = (rest > 0).then(|| {
            summary(text!(
                names,
                "And so on, for {rest|1:# more call|# more calls}. The deepest is at depth {deepest}.",
                rest,
                deepest
            ))
        });
        branches = before.into_iter().chain(branches.into_iter().skip(first).take(BRANCHES)).chain(after).collect();
    }
    frame.changes.iter().any(|change| change.effect == Effect::Removed).then_some(Block::Tree(branches))
}
