//! Grids, houses and candidates, of which all the other objects are made.

use serde::{Serialize, Serializer};

use crate::engine::Change;
use crate::grid::{Candidate, Grid, Names};
use crate::lesson::class::Item;

/// Writes a value as one line, without its line break.
pub(crate) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

#[derive(Serialize)]
pub(crate) struct StateJson<'a> {
    grid: String,
    #[serde(serialize_with = "candidates")]
    candidates: &'a Grid,
    status: &'static str,
}

fn candidates<S: Serializer>(grid: &&Grid, out: S) -> Result<S::Ok, S::Error> {
    let symbols = |cell| grid.marks(cell).iter().map(|digit| digit.symbol()).collect::<String>();
    out.collect_seq(grid.shape.cells().map(symbols))
}

pub(crate) fn state(grid: &Grid) -> StateJson<'_> {
    StateJson { grid: grid.line(), candidates: grid, status: grid.status().name() }
}

/// Each house's name and its cells, in the order of the houses.
pub(super) struct HousesJson(Names);

impl HousesJson {
    /// Returns `None` for the usual houses, which are not written.
    pub(super) fn of(names: Names) -> Option<Self> {
        (!names.shape.is_usual).then_some(Self(names))
    }
}

impl Serialize for HousesJson {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self(names) = *self;
        let cells = |house| names.shape.members(house).iter().map(|&cell| names.cell(cell)).collect::<Vec<_>>();
        out.collect_map(names.shape.houses().iter().map(|&house| (names.house(house), cells(house))))
    }
}

#[derive(Serialize)]
pub(super) struct CageJson {
    sum: usize,
    cells: Vec<String>,
}

pub(super) fn cages(names: Names, grid: &Grid) -> Vec<CageJson> {
    grid.cages.named(names).map(|(sum, cells)| CageJson { sum, cells }).collect()
}

/// A digit in a cell or a house, and what else is known of it.
#[derive(Default, Serialize)]
pub(in crate::render) struct ItemJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cell: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) house: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) digit: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cells: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) technique: Option<&'static str>,
}

pub(super) fn item(names: Names, candidate: Candidate) -> ItemJson {
    ItemJson { cell: Some(names.cell(candidate.cell)), digit: Some(candidate.digit.number()), ..ItemJson::default() }
}

pub(in crate::render) fn items(names: Names, candidates: impl IntoIterator<Item = Candidate>) -> Vec<ItemJson> {
    candidates.into_iter().map(|candidate| item(names, candidate)).collect()
}

/// Returns the items of a student's list. One that is off the grid has its numbers in the place of a cell.
pub(in crate::render) fn listed(names: Names, items: &[Item]) -> Vec<ItemJson> {
    let json = |listed: &Item| match listed {
        Item::Cell(cell) => ItemJson { cell: Some(names.cell(*cell)), ..ItemJson::default() },
        Item::Lead(house, digit) => {
            ItemJson { house: Some(names.house(*house)), digit: Some(digit.number()), ..ItemJson::default() }
        }
        Item::Place(place) => item(names, *place),
        Item::OffTheGrid(numbers) => ItemJson { cell: Some(format!("{numbers:?}")), ..ItemJson::default() },
    };
    items.iter().map(json).collect()
}

pub(super) fn changes<'a>(names: Names, changes: impl Iterator<Item = &'a Change>) -> Vec<ItemJson> {
    changes
        .map(|change| ItemJson { by: change.by().map(|by| names.cell(by)), ..item(names, change.candidate) })
        .collect()
}
