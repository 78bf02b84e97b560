//! Almost locked sets: cells of one house with one digit more than they need.

use super::chain_words;
use super::links::ruled_out;
use super::sets::{Set, Sets};
use crate::deduction::{Argument, Choice, Deduction, End, Finds, Flow, Form, Technique};
use crate::grid::{Cell, Digit, Digits, Grid};
use crate::prose::{An, CannotBe, Count, Prose, and, or, say};

pub(super) static ALS_XZ: Technique = Technique {
    name: "als-xz",
    title: "ALS-XZ",
    summary: "Two sets with one spare digit each compete for a digit.",
    rating: 75,
    choice: Choice::Shortest,
    find: pairs,
    tell,
};

pub(super) static ALS_XY_WING: Technique = Technique {
    name: "als-xy-wing",
    title: "ALS-XY-wing",
    summary: "Three sets with one spare digit each make a chain.",
    rating: 78,
    choice: Choice::Shortest,
    find: wings,
    tell,
};

fn pairs(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    let sets = Sets::new(grid, finds)?;
    for one in sets.all() {
        finds.spend(sets.cost())?;
        for other in sets.partners(one) {
            match sets.contested(one, other) {
                _ if one.size + other.size > finds.longest() => {}
                joints if joints.is_pair() => offer_loop(grid, finds, one, other, joints)?,
                joints => joints.only().map_or(Ok(()), |x| offer(grid, finds, &[one, other], &[x]))?,
            }
        }
    }
    Ok(())
}

fn wings(grid: &Grid, finds: &mut Finds<'_>) -> Flow {
    let sets = Sets::new(grid, finds)?;
    for left in sets.all() {
        for x in left.threats {
            let mut work = sets.cost();
            sets.wings(left, x, &mut work, |middle, y, right| {
                let is_short = left.size + middle.size + right.size <= finds.longest();
                if is_short { offer(grid, finds, &[left, middle, right], &[x, y]) } else { Ok(()) }
            })?;
            finds.spend(work)?;
        }
    }
    Ok(())
}

/// Offers the chain through `path`, joined by the digits `joints`, for each digit that its end sets share.
fn offer(grid: &Grid, finds: &mut Finds<'_>, path: &[&Set], joints: &[Digit]) -> Flow {
    let (first, last) = (path[0], path[path.len() - 1]);
    for z in first.threats.without(joints[0]) & last.threats.without(joints[joints.len() - 1]) {
        let holders: Vec<Cell> = first.holders(grid, z).chain(last.holders(grid, z)).collect();
        finds.removes(ruled_out(grid, z, &holders), || {
            let digits = [&[z], joints, &[z]].concat();
            let links = path.iter().zip(digits.windows(2)).map(|(set, pair)| set.link(grid, pair[0], pair[1]));
            Argument::Chain { links: links.collect(), form: Form::Open }
        })?;
    }
    Ok(())
}

/// Two sets that compete for two digits each give up one of them, and hold all their others.
fn offer_loop(grid: &Grid, finds: &mut Finds<'_>, one: &Set, other: &Set, joints: Digits) -> Flow {
    let (Some([x, y]), mut removed) = (joints.pair(), Vec::new()) else { return Ok(()) };
    for (set, partner) in [(one, other), (other, one)] {
        for digit in set.threats {
            let holders: Vec<Cell> =
                set.holders(grid, digit).chain(partner.holders(grid, digit).filter(|_| joints.has(digit))).collect();
            removed.extend(ruled_out(grid, digit, &holders));
        }
    }
    finds.removes(removed, || Argument::Chain {
        links: vec![one.link(grid, y, x), other.link(grid, x, y)],
        form: Form::Loop,
    })
}

fn tell(prose: &mut Prose, grid: &Grid, deduction: &Deduction) {
    let Argument::Chain { links, form } = &deduction.argument else { return };
    let names = ["A", "B", "C"];
    for (link, name) in links.iter().zip(names) {
        let cells = link.premises.iter().filter_map(|premise| premise.cell());
        let digits: Digits = cells.clone().flat_map(|cell| grid.marks(cell)).collect();
        say!(
            prose,
            "Set ",
            name,
            " is ",
            and(cells),
            ": ",
            Count(link.premises.len(), "cell"),
            " for the digits ",
            and(digits),
            ". "
        );
    }
    say!(prose, "Each set has just one digit to spare, so if it lacks one it holds all the rest. ");
    let (start, end) = (&links[0].ends[0], &links[links.len() - 1].ends[1]);
    if *form == Form::Loop {
        let contested = [(&links[0].ends[1], &links[1].ends[0]), (start, end)]
            .map(|(ours, theirs)| (ours.digit, " (", and(ours.cells.iter().chain(&theirs.cells)), " are peers)"));
        say!(
            prose,
            "They cannot both hold ",
            contested[0],
            ", nor both hold ",
            contested[1],
            ". So each lacks one of those two, "
        );
        say!(
            prose,
            "holds the other, and holds all its other digits. A cell that is a peer of every place for one of these "
        );
        return say!(prose, "digits cannot take it. So ", CannotBe(&deduction.removed), ".");
    }
    say!(prose, "Suppose A has no ", start.digit, ". ");
    for (at, link) in links.iter().enumerate() {
        say!(prose, "Then ", names[at], " has ", An(link.ends[1].digit), ", at ", or(&link.ends[1].cells));
        if let Some(End { digit, cells }) = links.get(at + 1).map(|next| &next.ends[0]) {
            say!(prose, ", which rules out ", and(cells), ", so ", names[at + 1], " has no ", digit);
        }
        say!(prose, ". ");
    }
    chain_words::conclude(prose, start, end, &deduction.removed);
}

#[cfg(test)]
mod tests {
    use super::super::position::conclusions;
    use super::*;

    #[test]
    fn two_sets_that_compete_for_a_digit_keep_another() {
        assert_eq!(conclusions(&ALS_XZ, "r1c1 12; r5c1 134; r5c5 234; r5c9 34"), "r1c5<>2");
        assert_eq!(conclusions(&ALS_XZ, "r1c1 12; r5c1 134; r5c5 234; r5c9 35"), "");
    }

    #[test]
    fn three_sets_make_a_wing() {
        assert_eq!(conclusions(&ALS_XY_WING, "r1c1 12; r5c1 13; r5c5 345; r9c5 245; r7c5 45"), "r1c5<>2 r9c1<>2");
        assert_eq!(conclusions(&ALS_XY_WING, "r1c1 12; r5c1 13; r5c5 345; r9c5 245; r7c5 46"), "");
    }
}
