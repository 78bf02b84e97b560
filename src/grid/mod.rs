//! The board: its geometry, its digits and candidates, and how they are spelled.
//!
//! A [`Shape`] is a size and a list of houses. A [`House`] is a row, a column, a box or an extra one, such as a
//! diagonal, and holds each digit once. [`Boxes`] says which cells make up each box, and a [`Layout`] is what a user
//! asks of the shape before the size is known.
//!
//! A killer also has [`Cages`]. The digits of a [`Cage`] differ, and have a given total. A [`Region`] is a house or a
//! cage, and two cells that share one are *peers*. A shape and its cages together are the [`Rules`], which say whether
//! two candidates clash, and why. A [`Sum`] is a total that follows from the rules.
//!
//! A [`Puzzle`] is what was typed: an [`Entry`] for each cell. A [`Grid`] is what is worked on. Each of its cells is
//! either *filled* with a digit or *open*, with a set of candidates that are also called its *marks*. A grid is
//! *marked* once every filled digit has been removed from its open peers.
//!
//! A [`Candidate`] is one digit in one cell. A *place* is a cell's position within one house, so a digit's places in a
//! house are where it can still go there. [`Digits`] and [`Places`] are sets in one word, and a [`CellSet`] is a
//! [`WideSet`] of cells from anywhere on the grid. [`Names`] spells cells and houses, as in `r3c2` and `b7`.

mod boxes;
mod cage_map;
mod cage_totals;
mod cages;
mod cell;
mod combinations;
#[expect(clippy::module_inception, reason = "the file is named after its type, as the others are")]
mod grid;
mod house;
mod layout;
mod names;
mod place_table;
mod puzzle;
mod region;
mod rules;
mod set;
mod shape;
mod status;
mod sums;
mod wide_set;
mod zones;

pub(crate) use boxes::{Boxes, Rectangle};
pub(crate) use cage_map::CageMap;
pub(crate) use cages::{Cages, WrittenCage};
pub(crate) use cell::{Candidate, Cell};
pub(crate) use combinations::{Combinations, combinations};
pub(crate) use grid::{Fill, Grid};
pub(crate) use house::{House, Kind};
pub(crate) use layout::Layout;
pub(crate) use names::{Names, Numbering};
pub(crate) use puzzle::{Entry, Puzzle};
pub(crate) use region::{Cage, Region, RegionKind};
pub(crate) use rules::{Clash, Rules};
pub(crate) use set::{Digit, Digits, Places};
pub(crate) use shape::{Diagonals, Shape};
pub(crate) use status::{Contradiction, Status};
pub(crate) use sums::{Sum, SumSize, leftover_sums};
pub(crate) use wide_set::{CellSet, WideSet};
