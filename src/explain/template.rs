//! A sentence with gaps, cut up while the program compiles.
//!
//! `{name}` stands for a phrase. `{name|is|are}` picks the word that agrees with that phrase. A name that the
//! sentence is not given does not compile.

/// A stretch of the template. It is no `&str`, as the loader would have to fill in each of some thousand pointers
/// whenever the program starts, which took a tenth of the time of a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Words {
    start: u16,
    end: u16,
}

impl Words {
    const fn between(start: usize, end: usize) -> Self {
        assert!(end <= u16::MAX as usize, "the template is too long");
        Self { start: start as u16, end: end as u16 }
    }

    #[inline(always)]
    pub(crate) fn of(self, template: &str) -> &str {
        &template[self.start.into()..self.end.into()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    /// The end of the sentence.
    None,
    /// The phrase with this index.
    Phrase(u8),
    /// One word or the other, as the phrase with this index is singular or plural.
    Agreement(u8, Words, Words),
}

/// Some words, and the gap that follows them.
pub(crate) type Piece = (Words, Gap);

/// How many pieces a template has.
pub(crate) const fn count(template: &str) -> usize {
    let mut count = 1;
    let mut at = 0;
    while let Some(opening) = find(template, b'{', at, template.len()) {
        count += 1;
        at = opening + 1;
    }
    count
}

pub(crate) const fn parse<const N: usize>(template: &str, names: &[&str]) -> [Piece; N] {
    let mut pieces = [(Words::between(0, 0), Gap::None); N];
    let mut count = 0;
    let mut at = 0;
    while let Some(opening) = find(template, b'{', at, template.len()) {
        let Some(closing) = find(template, b'}', opening, template.len()) else { panic!("a gap is not closed") };
        pieces[count] = (Words::between(at, opening), gap(template, opening + 1, closing, names));
        count += 1;
        at = closing + 1;
    }
    pieces[count].0 = Words::between(at, template.len());
    pieces
}

/// The gap whose inside runs from `start` to `end`.
const fn gap(template: &str, start: usize, end: usize, names: &[&str]) -> Gap {
    let Some(first_bar) = find(template, b'|', start, end) else {
        return Gap::Phrase(index_of(template, start, end, names));
    };
    let Some(second_bar) = find(template, b'|', first_bar + 1, end) else {
        panic!("an agreement needs both its forms")
    };
    let singular = Words::between(first_bar + 1, second_bar);
    let plural = Words::between(second_bar + 1, end);
    Gap::Agreement(index_of(template, start, first_bar, names), singular, plural)
}

/// Which of the names stands from `start` to `end`.
const fn index_of(template: &str, start: usize, end: usize, names: &[&str]) -> u8 {
    let name = template.split_at(end).0.split_at(start).1;
    let mut index = 0;
    while !names[index].as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
        index += 1;
        assert!(index < names.len(), "a gap names no phrase");
    }
    index as u8
}

/// `str::find` within a range, which cannot yet run at compile time.
const fn find(text: &str, sign: u8, start: usize, end: usize) -> Option<usize> {
    let mut at = start;
    while at < end {
        if text.as_bytes()[at] == sign {
            return Some(at);
        }
        at += 1;
    }
    None
}
