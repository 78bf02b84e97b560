//! A link to f-puzzles, or SudokuPad's link to the same data. That is JSON, packed by lz-string in base 64.
//!
//! Each kind of rule is a key of the JSON. Any key that is not known to be harmless stops the reading, so that no puzzle
//! is solved without one of its rules.

use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::pieces::killer;
use crate::grid::{
    Boxes, Cell, Diagonals, Digit, Digits, Entry, Kind, Layout, Names, Numbering, Puzzle, Shape, WrittenCage,
};
use crate::language::complain;

/// Real links have a few thousand characters. What one unpacks to can grow with the square of its length.
const LONGEST: usize = 12_000;

/// These keys say nothing that bears on the solution. The first lists the editor's tools, whose rules have their own keys.
const HARMLESS: [&str; 9] = [
    "activeConstraints",
    "title",
    "author",
    "ruleset",
    "solution",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// These keys hold drawings, by which a setter shows a rule of their own.
const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];

#[derive(Deserialize)]
struct Board {
    size: usize,
    grid: Vec<Vec<Square>>,
    #[serde(default)]
    killercage: Vec<KillerCage>,
    #[serde(default, rename = "diagonal+")]
    has_rising_diagonal: bool,
    #[serde(default, rename = "diagonal-")]
    has_falling_diagonal: bool,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize)]
struct Square {
    value: Option<usize>,
    /// Without this, the value is one that a solver has written.
    #[serde(default)]
    given: bool,
    #[serde(rename = "givenPencilMarks")]
    marks: Option<Vec<usize>>,
    /// It is there only where it is not the usual box.
    region: Option<usize>,
}

#[derive(Deserialize)]
struct KillerCage {
    cells: Vec<String>,
    /// The sum is typed, and so is mostly text.
    #[serde(default)]
    value: Value,
}

pub(super) fn read(word: &str, numbering: Numbering) -> Option<Result<Puzzle, String>> {
    let link = percent_decode_str(word).decode_utf8_lossy();
    if link.contains("f-puzzles.com/?id=") {
        return Some(Err(complain!("this short f-puzzles link holds no puzzle; open it, and export the long link")));
    }
    let (_, packed) = link.split_once("f-puzzles.com/?load=").or_else(|| link.split_once("/fpuzzles"))?;
    Some(unpack(packed.split(['&', '?', '#', ',', '.']).next()?).and_then(|board| board.puzzle(numbering)))
}

fn unpack(packed: &str) -> Result<Board, String> {
    if packed.len() > LONGEST {
        return Err(complain!("too large: an f-puzzles link may have {most} characters at most", most = LONGEST));
    }
    let json = lz_str::decompress_from_base64(packed).map(|units| String::from_utf16_lossy(&units));
    json.and_then(|json| serde_json::from_str(&json).ok())
        .ok_or_else(|| complain!("this f-puzzles link is cut short or damaged"))
}

impl Board {
    fn puzzle(&self, numbering: Numbering) -> Result<Puzzle, String> {
        self.check_rules()?;
        let size = self.size;
        let shape = Shape::of(size).ok_or_else(|| {
            complain!("this f-puzzles grid is {size}x{size}, but the sizes are 4, 6, 8, 9, 12, 16 and 25", size)
        })?;
        if self.grid.len() != size || self.grid.iter().any(|row| row.len() != size) {
            return Err(complain!("this f-puzzles grid lacks some of its {size} rows of {size} cells", size));
        }
        let names = Names::new(shape, numbering);
        let cages = self.killercage.iter().map(|cage| cage.written(names)).collect::<Result<_, _>>()?;
        let squares = || shape.cells().zip(self.grid.iter().flatten());
        let entry = |(cell, square): (Cell, &Square)| {
            square.entry(shape).ok_or_else(|| {
                complain!(
                    "{cell} has a number that is no digit of {size|8:an|a} {size}x{size}",
                    size,
                    cell = names.cell(cell)
                )
            })
        };
        let entries: Vec<Entry> = squares().map(entry).collect::<Result<_, _>>()?;
        let box_of = |(cell, square): (Cell, &Square)| square.region.unwrap_or(shape.house_of(cell, Kind::Box).index());
        let boxes = Boxes::labelled(&Vec::from_iter(squares().map(box_of)))?;
        let layout = Layout::new(Some(&boxes), Diagonals::present_if(self.has_rising_diagonal));
        killer(cages, names)?.with_entries(entries).of_shape(layout.on(shape)?)
    }

    fn check_rules(&self) -> Result<(), String> {
        let is_unused = |value: &Value| {
            matches!(value, Value::Null | Value::Bool(false)) || value.as_array().is_some_and(Vec::is_empty)
        };
        let unknown = self.others.iter().find(|(key, value)| !HARMLESS.contains(&key.as_str()) && !is_unused(value));
        let name = |key: &str| key.chars().filter(char::is_ascii_graphic).take(40).collect::<String>();
        match unknown {
            Some((key, _)) if DRAWINGS.contains(&key.as_str()) => {
                Err(complain!("this puzzle has a drawn `{key}`, which stands for a rule that is not known here", key))
            }
            Some((key, _)) => {
                Err(complain!("this puzzle has the rule `{rule}`, which is not known here", rule = name(key)))
            }
            None if self.has_rising_diagonal != self.has_falling_diagonal => {
                Err(complain!("this puzzle has the rule of just one diagonal, but only both together are known here"))
            }
            None => Ok(()),
        }
    }
}

impl Square {
    fn entry(&self, shape: &Shape) -> Option<Entry> {
        let digit = |number: usize| Digit::new(number).filter(|&digit| shape.digits().has(digit));
        match (self.value.filter(|_| self.given), self.marks.as_deref()) {
            (Some(number), _) => digit(number).map(Entry::Digit),
            (None, None | Some([])) => Some(Entry::Blank),
            (None, Some(marks)) => marks.iter().copied().map(digit).collect::<Option<Digits>>().map(Entry::Marks),
        }
    }
}

impl KillerCage {
    fn written(&self, names: Names) -> Result<WrittenCage, String> {
        let shape = names.shape;
        let cell = |name: &String| {
            let (row, column) = name.strip_prefix('R')?.split_once('C')?;
            let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < shape.size);
            Some(shape.cell(index(row)?, index(column)?))
        };
        let cells: Vec<Cell> = self.cells.iter().filter_map(cell).collect();
        let cage = cells
            .iter()
            .min()
            .map_or(complain!("a cage"), |&first| complain!("the cage at {cell}", cell = names.cell(first)));
        let sum = self.value.as_str().map_or(self.value.to_string(), str::to_owned);
        match sum.trim().parse() {
            _ if cells.len() < self.cells.len() => Err(complain!("{cage} has a cell that is off the grid", cage)),
            Ok(sum) => Ok((sum, cells)),
            Err(_) => Err(complain!("{cage} has no sum, and the rule of a cage without a sum is not known here", cage)),
        }
    }
}
