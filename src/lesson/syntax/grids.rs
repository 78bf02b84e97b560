//! Reading a puzzle or a player's grid from a lesson, and the keys that give it its houses.

use super::files::{Files, OpenFile, discreet};
use super::node::Parsed;
use super::{cages, words};
use crate::grid::{Boxes, Diagonals, Layout, Numbering, Puzzle, Shape};
use crate::language::{complain, complaint};
use crate::lesson::yaml::{Node, Value};
use crate::read::{self, Puzzles, Reading};

/// How a lesson sets its boxes, for advice.
pub(crate) const BOXES_KEY: &str = "boxes: ";

/// Reads the layout from the values of `boxes` and `diagonals`.
pub(crate) fn layout(boxes: Option<&Node>, diagonals: Option<&Node>) -> Parsed<Layout> {
    let read_boxes = |node: &Node| {
        let rows = node.items().iter().map(|row| row.text(complaint("boxes, as in 3x2")));
        Boxes::read(&rows.collect::<Parsed<Vec<&str>>>()?.join(" ")).map_err(|cause| node.fault(cause))
    };
    let boxes = boxes.map(read_boxes).transpose()?;
    let diagonals = match diagonals.map(Node::flag).transpose()? {
        Some(true) => Diagonals::Present,
        Some(false) => Diagonals::Absent,
        None => Diagonals::Unstated,
    };
    Ok(Layout::new(boxes.as_ref(), diagonals))
}

/// A puzzle on the usual houses, or `{puzzle: PUZZLE, boxes: ..., diagonals: ..., cages: ...}`.
pub(super) fn with_own_houses(node: &Node, files: Files<'_>, numbering: Numbering) -> Parsed<Puzzle> {
    if !matches!(node.value, Value::Map(_)) {
        return grid(node, files, Reading::puzzle(numbering, Layout::USUAL));
    }
    let [puzzle, file, empty, boxes, diagonals, cages] =
        node.options(["puzzle", "file", "empty", "boxes", "diagonals", "cages"])?;
    let reading = Reading::puzzle(numbering, layout(boxes, diagonals)?);
    let puzzle = match (puzzle, file.or(empty)) {
        (Some(puzzle), None) => grid(puzzle, files, reading),
        (None, Some(_)) => file_or_empty(node, [file, empty], files, reading),
        _ => Err(node.fault(complaint("give one of `puzzle`, `file` and `empty`"))),
    };
    cages::add(puzzle?, cages, numbering)
}

pub(crate) fn grid(node: &Node, files: Files<'_>, reading: Reading) -> Parsed<Puzzle> {
    let read = |text: &str| read::one(text, reading).map_err(|error| words::advised(error, BOXES_KEY));
    match &node.value {
        Value::Map(_) => file_or_empty(node, node.options(["file", "empty"])?, files, reading),
        Value::List(rows) => {
            let text = rows.iter().map(row).collect::<Parsed<Vec<String>>>()?.join("\n");
            read(&text).map_err(|error| rows.get(error.line.wrapping_sub(1)).unwrap_or(node).fault(error.cause))
        }
        _ => read(node.text(complaint("a puzzle"))?).map_err(|error| node.fault(error.cause)),
    }
}

fn row(row: &Node) -> Parsed<String> {
    let Value::List(cells) = &row.value else { return row.text(complaint("a row")).map(str::to_owned) };
    let cell = |cell: &'_ Node| {
        if cell.is_null() { Ok(".".to_owned()) } else { cell.text(complaint("a cell")).map(str::to_owned) }
    };
    Ok(cells.iter().map(cell).collect::<Parsed<Vec<String>>>()?.join(","))
}

fn file_or_empty(map: &Node, values: [Option<&Node>; 2], files: Files<'_>, reading: Reading) -> Parsed<Puzzle> {
    match values {
        [Some(path), None] => path.read(complaint("a path"), |path| in_file(path, files, reading)),
        [None, Some(size)] => {
            let usual = Shape::of(size.number(complaint("a size"), 0..=usize::MAX)?);
            let usual = usual.ok_or_else(|| size.fault(complaint("the sizes are 4, 6, 8, 9, 12, 16 and 25")))?;
            reading.layout.on(usual).map(Puzzle::empty).map_err(|cause| size.fault(cause))
        }
        _ => Err(map.fault(complaint("give either `file` or `empty`"))),
    }
}

fn in_file(path: &str, files: Files<'_>, reading: Reading) -> Result<Puzzle, String> {
    let OpenFile { name, reader } = files(path)?;
    let advice = complain!("no puzzle can be read here; `pencilmark solve {name}` says why", name);
    let message = |error| words::advised(discreet(error, &advice), BOXES_KEY).in_file(&name);
    let mut puzzles = Puzzles::new(reader, reading).map(|puzzle| puzzle.map_err(message));
    match (puzzles.next().transpose()?, puzzles.next().transpose()?) {
        (Some(one), None) => Ok(one),
        _ => Err(complain!("{name} holds several puzzles, but just one is wanted here", name)),
    }
}
