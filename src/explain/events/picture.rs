//! The picture of a frame that makes no argument.

use crate::engine::search::{SearchOutcome, SearchReport, Try, TryResult};
use crate::engine::{Cause, Effect};
use crate::explain::diagram::Diagram;
use crate::explain::signs::{CellRole, LineRole, MarkRole, Tag, Tint};
use crate::explain::words::evidence;
use crate::grid::{Candidate, Cell, Digits, Grid};
use crate::lesson::history::{Answer, Decision};
use crate::lesson::replay::{Act, ReplayPart, Stretch};
use crate::lesson::{Event, Frame, Hint, Impasse, Lead, Show, View};
use crate::logic::Deduction;

pub(crate) fn diagram(frame: Frame<'_>, view: View) -> Diagram {
    let grid = frame.after;
    let mut diagram = Diagram::new(frame.names, grid, view);
    let signs = &mut diagram.signs;
    match frame.event {
        Event::Hint { hint, deductions, .. } => return hinted(diagram, hint, deductions),
        Event::Why(answer) => return answered(diagram, answer),
        Event::Scan { hint, leads, .. } => scanned(&mut diagram, hint, leads),
        Event::NoHint { impasse, .. } | Event::Stuck(impasse) => match &**impasse {
            Impasse::Mistakes { mistakes, are_marks_partial } => {
                let shown = mistakes.iter().filter(|mistake| mistake.is_written || !are_marks_partial);
                signs.pick(shown.map(|mistake| mistake.candidate.cell), CellRole::Trouble)
            }
            Impasse::NoFurtherDigit { choice } | Impasse::NothingFound { choice, .. } => {
                signs.pick(choice.map(|(cell, _)| cell), CellRole::Picked)
            }
            Impasse::Solved | Impasse::NoSolution | Impasse::BadMarks => {}
        },
        Event::Show(show) => shown(&mut diagram, show),
        Event::Peers(cell) => {
            signs.pick([*cell], CellRole::Picked);
            signs.pick(grid.rules().peers(*cell).iter(), CellRole::Peer);
            signs.tint(grid.rules().regions_of(*cell), Tint::Base);
            diagram.view = View::Digits;
        }
        Event::Erase { cell, .. } => {
            let restored = frame.changes.iter().filter(|change| change.effect == Effect::Restored);
            signs.pick(restored.map(|change| change.candidate.cell).chain([*cell]), CellRole::Picked);
        }
        Event::Set(written) if !frame.changes.is_empty() => {
            let twins =
                grid.rules().peers(written.cell).iter().filter(|&peer| grid.marks(peer) == Digits::of(written.digit));
            let twins: Vec<Cell> = twins.collect();
            if !twins.is_empty() {
                signs.pick([written.cell], CellRole::Trouble);
                signs.pick(twins, CellRole::Trouble);
            }
        }
        Event::Backtrack(attempt) => retreat(&mut diagram, frame.before, attempt),
        Event::Result(report) => standing_guesses(&mut diagram, report),
        Event::Mark(Some(cell)) => signs.pick(grid.digit(*cell).map(|_| *cell), CellRole::Cause),
        Event::Try(Try { result: TryResult::DeadEnd(dead_end), .. }) | Event::Singles(Some(dead_end)) => {
            signs.trouble(*dead_end)
        }
        Event::Round { halt: Some(halt), .. } | Event::Place { halt: Some(halt), .. } => signs.trouble(*halt),
        Event::Replay(ReplayPart::Verdict(report) | ReplayPart::Report(report)) => diagram.view = report.view,
        Event::Replay(ReplayPart::Stretch(stretch)) => return replayed(diagram, frame, stretch),
        Event::Ac3(report) => {
            if let Some(halt) = report.halt {
                signs.trouble(halt);
            }
        }
        _ => {}
    }
    draw_written(&mut diagram, frame);
    if evidence::is_listable(frame) {
        diagram.signs.mark(frame.removed().map(|change| change.candidate), MarkRole::Removed);
    }
    if !matches!(frame.event, Event::Show(_)) {
        diagram.focus_if_crowded();
    }
    if diagram.signs.cells.iter().all(|cell| cell.role != CellRole::Trouble) {
        let written = frame.placed().find_map(|change| grid.contradiction_at(change.candidate.cell));
        if let Some(contradiction) = written.or_else(|| grid.contradiction()) {
            diagram.signs.trouble(contradiction);
        }
    }
    diagram
}

/// Picks out the cells that the frame writes. It tells a guess from the digits that it forces, and numbers the cells
/// where no table gives their order.
fn draw_written(diagram: &mut Diagram, frame: Frame<'_>) {
    let is_numbered = match frame.event {
        Event::Place { .. } => frame.placed().count() > 1,
        Event::Try(_) | Event::Singles(_) => !evidence::is_listable(frame),
        _ => false,
    };
    let mut number = 0;
    for change in frame.placed() {
        let cell = [change.candidate.cell];
        if change.cause == Cause::Try {
            diagram.signs.pick(cell, CellRole::Picked);
            diagram.signs.tag(cell, Tag::Guess);
            continue;
        }
        diagram.signs.pick(cell, CellRole::Written);
        number += 1;
        if is_numbered {
            diagram.signs.tag(cell, Tag::Order(number));
        }
    }
}

/// Draws the grid that a search returns to, with the cells that are open again and the candidates that are back.
fn retreat(diagram: &mut Diagram, failed: &Grid, attempt: &Try) {
    let Diagram { grid, signs, .. } = diagram;
    signs.pick(
        grid.open_cells().filter(|&cell| !failed.is_open(cell)).chain([attempt.candidate.cell]),
        CellRole::Picked,
    );
    let restored: Vec<Candidate> =
        grid.candidates().filter(|&mark| failed.is_open(mark.cell) && !failed.has(mark)).collect();
    if restored.len() <= evidence::LISTABLE {
        signs.mark(restored, MarkRole::Restored);
    }
}

/// Picks out the guesses that a solution rests on, if the tree has them all.
fn standing_guesses(diagram: &mut Diagram, report: &SearchReport) {
    if report.outcome != SearchOutcome::Solved || report.tree.len() < report.tries {
        return;
    }
    let mut standing: Vec<Cell> = Vec::new();
    for attempt in &report.tree {
        standing.truncate(attempt.depth);
        standing.push(attempt.candidate.cell);
    }
    diagram.signs.pick(standing.iter().copied(), CellRole::Picked);
    diagram.signs.tag(standing, Tag::Guess);
}

/// Draws what an author points at.
fn shown(diagram: &mut Diagram, show: &Show) {
    let Diagram { grid, signs, .. } = diagram;
    signs.tint(show.houses.iter().copied(), Tint::Base);
    signs.pick(show.cells.iter().copied(), CellRole::Picked);
    signs.pick(
        grid.filled().filter(|filled| Some(filled.digit) == show.digit).map(|filled| filled.cell),
        CellRole::Cause,
    );
    signs.mark(show.all_marks(), MarkRole::Picked);
    show.arrows.iter().for_each(|&[from, to]| signs.line(from, to, LineRole::Authors));
    let has_marks = !signs.marks.is_empty();
    diagram.caption.clone_from(&show.caption);
    diagram.view = if has_marks { View::Marks } else { show.view.unwrap_or(diagram.view) };
    diagram.only = show.digit;
}

/// Draws what some lines of a log come to. They may give candidates back, so the two grids are compared.
fn replayed(mut diagram: Diagram, frame: Frame<'_>, stretch: &Stretch) -> Diagram {
    let (before, after) = (frame.before, frame.after);
    diagram.view = stretch.view;
    let is_new = |&cell: &Cell| after.digit(cell).is_some() && after.digit(cell) != before.digit(cell);
    diagram.signs.pick(after.shape.cells().filter(is_new), CellRole::Written);
    if !stretch.is_folded {
        let has_regained = |&cell: &Cell| !after.marks(cell).is_within(before.marks(cell));
        diagram.signs.pick(after.open_cells().filter(has_regained), CellRole::Picked);
        let removed =
            stretch.acts.iter().filter_map(|&(_, act)| if let Act::Remove(lost, _) = act { Some(lost) } else { None });
        diagram.signs.mark(removed, MarkRole::Removed);
    }
    if let Some(contradiction) = after.contradiction() {
        diagram.signs.trouble(contradiction);
    }
    diagram
}

/// Draws a nudge, or several hints at once.
fn hinted(mut diagram: Diagram, hint: &Hint, deductions: &[Deduction]) -> Diagram {
    let shape = diagram.grid.shape;
    if hint.level < Hint::FULL {
        diagram.signs.tint(deductions.iter().map(|deduction| deduction.region(shape)), Tint::Base);
    } else {
        diagram.grid = diagram.grid.as_marked();
        diagram
            .signs
            .pick(deductions.iter().flat_map(Deduction::conclusions).map(|found| found.cell), CellRole::Picked);
    }
    diagram
}

fn scanned(diagram: &mut Diagram, hint: &Hint, leads: &[Lead]) {
    diagram.view = View::Digits;
    if let [lead] = leads {
        diagram.signs.tint([lead.house], Tint::Base);
        diagram.signs.pick(lead.holders.iter().copied(), CellRole::Cause);
    }
    let settled = leads.iter().filter(|lead| hint.level == Hint::FULL && (leads.len() == 1 || lead.cells.len() == 1));
    diagram.signs.pick(settled.flat_map(|lead| lead.cells.iter().copied()), CellRole::Picked);
}

fn answered(mut diagram: Diagram, answer: &Answer) -> Diagram {
    let Diagram { grid, signs, .. } = &mut diagram;
    let cell = answer.question.cell();
    let made = if let Decision::Made(fact) = &answer.decision { Some(fact.change) } else { None };
    signs.pick([cell], CellRole::Picked);
    signs.tint(made.and_then(|change| change.region()), Tint::Base);
    for change in made.into_iter().chain(answer.losses.iter().map(|fact| fact.change)) {
        let cause = change.by().filter(|&by| grid.marks(by) == Digits::of(change.candidate.digit));
        signs.pick(cause, CellRole::Cause);
    }
    let unmarked = answer.question.claim().map(|claim| claim.candidate).filter(|_| grid.is_open(cell));
    if let (Decision::Start, Some(peer)) = (&answer.decision, unmarked.and_then(|mark| grid.blocker(mark))) {
        signs.tint(grid.rules().shared_region(cell, peer), Tint::Base);
        signs.pick([peer], CellRole::Cause);
    }
    let removal = made.filter(|change| change.effect == Effect::Removed && !grid.has(change.candidate));
    signs.mark(removal.map(|change| change.candidate), MarkRole::Removed);
    diagram.focus_if_crowded();
    diagram
}
