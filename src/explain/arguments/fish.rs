//! Fish, with fins and without.

use super::premises::{self, CELLS_A_BEAT, Finding};
use crate::explain::prose::say;
use crate::explain::signs::{Case, MarkRole, Tag, Tint};
use crate::explain::words::fish as words;
use crate::explain::words::names::HousesOfAKind;
use crate::explain::words::phrases::{and, cells_of, or};
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Digit, Grid, House, Kind};
use crate::logic::{Cover, End, Premise};

struct Fish {
    digit: Digit,
    base: Vec<House>,
    cover: Vec<House>,
    /// These places of the base lie in the cover.
    body: Vec<Cell>,
}

pub(super) fn tell(out: &mut Writer<'_>, grid: &Grid, Cover { base, cover, fins }: &Cover, removed: &[Candidate]) {
    let houses = |sets: &[Premise]| sets.iter().filter_map(|set| set.house()).collect();
    let places = base.iter().flat_map(|premise| premise.possibilities(grid));
    let body = places.filter(|place| !fins.contains(place)).map(|place| place.cell).collect();
    let fish = Fish { digit: removed[0].digit, base: houses(base), cover: houses(cover), body };
    premises::lay_out(out, grid, base.iter().copied());
    if !fins.is_empty() {
        return fish.tell_with_fins(out, grid, fins, removed);
    }
    out.beat();
    say!(out, words::ALL_IN_THE_COVER, cover = HousesOfAKind(&fish.cover));
    out.keep(|signs| signs.tint(fish.cover.iter().copied(), Tint::Cover));
    fish.count(out);
    fish.cover.iter().for_each(|&line| premises::used_up(out, grid, line, fish.digit, &fish.body));
}

impl Fish {
    /// Tells the crux: there are just as many digits as lines to put them in.
    fn count(&self, out: &mut Writer<'_>) {
        let (base, cover) = (self.base[0].kind, self.cover[0].kind);
        out.beat();
        say!(out, words::ONE_IN_EACH_LINE, count = self.base.len(), base, digit = self.digit, cover);
        out.draw(|signs| signs.tint(self.base.iter().copied(), Tint::Base));
    }

    fn tell_with_fins(&self, out: &mut Writer<'_>, grid: &Grid, fins: &[Candidate], removed: &[Candidate]) {
        let digit = self.digit;
        let home = grid.shape.house_of(fins[0].cell, Kind::Box);
        let (base, cover, spare) = (HousesOfAKind(&self.base), HousesOfAKind(&self.cover), and(cells_of(fins)));
        out.beat();
        say!(out, words::ALL_BUT_THE_FINS, cover, spare, home);
        out.keep(|signs| {
            signs.tint(self.cover.iter().copied(), Tint::Cover);
            signs.tag(cells_of(fins), Tag::Fin);
        });

        let letter = out.open(Case::First);
        say!(out, words::SUPPOSE_A_FIN, spare, digit, home, targets = and(cells_of(removed)));
        out.draw(|signs| {
            signs.tint([home], Tint::Link);
            let finding = Finding::new(End { digit, cells: cells_of(fins).collect() }, letter, Case::First);
            finding.draw_ruling_out(signs, removed, Case::First);
        });
        out.close();
        // One picture cannot show a fin both true and false.
        out.next_figure();

        out.open(Case::Second);
        say!(out, words::SUPPOSE_NO_FIN, spare, digit, base, cover);
        out.keep(|signs| signs.mark(fins.iter().copied(), MarkRole::RuledOut(Case::Second)));
        self.count(out);
        self.cover.iter().for_each(|&line| self.rule_out_along(out, grid, line, removed));
        out.close();

        for removals in removed.chunks(CELLS_A_BEAT) {
            out.beat();
            say!(out, words::BOTH_CASES_RULE_OUT, targets = and(cells_of(removals)), digit);
            out.remove(removals);
        }
    }

    /// Without its fins, the fish rules out those of the removals that lie in this line of its cover.
    fn rule_out_along(&self, out: &mut Writer<'_>, grid: &Grid, line: House, removed: &[Candidate]) {
        let digit = self.digit;
        let targets: Vec<Candidate> =
            removed.iter().copied().filter(|gone| grid.shape.contains(line, gone.cell)).collect();
        if targets.is_empty() {
            return;
        }
        let holders = self.body.iter().copied().filter(|&cell| grid.shape.contains(line, cell));
        let places = or(holders.clone());
        let letter = out.beat();
        say!(out, words::LINE_RULES_OUT, line, digit, places, targets = and(cells_of(&targets)), kind = line.kind);
        let finding = Finding::new(End { digit, cells: holders.collect() }, letter, Case::Second);
        out.draw(|signs| finding.draw_ruling_out(signs, &targets, Case::Second));
    }
}
