//! Works out which of Chinese, Japanese and Korean an author writes.
//!
//! All three use Han characters, which Unicode gives one code each although each language draws them in its own way and
//! reads them differently. So the right font, and the right pronunciation by a screen reader, depend on the text around
//! them.

use encoding_rs::BIG5;

use crate::document::content::{Document, Section};
use crate::explain::Block;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CjkLanguage {
    Japanese,
    Korean,
    SimplifiedChinese,
    TraditionalChinese,
}

impl CjkLanguage {
    /// Returns the language of the Han characters in a document, if it has any text in these languages.
    pub(crate) fn of(document: &Document) -> Option<Self> {
        if Language::current().tag() == "zh" {
            return Some(Self::SimplifiedChinese);
        }
        let blocks = document.sections.iter().flat_map(|section| match section {
            Section::Panel(panel) => panel.blocks.as_slice(),
            _ => &[],
        });
        let prose = blocks.filter_map(|block| match block {
            Block::Prose(text) | Block::Question { text, .. } | Block::Answer(text) => Some(text.as_str()),
            _ => None,
        });
        let captions = document.diagrams().filter_map(|diagram| diagram.caption.as_deref());
        Self::of_text(&prose.chain(captions).chain([document.title.as_str()]).collect::<String>())
    }

    fn of_text(text: &str) -> Option<Self> {
        text.chars().find_map(Self::of_letter).or_else(|| {
            // Big5 is the character set of traditional Chinese, and lacks the simplified forms.
            let han: String = text.chars().filter(|&symbol| is_han(symbol)).collect();
            let (_, _, has_others) = BIG5.encode(&han);
            (!han.is_empty()).then_some(if has_others { Self::SimplifiedChinese } else { Self::TraditionalChinese })
        })
    }

    /// Returns the language of kana or hangul, which no other language uses.
    fn of_letter(symbol: char) -> Option<Self> {
        match symbol {
            'ぁ'..='ゖ' | 'ァ'..='ヺ' => Some(Self::Japanese),
            '가'..='힣' => Some(Self::Korean),
            _ => None,
        }
    }

    /// Returns the language of some words in a document of this language, unless they are in none of its scripts.
    pub(super) fn of_words(self, words: &str) -> Option<Self> {
        words.chars().find_map(Self::of_letter).or(words.contains(is_han).then_some(self))
    }

    /// Returns the language's name in BCP 47.
    pub(super) fn tag(self) -> &'static str {
        match self {
            Self::Japanese => "ja",
            Self::Korean => "ko",
            Self::SimplifiedChinese => "zh-Hans",
            Self::TraditionalChinese => "zh-Hant",
        }
    }
}

/// Tells whether a character is in Unicode's main block of CJK unified ideographs, which has all the common ones.
fn is_han(symbol: char) -> bool {
    matches!(symbol, '\u{4e00}'..='\u{9fff}')
}

#[cfg(test)]
#[path = "../../../tests/unit/render/pdf/language.rs"]
mod tests;
