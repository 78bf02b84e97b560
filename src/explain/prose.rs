//! Fills in templates, and notes the cells and houses that they name, so that a picture can show them.
//!
//! Each macro here takes a [template](crate::language::template), as a literal or a constant, and then a [`Phrase`]
//! for each of its gaps: `say!(prose, "{House} needs {digit:a}.", house, digit = placed.digit)`. It is written in the
//! current language, if that has a translation of it.

use crate::grid::{Cage, Cages, Cell, CellSet, House, Kind, Names, Numbering, Places, Region, Shape};
use crate::language::punctuation::{capitalise, needs_a_space_after};
use crate::language::template::{self, Condition, EnglishPiece, EnglishToken, Inflection, Template, Token};
use crate::language::{Language, Message};

/// Adds the filled template to some prose, straight after what is there.
macro_rules! fill {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($prose:expr, $template:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        use $crate::language::template;
        const GAPS: &[&str] = &[$(stringify!($name)),*];
        const PIECES: [template::EnglishPiece; template::count($template, GAPS)] = template::parse($template, GAPS);
        // Each branch lists the phrases for itself, so that the English one can be compiled without the list.
        match ($(&$crate::explain::prose::fill!(@value $name $(= $value)?),)*) {
            ($($name,)*) if $crate::language::Language::is_english_current() => $prose.fill(&PIECES, &[$($name),*]),
            ($($name,)*) => {
                let source = template::Template { english: $template, gaps: concat!($(stringify!($name), " "),*) };
                $prose.fill_translation(source, &[$($name),*])
            }
        }
    }};
}

/// Adds the filled template to some prose as its next sentence.
macro_rules! say {
    ($prose:expr, $($template:tt)+) => { $crate::explain::prose::fill!($prose.next_sentence(), $($template)+) };
}

/// Makes a [`Phrase`] of the filled template, as for an item of a list. It takes what it names by value.
macro_rules! phrase {
    ($($template:tt)+) => {
        $crate::explain::prose::PhraseFn(move |prose: &mut $crate::explain::prose::Prose| {
            $crate::explain::prose::fill!(prose, $($template)+)
        })
    };
}

/// Returns the filled template as a new string. Its first argument is the grid's [`Names`].
macro_rules! text {
    ($names:expr, $($template:tt)+) => {{
        let mut prose = $crate::explain::prose::Prose::new($names);
        $crate::explain::prose::fill!(prose, $($template)+);
        prose.finish()
    }};
}

/// Returns the filled template as a new string, for one that names nothing on a grid.
macro_rules! message {
    ($($template:tt)+) => {
        $crate::explain::prose::text!($crate::explain::prose::names_of_no_grid(), $($template)+)
    };
}

pub(crate) use {fill, message, phrase, say, text};

/// Returns names for prose that will not use them.
pub(crate) fn names_of_no_grid() -> Names {
    Names::new(Shape::of(Shape::SIZES[0]).expect("it is one of the sizes"), Numbering::One)
}

/// The cells, houses and cages that some text names.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mentions {
    pub(crate) cells: CellSet,
    /// This has the first cell of each cage.
    pub(crate) cages: CellSet,
    /// For each kind of house, this has the indexes of those that are named.
    houses: [Places; Kind::ALL.len()],
}

impl Mentions {
    pub(super) fn none() -> Self {
        Self { cells: CellSet::NONE, cages: CellSet::NONE, houses: [Places::NONE; Kind::ALL.len()] }
    }

    pub(crate) fn houses(self) -> impl Iterator<Item = House> {
        Kind::ALL.into_iter().flat_map(move |kind| self.houses[kind as usize].iter().map(move |at| kind.house(at)))
    }

    /// Returns the houses, and then those of a grid's cages that are named.
    pub(crate) fn regions(self, cages: &Cages) -> impl Iterator<Item = Region> {
        self.houses().map(Region::House).chain(self.cages.iter().filter_map(|first| cages.at(first)).map(Region::Cage))
    }
}

/// Text in the making.
pub(crate) struct Prose {
    pub(crate) names: Names,
    /// This is [`Names::cells`], which is looked up once because most gaps are cells.
    cell_names: &'static [String],
    text: String,
    mentions: Mentions,
    /// The form in which the phrase that is being written was asked for.
    inflection: Inflection,
}

impl Prose {
    pub(crate) fn new(names: Names) -> Self {
        Self {
            names,
            cell_names: names.cells(),
            text: String::new(),
            mentions: Mentions::none(),
            inflection: Inflection::PLAIN,
        }
    }

    /// Returns the text that `write` adds to new prose.
    pub(crate) fn written(names: Names, write: impl FnOnce(&mut Self)) -> String {
        let mut prose = Self::new(names);
        write(&mut prose);
        prose.finish()
    }

    /// Returns what a phrase writes by itself, as in a table's cell.
    pub(crate) fn of(names: Names, phrase: impl Phrase) -> String {
        Self::written(names, |prose| phrase.write(prose))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn finish(self) -> String {
        self.text
    }

    /// Starts afresh, in the same buffer.
    pub(crate) fn restart(&mut self, names: Names) {
        self.names = names;
        self.cell_names = names.cells();
        self.text.clear();
        self.mentions = Mentions::none();
    }

    /// Hands over the text so far and what it names, and starts afresh.
    pub(crate) fn take(&mut self) -> (String, Mentions) {
        (std::mem::take(&mut self.text), std::mem::replace(&mut self.mentions, Mentions::none()))
    }

    pub(crate) fn push(&mut self, words: &str) {
        self.text.push_str(words);
    }

    pub(crate) fn note_house(&mut self, house: House) {
        self.mentions.houses[house.kind as usize].insert(house.index());
    }

    /// Notes that a cage is named, and returns the name of the cell by which it is.
    pub(crate) fn note_cage(&mut self, cage: Cage) -> &'static String {
        self.mentions.cages.insert(cage.first);
        &self.cell_names[cage.first.index()]
    }

    /// Sets off what is added next from the sentences so far.
    #[inline]
    pub(crate) fn next_sentence(&mut self) -> &mut Self {
        if needs_a_space_after(&self.text) {
            self.text.push(' ');
        }
        self
    }

    /// Adds an English template with these phrases in its gaps. The macros of this module call it.
    ///
    /// Where it is inlined, its pieces are constants, and `run --brief` takes an eighth less time. That is not worth a
    /// longer wait for the tests, or a larger page. The compiler unrolls only a loop as small as this one, which is why it
    /// does not share [`template::for_each_chosen`].
    #[cfg_attr(not(any(debug_assertions, target_family = "wasm")), inline(always))]
    pub(crate) fn fill<const N: usize>(&mut self, pieces: &[EnglishPiece; N], phrases: &[&dyn Phrase]) {
        // The wordings of a choice that are not chosen are skipped.
        let mut is_skipping = false;
        let mut has_chosen = false;
        for (words, token) in pieces {
            if !is_skipping && !words.is_empty() {
                self.push(words);
            }
            match *token {
                EnglishToken::When { phrase, number } => {
                    is_skipping = phrases[phrase].number() != number;
                    has_chosen |= !is_skipping;
                }
                EnglishToken::Otherwise => is_skipping = has_chosen,
                EnglishToken::EndOfChoice => (is_skipping, has_chosen) = (false, false),
                EnglishToken::EndOfTemplate => {}
                EnglishToken::Gap { .. } if is_skipping => {}
                EnglishToken::Gap { phrase, inflection, has_capital } => {
                    let start = self.text.len();
                    phrases[phrase].write_inflected(self, inflection);
                    if has_capital && let Some(initial) = self.text.get_mut(start..=start) {
                        initial.make_ascii_uppercase();
                    }
                }
            }
        }
    }

    /// Does the same in any other language.
    #[cold]
    pub(crate) fn fill_translation(&mut self, source: Template, phrases: &[&dyn Phrase]) {
        let (pieces, phrases) = Language::current().template(source, phrases);
        let (names, asked_for) = (self.names, self.inflection);
        let holds = |condition| match condition {
            Condition::Number { phrase, number } => phrases[phrase].number() == number,
            Condition::Plural { phrase, category } => {
                Language::current().plural_category(phrases[phrase].number()) == category
            }
            Condition::Begins { phrase, inflection, text } => {
                Self::written(names, |apart| apart.write_as(phrases[phrase], inflection)).starts_with(text)
            }
            Condition::AskedFor(inflection) => inflection == asked_for,
        };
        template::for_each_chosen(&pieces, holds, |words, token| {
            self.push(words);
            if let Token::Gap { phrase, inflection, has_capital } = token {
                let start = self.text.len();
                self.write_as(
                    phrases[phrase],
                    if inflection == Inflection::INHERITED { asked_for } else { inflection },
                );
                if has_capital {
                    capitalise(&mut self.text, start);
                }
            }
        });
    }

    /// Adds a phrase in some form. Any template that it fills in can then choose its wording by that form.
    #[inline]
    pub(crate) fn write_as(&mut self, phrase: &dyn Phrase, inflection: Inflection) {
        let outer = std::mem::replace(&mut self.inflection, inflection);
        phrase.write_inflected(self, inflection);
        self.inflection = outer;
    }
}

/// Something that can fill a gap.
pub(crate) trait Phrase {
    fn write(&self, prose: &mut Prose);

    /// Writes it in the form that a template asks for. Most phrases have only one.
    fn write_inflected(&self, prose: &mut Prose, _: Inflection) {
        self.write(prose);
    }

    /// Returns the number by which it chooses among wordings: a number's value, or a list's length.
    fn number(&self) -> usize {
        1
    }
}

/// A phrase that is written by a function.
#[derive(Clone, Copy)]
pub(crate) struct PhraseFn<F>(pub(crate) F);

impl<F: Fn(&mut Prose)> Phrase for PhraseFn<F> {
    fn write(&self, prose: &mut Prose) {
        self.0(prose);
    }
}

impl Phrase for str {
    fn write(&self, prose: &mut Prose) {
        prose.push(self);
    }
}

impl Phrase for String {
    fn write(&self, prose: &mut Prose) {
        prose.push(self);
    }
}

/// Its translation may have several forms, as a noun has cases.
impl Phrase for Message {
    #[inline]
    fn write(&self, prose: &mut Prose) {
        if Language::is_english_current() {
            prose.push(self.0);
        } else {
            prose.fill_translation(Template { english: self.0, gaps: "" }, &[]);
        }
    }
}

impl Phrase for char {
    fn write(&self, prose: &mut Prose) {
        prose.text.push(*self);
    }
}

/// A flag only chooses a wording, and has no words of its own.
impl Phrase for bool {
    fn write(&self, _: &mut Prose) {}

    fn number(&self) -> usize {
        usize::from(*self)
    }
}

impl Phrase for Cell {
    fn write(&self, prose: &mut Prose) {
        prose.mentions.cells.insert(*self);
        prose.push(&prose.cell_names[self.index()]);
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn write(&self, prose: &mut Prose) {
        (**self).write(prose);
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        (**self).write_inflected(prose, inflection);
    }

    fn number(&self) -> usize {
        (**self).number()
    }
}

/// `None` leaves its gap empty.
impl<T: Phrase> Phrase for Option<T> {
    fn write(&self, prose: &mut Prose) {
        if let Some(phrase) = self {
            phrase.write(prose);
        }
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        if let Some(phrase) = self {
            phrase.write_inflected(prose, inflection);
        }
    }
}

#[cfg(test)]
#[path = "../../tests/unit/explain/prose.rs"]
mod tests;
