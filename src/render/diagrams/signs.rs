//! Draws the sign for each role. Roles differ in shape, so that they survive a print in grey. The lines and strokes of
//! two cases differ only in colour, but lead to and from the shapes of their cases.

use super::polyline;
use crate::explain::{Case, CellRole, Letter, LineRole, MarkRole, Tint};
use crate::grid::Fill;
use crate::render::picture::{Area, Colour, Lettering, Outline, Pen, Picture, Point, distance, text_width};

/// The side of a cell, in every picture.
pub(crate) const CELL: f32 = 36.0;
const HALF: f32 = CELL / 2.0;
/// Nothing is written this close to the border of a cell, so that a line can always pass there.
pub(super) const LANE: f32 = 2.0;
/// The size of the letters on a badge.
pub(super) const BADGE: f32 = 7.2;
/// A badge is this much higher than its letters.
const BADGE_HEIGHT: f32 = 1.14;
/// The height that badges take at the top of a cell.
pub(super) const BADGE_ROOM: f32 = LANE + BADGE_HEIGHT * BADGE + 0.2;
/// The radius of the ring round a digit that rules out others. It passes below a badge in the cell's corner.
pub(super) const RING: f32 = 12.0;
/// How far the shape around a mark reaches from its middle, as a share of the mark's size.
pub(super) const REACH: f32 = 0.62;

/// How far inside a house its outline runs.
pub(super) const INSET: f32 = 1.4;

/// How far inside a cage its outline runs. That is clear of a box's wall, and of a border round a cell.
pub(super) const CAGE_INSET: f32 = 3.1;
/// The size of the figures of a cage's sum.
pub(super) const SUM: f32 = 8.4;

/// The shade of the cells on a diagonal.
pub(super) const DIAGONAL: Colour = Colour(0xe9e5f1);
/// The shade and the outline of the cross of an empty rectangle.
pub(super) const CROSS: (Colour, Colour) = (Colour(0xd5f0ee), Colour(0x147d78));
const PALE_AMBER: Colour = Colour(0xfcefbf);
const PALE_BLUE: Colour = Colour(0xe6f0fc);
const RIVALS: Colour = Colour(0x6c727b);

#[derive(Clone, Copy)]
pub(super) enum Prominence {
    Usual,
    /// The digit is no part of the argument.
    Faint,
}

impl Prominence {
    fn size(self) -> f32 {
        match self {
            Self::Usual => 20.0,
            Self::Faint => 16.5,
        }
    }
}

pub(super) fn digit(picture: &mut Picture, at: Point, symbol: char, fill: Fill, prominence: Prominence) {
    let size = prominence.size();
    let lettering = match (fill, prominence) {
        (Fill::Given, Prominence::Usual) => Lettering::new(size, Colour::INK).bold(),
        (Fill::Given, Prominence::Faint) => Lettering::new(size, Colour(0x9da3ab)),
        (_, Prominence::Usual) => Lettering::new(size, Colour::BLUE),
        (_, Prominence::Faint) => Lettering::new(size, Colour(0x93acd2)),
    };
    picture.label(at, lettering, symbol);
}

pub(super) fn digit_area(at: Point, symbol: char, prominence: Prominence) -> Area {
    symbol_area(at, symbol, prominence.size())
}

/// Returns the room that a digit, or a capital that serves as one, takes at this size.
fn symbol_area(at: Point, symbol: char, size: f32) -> Area {
    let (across, down) = match symbol {
        '0'..='9' => (0.34, 0.39),
        // Its hook hangs below the line.
        'J' => (0.34, 0.58),
        'M' => (0.46, 0.39),
        _ => (0.41, 0.39),
    };
    Area::rectangle(at, (across * size, down * size))
}

pub(super) fn shade(tint: Tint) -> Option<Colour> {
    match tint {
        Tint::Trouble(_) | Tint::WrongSum => Some(Colour(0xfde9e6)),
        Tint::Base => Some(PALE_AMBER),
        Tint::Cover => Some(PALE_BLUE),
        Tint::Blocking => Some(Colour(0xfde6dc)),
        Tint::Reach(case) => Some(shade_of_a_case(case)),
        Tint::Link => Some(Colour(0xf0f1f3)),
        Tint::Named => None,
    }
}

/// Shades the upper left half of a cell for one case, and the lower right half for the other.
pub(super) fn split_shade(picture: &mut Picture, (x, y): Point, [upper, lower]: [Case; 2]) {
    let half = |side: f32| Outline::Polygon(vec![(x - HALF, y + HALF), (x + side, y + side), (x + HALF, y - HALF)]);
    picture.fill(half(-HALF), shade_of_a_case(upper));
    picture.fill(half(HALF), shade_of_a_case(lower));
}

fn shade_of_a_case(case: Case) -> Colour {
    match case {
        Case::Only | Case::First => Colour(0xdce9fb),
        Case::Second => Colour(0xffe2b8),
        Case::Third => Colour(0xefe6fa),
    }
}

/// Returns the pen for a house's outline. Houses cross each other and pale shades look alike in grey, so every shaded
/// house but the base is outlined too.
pub(super) fn outline_pen(tint: Tint) -> Option<Pen> {
    match tint {
        Tint::Trouble(_) | Tint::WrongSum => Some(Colour::RED.pen(2.0)),
        Tint::Cover => Some(Colour::BLUE.pen(1.2).dashed(3.5)),
        Tint::Blocking => Some(Colour(0xd98a6c).pen(0.8)),
        Tint::Reach(case) => Some(colours(case).0.pen(0.8)),
        Tint::Link => Some(Colour(0x8b9199).pen(0.7)),
        Tint::Base | Tint::Named => None,
    }
}

pub(super) fn outline(picture: &mut Picture, (left, top): Point, (width, height): Point, tint: Tint) {
    // With round corners, an outline in the colour of a case would be taken for that of a group.
    let radius = if matches!(tint, Tint::Reach(_)) { 0.0 } else { 4.0 };
    let outline = Outline::Box((left + INSET, top + INSET), (width - 2.0 * INSET, height - 2.0 * INSET), radius);
    if let Some(pen) = outline_pen(tint) {
        picture.stroke(outline, pen);
    }
}

pub(super) fn cage_pen(tint: Option<Tint>) -> Pen {
    match tint {
        None => Colour::PENCIL.pen(0.75).dashed(1.9),
        Some(Tint::Trouble(_) | Tint::WrongSum) => Colour::RED.pen(1.3),
        Some(Tint::Base) => Colour::AMBER.pen(1.3),
        Some(Tint::Cover) => Colour::BLUE.pen(1.1),
        Some(Tint::Blocking | Tint::Reach(_) | Tint::Link | Tint::Named) => Colour::INK.pen(0.9),
    }
}

/// Returns the room that a sum takes in the cell that has this centre.
pub(super) fn sum_area((x, y): Point, sum: usize) -> Area {
    let half = (text_width(&sum.to_string(), SUM) / 2.0 + 0.4, SUM / 2.0);
    Area { centre: (x - HALF + LANE + half.0, y - HALF + LANE + half.1), half, radius: 1.2 }
}

/// Draws a sum on a plate, which breaks its cage's outline. The plate has that outline's colour where it is solid.
pub(super) fn cage_sum(picture: &mut Picture, area: Area, sum: usize, tint: Option<Tint>) {
    let (plate, figures) = match tint.filter(|&tint| tint <= Tint::Cover) {
        Some(_) => (cage_pen(tint).colour, Colour::PAPER),
        None => (Colour::PAPER, Colour::INK),
    };
    picture.fill(area.outline(), plate);
    picture.label(area.centre, Lettering::new(SUM, figures).bold(), sum);
}

/// The slopes of the two diagonals, in the order of their houses. The y axis points down.
pub(super) const SLOPES: [f32; 2] = [1.0, -1.0];

/// Draws the line of a diagonal through these cells, but only near their corners, where it strikes no mark. It still
/// shows where another shade covers the diagonal's own.
pub(super) fn diagonal(picture: &mut Picture, middles: impl Iterator<Item = Point>, slope: f32) {
    const STUB: f32 = 2.4;
    let stub =
        |(x, y): Point, side: f32| [HALF, HALF - STUB].map(|far| (x + side * far, y + side * slope * far)).to_vec();
    let stubs = middles.flat_map(|middle| [stub(middle, -1.0), stub(middle, 1.0)]);
    picture.stroke(Outline::Lines(stubs.collect()), Colour::PURPLE.pen(1.4));
}

pub(super) fn cell(picture: &mut Picture, at: Point, role: CellRole) {
    let around = |points: &[Point]| points.iter().map(|(x, y)| (at.0 + x, at.1 + y)).collect::<Vec<_>>();
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
    match role {
        CellRole::Written => {
            picture.draw(Outline::square(at, HALF - 1.6, 4.0), Colour(0xe0f3e6), Colour::GREEN.pen(1.5))
        }
        CellRole::Supposed => {
            picture.draw(Outline::square(at, HALF - 1.8, 4.0), PALE_BLUE, Colour::BLUE.pen(1.1).dashed(2.4))
        }
        CellRole::Cause => picture.draw(Outline::square(at, RING, RING), Colour::PAPER, Colour::AMBER.pen(1.7)),
        // An octagon looks like a stop sign.
        CellRole::Trouble => {
            let (far, near) = (HALF, HALF - 3.4);
            let points = corners.map(|(x, y): Point| match x * y > 0.0 {
                true => [(x * near, y * far), (x * far, y * near)],
                false => [(x * far, y * near), (x * near, y * far)],
            });
            picture.draw(Outline::Polygon(around(points.as_flattened())), Colour(0xfbd0ca), Colour::RED.pen(2.0));
        }
        CellRole::Blocked => {
            let arms = vec![around(&[(-5.5, -5.5), (5.5, 5.5)]), around(&[(-5.5, 5.5), (5.5, -5.5)])];
            picture.stroke(Outline::Lines(arms), Colour::RED.pen(1.8));
        }
        CellRole::Picked | CellRole::Named => {
            let (far, near) = (HALF - 1.3, HALF - 9.0);
            let bracket = |(x, y): Point| around(&[(x * near, y * far), (x * far, y * far), (x * far, y * near)]);
            picture.fill(Outline::square(at, HALF - 1.2, 0.0), Colour(0xf1e9fa));
            picture.stroke(Outline::Lines(corners.map(bracket).to_vec()), Colour::PURPLE.pen(1.6));
        }
        CellRole::Peer => picture.fill(Outline::square((at.0 + 12.5, at.1 - 12.5), 2.6, 2.6), Colour::PURPLE),
    }
}

/// Draws a border round an open cell whose last candidate rules out others.
pub(super) fn open_cause(picture: &mut Picture, at: Point) {
    picture.draw(Outline::square(at, HALF - 1.0, 5.0), Colour::PAPER, Colour::AMBER.pen(1.5));
}

/// A shade behind a cell, and a border just inside it.
#[derive(Clone, Copy)]
pub(super) struct CellBorder {
    inset: f32,
    radius: f32,
    shade: Colour,
    pen: Pen,
}

impl CellBorder {
    /// This is for a cell that loses a candidate for good, which sets that apart from what a supposition rules out.
    pub(super) fn target() -> Self {
        Self { inset: 1.0, radius: 0.0, shade: Colour(0xfff3f1), pen: Colour::RED.pen(1.6) }
    }

    /// This is for a cell that loses a candidate on a grid that is only supposed.
    pub(super) fn passing_target() -> Self {
        Self { inset: 1.4, radius: 3.0, shade: Colour::PAPER, pen: Colour::RED.pen(1.2).dashed(2.4) }
    }

    /// This is for a cell of the set with this index. No set has the colour of either case.
    pub(super) fn member(set: usize) -> Self {
        let (shade, line) = [(0xd5f0ee, 0x147d78), (0xebe0f8, 0x6b3aa0), (0xeaeccb, 0x68701c)][set % 3];
        Self { inset: 1.2, radius: 2.0, shade: Colour(shade), pen: Colour(line).pen(0.9) }
    }

    pub(super) fn shade(self, picture: &mut Picture, at: Point) {
        picture.fill(Outline::square(at, HALF - self.inset, self.radius), self.shade);
    }

    pub(super) fn stroke(self, picture: &mut Picture, at: Point) {
        picture.stroke(Outline::square(at, HALF - self.inset, self.radius), self.pen);
    }

    pub(super) fn draw(self, picture: &mut Picture, at: Point) {
        self.shade(picture, at);
        self.stroke(picture, at);
    }
}

/// Returns the colour of a case's lines, and the colour inside its shapes.
fn colours(case: Case) -> (Colour, Colour) {
    match case {
        Case::Only | Case::First => (Colour::BLUE, Colour(0xbfd7f8)),
        Case::Second => (Colour::AMBER, Colour(0xffdf94)),
        Case::Third => (Colour::PURPLE, Colour(0xe9dcf7)),
    }
}

/// Returns the colour of a beat's letter, in a picture and beside its text alike.
pub(crate) fn letter_colour(case: Option<Case>) -> Colour {
    case.filter(|&case| case != Case::Only).map_or(Colour::INK, |case| colours(case).0)
}

/// Returns a circle, a square or a hexagon around a mark of this size.
fn case_shape(at: Point, size: f32, case: Case) -> Outline {
    let reach = REACH * size;
    match case {
        Case::Only | Case::First => Outline::square(at, reach, reach),
        Case::Second => Outline::square(at, 0.88 * reach, 0.0),
        Case::Third => {
            let corners = [(1.05, 0.0), (0.55, 0.92), (-0.55, 0.92), (-1.05, 0.0), (-0.55, -0.92), (0.55, -0.92)];
            Outline::Polygon(corners.map(|(x, y): Point| (at.0 + x * reach, at.1 + y * reach)).to_vec())
        }
    }
}

/// How a pencil mark is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MarkStyle {
    pub(super) role: Option<MarkRole>,
    pub(super) is_removed: bool,
    /// Whether the mark is no part of the argument.
    pub(super) is_faint: bool,
}

/// The pen of a mark's sign is this share of the mark's size.
const WEIGHT: f32 = 0.1;
/// A strike reaches this share of a mark's size from its middle, across and down.
const STRIKE: f32 = 0.46;
/// A strike falls to the right, as one that rose would lie along the stem of a 7, a 2 or a 4.
const STRIKE_SLOPE: f32 = 1.0;

/// Tells whether a point lies roughly where the strike of the mark with this centre would go on.
pub(super) fn is_in_line_with_a_strike(centre: Point, point: Point) -> bool {
    let slope = (point.1 - centre.1) / (point.0 - centre.0);
    (0.5..2.0).contains(&(slope / STRIKE_SLOPE))
}

/// Returns the tile behind a mark, with corners that are rounded by a share of its size.
fn tile(at: Point, size: f32, rounding: f32) -> Area {
    Area { centre: at, half: (0.44 * size, 0.54 * size), radius: rounding * size }
}

/// Returns the room that a mark takes with its sign.
pub(super) fn mark_area(at: Point, size: f32, symbol: char, style: MarkStyle) -> Area {
    let square = |reach: f32| Area::rectangle(at, (reach * size, reach * size));
    let of_the_sign = match style.role {
        None => return symbol_area(at, symbol, size),
        Some(MarkRole::RuledOut(_) | MarkRole::Removed) => square(STRIKE + WEIGHT / 4.0),
        Some(role) => match role.case() {
            Some(Case::Second) => square(0.88 * REACH + WEIGHT / 2.0),
            Some(_) => Area::circle(at, (REACH + WEIGHT / 2.0) * size),
            None if style.is_removed => square(STRIKE + WEIGHT / 4.0),
            None => tile(at, size, 0.2),
        },
    };
    if symbol.is_ascii_digit() { of_the_sign } else { of_the_sign.with(symbol_area(at, symbol, size)) }
}

pub(super) fn mark(picture: &mut Picture, at: Point, size: f32, symbol: char, style: MarkStyle) {
    let weight = WEIGHT * size.min(12.0);
    let reach = STRIKE * size;
    let strike =
        Outline::line((at.0 - reach, at.1 - STRIKE_SLOPE * reach), (at.0 + reach, at.1 + STRIKE_SLOPE * reach));
    let tile = |rounding: f32| tile(at, size, rounding).outline();
    match style.role {
        Some(MarkRole::Supposed(case) | MarkRole::Filling(case) | MarkRole::Colour(case)) => {
            let (line, fill) = colours(case);
            // A red digit could not be read on a shade.
            picture.draw(
                case_shape(at, size, case),
                if style.is_removed { Colour::PAPER } else { fill },
                line.pen(weight),
            );
        }
        // The shape is hollow and dashed, as no one of these marks is known to be true.
        // Outside a numbered case it is black, or it would be taken for case 1.
        Some(MarkRole::OneOf(case)) => picture.draw(
            case_shape(at, size, case),
            Colour::PAPER,
            letter_colour(Some(case)).pen(1.1 * weight).dashed(0.17 * size),
        ),
        Some(MarkRole::RuledOut(case)) if !style.is_removed => {
            picture.stroke(strike.clone(), letter_colour(Some(case)).pen(0.75 * weight))
        }
        _ if style.is_removed => {}
        Some(MarkRole::Contested) => picture.draw(tile(0.2), Colour(0xd3d6db), Colour::INK.pen(0.8 * weight)),
        // These have the colours of the houses that they keep to.
        Some(MarkRole::InOneLine) => picture.draw(tile(0.0), PALE_AMBER, Colour::AMBER.pen(0.6 * weight)),
        Some(MarkRole::InOneBox) => picture.draw(tile(0.4), PALE_BLUE, Colour::BLUE.pen(0.6 * weight)),
        Some(MarkRole::Possible | MarkRole::Proved | MarkRole::Picked | MarkRole::Restored) => {
            picture.draw(tile(0.2), Colour(0xc9ecd4), Colour::GREEN.pen(0.45 * weight))
        }
        Some(MarkRole::RuledOut(_) | MarkRole::Removed) | None => {}
    }
    if style.is_removed {
        picture.stroke(strike, Colour::RED.pen(0.7 * weight));
    }
    let lettering = match style.role {
        _ if style.is_removed => Lettering::new(size, Colour::RED).bold(),
        Some(MarkRole::RuledOut(case)) => Lettering::new(size, letter_colour(Some(case))),
        Some(_) => Lettering::new(size, Colour::INK).bold(),
        None if style.is_faint => Lettering::new(size, Colour(0x858b94)),
        None => Lettering::new(size, Colour::PENCIL),
    };
    picture.label(at, lettering, symbol);
}

/// Spells a beat's letter for a badge. At that size a plain l would look like an i, so it has a loop.
pub(crate) fn on_a_badge(letter: Letter) -> String {
    letter.to_string().replace('l', "ℓ")
}

/// Returns the width of a badge. That of a narrow letter is as wide as the others.
pub(super) fn badge_width(text: &str, size: f32) -> f32 {
    text_width(text, size).max(0.68 * size) + 0.3 * size
}

/// Returns the room for a badge that has this top left corner.
pub(super) fn badge_area((left, top): Point, text: &str, size: f32) -> Area {
    let half = (badge_width(text, size) / 2.0, BADGE_HEIGHT * size / 2.0);
    Area { centre: (left + half.0, top + half.1), half, radius: 0.2 * size }
}

/// Draws the badge of a beat's letter, white on the colour of its case.
pub(super) fn letter_badge(picture: &mut Picture, area: Area, size: f32, text: &str, case: Option<Case>) {
    picture.fill(area.outline(), letter_colour(case));
    picture.label(middle_of_a_badge(area, size), Lettering::new(size, Colour::PAPER).bold(), text);
}

/// Draws the badge of a name, black on white with a border, so that it cannot be taken for a mark.
pub(super) fn name_badge(picture: &mut Picture, area: Area, size: f32, text: &str) {
    picture.draw(area.outline(), Colour::PAPER, Colour::INK.pen(0.4));
    picture.label(middle_of_a_badge(area, size), Lettering::new(size, Colour::INK).bold(), text);
}

/// Small letters hang lower than the digits that a picture centres.
fn middle_of_a_badge(Area { centre: (x, y), .. }: Area, size: f32) -> Point {
    (x, y - 0.06 * size)
}

/// Returns the pen for the outline of a group of places.
pub(super) fn group_pen(case: Case) -> Pen {
    colours(case).0.pen(1.25)
}

fn pen(role: LineRole) -> Pen {
    match role {
        LineRole::Arrow(case) => colours(case).0.pen(1.25),
        LineRole::Either => Colour::GREEN.pen(1.5),
        LineRole::Rivals => RIVALS.pen(1.5).dashed(3.2),
        LineRole::Authors => Colour::PURPLE.pen(1.4),
    }
}

/// Draws a line. It starts with a dot, so that it is not taken to start at a mark that it only passes, and ends with
/// another or with an arrowhead.
pub(super) fn line(picture: &mut Picture, way: &[Point], role: LineRole, is_free: impl Fn(Point) -> bool) {
    /// An arrowhead has the first of these lengths for which there is room.
    const HEADS: [f32; 4] = [5.0, 4.2, 3.4, 2.6];
    let pen = pen(role);
    let dot = |picture: &mut Picture, at: Point| picture.fill(Outline::square(at, 1.3, 1.3), pen.colour);
    dot(picture, way[0]);
    if !matches!(role, LineRole::Arrow(_) | LineRole::Authors) {
        picture.stroke(Outline::Lines(vec![way.to_vec()]), pen);
        return dot(picture, way[way.len() - 1]);
    }
    let arrows = HEADS.map(|length| arrow(way, length));
    let has_room = |(_, head): &&(Vec<Point>, [Point; 3])| {
        polyline::samples(&[head[0], head[1], head[2], head[0]], 0.5).all(|(point, _)| is_free(point))
    };
    let (shaft, head) = arrows.iter().find(has_room).unwrap_or(&arrows[HEADS.len() - 1]);
    picture.stroke(Outline::Lines(vec![shaft.clone()]), pen);
    picture.fill(Outline::Polygon(head.to_vec()), pen.colour);
}

/// Returns the shaft of an arrow, and the corners of a head of this length.
fn arrow(way: &[Point], length: f32) -> (Vec<Point>, [Point; 3]) {
    /// This is half the width of a head, as a share of its length.
    const WING: f32 = 0.4;
    let tip = way[way.len() - 1];
    let shaft = polyline::up_to(way, |point| distance(point, tip) < length);
    let base = shaft.last().copied().unwrap_or(way[0]);
    let across = (WING * (tip.1 - base.1), WING * (base.0 - tip.0));
    (shaft, [tip, (base.0 + across.0, base.1 + across.1), (base.0 - across.0, base.1 - across.1)])
}
