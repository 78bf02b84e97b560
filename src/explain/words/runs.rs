//! What a document says of a run of singles that share one grid.

use super::layout::any_house;
use super::phrases::{and, commas};
use super::techniques::label;
use crate::explain::beat::Beat;
use crate::explain::blockers::blockers;
use crate::explain::prose::{Prose, text};
use crate::grid::{Candidate, Grid, Names};
use crate::language::Message;
use crate::language::punctuation::sentences;
use crate::logic::{Deduction, Premise, Technique};

/// How much a run says of each single.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RunDetail {
    /// Each has all its beats.
    #[default]
    Full,
    /// The singles are all that a plan has, so each names the digits that force it.
    Causes,
    /// The singles only lead from one key step to the next, so each just says where to look.
    Houses,
}

pub(crate) const HEADING: Message = Message("Singles");

/// This follows a run in which some line ends with a star.
pub(crate) const STAR: Message = Message("* This needs a removal by an earlier key step.");

/// Says how to read the lines of a run, unless they are whole sentences.
pub(crate) fn key(names: Names, detail: RunDetail) -> Option<String> {
    let house = any_house();
    match detail {
        RunDetail::Full => None,
        RunDetail::Causes => Some(text!(
            names,
            "Each line gives a digit to write, and the {house} in which it has no other place. The cells in brackets rule out its other places. To check a line, take the cells with later letters as still empty.",
            house
        )),
        RunDetail::Houses => Some(text!(
            names,
            "Read down each column. A line gives a digit to write, and the {house} in which it has no other place\
             {has_cages|yes:, or the cage that it completes|}.",
            house,
            has_cages = names.has_cages
        )),
    }
}

/// Returns the head and the rest of a line that has a single's point and all its beats.
pub(crate) fn full_line(technique: Technique, point: &str, beats: &[Beat]) -> (String, String) {
    (label(technique), sentences([point].into_iter().chain(beats.iter().map(|beat| beat.text.as_str()))))
}

/// Returns the head and the rest of a short line. The single was found on this grid.
pub(crate) fn short_line(names: Names, grid: &Grid, single: &Deduction, detail: RunDetail) -> (String, String) {
    let Candidate { cell, digit } = single.placed.expect("it is routine");
    let head = text!(names, "{digit} in {cell}:", digit, cell);
    let Some((premise, _)) = single.as_single() else {
        return (head, Prose::of(names, single.region(grid.shape)));
    };
    let rest = match premise {
        Premise::House(house, _) if single.technique == Technique::FullHouse && detail == RunDetail::Causes => {
            text!(names, "completes {house}", house)
        }
        Premise::House(house, _) => {
            let (blockers, earlier) = blockers(grid, house, digit);
            let causes = commas(blockers.iter().map(|blocker| blocker.cell));
            let lost = and(grid.shape.cells_at(house, earlier));
            match detail {
                RunDetail::Houses => {
                    text!(names, "{house}{is_starred|yes:*|}", house, is_starred = !earlier.is_empty())
                }
                _ if !earlier.is_empty() => text!(names, "{house}, as {lost} lost the {digit}", house, lost, digit),
                _ => text!(names, "{house} ({causes})", house, causes),
            }
        }
        Premise::Cell(_) => {
            let lost = and(grid.allowed(cell).without(digit));
            match detail {
                RunDetail::Houses => text!(names, "{lost|0:only digit|only digit*}", lost),
                _ => text!(names, "{lost|0:no other digit fits|the cell has lost #}", lost),
            }
        }
    };
    (head, rest)
}
