//! What every family tells: a premise, and why a candidate goes.

use crate::explain::prose::{Phrase, Prose, fill, phrase, say};
use crate::explain::signs::{Case, Letter, MarkRole, Signs, Tint};
use crate::explain::words::phrases::{and, by_digits, cells_of, comma_and, comma_or, grouped, or};
use crate::explain::words::premises as words;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Digit, Digits, Grid, House, Region, RegionKind, Rules};
use crate::language::template::Inflection;
use crate::logic::{End, Premise};

/// A longer list of cells goes on in another beat, so that each stays within its 40 words.
pub(super) const CELLS_A_BEAT: usize = 12;

/// A larger group is pointed to rather than listed again.
const CELLS_REPEATED: usize = 4;

/// Says which possibilities a premise has.
pub(super) fn state(out: &mut Writer<'_>, grid: &Grid, premise: Premise) {
    match premise {
        Premise::Cell(cell) => say!(out, words::DIGITS_OF_A_CELL, cell, digits = or(grid.marks(cell))),
        Premise::House(house, digit) => {
            say!(out, words::PLACES_OF_A_DIGIT, house, digit, places = or(grid.cells_for(house, digit)));
        }
    }
}

pub(super) fn draw(signs: &mut Signs, grid: &Grid, premise: Premise, tint: Tint) {
    signs.mark(premise.possibilities(grid), MarkRole::Possible);
    signs.tint(premise.house(), tint);
}

/// Owns up to the possibilities that the premises lack although no filled digit rules them out. A reader who
/// checks a premise against the rules would otherwise find it false.
pub(super) fn earlier_losses(out: &mut Writer<'_>, grid: &Grid, premises: &[Premise]) {
    /// More than this would overfill the beat, and are not listed.
    const LISTED: usize = 6;
    let shape = grid.shape;
    let mut lost: Vec<Candidate> = Vec::new();
    for &premise in premises {
        match premise {
            Premise::Cell(cell) => {
                lost.extend((shape.digits() - grid.marks(cell)).iter().map(|digit| cell.with(digit)))
            }
            Premise::House(house, digit) => {
                let others = grid.open_places(house) - grid.places(house, digit);
                lost.extend(shape.cells_at(house, others).map(|cell| cell.with(digit)));
            }
        }
    }
    lost.retain(|gone| grid.allowed(gone.cell).has(gone.digit));
    lost.sort_unstable();
    lost.dedup();
    if lost.is_empty() {
        return;
    }
    out.aside();
    if lost.len() > LISTED {
        return say!(out, words::MANY_EARLIER_LOSSES);
    }
    let groups = by_digits(&lost);
    let losses =
        groups.iter().map(|(digits, cells)| phrase!(words::DIGITS_AT_CELLS, digits = and(*digits), cells = and(cells)));
    say!(out, words::EARLIER_LOSSES, losses = comma_and(losses));
}

/// Tells each premise of a pattern in a beat of its own, and keeps it on the picture.
pub(super) fn lay_out(out: &mut Writer<'_>, grid: &Grid, premises: impl IntoIterator<Item = Premise>) {
    for premise in premises {
        out.beat();
        state(out, grid, premise);
        out.keep(|signs| draw(signs, grid, premise, Tint::Base));
    }
}

/// Removes a digit from the rest of a house, as the house is known to get it in one of some cells.
pub(super) fn used_up(out: &mut Writer<'_>, grid: &Grid, house: House, digit: Digit, among: &[Cell]) {
    let holders: Vec<Cell> = grid.cells_for(house, digit).filter(|cell| among.contains(cell)).collect();
    let removals =
        out.untold(|gone| gone.digit == digit && grid.shape.contains(house, gone.cell) && !among.contains(&gone.cell));
    for removals in removals.chunks(CELLS_A_BEAT) {
        out.beat();
        let (places, targets) = (or(&holders), and(cells_of(removals)));
        say!(out, words::USED_UP, house, digit, places, targets);
        out.draw_unlettered(|signs| signs.mark(holders.iter().map(|holder| holder.with(digit)), MarkRole::Possible));
        out.remove(removals);
    }
}

/// Something that is true in one case, and the beat that says so.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Finding {
    pub(super) end: End,
    pub(super) letter: Letter,
    pub(super) role: MarkRole,
}

impl Finding {
    /// A digit that is supposed or inferred. Only a single cell is known to hold it.
    pub(super) fn new(end: End, letter: Letter, case: Case) -> Self {
        let role = if end.cells.len() == 1 { MarkRole::Supposed(case) } else { MarkRole::OneOf(case) };
        Self { end, letter, role }
    }

    pub(super) fn draw(&self, signs: &mut Signs) {
        signs.letter = Some(self.letter);
        signs.mark(self.end.candidates(), self.role);
    }

    /// Draws it with the candidates that it rules out in its case.
    pub(super) fn draw_ruling_out(&self, signs: &mut Signs, targets: &[Candidate], case: Case) {
        self.draw(signs);
        signs.mark(targets.iter().copied(), MarkRole::RuledOut(case));
    }

    /// Returns the region that a cell shares with every place of this digit. Under unusual rules there may be no such
    /// region although it sees them all, and then this returns the region that it shares with each.
    pub(super) fn regions_shared_with(&self, rules: Rules<'_>, cell: Cell) -> Vec<Region> {
        match rules.common_region(&[&[cell], self.end.cells.as_slice()].concat()) {
            Some(region) => vec![region],
            None => self.end.cells.iter().filter_map(|&place| rules.shared_region(cell, place)).collect(),
        }
    }

    /// Returns the same, but where there is a choice takes the region that holds most of the `removals`. Those are then told
    /// together, and fewer houses are shaded.
    fn regions_reaching(&self, rules: Rules<'_>, cell: Cell, removals: &[Candidate]) -> Vec<Region> {
        let is_shared = |&region: &Region| self.end.cells.iter().all(|&place| rules.contains(region, place));
        let outside = |&region: &Region| removals.iter().filter(|gone| !rules.contains(region, gone.cell)).count();
        match rules.regions_of(cell).filter(is_shared).min_by_key(outside) {
            Some(region) => vec![region],
            None => self.regions_shared_with(rules, cell),
        }
    }

    /// Splits it into what lies in each of those regions.
    fn by_region(&self, regions: &[Region]) -> Vec<(Region, Self)> {
        let places = grouped(regions.iter().copied().cycle().zip(self.end.cells.iter().copied()));
        let share = |cells: Vec<Cell>| Self { end: End { cells: cells.into_iter().collect(), ..self.end }, ..*self };
        places.into_iter().map(|(region, cells)| (region, share(cells))).collect()
    }
}

/// Closes an argument by cases: one of the findings holds, so whatever they all rule out goes.
pub(super) fn either_way(out: &mut Writer<'_>, rules: Rules<'_>, findings: &[Finding]) {
    if out.untold(|gone| findings.iter().all(|finding| finding.end.rules_out(rules, gone))).is_empty() {
        return;
    }
    // The cross of an empty rectangle would hide a part of the houses that are shaded next.
    out.restage(|stage| stage.signs.cross.clear());
    out.beat();
    let digit = findings[0].end.digit;
    if findings.iter().all(|finding| finding.end.digit == digit) {
        say!(out, words::EITHER_WAY_ONE_DIGIT, digit, places = or(cells_once(findings)));
    } else {
        let outcomes = comma_or(findings.iter().map(|Finding { end, letter, .. }| {
            phrase!(words::CITED_FINDING, cells = and(&end.cells), digit = end.digit, letter)
        }));
        say!(out, words::EITHER_WAY, outcomes);
    }
    out.draw(|signs| findings.iter().for_each(|finding| finding.draw(signs)));
    ruled_out_by_all(out, rules, findings);
}

/// Removes what each of the findings rules out, given that one of them is true.
pub(super) fn ruled_out_by_all(out: &mut Writer<'_>, rules: Rules<'_>, findings: &[Finding]) {
    let removals = out.untold(|gone| findings.iter().all(|finding| finding.end.rules_out(rules, gone)));
    let everywhere: Vec<Cell> = findings.iter().flat_map(|finding| finding.end.cells.iter().copied()).collect();
    // For each finding, these are the regions in which it rules the candidate out. There are none if it fills the
    // candidate's own cell.
    let reasons = |gone: Candidate| -> Vec<Vec<Region>> {
        let with_all = rules.common_region(&[&[gone.cell], everywhere.as_slice()].concat());
        let regions = |finding: &Finding| {
            with_all.map_or_else(|| finding.regions_reaching(rules, gone.cell, &removals), |region| vec![region])
        };
        findings
            .iter()
            .map(|finding| if finding.end.digit == gone.digit { regions(finding) } else { Vec::new() })
            .collect()
    };
    let mut is_first = true;
    for (regions, removals) in grouped(removals.iter().map(|&gone| (reasons(gone), gone))) {
        // Several regions take more words, and leave room for fewer cells.
        for removals in
            removals.chunks(if regions.iter().any(Vec::is_empty) { rules.shape.size } else { CELLS_A_BEAT / 2 })
        {
            // The first removal shares its figure with the beat that has just named the findings.
            if std::mem::take(&mut is_first) {
                out.further_beat()
            } else {
                out.beat()
            };
            say_why(out, findings, &regions, removals);
            out.draw(|signs| {
                findings.iter().for_each(|finding| finding.draw(signs));
                shade_what_they_reach(signs, findings, &regions);
            });
            out.remove(removals);
        }
    }
}

/// Shades the regions of each finding in the colour of its case, so that a removal lies where the colours cross. A region
/// that all the findings share has no colour.
fn shade_what_they_reach(signs: &mut Signs, findings: &[Finding], regions: &[Vec<Region>]) {
    signs.letter = None;
    for (finding, own) in findings.iter().zip(regions) {
        for region in own {
            let is_of_all = regions.iter().all(|others| others.contains(region));
            let case = finding.role.case().filter(|&case| case != Case::Only && !is_of_all);
            signs.tint([*region], case.map_or(Tint::Link, Tint::Reach));
        }
    }
}

/// Returns the cells of some findings, each once.
fn cells_once(findings: &[Finding]) -> Vec<Cell> {
    let cells = findings.iter().flat_map(|finding| &finding.end.cells);
    grouped(cells.map(|&cell| (cell, ()))).into_iter().map(|(cell, _)| cell).collect()
}

fn say_why(out: &mut Writer<'_>, findings: &[Finding], regions: &[Vec<Region>], removals: &[Candidate]) {
    let Candidate { cell, digit } = removals[0];
    let seen = grouped(findings.iter().zip(regions).flat_map(|(finding, regions)| finding.by_region(regions)));
    let sightings = comma_and(
        seen.iter().map(|(region, findings)| phrase!(words::HOUSE_WITH_CELLS, region, cells = CellsOf(findings))),
    );
    match findings.iter().position(|finding| finding.end.digit != digit) {
        None => {
            let targets = and(cells_of(removals));
            say!(out, words::SEES_EVERY_CASE, targets, sightings, digit);
        }
        Some(_) if seen.is_empty() => {
            let digits: Digits = removals.iter().map(|gone| gone.digit).collect();
            let own = or(findings.iter().map(|finding| finding.end.digit).collect::<Digits>());
            say!(out, words::FILLED_IN_EVERY_CASE, cell, own, digits = or(digits));
        }
        Some(at) => {
            say!(out, words::FILLED_OR_SEEN, number = at + 1, cell, own = findings[at].end.digit, sightings, digit);
        }
    }
}

/// The cells of some findings, as a phrase.
struct CellsOf<'a>(&'a [Finding]);

impl Phrase for CellsOf<'_> {
    fn write(&self, prose: &mut Prose) {
        self.write_inflected(prose, Inflection::PLAIN);
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        let cells = cells_once(self.0);
        if cells.len() <= CELLS_REPEATED {
            return and(&cells).write_inflected(prose, inflection);
        }
        let letters = and(self.0.iter().map(|finding| phrase!(words::CITED_BEAT, letter = finding.letter)));
        fill!(prose, words::PLACES_IN_BEATS, letters);
    }
}

/// Returns `row`, or `row or diagonal` where several kinds of region are shared.
pub(super) fn kinds_of(regions: &[Region]) -> impl Phrase + Clone + use<> {
    let mut kinds: Vec<RegionKind> = regions.iter().map(|region| region.kind()).collect();
    kinds.sort_unstable();
    kinds.dedup();
    or(kinds)
}
