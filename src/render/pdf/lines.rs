//! Shapes styled text and breaks it into lines, in either direction.

use std::collections::VecDeque;
use std::rc::Rc;

use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};
use unicode_linebreak::linebreaks;

use super::fonts::{Face, Fonts, Shaped};
use crate::document::markup::{self, StyledText};
use crate::render::line_breaks::parts_a_number;
use crate::render::picture::Colour;

/// A word of more letters than this is shaped in parts of [`PART_OF_A_WORD`] letters, so that a line can end inside it.
const LONGEST_WORD: usize = 40;
const PART_OF_A_WORD: usize = 10;

/// How a paragraph is set, where its [`StyledText`]s do not say otherwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextStyle {
    pub(super) size: f32,
    pub(super) colour: Colour,
    /// Without a face, it has the serif of running text.
    pub(super) face: Option<Face>,
}

impl TextStyle {
    pub(super) const fn serif(size: f32) -> Self {
        Self { size, colour: Colour::INK, face: None }
    }

    pub(super) const fn of(face: Face, size: f32, colour: Colour) -> Self {
        Self { size, colour, face: Some(face) }
    }

    /// Returns the distance from one baseline to the next.
    pub(super) fn leading(self) -> f32 {
        1.36 * self.size
    }
}

/// Text in one face and direction, with no space in it unless it is all spaces.
#[derive(Clone, Debug)]
pub(super) struct GlyphRun {
    pub(super) shaped: Rc<Shaped>,
    pub(super) face: Face,
    pub(super) size: f32,
    pub(super) colour: Colour,
    pub(super) link: Option<Rc<str>>,
    level: Level,
    /// Whether a line may end before it.
    opens_word: bool,
    /// Whether a hard break comes before it.
    opens_line: bool,
}

impl GlyphRun {
    pub(super) fn width(&self) -> f32 {
        self.shaped.width * self.size
    }

    pub(super) fn is_right_to_left(&self) -> bool {
        self.level.is_rtl()
    }

    fn is_space(&self) -> bool {
        self.shaped.text.starts_with(' ')
    }
}

pub(super) fn width(runs: &[GlyphRun]) -> f32 {
    runs.iter().map(GlyphRun::width).sum()
}

/// Shapes text that is known to fit one line.
pub(super) fn one_line(text: &str, style: TextStyle, fonts: &mut Fonts<'_>) -> Vec<GlyphRun> {
    LineBreaker::new(&[StyledText::plain(text)], style, fonts).next(f32::MAX).unwrap_or_default()
}

/// A paragraph that hands out its lines one at a time, as each may have another width.
#[derive(Clone)]
pub(super) struct LineBreaker {
    runs: VecDeque<GlyphRun>,
}

impl LineBreaker {
    /// Shapes a paragraph that runs the way that most of its words do.
    pub(super) fn new(spans: &[StyledText], style: TextStyle, fonts: &mut Fonts<'_>) -> Self {
        let level = if markup::runs_right_to_left(spans) { Level::rtl() } else { Level::ltr() };
        Self::directed(spans, level, style, fonts)
    }

    /// Shapes a paragraph whose direction is that of `base`.
    pub(super) fn directed(spans: &[StyledText], base: Level, style: TextStyle, fonts: &mut Fonts<'_>) -> Self {
        let text: String = spans.iter().map(|span| span.text.as_str()).collect();
        let levels = ParagraphBidiInfo::new(&text, Some(base)).levels;
        let breaks = allowed_breaks(&text);
        let opens_word = |at: usize| breaks.binary_search(&at).is_ok();
        let mut runs = VecDeque::new();
        let mut offset = 0;
        for span in spans {
            let link = span.link.as_deref().map(Rc::<str>::from);
            let wanted = if span.is_code { Face::MONO } else { style.face.unwrap_or(Face::serif(span)) };
            let mut face = wanted;
            let mut characters = Vec::new();
            for (at, symbol) in span.text.char_indices().filter(|&(_, symbol)| symbol != '\n') {
                if !clings(symbol) {
                    face = fonts.choose(wanted, symbol);
                }
                characters.push(Character { at: offset + at, symbol, face, level: levels[offset + at] });
            }
            for word in characters.chunk_by(|one, next| one.is_like(next) && !opens_word(next.at)) {
                for part in word.chunks(if word.len() > LONGEST_WORD { PART_OF_A_WORD } else { LONGEST_WORD }) {
                    let Character { at, face, level, .. } = part[0];
                    let spelled: String = part.iter().map(|character| character.symbol).collect();
                    runs.push_back(GlyphRun {
                        shaped: fonts.shape(face, level, &spelled),
                        face,
                        size: if span.is_code { 0.88 * style.size } else { style.size },
                        colour: if link.is_some() { Colour::BLUE } else { style.colour },
                        link: link.clone(),
                        level,
                        opens_word: opens_word(at),
                        opens_line: text[..at].ends_with('\n'),
                    });
                }
            }
            offset += span.text.len();
        }
        Self { runs }
    }

    /// Returns the width of the longest word, and that of the whole paragraph on one line.
    pub(super) fn extremes(&mut self) -> (f32, f32) {
        let runs = self.runs.make_contiguous();
        let word = |word: &[GlyphRun]| word.iter().filter(|run| !run.is_space()).map(GlyphRun::width).sum::<f32>();
        (runs.chunk_by(|_, next| !next.opens_word).map(word).fold(0.0, f32::max), width(runs))
    }

    /// Takes as much as fits in `room`, and returns it from left to right.
    pub(super) fn next(&mut self, room: f32) -> Option<Vec<GlyphRun>> {
        let mut used = 0.0;
        let mut last_word = None;
        let mut end = self.runs.len();
        for (at, run) in self.runs.iter().enumerate() {
            used += run.width();
            if at > 0 && run.opens_word {
                last_word = Some(at);
            }
            if at > 0 && (run.opens_line || used > room + 0.01 && !run.is_space()) {
                end = if run.opens_line { at } else { last_word.unwrap_or(at) };
                break;
            }
        }
        let mut line: Vec<GlyphRun> = self.runs.drain(..end).collect();
        while line.pop_if(|last| last.is_space()).is_some() {}
        if line.iter().any(GlyphRun::is_right_to_left) {
            let levels: Vec<Level> = line.iter().map(|run| run.level).collect();
            line = BidiInfo::reorder_visual(&levels).into_iter().map(|at| line[at].clone()).collect();
        }
        (end > 0).then_some(line)
    }
}

/// One character of a paragraph, at its byte in the paragraph's text.
struct Character {
    at: usize,
    symbol: char,
    face: Face,
    level: Level,
}

impl Character {
    /// Tells whether two characters can be in one [`GlyphRun`].
    fn is_like(&self, other: &Self) -> bool {
        self.face == other.face && self.level == other.level && (self.symbol == ' ') == (other.symbol == ' ')
    }
}

/// Returns, in order, the bytes before which a line may end. They are Unicode's, with three exceptions.
fn allowed_breaks(text: &str) -> Vec<usize> {
    // ASCII breaks only at spaces, so that `x-wing` and `r1c3<>4` stay whole.
    let is_tight =
        |at: usize| text.as_bytes().get(at - 1..=at).is_some_and(|pair| pair.iter().all(u8::is_ascii_graphic));
    linebreaks(text).map(|(at, _)| at).filter(|&at| at > 0 && !is_tight(at) && !parts_a_number(text, at)).collect()
}

/// Tells whether a character only joins or varies its neighbours, and so belongs in their font.
fn clings(symbol: char) -> bool {
    matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e01ef}')
}

#[cfg(test)]
#[path = "../../../tests/unit/render/pdf/lines.rs"]
mod tests;
