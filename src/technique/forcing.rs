//! Forcing: suppose one thing, follow singles, and reach a dead end.

use crate::deduction::{Argument, Choice, Deduction, Finds, Flow, Inference, Premise, Technique};
use crate::grid::{Candidate, Cell, CellSet, Grid};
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

/// The inferences that something rests on, by their index. The supposition is left out.
type Needs = u128;

/// A premise with one possibility left or none, and the inferences that took the others.
#[derive(Clone, Copy)]
struct Cornered {
    premise: Premise,
    needs: Needs,
    cost: usize,
}

/// One supposition and what has followed from it.
struct Story<'a> {
    before: &'a Grid,
    /// Taking a candidate only removes its rivals; no cell is written.
    now: Grid,
    /// Only premises that began with two possibilities are followed.
    is_chain: bool,
    /// What removed each candidate, by cell and digit.
    removed_by: Vec<Needs>,
    taken: CellSet,
    inferences: Vec<Inference>,
    waiting: Vec<(Cornered, Candidate)>,
    dead_end: Option<Cornered>,
    /// The most inferences that a wanted story can have.
    longest: usize,
}

fn find(grid: &Grid, finds: &mut Finds<'_>, is_chain: bool) -> Flow {
    let removed_by = vec![0; grid.shape.cell_count() * grid.shape.size];
    let (taken, inferences, waiting) = Default::default();
    let mut story = Story {
        before: grid,
        now: grid.clone(),
        is_chain,
        removed_by,
        taken,
        inferences,
        waiting,
        dead_end: None,
        longest: 0,
    };
    for candidate in grid.candidates() {
        for supposed in [true, false] {
            story.follow(candidate, supposed, finds.longest() - 1);
            finds.spend((story.inferences.len() + 1) * 4 * grid.shape.size)?;
            if story.inferences.len() == Needs::BITS as usize {
                finds.skip();
            }
            match story.argument() {
                Some(argument) if supposed => finds.removes([candidate], || argument)?,
                Some(argument) => finds.places(candidate, argument)?,
                None => {}
            }
        }
    }
    Ok(())
}

impl Story<'_> {
    /// Always takes the inference that rests on the fewest others, so that dead ends come out short.
    fn follow(&mut self, candidate: Candidate, supposed: bool, longest: usize) {
        self.now.clone_from(self.before);
        (self.taken, self.dead_end, self.longest) = (CellSet::default(), None, longest);
        self.inferences.clear();
        self.waiting.clear();
        if supposed {
            self.take(candidate, 0)
        } else {
            self.remove(candidate, 0)
        }
        while let Some(cheapest) = (0..self.waiting.len()).min_by_key(|&at| self.waiting[at].0.cost) {
            let (Cornered { premise, needs, cost }, taken) = self.waiting.remove(cheapest);
            if cost >= self.longest || self.inferences.len() == Needs::BITS as usize {
                break;
            }
            if self.now.has(taken) && !self.taken.has(taken.cell) {
                self.take(taken, needs | 1 << self.inferences.len());
                self.inferences.push(Inference { premise, taken });
            }
        }
    }

    fn take(&mut self, Candidate { cell, digit }: Candidate, needs: Needs) {
        self.taken.insert(cell);
        for other in self.now.marks(cell).without(digit) {
            self.remove(cell.with(other), needs);
        }
        for house in self.now.shape.houses_of(cell) {
            for peer in self.now.cells_for(house, digit).filter(|&peer| peer != cell) {
                self.remove(peer.with(digit), needs);
            }
        }
    }

    fn remove(&mut self, candidate: Candidate, needs: Needs) {
        let (Candidate { cell, digit }, shape) = (candidate, self.now.shape);
        self.now.remove(candidate);
        self.removed_by[cell.index() * shape.size + digit.index()] = needs;
        let marks = self.now.marks(cell);
        if !marks.has_several() {
            let before = self.before.marks(cell);
            let gone = (before - marks).iter().map(|digit| cell.with(digit));
            self.corner(Premise::Cell(cell), marks.first().map(|digit| cell.with(digit)), before.is_pair(), gone);
        }
        for house in shape.houses_of(cell) {
            let places = self.now.places(house, digit);
            if !places.has_several() {
                let before = self.before.places(house, digit);
                let at = |places| shape.cells_at(house, places).map(|cell: Cell| cell.with(digit));
                self.corner(Premise::House(house, digit), at(places).next(), before.is_pair(), at(before - places));
            }
        }
    }

    fn corner(
        &mut self,
        premise: Premise,
        left: Option<Candidate>,
        was_pair: bool,
        gone: impl Iterator<Item = Candidate>,
    ) {
        if left.is_some_and(|left| self.is_chain && !was_pair || self.taken.has(left.cell)) {
            return;
        }
        let size = self.now.shape.size;
        let needs = gone.fold(0, |needs, gone| needs | self.removed_by[gone.cell.index() * size + gone.digit.index()]);
        let cornered = Cornered { premise, needs, cost: needs.count_ones() as usize };
        match left {
            Some(left) if cornered.cost < self.longest => self.waiting.push((cornered, left)),
            // With no inference at all it is a single or locked candidates, and no story.
            None if (1..=self.longest).contains(&cornered.cost) => {
                (self.dead_end, self.longest) = (Some(cornered), cornered.cost - 1);
            }
            _ => {}
        }
    }

    /// The dead end, and only the inferences that it needs.
    fn argument(&self) -> Option<Argument> {
        let dead_end = self.dead_end?;
        let needed = self.inferences.iter().enumerate().filter(|(at, _)| dead_end.needs >> at & 1 != 0);
        Some(Argument::Story {
            inferences: needed.map(|(_, inference)| *inference).collect(),
            dead_end: dead_end.premise,
        })
    }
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
