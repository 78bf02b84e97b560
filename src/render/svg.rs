//! Writes a picture as SVG, to stand in HTML or in a file of its own.

use std::fmt::{self, Display, Formatter};

use super::picture::{Anchor, Colour, Graphic, Label, Outline, Picture, Point};
use crate::language::Language;

/// Every picture begins with this, so that a file which an earlier run wrote can be recognised.
pub(crate) const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="pencilmark""#;

pub(crate) struct Svg<'a> {
    pub(crate) picture: &'a Picture,
    /// The number of pixels to one unit of the picture.
    pub(crate) scale: f32,
    /// The text for a reader who cannot see the picture.
    pub(crate) description: &'a str,
}

/// A length that is written to a tenth, as no eye could see more.
struct Rounded(f32);

impl Display for Rounded {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let (sign, whole, rest) = (if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10);
        if rest == 0 { write!(out, "{sign}{whole}") } else { write!(out, "{sign}{whole}.{rest}") }
    }
}

impl Display for Colour {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

/// Writes some labels that have the same lettering.
type WriteLabels = fn(&[&Label], &mut Formatter<'_>) -> fmt::Result;

impl Display for Svg<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write(out, one_by_one)
    }
}

/// The same picture in half the bytes, for a reader who only looks at it.
#[cfg(feature = "cli")]
pub(crate) struct CompactSvg<'a>(pub(crate) Svg<'a>);

#[cfg(feature = "cli")]
impl Display for CompactSvg<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.write(out, line_by_line)
    }
}

fn one_by_one(labels: &[&Label], out: &mut Formatter<'_>) -> fmt::Result {
    labels.iter().try_for_each(|Label { at: (x, y), text, .. }| {
        // An author's caption may run from right to left.
        let direction = if text.is_ascii() { "" } else { r#" style="unicode-bidi:plaintext""# };
        let text = maud::html! { (text) }.into_string();
        write!(out, r#"<text x="{}" y="{}"{direction}>{text}</text>"#, Rounded(*x), Rounded(*y))
    })
}

/// Lone characters on one baseline share an element, which lists where each of them stands.
#[cfg(feature = "cli")]
fn line_by_line(labels: &[&Label], out: &mut Formatter<'_>) -> fmt::Result {
    for line in labels.chunk_by(|one, next| one.at.1 == next.at.1 && one.text.len() == 1 && next.text.len() == 1) {
        let places: Vec<String> = line.iter().map(|label| Rounded(label.at.0).to_string()).collect();
        let text: String = line.iter().map(|label| label.text.as_str()).collect();
        write!(out, r#"<text x="{}" y="{}">{text}</text>"#, places.join(" "), Rounded(line[0].at.1))?;
    }
    Ok(())
}

impl Svg<'_> {
    fn write(&self, out: &mut Formatter<'_>, write_labels: WriteLabels) -> fmt::Result {
        let Self { picture, scale, description } = *self;
        let (width, height) = (Rounded(picture.size.0), Rounded(picture.size.1));
        let description = maud::html! { (description) }.into_string();
        write!(out, r#"{OPENING} viewBox="0 0 {width} {height}" role="img" aria-label="{description}""#)?;
        if !Language::is_english_current() {
            write!(out, r#" xml:lang="{0}" lang="{0}""#, Language::current().tag())?;
        }
        write!(out, r#" width="{}" height="{}""#, (picture.size.0 * scale).round(), (picture.size.1 * scale).round())?;
        write!(out, r#" font-family="DejaVu Sans,Verdana,sans-serif" text-anchor="middle" fill="none">"#)?;
        // The picture has its own white background, as what is around it may be dark.
        write!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Colour::PAPER)?;
        picture.graphics.iter().try_for_each(|one| graphic(one, out))?;
        for labels in picture.labels().chunk_by(|one, other| one.lettering == other.lettering) {
            let lettering = labels[0].lettering;
            let weight = if lettering.is_bold { r#" font-weight="bold""# } else { "" };
            let anchor = match lettering.anchor {
                Anchor::Start => r#" text-anchor="start""#,
                Anchor::Middle => "",
                Anchor::End => r#" text-anchor="end""#,
            };
            write!(out, r#"<g font-size="{}" fill="{}"{weight}{anchor}>"#, Rounded(lettering.size), lettering.colour)?;
            write_labels(labels, out)?;
            out.write_str("</g>")?;
        }
        out.write_str("</svg>")
    }
}

fn graphic(Graphic { outline, fill, pen }: &Graphic, out: &mut Formatter<'_>) -> fmt::Result {
    let through = |out: &mut Formatter<'_>, command: &str, points: &[Point]| {
        out.write_str(command)?;
        points.iter().try_for_each(|&(x, y)| write!(out, " {},{}", Rounded(x), Rounded(y)))
    };
    match outline {
        Outline::Box((x, y), (width, height), radius) => {
            let [x, y, width, height, radius] = [x, y, width, height, radius].map(|length| Rounded(*length));
            write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"#)?;
        }
        Outline::Lines(lines) => {
            out.write_str(r#"<path d=""#)?;
            lines.iter().try_for_each(|line| through(out, "M", line))?;
        }
        Outline::Polygon(points) => through(out, r#"<polygon points=""#, points)?,
    }
    out.write_str("\"")?;
    if let Some(fill) = fill {
        write!(out, r#" fill="{fill}""#)?;
    }
    if let Some(pen) = pen {
        write!(out, r#" stroke="{}" stroke-width="{}""#, pen.colour, Rounded(pen.width))?;
        if let Some(dash) = pen.dash {
            write!(out, r#" stroke-dasharray="{}""#, Rounded(dash))?;
        }
    }
    out.write_str("/>")
}
