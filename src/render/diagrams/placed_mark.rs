//! A pencil mark that has its place and its size, and the lines that leave it.

use super::polyline;
use super::signs::{self, CELL, MarkStyle};
use crate::grid::Digit;
use crate::render::picture::{Area, Point, towards};

#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedMark {
    pub(super) digit: Digit,
    pub(super) style: MarkStyle,
    pub(super) at: Point,
    pub(super) size: f32,
}

/// One end of a line: the digit of its mark, and the point that the line heads for from there.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub(super) digit: Digit,
    pub(super) goal: Point,
}

impl PlacedMark {
    /// Returns the room that it takes, with its sign.
    pub(super) fn area(&self) -> Area {
        signs::mark_area(self.at, self.size, self.digit.symbol(), self.style)
    }

    /// Returns for how many units its lines would run through an area of its cell or graze it, if they went straight.
    pub(super) fn length_through(&self, area: Area, headings: &[Heading]) -> usize {
        /// A line that has less room than this will seek another way.
        const GRAZING: f32 = 2.8;
        let length = |heading: &Heading| {
            let way = [self.at, towards(self.at, heading.goal, CELL)];
            polyline::samples(&way, 1.0).filter(|&(point, _)| area.distance(point) < GRAZING).count()
        };
        headings.iter().filter(|heading| heading.digit == self.digit).map(length).sum()
    }
}
