//! Cuts the beats of an argument into figures, each with no more than the eye can follow.
//!
//! A figure is one diagram in which the pictures of some beats are laid over each other. An argument ends a figure where
//! it turns to something else. Between those turns, [`cut`] keeps the beats together for as long as that stays clear. It
//! first gives a case a figure of its own, and only then cuts a case into even parts.

use super::beat::Beat;
use super::diagram::Diagram;
use super::segment::Segment;
use super::signs::{Case, Letter, MarkRole, Sign, Tint};
use super::thought::Thought;
use crate::grid::{Candidate, Cell};

/// With more lines than this, or more inferences without lines, a figure can no longer be traced at a glance.
const MOST_WEIGHT: usize = 7;

/// Lines run round the digits, and a cell has room for no more than this to start, end or pass by.
const MOST_LINES_AT_A_CELL: usize = 3;

/// Some beats in a row, and their figure.
#[derive(Clone, Debug)]
pub(crate) struct IllustratedBeats {
    pub(crate) beats: Vec<Beat>,
    pub(crate) figure: Diagram,
}

fn weight(thoughts: &[Thought]) -> usize {
    thoughts.iter().map(Thought::weight).sum()
}

/// Tells whether some thoughts weigh more than `most`, or their lines would get in each other's way.
fn is_crowded(thoughts: &[Thought], most: usize) -> bool {
    let shape = thoughts[0].start.grid.shape;
    let lines: Vec<Segment> = thoughts.iter().flat_map(Thought::segments).collect();
    let is_jammed = |cell: Cell| lines.iter().filter(|line| line.touches(cell)).count() > MOST_LINES_AT_A_CELL;
    let meets_an_earlier = |at: usize| thoughts[..at].iter().any(|earlier| earlier.gets_in_the_way_of(&thoughts[at]));
    weight(thoughts) > most
        || lines.len() > MOST_LINES_AT_A_CELL && shape.cells().any(is_jammed)
        || (1..thoughts.len()).any(meets_an_earlier)
}

/// Cuts the thoughts between two turns of an argument into figures.
pub(super) fn cut(mut thoughts: Vec<Thought>) -> Vec<IllustratedBeats> {
    // These are the indexes of the thoughts that open a figure.
    let mut starts: Vec<usize> = Vec::new();
    let mut at = 0;
    for stretch in thoughts.chunk_by(|one, next| one.case() == next.case()) {
        let start = starts.last().copied().unwrap_or(0);
        let (so_far, together) = (&thoughts[start..at], &thoughts[start..at + stretch.len()]);
        let would_crowd = weight(so_far) > 0 && weight(stretch) > 0 && is_crowded(together, MOST_WEIGHT);
        if at == 0 || would_crowd || are_at_odds(so_far, stretch) {
            starts.push(at);
        }
        starts.extend(even_cuts(stretch).into_iter().map(|cut| at + cut));
        at += stretch.len();
    }
    let mut figures: Vec<IllustratedBeats> =
        starts.iter().rev().map(|&start| overlay(thoughts.split_off(start))).collect();
    figures.reverse();
    figures
}

/// Returns where to cut a stretch into parts that are light enough, and about equally so.
fn even_cuts(stretch: &[Thought]) -> Vec<usize> {
    let cuts_at = |most: usize| {
        let mut cuts: Vec<usize> = Vec::new();
        for (at, thought) in stretch.iter().enumerate() {
            let start = cuts.last().copied().unwrap_or(0);
            if weight(&stretch[start..at]) > 0 && thought.weight() > 0 && is_crowded(&stretch[start..=at], most) {
                cuts.push(at);
            }
        }
        cuts
    };
    let fewest = cuts_at(MOST_WEIGHT);
    if fewest.is_empty() {
        return fewest;
    }
    // The lowest limit that needs no more parts makes them the most even.
    (1..MOST_WEIGHT).map(cuts_at).find(|cuts| cuts.len() == fewest.len()).unwrap_or(fewest)
}

/// Tells whether one figure would say two things of a cell that do not hold together. A cell may show its digit in each
/// of the cases, as that is how they are told apart.
fn are_at_odds(earlier: &[Thought], later: &[Thought]) -> bool {
    let numbered = |role: MarkRole| role.case().filter(|&case| case != Case::Only);
    let are_at_odds = |one: &Sign<Candidate, MarkRole>, other: &Sign<Candidate, MarkRole>| match (one.role, other.role)
    {
        _ if one.on.cell != other.on.cell => false,
        (MarkRole::Supposed(first), MarkRole::Supposed(second)) => first != second && one.on == other.on,
        (MarkRole::Supposed(_) | MarkRole::OneOf(_), MarkRole::Removed) => numbered(one.role).is_some(),
        // A mark that one case strikes says nothing of the digit that another gives its cell.
        (MarkRole::RuledOut(_), _) if one.on != other.on => false,
        _ => numbered(one.role).zip(numbered(other.role)).is_some_and(|(first, second)| first != second),
    };
    let later = later.iter().flat_map(Thought::marks);
    earlier.iter().flat_map(Thought::marks).any(|one| later.clone().any(|other| are_at_odds(one, other)))
}

fn overlay(thoughts: Vec<Thought>) -> IllustratedBeats {
    let mut figure = Diagram::clone(&thoughts[0].start);
    let beats: Vec<Beat> = thoughts.into_iter().flat_map(|thought| thought.beats).collect();
    figure.signs.letter = None;
    for beat in &beats {
        figure.signs.lay_over(&beat.signs);
        figure.signs.tint(beat.mentions.regions(&beat.stage.grid.cages), Tint::Named);
    }
    IllustratedBeats { beats, figure }
}

/// Returns, for each of an argument's figures, the supposed digits that it inherits and the beats that suppose them.
pub(super) fn open_suppositions(passages: &[IllustratedBeats]) -> Vec<Vec<(Letter, Candidate)>> {
    let mut open: Vec<&Beat> = Vec::new();
    let mut inherited = Vec::new();
    for passage in passages {
        for (at, beat) in passage.beats.iter().enumerate() {
            open.truncate(beat.depth - usize::from(beat.opens));
            if at == 0 {
                inherited.push(open.iter().filter_map(|opener| opener.letter.zip(opener.supposes)).collect());
            }
            if beat.opens {
                open.push(beat);
            }
        }
    }
    inherited
}

#[cfg(test)]
#[path = "../../tests/unit/explain/figures.rs"]
mod tests;
