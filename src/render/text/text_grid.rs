//! Lines up the text of a diagram's cells between the walls of the boxes, and labels the rows and columns.

use super::cage_walls::CageWalls;
use std::ops::Range;

use super::cell::{InkedLine, centred, length};
use super::style::{Ink, Style, clip};
use super::walls::{WallCharacters, Walls};
use crate::explain::{CellRole, Diagram, Tag, Tint};
use crate::grid::{Cage, Cell, House, Kind, Rectangle, Shape};

/// How much room each cell gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellLayout {
    /// Each row takes one line, and every cell is this wide, so that nothing moves from frame to frame.
    Even(usize),
    /// Marks stand at fixed spots, in a cell that is shaped like a usual box.
    Spots,
}

impl CellLayout {
    /// Returns the columns and lines that a diagram takes in this layout.
    pub(crate) fn size(self, diagram: &Diagram) -> (usize, usize) {
        let shape = diagram.grid.shape;
        let (height, rules) = match self {
            Self::Even(_) => (1, (0..=shape.size).filter(|&row| Walls::of(diagram, 0..0).has_rule(row)).count()),
            Self::Spots => (Rectangle::usual(shape.size).height, shape.size + 1),
        };
        (label_width(diagram) + 1 + shape.size * (self.room(shape) + 1) + 1, 1 + shape.size * height + rules)
    }

    fn room(self, shape: &Shape) -> usize {
        match self {
            Self::Even(room) => room + usize::from(shape.has_diagonals()),
            Self::Spots => 2 * Rectangle::usual(shape.size).width + 1,
        }
    }
}

/// Returns the sign of the diagonal that a cell lies on.
fn slash(shape: &Shape, cell: Cell, style: Style) -> Option<&'static str> {
    match shape.extra_houses_of(cell).map(House::index).collect::<Vec<_>>()[..] {
        [] => None,
        [0] => Some(style.sign("╲", "\\")),
        [_] => Some(style.sign("╱", "/")),
        _ => Some(style.sign("╳", "\\")),
    }
}

/// Widens every cell by a column, and puts the sign of its diagonal just before the text of its first line.
fn add_slashes(shape: &Shape, style: Style, cells: &mut [Vec<InkedLine>]) {
    if !shape.has_diagonals() {
        return;
    }
    for (cell, lines) in shape.cells().zip(cells) {
        for line in lines.iter_mut() {
            line.insert(0, (Ink::Plain, " ".to_owned()));
        }
        let line = &mut lines[0];
        if let (Some(slash), Some(&at)) = (slash(shape, cell, style), leading_spaces(line).last()) {
            line[at].1.pop();
            line.insert(at + 1, (Ink::Question, slash.to_owned()));
        }
    }
}

/// Puts the sign of each cell's diagonal at the start of its middle line, where fixed spots leave a column free.
fn add_slashes_to_spots(shape: &Shape, style: Style, cells: &mut [Vec<InkedLine>]) {
    for (cell, lines) in shape.cells().zip(cells) {
        let middle = lines.len() / 2;
        let line = &mut lines[middle];
        if let (Some(slash), Some(&at)) = (slash(shape, cell, style), leading_spaces(line).first()) {
            line[at].1.pop();
            line.insert(at, (Ink::Question, slash.to_owned()));
        }
    }
}

/// Returns the indexes of the pieces of blank space that a line opens with.
fn leading_spaces(line: &InkedLine) -> Vec<usize> {
    let blanks = line.iter().take_while(|(_, text)| text.trim().is_empty()).count();
    (0..blanks).filter(|&at| !line[at].1.is_empty()).collect()
}

fn label_width(diagram: &Diagram) -> usize {
    diagram.names.house(Kind::Row.house(diagram.grid.shape.size - 1)).len()
}

/// Tells whether a row or column gets an arrow beside its label, which points it out even without colour.
pub(super) fn is_pointed_at(diagram: &Diagram, line: House) -> bool {
    let is_in_question = |tint: Tint| matches!(tint, Tint::Base | Tint::Cover | Tint::Trouble(_));
    diagram.signs.houses.iter().any(|house| house.on == line && is_in_question(house.role)) && diagram.is_labelled()
}

/// The text of every cell of a diagram, and the widths of its columns.
pub(super) struct TextGrid<'a> {
    diagram: &'a Diagram,
    style: Style,
    /// The lines of each cell.
    cells: Vec<Vec<InkedLine>>,
    widths: Vec<usize>,
    /// This is `None` if each column is as wide as it needs to be.
    layout: Option<CellLayout>,
    /// What stands between a wall and a cell.
    padding: &'static str,
}

impl<'a> TextGrid<'a> {
    pub(super) fn fixed(
        diagram: &'a Diagram,
        style: Style,
        mut cells: Vec<Vec<InkedLine>>,
        layout: CellLayout,
    ) -> Self {
        let shape = diagram.grid.shape;
        match layout {
            CellLayout::Even(_) => add_slashes(shape, style, &mut cells),
            CellLayout::Spots => add_slashes_to_spots(shape, style, &mut cells),
        }
        Self { diagram, style, cells, widths: vec![layout.room(shape); shape.size], layout: Some(layout), padding: "" }
    }

    /// Makes each column as wide as it needs to be, or all of them alike where they need little.
    pub(super) fn snug(diagram: &'a Diagram, style: Style, mut cells: Vec<Vec<InkedLine>>) -> Self {
        /// This is the width of a digit in brackets.
        const LITTLE: usize = 3;
        let size = diagram.grid.shape.size;
        if cells.iter().flatten().all(|line| length(line) <= LITTLE)
            && CellLayout::Even(LITTLE).size(diagram).0 <= style.width
        {
            let centred = |lines: Vec<InkedLine>| lines.into_iter().map(|line| centred(line, LITTLE)).collect();
            return Self::fixed(diagram, style, cells.into_iter().map(centred).collect(), CellLayout::Even(LITTLE));
        }
        add_slashes(diagram.grid.shape, style, &mut cells);
        let width = |column: usize| {
            let heading =
                heading(diagram, style, column).chars().count() + usize::from(diagram.grid.shape.has_diagonals());
            let starts_here = |cage: &&Cage| diagram.grid.shape.column(cage.first) == column;
            let sums = diagram.grid.cages.all().iter().filter(starts_here).map(|cage| cage.sum().to_string().len());
            cells.iter().skip(column).step_by(size).flatten().map(length).chain(sums).fold(heading, usize::max)
        };
        let padded = Self { diagram, style, widths: (0..size).map(width).collect(), cells, layout: None, padding: " " };
        // A jigsaw or a killer has walls between nearly all its columns, and so the most to save.
        let has_many_walls = diagram.grid.shape.boxes.rectangle.is_none() || !diagram.grid.cages.is_empty();
        let is_cramped = has_many_walls && padded.width(&(0..size)) > style.width;
        if is_cramped { Self { padding: "", ..padded } } else { padded }
    }

    /// Counts the lines of a row's tallest cell.
    fn height(&self, row: usize) -> usize {
        let size = self.diagram.grid.shape.size;
        self.cells[row * size..][..size].iter().map(Vec::len).max().unwrap_or(1)
    }

    fn has_spots(&self) -> bool {
        self.layout == Some(CellLayout::Spots)
    }

    fn cage_walls(&self) -> Option<CageWalls<'_>> {
        (!self.diagram.grid.cages.is_empty()).then_some(CageWalls { diagram: self.diagram, style: self.style })
    }

    fn walls(&self, columns: &Range<usize>) -> Walls {
        Walls::of(self.diagram, columns.clone())
    }

    /// Returns the line of a row that has its label, counted from the row's first.
    fn labelled_line(&self, row: usize) -> usize {
        if self.has_spots() { self.height(row) / 2 } else { 0 }
    }

    /// Returns the line of [`Self::draw`] that has a row's label.
    pub(super) fn line_of(&self, row: usize) -> usize {
        let walls = self.walls(&(0..0));
        let rules = (0..=row).filter(|&row| self.has_spots() || walls.has_rule(row)).count();
        let above: usize = (0..row).map(|row| self.height(row)).sum();
        // The headings come first.
        1 + rules + above + self.labelled_line(row)
    }

    pub(super) fn width(&self, columns: &Range<usize>) -> usize {
        let walls = self.walls(columns);
        let stacks = columns.clone().filter(|&column| walls.has_bar(column)).count();
        let cells: usize = self.widths[columns.clone()].iter().map(|width| width + 1).sum();
        label_width(self.diagram) + 2 + cells + 2 * stacks * self.padding.len()
    }

    /// Paints one line of a cell, padded or clipped to the width of its column.
    fn cell(&self, cell: Cell, line: usize, column: usize) -> String {
        let blank = InkedLine::new();
        let inked = self.cells[cell.index()].get(line).unwrap_or(&blank);
        let (width, used) = (self.widths[column], length(inked));
        let background = self.background(cell);
        let padding = (Ink::Plain, " ".repeat(width.saturating_sub(used)));
        let text: String =
            inked.iter().chain([&padding]).map(|(ink, text)| self.style.paint_on(*ink, background, text)).collect();
        if used > width { clip(&text, 0, width) } else { text }
    }

    /// Returns the pale shade behind a cell, by its number among the 256 colours.
    fn background(&self, cell: Cell) -> Option<u8> {
        let tag = self.diagram.signs.tags_at(cell).next().map(|tag| tag.role);
        match (self.diagram.signs.role(cell), tag, self.diagram.tint_at(cell)) {
            (Some(CellRole::Trouble), ..) | (_, _, Some(Tint::Trouble(_) | Tint::WrongSum)) => Some(224),
            (_, Some(Tag::Set(1)), _) => Some(194),
            (_, Some(Tag::Set(2)), _) | (None, None, Some(Tint::Cover)) => Some(195),
            (Some(CellRole::Picked | CellRole::Named), ..) | (_, Some(_), _) => Some(225),
            (_, _, Some(Tint::Base)) => Some(230),
            (_, _, Some(Tint::Cover | Tint::Blocking | Tint::Reach(_) | Tint::Link)) => Some(255),
            (_, _, Some(Tint::Named) | None) => None,
        }
    }

    fn characters(&self) -> WallCharacters {
        if self.style.is_ascii {
            WallCharacters::ASCII
        } else if self.has_spots() {
            // Here cells have lines too, and the boxes must stand out from them.
            WallCharacters::DOUBLE
        } else {
            WallCharacters::SINGLE
        }
    }

    /// Returns the padding on the left and on the right of each of the columns.
    fn paddings(&self, walls: &Walls) -> Vec<[&'static str; 2]> {
        let beside = |gap: usize| if walls.has_bar(gap) { self.padding } else { "" };
        walls.columns.clone().map(|column| [beside(column), beside(column + 1)]).collect()
    }

    /// Draws one line of a row's cells, between their walls.
    fn line(&self, walls: &Walls, paddings: &[[&str; 2]], row: usize, line: usize) -> String {
        let Range { start, end } = walls.columns;
        let gap = |column: usize, text: &mut String| {
            if let Some(cage_walls) = self.cage_walls() {
                text.push_str(&cage_walls.bar(row, column));
            } else if walls.is_left_of(row, column) {
                text.push(self.characters().down());
            } else if self.has_spots() || column == start || column == end {
                text.push_str(&self.style.paint(Ink::Faint, self.style.sign("┊", ":")));
            } else {
                text.push(' ');
            }
        };
        let mut text = String::new();
        for (column, [left, right]) in (start..end).zip(paddings) {
            gap(column, &mut text);
            text.extend([left, self.cell(walls.shape.cell(row, column), line, column).as_str(), right]);
        }
        gap(end, &mut text);
        text
    }

    /// Draws the line above a row, or below the last.
    fn rule(&self, walls: &Walls, paddings: &[[&str; 2]], row: usize) -> String {
        let lengths = walls
            .columns
            .clone()
            .zip(paddings)
            .map(|(column, [left, right])| left.len() + self.widths[column] + right.len());
        if let Some(cage_walls) = self.cage_walls() {
            return cage_walls.rule(row, walls.columns.clone(), lengths);
        }
        let characters = self.characters();
        let open = |length: usize| match self.has_spots() {
            true => self.style.paint(Ink::Faint, &self.style.sign("┈", ".").repeat(length)),
            false => " ".repeat(length),
        };
        let joint = |column: usize, text: &mut String| match characters.joint(walls.meeting(row, column)) {
            Some(joint) => text.push(joint),
            None => text.push_str(&open(1)),
        };
        let mut text = String::new();
        for (column, length) in walls.columns.clone().zip(lengths) {
            joint(column, &mut text);
            if walls.is_above(row, column) {
                text.extend(std::iter::repeat_n(characters.across(), length));
            } else {
                text.push_str(&open(length));
            }
        }
        joint(walls.columns.end, &mut text);
        text.trim_end().to_owned()
    }

    fn header(&self, walls: &Walls, paddings: &[[&str; 2]]) -> String {
        let indent = if walls.shape.has_diagonals() && !self.has_spots() { " " } else { "" };
        let mut header = " ".repeat(label_width(self.diagram) + 1);
        for (column, [left, right]) in walls.columns.clone().zip(paddings) {
            let (name, room) = (heading(self.diagram, self.style, column), self.widths[column] - indent.len());
            let name = if self.layout.is_some() { format!("{name:^room$.room$}") } else { format!("{name:room$}") };
            header.extend([" ", left, indent, &name, right]);
        }
        self.style.paint(Ink::Faint, header.trim_end())
    }

    /// Draws these columns of the grid.
    pub(super) fn draw(&self, columns: Range<usize>) -> Vec<String> {
        let (walls, label) = (self.walls(&columns), label_width(self.diagram));
        let paddings = self.paddings(&walls);
        let margin = " ".repeat(label + 1);
        let mut lines = vec![self.header(&walls, &paddings)];
        for &house in walls.shape.houses_of_kind(Kind::Row) {
            let row = house.index();
            if self.has_spots() || walls.has_rule(row) {
                lines.push(margin.clone() + &self.rule(&walls, &paddings, row));
            }
            let pointer = if is_pointed_at(self.diagram, house) { self.style.sign("▸", ">") } else { " " };
            let name = self.style.paint(Ink::Faint, &format!("{:label$}", self.diagram.names.house(house))) + pointer;
            for line in 0..self.height(row) {
                let start = if line == self.labelled_line(row) { &name } else { &margin };
                lines.push(start.clone() + &self.line(&walls, &paddings, row, line));
            }
        }
        lines.push(margin + &self.rule(&walls, &paddings, walls.shape.size));
        lines
    }
}

fn heading(diagram: &Diagram, style: Style, column: usize) -> String {
    let column = Kind::Column.house(column);
    diagram.names.house(column) + if is_pointed_at(diagram, column) { style.sign("▾", "v") } else { "" }
}
