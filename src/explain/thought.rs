//! A thought is the least that a figure can hold. This says what each draws, and which two cannot share a figure.

use std::rc::Rc;

use super::beat::Beat;
use super::diagram::Diagram;
use super::segment::Segment;
use super::signs::{Case, MarkLine, MarkRole, Sign, Tint};
use crate::grid::{Candidate, Cell, Digits, House, Shape};

/// An inference that needs a caption has several causes, which the reader must gather. This much keeps two such
/// inferences out of one figure.
const WEIGHT_OF_A_CAPTION: usize = 3;

/// One beat, or several that tell one inference and so stay in one figure.
pub(super) struct Thought {
    /// This is the stage before its first beat.
    pub(super) start: Rc<Diagram>,
    pub(super) beats: Vec<Beat>,
}

impl Thought {
    pub(super) fn case(&self) -> Option<Case> {
        self.beats[0].case
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = &Sign<Candidate, MarkRole>> + Clone {
        self.beats.iter().flat_map(|beat| &beat.signs.marks)
    }

    /// Returns the segments of the lines that it adds.
    pub(super) fn segments(&self) -> impl Iterator<Item = Segment> {
        self.lines().map(|line| Segment::between(self.shape(), line.ends()))
    }

    /// Returns how much it fills a figure.
    pub(super) fn weight(&self) -> usize {
        let follows = !self.beats[0].opens && self.is_supposed();
        let is_new = |mark: &&Sign<Candidate, MarkRole>| self.beats.iter().any(|beat| beat.letter == mark.letter);
        let is_inference = follows && self.marks().filter(is_new).any(|mark| mark.role.truth().is_some());
        let is_dead_end = self.dead_end().next().is_some();
        let drawn = self.lines().count().max(usize::from(is_inference || is_dead_end || self.argues_by_shade()));
        let has_a_caption = self.beats.iter().any(|beat| !beat.signs.captions.is_empty());
        if is_inference && has_a_caption { drawn + WEIGHT_OF_A_CAPTION } else { drawn }
    }

    /// Tells whether one figure could not show both it and a later thought clearly.
    pub(super) fn gets_in_the_way_of(&self, later: &Self) -> bool {
        let overlap = |one: &[Cell], other: &[Cell]| one != other && one.iter().any(|cell| other.contains(cell));
        self.segments().any(|own| later.segments().any(|theirs| own.tangles_with(&theirs)))
            || self.segments().any(|own| later.dead_end().any(|cell| own.touches(cell)))
            || self.has_a_line_in_the_colours_of(later)
            || later.has_a_line_in_the_colours_of(self)
            || self.blurs_the_shades_of(later)
            || self.groups().any(|own| later.groups().any(|theirs| overlap(own, theirs)))
    }

    /// A house in the colour of a case says what an arrow would. An arrow that meets it would seem to belong to it.
    fn has_a_line_in_the_colours_of(&self, other: &Self) -> bool {
        let coloured = other.shaded_houses().filter(|sign| sign.role != Tint::Link);
        let mut cells = coloured.flat_map(|sign| self.shape().members(sign.on));
        cells.any(|&cell| self.segments().any(|own| own.touches(cell)))
    }

    /// Tells whether its shaded houses would run into those of a later thought, where either argues by them. The colours
    /// of the cases may cross in the removals of one digit, as that is what they are to show.
    fn blurs_the_shades_of(&self, later: &Self) -> bool {
        let digits = self.removed_digits();
        let is_same_conclusion = !digits.is_empty() && digits == later.removed_digits();
        let blur = |own: &Sign<House, Tint>, theirs: &Sign<House, Tint>| {
            if own.on == theirs.on {
                return own.role != theirs.role;
            }
            let may_cross = is_same_conclusion && own.role != Tint::Link && theirs.role != Tint::Link;
            !may_cross && self.shape().members(own.on).iter().any(|&cell| self.shape().contains(theirs.on, cell))
        };
        (self.argues_by_shade() || later.argues_by_shade())
            && self.shaded_houses().any(|own| later.shaded_houses().any(|theirs| blur(own, theirs)))
    }

    /// Tells whether its shaded houses, and no lines, show why it rules something out.
    fn argues_by_shade(&self) -> bool {
        let removes = !self.is_supposed() && !self.removed_digits().is_empty();
        self.shaded_houses().any(|house| removes || house.role != Tint::Link)
    }

    fn shape(&self) -> &'static Shape {
        self.start.grid.shape
    }

    fn is_supposed(&self) -> bool {
        self.beats[0].depth > 0
    }

    /// Returns the lines that it adds. One that stays on the stage would be in the next figure too, so it is no reason for
    /// a cut.
    fn lines(&self) -> impl Iterator<Item = &MarkLine> {
        self.beats.iter().flat_map(|beat| beat.signs.lines.iter().filter(|line| !beat.stage.signs.lines.contains(line)))
    }

    fn groups(&self) -> impl Iterator<Item = &[Cell]> {
        self.beats.iter().flat_map(|beat| &beat.signs.groups).map(|(cells, _)| cells.as_slice())
    }

    fn removed_digits(&self) -> Digits {
        self.marks().filter(|mark| mark.role == MarkRole::Removed).map(|mark| mark.on.digit).collect()
    }

    fn houses(&self) -> impl Iterator<Item = &Sign<House, Tint>> {
        self.beats.iter().flat_map(|beat| &beat.signs.houses)
    }

    /// Returns the houses that it shades for just this step of the argument.
    fn shaded_houses(&self) -> impl Iterator<Item = &Sign<House, Tint>> {
        self.houses().filter(|sign| matches!(sign.role, Tint::Reach(_) | Tint::Link))
    }

    /// Returns the cells of the house that it leaves without a place for a digit, if it does.
    fn dead_end(&self) -> impl Iterator<Item = Cell> {
        let in_trouble = self.houses().filter(|sign| matches!(sign.role, Tint::Trouble(_)));
        in_trouble.flat_map(|sign| self.shape().members(sign.on)).copied()
    }
}
