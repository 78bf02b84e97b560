//! Places the badges that tie a picture to its text: the letter of a beat, or a name such as "pivot". They stand in a
//! strip along the top of a cell, which no mark uses, or in the margin beside the grid.

use super::geometry::Geometry;
use super::signs::{self, BADGE, CELL, LANE};
use crate::explain::prose::text;
use crate::explain::words::signs as words;
use crate::explain::{Case, Letter, MarkRole, Tag};
use crate::grid::{Cell, House, Kind};
use crate::render::picture::{Area, Picture, Point};

/// The space between two badges.
const GAP: f32 = 0.7;
/// Names are set smaller than letters, as they are longer and can be guessed.
const NAME: f32 = 0.86 * BADGE;
/// Large badges are this many times the usual size.
const LARGE: f32 = 1.35;
/// The width of a cell's strip.
const STRIP: f32 = CELL - 2.0 * LANE;
/// With more letters than this on one cell or house, none of them helps to find anything.
const MOST_LETTERS: usize = 2;
/// A second letter is left out rather than shrink its strip further than this.
const LEAST_SCALE: f32 = 0.85;

#[derive(Clone)]
enum Badge {
    /// The letter has the colour of its case.
    Letter(Letter, Option<Case>),
    Name(String),
}

impl Badge {
    fn text(&self) -> String {
        match self {
            Self::Letter(letter, _) => signs::on_a_badge(*letter),
            Self::Name(name) => name.clone(),
        }
    }

    fn size(&self) -> f32 {
        if matches!(self, Self::Letter(..)) { BADGE } else { NAME }
    }
}

pub(super) struct PlacedBadge {
    badge: Badge,
    size: f32,
    pub(super) area: Area,
}

impl PlacedBadge {
    pub(super) fn draw(&self, picture: &mut Picture) {
        match &self.badge {
            Badge::Letter(_, case) => signs::letter_badge(picture, self.area, self.size, &self.badge.text(), *case),
            Badge::Name(name) => signs::name_badge(picture, self.area, self.size, name),
        }
    }
}

/// Returns all the badges of a diagram.
pub(super) fn place(geometry: &Geometry<'_>) -> Vec<PlacedBadge> {
    let (diagram, shape) = (geometry.diagram, geometry.diagram.grid.shape);
    let mut placed = Vec::new();
    if !diagram.is_labelled() && !geometry.is_argued {
        return placed;
    }
    let mut strips: Vec<Vec<Badge>> = shape.cells().map(|cell| of_a_cell(geometry, cell)).collect();
    let is_in_the_way = |cell: Cell| {
        let spans = diagram.signs.lines.iter().map(|line| geometry.span(line.from.cell(), line.to.cell()));
        let groups = diagram.signs.groups.iter().filter_map(|(cells, case)| geometry.group_area(cells, *case));
        spans.chain(groups).any(|area| area.distance(geometry.centre(cell)) <= 0.0)
    };
    let lettered = diagram.signs.lettered_houses();
    for (house, _) in diagram.signs.tints() {
        if house.kind != Kind::Box {
            let letters = lettered.iter().filter(|(own, _)| *own == house).take(MOST_LETTERS);
            let badges =
                Vec::from_iter(letters.map(|&(_, letter)| Badge::Letter(letter, diagram.signs.case_of(letter))));
            placed.extend(in_margin(geometry, house, &badges));
            continue;
        }
        // A letter beside the name would seem to be about the cell that has it, which plays no part.
        let name = Badge::Name(text!(diagram.names, words::BOX_LABEL, house));
        // A name is too long for the margin, so it takes the first strip of its house that has least else to do.
        let busy = |&&cell: &&Cell| {
            (
                strips[cell.index()].len(),
                room(geometry, cell) < STRIP,
                diagram.signs.role(cell).is_some(),
                diagram.is_in_play(cell),
                is_in_the_way(cell),
                diagram.signs.houses.iter().any(|other| other.on != house && shape.contains(other.on, cell)),
            )
        };
        let host = *shape.members(house).iter().min_by_key(busy).expect("a house has cells");
        strips[host.index()].push(name);
    }
    let largest = if geometry.has_large_badges { LARGE } else { 1.0 };
    for (cell, badges) in shape.cells().zip(&strips) {
        placed.extend(in_a_cell(geometry, cell, badges, largest));
    }
    placed
}

/// Sets the badges of a cell at the start of its strip, or further along if fewer lines then have to go round them.
fn in_a_cell(geometry: &Geometry<'_>, cell: Cell, badges: &[Badge], largest: f32) -> Vec<PlacedBadge> {
    /// A line heads for a mark, which may lie to one side of the middle of its cell.
    const LEEWAY: f32 = 2.5;
    let ((x, y), room) = (geometry.centre(cell), room(geometry, cell));
    let set = |badges: &[Badge], share: f32| {
        let spare = (room - largest * width(badges)).max(0.0);
        let corner = (x + CELL / 2.0 - LANE - room + share * spare, y - CELL / 2.0 + LANE);
        side_by_side(corner, badges, room, largest)
    };
    let headings = geometry.headings(cell);
    let hindrance = |badge: &PlacedBadge| -> usize {
        geometry.marks(cell).iter().map(|mark| mark.length_through(badge.area.grown(LEEWAY), &headings)).sum()
    };
    // A pivot's name and letters fill its strip, so the name goes if that lets a line through.
    let is_pivot = geometry.diagram.signs.tags_at(cell).any(|tag| tag.role == Tag::Pivot);
    let letters = badges.split_last().map(|(_, letters)| letters).filter(|letters| is_pivot && !letters.is_empty());
    let strips = [Some(badges), letters].into_iter().flatten();
    let choices = strips.flat_map(|badges| [0.0, 1.0, 0.5].map(|share| set(badges, share)));
    choices.min_by_key(|placed| placed.iter().map(hindrance).sum::<usize>()).unwrap_or_default()
}

/// Returns how much of a cell's strip is free for badges. A cage's sum stands at its start.
fn room(geometry: &Geometry<'_>, cell: Cell) -> f32 {
    let starting = geometry.diagram.grid.cages.at(cell).filter(|cage| cage.first == cell);
    STRIP - starting.map_or(0.0, |cage| 2.0 * geometry.sum_area(cage).half.0 + GAP)
}

/// Returns the width of some badges side by side.
fn width(badges: &[Badge]) -> f32 {
    badges.iter().map(|badge| signs::badge_width(&badge.text(), badge.size()) + GAP).sum::<f32>() - GAP
}

/// Sets badges from a top left corner on. They are scaled by `largest`, or by less if they would take more than `room`.
fn side_by_side((mut left, top): Point, badges: &[Badge], room: f32, largest: f32) -> Vec<PlacedBadge> {
    let scale = (room / width(badges)).min(largest);
    let place = |badge: &Badge| {
        let size = scale * badge.size();
        let area = signs::badge_area((left, top), &badge.text(), size);
        left += 2.0 * area.half.0 + scale * GAP;
        PlacedBadge { badge: badge.clone(), size, area }
    };
    badges.iter().map(place).collect()
}

fn in_margin(geometry: &Geometry<'_>, house: House, badges: &[Badge]) -> Vec<PlacedBadge> {
    /// The space between the grid and a badge, and the width that the margin then has left.
    const CLEARANCE: f32 = 2.5;
    const ROOM: f32 = 10.0;
    let ((left, top), (wide, high)) = geometry.rectangle(house);
    match house.kind {
        Kind::Row => {
            let pitch = 1.3 * BADGE;
            let first = top + (high - pitch * badges.len() as f32) / 2.0;
            let corner = |at: usize| (left + wide + CLEARANCE, first + pitch * at as f32);
            badges.chunks(1).enumerate().flat_map(|(at, badge)| side_by_side(corner(at), badge, ROOM, 1.0)).collect()
        }
        Kind::Column => side_by_side((left + (wide - width(badges)) / 2.0, top + high + CLEARANCE), badges, wide, 1.0),
        // A diagonal's badge stands beyond its right end.
        Kind::Diagonal => {
            let ((left, top), side) = (geometry.origin, geometry.side());
            let top = if house.index() == 0 { top + side + CLEARANCE } else { top - 1.5 * BADGE };
            side_by_side((left + side + CLEARANCE, top), &badges[..badges.len().min(1)], ROOM, 1.0)
        }
        Kind::Box => unreachable!("a box has its badges in one of its cells"),
    }
}

/// How much a beat says of a cell. The letters of the most relevant beats are those that the cell gets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relevance {
    Concludes,
    RulesOut,
    OnlyLists,
    OnlyNames,
}

fn of_a_cell(geometry: &Geometry<'_>, cell: Cell) -> Vec<Badge> {
    let (diagram, signs) = (geometry.diagram, &geometry.diagram.signs);
    let proved = diagram.signed_marks_at(cell).find(|mark| mark.role == MarkRole::Proved);
    let proved = proved.map(|mark| text!(diagram.names, words::PROVED_LABEL, digit = mark.on.digit));
    // Of several names, the latest says most: a corner may turn out to be empty.
    let tag = signs.tags_at(cell).last().map(|tag| tag.role);
    // This long name would wall in the marks that arrows lead to. The cell's shade says as much.
    let tag = tag.filter(|&tag| tag != Tag::Corner || signs.lines.is_empty());
    let name = proved.or_else(|| tag.map(|tag| tag.name(diagram.names)));

    let marks = diagram.signed_marks_at(cell).map(|mark| {
        let relevance = match mark.role {
            MarkRole::Possible | MarkRole::Filling(_) => Relevance::OnlyLists,
            MarkRole::RuledOut(_) => Relevance::RulesOut,
            _ => Relevance::Concludes,
        };
        (relevance, mark.letter)
    });
    let roles = signs.cells.iter().filter(|sign| sign.on == cell).map(|sign| (Relevance::Concludes, sign.letter));
    let tags = signs.tags_at(cell).map(|tag| (Relevance::OnlyNames, tag.letter));
    let mut all: Vec<(Relevance, Letter)> =
        marks.chain(roles).chain(tags).filter_map(|(relevance, letter)| Some((relevance, letter?))).collect();
    all.sort_unstable();
    all.dedup();
    let most_relevant = all.iter().take_while(|&&(relevance, _)| relevance == all[0].0).map(|&(_, letter)| letter);
    // Two letters stand in the order of their marks, so that each is nearer to its own.
    let position = |letter: &Letter| {
        let own =
            diagram.signed_marks_at(cell).find(|mark| mark.letter == Some(*letter) && mark.role != MarkRole::Possible);
        own.and_then(|own| geometry.marks(cell).iter().position(|mark| mark.digit == own.on.digit))
    };
    let strip = |count: usize| {
        let mut letters: Vec<Letter> = most_relevant.clone().take(count).collect();
        letters.sort_by_key(position);
        let letters = letters.into_iter().map(|letter| Badge::Letter(letter, signs.case_of(letter)));
        letters.chain(name.clone().map(Badge::Name)).collect::<Vec<_>>()
    };
    // Two letters before a name may read as a word, as in "no clash". Only a pivot has a line for each case.
    let most = if name.is_none() || signs.tags_at(cell).any(|tag| tag.role == Tag::Pivot) { MOST_LETTERS } else { 1 };
    // Beside a sum, a name may leave no room for any letter.
    let fewest = usize::from(name.is_none() || room(geometry, cell) == STRIP);
    let fits = |strip: &Vec<Badge>| LEAST_SCALE * width(strip) <= room(geometry, cell);
    (fewest + 1..=most).rev().map(strip).find(fits).unwrap_or_else(|| strip(fewest))
}
