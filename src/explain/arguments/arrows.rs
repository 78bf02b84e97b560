//! Decides which arrows of an inference a figure can show clearly.

use super::losses::Loss;
use crate::explain::segment::Segment;
use crate::grid::{Candidate, Cell, Shape};
use crate::logic::Premise;

/// More arrows than this would knot among the marks of one cell. So the houses are shaded instead or, if the arrows
/// would all lead to one mark, a caption speaks for them.
const ARROWS_INTO_A_CELL: usize = 2;

/// Tells whether arrows from the causes of these losses would knot in the premise's cell.
pub(super) fn would_knot(premise: Premise, losses: &[Loss]) -> bool {
    premise.cell().is_some() && losses.len() > ARROWS_INTO_A_CELL
}

/// Tells whether two losses work along the same cells, so that one figure could not show which cause does what.
pub(super) fn cover_each_other(shape: &Shape, one: &Loss, other: &Loss) -> bool {
    let ends = |loss: &Loss| Some([loss.cause()?.cells[0], loss.lost[0].cell]);
    let passes_the_cause = |own: [Cell; 2], [cause, _]: [Cell; 2]| {
        shape.are_in_one_line(&own) && Segment::between(shape, own).passes(cause)
    };
    let Some((one, other)) = ends(one).zip(ends(other)) else { return false };
    // A digit that takes a place in its own cell has no line to lose.
    one[0] != one[1] && other[0] != other[1] && (passes_the_cause(one, other) || passes_the_cause(other, one))
}

/// Tells whether an arrow can lead from each loss of a house to the place that it has left. They cannot if they would
/// be too many, or if one would squeeze past a lost place. Then there are none, as some alone would mislead.
pub(super) fn can_all_point_to(shape: &Shape, losses: &[Loss], left: Candidate) -> bool {
    let is_clear = |own: &Loss| {
        let segment = Segment::between(shape, [own.lost[0].cell, left.cell]);
        let others = losses.iter().filter(|other| other.lost != own.lost);
        others.flat_map(|other| &other.lost).all(|lost| !segment.passes(lost.cell))
    };
    losses.len() <= ARROWS_INTO_A_CELL && losses.iter().all(is_clear)
}
