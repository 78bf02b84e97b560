//! The list of languages, which of them is current, and who is reading.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::OnceLock;

use super::catalogue::{self, Catalogue, Pairs, Translation};
#[cfg(any(feature = "cli", feature = "web"))]
use super::packed;
use super::template::{self, Piece, Template};

/// What the program has of one language.
pub(super) struct LanguageSource {
    pub(super) tag: &'static str,
    own_name: &'static str,
    pub(super) po_file: &'static str,
}

macro_rules! languages {
    ($($tag:literal: $own_name:literal),+ $(,)?) => {
        &[LanguageSource { tag: "en", own_name: "English", po_file: "" }, $(LanguageSource {
            tag: $tag,
            own_name: $own_name,
            // The notebook page carries the catalogues beside its engine, where English never has to unpack them.
            po_file: if cfg!(target_family = "wasm") { "" } else { include_str!(concat!($tag, ".po")) },
        }),+]
    };
}

/// English comes first. Each other language has its tag in BCP 47, which names its file, and what it calls itself.
pub(super) const LANGUAGES: &[LanguageSource] = languages! {
    "de": "Deutsch",
    "es": "Español",
    "zh": "中文",
};

static CATALOGUES: [OnceLock<Catalogue>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];

#[cfg(feature = "web")]
static PACKED: OnceLock<String> = OnceLock::new();

/// Who reads what a thread words, which settles the language of complaints and the advice that can be followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Someone who runs the program or calls the library. Their complaints are English, as the manual is.
    Operator,
    /// A learner at a prompt, or one who is handed a report.
    Learner,
    /// A learner on the notebook page, which has no commands and no flags.
    LearnerOnThePage,
}

impl Audience {
    pub(crate) fn current() -> Self {
        SETTINGS.get().audience
    }

    /// Does some work for this audience. The one before is restored afterwards.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        with_settings(Settings { audience: self, ..SETTINGS.get() }, work)
    }
}

/// How one thread words things.
#[derive(Clone, Copy)]
struct Settings {
    language: Language,
    audience: Audience,
}

thread_local! {
    static SETTINGS: Cell<Settings> =
        const { Cell::new(Settings { language: Language::ENGLISH, audience: Audience::Operator }) };
}

/// A language that we teach in. It is an index into [`LANGUAGES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Reads a tag as people and systems write it. A region makes no difference, so `de-AT` and `DE_de` are German.
    pub(crate) fn read(tag: &str) -> Result<Self, String> {
        let primary = tag.trim().split(['-', '_']).next().unwrap_or_default();
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(primary)).ok_or_else(|| {
            let known =
                Vec::from_iter(Self::all().map(|language| format!("{} ({})", language.tag(), language.own_name())));
            format!("there is no such language; choose one of {}", known.join(", "))
        })
    }

    pub(crate) fn tag(self) -> &'static str {
        LANGUAGES[self.0].tag
    }

    pub(crate) fn own_name(self) -> &'static str {
        LANGUAGES[self.0].own_name
    }

    pub(crate) fn current() -> Self {
        SETTINGS.get().language
    }

    #[inline]
    pub(crate) fn is_english_current() -> bool {
        Self::current() == Self::ENGLISH
    }

    /// Makes this the language of this thread from now on.
    pub(crate) fn make_current(self) {
        SETTINGS.set(Settings { language: self, ..SETTINGS.get() });
    }

    /// Does some work in this language. The one before is restored afterwards.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        with_settings(Settings { language: self, ..SETTINGS.get() }, work)
    }

    /// Returns this language's version of a message. There is none for English, nor where the catalogue lacks a
    /// current one.
    #[inline]
    fn translation(self, english: &str) -> Option<&'static Translation> {
        if self == Self::ENGLISH { None } else { self.catalogue().translation(english) }
    }

    /// Returns some English text in this language, or as it is if that has no translation of it.
    pub(super) fn text_of(self, english: &str) -> &str {
        self.translation(english).map_or(english, Translation::plain_text)
    }

    /// Returns the pieces of a template in this language, or else in English. `values` fill the source's gaps, and they
    /// are returned in the order in which those pieces number them.
    pub(crate) fn template<T: Copy>(self, source: Template, values: &[T]) -> (Cow<'static, [Piece]>, Vec<T>) {
        let names = Vec::from_iter(source.gaps.split_whitespace());
        match self.translation(source.english) {
            Some(translation) => (Cow::Borrowed(&translation.pieces), translation.in_its_order(&names, values)),
            None => {
                (template::pieces(source.english, &names).expect("the compiler has read it").into(), values.to_vec())
            }
        }
    }

    /// Returns the name that CLDR gives to the plural form which this number takes: `one`, `few`, `other` and so on.
    pub(crate) fn plural_category(self, number: usize) -> &'static str {
        self.catalogue().plural_category(number)
    }

    fn catalogue(self) -> &'static Catalogue {
        CATALOGUES[self.0].get_or_init(|| Catalogue::new(self.tag(), self.pairs()))
    }

    fn pairs(self) -> Pairs {
        #[cfg(feature = "web")]
        if cfg!(target_family = "wasm") {
            return PACKED.get().and_then(|packed| packed::unpack(packed, self.tag())).unwrap_or_default();
        }
        catalogue::read_po(LANGUAGES[self.0].po_file)
    }
}

/// Does some work with other settings. This thread's are restored afterwards, even if the work unwinds.
fn with_settings<T>(settings: Settings, work: impl FnOnce() -> T) -> T {
    struct Restore(Settings);
    impl Drop for Restore {
        fn drop(&mut self) {
            SETTINGS.set(self.0);
        }
    }
    let _restore = Restore(SETTINGS.replace(settings));
    work()
}

/// Returns every language's translations, for the notebook page to carry.
#[cfg(feature = "cli")]
pub(crate) fn packed_catalogues() -> String {
    packed::pack(&Vec::from_iter(LANGUAGES[1..].iter().map(|source| (source.tag, catalogue::read_po(source.po_file)))))
}

/// Gives the page's engine the catalogues that the page carries, as it has none of its own.
#[cfg(feature = "web")]
pub(crate) fn use_packed_catalogues(packed: String) {
    PACKED.get_or_init(|| packed);
}
