//! Answers "why?" inside a supposition, where the picture shows digits that the real grid does not have.

use crate::explain::words::game as words;
use crate::explain::{Beat, Block, CellRole, Diagram, MarkRole};
use crate::grid::Candidate;
use crate::lesson::Claim;

/// What a picture says of a candidate only because something is supposed.
#[derive(Clone, Copy, PartialEq)]
struct Supposed {
    claim: Claim,
    /// This supposed digit rules the candidate out.
    rival: Option<Candidate>,
}

/// Says what a supposition makes of a candidate, if it decides it, and quotes the lines that do so.
///
/// `current` is the beat that is showing. Without one, the whole argument is, and its first word on the candidate counts.
pub(super) fn why(beats: &[Beat], current: Option<usize>, candidate: Candidate) -> Option<Vec<Block>> {
    let supposed_at = |at: usize| supposed(&beats.get(at).filter(|beat| beat.depth > 0)?.diagram(), candidate);
    let (last, fact) = match current {
        Some(at) => (at, supposed_at(at)?),
        None => (0..beats.len()).find_map(|at| Some((at, supposed_at(at)?)))?,
    };
    let first = (0..=last).rev().take_while(|&at| supposed_at(at).is_some()).last()?;
    let opener = (0..=first).rev().find(|&at| beats[at].opens && beats[at].depth <= beats[first].depth);
    let mut diagram = beats[last].diagram();
    diagram.signs.pick([candidate.cell], CellRole::Picked);
    let mut blocks = vec![Block::Text(words::while_supposed(diagram.names, fact.claim, fact.rival))];
    let quoted = opener.filter(|&opener| opener != first).into_iter().chain([first]);
    blocks.extend(quoted.map(|at| Block::Note(beats[at].line().trim_start().to_owned())));
    blocks.push(diagram.into());
    Some(blocks)
}

fn supposed(diagram: &Diagram, candidate: Candidate) -> Option<Supposed> {
    let (grid, signs) = (&diagram.grid, &diagram.signs);
    let drawn_large = signs.marks.iter().filter(|sign| matches!(sign.role, MarkRole::Supposed(_))).map(|sign| sign.on);
    let filled = signs.cells.iter().filter(|sign| sign.role == CellRole::Supposed);
    let digits: Vec<Candidate> =
        drawn_large.chain(filled.filter_map(|sign| Some(sign.on.with(grid.digit(sign.on)?)))).collect();
    if digits.contains(&candidate) {
        return Some(Supposed { claim: Claim { candidate, is_denial: false }, rival: None });
    }
    let rival = digits.into_iter().find(|&digit| grid.rules().clash(digit, candidate));
    let is_struck = signs.marks.iter().any(|sign| sign.on == candidate && matches!(sign.role, MarkRole::RuledOut(_)));
    (rival.is_some() || is_struck).then_some(Supposed { claim: Claim { candidate, is_denial: true }, rival })
}
