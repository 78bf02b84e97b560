//! A sentence with named gaps, cut into tokens. The English is cut while the program compiles, and a translation when
//! its catalogue is read.
//!
//! | in a template | stands for |
//! |---|---|
//! | `{house}` | The phrase that is given under that name: `row 3`. |
//! | `{House}` | The same with a capital: `Row 3`. |
//! | `{digit:a}`, `{kind:plural}`, `{count:word}` | The phrase in an [`Inflection`]: `an 8`, `rows`, `three`. |
//! | `{tries\|0:no tries\|1:# try\|# tries}` | A wording, chosen by a number or by a list's length. |
//! | `{is_denial\|yes:is not\|is}` | A wording, chosen by a flag. |
//!
//! Each wording of a choice opens with what selects it, but for the last, which serves every other case.
//! A wording may have gaps, and `#` is short for the gap that chooses.
//!
//! Other languages need more, and a translation may use these too:
//!
//! | in a translation | stands for |
//! |---|---|
//! | `{cells\|one:…\|few:…\|…}` | A wording, chosen by the plural form that CLDR gives the number. |
//! | `{house:dative}` | The phrase in a form that the translator names. |
//! | `{form\|dative:dem Block\|der Block}` | A wording, chosen by the form in which this phrase is asked for. |
//! | `{form\|dative:{cells\|1:…\|…}\|…}` | A choice within a choice. They go no deeper. |
//! | `{kind:*}` | The phrase in the form in which this one is asked for. |
//! | `{kind:gender\|f:eine\|ein}` | A wording, chosen by how the phrase begins in that form. |
//!
//! An English template that is malformed, or that names a phrase which it is not given, does not compile.

/// The grammatical form in which a template asks for a phrase. `explain/words/names.rs` spells each out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inflection(&'static str);

impl Inflection {
    pub(crate) const PLAIN: Self = Self("");
    /// With the indefinite article.
    pub(crate) const INDEFINITE: Self = Self("a");
    pub(crate) const PLURAL: Self = Self("plural");
    /// As a word and not in figures.
    pub(crate) const SPELLED: Self = Self("word");
    /// As a number that names something and so has no commas.
    pub(crate) const LABEL: Self = Self("label");
    /// In the form in which the template itself is asked for.
    pub(crate) const INHERITED: Self = Self("*");

    const fn read(name: &'static str) -> Result<Self, Fault> {
        match name.as_bytes() {
            b"*" => Ok(Self::INHERITED),
            [_, ..] if length_of_a_name(name) == name.len() => Ok(Self(name)),
            _ => Err("a form's name has only small letters, figures and `_`"),
        }
    }

    /// Tells whether it is a form that a translator has named, such as a case.
    pub(crate) const fn is_translator_defined(self) -> bool {
        !matches!(self.0.as_bytes(), b"" | b"a" | b"plural" | b"word" | b"label" | b"*")
    }
}

/// What selects one wording of a choice. A `phrase` is an index into the phrases that the template is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// The phrase has this number. A flag that is set has the number 1.
    Number { phrase: usize, number: usize },
    /// The phrase's number takes the plural form of this name.
    Plural { phrase: usize, category: &'static str },
    /// In this form, the phrase begins with this text.
    Begins { phrase: usize, inflection: Inflection, text: &'static str },
    /// The template is asked for in this form.
    AskedFor(Inflection),
}

/// One token of a template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Gap {
        phrase: usize,
        inflection: Inflection,
        has_capital: bool,
    },
    /// Opens a choice, and its first wording.
    Choice(Condition),
    /// Opens a later wording of a choice.
    When(Condition),
    /// Opens the last wording of a choice.
    Otherwise,
    EndOfChoice,
    EndOfTemplate,
}

/// Some words of a template, which may be none, and the token that follows them.
pub(crate) type Piece = (&'static str, Token);

/// The few tokens that English needs. It chooses only by numbers, and its choices do not nest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum EnglishToken {
    Gap { phrase: usize, inflection: Inflection, has_capital: bool },
    When { phrase: usize, number: usize },
    Otherwise,
    EndOfChoice,
    EndOfTemplate,
}

pub(crate) type EnglishPiece = (&'static str, EnglishToken);

/// A template as the code has it.
#[derive(Clone, Copy)]
pub(crate) struct Template {
    pub(crate) english: &'static str,
    /// The names of the phrases that it is given, in order, with a space after each. A list of them would have to be
    /// relocated each time that the program starts.
    pub(crate) gaps: &'static str,
}

/// Why a template cannot be read.
type Fault = &'static str;

/// The chooser that stands for the form in which a template is asked for.
const FORM: &str = "form";

/// This is `?`, which cannot be used at compile time.
macro_rules! or_return {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(fault) => return Err(fault),
        }
    };
}

/// Returns how many pieces an English template has. `names` are those of its phrases, in order.
pub(crate) const fn count(template: &'static str, names: &[&str]) -> usize {
    let mut tokenizer = Tokenizer { rest: template, names, chooser: None, outer_chooser: None };
    let mut count = 0;
    while !tokenizer.is_done() {
        tokenizer.english_piece();
        count += 1;
    }
    count
}

/// Cuts an English template into its pieces, of which [`count`] has found `N`.
pub(crate) const fn parse<const N: usize>(template: &'static str, names: &[&str]) -> [EnglishPiece; N] {
    let mut tokenizer = Tokenizer { rest: template, names, chooser: None, outer_chooser: None };
    let mut pieces = [("", EnglishToken::EndOfTemplate); N];
    let mut at = 0;
    while at < N {
        pieces[at] = tokenizer.english_piece();
        at += 1;
    }
    pieces
}

/// Cuts a template into its pieces while the program runs.
pub(super) fn pieces(template: &'static str, names: &[&str]) -> Result<Vec<Piece>, Fault> {
    let mut tokenizer = Tokenizer { rest: template, names, chooser: None, outer_chooser: None };
    std::iter::from_fn(|| (!tokenizer.is_done()).then(|| tokenizer.piece())).collect()
}

/// Returns the names that stand after the opening braces of a template. A name may come more than once.
pub(super) fn gaps_of(template: &'static str) -> Vec<&'static str> {
    template.split('{').skip(1).filter_map(|gap| gap.split([':', '|', '}']).next()).collect()
}

/// Hands `write` the words of a template, each with the token after them. It leaves out the wordings that are not
/// chosen, for which it asks `holds` about each condition.
pub(crate) fn for_each_chosen(
    pieces: &[Piece],
    holds: impl Fn(Condition) -> bool,
    mut write: impl FnMut(&'static str, Token),
) {
    let mut is_skipping = false;
    let mut has_chosen = false;
    // These two are kept here while a choice within a choice is read.
    let mut outer = (false, false);
    for &(words, token) in pieces {
        if !is_skipping {
            write(words, token);
        }
        match token {
            Token::Choice(condition) => {
                outer = (is_skipping, has_chosen);
                // Within a wording that is skipped, no wording may be chosen.
                has_chosen = is_skipping || holds(condition);
                is_skipping |= !has_chosen;
            }
            Token::When(condition) => {
                is_skipping = has_chosen || !holds(condition);
                has_chosen |= !is_skipping;
            }
            Token::Otherwise => is_skipping = has_chosen,
            Token::EndOfChoice => (is_skipping, has_chosen) = std::mem::take(&mut outer),
            Token::Gap { .. } | Token::EndOfTemplate => {}
        }
    }
}

/// What chooses among the wordings of a choice.
#[derive(Clone, Copy)]
enum Chooser {
    Phrase(usize, Inflection),
    Form,
}

/// Reads a template from left to right. It works on bytes, as few methods of `str` can run at compile time.
struct Tokenizer<'a> {
    rest: &'static str,
    names: &'a [&'a str],
    /// This is set within a choice.
    chooser: Option<Chooser>,
    /// This is set within a choice that is within another.
    outer_chooser: Option<Chooser>,
}

impl Tokenizer<'_> {
    const fn is_done(&self) -> bool {
        self.rest.is_empty() && self.chooser.is_none()
    }

    /// Reads a piece at compile time, where a fault stops the build.
    const fn english_piece(&mut self) -> EnglishPiece {
        let (words, token) = match self.piece() {
            Ok(piece) => piece,
            Err(fault) => panic!("{}", fault),
        };
        assert!(self.outer_chooser.is_none(), "English choices do not nest");
        let token = match token {
            Token::Gap { phrase, inflection, has_capital } if !inflection.is_translator_defined() => {
                EnglishToken::Gap { phrase, inflection, has_capital }
            }
            Token::Choice(Condition::Number { phrase, number }) | Token::When(Condition::Number { phrase, number }) => {
                EnglishToken::When { phrase, number }
            }
            Token::Otherwise => EnglishToken::Otherwise,
            Token::EndOfChoice => EnglishToken::EndOfChoice,
            Token::EndOfTemplate => EnglishToken::EndOfTemplate,
            _ => panic!("only a translation has such a form or such a choice"),
        };
        (words, token)
    }

    const fn piece(&mut self) -> Result<Piece, Fault> {
        let words = self.take_until(if self.chooser.is_some() { b"{#|}" } else { b"{" });
        Ok((words, or_return!(self.token())))
    }

    const fn token(&mut self) -> Result<Token, Fault> {
        if self.eat(b'{') {
            return self.gap();
        }
        let Some(chooser) = self.chooser else { return Ok(Token::EndOfTemplate) };
        if self.eat(b'#') {
            match chooser {
                Chooser::Phrase(phrase, _) => {
                    Ok(Token::Gap { phrase, inflection: Inflection::PLAIN, has_capital: false })
                }
                Chooser::Form => Err("a choice of forms has no `#` to write"),
            }
        } else if self.eat(b'|') {
            self.wording(chooser)
        } else if self.eat(b'}') {
            self.chooser = self.outer_chooser.take();
            Ok(Token::EndOfChoice)
        } else {
            Err("a choice is not closed")
        }
    }

    /// Reads what follows an opening brace: a gap, or the start of a choice.
    const fn gap(&mut self) -> Result<Token, Fault> {
        let name = self.take_until(b":|}");
        let inflection =
            if self.eat(b':') { or_return!(Inflection::read(self.take_until(b"|}"))) } else { Inflection::PLAIN };
        if self.eat(b'|') {
            return self.choice(name, inflection);
        }
        let phrase = or_return!(self.index_of(name));
        match name.as_bytes() {
            [initial, ..] if self.eat(b'}') => {
                Ok(Token::Gap { phrase, inflection, has_capital: initial.is_ascii_uppercase() })
            }
            _ => Err("a gap has no name, or is not closed"),
        }
    }

    const fn choice(&mut self, name: &str, inflection: Inflection) -> Result<Token, Fault> {
        if self.outer_chooser.is_some() {
            return Err("choices nest only two deep");
        }
        let is_by_form = name.as_bytes().eq_ignore_ascii_case(FORM.as_bytes());
        let chooser =
            if is_by_form { Chooser::Form } else { Chooser::Phrase(or_return!(self.index_of(name)), inflection) };
        self.outer_chooser = self.chooser.replace(chooser);
        match or_return!(self.wording(chooser)) {
            Token::When(condition) => Ok(Token::Choice(condition)),
            _ => Err("a choice opens with what selects its first wording, as in `|1:is|are`"),
        }
    }

    /// Reads what selects a wording, if it opens with that.
    const fn wording(&mut self, chooser: Chooser) -> Result<Token, Fault> {
        let (selector, rest) = self.rest.split_at(length_of_a_name(self.rest));
        if selector.is_empty() || !matches!(rest.as_bytes(), [b':', ..]) {
            return Ok(Token::Otherwise);
        }
        let condition = match (chooser, selector.as_bytes()) {
            (Chooser::Form, _) => Condition::AskedFor(or_return!(Inflection::read(selector))),
            (Chooser::Phrase(phrase, form), b"yes") if form.0.is_empty() => Condition::Number { phrase, number: 1 },
            (Chooser::Phrase(phrase, form), b"zero" | b"one" | b"two" | b"few" | b"many") if form.0.is_empty() => {
                Condition::Plural { phrase, category: selector }
            }
            (Chooser::Phrase(phrase, form), _) if form.0.is_empty() => match usize::from_str_radix(selector, 10) {
                Ok(number) => Condition::Number { phrase, number },
                // It is a word of the sentence, which happens to have a colon after it.
                Err(_) => return Ok(Token::Otherwise),
            },
            (Chooser::Phrase(phrase, inflection), _) => Condition::Begins { phrase, inflection, text: selector },
        };
        self.take(selector.len() + 1);
        Ok(Token::When(condition))
    }

    const fn index_of(&self, name: &str) -> Result<usize, Fault> {
        let mut index = 0;
        while index < self.names.len() {
            if self.names[index].as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
                return Ok(index);
            }
            index += 1;
        }
        Err("a gap names a phrase that the message is not given")
    }

    /// Passes over the sign if it comes next, and tells whether it did.
    const fn eat(&mut self, sign: u8) -> bool {
        let is_next = !self.rest.is_empty() && self.rest.as_bytes()[0] == sign;
        if is_next {
            self.take(1);
        }
        is_next
    }

    /// Takes the text before the first of these signs, or all that is left.
    const fn take_until(&mut self, signs: &[u8]) -> &'static str {
        let mut length = 0;
        while length < self.rest.len() && !contains(signs, self.rest.as_bytes()[length]) {
            length += 1;
        }
        self.take(length)
    }

    const fn take(&mut self, length: usize) -> &'static str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }
}

/// Counts the small letters, figures and underscores with which some text begins.
const fn length_of_a_name(text: &str) -> usize {
    let mut length = 0;
    while length < text.len() && matches!(text.as_bytes()[length], b'a'..=b'z' | b'0'..=b'9' | b'_') {
        length += 1;
    }
    length
}

const fn contains(signs: &[u8], sign: u8) -> bool {
    match signs {
        [] => false,
        [first, rest @ ..] => *first == sign || contains(rest, sign),
    }
}
