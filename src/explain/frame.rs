//! A frame as beats, and as blocks.

use super::arguments::Proof;
use super::beat::Beat;
use super::block::Block;
use super::diagram::Diagram;
use super::events;
pub(crate) use super::events::beats as steps_inside;
use super::figures::{IllustratedBeats, open_suppositions};
use super::frame_text::{afterword, cue, hint_text, opening, with_proof};
use super::prose::Prose;
use super::replay;
use super::signs::Tint;
use super::words::notation::notation;
use super::words::{arcs, cues, evidence, frames, hints, overview, propagation, race, search, steps, why};
use super::writer::BeatLetters;
use crate::grid::{Cell, Grid, Names};
use crate::lesson::replay::{ReplayPart, Report};
use crate::lesson::{Event, Frame, Hint, PlanRole, View};
use crate::logic::{Deduction, Technique};

/// How a frame's words and grids are set out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// All the words come first, and then the grids.
    #[default]
    WordsFirst,
    /// Each diagram stands with the beats that it shows, as in a printed walkthrough.
    Figures,
    /// Each beat has a grid of its own.
    Beats,
    /// The words come first, but a nested net is in figures, as its words are too many to keep in mind until its grids
    /// come.
    NetsInFigures,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Presentation {
    pub(crate) view: View,
    pub(crate) arrangement: Arrangement,
    /// Whether a deduction is followed by the experts' notation.
    pub(crate) has_notation: bool,
}

/// Argues in full a deduction that has no frame.
pub(crate) fn deduction_blocks(names: Names, grid: &Grid, deduction: &Deduction, how: Presentation) -> Vec<Block> {
    let (mut blocks, mut grids) = (Vec::new(), Vec::new());
    argue(&mut blocks, &mut grids, names, Proof::shown(deduction, grid), how);
    blocks.extend(grids);
    blocks
}

/// Returns the report on a solver's log, with the whole argument of any deduction that it leans on.
pub(crate) fn report_blocks(names: Names, report: &Report, how: Presentation) -> replay::ReportBlocks {
    let proof = report.proof.as_ref().map(|(deduction, grid)| deduction_blocks(names, grid, deduction, how));
    replay::blocks(names, report, proof.unwrap_or_default())
}

/// Says where to look for a deduction or, at level 2, also on which digits.
pub(crate) fn nudge(names: Names, grid: &Grid, deduction: &Deduction, level: usize) -> Block {
    Block::Text(Prose::written(names, |prose| hints::nudge(prose, grid, deduction, level)))
}

/// Warns a player who is about to start on a puzzle with several solutions.
pub(crate) fn fork(names: Names, cell: Cell) -> Block {
    Block::Text(Prose::written(names, |prose| hints::fork(prose, Some(cell))))
}

/// Returns the beats of one of a frame's hints, with the changes that it would make.
pub(crate) fn hint_beats(
    frame: Frame<'_>,
    marked: &Grid,
    deduction: &Deduction,
    level: usize,
    view: View,
) -> Vec<Beat> {
    let proof = Proof::shown(deduction, marked);
    if level == Hint::FULL {
        return proof.beats(frame.names, view);
    }
    let mut prose = Prose::new(frame.names);
    hints::nudge(&mut prose, marked, deduction, level);
    let mut diagram = Diagram::new(frame.names, frame.after, view);
    diagram.signs.tint([deduction.region(marked.shape)], Tint::Base);
    vec![Beat::alone(prose, Vec::new(), diagram)]
}

/// Returns the frame's beats, of which there is at least one. Each of the frame's changes is in exactly one of them.
pub(crate) fn beats(frame: Frame<'_>, view: View) -> Vec<Beat> {
    let argued = with_proof(frame, |proof| proof.beats(frame.names, view));
    let mut beats = argued.unwrap_or_else(|| match frame.event {
        Event::Replay(ReplayPart::Report(report)) => replay::beats(frame.names, report),
        _ => steps_inside(frame, view),
    });
    if frame.changes.is_empty() || frame.event.is_jump() {
        // What a hint or an answer argues is drawn, but not made. A jump lists no changes.
        beats.iter_mut().for_each(|beat| beat.changes.clear());
    }
    if beats.is_empty() {
        let mut prose = Prose::new(frame.names);
        opening(&mut prose, frame);
        let changes = frame.placed().chain(frame.removed()).copied().collect();
        beats.push(Beat::alone(prose, changes, events::diagram(frame, view)));
    }
    beats
}

/// Returns the point of the frame's argument, if it makes one.
pub(crate) fn point(frame: Frame<'_>) -> Option<Block> {
    with_proof(frame, |proof| proof.point(frame.names))
}

/// Shows the puzzle before any step.
pub(crate) fn start(names: Names, grid: &Grid, view: View) -> Vec<Block> {
    vec![
        Block::Text(Prose::written(names, |prose| frames::start(prose, grid, view))),
        Diagram::new(names, grid, view).into(),
    ]
}

/// Tells whether the frame pencils in a grid that had no marks.
pub(crate) fn is_first_marking(frame: Frame<'_>) -> bool {
    matches!(frame.event, Event::Mark(None)) && Diagram::new(frame.names, frame.before, View::Marks).is_unmarked()
}

/// Returns a frame of a plan as it is told before any marks are shown, unless it needs them.
pub(crate) fn without_marks(frame: Frame<'_>) -> Option<Frame<'_>> {
    match frame.event {
        Event::Overview(_) => Some(frame),
        // A single needs no marks, and so it takes none away. Its own digit is its first change.
        Event::Deduction(single, _) if single.needs_no_marks() => Some(Frame { changes: &frame.changes[..1], ..frame }),
        _ => None,
    }
}

/// Shows the marks of a plan, at the first step that needs them.
pub(crate) fn pencilling_in(names: Names, grid: &Grid) -> [Block; 2] {
    [
        Block::Text(Prose::written(names, |prose| propagation::pencilling_in(prose, grid))),
        Diagram::new(names, grid, View::Marks).into(),
    ]
}

/// Shows the first house of a round whose removals are too many to draw. The beat for that house tells how it is swept.
fn first_sweep(frame: Frame<'_>, view: View) -> Vec<Block> {
    let Some(beat) = steps_inside(frame, view).into_iter().next() else { return Vec::new() };
    let mut diagram = beat.diagram();
    diagram.has_losses = true;
    diagram.view = View::Digits;
    vec![Block::Caption(propagation::ONE_HOUSE.into()), Block::Text(beat.text), diagram.into()]
}

/// Returns the frame's words, its evidence and its grids.
pub(crate) fn blocks(frame: Frame<'_>, how: Presentation) -> Vec<Block> {
    let paragraph = |text: String| (!text.is_empty()).then_some(Block::Text(text));
    let opening = || Prose::written(frame.names, |prose| opening(prose, frame));
    let mut blocks = match frame.event {
        Event::Replay(ReplayPart::Verdict(_)) => return vec![Block::Text(opening())],
        Event::Replay(ReplayPart::Report(report)) => {
            return [report_blocks(frame.names, report, how).joined(), replay::tree(frame.names, report)].concat();
        }
        Event::Replay(ReplayPart::Stretch(lines)) if !lines.is_folded && how.arrangement != Arrangement::Beats => {
            vec![Block::Beats(steps_inside(frame, how.view))]
        }
        Event::Replay(ReplayPart::Stretch(lines)) if lines.is_folded => vec![Block::Caption(opening())],
        Event::Deduction(deduction, PlanRole::Key(step)) => {
            let mut blocks =
                vec![Block::Milestone(Prose::written(frame.names, |prose| overview::key_step(prose, step)))];
            blocks.extend(paragraph(Prose::written(frame.names, |prose| cues::goal(prose, frame.before, step))));
            blocks.push(Block::Text(cue(frame, deduction, step)));
            blocks
        }
        Event::Overview(plan) => {
            let told =
                overview::PARAGRAPHS.map(|tell| Prose::written(frame.names, |prose| tell(prose, frame.after, plan)));
            let mut blocks = vec![Block::Milestone(overview::HEADING.into())];
            blocks.extend(told.into_iter().filter_map(paragraph));
            blocks
        }
        Event::Round { .. } if how.arrangement == Arrangement::Figures && !evidence::is_listable(frame) => {
            [first_sweep(frame, how.view), vec![Block::Text(opening())]].concat()
        }
        _ => Vec::from_iter(paragraph(opening())),
    };
    let mut grids = Vec::new();
    let closing_words = with_proof(frame, |proof| {
        argue(&mut blocks, &mut grids, frame.names, proof, how);
        Prose::written(frame.names, |prose| afterword(prose, frame, proof))
    });
    if let Some(closing_words) = closing_words {
        blocks.extend(paragraph(closing_words));
    } else if let Event::Hint { hint, deductions, .. } = frame.event
        && deductions.len() > 1
    {
        list_hints(&mut blocks, frame, deductions, hint.level, how);
        grids.push(events::diagram(frame, how.view).into());
    } else {
        let beats = if how.arrangement == Arrangement::Beats { steps_inside(frame, how.view) } else { Vec::new() };
        if !beats.is_empty() {
            blocks.extend(beats.into_iter().flat_map(with_own_grid));
            return blocks;
        }
        // An overview, a verdict and a race leave the grid as it was just shown.
        if !matches!(frame.event, Event::Overview(_) | Event::Judge(_) | Event::Race(_)) {
            grids.push(events::diagram(frame, how.view).into());
        }
    }
    blocks.extend(support(frame));
    blocks.extend(grids);
    blocks
}

fn with_own_grid(beat: Beat) -> [Block; 2] {
    let grid = beat.diagram().into();
    [Block::Beats(vec![beat]), grid]
}

/// Adds a deduction's point and its beats. Grids that have to wait until all is said go to `later`.
fn argue(blocks: &mut Vec<Block>, later: &mut Vec<Block>, names: Names, proof: Proof<'_>, how: Presentation) {
    blocks.push(proof.point(names));
    let arrangement = match how.arrangement {
        Arrangement::NetsInFigures if proof.deduction.technique == Technique::NestedNet => Arrangement::Figures,
        other => other,
    };
    let for_singles = if arrangement == Arrangement::Figures { BeatLetters::Shown } else { BeatLetters::Hidden };
    let figures = proof.figures(names, how.view, for_singles);
    let is_one_figure = figures.len() == 1;
    let mut all_beats: Vec<Beat> = Vec::new();
    let all_open = open_suppositions(&figures);
    for (at, (IllustratedBeats { beats, figure }, open)) in figures.into_iter().zip(all_open).enumerate() {
        match arrangement {
            Arrangement::Beats => blocks.extend(beats.into_iter().flat_map(with_own_grid)),
            Arrangement::Figures => {
                if at > 0 {
                    blocks.push(Block::Caption(steps::continued(names, proof.deduction.technique, &beats[0], &open)));
                }
                blocks.extend([Block::Beats(beats), figure.into()]);
            }
            Arrangement::WordsFirst | Arrangement::NetsInFigures => {
                let mut letters = beats.iter().filter_map(|beat| beat.letter);
                if !is_one_figure && let (Some(first), Some(last)) = (letters.clone().next(), letters.next_back()) {
                    later.push(Block::Caption(steps::figure_heading(names, first, last, &open)));
                }
                later.push(figure.into());
                all_beats.extend(beats);
            }
        }
    }
    if !all_beats.is_empty() {
        blocks.push(Block::Beats(all_beats));
    }
    if how.has_notation {
        blocks.extend(notation(names, proof.grid, proof.deduction).map(Block::Notation));
    }
}

/// Adds each of several hints. They share one grid, unless every beat is to have its own.
fn list_hints(blocks: &mut Vec<Block>, frame: Frame<'_>, deductions: &[Deduction], level: usize, how: Presentation) {
    let marked = frame.after.as_marked();
    if level < Hint::FULL {
        return blocks.push(Block::Items(deductions.iter().map(|one| hint_text(frame, &marked, one, level)).collect()));
    }
    let arrangement = if how.arrangement == Arrangement::Beats { Arrangement::Beats } else { Arrangement::WordsFirst };
    for deduction in deductions {
        let proof = Proof::shown(deduction, &marked);
        argue(blocks, &mut Vec::new(), frame.names, proof, Presentation { arrangement, ..how });
        let note = Prose::written(frame.names, |prose| hints::pencilled_in(prose, frame.after, &marked, deduction));
        if !note.is_empty() {
            blocks.push(Block::Text(note));
        }
    }
}

/// Returns the table, tree or chart that backs the frame's words.
pub(crate) fn support(frame: Frame<'_>) -> Option<Block> {
    match frame.event {
        Event::Mark(_) | Event::Round { .. } => evidence::swept(frame),
        Event::Place { .. } => evidence::cascade(frame),
        Event::Singles(_) | Event::Try(_) => evidence::written(frame),
        Event::Result(report) => search::tree(frame.names, &report.tree),
        Event::Ac3(report) => arcs::table(frame, report),
        Event::Race(lanes) if !frame.after.is_full() => Some(Block::Chart(Box::new(race::chart(frame.names, lanes)))),
        Event::Why(answer) => why::losses(frame.names, answer),
        _ => None,
    }
}
