//! A beat is one thought: its sentence, the things that it names in their roles, its depth and its changes.

use std::rc::Rc;

use super::diagram::Diagram;
use super::prose::{Mentions, Prose};
use super::signs::{Case, CellRole, Letter, Signs, Tint};
use crate::engine::Change;
use crate::grid::{Candidate, CellSet, House};

#[derive(Clone, Debug)]
pub(crate) struct Beat {
    pub(crate) letter: Option<Letter>,
    pub(crate) text: String,
    /// So many suppositions or calls are open.
    pub(crate) depth: usize,
    /// Whether it opens the innermost of those.
    pub(crate) opens: bool,
    /// It belongs to this one of several numbered cases.
    pub(crate) case: Option<Case>,
    /// A reader may skip from it to the beat with this letter.
    pub(crate) skips_to: Option<Letter>,
    /// It supposes this digit, if it opens a supposition of just one.
    pub(super) supposes: Option<Candidate>,
    /// Whether it is a remark beside the argument, and so has no letter although the others do.
    pub(crate) is_aside: bool,
    /// These of the frame's changes happen here.
    pub(crate) changes: Vec<Change>,
    /// Its text names these cells and houses.
    pub(super) mentions: Mentions,
    pub(super) signs: Signs,
    /// The stage is the grid as it stands once the changes are made, with what earlier beats left on it.
    pub(super) stage: Rc<Diagram>,
}

impl Beat {
    /// Returns a beat on this stage that says and draws nothing yet.
    pub(super) fn blank(stage: Rc<Diagram>) -> Self {
        Self {
            letter: None,
            text: String::new(),
            depth: 0,
            opens: false,
            case: None,
            skips_to: None,
            supposes: None,
            is_aside: false,
            changes: Vec::new(),
            mentions: Mentions::none(),
            signs: Signs::default(),
            stage,
        }
    }

    /// Returns the only beat of a frame, which has the frame's picture.
    pub(super) fn alone(mut prose: Prose, changes: Vec<Change>, mut diagram: Diagram) -> Self {
        let (text, mentions) = prose.take();
        let signs = std::mem::take(&mut diagram.signs);
        Self { text, changes, mentions, signs, ..Self::blank(Rc::new(diagram)) }
    }

    /// Returns how far its line is set in. What follows from a supposition stands under it, and a call under the one
    /// that made it.
    pub(crate) fn indent(&self) -> usize {
        self.depth.saturating_sub(usize::from(self.opens || self.letter.is_none() && !self.is_aside))
    }

    /// Returns its text as a line of its own, after its letter and set in by its depth.
    pub(crate) fn line(&self) -> String {
        let letter = self.letter.map(|letter| format!("({letter}) ")).unwrap_or_default();
        format!("{}{letter}{}", "  ".repeat(self.indent()), self.text)
    }

    /// Takes its letters away, for a picture in which letters stand for something else.
    pub(crate) fn drop_letters(&mut self) {
        self.letter = None;
        self.signs.drop_letters();
        Rc::make_mut(&mut self.stage).signs.drop_letters();
    }

    /// Returns the cells that its picture picks out.
    pub(crate) fn cells(&self) -> CellSet {
        let cages = &self.stage.grid.cages;
        let in_cages = self.signs.cages.iter().flat_map(|sign| cages.members(sign.on)).copied();
        self.own_cells() | self.mentions.cages | in_cages.collect()
    }

    /// Returns those of them that it picks out one by one, and not as part of a cage.
    fn own_cells(&self) -> CellSet {
        let Signs { cells, marks, tags, .. } = &self.signs;
        let marked = marks.iter().map(|mark| mark.on.cell);
        let with_signs = cells.iter().map(|cell| cell.on).chain(marked).chain(tags.iter().map(|tag| tag.on));
        self.mentions.cells | with_signs.collect()
    }

    /// Returns the houses that its picture picks out.
    pub(crate) fn houses(&self) -> Vec<House> {
        let mut houses: Vec<House> =
            self.signs.houses.iter().map(|house| house.on).chain(self.mentions.houses()).collect();
        houses.sort_unstable();
        houses.dedup();
        houses
    }

    /// Returns the picture of just this thought. Whatever the text names is picked out, if only as being named.
    pub(crate) fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::clone(&self.stage);
        diagram.signs.lay_over(&self.signs);
        let with_marks = diagram.signed_marks().map(|mark| mark.on.cell).collect();
        diagram.signs.letter = None;
        diagram.signs.pick((self.own_cells() - with_marks).iter(), CellRole::Named);
        diagram.signs.tint(self.mentions.regions(&self.stage.grid.cages), Tint::Link);
        diagram
    }
}
