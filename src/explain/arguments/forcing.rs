//! Forcing chains and nets: one supposition, followed to a dead end.

use super::supposition::Supposition;
use crate::explain::signs::Case;
use crate::explain::writer::Writer;
use crate::grid::Grid;
use crate::logic::{Deduction, Forcing};

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, forcing: &Forcing, deduction: &Deduction) {
    let conclusion = deduction.placed.unwrap_or_else(|| deduction.removed[0]);
    let mut supposed = match deduction.placed {
        Some(_) => Supposition::that_not(out, grid, conclusion),
        None => Supposition::that(out, grid, Case::Only, conclusion.into()),
    };
    for inference in &forcing.inferences {
        supposed.infer(out, inference.premise, inference.taken.into());
    }
    supposed.dead_end(out, forcing.dead_end);
    supposed.refute(out, conclusion);
}
