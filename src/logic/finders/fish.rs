//! Fish: some rows have a digit only in as many columns, or the other way round.

use crate::grid::{Digit, Grid, House, Kind, Places, Shape};
use crate::logic::collector::{Collector, Flow};
use crate::logic::deduction::{Argument, Cover};
use crate::logic::indexes::matrix::Matrix;
use crate::logic::premise::Premise;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fins {
    None,
    InOneBox,
}

/// Base lines of one kind, and the digit that they need.
#[derive(Clone, Copy)]
struct Base<'a> {
    digit: Digit,
    kind: Kind,
    lines: Places,
    /// These are the digit's places in each line of the kind.
    places: &'a [Places; Shape::LARGEST],
}

/// Finds fish of `count` lines.
pub(super) fn fish(grid: &Grid, collector: &mut Collector<'_>, count: usize, fins: Fins) -> Flow {
    let shape = grid.shape;
    for digit in collector.changed.digits {
        for kind in [Kind::Row, Kind::Column] {
            let lines: Places = (0..shape.size).filter(|&line| grid.missing(kind.house(line)).has(digit)).collect();
            if lines.len() <= count {
                continue;
            }
            let widest = count + if fins == Fins::InOneBox { fin_span(shape, kind) } else { 0 };
            let mut places = [Places::NONE; Shape::LARGEST];
            (0..shape.size).for_each(|line| places[line] = grid.places(kind.house(line), digit));
            Matrix::new(lines, widest, |line| places[line]).choose(count, &mut |lines, cover| {
                let base = Base { digit, kind, lines, places: &places };
                match fins {
                    Fins::None => base.offer(grid, collector, cover, Places::first_n(shape.size), |_| cover),
                    Fins::InOneBox if cover.len() > count => base.add_fins(grid, collector, cover),
                    Fins::InOneBox => Ok(()),
                }
            })?;
        }
    }
    Ok(())
}

/// Returns the most crossing lines that one box spans, and so the most that fins can reach.
fn fin_span(shape: &Shape, kind: Kind) -> usize {
    let span = |&square: &House| shape.crossings(square).iter().filter(|(line, _)| line.kind == kind.across()).count();
    shape.band(kind.across()).or_else(|| shape.houses_of_kind(Kind::Box).iter().map(span).max()).unwrap_or(0)
}

impl Base<'_> {
    /// Returns the crossing lines in which these lines have the digit.
    fn reach(self, lines: Places) -> Places {
        lines.iter().fold(Places::NONE, |reach, line| reach | self.places[line])
    }

    /// Tries each box as the home of the fins.
    ///
    /// The base lines reach more crossing lines than they number. Choose as many as they number for the cover, and call
    /// the places outside it fins. Either a fin is true, or the base uses up the cover. A candidate goes in both cases
    /// if it is in the cover, outside the base, and in one box with all the fins.
    ///
    /// That box is where a `band` of lines of the base's kind meets a `stack` of crossing ones. A place outside the box
    /// cannot be a fin, so its crossing line is `needed` in the cover: all that base lines outside the band reach, and
    /// all that is reached outside the stack. If those are too many, the box will not do. If they are too few, each way
    /// to make up the number from the stack's other lines is a fish. A box without a candidate to remove is passed
    /// over.
    fn add_fins(self, grid: &Grid, collector: &mut Collector<'_>, reach: Places) -> Flow {
        let shape = grid.shape;
        collector.spend(shape.size)?;
        let Some((tall, wide)) = shape.band(self.kind).zip(shape.band(self.kind.across())) else {
            return self.add_jigsaw_fins(grid, collector, reach);
        };
        // There are as many bands as a stack is wide, and the other way round.
        let runs = |count, length| (0..count).map(move |at| Places::run(at * length, length));
        for band in runs(wide, tall).filter(|band| band.meets(self.lines)) {
            let elsewhere = self.reach(self.lines - band);
            if elsewhere.len() > self.lines.len() {
                continue;
            }
            let targets = self.reach(band - self.lines);
            for stack in runs(tall, wide).filter(|stack| stack.meets(targets)) {
                self.each_cover(reach, elsewhere | (reach - stack), |cover| {
                    self.offer(grid, collector, cover, band, |_| cover & stack)
                })?;
            }
        }
        Ok(())
    }

    /// Does the same where a box has other places in each line.
    fn add_jigsaw_fins(self, grid: &Grid, collector: &mut Collector<'_>, reach: Places) -> Flow {
        let shape = grid.shape;
        for &square in shape.houses_of_kind(Kind::Box) {
            let inside = |line: House| {
                let segment = shape.segments(line).iter().find(|(crossing, _)| *crossing == square);
                segment.map_or(Places::NONE, |&(_, places)| places)
            };
            let outside = self.lines.iter().map(|line| self.kind.house(line));
            let needed = outside.fold(Places::NONE, |all, line| all | (grid.places(line, self.digit) - inside(line)));
            self.each_cover(reach, needed, |cover| {
                self.offer(grid, collector, cover, Places::first_n(shape.size), |line| cover & inside(line))
            })?;
        }
        Ok(())
    }

    /// Visits each cover, within `reach`, that has all the `needed` lines.
    fn each_cover(self, reach: Places, needed: Places, mut visit: impl FnMut(Places) -> Flow) -> Flow {
        match self.lines.len().checked_sub(needed.len()) {
            None => Ok(()),
            Some(0) => visit(needed),
            Some(more) => {
                Matrix::new(reach - needed, reach.len(), |_| reach).choose(more, &mut |added, _| visit(needed | added))
            }
        }
    }

    /// Offers the removals at the `targets` of each of these lines, outside the base.
    fn offer(
        self,
        grid: &Grid,
        collector: &mut Collector<'_>,
        cover: Places,
        lines: Places,
        targets: impl Fn(House) -> Places,
    ) -> Flow {
        let Self { digit, kind, .. } = self;
        if self.lines.iter().any(|line| !self.places[line].meets(cover)) {
            return Ok(());
        }
        let marks = |line: House, within: Places| {
            grid.shape.cells_at(line, grid.places(line, digit) & within).map(move |cell| cell.with(digit))
        };
        let houses = |lines: Places| lines.iter().map(move |line| kind.house(line));
        let uncovered = Places::first_n(grid.shape.size) - cover;
        let sets =
            |kind: Kind, lines: Places| lines.iter().map(|line| Premise::House(kind.house(line), digit)).collect();
        collector.removes(houses(lines - self.lines).flat_map(|line| marks(line, targets(line))), || {
            Argument::Cover(Cover {
                base: sets(kind, self.lines),
                cover: sets(kind.across(), cover),
                fins: houses(self.lines).flat_map(|line| marks(line, uncovered)).collect(),
            })
        })
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/logic/finders/fish.rs"]
mod tests;
