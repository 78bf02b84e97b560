//! What must hold of every explanation, on generated positions.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::arguments::Proof;
use super::frame::{self, Presentation};
use super::prose::{Prose, say};
use super::signs::MarkRole;
use super::words::notation::notation;
use super::words::phrases::or;
use super::words::techniques::title;
use super::writer::BeatLetters;
use super::{Arrangement, Beat, Block};
use crate::engine::{Cause, Effect};
use crate::explain::frame_text;
use crate::grid::{Candidate, Cell, Grid, Names, Numbering, Shape};
use crate::lesson::{self, Event, Frame, View, course};
use crate::logic::generate::PuzzleSpec;
use crate::logic::tests::position::position;
use crate::logic::{Argument, Deduction, Filter, Ladder, NestedNet, Premise, Technique, USUAL, Uniqueness, Wanted};
use crate::samples::{self, CLASSIC};

pub(crate) fn names(grid: &Grid) -> Names {
    grid.rules().names(Numbering::One)
}

pub(crate) fn deductions(technique: Technique, grid: &Grid) -> Vec<Deduction> {
    Ladder::new(&[technique]).climb(grid, Filter::default(), Wanted::All, Uniqueness::Assumed).deductions
}

/// The cells that a text names, read back from its words.
fn cells_in(text: &str, names: Names) -> Vec<Cell> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter_map(|word| lesson::words::cell(word, names).ok()).collect()
}

fn assert_picture_has_what_is_named(beat: &Beat) {
    let diagram = beat.diagram();
    for cell in cells_in(&beat.text, diagram.names) {
        let is_drawn = diagram.signs.role(cell).is_some() || diagram.signed_marks_at(cell).next().is_some();
        let names_a_drawn_cage = diagram.signs.cages.iter().any(|sign| sign.on.first == cell);
        assert!(
            beat.cells().has(cell) && is_drawn || names_a_drawn_cage,
            "{} is not in the picture of: {}",
            diagram.names.cell(cell),
            beat.text
        );
    }
}

/// Whether some beat gives all of a premise's possibilities. A cell that is one of several may be given with them.
fn is_stated(premise: Premise, grid: &Grid, beats: &[Beat]) -> bool {
    match premise {
        Premise::House(house, digit) => {
            let mut prose = Prose::new(names(grid));
            say!(
                prose,
                "{House} can have its {digit} only at {places}.",
                house,
                digit,
                places = or(grid.cells_for(house, digit))
            );
            beats.iter().any(|beat| beat.text.contains(prose.as_str()))
        }
        Premise::Cell(cell) => beats.iter().any(|beat| {
            let has_digit =
                |digit: crate::grid::Digit| beat.text.split([' ', ',', '.']).any(|word| word == digit.to_string());
            cells_in(&beat.text, names(grid)).contains(&cell) && grid.marks(cell).iter().all(has_digit)
        }),
    }
}

fn audit(deduction: &Deduction, grid: &Grid) {
    let proof = Proof::shown(deduction, grid);
    let beats = proof.beats(names(grid), View::Marks);
    let mut prose = Prose::new(names(grid));
    proof.write(&mut prose);
    let text = prose.finish();

    let mut rest = text.as_str();
    for beat in &beats {
        assert!((1..=40).contains(&beat.text.split_whitespace().count()), "{}", beat.text);
        assert!(
            !beat.text.contains("  ") && !beat.text.contains(" .") && !beat.text.contains(" ,"),
            "a gap in: {}",
            beat.text
        );
        rest = rest.split_once(&beat.text).unwrap_or_else(|| panic!("{text} lacks: {}", beat.text)).1;
        assert_picture_has_what_is_named(beat);
    }

    let mut changed: Vec<Candidate> =
        beats.iter().flat_map(|beat| &beat.changes).map(|change| change.candidate).collect();
    changed.sort_unstable();
    assert_eq!(changed, deduction.conclusions().collect::<Vec<_>>(), "{text}");

    // A sum is argued from its ways, which mention a cell's marks only where those rule one out.
    if let Some(arithmetic) = deduction.arithmetic() {
        let is_drawn = |cage| beats.iter().any(|beat| beat.diagram().signs.cage_tint(cage).is_some());
        assert!(arithmetic.sum.cages.iter().copied().chain(arithmetic.restriction.cage()).all(is_drawn), "{text}");
        return;
    }
    let is_pattern = deduction.technique.is_single() || deduction.assumes_unique();
    for premise in deduction.argument.premises() {
        let is_picked = |beat: &Beat| {
            premise.cell().is_some_and(|cell| beat.cells().has(cell))
                || premise.house().is_some_and(|house| beat.houses().contains(&house))
        };
        assert!(beats.iter().any(is_picked), "{premise:?} is in no picture of: {text}");
        // A single rules its other possibilities out one by one, and a rectangle's corners need only two of theirs.
        // The dead end of a nested net is stated as the supposition leaves it.
        let is_excused = deduction.technique.is_single()
            || deduction.technique == Technique::NestedNet
            || is_pattern && premise.cell().is_some();
        assert!(is_excused || is_stated(premise, grid, &beats), "{premise:?} is not stated in: {text}");
    }
    assert_eq!(beats.last().map(|beat| beat.depth), Some(0), "a supposition is left open in: {text}");
}

/// Every position on the way through some generated puzzles at which singles have run out, the first one, and
/// on small grids those with a full house.
fn positions(order: &PuzzleSpec, puzzles: u64) -> Vec<Grid> {
    let shape = order.shape;
    let mut positions = Vec::new();
    for puzzle in (0..puzzles).filter_map(|number| order.attempt(number)) {
        let mut grid = Grid::marked(&puzzle);
        let mut ladder = Ladder::new(USUAL);
        let mut is_first = true;
        while let Some(next) = ladder.easiest(&grid, Uniqueness::Assumed) {
            if std::mem::take(&mut is_first)
                || !next.technique.is_single()
                || next.technique == Technique::FullHouse && shape.size < 9
            {
                positions.push(grid.clone());
            }
            next.make(&mut grid);
        }
    }
    positions
}

pub(crate) const IN_PRINT: Presentation =
    Presentation { view: View::Marks, arrangement: Arrangement::Figures, has_notation: false };

pub(crate) fn blocks_of(deduction: &Deduction, grid: &Grid) -> Vec<Block> {
    frame::deduction_blocks(names(grid), grid, deduction, IN_PRINT)
}

/// Visits deductions of every usual technique, on every size and layout. For each of those it takes so many positions,
/// and so many deductions on each position.
pub(crate) fn sample_deductions(
    most_positions: usize,
    most_deductions: usize,
    mut visit: impl FnMut(&Deduction, &Grid),
) {
    static POSITIONS: LazyLock<Vec<Vec<Grid>>> = LazyLock::new(|| {
        let usual = [(4, 4), (6, 12), (8, 12), (9, 400), (12, 2), (16, 1)]
            .map(|(size, puzzles)| (Shape::of(size).unwrap(), puzzles));
        let shapes = usual.into_iter().chain(samples::layouts().map(|shape| (shape, 20)));
        let killers = [Shape::of(6).unwrap(), Shape::of(9).unwrap(), samples::shape(samples::JIGSAW, true)]
            .map(|shape| (PuzzleSpec { asks_for_cages: true, ..PuzzleSpec::any(shape, 11) }, 4));
        let specs = shapes.map(|(shape, puzzles)| (PuzzleSpec::any(shape, 11), puzzles)).chain(killers);
        specs.map(|(spec, puzzles)| positions(&spec, puzzles)).filter(|found| !found.is_empty()).collect()
    });
    let mut met = BTreeSet::new();
    for positions in POSITIONS.iter() {
        // A large killer has so many marks that the other techniques would take long to search it.
        let is_large_killer = positions[0].shape.size > 6 && !positions[0].cages.is_empty();
        for &technique in USUAL.iter().filter(|technique| technique.needs_cages() || !is_large_killer) {
            let found =
                positions.iter().map(|grid| (grid, deductions(technique, grid))).filter(|(_, all)| !all.is_empty());
            // The large grids take long to search.
            for (grid, all) in
                found.take(if positions[0].shape.size > 9 { most_positions.min(2) } else { most_positions })
            {
                all.iter().step_by(all.len().div_ceil(most_deductions)).for_each(|deduction| visit(deduction, grid));
                met.insert(technique);
            }
        }
    }
    assert_eq!(met.into_iter().collect::<Vec<_>>(), USUAL);
}

#[test]
fn every_technique_is_told_in_full_on_generated_positions() {
    sample_deductions(12, 40, audit);
}

#[test]
fn a_nested_net_is_told_in_full_and_says_where_it_ends() {
    let mut nets = 0;
    // The two were bred from generated puzzles until the usual techniques stalled.
    for puzzle in [
        ".....98.......2.7....3...5...4.1...9.1...7...23..5......9..86..12.......4...9...3",
        "..1..9..8..9...63.8....7.........2.5.86....9.7.....84....2..4...1...6.5....45....",
    ] {
        let mut visit = |frame: Frame<'_>| {
            let Event::Deduction(net, _) = frame.event else { return };
            let Argument::NestedNet(NestedNet { steps, .. }) = &net.argument else { return };
            audit(net, frame.before);
            let beats = frame::beats(frame, View::Marks);
            let (closing, inner) = beats.split_last().unwrap();
            assert!(inner.iter().all(|beat| beat.depth > 0 && beat.changes.is_empty()));
            assert!(beats[0].text.ends_with(&format!("go to ({}).", closing.letter.unwrap())), "{}", beats[0].text);
            assert!(closing.diagram().grid == *frame.after);
            let mut rest = inner.iter();
            assert!(steps.iter().all(|step| rest.any(|beat| beat.text.starts_with(title(step.technique)))));
            nets += 1;
        };
        lesson::run(&samples::lesson(&format!("puzzle: {puzzle}\nsteps: [explain]")), &mut visit).unwrap();
    }
    assert!(nets >= 2);
}

#[test]
fn every_way_out_of_a_rectangle_is_told_in_full() {
    let few = "r5 3 r5c1 r5c2 r5c8 r5c9; b4 3 r5c1 r5c2; r5 4 r5c1 r5c2 r5c7 r5c8";
    for facts in [
        "r1c2 12; r5c1 12".to_owned(),
        format!("r1c2 12; r5c1 123; r5c2 123; {few}"),
        format!("r1c2 12; r5c1 123; r5c2 124; r5c8 34; {few}"),
        "r1c2 12; r5 1 r5c1 r5c2".to_owned(),
        "r5c2 12; r1c2 123; r5c1 123".to_owned(),
        "r5c2 12; r1 1 r1c1 r1c2; r5 1 r5c1 r5c2".to_owned(),
    ] {
        let grid = position(&format!("r1c1 12; {facts}"));
        let deduction = &deductions(Technique::UniqueRectangle, &grid)[0];
        audit(deduction, &grid);
        let figures = Proof::shown(deduction, &grid).figures(names(&grid), View::Marks, BeatLetters::Hidden);
        let fillings = figures[0].figure.signed_marks().filter(|mark| matches!(mark.role, MarkRole::Filling(_)));
        assert_eq!(fillings.count(), 8, "{facts}");
    }
}

#[test]
fn a_bug_with_seven_open_cells_in_its_row_is_told_in_full() {
    let puzzle = "1862475..237915648945638172..956........9..5..5..714..368759214791426385524183967";
    let mut bugs = 0;
    let mut visit = |frame: Frame<'_>| {
        if let Event::Deduction(deduction, _) = frame.event
            && deduction.technique == Technique::BugPlusOne
        {
            audit(deduction, frame.before);
            bugs += 1;
        }
    };
    lesson::run(&samples::lesson(&format!("puzzle: {puzzle}\nsteps: [solve]")), &mut visit).unwrap();
    assert_eq!(bugs, 1);
}

fn lines(technique: Technique, facts: &str) -> Vec<String> {
    let grid = position(facts);
    Proof::shown(&deductions(technique, &grid)[0], &grid)
        .beats(names(&grid), View::Marks)
        .iter()
        .map(Beat::line)
        .collect()
}

#[test]
fn a_wing_has_a_case_for_each_digit_of_its_pivot() {
    assert_eq!(
        lines(Technique::XyWing, "r1c1 12; r1c5 13; r5c1 23")[1..],
        [
            "(a) Start from r1c1, and call it the pivot. It can only be 1 or 2, which makes two cases.",
            "(b) The cells r1c5 and r5c1 are known as the pincers. We will see that each case puts a 3 in one of them.",
            "(c) Case 1: suppose r1c1 is 1.",
            "  (d) r1c5 can only be 1 or 3. It cannot be 1, as its row has a 1 at r1c1 (c). So r1c5 is 3.",
            "(e) Case 2: suppose r1c1 is 2.",
            "  (f) r5c1 can only be 2 or 3. It cannot be 2, as its column has a 2 at r1c1 (e). So r5c1 is 3.",
            "(g) Whichever case is true, there is a 3 at r1c5 or r5c1.",
            "(h) r5c5 shares column 5 with r1c5, and row 5 with r5c1. So it cannot be 3.",
        ]
    );
}

#[test]
fn a_premise_owns_up_to_what_went_earlier() {
    assert_eq!(
        lines(Technique::Pointing, "b1 5 r1c1 r1c2 r1c3")[0],
        "The grid is part solved, so take it as given that earlier steps removed the 5 at r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3."
    );
}

#[test]
fn a_group_keeps_no_cell_that_its_cause_rules_out() {
    let told = lines(Technique::EmptyRectangle, "b1 5 r1c1 r1c2 r1c3 r2c1 r3c1; c7 5 r1c7 r8c7").join(" ");
    assert!(told.contains("rules out r1c1, r1c2 and r1c3") && told.contains("So one of r2c1 and r3c1 is 5."), "{told}");
}

#[test]
fn the_notation_is_eureka() {
    for (technique, facts, expected) in [
        (Technique::XyWing, "r1c1 12; r1c5 13; r5c1 23", "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3"),
        (
            Technique::Aic,
            "r1 5 r1c2 r1c3 r1c7; c1 5 r2c1 r3c1 r8c1",
            "(5)r1c7 = (5)r1c23 - (5)r23c1 = (5)r8c1 => r8c7<>5",
        ),
        (
            Technique::AlsXz,
            "r1c4 29; r8c4 79; r1c5 12; r2c5 13; r3c5 37",
            "(7=9)r8c4 - (9=1237)r1c45,r23c5 => r23c4,r789c5<>7",
        ),
        (Technique::XWing, "r3 5 r3c6 r3c9; r7 5 r7c6 r7c9", "(5)r37/c69 => r1245689c69<>5"),
        (Technique::UniqueRectangle, "r1c1 12; r1c2 12; r5c1 12", "UR(12)r15c12 => r5c2<>12"),
    ] {
        let grid = position(facts);
        assert_eq!(notation(names(&grid), &grid, &deductions(technique, &grid)[0]).as_deref(), Some(expected));
    }
}

fn each_frame(steps: &str, mut visit: impl FnMut(Frame<'_>)) {
    lesson::run(&samples::lesson(&format!("puzzle: {CLASSIC}\nsteps: [{steps}]")), &mut visit).unwrap();
}

#[test]
fn a_hidden_single_names_the_digits_that_block() {
    let mut text = String::new();
    each_frame("hint: {house: c2, digit: 8}", |frame| text = frame_text::text(frame));
    assert_eq!(
        text,
        "Hidden single: r8c2 is 8. Column 2 needs an 8. The 8 at r3c3 rules out r2c2, in the same box. The 8 at r4c1 \
         rules out r4c2, r5c2 and r6c2, in the same box. The 8 at r9c5 rules out r9c2, in the same row. Only r8c2 is \
         left, so we write the 8 there."
    );
}

#[test]
fn each_beat_of_the_course_shows_the_grid_as_it_then_stands() {
    for built_in in course::COURSE {
        let mut audit = |frame: Frame<'_>| {
            let beats = frame::beats(frame, View::Marks);
            beats.iter().for_each(assert_picture_has_what_is_named);
            if frame.event.is_jump() || frame.changes.is_empty() {
                return assert!(beats.iter().all(|beat| beat.changes.is_empty()));
            }
            let mut grid = frame.before.clone();
            for beat in &beats {
                beat.changes.iter().for_each(|change| change.apply(&mut grid));
                // Inside a nested net it is the supposed grid.
                assert!(beat.diagram().is_supposed() || beat.diagram().grid == grid, "{}", beat.text);
            }
            assert_eq!(beats.iter().map(|beat| beat.changes.len()).sum::<usize>(), frame.changes.len());
            assert!(grid == *frame.after, "{}", frame_text::text(frame));
        };
        lesson::run(&built_in.lesson().unwrap(), &mut audit).unwrap();
    }
}

#[test]
fn a_cascade_has_a_beat_for_each_call_and_each_return() {
    each_frame("place: givens", |frame| {
        let beats = frame::beats(frame, View::Marks);
        assert_eq!(beats.iter().filter(|beat| beat.opens).count(), 81);
        assert!(beats.iter().zip(&beats[1..]).all(|(beat, next)| next.depth <= beat.depth + 1));
        for beat in beats.iter().filter(|beat| beat.depth > 1 && beat.opens) {
            assert_eq!((beat.changes[0].effect, beat.changes[0].cause), (Effect::Placed, Cause::LastCandidate));
        }
    });
}

#[test]
fn a_diagram_carries_no_letter_that_its_beats_lack() {
    each_frame("apply: forcing-net, apply: aic, apply: als-xz", |frame| {
        let blocks = frame::blocks(frame, Presentation::default());
        let beats = blocks.iter().filter_map(|block| if let Block::Beats(beats) = block { Some(beats) } else { None });
        let letters: BTreeSet<_> = beats.flatten().filter_map(|beat| beat.letter).collect();
        let diagrams =
            blocks.iter().filter_map(|block| if let Block::Diagram(diagram) = block { Some(diagram) } else { None });
        let drawn: BTreeSet<_> =
            diagrams.flat_map(|diagram| &diagram.signs.marks).filter_map(|mark| mark.letter).collect();
        assert!(drawn.is_subset(&letters));
        assert_eq!(drawn.is_empty(), !matches!(frame.event, Event::Deduction(..)));
    });
}
