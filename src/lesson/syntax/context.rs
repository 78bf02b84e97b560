//! Reading the cells, digits and grids in an argument, which depend on the puzzle in hand.

use super::files::Files;
use super::grids;
use super::node::Parsed;
use super::words;
use crate::grid::{Candidate, Cell, Digit, House, Names, Puzzle};
use crate::language::complaint;
use crate::lesson::request::View;
use crate::lesson::yaml::Node;
use crate::logic::Filter;
use crate::read::Reading;

pub(crate) const VIEWS: [(&str, View); 2] = [("marks", View::Marks), ("digits", View::Digits)];

pub(crate) struct ParseContext<'a> {
    pub(crate) files: Files<'a>,
    /// These names are those of the puzzle that was last loaded.
    pub(crate) names: Names,
}

impl ParseContext<'_> {
    pub(crate) fn cell(&self, node: &Node) -> Parsed<Cell> {
        node.read(complaint("a cell, as in r1c3"), |text| words::cell(text, self.names))
    }

    pub(crate) fn digit(&self, node: &Node) -> Parsed<Digit> {
        node.read(complaint("a digit"), |text| words::digit(text, self.names))
    }

    pub(crate) fn house(&self, node: &Node) -> Parsed<House> {
        node.read(complaint("a house"), |text| words::house(text, self.names))
    }

    pub(crate) fn placement(&self, node: &Node) -> Parsed<Candidate> {
        node.read(complaint("a cell and its digit, as in r1c3=4"), |text| words::placement(text, self.names))
    }

    pub(crate) fn filter(&self, digit: Option<&Node>, house: Option<&Node>, at: Option<&Node>) -> Parsed<Filter> {
        Ok(Filter {
            digit: digit.map(|node| self.digit(node)).transpose()?,
            house: house.map(|node| self.house(node)).transpose()?,
            at: at
                .map(|node| node.read(complaint("a cell, as in r1c3"), |text| words::lone_cell(text, self.names)))
                .transpose()?,
        })
    }

    /// A PUZZLE of any size, which may be a map that gives it houses of its own.
    pub(crate) fn puzzle(&self, node: &Node) -> Parsed<Puzzle> {
        grids::with_own_houses(node, self.files, self.names.numbering)
    }

    /// A GRID of the puzzle in hand, whose digits may clash.
    pub(crate) fn players_grid(&self, node: &Node) -> Parsed<Puzzle> {
        let theirs = grids::grid(node, self.files, Reading::players_grid(self.names.numbering))?;
        if !theirs.cages.is_empty() {
            return Err(node.fault(complaint(
                "this grid has cages, but those come with the puzzle; give just its digits or marks",
            )));
        }
        theirs.of_shape(self.names.shape).map_err(|cause| node.fault(cause))
    }
}
