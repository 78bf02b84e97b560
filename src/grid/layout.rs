//! The houses that a lesson's keys, a command's flags or a puzzle's own line ask for, before its size is known.

use std::fmt;

use super::boxes::Boxes;
use super::shape::{Diagonals, Shape};
use crate::language::complain;

/// Holds what was asked for. Whatever it leaves unstated stays as the puzzle has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    /// A shape that has the boxes which were asked for, if any were.
    boxes: Option<&'static Shape>,
    diagonals: Diagonals,
}

impl Layout {
    /// It asks for nothing.
    pub(crate) const USUAL: Self = Self { boxes: None, diagonals: Diagonals::Unstated };

    pub(crate) fn new(boxes: Option<&Boxes>, diagonals: Diagonals) -> Self {
        Self { boxes: boxes.map(|boxes| Shape::with(boxes, Diagonals::Absent)), diagonals }
    }

    /// Parts a puzzle's line into its layout and its cells. It reads what `Display` writes.
    pub(crate) fn split_off(line: &str) -> Result<(Self, &str), String> {
        let Some((spelling, cells)) = line.rsplit_once('~') else { return Ok((Self::USUAL, line)) };
        let (boxes, diagonals) = match spelling.strip_suffix("~d") {
            _ if spelling == "d" => (None, Diagonals::Present),
            Some(boxes) => (Some(boxes), Diagonals::Present),
            None => (Some(spelling), Diagonals::Unstated),
        };
        Ok((Self::new(boxes.map(Boxes::read).transpose()?.as_ref(), diagonals), cells))
    }

    /// Returns what makes this shape differ from the usual one of its size.
    pub(crate) fn of(shape: &Shape) -> Self {
        Self::new(Some(&shape.boxes).filter(|boxes| !boxes.are_usual()), Diagonals::present_if(shape.has_diagonals()))
    }

    /// Returns the only size that it fits, if it has boxes.
    pub(crate) fn size(self) -> Option<usize> {
        self.boxes.map(|shape| shape.size)
    }

    /// Returns the shape for new puzzles. Unless a size is asked for, it has that of the boxes, or else 9.
    pub(crate) fn of_size(self, asked: Option<usize>) -> Result<&'static Shape, String> {
        let size = asked.or(self.size()).unwrap_or(9);
        let usual =
            Shape::of(size).ok_or_else(|| complain!("--size {size}: the sizes are 4, 6, 8, 9, 12, 16 and 25", size))?;
        self.on(usual).map_err(|cause| format!("--boxes: {cause}"))
    }

    /// Returns the shape with what was asked for in place of its own, or says why that does not fit.
    pub(crate) fn on(self, shape: &'static Shape) -> Result<&'static Shape, String> {
        if self == Self::USUAL {
            return Ok(shape);
        }
        let (boxes, size) = (&self.boxes.unwrap_or(shape).boxes, shape.size);
        let cells = boxes.size();
        let diagonals = match self.diagonals {
            Diagonals::Unstated => Diagonals::present_if(shape.has_diagonals()),
            stated => stated,
        };
        match boxes.rectangle {
            _ if cells == size => Ok(Shape::with(boxes, diagonals)),
            Some(rectangle) => Err(complain!(
                "a box of {rectangle} has {cells} cells, but a box of {size|8:an|a} {size}x{size} needs {size}",
                rectangle,
                cells,
                size
            )),
            None => Err(complain!(
                "the jigsaw's boxes are those of {cells|8:an|a} {cells}x{cells}, but this grid is {size}x{size}",
                cells,
                size
            )),
        }
    }
}

/// Writes what stands before a puzzle's cells on its line and in the page's links: any unusual boxes, and `d` for
/// diagonals, each with a `~` after it. The usual layout writes nothing.
impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(shape) = self.boxes {
            write!(out, "{}~", shape.boxes.to_string().replace(' ', ""))?;
        }
        out.write_str(if self.diagonals == Diagonals::Present { "d~" } else { "" })
    }
}
