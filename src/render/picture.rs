//! A drawing made of boxes, lines and short labels, which SVG and PDF can both show. Its y axis points down.

pub(crate) type Point = (f32, f32);

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour(pub(crate) u32);

impl Colour {
    pub(crate) const INK: Self = Self(0x16181d);
    pub(crate) const PENCIL: Self = Self(0x4d535c);
    pub(crate) const RULE: Self = Self(0xa4a9b0);
    pub(crate) const PAPER: Self = Self(0xffffff);
    pub(crate) const BLUE: Self = Self(0x1a56a8);
    pub(crate) const RED: Self = Self(0xc4261d);
    pub(crate) const GREEN: Self = Self(0x1d7a50);
    pub(crate) const AMBER: Self = Self(0xb86200);
    pub(crate) const PURPLE: Self = Self(0x6b3aa0);

    pub(crate) fn pen(self, width: f32) -> Pen {
        Pen { colour: self, width, dash: None }
    }
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
    /// The length of a dash, and of a gap.
    pub(crate) dash: Option<f32>,
}

impl Pen {
    pub(crate) fn dashed(self, dash: f32) -> Self {
        Self { dash: Some(dash), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outline {
    /// A rectangle, given by its top left corner, its size and the radius of its corners.
    Box(Point, Point, f32),
    /// Separate lines, each through its points.
    Lines(Vec<Vec<Point>>),
    Polygon(Vec<Point>),
}

impl Outline {
    /// Makes a square round a centre. It is a circle if `radius` equals `half`.
    pub(crate) fn square((x, y): Point, half: f32, radius: f32) -> Self {
        Self::Box((x - half, y - half), (2.0 * half, 2.0 * half), radius)
    }

    pub(crate) fn line(from: Point, to: Point) -> Self {
        Self::Lines(vec![vec![from, to]])
    }
}

/// The room that something takes: a rectangle with rounded corners, which may be as round as a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub(crate) centre: Point,
    /// This is half its width, and half its height.
    pub(crate) half: Point,
    pub(crate) radius: f32,
}

impl Area {
    pub(crate) fn rectangle(centre: Point, half: Point) -> Self {
        Self { centre, half, radius: 0.0 }
    }

    pub(crate) fn circle(centre: Point, radius: f32) -> Self {
        Self { centre, half: (radius, radius), radius }
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self { half: (self.half.0 + by, self.half.1 + by), radius: self.radius + by, ..self }
    }

    /// Returns the smallest rectangle that holds both areas.
    pub(crate) fn with(self, other: Self) -> Self {
        let span = |centres: [f32; 2], halves: [f32; 2]| {
            let low = (centres[0] - halves[0]).min(centres[1] - halves[1]);
            let high = (centres[0] + halves[0]).max(centres[1] + halves[1]);
            ((low + high) / 2.0, (high - low) / 2.0)
        };
        let (x, half_width) = span([self.centre.0, other.centre.0], [self.half.0, other.half.0]);
        let (y, half_height) = span([self.centre.1, other.centre.1], [self.half.1, other.half.1]);
        Self::rectangle((x, y), (half_width, half_height))
    }

    /// Returns how far outside it a point lies. That is not above 0 for a point inside.
    pub(crate) fn distance(self, (x, y): Point) -> f32 {
        let across = ((x - self.centre.0).abs() - self.half.0 + self.radius).max(0.0);
        let down = ((y - self.centre.1).abs() - self.half.1 + self.radius).max(0.0);
        (across * across + down * down).sqrt() - self.radius
    }

    pub(crate) fn outline(self) -> Outline {
        let Self { centre: (x, y), half: (across, down), radius } = self;
        Outline::Box((x - across, y - down), (2.0 * across, 2.0 * down), radius)
    }
}

/// An outline that is filled, stroked or both.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graphic {
    pub(crate) outline: Outline,
    pub(crate) fill: Option<Colour>,
    pub(crate) pen: Option<Pen>,
}

/// How a label is set.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Lettering {
    pub(crate) size: f32,
    pub(crate) colour: Colour,
    pub(crate) is_bold: bool,
    pub(crate) anchor: Anchor,
}

impl Lettering {
    /// Makes a lettering that is centred and not bold.
    pub(crate) fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, anchor: Anchor::Middle }
    }

    pub(crate) fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub(crate) fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

/// Which point of a label's baseline it is placed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// A few words, at a point of their baseline.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    pub(crate) at: Point,
    pub(crate) lettering: Lettering,
    pub(crate) text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    pub(crate) size: Point,
    pub(crate) graphics: Vec<Graphic>,
    /// The labels are drawn over all the graphics.
    labels: Vec<Label>,
}

impl Picture {
    pub(crate) fn sized(size: Point) -> Self {
        Self { size, ..Self::default() }
    }

    pub(crate) fn fill(&mut self, outline: Outline, fill: Colour) {
        self.graphics.push(Graphic { outline, fill: Some(fill), pen: None });
    }

    pub(crate) fn stroke(&mut self, outline: Outline, pen: Pen) {
        self.graphics.push(Graphic { outline, fill: None, pen: Some(pen) });
    }

    pub(crate) fn draw(&mut self, outline: Outline, fill: Colour, pen: Pen) {
        self.graphics.push(Graphic { outline, fill: Some(fill), pen: Some(pen) });
    }

    /// Adds a label, with the middle of its capitals and digits level with the point.
    pub(crate) fn label(&mut self, (x, y): Point, lettering: Lettering, text: impl ToString) {
        self.labels.push(Label { at: (x, y + 0.36 * lettering.size), lettering, text: text.to_string() });
    }

    /// Adds another picture with its top left corner at a point, and grows to hold it.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub(crate) fn insert(&mut self, mut other: Self, (left, top): Point) {
        let shift = |point: &mut Point| *point = (point.0 + left, point.1 + top);
        for graphic in &mut other.graphics {
            match &mut graphic.outline {
                Outline::Box(corner, ..) => shift(corner),
                Outline::Lines(lines) => lines.iter_mut().flatten().for_each(shift),
                Outline::Polygon(points) => points.iter_mut().for_each(shift),
            }
        }
        other.labels.iter_mut().for_each(|label| shift(&mut label.at));
        self.size = (self.size.0.max(left + other.size.0), self.size.1.max(top + other.size.1));
        self.graphics.extend(other.graphics);
        self.labels.extend(other.labels);
    }

    /// Returns the labels in reading order, but with those of one lettering together, so that a file names each
    /// lettering once.
    pub(crate) fn labels(&self) -> Vec<&Label> {
        let mut labels: Vec<&Label> = self.labels.iter().collect();
        // The bits of positive floats sort as the floats do.
        labels.sort_by_key(|Label { at, lettering, .. }| {
            (
                lettering.size.to_bits(),
                lettering.colour,
                lettering.is_bold,
                lettering.anchor,
                at.1.to_bits(),
                at.0.to_bits(),
            )
        });
        labels
    }
}

/// Estimates the width of some text from the widths of DejaVu Sans Bold, which are near enough for the fonts that stand
/// in for it.
pub(crate) fn text_width(text: &str, size: f32) -> f32 {
    let ems = |letter: char| match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' => 0.35,
        'f' | 'r' | 't' | 'ℓ' | '(' | ')' => 0.47,
        'm' | 'w' | 'M' | 'W' => 1.0,
        'A'..='Z' | '#' => 0.8,
        _ if letter.is_ascii_alphanumeric() => 0.68,
        _ => match textwrap::core::display_width(letter.encode_utf8(&mut [0; 4])) {
            0 => 0.0,
            1 => 0.75,
            // Chinese characters are square.
            _ => 1.0,
        },
    };
    size * text.chars().map(ems).sum::<f32>()
}

pub(crate) fn distance(one: Point, other: Point) -> f32 {
    ((one.0 - other.0).powi(2) + (one.1 - other.1).powi(2)).sqrt()
}

/// Returns the point that lies this share of the way from one point to another.
pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

/// Returns the point that lies `length` from `from`, on the way to `to`.
pub(crate) fn towards(from: Point, to: Point, length: f32) -> Point {
    between(from, to, length / distance(from, to).max(0.01))
}
