//! What must hold of the geometry of every picture. It is judged from the finished drawing, with the real outlines of the
//! font, and so shares no measure with the code that lays a picture out.

mod ink;

use self::ink::{Bounds, Segment};
use super::*;
use crate::explain::tests::{IN_PRINT, blocks_of, sample_deductions};
use crate::explain::{Block, Presentation, frame};
use crate::grid::Grid;
use crate::lesson::{self, Event, Frame, course};
use crate::logic::{Deduction, Technique};
use crate::render::picture::{Graphic, Label, Outline, Point, distance};
use crate::samples::{self, CLASSIC};

/// Two lines may cross at a slant, but not touch for longer than this, which is half a cell.
const LONGEST_TOGETHER: f32 = 18.0;

/// Returns all that is wrong with the picture of a diagram.
fn faults(diagram: &Diagram) -> Vec<String> {
    let picture = picture(diagram);
    let labels: Vec<(&Label, Bounds)> = picture.labels().into_iter().map(|label| (label, ink::of(label))).collect();
    let whole = Bounds::of([(0.0, 0.0), picture.size]);
    let mut faults = Vec::new();
    for (at, (label, ink)) in labels.iter().enumerate() {
        if !whole.holds(*ink) {
            faults.push(format!("{label:?} is clipped"));
        }
        let overlapping = labels[..at].iter().filter(|(_, other)| other.meets(*ink));
        faults.extend(overlapping.map(|(other, _)| format!("{label:?} overlaps {other:?}")));
    }
    let badges: Vec<(usize, Bounds)> = badges_of(&picture, &labels);
    for (at, graphic) in picture.graphics.iter().enumerate() {
        let reach = graphic.pen.map_or(0.0, |pen| pen.width / 2.0);
        let segments = ink::segments(&graphic.outline);
        let Some(bounds) = Bounds::around(&segments) else { continue };
        if !whole.holds(bounds.grown(reach - 0.01)) {
            faults.push(format!("{graphic:?} is clipped"));
        }
        let is_badge = badges.iter().any(|&(index, _)| index == at);
        let is_shade = graphic.pen.is_none() && !is_badge && bounds.width() > 8.0;
        for (label, ink) in labels.iter().filter(|(_, ink)| !is_shade && ink.meets(bounds.grown(reach))) {
            let is_under_its_badge = badges.iter().any(|&(index, badge)| index >= at && badge.holds_centre_of(*ink));
            let is_met = segments.iter().any(|segment| segment.meets(ink.grown(reach))) || is_badge;
            if is_met && !is_under_its_badge && !is_sign_of(bounds, label) {
                faults.push(format!("{graphic:?} meets {label:?}"));
            }
        }
        // Lines are drawn last, so whatever comes after a badge and meets it runs across it.
        let is_crossed =
            |&&(index, badge): &&(usize, Bounds)| index < at && segments.iter().any(|segment| segment.meets(badge));
        faults.extend(badges.iter().filter(is_crossed).map(|badge| format!("{graphic:?} crosses the badge {badge:?}")));
    }
    let lines = lines_of(&picture, &badges);
    if lines.len() != diagram.signs.lines.len() {
        faults.push(format!("{} of {} lines are drawn", lines.len(), diagram.signs.lines.len()));
    }
    for (at, line) in lines.iter().enumerate() {
        let fused = lines[..at].iter().map(|other| ink::length_together(line, other)).fold(0.0, f32::max);
        if fused > LONGEST_TOGETHER {
            faults.push(format!("two lines run together for {fused}"));
        }
    }
    faults
}

/// Returns all that would keep a reader from telling where the lines of a figure start and end.
fn tangles(diagram: &Diagram) -> Vec<String> {
    /// An arrow whose shaft is shorter than its head is only a dot and a head.
    const SHORTEST: f32 = 5.0;
    /// Going round the digits makes a line a tenth longer. One that takes two thirds of a cell more than that is a loop.
    const LONGEST_DETOUR: f32 = 24.0;
    /// This is the radius of a line's dot. An end whose ink touches another line makes a fork with it.
    const CLEAR_OF_AN_END: f32 = 1.3;
    /// A line that crosses a wall at a slant touches it for less than this, which is a quarter of a cell.
    const LONGEST_ON_A_WALL: f32 = 9.0;
    let picture = picture(diagram);
    let labels: Vec<(&Label, Bounds)> = picture.labels().into_iter().map(|label| (label, ink::of(label))).collect();
    let lines = lines_of(&picture, &badges_of(&picture, &labels));
    let mut tangles = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let (ends, length) = (ink::ends(line), ink::length(line));
        if length < SHORTEST {
            tangles.push(format!("the line {ends:?} is only {length} long"));
        }
        if length > 1.1 * distance(ends[0], ends[1]) + LONGEST_DETOUR {
            tangles.push(format!("the line {ends:?} loops for {length}"));
        }
        if walls_of(&picture).chunks(1).any(|wall| ink::length_together(line, wall) > LONGEST_ON_A_WALL) {
            tangles.push(format!("the line {ends:?} sinks into a wall"));
        }
        let others = lines.iter().enumerate().filter(|&(other, _)| other != at).flat_map(|(_, other)| other);
        let is_met =
            |end: &Point| others.clone().any(|other| other.meets(Bounds::of([*end; 2]).grown(CLEAR_OF_AN_END)));
        tangles.extend(ends.iter().filter(|end| is_met(end)).map(|end| format!("a line forks at {end:?}")));
    }
    tangles
}

/// Returns the heavy lines of the grid.
fn walls_of(picture: &Picture) -> Vec<Segment> {
    let is_wall = |graphic: &&Graphic| graphic.pen.is_some_and(|pen| pen.colour == Colour::INK && pen.width > 1.7);
    picture.graphics.iter().filter(is_wall).flat_map(|graphic| ink::segments(&graphic.outline)).collect()
}

/// Tells whether a small shape is centred on a label, as the ring or the slash of a mark is.
fn is_sign_of(shape: Bounds, label: &Label) -> bool {
    let size = label.lettering.size;
    let (x, y) = shape.centre();
    shape.width() < 1.5 * size && (x - label.at.0).abs() < 0.01 && (y - (label.at.1 - 0.36 * size)).abs() < 0.01
}

fn is_a_sum(label: &Label) -> bool {
    label.lettering.size == signs::SUM && label.lettering.is_bold
}

/// Returns the index and the bounds of each badge: a small filled box with tight corners that holds some words, a white letter or a cage's sum.
fn badges_of(picture: &Picture, labels: &[(&Label, Bounds)]) -> Vec<(usize, Bounds)> {
    let is_wording = |label: &Label| label.text.len() > 1 || label.lettering.colour == Colour::PAPER || is_a_sum(label);
    let badge = |(at, graphic): (usize, &Graphic)| {
        let Outline::Box(corner, (width, height), ..3.0) = graphic.outline else { return None };
        let bounds = Bounds::of([corner, (corner.0 + width, corner.1 + height)]);
        let has_words = labels.iter().any(|(label, ink)| is_wording(label) && bounds.holds_centre_of(*ink));
        (height < 12.0 && has_words).then_some((at, bounds))
    };
    picture.graphics.iter().enumerate().filter_map(badge).collect()
}

/// Returns the lines between marks. Each follows the dot that it starts with.
fn lines_of(picture: &Picture, badges: &[(usize, Bounds)]) -> Vec<Vec<Segment>> {
    let after_the_badges = &picture.graphics[badges.last().map_or(0, |&(at, _)| at)..];
    let is_dot = |graphic: &Graphic| matches!(graphic.outline, Outline::Box(_, (..3.0, _), _)) && graphic.pen.is_none();
    let lines =
        after_the_badges.windows(2).filter(|pair| is_dot(&pair[0]) && matches!(pair[1].outline, Outline::Lines(_)));
    lines.map(|pair| ink::segments(&pair[1].outline)).collect()
}

fn assert_clean(diagram: &Diagram, what: &str) {
    let faults = faults(diagram);
    assert!(faults.is_empty(), "{what}, on {}:\n{}", diagram.grid.line(), faults.join("\n"));
}

/// Returns the diagrams of some blocks, and those of their beats.
fn diagrams_of(blocks: &[Block]) -> (Vec<Diagram>, Vec<Diagram>) {
    let (mut figures, mut of_beats) = (Vec::new(), Vec::new());
    for block in blocks {
        match block {
            Block::Diagram(diagram) => figures.push(Diagram::clone(diagram)),
            Block::Beats(beats) => of_beats.extend(beats.iter().map(|beat| beat.diagram())),
            _ => {}
        }
    }
    (figures, of_beats)
}

#[test]
fn nothing_is_crossed_covered_or_clipped_in_any_technique_size_or_layout() {
    let mut count = 0;
    sample_deductions(3, 2, |deduction, grid| {
        let (figures, of_beats) = diagrams_of(&blocks_of(deduction, grid));
        // The picture of a beat is a part of its figure, so a few of those are enough.
        for diagram in figures.iter().chain(of_beats.iter().rev().step_by(5)) {
            assert_clean(diagram, deduction.technique.name());
            count += 1;
        }
    });
    assert!(count > 2_000, "only {count} pictures were judged");
}

#[test]
fn no_line_is_a_stub_or_a_loop_or_forks_with_another_or_sinks_into_a_wall() {
    let (mut count, mut tangled) = (0, Vec::new());
    sample_deductions(3, 2, |deduction, grid| {
        for figure in diagrams_of(&blocks_of(deduction, grid)).0.iter().filter(|figure| !figure.signs.lines.is_empty())
        {
            count += 1;
            let what = |tangle| format!("{}, on {}: {tangle}", deduction.technique.name(), grid.line());
            tangled.extend(tangles(figure).into_iter().map(what));
        }
    });
    assert!(count > 800, "only {count} figures were judged");
    assert!(tangled.is_empty(), "{}", tangled.join("\n"));
}

#[test]
fn nothing_is_crossed_covered_or_clipped_in_any_language() {
    for language in crate::language::Language::all().skip(1) {
        let judge = |deduction: &Deduction, grid: &Grid| {
            let what = format!("{} in {}", deduction.technique.name(), language.tag());
            diagrams_of(&blocks_of(deduction, grid)).0.iter().for_each(|figure| assert_clean(figure, &what));
        };
        language.during(|| sample_deductions(1, 2, judge));
    }
}

#[test]
fn nothing_is_crossed_covered_or_clipped_in_the_course() {
    for built_in in course::COURSE {
        let lesson = built_in.lesson().unwrap();
        let mut judge = |frame: Frame<'_>| {
            let is_single = matches!(frame.event, Event::Deduction(deduction, _) if deduction.technique.is_single());
            if !is_single || frame.from.is_multiple_of(7) {
                let (figures, _) = diagrams_of(&frame::blocks(frame, Presentation { view: lesson.view, ..IN_PRINT }));
                figures.iter().for_each(|figure| assert_clean(figure, built_in.name));
            }
        };
        lesson::run(&lesson, &mut judge).unwrap();
    }
}

fn last_diagram(puzzle: &str, steps: &str) -> Diagram {
    let mut last = None;
    let mut keep = |frame: Frame<'_>| last = diagrams_of(&frame::blocks(frame, IN_PRINT)).0.pop();
    lesson::run(&samples::lesson(&format!("puzzle: {puzzle}\nsteps: [{steps}]")), &mut keep).unwrap();
    last.unwrap()
}

#[test]
fn an_authors_arrows_keep_clear_even_among_all_the_marks() {
    let arrows = "arrows: [[r1c3=2, r9c1=2], [r1c1, r9c9], [r2c2=2, r2c2=7], [r4c2, r4c3], [r1c3=2, r1c4=2]]";
    for steps in ["", "mark, "] {
        assert_clean(&last_diagram(CLASSIC, &format!("{steps}show: {{{arrows}, highlight: [b5, r5c5=5]}}")), steps);
    }
}

#[test]
fn the_largest_grid_is_as_clean() {
    let steps = "set: r1c1=5, set: r2c7=5, set: r25c25=P, mark, show: {arrows: [[r1c2=1, r24c24=O]], highlight: [r25, c25, b25]}";
    assert_clean(&last_diagram("{empty: 25}", steps), "25x25");
}

#[test]
fn the_judge_sees_a_line_through_a_digit() {
    let label = Label { at: (18.0, 25.0), lettering: Lettering::new(20.0, Colour::INK), text: "8".to_owned() };
    let meets = |height: f32| ink::segments(&Outline::line((0.0, height), (36.0, height)))[0].meets(ink::of(&label));
    assert_eq!([8.0, 12.0, 24.0, 28.0].map(meets), [false, true, true, false]);
}

#[test]
fn a_candidate_never_looks_like_a_filled_digit() {
    sample_deductions(1, 1, |deduction, grid| {
        for diagram in diagrams_of(&blocks_of(deduction, grid)).0 {
            let geometry = Geometry::labelled(&diagram);
            for mark in grid.open_cells().flat_map(|cell| geometry.marks(cell)) {
                // The smallest filled digit has the size 16.5.
                assert!(mark.size <= if mark.style.role.is_some() { 12.0 } else { 10.5 }, "{mark:?}");
            }
        }
    });
}

#[test]
fn a_struck_mark_stays_struck_for_as_long_as_its_reason_holds() {
    let mut carried = 0;
    sample_deductions(2, 3, |deduction, grid| {
        let blocks = blocks_of(deduction, grid);
        let figures = diagrams_of(&blocks).0;
        let is_one_supposition = matches!(deduction.technique, Technique::ForcingChain | Technique::ForcingNet);
        for pair in figures.windows(2) {
            // A figure that has only the conclusion lies outside the supposition.
            let still_holds = is_one_supposition && pair[1].is_argued();
            let lasts = |role| role == MarkRole::Removed || still_holds && matches!(role, MarkRole::RuledOut(_));
            for mark in pair[0].signed_marks().filter(|mark| lasts(mark.role)) {
                assert!(
                    pair[1].signed_marks().any(|later| (later.on, later.role) == (mark.on, mark.role)),
                    "{deduction:?}"
                );
                carried += 1;
            }
        }
    });
    assert!(carried > 100);
}

#[test]
fn an_empty_rectangle_shows_its_cross() {
    let grid = crate::logic::tests::position::position("b1 5 r1c2 r2c1 r2c3 r3c2; c7 5 r2c7 r8c7");
    let deduction = &crate::explain::tests::deductions(Technique::EmptyRectangle, &grid)[0];
    let figure = &diagrams_of(&blocks_of(deduction, &grid)).0[0];
    let cross: Vec<String> = figure.signs.cross.iter().map(|&cell| figure.names.cell(cell)).collect();
    assert_eq!(cross, ["r1c2", "r2c1", "r2c2", "r2c3", "r3c2"]);
}

#[test]
fn a_hidden_single_fades_the_digits_that_it_does_not_use() {
    let figure = last_diagram(CLASSIC, "hint: {house: c2, digit: 8}");
    let is_faint = |(row, column)| {
        matches!(geometry::prominence(&figure, figure.grid.shape.cell(row, column)), signs::Prominence::Faint)
    };
    // These are an 8 that blocks, a digit of the column, and a digit that plays no part.
    assert_eq!([(8, 4), (0, 1), (8, 7)].map(is_faint), [false, false, true]);
}
