//! Checks deductions for the planner's tests, from their premises alone.

use crate::grid::{Candidate, Cell, Digits, Grid, Rules, Sum};
use crate::logic::arithmetic::Arithmetic;
use crate::logic::collector::FinderCache;
use crate::logic::deduction::{Argument, Chain, DeadEnd, Deduction, End, Forcing, Link, NestedNet};
use crate::logic::finders::gather_short;
use crate::logic::premise::Premise;
use crate::logic::technique::Technique;

/// Whether one possibility can be taken from each list without a clash.
fn is_possible(rules: Rules<'_>, mut lists: Vec<Vec<Candidate>>) -> bool {
    lists.sort_by_key(|list| std::cmp::Reverse(list.len()));
    let Some(shortest) = lists.pop() else { return true };
    shortest.into_iter().any(|taken| is_possible(rules, keeping(&lists, |other| !rules.clash(taken, other))))
}

fn keeping(lists: &[Vec<Candidate>], is_kept: impl Fn(Candidate) -> bool) -> Vec<Vec<Candidate>> {
    lists.iter().map(|list| list.iter().copied().filter(|&one| is_kept(one)).collect()).collect()
}

/// Every way to give each of the cells one of its candidates, without a clash, that goes on from `taken`.
fn fillings(grid: &Grid, cells: &[Cell], taken: Vec<Candidate>) -> Vec<Vec<Candidate>> {
    let Some((cell, rest)) = cells.split_first() else { return vec![taken] };
    let candidates = grid.marks(*cell).iter().map(|digit| cell.with(digit));
    let free = candidates.filter(|&one| !taken.iter().any(|&other| grid.rules().clash(one, other)));
    free.flat_map(|one| fillings(grid, rest, [&taken[..], &[one]].concat())).collect()
}

fn fillings_of(sum: &Sum, grid: &Grid) -> Vec<Vec<Candidate>> {
    let sign = |one: &Candidate| if sum.minus.contains(&one.cell) { -1 } else { 1 };
    let total = |filling: &[Candidate]| filling.iter().map(|one| sign(one) * one.digit.number() as i32).sum::<i32>();
    fillings(grid, &Vec::from_iter(sum.cells()), Vec::new()).into_iter().filter(|one| total(one) == sum.total).collect()
}

/// Whether the sum is a cage's own, or what remains when its cages are taken from its houses.
fn is_by_the_rules(sum: &Sum, Rules { shape, cages }: Rules<'_>) -> bool {
    let sign = if sum.houses.is_empty() { -1 } else { 1 };
    let weight = |cell: Cell| {
        let in_houses = sum.houses.iter().filter(|&&house| shape.members(house).contains(&cell)).count();
        let in_cages = sum.cages.iter().filter(|&&cage| cages.members(cage).contains(&cell)).count();
        sign * (in_houses as i32 - in_cages as i32)
    };
    let of_houses = (sum.houses.len() * (1..=shape.size).sum::<usize>()) as i32;
    let of_cages = sum.cages.iter().map(|cage| cage.sum()).sum::<usize>() as i32;
    sum.total == sign * (of_houses - of_cages)
        && shape
            .cells()
            .all(|cell| weight(cell) == i32::from(sum.plus.contains(&cell)) - i32::from(sum.minus.contains(&cell)))
}

/// Whether the conclusions hold in every filling of the sum that its restriction allows.
fn adds_up(deduction: &Deduction, Arithmetic { sum, restriction, .. }: &Arithmetic, grid: &Grid) -> bool {
    let rules = grid.rules();
    let beside: Vec<Vec<Candidate>> = match (restriction.cage(), restriction.premise()) {
        (Some(cage), _) => fillings_of(&Sum::of_cage(cage, rules), grid),
        (_, Some(premise)) => premise.possibilities(grid).map(|one| vec![one]).collect(),
        _ => vec![Vec::new()],
    };
    let clashes = |filling: &[Candidate], one: Candidate| filling.iter().any(|&own| rules.clash(own, one));
    let allows = |filling: &&Vec<Candidate>| beside.iter().any(|other| !other.iter().any(|&one| clashes(filling, one)));
    let bears_out = |filling: &Vec<Candidate>| {
        deduction.placed.iter().all(|placed| filling.contains(placed))
            && deduction.removed.iter().all(|&gone| clashes(filling, gone))
    };
    is_by_the_rules(sum, rules) && fillings_of(sum, grid).iter().filter(allows).all(bears_out)
}

pub(crate) fn is_reached(dead_end: DeadEnd, grid: &Grid) -> bool {
    match dead_end {
        DeadEnd::Empty(premise) => is_empty(premise, grid),
        DeadEnd::WrongSum(cage) => fillings_of(&Sum::of_cage(cage, grid.rules()), grid).is_empty(),
    }
}

fn is_empty(premise: Premise, grid: &Grid) -> bool {
    let is_wanted = match premise {
        Premise::Cell(cell) => grid.is_open(cell),
        Premise::House(house, digit) => grid.missing(house).has(digit),
    };
    is_wanted && premise.possibilities(grid).next().is_none()
}

/// The grid on which a nested net's steps begin.
pub(crate) fn supposed(net: &Deduction, grid: &Grid) -> Grid {
    let mut grid = grid.clone();
    grid.put(net.removed[0]);
    grid
}

/// The grid after those of the steps that follow in their turn.
pub(crate) fn replayed<'a>(start: &Grid, steps: impl IntoIterator<Item = &'a Deduction>) -> Grid {
    let mut grid = start.clone();
    for step in steps {
        if follows(step, &grid) {
            step.make(&mut grid);
        }
    }
    grid
}

/// Whether its conclusions are still open, and follow from its premises. A uniqueness argument is taken on trust.
pub(crate) fn follows(deduction: &Deduction, grid: &Grid) -> bool {
    let rules = grid.rules();
    if !deduction.conclusions().all(|candidate| grid.is_marked(candidate)) {
        return false;
    }
    match &deduction.argument {
        Argument::DeadlyPattern(_) => true,
        Argument::Arithmetic(arithmetic) => adds_up(deduction, arithmetic, grid),
        Argument::NestedNet(NestedNet { steps, dead_end }) => {
            is_reached(*dead_end, &replayed(&supposed(deduction, grid), steps))
        }
        Argument::Forcing(_) if !is_in_order(deduction, grid) => false,
        Argument::Chain(Chain { links, .. }) if !links.iter().all(|link| is_strong(link, grid)) => false,
        argument => {
            let lists: Vec<Vec<Candidate>> =
                argument.premises().into_iter().map(|premise| premise.possibilities(grid).collect()).collect();
            let if_present = deduction.removed.iter().map(|&gone| keeping(&lists, |other| !rules.clash(gone, other)));
            let if_absent = deduction.placed.map(|placed| keeping(&lists, |other| other != placed));
            lists.iter().all(|list| !list.is_empty())
                && !if_present.chain(if_absent).any(|denial| is_possible(rules, denial))
        }
    }
}

/// Whether each premise of a forcing argument has just its one possibility at its turn, and a chain's had two before.
fn is_in_order(forcing: &Deduction, grid: &Grid) -> bool {
    let Argument::Forcing(Forcing { inferences, dead_end }) = &forcing.argument else { return false };
    let mut taken = forcing.removed.clone();
    let left = |premise: Premise, taken: &[Candidate]| -> Vec<Candidate> {
        let is_left = |&one: &Candidate| {
            Some(one) != forcing.placed && !taken.iter().any(|&other| grid.rules().clash(one, other))
        };
        premise.possibilities(grid).filter(is_left).collect()
    };
    for inference in inferences {
        let is_too_wide =
            forcing.technique == Technique::ForcingChain && inference.premise.possibilities(grid).count() != 2;
        if is_too_wide || left(inference.premise, &taken) != [inference.taken] {
            return false;
        }
        taken.push(inference.taken);
    }
    left(*dead_end, &taken).is_empty()
}

/// Whether a link's ends have all the places of their digits, and its cells, if any, have just one digit to spare.
fn is_strong(link: &Link, grid: &Grid) -> bool {
    let possibilities = link.premises.iter().flat_map(|premise| premise.possibilities(grid));
    let digits: Digits = possibilities.clone().map(|one| one.digit).collect();
    let mut at_ends = possibilities.filter(|one| link.ends.iter().any(|end| end.digit == one.digit));
    at_ends.all(|one| link.ends.iter().flat_map(End::candidates).any(|end| end == one))
        && (link.premises[0].cell().is_none() || digits.len() == link.premises.len() + 1)
}

/// Asserts that each step follows and is what its name says, and gives the grid after them.
pub(crate) fn checked(start: &Grid, steps: &[Deduction]) -> Grid {
    let mut grid = start.clone();
    for step in steps {
        assert!(follows(step, &grid), "{step:?} does not follow");
        assert!(is_as_named(step, &grid), "{step:?} is misnamed");
        step.make(&mut grid);
    }
    grid
}

fn is_as_named(step: &Deduction, grid: &Grid) -> bool {
    let count = |premise: Premise| premise.possibilities(grid).count();
    match (&step.argument, step.technique, step.argument.premises().first().copied()) {
        (Argument::NestedNet(NestedNet { steps, dead_end }), technique, _) => {
            let is_ended = is_reached(*dead_end, &checked(&supposed(step, grid), steps));
            technique == Technique::NestedNet
                && is_ended
                && !steps.is_empty()
                && !steps.iter().any(Deduction::assumes_unique)
        }
        (Argument::Forcing(_), technique, _) => matches!(technique, Technique::ForcingChain | Technique::ForcingNet),
        (_, Technique::FullHouse, Some(Premise::House(house, _))) => grid.open_places(house).len() == 1,
        (_, Technique::HiddenSingle, Some(premise @ Premise::House(house, _))) => {
            count(premise) == 1 && grid.open_places(house).has_several()
        }
        (_, Technique::NakedSingle, Some(premise @ Premise::Cell(_))) => count(premise) == 1,
        (argument, technique, _) => {
            let found = gather_short(technique, &FinderCache::on(grid), argument.length()).deductions;
            found.iter().any(|other| step.conclusions().all(|ours| other.conclusions().any(|theirs| theirs == ours)))
        }
    }
}
