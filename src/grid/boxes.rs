//! Which cells make up each box: equal rectangles, or the pieces of a jigsaw.

use std::fmt;

use crate::language::{complain, complaint};

/// The numbers of rows that a grid can have.
pub(super) const SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

/// The rows and columns of one box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rectangle {
    pub(crate) height: usize,
    pub(crate) width: usize,
}

impl Rectangle {
    /// Returns the box that is as near to a square as the size allows, and no taller than wide.
    pub(crate) fn usual(size: usize) -> Self {
        Self { height: size.isqrt(), width: size / size.isqrt() }
    }

    /// Returns the usual box stood on its end, unless that is a square.
    pub(crate) fn tall(size: usize) -> Option<Self> {
        let Self { height, width } = Self::usual(size);
        (height != width).then_some(Self { height: width, width: height })
    }
}

/// Writes `3x2`.
impl fmt::Display for Rectangle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.height, self.width)
    }
}

/// Divides a grid into as many boxes as it has rows, each with that many cells. A box need not be in one piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Boxes {
    /// Each cell's box. Boxes are counted in the order of their first cells.
    pub(super) indexes: Vec<u8>,
    /// A jigsaw has none.
    pub(crate) rectangle: Option<Rectangle>,
}

impl Boxes {
    /// Tiles a grid with this rectangle, whose area must be one of the sizes.
    pub(crate) fn tiled(rectangle: Rectangle) -> Self {
        let Rectangle { height, width } = rectangle;
        let size = height * width;
        let index = |cell: usize| (cell / size / height * height + cell % size / width) as u8;
        Self { indexes: (0..size * size).map(index).collect(), rectangle: Some(rectangle) }
    }

    /// Takes a label for each cell that is the same within a box.
    pub(crate) fn labelled<T: PartialEq + fmt::Display>(labels: &[T]) -> Result<Self, String> {
        let Some(size) = SIZES.into_iter().find(|size| size * size == labels.len()) else {
            let nearest = SIZES.into_iter().min_by_key(|size| (size * size).abs_diff(labels.len())).unwrap_or_default();
            return Err(complain!(
                "boxes are written as 3x2, or with a symbol for each cell; this has {count} symbols, and \
                 {nearest|8:an|a} {nearest}x{nearest} has {cells} cells",
                nearest,
                count = labels.len(),
                cells = nearest * nearest
            ));
        };
        let mut distinct: Vec<&T> = Vec::new();
        for label in labels {
            if !distinct.contains(&label) {
                distinct.push(label);
            }
        }
        check_counts(labels, &distinct, size)?;
        let index = |label: &T| distinct.iter().take_while(|&&known| known != label).count() as u8;
        let indexes: Vec<u8> = labels.iter().map(index).collect();
        let heights = (1..=size).filter(|&height| size.is_multiple_of(height));
        let mut tilings = heights.map(|height| Self::tiled(Rectangle { height, width: size / height }));
        Ok(tilings.find(|tiling| tiling.indexes == indexes).unwrap_or(Self { indexes, rectangle: None }))
    }

    /// Returns the pieces into which walls cut a grid, if each is a whole box. Both tests are given a row and a column.
    pub(crate) fn between_walls(
        size: usize,
        has_wall_after: impl Fn(usize, usize) -> bool,
        has_wall_under: impl Fn(usize, usize) -> bool,
    ) -> Option<Self> {
        let mut pieces: Vec<usize> = (0..size * size).collect();
        let mut join = |cell: usize, neighbour: usize| {
            let (kept, merged) = (pieces[cell], pieces[neighbour]);
            pieces.iter_mut().filter(|piece| **piece == merged).for_each(|piece| *piece = kept);
        };
        for cell in 0..size * size {
            let (row, column) = (cell / size, cell % size);
            if column + 1 < size && !has_wall_after(row, column) {
                join(cell, cell + 1);
            }
            if row + 1 < size && !has_wall_under(row, column) {
                join(cell, cell + size);
            }
        }
        Self::labelled(&pieces).ok()
    }

    /// Reads `3x2`, or a symbol for each cell with anything like a space between the rows.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let symbols: String = text.chars().filter(|&sign| !sign.is_whitespace() && !",;/|".contains(sign)).collect();
        // A jigsaw's symbols may be digits and an x too, but are too many to be such small numbers.
        let sides = symbols.split_once(['x', 'X', '×', '*']).map(|sides| [sides.0, sides.1].map(str::parse::<u16>));
        let Some([Ok(height), Ok(width)]) = sides else {
            return Self::labelled(&symbols.chars().map(|sign| sign.escape_debug().to_string()).collect::<Vec<_>>());
        };
        let rectangle = Rectangle { height: height.into(), width: width.into() };
        match rectangle.height * rectangle.width {
            size if SIZES.contains(&size) => Ok(Self::tiled(rectangle)),
            cells => Err(complain!(
                "a box of {rectangle} has {cells} cells, but the sizes are 4, 6, 8, 9, 12, 16 and 25",
                rectangle,
                cells
            )),
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.indexes.len().isqrt()
    }

    /// Tells whether each box is just a row, or each a column.
    pub(crate) fn are_lines(&self) -> bool {
        self.rectangle.is_some_and(|rectangle| rectangle.height == 1 || rectangle.width == 1)
    }

    pub(crate) fn are_usual(&self) -> bool {
        self.rectangle == Some(Rectangle::usual(self.size()))
    }
}

/// Names the boxes that have too many cells or too few.
fn check_counts<T: PartialEq + fmt::Display>(labels: &[T], distinct: &[&T], size: usize) -> Result<(), String> {
    /// One slip spoils two boxes. A list of many more would not help.
    const MOST_NAMED: usize = 4;
    let fault = |&label: &&T| {
        let count = labels.iter().filter(|&other| other == label).count();
        (count != size).then(|| complain!("box {label} has {count}", label, count))
    };
    let faults: Vec<String> = distinct.iter().filter_map(fault).take(MOST_NAMED).collect();
    if faults.is_empty() {
        return Ok(());
    }
    Err(complain!(
        "each box of {size|8:an|a} {size}x{size} needs {size} cells, but {faults}",
        size,
        faults = faults.join(complaint(" and "))
    ))
}

/// Writes what [`Boxes::read`] reads back.
impl fmt::Display for Boxes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(rectangle) = self.rectangle {
            return rectangle.fmt(out);
        }
        let letters = |row: &[u8]| row.iter().map(|index| char::from(b'A' + index)).collect::<String>();
        out.write_str(&self.indexes.chunks(self.size()).map(letters).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
#[path = "../../tests/unit/grid/boxes.rs"]
mod tests;
