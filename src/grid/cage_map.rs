//! A puzzle's cages on one line, as `generate` prints them and the page's links hold them.
//!
//! Each cell has a label in reading order, which is the same within a cage, and the sum stands before a cage's first
//! label: `3aa15bbb`. A label is a letter, after one dash for each time that the letters have run out. A cell without a
//! cage is a dot.

use super::cages::{Cages, WrittenCage};
use super::cell::Cell;
use super::names::{Names, Numbering};
use super::shape::Shape;
use crate::language::complain;

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// This stands before the map on a puzzle's line.
const PREFIX: &str = "k~";

/// The cages of a line, and the size that they are for.
pub(crate) struct CageMap {
    pub(crate) shape: &'static Shape,
    pub(crate) cages: Cages,
}

impl CageMap {
    /// Spells the cages with their prefix. No cages are spelled as nothing.
    pub(crate) fn spell(cages: &Cages, shape: &Shape) -> String {
        if cages.is_empty() {
            return String::new();
        }
        let of_cell = |cell: Cell| {
            let Some((index, cage)) = cages.index_at(cell).zip(cages.at(cell)) else { return ".".to_owned() };
            let sum = if cage.first == cell { cage.sum().to_string() } else { String::new() };
            format!("{sum}{}{}", "-".repeat(index / LETTERS.len()), char::from(LETTERS[index % LETTERS.len()]))
        };
        PREFIX.to_owned() + &shape.cells().map(of_cell).collect::<String>()
    }

    /// Parts a line into what stands before its map, the map, and what follows, if it has a map.
    pub(crate) fn find(line: &str) -> Option<(&str, &str, &str)> {
        let (before, rest) =
            line.split_once(PREFIX).filter(|(before, _)| before.is_empty() || before.ends_with('~'))?;
        let (map, after) = rest.split_once('~').unwrap_or((rest, ""));
        Some((before, map, after))
    }

    /// Reads a map without its prefix. Messages name cells by this numbering.
    pub(crate) fn read(map: &str, numbering: Numbering) -> Result<Self, String> {
        let words: Vec<&str> = map.split_inclusive(|sign: char| !sign.is_ascii_digit() && sign != '-').collect();
        let shape = Shape::with_cells(words.len())
            .ok_or_else(|| complain!("these cages label {count} cells, which is no whole grid", count = words.len()))?;
        let names = Names::new(shape, numbering);
        let mut labels: Vec<&str> = Vec::new();
        let mut written: Vec<WrittenCage> = Vec::new();
        for (cell, word) in shape.cells().zip(words).filter(|&(_, word)| word != ".") {
            let label = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
            let sum = &word[..word.len() - label.len()];
            let name = || names.cell(cell);
            match (labels.iter().position(|&known| known == label), sum.parse()) {
                _ if !label.ends_with(|sign: char| sign.is_ascii_alphabetic()) => {
                    return Err(complain!("in these cages, {cell} has neither a letter nor a dot", cell = name()));
                }
                (Some(_), _) if !sum.is_empty() => {
                    return Err(complain!(
                        "in these cages, {cell} has a sum, but its cage has one already",
                        cell = name()
                    ));
                }
                (Some(at), _) => written[at].1.push(cell),
                (None, Ok(sum)) => {
                    labels.push(label);
                    written.push((sum, vec![cell]));
                }
                (None, Err(_)) if !sum.is_empty() => {
                    return Err(complain!("in these cages, {cell} has a sum that is far too large", cell = name()));
                }
                (None, Err(_)) => {
                    return Err(complain!(
                        "in these cages, {cell} starts a cage, but has no sum before its letter",
                        cell = name()
                    ));
                }
            }
        }
        Ok(Self { shape, cages: Cages::new(written, names).map_err(|bad| bad.cause)? })
    }
}
