//! What must hold of the figures that an argument is cut into.

use crate::explain::signs::{LineRole, MarkRole, Tint};
use crate::explain::tests::{blocks_of, sample_deductions};
use crate::explain::{Block, Diagram};
use crate::grid::Cell;
use crate::logic::Technique;

fn each_figure(mut visit: impl FnMut(&Diagram, Technique)) {
    sample_deductions(2, 2, |deduction, grid| {
        for block in blocks_of(deduction, grid) {
            if let Block::Diagram(figure) = block {
                visit(&figure, deduction.technique);
            }
        }
    });
}

#[test]
fn no_arrow_starts_or_ends_in_a_house_that_has_the_colour_of_a_case() {
    let mut coloured = 0;
    each_figure(|figure, technique| {
        let arrows = || figure.signs.lines.iter().filter(|line| matches!(line.role, LineRole::Arrow(_)));
        for house in figure.signs.houses.iter().filter(|sign| matches!(sign.role, Tint::Reach(_))) {
            coloured += 1;
            let is_met = arrows().flat_map(|line| line.ends()).any(|end| figure.grid.shape.contains(house.on, end));
            assert!(!is_met, "{technique:?} on {}", figure.grid.line());
        }
    });
    assert!(coloured > 100);
}

#[test]
fn what_a_wing_removes_lies_in_a_shaded_house() {
    let mut removals = 0;
    each_figure(|figure, technique| {
        if matches!(technique, Technique::XyWing | Technique::WWing | Technique::XyzWing) {
            for mark in figure.signed_marks().filter(|mark| mark.role == MarkRole::Removed && mark.letter.is_some()) {
                removals += 1;
                let is_shaded = matches!(figure.tint_at(mark.on.cell), Some(Tint::Reach(_) | Tint::Link));
                assert!(is_shaded, "{technique:?} on {}", figure.grid.line());
            }
        }
    });
    assert!(removals > 20);
}

#[test]
fn a_figure_of_a_net_has_at_most_one_inference_that_needs_a_caption() {
    let mut captions = 0;
    each_figure(|figure, technique| {
        if technique == Technique::ForcingNet {
            captions += figure.signs.captions.len();
            assert!(figure.signs.captions.len() <= 1, "{}", figure.grid.line());
        }
    });
    assert!(captions > 5);
}

#[test]
fn no_cell_loses_a_mark_for_good_inside_the_house_that_a_chain_fails_in() {
    let mut dead_ends = 0;
    each_figure(|figure, technique| {
        if matches!(technique, Technique::ForcingChain | Technique::ForcingNet) {
            let is_in_trouble = |cell| matches!(figure.tint_at(cell), Some(Tint::Trouble(_)));
            dead_ends += usize::from(figure.grid.shape.cells().any(is_in_trouble));
            let mut removed = figure.signed_marks().filter(|mark| mark.role == MarkRole::Removed);
            assert!(!removed.any(|mark| is_in_trouble(mark.on.cell)), "{}", figure.grid.line());
        }
    });
    assert!(dead_ends > 10);
}

#[test]
fn a_house_that_two_cases_share_has_one_shade() {
    let mut split = 0;
    each_figure(|figure, _| {
        let shape = figure.grid.shape;
        let with_two_shades = figure.cells_with_two_shades();
        let is_split = |cell: &Cell| with_two_shades.iter().any(|(own, _)| own == cell);
        split += shape.cells().filter(is_split).count();
        for (house, _) in figure.signs.tints().into_iter().filter(|_| shape.is_usual) {
            assert!(!shape.members(house).iter().all(is_split), "{}", figure.grid.line());
        }
    });
    assert!(split > 100);
}
