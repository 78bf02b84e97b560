//! Lists the signs that a document uses, each with a sample and its meaning.

use std::collections::BTreeSet;

use super::geometry::prominence;
use super::signs::{self, CELL, CellBorder, MarkStyle, Prominence};
use crate::document::content::Section;
use crate::explain::words::signs as words;
use crate::explain::{Case, CellRole, Diagram, LineRole, MarkRole, Tag, Tint};
use crate::grid::{Fill, Kind};
use crate::render::picture::{Area, Colour, Lettering, Outline, Pen, Picture};

/// One entry of a legend. A legend lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LegendEntry {
    Given,
    Written,
    Candidate,
    Diagonal,
    /// A cage, and the role that it has if the words are about it.
    Cage(Option<Tint>),
    Faint,
    Letter,
    /// A cell of the set that has this tag.
    Member(Tag),
    Cross,
    House(Tint),
    SplitShade,
    Cell(CellRole),
    /// These two stand for a mark's shape where that has several meanings.
    Circle,
    Square,
    Mark(MarkRole),
    Target,
    PassingTarget,
    Line(LineRole),
    Group(Case),
}

pub(crate) struct Legend {
    pub(crate) signs: Vec<LegendEntry>,
    /// The index of the section that the legend follows.
    pub(crate) after: usize,
}

impl Legend {
    /// Returns the legend of some sections, which stands by their first diagram. There is none if their grids have nothing
    /// but digits and candidates.
    pub(crate) fn of(sections: &[Section]) -> Option<Self> {
        let mut signs = BTreeSet::new();
        for diagram in sections.iter().filter_map(Section::diagram) {
            collect(diagram, &mut signs);
        }
        if signs.iter().all(|sign| matches!(sign, LegendEntry::Given | LegendEntry::Written | LegendEntry::Candidate)) {
            return None;
        }
        merge_look_alikes(&mut signs);
        let first = sections.iter().position(|section| section.diagram().is_some())?;
        // A legend does not come between a question and its answer, so in a key it comes before both.
        let answer = sections[first].answers();
        let is_of_it = |section: &&Section| answer.is_some() && section.answers() == answer;
        let opening = first - sections[..first].iter().rev().take_while(is_of_it).count();
        let after = match opening.checked_sub(1) {
            Some(before) if answer.is_some() => before,
            _ => first + sections[first + 1..].iter().take_while(is_of_it).count(),
        };
        Some(Self { signs: signs.into_iter().collect(), after })
    }
}

/// Adds the signs that a diagram uses.
pub(crate) fn collect(diagram: &Diagram, signs: &mut BTreeSet<LegendEntry>) {
    let grid = &diagram.grid;
    // A new digit has a sign of its own.
    let older = grid.filled().filter(|it| diagram.signs.role(it.cell) != Some(CellRole::Written));
    signs.extend(older.map(|it| match (prominence(diagram, it.cell), grid.fill(it.cell)) {
        (Prominence::Faint, _) => LegendEntry::Faint,
        (Prominence::Usual, Fill::Given) => LegendEntry::Given,
        (Prominence::Usual, _) => LegendEntry::Written,
    }));
    // The shade of a cell that loses a candidate covers those of its houses.
    let shows_two_shades = diagram.cells_with_two_shades().iter().any(|&(cell, _)| diagram.drawn(cell).1.is_empty());
    let uses = [
        (LegendEntry::Candidate, diagram.has_marks()),
        (LegendEntry::Diagonal, grid.shape.has_diagonals()),
        (LegendEntry::Cage(None), !grid.cages.is_empty()),
        (LegendEntry::Letter, diagram.has_letters()),
        (LegendEntry::SplitShade, shows_two_shades),
        (LegendEntry::Cross, !diagram.signs.cross.is_empty()),
    ];
    signs.extend(uses.into_iter().filter_map(|(sign, is_used)| is_used.then_some(sign)));
    signs.extend(diagram.signs.tags.iter().filter_map(|tag| match tag.role {
        Tag::Set(_) => Some(LegendEntry::Member(tag.role)),
        role => role.set().map(|_| LegendEntry::Member(Tag::TheSet)),
    }));
    signs.extend(diagram.signs.tints().into_iter().filter_map(|(house, tint)| match tint {
        // Of the houses that are only named, just a box gets an outline.
        Tint::Named => (house.kind == Kind::Box).then_some(LegendEntry::House(Tint::Link)),
        // A failing house is drawn like a failing cell.
        Tint::Trouble(_) => Some(LegendEntry::Cell(CellRole::Trouble)),
        Tint::Reach(case) => Some(LegendEntry::House(Tint::Reach(drawn_as(case)))),
        _ => Some(LegendEntry::House(tint)),
    }));
    let tints = grid.cages.all().iter().filter_map(|&cage| diagram.signs.cage_tint(cage));
    signs.extend(tints.map(|tint| LegendEntry::Cage(Some(if tint > Tint::Cover { Tint::Link } else { tint }))));
    signs.extend(diagram.signs.cells.iter().filter_map(|cell| diagram.signs.role(cell.on)).map(LegendEntry::Cell));
    if diagram.has_marks() {
        collect_from_marks(diagram, signs);
    }
    if signs.contains(&LegendEntry::Target) {
        signs.remove(&LegendEntry::Mark(MarkRole::Removed));
    }
    signs.extend(diagram.signs.lines.iter().map(|line| match line.role {
        LineRole::Arrow(case) => LegendEntry::Line(LineRole::Arrow(drawn_as(case))),
        role => LegendEntry::Line(role),
    }));
    signs.extend(diagram.signs.groups.iter().map(|&(_, case)| LegendEntry::Group(drawn_as(case))));
}

/// The first case is drawn as a lone supposition is, so the two share an entry.
fn drawn_as(case: Case) -> Case {
    if case == Case::First { Case::Only } else { case }
}

fn collect_from_marks(diagram: &Diagram, signs: &mut BTreeSet<LegendEntry>) {
    for mark in diagram.signed_marks() {
        // A red stroke takes the place of any other.
        let is_removed = diagram.drawn(mark.on.cell).1.has(mark.on.digit);
        let role =
            diagram.signs.mark_role(mark.on).filter(|role| !is_removed || !matches!(role, MarkRole::RuledOut(_)));
        // A proved mark has a label that says so.
        if let Some(role) = role.filter(|&role| role != MarkRole::Proved) {
            signs.insert(LegendEntry::Mark(role));
        }
        if mark.role == MarkRole::Removed {
            signs.insert(match (diagram.borders_losses(), diagram.is_supposed()) {
                (true, true) => LegendEntry::PassingTarget,
                (true, false) => LegendEntry::Target,
                (false, _) => LegendEntry::Mark(MarkRole::Removed),
            });
        }
    }
}

/// Gives the circle and the square one entry each, if either has several meanings. Each diagram's caption tells those apart.
fn merge_look_alikes(signs: &mut BTreeSet<LegendEntry>) {
    let shape_of = |sign: &LegendEntry| match sign {
        LegendEntry::Mark(role) => match role.truth()? {
            Case::Only | Case::First => Some(LegendEntry::Circle),
            Case::Second => Some(LegendEntry::Square),
            Case::Third => None,
        },
        _ => None,
    };
    let shapes: BTreeSet<LegendEntry> = signs.iter().filter_map(shape_of).collect();
    if signs.iter().filter_map(shape_of).count() > shapes.len() {
        signs.retain(|sign| shape_of(sign).is_none());
        signs.extend(shapes);
    }
}

impl LegendEntry {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Given => words::GIVEN.text(),
            Self::Written => words::WRITTEN.text(),
            Self::Candidate => words::CANDIDATE.text(),
            Self::Diagonal => words::DIAGONAL.text(),
            Self::Cage(tint) => words::of_a_cage(tint),
            Self::Faint => words::FAINT.text(),
            Self::Letter => words::LETTER.text(),
            Self::Member(tag) => words::of_a_member(tag),
            Self::SplitShade => words::SPLIT_SHADE.text(),
            Self::Cross => words::CROSS.text(),
            Self::House(tint) => tint.meaning(),
            Self::Cell(role) => role.meaning(),
            Self::Group(_) => words::GROUP.text(),
            Self::Circle => words::CIRCLE.text(),
            Self::Square => words::SQUARE.text(),
            Self::Mark(role) => role.meaning(),
            Self::Target => words::TARGET.text(),
            Self::PassingTarget => words::PASSING_TARGET.text(),
            Self::Line(role) => role.meaning(),
        }
    }

    /// Draws one cell that shows the sign, or a short line.
    pub(crate) fn sample(self) -> Picture {
        match self {
            Self::Circle => return Self::Mark(MarkRole::Supposed(Case::First)).sample(),
            Self::Square => return Self::Mark(MarkRole::Supposed(Case::Second)).sample(),
            _ => {}
        }
        // A line is drawn across a smaller picture, so that its dashes and its head are still seen when that is scaled.
        if let Self::Line(role) = self {
            const SIDE: f32 = 18.0;
            let mut sample = Picture::sized((SIDE, SIDE));
            signs::line(&mut sample, &[(1.5, SIDE / 2.0), (SIDE - 1.5, SIDE / 2.0)], role, |_| true);
            return sample;
        }
        let mut sample = Picture::sized((CELL + 2.0, CELL + 2.0));
        let picture = &mut sample;
        let middle = CELL / 2.0 + 1.0;
        let at = (middle, middle);
        let shade = match self {
            Self::House(tint) => signs::shade(tint),
            Self::Cage(Some(tint)) if tint < Tint::Cover => signs::shade(tint),
            Self::Diagonal => Some(signs::DIAGONAL),
            _ => None,
        };
        picture.draw(Outline::square(at, CELL / 2.0, 0.0), shade.unwrap_or(Colour::PAPER), Colour::RULE.pen(0.9));
        match self {
            Self::Given => signs::digit(picture, at, '4', Fill::Given, Prominence::Usual),
            Self::Written => signs::digit(picture, at, '4', Fill::Written, Prominence::Usual),
            Self::Candidate => {
                signs::mark(picture, (11.0, 11.0), 14.0, '1', MarkStyle::default());
                signs::mark(picture, (27.0, 27.0), 14.0, '4', MarkStyle::default());
            }
            Self::Diagonal => signs::diagonal(picture, [at].into_iter(), signs::SLOPES[0]),
            Self::Cage(tint) => {
                let pen = signs::cage_pen(tint);
                // A sample is drawn small, so its lines and its sum are made larger.
                picture.stroke(
                    Outline::square(at, CELL / 2.0 - 5.0, 0.0),
                    Pen { width: 2.0 * pen.width, dash: pen.dash.map(|dash| 2.0 * dash), ..pen },
                );
                picture.label(at, Lettering::new(15.0, pen.colour).bold(), "15");
            }
            Self::Faint => signs::digit(picture, at, '4', Fill::Given, Prominence::Faint),
            Self::Member(tag) => CellBorder::member(tag.set().expect("the tag is that of a set")).draw(picture, at),
            Self::SplitShade => signs::split_shade(picture, at, [Case::First, Case::Second]),
            Self::Cross => {
                picture.draw(Outline::square(at, CELL / 2.0 - 1.5, 0.0), signs::CROSS.0, signs::CROSS.1.pen(2.0))
            }
            Self::Letter => signs::letter_badge(picture, signs::badge_area((2.0, 2.0), "b", 19.0), 19.0, "b", None),
            Self::House(tint) => signs::outline(picture, (1.0, 1.0), (CELL, CELL), tint),
            Self::Cell(role) => {
                signs::cell(picture, at, role);
                if matches!(role, CellRole::Written | CellRole::Supposed | CellRole::Cause) {
                    let fill = if role == CellRole::Cause { Fill::Given } else { Fill::Written };
                    signs::digit(picture, at, '4', fill, Prominence::Usual);
                }
            }
            Self::Group(case) => {
                let pen = Pen { width: 2.5, ..signs::group_pen(case) };
                picture.stroke(Area { radius: 5.0, ..Area::rectangle(at, (15.5, 8.5)) }.outline(), pen);
            }
            Self::Mark(role) => {
                let style = MarkStyle { role: Some(role), is_removed: role == MarkRole::Removed, is_faint: false };
                signs::mark(picture, at, 22.0, '3', style);
            }
            Self::Target | Self::PassingTarget => {
                let border = if self == Self::Target { CellBorder::target() } else { CellBorder::passing_target() };
                border.draw(picture, at);
                signs::mark(picture, at, 22.0, '3', MarkStyle { is_removed: true, ..MarkStyle::default() });
            }
            Self::Circle | Self::Square | Self::Line(_) => unreachable!("its sample is made above"),
        }
        sample
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/render/diagrams/legend.rs"]
mod tests;
