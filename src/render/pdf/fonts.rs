//! The embedded fonts, those that are borrowed for other scripts, and the shaping of words in them.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use krilla::Data;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::{self, Tag};
use rustybuzz::{Direction, Feature, UnicodeBuffer};
use unicode_bidi::Level;

use crate::document::markup::StyledText;
use crate::explain::words::documents;
use crate::render::options::{FindFont, Weight};

/// Each search reads every font of the system, so they stop after this many have failed.
const MOST_FAILED_SEARCHES: usize = 40;

/// Tells whether a font has the character, as an outline that a PDF can embed.
pub(crate) fn draws(file: &[u8], index: u32, symbol: char) -> bool {
    ttf_parser::Face::parse(file, index).is_ok_and(|face| {
        let has_outlines = face.tables().glyf.is_some() || face.tables().cff.is_some();
        has_outlines && face.glyph_index(symbol).is_some()
    })
}

/// A font, by its place among those that are loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Face(usize);

impl Face {
    // These indexes follow the order in which `Fonts::new` loads the embedded fonts.
    const SERIF: Self = Self(0);
    const SERIF_BOLD: Self = Self(1);
    const SERIF_ITALIC: Self = Self(2);
    const SERIF_BOLD_ITALIC: Self = Self(3);
    pub(super) const SANS: Self = Self(4);
    pub(super) const SANS_BOLD: Self = Self(5);
    pub(super) const MONO: Self = Self(6);

    pub(super) fn serif(span: &StyledText) -> Self {
        match (span.is_strong, span.is_emphasised) {
            (false, false) => Self::SERIF,
            (true, false) => Self::SERIF_BOLD,
            (false, true) => Self::SERIF_ITALIC,
            (true, true) => Self::SERIF_BOLD_ITALIC,
        }
    }

    fn weight(self) -> Weight {
        if matches!(self, Self::SERIF_BOLD | Self::SERIF_BOLD_ITALIC | Self::SANS_BOLD) {
            Weight::Bold
        } else {
            Weight::Regular
        }
    }
}

/// Some text and its glyphs from left to right, measured in ems.
#[derive(Debug, Default)]
pub(super) struct Shaped {
    pub(super) text: String,
    pub(super) glyphs: Vec<KrillaGlyph>,
    pub(super) width: f32,
}

struct FontFile {
    file: Data,
    index: u32,
    /// The font is made when it is first drawn with, as that reads the whole file.
    font: Option<Font>,
}

/// The fonts of one document. It remembers which font draws each character, and the shape of each word.
pub(super) struct Fonts<'a> {
    loaded: Vec<FontFile>,
    /// Each font of the system that is loaded, and the weight that it was sought for.
    borrowed: Vec<(Face, Weight)>,
    find: Option<FindFont<'a>>,
    chosen: HashMap<(Face, char), Face>,
    shaped: HashMap<(Face, bool, String), Rc<Shaped>>,
    missing: BTreeSet<char>,
}

impl<'a> Fonts<'a> {
    pub(super) fn new(find: Option<FindFont<'a>>) -> Self {
        use dejavu::{sans, sans_mono, serif_condensed as serif};
        let serifs = [serif::regular(), serif::bold(), serif::italic(), serif::bold_italic()];
        let files = serifs.into_iter().chain([sans::regular(), sans::bold(), sans_mono::regular()]);
        let loaded = files.map(|file| FontFile { file: file.into(), index: 0, font: None }).collect();
        Self {
            loaded,
            borrowed: Vec::new(),
            find,
            chosen: HashMap::new(),
            shaped: HashMap::new(),
            missing: BTreeSet::new(),
        }
    }

    /// Returns the face that draws a character, which is the wanted one if it can.
    pub(super) fn choose(&mut self, wanted: Face, symbol: char) -> Face {
        if symbol.is_ascii() {
            return wanted;
        }
        if let Some(&face) = self.chosen.get(&(wanted, symbol)) {
            return face;
        }
        let weight = wanted.weight();
        let sans = if weight == Weight::Bold { Face::SANS_BOLD } else { Face::SANS };
        let has = |face: &Face| draws(self.loaded[face.0].file.as_ref(), self.loaded[face.0].index, symbol);
        let borrowed = self.borrowed.iter().filter(|(_, own)| *own == weight).map(|(face, _)| *face);
        let known = [wanted, sans, Face::SANS, Face::SANS_BOLD, Face::MONO].into_iter().chain(borrowed).find(has);
        let face = known.or_else(|| self.borrow(symbol, weight)).unwrap_or_else(|| {
            self.missing.insert(symbol);
            wanted
        });
        self.chosen.insert((wanted, symbol), face);
        face
    }

    /// Returns one face for a whole label. If any of its characters needs another font, that font has the digits too.
    pub(super) fn choose_for_label(&mut self, wanted: Face, text: &str) -> Face {
        text.chars().map(|symbol| self.choose(wanted, symbol)).filter(|&face| face != wanted).last().unwrap_or(wanted)
    }

    /// Loads a font of the system that has the character.
    fn borrow(&mut self, symbol: char, weight: Weight) -> Option<Face> {
        if self.missing.len() >= MOST_FAILED_SEARCHES || self.missing.contains(&symbol) {
            return None;
        }
        let find = self.find?;
        let (file, index) = find(symbol, weight)?;
        let file = Data::from(file);
        let font = Font::new(file.clone(), index)?;
        let face = Face(self.loaded.len());
        self.loaded.push(FontFile { file, index, font: Some(font) });
        self.borrowed.push((face, weight));
        Some(face)
    }

    pub(super) fn font(&mut self, face: Face) -> Option<Font> {
        let FontFile { file, index, font } = &mut self.loaded[face.0];
        if font.is_none() {
            *font = Font::new(file.clone(), *index);
        }
        font.clone()
    }

    pub(super) fn shape(&mut self, face: Face, level: Level, text: &str) -> Rc<Shaped> {
        let FontFile { file, index, .. } = &self.loaded[face.0];
        let shaped = self.shaped.entry((face, level.is_rtl(), text.to_owned()));
        shaped.or_insert_with(|| Rc::new(shape(file.as_ref(), *index, level, text).unwrap_or_default())).clone()
    }

    /// Warns of the characters that no font has, if there are any.
    pub(super) fn warning(&self) -> Option<String> {
        let missing: Vec<char> = self.missing.iter().copied().collect();
        (!missing.is_empty()).then(|| documents::no_font(&missing))
    }
}

fn shape(file: &[u8], index: u32, level: Level, text: &str) -> Option<Shaped> {
    let face = rustybuzz::Face::from_slice(file, index)?;
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight });
    // Without ligatures, a word that is copied or searched for is the word.
    let output = rustybuzz::shape(&face, &[Feature::new(Tag::from_bytes(b"liga"), 0, ..)], buffer);
    let starts: BTreeSet<usize> = output.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    let glyph = |(info, at): (&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)| {
        let start = info.cluster as usize;
        let range = start..starts.range(start + 1..).next().copied().unwrap_or(text.len());
        KrillaGlyph::new(
            GlyphId::new(info.glyph_id),
            ems(at.x_advance),
            ems(at.x_offset),
            ems(at.y_offset),
            0.0,
            range,
            None,
        )
    };
    let glyphs: Vec<KrillaGlyph> = output.glyph_infos().iter().zip(output.glyph_positions()).map(glyph).collect();
    Some(Shaped { text: text.to_owned(), width: glyphs.iter().map(|glyph| glyph.x_advance).sum(), glyphs })
}
