//! Where a picture has ink: the bounds of its labels in the font of a PDF, and its outlines as straight segments.

use std::sync::LazyLock;

use rustybuzz::ttf_parser::{Face, Rect};

use crate::render::picture::{Anchor, Label, Outline, Point, between, distance};

#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    low: Point,
    high: Point,
}

impl Bounds {
    pub(super) fn of([one, other]: [Point; 2]) -> Self {
        Self { low: (one.0.min(other.0), one.1.min(other.1)), high: (one.0.max(other.0), one.1.max(other.1)) }
    }

    pub(super) fn around(segments: &[Segment]) -> Option<Self> {
        segments.iter().map(|segment| Self::of(segment.0)).reduce(Self::with)
    }

    fn with(self, other: Self) -> Self {
        Self { low: Self::of([self.low, other.low]).low, high: Self::of([self.high, other.high]).high }
    }

    pub(super) fn grown(self, by: f32) -> Self {
        Self { low: (self.low.0 - by, self.low.1 - by), high: (self.high.0 + by, self.high.1 + by) }
    }

    pub(super) fn width(self) -> f32 {
        self.high.0 - self.low.0
    }

    pub(super) fn centre(self) -> Point {
        ((self.low.0 + self.high.0) / 2.0, (self.low.1 + self.high.1) / 2.0)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.low.0 < other.high.0 && other.low.0 < self.high.0 && self.low.1 < other.high.1 && other.low.1 < self.high.1
    }

    pub(super) fn holds(self, other: Self) -> bool {
        self.low.0 <= other.low.0
            && other.high.0 <= self.high.0
            && self.low.1 <= other.low.1
            && other.high.1 <= self.high.1
    }

    pub(super) fn holds_centre_of(self, other: Self) -> bool {
        self.holds(Self::of([other.centre(); 2]))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Segment([Point; 2]);

impl Segment {
    /// It misses a rectangle only if their bounds are apart, or all four corners lie on one side of it.
    pub(super) fn meets(self, area: Bounds) -> bool {
        let [from, to] = self.0;
        let side = |(x, y): Point| ((to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0)) > 0.0;
        let sides = [area.low, area.high, (area.low.0, area.high.1), (area.high.0, area.low.1)].map(side);
        Bounds::of(self.0).meets(area) && sides.contains(&true) && sides.contains(&false)
    }
}

pub(super) fn segments(outline: &Outline) -> Vec<Segment> {
    let through = |points: &[Point]| points.windows(2).map(|pair| Segment([pair[0], pair[1]])).collect::<Vec<_>>();
    let closed = |points: &[Point]| through(&[points, &points[..1]].concat());
    match *outline {
        Outline::Lines(ref lines) => lines.iter().flat_map(|line| through(line)).collect(),
        Outline::Polygon(ref points) => closed(points),
        Outline::Box((left, top), (width, height), radius) => {
            let (near, far) = ((left + radius, top + radius), (left + width - radius, top + height - radius));
            let corners = [far, (near.0, far.1), near, (far.0, near.1)].into_iter().enumerate();
            let arcs = corners.flat_map(|(quarter, (x, y))| {
                let angles =
                    (0..=4).map(move |step| (quarter as f32 + step as f32 / 4.0) * std::f32::consts::FRAC_PI_2);
                angles.map(move |angle| (x + radius * angle.cos(), y + radius * angle.sin()))
            });
            closed(&arcs.collect::<Vec<_>>())
        }
    }
}

/// Returns the bounds of a label's glyphs.
pub(super) fn of(label: &Label) -> Bounds {
    static FACES: LazyLock<[Face<'static>; 2]> =
        LazyLock::new(|| [dejavu::sans::regular(), dejavu::sans::bold()].map(|file| Face::parse(file, 0).unwrap()));
    let face = &FACES[usize::from(label.lettering.is_bold)];
    let scale = label.lettering.size / f32::from(face.units_per_em());
    let (mut advance, mut glyphs) = (0.0, Vec::new());
    for symbol in label.text.chars() {
        let Some(glyph) = face.glyph_index(symbol) else {
            // DejaVu has no Chinese, whose characters fill a square that dips a little below the baseline.
            let em = face.units_per_em() as i16;
            glyphs.push((advance, Rect { x_min: 0, y_min: -em / 10, x_max: em, y_max: em - em / 6 }));
            advance += f32::from(em);
            continue;
        };
        glyphs.extend(face.glyph_bounding_box(glyph).map(|bounds| (advance, bounds)));
        advance += f32::from(face.glyph_hor_advance(glyph).unwrap());
    }
    assert_eq!(label.lettering.anchor, Anchor::Middle);
    let point = |x: f32, y: i16| (label.at.0 + scale * (x - advance / 2.0), label.at.1 - scale * f32::from(y));
    let bounds = glyphs.iter().map(|(left, own)| {
        Bounds::of([point(left + f32::from(own.x_min), own.y_min), point(left + f32::from(own.x_max), own.y_max)])
    });
    bounds.reduce(Bounds::with).unwrap()
}

/// Returns the length of a line along which its ink touches that of another.
pub(super) fn length_together(line: &[Segment], other: &[Segment]) -> f32 {
    const TOUCHING: f32 = 1.3;
    let touches = |point: Point| other.iter().any(|segment| segment.meets(Bounds::of([point; 2]).grown(TOUCHING)));
    let together = |&Segment([from, to]): &Segment| {
        let pieces = distance(from, to).ceil().max(1.0);
        let touching = (0..pieces as usize).filter(|&piece| touches(between(from, to, piece as f32 / pieces))).count();
        touching as f32 * distance(from, to) / pieces
    };
    line.iter().map(together).sum()
}

pub(super) fn length(line: &[Segment]) -> f32 {
    line.iter().map(|&Segment([from, to])| distance(from, to)).sum()
}

pub(super) fn ends(line: &[Segment]) -> [Point; 2] {
    [line[0].0[0], line[line.len() - 1].0[1]]
}
