//! Forcing: suppose one thing, follow singles, and reach a dead end.

use super::story::Story;
use crate::deduction::{Argument, Choice, Deduction, Finds, Flow, Premise, Technique};
use crate::grid::{Candidate, Grid};
use crate::prose::{Prose, and, or, prose, say};

pub(super) static FORCING_CHAIN: Technique = Technique {
    name: "forcing-chain",
    title: "Forcing chain",
    summary: "A supposition forces either-or choices until something has no option.",
    rating: 80,
    choice: Choice::Shortest,
    find: |grid, finds| find(grid, finds, true),
    tell,
};

pub(super) static FORCING_NET: Technique = Technique {
    name: "forcing-net",
    title: "Forcing net",
    summary: "A supposition forces singles of any kind until something has no option.",
    rating: 85,
    choice: Choice::Shortest,
    find: |grid, finds| find(grid, finds, false),
    tell,
};

fn find(grid: &Grid, finds: &mut Finds<'_>, is_chain: bool) -> Flow {
    let mut story = Story::new(grid, is_chain);
    for (at, candidate) in grid.candidates().enumerate() {
        for supposed in [true, false] {
            let argument = story.follow(at, supposed, finds.longest() - 1);
            finds.spend(story.work() * 4 * grid.shape.size)?;
            if story.is_cut_short() {
                finds.skip();
            }
            match argument {
                Some(argument) if supposed => finds.removes([candidate], || argument)?,
                Some(argument) => finds.places(candidate, argument)?,
                None => {}
            }
        }
    }
    Ok(())
}

fn tell(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Story { inferences, dead_end } = &deduction.argument else { return };
    let Some(supposed) = deduction.conclusions().next() else { return };
    let is_denied = deduction.placed.is_some();
    say!(prose, "Suppose ", supposed.cell, if is_denied { " is not " } else { " is " }, supposed.digit, ". ");
    let mut known: Vec<Candidate> = if is_denied { Vec::new() } else { vec![supposed] };
    for (at, inference) in inferences.iter().enumerate() {
        say!(prose, "(", at + 1, ") ");
        tell_losses(prose, grid, inference.premise, Some(inference.taken), &known);
        say!(prose, ", so ", inference.taken.cell, " is ", inference.taken.digit, ". ");
        known.push(inference.taken);
    }
    tell_losses(prose, grid, *dead_end, None, &known);
    match *dead_end {
        Premise::Cell(cell) => say!(prose, ", so ", cell, " has no candidate left. "),
        Premise::House(house, digit) => say!(prose, ", so ", house, " has no place for ", digit, ". "),
    }
    say!(
        prose,
        "That is impossible, so ",
        supposed.cell,
        if is_denied { " is " } else { " cannot be " },
        supposed.digit,
        "."
    );
}

/// Says what took each possibility of a premise, other than `kept`.
fn tell_losses(prose: &mut Prose, grid: &Grid, premise: Premise, kept: Option<Candidate>, known: &[Candidate]) {
    let names = prose.names;
    let losses = premise.possibilities(grid).filter(|&lost| Some(lost) != kept).map(|lost| {
        let taker = known.iter().copied().find(|&taken| grid.shape.clash(taken, lost));
        let reason = match (taker, premise) {
            (None, _) => "as supposed".to_owned(),
            (Some(taker), Premise::Cell(_)) => prose!(names, "to ", taker.cell),
            (Some(taker), _) if taker.cell == lost.cell => prose!(names, "now ", taker.digit),
            (Some(taker), _) => prose!(names, "a peer of ", taker.cell),
        };
        (premise.cell().map(|_| lost.digit), premise.house().map(|_| lost.cell), " (", reason, ")")
    });
    match premise {
        Premise::Cell(cell) => say!(prose, cell, " loses ", and(losses)),
        Premise::House(house, digit) => say!(prose, "The ", digit, " of ", house, " cannot go at ", or(losses)),
    }
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    #[test]
    fn a_forcing_chain_empties_a_cell() {
        let wings = "r1c5 12; r5c1 13";
        assert_eq!(conclusions(&FORCING_CHAIN, &format!("{wings}; r5c5 23")), "r1c1<>1");
        assert_eq!(conclusions(&FORCING_CHAIN, &format!("{wings}; r5c5 234")), "");
    }

    #[test]
    fn a_net_combines_inferences_where_a_chain_cannot() {
        let net = "r1c5 12; r5c1 13; r5c5 234; r5c9 345";
        assert_eq!(conclusions(&FORCING_NET, &format!("{net}; r1c9 15")), "r1c1<>1");
        assert_eq!(conclusions(&FORCING_CHAIN, &format!("{net}; r1c9 15")), "");
        assert_eq!(conclusions(&FORCING_NET, &format!("{net}; r1c9 16")), "");
    }
}
