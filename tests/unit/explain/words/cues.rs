//! Reads each sentence of a cue back, and holds it against the grid.

use super::cue;
use crate::explain::prose::Prose;
use crate::grid::{Candidate, Cell, Digit, Digits, Grid, House, Kind, Names, Numbering, Shape};
use crate::lesson::words;
use crate::logic::USUAL;
use crate::logic::drills::Drills;

/// The things that some words name, in their order.
#[derive(Default)]
struct Named {
    cells: Vec<Cell>,
    houses: Vec<House>,
    digits: Vec<Digit>,
    count: Option<usize>,
}

fn named(text: &str, names: Names) -> Named {
    const COUNTS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let mut found = Named::default();
    let mut kind = None;
    for word in text.to_lowercase().split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()) {
        match (word.parse::<usize>(), kind) {
            (Ok(number), Some(kind)) => found.houses.push(names.numbered(kind, number).unwrap()),
            (Ok(number), None) => found.digits.push(Digit::new(number).unwrap()),
            _ if word == "and" => {}
            _ => {
                kind = Kind::ALL.into_iter().find(|kind| word.starts_with(kind.name()));
                found.cells.extend(word.starts_with('r').then(|| words::cell(word, names).ok()).flatten());
                found.count = found.count.or(COUNTS.iter().position(|&count| count == word).map(|at| at + 1));
            }
        }
    }
    found
}

/// Checks the sentences of one cue. Some of them go on from the one before.
struct Reader<'a> {
    grid: &'a Grid,
    names: Names,
    last: Named,
    supposed: Grid,
}

impl Reader<'_> {
    fn marks(&self, cells: &[Cell]) -> Digits {
        cells.iter().flat_map(|&cell| self.grid.marks(cell)).collect()
    }

    fn places(&self, houses: &[House], digits: &[Digit]) -> Vec<Cell> {
        let has_one = |cell: Cell| digits.iter().any(|&digit| self.grid.has(cell.with(digit)));
        self.grid.open_cells().filter(|&cell| self.lies_in(houses, cell) && has_one(cell)).collect()
    }

    fn lies_in(&self, houses: &[House], cell: Cell) -> bool {
        houses.iter().any(|&house| self.grid.shape.contains(house, cell))
    }

    /// Digits in brackets are the candidates of the cells before them.
    fn are_brackets_true(&self, sentence: &str) -> bool {
        let lists = sentence.split_inclusive(')').filter_map(|part| part.split_once('('));
        lists.into_iter().all(|(before, inside)| {
            let cells = named(before, self.names).cells;
            self.marks(&cells) == Digits::from_iter(named(inside, self.names).digits)
        })
    }

    fn is_forced(&mut self, forced: Candidate) -> bool {
        let grid = &self.supposed;
        let is_last_place = |house| grid.cells_for(house, forced.digit).eq([forced.cell]);
        let is_single = grid.marks(forced.cell).only() == Some(forced.digit)
            || grid.shape.houses_of(forced.cell).any(is_last_place);
        self.supposed.put(forced);
        is_single
    }

    fn is_true(&mut self, sentence: &str) -> bool {
        let own = named(sentence, self.names);
        let Named { cells, houses, digits, count } = &own;
        let (grid, says) = (self.grid, |phrase: &str| sentence.contains(phrase));
        let listed = Digits::from_iter(digits.iter().copied());
        let is_true = match () {
            () if says("Every open cell") => {
                grid.open_cells().filter(|&cell| grid.marks(cell).len() != 2).eq([cells[0]])
            }
            () if says("candidates between them") => {
                self.marks(cells) == listed
                    && Some(listed.len()) == *count
                    && cells.iter().all(|&cell| self.lies_in(houses, cell))
            }
            () if says("have just two candidates") || says(") has just two") => {
                cells.iter().all(|&cell| grid.marks(cell).len() == 2)
            }
            () if says("can only be") => cells.iter().all(|&cell| grid.marks(cell) == listed),
            () if says("Only one digit fits") => grid.marks(cells[0]).len() == 1,
            () if says("has just") && says(" candidates, ") => {
                self.marks(cells) == listed && Some(listed.len()) == *count
            }
            () if says("There are just two places") => sentence.split("for a").skip(1).all(|part| {
                let Named { houses, digits, .. } = named(part, self.names);
                houses.iter().all(|&house| self.places(&[house], &digits).len() == 2)
            }),
            () if says("The places for") => {
                let (lines, across) =
                    houses.split_at(houses.iter().take_while(|house| house.kind == houses[0].kind).count());
                let outside = self.places(lines, digits).into_iter().filter(|&cell| !self.lies_in(across, cell));
                lines.len() == across.len() && Vec::from_iter(outside) == *cells
            }
            () if says("they both lie") || says("they all lie") => {
                let places = self.places(&houses[..1], digits);
                Some(places.len()) == *count && places.iter().all(|&cell| self.lies_in(&houses[1..], cell))
            }
            () if says("place for") || says("places for a") || says("places between") => {
                Some(self.places(houses, digits).len()) == *count
            }
            () if says("see what that does to") => {
                cells.iter().all(|&cell| grid.rules().are_peers(cell, self.last.cells[0]))
            }
            () if says("these sets") => {
                sentence.split(';').map(|set| named(set, self.names)).all(|set| set.digits.len() == set.cells.len() + 1)
            }
            () if says("make a rectangle") => cells.iter().all(|&cell| listed.is_within(grid.marks(cell))),
            () if says("has any other") => {
                self.last.cells.iter().copied().filter(|&cell| grid.marks(cell).len() > 2).eq([cells[0]])
            }
            () if says("only other candidate") => {
                self.marks(&self.last.cells) - Digits::from_iter(self.last.digits.clone()) == listed
            }
            () if says("outside the rectangle") => {
                self.places(houses, digits).iter().all(|cell| self.last.cells.contains(cell))
            }
            () if says("Try the ") => {
                self.supposed.put(cells[0].with(digits[0]));
                grid.is_marked(cells[0].with(digits[0]))
            }
            () if says("Try doing without") => {
                self.supposed.remove(cells[0].with(digits[0]));
                grid.is_marked(cells[0].with(digits[0]))
            }
            () if says("That forces") => {
                cells.iter().zip(digits).all(|(cell, &digit)| self.is_forced(cell.with(digit)))
            }
            // The rest only tell the reader what to do.
            () => [
                "Try each",
                "Follow two",
                "Keep an eye",
                "Compare",
                "Count the",
                "These pairs",
                "Only one of",
                "The puzzle has",
            ]
            .into_iter()
            .any(says),
        };
        self.last = own;
        is_true && self.are_brackets_true(sentence)
    }
}

#[test]
fn every_sentence_of_a_cue_is_true_of_its_grid() {
    let names = Names::new(Shape::of(9).unwrap(), Numbering::One);
    for &technique in USUAL.iter().filter(|technique| !technique.needs_cages()) {
        let mut drills = Drills::new(&[technique], names.shape, 27);
        for position in (0..2).map(|_| drills.next(|| ()).unwrap()) {
            for deduction in position.deductions.iter().take(20) {
                let text = Prose::written(names, |prose| cue(prose, &position.grid, deduction));
                let grid = &position.grid;
                let mut reader = Reader { grid, names, last: Named::default(), supposed: grid.clone() };
                for sentence in text.split_inclusive(". ") {
                    assert!(reader.is_true(sentence), "{technique:?} on {}: {sentence} In: {text}", grid.line());
                }
            }
        }
    }
}

#[test]
fn a_cue_on_a_killer_names_the_cage_or_the_houses_of_its_sum() {
    for &technique in USUAL.iter().filter(|technique| technique.needs_cages()) {
        let position = Drills::new(&[technique], Shape::of(9).unwrap(), 27).next(|| ()).unwrap();
        let (grid, names) = (&position.grid, position.grid.rules().names(Numbering::One));
        for deduction in &position.deductions {
            let text = Prose::written(names, |prose| cue(prose, grid, deduction));
            let sum = &deduction.arithmetic().unwrap().sum;
            let is_true = match sum.as_cage() {
                Some(cage) => text.contains(&format!("{} cage at {}", cage.sum(), names.cell(cage.first))),
                None => named(&text, names).cells == Vec::from_iter(sum.cells().filter(|&cell| grid.is_open(cell))),
            };
            assert!(is_true, "{sum:?}: {text}");
        }
    }
}
