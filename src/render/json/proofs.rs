//! Deductions with their premises, and beats.

use serde::Serialize;

use super::items::{CageJson, HousesJson, ItemJson, StateJson, cages, changes, items, state};
use crate::engine::Effect;
use crate::explain::words::notation::notation;
use crate::explain::{self, frame_text};
use crate::grid::{Cage, Cell, Grid, Names, Sum};
use crate::logic::{Argument, Arithmetic, DeadEnd, Deduction, NestedNet, Premise};

#[derive(Serialize)]
pub(super) struct BeatJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<String>,
    text: String,
    cells: Vec<String>,
    houses: Vec<String>,
    depth: usize,
    removed: Vec<ItemJson>,
    placed: Vec<ItemJson>,
}

pub(super) fn beats(names: Names, beats: Vec<explain::Beat>) -> Vec<BeatJson> {
    let json = |beat: explain::Beat| BeatJson {
        letter: beat.letter.map(|letter| letter.to_string()),
        cells: beat.cells().iter().map(|cell| names.cell(cell)).collect(),
        houses: beat.houses().into_iter().map(|house| names.house(house)).collect(),
        depth: beat.depth,
        removed: changes(names, beat.changes.iter().filter(|change| change.effect == Effect::Removed)),
        placed: changes(names, beat.changes.iter().filter(|change| change.effect == Effect::Placed)),
        text: beat.text,
    };
    beats.into_iter().map(json).collect()
}

#[derive(Serialize)]
pub(super) struct ProofJson {
    technique: &'static str,
    premises: Vec<PremiseJson>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    assumes_unique: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<DeductionJson>>,
}

/// A deduction that has no frame of its own.
#[derive(Serialize)]
pub(super) struct DeductionJson {
    text: String,
    removed: Vec<ItemJson>,
    placed: Vec<ItemJson>,
    #[serde(flatten)]
    proof: ProofJson,
}

pub(super) fn deduction_json(names: Names, grid: &Grid, deduction: &Deduction, text: String) -> DeductionJson {
    let (removed, placed) = (items(names, deduction.removed.iter().copied()), items(names, deduction.placed));
    DeductionJson { text, removed, placed, proof: proof(names, grid, deduction) }
}

/// Returns the deductions that a nested net makes within its supposition. No other argument has any.
fn inner_steps(names: Names, grid: &Grid, net: &Deduction) -> Option<Vec<DeductionJson>> {
    let Argument::NestedNet(NestedNet { steps, .. }) = &net.argument else { return None };
    let mut supposed = net.supposed(grid);
    let json = |step: &Deduction| {
        let json = deduction_json(names, &supposed, step, frame_text::deduction_text(names, &supposed, step));
        step.make(&mut supposed);
        json
    };
    Some(steps.iter().map(json).collect())
}

#[derive(Serialize)]
#[serde(untagged)]
enum PremiseJson {
    Plain(ItemJson),
    Cage { cage: String },
    Sum { sum: i32, plus: Vec<String>, minus: Vec<String>, houses: Vec<String>, cages: Vec<String> },
}

fn premises(names: Names, grid: &Grid, argument: &Argument) -> Vec<PremiseJson> {
    let plain = |premise: Premise| {
        PremiseJson::Plain(ItemJson {
            cell: premise.cell().map(|cell| names.cell(cell)),
            house: premise.house().map(|house| names.house(house)),
            digit: premise.digit().map(|digit| digit.number()),
            ..ItemJson::default()
        })
    };
    let name = |cage: Cage| grid.cages.name(cage, names.numbering);
    let of_cage = |cage: Cage| PremiseJson::Cage { cage: name(cage) };
    let cells = |cells: &[Cell]| cells.iter().map(|&cell| names.cell(cell)).collect();
    let of_houses = |sum: &Sum| PremiseJson::Sum {
        sum: sum.total,
        plus: cells(&sum.plus),
        minus: cells(&sum.minus),
        houses: sum.houses.iter().map(|&house| names.house(house)).collect(),
        cages: sum.cages.iter().copied().map(name).collect(),
    };
    match argument {
        Argument::Arithmetic(arithmetic) => {
            let Arithmetic { sum, restriction, .. } = &**arithmetic;
            let own = sum.as_cage().map_or_else(|| of_houses(sum), of_cage);
            [own].into_iter().chain(restriction.premise().map(plain)).chain(restriction.cage().map(of_cage)).collect()
        }
        Argument::NestedNet(NestedNet { dead_end: DeadEnd::WrongSum(cage), .. }) => vec![of_cage(*cage)],
        _ => argument.premises().into_iter().map(plain).collect(),
    }
}

pub(super) fn proof(names: Names, grid: &Grid, deduction: &Deduction) -> ProofJson {
    ProofJson {
        technique: deduction.technique.name(),
        premises: premises(names, grid, &deduction.argument),
        assumes_unique: deduction.assumes_unique(),
        notation: notation(names, grid, deduction),
        steps: inner_steps(names, grid, deduction),
    }
}

/// One line of `practise`.
#[derive(Serialize)]
pub(crate) struct PositionJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    houses: Option<HousesJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<CageJson>,
    state: StateJson<'a>,
    hints: Vec<DeductionJson>,
}

pub(crate) fn position<'a>(names: Names, grid: &'a Grid, deductions: &[Deduction]) -> PositionJson<'a> {
    let hint = |deduction| deduction_json(names, grid, deduction, frame_text::deduction_text(names, grid, deduction));
    PositionJson {
        houses: HousesJson::of(names),
        cages: cages(names, grid),
        state: state(grid),
        hints: deductions.iter().map(hint).collect(),
    }
}
