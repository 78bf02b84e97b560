//! One language's translations, ready to be looked up by their English.

use std::collections::{BTreeMap, HashMap};

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::template::{self, Piece, Token};

/// Each English message, and its translation.
pub(super) type Pairs = BTreeMap<String, String>;

/// Returns the translations of a `.po` file that can be used. Those marked as fuzzy were made for older English.
pub(super) fn read_po(po_file: &str) -> Pairs {
    let catalog = polib::po_file::parse_from_reader(po_file.as_bytes()).expect("a test reads every catalogue");
    let current = catalog.messages().filter(|message| message.is_translated() && !message.is_fuzzy());
    current.filter_map(|message| Some((message.msgid().to_owned(), message.msgstr().ok()?.to_owned()))).collect()
}

pub(super) struct Catalogue {
    translations: HashMap<&'static str, Translation>,
    /// This is `None` for a language that CLDR has no rules for.
    plurals: Option<PluralRules>,
}

impl Catalogue {
    /// A faulty translation is left out, so that the English is shown in its place. A catalogue lasts as long as the
    /// program does, so its texts are leaked.
    pub(super) fn new(tag: &str, pairs: Pairs) -> Self {
        let leaked = pairs.into_iter().map(|(english, own)| (&*english.leak(), &*own.leak()));
        let translations = leaked.filter_map(|(english, own)| Some((english, Translation::new(english, own).ok()?)));
        let rules_of = |language: LanguageIdentifier| PluralRules::create(language, PluralRuleType::CARDINAL).ok();
        Self { translations: translations.collect(), plurals: tag.parse().ok().and_then(rules_of) }
    }

    pub(super) fn translation(&self, english: &str) -> Option<&Translation> {
        self.translations.get(english)
    }

    pub(super) fn plural_category(&self, number: usize) -> &'static str {
        match self.plurals.as_ref().and_then(|rules| rules.select(number).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }
}

/// A message in another language, as a template.
pub(super) struct Translation {
    /// The names of the English message's gaps. The tokens of `pieces` have indexes into these.
    gaps: Vec<&'static str>,
    pub(super) pieces: Vec<Piece>,
    plain_text: String,
}

impl Translation {
    /// It fails if the translation is malformed, or has a gap that the English lacks.
    pub(super) fn new(english: &'static str, own: &'static str) -> Result<Self, &'static str> {
        let gaps = template::gaps_of(english);
        // Prose that quotes a lesson's YAML has braces, but is no template.
        let is_a_template = template::pieces(english, &gaps).is_ok();
        let pieces = if is_a_template { template::pieces(own, &gaps)? } else { vec![(own, Token::EndOfTemplate)] };
        let plain_text = if gaps.is_empty() { in_its_last_form(&pieces) } else { own.to_owned() };
        Ok(Self { gaps, pieces, plain_text })
    }

    /// Takes what fills the English message's gaps under these names, and returns it as this one's tokens number it.
    pub(super) fn in_its_order<T: Copy>(&self, names: &[&str], values: &[T]) -> Vec<T> {
        let index_of = |gap: &str| names.iter().position(|name| name.eq_ignore_ascii_case(gap));
        self.gaps.iter().map(|gap| values[index_of(gap).expect("the English is given each of its gaps")]).collect()
    }

    /// Returns the text as it stands by itself, as on a button. Any gaps are left for the caller to fill.
    pub(super) fn plain_text(&self) -> &str {
        &self.plain_text
    }
}

/// Writes a template that has no gaps. It may still choose among forms, and then its last wording is the plain one.
fn in_its_last_form(pieces: &[Piece]) -> String {
    let mut text = String::new();
    template::for_each_chosen(pieces, |_| false, |words, _| text.push_str(words));
    text
}
