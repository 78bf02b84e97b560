//! Supposing something, and following it from premise to premise.

use super::arrows;
use super::losses::{Known, Loss, Reason};
use super::premises::{self, Finding};
use crate::explain::prose::{Phrase, PhraseFn, Prose, fill, phrase, say};
use crate::explain::signs::{Case, CellRole, Letter, MarkRole, Tag, Tint};
use crate::explain::words::phrases::{and, comma_and, grouped};
use crate::explain::words::supposition as words;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Grid, House, Region};
use crate::logic::{End, Premise, Technique};

/// An inference goes on in another beat rather than put a greater load on one. A premise weighs one for each of its
/// possibilities, and the rest weighs as follows. That keeps the longest beat within its 40 words.
const MOST_LOAD: usize = 32;
const LOAD_OF_A_TITLE: usize = 2;
/// This is the load of a conclusion, or of a reason that only cites an earlier beat.
const LOAD_OF_A_STATEMENT: usize = 5;
/// This is the load of a reason that also says which house it works through.
const LOAD_OF_A_SIGHTING: usize = 9;
const LOAD_OF_A_DEAD_END: usize = 13;
/// This is added for each candidate that a reason lists, and for each cell of a conclusion that is a group.
const LOAD_OF_A_CANDIDATE: usize = 2;

/// One case of an argument while it is being told.
pub(super) struct Supposition<'a> {
    grid: &'a Grid,
    case: Case,
    /// This beat opened it.
    pub(super) opened: Letter,
    pub(super) known: Known,
    /// Its beats so far have ruled these out.
    struck: Vec<Candidate>,
    /// It has left this house without a place for a digit.
    failed_house: Option<House>,
    /// Within a nested net, arrows would double the pages, so only the letters show what follows from what.
    pub(super) has_arrows: bool,
    /// This is set once the reader has been told that the case contradicts itself.
    is_impossible: bool,
}

impl<'a> Supposition<'a> {
    fn new(out: &Writer<'_>, grid: &'a Grid, case: Case, opened: Letter) -> Self {
        Self {
            grid,
            case,
            opened,
            known: Known::default(),
            struck: Vec::new(),
            failed_house: None,
            has_arrows: !out.is_inner(),
            is_impossible: false,
        }
    }

    /// Opens a case in which `end` is true.
    pub(super) fn that(out: &mut Writer<'_>, grid: &'a Grid, case: Case, end: End) -> Self {
        let letter = out.open(case);
        let (cells, digit) = (and(&end.cells), end.digit);
        match case {
            Case::Only => say!(out, words::SUPPOSE, cells, digit),
            _ => say!(out, words::SUPPOSE_IN_A_CASE, case, cells, digit),
        }
        if let [cell] = end.cells[..] {
            out.note_supposed(cell.with(end.digit));
        }
        let mut supposition = Self::new(out, grid, case, letter);
        supposition.learn(out, end, letter);
        supposition
    }

    /// Opens the supposition that a candidate is false.
    pub(super) fn that_not(out: &mut Writer<'_>, grid: &'a Grid, denied: Candidate) -> Self {
        let letter = out.open(Case::Only);
        say!(out, words::SUPPOSE_NOT, cell = denied.cell, digit = denied.digit);
        out.keep(|signs| signs.mark([denied], MarkRole::RuledOut(Case::Only)));
        let known = Known { denied: Some((denied, letter)), ..Known::default() };
        Self { known, ..Self::new(out, grid, Case::Only, letter) }
    }

    /// Goes on, in a new figure, with a supposition that is open already.
    pub(super) fn resumed(
        out: &mut Writer<'_>,
        grid: &'a Grid,
        opened: Letter,
        removed: Vec<(Candidate, Letter)>,
    ) -> Self {
        out.restage(|stage| {
            for &(gone, letter) in &removed {
                stage.signs.letter = Some(letter);
                stage.signs.mark([gone], MarkRole::RuledOut(Case::Only));
            }
        });
        let known = Known { removed, ..Known::default() };
        Self { known, has_arrows: false, ..Self::new(out, grid, Case::Only, opened) }
    }

    /// Says what the case rules out by itself, if it has needed no inference.
    pub(super) fn suffices(&self, out: &mut Writer<'_>) {
        /// More would only repeat the conclusion.
        const NAMED: usize = 3;
        let [finding] = self.known.findings.as_slice() else {
            // The last inference has said what the case comes to.
            return;
        };
        let removals = out.untold(|gone| finding.end.rules_out(self.grid.rules(), gone));
        if !(1..=NAMED).contains(&removals.len()) {
            return say!(out, words::NEEDS_NO_MORE);
        }
        let rules = self.grid.rules();
        // A removal of another digit is in the finding's own cell, and so needs no region.
        let regions = |gone: &Candidate| match gone.digit == finding.end.digit {
            true => finding.regions_shared_with(rules, gone.cell),
            false => Vec::new(),
        };
        let by_regions = grouped(removals.iter().map(|gone| ((gone.digit, regions(gone)), gone.cell)));
        let by_digit =
            grouped(by_regions.iter().map(|((digit, regions), cells)| (*digit, with_their_regions(cells, regions))));
        let reasons = by_digit
            .iter()
            .map(|(digit, places)| phrase!(words::A_DIGIT_AT_CELLS, digit, cells = comma_and(places.iter().cloned())));
        say!(out, words::ALONE_RULES_OUT, reasons = and(reasons));
        out.draw(|signs| signs.mark(removals.iter().copied(), MarkRole::RuledOut(self.case)));
    }

    /// Closes it, and returns what was known in it.
    pub(super) fn close(self, out: &mut Writer<'_>) -> Vec<Finding> {
        out.close();
        self.known.findings
    }

    /// Closes it, and concludes its opposite.
    pub(super) fn refute(self, out: &mut Writer<'_>, conclusion: Candidate) -> Letter {
        out.close();
        if self.known.denied.is_none() {
            if self.has_arrows && self.would_blur_the_removal_of(conclusion) {
                out.next_figure();
            }
            return refuted(out, self.opened, conclusion);
        }
        let Candidate { cell, digit } = conclusion;
        let letter = out.beat();
        say!(out, words::IMPOSSIBLE_SO_TRUE, opened = self.opened, cell, digit);
        out.place(conclusion);
        letter
    }

    /// Tells whether the figure of the dead end could not show clearly that the supposed digit goes. In the house that
    /// fails, the two red frames would fuse. With other marks struck too, the cell could seem to be decided, or empty.
    fn would_blur_the_removal_of(&self, supposed: Candidate) -> bool {
        let others = self.grid.marks(supposed.cell).without(supposed.digit);
        let standing = others.iter().filter(|&digit| !self.struck.contains(&supposed.cell.with(digit))).count();
        self.failed_house.is_some_and(|house| self.grid.shape.contains(house, supposed.cell))
            || standing < others.len() && standing <= 1
    }

    fn learn(&mut self, out: &mut Writer<'_>, end: End, letter: Letter) {
        let finding = Finding::new(end, letter, self.case);
        out.keep(|signs| finding.draw(signs));
        self.known.findings.push(finding);
    }

    /// States a premise, rules out all of it but `left`, and takes that as true.
    pub(super) fn infer(&mut self, out: &mut Writer<'_>, premise: Premise, left: End) {
        self.infer_by(out, None, premise, left);
    }

    /// Infers as [`Self::infer`] does, under the title of a technique if one is given.
    pub(super) fn infer_by(&mut self, out: &mut Writer<'_>, title: Option<Technique>, premise: Premise, mut left: End) {
        // Where a row and a column of a box cross, a cell of the group that is left may be ruled out too.
        if left.cells.len() > 1 {
            let standing: Vec<Cell> = left
                .candidates()
                .filter(|&kept| !self.known.rules_out(self.grid.rules(), kept))
                .map(|kept| kept.cell)
                .collect();
            left.cells = if standing.is_empty() { left.cells } else { standing.into() };
        }
        self.rule_out(out, title, premise, Some(&left));

        let letter = out.letter();
        say!(out, words::CONCLUSION, cells = and(&left.cells), digit = left.digit);
        let clash = self
            .known
            .findings
            .iter()
            .find(|finding| left.candidates().all(|kept| finding.end.rules_out(self.grid.rules(), kept)));
        let clash = clash.map(|finding| finding.letter).filter(|_| self.case != Case::Only && !self.is_impossible);
        self.learn(out, left, letter);
        // A chain holds even where one of its cases defeats itself, but a reader who notices would suspect a mistake.
        if let Some(earlier) = clash {
            self.is_impossible = true;
            out.further_beat();
            say!(out, words::CASE_DEFEATS_ITSELF, earlier);
        }
    }

    /// States a premise and rules out all of it.
    pub(super) fn dead_end(&mut self, out: &mut Writer<'_>, premise: Premise) {
        self.failed_house = premise.house();
        if self.rule_out(out, None, premise, None) + LOAD_OF_A_DEAD_END > MOST_LOAD {
            out.further_beat();
        }
        match premise {
            Premise::Cell(cell) => say!(out, words::NO_DIGIT_LEFT, cell),
            Premise::House(house, digit) => say!(out, words::NO_PLACE_LEFT, house, digit),
        }
        out.draw(|signs| match premise {
            Premise::Cell(cell) => {
                signs.pick([cell], CellRole::Trouble);
                signs.tag([cell], Tag::Empty);
            }
            Premise::House(house, digit) => signs.tint([house], Tint::Trouble(digit)),
        });
    }

    /// States a premise, and says what takes each of its possibilities but `left`. Returns the load of its last beat.
    fn rule_out(
        &mut self,
        out: &mut Writer<'_>,
        title: Option<Technique>,
        premise: Premise,
        left: Option<&End>,
    ) -> usize {
        let (shape, rules) = (self.grid.shape, self.grid.rules());
        let is_lost = |possible: &Candidate| left.is_none_or(|left| left.candidates().all(|kept| kept != *possible));
        let losses = self.known.losses(rules, premise.possibilities(self.grid).filter(is_lost));
        // Arrows would knot at a dead end or in a crowded cell, so the houses that they would run through are shaded instead.
        let is_shaded = left.is_none() || arrows::would_knot(premise, &losses);
        // The figure in hand starts with the loss that has this index.
        let mut first_shown = 0;
        out.beat();
        let mut carried = premise.possibilities(self.grid).count();
        if let Some(technique) = title {
            say!(out, words::TITLE, technique);
            carried += LOAD_OF_A_TITLE;
        }
        premises::state(out, self.grid, premise);
        out.draw_unlettered(|signs| premises::draw(signs, self.grid, premise, Tint::Link));
        for (at, loss) in losses.iter().enumerate() {
            // The conclusion stays with the last loss, so that it never has a beat to itself.
            let conclusion = left.filter(|_| at + 1 == losses.len());
            let load = load_of(loss, conclusion);
            carried += load;
            let is_covered = |earlier| self.has_arrows && !is_shaded && arrows::cover_each_other(shape, earlier, loss);
            let opens_a_figure = losses[first_shown..at].iter().any(is_covered);
            let opens_a_beat = opens_a_figure || carried > MOST_LOAD;
            if opens_a_figure {
                out.next_figure();
                out.beat();
                first_shown = at;
            } else if opens_a_beat {
                out.further_beat();
            }
            if opens_a_beat {
                carried = load;
            }
            let before = losses[..at].last().filter(|_| !opens_a_beat);
            loss.say(out, rules, premise, before, opens_a_beat);
            out.draw_unlettered(|signs| premises::draw(signs, self.grid, premise, Tint::Link));
            self.draw_loss(out, loss, is_shaded);
        }
        // A group that is left has dashed signs and a caption. An arrow to it would get lost among the outlines.
        if let (Premise::House(house, digit), Some(left), true) = (premise, left, self.has_arrows)
            && let [cell] = left.cells[..]
        {
            self.point_to_what_is_left(out, house, &losses, cell.with(digit));
        }
        carried
    }

    /// Strikes what is lost, and shows its cause by a shade or by an arrow.
    fn draw_loss(&mut self, out: &mut Writer<'_>, loss: &Loss, is_shaded: bool) {
        out.keep(|signs| signs.mark(loss.lost.iter().copied(), MarkRole::RuledOut(self.case)));
        // A mark that is struck already has had its arrow.
        let is_news = loss.lost.iter().any(|gone| !self.struck.contains(gone));
        self.struck.extend(&loss.lost);
        let Some(cause) = loss.cause().filter(|_| self.has_arrows) else { return };
        if is_shaded {
            out.draw_unlettered(|signs| signs.tint(loss.regions(self.grid.rules()), Tint::Reach(self.case)));
        } else if is_news {
            out.draw(|signs| signs.arrow(self.grid.shape, &Vec::from_iter(cause.candidates()), &loss.lost, self.case));
        }
    }

    /// Draws an arrow from each loss of a house to the place that it has left, if there is room. A caption says the
    /// same, unless a single arrow does.
    fn point_to_what_is_left(&self, out: &mut Writer<'_>, house: House, losses: &[Loss], left: Candidate) {
        let shape = self.grid.shape;
        let has_room = arrows::can_all_point_to(shape, losses, left);
        if has_room {
            out.draw(|signs| losses.iter().for_each(|loss| signs.arrow(shape, &loss.lost, &[left], self.case)));
        }
        if !has_room || losses.len() != 1 {
            out.caption(phrase!(words::CAPTION_OF_WHAT_IS_LEFT, house, digit = left.digit, place = left.cell));
        }
    }
}

/// Returns `r1c2 and r1c5 (same row)` or, without a region, `r1c1 (same cell)`.
fn with_their_regions<'a>(cells: &'a [Cell], regions: &'a [Region]) -> impl Phrase + Clone + 'a {
    PhraseFn(move |prose: &mut Prose| match regions {
        [] => fill!(prose, words::IN_THE_SAME_CELL, cell = cells[0]),
        _ => fill!(prose, words::IN_THE_SAME_HOUSE, cells = and(cells), kinds = premises::kinds_of(regions)),
    })
}

/// Returns the load that a loss puts on its beat, with the conclusion if that follows it.
fn load_of(loss: &Loss, conclusion: Option<&End>) -> usize {
    let listed = loss.lost.len() + loss.cause().map_or(0, |cause| cause.cells.len());
    let of_reason = match loss.reason {
        Reason::Seen(..) | Reason::SeenApart(..) => LOAD_OF_A_SIGHTING,
        Reason::Denied(_) | Reason::Removed(_) | Reason::Taken(_) => LOAD_OF_A_STATEMENT,
    };
    let of_conclusion = match conclusion.map(|end| end.cells.len()) {
        None => 0,
        Some(1) => LOAD_OF_A_STATEMENT,
        Some(cells) => LOAD_OF_A_STATEMENT + LOAD_OF_A_CANDIDATE * cells,
    };
    of_reason + LOAD_OF_A_CANDIDATE * listed + of_conclusion
}

/// Removes a candidate whose supposition, in the beat `opened`, has failed.
pub(super) fn refuted(out: &mut Writer<'_>, opened: Letter, supposed: Candidate) -> Letter {
    let Candidate { cell, digit } = supposed;
    let letter = out.beat();
    say!(out, words::IMPOSSIBLE_SO_FALSE, opened, cell, digit);
    out.remove(&[supposed]);
    letter
}
