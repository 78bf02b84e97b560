//! Supposing something, and following it from premise to premise.

use super::premises::{self, Finding};
use crate::explain::prose::{PhraseFn, Prose, fill, phrase, say};
use crate::explain::segment::Segment;
use crate::explain::signs::{Case, CellRole, Letter, MarkRole, Tag, Tint};
use crate::explain::words::phrases::{and, cells_of, grouped, or};
use crate::explain::words::supposition as words;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Digits, Grid, House, Region};
use crate::logic::{End, Premise, Technique};

/// More arrows than this would knot among the marks of one cell. So the houses are shaded instead or, if the arrows
/// would all lead to one mark, a caption speaks for them.
const ARROWS_INTO_A_CELL: usize = 2;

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

/// What takes a possibility from a premise.
#[derive(Clone, Copy, PartialEq)]
enum Reason {
    /// It is the candidate that was supposed false.
    Denied(Letter),
    /// An inner step of a nested net, in the beat with this letter, removed it.
    Removed(Letter),
    /// The finding with this index fills its cell.
    Taken(usize),
    /// The finding with this index has its digit in this region.
    Seen(usize, Region),
    /// This cell sees each place of the finding, but in different houses.
    SeenApart(usize, Cell),
}

/// One case of an argument while it is being told.
pub(super) struct Supposition<'a> {
    grid: &'a Grid,
    case: Case,
    /// This beat opened it.
    pub(super) opened: Letter,
    denied: Option<Candidate>,
    /// Inner steps have removed these since the grid stood as it does in `grid`.
    removed: Vec<(Candidate, Letter)>,
    findings: Vec<Finding>,
    /// Its beats so far have ruled these out.
    struck: Vec<Candidate>,
    /// It has left this house without a place for a digit.
    failed_house: Option<House>,
    /// In a chain each step leans on the one before it. In a net it leans on the earliest that will do.
    pub(super) is_chain: bool,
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
            denied: None,
            removed: Vec::new(),
            findings: Vec::new(),
            struck: Vec::new(),
            failed_house: None,
            is_chain: false,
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
        Self { denied: Some(denied), ..Self::new(out, grid, Case::Only, letter) }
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
        Self { removed, has_arrows: false, ..Self::new(out, grid, Case::Only, opened) }
    }

    /// Returns what is known so far, in order.
    pub(super) fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Says what the case rules out by itself, if it has needed no inference.
    pub(super) fn suffices(&self, out: &mut Writer<'_>) {
        /// More would only repeat the conclusion.
        const NAMED: usize = 3;
        let [finding] = self.findings.as_slice() else {
            // The last inference has said what the case comes to.
            return;
        };
        let removals = out.untold(|gone| finding.rules_out(self.grid.rules(), gone));
        if !(1..=NAMED).contains(&removals.len()) {
            return say!(out, words::NEEDS_NO_MORE);
        }
        let rules = self.grid.rules();
        let reasons = removals.iter().map(|&Candidate { cell, digit }| {
            PhraseFn(move |prose: &mut Prose| {
                if digit == finding.end.digit {
                    let kinds = premises::kinds_of(&finding.regions_shared_with(rules, cell));
                    fill!(prose, words::IN_THE_SAME_HOUSE, digit, cell, kinds);
                } else {
                    fill!(prose, words::IN_THE_SAME_CELL, digit, cell);
                }
            })
        });
        say!(out, words::ALONE_RULES_OUT, reasons = and(reasons));
        out.draw(|signs| signs.mark(removals.iter().copied(), MarkRole::RuledOut(self.case)));
    }

    /// Closes it, and returns what was known in it.
    pub(super) fn close(self, out: &mut Writer<'_>) -> Vec<Finding> {
        out.close();
        self.findings
    }

    /// Closes it, and concludes its opposite.
    pub(super) fn refute(self, out: &mut Writer<'_>, conclusion: Candidate) -> Letter {
        out.close();
        if self.denied.is_none() {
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
        self.findings.push(finding);
    }

    /// States a premise, rules out all of it but `left`, and takes that as true.
    pub(super) fn infer(&mut self, out: &mut Writer<'_>, premise: Premise, left: End) {
        self.infer_by(out, None, premise, left);
    }

    /// Infers as [`Self::infer`] does, under the title of a technique if one is given.
    pub(super) fn infer_by(&mut self, out: &mut Writer<'_>, title: Option<Technique>, premise: Premise, mut left: End) {
        // Where a row and a column of a box cross, a cell of the group that is left may be ruled out too.
        if left.cells.len() > 1 {
            let standing: Vec<Cell> =
                left.candidates().filter(|&kept| self.reason(kept).is_none()).map(|kept| kept.cell).collect();
            left.cells = if standing.is_empty() { left.cells } else { standing.into() };
        }
        self.rule_out(out, title, premise, Some(&left));

        let letter = out.letter();
        say!(out, words::CONCLUSION, cells = and(&left.cells), digit = left.digit);
        let clash = self
            .findings
            .iter()
            .find(|finding| left.candidates().all(|kept| finding.rules_out(self.grid.rules(), kept)));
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
        let is_lost = |possible: &Candidate| left.is_none_or(|left| left.candidates().all(|kept| kept != *possible));
        let reasons = self.reasons(premise.possibilities(self.grid).filter(is_lost));
        // Arrows would knot at a dead end or in a crowded cell, so the houses that they would run through are shaded instead.
        let is_shaded = left.is_none() || premise.cell().is_some() && reasons.len() > ARROWS_INTO_A_CELL;
        // The figure in hand starts with the reason that has this index.
        let mut first_shown = 0;
        out.beat();
        let mut carried = premise.possibilities(self.grid).count();
        if let Some(technique) = title {
            say!(out, words::TITLE, technique);
            carried += LOAD_OF_A_TITLE;
        }
        premises::state(out, self.grid, premise);
        out.draw_unlettered(|signs| premises::draw(signs, self.grid, premise, Tint::Link));
        for (at, (reason, lost)) in reasons.iter().enumerate() {
            // The conclusion stays with the last reason, so that it never has a beat to itself.
            let conclusion = left.filter(|_| at + 1 == reasons.len());
            let load = self.load(*reason, lost, conclusion);
            carried += load;
            let is_covered = |earlier| self.has_arrows && !is_shaded && self.cover_each_other(earlier, &reasons[at]);
            let opens_a_figure = reasons[first_shown..at].iter().any(is_covered);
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
            self.say_why(out, premise, *reason, lost, opens_a_beat);
            out.draw_unlettered(|signs| premises::draw(signs, self.grid, premise, Tint::Link));
            out.keep(|signs| signs.mark(lost.iter().copied(), MarkRole::RuledOut(self.case)));
            // A mark that is struck already has had its arrow.
            let is_news = lost.iter().any(|gone| !self.struck.contains(gone));
            self.struck.extend(lost);
            match self.cause(*reason).filter(|_| self.has_arrows) {
                Some(_) if is_shaded => {
                    out.draw_unlettered(|signs| signs.tint(self.regions(*reason), Tint::Reach(self.case)))
                }
                Some(cause) if is_news => {
                    out.draw(|signs| signs.arrow(self.grid.shape, &Vec::from_iter(cause.candidates()), lost, self.case))
                }
                _ => {}
            }
        }
        // A group that is left has dashed signs and a caption. An arrow to it would get lost among the outlines.
        if let (Premise::House(house, digit), Some(left), true) = (premise, left, self.has_arrows)
            && let [cell] = left.cells[..]
        {
            self.point_to_what_is_left(out, house, &reasons, cell.with(digit));
        }
        carried
    }

    /// Draws an arrow from the places that a house has lost for each reason to the one that it has left. If those arrows
    /// would be too many, or one would squeeze past a lost place, there are none, as some alone would mislead. A caption
    /// says the same, unless a single arrow does.
    fn point_to_what_is_left(
        &self,
        out: &mut Writer<'_>,
        house: House,
        reasons: &[(Reason, Vec<Candidate>)],
        left: Candidate,
    ) {
        let shape = self.grid.shape;
        let losses = || reasons.iter().map(|(_, lost)| lost);
        let is_clear = |own: &Vec<Candidate>| {
            let segment = Segment::between(shape, [own[0].cell, left.cell]);
            losses().filter(|&other| other != own).flatten().all(|lost| !segment.passes(lost.cell))
        };
        let mut is_told_by_one_arrow = false;
        out.draw(|signs| {
            if reasons.len() <= ARROWS_INTO_A_CELL && losses().all(is_clear) {
                losses().for_each(|lost| signs.arrow(shape, lost, &[left], self.case));
                is_told_by_one_arrow = reasons.len() == 1;
            }
        });
        if !is_told_by_one_arrow {
            out.caption(phrase!(words::CAPTION_OF_WHAT_IS_LEFT, house, digit = left.digit, place = left.cell));
        }
    }

    /// Returns the load that a reason puts on its beat, with the conclusion if that follows it.
    fn load(&self, reason: Reason, lost: &[Candidate], conclusion: Option<&End>) -> usize {
        let listed = lost.len() + self.cause(reason).map_or(0, |cause| cause.cells.len());
        let of_reason = match reason {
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

    /// Tells whether two reasons work along the same cells, so that one figure could not show which cause does what.
    fn cover_each_other(&self, one: &(Reason, Vec<Candidate>), other: &(Reason, Vec<Candidate>)) -> bool {
        let ends = |(reason, lost): &(Reason, Vec<Candidate>)| Some([self.cause(*reason)?.cells[0], lost[0].cell]);
        let passes_the_cause = |own: [Cell; 2], [cause, _]: [Cell; 2]| {
            self.grid.shape.are_in_one_line(&own) && Segment::between(self.grid.shape, own).passes(cause)
        };
        let Some((one, other)) = ends(one).zip(ends(other)) else { return false };
        // A digit that takes a place in its own cell has no line to lose.
        one[0] != one[1] && other[0] != other[1] && (passes_the_cause(one, other) || passes_the_cause(other, one))
    }

    fn cause(&self, reason: Reason) -> Option<&End> {
        match reason {
            Reason::Denied(_) | Reason::Removed(_) => None,
            Reason::Taken(at) | Reason::Seen(at, _) | Reason::SeenApart(at, _) => Some(&self.findings[at].end),
        }
    }

    /// Returns the regions through which a reason works.
    fn regions(&self, reason: Reason) -> Vec<Region> {
        match reason {
            Reason::Seen(_, region) => vec![region],
            Reason::SeenApart(at, cell) => self.findings[at].regions_shared_with(self.grid.rules(), cell),
            Reason::Denied(_) | Reason::Removed(_) | Reason::Taken(_) => Vec::new(),
        }
    }

    /// Groups the losses by what takes them. What one finding takes is told in one house, if one holds it all.
    fn reasons(&self, losses: impl Iterator<Item = Candidate>) -> Vec<(Reason, Vec<Candidate>)> {
        let reasons: Vec<(Reason, Candidate)> = losses.filter_map(|lost| Some((self.reason(lost)?, lost))).collect();
        grouped(reasons.iter().map(|&(reason, lost)| {
            let Reason::Seen(at, own) = reason else { return (reason, lost) };
            let fellows = reasons.iter().filter(|(other, _)| matches!(other, Reason::Seen(cause, _) if *cause == at));
            let cells: Vec<Cell> =
                fellows.map(|(_, lost)| lost.cell).chain(self.findings[at].end.cells.iter().copied()).collect();
            (Reason::Seen(at, self.grid.rules().common_region(&cells).unwrap_or(own)), lost)
        }))
    }

    fn reason(&self, lost: Candidate) -> Option<Reason> {
        if self.denied == Some(lost) {
            return Some(Reason::Denied(self.opened));
        }
        if let Some(&(_, letter)) = self.removed.iter().find(|&&(gone, _)| gone == lost) {
            return Some(Reason::Removed(letter));
        }
        let rules = self.grid.rules();
        let mut causes = self.findings.iter().enumerate().filter(|(_, finding)| finding.rules_out(rules, lost));
        let (at, finding) = if self.is_chain { causes.next_back() } else { causes.next() }?;
        if finding.end.digit != lost.digit {
            return Some(Reason::Taken(at));
        }
        match finding.regions_shared_with(rules, lost.cell)[..] {
            [region] => Some(Reason::Seen(at, region)),
            _ => Some(Reason::SeenApart(at, lost.cell)),
        }
    }

    fn say_why(&self, out: &mut Writer<'_>, premise: Premise, reason: Reason, lost: &[Candidate], opens_a_beat: bool) {
        let Candidate { cell, digit } = lost[0];
        match reason {
            Reason::Denied(letter) => {
                say!(out, words::SUPPOSED_FALSE, cell, digit, letter)
            }
            Reason::Removed(letter) => {
                let digits = or(lost.iter().map(|gone| gone.digit).collect::<Digits>());
                let cells = and(lost.chunk_by(|one, next| one.cell == next.cell).map(|same| same[0].cell));
                say!(out, words::REMOVED_EARLIER, cells, digits, letter)
            }
            Reason::Taken(at) => {
                let Finding { end, letter, .. } = &self.findings[at];
                say!(out, words::CELL_IS_TAKEN, cell, other = end.digit, letter);
            }
            Reason::SeenApart(at, _) => {
                let finding = &self.findings[at];
                let kinds = premises::kinds_of(&finding.regions_shared_with(self.grid.rules(), cell));
                let (cause, letter) = (or(&finding.end.cells), finding.letter);
                say!(out, words::SEEN_IN_SEVERAL_HOUSES, digit, cause, letter, cell, kinds);
            }
            Reason::Seen(at, region) => {
                let Finding { end, letter, .. } = &self.findings[at];
                let (cause, kind) = (or(&end.cells), region.kind());
                match premise {
                    Premise::Cell(_) => {
                        say!(out, words::RULES_OUT_A_DIGIT, opens_a_beat, cell, digit, cause, letter, kind);
                    }
                    Premise::House(..) => {
                        let places = and(cells_of(lost));
                        say!(out, words::RULES_OUT_PLACES, digit, cause, letter, places, kind);
                    }
                }
            }
        }
    }
}

/// Removes a candidate whose supposition, in the beat `opened`, has failed.
pub(super) fn refuted(out: &mut Writer<'_>, opened: Letter, supposed: Candidate) -> Letter {
    let Candidate { cell, digit } = supposed;
    let letter = out.beat();
    say!(out, words::IMPOSSIBLE_SO_FALSE, opened, cell, digit);
    out.remove(&[supposed]);
    letter
}
